//! What each keep pegs, and gives up, against a sensible opponent.

use cribbage::{Card, Game, Hand, Player, Stage, Suit, Target};
use cribbage_advisor::lab::{Expert, KEEP_RANKS, KEEPS, PEGGING_STEPS};
use fastrand::Rng;

use super::{Files, share};
use crate::players::{self, PLAYERS};
use crate::shuffle::{self, Cards, Deck};
use crate::trials::Trials;

/// An opponent's six cards, and what they throw as pone and as dealer.
type Opponent = (Hand, [Hand; 2]);

impl Files {
    pub(super) fn learn_pegging(&mut self, trials: Trials, plays: u32) {
        // Choosing a throw takes longer than a play, so all keeps draw on one pool of opponents.
        let expert = Expert::quick(self.tables());
        let pool = Trials { name: &format!("{} pool", trials.name), ..trials };
        let opponents = pool.run(100 + 50 * plays, |_, rng| {
            let cards = Deck::new(rng).hand::<6>();
            (
                cards,
                PLAYERS.map(|player| expert.throws(&players::deal(cards, player), None)[0].discard),
            )
        });

        let sums = trials.run(KEEPS as u32, |number, rng| {
            let ranks = KEEP_RANKS[number as usize];
            let keep = shuffle::hand(&Suit::ALL.map(|suit| Card::new(ranks[suit as usize], suit)));
            PLAYERS.map(|holder| {
                let plays = (0..plays).map(|_| pegged(&expert, keep, holder, &opponents, rng));
                plays.fold([0; 2], |sums, play| [sums[0] + play[0], sums[1] + play[1]])
            })
        });
        let mean = |sum: u32| share(sum.into(), plays.into(), PEGGING_STEPS as u64).min(255) as u8;
        let column =
            |(holder, player): (usize, usize)| sums.iter().map(move |sums| sums[holder][player]);
        self.pegging =
            [(0, 0), (0, 1), (1, 0), (1, 1)].into_iter().flat_map(column).map(mean).collect();
    }
}

/// What pone and the dealer peg in one play of this keep. Both lay cards as the pegger's model
/// does, since a table of the pegger itself would learn its quirks, and help nobody else.
fn pegged(
    expert: &Expert,
    keep: Hand,
    holder: Player,
    opponents: &[Opponent],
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
    players::start(&mut game, cards, discards);
    while let Some(view) = game.view() {
        game.make(players::imagined(expert, &view, rng)).expect("the move is legal");
    }
    players::scored(&game, Stage::Play)
}
