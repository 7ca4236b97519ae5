//! The review: which decisions it finds, what each costs, and how they add up.

use cribbage::Who::{Me, Them};
use cribbage::{Board, CribFlush, GameCode, HouseRules, Record, Setup, Target, Variant, Who};
use cribbage_advisor::lab::play_game;
use cribbage_advisor::{Chosen, Crib, Deal, Decision, Level, Review, Seat, win_chance};

/// I deal. The play gives me 2 and them 1. They hold 7, I hold 16, and the crib is 7.
const DEAL: &str =
    "5D TH TC JD (4C 6S) | 3H 7S 8S 9D (2H KC) | 5S | 7S TH 8S 5D go go 3H TC 9D go JD";

fn read(text: &str) -> Record {
    Record::read(text, Target::Long, HouseRules::default()).unwrap()
}

fn chance(mine: u32, theirs: u32, crib: Crib) -> f64 {
    win_chance(Board::new(mine, theirs, Target::Long).unwrap(), crib)
}

/// A game to 61 with the house flush, between this level, as me, and Expert.
fn played(level: Level, seed: u64) -> Record {
    let (code, house) = (GameCode::from_random(seed), HouseRules::new(CribFlush::FourCards, false));
    let board = Board::new(0, 0, Target::Short).unwrap();
    play_game(
        Setup::new(board, code.shuffle(Variant::TwoPlayer, Me).first_dealer(), house),
        code,
        Me,
        [level, Level::Expert],
        seed,
    )
}

#[track_caller]
fn assert_close(one: f64, other: f64) {
    assert!((one - other).abs() < 1e-12, "{one} is not {other}");
}

#[test]
fn forced_moves_and_true_counts_are_not_decisions() {
    let record = read(&format!("0*-0 | {DEAL} | counted 7 16 7"));
    let found =
        |it: &Decision| format!("{} {:?} {}", record.events()[it.event], it.who, it.chosen.kind());
    let expected = "tm4C6S Me throw, tt2HKC Them throw, l7S Them peg, lTH Me peg, l8S Them peg, l3H Them peg, lTC Me peg";
    assert_eq!(Decision::all(&record).iter().map(found).collect::<Vec<_>>().join(", "), expected);
}

/// The best and the chosen chance, from the advisor and the decision's public fields alone.
fn advice(decision: &Decision) -> (f64, f64) {
    let (board, flush) = (decision.board, CribFlush::FourCards);
    match &decision.chosen {
        Chosen::Throw { dealt, thrown } => {
            let deal = Deal::new(*dealt, decision.crib, Variant::TwoPlayer).unwrap();
            let throws = deal.with_crib_flush(flush).expert(Some(board)).unwrap();
            let chosen = throws.iter().find(|throw| throw.discard == *thrown).unwrap();
            (throws[0].win.unwrap(), chosen.win.unwrap())
        }
        Chosen::Peg { keep, thrown, starter, moves, card } => {
            let seat = Seat::on_turn(*keep, moves).unwrap().with_throw(*thrown).unwrap();
            let seat = seat.with_starter(starter.unwrap()).unwrap().with_board(board);
            let lays = seat.with_crib_flush(flush).lays().unwrap();
            let chosen = lays.iter().find(|lay| lay.card.rank == card.rank).unwrap();
            (lays[0].win.unwrap(), chosen.win.unwrap())
        }
        count => panic!("nobody miscounted, but there is {count:?}"),
    }
}

#[test]
fn games_are_judged_by_the_advice_and_add_up_to_their_result() {
    for (seed, level) in (0..6).zip(Level::ALL.repeat(2)) {
        let record = played(level, seed);
        let review = Review::new(&record);
        for (decision, judgement) in &review.decisions {
            assert_eq!((judgement.with_best, judgement.with_chosen), advice(decision));
            assert!(judgement.cost() == 0.0 || *judgement.best != *decision.chosen.cards());
        }
        let [mine, theirs] = review.errors;
        assert_eq!((mine > 0.0, theirs), (level != Level::Expert, 0.0));
        let result = f64::from(record.state().winner() == Some(Me));
        assert_close(review.start.unwrap() + review.luck.unwrap() - mine + theirs, result);
        assert_eq!(review.chances.len() as u32, record.state().deal_number() + 1);
    }
}

#[test]
fn a_choice_is_judged_without_the_opponents_cards() {
    let mine = |theirs: &str| {
        let review =
            Review::new(&read(&format!("90*-95 | 5D TH TC JD (4C 6S) | {theirs} | 5S | 7S TH")));
        let mine = review.decisions.into_iter().filter(|(decision, _)| decision.who == Me);
        mine.map(|(_, judgement)| judgement).collect::<Vec<_>>()
    };
    assert_eq!(mine("3H 7S 8S 9D (2H KC)").len(), 2);
    assert_eq!(mine("3H 7S 8S 9D (2H KC)"), mine("7S 5H 5C TD (AH AC)"));
}

