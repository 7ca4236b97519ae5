//! The levels and the review with three, four and five-card.

use cribbage::Variant::{FiveCard, FourPlayer, ThreePlayer};
use cribbage::{Card, Event, GameCode, GameState, Hand, Move, Record, Rules, Setup, Who};
use cribbage_advisor::lab::play_game;
use cribbage_advisor::{Crib, Deal, Decision, Level, PlainLay, Review, Takings};

fn read(text: &str) -> Record {
    Record::read_under(text, Rules::default()).unwrap()
}

fn lays(state: &GameState) -> Vec<PlainLay> {
    PlainLay::all(&state.view().unwrap())
}

/// My partner is to lay, after my lead and Left's card.
fn partner_on(hand: &str, play: &str) -> GameState {
    let text = format!("rules: four\n0-0* | ? (?) | ? (?) | {hand} (2C) | *? (?) | KD | {play}");
    read(&text).state().clone()
}

#[test]
fn a_partner_hands_the_opponents_no_points_that_it_could_deny() {
    for (hand, play, gift) in [
        ("4S 9H QS 8D", "KS 7H", "4S"),
        ("AD 9H QS 8D", "AS 3H", "AD"),
        ("8S AH QS JD", "4S 9H", "8S"),
    ] {
        let state = partner_on(hand, play);
        let laid = Level::Expert.choose(&state, Who::Partner, 0).unwrap();
        let gift = gift.parse().unwrap();
        let lays = lays(&state);
        let worst = lays.iter().max_by(|one, other| one.their_next.total_cmp(&other.their_next));
        assert_eq!(worst.unwrap().card, gift, "{play}");
        assert_ne!(laid, Event::Move(Move::Lay(gift)), "{play}");
    }
}

#[test]
fn a_partners_crib_is_thrown_to_as_my_own() {
    let state = read("rules: four\n0*-0 | *? | ? | 5C 7D 8H 9S KC | ?").state().clone();
    let throw = |crib| Deal::new(state.dealt(Who::Partner), crib, FourPlayer).unwrap().basic()[0];
    assert_ne!(throw(Crib::Mine).discard, throw(Crib::Theirs).discard);
    assert_eq!(
        Level::Expert.choose(&state, Who::Partner, 0),
        Some(Event::Throw(Who::Partner, throw(Crib::Mine).discard))
    );
}

#[test]
fn expert_keeps_a_hand_that_is_sure_to_count_out_and_is_not_blamed_for_it() {
    let mut sacrifices = 0;
    for (seed, variant) in (0..300).zip([ThreePlayer, FourPlayer, FiveCard].into_iter().cycle()) {
        let mut deck = Card::deck();
        fastrand::Rng::with_seed(seed).shuffle(&mut deck);
        let cards = Hand::new(&deck[..5]).unwrap();
        let deal = Deal::new(cards, Crib::Theirs, variant).unwrap();
        let least = |discard| deal.explain(discard).unwrap().hand.lowest();
        let need = deal.basic().iter().map(|throw| least(throw.discard)).max().unwrap().max(1);
        let text = match variant {
            ThreePlayer => format!("rules: three\n{}-50-50* | {cards} | ? | ?", 121 - need),
            FourPlayer => format!("rules: four\n{}-50* | {cards} | ? | ? | *?", 121 - need),
            _ => format!("rules: five-card\n{}-30* | {cards} | ?", 61 - need),
        };
        let state = read(&text).state().clone();
        let event = Level::Expert.choose(&state, Who::Me, 0).unwrap();
        let Event::Throw(_, discard) = event else { panic!("{event:?}") };
        assert!(least(discard) >= need || need == 1, "{text}");
        assert_eq!(Decision::new(state, event, 0).unwrap().judge().cost(), 0.0, "{text}");
        sacrifices += u32::from(least(deal.basic()[0].discard) < least(discard));
    }
    assert!(sacrifices > 5, "{sacrifices}");
}

