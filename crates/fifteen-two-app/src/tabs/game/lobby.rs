//! The start of Play: a new game, the one in progress, today's, or a first lesson.

use cribbage::{Format, Rules, Variant, Who};
use cribbage_advisor::Level;
use fifteen_two_link::{Keyword, TableRules};
use serde::Serialize;
use ts_rs::TS;

use super::course::Game;
use super::ending::match_name;
use super::habits::{Habits, HabitsView};
use super::new_game::{FirstDealer, NewGame};
use super::{challenge, saved_games, seats};
use crate::device::Device;
use crate::parts::felt::Slot;
use crate::parts::matches;
use crate::tab::{Context, Screen};
use crate::words::{self, sentences};

/// Each word with its title, and the word that is chosen.
type Choice = (Vec<[&'static str; 2]>, &'static str);

#[derive(Serialize, TS)]
pub struct Lobby {
    /// The words that offer the game in progress, and its key.
    resume: Option<(String, String)>,
    /// Whether that is the main thing to do, as it is unless other cards have been asked for.
    resumes_first: bool,
    today: &'static str,
    /// How a friend did with these cards. Their game is then not to be changed.
    to_beat: Option<String>,
    /// What is wrong with the saved game.
    warning: Option<String>,
    level: Choice,
    /// How strong that level is.
    strength: String,
    table: Choice,
    /// Five-card has but one length.
    to: Option<fifteen_two_link::Word<cribbage::Target>>,
    series: Choice,
    /// What the match is played for.
    stakes: &'static str,
    code: String,
    swapped: bool,
    /// The label and text of each side's field.
    from: Vec<[String; 2]>,
    fault: Option<String>,
    dealer: Choice,
    habits: HabitsView,
}

/// The words that offer the game in progress, and its key.
pub fn in_progress(device: &Device) -> Option<(String, String)> {
    let open = saved_games::latest(device)?.ok()?;
    Some((offer(&open.game)?, open.key?))
}

/// Offers a file's game in progress, or else says where it is, if the file `has_news`.
pub fn take_up(id: &str, has_news: bool, device: &mut Device) -> Option<&'static str> {
    let id = saved_games::fetch(id, device).ok().filter(|it| offer(&it.game).is_some())?.key?;
    let Some((_, own)) = in_progress(device) else {
        device.keep(saved_games::LATEST, id);
        return None;
    };
    (has_news && own != id).then_some("Its game in progress is under Your games.")
}

fn offer(game: &Game) -> Option<String> {
    match game.state().winner() {
        None => {
            Some(format!("Resume at {}", words::score(game.rules().variant, game.state().scores())))
        }
        Some(_) => game.has_sequel().then(|| "Go on with the match".into()),
    }
}

impl Lobby {
    pub fn new(next: &NewGame, table: TableRules, context: &Context, screen: &mut Screen) -> Self {
        let device = &context.device;
        let (latest, level, format) =
            (saved_games::latest(device), next.level(device), next.format(device));
        let rules @ Rules { variant, .. } = next.rules(table, device);
        let is_this_code = latest.iter().flatten().any(|open| {
            let last = NewGame::like(&open.game);
            (&last.code, last.swapped, open.game.rules().variant)
                == (&next.code, next.swapped, variant)
        });
        let resume = in_progress(device);
        screen.felt.slots = vec![Slot::face_down(); 5];
        let (headline, detail) = invitation(next);
        screen.felt.say(headline, detail);

        let today =
            challenge::todays_key(context).and_then(|key| saved_games::fetch(&key, device).ok());
        let label = |side| match seats::side_name(variant, side) {
            "You" | "Us" => "Your score".into(),
            "Opponent" | "Opponents" => "Their score".into(),
            name => format!("{name}’s score"),
        };
        let dealers = variant.seats().iter().map(|&who| [who.word(), dealer_name(who)]);
        let dealer = next.dealer.seat(variant).map_or(FirstDealer::ByCut.word(), Who::word);
        Self {
            resumes_first: resume.is_some() && (next.code.is_empty() || is_this_code),
            resume,
            today: match today.map(|open| open.game.state().winner()) {
                Some(Some(_)) => "Today’s result",
                _ => "Today’s game",
            },
            to_beat: next.friend.map(|friend| friend.in_words(rules, level)),
            warning: latest.and_then(Result::err),
            level: choice(level, Level::name),
            strength: strength(level, variant),
            table: choice(variant, |it| seats::table_name(it).trim_end_matches(" players")),
            to: (variant != Variant::FiveCard).then_some(fifteen_two_link::Word(rules.target)),
            series: choice(format, match_name),
            stakes: if format == Format::Open { "" } else { matches::rule(format) },
            code: next.code.clone(),
            swapped: next.swapped,
            from: variant
                .sides()
                .iter()
                .map(|&it| [label(it), next.from[it as usize].clone()])
                .collect(),
            fault: next.fault(rules),
            dealer: (
                [[FirstDealer::ByCut.word(), "By the cut"]].into_iter().chain(dealers).collect(),
                dealer,
            ),
            habits: Habits::of(device).view(None),
        }
    }
}

fn choice<K: Keyword>(chosen: K, title: fn(K) -> &'static str) -> Choice {
    (K::WORDS.iter().map(|&(value, word)| [word, title(value)]).collect(), chosen.word())
}

fn dealer_name(who: Who) -> &'static str {
    if who == Who::Me { "Me" } else { seats::name(who) }
}

fn invitation(next: &NewGame) -> (&'static str, &'static str) {
    match (next.friend, next.code.trim()) {
        (Some(_), _) => (
            "A friend has sent you their cards",
            "You play the computer as they did, and not each other. Both results come at the end.",
        ),
        (None, "") => {
            ("Play a game of cribbage", "Against the computer, with a coach and a review.")
        }
        (None, _) => ("Play these cards", "A game code gives everyone the same deals."),
    }
}

fn strength(level: Level, variant: Variant) -> String {
    let style = match level {
        Level::Beginner => "Takes what is in plain sight.",
        Level::Intermediate => "Plays soundly, with slips.",
        Level::Expert => "Our best play.",
    };
    let [beginner, intermediate, _] = Level::ALL.map(Level::losses_to_expert);
    let more = match (variant, level) {
        (Variant::TwoPlayer, Level::Expert) => format!(
            "In 100 games it beats Intermediate in {intermediate}, and Beginner in {beginner}."
        ),
        (Variant::TwoPlayer, _) => {
            format!("Expert beats it in {} games of 100.", level.losses_to_expert())
        }
        (Variant::FourPlayer, _) => "Your partner always plays as Expert.".into(),
        (Variant::ThreePlayer | Variant::FiveCard, _) => String::new(),
    };
    sentences(&[style, &more])
}
