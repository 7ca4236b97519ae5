//! My throw or my card in a game, put to the same advisors that Throw and Peg ask.

use cribbage::{Awaited, GameState, Hand, Rules, Variant, Who};
use cribbage_advisor::{Chosen, Crib, Decision};
use cribbage_coach::{Advised, AdvisedTurn, LayCache, PlainTurn, Turn};
use fifteen_two_link::{Advice, TableRules};

use crate::words::{ranks, some_of};

/// What I can choose, best first.
pub enum Choices {
    Throws(Advised),
    Lays(Box<AdvisedTurn>),
    /// With three, four or five-card.
    PlainLays(PlainTurn),
}

impl Choices {
    /// `None` unless I am to throw, or have a card that fits.
    pub fn new(state: &GameState, pegger: &LayCache) -> Option<Self> {
        let Rules { variant, house, stakes, .. } = state.rules();
        let flush = house.crib_flush;
        match (state.awaited(), variant) {
            (Awaited::Throw(_), _) => {
                let table = TableRules { variant, flush, stakes, ..TableRules::default() };
                let (cards, crib) = (state.dealt(Who::Me), Crib::of(state, Who::Me));
                Advised::new(cards, crib, advice(variant), state.board(Who::Me), table)
                    .map(Self::Throws)
            }
            (Awaited::Move(Who::Me), Variant::TwoPlayer) => {
                pegger.advise(&Turn::of(&state.view()?), flush).map(|it| Self::Lays(it.into()))
            }
            (Awaited::Move(Who::Me), _) => PlainTurn::new(&state.view()?).map(Self::PlainLays),
            _ => None,
        }
    }

    pub fn best(&self) -> Hand {
        let card = match self {
            Self::Throws(advised) => return advised.best().discard,
            Self::Lays(advised) => advised.best().card,
            Self::PlainLays(turn) => turn.best(),
        };
        Hand::new(&[card]).unwrap_or_default()
    }

    /// Why the best beats these cards, or else the next best.
    pub fn why(&self, chosen: Hand) -> String {
        match self {
            Self::Throws(advised) => advised.why(chosen),
            Self::Lays(advised) => advised.why(chosen.first().copied()),
            Self::PlainLays(turn) => turn.why(chosen.first().copied()),
        }
    }
}

/// The best that there is for a game.
pub fn advice(variant: Variant) -> Advice {
    if variant == Variant::TwoPlayer { Advice::Expert } else { Advice::Basic }
}

/// "threw 5-K from 2-3-4-5-9-K", "led the 5".
pub fn in_words(decision: &Decision) -> String {
    match decision.chosen {
        Chosen::Throw { dealt, thrown } => {
            let the = if thrown.len() == 1 { "the " } else { "" };
            format!(
                "threw {the}{} from {}",
                some_of(&dealt, &thrown, decision.state().suitless()),
                ranks(&dealt)
            )
        }
        Chosen::Peg { card, .. } => {
            match decision.state().view().map_or(0, |view| view.play.pile().count()) {
                0 => format!("led the {}", card.rank.name()),
                count => format!("laid the {} on {count}", card.rank.name()),
            }
        }
        Chosen::Claim { total, claimed } => format!("claimed {claimed} for cards worth {total}"),
        Chosen::Score { written } => {
            format!("pegged to {written}, where the true score was {}", decision.board.mine())
        }
    }
}
