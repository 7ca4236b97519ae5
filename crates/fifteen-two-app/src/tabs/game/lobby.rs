//! The start of Play: a new game, the one in progress, today's, or a first lesson.

use cribbage::{Format, Rules, Target, Variant, Who};
use cribbage_advisor::Level;
use fifteen_two_link::{TableRules, Word};
use serde::Serialize;
use ts_rs::TS;

use super::ending::match_name;
use super::history::History;
use super::new_game::{FirstDealer, NewGame};
use super::preferences::{Preferences, PreferencesView};
use super::state::Game;
use super::terms::Terms;
use super::today::Today;
use super::{saved_games, seats};
use crate::device::Device;
use crate::tab::{Context, Screen};
use crate::widgets::felt::Slot;
use crate::widgets::matches;
use crate::widgets::menu::{Menu, menu};
use crate::words::{self, sentences};

const GO_ON: &str = "Go on with the match";

#[derive(Serialize, TS)]
pub struct Lobby {
    /// The words that offer each thing in progress, and its key: the last game, and a match.
    resumes: Vec<(String, String)>,
    /// Whether the first is the main thing to do, as it is unless other cards have been asked for.
    resumes_first: bool,
    start: &'static str,
    today: Option<Today>,
    /// What is wrong with the saved game.
    warning: Option<String>,
    level: Menu<Level>,
    /// How strong that level is.
    strength: String,
    table: Menu<Variant>,
    /// Five-card has but one length.
    to: Option<Word<Target>>,
    series: Menu<Format>,
    /// What the match is played for.
    stakes: &'static str,
    code: String,
    swapped: bool,
    /// The label and text of each side's field.
    from: Vec<[String; 2]>,
    fault: Option<String>,
    dealer: Menu<FirstDealer>,
    preferences: PreferencesView,
}

/// The words that offer the game in progress, and its key.
pub fn in_progress(device: &Device) -> Option<(String, String)> {
    let open = saved_games::latest(device)?.ok()?;
    Some((offer(&open.game)?, open.key?))
}

/// Whether the last game played was an earlier day's game, so that today's is probably wanted.
pub fn wants_today(context: &Context) -> bool {
    let last = saved_games::latest(&context.device).and_then(Result::ok);
    last.and_then(|open| Terms::of(&open.game)?.day()).is_some_and(|day| day < context.day())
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
    let score = words::score(game.rules().variant, game.state().scores());
    match (game.state().winner(), game.series.format()) {
        (None, Format::Open) => Some(format!("Resume at {score}")),
        (winner, _) => (winner.is_none() || game.has_sequel()).then(|| GO_ON.into()),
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
        let history = History::of(device);
        // Today's game has a button of its own.
        let last = latest
            .iter()
            .flatten()
            .find(|open| Terms::of(&open.game).and_then(Terms::day) != Some(context.day()));
        let mut resumes = Vec::from_iter(last.and_then(|it| offer(&it.game).zip(it.key.clone())));
        let mut series = resumes.iter().find(|it| it.0 == GO_ON).and_then(|it| history.find(&it.1));
        if series.is_none() {
            series = history.open_match();
            resumes.extend(series.map(|it| (GO_ON.into(), it.id())));
        }

        screen.felt.slots = vec![Slot::face_down(); 5];
        let (headline, detail) = invitation(next);
        let waits = match format {
            Format::Open => "",
            _ => "If you start a new match, this one waits under Your games.",
        };
        let standing = series.and_then(|it| it.standing()).map(|it| sentences(&[&it, waits]));
        let asks_for_cards = !next.code.is_empty() && !is_this_code;
        let standing = standing.filter(|_| !asks_for_cards || format != Format::Open);
        screen.felt.say(headline, standing.unwrap_or(detail.into()));

        let label = |side| match seats::side_name(variant, side) {
            "You" | "Us" => "Your score".into(),
            "Opponent" | "Opponents" => "Their score".into(),
            name => format!("{name}’s score"),
        };
        let dealers =
            variant.seats().iter().map(|&who| (Word(FirstDealer::of(who)), dealer_name(who)));
        let dealer = Word(next.dealer.seat(variant).map_or(FirstDealer::ByCut, FirstDealer::of));
        Self {
            resumes_first: !resumes.is_empty() && !asks_for_cards,
            start: match format {
                _ if resumes.is_empty() => "Play",
                Format::Open if asks_for_cards => "Play these cards",
                Format::Open => "New game",
                _ => "New match",
            },
            resumes,
            today: Today::new(&history, context),
            warning: latest.and_then(Result::err),
            level: menu(level, Level::name),
            strength: strength(level, variant),
            table: menu(variant, |it| seats::table_name(it).trim_end_matches(" players")),
            to: (variant != Variant::FiveCard).then_some(Word(rules.target)),
            series: menu(format, match_name),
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
                [(Word(FirstDealer::ByCut), "By the cut")].into_iter().chain(dealers).collect(),
                dealer,
            ),
            preferences: Preferences::of(device).view(None),
        }
    }
}

fn dealer_name(who: Who) -> &'static str {
    if who == Who::Me { "Me" } else { seats::name(who) }
}

fn invitation(next: &NewGame) -> (&'static str, &'static str) {
    match next.code.trim() {
        "" => ("Play a game of cribbage", "Against the computer, with a coach and a review."),
        _ => ("Play these cards", "Everyone with this game code gets the same deals."),
    }
}

fn strength(level: Level, variant: Variant) -> String {
    let style = match level {
        Level::Beginner => "Takes what is in plain sight.",
        Level::Intermediate => "Plays soundly, with a few mistakes.",
        Level::Expert => "Our best play.",
    };
    let [beginner, intermediate, _] = Level::ALL.map(Level::losses_to_expert);
    let more = match (variant, level) {
        (Variant::TwoPlayer, Level::Expert) => {
            format!("It beats Intermediate {intermediate}% of the time, and Beginner {beginner}%.")
        }
        (Variant::TwoPlayer, _) => {
            format!("Expert beats it {}% of the time.", level.losses_to_expert())
        }
        (Variant::FourPlayer, _) => "Your partner always plays as Expert.".into(),
        (Variant::ThreePlayer | Variant::FiveCard, _) => String::new(),
    };
    sentences(&[style, &more])
}
