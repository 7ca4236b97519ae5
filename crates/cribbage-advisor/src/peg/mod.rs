//! Which card to lay: the pegger. `docs/expert.md` describes it.

mod appeal;
mod choice;
mod endings;
mod guess;
mod holdings;
mod lay;
mod maxims;
mod moment;
mod opponent;
mod piles;
mod replies;
mod search;
mod seat;
#[cfg(test)]
mod tests;

use cribbage::{Card, Move, PlayError, Player, Rank};

use crate::evaluator::{EVALUATOR, Evaluator};
use crate::held::Held;
use crate::position::PointWorth;
use crate::ranking::{self, rounded};
use crate::tables::KeptWith;
pub use appeal::{LAY_WEIGHTS, MEASURE_WEIGHTS, NEAR_READS, READ_WEIGHTS, READS};
pub use choice::Choice;
use endings::Endings;
pub use lay::Lay;
pub use moment::Moment;
pub use opponent::APPEAL_STEPS;
use opponent::Model;
pub use piles::{PILES, PileId, prepare_pegger};
pub use search::Detail;
use search::Search;
pub use seat::{Seat, SeatError};

/// A first card has thousands of times more lines after it than a last one, so it cannot follow
/// them all.
fn detail(now: &Moment, me: Player) -> Detail {
    match [me, me.other()].map(|player| now.cards[player as usize]) {
        [4, _] => Detail::FIRST_CARD,
        [_, 3] => Detail { least_searched: 0.0, ..Detail::FIRST_CARD },
        _ => Detail::default(),
    }
}

impl Seat {
    /// One row for each rank that this player can lay, best first: by value if there is a
    /// board, and then by points. A card that goes out at once comes before any other sure win.
    /// There are no rows when the player must say go, and an error when it is not their turn.
    ///
    /// ```
    /// use cribbage::Rank;
    ///
    /// let lays = cribbage_advisor::Seat::on_turn("4H 5H 5S KH".parse()?, &[])?.lays()?;
    /// assert_eq!((lays.len(), lays[2].card.rank), (3, Rank::Five));
    /// assert!(lays[2].their_next > 2.0 * lays[0].their_next);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn lays(&self) -> Result<Vec<Lay>, SeatError> {
        match self.play.turn() {
            None => Err(PlayError::Over.into()),
            Some(player) if player != self.player => Err(SeatError::TheirTurn),
            Some(_) => Ok(EVALUATOR.lays(self)),
        }
    }

    /// For each rank from Ace to King, the chance that the opponent has at least one among the
    /// cards that they have not laid. It can be asked whoever is on turn.
    pub fn they_hold(&self) -> [f64; 13] {
        let (mut weights, mut total) = ([0.0; 13], 0.0);
        for holding in holdings::weigh(self, &EVALUATOR) {
            let weight = f64::from(holding.weight);
            total += weight;
            holding.held.ranks().for_each(|rank| weights[rank.index()] += weight);
        }
        weights.map(|weight| weight / total)
    }

    /// [`point_worth`](crate::point_worth) for the rest of this play, going by the cards that the
    /// player knows. It needs a board, and can be asked whoever is on turn.
    pub fn point_worth(&self) -> Option<PointWorth> {
        let (board, holdings) = (self.board?, holdings::weigh(self, &EVALUATOR));
        Some(Endings::new(self, board, &EVALUATOR, &holdings).point_worth(&holdings))
    }
}

impl Evaluator<'_> {
    /// [`Seat::lays`], for a player who is on turn.
    pub fn lays(&self, seat: &Seat) -> Vec<Lay> {
        let now = seat.now();
        let mut lays = self.search(seat, detail(&now, seat.player));
        let merit =
            |lay: &Lay| (lay.value, lay.scores >= now.needs[seat.player as usize], lay.points);
        ranking::rank(&mut lays, merit, |lay| &mut lay.rank);
        lays
    }

    /// The first of [`Self::lays`], or a go. A forced move is not searched.
    pub fn choose(&self, seat: &Seat) -> Move {
        let playable = seat.playable();
        match Held::of(&playable).ranks().is_a_choice() {
            true => Move::Lay(self.lays(seat)[0].card),
            false => playable.set().iter().next().map_or(Move::Go, Move::Lay),
        }
    }

    /// What pone and the dealer peg from here and, with a board, the seat's chance of winning,
    /// whoever is on turn.
    pub fn ahead(&self, seat: &Seat, detail: Detail) -> ([f64; 2], Option<f64>) {
        let holdings = holdings::weigh(seat, self);
        let endings = seat.board.map(|board| Endings::new(seat, board, self, &holdings));
        let totals = Search::new(self.model(), seat, endings.as_ref(), detail)
            .ahead(Held::of(&seat.held()), &holdings);
        let mean = |total: f64| total / totals.weight;
        let win = endings.map(|endings| endings.chances(totals.results.map(mean), None).win);
        (totals.pegged.map(mean), win)
    }

    fn model(&self) -> Model<'_> {
        let kept_with = self.kept_with.get_or_init(|| KeptWith::new(self.tables.keeps));
        Model { weights: self.tables.lays, piles: &PILES, kept_with }
    }

    /// The figures of each rank that can be laid, lowest first.
    fn search(&self, seat: &Seat, detail: Detail) -> Vec<Lay> {
        let (me, them) = (seat.player as usize, seat.player.other() as usize);
        let holdings = holdings::weigh(seat, self);
        let endings = seat.board.map(|board| Endings::new(seat, board, self, &holdings));
        let mut search = Search::new(self.model(), seat, endings.as_ref(), detail);

        let mut cards: Vec<_> = seat.playable().set().iter().collect();
        cards.dedup_by_key(|card| card.rank);
        let scores = |rank: Rank| seat.play.pile().with(rank).map_or(0, |pile| pile.points());
        let lay = |&card: &Card| {
            let totals = search.after(card.rank, Held::of(&seat.held()), &holdings);
            let mean = |total: f64| rounded(total / totals.weight);
            let chance = |total: f64| seat.board.map(|_| mean(total));
            let results = totals.results.map(|total| total / totals.weight);
            let chances = endings.as_ref().map(|endings| endings.chances(results, Some(card)));
            Lay {
                card,
                points: mean(totals.points(seat.player)),
                scores: scores(card.rank),
                their_next: mean(totals.next_card[them]),
                my_next: mean(totals.next_card[me]),
                win: chances.map(|it| it.win),
                skunk: chances.map(|it| it.skunk),
                skunked: chances.map(|it| it.skunked),
                value: chances.map(|it| it.value),
                i_peg_out: chance(totals.pegs_out[me]),
                they_peg_out: chance(totals.pegs_out[them]),
                rank: 0,
            }
        };
        cards.iter().map(lay).collect()
    }
}
