//! The cards that can be laid at one turn of the play, ranked, wherever they are shown.

use std::cell::RefCell;

use cribbage::{Board, Card, CribFlush, Hand, Move, Play, Player, View};
use cribbage_advisor::{Lay, Seat, SeatError};
use serde::Serialize;
use ts_rs::TS;

use super::play::replay;
use super::why_lay::LayComparison;
use crate::code::Code;
use crate::words::{in_hundred, two_places};

/// Enough for every turn of the deals that one screen may ask about.
const REMEMBERED: usize = 48;

/// What one player knows at a moment of the play.
#[derive(Clone, Debug, PartialEq)]
pub struct Turn {
    pub player: Player,
    pub keep: Hand,
    pub moves: Vec<Move>,
    /// Both cards, or it is not heeded.
    pub thrown: Hand,
    pub starter: Option<Card>,
    /// The scores at this moment.
    pub board: Option<Board>,
}

/// Remembers its searches, since every tap draws the earlier turns again.
#[derive(Default)]
pub struct Pegger(RefCell<Vec<(Seat, Vec<Lay>)>>);

/// A turn, with the cards that fit ranked. There is one at least.
pub struct AdvisedTurn {
    pub turn: Turn,
    pub play: Play,
    pub lays: Vec<Lay>,
}

#[derive(Serialize, TS)]
pub struct LayTable {
    /// Why the best card beats the chosen one, or else the next.
    pub why: String,
    columns: Vec<&'static str>,
    rows: Vec<LayRow>,
    /// What the figures are.
    basis: String,
}

#[derive(Serialize, TS)]
struct LayRow {
    rank: u8,
    card: Code,
    figures: Vec<String>,
    /// What it scores, risks and sets up.
    note: String,
    chosen: bool,
}

impl Turn {
    pub fn of(view: &View) -> Self {
        Self {
            player: view.player,
            keep: view.keep,
            moves: view.moves.iter().map(|&(_, action)| action).collect(),
            thrown: view.discard,
            starter: Some(view.starter),
            board: Some(view.board),
        }
    }

    pub fn seat(&self, flush: CribFlush) -> Result<Seat, SeatError> {
        let mut seat = Seat::new(self.player, self.keep, &self.moves)?.with_crib_flush(flush);
        if self.thrown.len() == 2 {
            seat = seat.with_throw(self.thrown)?;
        }
        if let Some(starter) = self.starter {
            seat = seat.with_starter(starter)?;
        }
        Ok(self.board.into_iter().fold(seat, Seat::with_board))
    }

    /// What lies face up, as far as the moves are legal.
    pub fn play(&self) -> Play {
        *replay(&self.moves).play()
    }

    pub fn held(&self) -> Hand {
        let laid = self.play().laid(self.player);
        self.keep.filter(|card| !laid.contains(card))
    }

    pub fn playable(&self) -> Hand {
        let pile = self.play().pile();
        self.held().filter(|card| pile.with(card.rank).is_some())
    }
}

impl Pegger {
    /// `None` unless it is this player's turn and a card fits.
    pub fn advise(&self, turn: &Turn, flush: CribFlush) -> Option<AdvisedTurn> {
        let (seat, mut known) = (turn.seat(flush).ok()?, self.0.borrow_mut());
        let lays = match known.iter().position(|(other, _)| *other == seat) {
            Some(place) => known.remove(place).1,
            None => seat.lays().ok()?,
        };
        known.truncate(REMEMBERED - 1);
        known.insert(0, (seat, lays.clone()));
        (!lays.is_empty()).then(|| AdvisedTurn { turn: turn.clone(), play: turn.play(), lays })
    }
}

impl AdvisedTurn {
    pub fn best(&self) -> &Lay {
        &self.lays[0]
    }

    /// The row that stands for this card.
    pub fn find(&self, card: Card) -> Option<&Lay> {
        self.lays.iter().find(|lay| lay.card.rank == card.rank)
    }

    /// The best card beside another.
    pub fn compare<'a>(&'a self, rival: &'a Lay) -> LayComparison<'a> {
        LayComparison { advised: self, best: self.best(), rival }
    }

    pub fn why(&self, chosen: Option<Card>) -> String {
        let chosen = chosen.and_then(|card| self.find(card)).filter(|&lay| lay != self.best());
        match chosen.or(self.lays.get(1)) {
            Some(rival) => self.compare(rival).sentence(),
            None => format!("The {} is all that you can lay.", self.best().card.rank.name()),
        }
    }

    pub fn table(&self, chosen: Option<Card>) -> LayTable {
        let row = |lay: &Lay| {
            // Nothing follows a card that wins the game.
            let figure = |mean| if self.goes_out(lay) { "–".into() } else { two_places(mean) };
            let means = [lay.their_next, lay.my_next, lay.later(), lay.points].map(figure);
            LayRow {
                rank: lay.rank,
                card: Code(lay.card),
                figures: [lay.scores.to_string()]
                    .into_iter()
                    .chain(means)
                    .chain(lay.win.map(in_hundred))
                    .collect(),
                note: self.note(lay),
                chosen: chosen.is_some_and(|card| card.rank == lay.card.rank),
            }
        };
        let win = self.turn.board.map(|_| "Win %");
        let may_end_the_game = |lay: &Lay| {
            let pegs_out = [lay.i_peg_out, lay.they_peg_out];
            !self.goes_out(lay) && pegs_out.into_iter().flatten().any(|chance| chance > 0.0)
        };
        let past_the_end = match self.lays.iter().any(may_end_the_game) {
            true => " Later also takes back any points past the last hole.",
            false => "",
        };
        let ranked_by = win.map_or("", |_| " Cards rank by the chance of winning.");
        LayTable {
            why: self.why(chosen),
            columns: ["Now", "Risk", "Next", "Later", "Net"].into_iter().chain(win).collect(),
            rows: self.lays.iter().map(row).collect(),
            basis: format!(
                "Now is what the card scores. Risk is what their next card averages, and Next is \
                 yours. Later is the gos and the other cards, yours less theirs.{past_the_end} \
                 Net adds them up, taking Risk away. All but Now are estimates against a good \
                 opponent.{ranked_by}"
            ),
        }
    }
}
