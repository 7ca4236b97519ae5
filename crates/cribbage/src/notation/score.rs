//! Scores as players write them: `94-86*`, one's own first and the star on the dealer.

use alloc::vec::Vec;
use core::ops::Range;

use super::plain::Plain;
use super::tokens::count_cards;
use super::{Reading, read};
use crate::{Hand, Target};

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

/// Finds the scores and blanks them out. Without a star, `94-86` might be four cards, so it is a
/// score only beside a whole deal, or alone and with a number that is no rank.
pub(super) fn take(plain: &mut Plain) -> Option<WrittenScore> {
    let mut found: Vec<_> =
        (0..plain.bytes.len()).filter_map(|dash| around(&plain.bytes, dash)).collect();
    // Two numbers in brackets may well be the throw, so they are tried last.
    let is_bracketed = |span: &Range<usize>| plain.bytes[..span.start].ends_with(b"(");
    found.sort_by_key(|(span, score)| (score.i_deal.is_none(), is_bracketed(span)));
    found.into_iter().find_map(|(span, score)| {
        let before = plain.bytes.clone();
        // The "at" of "at 94-86" is no Ace and ten.
        let at = if before[..span.start].ends_with(b" at ") { 3 } else { 0 };
        plain.bytes[span.start - at..span.end].fill(b' ');
        let is_score = score.i_deal.is_some()
            || read(plain, Reading::Held).is_ok_and(|rest| match count_cards(&rest) {
                0 => (11..=Target::Long.points().into()).contains(&score.mine.max(score.theirs)),
                cards => cards == Hand::MOST,
            });
        if !is_score {
            plain.bytes = before;
        }
        is_score.then_some(score)
    })
}

fn around(bytes: &[u8], dash: usize) -> Option<(Range<usize>, WrittenScore)> {
    if bytes[dash] != b'-' {
        return None;
    }
    let start = dash - reach(bytes[..dash].iter().rev())?;
    let end = dash + 1 + reach(bytes[dash + 1..].iter())?;
    let (mine, my_star) = number(&bytes[start..dash])?;
    let (theirs, their_star) = number(&bytes[dash + 1..end])?;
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
