//! Choosing a card in the play, from a [`View`], which holds no hidden card.

mod holdings;
mod piles;
mod search;
mod stakes;
#[cfg(test)]
mod tests;

use std::sync::OnceLock;

use cribbage::{CardSet, Move, Rank, View};

use crate::expert::Expert;
use crate::tables::{self, KEEPS};
use holdings::Evidence;
use stakes::{Points, Stakes, Winning};

/// The score is heeded once either player needs no more than this. Before then a point is a point.
const HORIZON: u8 = 60;
/// The same for a first card, where heeding the score means a search that cannot be remembered.
const OPENING_HORIZON: u8 = 25;

/// A player of the play. The same view always gets the same move.
pub struct Pegger<'a> {
    keeps: &'a [u8],
    expert: Option<&'a Expert<'a>>,
    /// The first card for each keep: its answer to each rank led, and then its lead.
    openings: Vec<[OnceLock<Rank>; 14]>,
}

impl<'a> Pegger<'a> {
    /// One that plays for points. `keeps` says how readily each player keeps each four ranks.
    pub fn new(keeps: &'a [u8]) -> Self {
        Self { keeps, expert: None, openings: vec![Default::default(); KEEPS] }
    }

    /// The same pegger, playing to win the game as this advisor reckons the chances.
    #[must_use]
    pub fn knowing_the_score(self, expert: &'a Expert<'a>) -> Self {
        Self { expert: Some(expert), ..self }
    }

    /// A legal move.
    pub fn choose(&self, view: &View) -> Move {
        let playable = view.playable();
        let Some(&first) = playable.first() else { return Move::Go };
        if playable.iter().all(|card| card.rank == first.rank) {
            return Move::Lay(first);
        }
        let rank = self.best(view);
        Move::Lay(playable.filter(|card| card.rank == rank)[0])
    }

    /// The move of the plain player whom the search imagines.
    pub fn plain(view: &View) -> Move {
        let pile = Evidence::new(CardSet::default()).read(view).pile;
        let playable = view.playable();
        let held = |&rank: &u8| playable.iter().copied().find(|card| card.rank as u8 == rank);
        piles::PILES.options(pile).preferred.iter().find_map(held).map_or(Move::Go, Move::Lay)
    }

    fn best(&self, view: &View) -> Rank {
        let seen = view.keep.iter().chain(&*view.discard).chain([&view.starter]).copied().collect();
        let nearest = view.board.i_need().min(view.board.they_need());
        let opening = view.moves.len() < 2;
        let horizon = if opening { OPENING_HORIZON } else { HORIZON };
        match self.expert {
            Some(expert) if nearest <= horizon => {
                self.search(view, seen, &Winning::new(view, expert))
            }
            _ if opening => self.opening(view),
            _ => self.search(view, seen, &Points),
        }
    }

    /// The first card costs nine tenths of a play's search. Leaving out what the throw and the
    /// starter show lets it be searched once for each keep.
    fn opening(&self, view: &View) -> Rank {
        let led = match view.moves {
            [(_, Move::Lay(card))] => card.rank.index(),
            _ => Rank::ALL.len(),
        };
        let remembered = &self.openings[tables::place(&view.keep)][led];
        *remembered.get_or_init(|| self.search(view, view.keep.set(), &Points))
    }

    fn search(&self, view: &View, seen: CardSet, stakes: &impl Stakes) -> Rank {
        let evidence = Evidence::new(seen).read(view);
        let keeps = tables::half(self.keeps, view.player.other());
        let holdings = holdings::weigh(&evidence, keeps, view.starter.rank);
        let values = search::values(&view.held(), &evidence, &holdings, stakes).into_iter();
        values.max_by(|one, other| one.1.total_cmp(&other.1)).expect("a card fits").0
    }
}
