//! `advisePeg`: the cards that can be laid, ranked. The doc comments go into the package's types.

use cribbage::{
    Board, Hand, Move, PartialCard, Play, PlayError, SuitFacts, Written, WrittenPlay, supply_suits,
};
use cribbage_advisor::{Seat, SeatError};
use fifteen_two_link::{TableRules, check_deck, match_up};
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
    /// How this deal ends. Only with a score.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    endings: Option<Endings>,
}

/// The chance of each way for this deal to end. The five add up to 1.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Endings {
    /// You go out in the play, or by his heels.
    i_peg_out: f64,
    /// The opponent does.
    they_peg_out: f64,
    /// You go out with your hand or your crib.
    i_count_out: f64,
    /// The opponent does.
    they_count_out: f64,
    /// Nobody goes out, and there is another deal.
    goes_on: f64,
}

/// What the asker may know besides their keep and the play.
pub struct Known {
    pub thrown: Option<String>,
    pub starter: Option<String>,
    pub board: Option<Board>,
    pub table: TableRules,
}

pub fn advise_peg(keep: &str, play: &str, known: &Known) -> Result<PegAdvice, Refusal> {
    let written: WrittenPlay = play.parse()?;
    let (moves, mut play) = (written.with_gos()?, Play::default());
    let movers = moves
        .iter()
        .map(|&action| Ok(play.make(action)?.player))
        .collect::<Result<Vec<_>, PlayError>>()?;
    let me = play.turn().ok_or(PlayError::Over)?;

    let mut keep = named(keep)?;
    let laid = moves
        .iter()
        .zip(movers)
        .filter_map(|(it, by)| Some((it.card()?.partial(written.guessed), by)));
    let (mine, theirs): (Vec<_>, Vec<_>) = laid.clone().partition(|it| it.1 == me);
    let [mine, theirs]: [Vec<_>; 2] =
        [mine, theirs].map(|cards| cards.iter().map(|it| it.0).collect());
    let mut kept_at = Vec::new();
    for (card, place) in mine.iter().zip(match_up(&mine, &keep)) {
        let not_kept =
            format!("You laid the {}, which is not one of your four cards.", card.name());
        let place = place.ok_or_else(|| Refusal::new(Code::NotDealt, &not_kept))?;
        keep[place] = keep[place].or(*card);
        kept_at.push(place);
    }
    let thrown = named(known.thrown.as_deref().unwrap_or_default())?;
    let starter = match named(known.starter.as_deref().unwrap_or_default())?[..] {
        [] => None,
        [starter] => Some(starter),
        ref more => {
            let message = format!("The starter is 1 card, not {}.", more.len());
            return Err(Refusal::new(Code::CardCount, &message));
        }
    };
    if keep.len() != 4 {
        return Err(SeatError::KeepSize(keep.len()).into());
    }
    let others = [&thrown[..], &theirs].concat();
    check_deck(&[&keep, &others, starter.as_slice()].concat())
        .map_err(|message| Refusal::new(Code::RepeatedCard, &message))?;
    let whole = supply_suits(&keep, starter, SuitFacts::default(), &others).unwrap_or_default();

    let (thrown, theirs) = whole.others.split_at(thrown.len());
    let (mut mine, mut theirs) = (kept_at.iter().map(|&it| whole.hand[it]), theirs.iter().copied());
    let mut cards = laid.filter_map(|it| if it.1 == me { mine.next() } else { theirs.next() });
    let as_whole = |it: &Move| it.card().and_then(|_| cards.next()).map_or(Move::Go, Move::Lay);
    let mut seat = Seat::new(me, whole.hand, &moves.iter().map(as_whole).collect::<Vec<_>>())?
        .with_crib_flush(known.table.flush)
        .with_stakes(known.table.stakes);
    if !thrown.is_empty() {
        seat = seat.with_throw(Hand::new(thrown)?)?;
    }
    seat = whole.starter.into_iter().try_fold(seat, Seat::with_starter)?;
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
        endings: lay.endings.map(|it| Endings {
            i_peg_out: it.i_peg_out,
            they_peg_out: it.they_peg_out,
            i_count_out: it.i_count_out,
            they_count_out: it.they_count_out,
            goes_on: it.goes_on,
        }),
    };
    Ok(PegAdvice { plays: lays.iter().map(row).collect() })
}

fn named(text: &str) -> Result<Vec<PartialCard>, Refusal> {
    let written: Written = text.parse()?;
    Ok(written.cards.iter().chain(&written.starter).map(|it| it.partial(written.guessed)).collect())
}
