//! The turns of a last deal's play, found as they are first reached, with what each card has won.

use cribbage::{Player, Rank};
use cribbage_advisor::lab::{ByRole, Held, Moment, PILES, PileId};
use rustc_hash::FxHashMap;

use crate::bags::{BAGS, SIZES};

/// A hand counts out, falls short by this many at most, or falls short by more. That is all that a
/// player goes by of the starter.
const NEAR: u8 = 3;
const STANDINGS: usize = 3;

/// A turn, as its place in [`Turns`].
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct TurnId(u32);

pub(super) struct Turn {
    pub now: Moment,
    /// The turn after each rank and after a go, or the lead if it has not been reached.
    next: [TurnId; 14],
    /// Where its totals start or, if nobody has a choice left, the place of its last cards.
    first: usize,
}

/// What pone and the dealer need after the play, by pone's last card and then the dealer's.
type LastCards = [[ByRole<u8>; 13]; 13];

/// All that is remembered once half the cards are down: where the play stands. Turns that agree in
/// this are one, so each is met often enough to be learnt.
type Remembered = (PileId, Option<Player>, ByRole<u8>, ByRole<u8>, ByRole<bool>, Player);

pub(super) struct Turns {
    turns: Vec<Turn>,
    ids: FxHashMap<Remembered, TurnId>,
    last_cards: Vec<LastCards>,
    /// The games that each card would have won so far, by turn, standing, card and cards kept back.
    pub totals: Vec<f32>,
}

impl Turns {
    pub const LEAD: TurnId = TurnId(0);

    pub fn new(needs: ByRole<u8>) -> Self {
        let (turns, ids, last_cards, totals) = Default::default();
        let mut turns = Self { turns, ids, last_cards, totals };
        turns.add(Moment::before_the_lead(needs));
        turns
    }

    /// The turn after this card, or a go.
    #[inline]
    pub fn after(&mut self, id: TurnId, rank: Option<Rank>) -> TurnId {
        let branch = rank.map_or(13, Rank::index);
        if self[id].next[branch] == Self::LEAD {
            self.turns[id.0 as usize].next[branch] = self.find(self[id].now, rank);
        }
        self[id].next[branch]
    }

    /// The card that has won most for a player who holds these, and whose hand counts so many.
    #[inline]
    pub fn choice(&self, id: TurnId, held: Held, hand: u8) -> Option<Rank> {
        let turn = &self[id];
        let mut options = held.ranks().and(PILES[turn.now.pile].fits);
        if !options.is_a_choice() {
            return options.next();
        }
        let row = standing(turn.need(), hand) * turn.kept_back();
        let total = |rank| self.totals[turn.slots(rank) + row + BAGS.place(held.without(rank))];
        let options = options.map(|rank| (total(rank), rank));
        Some(options.max_by(|one, other| one.0.total_cmp(&other.0))?.1)
    }

    #[inline]
    pub fn last_cards(&self, id: TurnId) -> &LastCards {
        &self.last_cards[self[id].first]
    }

    #[cold]
    fn find(&mut self, before: Moment, rank: Option<Rank>) -> TurnId {
        let player = before.turn.expect("the play goes on");
        let now = match rank {
            Some(rank) => before.lay(&PILES, player, rank),
            None => before.go(&PILES, player),
        };
        let Moment { pile, turn, cards, needs, stopped, last_to_lay, .. } = now;
        let remembered = match turn {
            None => (PileId::default(), turn, ByRole::both(0), needs, ByRole::both(true), player),
            Some(_) if cards.pone + cards.dealer <= 4 => {
                (pile, turn, cards, needs, stopped, last_to_lay)
            }
            Some(_) => return self.add(now),
        };
        self.ids.get(&remembered).copied().unwrap_or_else(|| {
            let id = self.add(now);
            self.ids.insert(remembered, id);
            id
        })
    }

    fn add(&mut self, now: Moment) -> TurnId {
        let first = if has_no_choice(&now) { self.last_cards.len() } else { self.totals.len() };
        let turn = Turn { now, next: [Self::LEAD; 14], first };
        if has_no_choice(&now) {
            let held = |player, rank| match now.cards[player] {
                1 => Held::default().with(rank),
                _ => Held::default(),
            };
            let finish = |pone, dealer| {
                now.finish(
                    &PILES,
                    ByRole::new(held(Player::Pone, pone), held(Player::Dealer, dealer)),
                )
            };
            self.last_cards
                .push(Rank::ALL.map(|pone| Rank::ALL.map(|dealer| finish(pone, dealer))));
        } else {
            // Until more is known a player takes points, and they always go out if they can.
            let pile = &PILES[now.pile];
            for rank in pile.fits {
                let points = pile.points[rank.index()];
                let start =
                    if points >= turn.need() { f32::INFINITY } else { f32::from(points) * 1e-9 };
                self.totals.resize(self.totals.len() + STANDINGS * turn.kept_back(), start);
            }
        }
        self.turns.push(turn);
        TurnId(self.turns.len() as u32 - 1)
    }
}

impl std::ops::Index<TurnId> for Turns {
    type Output = Turn;

    #[inline]
    fn index(&self, id: TurnId) -> &Turn {
        &self.turns[id.0 as usize]
    }
}

impl Turn {
    /// Who is on turn, unless nobody has a choice left.
    #[inline]
    pub fn chooser(&self) -> Option<Player> {
        self.now.turn.filter(|_| !has_no_choice(&self.now))
    }

    /// Where the totals of this card start. They go by standing, and then by the cards kept back.
    #[inline]
    pub fn slots(&self, rank: Rank) -> usize {
        self.first + rank.index() * STANDINGS * self.kept_back()
    }

    #[inline]
    pub fn need(&self) -> u8 {
        self.now.turn.map_or(0, |player| self.now.needs[player])
    }

    #[inline]
    fn kept_back(&self) -> usize {
        self.now.turn.map_or(0, |player| SIZES[usize::from(self.now.cards[player]) - 1])
    }
}

/// How near a hand comes to counting out, from 0 if it does.
#[inline]
pub(super) fn standing(need: u8, hand: u8) -> usize {
    usize::from(need > hand) + usize::from(need > hand + NEAR)
}

#[inline]
fn has_no_choice(now: &Moment) -> bool {
    now.turn.is_none() || now.is_forced()
}