#[test]
fn expert_never_passes_up_a_card_that_wins_on_the_spot() {
    let mut winners = 0;
    for (seed, variant) in (0..450).zip([ThreePlayer, FourPlayer, FiveCard].into_iter().cycle()) {
        let start = match variant {
            ThreePlayer => "three\n119-118-119*",
            FourPlayer => "four\n119-118* | ? | ? | ? | *?",
            _ => "five-card\n59-58*",
        };
        let (setup, code) = (read(&format!("rules: {start}")).setup(), GameCode::from_random(seed));
        for (state, event) in play_game(setup, code, Who::Me, [Level::Expert; 2], seed).replay() {
            let (Some(view), Event::Move(Move::Lay(laid))) = (state.view(), event) else {
                continue;
            };
            let wins = |card: Card| {
                view.play.pile().with(card.rank).unwrap().points() >= view.board.i_need()
            };
            if view.playable().iter().any(|&card| wins(card)) {
                let mut after = state.clone();
                after.apply(event).unwrap();
                assert!(after.winner().is_some(), "{laid} in {view:?}");
                winners += 1;
            }
        }
    }
    assert!(winners > 200, "{winners}");
}

#[test]
fn the_search_finds_the_risk_that_counting_cards_does() {
    // Left holds four of the 46 cards that I have not seen. Nothing but one of the three other
    // fours scores on a led four.
    let state =
        read("rules: three\n0-0-0* | 4S 9H QS 8D (2C) | ? (?) | ? (?) | KD").state().clone();
    let no_four: f64 = (0..4).map(|card| f64::from(43 - card) / f64::from(46 - card)).product();
    let four = lays(&state).into_iter().find(|lay| lay.card == "4S".parse().unwrap()).unwrap();
    assert!((four.their_next - 2.0 * (1.0 - no_four)).abs() < 0.1, "{four:?}");
}

#[test]
fn a_level_chooses_alike_whatever_the_others_hold() {
    for play in ["", "| KD | 7S"] {
        let [one, other] =
            [("7S 5H 5C JD (AC)", "2D 3D 4D 6D (9C)"), ("7S QH QC 9D (KC)", "AD 8D TD 6H (3C)")]
                .map(|(mine, right)| {
                    let left = if play.is_empty() { "8S 4H 6C TS 2S" } else { "8S 4H 6C TS (2S)" };
                    read(&format!("rules: three\n0-0-0* | {mine} | {left} | {right} {play}"))
                });
        for level in Level::ALL {
            let choices = [&one, &other].map(|it| level.choose(it.state(), Who::Left, 1).unwrap());
            assert_eq!(choices[0], choices[1]);
        }
    }
}

#[test]
fn a_review_is_in_points_and_blames_expert_for_nothing() {
    for (seed, variant) in (0..).zip([ThreePlayer, FourPlayer, FiveCard]) {
        let (setup, code) =
            (Setup::start(Rules::of(variant), Who::Me), GameCode::from_random(seed));
        let record = play_game(setup, code, Who::Me, [Level::Beginner, Level::Expert], seed);
        let review = Review::new(&record);
        assert_eq!((review.start, review.luck, review.chances.len()), (None, None, 0));
        assert!(review.errors[0] > 1.0 && review.errors[1] == 0.0, "{:?}", review.errors);
    }
}

#[test]
fn a_miscount_costs_its_points_and_under_muggins_the_next_player_has_them() {
    let deal = "0*-3 | 5D TH JD (4C 6S) | 7S 8S 9D (2H KC) | 5S | 7S TH 8S 5D | counted 5 6";
    for (rules, cost) in [("five-card", 4.0), ("five-card, muggins", 8.0)] {
        let review = Review::new(&read(&format!("rules: {rules}\n{deal}")));
        assert_eq!(review.decisions.last().unwrap().1.cost(), cost);
    }
}

#[test]
fn takings_are_what_each_hand_and_the_play_came_to() {
    let record = read("0*-0 | 5D TH TC JD (4C 6S) | 3H 7S 8S 9D (2H KC) | 5S | 7 10 8 5 3 10 9 J");
    let none = Takings::default();
    assert_eq!(
        Takings::of(&record, Who::Me),
        [Takings { deals: 1, hand: 16, crib: 7, pegging: 2 }, none]
    );
    assert_eq!(
        Takings::of(&record, Who::Them),
        [none, Takings { deals: 1, hand: 7, crib: 0, pegging: 1 }]
    );
}
