//! The last deal of a game, solved: throws and play together, for the chance of winning.
//!
//! It is solved by fictitious play. Each round deals one player real cards, and they throw and lay
//! what would have won most so far. Every keep and every card of the other's is tried against them,
//! and adds what it won to its total. Later rounds count for more.

mod finish;
mod solution;
mod sweep;
mod turns;

use std::sync::LazyLock;

use cribbage::{Card, CribFlush, Hand, Player, Rank, Show, rank_points};
use cribbage_advisor::lab::{
    BoardChances, ByRole, Held, KEEP_RANKS, KEEPS, SCORES, Spread, THROWS, Tables, place,
};
use fastrand::Rng;
use indicatif::ParallelProgressIterator;
use rayon::prelude::*;

use crate::bags::{BAGS, SIZES};
use crate::cache::{Cache, checksum};
use crate::shuffle::{self, Cards, Deck};
use crate::trials::{Trials, progress};
use finish::{Finish, Finishes};
pub use solution::{FirstCards, PlayedDeal, Solution};
use solution::{OPENINGS, row};
use sweep::{Keep, Sweep};
use turns::Turns;

/// A lead that good players shun needs its replies too. So in one round of so many pone leads any
/// card, and that round counts for so little that the replies to other leads hardly move.
const ANY_LEAD: (u32, f32) = (8, 0.04);

/// What a last deal is like at any score.
pub struct LastDeal {
    /// What the crib counts with each rank of starter. The players forget their throws.
    pub cribs: [Spread; 13],
    finishes: [Finishes; 13],
    /// What each keep counts with each rank of starter.
    hands: [Vec<u8>; 13],
    /// For each card of each keep, the place of the other three.
    kept_back: Vec<[usize; 4]>,
}

/// One score, part solved.
struct Solver<'a> {
    deal: &'a LastDeal,
    turns: Turns,
    /// For each player and keep, the games that it has won and the games that it has played.
    keeps: ByRole<Vec<[f32; 2]>>,
    /// Sums, each term times its weight.
    first_cards: Vec<FirstCards<f32>>,
    gains: Vec<(u32, f32)>,
}

impl LastDeal {
    /// The most that either player may need.
    pub const MOST_NEEDED: u8 = finish::SIZE as u8 - 2;

    /// The deal with these tables' cribs, of which so many are sampled, and their later deals.
    pub fn new(tables: Tables, cribs: u32) -> Self {
        let cribs = sample_cribs(tables.throws, cribs);
        let board = BoardChances::unpack(tables.board);
        let count = |starter, keep: &[Rank; 4]| rank_points(keep.iter().copied().chain([starter]));
        let kept_back =
            |(ranks, held): (&[Rank; 4], &Held)| ranks.map(|it| BAGS.place(held.without(it)));
        Self {
            finishes: cribs.each_ref().map(|crib| Finishes::new(crib, &board)),
            hands: Rank::ALL.map(|cut| KEEP_RANKS.iter().map(|keep| count(cut, keep)).collect()),
            kept_back: KEEP_RANKS.iter().zip(BAGS.of_size(4)).map(kept_back).collect(),
            cribs,
        }
    }

    /// Each of these scores solved, or as the cache has it.
    pub fn solve_all(
        &self,
        scores: &[[u8; 2]],
        rounds: u32,
        seed: u32,
        cache: &Cache,
    ) -> anyhow::Result<Vec<Solution>> {
        let miniature = LazyLock::new(|| checksum(&(rounds, self.solve([9, 14], 32, seed))));
        let solve = |&needs: &[u8; 2]| {
            let name = format!("last-deal-{}-{}", needs[0], needs[1]);
            cache.get(&name, || *miniature, || self.solve(needs, rounds, seed))
        };
        scores
            .par_iter()
            .progress_with(progress("last deals", scores.len() as u32))
            .map(solve)
            .collect()
    }

    /// Solves it for these needs of pone's and the dealer's, in so many rounds for each.
    pub fn solve(&self, needs: [u8; 2], rounds: u32, seed: u32) -> Solution {
        let mut rng = Trials { name: &format!("last deal {needs:?}"), seed }.rng();
        let mut solver = Solver {
            deal: self,
            turns: Turns::new(needs.into()),
            keeps: ByRole::from_fn(|_| vec![[0.0, f32::MIN_POSITIVE]; KEEPS]),
            first_cards: vec![FirstCards::default(); 13 * OPENINGS * KEEPS],
            gains: Vec::new(),
        };
        let mut deals = Vec::new();
        for round in 1..=rounds {
            let (weight, is_kept) = (round as f32 / rounds as f32, 8 * round > rounds);
            let any_lead = round % ANY_LEAD.0 == 0;
            let cards = Cards::new(&mut rng);
            if 2 * round > rounds {
                deals.push(solver.play(cards));
            }
            solver.learn(Player::Pone, cards, false, weight, is_kept);
            let weight = if any_lead { weight * ANY_LEAD.1 } else { weight };
            solver.learn(Player::Dealer, cards, any_lead, weight, is_kept);
        }
        let means =
            |sums: FirstCards<f32>| sums.map(|sum| (sum / sums.weight * 65_535.0).round() as u16);
        Solution { needs, first_cards: solver.first_cards.into_iter().map(means).collect(), deals }
    }
}

