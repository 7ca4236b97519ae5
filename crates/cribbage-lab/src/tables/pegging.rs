//! What each keep pegs, and gives up, against a sensible opponent.

use cribbage::{Card, Game, Hand, Player, Rank, Stage, Suit, Target, View};
use cribbage_advisor::lab::{Expert, KEEPS, PEGGING_STEPS, Pegger, place};
use fastrand::Rng;

use super::{Files, share};
use crate::players::{self, Mover, PLAYERS};
use crate::shuffle::{self, Cards, Deck};
use crate::trials::Trials;

/// An opponent's six cards, and what they throw as pone and as dealer.
type Opponent = (Hand, [Hand; 2]);

impl Files {
    pub(super) fn learn_pegging(&mut self, trials: Trials, plays: u32) {
        // Choosing a throw takes longer than a play, so all keeps draw on one pool of opponents.
        let expert = Expert::new(self.tables());
        let pool = Trials { name: &format!("{} pool", trials.name), ..trials };
        let opponents = pool.run(100 + 50 * plays, |_, rng| {
            let cards = Deck::new(rng).hand::<6>();
            (
                cards,
                PLAYERS.map(|player| expert.throws(&players::deal(cards, player), None)[0].discard),
            )
        });

        let (keeps, pegger) = (every_keep(), Pegger::new(&self.keeps));
        // A table of our pegger alone learns its quirks, and helps nobody who pegs another way.
        let ours = |view: &View| pegger.choose(view);
        let movers: [&Mover; 3] = [&ours, &ours, &Pegger::plain];
        let sums = trials.run(KEEPS as u32, |number, rng| {
            PLAYERS.map(|holder| {
                let play = |mover: &&Mover| {
                    pegged(keeps[number as usize], holder, &opponents, *mover, rng)
                };
                movers
                    .iter()
                    .cycle()
                    .take(plays as usize)
                    .map(play)
                    .fold([0; 2], |sums, play| [sums[0] + play[0], sums[1] + play[1]])
            })
        });
        let mean = |sum: u32| share(sum.into(), plays.into(), PEGGING_STEPS as u64).min(255) as u8;
        let column =
            |(holder, player): (usize, usize)| sums.iter().map(move |sums| sums[holder][player]);
        self.pegging =
            [(0, 0), (0, 1), (1, 0), (1, 1)].into_iter().flat_map(column).map(mean).collect();
    }
}

/// What pone and the dealer peg in one play of this keep.
fn pegged(
    keep: Hand,
    holder: Player,
    opponents: &[Opponent],
    mover: &Mover,
    rng: &mut Rng,
) -> [u32; 2] {
    let (theirs, their_throws) = loop {
        let opponent = opponents[rng.u32(..opponents.len() as u32) as usize];
        if !opponent.0.iter().any(|card| keep.contains(card)) {
            break opponent;
        }
    };
    let mut deck = Deck::without(keep.iter().chain(&*theirs).copied().collect(), rng);
    let discard = deck.hand::<2>();
    let mut cards = Cards { hands: [theirs; 2], starter: deck.card() };
    cards.hands[holder as usize] = shuffle::hand(&[&*keep, &*discard].concat());
    let mut discards = their_throws;
    discards[holder as usize] = discard;

    let mut game = Game::new(Target::Long);
    players::play(&mut game, cards, discards, [mover; 2]);
    players::scored(&game, Stage::Play)
}

/// One keep for each four ranks, in table order.
fn every_keep() -> Vec<Hand> {
    let mut keeps = vec![Hand::default(); KEEPS];
    for number in 0..13_usize.pow(4) {
        let card = |suit: Suit| Card::new(Rank::ALL[number / 13_usize.pow(suit as u32) % 13], suit);
        let keep = shuffle::hand(&Suit::ALL.map(card));
        keeps[place(&keep)] = keep;
    }
    keeps
}
