//! The opponent's holdings, sorted by what they do next.

use cribbage::Rank;

use super::holding::Holding;
use super::opponent::Opponent;

/// The holdings that lay each rank, each without that card, and last those that say go.
#[derive(Default)]
pub(super) struct Replies([Vec<Holding>; 14]);

impl Replies {
    /// Each rank that is laid, or `None` for a go, with its holdings.
    pub fn iter(&self) -> impl Iterator<Item = (Option<Rank>, &[Holding])> {
        let all = self.0.iter().enumerate().filter(|(_, holdings)| !holdings.is_empty());
        all.map(|(at, holdings)| (Rank::ALL.get(at).copied(), &holdings[..]))
    }

    fn push(&mut self, (rank, holding): Reply) {
        self.0[rank.index()].push(holding);
    }
}

/// A card laid, and what is left of the holding.
type Reply = (Rank, Holding);

/// Most lines are too unlikely to be worth following alone. So light ones pool their weight until
/// there is enough, and one of them, drawn by weight, stands for the pool.
pub(super) struct Pooling {
    least: f32,
    /// The draws go round by the golden ratio: evenly spread, and the same in every search.
    draw: u16,
}

impl Pooling {
    pub fn new(least: f32) -> Self {
        Self { least, draw: 0 }
    }

    /// Fills `replies`, sharing each holding's weight among the cards that it might lay.
    #[inline]
    pub fn share_out(&mut self, opponent: &Opponent, holdings: &[Holding], replies: &mut Replies) {
        replies.0.iter_mut().for_each(Vec::clear);
        // A pool for each rank keeps the chance of each reply exact, where there is weight enough.
        let by_rank = Holding::total(holdings) >= 10.0 * self.least;
        let mut pools: [Option<Reply>; 13] = [None; 13];
        for holding in holdings {
            if opponent.options(holding.held).is_empty() {
                replies.0[13].push(*holding);
            }
            opponent.lays_from(holding.style, holding.held, holding.hand, |rank, chance| {
                let (held, weight) = (holding.held.without(rank), holding.weight * chance);
                let pool = &mut pools[if by_rank { rank.index() } else { 0 }];
                if let Some(line) = self.pool(pool, (rank, Holding { held, weight, ..*holding })) {
                    replies.push(line);
                }
            });
        }
        pools.into_iter().flatten().for_each(|line| replies.push(line));
    }

    /// Gives back a line that is heavy enough to follow: this one, or the pool that it fills.
    #[inline]
    fn pool(&mut self, pool: &mut Option<Reply>, line: Reply) -> Option<Reply> {
        if line.1.weight >= self.least {
            return Some(line);
        }
        let weight = line.1.weight + pool.map_or(0.0, |(_, holding)| holding.weight);
        self.draw = self.draw.wrapping_add(40_503);
        let drawn = f32::from(self.draw) / 65_536.0 * weight < line.1.weight;
        let (rank, holding) = pool.filter(|_| !drawn).unwrap_or(line);
        *pool = Some((rank, Holding { weight, ..holding }));
        pool.take_if(|_| weight >= self.least)
    }
}
