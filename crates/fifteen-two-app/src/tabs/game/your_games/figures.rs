//! What cribbage players keep track of.

use cribbage::{Target, Variant};
use cribbage_advisor::{Level, Measure, Takings};
use fifteen_two_link::Keyword;
use serde::Serialize;
use ts_rs::TS;

use crate::tabs::game::seats::table_name;
use crate::tabs::game::summary::Summary;
use crate::words::{listed, one_place, plural, two_places, with_pip};

/// How many games count as recent form, and how many the chart has room for.
const LATELY: usize = 10;
const CHARTED: usize = 50;

#[derive(Serialize, TS)]
pub struct Figures {
    record: FigureTable,
    /// Streaks, the best hand and help, each in a line.
    facts: Vec<String>,
    means: Option<FigureTable>,
    errors: Option<ErrorsOverTime>,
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
struct ErrorsOverTime {
    /// In wins, the oldest first.
    games: Vec<f64>,
    /// Each level's name and mean.
    levels: Vec<(&'static str, f64)>,
    table: FigureTable,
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
            errors: errors(games),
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

/// Other lengths and tables cannot be set beside the levels' figures.
fn errors(games: &[Summary]) -> Option<ErrorsOverTime> {
    let in_wins = |game: &Summary| {
        let win = Measure::of(game.rules).win().filter(|_| game.rules.target == Target::Long)?;
        Some(game.errors?.each().map(|errors| errors / win))
    };
    let all: Vec<[f64; 3]> = games.iter().filter_map(in_wins).collect();
    let row = |name: &str, errors: &dyn Fn(&[f64; 3]) -> f64| {
        let mean = |games: &[[f64; 3]]| {
            two_places(games.iter().map(errors).sum::<f64>() / games.len() as f64)
        };
        vec![name.into(), mean(&all), mean(&all[..all.len().min(LATELY)])]
    };
    let total = |errors: &[f64; 3]| errors.iter().sum::<f64>();
    let [beginner, intermediate, _] = Level::ALL.map(|level| two_places(level.errors_a_game()));
    let left_out = match games.len() - all.len() {
        0 => String::new(),
        others => format!(
            " {} to 61, at other tables or not yet reviewed: left out.",
            plural(others, "game")
        ),
    };
    (!all.is_empty()).then(|| ErrorsOverTime {
        games: all.iter().take(CHARTED).rev().map(total).collect(),
        levels: Level::ALL.map(|level| (level.name(), level.errors_a_game())).into(),
        table: FigureTable {
            columns: vec!["All", "Last ten"],
            rows: vec![
                row("Throwing", &|errors| errors[0]),
                row("Pegging", &|errors| errors[1]),
                row("Counting", &|errors| errors[2]),
                row("In all", &total),
            ],
            basis: format!(
                "Wins given up in a game, over {}: 0.10 is one win in ten games. Beginner gives up \
                 {beginner} and Intermediate {intermediate}. Expert is the judge, so it has none.{left_out}",
                plural(all.len(), "game")
            ),
        },
    })
}
