//! What each way for the play to end is worth, once the hands and the crib are counted.

use cribbage::{Board, Card, CardSet, Player, Rank, Show};

use super::holding::Holding;
use super::seat::Seat;
use crate::by_role::ByRole;
use crate::ending::{
    Chances, Cribs, Known, Outlook, Race, Races, Range, Results, Tail, with_suits,
};
use crate::evaluator::Evaluator;
use crate::position::PointWorth;
use crate::rank_table::RANK_TABLE;
use crate::tables::{self, SCORES, Spread};

/// More points than these are too rare to value separately: my pegging, and theirs with their hand.
const MOST: [usize; 2] = [15, 35];
/// Enough turns to prove nearly any result once the opponent holds three cards or fewer.
const PATIENCE: u32 = 10_000;

pub(super) struct AfterThePlay {
    pub races: Races,
    /// One for each open race.
    outlooks: Vec<Outlook>,
    /// What the crib counts.
    pub crib: Spread,
    /// What each player will count, beyond the opponent's [`Holding::hand`].
    show: ByRole<Tail>,
    known: Known,
}

impl AfterThePlay {
    /// Averages the chances from the next deal over what the search does not follow: my hand, the
    /// crib, and the rest of their hand. The three are taken as independent.
    pub fn new(seat: &Seat, board: Board, evaluator: &Evaluator, holdings: &[Holding]) -> Self {
        let (me, hand, crib) = (seat.player, my_hand(seat), crib(seat, evaluator));
        let races = Races::new(evaluator, board, me, seat.stakes);
        let sizes = ByRole::seen_by(me, MOST[0] + 1, MOST[1] + 1);
        let hands = ByRole::seen_by(me, hand, rest_of_their_hand(seat, holdings));
        let to_come = [(me, hand), (me.other(), hands[me.other()]), (Player::Dealer, crib)];
        let outlooks = races
            .open
            .iter()
            .map(|race| Outlook::before_all(&evaluator.board, race.needs, sizes, &to_come));

        let mut show = ByRole::new(Range::default(), Range::of(&crib));
        show[me] = show[me].plus(Range::of(&hand));
        let may_hold = |card: &Card| holdings.iter().any(|it| it.held.ranks().contains(card.rank));
        let history = seat.history();
        let known = Known {
            me,
            play: seat.play,
            held: seat.held().set(),
            hidden: seat.unseen().iter().filter(may_hold).collect(),
            starter: seat.starter,
            show,
            dealer_is_owed: history[0].needs.dealer == history[seat.moves.len()].needs.dealer,
            patience: PATIENCE,
        };
        let show = ByRole::new(Tail::of(&hands.pone), Tail::of_both(&hands.dealer, &crib));
        Self { outlooks: outlooks.collect(), races, crib, show, known }
    }

    /// The chance that each player counts out, when the play has left them these needs.
    #[inline]
    pub fn counts_out(&self, mut needs: ByRole<u8>, hand: u8) -> ByRole<f64> {
        let them = self.races.me.other();
        needs[them] = needs[them].saturating_sub(hand);
        let enough = ByRole::from_fn(|it| self.show[it].at_least(needs[it].into()));
        ByRole::new(enough.pone, (1.0 - enough.pone) * enough.dealer)
    }

    /// My results if pone and the dealer peg so many from now on, and the opponent's
    /// [`Holding::hand`] is this.
    #[inline]
    pub fn results(&self, pegged: ByRole<u8>, hand: u8) -> Results {
        let pegged = pegged.map(usize::from);
        let mut scored = pegged;
        scored[self.races.me.other()] += usize::from(hand);
        self.races.results(|place, race| {
            match (pegged.pone >= race.needs.pone, pegged.dealer >= race.needs.dealer) {
                (false, false) => self.outlooks[place].from(scored)[0],
                (true, true) => f64::from(race.earlier == Player::Dealer),
                (_, dealer) => f64::from(dealer),
            }
        })
    }

