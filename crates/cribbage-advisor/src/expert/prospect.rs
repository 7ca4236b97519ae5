//! One throw's chances, summed in the order that points reach the board: heels, the play, pone's
//! hand, the dealer's hand and crib, and then the deals to come.

use cribbage::{Board, CardSet, Hand, Play, Player, Rank};

use super::hand_and_crib::{HandAndCrib, Starters};
use crate::Deal;
use crate::ending::{
    self, Chances, Known, Outlook, Race, Races, Range, Results, add_scaled, their_hands,
};
use crate::evaluator::Evaluator;
use crate::tables::{ENDINGS, Endgame, KeepWeights, SCORES, Spread, fade};

const HEELS: usize = 2;
/// Pegging that does not end the game is counted as one less than this at most, to save time.
const PEGGED: usize = 14;
/// There are fifteen throws to prove, so only a short proof is tried.
const PATIENCE: u32 = 200;

/// What the throws of one deal have in common at one score.
pub(super) struct Prospect<'a> {
    evaluator: &'a Evaluator<'a>,
    pub races: Races,
    unseen: CardSet,
    /// For each open race and each rank of starter, the outlook before their hand is counted.
    outlooks: Vec<[Outlook; 13]>,
}

/// How the play of one keep ends in one race, from what it pegs on average.
struct Pegging {
    /// What pone and the dealer need after any heels.
    needs: [usize; 2],
    /// The chance that the dealer pegs out.
    dealer_out: f64,
    nobody_out: f64,
    /// What each pegs if nobody does.
    short: [[f64; PEGGED]; 2],
}

impl<'a> Prospect<'a> {
    pub fn new(evaluator: &'a Evaluator<'a>, deal: &Deal, board: Board) -> Self {
        let (me, unseen) = (deal.player(), deal.unseen());
        let races = Races::new(evaluator, board, me, deal.stakes);
        let keeps = KeepWeights::new(&evaluator.tables, me.other(), ending::needs(board, me));
        let hands = their_hands(unseen, &keeps);

        let (mut sizes, mut room) = ([PEGGED, HEELS + PEGGED + SCORES], [0; 2]);
        sizes[me as usize] += SCORES;
        room[me.other() as usize] = SCORES - 1;
        let outlooks = races.open.iter().map(|race| {
            let after = Outlook::new(&evaluator.board, race.needs, sizes, room);
            hands.each_ref().map(|hand| after.before(me.other(), hand))
        });
        Self { evaluator, outlooks: outlooks.collect(), races, unseen }
    }

    /// The figures to show for a throw.
    pub fn chances(&self, keep: Hand, counts: &HandAndCrib) -> Chances {
        self.races.chances(self.results(keep, counts), |winner, race| {
            [false, true].into_iter().all(|heels| self.is_sure(winner, race, keep, counts, heels))
        })
    }

    /// Σ P(starter) × P(pegging) × P(crib) × P(their hand) × the chance from the score that they
    /// leave. In the last holes the network takes over from that sum.
    pub fn results(&self, keep: Hand, counts: &HandAndCrib) -> Results {
        self.races.results(|place, race| {
            let pegging = [0, HEELS].map(|heels| self.pegging(keep, race, heels));
            let with = |starters: &Starters| {
                let Some(pegging) = &pegging[usize::from(starters.rank == Rank::Jack)] else {
                    return starters.chance;
                };
                let dealer_wins = match fade(pegging.needs) {
                    0.0 => self.by_means(place, pegging, starters),
                    _ => {
                        self.ask(place, keep, pegging, starters).dealer_wins(&self.evaluator.tables)
                    }
                };
                starters.chance * dealer_wins
            };
            counts.starters.iter().map(with).sum()
        })
    }

    /// What the network is asked about the first open race, unless his heels ends it.
    pub fn endgame(&self, keep: Hand, starters: &Starters) -> Option<Endgame> {
        let pegging = self.pegging(keep, &self.races.open[0], heels(starters))?;
        Some(self.ask(0, keep, &pegging, starters))
    }

    fn ask(&self, race: usize, keep: Hand, pegging: &Pegging, starters: &Starters) -> Endgame {
        let (holder, needs) = (self.races.me, pegging.needs);
        let ending = |pegged: [usize; 2]| match [0, 1].map(|who| pegged[who] >= needs[who]) {
            [true, _] => 0.0,
            [_, true] => 1.0,
            _ => {
                let (row, mut last) = (self.row(race, starters, pegged), 0.0);
                let with = |(points, chance): (usize, &f64)| {
                    last = *row.get(points).unwrap_or(&last);
                    chance * last
                };
                starters.crib.iter().enumerate().map(with).sum::<f64>() as f32
            }
        };
        let mut unseen = Rank::ALL.map(|rank| self.unseen.of_rank(rank) as u8);
        unseen[starters.rank.index()] -= 1;
        Endgame {
            holder,
            keep: (*keep).try_into().expect("a keep is four cards"),
            unseen,
            means: self.evaluator.mean_pegging(holder, &keep),
            needs,
            endings: ENDINGS.map(ending),
            by_means: self.by_means(race, pegging, starters),
        }
    }

