//! One keep of the opponent's against every keep of mine at once, with every card that I could lay.

use std::hint::select_unpredictable;

use cribbage::{Player, Rank};
use cribbage_advisor::lab::{ByRole, Held, KEEPS, PILES};

use super::finish::{Finish, Wins};
use super::turns::{TurnId, Turns, standing};
use crate::bags::{BAGS, SIZES};

/// One keep of mine, whatever is left of it.
#[derive(Clone, Copy, Default)]
pub(super) struct Keep {
    /// The ways to be dealt it beside their cards. With none, it cannot have come this way.
    pub ways: u16,
    /// What it counts.
    pub hand: u8,
}

pub(super) struct Sweep<'a> {
    pub turns: &'a mut Turns,
    pub me: Player,
    pub their_hand: u8,
    /// My chance after each [`Finish`].
    pub wins: &'a Wins,
    /// What to add to each total. It waits until the sweep is over, or a turn that is reached twice
    /// would have seen their cards.
    pub gains: &'a mut Vec<(u32, f32)>,
    /// How each first card ends, by its rank and the cards kept back.
    pub first_cards: &'a mut [[Finish; SIZES[3]]; 13],
}

impl Sweep<'_> {
    /// Fills in how each of my holdings ends from this turn. They go in the order of [`BAGS`].
    pub fn play(&mut self, mut id: TurnId, mut theirs: Held, mine: &[Keep], ends: &mut [Finish]) {
        while self.turns[id].chooser() == Some(self.me.other()) {
            let rank = self.turns.choice(id, theirs, self.their_hand);
            theirs = rank.map_or(theirs, |rank| theirs.without(rank));
            id = self.turns.after(id, rank);
        }
        match (self.turns[id].chooser(), mine.len()) {
            (None, _) => self.finish(id, theirs, mine, ends),
            (_, 13) => self.choose::<1, 13, 1>(id, theirs, mine, ends),
            (_, 91) => self.choose::<2, 91, 13>(id, theirs, mine, ends),
            (_, 455) => self.choose::<3, 455, 91>(id, theirs, mine, ends),
            _ => self.choose::<4, KEEPS, 455>(id, theirs, mine, ends),
        }
    }

    /// I hold so many `CARDS`, which can be so many `HOLDINGS`, and leave so many when one is laid.
    fn choose<const CARDS: usize, const HOLDINGS: usize, const KEPT: usize>(
        &mut self,
        id: TurnId,
        theirs: Held,
        mine: &[Keep],
        ends: &mut [Finish],
    ) {
        let (mine, ends) = (&mine[..HOLDINGS], &mut ends[..HOLDINGS]);
        let (fits, need) = (PILES[self.turns[id].now.pile].fits, self.turns[id].need());
        let mut best = [f32::MIN; HOLDINGS];
        for rank in fits {
            let holdings = &BAGS.with(CARDS - 1, rank)[..KEPT];
            let kept: [Keep; KEPT] = std::array::from_fn(|at| mine[usize::from(holdings[at])]);
            if kept.iter().all(|keep| keep.ways == 0) {
                continue;
            }
            let (next, mut after) = (self.turns.after(id, Some(rank)), [Finish::default(); KEPT]);
            self.play(next, theirs, &kept, &mut after);

            let (first, mut gains) = (self.turns[id].slots(rank), [(0, 0.0); KEPT]);
            for at in 0..KEPT {
                let (holding, Keep { ways, hand }) = (usize::from(holdings[at]), kept[at]);
                let slot = first + standing(need, hand) * KEPT + at;
                let total = self.turns.totals[slot];
                let is_best = total >= best[holding];
                ends[holding] = select_unpredictable(is_best, after[at], ends[holding]);
                best[holding] = select_unpredictable(is_best, total, best[holding]);
                gains[at] = (slot as u32, f32::from(ways) * self.wins[after[at].index()]);
            }
            self.gains.extend(gains);
            if CARDS == 4 {
                self.first_cards[rank.index()].copy_from_slice(&after);
            }
        }
        if fits.contains(Rank::King) {
            return;
        }

        let stuck: [Keep; HOLDINGS] =
            std::array::from_fn(|at| if best[at] == f32::MIN { mine[at] } else { Keep::default() });
        let (next, mut after) = (self.turns.after(id, None), [Finish::default(); HOLDINGS]);
        self.play(next, theirs, &stuck, &mut after);
        (0..HOLDINGS).filter(|&at| stuck[at].ways > 0).for_each(|at| ends[at] = after[at]);
    }

    #[inline]
    fn finish(&self, id: TurnId, theirs: Held, mine: &[Keep], ends: &mut [Finish]) {
        let (last_cards, theirs) =
            (self.turns.last_cards(id), theirs.ranks().next().map_or(0, Rank::index));
        // With more than one card left the game is over, and any card gives the same needs.
        for (at, (end, keep)) in ends.iter_mut().zip(mine).enumerate() {
            let cards = ByRole::seen_by(self.me, at.min(12), theirs);
            let hands = ByRole::seen_by(self.me, keep.hand, self.their_hand);
            *end = Finish::new(last_cards[cards.pone][cards.dealer], hands);
        }
    }
}
