//! The screen that a friend's link opens, until I have a game of my own to show for it.

use serde::Serialize;
use ts_rs::TS;

use super::challenge::Comparison;
use super::friend::FriendsResult;
use super::history::History;
use super::table;
use super::terms::number;
use crate::tab::{Context, Screen};
use crate::widgets::felt::Slot;

#[derive(Serialize, TS)]
pub struct Invitation {
    button: &'static str,
    comparison: Option<Comparison>,
    /// The table, the code and the level.
    about: String,
}

impl Invitation {
    pub fn new(sent: &FriendsResult, context: &Context, screen: &mut Screen) -> Self {
        let (terms, history) = (sent.terms, History::of(&context.device));
        let who = if sent.name.is_empty() { "A friend" } else { &sent.name };
        let headline = match terms.day() {
            Some(day) if day == context.day() => format!("{who} has played today’s game"),
            Some(day) => format!("{who} has played game {}", number(day)),
            None => format!("{who} has sent you their cards"),
        };
        let detail = format!(
            "You get the same cards and play {}{}, as they did. Then you compare.",
            terms.computer.level.name(),
            if terms.setup.rules.house.muggins { " with muggins" } else { "" },
        );
        screen.felt.slots = vec![Slot::face_down(); 5];
        screen.felt.say(headline, detail);
        Self {
            button: if history.first_on(terms).is_some() { "Resume" } else { "Play" },
            comparison: Comparison::new(terms, &history, &context.device),
            about: table::about(&terms.game()),
        }
    }
}
