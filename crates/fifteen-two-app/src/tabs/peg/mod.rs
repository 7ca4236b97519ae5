//! Peg: the play card by card, and for a player who says which cards are theirs, which to lay.

mod advice;
mod calls;
mod my_cards;
mod table;
mod typed;
mod view;
mod whole;

use cribbage::{Move, PartialCard, Player, Variant};
use fifteen_two_link::{
    Keyword, Laid, PartialMove, Reader, TabName, TableRules, Word, Writer, compact_moves,
};
use serde::Deserialize;
use ts_rs::TS;

pub use view::PegView;

use crate::card_code::Code;
use crate::tab::{Effect, Objection, Tab, put_back};
use crate::widgets::scores::{ScoreAction, Setting};
use my_cards::{MyCards, Part};
use table::NO_ADVICE;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct PegTab {
    variant: Variant,
    moves: Vec<PartialMove>,
    mine: MyCards,
    /// The part of the player's own cards that the keys are filling, in place of the play.
    naming: Option<Part>,
    /// The ways in which the cards just typed could have been laid, if there are several.
    ways: Vec<Vec<PartialMove>>,
}

#[derive(Debug, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "PegAction")]
pub enum Action {
    /// Tapped a rank, or one of their own cards to lay.
    Pick(Code),
    /// Tapped a card on the felt.
    TakeBack(Code),
    Go,
    /// Said whose the next card is.
    Turn(Word<Player>),
    /// Chose one of the ways in which typed cards could have been laid.
    Way(usize),
    /// Turned to naming one part of their own cards.
    Name(Word<Part>),
    /// Went back to the play.
    Done,
    Seat(Word<Player>),
    Score(ScoreAction),
    /// Asked for the hands of a finished play to be counted.
    CountHands,
    Clear,
}

impl PegTab {
    /// Does all of the action or none of it.
    pub fn act(&mut self, action: Action, table: TableRules) -> Result<Effect, Objection> {
        let mut after = self.clone();
        let effect = after.apply(action, table)?;
        after.check()?;
        *self = after;
        Ok(effect)
    }

    fn apply(&mut self, action: Action, table: TableRules) -> Result<Effect, Objection> {
        let before = (self.moves.clone(), self.mine.cards());
        match action {
            Action::Pick(code) if let Some(part) = self.naming => {
                self.name(part, code.partial())?
            }
            Action::Pick(code) => self.tap(code.partial())?,
            Action::TakeBack(code) if self.naming.is_some() => self.take_mine(code),
            Action::TakeBack(_) => self.take_back(),
            Action::Go => self.make(PartialMove::Go)?,
            Action::Turn(Word(player)) => self.pass_to(player)?,
            Action::Way(way) => self.moves.clone_from(self.ways.get(way).unwrap_or(&before.0)),
            Action::Name(_) | Action::Seat(_) | Action::Score(_) if !self.has_advice() => {
                return Err(NO_ADVICE.into());
            }
            Action::Seat(Word(Player::Second | Player::Third)) => return Err(NO_ADVICE.into()),
            Action::Name(Word(part)) => {
                // On the way in, the keys fill the first place that is empty.
                let empty = self.mine.with_room(part).filter(|_| self.naming.is_none());
                self.naming = empty.or(Some(part));
            }
            Action::Done if self.mine.is_begun() => {
                return Err("Advice needs all four of your cards.".into());
            }
            Action::Done if let Some(why) = self.mine.scores.why_unheeded() => return Err(why),
            Action::Done => self.naming = None,
            Action::Seat(Word(player)) => self.mine.player = player,
            Action::Score(action) => {
                let i_deal = self.mine.scores.act(action);
                self.mine.sit(i_deal);
                self.show_any_fault();
            }
            Action::CountHands => return Ok(Effect::Opens(self.count_link(table))),
            Action::Clear => {
                *self = Self { variant: table.variant, ..Self::default() };
                return Ok(Effect::Replaced);
            }
        }
        let is_same = before == (self.moves.clone(), self.mine.cards());
        Ok(if is_same { Effect::Unchanged } else { Effect::Moved })
    }

    pub fn reverse(&mut self, before: &Self, after: &Self) {
        let (mut player, mut scores) = (self.mine.player, self.mine.scores.clone());
        put_back(&mut player, &before.mine.player, &after.mine.player);
        put_back(&mut scores, &before.mine.scores, &after.mine.scores);
        *self = Self { mine: MyCards { player, scores, ..before.mine.clone() }, ..before.clone() };
        self.show_any_fault();
    }

