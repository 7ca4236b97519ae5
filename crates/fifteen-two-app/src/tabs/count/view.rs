//! What Count shows.

use cribbage::{CardSet, PartialCard, Variant};
use fifteen_two_link::{CountedAs, Keyword, TableRules};
use serde::Serialize;
use ts_rs::TS;

use super::CountTab;
use super::totals::RoundView;
use crate::card_code::Code;
use crate::tab::{Screen, Tab};
use crate::widgets::counted::Counted;
use crate::widgets::cuts::{Cut, Cuts};
use crate::widgets::dispute::{Names, Whose};
use crate::widgets::felt::{Felt, Prompt, Slot, TAKE_BACK, tap_more};
use crate::widgets::question::{Question, questions};
use crate::words::{capitalised, plural, sentences, two_places};

#[derive(Serialize, TS)]
pub struct CountView {
    crib: bool,
    /// The deal's hands, if there are others.
    round: Option<RoundView>,
    /// The words of the button that goes on to another of them, unless all are counted.
    next: Option<&'static str>,
    questions: Vec<Question>,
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
        let (felt, whole, questions) = (&mut screen.felt, self.whole(), self.questions(table));
        felt.slots = Slot::in_places(&self.held.places, &whole.hand, TAKE_BACK);
        felt.slots.push(Slot::new(whole.starter, TAKE_BACK).starter());
        felt.hide_suits(whole.suitless);
        let count = |cut| Counted::new(whole.hand, cut, whole.suitless, self.counted_as, table);
        let stage = if !self.held.is_whole() {
            CountStage::Picking(self.picking(table, names, felt))
        } else if let Some(mut counted) = whole.starter.and_then(count) {
            let open = questions.iter().filter(|question| !question.yes);
            let open: Vec<&str> = open.map(|question| question.words.as_str()).collect();
            if !open.is_empty() {
                counted.leave_suits_open();
            }
            let points = if counted.total == 1 { "point" } else { "points" };
            let headline = match counted.total {
                0 => "“Nineteen”".into(),
                _ => format!("{points} in {}", self.title(names)),
            };
            felt.say(headline, &counted.summary);
            (felt.figure, screen.complete) = (Some(counted.total), true);
            let total = format!("{} {points}.", counted.total);
            screen.said = sentences(&[&total, &counted.spoken, &sentences(&open)]);
            CountStage::Counted(counted)
        } else {
            CountStage::Cutting(self.cutting(table, felt))
        };
        if !screen.complete {
            screen.said = screen.felt.sentence();
        }
        screen.picked = self.cards().into_iter().map(Code::from).collect();
        let round = self.round.as_ref().map(|round| self.totals(round, table, names));
        let next = self
            .next_hand(table)
            .map(|it| if it == Whose::Crib { "The crib" } else { "Next hand" });
        CountView { crib: self.counted_as == CountedAs::Crib, round, next, questions, stage }
    }

    /// Those that can still be answered yes, beside the deal's other hands.
    fn questions(&self, table: TableRules) -> Vec<Question> {
        let all =
            self.starter.map(|starter| questions(&self.held, starter, self.counted_as, table));
        let could_be = |question: &Question| {
            let held = question.about.answered(&self.held, true);
            Self { held, ..self.clone() }.settle().is_ok()
        };
        all.into_iter().flatten().filter(could_be).collect()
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
        let (missing, cards) = (self.held.places.missing(), self.cards());
        match self.starter {
            starter if self.round.is_some() && self.held.cards().is_empty() => felt.say(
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
            text: "Tap your cards, then the starter, and the count appears here line by line."
                .into(),
            example: "Count an example",
            link: format!("?count={cards}&cut=9C&game={}", table.variant.word()),
        }
    }

    fn cutting(&self, table: TableRules, felt: &mut Felt) -> Cuts {
        let dealt = self.held.whole(None, &self.beside(0)).unwrap_or_default();
        let has_suits = dealt.suitless.count() == 0;
        let deck = dealt.hand.iter().chain(&dealt.others).copied().collect::<CardSet>().rest();
        let cuts: Vec<Cut> = deck.iter().map(|card| Cut::new(card, has_suits, None)).collect();
        let count = |starter: PartialCard| self.held.total(starter, self.counted_as, table);
        let noun = if self.held.facts.flush { "flush" } else { self.counted_as.word() };
        let but = if has_suits { "" } else { ", before any suit that is not given" };
        Cuts::new(&cuts, count, |mean| {
            let (mean, cuts) = (two_places(mean), cuts.len());
            felt.say(
                "Now tap the starter",
                format!("This {noun} averages {mean} over all {cuts} cuts."),
            );
            format!("The mean is {mean}{but}. Tap a starter to count it.")
        })
    }
}
