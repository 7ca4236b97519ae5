//! The lab's command line.

use std::fs;
use std::path::PathBuf;

use anyhow::{Context, ensure};
use clap::{Parser, value_parser};
use cribbage::{Board, Hand, Player, Stakes, Target, Variant};
use cribbage_advisor::{Deal, Level};
use cribbage_lab::arena::{Estimate, Match};
use cribbage_lab::checks::SelfPlay;
use cribbage_lab::first_cards::FirstCards;
use cribbage_lab::last_holes::{self, WorstFall};
use cribbage_lab::levels::{AgainstExpert, share_won};
use cribbage_lab::perfect::BesidePerfect;
use cribbage_lab::play_out::DealAtScore;
use cribbage_lab::players::{Advisor, Pegging};
use cribbage_lab::tables::{self, Effort, Files};
use cribbage_lab::{lead_chance, published, published_plays, stakes, throw_and_peg};

/// Makes Expert's tables by self-play, and measures how well it plays.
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
        pegger: Pegging,
        /// Who pegs for the rival instead.
        #[arg(long)]
        rival_pegger: Option<Pegging>,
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
        pegger: Pegging,
        /// How many games.
        #[arg(long, default_value_t = 100_000, value_parser = value_parser!(u32).range(2..))]
        games: u32,
        /// Which shuffles.
        #[arg(long, default_value_t = 1)]
        seed: u32,
    },
    /// Plays each throw of one deal to the end of the game, beside Expert's chance for it.
    PlayOut {
        /// Six cards, such as "2C 3D 5H 8S 9C 9D".
        cards: Hand,
        /// Your score.
        mine: u32,
        /// Your opponent's.
        theirs: u32,
        /// The crib is yours.
        #[arg(long)]
        dealer: bool,
        /// How many games for each throw.
        #[arg(long, default_value_t = 5_000, value_parser = value_parser!(u32).range(2..))]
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
    /// Plays every lead and reply out near the end, and compares their chances with the results.
    FirstCards {
        /// The most that either player needs.
        #[arg(long, default_value_t = 6, value_parser = value_parser!(u8).range(1..=121))]
        within: u8,
        /// How many deals.
        #[arg(long, default_value_t = 8_000, value_parser = value_parser!(u32).range(2..))]
        deals: u32,
        /// Which shuffles.
        #[arg(long, default_value_t = 1)]
        seed: u32,
    },
    /// Compares the chance of a throw with the pegger's for the same keep.
    ThrowAndPeg {
        /// The throws are the dealer's, and not pone's.
        #[arg(long)]
        dealer: bool,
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
    /// Plays random deals from one score, and says how far the best lead's chance is too high.
    LeadChance {
        /// Pone's score.
        pone: u32,
        /// The dealer's.
        dealer: u32,
        /// How many deals.
        #[arg(long, default_value_t = 6_000, value_parser = value_parser!(u32).range(2..))]
        deals: u32,
        /// Which shuffles.
        #[arg(long, default_value_t = 1)]
        seed: u32,
    },
    /// Plays out two throws of random deals near the end, and says how far Expert's chances miss.
    LastHoles {
        /// The most that either player needs.
        #[arg(long, default_value_t = 12, value_parser = value_parser!(u8).range(1..=121))]
        within: u8,
        /// How many deals.
        #[arg(long, default_value_t = 80, value_parser = value_parser!(u32).range(1..))]
        deals: u32,
        /// How many games for each throw.
        #[arg(long, default_value_t = 1_000, value_parser = value_parser!(u32).range(2..))]
        games: u32,
        /// Which shuffles.
        #[arg(long, default_value_t = 1)]
        seed: u32,
    },
    /// Finds the most that one point more lowers the best throw's chance.
    PointMore {
        /// The most that either player needs.
        #[arg(long, default_value_t = 26, value_parser = value_parser!(u8).range(2..=121))]
        within: u8,
        /// How many deals, each tried at every score.
        #[arg(long, default_value_t = 400, value_parser = value_parser!(u32).range(1..))]
        deals: u32,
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
            let files = Files::make(effort, seed);
            for (name, bytes) in files.named() {
                write(name, bytes)?;
            }
            write("made-by.txt", tables::record(effort, seed, files.named()).as_bytes())?;
        }
        Command::Arena { challenger, rival, pegger, rival_pegger, pairs, seed } => {
            let peggers = [pegger, rival_pegger.unwrap_or(pegger)];
            let score = Match { advisors: [challenger, rival], peggers, pairs, seed }.play();
            println!("The challenger {score}");
        }
        Command::SelfPlay { pegger, games, seed } => {
            println!("{}", SelfPlay::new(pegger, games, seed))
        }
        Command::PlayOut { cards, mine, theirs, dealer, games, seed } => {
            ensure!(cards.len() == 6, "A deal is six cards");
            let (holder, board) = match dealer {
                true => (Player::Dealer, Board::new(mine, theirs, Target::Long)?),
                false => (Player::Pone, Board::new(theirs, mine, Target::Long)?),
            };
            for (throw, won) in
                (DealAtScore { cards, holder, board }).play_out(|_, _| true, games, seed)
            {
                let predicted = 100.0 * throw.win.context("there is a board")?;
                println!("{}  predicted {predicted:.2}%  won {}", throw.discard, won.percent());
            }
        }
        Command::Perfect { rounds, deals, seed } => {
            println!("{}", BesidePerfect::measure(rounds, deals, seed))
        }
        Command::FirstCards { within, deals, seed } => {
            println!("{}", FirstCards::measure(within, deals, seed))
        }
        Command::ThrowAndPeg { dealer, within, deals, seed } => {
            let holder = if dealer { Player::Dealer } else { Player::Pone };
            println!("{}", throw_and_peg::measure(holder, within, deals, seed))
        }
        Command::ClubStakes { games, seed } => {
            println!("Game points gained in a game: {}", stakes::gain(Stakes::Club, games, seed));
        }
        Command::LeadChance { pone, dealer, deals, seed } => {
            let miss =
                lead_chance::too_high_by(Board::new(dealer, pone, Target::Long)?, deals, seed);
            println!("The best lead's chance is too high by {}", miss.percent());
        }
        Command::LastHoles { within, deals, games, seed } => {
            let (misses, luck) = last_holes::misses(within, deals, games, seed);
            println!("{misses}\nLuck alone would give a mean of {:.2}", 100.0 * luck);
        }
        Command::PointMore { within, deals, seed } => {
            println!("{}", WorstFall::find(1..=within, deals, seed))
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
