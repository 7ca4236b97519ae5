//! The ways in which cards could have been laid, when nobody says where the gos fell.

use alloc::vec::Vec;

use crate::{Card, Move, Pile, Play};

impl Play {
    /// Up to `most` ways to lay these cards in order from here, with every go and no renege. Those
    /// whose gos come latest are first.
    ///
    /// ```
    /// use cribbage::{Hand, Play};
    ///
    /// // The 4 is the dealer's, or else pone's after a go.
    /// assert_eq!(Play::default().ways_to_lay(&"KH QH 5H 4H".parse::<Hand>()?, 9).len(), 2);
    /// # Ok::<(), cribbage::NotationError>(())
    /// ```
    pub fn ways_to_lay(&self, cards: &[Card], most: usize) -> Vec<Vec<Move>> {
        let Some((&card, later)) = cards.split_first() else { return Vec::from([Vec::new()]) };
        let lowest_go = self.turn().and_then(|player| self.lowest_go(player));
        let reneges = lowest_go.is_some_and(|count| count + card.rank.value() <= Pile::LIMIT);
        let mut ways = Vec::new();
        for (action, rest) in [(Move::Lay(card), later), (Move::Go, cards)] {
            let mut play = *self;
            let is_allowed = action == Move::Go || !reneges;
            if is_allowed && ways.len() < most && play.make(action).is_ok() {
                let onward = play.ways_to_lay(rest, most - ways.len());
                ways.extend(onward.iter().map(|way| [&[action], &way[..]].concat()));
            }
        }
        ways
    }
}
