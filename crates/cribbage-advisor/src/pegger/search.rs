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

/// Each rank that I can lay, lowest first, and its worth summed over the holdings.
pub(super) fn values(
    held: &[Card],
    evidence: &Evidence,
    holdings: &[Holding],
    stakes: &impl Stakes,
) -> Vec<(Rank, f32)> {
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
    members(search.playable(root)).map(|rank| (Rank::ALL[rank], search.lay(root, rank))).collect()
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
        let mut best = f32::MIN;
        for rank in members(playable) {
            best = best.max(self.lay(node, rank));
            if self.stakes.decided(node.pegged) {
                // Any one line adds up the weights.
                break;
            }
        }
        best
    }

    #[inline(always)]
    fn lay(&self, mut node: Node, rank: usize) -> f32 {
        let column = node.held & COLUMN << rank;
        node.held ^= column ^ column >> 13;
        self.add(&mut node, ME, rank);
        self.their_turn(node, false)
    }

    fn their_turn(&self, mut node: Node, after_go: bool) -> f32 {
        let options = self.piles.options(node.pile);
        let playable = if node.hidden == 0 { 0 } else { node.possible & options.fits };
        let mut sum = 0.0;
        if node.hidden == 1 {
            for rank in members(playable) {
                sum += self.last_cards(self.reply(node, rank));
            }
            node.possible &= !playable;
        } else if playable != 0 {
            for rank in options.preferred.map(usize::from) {
                if playable >> rank & 1 == 1 {
                    sum += self.my_turn(self.reply(node, rank), false);
                    node.possible &= !(1 << rank);
                }
            }
        }
        if node.hidden > 0 && node.possible == 0 {
            return sum;
        }
        sum + if after_go { self.end_count(node, THEM) } else { self.my_turn(node, true) }
    }

    #[inline(always)]
    fn reply(&self, mut node: Node, rank: usize) -> Node {
        node.laid = self.ranks.with(node.laid, Rank::ALL[rank]);
        node.hidden -= 1;
        self.add(&mut node, THEM, rank);
        node
    }

    /// The opponent has just laid their last card. Most of the search's time is spent here, so the
    /// usual endings, with one card of mine left or none, are played out on the spot.
    #[inline(always)]
    fn last_cards(&self, mut node: Node) -> f32 {
        let playable = self.playable(node);
        if node.held == 0 {
            self.go(&mut node, THEM);
        } else if !node.held.is_power_of_two() {
            return self.my_turn(node, false);
        } else {
            if playable == 0 {
                self.go(&mut node, THEM);
            }
            let rank = node.held.trailing_zeros() as usize;
            self.add(&mut node, ME, rank);
            self.go(&mut node, ME);
        }
        self.leaf(node)
    }

    /// Neither of us can play, and `last` laid the last card.
    fn end_count(&self, mut node: Node, last: usize) -> f32 {
        self.go(&mut node, last);
        if node.held == 0 && node.hidden == 0 {
            self.leaf(node)
        } else if last == ME {
            self.their_turn(node, false)
        } else {
            self.my_turn(node, false)
        }
    }

    #[inline(always)]
    fn leaf(&self, node: Node) -> f32 {
        let holding = self.holdings[node.laid.row() - Bag::FIRST[4]];
        holding.weight * self.stakes.worth(node.pegged, holding.show)
    }

    /// Ends the count. After 31 the pile is empty already, and there is no point for the go.
    #[inline(always)]
    fn go(&self, node: &mut Node, last: usize) {
        let pile = std::mem::take(&mut node.pile);
        self.peg(node, last, (pile != PileId::default()).into());
    }

    #[inline(always)]
    fn add(&self, node: &mut Node, who: usize, rank: usize) {
        let options = self.piles.options(node.pile);
        self.peg(node, who, options.points[rank]);
        node.pile = options.next[rank];
    }

    #[inline(always)]
    fn peg(&self, node: &mut Node, who: usize, points: u8) {
        node.pegged[who] += points * u8::from(!self.stakes.decided(node.pegged));
    }
}

fn members(mut ranks: RankSet) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (ranks != 0).then_some(ranks.trailing_zeros() as usize);
        ranks &= ranks.wrapping_sub(1);
        lowest
    })
}
