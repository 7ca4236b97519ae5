//! The opponent whom the pegger imagines: the chance that they lay each card, given their hand,
//! the play so far and the score.
//!
//! They go out if they can. Otherwise P(card) ∝ exp(appeal(card) / [`APPEAL_STEPS`]).

use std::cell::OnceCell;
use std::sync::LazyLock;

use cribbage::{Player, Rank};

use super::appeal::{MEASURES, Measures, STANDINGS, Terms};
use super::guess::{Guess, LikelyReply};
use super::holding::Style;
use super::maxims::Maxims;
use super::moment::Moment;
use crate::evaluator::Evaluator;
use crate::held::{Held, RankSet};
use crate::piles::{PILES, Piles};
use crate::tables::KeptWith;

/// This much more appeal makes a card e times as likely.
pub const APPEAL_STEPS: f32 = 4.0;

/// How likely a card is beside the favourite, for each sixteenth of [`APPEAL_STEPS`] behind it.
static BEHIND: LazyLock<[f32; 128]> =
    LazyLock::new(|| std::array::from_fn(|step| libm::expf(step as f32 / -16.0)));

/// All that the imagined opponent goes by.
#[derive(Clone, Copy)]
pub(super) struct Model<'a> {
    pub weights: &'a [u8],
    pub piles: &'a Piles,
    pub kept_with: &'a KeptWith,
}

impl Evaluator<'_> {
    pub(super) fn model(&self) -> Model<'_> {
        let kept_with = self.kept_with.get_or_init(|| KeptWith::new(self.tables.keeps));
        Model { weights: self.tables.lays, piles: &PILES, kept_with }
    }
}

/// One player at one moment. Many hands share the parts of an appeal, so each is worked out once,
/// when it is first wanted.
pub(super) struct Opponent<'a> {
    model: Model<'a>,
    moment: &'a Moment,
    player: Player,
    terms: Terms<'a>,
    /// The ranks that the other player holds, for the reads. With none, nothing is read.
    others: RankSet,
    guess: OnceCell<Guess>,
    maxims: OnceCell<Maxims>,
    /// The weights of a card's measures and of a kept rank's, for each standing.
    weights: [OnceCell<[Measures; 2]>; STANDINGS],
    cards: [OnceCell<Parts>; 13],
}

/// The parts of one card's appeal. Arrays go by standing, and then by the rank kept back.
struct Parts {
    ahead: LikelyReply,
    laying: [OnceCell<f32>; STANDINGS],
    keeping: [[OnceCell<f32>; 13]; STANDINGS],
}

impl<'a> Opponent<'a> {
    #[inline]
    pub fn new(model: Model<'a>, moment: &'a Moment, player: Player) -> Self {
        Self {
            model,
            moment,
            player,
            terms: Terms::new(model.piles, moment, player),
            others: RankSet::default(),
            guess: OnceCell::new(),
            maxims: OnceCell::new(),
            weights: [const { OnceCell::new() }; STANDINGS],
            cards: [const { OnceCell::new() }; 13],
        }
    }

    /// The same player, facing one who holds these cards.
    #[inline]
    pub fn facing(self, others: Held) -> Self {
        let reads = self.terms.is_calm() && !self.moment.stopped[self.player.other()];
        Self { others: if reads { others.ranks() } else { RankSet::default() }, ..self }
    }

    /// The ranks that they would choose among. With none, they say go.
    #[inline]
    pub fn options(&self, held: Held) -> RankSet {
        self.moment.options(self.model.piles, self.player, held)
    }

    /// The likeliest of them.
    pub fn favourite(&self, held: Held, hand: u8) -> Option<Rank> {
        let standing = self.terms.standing(hand);
        let appeal = |rank| (self.appeal(rank, held.without(rank), standing), rank);
        Some(self.options(held).map(appeal).max_by(|one, other| one.0.total_cmp(&other.0))?.1)
    }

    /// Visits each card that a player of this style might lay, with its chance. Their hand will count
    /// `hand`.
    #[inline]
    pub fn lays_from(&self, style: Style, held: Held, hand: u8, mut visit: impl FnMut(Rank, f32)) {
        let (piles, pile) = (self.model.piles, self.moment.pile);
        match style {
            Style::Good => self.good_lays(held, hand, visit),
            Style::Club => {
                let maxims = self.maxims.get_or_init(|| Maxims::new(piles, pile));
                maxims.choice(self.options(held), held).into_iter().for_each(|it| visit(it, 1.0));
            }
            Style::Casual => {
                let (options, points) =
                    (self.options(held), |rank: Rank| piles[pile].points[rank.index()]);
                let most = options.map(points).max();
                let best: RankSet = options.filter(|&rank| Some(points(rank)) == most).collect();
                best.for_each(|rank| visit(rank, 1.0 / best.len() as f32));
            }
        }
    }

