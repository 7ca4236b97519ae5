//! The correction for the last holes, fitted to what the pegger makes of each keep.
//!
//! One game's result is too noisy to learn a keep's worth from. The pegger's chance at its first
//! card averages over every opposing hand, so that is the target, moved by as much as such chances
//! miss the real results at similar scores.

use cribbage::{Game, Move, Peg, Player};
use cribbage_advisor::lab::{ENDGAME_HOLES, Endgame, Expert, fade, score_inputs};
use cribbage_advisor::{Seat, Throw};
use fastrand::Rng;

use super::network::{Example, Network};
use super::{Files, board};
use crate::players::{self, PLAYERS};
use crate::shuffle::Cards;
use crate::trials::Trials;

/// How many throws besides the best are valued in each deal, for pone and for the dealer, whose
/// first card is quicker to search.
const OTHER_THROWS: [usize; 2] = [1, 3];

/// One keep in one deal. The chances are the dealer's.
struct Sample {
    endgame: Endgame,
    searched: f64,
    /// How the deal turned out, if it was played with this keep.
    result: Option<f64>,
}

impl Files {
    pub(super) fn learn_endgame(&mut self, trials: Trials, deals: u32) {
        let expert = Expert::new(self.tables());
        let samples = trials.run(deals, |_, rng| play(&expert, rng));
        let network = |holder: Player| {
            let samples = samples.iter().flatten().filter(|sample| sample.endgame.holder == holder);
            Network::fit(&examples(samples), &mut trials.rng())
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
        let expert = Expert::new(self.tables());
        let examples = trials.run(count, |_, rng| {
            let needs = late_needs(rng);
            let game = players::game_at(needs);
            let [pone, dealer] = rankings(&expert, &game, Cards::new(rng))
                .map(|throws| throws[0].win.unwrap_or(0.5));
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
        let most = [5, 12, 12, 24, 40][usize::from(rng.u8(..5))];
        let needs = [(); 2].map(|()| usize::from(rng.u8(1..=most)));
        if needs[0].min(needs[1]) < ENDGAME_HOLES {
            return needs;
        }
    }
}

fn rankings(expert: &Expert, game: &Game, cards: Cards) -> [Vec<Throw>; 2] {
    PLAYERS.map(|player| {
        expert.throws(&players::deal(cards.hands[player as usize], player), game.board(player))
    })
}

/// Plays a deal with the best throws, and values a few others against the same opponent.
fn play(expert: &Expert, rng: &mut Rng) -> Vec<Sample> {
    let (start, cards) = (players::game_at(late_needs(rng)), Cards::new(rng));
    let rankings = rankings(expert, &start, cards);
    let best = [0, 1].map(|player| rankings[player][0].discard);
    let started = |discards| {
        let mut game = start.clone();
        players::start(&mut game, cards, discards);
        game
    };
    // The chance that the player on turn gives the dealer, and their move.
    let first_card = |holder: Player, throw: &Throw, game: &Game| {
        let deal = players::deal(cards.hands[holder as usize], holder);
        let endgame = expert.endgame(&deal, start.board(holder)?, throw, cards.starter)?;
        let lay = expert.lays(&Seat::from(&game.view()?))[0];
        let searched = if holder == Player::Dealer { lay.win? } else { 1.0 - lay.win? };
        Some((Sample { endgame, searched, result: None }, Move::Lay(lay.card)))
    };

    let (mut game, mut played, mut others) = (started(best), Vec::new(), Vec::new());
    let mut moves = Vec::new();
    for holder in PLAYERS {
        let ranking = &rankings[holder as usize];
        let Some((sample, action)) = first_card(holder, &ranking[0], &game) else { return others };
        for _ in 0..OTHER_THROWS[holder as usize] {
            let (throw, mut discards) = (&ranking[usize::from(rng.u8(1..15))], best);
            discards[holder as usize] = throw.discard;
            let mut game = started(discards);
            moves.iter().for_each(|&lead| game.make(lead).expect("pone has the same cards"));
            others.extend(first_card(holder, throw, &game).map(|(sample, _)| sample));
        }
        game.make(action).expect("the pegger keeps the rules");
        moves.push(action);
        played.push(sample);
    }
    players::finish(&mut game, [&|view| expert.choose(&view.into()); 2]);
    let result = Some(players::chance(expert, &game, start.side(Player::Dealer)));
    played.into_iter().map(|sample| Sample { result, ..sample }).chain(others).collect()
}

/// wanted = searched + k × searched × (1 − searched), with one k for each region of the board.
fn examples<'a>(samples: impl Iterator<Item = &'a Sample> + Clone) -> Vec<Example> {
    /// The doubt of imagined deals that came out as searched, which holds a noisy k near zero.
    const PRIOR: f64 = 200.0;
    let region = |sample: &Sample| {
        let [pone, dealer] =
            sample.endgame.needs.map(|need| usize::from(need > 3) + usize::from(need > 10));
        3 * pone + dealer
    };
    let doubt = |sample: &Sample| sample.searched * (1.0 - sample.searched);
    let mut misses = [(0.0, PRIOR); 9];
    for (sample, result) in samples.clone().filter_map(|sample| Some((sample, sample.result?))) {
        let (miss, doubts) = &mut misses[region(sample)];
        *miss += result - sample.searched;
        *doubts += doubt(sample);
    }
    let example = |sample: &Sample| {
        let ((miss, doubts), endgame) = (misses[region(sample)], &sample.endgame);
        let mut inputs = Vec::new();
        endgame.inputs(|input, amount| inputs.push((input as u8, amount)));
        let wanted = sample.searched + miss / doubts * doubt(sample);
        Example { inputs, fade: fade(endgame.needs), before: endgame.dealer_wins, wanted }
    };
    samples.map(example).collect()
}
