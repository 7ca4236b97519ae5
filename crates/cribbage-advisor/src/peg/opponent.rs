//! The opponent whom the pegger imagines: the chance that they lay each card, given their hand,
//! the play so far and the score.
//!
//! They go out if they can. Otherwise P(card) ∝ exp(appeal(card) / [`APPEAL_STEPS`]).

use cribbage::{Player, Rank};

use super::appeal::{MEASURES, Measures, STANDINGS, Terms};
use super::guess::{Guess, KeptWith, Prospects};
use super::held::{Held, RankSet};
use super::moment::Moment;
use super::piles::Piles;

/// This much more appeal makes a card e times as likely.
pub const APPEAL_STEPS: f32 = 4.0;

/// How likely a card is beside the favourite, for each sixteenth of [`APPEAL_STEPS`] behind it.
static BEHIND: [f32; 128] = {
    let (mut chances, mut step) = ([1.0; 128], 1);
    while step < chances.len() {
        // e to the power -1/16.
        chances[step] = chances[step - 1] * 0.939_413_1;
        step += 1;
    }
    chances
};

/// All that the imagined opponent goes by.
#[derive(Clone, Copy)]
pub(super) struct Model<'a> {
    pub weights: &'a [u8],
    pub piles: &'a Piles,
    pub kept_with: &'a KeptWith,
}

/// One player at one moment. Many hands share the parts of an appeal, so each is worked out once,
/// when it is first wanted.
pub(super) struct Opponent<'a> {
    model: Model<'a>,
    moment: &'a Moment,
    player: Player,
    terms: Terms<'a>,
    guess: Option<Guess>,
    /// The weights of a card's measures and of a kept rank's, for each standing.
    weights: [Option<[Measures; 2]>; STANDINGS],
    cards: [Option<Parts>; 13],
}

/// The parts of one card's appeal, for each standing.
struct Parts {
    ahead: Prospects,
    /// The part for each rank kept back, and last the card's own.
    known: [[f32; 14]; STANDINGS],
}

impl<'a> Opponent<'a> {
    #[inline]
    pub fn new(model: Model<'a>, moment: &'a Moment, player: Player) -> Self {
        let terms = Terms::new(model.piles, moment, player);
        let (weights, cards) = ([None; STANDINGS], [const { None }; 13]);
        Self { model, moment, player, terms, guess: None, weights, cards }
    }

    /// The ranks that they would choose among. With none, they say go.
    #[inline]
    pub fn options(&self, held: Held) -> RankSet {
        self.moment.options(self.model.piles, self.player, held)
    }

    /// The likeliest of them.
    pub fn favourite(&mut self, held: Held, hand: u8) -> RankSet {
        let standing = self.terms.standing(hand);
        let appeals =
            self.options(held).map(|rank| (self.appeal(rank, held.without(rank), standing), rank));
        appeals
            .max_by(|one, other| one.0.total_cmp(&other.0))
            .map(|(_, rank)| rank)
            .into_iter()
            .collect()
    }

    /// Visits each option with its chance, for a player whose hand will count `hand`.
    #[inline]
    pub fn lays(&mut self, held: Held, hand: u8, mut visit: impl FnMut(Rank, f32)) {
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

    #[inline]
    fn appeal(&mut self, rank: Rank, rest: Held, standing: usize) -> f32 {
        let mut appeal = self.part(rank, None, standing);
        for kept in rest.ranks() {
            appeal += self.part(rank, Some(kept), standing);
        }
        appeal + f32::from(rest.has_a_pair()) * self.weight(self.terms.habit_of_keeping_a_pair())
    }

    /// The part of a card's appeal that comes from one rank kept back, or from the card itself.
    #[inline(always)]
    fn part(&mut self, rank: Rank, kept: Option<Rank>, standing: usize) -> f32 {
        let at = kept.map_or(13, Rank::index);
        match &self.cards[rank.index()] {
            Some(parts) if !parts.known[standing][at].is_nan() => parts.known[standing][at],
            _ => self.work_out(rank, kept, standing),
        }
    }

    #[inline(never)]
    fn work_out(&mut self, rank: Rank, kept: Option<Rank>, standing: usize) -> f32 {
        if self.cards[rank.index()].is_none() {
            self.cards[rank.index()] =
                Some(Parts { ahead: self.prospects(rank), known: [[f32::NAN; 14]; STANDINGS] });
        }
        let Self { model, terms, weights, cards, .. } = self;
        let weight = |at: usize| f32::from(model.weights[at] as i8);
        let [laying, keeping] = weights[standing].get_or_insert_with(|| {
            let mut sums = [[0.0; MEASURES]; 2];
            terms.settings(standing, |start| {
                sums.as_flattened_mut()
                    .iter_mut()
                    .zip(&model.weights[start..])
                    .for_each(|(sum, &weight)| *sum += f32::from(weight as i8));
            });
            sums
        });
        let Some(Parts { ahead, known }) = &mut cards[rank.index()] else {
            unreachable!("just made")
        };
        let dot = |weights: &Measures, measures: Measures| {
            let [a, b, c, d, e, f, g, h] = std::array::from_fn(|at| weights[at] * measures[at]);
            ((a + e) + (c + g)) + ((b + f) + (d + h))
        };
        let mut part;
        match kept {
            None => {
                part = dot(laying, terms.measures_of_laying(rank, ahead));
                terms.habits_of_laying(rank, |at| part += weight(at));
            }
            Some(kept) => {
                part = dot(keeping, terms.measures_of_keeping(rank, kept, ahead));
                terms.habits_of_keeping(rank, kept, |at| part += weight(at));
            }
        }
        known[standing][kept.map_or(13, Rank::index)] = part;
        part
    }

    fn prospects(&mut self, rank: Rank) -> Prospects {
        let (Self { model, moment, .. }, other) = (&*self, self.player.other());
        let (model, moment) = (*model, *moment);
        let guess = self.guess.get_or_insert_with(|| Guess::new(model.kept_with, moment, other));
        guess.prospects(model.piles, rank, self.terms.after(rank), moment.needs[other as usize])
    }

    fn weight(&self, at: usize) -> f32 {
        f32::from(self.model.weights[at] as i8)
    }

    /// Visits the place of the weight, and the amount, of every term in one option's appeal.
    pub fn each_term(
        &mut self,
        rank: Rank,
        held: Held,
        hand: u8,
        mut visit: impl FnMut(usize, f32),
    ) {
        let (ahead, rest) = (self.prospects(rank), held.without(rank));
        let mut measures = [self.terms.measures_of_laying(rank, &ahead), [0.0; MEASURES]];
        self.terms.habits_of_laying(rank, |at| visit(at, 1.0));
        for kept in rest.ranks() {
            let more = self.terms.measures_of_keeping(rank, kept, &ahead);
            measures[1].iter_mut().zip(more).for_each(|(sum, measure)| *sum += measure);
            self.terms.habits_of_keeping(rank, kept, |at| visit(at, 1.0));
        }
        visit(self.terms.habit_of_keeping_a_pair(), rest.has_a_pair().into());
        self.terms.settings(self.terms.standing(hand), |start| {
            (start..).zip(measures.as_flattened()).for_each(|(at, &amount)| visit(at, amount));
        });
    }
}
