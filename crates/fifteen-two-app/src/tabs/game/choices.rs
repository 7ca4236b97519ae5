//! My throw or my card in a game, put to the same advisors that Throw and Peg ask.

use cribbage::{Awaited, Card, GameState, Hand, Rules, Variant, Who};
use cribbage_advisor::{Chosen, Crib, Decision, Measure};
use cribbage_coach::{Advised, AdvisedTurn, LayCache, PlainTurn, Precision, Turn};
use fifteen_two_link::{Advice, TableRules};

use crate::words::{one_place, ranks, some_of, two_places};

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
                let (whole, crib) =
                    (state.supplied(state.dealt(Who::Me))?, Crib::of(state, Who::Me));
                Advised::new(whole.hand, crib, advice(variant), state.board(Who::Me), table)
                    .map(|advised| Self::Throws(advised.without_suits(whole.suitless)))
            }
            (Awaited::Move(Who::Me), Variant::TwoPlayer) => {
                let turn = Turn { suitless: state.suitless(), ..Turn::of(&state.view()?) };
                pegger.advise(&turn, flush).map(|it| Self::Lays(it.into()))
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

/// Why `best` beats a throw or a card of mine. Suits that were only supplied can put another
/// choice first, and then there is no reason to give.
pub fn why_not(decision: &Decision, best: Hand, pegger: &LayCache) -> Option<String> {
    let (state, mut chosen) = (decision.state(), decision.chosen.cards().to_vec());
    let choices = Choices::new(state, pegger)?;
    if let Choices::Throws(advised) = &choices {
        let places = state.dealt(Who::Me).to_vec().into_iter().zip(advised.cards.to_vec());
        chosen = places.filter(|(dealt, _)| chosen.contains(dealt)).map(|it| it.1).collect();
    }
    let is_agreed = state.suitless().count() == 0 || ranks(&choices.best()) == ranks(&best);
    is_agreed.then_some(choices.why(Hand::new(&chosen).ok()?))
}

/// What one choice gave up.
pub fn cost_in_words(decision: &Decision, cost: f64) -> String {
    match Measure::of(decision.state().rules()) {
        Measure::Chance => Precision::at(Some(decision.board)).percent(cost),
        Measure::GamePoints(_) => format!("{} game points", two_places(cost)),
        Measure::Points => format!("{} points", one_place(cost)),
    }
}

/// The best that there is for a game.
pub fn advice(variant: Variant) -> Advice {
    if variant == Variant::TwoPlayer { Advice::Expert } else { Advice::Basic }
}

/// "threw 5-K", of some of the cards that the chooser was dealt.
pub fn threw(decision: &Decision, thrown: &[Card]) -> String {
    let (state, the) = (decision.state(), if thrown.len() == 1 { "the " } else { "" });
    format!("threw {the}{}", some_of(&state.dealt(decision.who), thrown, state.suitless()))
}

/// "threw 5-K from 2-3-4-5-9-K", "led the 5".
pub fn in_words(decision: &Decision) -> String {
    match decision.chosen {
        Chosen::Throw { dealt, thrown } => {
            format!("{} from {}", threw(decision, &thrown), ranks(&dealt))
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
