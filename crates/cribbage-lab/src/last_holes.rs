//! Expert's chances for throws near the end of the game: whether they come true, and rise with the score.

use std::fmt;

use cribbage::{Hand, Player};

use crate::play_out::DealAtScore;
use crate::players::{self, PLAYERS};
use crate::shuffle::Deck;
use crate::trials::Trials;

/// How far every throw's chance was from its play-outs, over random deals and scores.
pub struct Misses {
    /// Each throw's miss, smallest first.
    pub misses: Vec<f64>,
    /// The mean miss that the luck of the play-outs would give an exact chance.
    pub luck: f64,
}

impl Misses {
    /// Plays each throw of `deals` deals `games` times, with both players needing `within` or fewer.
    pub fn measure(within: u8, deals: u32, games: u32, seed: u32) -> Self {
        let deals = Trials { name: "last holes", seed }.run(deals, |number, rng| {
            let board =
                players::game_within(within, rng).board(Player::Dealer).expect("nobody is out");
            let (cards, holder) = (Deck::new(rng).hand::<6>(), PLAYERS[number as usize % 2]);
            (DealAtScore { cards, holder, board }, rng.u32(..))
        });
        let throws: Vec<_> =
            deals.iter().flat_map(|&(deal, seed)| deal.play_out(games, seed)).collect();
        let mut misses: Vec<f64> =
            throws.iter().filter_map(|(throw, won)| Some((throw.win? - won.mean).abs())).collect();
        misses.sort_by(f64::total_cmp);
        // A normal error averages 0.8 of its deviation, and a 95% margin is 1.96 of them.
        let luck = throws.iter().map(|(_, won)| won.margin * 0.8 / 1.96).sum::<f64>()
            / throws.len() as f64;
        Self { misses, luck }
    }

    /// The mean miss.
    pub fn mean(&self) -> f64 {
        self.misses.iter().sum::<f64>() / self.misses.len() as f64
    }
}

impl fmt::Display for Misses {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let count = self.misses.len();
        let [mean, luck, most, worst] =
            [self.mean(), self.luck, self.misses[count * 95 / 100], self.misses[count - 1]]
                .map(|miss| 100.0 * miss);
        writeln!(
            f,
            "{count} throws miss by {mean:.2} points on average; luck alone would give {luck:.2}"
        )?;
        write!(f, "95% are within {most:.2}, and the worst is {worst:.2}")
    }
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
    /// Tries random deals, in turn as pone and as dealer, at every score within so many holes.
    pub fn find(within: u8, deals: u32, seed: u32) -> Self {
        let falls = Trials { name: "a point more", seed }.run(deals, |number, rng| {
            Self::of(Deck::new(rng).hand::<6>(), PLAYERS[number as usize % 2], within)
        });
        Self::worst(falls)
    }

    /// Tries one deal at every score within so many holes, which is two at least.
    pub fn of(cards: Hand, holder: Player, within: u8) -> Self {
        let best = |mut needs: [usize; 2]| {
            needs.rotate_left(holder as usize);
            let throws = players::deal(cards, holder).expert(players::game_at(needs).board(holder));
            throws.ok().and_then(|throws| throws[0].win).expect("there is a board")
        };
        let needs = || 1..=usize::from(within);
        Self::worst(needs().flat_map(|theirs| {
            let chances: Vec<f64> = needs().map(|mine| best([mine, theirs])).collect();
            needs().skip(1).map(move |mine| Self {
                fall: chances[mine - 1] - chances[mine - 2],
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