    /// Cards or a score that are not whole, or do not agree with the play, are shown for mending.
    fn show_any_fault(&mut self) {
        if self.mine.is_begun()
            || self.whole().is_err()
            || self.mine.scores.why_unheeded().is_some()
        {
            self.naming.get_or_insert(Part::Keep);
        }
    }

    /// While the cards are being named, the seat may be the next thing to be put right.
    fn check(&self) -> Result<(), Objection> {
        if self.naming.is_some() { Ok(()) } else { self.whole().map(drop) }
    }

    fn tap(&mut self, card: PartialCard) -> Result<(), Objection> {
        let play = *self.laid().pegging.play();
        let is_too_high = play.turn().is_some() && play.pile().with(card.rank).is_none();
        let advice =
            if is_too_high { "Tap Go if no card fits." } else { "Undo takes back one step." };
        self.make(PartialMove::Lay(card)).map_err(|cause| format!("{cause} {advice}"))
    }

    fn make(&mut self, action: PartialMove) -> Result<(), Objection> {
        Laid::new(&[&self.moves[..], &[action]].concat(), self.variant)?;
        self.moves.push(action);
        self.ways.clear();
        Ok(())
    }

    /// The play alone, whatever the player's own cards are.
    fn laid(&self) -> Laid {
        Laid::new(&self.moves, self.variant).unwrap_or_default()
    }

    /// Who laid each card.
    fn layers(&self) -> Vec<Player> {
        let laid = self.laid();
        let cards =
            laid.pegging.calls().iter().filter(|it| matches!(it.action, Some(Move::Lay(_))));
        cards.map(|call| call.player).collect()
    }

    /// The cards that this player laid, as they were given.
    fn laid_by(&self, player: Player) -> Vec<PartialCard> {
        let cards = self.moves.iter().filter(|&&action| action != PartialMove::Go);
        cards.zip(self.layers()).filter(|it| it.1 == player).filter_map(|it| it.0.card()).collect()
    }

    /// Count, with pone's hand first and the others to come.
    fn count_link(&self, table: TableRules) -> String {
        let (mut link, players) = (Writer::default(), self.variant.players());
        self.hand_of(Player::Pone).write(TabName::Count.word(), &mut link);
        link.cards("cut", &self.mine.starter.cards())
            .text("showing", Player::Pone.word())
            .text("hands", &players.len().to_string());
        players[1..]
            .iter()
            .for_each(|&player| self.hand_of(player).write(player.word(), &mut link));
        link.cards("box", &self.mine.thrown.cards());
        table.write(&mut link);
        link.finish()
    }
}

impl Tab for PegTab {
    fn read(&mut self, link: &mut Reader, table: TableRules) {
        let assumed = link.assumed(TabName::Peg);
        let known = |action: PartialMove| {
            action.card().map_or(action, |card| PartialMove::Lay(card.known(assumed)))
        };
        let moves = link.moves("peg", table.variant).into_iter().map(known).collect();
        *self = Self { variant: table.variant, moves, ..Self::default() };
        if self.has_advice() {
            self.mine = MyCards::read(link);
        } else if !link.text("keep").is_empty() {
            link.fault(NO_ADVICE.into());
        }
        self.show_any_fault();
    }

    fn write(&self, link: &mut Writer) {
        self.mine.write(link.tab(TabName::Peg, &compact_moves(&self.moves)));
    }

    fn cards(&self) -> Vec<PartialCard> {
        self.moves.iter().filter_map(|action| action.card()).collect()
    }

    fn take_back(&mut self) {
        self.moves.pop();
        self.ways.clear();
    }

    fn fit(&mut self, table: TableRules) -> Vec<PartialCard> {
        if self.variant == table.variant { Vec::new() } else { self.move_to(table.variant) }
    }

    fn setting(&self) -> Setting {
        Setting { score: self.mine.scores.both(), i_deal: Some(self.mine.player == Player::Dealer) }
    }

    fn take_setting(&mut self, setting: Setting) {
        self.mine.scores.set(setting.score);
        self.mine.sit(setting.i_deal);
        self.show_any_fault();
    }

    fn write_private(&self, private: &mut Writer) {
        private.text("naming", self.naming.map_or("", Keyword::word));
    }

    fn read_private(&mut self, private: &mut Reader) {
        self.naming =
            private.value("naming", Part::from_word).filter(|_| self.has_advice()).or(self.naming);
    }
}
