//! Whole cards for a call that needs them, from cards whose suits may not have been said.

use alloc::vec::Vec;

use crate::{Card, CardSet, Hand, PartialCard, Rank, Suit};

/// What a hand's suits score, which can be known without the suits themselves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct SuitFacts {
    /// The hand's own cards are of one suit.
    pub flush: bool,
    /// They are, and so is the starter.
    pub starter_in_flush: bool,
    /// The hand holds the Jack of the starter's suit.
    pub nobs: bool,
}

impl SuitFacts {
    /// What is so of these cards.
    pub fn of(hand: &[Card], starter: Option<Card>) -> Self {
        let flush = hand.windows(2).all(|two| two[0].suit == two[1].suit);
        let has = |test: fn(Card, Suit) -> bool| {
            starter.is_some_and(|starter| hand.iter().any(|&card| test(card, starter.suit)))
        };
        Self {
            flush,
            starter_in_flush: flush && has(|card, suit| card.suit == suit),
            nobs: has(|card, suit| card == Card::new(Rank::Jack, suit)),
        }
    }

    fn includes(self, other: Self) -> bool {
        self.flush >= other.flush
            && self.starter_in_flush >= other.starter_in_flush
            && self.nobs >= other.nobs
    }
}

/// The cards that were given to [`supply_suits`], in their order, each with a suit.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Supplied {
    /// The hand.
    pub hand: Hand,
    /// Its starter.
    pub starter: Option<Card>,
    /// The rest.
    pub others: Vec<Card>,
    /// Those whose suits were supplied, and so mean nothing.
    pub suitless: CardSet,
}

/// Gives a suit to each card that has none. The hand, of six cards at most, then has a flush or
/// nobs only if the `facts` say so or its cards leave no choice. The `others` are spread over the
/// suits. It is `None` if no deck has such cards.
///
/// ```
/// use cribbage::{Rank::*, Show, SuitFacts, supply_suits};
///
/// let hand = [Ten, Jack, Queen, Queen].map(Into::into);
/// let total = |facts| {
///     let cards = supply_suits(&hand, Some(Five.into()), facts, &[])?;
///     Some(Show::hand(cards.hand, cards.starter?).ok()?.total())
/// };
/// assert_eq!(total(SuitFacts::default()), Some(16));
/// assert_eq!(total(SuitFacts { nobs: true, ..SuitFacts::default() }), Some(17));
/// assert_eq!(total(SuitFacts { flush: true, ..SuitFacts::default() }), None);
/// ```
pub fn supply_suits(
    hand: &[PartialCard],
    starter: Option<PartialCard>,
    facts: SuitFacts,
    others: &[PartialCard],
) -> Option<Supplied> {
    // The starter chooses first, so that the Jacks can keep out of its suit.
    let counted = [starter.as_slice(), hand].concat();
    let split =
        |cards: &[Card]| (starter.map(|_| cards[0]), counted.len() - hand.len()..counted.len());
    let mut known = CardSet::default();
    for card in counted.iter().chain(others).filter_map(|card| card.whole()) {
        known = (!known.contains(card)).then(|| known.with(card))?;
    }

    let mut best: Option<(SuitFacts, Vec<Card>)> = None;
    each_suiting(&counted, &mut Vec::new(), known, &mut |cards| {
        let (starter, hand) = split(cards);
        let found = SuitFacts::of(&cards[hand], starter);
        if found.includes(facts) && best.as_ref().is_none_or(|(least, _)| found < *least) {
            best = Some((found, cards.into()));
        }
        found == facts
    });
    let (_, mut cards) = best?;

    let mut taken: CardSet = known.iter().chain(cards.iter().copied()).collect();
    for other in others {
        let card = other.whole().or_else(|| free_cards(other.rank, taken).next())?;
        taken = taken.with(card);
        cards.push(card);
    }
    let (starter, hand) = split(&cards);
    Some(Supplied {
        others: cards.split_off(counted.len()),
        starter,
        hand: Hand::new(&cards[hand]).ok()?,
        suitless: taken.iter().filter(|&card| !known.contains(card)).collect(),
    })
}

/// Shows `visit` every way to give the `cards` suits, until it returns true.
fn each_suiting(
    cards: &[PartialCard],
    chosen: &mut Vec<Card>,
    taken: CardSet,
    visit: &mut dyn FnMut(&[Card]) -> bool,
) -> bool {
    let Some(next) = cards.get(chosen.len()) else { return visit(chosen) };
    let mut choose = |card| {
        chosen.push(card);
        let is_done = each_suiting(cards, chosen, taken.with(card), visit);
        chosen.pop();
        is_done
    };
    match next.whole() {
        Some(card) => choose(card),
        None => free_cards(next.rank, taken).any(choose),
    }
}

/// The cards of this rank that are not taken, those of the least used suits first.
fn free_cards(rank: Rank, taken: CardSet) -> impl Iterator<Item = Card> {
    let mut cards = Suit::ALL.map(|suit| Card::new(rank, suit));
    crate::sort_few(&mut cards, |one, two| taken.of_suit(one.suit).cmp(&taken.of_suit(two.suit)));
    cards.into_iter().filter(move |&card| !taken.contains(card))
}
