//! Throw: every way to discard from a deal, ranked.

mod detail;
mod view;

use cribbage::{Card, CardSet, Hand, Player, Target, Variant, Written};
use cribbage_advisor::Crib;
use fifteen_two_link::{
    Advice, Keyword, Reader, TabName, TableRules, Writer, compact, compact_places,
};
use serde::Deserialize;
use ts_rs::TS;

pub use view::ThrowView;

use crate::code::{Code, word};
use crate::parts::places::{Places, in_places};
use crate::parts::ranking::Sort;
use crate::parts::scores::{ScoreAction, Scores};
use crate::parts::shuffle::shuffled;
use crate::tab::{Context, Effect, Objection, Tab};
use crate::undo::put_back;
use crate::words::lowest_first;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct ThrowTab {
    deal: Places,
    crib: Crib,
    pub advice: Advice,
    scores: Scores,
    sort: Sort,
    /// The cards that the player is trying as a throw.
    pick: Hand,
    /// Whether a tap on the felt takes a card back, though the deal is whole.
    changing: bool,
    /// A card from the deck that is waiting for the one that it replaces.
    incoming: Option<Card>,
}

#[derive(Debug, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "ThrowAction")]
pub enum Action {
    /// Tapped a card in the deck.
    Pick(Code),
    /// Tapped a card on the felt.
    Touch(Code),
    /// Asked to change a card of a whole deal, or thought better of it.
    Change,
    /// Said what a guessed card really is.
    Settle(Code, Code),
    /// Opened or closed a row of the ranking, by its throw.
    Row(Vec<Code>),
    /// Chose a starter for the open row's keep.
    Cut(Code),
    Crib(
        #[serde(deserialize_with = "word")]
        #[ts(type = "string")]
        Crib,
    ),
    Advice(
        #[serde(deserialize_with = "word")]
        #[ts(type = "string")]
        Advice,
    ),
    Sort(
        #[serde(deserialize_with = "word")]
        #[ts(type = "string")]
        Sort,
    ),
    Score(ScoreAction),
    /// Went on to the play, after this throw.
    Peg(Vec<Code>),
    Deal,
    Clear,
}

impl ThrowTab {
    pub fn act(
        &mut self,
        action: Action,
        table: TableRules,
        context: &mut Context,
    ) -> Result<Effect, Objection> {
        let (before, dealt) = (self.deal.clone(), table.variant.dealt());
        let (was_changing, incoming) = (std::mem::take(&mut self.changing), self.incoming.take());
        match action {
            Action::Pick(Code::Card(card))
                if was_changing && !self.deal.known().contains(&Code::Card(card)) =>
            {
                (self.changing, self.incoming) =
                    (true, Some(card).filter(|&it| incoming != Some(it)));
            }
            Action::Pick(Code::Card(card)) | Action::Touch(Code::Card(card))
                if let Some(incoming) = incoming =>
            {
                self.deal.take(card);
                self.deal.add(incoming, false)?;
            }
            Action::Pick(Code::Card(card)) => self.deal.tap(card)?,
            Action::Touch(Code::Card(card)) if was_changing || self.deal.missing() > 0 => {
                self.deal.take(card)
            }
            Action::Touch(Code::Card(card)) => self.try_card(card, table),
            Action::Change => self.changing = !was_changing,
            Action::Settle(Code::Card(guess), Code::Card(card)) => self.deal.settle(guess, card),
            Action::Row(discard) => {
                let row = self.deal.hand().filter(|card| discard.contains(&Code::Card(card)));
                self.pick = if self.pick == row { Hand::default() } else { row };
            }
            Action::Cut(Code::Card(starter)) => {
                return Ok(Effect::Opens(self.count_link(starter, table)));
            }
            Action::Peg(_) if let Some(why) = self.why_unheeded(table) => return Err(why),
            Action::Peg(discard) => return Ok(Effect::Opens(self.peg_link(&discard, table))),
            Action::Pick(_) | Action::Touch(_) | Action::Cut(_) | Action::Settle(..) => {}
            Action::Crib(crib) => self.crib = crib,
            Action::Advice(advice) => self.advice = context.device.remember("advice", advice),
            Action::Sort(sort) => self.sort = sort,
            Action::Score(action) => {
                let i_deal = self.scores.act(action);
                self.take_star(i_deal);
            }
            Action::Deal => {
                return Ok(
                    self.replace(&lowest_first(&shuffled(&mut context.random)[..dealt]), table)
                );
            }
            Action::Clear => {
                self.scores = Scores::new(None, self.scores.target);
                return Ok(self.replace(&[], table));
            }
        }
        Ok(if self.deal == before { Effect::Looked } else { Effect::Moved })
    }

    /// Typed cards join those on the felt if there is room, and otherwise replace them. Returns
    /// whether they did.
    pub fn enter(
        &mut self,
        deal: Hand,
        thrown: Hand,
        guessed: CardSet,
        table: TableRules,
    ) -> Result<bool, Objection> {
        if deal.len() == 1 || self.deal.is_continued_by(&deal) {
            deal.iter().try_for_each(|&card| self.deal.add(card, guessed.contains(card)))?;
            return Ok(false);
        }
        self.replace(&deal, table);
        (self.deal, self.pick) = (self.deal.clone().guessing(guessed), thrown);
        Ok(true)
    }

