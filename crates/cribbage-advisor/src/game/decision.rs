//! The choices that were made in a game.

use cribbage::{Awaited, Board, Card, Caveat, Event, GameState, Hand, Move, Record, Who};

use super::state::{counted_out, is_a_choice};
use crate::Crib;

/// A throw, a card that was not forced, or a miscount. Finding one costs no search:
/// [`Decision::judge`] does that.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Decision {
    /// The deal's number, from 1.
    pub deal: u32,
    /// Its place in [`Record::events`].
    pub event: usize,
    /// Who chose.
    pub who: Who,
    /// The scores just before, as the chooser sees them.
    pub board: Board,
    /// Whose crib it is, as the chooser would say.
    pub crib: Crib,
    /// What they chose, and from what.
    pub chosen: Chosen,
    pub(super) state: GameState,
    pub(super) made: Event,
}

/// What was chosen, with the cards that the chooser could see.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Chosen {
    /// Cards for the crib.
    Throw {
        /// All that were dealt.
        dealt: Hand,
        /// Those that were thrown.
        thrown: Hand,
    },
    /// A card in the play, when one of another rank would have fitted too.
    Peg {
        /// The cards kept, laid or not.
        keep: Hand,
        /// Those thrown.
        thrown: Hand,
        /// The starter, if it was seen.
        starter: Option<Card>,
        /// Everyone's moves so far.
        moves: Vec<Move>,
        /// The card that was laid.
        card: Card,
    },
    /// A wrong claim for a hand or the crib.
    Claim {
        /// The true count.
        total: u8,
        /// What was claimed.
        claimed: u8,
    },
    /// A wrong score written after the deal. The true one is on the decision's board.
    Score {
        /// What was written.
        written: u8,
    },
}

impl Decision {
    /// Everyone's decisions, in the order that they were made, as far as their cards are known.
    /// A side that scored a flush in cards with no suits chose for a reason that the record does
    /// not show, so its choices in that deal are left out.
    pub fn all(record: &Record) -> Vec<Self> {
        let steps = record.replay().enumerate();
        let all = steps.filter_map(|(place, (state, event))| Self::new(state, event, place));
        let (caveats, variant) = (record.caveats(), record.setup().rules.variant);
        let had_flush =
            |it: &Self| caveats.contains(&(it.deal, Caveat::Flush(variant.side(it.who))));
        all.filter(|it| it.chosen.cards().is_empty() || !had_flush(it)).collect()
    }

    /// The decision that this event would be, if any, at this place in a record.
    pub fn new(state: GameState, event: Event, place: usize) -> Option<Self> {
        let variant = state.rules().variant;
        let (who, chosen) = match (event, state.awaited()) {
            (Event::Throw(who, thrown), _) if state.dealt(who).len() == variant.dealt() => {
                (who, Chosen::Throw { dealt: state.dealt(who), thrown })
            }
            (Event::Move(Move::Lay(card)), Awaited::Move(who)) => {
                let view =
                    state.view().filter(|it| it.keep.len() == variant.kept() && is_a_choice(it))?;
                let moves = view.moves.iter().map(|&(_, action)| action).collect();
                let (keep, thrown, starter) = (view.keep, view.discard, view.starter);
                (who, Chosen::Peg { keep, thrown, starter, moves, card })
            }
            (Event::Count(Some(claimed)) | Event::Excused(claimed), Awaited::Count(who, _)) => {
                let total = state.total(claimed).filter(|&it| it != claimed)?;
                // Its cost depends on the rest of the show.
                if let Awaited::Count(..) = counted_out(state.clone()).awaited() {
                    return None;
                }
                (who, Chosen::Claim { total, claimed })
            }
            (Event::Adjust(who, written), _) => (who, Chosen::Score { written }),
            _ => return None,
        };
        let (board, crib) = (state.board(who)?, Crib::of(&state, who));
        Some(Self {
            deal: state.deal_number(),
            event: place,
            who,
            board,
            crib,
            chosen,
            state,
            made: event,
        })
    }

    /// The game just before.
    pub fn state(&self) -> &GameState {
        &self.state
    }
}

impl Chosen {
    /// The cards thrown or the card laid. A miscount has none.
    pub fn cards(&self) -> &[Card] {
        match self {
            Self::Throw { thrown, .. } => thrown,
            Self::Peg { card, .. } => std::slice::from_ref(card),
            Self::Claim { .. } | Self::Score { .. } => &[],
        }
    }

    /// "throw", "peg" or "count".
    pub fn kind(&self) -> &'static str {
        match self {
            Self::Throw { .. } => "throw",
            Self::Peg { .. } => "peg",
            Self::Claim { .. } | Self::Score { .. } => "count",
        }
    }
}
