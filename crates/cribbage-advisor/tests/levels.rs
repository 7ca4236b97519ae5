//! The three levels: what they may see, and what they never do.

use cribbage::Who::{Me, Them};
use cribbage::{
    Event, GameCode, GameState, Hand, HouseRules, Move, Record, Target, Variant, rank_points,
};
use cribbage_advisor::{Crib, Deal, Level};

const SEEDS: u64 = 40;

fn state(text: &str) -> GameState {
    Record::read(text, Target::Long, HouseRules::default()).unwrap().state().clone()
}

fn choices(level: Level, state: &GameState) -> Vec<Event> {
    let seeds = if level == Level::Expert { 2 } else { SEEDS };
    (0..seeds).map(|seed| level.choose(state, Them, seed).unwrap()).collect()
}

#[test]
fn a_level_chooses_alike_whatever_the_opponent_holds() {
    for rest in
        ["3H 7S 8S 9D 2H KC", "3H 7S 8S 9D (2H KC) | 5S", "3H 7S 8S 9D (2H KC) | 5S | 7S TH"]
    {
        let [one, other] = ["5D TH TC JD (4C 6S)", "AC TH 2S 2D (9C 9H)"]
            .map(|mine| state(&format!("100*-104 | {mine} | {rest}")));
        for level in Level::ALL {
            assert_eq!(choices(level, &one), choices(level, &other));
        }
    }
}

#[test]
fn the_seed_sways_only_the_lower_levels() {
    for rest in ["3H 4S 6S 9D 2H KC", "3H 4S 6S 9D (2H KC) | 5S"] {
        let state = state(&format!("0*-0 | 5D TH TC JD (4C 6C) | {rest}"));
        for level in Level::ALL {
            let choices = choices(level, &state);
            assert_eq!(choices.iter().all(|&it| it == choices[0]), level == Level::Expert);
        }
    }
}

#[test]
fn no_level_passes_up_a_card_that_wins_on_the_spot() {
    for (text, winner) in [
        // Fifteen two.
        ("100-119* | 7S 7H 7D 9C (4C 6S) | AH 8S 3S KD (2H KC) | 5S | 7S", "8S"),
        // A pair, and the point for my go.
        ("100-118* | KS QH JD TC (4C 6S) | 2H 2S 3D AD (3H KC) | 5S | K 3 Q 2H go", "2S"),
    ] {
        for level in Level::ALL {
            for choice in choices(level, &state(text)) {
                assert_eq!(choice, Event::Move(Move::Lay(winner.parse().unwrap())), "{level:?}");
            }
        }
    }
}

#[test]
fn the_lower_levels_never_throw_a_hand_away() {
    let mut overlooked = Vec::new();
    for seed in 0..500 {
        let mut state = state("0*-0");
        state.apply(GameCode::from_random(seed).shuffle(Variant::TwoPlayer, Me).deal(1)).unwrap();
        let throws =
            Deal::new(state.dealt(Them), Crib::Theirs, Variant::TwoPlayer).unwrap().basic();
        let chosen = |level: Level| {
            let choice = level.choose(&state, Them, seed);
            throws.iter().find(|it| choice == Some(Event::Throw(Them, it.discard))).unwrap()
        };
        assert!(throws[0].net - chosen(Level::Intermediate).net < 2.5);

        let in_sight = |keep: Hand| rank_points(keep.iter().map(|card| card.rank));
        let most = throws.iter().map(|throw| in_sight(throw.keep)).max().unwrap();
        overlooked.push(most - in_sight(chosen(Level::Beginner).keep));
    }
    let more_than = |points| overlooked.iter().filter(|&&it| it > points).count();
    assert!(more_than(0) < 150 && more_than(2) < 50 && more_than(6) == 0, "{overlooked:?}");
}

#[test]
fn a_level_says_go_when_it_must_and_nothing_out_of_turn() {
    let mut state = state("0*-0 | 5D TH TC JD (4C 6S) | 3H 7S 8S 9D (2H KC) | 5S | 7 T 8");
    assert_eq!(Level::ALL.map(|level| level.choose(&state, Them, 0)), [None; 3]);
    state.apply("l5D".parse().unwrap()).unwrap();
    let go = Some(Event::Move(Move::Go));
    assert_eq!(Level::ALL.map(|level| level.choose(&state, Them, 0)), [go; 3]);
}
