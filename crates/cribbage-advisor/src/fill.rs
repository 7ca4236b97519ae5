//! The odds for a part-filled hand or crib, over every way to fill it from the unseen cards.

use std::sync::OnceLock;

use cribbage::{Card, CardSet, CribFlush, Rank, Suit};

use crate::Odds;
use crate::rank_table::{Bag, RANK_TABLE};

/// Some known cards and a starter, waiting for the rest. Fills are visited by rank, not by card.
pub(crate) struct Fill<'a> {
    pub known: &'a [Card],
    pub starter: Card,
    /// How many cards there will be, without the starter.
    pub size: usize,
    /// Where the missing cards come from. The starter is not among them.
    pub unseen: CardSet,
    /// A hand counts flushes as the house rule's crib does.
    pub flush: CribFlush,
    /// How likely a fill of these ranks, lowest first, is beside any other.
    pub weight: &'a dyn Fn(&[Rank]) -> f64,
}

impl Fill<'_> {
    pub fn odds(&self) -> Odds {
        let mut odds = Odds::NONE;
        let bag = RANK_TABLE.with(RANK_TABLE.bag(self.known), self.starter.rank);
        self.draw(&mut Vec::new(), bag, 1, &mut odds);
        odds
    }

    /// Extends `drawn`, which the unseen cards can supply in `ways` ways, to every full fill.
    fn draw(&self, drawn: &mut Vec<Rank>, bag: Bag, ways: u32, odds: &mut Odds) {
        if self.known.len() + drawn.len() == self.size {
            return self.add_suits(drawn, RANK_TABLE.points(bag), ways, odds);
        }
        for &rank in &Rank::ALL[drawn.last().map_or(0, |rank| rank.index())..] {
            let taken = copies(drawn, rank);
            let left = self.unseen.of_rank(rank) - taken;
            if left > 0 {
                drawn.push(rank);
                self.draw(drawn, RANK_TABLE.with(bag, rank), ways * left / (taken + 1), odds);
                drawn.pop();
            }
        }
    }

    /// Splits the fills of these ranks by whether they make a flush or his nobs.
    fn add_suits(&self, drawn: &[Rank], points: u8, ways: u32, odds: &mut Odds) {
        let weight = (self.weight)(drawn);
        let jack = Card::new(Rank::Jack, self.starter.suit);
        let points = points + u8::from(self.known.contains(&jack));
        let jacks = if self.unseen.contains(jack) { copies(drawn, Rank::Jack) } else { 0 };
        let with_nobs = ways * jacks / self.unseen.of_rank(Rank::Jack).max(1);

        let mut without_flush = [ways - with_nobs, with_nobs];
        for suit in Suit::ALL.into_iter().filter(|&suit| self.can_flush(drawn, suit)) {
            let with_starter = suit == self.starter.suit;
            let nobs = u8::from(with_starter && jacks > 0);
            without_flush[usize::from(nobs)] -= 1;
            odds.add(points + nobs + self.size as u8 + u8::from(with_starter), weight);
        }
        for (nobs, ways) in (0..).zip(without_flush).filter(|&(_, ways)| ways > 0) {
            odds.add(points + nobs, f64::from(ways) * weight);
        }
    }

    fn can_flush(&self, drawn: &[Rank], suit: Suit) -> bool {
        (suit == self.starter.suit || self.flush == CribFlush::FourCards)
            && self.known.iter().all(|card| card.suit == suit)
            && drawn.windows(2).all(|two| two[0] != two[1])
            && drawn.iter().all(|&rank| self.unseen.contains(Card::new(rank, suit)))
    }
}

fn copies(ranks: &[Rank], rank: Rank) -> u32 {
    ranks.iter().filter(|&&other| other == rank).count() as u32
}

impl Odds {
    /// The odds over every hand of this game and every starter.
    ///
    /// ```
    /// let odds = cribbage_advisor::Odds::of_all_hands(cribbage::Variant::TwoPlayer);
    /// assert_eq!(odds.exactly(29), 4.0 / 12_994_800.0);
    /// ```
    pub fn of_all_hands(variant: cribbage::Variant) -> Self {
        Self::of_all(variant.kept(), CribFlush::FourCards)
    }

    /// The odds over every crib and every starter.
    pub fn of_all_cribs(flush: CribFlush) -> Self {
        Self::of_all(4, flush)
    }

    /// Remembered, because the page asks again for every hand that it counts.
    fn of_all(size: usize, flush: CribFlush) -> Self {
        /// For three cards and for four, under each flush rule.
        static KNOWN: [[OnceLock<Odds>; 2]; 2] = [const { [const { OnceLock::new() }; 2] }; 2];
        KNOWN[size - 3][flush as usize].get_or_init(|| Self::count_all(size, flush)).clone()
    }

    fn count_all(size: usize, flush: CribFlush) -> Self {
        let mut odds = Self::NONE;
        // The suits are alike, so starters of one suit stand for all four.
        for starter in Rank::ALL.map(|rank| Card::new(rank, Suit::Clubs)) {
            let unseen = CardSet::default().with(starter).rest();
            let fill = Fill { known: &[], starter, size, unseen, flush, weight: &|_| 1.0 };
            odds.add_all(&fill.odds(), 0, 4.0);
        }
        odds
    }
}
