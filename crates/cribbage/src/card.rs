//! One card: a rank and a suit.

use alloc::format;
use alloc::string::String;
use core::fmt::{self, Write};
use core::str::FromStr;

/// A card's rank. Aces are always low.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[allow(missing_docs)]
pub enum Rank {
    Ace,
    Two,
    Three,
    Four,
    Five,
    Six,
    Seven,
    Eight,
    Nine,
    Ten,
    Jack,
    Queen,
    King,
}

impl Rank {
    /// Ace to King.
    pub const ALL: [Self; 13] = {
        use Rank::*;
        [Ace, Two, Three, Four, Five, Six, Seven, Eight, Nine, Ten, Jack, Queen, King]
    };

    /// Its place in [`Rank::ALL`].
    pub const fn index(self) -> usize {
        self as usize
    }

    /// What it adds to a fifteen or to the count: 1 for an ace, 10 for a court card.
    pub const fn value(self) -> u8 {
        if self as u8 >= Self::Ten as u8 { 10 } else { self as u8 + 1 }
    }

    /// One of `A23456789TJQK`.
    pub const fn letter(self) -> char {
        b"A23456789TJQK"[self.index()] as char
    }

    /// The rank with this letter, in either case.
    pub fn from_letter(letter: char) -> Option<Self> {
        Self::ALL.into_iter().find(|rank| rank.letter() == letter.to_ascii_uppercase())
    }

    /// As a player names it: "Ace", "5", "10", "Jack".
    pub const fn name(self) -> &'static str {
        ["Ace", "2", "3", "4", "5", "6", "7", "8", "9", "10", "Jack", "Queen", "King"][self.index()]
    }

    /// As printed in a card's corner: "A", "5", "10", "J".
    pub fn corner(self) -> &'static str {
        if self == Self::Ten { self.name() } else { &self.name()[..1] }
    }
}

/// A card's suit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[allow(missing_docs)]
pub enum Suit {
    Clubs,
    Diamonds,
    Hearts,
    Spades,
}

impl Suit {
    /// In alphabetical order.
    pub const ALL: [Self; 4] = [Self::Clubs, Self::Diamonds, Self::Hearts, Self::Spades];

    /// One of `CDHS`.
    pub const fn letter(self) -> char {
        b"CDHS"[self as usize] as char
    }

    /// The suit with this letter, in either case.
    pub fn from_letter(letter: char) -> Option<Self> {
        Self::ALL.into_iter().find(|suit| suit.letter() == letter.to_ascii_uppercase())
    }

    /// "clubs", "diamonds", "hearts" or "spades".
    pub const fn name(self) -> &'static str {
        ["clubs", "diamonds", "hearts", "spades"][self as usize]
    }
}

/// One of the 52 cards. It prints and parses as two letters.
///
/// ```
/// use cribbage::{Card, Rank, Suit};
///
/// let card: Card = "TH".parse()?;
/// assert_eq!(card, Card::new(Rank::Ten, Suit::Hearts));
/// assert_eq!(card.name(), "10 of hearts");
/// # Ok::<(), cribbage::ParseCardError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Card {
    /// Ace to King.
    pub rank: Rank,
    /// Clubs, diamonds, hearts or spades.
    pub suit: Suit,
}

impl Card {
    /// The card of this rank and suit.
    pub const fn new(rank: Rank, suit: Suit) -> Self {
        Self { rank, suit }
    }

    /// The whole deck, by rank and then by suit.
    pub fn deck() -> [Self; 52] {
        core::array::from_fn(Self::from_index)
    }

    /// Its place in [`Card::deck`].
    pub const fn index(self) -> usize {
        self.rank as usize * 4 + self.suit as usize
    }

    pub(crate) const fn from_index(index: usize) -> Self {
        Self::new(Rank::ALL[index / 4], Suit::ALL[index % 4])
    }

    /// As a player names it: "Jack of spades".
    pub fn name(self) -> String {
        format!("{} of {}", self.rank.name(), self.suit.name())
    }
}

impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_char(self.rank.letter())?;
        f.write_char(self.suit.letter())
    }
}

/// The text was not a rank letter followed by a suit letter.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("A card is a rank and a suit, such as 5H or TC.")]
#[non_exhaustive]
pub struct ParseCardError;

impl FromStr for Card {
    type Err = ParseCardError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let &[rank, suit] = text.as_bytes() else { return Err(ParseCardError) };
        let parts = Rank::from_letter(rank.into()).zip(Suit::from_letter(suit.into()));
        parts.map(|(rank, suit)| Self::new(rank, suit)).ok_or(ParseCardError)
    }
}
