//! The one main thing to do at the table.

use cribbage::{Awaited, Format, Player, Who};
use serde::Serialize;
use ts_rs::TS;

use super::Moment;
use crate::tabs::game::links::study_link;
use crate::tabs::game::open_game::OpenGame;
use crate::tabs::game::preferences::Preferences;
use crate::tabs::game::seats::whose;
use crate::tabs::game::state::{Game, Need, Scene};
use crate::words::capitalised;

#[derive(Serialize, TS)]
#[serde(tag = "name", content = "view", rename_all = "camelCase")]
pub enum Control {
    Button {
        label: String,
        ready: bool,
    },
    /// The game moves on after this many milliseconds, or at a tap.
    Wait {
        label: String,
        milliseconds: u32,
    },
    /// A total is wanted.
    Claim,
    /// The coach has queried a move.
    Query,
    /// The game is over, and these words start another.
    Over(&'static str),
    Replay {
        back: Option<usize>,
        forward: Option<usize>,
        /// The link that opens the last move in Throw or Peg.
        study: Option<String>,
    },
}

impl Control {
    pub(super) fn new(open: &OpenGame, moment: &Moment, preferences: Preferences) -> Self {
        let (game, events) = (&open.game, moment.events.len());
        let button = |label: &str, ready| Self::Button { label: label.into(), ready };
        match moment.need {
            None => Self::Replay {
                back: (events > 1).then(|| events - 1),
                forward: (events < game.record.events().len()).then_some(events + 1),
                study: moment.decision().as_ref().and_then(study_link),
            },
            _ if open.choosing.queried.is_some() => Self::Query,
            // A learner has words to read, so nothing moves until they say.
            Some(Need::Time) if game.is_guided() => button("Next", true),
            Some(Need::Time) => wait(moment, preferences.pace.milliseconds()),
            Some(Need::Deal) if events == 0 => button("Deal", true),
            Some(Need::Deal) => button("Next deal", true),
            Some(Need::Throw) => {
                let crib = whose(moment.state.who(Player::Dealer));
                button(&format!("Throw to {crib} crib"), open.has_picked())
            }
            Some(Need::Card) => button(&format!("Your {}: tap a card", turn(moment)), false),
            Some(Need::Claim) => Self::Claim,
            Some(Need::Nothing) => Self::Over(again(game).unwrap_or_default()),
        }
    }
}

/// The words that start another game, if this one was played here.
pub fn again(game: &Game) -> Option<&'static str> {
    game.computer.map(|_| match game.series.format() {
        Format::Open => "Play again",
        _ if game.has_sequel() => "Next game",
        _ => "New match",
    })
}

/// The last count is still on the table, so a new one has to be named.
fn turn(moment: &Moment) -> &'static str {
    if moment.state.view().is_some_and(|view| view.play.pile().count() == 0) {
        "lead"
    } else {
        "turn"
    }
}

/// Points take longer to take in than a plain card, and cards face down take less.
fn wait(moment: &Moment, pace: u32) -> Control {
    let after_a_card = if moment.state.pegs().is_empty() { pace } else { pace * 3 / 2 };
    let (label, milliseconds) = match (moment.state.awaited(), moment.scene) {
        (Awaited::Throw(_), _) => ("Their throw…".into(), pace / 2),
        (Awaited::Starter, _) => ("Turn the starter".into(), pace * 2 / 3),
        (Awaited::Move(Who::Me), _) => ("No card fits: say go".into(), after_a_card),
        (Awaited::Move(who), _) => {
            (format!("{} {}…", capitalised(whose(who)), turn(moment)), after_a_card)
        }
        (_, Scene::Show) => ("Finish counting".into(), pace),
        _ => ("Count the hands".into(), 2 * pace),
    };
    Control::Wait { label, milliseconds }
}
