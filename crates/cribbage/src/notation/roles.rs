//! Which cards are the starter and the throw, and what is said of the crib.

use alloc::vec::Vec;
use core::ops::Range;

use super::plain::Plain;
use super::tokens::{Kind, Token, Whose, count_cards};
use super::{Cause, NotationError, words};
use crate::Player;

/// The cards that are set apart, by their places among the cards.
#[derive(Default)]
pub(super) struct Roles {
    pub starter: Option<usize>,
    pub thrown: Vec<usize>,
}

impl Roles {
    /// Words decide first, and dividers settle what the words leave open.
    pub fn read(plain: &Plain, tokens: &[Token]) -> Result<Self, NotationError> {
        let label = throw_label(tokens);
        let thrown = label.map_or(0..0, |label| cards_after(tokens, label)).collect();
        let mut roles = Self { starter: None, thrown };
        roles.divide(tokens, !tokens.iter().any(|token| token.kind == Kind::Starter));
        roles.name_starter(plain, tokens)?;
        let kept = count_cards(tokens) - roles.thrown.len() - usize::from(roles.starter.is_some());
        match label {
            Some(label) if !Self::is_keep_and_throw(kept, roles.thrown.len()) => {
                Err(plain.error(Cause::UnclearThrow, tokens[label].span.clone()))
            }
            _ => Ok(roles),
        }
    }

    /// Whether some game keeps and throws so many.
    pub fn is_keep_and_throw(kept: usize, thrown: usize) -> bool {
        matches!((kept, thrown), (4, 1 | 2) | (3, 2))
    }

    /// The places of those of so many cards that are not set apart.
    pub fn kept(&self, cards: usize) -> Vec<usize> {
        (0..cards).filter(|it| !self.thrown.contains(it) && self.starter != Some(*it)).collect()
    }

    /// One card divided off is the starter, and two are the throw.
    fn divide(&mut self, tokens: &[Token], wants_starter: bool) {
        let groups = tokens.split(|token| matches!(token.kind, Kind::Divider | Kind::Starter));
        let sizes: Vec<usize> = groups.map(count_cards).filter(|&cards| cards > 0).collect();
        let (starter, thrown) = match sizes[..] {
            [kept, 1] => (Some(kept), None),
            [1, _] => (Some(0), None),
            [kept @ (3 | 4), 2] => (None, Some(kept)),
            [2, 3 | 4] => (None, Some(0)),
            [kept @ (3 | 4), 2, 1] => (Some(kept + 2), Some(kept)),
            [kept @ (3 | 4), 1, 2] => (Some(kept), Some(kept + 1)),
            _ => (None, None),
        };
        // A word for the starter divides the cards too, but sets no throw apart.
        let has_throw = sizes.len() == 3 || wants_starter;
        if let Some(first) = thrown.filter(|_| has_throw && self.thrown.is_empty()) {
            self.thrown = Vec::from([first, first + 1]);
        }
        self.starter = starter.filter(|place| wants_starter && !self.thrown.contains(place));
    }

    /// "Cut" names the card beside it that is the first or the last of those not thrown.
    fn name_starter(&mut self, plain: &Plain, tokens: &[Token]) -> Result<(), NotationError> {
        let held: Vec<usize> =
            (0..count_cards(tokens)).filter(|place| !self.thrown.contains(place)).collect();
        for (place, word) in tokens.iter().enumerate().filter(|(_, it)| it.kind == Kind::Starter) {
            let written_before = count_cards(&tokens[..place]);
            let before = held.iter().filter(|&&card| card < written_before).count();
            let named = match (before, held.len() - before) {
                (_, 0 | 1) => held.last(),
                (0 | 1, _) => held.first(),
                _ => None,
            };
            let named = named.filter(|&&card| !is_out_of_reach(tokens, place, card));
            if named.is_none_or(|&named| *self.starter.get_or_insert(named) != named) {
                return Err(plain.error(Cause::UnclearStarter, word.span.clone()));
            }
        }
        Ok(())
    }
}

