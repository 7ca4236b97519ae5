//! Sorting for short lists. The standard sort adds 4 KB of WebAssembly for each type and order.

use core::cmp::Ordering;

/// A stable insertion sort, for a hand of cards or a table of choices.
pub fn sort_few<T>(items: &mut [T], compare: impl Fn(&T, &T) -> Ordering) {
    for next in 1..items.len() {
        let mut place = next;
        while place > 0 && compare(&items[place - 1], &items[place]).is_gt() {
            items.swap(place - 1, place);
            place -= 1;
        }
    }
}

#[test]
fn it_agrees_with_the_standard_stable_sort() {
    for digits in 0..4usize.pow(5) {
        let mut items = [0, 1, 2, 3, 4].map(|place| (digits >> (2 * place) & 3, place));
        let mut expected = items;
        expected.sort_by_key(|item| item.0);
        sort_few(&mut items, |one, other| one.0.cmp(&other.0));
        assert_eq!(items, expected);
    }
}
