//! What cribbage players keep track of.

use cribbage::Variant;
use cribbage_advisor::{Level, Takings};
use fifteen_two_link::Keyword;
use serde::Serialize;
use ts_rs::TS;

use crate::tabs::game::seats::table_name;
use crate::tabs::game::summary::Summary;
use crate::words::{listed, one_place, plural, with_pip};

/// How many games count as recent form, and how many the chart has room for.
const LATELY: usize = 10;
const CHARTED: usize = 50;
/// Each level's mean accuracy, as `docs/game.md` gives it.
const LEVELS: [(Level, u8); 3] =
    [(Level::Beginner, 54), (Level::Intermediate, 88), (Level::Expert, 100)];

#[derive(Serialize, TS)]
pub struct Figures {
    record: FigureTable,
    /// Streaks, the best hand and help, each in a line.
    facts: Vec<String>,
    means: Option<FigureTable>,
    accuracy: Option<AccuracyOverTime>,
}

#[derive(Serialize, TS)]
struct FigureTable {
    columns: Vec<&'static str>,
    /// Each starts with its name.
    rows: Vec<Vec<String>>,
    /// What it covers.
    basis: String,
}

#[derive(Serialize, TS)]
struct AccuracyOverTime {
    /// The oldest first.
    games: Vec<u8>,
    /// Each level's name and mean.
    levels: [(&'static str, u8); 3],
    words: String,
}

/// "Expert", "Expert, three players".
pub fn opponent(level: Level, variant: Variant) -> String {
    match variant {
        Variant::TwoPlayer => level.name().into(),
        _ => format!("{}, {}", level.name(), table_name(variant).to_ascii_lowercase()),
    }
}

impl Figures {
    /// Takes the results of whole games, the latest first.
    pub fn new(games: &[Summary]) -> Option<Self> {
        let latest = games.first()?;
        let streaks = || games.chunk_by(|one, other| one.is_won() == other.is_won());
        let longest = streaks().filter(|streak| streak[0].is_won()).map(<[_]>::len).max();
        let (now, result) = (streaks().next()?.len(), if latest.is_won() { "won" } else { "lost" });
        let best = games
            .iter()
            .rev()
            .filter_map(|it| Some((it.best_total()?, it.best)))
            .max_by_key(|it| it.0);
        let helped = games.iter().filter(|game| game.helped).count();
        let facts = [
            Some(match now {
                1 => format!("You {result} your last game."),
                _ => format!("You have {result} your last {now} games."),
            }),
            longest.filter(|&it| it > 1).map(|it| format!("Your longest winning streak is {it}.")),
            best.and_then(|(total, cards)| {
                let (&starter, keep) = cards.split_last()?;
                let (keep, starter) = (listed(keep, " ", with_pip), with_pip(starter));
                Some(format!("Your best hand is {total}: {keep} with the {starter}."))
            }),
            (helped > 0).then(|| match games.len() {
                1 => "You had help in it.".into(),
                all => format!("You had help in {helped} of {all} games."),
            }),
        ];
        Some(Self {
            record: record(games),
            facts: facts.into_iter().flatten().collect(),
            means: means(games),
            accuracy: accuracy(games),
        })
    }
}

fn record(games: &[Summary]) -> FigureTable {
    let tables =
        Variant::WORDS.iter().flat_map(|&(variant, _)| Level::ALL.map(|level| (variant, level)));
    let row = |(variant, level)| {
        let here =
            || games.iter().filter(move |it| (it.rules.variant, it.level) == (variant, level));
        let count = |won: bool, skunks: bool| {
            let results = here().filter(|game| game.is_won() == won);
            results.filter(|game| !skunks || game.skunk().is_some()).count().to_string()
        };
        let figures = [(true, false), (false, false), (true, true), (false, true)];
        here().next()?;
        Some(
            [opponent(level, variant)]
                .into_iter()
                .chain(figures.map(|(won, skunks)| count(won, skunks)))
                .collect(),
        )
    };
    FigureTable {
        columns: vec!["Won", "Lost", "Skunks given", "Skunks taken"],
        rows: tables.filter_map(row).collect(),
        basis: String::new(),
    }
}

fn means(games: &[Summary]) -> Option<FigureTable> {
    let mut all = [Takings::default(); 2];
    for game in games.iter().filter(|game| game.rules.variant == Variant::TwoPlayer) {
        all.iter_mut().zip(game.takings).for_each(|(sum, more)| *sum += more);
    }
    let (mine, experts) = ([all[0].means()?, all[1].means()?], Level::EXPERT_MEANS);
    let rows = [
        ("Hand as dealer", 0, 0),
        ("Crib", 0, 1),
        ("Pegging as dealer", 0, 2),
        ("Hand as pone", 1, 0),
        ("Pegging as pone", 1, 2),
    ];
    let row = |(name, role, part): (&str, usize, usize)| {
        vec![name.into(), one_place(mine[role][part]), one_place(experts[role][part])]
    };
    let deals = plural((all[0].deals + all[1].deals) as usize, "deal");
    Some(FigureTable {
        columns: vec!["You", "Expert"],
        rows: rows.map(row).into(),
        basis: format!(
            "Points a deal, over {deals} of the six-card game for two. Expert’s are against itself. \
             Luck sways these for hundreds of deals."
        ),
    })
}

fn accuracy(games: &[Summary]) -> Option<AccuracyOverTime> {
    let all: Vec<u8> = games.iter().filter_map(|game| game.accuracy).collect();
    let mean = |games: &[u8]| {
        (games.iter().map(|&it| usize::from(it)).sum::<usize>() + games.len() / 2) / games.len()
    };
    let words = match all.len() {
        0 => return None,
        1 => format!("It was {} in your one game.", all[0]),
        games @ ..=LATELY => format!("It averages {} over {games} games.", mean(&all)),
        games => format!(
            "It averages {} over {games} games, and {} over the last ten.",
            mean(&all),
            mean(&all[..LATELY])
        ),
    };
    Some(AccuracyOverTime {
        games: all.into_iter().take(CHARTED).rev().collect(),
        levels: LEVELS.map(|(level, mean)| (level.name(), mean)),
        words,
    })
}
