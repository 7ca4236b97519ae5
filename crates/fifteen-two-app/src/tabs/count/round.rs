//! The hands and the crib of one deal, which share a starter.

use cribbage::{Card, CardSet, Guesser, Hand, Player, Variant};
use fifteen_two_link::{CountedAs, Keyword, Reader, TableRules, Writer, keywords};

use super::CountTab;
use crate::parts::dispute::{Scored, Starter};
use crate::parts::places::{Places, in_places, swapped};
use crate::tab::Objection;

keywords! {
    /// Each word is also the link key for those cards. `crib` is taken, so the crib has its other name.
    pub enum Whose {
        Pone = "pone",
        Second = "second",
        Third = "third",
        Dealer = "dealer",
        Crib = "box",
    }
}

/// The cards that are waiting their turn on the felt.
#[derive(Clone, Debug, PartialEq)]
pub struct Round {
    pub showing: Whose,
    /// Who sits at the table. A hand counts the same for two, three or four, so a player can join
    /// without a change of game.
    pub seats: Variant,
    waiting: Vec<(Whose, Hand)>,
    pub guessed: CardSet,
}

impl Whose {
    pub fn player(self) -> Player {
        match self {
            Self::Pone => Player::Pone,
            Self::Second => Player::Second,
            Self::Third => Player::Third,
            Self::Dealer | Self::Crib => Player::Dealer,
        }
    }

    fn counted_as(self) -> CountedAs {
        if self == Self::Crib { CountedAs::Crib } else { CountedAs::Hand }
    }
}

/// A deal's hands and its crib, in the order that they are counted.
fn in_order(seats: Variant) -> impl Iterator<Item = Whose> {
    let all = Whose::WORDS.iter().map(|&(whose, _)| whose);
    all.filter(move |whose| seats.players().contains(&whose.player()))
}

fn seats_for(players: usize) -> Option<Variant> {
    let tables = [Variant::TwoPlayer, Variant::ThreePlayer, Variant::FourPlayer];
    tables.into_iter().find(|table| table.players().len() == players)
}

impl Round {
    fn new(showing: Whose, table: TableRules) -> Self {
        let seats = seats_for(table.variant.players().len()).unwrap_or_default();
        Self { showing, seats, waiting: Vec::new(), guessed: CardSet::default() }
    }

    pub fn read(link: &mut Reader, table: TableRules) -> Option<Self> {
        let mut round = Self::new(link.value("showing", Whose::from_word)?, table);
        let seats = link.value("hands", |hands| seats_for(hands.parse().ok()?));
        round.seats = seats.unwrap_or(round.seats);
        if !round.order().any(|whose| whose == round.showing) {
            link.fault(format!("This deal has no “{}” hand.", round.showing.word()));
            return None;
        }
        let others = round.order().filter(|&whose| whose != round.showing);
        let size = |whose: Whose| table.hand_size(whose.counted_as());
        round.waiting =
            others.map(|it| (it, link.cards(it.word(), size(it), CardSet::default()))).collect();
        Some(round)
    }

    pub fn write(&self, link: &mut Writer) {
        link.text("showing", self.showing.word());
        if self.seats != Variant::TwoPlayer {
            link.text("hands", &self.seats.players().len().to_string());
        }
        self.waiting.iter().for_each(|(whose, cards)| _ = link.cards(whose.word(), cards));
    }

    pub fn order(&self) -> impl Iterator<Item = Whose> + use<> {
        in_order(self.seats)
    }

    pub fn cards(&self) -> Vec<Card> {
        self.waiting.iter().flat_map(|(_, cards)| cards.iter().copied()).collect()
    }

    /// Those whose suits are not guesses.
    pub fn known(&self) -> CardSet {
        self.cards().into_iter().filter(|&card| !self.guessed.contains(card)).collect()
    }

    pub fn has_room(&self, table: TableRules) -> bool {
        self.seats != Variant::FourPlayer && table.variant != Variant::FiveCard
    }

    /// Seats everyone in the game, and returns whether the game has a place for every hand.
    pub fn fit(&mut self, table: TableRules) -> bool {
        while self.seats.players().len() < table.variant.players().len() {
            self.add_player();
        }
        let fits =
            |&(whose, cards): &(Whose, Hand)| cards.len() <= table.hand_size(whose.counted_as());
        (table.variant != Variant::FiveCard || self.seats == Variant::TwoPlayer)
            && self.waiting.iter().all(fits)
    }

    /// The dealer counts last, so the hand that was taken for the dealer's was the newcomer's.
    fn add_player(&mut self) {
        let Some(seats) = seats_for(self.seats.players().len() + 1) else { return };
        let newcomer = if seats == Variant::ThreePlayer { Whose::Second } else { Whose::Third };
        let owners = self.waiting.iter_mut().map(|(whose, _)| whose).chain([&mut self.showing]);
        owners.filter(|whose| **whose == Whose::Dealer).for_each(|whose| *whose = newcomer);
        self.seats = seats;
    }

