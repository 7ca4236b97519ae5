//! A value for each player of the game for two.

use std::ops::{Index, IndexMut};

use cribbage::Player;

/// Both roles, in the order that they lay and count, and that the tables hold them.
pub const ROLES: [Player; 2] = [Player::Pone, Player::Dealer];

/// [`cribbage::ByPlayer`] with room for two only, since a search copies these by the million.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct ByRole<T> {
    /// Pone's.
    pub pone: T,
    /// The dealer's.
    pub dealer: T,
}

impl<T> ByRole<T> {
    /// Pone's value and the dealer's.
    pub const fn new(pone: T, dealer: T) -> Self {
        Self { pone, dealer }
    }

    /// This player's value and the other's.
    #[inline]
    pub fn seen_by(me: Player, mine: T, theirs: T) -> Self {
        if me == Player::Dealer { Self::new(theirs, mine) } else { Self::new(mine, theirs) }
    }

    /// The value that a function gives each player.
    #[inline]
    pub fn from_fn(mut value: impl FnMut(Player) -> T) -> Self {
        Self::new(value(Player::Pone), value(Player::Dealer))
    }

    /// Each value, put through a function.
    #[inline]
    pub fn map<U>(self, mut change: impl FnMut(T) -> U) -> ByRole<U> {
        ByRole::new(change(self.pone), change(self.dealer))
    }
}

impl<T: Copy> ByRole<T> {
    /// The same for each.
    pub const fn both(value: T) -> Self {
        Self::new(value, value)
    }
}

impl<T> Index<Player> for ByRole<T> {
    type Output = T;

    #[inline]
    fn index(&self, player: Player) -> &T {
        if player == Player::Dealer { &self.dealer } else { &self.pone }
    }
}

impl<T> IndexMut<Player> for ByRole<T> {
    #[inline]
    fn index_mut(&mut self, player: Player) -> &mut T {
        if player == Player::Dealer { &mut self.dealer } else { &mut self.pone }
    }
}

impl<T> From<[T; 2]> for ByRole<T> {
    fn from([pone, dealer]: [T; 2]) -> Self {
        Self::new(pone, dealer)
    }
}

impl<T> From<ByRole<T>> for [T; 2] {
    fn from(both: ByRole<T>) -> Self {
        [both.pone, both.dealer]
    }
}
