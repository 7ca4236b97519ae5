//! One thing that happens in a game, and its token.

use alloc::vec::Vec;
use core::fmt;
use core::str::FromStr;

use crate::{BySeat, Card, CardSet, Hand, Move, Variant, Who};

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
    /// Everyone's cards, less any that were not seen.
    Deal {
        /// Each seat's.
        hands: BySeat<Hand>,
        /// The one that goes from the deck to the crib, with three players.
        to_crib: Option<Card>,
        /// The cards of this deal, the starter too, that are known by rank alone. Their suits only
        /// tell them apart, and score nothing.
        suitless: CardSet,
    },
    /// A seat's cards for the crib, less any that were not seen. Anyone may throw first.
    Throw(Who, Hand),
    /// The starter is turned up, and his heels is scored.
    Starter(Card),
    /// The starter is turned up, and is not recorded.
    UnseenStarter,
    /// The player on turn lays a card or says go.
    Move(Move),
    /// The next hand or the crib is counted, with the total that its owner claimed, if any. They
    /// peg no more than the true count. Under muggins the next player on their left pegs whatever
    /// the claim is out by, either way. A claim for cards that were not all seen is taken on trust,
    /// and so is one that suits which were not said could make true.
    Count(Option<u8>),
    /// The same, but a claim that is too high is let pass, even under muggins.
    Excused(u8),
    /// After a deal, a seat's peg is found at this score, which stands. Once the game is over,
    /// only a loser's can be, and not in the last hole.
    Adjust(Who, u8),
    /// A seat pegs these points, for cards or suits that are not recorded.
    Peg(Who, u8),
    /// The deal passes to the left, and what was left of this one is not recorded.
    Pass,
}

/// The text was not an event's token.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("That is not a move in a game.")]
#[non_exhaustive]
pub struct ParseEventError;

const SEATS: [(Who, char); 5] =
    [(Who::Me, 'm'), (Who::Them, 't'), (Who::Left, 'l'), (Who::Partner, 'p'), (Who::Right, 'r')];
const CRIB: char = 'b';
const SUITLESS: char = 'u';
/// In the six-card game my cards need no letter, and nor then do theirs.
const SIX: usize = Variant::TwoPlayer.dealt();

impl Event {
    /// A deal of these hands, with nothing from the deck to the crib.
    pub fn deal(hands: impl IntoIterator<Item = (Who, Hand)>) -> Self {
        let hands = hands.into_iter().collect();
        Self::Deal { hands, to_crib: None, suitless: CardSet::default() }
    }
}

impl fmt::Display for Event {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let letter = |who: Who| SEATS[who as usize].1;
        match *self {
            Self::Deal { hands, to_crib, suitless } => {
                f.write_str("d")?;
                // These come first, so that a token that has lost its end gives no card a suit.
                let suitless: Vec<Card> = suitless.iter().collect();
                if !suitless.is_empty() {
                    write!(f, "{SUITLESS}{}", Run(&suitless))?;
                }
                let is_plain = hands[Who::Me].len() >= SIX && suitless.is_empty();
                for (who, letter) in SEATS.into_iter().filter(|&(who, _)| !hands[who].is_empty()) {
                    if !is_plain || !Who::BOTH.contains(&who) {
                        write!(f, "{letter}")?;
                    }
                    write!(f, "{}", Run(&hands[who]))?;
                }
                to_crib.iter().try_for_each(|card| write!(f, "{CRIB}{card}"))
            }
            Self::Throw(who, cards) => write!(f, "t{}{}", letter(who), Run(&cards)),
            Self::Starter(card) => write!(f, "s{card}"),
            Self::UnseenStarter => f.write_str("u"),
            Self::Move(Move::Lay(card)) => write!(f, "l{card}"),
            Self::Move(Move::Go) => f.write_str("g"),
            Self::Count(None) => f.write_str("c"),
            Self::Count(Some(claim)) => write!(f, "c{claim}"),
            Self::Excused(claim) => write!(f, "e{claim}"),
            Self::Adjust(who, score) => write!(f, "a{}{score}", letter(who)),
            Self::Peg(who, points) => write!(f, "p{}{points}", letter(who)),
            Self::Pass => f.write_str("n"),
        }
    }
}

/// Cards with nothing between them.
struct Run<'a>(&'a [Card]);

impl fmt::Display for Run<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|card| card.fmt(f))
    }
}

impl FromStr for Event {
    type Err = ParseEventError;

    fn from_str(token: &str) -> Result<Self, Self::Err> {
        parse(token).ok_or(ParseEventError)
    }
}

fn parse(token: &str) -> Option<Event> {
    let (name, rest) = token.split_at_checked(1)?;
    Some(match (name, rest) {
        ("d", _) => deal(rest)?,
        ("t", _) => seat(rest).and_then(|(who, cards)| Some(Event::Throw(who, hand(cards)?)))?,
        ("u", "") => Event::UnseenStarter,
        ("s", _) => Event::Starter(rest.parse().ok()?),
        ("l", _) => Event::Move(Move::Lay(rest.parse().ok()?)),
        ("g", "") => Event::Move(Move::Go),
        ("c", "") => Event::Count(None),
        ("c", _) => Event::Count(Some(rest.parse().ok()?)),
        ("e", _) => Event::Excused(rest.parse().ok()?),
        ("a", _) => {
            seat(rest).and_then(|(who, score)| Some(Event::Adjust(who, score.parse().ok()?)))?
        }
        ("p", _) => {
            seat(rest).and_then(|(who, points)| Some(Event::Peg(who, points.parse().ok()?)))?
        }
        ("n", "") => Event::Pass,
        _ => return None,
    })
}

/// The seat whose letter comes first, and the rest.
fn seat(text: &str) -> Option<(Who, &str)> {
    SEATS.into_iter().find_map(|(who, letter)| Some((who, text.strip_prefix(letter)?)))
}

fn deal(text: &str) -> Option<Event> {
    let (suitless, text) = text.strip_prefix(SUITLESS).map_or(("", text), up_to_a_letter);
    let (mut text, to_crib) = match text.split_once(CRIB) {
        Some((hands, card)) => (hands, Some(card.parse().ok()?)),
        None => (text, None),
    };
    let mut hands = BySeat::default();
    if !text.is_empty() && seat(text).is_none() {
        let (mine, theirs) = text.split_at_checked(2 * SIX)?;
        (hands[Who::Me], hands[Who::Them], text) = (hand(mine)?, hand(theirs)?, "");
    }
    while !text.is_empty() {
        let (who, rest) = seat(text)?;
        let (cards, rest) = up_to_a_letter(rest);
        (hands[who], text) = (hand(cards)?, rest);
    }
    Some(Event::Deal { hands, to_crib, suitless: cards(suitless)?.into_iter().collect() })
}

/// The cards before the next seat's letter or the crib's, and the rest.
fn up_to_a_letter(text: &str) -> (&str, &str) {
    text.split_at(text.find(|letter: char| letter.is_ascii_lowercase()).unwrap_or(text.len()))
}

fn hand(text: &str) -> Option<Hand> {
    Hand::new(&cards(text)?).ok()
}

fn cards(mut text: &str) -> Option<Vec<Card>> {
    let mut cards = Vec::new();
    while !text.is_empty() {
        let (card, rest) = text.split_at_checked(2)?;
        cards.push(card.parse().ok()?);
        text = rest;
    }
    Some(cards)
}
