//! The lab's command line.

use std::fs;
use std::path::PathBuf;

use anyhow::Context;
use clap::{Parser, value_parser};
use cribbage::{Stakes, Variant};
use cribbage_advisor::lab::{Evaluator, TABLES};
use cribbage_advisor::{Deal, Level};
use cribbage_lab::arena::{Estimate, Match};
use cribbage_lab::beside_solved::{BesideSolved, Errors};
use cribbage_lab::cache::Cache;
use cribbage_lab::last_deal::LastDeal;
use cribbage_lab::levels::{AgainstExpert, share_won};
use cribbage_lab::perfect::BesidePerfect;
use cribbage_lab::plain_play::PlainPlay;
use cribbage_lab::players::{Advisor, Pegger};
use cribbage_lab::self_play::SelfPlay;
use cribbage_lab::tables::{self, Effort};
use cribbage_lab::{published, published_plays, stakes, throw_and_peg};

/// Where solutions are kept between runs.
const CACHE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../target/solutions");

/// Makes Expert's tables from the solved play, and measures how well it plays.
#[derive(Parser)]
enum Command {
    /// Remakes every table.
    Tables {
        /// The folder to write them to.
        #[arg(long, default_value = concat!(env!("CARGO_MANIFEST_DIR"), "/../cribbage-advisor/tables"), hide_default_value = true)]
        out: PathBuf,
        /// Plays this many times fewer deals, for a trial run.
        #[arg(long, default_value_t = 1, value_parser = value_parser!(u32).range(1..))]
        quicker: u32,
        /// Which shuffles.
        #[arg(long, default_value_t = 1)]
        seed: u32,
    },
    /// Plays one advisor against another, over duplicate games to 121.
    Arena {
        /// The advisor whose results are reported.
        challenger: Advisor,
        /// Its opponent.
        rival: Advisor,
        /// Who pegs for both.
        #[arg(long, default_value = "search")]
        pegger: Pegger,
        /// Who pegs for the rival instead.
        #[arg(long)]
        rival_pegger: Option<Pegger>,
        /// How many pairs of games.
        #[arg(long, default_value_t = 50_000, value_parser = value_parser!(u32).range(2..))]
        pairs: u32,
        /// Which shuffles.
        #[arg(long, default_value_t = 1)]
        seed: u32,
    },
    /// Plays Expert against itself, and compares its chances with what happened.
    SelfPlay {
        /// Who pegs for both.
        #[arg(long, default_value = "search")]
        pegger: Pegger,
        /// How many games.
        #[arg(long, default_value_t = 100_000, value_parser = value_parser!(u32).range(2..))]
        games: u32,
        /// Which shuffles.
        #[arg(long, default_value_t = 1)]
        seed: u32,
    },
    /// Solves the play for points, and sets the pegger beside it.
    Perfect {
        /// How many rounds of solving.
        #[arg(long, default_value_t = 32, value_parser = value_parser!(u16).range(1..))]
        rounds: u16,
        /// How many deals in each role.
        #[arg(long, default_value_t = 4_000, value_parser = value_parser!(u32).range(2..))]
        deals: u32,
        /// Which shuffles.
        #[arg(long, default_value_t = 1)]
        seed: u32,
    },
    /// Solves the last deal at some scores, and sets Expert's chances beside the solutions'.
    LastDeals {
        /// What pone and the dealer need, such as "4,3".
        #[arg(required = true, value_parser = needs)]
        needs: Vec<[u8; 2]>,
        /// How many rounds of solving.
        #[arg(long, default_value_t = 24_000, value_parser = value_parser!(u32).range(100..))]
        rounds: u32,
        /// How many positions of each kind at each score.
        #[arg(long, default_value_t = 200, value_parser = value_parser!(u32).range(1..))]
        positions: u32,
        /// Which shuffles. The tables' solutions have the first.
        #[arg(long, default_value_t = 2)]
        seed: u32,
    },
    /// Plays every card of late deals out against a plain player, and compares costs with results.
    PlainPlay {
        /// The opponent.
        rival: Pegger,
        /// How many deals.
        #[arg(long, default_value_t = 8_000, value_parser = value_parser!(u32).range(2..))]
        deals: u32,
        /// Which shuffles.
        #[arg(long, default_value_t = 1)]
        seed: u32,
    },
    /// Compares the chance of pone's throw with the pegger's for the same keep.
    ThrowAndPeg {
        /// The most that either player needs.
        #[arg(long, default_value_t = 13, value_parser = value_parser!(u8).range(1..=121))]
        within: u8,
        /// How many deals.
        #[arg(long, default_value_t = 400, value_parser = value_parser!(u32).range(1..))]
        deals: u32,
        /// Which shuffles.
        #[arg(long, default_value_t = 1)]
        seed: u32,
    },
    /// Measures the game points gained by playing for club stakes, against playing to win.
    ClubStakes {
        /// How many games.
        #[arg(long, default_value_t = 1_500, value_parser = value_parser!(u32).range(2..))]
        games: u32,
        /// Which shuffles.
        #[arg(long, default_value_t = 1)]
        seed: u32,
    },
    /// Plays each level against Expert, and gives its losses, errors and luck.
    Luck {
        /// How many pairs of games for each level.
        #[arg(long, default_value_t = 2_500, value_parser = value_parser!(u32).range(2..))]
        pairs: u32,
        /// Which game codes.
        #[arg(long, default_value_t = 1)]
        seed: u32,
    },
    /// Plays each level against the one below, with three, four and five-card.
    OtherTables {
        /// How many game codes, each played from every side.
        #[arg(long, default_value_t = 500, value_parser = value_parser!(u32).range(2..))]
        codes: u32,
        /// Which game codes.
        #[arg(long, default_value_t = 1)]
        seed: u32,
    },
    /// Compares Expert with published crib means, throws and plays.
    Published,
}

