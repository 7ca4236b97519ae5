//! A plain list is read as the grammar reads it.

use cribbage::{Card, Written};
use fastrand::Rng;

#[test]
fn a_list_that_is_read_at_all_is_read_as_any_text_is() {
    let known = |written: &Written| {
        let known = |card: &Card| card.partial(written.guessed);
        let cards: Vec<_> = written.cards.iter().map(known).collect();
        let rest = (written.thrown, written.crib, written.hand, written.i_deal, written.score);
        (cards, written.starter.as_ref().map(known), rest, written.passed_over.clone())
    };
    let (mut random, mut lists) = (Rng::with_seed(8), 0);
    for _ in 0..60_000 {
        let suits =
            random.choice([&[""][..], &["C", "d", "H", "s", "S"], &["", "", "H", "S"]]).unwrap();
        let between = random.choice([" ", " ", ", ", ",", ""]).unwrap();
        let mut words: Vec<String> = (0..random.usize(1..8))
            .map(|_| {
                let rank =
                    random.choice("A a 2 3 4 5 5 9 10 T t J j Q K".split(' ').collect::<Vec<_>>());
                [rank.unwrap(), random.choice(suits).unwrap()].concat()
            })
            .collect();
        if random.u8(..3) == 0 {
            words.insert(words.len() - 1, random.choice(["cut", "+", "|"]).unwrap().into());
        }
        let text = words.join(between);
        if let Some(list) = Written::from_list(&text) {
            assert_eq!(text.parse().as_ref().map(known), Ok(known(&list)), "{text}");
            lists += 1;
        }
    }
    assert!(lists > 15_000, "only {lists} were lists");
    for usual in ["4C 5D 5H 6S cut 9C", "4c,5d,5h,6s", "5 5 10 J + 5", "456TTJ", "9"] {
        assert!(Written::from_list(usual).is_some(), "{usual}");
    }
}