    #[inline]
    fn good_lays(&self, held: Held, hand: u8, mut visit: impl FnMut(Rank, f32)) {
        let options = self.options(held);
        if !options.is_a_choice() {
            return options.for_each(|rank| visit(rank, 1.0));
        }
        let standing = self.terms.standing(hand);
        let (mut odds, mut most) = ([0.0; 4], f32::MIN);
        for (rank, appeal) in options.zip(&mut odds) {
            *appeal = self.appeal(rank, held.without(rank), standing);
            most = if *appeal > most { *appeal } else { most };
        }
        let mut total = 0.0;
        for (_, odds) in options.zip(&mut odds) {
            let behind = ((most - *odds) * (16.0 / APPEAL_STEPS)) as u8;
            *odds = BEHIND[usize::from(behind).min(BEHIND.len() - 1)];
            total += *odds;
        }
        let scale = 1.0 / total;
        options.zip(odds).for_each(|(rank, odds)| visit(rank, odds * scale));
    }

    /// Visits the place of the weight, and the amount, of every term in one option's appeal.
    pub fn each_term(&self, rank: Rank, held: Held, hand: u8, mut visit: impl FnMut(usize, f32)) {
        let (ahead, rest) = (&self.parts(rank).ahead, held.without(rank));
        let mut measures = [self.terms.measures_of_laying(rank, ahead), [0.0; MEASURES]];
        self.terms.preferences_for_laying(rank, |at| visit(at, 1.0));
        self.terms.reads_of_laying(rank, ahead, self.others, &mut visit);
        for kept in rest.ranks() {
            let more = self.terms.measures_of_keeping(rank, kept, ahead);
            measures[1].iter_mut().zip(more).for_each(|(sum, measure)| *sum += measure);
            self.terms.preferences_for_keeping(rank, kept, |at| visit(at, 1.0));
            let (at, amount) = self.terms.read_of_keeping(rank, kept, ahead, self.others);
            visit(at, amount);
        }
        visit(self.terms.preference_for_keeping_a_pair(), rest.has_a_pair().into());
        self.terms.settings(self.terms.standing(hand), |start| {
            (start..).zip(measures.as_flattened()).for_each(|(at, &amount)| visit(at, amount));
        });
    }

    /// The sum of [`Self::each_term`], from parts that are remembered.
    #[inline]
    fn appeal(&self, rank: Rank, rest: Held, standing: usize) -> f32 {
        let Parts { ahead, laying, keeping } = self.parts(rank);
        let mut appeal = *laying[standing].get_or_init(|| {
            let mut part =
                dot(&self.weights(standing)[0], self.terms.measures_of_laying(rank, ahead));
            self.terms.preferences_for_laying(rank, |at| part += self.weight(at));
            self.terms.reads_of_laying(rank, ahead, self.others, |at, amount| {
                part += amount * self.weight(at)
            });
            part
        });
        for kept in rest.ranks() {
            appeal += keeping[standing][kept.index()].get_or_init(|| {
                let measures = self.terms.measures_of_keeping(rank, kept, ahead);
                let mut part = dot(&self.weights(standing)[1], measures);
                self.terms.preferences_for_keeping(rank, kept, |at| part += self.weight(at));
                let (at, amount) = self.terms.read_of_keeping(rank, kept, ahead, self.others);
                part + amount * self.weight(at)
            });
        }
        appeal
            + f32::from(rest.has_a_pair()) * self.weight(self.terms.preference_for_keeping_a_pair())
    }

    #[inline]
    fn parts(&self, rank: Rank) -> &Parts {
        self.cards[rank.index()].get_or_init(|| {
            let (Model { piles, kept_with, .. }, other) = (self.model, self.player.other());
            let guess = self.guess.get_or_init(|| Guess::new(kept_with, self.moment, other));
            let needs = [self.terms.need_after(rank), self.moment.needs[other]];
            let ahead = guess.likely_reply(piles, rank, self.terms.after(rank), needs);
            Parts { ahead, laying: Default::default(), keeping: Default::default() }
        })
    }

    #[inline]
    fn weights(&self, standing: usize) -> &[Measures; 2] {
        self.weights[standing].get_or_init(|| {
            let mut sums = [[0.0; MEASURES]; 2];
            self.terms.settings(standing, |start| {
                (start..)
                    .zip(sums.as_flattened_mut())
                    .for_each(|(at, sum)| *sum += self.weight(at));
            });
            sums
        })
    }

    #[inline]
    fn weight(&self, at: usize) -> f32 {
        f32::from(self.model.weights[at] as i8)
    }
}

/// Σ weight × measure, added in pairs so that no sum waits long for another.
#[inline]
fn dot(weights: &Measures, measures: Measures) -> f32 {
    let [a, b, c, d, e, f, g, h] = std::array::from_fn(|at| weights[at] * measures[at]);
    ((a + e) + (c + g)) + ((b + f) + (d + h))
}