    fn hand(&self, whose: Whose) -> Hand {
        self.waiting.iter().find(|it| it.0 == whose).map(|it| it.1).unwrap_or_default()
    }
}

impl CountTab {
    /// Puts another of the deal's hands on the felt, beside the same starter.
    pub(super) fn show(&mut self, whose: Whose, table: TableRules) -> Result<(), Objection> {
        let round = self.round_or_new(table);
        if !round.order().any(|it| it == whose) {
            return Err("This deal has no such hand.".into());
        }
        let guessed: CardSet = round.guessed.iter().chain(self.places.guessed().iter()).collect();
        let hand = |of| if of == round.showing { self.places.hand() } else { round.hand(of) };
        let places = in_places(&hand(whose), table.hand_size(whose.counted_as()));
        let mut places = Places::show(places, None).guessing(guessed);
        if let Some(starter) = self.places.starter() {
            places.cut(starter, self.places.guessed().contains(starter))?;
        }
        let waiting = round.order().filter(|&it| it != whose).map(|it| (it, hand(it))).collect();
        let mut round = Round { showing: whose, waiting, ..round };
        round.guessed = round.cards().into_iter().filter(|&card| guessed.contains(card)).collect();
        let places = places.without(round.known());
        *self = Self { places, counted_as: whose.counted_as(), round: Some(round) };
        Ok(())
    }

    /// A guessed suit in a waiting hand gives way to the cards on the felt.
    pub(super) fn keep_hands_apart(&mut self) -> Result<(), Objection> {
        let (Some(round), on_felt) = (&mut self.round, self.places.cards()) else { return Ok(()) };
        for guess in round.guessed.iter().filter(|guess| on_felt.contains(guess)) {
            let taken = round.cards().into_iter().chain(on_felt.iter().copied()).collect();
            for (_, hand) in round.waiting.iter_mut().filter(|(_, hand)| hand.contains(&guess)) {
                let (rest, starter) = (hand.set().without(guess), self.places.starter());
                let free = Guesser { taken, hand: rest, starter }.card(guess.rank, None);
                let free = free
                    .ok_or_else(|| format!("That makes more than four {}s.", guess.rank.name()))?;
                let cards: Vec<Card> = hand.iter().map(|&it| swapped(it, guess, free)).collect();
                *hand = Hand::new(&cards).unwrap_or(*hand);
                round.guessed = round.guessed.without(guess).with(free);
            }
        }
        Ok(())
    }

    /// The hand to count after this one: the next in order, or any that was passed over.
    pub(super) fn next_hand(&self, table: TableRules) -> Option<Whose> {
        let round = self.round_or_new(table);
        let next = round.order().skip_while(|&whose| whose != round.showing).nth(1);
        next.or_else(|| round.order().find(|&whose| self.points(whose, table).is_none()))
    }

    pub(super) fn add_player(&mut self, table: TableRules) -> Result<(), Objection> {
        let mut after = self.clone();
        let round = after.round.as_mut().filter(|round| round.has_room(table));
        round.ok_or("This game has no room for another player.")?.add_player();
        let mut order = after.round_or_new(table).order();
        let uncounted = order.find(|&whose| after.points(whose, table).is_none());
        after.show(uncounted.unwrap_or(Whose::Dealer), table)?;
        *self = after;
        Ok(())
    }

    /// What one of the deal's hands scores, once it is whole and has its starter.
    pub(super) fn points(&self, whose: Whose, table: TableRules) -> Option<u8> {
        let mut turned = self.clone();
        turned.show(whose, table).ok()?;
        turned.total(table)
    }

    /// What there is to peg.
    pub fn scored(&self, table: TableRules) -> Scored {
        let dealer = (self.counted_as == CountedAs::Crib).then_some(Player::Dealer);
        let player = self.round.as_ref().map(|round| round.showing.player()).or(dealer);
        let hands = self.round.iter().flat_map(Round::order);
        let starter = |card| Starter { card, is_guessed: self.places.guessed().contains(card) };
        Scored {
            latest: self.total(table).map(|total| (player, total)).into_iter().collect(),
            all: hands.filter_map(|it| Some((it.player(), self.points(it, table)?))).collect(),
            starter: self.places.starter().map(starter),
        }
    }

    fn total(&self, table: TableRules) -> Option<u8> {
        let starter = self.places.starter().filter(|_| self.places.missing() == 0)?;
        Some(table.show(self.places.hand(), starter, self.counted_as).ok()?.total())
    }

    /// A hand that was counted alone is taken for the first of its deal.
    fn round_or_new(&self, table: TableRules) -> Round {
        let first = if self.counted_as == CountedAs::Crib { Whose::Crib } else { Whose::Pone };
        self.round.clone().unwrap_or_else(|| Round::new(first, table))
    }
}