fn miscounts(record: &Record) -> Vec<(Who, f64)> {
    let counts = Decision::all(record).into_iter().filter(|it| it.chosen.kind() == "count");
    counts.map(|decision| (decision.who, decision.judge().cost())).collect()
}

#[test]
fn a_miscount_costs_what_its_points_change() {
    let mine = |mine, theirs| chance(mine, theirs, Crib::Theirs);
    let short = [(Me, mine(25, 8) - mine(21, 8))];
    assert!(short[0].1 > 0.01);
    assert_eq!(miscounts(&read(&format!("0*-0 | {DEAL} | counted 7 12"))), short);
    assert_eq!(miscounts(&read(&format!("0*-0 | {DEAL}\n21-8"))), short);
    assert_eq!(miscounts(&read(&format!("0*-0 | {DEAL} | counted 9"))), [(Them, 0.0)]);

    let gain = chance(8, 25, Crib::Mine) - chance(10, 25, Crib::Mine);
    assert_eq!(miscounts(&read(&format!("0*-0 | {DEAL}\n25-10"))), [(Them, gain)]);

    let muggins = HouseRules::new(CribFlush::FiveCards, true);
    let record = Record::read(&format!("0*-0 | {DEAL} | counted 7 12"), Target::Long, muggins);
    assert_eq!(miscounts(&record.unwrap()), [(Me, mine(25, 8) - mine(21, 12))]);
}

#[test]
fn a_miscount_can_cost_the_whole_game() {
    let review = Review::new(&read(&format!("110*-113 | {DEAL} | counted 6")));
    let (decision, judgement) = review.decisions.last().unwrap();
    assert_eq!((decision.who, judgement.cost(), review.chances[1]), (Them, 1.0, 1.0));
}

#[test]
fn an_unfinished_game_has_luck_only_from_its_finished_deals() {
    let review = Review::new(&read("0-0*"));
    assert_eq!((review.luck, review.chances), (Some(0.0), vec![chance(0, 0, Crib::Theirs)]));

    let one = Review::new(&read(&format!("0*-0 | {DEAL}")));
    assert_eq!(one.chances, [chance(0, 0, Crib::Mine), chance(25, 8, Crib::Theirs)]);
    let more = Review::new(&read(&format!("0*-0 | {DEAL}\n| AC 3D 9H KS (5H 5C)")));
    assert!(more.errors[0] > one.errors[0] + 0.05);
    assert_close(more.luck.unwrap(), one.luck.unwrap());
}

#[test]
fn a_remembered_game_is_judged_as_far_as_it_is_known_and_has_no_luck() {
    let whole = Review::new(&read(&format!("0*-0 | {DEAL}")));
    let part = "0*-0 | 5D TH TC JD (4C 6S) | ? (?) | 5S | 7S TH 8S 5D go go 3H TC 9D go JD\n25-8";
    let part = Review::new(&read(part));
    assert!(part.decisions.iter().all(|(it, _)| it.who == Me || it.chosen.kind() == "peg"));
    assert_eq!((part.errors[0], part.luck), (whole.errors[0], None));
    assert_eq!(part.chances, whole.chances);
}

#[test]
fn nothing_is_judged_that_depends_on_what_was_not_said() {
    let kinds = |text: &str| {
        let all = Decision::all(&read(text)).into_iter();
        all.map(|it| (it.who, it.chosen.kind())).collect::<Vec<_>>()
    };
    assert_eq!(kinds("0*-0 | 4 5 6 J (K 9) | ? | 2 | ? 5 ? 6 ? 4 ? J"), [(Me, "throw")]);
    let throw = Review::new(&read("0-0* | 2 3 9 K (5 5)"));
    assert_eq!((throw.luck, throw.chances.len()), (None, 1));

    // The next score shows why I broke up my pair.
    let flush = "0-0* | 2 6 9 Q (Q K) | 3 7 8 K (A A) | 4 | 2 3 6 7 9 K Q 8";
    assert!(kinds(flush).contains(&(Me, "throw")));
    let [mine, theirs] = Who::BOTH.map(|who| read(flush).state().score(who));
    let later = kinds(&format!("{flush}\n{}-{theirs}", mine + 4));
    assert!(later.contains(&(Them, "throw")) && later.iter().all(|(who, _)| *who == Them));
}

#[test]
fn a_throw_without_suits_is_judged_alike_whatever_else_was_dealt() {
    let cost = |rest: &str| {
        let all = Decision::all(&read(&format!("0*-0 | 2 6 9 Q (4 K) | {rest}")));
        let judgement = all[0].judge();
        (judgement.cost(), judgement.best.iter().map(|card| card.rank).collect::<Vec<_>>())
    };
    for rest in ["2 2 2 6 (6 6) | 9", "9 9 9 Q (Q Q) | K", "A 3 5 7 (8 T) | J"] {
        assert_eq!(cost(rest), cost("?"), "{rest}");
    }
}
