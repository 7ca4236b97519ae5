//! Scores as players write them: `94-86*`, one's own first and the star on the dealer.

use core::ops::Range;

use super::entries::Entries;
use super::plain::Plain;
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
    (0..plain.bytes.len()).find_map(|dash| {
        let (span, score) = around(&plain.bytes, dash)?;
        let digits = plain.bytes[span.clone()].to_vec();
        plain.bytes[span.clone()].fill(b' ');
        let is_score = score.i_deal.is_some()
            || Entries::read(plain).is_ok_and(|rest| match rest.cards.len() {
                0 => (11..=Target::Long.points().into()).contains(&score.mine.max(score.theirs)),
                cards => cards == Hand::MOST,
            });
        if !is_score {
            plain.bytes[span].copy_from_slice(&digits);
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
