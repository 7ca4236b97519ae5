//! Throw: every way to discard from a deal, ranked.

mod detail;
mod view;

use cribbage::{CardSet, Hand, PartialCard, Player, Target, Variant};
use cribbage_advisor::Crib;
use fifteen_two_link::{
    Advice, Dealt, Keyword, Places, Reader, TabName, TableRules, Word, Writer, match_up, place_set,
};
use serde::Deserialize;
use ts_rs::TS;

pub use view::ThrowView;

use crate::card_code::Code;
use crate::shuffle::shuffled;
use crate::tab::{Context, Effect, Objection, Tab, put_back};
use crate::widgets::column::Sort;
use crate::widgets::scores::{ScoreAction, Scores, Setting};
use crate::words::lowest_first;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct ThrowTab {
    deal: Dealt,
    crib: Crib,
    pub advice: Advice,
    scores: Scores,
    sort: Sort,
    /// The places of the cards that the player is trying as a throw.
    pick: u8,
    /// Whether a tap on the felt takes a card back, though the deal is whole.
    changing: bool,
    /// A card from the deck that is waiting for the one that it replaces.
    incoming: Option<PartialCard>,
}

#[derive(Debug, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "ThrowAction")]
pub enum Action {
    /// Tapped a card in the deck, or a rank.
    Pick(Code),
    /// Tapped a card on the felt.
    Touch(Code),
    /// Asked to change a card of a whole deal, or thought better of it.
    Change,
    /// Said whether the open row's keep is of one suit.
    Flush(bool),
    /// Opened or closed a row of the ranking, by its throw.
    Row(Vec<Code>),
    /// Chose a starter for the open row's keep.
    Cut(Code),
    Crib(Word<Crib>),
    Advice(Word<Advice>),
    Sort(Word<Sort>),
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
        let on_felt = |code: Code| place_set(before.places.find(code.partial()));
        let suitless = before.whole().1;
        let find = |codes: &[Code]| before.find(|card| codes.contains(&Code::new(card, suitless)));
        match action {
            Action::Pick(code) if was_changing && on_felt(code) == 0 => {
                let card = Some(code.partial());
                (self.changing, self.incoming) = (true, card.filter(|_| card != incoming));
            }
            Action::Pick(code) | Action::Touch(code) if let Some(incoming) = incoming => {
                let mut after = before.clone();
                after.take(find(&[code]));
                after.add(incoming)?;
                (self.deal, self.pick) = (after, self.pick & !find(&[code]));
            }
            Action::Pick(code) if on_felt(code) != 0 => self.deal.take(on_felt(code)),
            Action::Pick(code) => self.deal.add(code.partial())?,
            Action::Touch(code) if was_changing || before.places.missing() > 0 => {
                self.deal.take(find(&[code]))
            }
            Action::Touch(code) => self.try_card(find(&[code]), table),
            Action::Change => self.changing = !was_changing,
            Action::Flush(is_flush) => self.deal = self.with_flush(is_flush),
            Action::Row(discard) => {
                let row = find(&discard);
                self.pick = if self.pick == row { 0 } else { row };
            }
            Action::Cut(starter) => {
                return Ok(Effect::Opens(self.count_link(starter.partial(), table)));
            }
            Action::Peg(_) if let Some(why) = self.why_unheeded(table) => return Err(why),
            Action::Peg(discard) => {
                return Ok(Effect::Opens(self.peg_link(find(&discard), table)));
            }
            Action::Crib(Word(crib)) => self.crib = crib,
            Action::Advice(Word(advice)) => self.advice = context.device.remember("advice", advice),
            Action::Sort(Word(sort)) => self.sort = sort,
            Action::Score(action) => {
                let i_deal = self.scores.act(action);
                self.take_star(i_deal);
            }
            Action::Deal => {
                let cards = lowest_first(&shuffled(&mut context.random)[..dealt]);
                return Ok(self.replace(cards, CardSet::default(), table));
            }
            Action::Clear => {
                self.scores = Scores::new(None, self.scores.target);
                return Ok(self.replace(Hand::default(), CardSet::default(), table));
            }
        }
        Ok(if self.deal == before { Effect::Unchanged } else { Effect::Moved })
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
        let cards: Vec<_> = deal.iter().map(|card| card.partial(guessed)).collect();
        let has_room =
            cards.len() <= self.deal.places.missing() && cards.len() < table.variant.dealt();
        if cards.len() == 1 || has_room {
            cards.iter().try_for_each(|&card| self.deal.add(card))?;
            return Ok(false);
        }
        let mut known = self.deal.clone();
        let is_same = known.places.restate(&cards);
        self.replace(deal, guessed, table);
        // The same cards again lose no suit, unless the text has a flush of its own.
        if is_same && self.deal.suited == 0 {
            known.settle();
            self.deal = known;
        }
        let places = deal.iter().zip(match_up(&cards, &self.deal.places.cards()));
        self.pick = place_set(places.filter(|it| thrown.contains(it.0)).filter_map(|it| it.1));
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

