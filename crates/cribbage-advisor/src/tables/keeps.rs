//! How readily a player keeps each four ranks. Near the end that depends on the score: a player
//! who must peg keeps low cards of different ranks, whatever they count.

use std::sync::LazyLock;

use cribbage::{Player, Rank};

use super::files::Tables;
use super::layout::{KEEPS, half};
use crate::by_role::ByRole;
use crate::rank_table::{Bag, RANK_TABLE};

/// The highest need in each band but the last.
const KEEP_BANDS: [usize; 5] = [1, 2, 4, 7, 14];
/// A keep's traits: each rank in it, how many are repeats, how readily it is usually kept, and how
/// often the cut lets it count out, or come within two of that.
pub const TRAITS: usize = 13 + 4 + 8 + 2 * CUTS;
/// The size of the table: a level for each trait, for each holder and each pair of bands.
pub const LATE_KEEP_BYTES: usize = 2 * BANDS * BANDS * TRAITS;
/// A stored level of `n` makes a keep with that trait this to the power `n` times as likely.
pub const TRAIT_STEP: f64 = 1.0 + 1.0 / 16.0;

const BANDS: usize = KEEP_BANDS.len() + 1;
/// How many of the 13 ranks of starter will do: the most in each group but the last.
const CUT_GROUPS: [usize; 5] = [0, 2, 4, 7, 12];
const CUTS: usize = CUT_GROUPS.len() + 1;

/// The ranks of each keep, lowest first, in table order.
pub static KEEP_RANKS: LazyLock<Vec<[Rank; 4]>> = LazyLock::new(|| {
    let from = |low: Rank| Rank::ALL.into_iter().skip(low.index());
    let mut keeps = Vec::with_capacity(KEEPS);
    for (a, b) in from(Rank::Ace).flat_map(|a| from(a).map(move |b| (a, b))) {
        keeps.extend(from(b).flat_map(|c| from(c).map(move |d| [a, b, c, d])));
    }
    keeps
});

/// The ways to be dealt these ranks, which are in order.
pub fn ways_to_hold(ranks: [Rank; 4]) -> f32 {
    ranks
        .chunk_by(|one, other| one == other)
        .map(|alike| [4.0, 6.0, 4.0, 1.0][alike.len() - 1])
        .product()
}

/// The row of the table for this holder, when pone and the dealer need so many.
pub fn late_keep_row(holder: Player, needs: ByRole<usize>) -> usize {
    let ByRole { pone, dealer } = needs.map(|need| KEEP_BANDS.partition_point(|&most| most < need));
    (holder as usize * BANDS + pone) * BANDS + dealer
}

/// The traits of the keep at this place, which is usually kept this readily, for a player who needs
/// so many.
pub fn traits(place: usize, usually: u8, need: usize) -> [usize; 8] {
    let ranks = KEEP_RANKS[place];
    let repeats = ranks.windows(2).filter(|two| two[0] == two[1]).count();
    let [a, b, c, d] = ranks.map(Rank::index);
    let counts = RANK_TABLE.with_each_starter(Bag::of_keep(place));
    let [out, near] = [0, 2].map(|pegged| {
        let cuts = counts.iter().filter(|&&count| usize::from(count) + pegged >= need).count();
        CUT_GROUPS.iter().filter(|&&most| cuts > most).count()
    });
    [a, b, c, d, 13 + repeats, 17 + usually.max(1).ilog2() as usize, 25 + out, 25 + CUTS + near]
}

/// One player's readiness at one score.
pub(crate) struct KeepWeights<'a> {
    usual: &'a [u8],
    need: usize,
    /// What each trait multiplies it by, unless the score makes no difference.
    factors: Option<[f32; TRAITS]>,
}

impl<'a> KeepWeights<'a> {
    pub fn new(tables: &Tables<'a>, holder: Player, needs: ByRole<usize>) -> Self {
        let levels = &tables.late_keeps[late_keep_row(holder, needs) * TRAITS..][..TRAITS];
        let factor = |at: usize| libm::pow(TRAIT_STEP, (levels[at] as i8).into()) as f32;
        let factors = levels.iter().any(|&level| level != 0).then(|| std::array::from_fn(factor));
        Self { usual: half(tables.keeps, holder), need: needs[holder], factors }
    }

    /// The readiness of a player who takes no notice of the score.
    pub fn usually(&self, keep: Bag) -> f32 {
        self.usual[keep.row() - Bag::FIRST[4]].into()
    }

    /// The sum of all keeps' weights at this score, over the sum of their usual ones.
    pub fn scale(&self) -> f32 {
        if self.factors.is_none() {
            return 1.0;
        }
        let (mut now, mut usually) = (0.0, 0.0);
        for (keep, &ranks) in Bag::of_size(4).zip(KEEP_RANKS.iter()) {
            now += ways_to_hold(ranks) * self.of(keep);
            usually += ways_to_hold(ranks) * self.usually(keep);
        }
        now / usually
    }

    pub fn of(&self, keep: Bag) -> f32 {
        let place = keep.row() - Bag::FIRST[4];
        let usually = self.usual[place];
        let Some(factors) = &self.factors else { return usually.into() };
        traits(place, usually, self.need)
            .iter()
            .fold(usually.into(), |weight, &at| weight * factors[at])
    }
}

/// For each player and each three ranks or fewer, how often each rank is kept along with them.
pub(crate) struct KeptWith(Vec<[f32; 13]>);

impl KeptWith {
    const BAGS: usize = Bag::FIRST[4];

    pub fn new(keeps: &[u8]) -> Self {
        let mut table = vec![[0.0; 13]; 2 * Self::BAGS];
        for (table, keeps) in table.chunks_mut(Self::BAGS).zip(keeps.chunks(KEEP_RANKS.len())) {
            for (&ranks, &readiness) in KEEP_RANKS.iter().zip(keeps) {
                let weight = ways_to_hold(ranks) * f32::from(readiness);
                for shown in 0..0b1111 {
                    let part =
                        |bit| (0..4).filter(move |at| shown >> at & 1 == bit).map(|at| ranks[at]);
                    let bag = part(1).fold(Bag::default(), |bag, rank| RANK_TABLE.with(bag, rank));
                    part(0).for_each(|rank| table[bag.row()][rank.index()] += weight);
                }
            }
        }
        Self(table)
    }

    pub fn shares(&self, holder: Player, shown: Bag) -> [f32; 13] {
        half(&self.0, holder)[shown.row()]
    }
}
