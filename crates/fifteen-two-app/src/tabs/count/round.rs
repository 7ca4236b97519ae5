//! The hands and the crib of one deal, which share a starter.

use cribbage::{PartialCard, Variant};
use fifteen_two_link::{CountedAs, Held, Keyword, Reader, TabName, TableRules, Writer};

use super::CountTab;
use crate::tab::Objection;
use crate::widgets::dispute::{Scored, Whose};

/// The cards that are waiting their turn on the felt.
#[derive(Clone, Debug, PartialEq)]
pub struct Round {
    pub showing: Whose,
    /// Who sits at the table. A hand counts the same for two, three or four, so a player can join
    /// without a change of game.
    pub seats: Variant,
    waiting: Vec<(Whose, Held)>,
}

fn seats_for(players: usize) -> Option<Variant> {
    let tables = [Variant::TwoPlayer, Variant::ThreePlayer, Variant::FourPlayer];
    tables.into_iter().find(|table| table.players().len() == players)
}

impl Round {
    fn new(showing: Whose, table: TableRules) -> Self {
        let seats = seats_for(table.variant.players().len()).unwrap_or_default();
        Self { showing, seats, waiting: Vec::new() }
    }

    /// A link's other hands, beside the cards that are `taken` and its starter as it is written.
    pub fn read(
        link: &mut Reader,
        mut taken: Vec<PartialCard>,
        cut: Option<PartialCard>,
        table: TableRules,
    ) -> Option<Self> {
        let mut round = Self::new(link.value("showing", Whose::from_word)?, table);
        let seats = link.value("hands", |hands| seats_for(hands.parse().ok()?));
        round.seats = seats.unwrap_or(round.seats);
        if !round.order().any(|whose| whose == round.showing) {
            link.fault(format!("This deal has no “{}” hand.", round.showing.word()));
            return None;
        }
        let assumed = link.assumed(TabName::Count);
        for whose in round.order().filter(|&whose| whose != round.showing) {
            let (key, size) = (whose.word(), table.hand_size(whose.counted_as()));
            let written = link.places(key, size, &taken);
            let held = Held::read(written, cut, assumed, key, link);
            taken.extend(held.cards());
            round.waiting.push((whose, held));
        }
        Some(round)
    }

    pub fn write(&self, link: &mut Writer) {
        link.text("showing", self.showing.word());
        if self.seats != Variant::TwoPlayer {
            link.text("hands", &self.seats.players().len().to_string());
        }
        self.waiting.iter().for_each(|(whose, held)| held.write(whose.word(), link));
    }

    /// The deal's hands and its crib, in the order that they are counted.
    pub fn order(&self) -> impl Iterator<Item = Whose> + use<> {
        let (all, players) = (Whose::WORDS.iter().map(|&(whose, _)| whose), self.seats.players());
        all.filter(move |whose| players.contains(&whose.player()))
    }

    pub fn hands(&self) -> impl Iterator<Item = &Held> {
        self.waiting.iter().map(|(_, held)| held)
    }

    pub fn hands_mut(&mut self) -> impl Iterator<Item = &mut Held> {
        self.waiting.iter_mut().map(|(_, held)| held)
    }

    pub fn has_room(&self, table: TableRules) -> bool {
        self.seats != Variant::FourPlayer && table.variant != Variant::FiveCard
    }

    /// Seats everyone in the game, and returns whether the game has a place for every hand.
    pub fn fit(&mut self, table: TableRules) -> bool {
        while self.seats.players().len() < table.variant.players().len() {
            self.add_player();
        }
        let size = |whose: Whose| table.hand_size(whose.counted_as());
        let fits = (table.variant != Variant::FiveCard || self.seats == Variant::TwoPlayer)
            && self.waiting.iter().all(|(whose, held)| held.cards().len() <= size(*whose));
        for (whose, held) in self.waiting.iter_mut().filter(|_| fits) {
            held.places.fit(size(*whose));
        }
        fits
    }

