//! The start of Play: a new game, the one in progress, or a first lesson.

use cribbage::Who;
use cribbage_advisor::Level;
use fifteen_two_link::Keyword;
use serde::Serialize;
use ts_rs::TS;

use super::habits::Habits;
use super::shelf;
use super::terms::Terms;
use super::turns::Scene;
use crate::parts::felt::Slot;
use crate::parts::scores::ScoreFields;
use crate::tab::{Context, Screen};

#[derive(Serialize, TS)]
pub struct Lobby {
    /// The key of the game in progress, and the words of its button.
    resume: Option<(String, String)>,
    /// Whether that is the main thing to do, as it is unless other cards have been asked for.
    resumes_first: bool,
    /// What is wrong with the saved game.
    warning: Option<String>,
    levels: [[&'static str; 2]; 3],
    level: &'static str,
    /// How strong that level is.
    strength: String,
    code: String,
    swapped: bool,
    scores: ScoreFields,
    dealer: &'static str,
    habits: [&'static str; 3],
}

impl Lobby {
    pub fn new(terms: &Terms, context: &Context, screen: &mut Screen) -> Self {
        let device = &context.device;
        let (latest, level) = (shelf::latest(device), terms.level(device));
        let warning = latest.clone().and_then(Result::err);
        let unfinished = latest.and_then(Result::ok).filter(|game| game.scene() != Scene::Review);
        let is_this_code = unfinished.as_ref().is_some_and(|game| {
            Terms::of(game).code == terms.code && Terms::of(game).swapped == terms.swapped
        });
        let resume = unfinished.and_then(|game| {
            let [mine, theirs] = Who::BOTH.map(|who| game.state().score(who));
            Some((game.key?, format!("Resume at {mine}-{theirs}")))
        });
        screen.felt.slots = vec![Slot::face_down(); 5];
        match terms.code.trim() {
            "" => screen
                .felt
                .say("Play a game of cribbage", "Against the computer, with a coach and a review."),
            _ => screen.felt.say("Play these cards", "A game code gives everyone the same deals."),
        }
        let mut scores = terms.scores.clone();
        scores.target = terms.target(device);
        Self {
            resumes_first: resume.is_some() && (terms.code.is_empty() || is_this_code),
            resume,
            warning,
            levels: Level::ALL.map(|level| [level.word(), level.name()]),
            level: level.word(),
            strength: strength(level),
            code: terms.code.clone(),
            swapped: terms.swapped,
            scores: scores.fields_or_zero(),
            dealer: terms.dealer.word(),
            habits: Habits::of(device).words(),
        }
    }
}

fn strength(level: Level) -> String {
    let wins = |level: Level| level.losses_to_expert();
    match level {
        Level::Beginner => format!(
            "Takes what is in plain sight. Expert beats it in {} games of 100.",
            wins(level)
        ),
        Level::Intermediate => {
            format!("Plays soundly, with slips. Expert beats it in {} games of 100.", wins(level))
        }
        Level::Expert => format!(
            "Our best play. In 100 games it beats Intermediate in {}, and Beginner in {}.",
            wins(Level::Intermediate),
            wins(Level::Beginner)
        ),
    }
}
