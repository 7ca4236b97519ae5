//! What each piece of a text is.

use alloc::vec::Vec;
use core::ops::Range;

use super::plain::Plain;
use super::{Cause, NotationError};
use crate::{Player, Rank, Suit};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    /// A rank, and its suit once that has been attached.
    Card(Rank, Option<Suit>),
    /// An `x`.
    AnyTen,
    /// "fives" or "5's".
    Plural(Rank),
    /// "pair" and the like. "Two" is a card until a plural follows it.
    Quantity(usize),
    Suit(Suit),
    /// The "all" of "2 4 6 8 all hearts".
    All,
    /// "flush", and its suit once that has been attached.
    Flush(Option<Suit>),
    /// "nobs", "suited" and other words that hint at suits without giving them.
    Suited,
    Go,
    /// "cut", "starter" and the like.
    Starter,
    /// "hand", "kept" and the like.
    Keep,
    /// "threw", "discard" and the like.
    Throw,
    Crib,
    Deal,
    /// "pone" or "dealer".
    Seat(Player),
    Whose(Whose),
    /// A bar, plus, slash or bracket, which may set cards apart.
    Divider,
    And,
    Of,
    /// "with", "had" and other words that only make a sentence.
    Joiner,
    /// "the", "another" and the like.
    Article,
    /// "not", "or", "twice" and other words that change which cards are meant.
    Qualifier,
    /// Any other word, unless it looks like a mistyped card.
    Aside,
}

impl Kind {
    /// Whether the word says what some cards are for.
    pub fn is_label(self) -> bool {
        matches!(self, Self::Starter | Self::Keep | Self::Throw | Self::Crib)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Whose {
    Mine,
    Theirs,
    /// The reader's in a puzzle, but the opponent's in a story.
    Yours,
}

#[derive(Clone)]
pub(super) struct Token {
    pub kind: Kind,
    pub span: Range<usize>,
}

/// A card as written, perhaps without its suit.
#[derive(Clone)]
pub(super) struct Entry {
    pub rank: Rank,
    pub suit: Option<Suit>,
    pub span: Range<usize>,
}

impl Token {
    pub fn is_card(&self) -> bool {
        matches!(self.kind, Kind::Card(..))
    }

    pub fn is_suit(&self) -> bool {
        matches!(self.kind, Kind::Suit(_))
    }

    pub fn is_starter(&self) -> bool {
        self.kind == Kind::Starter
    }

    pub fn is_aside(&self) -> bool {
        self.kind == Kind::Aside
    }

    /// Whether this is a word that does more than list cards and label them.
    pub fn is_prose(&self) -> bool {
        matches!(self.kind, Kind::Aside | Kind::Flush(_) | Kind::Suited | Kind::Seat(_))
    }

    /// The rank, if this is a card with no suit yet.
    pub fn bare_rank(&self) -> Option<Rank> {
        if let Kind::Card(rank, None) = self.kind { Some(rank) } else { None }
    }

    /// Whether this is a word that makes the text a sentence and not a list.
    pub fn is_joining(&self) -> bool {
        matches!(self.kind, Kind::And | Kind::Of | Kind::Joiner | Kind::Article) || self.is_prose()
    }

    /// Whether this word could name someone other than the writer.
    pub fn may_be_another(&self) -> bool {
        matches!(self.kind, Kind::Aside | Kind::Whose(Whose::Theirs))
    }

    pub fn touches(&self, next: &Self) -> bool {
        self.span.end == next.span.start
    }
}

pub(super) fn count_cards(tokens: &[Token]) -> usize {
    tokens.iter().filter(|token| token.is_card()).count()
}

/// Whether the first token stands in a row with the cards that come next, set apart by no more
/// than they are from each other.
pub(super) fn in_row<'a>(plain: &Plain, mut tokens: impl Iterator<Item = &'a Token>) -> bool {
    let gap = |a: &Token, b: &Token| {
        let gap = a.span.end.min(b.span.end)..a.span.start.max(b.span.start);
        plain.bytes.get(gap).unwrap_or_default().trim_ascii()
    };
    let first = tokens.next();
    let mut cards = tokens.take_while(|token| token.is_card() || token.is_suit());
    let (Some(first), Some(second)) = (first, cards.next()) else { return false };
    let own = gap(first, second);
    own.is_empty() || cards.next().map_or(own == b"," || own == b"-", |it| own == gap(second, it))
}

pub(super) fn entries(tokens: &[Token]) -> Vec<Entry> {
    let entry = |token: &Token| match token.kind {
        Kind::Card(rank, suit) => Some(Entry { rank, suit, span: token.span.clone() }),
        _ => None,
    };
    tokens.iter().filter_map(entry).collect()
}

/// Blames the first token of any of these kinds.
pub(super) fn refuse(
    plain: &Plain,
    tokens: &[Token],
    cause: Cause,
    kinds: &[Kind],
) -> Result<(), NotationError> {
    let found = tokens.iter().find(|token| kinds.contains(&token.kind));
    found.map_or(Ok(()), |token| Err(plain.error(cause, token.span.clone())))
}
