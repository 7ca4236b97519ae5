//! Which card to lay: the pegger. `docs/expert.md` describes it.

mod appeal;
mod choice;
mod guess;
mod held;
mod holdings;
mod lay;
mod moment;
mod opponent;
mod piles;
mod replies;
mod search;
mod seat;
mod stakes;
#[cfg(test)]
mod tests;
mod trust;

use cribbage::{Card, Move, PlayError, Player, Rank};

use crate::expert::{EXPERT, Expert};
use crate::ranking::{self, rounded};
pub use appeal::{LAY_WEIGHTS, MEASURE_WEIGHTS};
pub use choice::Choice;
pub(crate) use guess::KeptWith;
use held::Held;
pub use lay::Lay;
use moment::Moment;
pub use opponent::APPEAL_STEPS;
use opponent::Model;
use piles::PILES;
use search::{Detail, Search};
pub use seat::{Seat, SeatError};
use stakes::Stakes;
pub use trust::{TRUST_FIGURES, TRUST_ROWS, TRUST_STEPS, trust_row};

/// A first card has thousands of times more lines after it than a last one, so it cannot follow
/// them all. Its own later cards are worth searching only when the end of the game is near.
fn detail(now: &Moment, me: Player) -> Detail {
    let near_the_end = now.needs[0].min(now.needs[1]) <= 16;
    match [me, me.other()].map(|player| now.cards[player as usize]) {
        [4, _] if near_the_end => {
            Detail { least_followed: 1.0 / 700.0, least_searched: 1.0 / 30.0 }
        }
        [4, _] => Detail { least_followed: 1.0 / 1000.0, least_searched: f32::INFINITY },
        [_, 3] => Detail { least_followed: 1.0 / 2000.0, least_searched: 0.0 },
        _ => Detail::default(),
    }
}

impl Seat {
    /// One row for each rank that this player can lay, best first: by win chance if there is a
    /// board, and then by points. A card that goes out at once comes before any other sure win.
    /// There are no rows when the player must say go, and an error when it is not their turn.
    ///
    /// ```
    /// use cribbage::Rank;
    ///
    /// let lays = cribbage_advisor::Seat::on_turn("4H 5H 5S KH".parse()?, &[])?.lays()?;
    /// assert_eq!((lays.len(), lays[2].card.rank), (3, Rank::Five));
    /// assert!(lays[2].their_next > 1.0);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn lays(&self) -> Result<Vec<Lay>, SeatError> {
        match self.play.turn() {
            None => Err(PlayError::Over.into()),
            Some(player) if player != self.player => Err(SeatError::TheirTurn),
            Some(_) => Ok(EXPERT.lays(self)),
        }
    }

    /// For each rank from Ace to King, the chance that the opponent has at least one among the
    /// cards that they have not laid. It can be asked whoever is on turn.
    pub fn they_hold(&self) -> [f64; 13] {
        let (mut weights, mut total) = ([0.0; 13], 0.0);
        for holding in holdings::weigh(self, &EXPERT) {
            let weight = f64::from(holding.weight);
            total += weight;
            holding.held.ranks().for_each(|rank| weights[rank.index()] += weight);
        }
        weights.map(|weight| weight / total)
    }
}

impl Expert<'_> {
    /// [`Seat::lays`], for a player who is on turn.
    pub fn lays(&self, seat: &Seat) -> Vec<Lay> {
        let now = seat.now();
        let mut lays = self.search(seat, detail(&now, seat.player));
        let merit =
            |lay: &Lay| (lay.win, lay.scores >= now.needs[seat.player as usize], lay.points);
        ranking::rank(&mut lays, merit, |lay| &mut lay.rank);
        trust::temper(&mut lays, seat, self.tables.trust);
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

    /// A quick chance of winning for a seat with a board, whoever is on turn.
    pub fn rough_chance(&self, seat: &Seat) -> Option<f64> {
        let holdings = holdings::weigh(seat, self);
        let stakes = Stakes::new(seat, seat.board?, self, &holdings);
        let detail = Detail { least_followed: 1.0 / 500.0, least_searched: 1.0 / 25.0 };
        let totals = Search::new(self.model(), seat, Some(&stakes), detail)
            .ahead(Held::of(&seat.held()), &holdings);
        Some(totals.win / totals.weight)
    }

    fn model(&self) -> Model<'_> {
        let kept_with = self.kept_with.get_or_init(|| KeptWith::new(self.tables.keeps));
        Model { weights: self.tables.lays, piles: &PILES, kept_with }
    }

    /// The figures of each rank that can be laid, lowest first.
    fn search(&self, seat: &Seat, detail: Detail) -> Vec<Lay> {
        let (me, them) = (seat.player as usize, seat.player.other() as usize);
        let holdings = holdings::weigh(seat, self);
        let stakes = seat.board.map(|board| Stakes::new(seat, board, self, &holdings));
        let mut search = Search::new(self.model(), seat, stakes.as_ref(), detail);

        let mut cards: Vec<_> = seat.playable().set().iter().collect();
        cards.dedup_by_key(|card| card.rank);
        let scores = |rank: Rank| seat.play.pile().with(rank).map_or(0, |pile| pile.points());
        let lay = |&card: &Card| {
            let totals = search.after(card.rank, Held::of(&seat.held()), &holdings);
            let mean = |total: f64| rounded(total / totals.weight);
            let chance = |total: f64| seat.board.map(|_| mean(total));
            Lay {
                card,
                points: mean(totals.points),
                scores: scores(card.rank),
                their_next: mean(totals.next_card[them]),
                my_next: mean(totals.next_card[me]),
                win: chance(totals.win),
                i_peg_out: chance(totals.pegs_out[me]),
                they_peg_out: chance(totals.pegs_out[them]),
                rank: 0,
            }
        };
        cards.iter().map(lay).collect()
    }
}
