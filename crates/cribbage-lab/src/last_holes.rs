//! Expert's chances for throws near the end of the game: whether they come true, and rise with the score.

use std::fmt;
use std::ops::RangeInclusive;

use cribbage::{Hand, Player};

use crate::misses::Misses;
use crate::play_out::DealAtScore;
use crate::players::{self, PLAYERS};
use crate::shuffle::Deck;
use crate::trials::Trials;

/// How far throws' chances are from their play-outs, with the mean miss that the luck of the
/// play-outs would give an exact chance. Of each random deal, with both players needing `within` or
/// fewer, the best throw and one other are played `games` times.
pub fn misses(within: u8, deals: u32, games: u32, seed: u32) -> (Misses, f64) {
    let deals = Trials { name: "last holes", seed }.run(deals, |number, rng| {
        let board = players::game_at(players::needs_within(within, rng)).board(Player::Dealer);
        let (cards, holder) = (Deck::new(rng).hand::<6>(), PLAYERS[number as usize % 2]);
        let other = usize::from(rng.u8(1..15));
        let deal = DealAtScore { cards, holder, board: board.expect("nobody is out") };
        deal.play_out(|place, _| place == 0 || place == other, games, rng.u32(..))
    });
    let throws = || deals.iter().flatten();
    let misses = throws().filter_map(|(throw, won)| Some(throw.win? - won.mean));
    // A normal error averages 0.8 of its deviation, and a 95% margin is 1.96 of them.
    let luck: f64 = throws().map(|(_, won)| won.margin * 0.8 / 1.96).sum();
    (Misses::new(misses.collect()), luck / throws().count() as f64)
}

/// The most that one point more lowered the best throw's chance.
#[derive(Clone, Copy)]
pub struct WorstFall {
    /// By how much.
    pub fall: f64,
    cards: Hand,
    holder: Player,
    /// The holder's need before the point, and the opponent's.
    needs: [usize; 2],
}

impl WorstFall {
    /// Tries random deals, in turn as pone and as dealer, with every two of these needs.
    pub fn find(needs: RangeInclusive<u8>, deals: u32, seed: u32) -> Self {
        let falls = Trials { name: "a point more", seed }.run(deals, |number, rng| {
            Self::of(Deck::new(rng).hand::<6>(), PLAYERS[number as usize % 2], needs.clone())
        });
        Self::worst(falls)
    }

    /// Tries one deal with every two of these needs, of which there are two at least.
    pub fn of(cards: Hand, holder: Player, needs: RangeInclusive<u8>) -> Self {
        let best = |mut needs: [usize; 2]| {
            needs.rotate_left(holder as usize);
            let throws = players::deal(cards, holder).expert(players::game_at(needs).board(holder));
            throws.ok().and_then(|throws| throws[0].win).expect("there is a board")
        };
        let needs = || needs.clone().map(usize::from);
        Self::worst(needs().flat_map(|theirs| {
            let chances: Vec<f64> = needs().map(|mine| best([mine, theirs])).collect();
            needs().enumerate().skip(1).map(move |(at, mine)| Self {
                fall: chances[at] - chances[at - 1],
                cards,
                holder,
                needs: [mine, theirs],
            })
        }))
    }

    fn worst(falls: impl IntoIterator<Item = Self>) -> Self {
        falls
            .into_iter()
            .max_by(|one, other| one.fall.total_cmp(&other.fall))
            .expect("some scores were tried")
    }
}

impl fmt::Display for WorstFall {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (Self { cards, holder, .. }, [mine, theirs]) =
            (self, self.needs.map(|need| 121 - need));
        let fall = 100.0 * self.fall;
        write!(
            f,
            "The worst fall is {fall:.2} points: {} with {cards}, from {mine}-{theirs}",
            holder.name()
        )
    }
}
