//! What a game is played for.

/// A heavy loss.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Skunk {
    /// The loser has 90 or fewer, or 30 or fewer in a game to 61.
    Single,
    /// The loser has 60 or fewer in a game to 121.
    Double,
}

/// The game points that a win is worth.
///
/// ```
/// use cribbage::{Skunk, Stakes};
///
/// assert_eq!(Stakes::Club.points(None), 2);
/// assert_eq!(Stakes::Home.points(Some(Skunk::Double)), 4);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Stakes {
    /// Every win is 1.
    #[default]
    Win,
    /// A win is 2 and any skunk 3, as in the American Cribbage Congress.
    Club,
    /// A win is 1, a skunk 2 and a double skunk 4.
    Home,
}

impl Stakes {
    /// What the winner takes, with this skunk or with none.
    pub const fn points(self, skunk: Option<Skunk>) -> u8 {
        match (self, skunk) {
            (Self::Win, _) | (Self::Home, None) => 1,
            (Self::Club, None) | (Self::Home, Some(Skunk::Single)) => 2,
            (Self::Club, Some(_)) => 3,
            (Self::Home, Some(Skunk::Double)) => 4,
        }
    }
}