impl Solver<'_> {
    /// Tries every keep of mine against the other player's cards.
    fn learn(&mut self, me: Player, cards: Cards, any_lead: bool, weight: f32, is_kept: bool) {
        let (them, starter) = (me.other(), cards.starter);
        let (keep, their_hand) = self.keep(them, cards);
        let (mut turn, mut theirs, mut led) = (Turns::LEAD, Held::of(&keep), None);
        if me == Player::Dealer {
            led = if any_lead {
                Some(keep[0].rank)
            } else {
                self.turns.choice(turn, theirs, their_hand)
            };
            (turn, theirs) =
                (self.turns.after(turn, led), led.into_iter().fold(theirs, Held::without));
        }

        let mine = self.my_keeps(cards.hands[them], starter);
        let Finishes { outcomes, wins } = &self.deal.finishes[starter.rank.index()];
        let (mut ends, mut first_cards) =
            ([Finish::default(); KEEPS], [[Finish::default(); SIZES[3]]; 13]);
        let (turns, gains, wins) = (&mut self.turns, &mut self.gains, &*wins[me]);
        Sweep { turns, me, their_hand, wins, gains, first_cards: &mut first_cards }
            .play(turn, theirs, &mine, &mut ends);

        for (slot, gain) in self.gains.drain(..) {
            self.turns.totals[slot as usize] += weight * gain;
        }
        for (at, [won, played]) in self.keeps[me].iter_mut().enumerate() {
            let weight = weight * f32::from(mine[at].ways);
            *won += weight * wins[ends[at].index()];
            *played += weight;
            if is_kept {
                let add = |sums: &mut [f32; 6], end: Finish| {
                    sums.iter_mut()
                        .zip(outcomes[end.index()])
                        .for_each(|(sum, it)| *sum += weight * it);
                };
                let sums = &mut self.first_cards[row(starter.rank, led) + at];
                sums.weight += weight;
                add(&mut sums.chosen, ends[at]);
                for (card, rank) in KEEP_RANKS[at].into_iter().enumerate() {
                    add(
                        &mut sums.cards[card],
                        first_cards[rank.index()][self.deal.kept_back[at][card]],
                    );
                }
            }
        }
    }

    /// The four of a player's six that have won most, and what they count.
    fn keep(&self, player: Player, cards: Cards) -> (Hand, u8) {
        let chance = |keep: &Hand| {
            let [won, played] = self.keeps[player][place(keep)];
            won / played
        };
        let fours = (0..64_u8).filter(|places| places.count_ones() == 4);
        let keeps = fours.map(|places| cards.hands[player].select(places));
        let keep =
            keeps.max_by(|one, other| chance(one).total_cmp(&chance(other))).expect("fifteen");
        (keep, Show::hand(keep, cards.starter).expect("four cards").total())
    }

    fn my_keeps(&self, theirs: Hand, starter: Card) -> Vec<Keep> {
        let rest = theirs.set().with(starter).rest();
        let left = Rank::ALL.map(|rank| rest.of_rank(rank) as u16);
        let keep = |(ranks, &hand): (&[Rank; 4], &u8)| {
            let taken = |card: usize| ranks[..card].iter().filter(|&&it| it == ranks[card]).count();
            let ways =
                (0..4).map(|card| left[ranks[card].index()].saturating_sub(taken(card) as u16));
            Keep { ways: ways.product(), hand }
        };
        KEEP_RANKS.iter().zip(&self.deal.hands[starter.rank.index()]).map(keep).collect()
    }

    /// Both players do what has won most.
    fn play(&mut self, cards: Cards) -> PlayedDeal {
        let keeps = ByRole::from_fn(|player| self.keep(player, cards));
        let (mut held, hands) = (keeps.map(|(keep, _)| Held::of(&keep)), keeps.map(|it| it.1));
        let (mut turn, mut moves) = (Turns::LEAD, Vec::new());
        while let Some(player) = self.turns[turn].chooser() {
            let held = &mut held[player];
            let rank = self.turns.choice(turn, *held, hands[player]);
            *held = rank.into_iter().fold(*held, Held::without);
            moves.push(rank.map(|rank| rank.index() as u8));
            turn = self.turns.after(turn, rank);
        }
        PlayedDeal {
            keeps: keeps.map(|(keep, _)| place(&keep) as u16).into(),
            hands: hands.into(),
            moves,
        }
    }
}

/// What the crib counts with each rank of starter, when each throw is as likely as the tables say.
fn sample_cribs(throws: &[u8], cribs: u32) -> [Spread; 13] {
    let crib = |_, rng: &mut Rng| {
        let mut deck = Deck::new(rng);
        let (pones, dealers, starter) = (deck.hand::<2>(), deck.hand::<2>(), deck.card());
        let crib = Show::crib(
            shuffle::hand(&[&*pones, &*dealers].concat()),
            starter,
            CribFlush::default(),
        );
        let weight = f64::from(throws[place(&pones)]) * f64::from(throws[THROWS + place(&dealers)]);
        (starter.rank, crib.expect("four cards").total(), weight)
    };
    let mut ways = [[0.0; SCORES]; 13];
    for (starter, count, weight) in (Trials { name: "cribs", seed: 1 }).run(cribs, crib) {
        ways[starter.index()][usize::from(count)] += weight;
    }
    ways.map(|ways| ways.map(|weight| weight / ways.iter().sum::<f64>()))
}
