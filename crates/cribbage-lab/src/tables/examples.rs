//! What the networks are taught: keeps, leads and replies drawn from the solved last deals.

use std::collections::HashMap;

use cribbage::{Player, Rank};
use cribbage_advisor::lab::{Evaluator, KEEP_RANKS, KeepAtScore, Spread, place};
use fastrand::Rng;

use super::files::Files;
use super::network::{self, Example};
use crate::last_deal::{PlayedDeal, Solution};
use crate::players;
use crate::shuffle::{self, Deck};
use crate::trials::Trials;

/// The networks, in the order of the table.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Question {
    Lead,
    Reply,
    DealersKeep,
}

impl Files {
    /// Fits each network to about so many examples of each solution.
    pub(super) fn learn_networks(
        &mut self,
        trials: Trials,
        solutions: &[Solution],
        cribs: &[Spread; 13],
        count: u32,
    ) {
        let evaluator = Evaluator::quick(self.tables());
        let drawn = trials.run(solutions.len() as u32, |at, rng| {
            let solution = &solutions[at as usize];
            let mut teacher =
                Teacher { evaluator: &evaluator, solution, cribs, keeps: HashMap::new() };
            // Chances turn on the very cards most when both players are about to peg out.
            let count = count * if solution.needs.iter().all(|&need| need <= 5) { 2 } else { 1 };
            // There are thirteen times as many replies to learn.
            [(Question::Lead, count), (Question::Reply, 3 * count), (Question::DealersKeep, count)]
                .map(|(question, count)| {
                    (0..count).filter_map(|_| teacher.draw(question, rng)).collect::<Vec<_>>()
                })
        });
        let fit = |at: usize| {
            network::fit(drawn.iter().flat_map(|it| &it[at]).collect(), &mut trials.rng())
        };
        let (replies, [leads, keeps]) = rayon::join(|| fit(1), || [fit(0), fit(2)]);
        self.last_deal = [leads, replies, keeps].concat();
    }
}

struct Teacher<'a> {
    evaluator: &'a Evaluator<'a>,
    solution: &'a Solution,
    cribs: &'a [Spread; 13],
    /// Those that have been drawn before, with each rank of starter.
    keeps: HashMap<(Player, usize), [Option<KeepAtScore>; 13]>,
}

impl Teacher<'_> {
    /// Half the keeps are those of good players. The rest are any four cards, since every throw is
    /// valued. There is no example if the solution never met the position.
    fn draw(&mut self, question: Question, rng: &mut Rng) -> Option<Example> {
        let Self { evaluator, solution, cribs, .. } = *self;
        let holder = if question == Question::Lead { Player::Pone } else { Player::Dealer };
        let mut played =
            || -> &PlayedDeal { &solution.deals[rng.u32(..solution.deals.len() as u32) as usize] };
        let (kept, usual_lead) = (played().keep(holder), played().moves().next()?);
        let (is_kept, is_usual, mut deck) = (rng.bool(), rng.u8(..10) > 0, Deck::new(rng));
        let keep = if is_kept { kept } else { place(&deck.hand::<4>()) };
        let (starter, any_lead) = (deck.card().rank, deck.card().rank);

        let at_score = self.keeps.entry((holder, keep)).or_insert_with(|| {
            let board = players::game_at(solution.needs()).board(holder).expect("nobody is out");
            evaluator.with_each_starter(holder, shuffle::keep(KEEP_RANKS[keep]), board, cribs)
        })[starter.index()]?;
        if question == Question::DealersKeep {
            let cards = vec![(None, solution.keep(holder, starter, keep)?)];
            return Some(Example { keep: at_score, led: None, cards });
        }

        let led = (question == Question::Reply)
            .then(|| usual_lead.filter(|_| is_usual).unwrap_or(any_lead));
        let solved = Some(solution.first_cards(starter, led, keep)).filter(|it| it.weight > 0.0)?;
        let mut cards: Vec<(Option<Rank>, _)> =
            KEEP_RANKS[keep].map(Some).into_iter().zip(solved.cards).collect();
        cards.dedup_by_key(|(card, _)| *card);
        cards.retain(|(card, _)| card.is_some_and(|card| !at_score.goes_out(led, card)));
        Some(Example { keep: at_score, led, cards })
    }
}
