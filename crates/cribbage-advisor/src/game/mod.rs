//! A whole game: three opponents, and a review of luck and errors. `docs/game.md` describes both.

mod decision;
pub(crate) mod internal;
mod judgement;
mod level;
mod review;

pub use decision::{Chosen, Decision};
pub use judgement::Judgement;
pub use level::Level;
pub use review::Review;

use cribbage::{Awaited, Board, Event, GameState, Player, Variant, View, Who};

use crate::{Crib, Deal, Seat, win_chance};

fn crib_of(player: Player) -> Crib {
    if player == Player::Dealer { Crib::Mine } else { Crib::Theirs }
}

/// All that a player knows when they throw, unless they have no throw to make.
fn throw_view(state: &GameState, who: Who) -> Option<(Deal, Board)> {
    let deal = Deal::new(state.keep(who), crib_of(state.player(who)), Variant::TwoPlayer).ok()?;
    Some((deal.with_crib_flush(state.rules().house.crib_flush), state.board(who)?))
}

/// All that the player on turn knows in the play, with the scores.
fn seat(view: &View) -> Seat {
    Seat::from(view).with_crib_flush(view.rules.house.crib_flush)
}

/// Whether the player on turn has cards of more than one rank that fit.
fn is_a_choice(view: &View) -> bool {
    view.playable().windows(2).any(|two| two[0].rank != two[1].rank)
}

/// This player's chance of winning once what is left of the show has been counted right. There
/// is none from the deal to the last card of the play.
fn chance_after_the_show(mut state: GameState, who: Who) -> Option<f64> {
    while state.apply(Event::Count(None)).is_ok() {}
    match state.awaited() {
        Awaited::Over(winner) => Some(f64::from(winner == who)),
        Awaited::Deal(dealer) => {
            let crib = if dealer == who { Crib::Mine } else { Crib::Theirs };
            Some(win_chance(state.board(who)?, crib))
        }
        _ => None,
    }
}
