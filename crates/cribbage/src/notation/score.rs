//! Scores as players write them: `94-86*`, one's own first and the star on the dealer.

use alloc::vec::Vec;
use core::ops::Range;

use super::plain::Plain;
use super::tokens::{Kind, Token, count_cards};
use super::{Reading, read};
use crate::{Hand, Target, sort_few};

/// Two scores read from text. They may lie outside the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct WrittenScore {
    /// The writer's score.
    pub mine: u32,
    /// The opponent's score.
    pub theirs: u32,
    /// Whether the writer is the dealer, if a star says.
    pub i_deal: Option<bool>,
}

/// Finds the scores, as written, and blanks them out. Without a star, `94-86` might be four cards, so it is a
/// score only beside a whole deal, or with numbers that are no ranks: one if it is alone, and both
/// beside a hand.
pub(super) fn take(plain: &mut Plain) -> Option<(WrittenScore, Range<usize>)> {
    let mut found: Vec<_> =
        (0..plain.bytes.len()).filter_map(|link| around(&plain.bytes, link)).collect();
    // Two numbers in brackets may well be the throw, so they are tried last.
    let is_bracketed = |span: &Range<usize>| plain.bytes[..span.start].ends_with(b"(");
    let doubt = |(span, score): &(_, WrittenScore)| (score.i_deal.is_none(), is_bracketed(span));
    sort_few(&mut found, |one, other| doubt(one).cmp(&doubt(other)));
    found.into_iter().find_map(|(span, score)| {
        let before = plain.bytes.clone();
        let word = plain.words().take_while(|word| word.end < span.start).last();
        let word = word.filter(|word| plain.spaced(word, &span)).unwrap_or(span.start..span.start);
        // The "at" of "at 94-86" is no Ace and ten.
        let start = if &before[word.clone()] == b"at" { word.start } else { span.start };
        plain.bytes[start..span.end].fill(b',');
        let is_score = score.i_deal.is_some()
            || read(plain, Reading::Held).is_ok_and(|rest| stands_apart(score, &rest));
        if !is_score {
            plain.bytes = before;
        }
        is_score.then_some((score, start..span.end))
    })
}

/// Whether two numbers with no star are a score, given the `rest` of the text.
fn stands_apart(score: WrittenScore, rest: &[Token]) -> bool {
    let (low, high) = (score.mine.min(score.theirs), score.mine.max(score.theirs));
    let is_past_ranks = |points| (11..=Target::Long.points().into()).contains(&points);
    // In `2-2-6-9-J-K, toss 2-6` they are the throw.
    let could_be_throw = low > 0 && high <= 10 && rest.iter().any(|it| it.kind == Kind::Throw);
    match count_cards(rest) {
        0 => is_past_ranks(high),
        1..=3 => false,
        Hand::MOST => !could_be_throw || rest.split(|it| !it.is_card()).all(|row| row.len() < 6),
        _ => is_past_ranks(low) && is_past_ranks(high),
    }
}

/// The two numbers that a dash or a "to" at `link` stands between.
fn around(bytes: &[u8], link: usize) -> Option<(Range<usize>, WrittenScore)> {
    let after = match bytes[link..] {
        [b'-', ..] => link + 1,
        [b' ', b't', b'o', b' ', ..] => link + 4,
        _ => return None,
    };
    let start = link - reach(bytes[..link].iter().rev())?;
    let end = after + reach(bytes[after..].iter())?;
    let (mine, my_star) = number(&bytes[start..link])?;
    let (theirs, their_star) = number(&bytes[after..end])?;
    let i_deal = (my_star != their_star).then_some(my_star);
    Some((start..end, WrittenScore { mine, theirs, i_deal }))
}

/// How far a score stretches from its dash, unless it runs on into cards.
fn reach<'a>(outward: impl Iterator<Item = &'a u8> + Clone) -> Option<usize> {
    let spaces = outward.clone().take_while(|&&byte| byte == b' ').count();
    let in_score = |&&byte: &&u8| byte.is_ascii_digit() || byte == b'*';
    let reach = spaces + outward.clone().skip(spaces).take_while(in_score).count();
    let beyond = outward.clone().nth(reach);
    beyond.is_none_or(|&byte| byte != b'-' && !byte.is_ascii_alphabetic()).then_some(reach)
}

fn number(bytes: &[u8]) -> Option<(u32, bool)> {
    let digits = || bytes.iter().filter(|byte| byte.is_ascii_digit());
    (1..=3).contains(&digits().count()).then(|| {
        (digits().fold(0, |sum, digit| sum * 10 + u32::from(digit - b'0')), bytes.contains(&b'*'))
    })
}
