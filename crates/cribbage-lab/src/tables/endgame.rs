//! The correction for the last holes.
//!
//! One game's result is too noisy to learn a keep's worth from. So the networks first learn the
//! search's chance before the lead, which averages over every opposing hand. That chance is against
//! the imagined opponent, so they are then adjusted to what keeps really win against the pegger.

use cribbage::{Game, Peg, Player};
use cribbage_advisor::lab::{ENDGAME_HOLES, Endgame, Expert, fade, score_inputs};
use cribbage_advisor::{Seat, Throw};
use fastrand::Rng;

use super::network::{Example, Network};
use super::sitting::{self, Sitting};
use super::{Files, board};
use crate::players::{self, PLAYERS};
use crate::shuffle::Cards;
use crate::trials::Trials;

/// A keep, and the dealer's chance with it.
pub(super) type Sample = (Endgame, f64);

impl Files {
    /// Fits each holder's network to the search.
    pub(super) fn learn_endgame(&mut self, trials: Trials, deals: u32) -> [Network; 2] {
        let expert = Expert::quick(self.tables());
        let samples = trials.run(deals, |_, rng| search_a_throw(&expert, rng));
        let samples: Vec<Sample> = samples.into_iter().flatten().collect();
        self.train(&samples, |_, examples| Network::fit(examples, &mut trials.rng()))
    }

    /// Adjusts those networks to real play. Opponents throw by the networks, so there are rounds,
    /// and each learns from all the play so far.
    pub(super) fn adjust_endgame(
        &mut self,
        rounds: [Trials; 2],
        searched: &[Network; 2],
        sitting: Sitting,
        sittings: u32,
    ) {
        let mut samples = Vec::new();
        for trials in rounds {
            let (expert, scores) =
                (Expert::quick(self.tables()), sitting::scores(&mut trials.rng()));
            let play = |number: u32, rng: &mut Rng| {
                sitting.play(&expert, scores[number as usize % scores.len()], rng)
            };
            samples.extend(trials.run(sittings, play).into_iter().flatten());
            self.train(&samples, |holder, examples| {
                searched[holder as usize].adjusted(examples, &mut trials.rng())
            });
        }
    }

    /// Makes each holder's network from the samples of their keeps, and stores both.
    fn train(
        &mut self,
        samples: &[Sample],
        make: impl Fn(Player, &[Example]) -> Network + Sync,
    ) -> [Network; 2] {
        let network = |holder: Player| {
            let theirs = samples.iter().filter(|(endgame, _)| endgame.holder == holder);
            let examples = theirs.map(|(endgame, wanted)| Example::of_keep(endgame, *wanted));
            make(holder, &examples.collect::<Vec<_>>())
        };
        let (pone, dealer) = rayon::join(|| network(Player::Pone), || network(Player::Dealer));
        self.endgame = [pone.bytes(), dealer.bytes()].concat();
        [pone, dealer]
    }

    /// Solves the board again, moving each late score to the mean chance of the best throws there.
    pub(super) fn correct_the_board(&mut self, trials: Trials, count: u32, deals: &[Vec<Peg>]) {
        let example = |needs, before, wanted| {
            let mut inputs = Vec::new();
            score_inputs(needs, before, &mut |input, amount| inputs.push((input as u8, amount)));
            Example { inputs, fade: fade(needs), before, wanted }
        };
        let expert = Expert::quick(self.tables());
        let examples = trials.run(count, |_, rng| {
            let (needs, cards) = (late_needs(rng), Cards::new(rng));
            let game = players::game_at(needs);
            let [pone, dealer] = PLAYERS.map(|player| {
                ranking(&expert, &game, cards, player)[0].win.expect("there is a board")
            });
            let before = players::chance(&expert, &game, game.side(Player::Dealer));
            example(needs, before, (dealer + 1.0 - pone) / 2.0)
        });
        let network = Network::fit(&examples, &mut trials.rng()).stored();
        let correct = |needs, chance| network.correct(&example(needs, chance, chance));
        self.board = board::pack(&board::solve(deals, correct));
    }
}

/// Needs that the correction covers. The last few holes get the most deals.
fn late_needs(rng: &mut Rng) -> [usize; 2] {
    loop {
        let most = [3, 6, 12, 12, 12, 24, 40][usize::from(rng.u8(..7))];
        let needs = [(); 2].map(|()| usize::from(rng.u8(1..=most)));
        if needs[0].min(needs[1]) < ENDGAME_HOLES {
            return needs;
        }
    }
}

fn ranking(expert: &Expert, game: &Game, cards: Cards, player: Player) -> Vec<Throw> {
    expert.throws(&players::deal(cards.hands[player as usize], player), game.board(player))
}

/// Values any one throw, with the better ones a little more often. There is nothing to learn when
/// his heels ends the game.
fn search_a_throw(expert: &Expert, rng: &mut Rng) -> Option<Sample> {
    let (game, cards) = (players::game_at(late_needs(rng)), Cards::new(rng));
    let holder = PLAYERS[usize::from(rng.bool())];
    let deal = players::deal(cards.hands[holder as usize], holder);
    let throw = deal.basic()[usize::from(rng.u8(..18) % 15)];
    let endgame = expert.endgame(&deal, game.board(holder)?, &throw, cards.starter)?;

    let seat = Seat::new(holder, throw.keep, &[]).ok()?.with_throw(throw.discard).ok()?;
    let board = players::game_at(endgame.needs).board(holder)?;
    let win = expert.rough_chance(&seat.with_starter(cards.starter).ok()?.with_board(board))?;
    Some((endgame, if holder == Player::Dealer { win } else { 1.0 - win }))
}
