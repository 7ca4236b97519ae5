//! The table during a game, or in its replay.

use cribbage::{Awaited, Hand, Player, Stage, Who};
use fifteen_two_link::TableRules;
use serde::Serialize;
use ts_rs::TS;

use super::habits::{Coach, Habits};
use super::on_table::OnTable;
use super::review::Replay;
use super::turns::{Game, Scene};
use super::{shelf, subject, whose};
use crate::parts::counted::Counted;
use crate::parts::felt::Slot;
use crate::parts::pegboard::Pegboard;
use crate::tab::{Context, Screen};
use crate::words::{names, sentences};

#[derive(Serialize, TS)]
pub struct TableView {
    board: Pegboard,
    /// Their cards, and the cards that I have laid. Neither is drawn outside the play.
    rows: Vec<Vec<Slot>>,
    /// Beside the rows: the starter, and the count that the next card adds to.
    starter: Option<Slot>,
    count: Option<u8>,
    /// What else has scored since the player last acted.
    earlier: String,
    counted: Option<Counted>,
    /// From the coach or the guide.
    tip: Option<String>,
    hand: Vec<Slot>,
    control: Control,
    step: usize,
    can_hint: bool,
    can_undo: bool,
    /// The code, the level and whether the game is helped.
    about: String,
    habits: [&'static str; 3],
}

/// The one main thing to do.
#[derive(Serialize, TS)]
#[serde(tag = "name", content = "view", rename_all = "camelCase")]
enum Control {
    Button {
        label: String,
        ready: bool,
    },
    /// The game moves on after this many milliseconds, or at a tap.
    Wait {
        label: &'static str,
        milliseconds: u32,
    },
    /// A total is wanted.
    Claim,
    /// The coach has queried a move.
    Query,
    Replay(Replay),
}

impl Game {
    pub fn table_view(
        &self,
        table: TableRules,
        context: &Context,
        screen: &mut Screen,
    ) -> TableView {
        let (all, replay, habits) =
            (self.record.events(), self.review.replay, Habits::of(&context.device));
        let events = &all[..replay.map_or(all.len(), |events| events.min(all.len()))];
        let (state, before) = (
            self.record.state_after(events.len()),
            self.record.state_after(events.len().saturating_sub(1)),
        );
        let scene = replay.map_or(self.scene(), |_| Scene::after(events.last(), &state));
        let on_table =
            OnTable { game: self, scene, events, state, before, is_replay: replay.is_some() };

        let counted = on_table.lay_out(&mut screen.felt, table);
        let can_hint = !on_table.is_replay
            && !self.is_waiting()
            && matches!(self.state().awaited(), Awaited::Throw(_) | Awaited::Move(_));
        let hint = (can_hint && (self.passing.hinted || self.is_guided()))
            .then(|| self.hint(context))
            .flatten();
        let mut hand = on_table.hand(hint.as_ref().map_or(Hand::default(), |hint| hint.0));
        // Cards that are being counted have left the hand for the middle of the table.
        hand.retain(|held| screen.felt.slots.iter().all(|shown| shown.card != held.card));
        let tip = match self.state().winner() {
            _ if on_table.is_replay => self.replay_note(events.len()),
            Some(winner) => Some(format!(
                "{} reach {} and win the game.",
                subject(winner),
                self.state().score(winner)
            )),
            None if self.passing.queried.is_some() => self.warning(context),
            None if self.is_guided() && !self.passing.hinted => Some(self.guidance(context)),
            None if scene == Scene::EndOfDeal && habits.coach != Coach::Off => self.lesson(context),
            None => hint.map(|(_, why)| why),
        };
        let unsaved = shelf::warning(self, &context.device).filter(|_| !on_table.is_replay);
        let tip = sentences(&[tip.as_deref().unwrap_or_default(), unsaved.unwrap_or_default()]);
        let tip = Some(tip).filter(|tip| !tip.is_empty());
        let (state, is_play) = (&on_table.state, scene == Scene::Play);
        let scores = format!("You {}, them {}.", state.score(Who::Me), state.score(Who::Them));
        let scores = if state.pegs().is_empty() || self.seen { "" } else { &scores };
        let cards = if scene == Scene::Throw {
            format!("You hold the {}.", names(&state.dealt(Who::Me)))
        } else {
            String::new()
        };
        screen.said = sentences(&[
            &on_table.card_laid(),
            &screen.felt.sentence(),
            &cards,
            scores,
            tip.as_deref().unwrap_or_default(),
        ]);
        TableView {
            board: Pegboard::of_game(state, |who| {
                format!("{} {}", super::subject(who), state.score(who))
            }),
            rows: if is_play {
                vec![on_table.row(Who::Them), on_table.row(Who::Me)]
            } else {
                Vec::new()
            },
            starter: is_play.then(|| Slot {
                down: state.starter().is_none(),
                label: "Starter",
                ..Slot::new(state.starter(), "")
            }),
            count: state.view().map(|view| view.play.pile().count()),
            earlier: if is_play && !on_table.is_replay {
                on_table.earlier()
            } else {
                String::new()
            },
            counted,
            tip,
            hand,
            control: replay.map_or_else(
                || self.control(habits),
                |_| Control::Replay(self.replay(events.len())),
            ),
            step: self.step(),
            can_hint,
            can_undo: self.last_choice().is_some(),
            about: self.about(),
            habits: habits.words(),
        }
    }

    pub fn about(&self) -> String {
        let Some(opponent) = self.opponent else { return String::new() };
        let swapped = if opponent.first == Who::Them { ", seats swapped" } else { "" };
        let helped = if self.helped { " This game is marked as helped." } else { "" };
        format!("Game code {}{swapped}. Level: {}.{helped}", opponent.code, opponent.level.name())
    }

    fn control(&self, habits: Habits) -> Control {
        let state = self.state();
        let wait = |label| Control::Wait { label, milliseconds: habits.pace.milliseconds() };
        let button = |label: &str| Control::Button { label: label.into(), ready: true };
        let count =
            |who, what| button(&format!("Count {} {what}", whose(who).to_ascii_lowercase()));
        match (state.awaited(), self.scene()) {
            _ if self.passing.queried.is_some() => Control::Query,
            (_, Scene::Claim) => Control::Claim,
            // A learner has words to read, so nothing moves until they say.
            _ if self.is_waiting() && self.is_guided() => button("Next"),
            (Awaited::Starter, _) => wait("Turn the starter"),
            (
                Awaited::Throw(Who::Them | Who::Left | Who::Partner | Who::Right)
                | Awaited::Move(Who::Them | Who::Left | Who::Partner | Who::Right),
                _,
            ) => wait("Their turn…"),
            (Awaited::Move(Who::Me), _) if self.is_waiting() => wait("Say go"),
            (Awaited::Move(Who::Me), _) => {
                Control::Button { label: "Tap a card to lay".into(), ready: false }
            }
            (Awaited::Throw(Who::Me), _) => Control::Button {
                label: format!(
                    "Throw to {} crib",
                    whose(state.who(Player::Dealer)).to_ascii_lowercase()
                ),
                ready: self.passing.pick.len() == 2,
            },
            (Awaited::Count(..), Scene::Play) => button("Count the hands"),
            (Awaited::Count(who, Stage::Crib), _) => count(who, "crib"),
            (Awaited::Count(who, _), _) => count(who, "hand"),
            (Awaited::Deal(_), Scene::CutForDeal) => button("Deal"),
            (Awaited::Deal(_), Scene::EndOfDeal) => button("Next deal"),
            (Awaited::Deal(_), _) => button("End the deal"),
            (Awaited::Over(_), _) => button("See the review"),
        }
    }
}
