//! What the opponent may still hold, and how likely each holding is.

use cribbage::{CardSet, Move, Rank, View};

use super::piles::{PILES, PileId, RankSet};
use crate::rank_table::{Bag, RANK_TABLE};

// What a card laid says about the ranks still hidden. Only a go rules any out.
const PASSED_UP_POINTS: f32 = 0.1;
const PASSED_UP_SAFETY: f32 = 0.6;
const LED_FROM_A_PAIR: f32 = 1.5;

/// What the moves so far have shown.
pub(super) struct Evidence {
    pub pile: PileId,
    /// The opponent's cards on the table.
    pub laid: Bag,
    /// How many they have left.
    pub hidden: u8,
    /// The cards that those could be.
    pub unseen: CardSet,
    /// For each rank, how well the opponent's moves agree with their holding it. It starts at 1.
    pub likelihood: [f32; 13],
}

impl Evidence {
    /// Before any card is laid, with only these cards ruled out.
    pub fn new(seen: CardSet) -> Self {
        let (pile, laid) = Default::default();
        Self { pile, laid, hidden: 4, unseen: seen.rest(), likelihood: [1.0; 13] }
    }

    /// Follows the play up to the present.
    pub fn read(mut self, view: &View) -> Self {
        let mut play = cribbage::Play::default();
        for &(player, action) in view.moves {
            if player != view.player {
                self.watch(action);
            }
            play.make(action).expect("a view holds legal moves");
            if play.pile().count() == 0 {
                self.pile = PileId::default();
            } else if let Move::Lay(card) = action {
                self.pile = PILES.options(self.pile).next[card.rank.index()];
            }
        }
        self
    }

    fn watch(&mut self, action: Move) {
        let options = PILES.options(self.pile);
        let fitting = options
            .preferred
            .map(usize::from)
            .into_iter()
            .filter(|rank| options.fits >> rank & 1 == 1);
        let Move::Lay(card) = action else {
            return fitting.for_each(|rank| self.likelihood[rank] = 0.0);
        };
        let laid = card.rank.index();
        for rank in fitting.take_while(|&rank| rank != laid) {
            let scores_more = options.points[rank] > options.points[laid];
            self.likelihood[rank] *= if scores_more { PASSED_UP_POINTS } else { PASSED_UP_SAFETY };
        }
        if self.pile == PileId::default() {
            self.likelihood[laid] *= LED_FROM_A_PAIR;
        }
        self.laid = RANK_TABLE.with(self.laid, card.rank);
        self.hidden -= 1;
        self.unseen = self.unseen.without(card);
    }

    /// The ranks that the opponent may hold.
    pub fn possible(&self) -> RankSet {
        let possible =
            |rank: &&Rank| self.unseen.of_rank(**rank) > 0 && self.likelihood[rank.index()] > 0.0;
        Rank::ALL.iter().filter(possible).fold(0, |set, rank| set | 1 << rank.index())
    }
}

/// One keep that the opponent may have.
#[derive(Clone, Copy, Default)]
pub(super) struct Holding {
    pub weight: f32,
    /// Its fifteens, pairs and runs with the starter.
    pub show: u8,
}

/// Weighs every keep, in table order. `keeps` says how readily the opponent keeps each.
pub(super) fn weigh(evidence: &Evidence, keeps: &[u8], starter: Rank) -> Vec<Holding> {
    let mut holdings = vec![Holding::default(); keeps.len()];
    draw(evidence, evidence.laid, evidence.hidden, &Rank::ALL, 1.0, &mut |keep, ways| {
        let place = keep.row() - Bag::FIRST[4];
        let show = RANK_TABLE.points(RANK_TABLE.with(keep, starter));
        holdings[place] = Holding { weight: ways * f32::from(keeps[place]), show };
    });
    holdings
}

/// Visits each way to add `more` cards of these ranks to the bag.
fn draw(
    evidence: &Evidence,
    bag: Bag,
    more: u8,
    ranks: &[Rank],
    ways: f32,
    visit: &mut impl FnMut(Bag, f32),
) {
    if more == 0 {
        return visit(bag, ways);
    }
    for (at, &rank) in ranks.iter().enumerate() {
        let left = evidence.unseen.of_rank(rank) as u8;
        let (mut bag, mut ways) = (bag, ways * evidence.likelihood[rank.index()]);
        for copies in 1..=more.min(left) {
            bag = RANK_TABLE.with(bag, rank);
            ways *= f32::from(left + 1 - copies) / f32::from(copies);
            draw(evidence, bag, more - copies, &ranks[at + 1..], ways, visit);
        }
    }
}
