//! The fast count of everything that ignores suits.

use crate::Rank;

/// The points for fifteens, pairs and runs among five ranks at most.
///
/// ```
/// use cribbage::Rank::*;
///
/// assert_eq!(cribbage::rank_points([Four, Five, Five, Six, Nine]), 14);
/// ```
#[inline]
pub fn rank_points(ranks: impl IntoIterator<Item = Rank>) -> u8 {
    // Both hold four bits a number: how many sets add up to 0, 1, … 15, and how many of each rank.
    let (mut ways, mut held) = (1_u64, 0_u64);
    let mut pairs = 0;
    for rank in ranks {
        ways = ways.wrapping_add(ways << (4 * rank.value()));
        pairs += held >> (4 * rank.index()) & 0xF;
        held += 1 << (4 * rank.index());
    }
    (2 * (ways >> 60) + 2 * pairs + run_points(held)) as u8
}

/// Five cards have room for one stretch of three ranks or more, so the first found is the only one.
fn run_points(held: u64) -> u64 {
    let present = (held | held >> 1 | held >> 2) & 0x1111_1111_1111_1111;
    let starts = present & present >> 4 & present >> 8;
    if starts == 0 {
        return 0;
    }
    let mut stretch = held >> starts.trailing_zeros();
    let (mut length, mut copies) = (0, 1);
    while stretch & 0xF != 0 {
        length += 1;
        copies *= stretch & 0xF;
        stretch >>= 4;
    }
    length * copies
}