    fn take_star(&mut self, i_deal: Option<bool>) {
        self.crib =
            i_deal.map_or(self.crib, |i_deal| if i_deal { Crib::Mine } else { Crib::Theirs });
    }

    fn replace(&mut self, cards: Hand, suitless: CardSet, table: TableRules) -> Effect {
        let places = Places::new(&cards, table.variant.dealt());
        self.deal = Dealt::new(&places, suitless, table.variant.kept());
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
    fn try_card(&mut self, tapped: u8, table: TableRules) {
        let is_whole = self.pick.count_ones() as usize == table.variant.thrown();
        self.pick = if is_whole && self.pick & tapped == 0 { tapped } else { self.pick ^ tapped };
    }

    /// The deal, once the player has said whether the open row's keep is a flush.
    fn with_flush(&self, is_flush: bool) -> Dealt {
        let keep = place_set(self.deal.places.filled()) & !self.pick;
        let mut deal = Dealt { suited: if is_flush { keep } else { 0 }, ..self.deal.clone() };
        deal.settle();
        deal
    }

    /// Peg, with all that is known of this deal.
    fn peg_link(&self, thrown: u8, table: TableRules) -> String {
        let mut link = Writer::default();
        self.deal.keep(thrown).write("keep", link.tab(TabName::Peg, ""));
        let player = if self.crib == Crib::Mine { Player::Dealer } else { Player::Pone };
        link.text("seat", player.word())
            .cards("thrown", &self.deal.cards(thrown))
            .score("start", self.scores.both().filter(|_| self.advice == Advice::Expert))
            .word("end", self.scores.target);
        table.write(&mut link);
        link.finish()
    }

    /// Count, with the open row's keep and this starter.
    fn count_link(&self, starter: PartialCard, table: TableRules) -> String {
        let mut link = Writer::default();
        self.deal.keep(self.pick).write(TabName::Count.word(), &mut link);
        table.write(link.cards("cut", &[starter]));
        link.finish()
    }
}

impl Tab for ThrowTab {
    fn read(&mut self, link: &mut Reader, table: TableRules) {
        let assumed = link.assumed(TabName::Throw);
        let (deal, pick) = Dealt::read(link, assumed, table.variant);
        if deal.places.missing() == 0 && link.text("crib").is_empty() {
            link.fault("It does not say whose crib it is, so the crib is shown as yours.".into());
        }
        *self = Self {
            deal,
            crib: link.word("crib"),
            advice: link.word("advice"),
            scores: Scores::new(link.score("score"), link.word("to")),
            sort: link.word("sort"),
            pick,
            changing: false,
            incoming: None,
        };
        self.fit(table);
    }

    fn write(&self, link: &mut Writer) {
        // Whose crib it is changes every answer, so it is never left to a default.
        link.tab(TabName::Throw, &self.deal.places.link())
            .text("crib", self.crib.word())
            .word("advice", self.advice)
            .word("to", self.scores.target)
            .word("sort", self.sort)
            .score("score", self.scores.both());
        self.deal.write(self.pick, link);
    }

    fn cards(&self) -> Vec<PartialCard> {
        self.deal.places.cards()
    }

    fn take_back(&mut self) {
        self.deal.take(place_set(self.deal.places.filled().last()));
    }

    fn setting(&self) -> Setting {
        Setting { score: self.scores.both(), i_deal: Some(self.crib == Crib::Mine) }
    }

    /// Only Expert reads a score, so giving one asks for it.
    fn take_setting(&mut self, setting: Setting) {
        self.scores.set(setting.score);
        self.advice = setting.score.map_or(self.advice, |_| Advice::Expert);
        self.take_star(setting.i_deal);
    }

    fn take_options(&mut self, options: &mut Reader) {
        self.advice = options.value("advice", Advice::from_word).unwrap_or(self.advice);
    }

    fn fit(&mut self, table: TableRules) -> Vec<PartialCard> {
        let (dealt, thrown) = (table.variant.dealt(), table.variant.thrown());
        let left_out = self.deal.places.fit(dealt);
        let is_whole = self.deal.places.missing() == 0;
        let is_sound =
            is_whole && self.pick >> dealt == 0 && self.pick.count_ones() as usize <= thrown;
        self.pick = if is_sound { self.pick } else { 0 };
        self.deal.suited &= u8::MAX >> (8 - dealt);
        self.deal.settle();
        self.changing &= is_whole;
        self.incoming.take_if(|_| !is_whole);
        left_out
    }
}
