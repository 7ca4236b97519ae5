//! Putting choices in order.

use cribbage::sort_few;

/// Puts the row of most merit first and numbers them all from 1. Equal rows keep their order, and
/// share a number.
pub(crate) fn rank<Row, Merit: PartialOrd>(
    rows: &mut [Row],
    merit: impl Fn(&Row) -> Merit,
    number: impl Fn(&mut Row) -> &mut u8,
) {
    sort_few(rows, |one, other| merit(other).partial_cmp(&merit(one)).expect("no figure is NaN"));
    let mut place = 1;
    for equals in rows.chunk_by_mut(|one, other| merit(one) == merit(other)) {
        equals.iter_mut().for_each(|row| *number(row) = place);
        place += equals.len() as u8;
    }
}

/// To nine decimal places, so that float noise cannot part two sure wins.
pub(crate) fn rounded(figure: f64) -> f64 {
    // Adding zero turns a negative zero into a plain one.
    (figure * 1e9).round() / 1e9 + 0.0
}