/// Whether asides part a "cut" from a card that ends a row, as in "5 5 J K, what cut is best?"
fn is_out_of_reach(tokens: &[Token], word: usize, card: usize) -> bool {
    let mut places = (0..tokens.len()).filter(|&place| tokens[place].is_card());
    let Some(card) = places.nth(card) else { return true };
    let beyond = if card < word { tokens[..card].last() } else { tokens.get(card + 1) };
    beyond.is_some_and(Token::is_card)
        && tokens[card.min(word)..card.max(word)].iter().any(Token::is_aside)
}

/// The place of "threw", or of a "crib" that heads cards of its own, as in "5 5 J K, crib 4 6".
fn throw_label(tokens: &[Token]) -> Option<usize> {
    let heads_throw = |place: &usize| {
        let (cards, headed) = (count_cards(tokens), cards_after(tokens, *place).len());
        tokens[*place].kind == Kind::Crib && (1..=2).contains(&headed) && cards >= headed + 3
    };
    let threw = tokens.iter().position(|token| token.kind == Kind::Throw);
    threw.or_else(|| (0..tokens.len()).find(heads_throw))
}

/// The places of the cards that follow a label, up to whatever sets the next ones apart.
fn cards_after(tokens: &[Token], label: usize) -> Range<usize> {
    let first = count_cards(&tokens[..label]);
    let mut cards = 0;
    for (place, token) in tokens.iter().enumerate().skip(label + 1) {
        match token.kind {
            Kind::Card(..) => cards += 1,
            // In "threw 4 6 with 9 cut" the last card is the next label's.
            Kind::Starter if cards > 0 && count_cards(&tokens[place..]) == 0 => {
                return first..first + cards - 1;
            }
            Kind::Starter | Kind::Keep => break,
            Kind::Divider if cards > 0 => break,
            _ => {}
        }
    }
    first..first + cards
}

/// Whether the writer deals, if "my crib", "their deal", "as pone" or the score's `star` says.
pub(super) fn i_deal(
    plain: &Plain,
    tokens: &[Token],
    star: Option<bool>,
) -> Result<Option<bool>, NotationError> {
    let count = |whose| tokens.iter().filter(|token| token.kind == Kind::Whose(whose)).count();
    let mut i_deal = star;
    for (place, word) in tokens.iter().enumerate() {
        let Some((whose, start)) = whose(plain, tokens, place) else { continue };
        // A puzzle calls its reader "you" throughout, and has no "I".
        let says_own = plain.bytes[start..word.span.start].ends_with(b"own ");
        let is_reader = says_own || matches!(word.kind, Kind::Seat(_));
        let is_puzzle = count(Whose::Mine) == 0 && (count(Whose::Yours) > 1 || is_reader);
        let deals = (whose != Whose::Theirs) != (word.kind == Kind::Seat(Player::Pone));
        if (whose == Whose::Yours && !is_puzzle) || *i_deal.get_or_insert(deals) != deals {
            return Err(plain.error(Cause::UnclearCrib, start..word.span.end));
        }
    }
    Ok(i_deal)
}

/// Whose crib, deal or seat is at `place`, if the text says, and where it starts to say so.
fn whose(plain: &Plain, tokens: &[Token], place: usize) -> Option<(Whose, usize)> {
    let (word, text) = (&tokens[place], |token: &Token| &plain.bytes[token.span.clone()]);
    let is_seat = matches!(word.kind, Kind::Seat(_)) && !text(word).ends_with(b"'s");
    if !is_seat && !matches!(word.kind, Kind::Crib | Kind::Deal) {
        return None;
    }
    let links = |token: &&Token| match word.kind {
        Kind::Crib => text(token) == b"own",
        _ => words::lists("am is are was were the", text(token)),
    };
    let before = tokens[..place].iter().rfind(|token| !links(token));
    if let Some(Token { kind: Kind::Whose(whose), span }) = before {
        return Some((*whose, span.start));
    }
    // With no sentence around it, as in `456TTJ (pone)`, a seat is the writer's.
    let is_bare = |it: Option<&Token>| it.is_none_or(|it| it.is_card() || it.kind == Kind::Divider);
    let is_mine = before.is_some_and(|before| text(before) == b"as")
        || (is_bare(before) && is_bare(tokens.get(place + 1)));
    (is_seat && is_mine).then_some((Whose::Mine, word.span.start))
}
