//! The rules, event by event. Most of these are faults that other programs have shipped.

use cribbage::Who::{Me, Them};
use cribbage::{
    Awaited, CribFlush, Event, GameError, HouseRules, Move, PlayError, Record, Skunk, Stage,
    Target, Who,
};

use crate::{DEAL, read, scores};

/// Their 7 8 K Q against my A 6 10 J, with me to deal.
const HANDS: &str = "AD 6D TH JH (2C 2D) | 7S 8S KC QC (3C 3D) | 9H";

fn push(record: &mut Record, tokens: &str) {
    tokens.split(' ').for_each(|token| record.push(token.parse().unwrap()).unwrap());
}

#[track_caller]
fn refuses(record: &Record, token: &str, error: GameError) {
    let mut after = record.clone();
    assert_eq!(after.push(token.parse().unwrap()), Err(error));
    assert_eq!(&after, record);
}

fn pegs(record: &Record) -> Vec<(Who, Stage, u8)> {
    let state = record.state();
    state.pegs().iter().map(|peg| (state.who(peg.player), peg.stage, peg.points)).collect()
}

/// [`DEAL`], with its play over and nothing counted.
fn before_the_show(score: &str, house: HouseRules) -> Record {
    let mut record = Record::read(&format!("{score} | {DEAL}"), Target::Long, house).unwrap();
    record.truncate(record.events().iter().position(|it| matches!(it, Event::Count(_))).unwrap());
    record
}

#[test]
fn a_new_count_is_led_by_whoever_did_not_lay_the_last_card() {
    let mut record = read(&format!("0*-0 | {HANDS}"));
    push(&mut record, "lKC lTH l7S lAD g");
    assert_eq!(record.state().awaited(), Awaited::Move(Me));
    push(&mut record, "g");
    assert_eq!(pegs(&record), [(Me, Stage::Play, 1)]);
    assert_eq!(record.state().awaited(), Awaited::Move(Them));

    let mut record = read(&format!("0*-0 | {HANDS}"));
    push(&mut record, "lKC lAD lQC l6D g g l7S lTH l8S g");
    assert_eq!(pegs(&record), [(Them, Stage::Play, 1)]);
    assert_eq!(record.state().awaited(), Awaited::Move(Me));
}

#[test]
fn nobody_says_go_twice_or_with_no_cards_and_the_eighth_card_ends_the_play() {
    let mut record = read("0*-0 | AD AH 2H 4H (2C 2D) | KS KC QS QC (3C 3D) | 9H");
    push(&mut record, "lKS l4H lKC lAD g lAH l2H");
    assert_eq!(record.state().awaited(), Awaited::Move(Them));
    push(&mut record, "lQS lQC");
    assert_eq!(pegs(&record), [(Them, Stage::Play, 2), (Them, Stage::Play, 1)]);
    assert_eq!((record.state().back_peg(Them), record.state().score(Them)), (2, 3));
    assert_eq!(record.state().awaited(), Awaited::Count(Them, Stage::Hand));
    refuses(&record, "g", GameError::OutOfTurn);
}

#[test]
fn no_card_is_laid_past_31() {
    let record = read(&format!("0*-0 | {HANDS} | KC TH 7S"));
    let error = PlayError::PastThirtyOne { card: "6D".parse().unwrap(), count: 27 };
    refuses(&record, "l6D", error.into());
}

#[test]
fn a_last_card_that_makes_31_scores_its_run_and_two_but_no_more() {
    let mut record = read("0*-0 | KD AD 6H 7H (2C 2D) | KS QS TC 8C (3C 3D) | 9H | K K Q A");
    push(&mut record, "lTC l6H l8C l7H");
    assert_eq!(pegs(&record), [(Me, Stage::Play, 5)]);
    let pegging = record.state().pegging();
    let call = pegging.calls().last().unwrap();
    assert_eq!(call.phrase, "thirty-one for two, and a run of three is five");
}

#[test]
fn the_show_is_three_counts_and_the_deal_stays_on_the_table() {
    let mut record = before_the_show("0*-0", HouseRules::default());
    for (who, stage, points) in
        [(Them, Stage::Hand, 7), (Me, Stage::Hand, 16), (Me, Stage::Crib, 7)]
    {
        refuses(&record, "dAC2C3C4C5C6CAD2D3D4D5D6D", GameError::OutOfTurn);
        assert_eq!(record.state().awaited(), Awaited::Count(who, stage));
        assert_eq!(record.state().show().unwrap().total(), points);
        push(&mut record, "c");
        assert_eq!(pegs(&record), [(who, stage, points)]);
    }
    refuses(&record, "c", GameError::OutOfTurn);
    let state = record.state();
    assert_eq!((state.awaited(), state.deal_number()), (Awaited::Deal(Them), 1));
    let cards = [state.dealt(Them), state.keep(Me), state.thrown(Me), state.crib()];
    let expected = ["3H 7S 8S 9D 2H KC", "5D TH TC JD", "4C 6S", "2H KC 4C 6S"];
    assert_eq!(cards.map(|cards| cards.to_string()), expected);
    assert_eq!((state.pegging().laid().len(), state.back_peg(Me), state.score(Me)), (8, 18, 25));

    push(&mut record, "dAC2C3C4C5C6CAD2D3D4D5D6D");
    refuses(&record, "dAC2C3C4C5C6CAD2D3D4D5D6D", GameError::OutOfTurn);
    let state = record.state();
    assert_eq!((state.starter(), state.pegs(), state.back_peg(Me)), (None, &[][..], 18));
}

