//! My throw or my card in a game, put to the same advisors that Throw and Peg ask.

use cribbage::{Awaited, GameState, Hand, Rules, Variant, Who};
use cribbage_advisor::{Chosen, Crib, Decision, Measure, PlainLay};
use cribbage_coach::{Advised, AdvisedTurn, LayCache, Severity, Turn};
use fifteen_two_link::{Advice, TableRules};

use crate::words::{one_place, ranks, sentences, some_of};

/// Going out is the reason for a card if it changes the chance of that by this much.
const TELLING_CHANCE: f64 = 0.03;

/// What I can choose, best first.
pub enum Choices {
    Throws(Advised),
    Lays(Box<AdvisedTurn>),
    /// With three, four or five-card.
    PlainLays(Vec<PlainLay>),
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
            (Awaited::Move(Who::Me), _) => {
                Some(PlainLay::all(&state.view()?)).filter(|it| !it.is_empty()).map(Self::PlainLays)
            }
            _ => None,
        }
    }

    pub fn best(&self) -> Hand {
        let card = match self {
            Self::Throws(advised) => return advised.best().discard,
            Self::Lays(advised) => advised.best().card,
            Self::PlainLays(lays) => lays[0].card,
        };
        Hand::new(&[card]).unwrap_or_default()
    }

    /// Why the best beats these cards, or else the next best.
    pub fn why(&self, chosen: Hand) -> String {
        match self {
            Self::Throws(advised) => advised.why(chosen),
            Self::Lays(advised) => advised.why(chosen.first().copied()),
            Self::PlainLays(lays) => sentences(&why_plain(lays, chosen).each_ref().map(|it| &**it)),
        }
    }

    /// The same with no figures.
    pub fn idea(&self, chosen: Hand) -> String {
        match self {
            Self::Throws(advised) => advised.idea(chosen),
            Self::Lays(advised) => advised.idea(chosen.first().copied()),
            Self::PlainLays(lays) => why_plain(lays, chosen)[0].clone(),
        }
    }
}

/// The best that there is for a game.
pub fn advice(variant: Variant) -> Advice {
    if variant == Variant::TwoPlayer { Advice::Expert } else { Advice::Basic }
}

/// Whatever accounts for most of the gap, and then any figure.
fn why_plain(lays: &[PlainLay], chosen: Hand) -> [String; 2] {
    let (best, others) = (lays[0], &lays[1..]);
    let name = best.card.rank.name();
    let is_chosen = |lay: &&PlainLay| chosen.iter().any(|card| card.rank == lay.card.rank);
    let Some(rival) = others.iter().find(is_chosen).or(others.first()) else {
        return [format!("The {name} is all that you can lay."), String::new()];
    };
    let (other, gain) = (rival.card.rank.name(), best.points - rival.points);
    if best.going_out - rival.going_out >= TELLING_CHANCE {
        let idea = format!("The game may end in this play, and the {name} makes the most of that.");
        return [idea, String::new()];
    }
    if Severity::of(gain, Measure::Points) == Severity::Negligible {
        return [format!("The {name} and the {other} are too close to matter."), String::new()];
    }
    let now = f64::from(best.scores) - f64::from(rival.scores);
    let safety = rival.their_next - best.their_next;
    let reason = if now >= gain / 2.0 {
        format!("Take the points: the {name} pegs {} at once.", best.scores)
    } else if safety >= gain / 2.0 {
        format!("Give less away: the next player is less able to score on the {name}.")
    } else {
        format!("Think of the rest of the play: it goes better after the {name}.")
    };
    [reason, format!("That gains about {} points on the {other}.", one_place(gain))]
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
