//! One thing that happens in a game, and its token.

use alloc::vec::Vec;
use core::fmt;
use core::str::FromStr;

use crate::{Card, Hand, Move, Variant, Who};

/// One thing that happens in a game. It prints and parses as a token of letters and digits.
///
/// ```
/// use cribbage::{Event, Who};
///
/// let throw = Event::Throw(Who::Me, "4C 6S".parse()?);
/// assert_eq!(throw.to_string(), "tm4C6S");
/// assert_eq!("tm4C6S".parse(), Ok(throw));
/// # Ok::<(), cribbage::NotationError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Event {
    /// Six cards each.
    Deal {
        /// My cards.
        mine: Hand,
        /// Their cards, or none in a record that stops before it gives them.
        theirs: Hand,
    },
    /// Two cards for the crib. Either player may throw first.
    Throw(Who, Hand),
    /// The starter is turned up, and his heels is scored.
    Starter(Card),
    /// The player on turn lays a card or says go.
    Move(Move),
    /// The next hand or the crib is counted, with the total that its owner claimed, if any. An
    /// underclaim pegs only the claim, and under muggins the opponent pegs the rest. An overclaim
    /// is pegged back to the true count.
    Count(Option<u8>),
    /// After a deal, a player's peg is found at this score, which stands. Once the game is over,
    /// only the loser's can be, and not in the last hole.
    Adjust(Who, u8),
}

/// The text was not an event's token.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("That is not a move in a game.")]
#[non_exhaustive]
pub struct ParseEventError;

impl fmt::Display for Event {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut with_cards = |name, cards: &[Card]| {
            f.write_str(name)?;
            cards.iter().try_for_each(|card| card.fmt(f))
        };
        match *self {
            Self::Deal { mine, theirs } => with_cards("d", &mine).and(with_cards("", &theirs)),
            Self::Throw(Who::Me, cards) => with_cards("tm", &cards),
            Self::Throw(Who::Them, cards) => with_cards("tt", &cards),
            Self::Starter(card) => with_cards("s", &[card]),
            Self::Move(Move::Lay(card)) => with_cards("l", &[card]),
            Self::Move(Move::Go) => f.write_str("g"),
            Self::Count(None) => f.write_str("c"),
            Self::Count(Some(claim)) => write!(f, "c{claim}"),
            Self::Adjust(Who::Me, score) => write!(f, "am{score}"),
            Self::Adjust(Who::Them, score) => write!(f, "at{score}"),
        }
    }
}

impl FromStr for Event {
    type Err = ParseEventError;

    fn from_str(token: &str) -> Result<Self, Self::Err> {
        parse(token).ok_or(ParseEventError)
    }
}

fn parse(token: &str) -> Option<Event> {
    let (name, rest) = token.split_at(token.bytes().take_while(u8::is_ascii_lowercase).count());
    Some(match name {
        "d" => {
            let (mine, theirs) = rest.split_at_checked(2 * Variant::TwoPlayer.dealt())?;
            Event::Deal { mine: hand(mine)?, theirs: hand(theirs)? }
        }
        "tm" => Event::Throw(Who::Me, hand(rest)?),
        "tt" => Event::Throw(Who::Them, hand(rest)?),
        "s" => Event::Starter(rest.parse().ok()?),
        "l" => Event::Move(Move::Lay(rest.parse().ok()?)),
        "g" if rest.is_empty() => Event::Move(Move::Go),
        "c" if rest.is_empty() => Event::Count(None),
        "c" => Event::Count(Some(rest.parse().ok()?)),
        "am" => Event::Adjust(Who::Me, rest.parse().ok()?),
        "at" => Event::Adjust(Who::Them, rest.parse().ok()?),
        _ => return None,
    })
}

fn hand(mut text: &str) -> Option<Hand> {
    let mut cards = Vec::new();
    while !text.is_empty() {
        let (card, rest) = text.split_at_checked(2)?;
        cards.push(card.parse().ok()?);
        text = rest;
    }
    Hand::new(&cards).ok()
}
