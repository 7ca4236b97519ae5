//! What Count shows.

use cribbage::{Card, Variant};
use fifteen_two_link::{CountedAs, Keyword, TableRules};
use serde::Serialize;
use ts_rs::TS;

use super::CountTab;
use super::round::Whose;
use super::totals::RoundView;
use crate::parts::counted::Counted;
use crate::parts::cuts::{Cut, Cuts};
use crate::parts::dispute::Names;
use crate::parts::felt::{Felt, Prompt, TAKE_BACK, tap_more};
use crate::parts::places::Guess;
use crate::tab::Screen;
use crate::words::{capitalised, plural, sentences, two_places};

#[derive(Serialize, TS)]
pub struct CountView {
    crib: bool,
    /// The deal's hands, if there are others.
    round: Option<RoundView>,
    /// The words of the button that goes on to another of them, unless all are counted.
    next: Option<&'static str>,
    guesses: Vec<Guess>,
    stage: CountStage,
}

#[derive(Serialize, TS)]
#[serde(tag = "name", content = "view", rename_all = "camelCase")]
enum CountStage {
    Picking(Prompt),
    Cutting(Cuts),
    Counted(Counted),
}

impl CountTab {
    pub fn view(&self, table: TableRules, names: &Names, screen: &mut Screen) -> CountView {
        let (felt, guesses) = (&mut screen.felt, self.places.guesses());
        felt.slots = self.places.slots(TAKE_BACK);
        let count = |starter| {
            Counted::new(self.places.hand(), starter, Default::default(), self.counted_as, table)
        };
        let stage = if self.places.missing() > 0 {
            CountStage::Picking(self.picking(table, names, felt))
        } else if let Some(counted) = self.places.starter().and_then(count) {
            let points = if counted.total == 1 { "point" } else { "points" };
            let headline = match counted.total {
                0 => "“Nineteen”".into(),
                _ => format!("{points} in {}", self.title(names)),
            };
            let guessed = match (guesses.is_empty(), self.places.could_make_nobs()) {
                (true, _) => "",
                _ if self.places.scores_by_a_guess() => {
                    "This counts on the suits marked ?, which are guesses."
                }
                (false, false) => "Suits marked ? are guesses.",
                (false, true) => "Suits marked ? are guesses: nobs may add 1.",
            };
            felt.say(headline, sentences(&[&counted.summary, guessed]));
            (felt.figure, screen.complete) = (Some(counted.total), true);
            screen.said =
                sentences(&[&format!("{} {points}.", counted.total), &counted.spoken, guessed]);
            CountStage::Counted(counted)
        } else {
            CountStage::Cutting(self.cutting(table, felt))
        };
        if !screen.complete {
            screen.said = screen.felt.sentence();
        }
        screen.picked = self.places.known();
        screen.felt.hide_suits(Default::default());
        let round = self.round.as_ref().map(|round| self.totals(round, table, names));
        let next = self
            .next_hand(table)
            .map(|it| if it == Whose::Crib { "The crib" } else { "Next hand" });
        CountView { crib: self.counted_as == CountedAs::Crib, round, next, guesses, stage }
    }

    /// "the hand", or whose it is, when the deal's other hands are at hand too.
    fn title(&self, names: &Names) -> String {
        let (whose, noun) =
            (self.round.as_ref().map(|round| round.showing), self.counted_as.word());
        match whose {
            Some(whose) if let Some(name) = names.given(whose.player()) => {
                format!("{name}’s {noun}")
            }
            Some(whose @ (Whose::Pone | Whose::Dealer)) => format!("the {}’s {noun}", whose.word()),
            Some(whose @ (Whose::Second | Whose::Third)) => format!("the {} {noun}", whose.word()),
            Some(Whose::Crib) | None => format!("the {noun}"),
        }
    }

    fn picking(&self, table: TableRules, names: &Names, felt: &mut Felt) -> Prompt {
        let (missing, cards) = (self.places.missing(), self.places.cards());
        match self.places.starter() {
            starter if self.round.is_some() && self.places.hand().is_empty() => felt.say(
                capitalised(&self.title(names)),
                format!(
                    "Tap its {}{}",
                    plural(missing, "card"),
                    if starter.is_some() { ". The starter stays." } else { ", then the starter." }
                ),
            ),
            None if cards.is_empty() => felt.say(
                if self.counted_as == CountedAs::Crib {
                    "Count a crib"
                } else {
                    "Count a cribbage hand"
                },
                format!("Tap its {}, then the starter.", plural(missing, "card")),
            ),
            None => felt.say(tap_more(missing), "Then the starter: the card that was cut."),
            Some(_) => felt.say(tap_more(missing), "The starter is in place."),
        }
        let cards = if table.variant == Variant::FiveCard { "4C5D6S" } else { "4C5D5H6S" };
        Prompt {
            text: "Tap your cards in the deck, then the starter, and the count appears here line by line.".into(),
            example: "Count an example",
            link: format!("?count={cards}&cut=9C&game={}", table.variant.word()),
        }
    }

    fn cutting(&self, table: TableRules, felt: &mut Felt) -> Cuts {
        let hand = self.places.hand();
        let cut = |starter: Card| {
            let show = table.show(hand, starter, self.counted_as).ok()?;
            Some(Cut { starter, hand: show.total(), crib: None })
        };
        let cuts: Vec<Cut> = hand.set().rest().iter().filter_map(cut).collect();
        let mean =
            two_places(cuts.iter().map(|cut| f64::from(cut.hand)).sum::<f64>() / cuts.len() as f64);
        let noun = self.counted_as.word();
        felt.say(
            "Now tap the starter",
            format!("This {noun} averages {mean} over all {} cuts.", cuts.len()),
        );
        Cuts::new(&cuts, format!("The mean is {mean}. Tap a starter to count it."))
    }
}
