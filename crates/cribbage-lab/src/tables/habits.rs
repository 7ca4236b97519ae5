//! What a sensible player throws and keeps: one round of best response to the tables so far.

use cribbage_advisor::lab::{Expert, KEEPS, THROWS, place};

use super::{Files, share};
use crate::players::{self, PLAYERS};
use crate::shuffle::Deck;
use crate::trials::Trials;

impl Files {
    pub(super) fn learn_habits(&mut self, trials: Trials, deals: u32) {
        let expert = Expert::new(self.tables());
        let rankings = trials.run(deals, |_, rng| {
            let cards = Deck::new(rng).hand::<6>();
            PLAYERS.map(|player| {
                let throws = expert.throws(&players::deal(cards, player), None);
                let places = throws
                    .iter()
                    .map(|throw| [&throw.discard, &throw.keep].map(|cards| place(cards) as u16));
                places.collect::<Vec<_>>()
            })
        });
        [self.throws, self.keeps] = [(0, THROWS), (1, KEEPS)].map(|(part, size)| {
            let (mut chosen, mut offered) = (vec![0; 2 * size], vec![0; 2 * size]);
            for (player, ranking) in rankings.iter().flat_map(|both| both.iter().enumerate()) {
                let at = |places: &[u16; 2]| player * size + usize::from(places[part]);
                chosen[at(&ranking[0])] += 1;
                ranking.iter().for_each(|places| offered[at(places)] += 1);
            }
            // Never zero: a real opponent may do anything.
            chosen
                .into_iter()
                .zip(offered)
                .map(|(chosen, offered)| share(chosen, offered, 255).max(1) as u8)
                .collect()
        });
    }
}
