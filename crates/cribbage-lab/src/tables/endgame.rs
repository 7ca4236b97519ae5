//! How a keep changes who pegs out, fitted to deals played from the last few holes.

use cribbage::{Board, Game, Phase, Player, Rank, Stage, Target};
use cribbage_advisor::lab::{
    CLOSE, ENDGAME_BYTES, ENDGAME_STEP, Endgame, Expert, PegOut, Pegger, power,
};
use fastrand::Rng;

use super::Files;
use crate::players::{self, PLAYERS};
use crate::shuffle::Cards;
use crate::trials::Trials;

/// One keep in one play.
struct Sample {
    /// What its mean pegging predicts.
    chances: PegOut,
    /// The levels that bear on pone's pegging out, and on the dealer's.
    places: [Option<[u16; 7]>; 2],
    pegged_out: Option<Player>,
}

impl Files {
    pub(super) fn learn_endgame(&mut self, trials: Trials, deals: u32) {
        let expert = Expert::new(self.tables());
        let pegger = Pegger::new(&self.keeps).knowing_the_score(&expert);
        let samples = trials.run(deals, |_, rng| play(&expert, &pegger, rng));
        self.endgame = fit(&samples.into_iter().flatten().flatten().collect::<Vec<_>>());
    }
}

/// Plays a deal in which one player at least is close. Heels are allowed for before the table is
/// read, so no Jack is cut.
fn play(expert: &Expert, pegger: &Pegger, rng: &mut Rng) -> Option<[Sample; 2]> {
    let close = CLOSE as u32;
    let other = if rng.bool() { 1..=close } else { close + 1..=24 };
    let mut needs = [rng.u32(1..=close), rng.u32(other)];
    needs.rotate_left(rng.u8(..2).into());
    let [pone, dealer] = needs.map(|need| u32::from(Target::Long.points()) - need);
    let mut game = Game::resume(Board::new(dealer, pone, Target::Long).ok()?);
    let cards = std::iter::repeat_with(|| Cards::new(rng))
        .find(|cards| cards.starter.rank != Rank::Jack)?;

    // Half the throws are the best known, and half are tried to learn what they do.
    let throws = PLAYERS.map(|player| {
        let ranking =
            expert.throws(&players::deal(cards.hands[player as usize], player), game.board(player));
        ranking[if rng.bool() { 0 } else { rng.u8(1..10).into() }]
    });
    players::play(
        &mut game,
        cards,
        throws.map(|throw| throw.discard),
        [&|view| pegger.choose(view); 2],
    );
    let last = game.pegs().last()?;
    let pegged_out =
        (game.phase() != Phase::Deal && last.stage == Stage::Play).then_some(last.player);

    Some(PLAYERS.map(|holder| {
        let keep = &throws[holder as usize].keep;
        let endgame = Endgame { holder, keep, needs: needs.map(|need| need as usize) };
        let places = PLAYERS.map(|player| Some(endgame.places(player)?.map(|at| at as u16)));
        Sample { chances: expert.peg_out(&endgame), places, pegged_out }
    }))
}

/// Logistic regression with the chances from mean pegging as its starting point.
fn fit(samples: &[Sample]) -> Vec<u8> {
    /// Pulls a level that few samples bear on towards zero.
    const RIDGE: f64 = 80.0;
    /// Seven levels move at once for each sample, so each takes a part of its Newton step.
    const DAMPING: f64 = 1.0 / 7.0;

    let mut log_odds = vec![0.0; ENDGAME_BYTES];
    for _ in 0..100 {
        let factors: Vec<f64> =
            log_odds.iter().map(|&log| power(1.0 + log / 1024.0, 1024)).collect();
        let mut slopes: Vec<f64> = log_odds.iter().map(|log| -RIDGE * log).collect();
        let mut curves = vec![RIDGE; ENDGAME_BYTES];
        for sample in samples {
            let places = |player: Player| {
                sample.places[player as usize].iter().flatten().map(|&at| usize::from(at))
            };
            let odds = PLAYERS.map(|player| {
                places(player).fold(sample.chances[player as usize], |odds, at| odds * factors[at])
            });
            for player in PLAYERS {
                let chance = odds[player as usize] / (odds[0] + odds[1] + sample.chances[2]);
                for at in places(player) {
                    slopes[at] += f64::from(sample.pegged_out == Some(player)) - chance;
                    curves[at] += chance * (1.0 - chance);
                }
            }
        }
        for (at, log) in log_odds.iter_mut().enumerate() {
            *log += DAMPING * slopes[at] / curves[at];
        }
    }
    // The logarithm of a step so near one, without asking the platform's `ln`.
    let step = 2.0 * (ENDGAME_STEP - 1.0) / (ENDGAME_STEP + 1.0);
    log_odds.iter().map(|log| (log / step).round() as i8 as u8).collect()
}
