//! Every play that can be seen at the table, by ranks, until nobody has a choice left.

use std::collections::HashMap;
use std::ops::Range;

use cribbage::{Pile, Player, Rank};
use cribbage_advisor::lab::{ByRole, Held, Moment, PILES, PileId, RankSet};

use crate::bags::{BAGS, SIZES};

/// The turns of the play. Each way for a holding to lay a card at a turn has a *slot*, so a list
/// of numbers by slot can hold a way to play, or what each card is worth.
pub struct Tree {
    pub(super) turns: Vec<Turn>,
    pub(super) branches: Vec<Branch>,
    pub(super) last_cards: Vec<LastCards>,
    pub(super) slots: usize,
}

/// A turn as both players see it.
pub struct Turn {
    /// Who moves.
    pub player: Player,
    /// The cards of this count.
    pub pile: Pile,
    /// How many cards each player holds.
    pub(super) cards: ByRole<u8>,
    pub(super) fits: RankSet,
    branches: Range<u32>,
    /// The first of its slots. They go by the card laid, and then by the cards kept back.
    pub(super) slot: usize,
}

/// A card, or last of all a go.
#[derive(Clone, Copy)]
pub(super) struct Branch {
    pub rank: Option<Rank>,
    /// What pone gains on the dealer by it.
    pub gain: i8,
    pub next: Next,
}

#[derive(Clone, Copy)]
pub(super) enum Next {
    Turn(u32),
    LastCards(u32),
}

/// The end of a play, when each player holds one card or none.
pub(super) struct LastCards {
    pub cards: ByRole<u8>,
    /// What each player gains on the other, by the other's card and then by their own.
    pub gains: ByRole<[[f32; 13]; 13]>,
}

/// All that the last cards depend on.
type Ending = (PileId, Option<Player>, ByRole<u8>, ByRole<bool>, Player);

impl Tree {
    /// The plays with a deck of these ranks.
    pub fn new(ranks: &[Rank]) -> Self {
        let mut tree = Self { turns: vec![], branches: vec![], last_cards: vec![], slots: 0 };
        let start = Moment::before_the_lead(ByRole::both(Moment::FAR));
        tree.grow(start, Pile::default(), ranks.iter().copied().collect(), &mut HashMap::new());
        tree
    }

    /// The lead.
    pub fn root(&self) -> &Turn {
        self.turns.last().expect("a play has a lead")
    }

    /// The turn after this card or a go, unless no choice is left.
    pub fn after(&self, turn: &Turn, rank: Option<Rank>) -> Option<&Turn> {
        match self.branches(turn).iter().find(|branch| branch.rank == rank)?.next {
            Next::Turn(next) => Some(&self.turns[next as usize]),
            Next::LastCards(_) => None,
        }
    }

    /// Each rank that this holding can lay, lowest first, with its slot.
    pub fn options(&self, turn: &Turn, held: Held) -> Vec<(Rank, usize)> {
        let slots = (turn.slot..).step_by(turn.kept_back());
        let options = self.cards(turn).zip(slots).filter(|&(rank, _)| held.ranks().contains(rank));
        options.map(|(rank, first)| (rank, first + BAGS.place(held.without(rank)))).collect()
    }

    pub(super) fn branches(&self, turn: &Turn) -> &[Branch] {
        &self.branches[turn.branches.start as usize..turn.branches.end as usize]
    }

    pub(super) fn cards(&self, turn: &Turn) -> impl Iterator<Item = Rank> {
        self.branches(turn).iter().filter_map(|branch| branch.rank)
    }

    /// Visits each of a turn's slots, counted from its first, with the place of the holding.
    #[inline]
    pub(super) fn each_slot(&self, turn: &Turn, mut visit: impl FnMut(usize, usize)) {
        for (card, rank) in self.cards(turn).enumerate() {
            let holdings = BAGS.with(turn.held() - 1, rank);
            for (kept, &holding) in holdings.iter().enumerate() {
                visit(card * holdings.len() + kept, holding.into());
            }
        }
    }

    fn grow(
        &mut self,
        now: Moment,
        pile: Pile,
        ranks: RankSet,
        ends: &mut HashMap<Ending, u32>,
    ) -> Next {
        let Some(player) = now.turn.filter(|_| !now.is_forced()) else {
            let ending = (now.pile, now.turn, now.cards, now.stopped, now.last_to_lay);
            return Next::LastCards(*ends.entry(ending).or_insert_with(|| {
                self.last_cards.push(LastCards::new(now));
                self.last_cards.len() as u32 - 1
            }));
        };
        let fits = PILES[now.pile].fits;
        let is_left = |&rank: &Rank| now.laid.pone.count(rank) + now.laid.dealer.count(rank) < 4;
        let may_hold: RankSet = ranks.without(now.ruled_out[player]).filter(is_left).collect();
        let go = (!may_hold.without(fits).is_empty()).then_some(None);
        let branch = |rank: Option<Rank>| {
            let next =
                rank.map_or_else(|| now.go(&PILES, player), |it| now.lay(&PILES, player, it));
            let larger = rank.map_or(Some(pile), |rank| pile.with(rank));
            let pile = larger.filter(|_| next.pile != PileId::default()).unwrap_or_default();
            Branch {
                rank,
                gain: gain(now.needs, next.needs),
                next: self.grow(next, pile, ranks, ends),
            }
        };
        let branches: Vec<Branch> = may_hold.and(fits).map(Some).chain(go).map(branch).collect();

        let first = self.branches.len() as u32;
        self.branches.extend(branches);
        let branches = first..self.branches.len() as u32;
        let turn = Turn { player, pile, cards: now.cards, fits, branches, slot: self.slots };
        self.slots += self.cards(&turn).count() * turn.kept_back();
        self.turns.push(turn);
        Next::Turn(self.turns.len() as u32 - 1)
    }
}

impl Turn {
    /// How many cards the mover holds.
    pub(super) fn held(&self) -> usize {
        self.cards[self.player].into()
    }

    /// How many different holdings the mover can have left after a card.
    pub(super) fn kept_back(&self) -> usize {
        SIZES[self.held() - 1]
    }
}

impl LastCards {
    fn new(now: Moment) -> Self {
        let mut gains = ByRole::both([[0.0; 13]; 13]);
        let holdings = |player: Player| BAGS.of_size(now.cards[player].into()).iter().enumerate();
        for (pone, &pones) in holdings(Player::Pone) {
            for (dealer, &dealers) in holdings(Player::Dealer) {
                let gain =
                    f32::from(gain(now.needs, now.finish(&PILES, ByRole::new(pones, dealers))));
                (gains.pone[dealer][pone], gains.dealer[pone][dealer]) = (gain, -gain);
            }
        }
        Self { cards: now.cards, gains }
    }
}

/// What pone gains on the dealer, from the fall in their needs.
fn gain(before: ByRole<u8>, after: ByRole<u8>) -> i8 {
    (before.pone - after.pone) as i8 - (before.dealer - after.dealer) as i8
}
