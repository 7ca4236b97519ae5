//! The game code and its shuffle.

use cribbage::Who::{Me, Them};
use cribbage::{Card, Event, GameCode, Hand};
use fastrand::Rng;

use crate::random;

fn code(text: &str) -> GameCode {
    text.parse().unwrap()
}

fn two(code: GameCode, first: cribbage::Who) -> cribbage::Shuffle {
    code.shuffle(cribbage::Variant::TwoPlayer, first)
}

fn cuts_of(code: GameCode, first: cribbage::Who) -> Vec<[cribbage::Card; 2]> {
    two(code, first).cuts().iter().map(|cut| [Me, Them].map(|who| cut[who].unwrap())).collect()
}

fn hands(code: GameCode, number: u32) -> [Hand; 2] {
    let Event::Deal { hands, .. } = two(code, Me).deal(number) else { panic!("not a deal") };
    [hands[Me], hands[Them]]
}

/// These cards came from a separate script that follows `docs/game.md`.
#[test]
fn a_code_always_gives_the_same_cards() {
    for (text, number, cards) in [
        ("MUGGINS", 1, "4D 4S 5D 8D 8S 9S | 2S 3C 3H 4C 5C 6H | AS"),
        ("MUGGINS", 2, "AH 3S 5H 7S 8C JD | 3D 3H 5S 7C QD KC | TH"),
        ("ZZZZZZZZZZZZ", 1, "AC 5C 7H 7S 8C KH | 2S 4S 8S 9D TD JS | QH"),
        ("0", 2, "5D 6C 7D 9H JH QC | 4C 5H TC TH JC KS | 2H"),
    ] {
        let [mine, theirs] = hands(code(text), number);
        assert_eq!(format!("{mine} | {theirs} | {}", two(code(text), Me).starter(number)), cards);
    }
}

#[test]
fn a_tied_cut_is_cut_again_and_the_lower_card_deals() {
    let cuts = |first| -> Vec<_> {
        cuts_of(code("16"), first).iter().map(|[mine, theirs]| format!("{mine} {theirs}")).collect()
    };
    assert_eq!([cuts(Me), cuts(Them)], [["2S 2H", "5D KH"], ["2H 2S", "KH 5D"]]);
    assert_eq!([Me, Them].map(|first| two(code("16"), first).first_dealer()), [Me, Them]);
    assert_eq!(two(code("muggins"), Me).first_dealer(), Them);
}

#[test]
fn any_short_word_or_number_is_a_code() {
    assert_eq!(code(" k7r-m4x ").to_string(), "K7RM4X");
    assert_eq!(code("007").to_string(), "007");
    assert_ne!(hands(code("007"), 1), hands(code("7"), 1));
    for bad in ["", " - ", "0000000000000", "ZZZZZZZZZZZZZ", "café", "a_b"] {
        assert!(bad.parse::<GameCode>().is_err(), "{bad}");
    }
}

#[test]
fn a_made_code_is_six_plain_characters() {
    let mut texts: Vec<_> = (0..1000).map(|it| GameCode::from_random(it).to_string()).collect();
    for (random, text) in (0..).zip(&texts) {
        assert!(text.len() == 6 && !text.contains(|it| "AEIOUYL01".contains(it)), "{text}");
        assert_eq!(code(text), GameCode::from_random(random));
    }
    texts.sort();
    texts.dedup();
    assert_eq!(texts.len(), 1000);
}

#[test]
fn the_cards_do_not_depend_on_the_start_or_the_moves() {
    let mut rng = Rng::with_seed(15);
    for _ in 0..200 {
        let code = GameCode::from_random(rng.u64(..));
        let mut setups = std::iter::repeat_with(|| random::setup(&mut rng));
        let one = setups.next().unwrap();
        let other = setups.find(|other| other.rules.variant == one.rules.variant).unwrap();
        let [one, other] = [one, other].map(|setup| random::game(setup, code, &mut rng));
        assert_ne!(one.events(), other.events());
        let is_luck = |event: &&Event| matches!(event, Event::Deal { .. } | Event::Starter(_));
        let [one, other] = [&one, &other].map(|record| record.events().iter().filter(is_luck));
        assert!(one.zip(other).all(|(one, other)| one == other));
    }
}

/// Fails if χ² is more than four standard deviations from its mean.
#[track_caller]
fn assert_uniform(counts: &[u32]) {
    let cells = counts.len() as f64;
    let mean = f64::from(counts.iter().sum::<u32>()) / cells;
    let chi: f64 = counts.iter().map(|&count| (f64::from(count) - mean).powi(2) / mean).sum();
    assert!((chi - (cells - 1.0)).abs() < 4.0 * (2.0 * (cells - 1.0)).sqrt(), "{chi} over {cells}");
}

#[test]
fn the_shuffle_is_uniform_even_over_neighbouring_codes() {
    let mut singles = [[0; 52]; 4];
    let (mut pairs, mut starters) = (vec![0; 52 * 51 / 2], vec![0; 52 * 52]);
    let mut dealers = [0; 2];
    for number in 0..100_000 {
        let code = code(&number.to_string());
        let ([mine, theirs], starter) = (hands(code, 1), two(code, Me).starter(1));
        let cut = cuts_of(code, Me)[0];
        for (counts, cards) in singles.iter_mut().zip([&*mine, &*theirs, &[starter], &cut]) {
            cards.iter().for_each(|&card| counts[Card::index(card)] += 1);
        }
        for (place, high) in theirs.iter().map(|card| card.index()).enumerate() {
            theirs[..place].iter().for_each(|low| pairs[high * (high - 1) / 2 + low.index()] += 1);
        }
        starters[starter.index() * 52 + two(code, Me).starter(2).index()] += 1;
        dealers[two(code, Me).first_dealer() as usize] += 1;
    }
    singles.iter().for_each(|counts| assert_uniform(counts));
    assert_uniform(&pairs);
    assert_uniform(&starters);
    assert_uniform(&dealers);
}
