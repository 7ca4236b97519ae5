//! Leads and replies in the last holes, whose chances come from the solved deals.

use cribbage::{Board, Player, Rank, Show};

use super::after_the_play::{AfterThePlay, starters};
use super::seat::Seat;
use crate::ending::{BeforeThePlay, Starters};
use crate::evaluator::Evaluator;
use crate::last_deal::say;
use crate::outcomes::Outcomes;

/// The solutions' say fades as either player's chance falls below this. Cards then differ by less
/// than the networks can tell, and the search tells them apart better.
const NEARLY_LOST: f64 = 0.05;

/// What the solutions say of one race.
pub(super) struct Solved {
    /// How it ends after each rank.
    pub cards: [Outcomes; 13],
    /// Their say beside the search's, from 0 to 1.
    pub say: f64,
}

/// One for each open race in which the solutions have a say, if the player is to lay their first card.
pub(super) fn solved(
    evaluator: &Evaluator,
    seat: &Seat,
    board: Board,
    after: &AfterThePlay,
) -> Vec<Option<Solved>> {
    let races = &after.races.open;
    if seat.moves.len() > 1 || races.iter().all(|race| say(race.needs) == 0.0) {
        return Vec::new();
    }
    let led = seat.moves.first().and_then(|action| action.card());
    let theirs = led.into_iter().fold(seat.unseen(), |unseen, card| unseen.with(card));
    let with_starter = seat.starter.into_iter().fold(theirs, |unseen, card| unseen.with(card));
    let at_score = BeforeThePlay::new(evaluator, seat.player, with_starter, board, seat.stakes);
    let chance = 1.0 / starters(seat).count() as f64;
    let hands =
        starters(seat).flat_map(|it| Show::hand(seat.keep, it).map(|show| (it, show.total())));
    let starters: Vec<Starters> = hands
        .map(|(card, hand)| Starters {
            rank: card.rank,
            hand: hand.into(),
            heels: false,
            crib: after.crib,
            chance,
        })
        .collect();

    let solve = |place: usize| {
        let (mut cards, mut by_means) = ([Outcomes::default(); Rank::ALL.len()], 0.0);
        for (chance, keep) in at_score.after_the_cut(place, seat.keep, &starters, theirs) {
            by_means += chance * keep.by_means.wins(Player::Dealer);
            for (rank, outcomes) in evaluator.networks().cards(&keep, led.map(|card| card.rank)) {
                cards[rank.index()].add(&outcomes, chance);
            }
        }
        let is_open = (by_means.min(1.0 - by_means) / NEARLY_LOST).clamp(0.0, 1.0);
        Solved { cards, say: say(races[place].needs) * is_open }
    };
    (0..races.len()).map(|place| (say(races[place].needs) > 0.0).then(|| solve(place))).collect()
}
