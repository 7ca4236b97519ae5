//! `advisePeg`: the cards that can be laid, ranked. The doc comments go into the package's types.

use cribbage::{
    Board, Card, CardSet, Hand, Move, Play, PlayError, Rank, Suit, Written, WrittenPlay,
};
use cribbage_advisor::Seat;
use fifteen_two_link::TableRules;
use serde::Serialize;

use crate::refusal::{Code, Refusal};

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PegAdvice {
    /// One for each rank that can be laid, best first. There are none when the player must say go.
    plays: Vec<PegPlay>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PegPlay {
    /// From 1. Equal cards share a rank.
    rank: u8,
    card: String,
    /// What the card scores at once.
    scores: u8,
    /// What you peg from here, with this card, less what they peg.
    points: f64,
    /// The chance of winning, from 0 to 1. Only with a score.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    win: Option<f64>,
    /// The chance of winning by a skunk or better. Only with a score.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    skunk: Option<f64>,
    /// The chance of losing by one. Only with a score.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    skunked: Option<f64>,
    /// The game points that you can expect at the stakes, less the opponent's. Only with a score.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    value: Option<f64>,
}

/// What the asker may know besides their keep and the play.
pub struct Known {
    pub thrown: Option<String>,
    pub starter: Option<String>,
    pub board: Option<Board>,
    pub table: TableRules,
}

/// A card as written. One without a suit has none here.
type Named = (Rank, Option<Suit>);

pub fn advise_peg(keep: &str, play: &str, known: &Known) -> Result<PegAdvice, Refusal> {
    let written: WrittenPlay = play.parse()?;
    let (moves, mut play) = (written.with_gos()?, Play::default());
    let movers = moves
        .iter()
        .map(|&action| Ok(play.make(action)?.player))
        .collect::<Result<Vec<_>, PlayError>>()?;
    let me = play.turn().ok_or(PlayError::Over)?;

    // Each text guessed its suits alone, so they are guessed again together.
    let mut cards = named(keep)?;
    let kept = cards.len();
    let mut places: Vec<Option<usize>> = Vec::new();
    for (action, mover) in moves.iter().zip(movers) {
        let card = action.card().map(|card| as_named(card, written.guessed));
        let unlaid =
            (0..kept).filter(|&place| mover == me && !places.contains(&Some(place))).collect();
        places.push(card.map(|card| place_of(card, &mut cards, unlaid)));
    }
    let [thrown, starter] = [&known.thrown, &known.starter].map(|text| {
        let first = cards.len();
        cards.extend(named(text.as_deref().unwrap_or_default())?);
        Ok::<_, Refusal>(first..cards.len())
    });
    let (thrown, starter, cards) = (thrown?, starter?, with_suits(&cards)?);

    let moves: Vec<Move> = places
        .iter()
        .map(|place| place.map_or(Move::Go, |place| Move::Lay(cards[place])))
        .collect();
    let mut seat = Seat::new(me, Hand::new(&cards[..kept])?, &moves)?
        .with_crib_flush(known.table.flush)
        .with_stakes(known.table.stakes);
    if !thrown.is_empty() {
        seat = seat.with_throw(Hand::new(&cards[thrown])?)?;
    }
    seat = match cards[starter] {
        [] => seat,
        [starter] => seat.with_starter(starter)?,
        ref more => {
            return Err(Refusal::new(
                Code::CardCount,
                &format!("The starter is 1 card, not {}.", more.len()),
            ));
        }
    };
    let lays = known.board.into_iter().fold(seat, Seat::with_board).lays()?;
    let row = |lay: &cribbage_advisor::Lay| PegPlay {
        rank: lay.rank,
        card: lay.card.to_string(),
        scores: lay.scores,
        points: lay.points,
        win: lay.win,
        skunk: lay.skunk,
        skunked: lay.skunked,
        value: lay.value,
    };
    Ok(PegAdvice { plays: lays.iter().map(row).collect() })
}

fn as_named(card: Card, guessed: CardSet) -> Named {
    (card.rank, Some(card.suit).filter(|_| !guessed.contains(card)))
}

fn named(text: &str) -> Result<Vec<Named>, Refusal> {
    let written: Written = text.parse()?;
    Ok(written
        .cards
        .iter()
        .chain(&written.starter)
        .map(|&card| as_named(card, written.guessed))
        .collect())
}

/// Where a laid card is among the `cards`: at one of the `unlaid` places if it can be, or else new.
fn place_of((rank, suit): Named, cards: &mut Vec<Named>, unlaid: Vec<usize>) -> usize {
    let could_be = |&place: &usize| {
        cards[place].0 == rank && suit.zip(cards[place].1).is_none_or(|(one, other)| one == other)
    };
    match unlaid.into_iter().filter(could_be).min_by_key(|&place| cards[place].1 != suit) {
        Some(place) => {
            cards[place].1 = cards[place].1.or(suit);
            place
        }
        None => {
            cards.push((rank, suit));
            cards.len() - 1
        }
    }
}

/// The last card chooses first, since it may be the starter. Each takes the free suit that is
/// least used, and a Jack keeps out of the last card's, so as to make no flush and no nobs.
fn with_suits(named: &[Named]) -> Result<Vec<Card>, Refusal> {
    let mut taken: CardSet =
        named.iter().filter_map(|&(rank, suit)| Some(Card::new(rank, suit?))).collect();
    let mut cards: Vec<Card> = Vec::new();
    for &(rank, suit) in named.iter().rev() {
        let free = Suit::ALL.into_iter().filter(|&suit| !taken.contains(Card::new(rank, suit)));
        let is_nobs = |suit| match cards.first() {
            Some(last) => rank == Rank::Jack && last.suit == suit,
            None => taken.contains(Card::new(Rank::Jack, suit)),
        };
        let suit = suit.or_else(|| free.min_by_key(|&suit| (is_nobs(suit), taken.of_suit(suit))));
        let fifth = || {
            Refusal::new(
                Code::RepeatedCard,
                &format!("There is a fifth {}, and a deck has only four.", rank.name()),
            )
        };
        let card = Card::new(rank, suit.ok_or_else(fifth)?);
        taken = taken.with(card);
        cards.push(card);
    }
    cards.reverse();
    Ok(cards)
}
