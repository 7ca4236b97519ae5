//! How a deal ends for a keep that is still whole, summed in the order that points reach the board:
//! heels, the play, pone's hand, the dealer's hand and crib, and then the deals to come.

use cribbage::{Board, CardSet, Hand, Play, Player, Rank, Stakes, sort_few};

use super::certainty::{Known, Range};
use super::hand_and_crib::Starters;
use super::mean_pegging::{MeanPegging, PEGGED};
use super::outlook::{Outlook, Tail, add_scaled};
use super::race::{self, Chances, Race, Races, WIN};
use super::their_hand::their_hands;
use crate::by_role::ByRole;
use crate::evaluator::Evaluator;
use crate::held::Held;
use crate::last_deal::{KeepAtScore, say};
use crate::outcomes::{Endings, Outcomes};
use crate::tables::{KeepWeights, SCORES};

const HEELS: usize = 2;
/// There are fifteen throws to prove, so only a short proof is tried.
const PATIENCE: u32 = 200;

/// What all of one player's keeps have in common at one score.
pub(crate) struct BeforeThePlay<'a> {
    evaluator: &'a Evaluator<'a>,
    races: Races,
    unseen: CardSet,
    /// What their hand counts with each rank of starter.
    their_hands: [Tail; 13],
    /// For each open race and each rank of starter, the outlook before their hand is counted.
    outlooks: Vec<[Outlook; 13]>,
}

impl<'a> BeforeThePlay<'a> {
    /// Their cards and the starter are among the `unseen`.
    pub fn new(
        evaluator: &'a Evaluator<'a>,
        me: Player,
        unseen: CardSet,
        board: Board,
        stakes: Stakes,
    ) -> Self {
        let races = Races::new(evaluator, board, me, stakes);
        let keeps = KeepWeights::new(&evaluator.tables, me.other(), race::needs(board, me));
        let hands = their_hands(unseen, &keeps);
        let mut sizes = ByRole::new(PEGGED, HEELS + PEGGED + SCORES);
        sizes[me] += SCORES;
        let outlooks = races.open.iter().map(|race| {
            let margin = ByRole::seen_by(me, 0, SCORES - 1);
            let after = Outlook::new(&evaluator.board, race.needs, sizes, margin);
            hands.each_ref().map(|hand| after.before(me.other(), hand))
        });
        let their_hands = hands.each_ref().map(|hand| Tail::of(hand));
        Self { evaluator, outlooks: outlooks.collect(), races, unseen, their_hands }
    }

    /// The figures to show for a throw.
    pub fn chances(&self, keep: Hand, starters: &[Starters]) -> (Chances, Endings) {
        let mut of_the_game = Outcomes::default();
        let results = self.races.results(|place, race| {
            let outcomes = self.outcomes(place, keep, starters);
            if race.result == WIN {
                of_the_game = outcomes;
            }
            outcomes.wins(Player::Dealer)
        });
        let chances = self.races.chances(results, results, |winner, race| {
            [false, true].into_iter().all(|heels| self.is_sure(winner, race, keep, starters, heels))
        });
        (chances, of_the_game.endings(self.races.me, chances.win))
    }

    /// How an open race ends: by the means, or in the last holes as the solutions say.
    fn outcomes(&self, race: usize, keep: Hand, starters: &[Starters]) -> Outcomes {
        let (cuts, mut outcomes) =
            (self.after_the_cut(race, keep, starters, self.unseen), Outcomes::default());
        if cuts.iter().any(|(_, keep)| say(keep.needs) > 0.0) {
            outcomes = self.evaluator.networks().keep(&cuts);
        } else {
            cuts.iter().for_each(|(chance, keep)| outcomes.add(&keep.by_means, *chance));
        }
        // His heels may end the race before there is a play.
        if self.races.open[race].needs.dealer <= HEELS {
            let heels = starters.iter().filter(|it| it.heels).map(|it| it.chance).sum();
            let none = ByRole::both(0.0);
            outcomes.add(&Outcomes::new(ByRole::new(0.0, 1.0), none, none), heels);
        }
        outcomes
    }

