//! Suits for a deal that was written without them. They make no flush and no nobs, unless the
//! next score shows that there was one.

use alloc::vec::Vec;

use crate::{
    BySide, Card, CardSet, Event, GameState, Hand, Move, Player, Show, Side, Suit, rank_points,
};

/// What suits can add to one count: nobs, a flush, or both.
const BONUSES: [u8; 6] = [0, 1, 3, 4, 5, 6];

/// The cards of a deal whose play is over, as they are counted.
pub(super) struct Shows<'a> {
    state: &'a GameState,
    suited: CardSet,
    /// Each hand and then the crib, with the side that counts it.
    counts: Vec<(Side, Hand)>,
}

/// One choice of suits.
pub(super) struct Suiting {
    /// What each card becomes, by its index.
    cards: [Card; 52],
    /// What the suits add to each side's counts.
    bonuses: BySide<u8>,
}

impl<'a> Shows<'a> {
    pub fn new(state: &'a GameState, suited: CardSet) -> Self {
        let variant = state.rules().variant;
        let hands = variant.seats().iter().map(|&who| (variant.side(who), state.keep(who)));
        let crib = (variant.side(state.who(Player::Dealer)), state.crib());
        Self { state, suited, counts: hands.chain([crib]).collect() }
    }

    /// The suits that add least.
    pub fn plainest(&self) -> Option<Suiting> {
        let sides = self.state.rules().variant.sides();
        self.suitings(Vec::new())
            .min_by_key(|it| sides.iter().map(|&side| it.bonuses[side]).sum::<u8>())
    }

    /// Suits that add to each side either nothing more than the `plainest`, or what it `lacks`.
    pub fn making_up(&self, plainest: &Suiting, lacks: impl Fn(Side, u8) -> bool) -> Vec<Suiting> {
        let plans = (0..BONUSES.len().pow(self.counts.len() as u32)).map(|number| {
            let digit = |place| BONUSES[number / BONUSES.len().pow(place) % BONUSES.len()];
            (0..self.counts.len() as u32).map(digit).collect::<Vec<u8>>()
        });
        let adds_up = |plan: &Vec<u8>| {
            self.state.rules().variant.sides().iter().all(|&side| {
                let own = self.counts.iter().zip(plan).filter(|(count, _)| count.0 == side);
                let more =
                    own.map(|(_, bonus)| bonus).sum::<u8>().checked_sub(plainest.bonuses[side]);
                more.is_some_and(|more| more == 0 || lacks(side, more))
            })
        };
        let could_be = |plan: &Vec<u8>| {
            let has_jack = |cards: &Hand| cards.iter().any(|card| card.rank == crate::Rank::Jack);
            self.counts.iter().zip(plan).all(|((_, cards), &bonus)| match bonus {
                0 => true,
                1 => has_jack(cards),
                _ => cards.iter().all(|card| cards.set().of_rank(card.rank) == 1),
            })
        };
        plans.filter(could_be).filter(adds_up).flat_map(|plan| self.suitings(plan)).collect()
    }

    /// For each suit that the starter could be, the suits that come nearest to these bonuses.
    fn suitings(&self, plan: Vec<u8>) -> impl Iterator<Item = Suiting> {
        let starters =
            self.state.starter().into_iter().flat_map(|it| self.could_be(it, self.suited));
        starters.filter_map(move |starter| {
            let mut suiting = Suiting { cards: Card::deck(), bonuses: BySide::default() };
            suiting.cards[self.state.starter()?.index()] = starter;
            let mut taken = self.suited.with(starter);
            let wanted = |place: usize| plan.get(place).copied().unwrap_or(0);
            // Those that need particular suits choose first.
            let places = || 0..self.counts.len();
            for place in
                places().filter(|&it| wanted(it) > 0).chain(places().filter(|&it| wanted(it) == 0))
            {
                let (side, cards) = self.counts[place];
                let bonus =
                    |hand: &Hand| self.bonus(*hand, starter, place + 1 == self.counts.len());
                let hand = self
                    .hands(cards, taken)
                    .into_iter()
                    .min_by_key(|it| bonus(it).abs_diff(wanted(place)))?;
                for (old, &new) in cards.iter().zip(&*hand) {
                    (suiting.cards[old.index()], taken) = (new, taken.with(new));
                }
                suiting.bonuses[side] += bonus(&hand);
            }
            Some(suiting)
        })
    }

    fn could_be(&self, card: Card, taken: CardSet) -> impl Iterator<Item = Card> + use<> {
        let is_suited = self.suited.contains(card);
        let others = Suit::ALL.map(|suit| Card::new(card.rank, suit)).into_iter();
        // Its present suit comes first, so that it changes only for a reason.
        let all = [card].into_iter().chain(others.filter(move |&it| it != card && !is_suited));
        all.filter(move |&it| is_suited || !taken.contains(it))
    }

    /// Every hand that these cards could be.
    fn hands(&self, cards: Hand, taken: CardSet) -> Vec<Hand> {
        cards.iter().fold(Vec::from([Hand::default()]), |hands, &card| {
            let longer = |hand: &Hand| {
                let hand = *hand;
                let cards = self.could_be(card, taken).filter(move |it| !hand.contains(it));
                cards.map(move |it| Hand::of_distinct(hand.iter().copied().chain([it])))
            };
            hands.iter().flat_map(longer).collect()
        })
    }

    fn bonus(&self, cards: Hand, starter: Card, is_crib: bool) -> u8 {
        let show = match is_crib {
            true => Show::crib(cards, starter, self.state.rules().house.crib_flush),
            false => Show::hand(cards, starter),
        };
        let ranks = cards.iter().chain([&starter]).map(|card| card.rank);
        show.map_or(0, |show| show.total() - rank_points(ranks))
    }
}

impl Suiting {
    /// The same event, with these suits.
    pub fn applied_to(&self, event: Event, state: &GameState) -> Event {
        let card = |card: Card| self.cards[card.index()];
        let hand = |cards: Hand| Hand::of_distinct(cards.iter().copied().map(card));
        match event {
            Event::Deal { to_crib, .. } => {
                // Cards that were first seen in the play are known to have been dealt.
                let dealt = |&who| {
                    let (keep, thrown) = (state.keep(who), state.thrown(who));
                    (who, hand(Hand::of_distinct(keep.iter().chain(&*thrown).copied())))
                };
                let hands = state.rules().variant.seats().iter().map(dealt).collect();
                Event::Deal { hands, to_crib: to_crib.map(card) }
            }
            Event::Throw(who, cards) => Event::Throw(who, hand(cards)),
            Event::Starter(starter) => Event::Starter(card(starter)),
            Event::Move(Move::Lay(laid)) => Event::Move(Move::Lay(card(laid))),
            other => other,
        }
    }
}