    pub fn reverse(&mut self, before: &Self, after: &Self) {
        (self.deal, self.pick) = (before.deal.clone(), before.pick);
        (self.changing, self.incoming) = Default::default();
        put_back(&mut self.crib, &before.crib, &after.crib);
        put_back(&mut self.advice, &before.advice, &after.advice);
        put_back(&mut self.scores, &before.scores, &after.scores);
        put_back(&mut self.sort, &before.sort, &after.sort);
    }

    /// Takes whose crib it is and the score. Only Expert reads a score, so typing one asks for it.
    pub fn enter_setting(&mut self, written: &Written) {
        if let Some(score) = written.score {
            self.scores = Scores::new(Some([score.mine, score.theirs]), self.scores.target);
            self.advice = Advice::Expert;
        }
        self.take_star(written.i_deal);
    }

    fn take_star(&mut self, i_deal: Option<bool>) {
        self.crib =
            i_deal.map_or(self.crib, |i_deal| if i_deal { Crib::Mine } else { Crib::Theirs });
    }

    fn replace(&mut self, cards: &[Card], table: TableRules) -> Effect {
        self.deal = Places::deal(in_places(cards, table.variant.dealt()));
        (self.pick, self.changing, self.incoming, self.sort) = Default::default();
        if !self.heeds_score(table) {
            self.scores = Scores::new(None, Target::default());
        }
        Effect::Replaced
    }

    /// Whether the score is in view, and the advice goes by it.
    fn heeds_score(&self, table: TableRules) -> bool {
        self.advice == Advice::Expert && table.variant == Variant::TwoPlayer
    }

    fn why_unheeded(&self, table: TableRules) -> Option<String> {
        self.scores.why_unheeded().filter(|_| self.heeds_score(table))
    }

    /// Adds a card to the throw being tried. After a whole throw, another card starts a new one.
    fn try_card(&mut self, tapped: Card, table: TableRules) {
        if self.pick.len() == table.variant.thrown() && !self.pick.contains(&tapped) {
            self.pick = Hand::default();
        }
        self.pick = self.deal.hand().filter(|card| self.pick.contains(&card) != (card == tapped));
    }

    /// Peg, with all that is known of this deal.
    fn peg_link(&self, discard: &[Code], table: TableRules) -> String {
        let (cards, player) =
            (self.deal.hand(), if self.crib == Crib::Mine { Player::Dealer } else { Player::Pone });
        let mut link = Writer::default();
        link.tab(TabName::Peg, "")
            .cards("keep", &cards.filter(|card| !discard.contains(&Code::Card(card))))
            .text("seat", player.word())
            .cards("thrown", &cards.filter(|card| discard.contains(&Code::Card(card))))
            .score("start", self.scores.both().filter(|_| self.advice == Advice::Expert))
            .word("end", self.scores.target);
        self.deal.write_guesses(TabName::Peg, &mut link);
        table.write(&mut link);
        link.finish()
    }

    /// Count, with the open row's keep and this starter.
    fn count_link(&self, starter: Card, table: TableRules) -> String {
        let keep = self.deal.hand().filter(|card| !self.pick.contains(&card));
        let guessed = keep.filter(|card| self.deal.guessed().contains(card));
        let mut link = Writer::default();
        link.tab(TabName::Count, &compact(&keep)).cards("cut", &[starter]);
        table.write(link.guessed(TabName::Count, &guessed, keep.len() + 1));
        link.finish()
    }
}

impl Tab for ThrowTab {
    fn read(&mut self, link: &mut Reader, table: TableRules) {
        let deal = Places::deal(link.places("throw", table.variant.dealt(), CardSet::default()));
        if deal.missing() == 0 && link.text("crib").is_empty() {
            link.fault("It does not say whose crib it is, so the crib is shown as yours.".into());
        }
        let guessed = link.guessed(TabName::Throw, &deal.cards());
        *self = Self {
            deal: deal.guessing(guessed),
            crib: link.word("crib"),
            advice: link.word("advice"),
            scores: Scores::new(link.score("score"), link.word("to")),
            sort: link.word("sort"),
            pick: link.cards("pick", table.variant.thrown(), CardSet::default()),
            changing: false,
            incoming: None,
        };
        self.fit(table);
    }

    fn write(&self, link: &mut Writer) {
        // Whose crib it is changes every answer, so it is never left to a default.
        link.tab(TabName::Throw, &compact_places(self.deal.hand_places()))
            .text("crib", self.crib.word())
            .word("advice", self.advice)
            .word("to", self.scores.target)
            .word("sort", self.sort)
            .score("score", self.scores.both())
            .cards("pick", &self.pick);
        self.deal.write_guesses(TabName::Throw, link);
    }

    fn cards(&self) -> Vec<Card> {
        self.deal.cards()
    }

    fn take_back(&mut self) {
        self.deal.take_last();
    }

    fn take_options(&mut self, options: &mut Reader) {
        self.advice = options.value("advice", Advice::from_word).unwrap_or(self.advice);
    }

    fn fit(&mut self, table: TableRules) -> Vec<Card> {
        let left_out = self.deal.fit(table.variant.dealt());
        let pick = self.deal.hand().filter(|card| self.pick.contains(&card));
        let is_whole = self.deal.missing() == 0;
        let is_sound =
            is_whole && pick.len() == self.pick.len() && pick.len() <= table.variant.thrown();
        self.pick = if is_sound { pick } else { Hand::default() };
        self.changing &= is_whole;
        self.incoming.take_if(|_| !is_whole);
        left_out
    }
}
