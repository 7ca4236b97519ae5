//! What makes a card appeal to the opponent: the terms that `lays.bin` has a weight for.
//!
//! appeal(card) = Σ weight × amount, over the terms of the card and of each rank kept back.
//!
//! Some terms are *measures*, such as the points risked, whose weights depend on the stage and the
//! score. Some are *preferences*, such as answering a 4 with a 9, which either apply or do not.
//!
//! The rest are *reads*. A good player infers more of the other hand from the play than the model's
//! [guess](super::guess) does, so their cards do better against that hand than the guess explains. A
//! read is how far a measure's true value is from its guessed one, and its weight is how much of
//! that a good player is seen to know. Without them the search would fool the model at will. They
//! are no part of a race to peg out.

use cribbage::{Player, Rank};

use super::guess::LikelyReply;
use super::moment::Moment;
use crate::held::RankSet;
use crate::piles::{PileFacts, Piles};
use crate::tables::Part;

/// Where in the play a card is chosen. Those in the middle are named for the cards in hand, the
/// chooser's first.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    Lead,
    Reply,
    ThreeToThree,
    ThreeToFewer,
    TwoToMore,
    TwoToOne,
    /// The other player has said go, or has no cards.
    Alone,
}

const STAGES: usize = Stage::Alone as usize + 1;
const MIDDLE_STAGES: usize = Stage::Alone as usize - Stage::ThreeToThree as usize;
/// Each player needs one, two, three or four, or more. The last pairing is the calm one.
const RACES: usize = 16;
const CALM: usize = RACES - 1;
/// The highest need in each band but the last.
const BANDS: [u8; 7] = [1, 2, 3, 5, 8, 14, Moment::LATE];
/// The most that the chooser's hand falls short of counting out by, in each standing but the last.
const SHORT_BY: [u8; 4] = [0, 2, 6, 12];
pub(super) const STANDINGS: usize = SHORT_BY.len() + 1;
/// How many measures the card has, and how many each rank kept back has.
pub(super) const MEASURES: usize = 8;
/// How many reads the card has, and last the one of each rank kept back.
const READS: usize = 5;

/// A measure's weight is a sum over settings: the stage, and late in the game the race, each
/// player's need and the chooser's standing.
const BY_STAGE: Part<2> = Part::first([RACES, STAGES]);
const BY_NEED: Part<3> = BY_STAGE.then([2, 2, BANDS.len() + 1]);
const BY_STANDING: Part<3> = BY_NEED.then([2, STANDINGS, BANDS.len() + 1]);

const MEASURE: Part<3> = Part::first([BY_STANDING.end(), 2, MEASURES]);
const READ: Part<2> = MEASURE.then([STAGES, READS]);
const RANK: Part<3> = READ.then([RACES, STAGES, 13]);
const COUNT: Part<3> = RANK.then([2, STAGES, 32]);
const PAIR_KEPT: Part<2> = COUNT.then([RACES, STAGES]);
const REPLY: Part<3> = PAIR_KEPT.then([RACES, 13, 13]);
const FOLLOWING: Part<3> = REPLY.then([STAGES, 13, 13]);
const REPLY_KEEPING: Part<3> = FOLLOWING.then([13, 13, 13]);
const KEEPING: Part<3> = REPLY_KEEPING.then([STAGES, 13, 13]);
const RACE_KEEPING: Part<4> = KEEPING.then([CALM, 2, 13, 13]);
const COUNT_KEEPING: Part<3> = RACE_KEEPING.then([STAGES + 1, 32, 10]);
const FOLLOWING_TWO: Part<4> = COUNT_KEEPING.then([MIDDLE_STAGES, 13, 13, 13]);
const FOLLOWING_KEEPING: Part<4> = FOLLOWING_TWO.then([MIDDLE_STAGES, 13, 13, 13]);
const ON_COUNT_KEEPING: Part<4> = FOLLOWING_KEEPING.then([MIDDLE_STAGES, 31, 13, 13]);

/// How many weights are those of measures and reads. They come first.
pub const MEASURE_WEIGHTS: usize = READ.end();
/// How many weights there are.
pub const LAY_WEIGHTS: usize = ON_COUNT_KEEPING.end();

/// The measures of a card, or of a rank kept back, in points or the like.
pub(super) type Measures = [f32; MEASURES];

