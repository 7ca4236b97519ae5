//! What Peg shows.

use cribbage::{Move, PegCall, Player};
use fifteen_two_link::Table;
use serde::Serialize;
use ts_rs::TS;

use super::Peg;
use super::calls::{self, PlayLine};
use crate::code::codes;
use crate::parts::felt::{Felt, Prompt, Slot, TAKE_BACK};
use crate::tab::Screen;
use crate::words::sentences;

const CARDS: usize = 8;

#[derive(Serialize, TS)]
#[ts(rename = "PegView")]
pub struct View {
    /// The count that the next card adds to, unless the play is over.
    count: Option<u8>,
    /// Who plays next.
    turn: String,
    totals: String,
    calls: Vec<PlayLine>,
    prompt: Option<Prompt>,
}

impl Peg {
    pub fn view(&self, _: Table, screen: &mut Screen) -> View {
        let (calls, play) = (self.pegging.calls(), self.pegging.play());
        screen.felt.slots = self.slots();
        self.last_call(&mut screen.felt);
        let turn = match play.turn() {
            None => "The play is over".into(),
            Some(player) if play.pile().count() == 0 => format!("{} leads", player.name()),
            Some(player) => format!("{} to play", player.name()),
        };
        let [pone, dealer] =
            [Player::Pone, Player::Dealer].map(|player| self.pegging.total(player));
        let totals = format!("Pone {pone}, dealer {dealer}");
        screen.said = sentences(&[&screen.felt.sentence(), &format!("{totals}. {turn}.")]);
        screen.picked = codes(self.pegging.laid());
        screen.complete = play.turn().is_none();
        let prompt = calls.is_empty().then(|| Prompt {
            text:
                "Tap each card in the order it was played, and Go when the player on turn cannot \
                play. Or type them, as in K Q 5 go 9 6."
                    .into(),
            example: "Score an example",
            link: "?peg=TH9C4D5S3H".into(),
        });
        let count = play.turn().map(|_| play.pile().count());
        View { count, turn, totals, calls: calls::lines(calls), prompt }
    }

    /// The latest move, with the point that it may have earned someone.
    fn last_call(&self, felt: &mut Felt) {
        let calls = self.pegging.calls();
        let latest = &calls[calls.iter().rposition(|call| call.action.is_some()).unwrap_or(0)..];
        let Some(call) = latest.first() else {
            return felt.say(
                "Score the play",
                "Tap the cards as they were laid. Pone, who did not deal, leads.",
            );
        };
        let reason = calls::reason(call, self.pegging.laid());
        let said = |call: &PegCall| format!("{}: {}", call.player.name(), call.phrase);
        match latest.get(1) {
            None => felt.say(said(call), reason),
            Some(point) if call.action == Some(Move::Go) => {
                felt.say(said(point), "Nobody can play, so the last card laid takes a point.");
            }
            Some(point) => felt.say(format!("{}, and {}", said(call), point.phrase), reason),
        }
        felt.figure =
            Some(latest.iter().map(|call| call.points).sum()).filter(|&points| points > 0);
        felt.lit = latest
            .iter()
            .find(|call| call.points > 0)
            .map_or(Vec::new(), |call| codes(&call.scoring));
    }

    fn slots(&self) -> Vec<Slot> {
        let last = self.moves().pop();
        let laid = self.pegging.calls().iter().filter(|call| call.card().is_some());
        let slot = |(place, call): (usize, &PegCall)| Slot {
            label: call.player.name(),
            apart: place > 0 && calls::leads(call),
            ..Slot::new(call.card(), if call.action == last { TAKE_BACK } else { "" })
        };
        let mut slots: Vec<Slot> = laid.enumerate().map(slot).collect();
        slots.resize_with(CARDS, Slot::default);
        slots
    }
}
