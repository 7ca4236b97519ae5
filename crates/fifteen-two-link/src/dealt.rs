//! The cards dealt, as far as the player has given them. A set of them is a bit for each place.

use cribbage::{Card, CardSet, Hand, PartialCard, Suit, SuitFacts, Variant, supply_suits};

use crate::{Held, Places, Reader, Writer, check_deck, compact, match_up};

/// A deal to throw from.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Dealt {
    /// Its cards.
    pub places: Places,
    /// Those said to be of one suit, if the cards do not show it.
    pub suited: u8,
}

impl Dealt {
    /// These cards, less the suits of the `suitless`. Any flush of `kept` cards is taken as said.
    pub fn new(written: &Places, suitless: CardSet, kept: usize) -> Self {
        let of_suit =
            |suit| place_set(written.filled().filter(|&it| suit_at(written, it) == Some(suit)));
        let flush = Suit::ALL.map(of_suit).into_iter().find(|it| it.count_ones() as usize >= kept);
        let places = written.known(suitless);
        let mut dealt = Self { places, suited: flush.unwrap_or(0) };
        dealt.settle();
        dealt
    }

    /// A link's deal, less any `assumed` suits, and the places of the throw being tried.
    pub fn read(link: &mut Reader, assumed: CardSet, variant: Variant) -> (Self, u8) {
        let written = link.places("throw", variant.dealt(), &[]);
        let mut some = |key| find_some(&link.places(key, variant.dealt(), &[]), &written);
        let mut dealt = Self::new(&written, assumed, variant.kept());
        dealt.suited |= some("suited");
        dealt.settle();
        (dealt, some("pick"))
    }

    /// Adds what a link needs besides the cards.
    pub fn write(&self, pick: u8, link: &mut Writer) {
        self.write_some("pick", pick, link);
        self.write_some("suited", self.suited, link);
    }

    /// The cards with suits, in order, and those whose suits were only supplied.
    pub fn whole(&self) -> (Hand, CardSet) {
        self.supply().unwrap_or_default()
    }

    /// The cards in these places.
    pub fn cards(&self, places: u8) -> Vec<PartialCard> {
        self.places
            .filled()
            .filter(|&it| has(places, it))
            .filter_map(|it| self.places.0[it])
            .collect()
    }

    /// The places of the cards that pass a test, which is given each with a suit.
    pub fn find(&self, test: impl Fn(Card) -> bool) -> u8 {
        place_set(
            self.places.filled().zip(&*self.whole().0).filter(|it| test(*it.1)).map(|it| it.0),
        )
    }

    /// Adds a card, or with no place left gives its suit to one that has none.
    pub fn add(&mut self, card: PartialCard) -> Result<(), String> {
        let mut after = self.clone();
        if after.places.missing() > 0 || !after.places.give_suit(card) {
            after.places.add(card)?;
        }
        check_deck(&after.places.cards())?;
        after.settle();
        *self = after;
        Ok(())
    }

    /// Empties these places.
    pub fn take(&mut self, places: u8) {
        (0..self.places.0.len())
            .filter(|&it| has(places, it))
            .for_each(|it| self.places.0[it] = None);
        self.suited = if self.suited & places == 0 { self.suited } else { 0 };
    }

    /// The hand that this throw leaves.
    pub fn keep(&self, thrown: u8) -> Held {
        let cards = self.cards(!thrown);
        let flush = self.cards(!thrown & !self.suited).is_empty();
        let facts = SuitFacts { flush, ..SuitFacts::default() };
        let mut held = Held { places: Places::new(&cards, cards.len()), facts };
        held.settle(None);
        held
    }

    /// Forgets a flush that the cards themselves show, or show to be untrue.
    pub fn settle(&mut self) {
        if self.cards(self.suited).iter().all(|it| it.suit.is_some()) || self.supply().is_none() {
            self.suited = 0;
        }
    }

    /// Some of the cards, in a link. They stand in their places if the ranks alone would mislead.
    fn write_some(&self, key: &str, places: u8, link: &mut Writer) {
        let cards = self.cards(places);
        let mut in_place = self.clone();
        in_place.take(!places);
        let is_clear = find_some(&Places::new(&cards, cards.len()), &self.places) == places;
        link.text(key, &if is_clear { compact(&cards) } else { in_place.places.link() });
    }

    fn supply(&self) -> Option<(Hand, CardSet)> {
        let facts = SuitFacts { flush: true, ..SuitFacts::default() };
        let whole = supply_suits(&self.cards(self.suited), None, facts, &self.cards(!self.suited))?;
        let (mut flush, mut others) = (whole.hand.iter(), whole.others.iter());
        let card = |place| if has(self.suited, place) { flush.next() } else { others.next() };
        let cards: Vec<Card> = self.places.filled().filter_map(card).copied().collect();
        Some((Hand::new(&cards).ok()?, whole.suitless))
    }
}

/// Which of `all` these are. It is none, unless each is there.
fn find_some(some: &Places, all: &Places) -> u8 {
    if some.filled().all(|place| some.0[place] == all.0[place]) {
        return place_set(some.filled());
    }
    let places = match_up(&some.cards(), &all.cards()).into_iter();
    places.map(|it| all.filled().nth(it?)).collect::<Option<Vec<_>>>().map_or(0, place_set)
}

fn suit_at(places: &Places, place: usize) -> Option<Suit> {
    places.0[place]?.suit
}

/// These places as a set.
pub fn place_set(places: impl IntoIterator<Item = usize>) -> u8 {
    places.into_iter().fold(0, |set, place| set | 1 << place)
}

fn has(places: u8, place: usize) -> bool {
    places >> place & 1 == 1
}
