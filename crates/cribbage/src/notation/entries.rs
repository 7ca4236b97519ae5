//! Gathers tokens into cards, and finds which is the starter.

use alloc::vec::Vec;
use core::ops::Range;

use super::plain::Plain;
use super::tokens::{Kind, Token, tokens};
use super::{Cause, NotationError};
use crate::{Hand, Rank, Suit};

/// A card as written, perhaps without its suit.
pub(super) struct Entry {
    pub rank: Rank,
    pub suit: Option<Suit>,
    pub span: Range<usize>,
}

/// Something between cards: how many come before it, and where it is in the text.
type Mark = (usize, Range<usize>);

#[derive(Default)]
pub(super) struct Entries {
    pub cards: Vec<Entry>,
    pub gos: Vec<Mark>,
    pub starter_words: Vec<Mark>,
    dividers: Vec<Mark>,
}

impl Entries {
    pub fn read(plain: &Plain) -> Result<Self, NotationError> {
        let tokens = tokens(plain)?;
        let mut entries = Self { cards: Vec::with_capacity(Hand::MOST), ..Self::default() };
        let mut waiting_suit = None;
        for (place, token) in tokens.iter().enumerate() {
            let mark = (entries.cards.len(), token.span.clone());
            match token.kind {
                Kind::Rank(_) if is_article(plain, &tokens, place) => {}
                Kind::Rank(rank) => {
                    let (suit, start) = waiting_suit.take().unzip();
                    let span = start.unwrap_or(token.span.start)..token.span.end;
                    entries.cards.push(Entry { rank, suit, span });
                }
                Kind::All => match tokens.get(place + 1).map(|next| next.kind) {
                    Some(Kind::Suit(_)) => {}
                    _ => return Err(plain.error(Cause::UnknownWord, mark.1)),
                },
                Kind::Suit(suit) if place > 0 && tokens[place - 1].kind == Kind::All => {
                    let ranks = ranks_before(&tokens, place - 1).len();
                    if ranks == 0 {
                        return Err(plain.error(Cause::NoRank, mark.1));
                    }
                    for card in entries.cards.iter_mut().rev().take(ranks) {
                        card.suit.get_or_insert(suit);
                    }
                }
                Kind::Suit(_) if may_be_shared(&tokens, place) => {
                    return Err(plain.error(Cause::SharedSuit, mark.1));
                }
                Kind::Suit(suit) => match entries.cards.last_mut() {
                    Some(card) if card.suit.is_none() && follows_its_rank(&tokens, place) => {
                        (card.suit, card.span.end) = (Some(suit), token.span.end);
                    }
                    _ if is_rank(tokens.get(place + 1)) => {
                        waiting_suit = Some((suit, token.span.start));
                    }
                    _ => return Err(plain.error(Cause::NoRank, mark.1)),
                },
                Kind::Go => entries.gos.push(mark),
                Kind::Starter => entries.starter_words.push(mark),
                Kind::Divider => entries.dividers.push(mark),
                Kind::Filler => {}
            }
        }
        Ok(entries)
    }

    pub fn lacking_suit(&self) -> Option<&Entry> {
        self.cards.iter().find(|card| card.suit.is_none())
    }

    /// Refuses what one player could not be holding.
    pub fn check_held(&self, plain: &Plain) -> Result<(), NotationError> {
        if let Some((_, go)) = self.gos.first() {
            return Err(plain.error(Cause::UnknownWord, go.clone()));
        }
        match self.cards.get(Hand::MOST) {
            Some(extra) => Err(plain.error(Cause::TooMany(self.cards.len()), extra.span.clone())),
            None => Ok(()),
        }
    }

    /// The place of the card that is set apart, if one is.
    pub fn starter(&self, plain: &Plain) -> Result<Option<usize>, NotationError> {
        let cards = self.cards.len();
        match &self.starter_words[..] {
            [] => Ok(self.divided_off()),
            // "K cut" names the card before, when it ends the text or is all that opens it.
            [(before, _)] if cards > 0 && (*before == cards || (*before == 1 && cards > 2)) => {
                Ok(Some(before - 1))
            }
            [(before, _)] if cards > 0 => Ok(Some(*before)),
            [.., (_, word)] => Err(plain.error(Cause::UnclearStarter, word.clone())),
        }
    }

    /// Dividers mark a starter when they fall in just one place, next to the first or last card.
    fn divided_off(&self) -> Option<usize> {
        let cards = self.cards.len();
        let mut places = self.dividers.iter().map(|mark| mark.0).filter(|&at| 0 < at && at < cards);
        let place = places.next()?;
        if !places.all(|other| other == place) {
            return None;
        }
        if place == cards - 1 { Some(place) } else { (place == 1).then_some(0) }
    }
}

fn is_rank(token: Option<&Token>) -> bool {
    token.is_some_and(|token| matches!(token.kind, Kind::Rank(_)))
}

/// The unbroken row of bare ranks that ends at `place`, or at an "of" just before it.
fn ranks_before(tokens: &[Token], place: usize) -> &[Token] {
    let before = match &tokens[..place] {
        [before @ .., last] if last.kind == Kind::Filler => before,
        before => before,
    };
    before.rsplit(|token| !is_rank(Some(token))).next().unwrap_or_default()
}

/// Whether this is a suit spelt out after ranks that could all have it, and so make a flush.
fn may_be_shared(tokens: &[Token], place: usize) -> bool {
    let ranks = ranks_before(tokens, place);
    let differs =
        |(at, rank): (usize, &Token)| ranks[..at].iter().all(|other| other.kind != rank.kind);
    tokens[place].span.len() > 1 && ranks.len() >= 3 && ranks.iter().enumerate().all(differs)
}

/// In `9 ♦10` the suit touches only the ten, and so is the ten's.
fn follows_its_rank(tokens: &[Token], place: usize) -> bool {
    let touch = |left: usize| tokens[left].span.end == tokens[left + 1].span.start;
    touch(place - 1) || !(is_rank(tokens.get(place + 1)) && touch(place))
}

/// The "a" of "with a K cut": alone, after a word, and before the only card left.
fn is_article(plain: &Plain, tokens: &[Token], place: usize) -> bool {
    let span = &tokens[place].span;
    place > 0
        && matches!(tokens[place - 1].kind, Kind::Filler | Kind::Starter)
        && plain.bytes[span.start..].starts_with(b"a ")
        && is_rank(tokens.get(place + 1))
        && !tokens[place + 2..].iter().any(|token| is_rank(Some(token)))
}
