//! Cards as people write them.
//!
//! ```text
//! hand     = { cards | label | divider | joiner | aside } , with a score anywhere
//! play     = { [name] (cards [count] | "go") | divider | joiner | aside }
//! cards    = ["a"] rank [suit] | suit rank | quantity plural | ranks suit | suit ranks
//! label    = "cut" | "hand" | "threw" | [whose] "crib"
//! ```
//!
//! Text is made [`plain`], and a hand's [`score`] or a play's [`names`] and [`counts`] are lifted
//! out. The [`lexer`] cuts the rest into [`tokens`] by its [`words`]. Other words are [`asides`],
//! unless they look like [`typos`]. Three passes then settle what the cards are: [`quantities`],
//! [`articles`] and [`suits`]. A [`hand`] goes on to give each card one of the [`roles`], which a
//! deal may have [`restated`], and a [`play`] is checked by a [`replay`]. Missing suits are
//! [`guesses`].
//!
//! There is no grammar of English. Where a word could change the meaning, a few are known to be
//! safe and the rest are refused: beside [`numbers`], where they [`split`] a hand, among the
//! cards that players are [`laying`], and in whatever speaks of the [`leader`] or the [`dealer`].

mod articles;
mod asides;
mod counts;
mod dealer;
mod error;
mod guesses;
mod hand;
mod laying;
mod leader;
mod lexer;
mod list;
mod names;
mod numbers;
mod plain;
mod play;
mod quantities;
mod replay;
mod restated;
mod roles;
mod score;
mod split;
mod suits;
mod tokens;
mod typos;
mod words;

use alloc::vec::Vec;

pub use error::{Cause, NotationError};
pub use hand::Written;
pub use play::WrittenPlay;
pub use score::WrittenScore;

use crate::{CardSet, Hand, Play};
use plain::Plain;
use tokens::{Kind, Token};

/// The most characters that are read. Longer text is refused at once.
pub const LONGEST_TEXT: usize = 1000;

/// What the text is meant to be.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Reading {
    /// Cards that one player holds.
    Held,
    /// Cards in the order laid, from this point of a play.
    Laid(Play),
}

impl Reading {
    /// The most cards that the text could be naming. It tells an Ace from the word "a".
    fn room(self, tokens: &[Token]) -> usize {
        let has = |kind| tokens.iter().any(|token| token.kind == kind);
        match self {
            Self::Held if has(Kind::Starter) && !has(Kind::Throw) => 5,
            Self::Held => Hand::MOST + usize::from(has(Kind::Starter)),
            Self::Laid(play) => play.variant().players().iter().map(|&it| play.held(it)).sum(),
        }
    }
}

/// Every card that the players have laid.
fn on_table(play: &Play) -> CardSet {
    play.variant().players().iter().flat_map(|&player| play.laid(player).iter()).collect()
}

/// The text's tokens, with one for each card, which carries any suit written for it.
fn read(plain: &Plain, reading: Reading) -> Result<Vec<Token>, NotationError> {
    let mut tokens = lexer::cut(plain)?;
    match reading {
        Reading::Held => {
            tokens::refuse(plain, &tokens, Cause::AnyTenCard, &[Kind::AnyTen])?;
            asides::pass_over_gos(&mut tokens);
        }
        Reading::Laid(play) => play::choose_ten_cards(&mut tokens, on_table(&play)),
    }
    let mut tokens = quantities::expand(plain, &tokens, reading)?;
    articles::settle(plain, &mut tokens, reading)?;
    suits::attach(plain, &mut tokens)?;
    numbers::refuse_strays(plain, &tokens, reading)?;
    Ok(tokens)
}
