//! Expert's chances beside those of a solved last deal.

use std::fmt;

use cribbage::{Card, Move, Player, Rank};
use cribbage_advisor::Seat;
use cribbage_advisor::lab::{ByRole, Evaluator, KEEP_RANKS, KeepAtScore, Outcomes, Spread, place};
use fastrand::Rng;

use crate::last_deal::Solution;
use crate::misses::Misses;
use crate::players;
use crate::shuffle::{self, Deck};
use crate::trials::Trials;

/// How true the advice is at one score. Each chance is a mean over the starters. The solution knows
/// nothing of the throw, so nor does the advice.
pub struct BesideSolved {
    /// Each player's throw.
    pub throws: ByRole<Errors>,
    /// Pone's lead, and the dealer's reply.
    pub cards: ByRole<Errors>,
    /// The chance of a dealer's keep, less that of its best reply over the leads of the solution.
    pub keep_and_replies: Misses,
}

/// The errors in one kind of choice, on average.
#[derive(Clone, Copy, Debug, Default)]
pub struct Errors {
    /// How far the chance of the first choice is from the solution's.
    pub out: f64,
    /// How much of that is on the hopeful side.
    pub lean: f64,
    /// What that choice loses beside the solution's best.
    pub lost: f64,
}

/// The choices of one position as Expert ranks them, each with its chance and the solution's.
type Choices = Vec<[f64; 2]>;

impl BesideSolved {
    /// Compares so many positions of each kind.
    pub fn measure(
        evaluator: &Evaluator,
        solution: &Solution,
        cribs: &[Spread; 13],
        count: u32,
    ) -> Self {
        let (trials, both) =
            (Trials { name: "beside solved", seed: 1 }, Both { evaluator, solution, cribs });
        Self {
            throws: ByRole::from_fn(|it| {
                Errors::of(trials.run(count, |_, rng| both.throws(it, rng)))
            }),
            cards: ByRole::from_fn(|it| {
                Errors::of(trials.run(count, |_, rng| both.cards(it, rng)))
            }),
            keep_and_replies: Misses::new(trials.run(count, |_, rng| both.keep_and_replies(rng))),
        }
    }

    /// The four kinds of choice, with their names.
    pub fn rows(&self) -> [(&'static str, Errors); 4] {
        let Self { throws, cards, .. } = *self;
        [
            ("pone's throw", throws.pone),
            ("dealer's throw", throws.dealer),
            ("lead", cards.pone),
            ("reply", cards.dealer),
        ]
    }
}

impl Errors {
    fn of(positions: Vec<Choices>) -> Self {
        let of_one = |choices: Choices| {
            let ([shown, real], best) =
                (*choices.first()?, choices.iter().map(|it| it[1]).fold(0.0, f64::max));
            Some(Self { out: (shown - real).abs(), lean: shown - real, lost: best - real })
        };
        Self::mean(&positions.into_iter().filter_map(of_one).collect::<Vec<_>>())
    }

    /// The mean of several.
    pub fn mean(all: &[Self]) -> Self {
        let mean =
            |figure: fn(&Self) -> f64| all.iter().map(figure).sum::<f64>() / all.len() as f64;
        Self { out: mean(|it| it.out), lean: mean(|it| it.lean), lost: mean(|it| it.lost) }
    }
}

struct Both<'a> {
    evaluator: &'a Evaluator<'a>,
    solution: &'a Solution,
    cribs: &'a [Spread; 13],
}

impl Both<'_> {
    fn throws(&self, holder: Player, rng: &mut Rng) -> Choices {
        let keeps = players::deal(Deck::new(rng).hand::<6>(), holder).basic();
        let chances = |keep: usize| {
            mean(self.starters(holder, keep).filter_map(|(starter, at_score)| {
                let real = wins(self.solution.keep(holder, starter, keep)?, holder);
                let shown = self.evaluator.networks().keep(&[(1.0, at_score)]).wins(holder);
                Some((f64::from(at_score.unseen[starter.index()] + 1), [shown, real]))
            }))
        };
        let mut choices: Choices = keeps.iter().filter_map(|it| chances(place(&it.keep))).collect();
        choices.sort_by(|one, other| other[0].total_cmp(&one[0]));
        choices
    }

    /// The first card of a deal that the solution played.
    fn cards(&self, holder: Player, rng: &mut Rng) -> Choices {
        let deal = &self.solution.deals[rng.u32(..self.solution.deals.len() as u32) as usize];
        let (place, led) =
            (deal.keep(holder), deal.moves().next().flatten().filter(|_| holder == Player::Dealer));
        let keep = shuffle::keep(KEEP_RANKS[place]);
        let lead = keep.set().rest().iter().find(|card: &Card| Some(card.rank) == led);
        let seat =
            Seat::new(holder, keep, lead.map(Move::Lay).as_slice()).expect("the cards were dealt");
        let real = |rank: Rank| {
            let card = KEEP_RANKS[place].iter().position(|&it| it == rank)?;
            let solved = Rank::ALL.map(|starter| self.solution.first_cards(starter, led, place));
            mean(solved.into_iter().map(|it| (it.weight.into(), [wins(it.cards[card], holder)])))
        };
        let lays = self.evaluator.lays(&seat.with_board(self.board(holder)));
        lays.iter().filter_map(|lay| Some([lay.win?, real(lay.card.rank)?[0]])).collect()
    }

    fn keep_and_replies(&self, rng: &mut Rng) -> f64 {
        let (keep, networks) = (place(&Deck::new(rng).hand::<4>()), self.evaluator.networks());
        let gaps = self.starters(Player::Dealer, keep).flat_map(|(starter, at_score)| {
            let before = networks.keep(&[(1.0, at_score)]).wins(Player::Dealer);
            Rank::ALL.map(|led| {
                let replies =
                    networks.cards(&at_score, Some(led)).map(|(_, it)| it.wins(Player::Dealer));
                let weight = self.solution.first_cards(starter, Some(led), keep).weight;
                (weight.into(), [before - replies.fold(0.0, f64::max)])
            })
        });
        mean(gaps).map_or(0.0, |[gap]| gap)
    }

    fn starters(&self, holder: Player, keep: usize) -> impl Iterator<Item = (Rank, KeepAtScore)> {
        let keep = shuffle::keep(KEEP_RANKS[keep]);
        let each = self.evaluator.with_each_starter(holder, keep, self.board(holder), self.cribs);
        Rank::ALL.into_iter().zip(each).filter_map(|(starter, it)| Some((starter, it?)))
    }

    fn board(&self, player: Player) -> cribbage::Board {
        players::game_at(self.solution.needs()).board(player).expect("nobody is out")
    }
}

fn wins(outcomes: [f32; 6], player: Player) -> f64 {
    Outcomes(outcomes.map(f64::from)).wins(player)
}

/// The means of some figures that each have a weight, unless none has any.
fn mean<const N: usize>(terms: impl Iterator<Item = (f64, [f64; N])>) -> Option<[f64; N]> {
    let (mut sums, mut total) = ([0.0; N], 0.0);
    for (weight, figures) in terms {
        sums.iter_mut().zip(figures).for_each(|(sum, figure)| *sum += weight * figure);
        total += weight;
    }
    (total > 0.0).then(|| sums.map(|sum| sum / total))
}

impl fmt::Display for Errors {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [out, lean, lost] = [self.out, self.lean, self.lost].map(|it| 100.0 * it);
        write!(f, "out by {out:.2}, leaning {lean:+.2}, and loses {lost:.2}")
    }
}
