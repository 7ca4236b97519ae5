//! A counted hand, line by line, wherever it is shown.

use cribbage::{Card, CardSet, Combination, CribFlush, Hand, Line, Rank, Show, Variant, Wording};
use cribbage_advisor::Odds;
use fifteen_two_link::{CountedAs, Heading, Keyword, TableRules};
use serde::Serialize;
use ts_rs::TS;

use crate::card_code::{Code, codes};
use crate::words::{capitalised, listed, percent, thousands};

#[derive(Serialize, TS)]
pub struct Counted {
    #[serde(skip)]
    pub total: u8,
    /// "Fifteens 6, pairs 2, runs 6.", and any flush that a table might argue about.
    #[serde(skip)]
    pub summary: String,
    pub spoken: String,
    lines: Vec<CountLine>,
    notes: Vec<String>,
}

#[derive(Serialize, TS)]
struct CountLine {
    cards: Vec<Code>,
    points: u8,
    running: u8,
    phrase: String,
    /// The sentence as far as this line.
    said: String,
    /// How a fifteen adds up, and which line this is.
    step: String,
}

const NINETEEN: &str = "There is no fifteen, pair, run, flush or nobs here. No hand can score 19, \
    so players say “nineteen” for nothing.";
const HEELS: &str = "The starter is a Jack: that is his heels. The dealer pegs 2 at once, \
    and it is no part of this count.";
const HOUSE_FLUSH: &str = "This four-card flush counts in the crib only by your house rule.";
const NEEDS_FIVE: &str = "No flush: a crib needs all five.";
const NO_FLUSH: &str =
    "No flush: a crib needs the starter to match too. In a hand, these cards would score 4 more.";

impl Counted {
    /// `None` if the cards cannot be counted.
    pub fn new(
        hand: Hand,
        starter: Card,
        suitless: CardSet,
        counted_as: CountedAs,
        table: TableRules,
    ) -> Option<Self> {
        let show = table.show(hand, starter, counted_as).ok()?;
        let (total, calls) = (show.total(), show.calls(table.wording));
        let lines = (1..).zip(&calls).map(|(step, call)| CountLine {
            cards: codes(&call.line.cards, suitless),
            points: call.line.points,
            running: call.running,
            phrase: capitalised(&call.phrase),
            said: show.spoken_so_far(table.wording, step),
            step: format!("{}Step {step} of {}.", sum(&call.line), calls.len()),
        });
        let suit = hand[0].suit;
        let short_flush = counted_as == CountedAs::Crib
            && hand.iter().all(|card| card.suit == suit)
            && starter.suit != suit;
        let lost_flush = short_flush && table.flush == CribFlush::FiveCards;
        let notes = [
            (total == 0).then(|| NINETEEN.into()),
            short_flush.then(|| if lost_flush { NO_FLUSH } else { HOUSE_FLUSH }.into()),
            (starter.rank == Rank::Jack).then(|| HEELS.into()),
            (total > 0).then(|| standing(total, counted_as, table)),
        ];
        let summary = match (total, lost_flush) {
            (0, true) => NEEDS_FIVE.into(),
            (0, false) => format!("Nothing scores in this {}.", counted_as.word()),
            (_, true) => format!("{} {NEEDS_FIVE}", headings(&show)),
            (_, false) => headings(&show),
        };
        let (spoken, notes) = (show.spoken(table.wording), notes.into_iter().flatten().collect());
        Some(Self { total, summary, spoken, lines: lines.collect(), notes })
    }

    /// Takes back whatever it says is not there, since a suit that was not given may yet score.
    pub fn leave_suits_open(&mut self) {
        self.notes.retain(|note| note != NINETEEN);
        if self.total == 0 && self.summary != NEEDS_FIVE {
            self.summary = "No fifteen, pair or run.".into();
        }
    }
}

fn headings(show: &Show) -> String {
    let lines = show.lines(Wording::Full);
    let scored = ["fifteens", "pairs", "runs", "flush", "nobs"].into_iter().filter_map(|name| {
        let under =
            lines.iter().filter(|line| name.starts_with(Heading::from(line.combination).word()));
        let points: u8 = under.map(|line| line.points).sum();
        (points > 0).then(|| format!("{name} {points}"))
    });
    capitalised(&scored.collect::<Vec<_>>().join(", ")) + "."
}

/// "5 + 10 = 15. ", for a beginner who does not yet know what each card is worth.
fn sum(line: &Line) -> String {
    match (line.combination, line.points) {
        (Combination::Fifteen, 2) => {
            listed(&line.cards, " + ", |card| card.rank.value().to_string()) + " = 15. "
        }
        _ => String::new(),
    }
}

/// How the total compares with cards that nobody chose.
fn standing(total: u8, counted_as: CountedAs, table: TableRules) -> String {
    let odds = match counted_as {
        CountedAs::Hand => Odds::of_all_hands(table.variant),
        CountedAs::Crib => Odds::of_all_cribs(table.flush),
    };
    let (share, cards) = (odds.at_least(total), table.hand_size(counted_as));
    let one_in = |share: f64| thousands((1.0 / share).round() as u32);
    let how_often = match share {
        ..0.01 => format!("once in {}", one_in(share)),
        _ => format!("{} of the time", percent(share)),
    };
    let or_more = if total < odds.highest() { " or more" } else { ", the most there is," };
    let at_random =
        format!("{cards} cards and a starter drawn at random score {total}{or_more} {how_often}.");
    if (total, counted_as, table.variant) != (29, CountedAs::Hand, Variant::TwoPlayer) {
        return format!("Any {at_random}");
    }
    // Six cards hold 15 keeps, and no two of them make 29 with one starter.
    format!(
        "Any {at_random} A player keeps 4 of 6, so in a game it can come once in {}.",
        one_in(15.0 * share)
    )
}

/// The total that a player has typed.
pub fn claimed(text: &str) -> Result<u8, &'static str> {
    text.trim().parse().ok().filter(|&total| total <= 29).ok_or("Enter a total from 0 to 29.")
}