fn main() -> anyhow::Result<()> {
    match Command::parse() {
        Command::Tables { out, quicker, seed } => {
            fs::create_dir_all(&out).with_context(|| format!("Cannot make {}", out.display()))?;
            let write = |name, bytes: &[u8]| {
                fs::write(out.join(name), bytes).with_context(|| format!("Cannot write {name}"))
            };
            let effort = Effort::FULL.divided_by(quicker);
            let files = tables::make(effort, seed, &Cache(Some(CACHE.into())))?;
            for (name, bytes) in tables::named(files.tables()) {
                write(name, bytes)?;
            }
            write("made-by.txt", tables::record(effort, seed, files.tables())?.as_bytes())?;
        }
        Command::Arena { challenger, rival, pegger, rival_pegger, pairs, seed } => {
            let peggers = [pegger, rival_pegger.unwrap_or(pegger)];
            let score = Match { advisors: [challenger, rival], peggers, pairs, seed }.play();
            println!("The challenger {score}");
        }
        Command::SelfPlay { pegger, games, seed } => {
            println!("{}", SelfPlay::new(pegger, games, seed))
        }
        Command::Perfect { rounds, deals, seed } => {
            println!("{}", BesidePerfect::measure(rounds, deals, seed))
        }
        Command::LastDeals { needs, rounds, positions, seed } => {
            compare_with_solved(&needs, rounds, positions, seed)?
        }
        Command::PlainPlay { rival, deals, seed } => {
            println!("{}", PlainPlay::measure(rival, deals, seed))
        }
        Command::ThrowAndPeg { within, deals, seed } => {
            println!("{}", throw_and_peg::measure(within, deals, seed))
        }
        Command::ClubStakes { games, seed } => {
            println!("Game points gained in a game: {}", stakes::gain(Stakes::Club, games, seed));
        }
        Command::Luck { pairs, seed } => {
            for level in Level::ALL {
                let AgainstExpert { lost, errors, luck, experts } =
                    AgainstExpert::measure(level, pairs, seed);
                let [lost, errors, luck] = [lost, errors, luck].map(Estimate::percent);
                let seat = if level == Level::Expert { ", dealing first" } else { "" };
                println!("{}{seat}: loses {lost}; errors {errors}; luck {luck}", level.name());
                let [dealer, pone] = experts.map(|it| it.means().unwrap_or_default());
                println!("  Expert's hand, crib and pegging: dealer {dealer:.2?}, pone {pone:.2?}");
            }
        }
        Command::OtherTables { codes, seed } => {
            for variant in [Variant::ThreePlayer, Variant::FourPlayer, Variant::FiveCard] {
                for &[lower, higher] in Level::ALL.array_windows() {
                    let won = share_won(variant, [higher, lower], codes, seed).percent();
                    println!("{variant:?}: {} wins {won} against {}", higher.name(), lower.name());
                }
            }
        }
        Command::Published => compare_with_published()?,
    }
    Ok(())
}

fn needs(text: &str) -> anyhow::Result<[u8; 2]> {
    let need =
        |text: &str| text.trim().parse().ok().filter(|it| (1..=LastDeal::MOST_NEEDED).contains(it));
    let needs = text.split_once(',').and_then(|(pone, dealer)| Some([need(pone)?, need(dealer)?]));
    needs
        .with_context(|| format!("Give two needs from 1 to {}, such as 4,3", LastDeal::MOST_NEEDED))
}

fn compare_with_solved(
    needs: &[[u8; 2]],
    rounds: u32,
    positions: u32,
    seed: u32,
) -> anyhow::Result<()> {
    let (evaluator, deal) = (Evaluator::quick(TABLES), LastDeal::new(TABLES, 400_000));
    let mut all = Vec::new();
    for solution in deal.solve_all(needs, rounds, seed, &Cache(Some(CACHE.into())))? {
        let beside = BesideSolved::measure(&evaluator, &solution, &deal.cribs, positions);
        let fitted = if Effort::FULL.solves(solution.needs) { "fitted" } else { "not fitted" };
        println!("Needs {:?}, {fitted}", solution.needs);
        for (choice, errors) in beside.rows() {
            println!("  {choice:14} {errors}");
            all.push(errors);
        }
        println!("  The dealer's keep beside its replies: {}", beside.keep_and_replies);
    }
    println!("In all: {}", Errors::mean(&all));
    Ok(())
}

fn compare_with_published() -> anyhow::Result<()> {
    const DEALS: u32 = 20_000;
    let basic = published::crib_gaps(DEALS, Deal::basic);
    let expert = published::crib_gaps(DEALS, |deal| deal.expert(None).unwrap_or_default());
    for (name, [pone, dealer]) in [("Basic", basic), ("Expert", expert)] {
        println!("{name} is {dealer:.2} from Hessel in its own crib, and {pone:.2} in the other");
    }
    println!("\nExpert's throw | each published throw, and what Expert thinks it loses");
    println!("{}", published::problems()?.join("\n"));
    println!("\nThe keep, the play, the score and the published card | the pegger's figures");
    println!("{}", published_plays::problems()?.join("\n"));
    Ok(())
}
