//! My result as a message for friends, and beside theirs for the same cards.

use cribbage::Who;
use cribbage_coach::Severity;
use fifteen_two_link::Writer;
use serde::Serialize;
use ts_rs::TS;

use super::friend::{self, FriendsResult};
use super::history::History;
use super::open_game::OpenGame;
use super::outcome::Outcome;
use super::terms::{Terms, number};
use crate::device::Device;

/// A message to send, and the query of its link.
#[derive(Serialize, TS)]
pub struct Challenge {
    words: String,
    link: String,
    /// Whom it is from.
    name: String,
    is_replay: bool,
}

/// Everyone's result for one set of cards.
#[derive(Serialize, TS)]
pub struct Comparison {
    /// Nothing until I have played.
    verdict: Option<String>,
    /// A name, a result and an accuracy, mine first.
    rows: Vec<[String; 3]>,
}

impl Challenge {
    /// `None` until a game of mine has been reviewed.
    pub fn new(open: &OpenGame, device: &Device) -> Option<Self> {
        let terms = Terms::of(&open.game).filter(|_| open.judging.is_done())?;
        let history = History::of(device);
        let game = history.find(open.key.as_ref()?)?;
        let (outcome, name) = (game.outcome(), friend::my_name(device));
        let mut link = Writer::default();
        FriendsResult { terms, outcome, name: name.clone(), id: game.challenge_id() }
            .add_to(&mut link);
        let level = terms.computer.level.name();
        let words = format!(
            "Fifteen Two {}\n{}{}\n{}",
            terms.day().map_or(format!("cribbage, against {level}"), number),
            outcome.in_words(terms.setup.rules),
            outcome.accuracy.map_or(String::new(), |it| format!(", accuracy {it}")),
            (1..=open.game.state().deal_number()).map(|deal| mark(open, deal)).collect::<String>(),
        );
        Some(Self { words, link: link.finish(), name, is_replay: game.is_replay })
    }
}

/// My worst choice in a deal, which gives no card away.
fn mark(open: &OpenGame, deal: u32) -> char {
    let mine = open.judging.judged.iter().filter(|(it, _)| (it.who, it.deal) == (Who::Me, deal));
    match mine.clone().map(|(it, judged)| Severity::of_choice(it, judged.cost())).max() {
        Some(Severity::Blunder) => '❌',
        Some(Severity::Mistake) => '🔶',
        _ if mine.into_iter().any(|(it, judged)| Severity::foregone(it, judged).is_some()) => '⬜',
        _ => '🟩',
    }
}

impl Comparison {
    pub fn of(open: &OpenGame, device: &Device) -> Option<Self> {
        Self::new(Terms::of(&open.game)?, &History::of(device), device)
    }

    /// `None` unless the device has a friend's result for these terms.
    pub fn new(terms: Terms, history: &History, device: &Device) -> Option<Self> {
        let mut sent = FriendsResult::all(terms, device);
        sent.retain(|it| history.on(terms).all(|own| own.challenge_id() != it.id));
        let mut friends: Vec<_> = sent.iter().map(|it| (it.name.as_str(), it.outcome)).collect();
        for outcome in history.on(terms).filter_map(|own| own.record().friend) {
            friends.extend(friends.iter().all(|it| it.1 != outcome).then_some(("", outcome)));
        }
        // A replay gives way to a first attempt under the same name.
        let firsts: Vec<&str> =
            friends.iter().filter(|it| !it.1.is_replay).map(|it| it.0).collect();
        friends.retain(|(name, it)| !it.is_replay || name.is_empty() || !firsts.contains(name));
        friends.first()?;

        let mine = history.on(terms).find(|it| it.is_finished()).map(|it| it.outcome());
        let friends = friends.iter().map(|&(name, it)| (named(name), it));
        let all: Vec<_> = mine.map(|it| ("You", it)).into_iter().chain(friends).collect();
        let row = |&(name, it): &(&str, Outcome)| {
            let accuracy = it.accuracy.map_or("–".into(), |it| it.to_string());
            [name.into(), it.in_words(terms.setup.rules), accuracy]
        };
        Some(Self {
            verdict: mine.and_then(|_| verdict(&all)),
            rows: all.iter().map(row).collect(),
        })
    }
}

fn named(name: &str) -> &str {
    if name.is_empty() { "Your friend" } else { name }
}

/// Goes by accuracy, which leaves luck out, and by first attempts alone.
fn verdict(all: &[(&str, Outcome)]) -> Option<String> {
    let rated = all.iter().filter(|it| !it.1.is_replay);
    let rated: Vec<(&str, u8)> = rated.filter_map(|it| Some((it.0, it.1.accuracy?))).collect();
    let top = rated.iter().map(|it| it.1).max().filter(|_| rated.len() > 1)?;
    let best: Vec<&str> = rated.iter().filter(|it| it.1 == top).map(|it| it.0).collect();
    let how = match (best.len(), rated.len()) {
        (1, 2) => "better",
        (1, _) => "best",
        _ => "equally well",
    };
    let names = best.join(" and ").replace("and Your friend", "and your friend");
    Some(format!("{names} played these cards {how}."))
}
