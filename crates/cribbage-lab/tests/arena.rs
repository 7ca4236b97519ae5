//! The arena is fair, and short matches in it come out as the long ones do.

use cribbage_lab::arena::{Estimate, Match};
use cribbage_lab::self_play::SelfPlay;

use cribbage_lab::players::{Advisor, Pegger};

#[test]
fn equal_players_split_every_pair() {
    for pegging in [Pegger::Greedy, Pegger::Maxims, Pegger::Minimax] {
        let score =
            Match { advisors: [Advisor::Expert; 2], peggers: [pegging; 2], pairs: 10, seed: 1 }
                .play();
        assert_eq!(score.wins, Estimate { mean: 0.5, margin: 0.0 });
        assert_eq!(score.pegging, Estimate { mean: 0.0, margin: 0.0 });
    }
}

#[test]
fn our_pegger_beats_the_greedy_one() {
    let peggers = [Pegger::Search, Pegger::Greedy];
    let score = Match { advisors: [Advisor::Basic; 2], peggers, pairs: 150, seed: 1 }.play();
    assert!(score.wins.mean - score.wins.margin > 0.54, "{score}");
    assert!(score.pegging.mean - score.pegging.margin > 0.3, "{score}");
}

/// Rook and Chambers give 3.5 for the dealer's pegging, and 2.1 and 2.0 for pone's. Two of our
/// peggers give away less than people do.
#[test]
fn self_play_pegs_about_what_people_do() {
    let [pone, dealer] = SelfPlay::new(Pegger::Search, 150, 1).pegging.into();
    assert!((pone - 2.1).abs() < 0.3 && (dealer - 3.5).abs() < 0.5, "{pone} and {dealer}");
}

#[test]
fn expert_beats_basic() {
    let advisors = [Advisor::Expert, Advisor::Basic];
    let score = Match { advisors, peggers: [Pegger::Maxims; 2], pairs: 3_000, seed: 1 }.play();
    assert!(score.wins.mean - score.wins.margin > 0.5, "{score}");
}