/// All that both players can see of one choice.
pub(super) struct Terms<'a> {
    piles: &'a Piles,
    pile: &'a PileFacts,
    /// The card laid last, and the one before it.
    latest: usize,
    earlier: usize,
    /// The chooser's row, where a table has one for each.
    role: usize,
    /// The chooser's need and the other player's.
    needs: [u8; 2],
    stage: Stage,
    race: usize,
    is_late: bool,
}

impl<'a> Terms<'a> {
    #[inline]
    pub fn new(piles: &'a Piles, moment: &Moment, chooser: Player) -> Self {
        let (player, other) = (chooser, chooser.other());
        let stage = match (moment.cards[player], moment.cards[other]) {
            _ if moment.stopped[other] => Stage::Alone,
            (4, 4) => Stage::Lead,
            (4, _) => Stage::Reply,
            (3, 3) => Stage::ThreeToThree,
            (3, _) => Stage::ThreeToFewer,
            (_, 1) => Stage::TwoToOne,
            _ => Stage::TwoToMore,
        };
        let needs = [moment.needs[player], moment.needs[other]];
        let urgency = |need: u8| [1, 2, 4].iter().filter(|&&most| need > most).count();
        let (pile, [latest, earlier]) = (&piles[moment.pile], moment.latest.map(Rank::index));
        Self {
            piles,
            pile,
            latest,
            earlier,
            role: chooser as usize,
            needs,
            stage,
            race: 4 * urgency(needs[0]) + urgency(needs[1]),
            is_late: moment.is_late(),
        }
    }

    /// Which of the [`STANDINGS`] a hand of this count has.
    #[inline]
    pub fn standing(&self, hand: u8) -> usize {
        let short = self.needs[0].saturating_sub(hand);
        SHORT_BY.iter().filter(|&&most| short > most).count()
    }

    /// Visits where each setting's weights start: those of the card's measures, then a kept rank's.
    #[inline]
    pub fn settings(&self, standing: usize, mut visit: impl FnMut(usize)) {
        let mut visit = |setting| visit(MEASURE.at([setting, 0, 0]));
        visit(BY_STAGE.at([CALM, self.stage as usize]));
        if self.race != CALM {
            visit(BY_STAGE.at([self.race, self.stage as usize]));
        }
        if self.is_late {
            let bands = self.needs.map(|need| BANDS.iter().filter(|&&most| need > most).count());
            (0..2).for_each(|whose| visit(BY_NEED.at([self.role, whose, bands[whose]])));
            visit(BY_STANDING.at([self.role, standing, bands[1]]));
        }
    }

