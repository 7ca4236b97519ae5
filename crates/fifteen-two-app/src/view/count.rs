//! The Count tab, and a counted hand wherever it is shown.

use cribbage::{Card, Combination, CribFlush, Hand, Line, Rank, Show, Variant, Wording};
use cribbage_advisor::Odds;
use serde::Serialize;

use super::cuts::Cuts;
use super::felt::{Felt, Slot, TAKE_BACK, tap_more};
use super::{Panel, Prompt, Screen};
use crate::state::{CountedAs, Settings, State, Tab};
use crate::words::{append, capitalised, codes, kind, percent, plural, thousands, two_places};
use fifteen_two_link::Keyword;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Counted {
    spoken: String,
    lines: Vec<CountLine>,
    notes: Vec<String>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct CountLine {
    cards: Vec<String>,
    points: u8,
    running: u8,
    phrase: String,
    /// The sentence as far as this line.
    said: String,
    /// How a fifteen adds up, and which line this is.
    step: String,
}

pub(super) fn screen(state: &State) -> Screen {
    let (settings, hand) = (state.settings, state.hand.cards());
    let (size, noun) = (settings.hand_size(), settings.counted_as.word());
    let mut slots = Slot::row(&state.hand.places()[..size], TAKE_BACK);
    slots.push(Slot::starter(state.starter, TAKE_BACK));
    let mut felt = Felt { slots, ..Felt::default() };
    let mut panel = Panel::default();

    if hand.len() < size {
        felt.headline = tap_more(hand.len(), size);
        felt.detail = match state.starter {
            None => "Then the starter: the card that was cut.".into(),
            Some(_) => "The starter is in place.".into(),
        };
        panel.prompt = Some(prompt(settings));
    } else if let Some((starter, show)) =
        state.starter.and_then(|starter| Some((starter, settings.show(hand, starter).ok()?)))
    {
        let points = plural(show.total().into(), "point");
        let said = format!("{points}. {}", show.spoken(settings.wording));
        felt.figure = format!("{}", show.total());
        (felt.headline, felt.detail) = match show.total() {
            0 => ("“Nineteen”".into(), format!("Nothing scores in this {noun}.")),
            1 => (format!("point in the {noun}"), summary(&show)),
            _ => (format!("points in the {noun}"), summary(&show)),
        };
        // Whatever a table may be arguing about goes beside the total.
        if crib_flush_counts(hand, starter, settings) == Some(false) {
            if show.total() == 0 {
                felt.detail.clear();
            }
            append(&mut felt.detail, " ", "No flush: a crib needs all five.");
        } else if state.assumed[Tab::Count as usize] {
            felt.detail += " Suits were guessed: see below.";
        }
        panel.counted = Some(Counted::new(&show, hand, starter, settings));
        return Screen { felt, panel, said };
    } else {
        let total = |starter| settings.show(hand, starter).map_or(0, |show| show.total());
        let cuts: Vec<_> =
            hand.set().rest().iter().map(|starter| (starter, total(starter), None)).collect();
        let sum: u32 = cuts.iter().map(|cut| u32::from(cut.1)).sum();
        let mean = two_places(f64::from(sum) / cuts.len() as f64);
        felt.headline = "Now tap the starter".into();
        felt.detail = format!("This {noun} averages {mean} over all {} cuts.", cuts.len());
        panel.cuts =
            Some(Cuts::new(&cuts, format!("The mean is {mean}. Tap a starter to count it.")));
    }
    Screen { said: felt.sentence(), felt, panel }
}

fn prompt(settings: Settings) -> Prompt {
    let cards = if settings.variant == Variant::FiveCard { "4C5D6S" } else { "4C5D5H6S" };
    Prompt {
        text:
            "Tap your cards in the deck, then the starter, and the count appears here line by line."
                .into(),
        example: "Count an example",
        link: format!("?count={cards}&cut=9C&game={}", settings.variant.word()),
    }
}

/// "Fifteens 6, pairs 2, runs 6."
fn summary(show: &Show) -> String {
    let (lines, mut summary) = (show.lines(Wording::Full), String::new());
    for heading in ["fifteens", "pairs", "runs", "flush", "nobs"] {
        let under = lines.iter().filter(|line| heading.starts_with(kind(line.combination)));
        let points: u8 = under.map(|line| line.points).sum();
        if points > 0 {
            append(&mut summary, ", ", &format!("{heading} {points}"));
        }
    }
    capitalised(&summary) + "."
}

impl Counted {
    pub(super) fn new(show: &Show, hand: Hand, starter: Card, settings: Settings) -> Self {
        let steps = show.lines(settings.wording).len();
        let lines = (1..).zip(show.calls(settings.wording)).map(|(calls, call)| CountLine {
            cards: codes(&call.line.cards),
            points: call.line.points,
            running: call.running,
            phrase: capitalised(&call.phrase),
            said: show.spoken_so_far(settings.wording, calls),
            step: format!("{}Step {calls} of {steps}.", sum(&call.line)),
        });
        let nineteen = "There is no fifteen, pair, run, flush or nobs here. No hand can score 19, \
            so players say “nineteen” for nothing.";
        let heels = "The starter is a Jack: that is his heels. The dealer pegs 2 at once, \
            and it is no part of this count.";
        let flush = |counts| {
            String::from(match counts {
                true => "This four-card flush counts in the crib only by your house rule.",
                false => {
                    "No flush: a crib needs the starter to match too. In a hand, these cards would score 4 more."
                }
            })
        };
        let notes = [
            (show.total() == 0).then(|| nineteen.into()),
            crib_flush_counts(hand, starter, settings).map(flush),
            (starter.rank == Rank::Jack).then(|| heels.into()),
            (show.total() > 0).then(|| standing(show.total(), settings)),
        ];
        Self {
            spoken: show.spoken(settings.wording),
            lines: lines.collect(),
            notes: notes.into_iter().flatten().collect(),
        }
    }
}

/// For a crib with four cards of a suit and a starter of another, whether they scored.
fn crib_flush_counts(hand: Hand, starter: Card, settings: Settings) -> Option<bool> {
    let suit = hand[0].suit;
    let short_flush = hand.iter().all(|card| card.suit == suit) && starter.suit != suit;
    (short_flush && settings.counted_as == CountedAs::Crib)
        .then_some(settings.flush == CribFlush::FourCards)
}

/// "5 + 10 = 15. ", for a beginner who does not yet know what each card is worth.
fn sum(line: &Line) -> String {
    let mut sum = String::new();
    if line.combination == Combination::Fifteen && line.points == 2 {
        line.cards
            .iter()
            .for_each(|card| append(&mut sum, " + ", &format!("{}", card.rank.value())));
        sum += " = 15. ";
    }
    sum
}

/// How the total compares with every other hand.
fn standing(total: u8, settings: Settings) -> String {
    let odds = match settings.counted_as {
        CountedAs::Hand => Odds::of_all_hands(settings.variant),
        CountedAs::Crib => Odds::of_all_cribs(settings.flush),
    };
    let (share, noun) = (odds.at_least(total), settings.counted_as.word());
    let or_more = if total < odds.highest() { " or more" } else { ", the most there is" };
    if share < 0.01 {
        let one_in = thousands((1.0 / share + 0.5) as u32);
        format!("Only 1 in {one_in} of all {noun}s with a starter scores {total}{or_more}.")
    } else {
        format!("{} of all {noun}s with a starter score {total}{or_more}.", percent(share))
    }
}
