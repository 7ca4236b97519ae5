//! Who sits where. Cards and turns go by seat, and scores by side.

use core::ops::{Index, IndexMut};

use crate::Variant;

/// A seat for the whole game, as whoever keeps the record would name it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Who {
    /// Whoever keeps the record.
    Me,
    /// My opponent, at a table of two.
    Them,
    /// On my left, at a table of three or four.
    Left,
    /// Opposite me, at a table of four.
    Partner,
    /// On my right, at a table of three or four.
    Right,
}

/// A seat's turn in one deal, which moves round with the deal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Player {
    /// On the dealer's left: leads, and counts first.
    Pone,
    /// The owner of the crib.
    Dealer,
    /// After pone, at a table of three or four.
    Second,
    /// Before the dealer, at a table of four.
    Third,
}

/// A track on the board, which partners share.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Side {
    /// Mine.
    First,
    /// That of whoever is on my left.
    Second,
    /// That of whoever is on my right, at a table of three.
    Third,
}

/// Defines a container with one value for each of an enum's, indexed by that enum.
macro_rules! by {
    ($(#[$doc:meta])* $name:ident[$key:ty; $len:literal]) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
        pub struct $name<T>([T; $len]);

        impl<T> Index<$key> for $name<T> {
            type Output = T;

            fn index(&self, key: $key) -> &T {
                &self.0[key as usize]
            }
        }

        impl<T> IndexMut<$key> for $name<T> {
            fn index_mut(&mut self, key: $key) -> &mut T {
                &mut self.0[key as usize]
            }
        }

        impl<T: Default> FromIterator<($key, T)> for $name<T> {
            fn from_iter<I: IntoIterator<Item = ($key, T)>>(values: I) -> Self {
                let mut all = Self::default();
                values.into_iter().for_each(|(key, value)| all[key] = value);
                all
            }
        }
    };
}

by!(
    /// A value for each seat.
    BySeat[Who; 5]
);
by!(
    /// A value for each player in a deal.
    ByPlayer[Player; 4]
);
by!(
    /// A value for each side.
    BySide[Side; 3]
);

impl Who {
    /// The seats at a table of two.
    pub const BOTH: [Self; 2] = [Self::Me, Self::Them];

    /// The opponent, at a table of two.
    #[must_use]
    pub const fn other(self) -> Self {
        if matches!(self, Self::Me) { Self::Them } else { Self::Me }
    }
}

impl Player {
    /// The opponent, at a table of two.
    #[must_use]
    pub const fn other(self) -> Self {
        if matches!(self, Self::Dealer) { Self::Pone } else { Self::Dealer }
    }

    /// "Pone", "Second", "Third" or "Dealer".
    pub const fn name(self) -> &'static str {
        match self {
            Self::Pone => "Pone",
            Self::Dealer => "Dealer",
            Self::Second => "Second",
            Self::Third => "Third",
        }
    }
}

/// ```
/// use cribbage::{Player, Side, Variant, Who};
///
/// let four = Variant::FourPlayer;
/// assert_eq!(four.left_of(Who::Right), Who::Me);
/// assert_eq!(four.side(Who::Partner), Side::First);
/// assert_eq!(four.seat_of(Player::Pone, Who::Me), Who::Left);
/// ```
impl Variant {
    /// The seats, from mine round to the left.
    pub const fn seats(self) -> &'static [Who] {
        match self {
            Self::TwoPlayer | Self::FiveCard => &Who::BOTH,
            Self::ThreePlayer => &[Who::Me, Who::Left, Who::Right],
            Self::FourPlayer => &[Who::Me, Who::Left, Who::Partner, Who::Right],
        }
    }

    /// The players, in the order that they lay and count.
    pub const fn players(self) -> &'static [Player] {
        match self {
            Self::TwoPlayer | Self::FiveCard => &[Player::Pone, Player::Dealer],
            Self::ThreePlayer => &[Player::Pone, Player::Second, Player::Dealer],
            Self::FourPlayer => &[Player::Pone, Player::Second, Player::Third, Player::Dealer],
        }
    }

    /// The sides, mine first.
    pub const fn sides(self) -> &'static [Side] {
        match self {
            Self::ThreePlayer => &[Side::First, Side::Second, Side::Third],
            Self::TwoPlayer | Self::FiveCard | Self::FourPlayer => &[Side::First, Side::Second],
        }
    }

    /// The side that a seat pegs for.
    pub fn side(self, who: Who) -> Side {
        round(self.sides(), place(self.seats(), who))
    }

    /// The first seat, from mine, that pegs for a side.
    pub fn seat_on(self, side: Side) -> Who {
        round(self.seats(), side as usize)
    }

    /// The next seat to the left, to which the deal passes.
    pub fn left_of(self, who: Who) -> Who {
        round(self.seats(), place(self.seats(), who) + 1)
    }

    /// Who is this player, when that seat deals.
    pub fn seat_of(self, player: Player, dealer: Who) -> Who {
        round(self.seats(), place(self.seats(), dealer) + 1 + place(self.players(), player))
    }

    /// Which player a seat is, when that one deals.
    pub fn player_in(self, who: Who, dealer: Who) -> Player {
        let seats = self.seats();
        round(self.players(), place(seats, who) + seats.len() - 1 - place(seats, dealer))
    }

    /// Every player once, from the one on this player's left round to this one.
    pub fn after(self, player: Player) -> impl Iterator<Item = Player> {
        let (players, first) = (self.players(), place(self.players(), player) + 1);
        (first..first + players.len()).map(move |place| round(players, place))
    }

    /// Whether two players peg for one side, as a player does with themselves.
    pub fn are_partners(self, one: Player, other: Player) -> bool {
        let [one, other] = [one, other].map(|player| self.side(self.seat_of(player, Who::Me)));
        one == other
    }
}

fn place<T: PartialEq>(all: &[T], one: T) -> usize {
    all.iter().position(|it| *it == one).unwrap_or(0)
}

fn round<T: Copy>(all: &[T], place: usize) -> T {
    all[place % all.len()]
}
