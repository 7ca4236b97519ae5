//! Undoes what phones and chat programs do to text.

use alloc::string::String;
use alloc::vec::Vec;
use core::ops::Range;

use super::{Cause, LONGEST_TEXT, NotationError};

/// The text as lower-case ASCII. Capitals are kept for symbols: `CDHS` for the suits, and
/// [`UNKNOWN`] for anything with no place in a hand. Any other picture is an [`EMOJI`].
pub(super) struct Plain<'a> {
    original: &'a str,
    pub bytes: Vec<u8>,
    /// Where each byte began in the original, and then where that ends.
    origins: Vec<usize>,
}

const UNKNOWN: u8 = b'U';
pub(super) const EMOJI: u8 = 1;
/// What is left of a player's name once it has been lifted out.
pub(super) const NAME: u8 = b'_';
const LONGEST_QUOTE: usize = 24;

impl<'a> Plain<'a> {
    pub fn new(original: &'a str) -> Result<Self, NotationError> {
        if let Some((limit, _)) = original.char_indices().nth(LONGEST_TEXT) {
            let span = limit..original.len();
            return Err(NotationError { cause: Cause::TooLong, span, quote: String::new() });
        }
        let mut bytes = Vec::with_capacity(original.len());
        let mut origins = Vec::with_capacity(original.len() + 1);
        for (origin, character) in original.char_indices() {
            match playing_card(character) {
                Some(card) => bytes.extend(card),
                None => bytes.extend(plain(character)),
            }
            origins.resize(bytes.len(), origin);
        }
        origins.push(original.len());
        Ok(Self { original, bytes, origins })
    }

    /// What was really typed at a span of the plain bytes.
    pub fn typed(&self, span: Range<usize>) -> &'a str {
        &self.original[self.origins[span.start]..self.origins[span.end]]
    }

    /// Whether the letter at this place was typed as a capital.
    pub fn is_capital(&self, place: usize) -> bool {
        self.typed(place..place + 1).starts_with(|letter: char| letter.is_ascii_uppercase())
    }

    /// Whether there are spaces, and nothing else, between two spans.
    pub fn spaced(&self, left: &Range<usize>, right: &Range<usize>) -> bool {
        left.end < right.start && self.bytes[left.end..right.start].trim_ascii().is_empty()
    }

    /// The unbroken runs of letters and digits.
    pub fn words(&self) -> impl Iterator<Item = Range<usize>> {
        let in_word = |place: &usize| self.bytes[*place].is_ascii_alphanumeric();
        let mut end = 0;
        core::iter::from_fn(move || {
            let start = (end..self.bytes.len()).find(in_word)?;
            end = start + (start..self.bytes.len()).take_while(in_word).count();
            Some(start..end)
        })
    }

    /// Blames a span of the plain bytes, quoting what was really typed there.
    pub fn error(&self, cause: Cause, span: Range<usize>) -> NotationError {
        let mut typed = self.typed(span.clone()).chars();
        let mut quote: String = typed.by_ref().take(LONGEST_QUOTE).collect();
        quote.extend(typed.next().map(|_| '…'));
        NotationError { cause, span: self.origins[span.start]..self.origins[span.end], quote }
    }
}

/// `None` for a character that cannot be seen.
fn plain(character: char) -> Option<u8> {
    Some(match character {
        '#' | '$' | '%' | '@' => UNKNOWN,
        '!'..='~' => character.to_ascii_lowercase() as u8,
        '！'..='～' => return plain((character as u32 - '！' as u32 + '!' as u32) as u8 as char),
        '♣' | '♧' => b'C',
        '♦' | '♢' => b'D',
        '♥' | '♡' | '❤' => b'H',
        '♠' | '♤' => b'S',
        '🔟' => b't',
        '🅰' => b'a',
        '➕' => b'+',
        '‐'..='―' | '−' => b'-',
        '‘' | '’' | '´' => b'\'',
        '“' | '”' | '„' | '«' | '»' | '…' | '•' | '·' | '、' | '。' => b' ',
        '×' => b'x',
        '❶'..='➓' => UNKNOWN,
        // Soft hyphen, joiners, direction marks, the keycap, emoji selectors, the byte order mark.
        '\u{AD}' | '\u{200B}'..='\u{200F}' | '\u{202A}'..='\u{202E}' => return None,
        '\u{2060}'..='\u{2069}' | '\u{20E3}' | '\u{FE0E}' | '\u{FE0F}' | '\u{FEFF}' => return None,
        '☀'..='➿' | '⬀'..='⯿' | '‼' | '⁉' | '\u{1F1E6}'..='\u{1FAFF}' => EMOJI,
        _ if character.is_whitespace() => b' ',
        _ => UNKNOWN,
    })
}

/// Unicode's own playing cards, 🂡 to 🃞, which have a knight between Jack and Queen.
fn playing_card(character: char) -> Option<[u8; 2]> {
    let place = (character as usize).checked_sub(0x1F0A0)?;
    Some([b"Ua23456789tjUqkU"[place % 16], *b"SHDC".get(place / 16)?])
}