    /// There is no play if his heels ends the race.
    fn pegging(&self, keep: Hand, race: &Race, heels: usize) -> Option<Pegging> {
        let needs = [race.needs[0], race.needs[1].checked_sub(heels).filter(|&need| need > 0)?];
        let pooled = &self.evaluator.pooled;
        let means = self.evaluator.mean_pegging(self.races.me, &keep);
        let spreads =
            [Player::Pone, Player::Dealer].map(|who| pooled.pegging(who, means[who as usize]));
        let [pone_short, dealer_short] =
            [0, 1].map(|who| spreads[who].iter().take(needs[who]).sum::<f64>().min(1.0));
        let beaten_to_it = (1.0 - pone_short) * (1.0 - pooled.dealer_first(needs));
        Some(Pegging {
            needs,
            dealer_out: (1.0 - dealer_short) * (1.0 - beaten_to_it),
            nobody_out: pone_short * dealer_short,
            short: [0, 1].map(|who| short_of(spreads[who], needs[who])),
        })
    }

    /// The dealer's chance with one of these starters, if the play goes as it does on average.
    fn by_means(&self, race: usize, pegging: &Pegging, starters: &Starters) -> f64 {
        let counts = Range::of(&starters.crib).most + 1;
        let (mut by_dealer, mut listed, mut beyond) = ([0.0; SCORES + PEGGED], 0, 0.0);
        for (pegged, &chance) in pegging.short[0].iter().enumerate().take(pegging.needs[0]) {
            let row = self.row(race, starters, [pegged, 0]);
            add_scaled(&mut by_dealer[..counts + PEGGED], row, chance);
            (listed, beyond) = (row.len(), beyond + chance * row[row.len() - 1]);
        }
        by_dealer.iter_mut().skip(listed).for_each(|chance| *chance = beyond);
        // From here on the dealer's pegging makes no difference.
        let (mut by_crib, open) = ([beyond; SCORES], counts.min(listed));
        by_crib[..open].fill(0.0);
        for (pegged, &chance) in pegging.short[1].iter().enumerate().take(pegging.needs[1]) {
            add_scaled(&mut by_crib[..open], &by_dealer[pegged..], chance);
        }
        let after_the_play: f64 =
            by_crib[..counts].iter().zip(&starters.crib).map(|(wins, chance)| wins * chance).sum();
        (pegging.dealer_out + pegging.nobody_out * after_the_play).min(1.0)
    }

    /// The dealer's chance for each count of the crib, once each player has pegged so many.
    #[inline]
    fn row(&self, race: usize, starters: &Starters, mut scored: [usize; 2]) -> &[f64] {
        scored[1] += heels(starters);
        scored[self.races.me as usize] += starters.hand;
        self.outlooks[race][starters.rank.index()].from(scored)
    }

    /// Whether this player wins the race with every Jack as the starter, or with every other card.
    fn is_sure(
        &self,
        winner: Player,
        race: &Race,
        keep: Hand,
        counts: &HandAndCrib,
        jack: bool,
    ) -> bool {
        let me = self.races.me;
        let show = |starters: &Starters| {
            let mut show = [Range::default(), Range::of(&starters.crib)];
            let hand = Range { least: starters.hand, most: starters.hand };
            show[me as usize] = show[me as usize].plus(hand);
            show
        };
        let shows = counts.starters.iter().filter(|it| (it.rank == Rank::Jack) == jack).map(show);
        let widest = |one: [Range; 2], other: [Range; 2]| [0, 1].map(|who| one[who].or(other[who]));
        let Some(show) = shows.reduce(widest) else { return true };
        let needs = [race.needs[0], race.needs[1].saturating_sub(if jack { HEELS } else { 0 })];
        if needs[1] == 0 {
            return winner == Player::Dealer;
        }
        let (play, held, hidden) = (Play::default(), keep.set(), self.unseen);
        let known = Known {
            me,
            play,
            held,
            hidden,
            starter: None,
            show,
            dealer_is_owed: true,
            patience: PATIENCE,
        };
        known.is_sure(winner, needs, None)
    }
}

fn heels(starters: &Starters) -> usize {
    if starters.rank == Rank::Jack { HEELS } else { 0 }
}

/// A player's pegging, given that it falls short of their need.
fn short_of(pegging: &Spread, need: usize) -> [f64; PEGGED] {
    let possible = &pegging[..need.min(SCORES)];
    let total = possible.iter().sum::<f64>().max(f64::MIN_POSITIVE);
    let mut short = [0.0; PEGGED];
    for (points, chance) in possible.iter().enumerate() {
        short[points.min(PEGGED - 1)] += chance / total;
    }
    short
}