    /// The keep in an open race once the starter is cut, if there is still a play. Starters that
    /// leave the hand as far short are taken together, and each group comes with its chance.
    pub fn after_the_cut(
        &self,
        race: usize,
        keep: Hand,
        starters: &[Starters],
        unseen: CardSet,
    ) -> Vec<(f64, KeepAtScore)> {
        let (holder, needs) = (self.races.me, self.races.open[race].needs);
        let (means, held) = (self.evaluator.mean_pegging(holder, &keep), Held::of(&keep));
        let unseen = Rank::ALL.map(|rank| unseen.of_rank(rank) as u8);
        let pegging = [0, HEELS].map(|heels| {
            let needs = ByRole::new(needs.pone, needs.dealer.saturating_sub(heels));
            (needs.dealer > 0).then(|| MeanPegging::new(&self.evaluator.pooled, means, needs))
        });

        let mut groups: Vec<(f64, KeepAtScore)> = Vec::new();
        for starters in starters {
            let Some(pegging) = &pegging[usize::from(starters.heels)] else { continue };
            let (needs, by_means) = (pegging.needs, self.by_means(race, pegging, starters));
            let short_by = needs[holder].saturating_sub(starters.hand).min(KeepAtScore::FAR_SHORT);
            match groups.iter_mut().find(|(_, it)| (it.needs, it.short_by) == (needs, short_by)) {
                Some((chance, group)) => {
                    *chance += starters.chance;
                    group.by_means = group.by_means.towards(by_means, starters.chance / *chance);
                }
                None => groups.push((
                    starters.chance,
                    KeepAtScore { holder, held, unseen, means, needs, short_by, by_means },
                )),
            }
        }
        sort_few(&mut groups, |(_, one), (_, other)| one.needs.dealer.cmp(&other.needs.dealer));
        groups
    }

    /// How the race ends with one of these starters, if the play goes as it does on average.
    fn by_means(&self, race: usize, pegging: &MeanPegging, starters: &Starters) -> Outcomes {
        let MeanPegging { needs, pegs_out, nobody_out, short, short_tails } = pegging;
        let crib = &starters.crib[..=Range::of(&starters.crib).most];
        // The chance that a player's pegging and hand come to so many.
        let reaches = |player, points: usize| match player == self.races.me {
            true => short_tails[player].at_least(points.saturating_sub(starters.hand)),
            false => self.their_hands[starters.rank.index()].with(&short[player], points),
        };
        let with_crib = |(points, chance): (usize, &f64)| {
            chance * reaches(Player::Dealer, needs.dealer.saturating_sub(points))
        };
        let pone = reaches(Player::Pone, needs.pone).min(1.0);
        let dealer = (1.0 - pone) * crib.iter().enumerate().map(with_crib).sum::<f64>();

        let dealer_wins =
            pegs_out.dealer + nobody_out * self.after_the_play(race, pegging, starters, crib);
        let counts_out = ByRole::new(pone, dealer).map(|chance| nobody_out * chance);
        Outcomes::with_later_deals(*pegs_out, counts_out, dealer_wins.min(1.0))
    }

    /// The dealer's chance if nobody pegs out: Σ P(pegging) × P(crib) × P(their hand) × the chance
    /// from the score that they leave.
    fn after_the_play(
        &self,
        race: usize,
        pegging: &MeanPegging,
        starters: &Starters,
        crib: &[f64],
    ) -> f64 {
        let (mut by_dealer, mut listed, mut beyond) = ([0.0; SCORES + PEGGED], 0, 0.0);
        for (pegged, &chance) in pegging.short.pone.iter().enumerate().take(pegging.needs.pone) {
            let mut scored = ByRole::new(pegged, if starters.heels { HEELS } else { 0 });
            scored[self.races.me] += starters.hand;
            let row = self.outlooks[race][starters.rank.index()].from(scored);
            add_scaled(&mut by_dealer[..crib.len() + PEGGED], row, chance);
            (listed, beyond) = (row.len(), beyond + chance * row[row.len() - 1]);
        }
        by_dealer.iter_mut().skip(listed).for_each(|chance| *chance = beyond);
        // From here on the dealer's pegging makes no difference.
        let (mut by_crib, open) = ([beyond; SCORES], crib.len().min(listed));
        by_crib[..open].fill(0.0);
        for (pegged, &chance) in pegging.short.dealer.iter().enumerate().take(pegging.needs.dealer)
        {
            add_scaled(&mut by_crib[..open], &by_dealer[pegged..], chance);
        }
        by_crib.iter().zip(crib).map(|(wins, chance)| wins * chance).sum()
    }

    /// Whether this player wins the race with every starter that gives his heels, or with every other.
    fn is_sure(
        &self,
        winner: Player,
        race: &Race,
        keep: Hand,
        starters: &[Starters],
        heels: bool,
    ) -> bool {
        let me = self.races.me;
        let show = |starters: &Starters| {
            let mut show = ByRole::new(Range::default(), Range::of(&starters.crib));
            show[me] = show[me].plus(Range { least: starters.hand, most: starters.hand });
            show
        };
        let shows = starters.iter().filter(|it| it.heels == heels).map(show);
        let widest =
            |one: ByRole<Range>, other: ByRole<Range>| ByRole::from_fn(|it| one[it].or(other[it]));
        let Some(show) = shows.reduce(widest) else { return true };

        let dealer = race.needs.dealer.saturating_sub(if heels { HEELS } else { 0 });
        if dealer == 0 {
            return winner == Player::Dealer;
        }
        let known = Known {
            me,
            play: Play::default(),
            held: keep.set(),
            hidden: self.unseen,
            starter: None,
            show,
            dealer_is_owed: true,
            patience: PATIENCE,
        };
        known.is_sure(winner, ByRole { dealer, ..race.needs }, None)
    }
}
