//! The habits that cost the player most, found in their latest games.

use cribbage_advisor::{Decision, Measure};
use cribbage_coach::{Habit as Leak, Precision, Spot};
use fifteen_two_link::{Keyword, TabName, Writer};
use serde::Serialize;
use ts_rs::TS;

use crate::device::Device;
use crate::tabs::game::choices::in_words;
use crate::tabs::game::links::study_link;
use crate::tabs::game::saved_games;
use crate::tabs::game::summary::Summary;
use crate::words::two_places;

const LATEST_GAMES: usize = 50;
const NAMED: usize = 3;
const EXAMPLES: usize = 2;
/// A habit takes this many slips, in this many games, and this share of what all slips cost.
const LEAST_SLIPS: usize = 5;
const LEAST_GAMES: usize = 3;
const LEAST_SHARE: f64 = 0.1;

#[derive(Serialize, TS)]
pub struct Leaks {
    named: Vec<NamedLeak>,
    /// What they were found in, or why there are none.
    basis: String,
}

#[derive(Serialize, TS)]
struct NamedLeak {
    title: &'static str,
    evidence: String,
    advice: &'static str,
    /// Each in words, with the link that shows why.
    examples: Vec<(String, Option<String>)>,
    drill: String,
}

struct Slip {
    game: usize,
    decision: Decision,
    /// In wins.
    cost: f64,
    leaks: Vec<Leak>,
}

impl Leaks {
    /// `None` until a six-card game for two has been reviewed.
    pub fn new(all: &[(String, Option<Summary>)], device: &Device) -> Option<Self> {
        let is_judged = |game: Summary| game.is_marked && Measure::of(game.rules).win().is_some();
        let keys = all.iter().filter(|(_, game)| game.is_some_and(is_judged)).take(LATEST_GAMES);
        let games: Vec<_> =
            keys.filter_map(|(key, _)| saved_games::fetch(key, device).ok()).collect();
        let mut slips = Vec::new();
        for (place, game) in games.iter().map(|open| &open.game).enumerate() {
            let win = Measure::of(game.rules()).win()?;
            for slip in game.marks.iter().flat_map(|marks| marks.slips.iter().flatten()) {
                let Some(decision) = slip.decision(&game.record) else { continue };
                let leaks =
                    Spot::of(&decision).habits(decision.chosen.cards(), &slip.best).collect();
                slips.push(Slip {
                    game: place,
                    cost: f64::from(slip.cost) / 1000.0 / win,
                    decision,
                    leaks,
                });
            }
        }
        let least = LEAST_SHARE * cost(&slips);
        let named: Vec<_> = (0..NAMED).map_while(|_| costliest(&mut slips, least)).collect();
        let latest = match games.len() {
            1 => "your one game for two".into(),
            games => format!("your latest {games} games for two"),
        };
        let basis = match named.len() {
            0 => format!(
                "No habit stands out in {latest}. One is named once it has cost you \
                 {LEAST_SLIPS} times, in {LEAST_GAMES} games or more."
            ),
            _ => format!("From {latest}, the costliest first."),
        };
        (!games.is_empty()).then_some(Self { named, basis })
    }
}

fn cost<'a>(slips: impl IntoIterator<Item = &'a Slip>) -> f64 {
    slips.into_iter().map(|slip| slip.cost).sum()
}

/// Takes out the habit that explains most, so that no slip is blamed on two.
fn costliest(slips: &mut Vec<Slip>, least: f64) -> Option<NamedLeak> {
    let evidence = |leak: Leak| {
        let own: Vec<&Slip> = slips.iter().filter(|slip| slip.leaks.contains(&leak)).collect();
        let (games, cost) =
            (own.chunk_by(|one, other| one.game == other.game).count(), cost(own.clone()));
        (own.len() >= LEAST_SLIPS && games >= LEAST_GAMES && cost >= least)
            .then_some((leak, games, cost))
    };
    let proven = Leak::WORDS.iter().rev().filter_map(|&(leak, _)| evidence(leak));
    let (leak, games, cost) = proven.max_by(|one, other| one.2.total_cmp(&other.2))?;
    let own: Vec<Slip> = slips.extract_if(.., |slip| slip.leaks.contains(&leak)).collect();
    let mut costliest: Vec<&Slip> = Vec::new();
    for slip in &own {
        costliest.push(slip);
        cribbage::sort_few(&mut costliest, |one, other| other.cost.total_cmp(&one.cost));
        costliest.truncate(EXAMPLES);
    }
    let example = |Slip { decision, cost, .. }: &Slip| {
        let (mine, theirs) = (decision.board.mine(), decision.board.theirs());
        let cost = Precision::at(Some(decision.board)).percent(*cost);
        let words = format!("At {mine}-{theirs} you {}. It cost {cost}.", in_words(decision));
        (words, study_link(decision))
    };
    Some(NamedLeak {
        title: leak.title(),
        evidence: format!(
            "{} times in {games} games, for {} wins in all.",
            own.len(),
            two_places(cost)
        ),
        advice: leak.advice(),
        examples: costliest.into_iter().map(example).collect(),
        drill: Writer::default().tab(TabName::Practice, "").text("leak", leak.word()).finish(),
    })
}
