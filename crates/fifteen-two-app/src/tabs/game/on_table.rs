//! The cards on the table at one point of a game, and the words that go with them.

use cribbage::{Awaited, Event, GameState, Hand, Move, Player, Rank, Stage, Who};
use fifteen_two_link::{CountedAs, Keyword, TableRules};

use super::choice::cards_of;
use super::turns::{Game, Scene};
use super::{subject, whose};
use crate::parts::counted::Counted;
use crate::parts::felt::{Felt, Slot};
use crate::parts::play::{leads, say_last_call, who};
use crate::words::{plural, sentences, with_pip};

pub struct OnTable<'a> {
    pub game: &'a Game,
    pub scene: Scene,
    pub events: &'a [Event],
    pub state: GameState,
    /// The state before the last event.
    pub before: GameState,
    /// Whether the game is over, and so nothing is hidden.
    pub is_replay: bool,
}

impl OnTable<'_> {
    /// Puts the middle of the table and its words on the felt, and returns any count shown there.
    pub fn lay_out(&self, felt: &mut Felt, table: TableRules) -> Option<Counted> {
        let (state, dealer) = (&self.state, self.state.who(Player::Dealer));
        match self.scene {
            Scene::CutForDeal => self.cut_for_deal(felt),
            Scene::Throw => {
                let hidden = |card: &_| Slot {
                    down: !self.is_replay,
                    ..Slot::new(Some(*card).filter(|_| self.is_replay), "")
                };
                felt.slots = state.dealt(Who::Them).iter().map(hidden).collect();
                felt.mark(&state.thrown(Who::Them).filter(|_| self.is_replay), "Thrown");
                let task = if self.is_replay { "" } else { "Choose two cards to throw." };
                felt.say(
                    format!(
                        "Deal {}: {} crib",
                        state.deal_number(),
                        whose(dealer).to_ascii_lowercase()
                    ),
                    task,
                );
            }
            Scene::Play => self.play(felt),
            Scene::Claim => _ = self.counting(state, felt, table),
            Scene::Show => return self.show(felt, table),
            Scene::EndOfDeal | Scene::Review => {
                felt.slots = Slot::row(&state.dealt(Who::Them), "");
                felt.mark(&state.thrown(Who::Them), "Thrown");
                felt.say("These were their six cards", self.deal_totals());
            }
        }
        None
    }

    fn cut_for_deal(&self, felt: &mut Felt) {
        let dealer = subject(self.state.who(Player::Dealer));
        let cuts =
            self.game.opponent.filter(|_| self.game.was_cut_for()).map_or(Vec::new(), |it| {
                it.shuffle()
                    .cuts()
                    .iter()
                    .map(|cut| Who::BOTH.map(|who| cut[who].unwrap()))
                    .collect()
            });
        let Some((&[mine, theirs], ties)) = cuts.split_last() else {
            return felt.say(format!("{dealer} deal first"), "");
        };
        felt.slots = vec![
            Slot { label: "You", ..Slot::new(Some(mine), "") },
            Slot { label: "Them", apart: true, ..Slot::new(Some(theirs), "") },
        ];
        let ties = ties
            .iter()
            .map(|[tie, _]| format!("Two {}s tied, so you cut again. ", tie.rank.name()));
        let cut = format!(
            "You cut the {} and they cut the {}. The lower card deals.",
            with_pip(mine),
            with_pip(theirs)
        );
        felt.say(format!("{dealer} deal first"), ties.collect::<String>() + &cut);
    }

    fn play(&self, felt: &mut Felt) {
        let (state, me) = (&self.state, self.state.player(Who::Me));
        let lead = format!("{} lead.", whose(state.who(Player::Pone)));
        match state.starter() {
            None => felt.say(
                format!(
                    "Four cards are in {} crib",
                    whose(state.who(Player::Dealer)).to_ascii_lowercase()
                ),
                "",
            ),
            Some(starter) if starter.rank == Rank::Jack => {
                felt.say(
                    "A Jack: two for his heels",
                    format!("{} peg 2, as dealer. {lead}", subject(state.who(Player::Dealer))),
                );
                felt.figure = Some(2);
            }
            Some(starter) => felt.say(format!("The starter is the {}", with_pip(starter)), lead),
        }
        say_last_call(&state.pegging(), Some(me), felt);
    }

    /// Lays out the hand or crib that is next to be counted in `state`, and says whose it is.
    fn counting(
        &self,
        state: &GameState,
        felt: &mut Felt,
        table: TableRules,
    ) -> Option<(String, Counted)> {
        let (Awaited::Count(who, stage), Some(starter)) = (state.awaited(), state.starter()) else {
            return None;
        };
        let (cards, counted_as) = match stage {
            Stage::Crib => (state.crib(), CountedAs::Crib),
            _ => (state.keep(who), CountedAs::Hand),
        };
        felt.slots = Slot::row(&cards, "")
            .into_iter()
            .chain([Slot::new(Some(starter), "").starter()])
            .collect();
        felt.say(format!("Count your {}", counted_as.word()), "The starter counts with it.");
        let table = TableRules {
            flush: state.rules().house.crib_flush,
            wording: table.wording,
            ..TableRules::default()
        };
        Some((
            format!("{} {}", whose(who), counted_as.word()),
            Counted::new(cards, starter, counted_as, table)?,
        ))
    }

    fn show(&self, felt: &mut Felt, table: TableRules) -> Option<Counted> {
        let (name, counted) = self.counting(&self.before, felt, table)?;
        let (total, muggins) = (counted.total, self.state.rules().house.muggins);
        let slip = match self.events.last() {
            Some(&Event::Count(Some(claim))) if claim > total => {
                format!("The claim was {claim}, but only the true {total} is pegged.")
            }
            Some(&Event::Count(Some(claim))) if claim < total => {
                let missed = plural((total - claim).into(), "point");
                let fate = if muggins { "so muggins takes" } else { "which misses" };
                format!("The claim pegs only {claim}, {fate} {missed}.")
            }
            Some(Event::Count(Some(_))) => "Right.".into(),
            _ => String::new(),
        };
        felt.say(
            name,
            sentences(&[&slip, if total == 0 { &counted.summary } else { &counted.spoken }]),
        );
        felt.figure = Some(total);
        Some(counted)
    }

    fn deal_totals(&self) -> String {
        let dealt =
            self.events.iter().rposition(|event| matches!(event, Event::Deal { .. })).unwrap_or(0);
        let start = self.game.record.state_after(dealt);
        let [mine, theirs] =
            Who::BOTH.map(|who| i32::from(self.state.score(who)) - i32::from(start.score(who)));
        format!("In this deal you made {mine} and they made {theirs}.")
    }

    /// The cards that this player has laid, and then the places of those still held.
    pub fn row(&self, who: Who) -> Vec<Slot> {
        let pegging = self.state.pegging();
        let calls = pegging.calls();
        let this_count = calls.iter().rposition(leads).unwrap_or(0);
        let laid = calls
            .iter()
            .enumerate()
            .filter(|(_, call)| call.player == self.state.player(who) && call.card().is_some());
        let mut row: Vec<Slot> = laid
            .map(|(place, call)| Slot { dim: place < this_count, ..Slot::new(call.card(), "") })
            .collect();
        if self.is_replay && who == Who::Them {
            let held = self.state.keep(who).filter(|card| !pegging.laid().contains(&card));
            row.extend(Slot::row(&held, "").into_iter().map(|slot| Slot {
                label: "Held",
                dim: true,
                ..slot
            }));
        }
        row.resize_with(4, || Slot { down: who == Who::Them, ..Slot::default() });
        row
    }

    pub fn hand(&self, hinted: Hand) -> Vec<Slot> {
        let (state, passing) = (&self.state, self.game.passing);
        let is_my_move = !self.is_replay && state.awaited() == Awaited::Move(Who::Me);
        let playable = state.view().filter(|_| is_my_move).map(|view| view.playable());
        let (cards, marked) = match self.scene {
            Scene::Throw if self.is_replay => (state.dealt(Who::Me), state.thrown(Who::Me)),
            Scene::Throw => (state.dealt(Who::Me), passing.pick),
            Scene::Play => {
                let laid = state.pegging().play().laid(state.player(Who::Me));
                (
                    state.keep(Who::Me).filter(|card| !laid.contains(card)),
                    passing.queried.map_or(Hand::default(), cards_of),
                )
            }
            Scene::EndOfDeal => (state.dealt(Who::Me), state.thrown(Who::Me)),
            _ => (state.keep(Who::Me), Hand::default()),
        };
        let slot = |&card| {
            let fits = playable.map(|playable| playable.contains(&card));
            let verb = match (self.scene, fits) {
                (Scene::Throw, _) if !self.is_replay => "Throw",
                (_, Some(true)) => "Lay",
                _ => "",
            };
            let label = match (marked.contains(&card), self.scene) {
                (true, Scene::Throw) if !self.is_replay => "Chosen",
                (true, Scene::Throw | Scene::EndOfDeal) => "Thrown",
                _ if hinted.contains(&card) => "Hint",
                _ => "",
            };
            let dim = fits == Some(false) || matches!(self.scene, Scene::Show | Scene::Claim);
            Slot { label, marked: marked.contains(&card), dim, ..Slot::new(Some(card), verb) }
        };
        cards.iter().map(slot).collect()
    }

    /// What has scored since my last card, before the latest move. Timers may have carried it off.
    pub fn earlier(&self) -> String {
        let (pegging, me) = (self.state.pegging(), self.state.player(Who::Me));
        let calls = pegging.calls();
        let latest = calls.iter().rposition(|call| call.action.is_some()).unwrap_or(0);
        let mine = calls.iter().rposition(|call| call.player == me && call.card().is_some());
        let has_heels = self.state.starter().is_some_and(|starter| starter.rank == Rank::Jack);
        let heels = (has_heels && mine.is_none() && !calls.is_empty())
            .then(|| format!("{}: two for his heels.", who(Player::Dealer, Some(me))));
        let worth_saying = calls[mine.unwrap_or(0).min(latest)..latest]
            .iter()
            .filter(|call| call.points > 0 || call.action == Some(Move::Go));
        let said =
            worth_saying.map(|call| format!("{}: {}.", who(call.player, Some(me)), call.phrase));
        heels.into_iter().chain(said).collect::<Vec<_>>().join(" ")
    }

    /// For a listener, who cannot see it land.
    pub fn card_laid(&self) -> String {
        match (self.events.last(), self.before.awaited()) {
            (Some(Event::Move(Move::Lay(card))), Awaited::Move(Who::Them))
                if self.scene == Scene::Play =>
            {
                format!("They lay the {}.", card.name())
            }
            _ => String::new(),
        }
    }
}
