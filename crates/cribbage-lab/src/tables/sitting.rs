//! What keeps really win in the last holes, from a sitting in which many hands all play one another.
//!
//! They share a score and a starter, so a hand meets the same cards again and again, and searches
//! each position only once. That makes a deal far cheaper than one played alone.

use std::collections::HashMap;

use cribbage::{Card, Game, Hand, Move, Player, Rank};
use cribbage_advisor::lab::{ENDGAME_HOLES, Endgame, Expert};
use fastrand::Rng;

use super::endgame::Sample;
use crate::players::{self, PLAYERS};
use crate::shuffle::{Cards, Deck, shuffle};

/// What pone and the dealer need, at each sitting of a round. The last holes are the hardest to
/// value, and get the most.
pub(super) fn scores(rng: &mut Rng) -> Vec<[usize; 2]> {
    let within = |holes| (1..=holes).flat_map(move |pone| (1..=holes).map(move |it| [pone, it]));
    let mut scores: Vec<_> = [3, 6, 12].into_iter().flat_map(within).collect();
    while scores.len() < ROUND as usize {
        let needs = [(); 2].map(|()| usize::from(rng.u8(1..=32)));
        if needs[0].max(needs[1]) > 12 && needs[0].min(needs[1]) < ENDGAME_HOLES {
            scores.push(needs);
        }
    }
    shuffle(&mut scores, rng);
    scores
}

/// How many sittings it takes to visit all the [`scores`].
pub(super) const ROUND: u32 = 240;

/// The size of a sitting.
#[derive(Clone, Copy, Debug)]
pub(super) struct Sitting {
    /// Each player has this many hands that make their best throw, and as many that throw at random.
    pub hands: u32,
}

/// One hand, after its throw and a cut.
struct Entrant {
    dealt: Hand,
    discard: Hand,
    starter: Card,
    is_best: bool,
    endgame: Endgame,
    /// The dealer's chance, as the tables so far give it for this hand.
    predicted: f64,
}

impl Sitting {
    /// Gives each hand's mean result against the opposing hands that made their best throw.
    pub fn play(self, expert: &Expert, needs: [usize; 2], rng: &mut Rng) -> Vec<Sample> {
        let (start, starter) = (players::game_at(needs), cut(rng));
        let entrants = PLAYERS.map(|player| {
            let enter =
                |number| Entrant::new(expert, &start, player, starter, number % 2 == 0, rng);
            (0..2 * self.hands).map(enter).collect::<Vec<_>>()
        });
        let mut table = Table { expert, start: &start, chosen: HashMap::new() };

        let mut samples = Vec::new();
        for (holder, other) in PLAYERS.map(|player| (player, player.other())) {
            // Much of a result is the luck of the opposing hand and the cut. So each result is taken
            // less that hand's predicted chance, and the mean prediction for a larger field is put back.
            let enter = |_| Entrant::new(expert, &start, other, cut(rng), true, rng);
            let field: Vec<Entrant> = (0..6 * self.hands).map(enter).collect();
            for entrant in &entrants[holder as usize] {
                let can_meet = |rival: &&Entrant| rival.is_best && entrant.can_meet(rival);
                let rivals = entrants[other as usize].iter().filter(can_meet);
                let surprise =
                    mean(rivals.map(|rival| table.play(entrant, rival) - rival.predicted));
                let usual = mean(field.iter().filter(can_meet).map(|rival| rival.predicted));
                samples
                    .extend(surprise.zip(usual).map(|(it, usual)| (entrant.endgame, usual + it)));
            }
        }
        samples
    }
}

impl Entrant {
    fn new(
        expert: &Expert,
        start: &Game,
        player: Player,
        starter: Card,
        is_best: bool,
        rng: &mut Rng,
    ) -> Self {
        let dealt = Deck::without([starter].into_iter().collect(), rng).hand::<6>();
        let (deal, board) = (players::deal(dealt, player), start.board(player));
        let throw = match is_best {
            true => expert.throws(&deal, board)[0],
            false => deal.basic()[usize::from(rng.u8(..15))],
        };
        let endgame = board.and_then(|board| expert.endgame(&deal, board, &throw, starter));
        let endgame = endgame.expect("only his heels ends a game at the cut");
        let predicted = endgame.corrected(expert.tables.endgame);
        Self { dealt, discard: throw.discard, starter, is_best, endgame, predicted }
    }

    /// Whether one deck could have given this hand, the rival's and the rival's starter.
    fn can_meet(&self, rival: &Self) -> bool {
        let mine = self.dealt.set();
        !rival.dealt.iter().chain([&rival.starter]).any(|&card| mine.contains(card))
    }
}

/// Plays deals from one score, and remembers what the pegger chose.
struct Table<'a> {
    expert: &'a Expert<'a>,
    start: &'a Game,
    /// By the keep, the throw and the ranks of the moves so far. The opponent's suits hardly matter.
    chosen: HashMap<(Hand, Hand, Vec<Option<Rank>>), Move>,
}

impl Table<'_> {
    /// The dealer's chance once these two hands have been played and counted.
    fn play(&mut self, one: &Entrant, other: &Entrant) -> f64 {
        let mut both = [one, other];
        both.sort_by_key(|entrant| entrant.endgame.holder as usize);
        let (mut game, hands) = (self.start.clone(), both.map(|entrant| entrant.dealt));
        let cards = Cards { hands, starter: one.starter };
        players::start(&mut game, cards, both.map(|entrant| entrant.discard));
        while let Some(view) = game.view() {
            let ranks = view.moves.iter().map(|(_, action)| match action {
                Move::Lay(card) => Some(card.rank),
                Move::Go => None,
            });
            let known = self.chosen.entry((view.keep, view.discard, ranks.collect()));
            let action = *known.or_insert_with(|| self.expert.choose(&(&view).into()));
            game.make(action).expect("the move is legal");
        }
        players::chance(self.expert, &game, self.start.side(Player::Dealer))
    }
}

/// Any starter but a Jack. The networks go by the score after heels, so it has nothing to teach.
fn cut(rng: &mut Rng) -> Card {
    let jacks = Card::deck().into_iter().filter(|card| card.rank == Rank::Jack);
    Deck::without(jacks.collect(), rng).card()
}

fn mean(figures: impl Iterator<Item = f64>) -> Option<f64> {
    let (sum, count) = figures.fold((0.0, 0.0), |(sum, count), figure| (sum + figure, count + 1.0));
    (count > 0.0).then(|| sum / count)
}