#[test]
fn a_wrong_count_is_settled_at_once() {
    let counted = |muggins, token| {
        let mut record = before_the_show("0*-0", HouseRules::new(CribFlush::FiveCards, muggins));
        push(&mut record, token);
        pegs(&record)
    };
    assert_eq!(counted(false, "c4"), [(Them, Stage::Hand, 4)]);
    assert_eq!(counted(true, "c4"), [(Them, Stage::Hand, 4), (Me, Stage::Muggins, 3)]);
    assert_eq!(counted(true, "c0"), [(Me, Stage::Muggins, 7)]);
    assert_eq!(counted(false, "c255"), [(Them, Stage::Hand, 7)]);
    assert_eq!(counted(true, "c255"), [(Them, Stage::Hand, 7), (Me, Stage::Muggins, 22)]);
}

#[test]
fn muggins_can_win_but_not_after_the_claim_has() {
    let house = HouseRules::new(CribFlush::FiveCards, true);
    for (claim, winner) in [("c3", Me), ("c4", Them)] {
        let mut record = before_the_show("117*-116", house);
        push(&mut record, claim);
        assert_eq!(record.state().winner(), Some(winner));
    }
}

#[test]
fn the_house_flush_counts_in_the_crib() {
    let text = format!("0*-0 | {}", DEAL.replace("6S", "6C").replace("2H", "2C"));
    let score =
        |flush| scores(&Record::read(&text, Target::Long, HouseRules::new(flush, false)).unwrap());
    assert_eq!([CribFlush::FiveCards, CribFlush::FourCards].map(score), [[25, 8], [29, 8]]);
}

#[test]
fn the_game_stops_at_the_last_hole() {
    let record = read(&format!("118*-100 | {DEAL}"));
    assert_eq!((scores(&record), record.state().awaited()), ([121, 108], Awaited::Over(Me)));
    assert_eq!(record.state().show(), None);
    for token in ["c", "dAC2C3C4C5C6CAD2D3D4D5D6D", "am100", "at121"] {
        refuses(&record, token, GameError::OutOfTurn);
    }
}

#[test]
fn heels_at_119_is_pegged_and_wins() {
    let record = read(&format!("119*-120 | {}", HANDS.replace("9H", "JS")));
    assert_eq!((pegs(&record), record.state().winner()), (vec![(Me, Stage::Heels, 2)], Some(Me)));
}

#[test]
fn skunks_are_judged_by_the_losers_score() {
    let skunk = |target: Target, loser| {
        let text = format!("{loser}-{}* | {}", target.points() - 1, HANDS.replace("9H", "JS"));
        Record::read(&text, target, HouseRules::default()).unwrap().state().skunk()
    };
    let (single, double) = (Some(Skunk::Single), Some(Skunk::Double));
    assert_eq!([91, 90, 61, 60].map(|it| skunk(Target::Long, it)), [None, single, single, double]);
    assert_eq!([31, 30, 0].map(|it| skunk(Target::Short, it)), [None, single, single]);
    assert_eq!(read("120*-0").state().skunk(), None);
}

#[test]
fn a_score_is_adjusted_only_after_a_deal() {
    refuses(&read("0*-0"), "am5", GameError::OutOfTurn);
    refuses(&before_the_show("0*-0", HouseRules::default()), "am5", GameError::OutOfTurn);
    let mut record = read(&format!("0*-0 | {DEAL}"));
    push(&mut record, "am10 at255");
    assert_eq!((scores(&record), record.state().back_peg(Me)), ([10, 121], 10));
}

#[test]
fn tokens_keep_their_spelling() {
    let record = read(&format!("0*-0 | {DEAL} | counted 7 12\n20-9*"));
    let tokens: Vec<_> = record.events().iter().map(Event::to_string).collect();
    let expected = "d5DTHTCJD4C6S3H7S8S9D2HKC tm4C6S tt2HKC s5S \
        l7S lTH l8S l5D g g l3H lTC l9D g lJD c7 c12 c am20 at9";
    assert_eq!(tokens.join(" "), expected);
    assert_eq!("g".parse(), Ok(Event::Move(Move::Go)));
    for bad in ["", "x", "d5D", "tm5D5D", "tm5", "s", "l♥", "tm5♥", "g1", "c256", "am", "5H"] {
        assert!(bad.parse::<Event>().is_err(), "{bad}");
    }
}
