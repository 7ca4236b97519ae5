//! The cards that can be laid at one turn of the play, ranked, wherever they are shown.

use std::cell::RefCell;

use cribbage::{Board, Card, CardSet, CribFlush, Hand, Move, Play, Player, Stakes, View};
use cribbage_advisor::{Lay, Seat, SeatError};
use serde::Serialize;
use ts_rs::TS;

use super::play::replay;
use super::position::Position;
use super::reason::Naming;
use super::skunks::Outcomes;
use super::why_lay::LayComparison;
use crate::code::Code;
use crate::words::to_places;

/// Enough for every turn of the deals that one screen may ask about.
const REMEMBERED: usize = 48;
/// The pegger's points have earned one decimal place. `docs/strength.md` has their errors.
pub(super) const PLACES: usize = 1;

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
    pub stakes: Stakes,
    /// The cards whose suits were only supplied.
    pub suitless: CardSet,
}

/// Remembers its searches, since every tap draws the earlier turns again.
#[derive(Default)]
pub struct Pegger(RefCell<Vec<(Seat, Vec<Lay>)>>);

/// A turn, with the cards that fit ranked. There is one at least.
pub struct AdvisedTurn {
    pub turn: Turn,
    pub play: Play,
    seat: Seat,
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
    /// Those of its chances that have no column, if any matter.
    chances: String,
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
            stakes: view.rules.stakes,
            suitless: CardSet::default(),
        }
    }

    pub fn seat(&self, flush: CribFlush) -> Result<Seat, SeatError> {
        let mut seat = Seat::new(self.player, self.keep, &self.moves)?
            .with_crib_flush(flush)
            .with_stakes(self.stakes);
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
        known.insert(0, (seat.clone(), lays.clone()));
        (!lays.is_empty()).then(|| AdvisedTurn {
            turn: turn.clone(),
            play: turn.play(),
            seat,
            lays,
        })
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

    pub(super) fn outcomes(&self) -> Option<Outcomes> {
        Outcomes::new(self.lays.iter().map(Lay::chances), self.turn.stakes, self.turn.board)
    }

    /// Why the best card beats the `chosen` one, or else the next. It is for a player who has just
    /// been told of that card, or with none of the best, and so names only the other.
    pub fn why(&self, chosen: Option<Card>) -> String {
        match chosen.and_then(|card| self.find(card)).filter(|&lay| lay != self.best()) {
            Some(equal) if equal.rank == 1 => {
                let rival = Some(format!("the {}", self.best().card.rank.name()));
                self.compare(equal).explain(&Naming { best: None, rival })
            }
            Some(rival) => {
                let naming =
                    Naming { best: Some(laying(self.best())), rival: Some("yours".into()) };
                self.compare(rival).explain(&naming)
            }
            None => self.beside_the_next(None),
        }
    }

    /// The best card and the idea behind it, with no figures.
    pub fn idea(&self, chosen: Option<Card>) -> String {
        let chosen = chosen.and_then(|card| self.find(card)).filter(|lay| lay.rank > 1);
        match chosen.or(self.lays.get(1)) {
            Some(rival) => self
                .compare(rival)
                .explain(&Naming { best: Some(laying(self.best())), rival: None }),
            None => self.beside_the_next(None),
        }
    }

    fn beside_the_next(&self, best: Option<String>) -> String {
        let Some(next) = self.lays.get(1) else {
            return format!("The {} is all that you can lay.", self.best().card.rank.name());
        };
        self.compare(next)
            .explain(&Naming { best, rival: Some(format!("the {}", next.card.rank.name())) })
    }

    /// `None` without a score.
    pub fn position(&self) -> Option<Position> {
        let (board, lays) = (self.turn.board?, &self.lays);
        let other = self.outcomes()?.other_choice(|at| lays[at].points, |at| laying(&lays[at]));
        let worth = self.seat.point_worth().filter(|_| !self.goes_out(self.best()));
        Some(Position::new(board, self.turn.stakes, worth, other))
    }

    pub fn table(&self, chosen: Option<Card>) -> LayTable {
        let outcomes = self.outcomes();
        let row = |lay: &Lay| {
            // Nothing follows a card that wins the game.
            let figure =
                |mean| if self.goes_out(lay) { "–".into() } else { to_places(mean, PLACES) };
            let means = [lay.their_next, lay.my_next, lay.later(), lay.points].map(figure);
            let at_the_score = outcomes.as_ref().zip(lay.chances());
            LayRow {
                rank: lay.rank,
                card: Code::new(lay.card, self.turn.suitless),
                figures: [lay.scores.to_string()]
                    .into_iter()
                    .chain(means)
                    .chain(at_the_score.map(|(all, row)| all.figure(row)))
                    .collect(),
                note: self.note(lay),
                chances: at_the_score.map_or(String::new(), |(all, row)| all.others(row)),
                chosen: chosen.is_some_and(|card| card.rank == lay.card.rank),
            }
        };
        let win = outcomes.as_ref().map(Outcomes::title);
        let may_end_the_game = |lay: &Lay| {
            let pegs_out = [lay.i_peg_out, lay.they_peg_out];
            !self.goes_out(lay) && pegs_out.into_iter().flatten().any(|chance| chance > 0.0)
        };
        let past_the_end = match self.lays.iter().any(may_end_the_game) {
            true => " Later also takes back any points past the last hole.",
            false => "",
        };
        let ranked_by =
            outcomes.as_ref().map_or(String::new(), |it| format!(" {}", it.basis("Cards")));
        LayTable {
            why: match chosen {
                Some(_) => self.why(chosen),
                None => self.beside_the_next(Some(laying(self.best()))),
            },
            columns: ["Now", "Risk", "Next", "Later", "Net"].into_iter().chain(win).collect(),
            rows: self.lays.iter().map(row).collect(),
            basis: format!(
                "Now is what the card scores. Risk is what their next card averages, and Next is \
                 yours. Later is the gos and the other cards, yours less theirs.{past_the_end} \
                 Net adds them up, taking Risk away. All but Now are estimates against a good \
                 opponent, each rounded by itself.{ranked_by}"
            ),
        }
    }
}

/// "lay the 5".
fn laying(lay: &Lay) -> String {
    format!("lay the {}", lay.card.rank.name())
}
