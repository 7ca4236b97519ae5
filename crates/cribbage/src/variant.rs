//! The forms of the game, and the house rules.

/// A form of cribbage. Each has a crib of four cards.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Variant {
    /// Six-card cribbage for two.
    #[default]
    TwoPlayer,
    /// Each of three throws one card, and the deck adds one.
    ThreePlayer,
    /// Two partnerships. A partner's crib is yours.
    FourPlayer,
    /// The older game for two, with three cards kept.
    FiveCard,
}

impl Variant {
    /// How many cards each player is dealt.
    pub const fn dealt(self) -> usize {
        self.kept() + self.thrown()
    }

    /// How many each player throws to the crib.
    pub const fn thrown(self) -> usize {
        match self {
            Self::TwoPlayer | Self::FiveCard => 2,
            Self::ThreePlayer | Self::FourPlayer => 1,
        }
    }

    /// How many go from the deck to the crib.
    pub const fn dealt_to_crib(self) -> usize {
        4 - self.players().len() * self.thrown()
    }

    /// How many each player keeps.
    pub const fn kept(self) -> usize {
        match self {
            Self::FiveCard => 3,
            Self::TwoPlayer | Self::ThreePlayer | Self::FourPlayer => 4,
        }
    }
}

/// How many cards of one suit make a flush in the crib.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum CribFlush {
    /// The standard rule: the starter must match too.
    #[default]
    FiveCards,
    /// The house rule: the crib's own four are enough, as in a hand.
    FourCards,
}

/// What a table agrees on before a game. The default is the standard game, without muggins.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct HouseRules {
    /// What makes a flush in the crib.
    pub crib_flush: CribFlush,
    /// Whether the next player on the left pegs whatever a claim in the show is out by.
    pub muggins: bool,
}

impl HouseRules {
    /// The rules with this flush in the crib, with or without muggins.
    pub const fn new(crib_flush: CribFlush, muggins: bool) -> Self {
        Self { crib_flush, muggins }
    }
}
