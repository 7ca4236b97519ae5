//! The network that stands in for the search when a throw is valued in the last holes, and the
//! board's chances there.

use cribbage::{Game, Peg, Player};
use cribbage_advisor::lab::{Detail, Endgame, Evaluator, Held, fade, score_inputs};
use cribbage_advisor::{Seat, Throw};
use fastrand::Rng;

use super::network::{Example, Network};
use super::{Files, board, late_needs};
use crate::players::{self, PLAYERS};
use crate::shuffle::Cards;
use crate::trials::Trials;

impl Files {
    /// Fits each holder's network to the search.
    pub(super) fn learn_endgame(&mut self, trials: Trials, deals: u32, detail: Detail) {
        let evaluator = Evaluator::quick(self.tables());
        let samples = trials.run(deals, |_, rng| search_a_throw(&evaluator, detail, rng));
        let network = |holder: Player| {
            let theirs = samples.iter().flatten().filter(|(endgame, _)| endgame.holder == holder);
            let examples = theirs.map(|(endgame, wanted)| Example::of_keep(endgame, *wanted));
            Network::fit(&examples.collect::<Vec<_>>(), &mut trials.rng())
        };
        let (pone, dealer) = rayon::join(|| network(Player::Pone), || network(Player::Dealer));
        self.endgame = [pone.weight_bytes(), dealer.weight_bytes()].concat();
        self.knacks = [pone.knack_bytes(), dealer.knack_bytes()].concat();
    }

    /// Solves the board again, with the mean chance of the best throws at each late score. A
    /// network smooths those means, since each score has only a few deals.
    pub(super) fn learn_late_scores(&mut self, trials: Trials, count: u32, deals: &[Vec<Peg>]) {
        let example = |needs, before, wanted| {
            let mut inputs = Vec::new();
            score_inputs(needs, before, &mut |input, amount| inputs.push((input as u8, amount)));
            Example { inputs, keep: None, fade: fade(needs), before, wanted }
        };
        let (evaluator, plain) = (Evaluator::quick(self.tables()), board::solve(deals, |_, it| it));
        let examples = trials.run(count, |_, rng| {
            let (needs, cards) = (late_needs(rng), Cards::new(rng));
            let game = players::game_at(needs);
            let [pone, dealer] = PLAYERS.map(|player| {
                ranking(&evaluator, &game, cards, player)[0].win.expect("there is a board")
            });
            example(needs, plain[needs[0] - 1][needs[1] - 1], (dealer + 1.0 - pone) / 2.0)
        });
        let network = Network::fit(&examples, &mut trials.rng());
        let late = |needs: [usize; 2], chance: f64| {
            let fitted = network.chance(&example(needs, plain[needs[0] - 1][needs[1] - 1], 0.0));
            chance + f64::from(fade(needs)) * (fitted - chance)
        };
        self.board = board::pack(&board::solve(deals, late));
    }
}

fn ranking(evaluator: &Evaluator, game: &Game, cards: Cards, player: Player) -> Vec<Throw> {
    evaluator.throws(&players::deal(cards.hands[player as usize], player), game.board(player))
}

/// The dealer's chance after any one throw, with the better ones a little more often. There is
/// nothing to learn when his heels ends the game.
pub(super) fn search_a_throw(
    evaluator: &Evaluator,
    detail: Detail,
    rng: &mut Rng,
) -> Option<(Endgame, f64)> {
    let game = players::game_at(late_needs(rng));
    // The dealer's search is the slower, and varies less from keep to keep.
    let holder = PLAYERS[usize::from(rng.u8(..3) == 0)];
    let (cards, deal, throw) = loop {
        let cards = Cards::new(rng);
        let deal = players::deal(cards.hands[holder as usize], holder);
        let throw = deal.basic()[usize::from(rng.u8(..18) % 15)];
        // Keeps of few ranks are rare, and peg least like their means, so they are favoured.
        if rng.u8(..10) < [10, 10, 5, 3][Held::of(&throw.keep).ranks().count() - 1] {
            break (cards, deal, throw);
        }
    };
    let endgame = evaluator.endgame(&deal, game.board(holder)?, &throw, cards.starter)?;

    let seat = Seat::new(holder, throw.keep, &[]).ok()?.with_throw(throw.discard).ok()?;
    let board = players::game_at(endgame.needs).board(holder)?;
    let win =
        evaluator.ahead(&seat.with_starter(cards.starter).ok()?.with_board(board), detail).1?;
    Some((endgame, if holder == Player::Dealer { win } else { 1.0 - win }))
}
