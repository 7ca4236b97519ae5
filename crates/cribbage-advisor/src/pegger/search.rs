//! The best card against every holding at once, searched to the end of the play.
//!
//! The imagined opponent lays the card they like best, so each card they lay shows that they hold
//! none they like better. Every holding thus follows one path through the tree, and I choose at
//! each of my turns knowing only that path, as I would at the table. A node's value is a sum over
//! its holdings, by weight, and never needs dividing.

use cribbage::{Card, Rank};

use super::holdings::{Evidence, Holding};
use super::piles::{PILES, PileId, Piles, RankSet};
use super::stakes::Stakes;
use crate::rank_table::{Bag, RANK_TABLE, RankTable};

const ME: usize = 0;
const THEM: usize = 1;

#[derive(Clone, Copy)]
struct Node {
    pile: PileId,
    /// My cards: thirteen bits for the ranks I hold, thirteen for those I hold twice, and so on.
    held: u64,
    laid: Bag,
    /// The ranks that the opponent may yet hold.
    possible: RankSet,
    hidden: u8,
    /// What each of us has pegged since the search began.
    pegged: [u8; 2],
}

struct Search<'a, S> {
    piles: &'a Piles,
    ranks: &'a RankTable,
    holdings: &'a [Holding],
    stakes: &'a S,
}

/// The best of the cards held. One of them must fit.
pub(super) fn best(
    held: &[Card],
    evidence: &Evidence,
    holdings: &[Holding],
    stakes: &impl Stakes,
) -> Rank {
    let search = Search { piles: &PILES, ranks: &RANK_TABLE, holdings, stakes };
    let root = Node {
        pile: evidence.pile,
        held: held.iter().fold(0, |held, card| {
            let column = COLUMN << card.rank.index();
            held | (held & column) << 13 | 1 << card.rank.index()
        }),
        laid: evidence.laid,
        possible: evidence.possible(),
        hidden: evidence.hidden,
        pegged: [0; 2],
    };
    let values = members(search.playable(root)).map(|rank| (search.lay(root, rank), rank));
    let (_, rank) = values.max_by(|one, other| one.0.total_cmp(&other.0)).expect("a card fits");
    Rank::ALL[rank]
}

/// The four bits of [`Node::held`] that count aces.
const COLUMN: u64 = 1 | 1 << 13 | 1 << 26 | 1 << 39;

impl<S: Stakes> Search<'_, S> {
    fn playable(&self, node: Node) -> RankSet {
        node.held as RankSet & self.piles.options(node.pile).fits
    }

    /// `after_go` says that the opponent has just been unable to play.
    fn my_turn(&self, node: Node, after_go: bool) -> f32 {
        let playable = self.playable(node);
        if playable == 0 {
            return if after_go { self.end_count(node, ME) } else { self.their_turn(node, true) };
        }
        // Once the game is decided, any one line adds up the weights.
        let choices = if self.stakes.decided(node.pegged) { 1 } else { 4 };
        members(playable).take(choices).map(|rank| self.lay(node, rank)).fold(f32::MIN, f32::max)
    }

    #[inline(always)]
    fn lay(&self, mut node: Node, rank: usize) -> f32 {
        let column = node.held & COLUMN << rank;
        node.held ^= column ^ column >> 13;
        self.add(&mut node, ME, rank);
        if node.held == 0 && node.hidden == 0 {
            return self.end_count(node, ME);
        }
        self.their_turn(node, false)
    }

    fn their_turn(&self, mut node: Node, after_go: bool) -> f32 {
        let mut sum = 0.0;
        if node.hidden > 0 {
            let options = self.piles.options(node.pile);
            for rank in options.liking {
                if (node.possible & options.fits) >> rank & 1 == 0 {
                    continue;
                }
                let mut next = node;
                next.laid = self.ranks.with(node.laid, Rank::ALL[usize::from(rank)]);
                next.hidden -= 1;
                self.add(&mut next, THEM, rank.into());
                sum += if next.held == 0 && next.hidden == 0 {
                    self.end_count(next, THEM)
                } else {
                    self.my_turn(next, false)
                };
                node.possible &= !(1 << rank);
            }
            if node.possible == 0 {
                return sum;
            }
        }
        sum + if after_go { self.end_count(node, THEM) } else { self.my_turn(node, true) }
    }

    /// Neither of us can play, and `last` laid the last card.
    #[inline(always)]
    fn end_count(&self, mut node: Node, last: usize) -> f32 {
        let short_of_31 = node.pile != PileId::default();
        self.peg(&mut node, last, short_of_31.into());
        if node.held == 0 && node.hidden == 0 {
            let holding = self.holdings[node.laid.row() - Bag::FIRST[4]];
            return holding.weight * self.stakes.worth(node.pegged, holding.show);
        }
        node.pile = PileId::default();
        if last == ME { self.their_turn(node, false) } else { self.my_turn(node, false) }
    }

    #[inline(always)]
    fn add(&self, node: &mut Node, who: usize, rank: usize) {
        let options = self.piles.options(node.pile);
        self.peg(node, who, options.points[rank]);
        node.pile = options.next[rank];
    }

    #[inline(always)]
    fn peg(&self, node: &mut Node, who: usize, points: u8) {
        if !self.stakes.decided(node.pegged) {
            node.pegged[who] += points;
        }
    }
}

fn members(mut ranks: RankSet) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (ranks != 0).then_some(ranks.trailing_zeros() as usize);
        ranks &= ranks.wrapping_sub(1);
        lowest
    })
}
