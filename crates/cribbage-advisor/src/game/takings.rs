//! What a player scores in a deal, as cribbage players keep track of it.

use std::ops::AddAssign;

use cribbage::{Awaited, Event, Player, Record, Stage, Who};

/// One seat's points over some deals, all of them as dealer or none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Takings {
    /// How many deals.
    pub deals: u32,
    /// The true counts of their hands.
    pub hand: u32,
    /// And of their cribs.
    pub crib: u32,
    /// What they pegged in the play and for his heels.
    pub pegging: u32,
}

impl Takings {
    /// As dealer, and otherwise. A deal that is cut short by the end of the game is left out,
    /// and so is one whose cards were not all seen.
    pub fn of(record: &Record, who: Who) -> [Self; 2] {
        let (mut all, mut deal) = ([Self::default(); 2], Self::default());
        let gaps = record.deals_with_gaps();
        let mut state = record.state_after(0);
        for &event in record.events() {
            let total = state.show().map_or(0, |show| show.total().into());
            let awaited = state.awaited();
            if state.apply(event).is_err() {
                break;
            }
            let player = state.player(who);
            let pegs =
                state.pegs().iter().filter(|it| it.player == player && it.stage <= Stage::Play);
            deal.pegging += pegs.map(|peg| u32::from(peg.points)).sum::<u32>();
            match (awaited, event) {
                (_, Event::Deal { .. }) => deal = Self { deals: 1, ..Self::default() },
                (Awaited::Count(owner, Stage::Hand), Event::Count(_) | Event::Excused(_))
                    if owner == who =>
                {
                    deal.hand = total
                }
                (Awaited::Count(owner, Stage::Crib), Event::Count(_) | Event::Excused(_))
                    if !gaps.contains(&state.deal_number()) =>
                {
                    deal.crib = if owner == who { total } else { 0 };
                    all[usize::from(player != Player::Dealer)] += deal;
                }
                _ => {}
            }
        }
        all
    }

    /// The mean hand, crib and pegging, if there has been a deal.
    pub fn means(self) -> Option<[f64; 3]> {
        let mean = |points| f64::from(points) / f64::from(self.deals);
        (self.deals > 0).then(|| [self.hand, self.crib, self.pegging].map(mean))
    }
}

impl AddAssign for Takings {
    fn add_assign(&mut self, more: Self) {
        self.deals += more.deals;
        self.hand += more.hand;
        self.crib += more.crib;
        self.pegging += more.pegging;
    }
}
