//! What the levels and the review read from a game's state.

use cribbage::{Awaited, Board, Event, GameState, Player, Stakes, View, Who};

use crate::{Chances, Crib, Deal, chances};

impl Crib {
    /// Whose the crib is in the deal on the table, as this seat would say.
    pub fn of(state: &GameState, who: Who) -> Self {
        let is_ours = state.rules().variant.are_partners(state.player(who), Player::Dealer);
        if is_ours { Self::Mine } else { Self::Theirs }
    }
}

/// All that a player knows when they throw, unless they have no throw to make.
pub(super) fn throw_view(state: &GameState, who: Who) -> Option<(Deal, Board)> {
    let rules = state.rules();
    let deal = Deal::new(state.keep(who), Crib::of(state, who), rules.variant).ok()?;
    Some((
        deal.with_crib_flush(rules.house.crib_flush).with_stakes(rules.stakes),
        state.board(who)?,
    ))
}

/// Whether the player on turn has cards of more than one rank that fit.
pub(super) fn is_a_choice(view: &View) -> bool {
    view.playable().windows(2).any(|two| two[0].rank != two[1].rank)
}

/// The game once what is left of the show has been counted right, as far as it has been seen.
pub(super) fn counted_out(mut state: GameState) -> GameState {
    while state.show().is_some() && state.apply(Event::Count(None)).is_ok() {}
    state
}

/// This player's chances at that point. There are none from the deal to the last card of the play.
pub(super) fn after_the_show(state: GameState, who: Who) -> Option<Chances> {
    let state = counted_out(state);
    let stakes = state.rules().stakes;
    match state.awaited() {
        Awaited::Over(winner) => {
            let (win, skunk) = (f64::from(winner == who), f64::from(state.skunk().is_some()));
            let value = (2.0 * win - 1.0) * f64::from(stakes.points(state.skunk()));
            Some(Chances { win, skunk: win * skunk, skunked: (1.0 - win) * skunk, value })
        }
        Awaited::Deal(dealer) => {
            let crib = if dealer == who { Crib::Mine } else { Crib::Theirs };
            Some(chances(state.board(who)?, crib, stakes))
        }
        _ => None,
    }
}

/// The figure that a review goes by: the chance of winning if only that counts, or else the value.
pub(super) fn figure<T>(stakes: Stakes, win: T, value: T) -> T {
    if stakes == Stakes::Win { win } else { value }
}
