//! Which cards are the starter and the throw.

use alloc::vec::Vec;
use core::ops::Range;

use super::plain::Plain;
use super::tokens::{Kind, Token, Whose, count_cards};
use super::words::HOLDING;
use super::{Cause, NotationError, dealer};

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
            let named = named.filter(|&&card| !is_out_of_reach(plain, tokens, place, card));
            if named.is_none_or(|&named| *self.starter.get_or_insert(named) != named) {
                return Err(plain.error(Cause::UnclearStarter, word.span.clone()));
            }
        }
        Ok(())
    }
}

/// Refuses the throw of "I kept 5 5 J Q and Bob threw 2 9", which is from another hand.
pub(super) fn refuse_others_throw(plain: &Plain, tokens: &[Token]) -> Result<(), NotationError> {
    let Some(place) = tokens.iter().position(|it| it.kind == Kind::Throw) else { return Ok(()) };
    let [before @ .., subject] = &tokens[..place] else { return Ok(()) };
    let is_person = |last: &Token| {
        let is_name = plain.is_capital(subject.span.start)
            && !plain.bytes[last.span.end.min(subject.span.start)..subject.span.start]
                .iter()
                .any(|mark| b".!?".contains(mark));
        is_name || last.is_in(plain, "my")
    };
    let is_other = subject.kind == Kind::Whose(Whose::Theirs)
        || (subject.is_aside() && before.last().is_some_and(is_person));
    let has_two_hands = dealer::other_holder(plain, tokens).is_none()
        && (count_cards(before) > 0 || tokens.iter().any(|word| word.is_in(plain, "i")));
    let is_others_keep = subject.kind == Kind::Whose(Whose::Mine)
        && tokens
            .windows(2)
            .any(|two| two[0].kind == Kind::Whose(Whose::Theirs) && two[1].is_in(plain, HOLDING));
    if is_others_keep
        || (is_other && has_two_hands && plain.spaced(&subject.span, &tokens[place].span))
    {
        return Err(plain.error(Cause::UnclearThrow, tokens[place].span.clone()));
    }
    Ok(())
}

/// Whether other words part a "cut" from a card that ends a row, as in "5 5 J K, what cut is best?"
fn is_out_of_reach(plain: &Plain, tokens: &[Token], word: usize, card: usize) -> bool {
    let mut places = (0..tokens.len()).filter(|&place| tokens[place].is_card());
    let Some(card) = places.nth(card) else { return true };
    let is_other = |it: &Token| {
        it.is_aside() || matches!(it.kind, Kind::Whose(_)) || it.is_in(plain, "with to it")
    };
    let beyond = if card < word { tokens[..card].last() } else { tokens.get(card + 1) };
    beyond.is_some_and(Token::is_card)
        && tokens[card.min(word)..card.max(word)].iter().any(is_other)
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
