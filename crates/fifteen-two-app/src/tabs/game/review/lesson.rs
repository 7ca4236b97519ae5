//! One choice worth a second look: the cards, mine beside another way, and the reason.

use cribbage::{Card, Player, Who};
use cribbage_advisor::{Chosen, Decision, Judgement, Measure};
use cribbage_coach::Precision;
use serde::Serialize;
use ts_rs::TS;

use crate::card_code::{Code, codes};
use crate::tab::Context;
use crate::tabs::game::choices::{cost_in_words, in_words, threw, why_not};
use crate::tabs::game::links::practice_link;
use crate::tabs::game::open_game::OpenGame;
use crate::tabs::game::seats::whose;
use crate::words::{listed, score, sentences, with_pip};

#[derive(Serialize, TS)]
pub struct Lesson {
    title: String,
    cost: String,
    /// The score, the crib or the cards on the table, and what the cost is taken from.
    setting: String,
    /// What I did, and then the other way. A miscount has neither.
    ways: Vec<Way>,
    reason: String,
    /// The link to Practice, if it can set the same problem.
    again: Option<String>,
    replay: usize,
}

#[derive(Serialize, TS)]
struct Way {
    name: &'static str,
    is_best: bool,
    kept: Vec<Code>,
    /// "Throw" or "Lay".
    verb: &'static str,
    chosen: Vec<Code>,
}

impl Lesson {
    pub fn of_mistake(mistake: &(Decision, Judgement), open: &OpenGame, context: &Context) -> Self {
        let (decision, judged) = mistake;
        let review = open.key.as_deref().unwrap_or("yes");
        let did = match decision.chosen {
            Chosen::Throw { thrown, .. } => threw(decision, &thrown),
            _ => in_words(decision),
        };
        Self {
            title: format!("Deal {}: you {did}", decision.deal),
            cost: format!("cost {}", cost_in_words(decision, judged.cost())),
            setting: sentences(&[&setting(decision), &fall(decision, judged)]),
            again: practice_link(decision).map(|link| format!("{link}&review={review}")),
            ..Self::new(mistake, ["You", "Best"], context)
        }
    }

    /// From the tempting throw that I did not make, to which mine is the best.
    pub fn of_praise(resisted: &(Decision, Judgement), context: &Context) -> Self {
        let (decision, judged) = resisted;
        let mut lesson = Self::new(resisted, ["Tempting", "You"], context);
        lesson.ways.reverse();
        Self {
            title: format!("Deal {}: you {}", decision.deal, threw(decision, &judged.best)),
            cost: format!("gained {}", cost_in_words(decision, judged.cost())),
            ..lesson
        }
    }

    /// `names` are for what was chosen, and for the best.
    fn new(
        (decision, judged): &(Decision, Judgement),
        names: [&'static str; 2],
        context: &Context,
    ) -> Self {
        let ways = names.into_iter().zip([(decision.chosen.cards(), false), (&judged.best, true)]);
        let way = |(name, (cards, is_best))| Way::new(name, decision, cards, is_best);
        Self {
            title: String::new(),
            cost: String::new(),
            setting: setting(decision),
            ways: ways.filter_map(way).collect(),
            reason: why_not(decision, judged.best, &context.pegger).unwrap_or_default(),
            again: None,
            replay: decision.event + 1,
        }
    }
}

impl Way {
    fn new(name: &'static str, decision: &Decision, cards: &[Card], is_best: bool) -> Option<Self> {
        let state = decision.state();
        let (held, verb) = match decision.chosen {
            Chosen::Throw { dealt, .. } => (dealt, "Throw"),
            Chosen::Peg { keep, .. } => {
                let laid = state.pegging().play().laid(state.player(Who::Me));
                (keep.filter(|card| !laid.contains(card)), "Lay")
            }
            Chosen::Claim { .. } | Chosen::Score { .. } => return None,
        };
        let [kept, chosen] = [false, true]
            .map(|side| codes(&held.filter(|it| cards.contains(&it) == side), state.suitless()));
        Some(Self { name, is_best, kept, verb, chosen })
    }
}

/// "At 90-95, with their crib." or "At 90-95, on 7♠ 10♥."
fn setting(decision: &Decision) -> String {
    let state = decision.state();
    let score = score(state.rules().variant, state.scores());
    let pegging = state.pegging();
    let (laid, mut left) = (pegging.laid(), pegging.play().pile().count());
    let is_in_count =
        |card: &&Card| left.checked_sub(card.rank.value()).map(|it| left = it).is_some();
    let pile = &laid[laid.len() - laid.iter().rev().take_while(is_in_count).count()..];
    match (&decision.chosen, pile) {
        (Chosen::Peg { .. }, []) => format!("At {score}, with your lead."),
        (Chosen::Peg { .. }, _) => {
            let pile = listed(pile, " ", |card| with_pip(card.partial(state.suitless())));
            format!("At {score}, with {pile} on the table.")
        }
        _ => format!("At {score}, with {} crib.", whose(state.who(Player::Dealer))),
    }
}

fn fall(decision: &Decision, judged: &Judgement) -> String {
    if Measure::of(decision.state().rules()) != Measure::Chance {
        return String::new();
    }
    let chance = Precision::at(Some(decision.board)).percent(judged.with_chosen);
    format!("Your chance of winning fell to {chance}.")
}