    /// What a point is worth in the rest of this play. Each player pegs about the usual mean for
    /// the cards that they hold, and each further point is less likely than the last.
    pub fn point_worth(&self, holdings: &[Holding]) -> PointWorth {
        let mut hands = [0.0; SCORES];
        holdings.iter().for_each(|it| hands[usize::from(it.hand)] += f64::from(it.weight));
        let pegging = [(Player::Pone, 0.5), (Player::Dealer, 0.8)].map(|(player, a_card)| {
            let mean = a_card * self.known.play.held(player).max(1) as f64;
            let ratio = mean / (1.0 + mean);
            std::array::from_fn::<_, 10, _>(|points| {
                (1.0 - ratio) * libm::pow(ratio, points as f64)
            })
        });
        PointWorth::mean(self.races.me, ByRole::new(&pegging[0], &pegging[1]), |pegged| {
            let with =
                |(hand, chance): (u8, f64)| chance * self.races.gain(&self.results(pegged, hand));
            (0..).zip(hands).filter(|&(_, chance)| chance > 0.0).map(with).sum()
        })
    }

    /// The figures to show for a card with these results. Those that were `searched` say what is
    /// worth trying to prove.
    pub fn chances(&self, results: Results, searched: Results, card: Card) -> Chances {
        let is_sure = |winner, race: &Race| self.known.is_sure(winner, race.needs, Some(card));
        self.races.chances(results, searched, is_sure)
    }
}

/// The starter, or every card that it could be.
pub(super) fn starters(seat: &Seat) -> impl Iterator<Item = Card> {
    seat.starter.map_or(seat.unseen(), |starter| [starter].into_iter().collect()).iter()
}

fn my_hand(seat: &Seat) -> Spread {
    let mut ways = [0.0; SCORES];
    for show in starters(seat).flat_map(|starter| Show::hand(seat.keep, starter)) {
        ways[usize::from(show.total())] += 1.0;
    }
    tables::as_chances(ways)
}

/// Σ P(my throw) × P(starter) × P(their throw), by what the crib counts.
fn crib(seat: &Seat, evaluator: &Evaluator) -> Spread {
    let readiness = |player| tables::half(evaluator.tables.throws, player);
    let throws = match seat.discard {
        Some(discard) => vec![([discard[0], discard[1]], 1)],
        None => likely_throws(seat.unseen(), readiness(seat.player)),
    };
    let mut ways = [0.0; SCORES];
    for (discard, weight) in throws {
        let rest = seat.unseen().without(discard[0]).without(discard[1]);
        let rest = seat.starter.into_iter().fold(rest, CardSet::with);
        let cribs = Cribs::new(rest, readiness(seat.player.other()));
        for starter in starters(seat).filter(|&starter| rest.contains(starter)) {
            let counts =
                cribs.by_rank(&discard, starter.rank).with_suits(&[starter.suit], seat.flush);
            for (sum, count) in ways.iter_mut().zip(counts) {
                *sum += f64::from(weight) * f64::from(count);
            }
        }
    }
    tables::as_chances(ways)
}

/// One throw of each two unseen ranks, weighed by the ways to make it and how readily it is made.
fn likely_throws(unseen: CardSet, readiness: &[u8]) -> Vec<([Card; 2], u32)> {
    let of_rank = |rank| unseen.iter().filter(move |card| card.rank == rank);
    let ranks = Rank::ALL
        .into_iter()
        .flat_map(|low| Rank::ALL[low.index()..].iter().map(move |&high| (low, high)));
    let throw = |(low, high): (Rank, Rank)| {
        let two = [of_rank(low).next()?, of_rank(high).last()?];
        let (lows, highs) = (unseen.of_rank(low), unseen.of_rank(high));
        let ways = if low == high { lows * (lows - 1) / 2 } else { lows * highs };
        (ways > 0).then(|| (two, ways * u32::from(readiness[tables::place(&two)])))
    };
    ranks.filter_map(throw).collect()
}

/// What their hand counts beyond [`Holding::hand`]: a flush, his nobs, and an unknown starter.
fn rest_of_their_hand(seat: &Seat, holdings: &[Holding]) -> Spread {
    let (mut ways, unseen) = ([0.0; SCORES], seat.unseen());
    if seat.starter.is_some() {
        ways[0] = 1.0;
    } else {
        for holding in holdings {
            for (rank, count) in
                Rank::ALL.into_iter().zip(RANK_TABLE.with_each_starter(holding.keep))
            {
                let left = unseen.of_rank(rank) - holding.held.count(rank);
                let gain = usize::from(count - holding.hand) % SCORES;
                ways[gain] += f64::from(holding.weight) * f64::from(left);
            }
        }
    }
    let jacks = |holding: &Holding| holding.weight * holding.held.count(Rank::Jack) as f32;
    let shown: Vec<Card> = seat.play.laid(seat.player.other()).iter().collect();
    with_suits(ways, &shown, unseen, holdings.iter().map(jacks).sum::<f32>().into(), starters(seat))
}
