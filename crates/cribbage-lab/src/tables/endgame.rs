//! The correction for the last holes, fitted to what the pegger makes of each keep.
//!
//! One game's result is too noisy to learn a keep's worth from. The pegger's chance before the
//! lead averages over every opposing hand, so that is the target, moved by as much as such chances
//! miss the real results at similar scores.

use cribbage::{Card, Game, Hand, Peg, Player};
use cribbage_advisor::lab::{ENDGAME_HOLES, Endgame, Expert, fade, score_inputs};
use cribbage_advisor::{Seat, Throw};
use fastrand::Rng;

use super::network::{Example, Network};
use super::{Files, board};
use crate::players::{self, PLAYERS};
use crate::shuffle::Cards;
use crate::trials::Trials;

/// One keep in one deal. The chances are the dealer's.
struct Sample {
    endgame: Endgame,
    searched: f64,
    /// How the deal turned out, if it was played.
    result: Option<f64>,
}

impl Files {
    pub(super) fn learn_endgame(&mut self, trials: Trials, deals: u32) {
        let expert = Expert::quick(self.tables());
        let samples = trials.run(deals, |number, rng| match number % 7 {
            0 => play(&expert, rng),
            _ => [try_a_throw(&expert, rng), None],
        });
        let network = |holder: Player| {
            let samples = samples.iter().flatten().flatten();
            let examples = examples(samples.filter(|sample| sample.endgame.holder == holder));
            Network::fit(&examples, &mut trials.rng())
        };
        let (pone, dealer) = rayon::join(|| network(Player::Pone), || network(Player::Dealer));
        self.endgame = pone.bytes().chain(dealer.bytes()).collect();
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
        let network = Network::fit(&examples, &mut trials.rng());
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

/// Values any one throw, with the better ones a little more often.
fn try_a_throw(expert: &Expert, rng: &mut Rng) -> Option<Sample> {
    let (game, cards) = (players::game_at(late_needs(rng)), Cards::new(rng));
    let holder = PLAYERS[usize::from(rng.bool())];
    let throw = ranking(expert, &game, cards, holder)[usize::from(rng.u8(..18) % 15)];
    sample(expert, &game, holder, &throw, cards.starter)
}

/// Values both players' best throws, and plays the deal.
fn play(expert: &Expert, rng: &mut Rng) -> [Option<Sample>; 2] {
    let (start, cards) = (players::game_at(late_needs(rng)), Cards::new(rng));
    let throws = PLAYERS.map(|player| ranking(expert, &start, cards, player)[0]);
    let mut game = start.clone();
    players::play(
        &mut game,
        cards,
        throws.map(|throw| throw.discard),
        [&|view| expert.choose(&view.into()); 2],
    );
    let result = Some(players::chance(expert, &game, start.side(Player::Dealer)));
    PLAYERS.map(|holder| {
        Some(Sample {
            result,
            ..sample(expert, &start, holder, &throws[holder as usize], cards.starter)?
        })
    })
}

/// There is nothing to learn when his heels ends the game.
fn sample(
    expert: &Expert,
    game: &Game,
    holder: Player,
    throw: &Throw,
    starter: Card,
) -> Option<Sample> {
    let cards = Hand::new(&[&*throw.keep, &*throw.discard].concat()).ok()?;
    let endgame =
        expert.endgame(&players::deal(cards, holder), game.board(holder)?, throw, starter)?;
    let seat = Seat::new(holder, throw.keep, &[]).ok()?.with_throw(throw.discard).ok()?;
    let board = players::game_at(endgame.needs).board(holder)?;
    let win = expert.rough_chance(&seat.with_starter(starter).ok()?.with_board(board))?;
    let searched = if holder == Player::Dealer { win } else { 1.0 - win };
    Some(Sample { endgame, searched, result: None })
}

/// wanted = searched + k × searched × (1 − searched), with one k for each region of the board.
fn examples<'a>(samples: impl Iterator<Item = &'a Sample> + Clone) -> Vec<Example> {
    /// The doubt of imagined deals like the average one, which holds a noisy k near the mean.
    const PRIOR: f64 = 300.0;
    let region = |sample: &Sample| {
        let band = |need: usize| usize::from(need > 3) + usize::from(need > 10);
        3 * band(sample.endgame.needs[0]) + band(sample.endgame.needs[1])
    };
    let doubt = |sample: &Sample| sample.searched * (1.0 - sample.searched);
    let (mut misses, mut doubts) = ([0.0; 9], [0.0; 9]);
    for (sample, result) in samples.clone().filter_map(|sample| Some((sample, sample.result?))) {
        misses[region(sample)] += result - sample.searched;
        doubts[region(sample)] += doubt(sample);
    }
    let mean = misses.iter().sum::<f64>() / (doubts.iter().sum::<f64>() + 1.0);
    let example = |sample: &Sample| {
        let (region, endgame) = (region(sample), &sample.endgame);
        let k = (misses[region] + PRIOR * mean) / (doubts[region] + PRIOR);
        let mut inputs = Vec::new();
        endgame.inputs(|input, amount| inputs.push((input as u8, amount)));
        let wanted = sample.searched + k * doubt(sample);
        Example { inputs, fade: fade(endgame.needs), before: endgame.dealer_wins, wanted }
    };
    samples.map(example).collect()
}
