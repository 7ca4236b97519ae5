//! The same cards for other people: today's game, and a game sent with its result.

use cribbage::{BySide, GameCode, Rules, Side, Variant};
use cribbage_advisor::{Level, Measure};
use fifteen_two_link::{Reader, Writer};
use serde::Serialize;
use ts_rs::TS;

use super::course::{Computer, Game};
use super::new_game::NewGame;
use super::{costs, keys, saved_games};
use crate::tab::{Context, Objection};
use crate::words::{self, sentences};

/// How someone else did with the same cards, against the computer.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Friend {
    scores: BySide<u8>,
    /// In throwing and pegging, in thousandths.
    errors: u32,
    helped: bool,
}

/// A message to send, and the query of its link.
#[derive(Serialize, TS)]
pub struct Challenge {
    button: &'static str,
    words: String,
    link: String,
}

/// My game beside a friend's.
#[derive(Serialize, TS)]
pub struct Comparison {
    verdict: String,
    /// What is compared, mine, and theirs.
    rows: [[String; 3]; 3],
}

/// Followed by the number of the day.
const DAILY: &str = "DAY";

fn todays_code(context: &Context) -> String {
    format!("{DAILY}{}", context.day())
}

/// Whether these are some day's cards.
pub fn is_daily(code: GameCode) -> bool {
    code.to_string().strip_prefix(DAILY).is_some_and(|day| day.parse::<u32>().is_ok())
}

pub fn todays_game(context: &Context) -> Result<Game, Objection> {
    let code = todays_code(context).parse::<GameCode>().map_err(|error| error.to_string())?;
    Ok(Game::cut_for(Rules::default(), Computer { code, swapped: false, level: Level::Expert }))
}

/// Today's game is played once, so this is the first that was begun with its cards.
pub fn todays_key(context: &Context) -> Option<String> {
    let today = todays_game(context).ok()?;
    let is_today = |key: &String| {
        saved_games::began(key).is_some_and(|began| Context::day_of(began) == context.day())
            && saved_games::fetch(key, &context.device).is_ok_and(|open| {
                (open.game.computer, open.game.record.setup())
                    == (today.computer, today.record.setup())
            })
    };
    saved_games::keys(&context.device).into_iter().find(is_today)
}

impl Friend {
    /// My own result, as a friend will see it.
    fn of(game: &Game) -> Option<Self> {
        let errors = game.marks.as_ref()?.errors.in_choices();
        Some(Self { scores: game.state().scores(), errors, helped: game.helped })
    }

    pub fn read(link: &mut Reader) -> Option<Self> {
        let (scores, helped) = (link.value("friend", keys::scores), link.word("aided"));
        let errors = link.value("erred", |text| text.parse().ok());
        Some(Self { scores: scores?, errors: errors?, helped })
    }

    pub fn write(self, link: &mut Writer) {
        let table =
            if self.scores[Side::Third] > 0 { Variant::ThreePlayer } else { Variant::TwoPlayer };
        link.text("friend", &words::score(table, self.scores))
            .text("erred", &self.errors.to_string())
            .word("aided", self.helped);
    }

    /// "Won 121-98".
    fn result(self, rules: Rules) -> String {
        let has_won = self.scores[Side::First] >= rules.target.points();
        let score = words::score(rules.variant, self.scores);
        format!("{} {score}", if has_won { "Won" } else { "Lost" })
    }

    fn error_score(self, rules: Rules) -> String {
        format!("an error score of {}, where 0 is perfect", self.errors(rules))
    }

    /// What there is to beat.
    pub fn in_words(self, rules: Rules, level: Level) -> String {
        format!(
            "Your friend {} against {}{}, with {}.",
            self.result(rules).to_ascii_lowercase(),
            level.name(),
            if self.helped { ", with help" } else { "" },
            self.error_score(rules),
        )
    }

    fn errors(self, rules: Rules) -> String {
        costs::sum(f64::from(self.errors) / 1000.0, Measure::of(rules))
    }
}

impl Challenge {
    /// `None` until the game has been reviewed.
    pub fn new(game: &Game, context: &Context) -> Option<Self> {
        let (mine, computer, rules) = (Friend::of(game)?, game.computer?, game.rules());
        let is_todays = computer.code.to_string() == todays_code(context);
        let mut link = Writer::default();
        let mut same_cards = NewGame::like(game);
        same_cards.friend = Some(mine);
        same_cards.write(&mut link, Variant::default());
        let words = format!(
            "I {} against {} in {} of cribbage{}, with {}. Play the same cards against the \
             computer, and compare:",
            mine.result(rules).to_ascii_lowercase(),
            computer.level.name(),
            if is_todays { "today’s game" } else { "a game" },
            if mine.helped { ", with help" } else { "" },
            mine.error_score(rules),
        );
        let button = if is_todays { "Share my result" } else { "Challenge a friend" };
        Some(Self { button, words, link: link.word("flush", rules.house.crib_flush).finish() })
    }
}

impl Comparison {
    pub fn new(game: &Game) -> Option<Self> {
        let (both, rules) = ([Friend::of(game)?, game.friend?], game.rules());
        let row =
            |name: String, cell: &dyn Fn(Friend) -> String| [name, cell(both[0]), cell(both[1])];
        let verdict = match both.map(|it| it.errors(rules)) {
            [mine, theirs] if mine == theirs => "You played these cards equally well.",
            _ if both[0].errors < both[1].errors => {
                "You played these cards better than your friend."
            }
            _ => "Your friend played these cards better.",
        };
        let fair = "You each played the computer, and the error score leaves luck out.";
        Some(Self {
            verdict: sentences(&[verdict, fair]),
            rows: [
                row("Result".into(), &|it| it.result(rules)),
                row("Error score".into(), &|it| it.errors(rules)),
                row("Helped".into(), &|it| if it.helped { "Yes" } else { "No" }.into()),
            ],
        })
    }
}