    /// The pile that the card leaves.
    #[inline]
    pub fn after(&self, rank: Rank) -> &'a PileFacts {
        &self.piles[self.pile.next[rank.index()]]
    }

    #[inline]
    pub fn measures_of_laying(&self, rank: Rank, ahead: &LikelyReply) -> Measures {
        let points = self.pile.points[rank.index()];
        [
            points.into(),
            (points > 0).into(),
            ahead.risk,
            ahead.risk_of_a_pair,
            8.0 * ahead.risk_of_losing,
            ahead.go,
            8.0 * ahead.go * f32::from(points + 1 >= self.needs[0]),
            f32::from(rank.value()) / 8.0,
        ]
    }

    #[inline]
    pub fn measures_of_keeping(&self, rank: Rank, kept: Rank, ahead: &LikelyReply) -> Measures {
        let (left, at) = (self.after(rank), kept.index());
        let (alone, fits) =
            (f32::from(left.points[at].min(self.need_after(rank))), left.fits.contains(kept));
        // A card that cannot follow the reply waits for the next count.
        let follows = ahead.fits_after[usize::from(kept.value())];
        [
            2.0 * ahead.after_a_score[at],
            4.0 * ahead.after_a_miss[at],
            follows,
            ahead.go * alone,
            ahead.go * f32::from(fits),
            ahead.risk_of_a_pair * f32::from(kept == rank),
            (1.0 - follows) * f32::from(kept.value()) / 8.0,
            (1.0 - follows) * f32::from(kept == Rank::Five),
        ]
    }

    /// Visits the place and the amount of each read of laying this card, against these ranks.
    #[inline]
    pub fn reads_of_laying(
        &self,
        rank: Rank,
        ahead: &LikelyReply,
        others: RankSet,
        mut visit: impl FnMut(usize, f32),
    ) {
        if others.is_empty() {
            return;
        }
        let left = self.after(rank);
        let scores =
            others.and(left.scoring).map(|reply| left.points[reply.index()]).max().unwrap_or(0);
        let go = f32::from(others.and(left.fits).is_empty()) - ahead.go;
        let reads = [
            f32::from(scores.min(self.needs[1])) - ahead.risk,
            2.0 * (f32::from(scores >= self.needs[1]) - ahead.risk_of_losing),
            2.0 * go,
            2.0 * go * f32::from(self.pile.points[rank.index()] + 1 >= self.needs[0]),
        ];
        (self.read(0)..).zip(reads).for_each(|(at, amount)| visit(at, amount));
    }

    /// The place and the amount of the read of a rank kept back: what it scores on their reply.
    #[inline]
    pub fn read_of_keeping(
        &self,
        rank: Rank,
        kept: Rank,
        ahead: &LikelyReply,
        others: RankSet,
    ) -> (usize, f32) {
        let (left, at) = (self.after(rank), kept.index());
        let scoring = others.and(left.scoring);
        let replies = if scoring.is_empty() { others.and(left.fits) } else { scoring };
        let answer = |reply: Rank| {
            let points = self.piles[left.next[reply.index()]].points[at].min(self.need_after(rank));
            f32::from(points) * f32::from(left.points[reply.index()] < self.needs[1])
        };
        let scores = replies.map(answer).sum::<f32>() / replies.count().max(1) as f32;
        let guessed = ahead.after_a_score[at] + ahead.after_a_miss[at];
        (self.read(READS - 1), if others.is_empty() { 0.0 } else { 2.0 * (scores - guessed) })
    }

    fn read(&self, which: usize) -> usize {
        READ.at([self.stage as usize, which])
    }

    /// Whether neither player is within a few points of going out.
    #[inline]
    pub fn is_calm(&self) -> bool {
        self.race == CALM
    }

    /// Visits the place of each preference for laying this card.
    #[inline]
    pub fn preferences_for_laying(&self, rank: Rank, mut visit: impl FnMut(usize)) {
        let (card, stage) = (rank.index(), self.stage as usize);
        visit(RANK.at([self.race, stage, card]));
        visit(COUNT.at([(self.race == CALM).into(), stage, self.count_after(rank)]));
        if self.stage == Stage::Reply {
            visit(REPLY.at([self.race, self.latest, card]));
        } else if self.race == CALM && self.pile.count > 0 {
            visit(FOLLOWING.at([stage, self.latest, card]));
        }
        if let Some(stage) = self.calm_middle() {
            visit(FOLLOWING_TWO.at([stage, self.earlier, self.latest, card]));
        }
    }

    /// The same for one rank that stays in hand when the card is laid.
    #[inline]
    pub fn preferences_for_keeping(&self, rank: Rank, kept: Rank, mut visit: impl FnMut(usize)) {
        let (card, other, stage) = (rank.index(), kept.index(), self.stage as usize);
        visit(match self.race {
            CALM => KEEPING.at([stage, card, other]),
            race => RACE_KEEPING.at([race, (self.pile.count == 0).into(), card, other]),
        });
        if self.race == CALM && self.stage == Stage::Reply {
            visit(REPLY_KEEPING.at([self.latest, card, other]));
        } else if self.pile.count > 0 {
            let row = if self.race == CALM { stage } else { STAGES };
            visit(COUNT_KEEPING.at([row, self.count_after(rank), usize::from(kept.value()) - 1]));
        }
        if let Some(stage) = self.calm_middle() {
            visit(FOLLOWING_KEEPING.at([stage, self.latest, card, other]));
            visit(ON_COUNT_KEEPING.at([stage, self.pile.count.into(), card, other]));
        }
    }

    /// The place of the preference for keeping a pair back.
    #[inline]
    pub fn preference_for_keeping_a_pair(&self) -> usize {
        PAIR_KEPT.at([self.race, self.stage as usize])
    }

    /// Which of the middle stages it is, unless someone is close to going out.
    #[inline]
    fn calm_middle(&self) -> Option<usize> {
        let stage = (self.stage as usize).checked_sub(Stage::ThreeToThree as usize)?;
        (self.race == CALM && stage < MIDDLE_STAGES).then_some(stage)
    }

    /// What the chooser needs once the card has scored.
    #[inline]
    pub fn need_after(&self, rank: Rank) -> u8 {
        self.needs[0].saturating_sub(self.pile.points[rank.index()])
    }

    fn count_after(&self, rank: Rank) -> usize {
        (self.pile.count + rank.value()).into()
    }
}
