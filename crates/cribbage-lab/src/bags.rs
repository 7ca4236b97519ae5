//! Every holding of four ranks or fewer, in dictionary order.

use std::sync::LazyLock;

use cribbage::Rank;
use cribbage_advisor::lab::{Held, KEEPS};

/// How many holdings there are of each size.
pub(crate) const SIZES: [usize; 5] = [1, 13, 91, 455, KEEPS];

pub(crate) static BAGS: LazyLock<Bags> = LazyLock::new(Bags::new);

pub(crate) struct Bags {
    by_size: Vec<Vec<Held>>,
    with: Vec<[Vec<u16>; 13]>,
}

impl Bags {
    fn new() -> Self {
        let (mut by_size, mut with) = (vec![vec![Held::default()]], Vec::new());
        for size in 0..4 {
            let larger = |&held: &Held| {
                let highest = held.ranks().last().map_or(0, Rank::index);
                Rank::ALL[highest..].iter().map(move |&rank| held.with(rank))
            };
            let larger: Vec<Held> = by_size[size].iter().flat_map(larger).collect();
            let place = |held| larger.iter().position(|&it| it == held).expect("all are listed");
            let with_rank = |rank| by_size[size].iter().map(move |it| place(it.with(rank)) as u16);
            with.push(Rank::ALL.map(|rank| with_rank(rank).collect()));
            by_size.push(larger);
        }
        Self { by_size, with }
    }

    pub fn of_size(&self, size: usize) -> &[Held] {
        &self.by_size[size]
    }

    /// For each holding of this size, its place among the larger ones when it has this rank too.
    #[inline]
    pub fn with(&self, size: usize, rank: Rank) -> &[u16] {
        &self.with[size][rank.index()]
    }

    /// A holding's place among those of its size.
    pub fn place(&self, held: Held) -> usize {
        held.cards().enumerate().fold(0, |place, (size, rank)| self.with(size, rank)[place].into())
    }
}
