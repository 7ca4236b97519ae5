//! My chance of winning the game, for each way that the play can end with nobody out.

use cribbage::{Board, Card, CardSet, Player, Rank, Show, Suit};

use super::Seat;
use super::holdings::Holding;
use crate::basic::one_suit;
use crate::expert::{Cribs, Expert};
use crate::outlook::{self, Outlook};
use crate::rank_table::RANK_TABLE;
use crate::tables::{self, SCORES, Spread};

/// More points than these are too rare to value separately: my pegging, and theirs with their hand.
const MOST: [u8; 2] = [15, 35];

pub(super) struct Stakes {
    me: Player,
    outlook: Outlook,
}

impl Stakes {
    /// Averages the chance from the next deal over what the search does not follow: my hand, the
    /// crib, and the rest of their hand. The three are taken as independent.
    pub fn new(seat: &Seat, board: Board, expert: &Expert, holdings: &[Holding]) -> Self {
        let me = seat.player;
        let mut sizes = MOST.map(|most| usize::from(most) + 1);
        sizes.rotate_left(me as usize);
        let to_come = [
            (me, &my_hand(seat)),
            (Player::Dealer, &crib(seat, expert)),
            (me.other(), &rest_of_their_hand(seat, holdings)),
        ];
        Self {
            me,
            outlook: Outlook::new(&expert.board, outlook::needs(board, me), sizes, &to_come),
        }
    }

    /// `pegged` is what I peg from now on and what they do, and `hand` is their [`Holding::hand`].
    #[inline]
    pub fn win(&self, pegged: [u8; 2], hand: u8) -> f64 {
        let mine = usize::from(pegged[0].min(MOST[0]));
        let theirs = usize::from((pegged[1] + hand).min(MOST[1]));
        match self.me {
            Player::Pone | Player::Second | Player::Third => 1.0 - self.outlook.row(mine)[theirs],
            Player::Dealer => self.outlook.row(theirs)[mine],
        }
    }
}

/// The starter, or every card that it could be.
fn starters(seat: &Seat) -> impl Iterator<Item = Card> {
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
fn crib(seat: &Seat, expert: &Expert) -> Spread {
    let readiness = |player| tables::half(expert.tables.throws, player);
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
    let mut ways = [0.0; SCORES];
    if seat.starter.is_some() {
        ways[0] = 1.0;
    } else {
        let unseen = seat.unseen();
        for (holding, rank) in holdings.iter().flat_map(|one| Rank::ALL.map(|rank| (one, rank))) {
            let left = unseen.of_rank(rank) - holding.held.count(rank);
            if left > 0 {
                let gain = RANK_TABLE.points(RANK_TABLE.with(holding.keep, rank)) - holding.hand;
                ways[usize::from(gain)] += f64::from(holding.weight) * f64::from(left);
            }
        }
    }
    for (points, chance) in [(1, nobs(seat, holdings)), (4, flush(seat))] {
        for total in (0..SCORES).rev() {
            let raised = total.checked_sub(points).map_or(0.0, |from| ways[from]);
            ways[total] += chance * (raised - ways[total]);
        }
    }
    tables::as_chances(ways)
}

/// The chance that they have the Jack of the starter's suit.
fn nobs(seat: &Seat, holdings: &[Holding]) -> f64 {
    let (laid, unseen) = (seat.play.laid(seat.player.other()), seat.unseen());
    let jacks = |holding: &Holding| holding.weight * holding.held.count(Rank::Jack) as f32;
    let hidden = holdings.iter().map(jacks).sum::<f32>() / unseen.of_rank(Rank::Jack).max(1) as f32;
    let with = |suit: Suit| match Card::new(Rank::Jack, suit) {
        jack if laid.contains(jack) => 1.0,
        jack if unseen.contains(jack) => f64::from(hidden),
        _ => 0.0,
    };
    seat.starter
        .map_or_else(|| Suit::ALL.map(with).iter().sum::<f64>() / 4.0, |card| with(card.suit))
}

/// The chance that they have a flush, given the suits that they have shown.
fn flush(seat: &Seat) -> f64 {
    /// Of the keeps that begin with so many cards of one suit, roughly how many are flushes.
    const FLUSHES: [f64; 5] = [0.03, 0.03, 0.12, 0.45, 1.0];
    let laid: Vec<Card> = seat.play.laid(seat.player.other()).iter().collect();
    if laid.is_empty() || one_suit(&laid).is_some() { FLUSHES[laid.len()] } else { 0.0 }
}