    /// The dealer counts last, so the hand that was taken for the dealer's was the newcomer's.
    fn add_player(&mut self) {
        let Some(seats) = seats_for(self.seats.players().len() + 1) else { return };
        let newcomer = if seats == Variant::ThreePlayer { Whose::Second } else { Whose::Third };
        let owners = self.waiting.iter_mut().map(|(whose, _)| whose).chain([&mut self.showing]);
        owners.filter(|whose| **whose == Whose::Dealer).for_each(|whose| *whose = newcomer);
        self.seats = seats;
    }
}

impl CountTab {
    /// Which of a deal's hands is on the felt, if that is known.
    pub fn showing(&self) -> Option<Whose> {
        self.round.as_ref().map(|round| round.showing)
    }

    /// Takes a lone hand for this one of a deal, unless it has been called the crib.
    pub fn give_to(&mut self, whose: Whose, table: TableRules) {
        let whose = if self.counted_as == CountedAs::Crib { Whose::Crib } else { whose };
        (self.counted_as, self.round) = (whose.counted_as(), Some(Round::new(whose, table)));
    }

    /// Puts another of the deal's hands on the felt, beside the same starter.
    pub(super) fn show(&mut self, whose: Whose, table: TableRules) -> Result<(), Objection> {
        let round = self.round_or_new(table);
        if !round.order().any(|it| it == whose) {
            return Err("This deal has no such hand.".into());
        }
        let others = round.order().filter(|&it| it != whose);
        let waiting = others.map(|it| (it, self.hand(it, table))).collect();
        (self.held, self.counted_as) = (self.hand(whose, table), whose.counted_as());
        (self.round, self.is_ticked) = (Some(Round { showing: whose, waiting, ..round }), false);
        Ok(())
    }

    /// The hand to count after this one: the next in order, or any that was passed over.
    pub(super) fn next_hand(&self, table: TableRules) -> Option<Whose> {
        let round = self.round_or_new(table);
        let next = round.order().skip_while(|&whose| whose != round.showing).nth(1);
        next.or_else(|| round.order().find(|&whose| self.points(whose, table).is_none()))
    }

    pub(super) fn add_player(&mut self, table: TableRules) -> Result<(), Objection> {
        let round = self.round.as_mut().filter(|round| round.has_room(table));
        round.ok_or("This game has no room for another player.")?.add_player();
        self.show(self.uncounted_hand(table), table)
    }

    /// The first hand that is still to be counted, or else the last.
    pub(super) fn uncounted_hand(&self, table: TableRules) -> Whose {
        let mut hands = self.round_or_new(table).order().filter(|&whose| whose != Whose::Crib);
        hands.find(|&whose| self.points(whose, table).is_none()).unwrap_or(Whose::Dealer)
    }

    /// What one of the deal's hands scores, once it is whole and has its starter.
    pub(super) fn points(&self, whose: Whose, table: TableRules) -> Option<u8> {
        self.hand(whose, table).total(self.starter?, whose.counted_as(), table)
    }

    /// What there is to peg.
    pub fn scored(&self, table: TableRules) -> Scored {
        let hands = self.round.iter().flat_map(Round::order);
        let hands = hands.filter_map(|whose| Some((whose, self.points(whose, table)?))).collect();
        Scored { hands, starter: self.starter, ..Scored::default() }
    }

    fn hand(&self, whose: Whose, table: TableRules) -> Held {
        let round = self.round_or_new(table);
        let waiting = round.waiting.iter().find(|it| it.0 == whose).map(|it| &it.1);
        let held = if whose == round.showing { Some(&self.held) } else { waiting };
        let mut held = held.cloned().unwrap_or_default();
        held.places.fit(table.hand_size(whose.counted_as()).max(held.cards().len()));
        held
    }

    /// A hand that was counted alone is taken for the first of its deal.
    fn round_or_new(&self, table: TableRules) -> Round {
        let first = if self.counted_as == CountedAs::Crib { Whose::Crib } else { Whose::Pone };
        self.round.clone().unwrap_or_else(|| Round::new(first, table))
    }
}
