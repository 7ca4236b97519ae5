//! Why text could not be read as cards.

use alloc::string::String;
use core::fmt;
use core::ops::Range;

use super::LONGEST_TEXT;
use crate::{Card, HandError, PlayError, Rank};

/// Text that could not be read as cards, and the part of it that is to blame.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NotationError {
    pub(super) cause: Cause,
    pub(super) span: Range<usize>,
    pub(super) quote: String,
}

/// What was wrong with the text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Cause {
    /// It is longer than [`LONGEST_TEXT`].
    TooLong,
    /// A word or symbol is not a card.
    UnknownWord,
    /// A word such as "not", "or" or "twice" changes which cards are meant.
    Qualifier,
    /// A number in a sentence could be a card, or count something else.
    StrayNumber,
    /// It is not clear how many cards are meant, as in "fives" or `3 5s J`.
    Prose,
    /// An `x` stands for some ten-card, and it matters which.
    AnyTenCard,
    /// `11`, `12` or `13` could be one card or two.
    CourtNumber,
    /// A suit belongs to no rank.
    NoRank,
    /// A suit, as in "2 4 6 8 of hearts", could belong to one rank or to several.
    SharedSuit,
    /// A word such as "nobs" or "flush" bears on suits that are left out, and does not settle them.
    UnclearSuits,
    /// A rank has no suit, where one is needed.
    NoSuit,
    /// One card is there twice.
    Repeated(Card),
    /// A rank is there five times.
    FifthOfRank(Rank),
    /// There are this many cards, which is more than any hand or deal.
    TooMany(usize),
    /// A starter is spoken of, but not one card in particular.
    UnclearStarter,
    /// An "a" or an "as" could be an Ace or just a word.
    UnclearAce,
    /// A throw is spoken of, but the cards are not a keep and its throw.
    UnclearThrow,
    /// A card that is kept or thrown is not in the deal that is written with it.
    NotDealt,
    /// The crib is said to be both players', or that of "you" or "Bob", who could be either.
    UnclearCrib,
    /// A crib is spoken of, but the cards may be a hand.
    HandOrCrib,
    /// A word beside a score, or one on who leads, leaves it unclear whose score is whose.
    UnclearScore,
    /// Words part some of a hand's cards from the rest, so they may not be of that hand.
    SplitHand,
    /// A word among the cards of a play could change which were laid, or in what order.
    AmongCards,
    /// Two figures in a play could be the count, or two cards.
    BareCount,
    /// A count in brackets disagrees with the cards, which make this count.
    WrongCount(u8),
    /// Points in brackets disagree with the card, which pegs this many.
    WrongPoints(u8),
    /// A name stands before a move that cannot be that player's.
    WrongPlayer,
    /// A name other than a seat's is used after the lead, when nothing says where it sits.
    UnseatedName,
    /// A move breaks the rules of the play, wherever the gos are put.
    IllegalMove(PlayError),
}

impl NotationError {
    /// What was wrong.
    pub fn cause(&self) -> Cause {
        self.cause
    }

    /// Where, in bytes of the text.
    pub fn span(&self) -> Range<usize> {
        self.span.clone()
    }
}

impl fmt::Display for NotationError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let quote = &self.quote;
        let complaint = match self.cause {
            Cause::TooLong => return write!(f, "That is over {LONGEST_TEXT} characters long."),
            Cause::Repeated(card) => return HandError::Repeated(card).fmt(f),
            Cause::TooMany(cards) => return HandError::TooMany(cards).fmt(f),
            Cause::FifthOfRank(rank) => {
                return write!(f, "There is a fifth {}, and a deck has only four.", rank.name());
            }
            Cause::IllegalMove(error) => return error.fmt(f),
            Cause::WrongCount(count) => {
                return write!(f, "“{quote}” disagrees with the cards: the count is {count}.");
            }
            Cause::WrongPoints(points) => {
                return write!(f, "“{quote}” disagrees with the cards: that card pegs {points}.");
            }
            Cause::UnknownWord => "is not a card. Write cards like 5H, 10♣ or jack of spades.",
            Cause::Qualifier => "could change which cards are meant. List just the cards.",
            Cause::StrayNumber => "could be a card or just a number. Leave it out, or give a suit.",
            Cause::UnclearSuits => "depends on the suits. Write each one, as in 5H.",
            Cause::NotDealt => "is not in the deal, or is named once too often.",
            Cause::Prose => "could be read more than one way. List each card, as in 8 8.",
            Cause::AnyTenCard => {
                "could be a 10, J, Q or K, and they count differently. Which is it?"
            }
            Cause::CourtNumber => "could be one card or two. Write J, Q or K, or A for an ace.",
            Cause::SharedSuit => "could go with one card or all. Write 8H, or 2 4 6 8 all hearts.",
            Cause::NoRank => "is a suit without a rank.",
            Cause::NoSuit => "needs a suit, as in 5H.",
            Cause::UnclearStarter => "must name one card as the starter, as in 4 5 5 6 cut 9.",
            Cause::UnclearAce => "could be an Ace or just a word. Write “ace”, or leave it out.",
            Cause::UnclearThrow => "must set a throw apart from a keep, as in 5 10 10 J (4 6).",
            Cause::UnclearCrib => {
                "leaves it unclear whose crib it is. Write my crib or their crib."
            }
            Cause::HandOrCrib => {
                "may or may not mean these cards. Start with “crib:”, or leave it out."
            }
            Cause::UnclearScore => {
                "leaves the score unclear. Write it alone, yours first, as in 86-94."
            }
            Cause::SplitHand => {
                "stands apart from the other cards. List a hand together, as in 4 5 5 6 cut 9."
            }
            Cause::AmongCards => {
                "could change the play. List just the cards in the order laid, as in 7 8 9."
            }
            Cause::BareCount => "could be the count or two cards. Write a count as in 7 8 (15).",
            Cause::WrongPlayer => "cannot be the player whose turn it is there.",
            Cause::UnseatedName => "could be any player. Write pone or dealer, or just the cards.",
        };
        write!(f, "“{quote}” {complaint}")
    }
}

impl core::error::Error for NotationError {}
