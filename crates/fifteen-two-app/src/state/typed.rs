//! Puts typed or pasted text on the right tab.

use cribbage::{LONGEST_TEXT, PlayError, Variant, Written, WrittenPlay, WrittenScore};
use cribbage_advisor::Crib;

use super::{Advice, CountedAs, Slots, State, Tab, replay};
use crate::link;
use crate::refusal::Refusal;

impl State {
    /// Takes a hand, a deal, a play, a score or a link. Returns what a link had that was unreadable.
    /// Refused text changes nothing.
    pub fn enter(&mut self, text: &str) -> Result<Option<String>, Refusal> {
        let within_limit = text.chars().nth(LONGEST_TEXT).is_none();
        let mut notice = None;
        match link::query_in(text).filter(|_| within_limit) {
            Some(query) => notice = self.open(query),
            None if self.tab == Tab::Peg => self.enter_play(text.parse()?)?,
            None => self.enter_cards(text.parse()?)?,
        }
        let left_out = self.settle();
        Ok(notice.or_else(|| super::no_place_for(&left_out)))
    }

    /// Takes the two score fields. Either may hold both scores, as in `94-86*`.
    pub fn enter_score(&mut self, fields: [&str; 2]) -> Result<(), Refusal> {
        let written = fields.iter().find_map(|field| field.parse::<Written>().ok()?.score);
        if let Some(score) = written {
            self.take_score(score);
            return Ok(());
        }
        let numbers = fields.map(|field| link::number(field.trim()));
        self.score = numbers[0].zip(numbers[1]).map(Into::into);
        if (0..2).any(|side| numbers[side].is_none() && !fields[side].trim().is_empty()) {
            return Err(Refusal::new(
                "bad-score",
                &"A score is a whole number of points, such as 94.",
            ));
        }
        Ok(())
    }

    fn take_score(&mut self, score: WrittenScore) {
        self.score = Some([score.mine, score.theirs]);
        self.settings.advice = Advice::Expert;
        if let Some(i_deal) = score.i_deal {
            self.settings.crib = if i_deal { Crib::Mine } else { Crib::Theirs };
        }
    }

    fn enter_play(&mut self, written: WrittenPlay) -> Result<(), Refusal> {
        if written.moves.is_empty() {
            return Err(nothing_typed());
        }
        self.pegging = replay(&written.moves).map_err(|error| {
            let lacks_a_go = matches!(error, PlayError::PastThirtyOne { .. });
            let mut refusal = Refusal::from(error);
            if lacks_a_go {
                refusal.message += " Type “go” for each player who could not play.";
            }
            refusal
        })?;
        self.assumed[Tab::Peg as usize] = written.suits_assumed;
        Ok(())
    }

    fn enter_cards(&mut self, written: Written) -> Result<(), Refusal> {
        let (cards, dealt) = (written.cards.len(), self.settings.variant.dealt());
        let is_deal = written.starter.is_none() && (cards == 6 || self.deals_here(cards));
        if cards == 0 && written.starter.is_none() {
            written.score.ok_or_else(nothing_typed)?;
            self.tab = Tab::Throw;
        } else {
            if !is_deal {
                self.enter_show(&written)?;
            } else if cards <= dealt {
                (self.tab, self.deal, self.pick) =
                    (Tab::Throw, Slots::of(&written.cards), Default::default());
            } else {
                self.settings.deal(written.cards)?;
            }
            self.assumed[self.tab as usize] = written.suits_assumed;
        }
        if let Some(score) = written.score {
            self.take_score(score);
        }
        Ok(())
    }

    /// Throw keeps the cards typed there, except five in the six-card game: a hand and its starter.
    fn deals_here(&self, cards: usize) -> bool {
        self.tab == Tab::Throw && (cards != 5 || self.settings.variant != Variant::TwoPlayer)
    }

    fn enter_show(&mut self, written: &Written) -> Result<(), Refusal> {
        let (hand, starter) = match (written.starter, written.cards.split_last()) {
            (None, Some((&last, hand))) if hand.len() >= self.settings.hand_size() => {
                (hand, Some(last))
            }
            (starter, _) => (&written.cards[..], starter),
        };
        if hand.len() > 4 {
            let message =
                format!("A hand is 4 cards and the starter, not {} and the starter.", hand.len());
            return Err(Refusal::new("card-count", &message));
        }
        // In five-card cribbage only the crib has four cards.
        if hand.len() > self.settings.hand_size() {
            self.settings.counted_as = CountedAs::Crib;
        }
        (self.tab, self.hand, self.starter) = (Tab::Count, Slots::of(hand), starter);
        Ok(())
    }
}

fn nothing_typed() -> Refusal {
    Refusal::new("card-count", &"There are no cards in that. Try 4C 5D 5H 6S 9C, or 456TTJ.")
}
