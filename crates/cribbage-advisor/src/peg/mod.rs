//! Which card to lay: the pegger. `docs/expert.md` describes it.

mod after_the_play;
mod appeal;
mod card_choice;
mod first_card;
mod guess;
mod holding;
mod inference;
mod lay;
mod maxims;
mod moment;
mod opponent;
mod replies;
mod search;
mod seat;
#[cfg(test)]
mod tests;

use cribbage::{Card, Move, PlayError, Player, Rank};

use crate::by_role::ByRole;
use crate::ending::{Chances, WIN};
use crate::evaluator::{EVALUATOR, Evaluator};
use crate::held::Held;
use crate::outcomes::{Endings, Outcomes};

use crate::position::PointWorth;
use crate::ranking::{self, rounded};
use after_the_play::AfterThePlay;
pub use appeal::{LAY_WEIGHTS, MEASURE_WEIGHTS};
pub use card_choice::CardChoice;
use first_card::Solved;
pub use holding::Style;
pub use lay::Lay;
pub use moment::Moment;
pub use opponent::APPEAL_STEPS;
pub use search::Detail;
use search::{Search, Totals};
pub use seat::{Seat, SeatError};

/// A first card has thousands of times more lines after it than a last one, so it cannot follow
/// them all.
fn detail(now: &Moment, me: Player) -> Detail {
    match [me, me.other()].map(|player| now.cards[player]) {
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
        for holding in inference::weigh(self, &EVALUATOR) {
            let weight = f64::from(holding.weight);
            total += weight;
            holding.held.ranks().for_each(|rank| weights[rank.index()] += weight);
        }
        weights.map(|weight| weight / total)
    }

    /// [`point_worth`](crate::point_worth) for the rest of this play, going by the cards that the
    /// player knows. It needs a board, and can be asked whoever is on turn.
    pub fn point_worth(&self) -> Option<PointWorth> {
        let (board, holdings) = (self.board?, inference::weigh(self, &EVALUATOR));
        Some(AfterThePlay::new(self, board, &EVALUATOR, &holdings).point_worth(&holdings))
    }
}

impl Evaluator<'_> {
    /// [`Seat::lays`], for a player who is on turn.
    pub fn lays(&self, seat: &Seat) -> Vec<Lay> {
        let now = seat.now();
        let mut lays = self.search(seat, detail(&now, seat.player));
        let merit = |lay: &Lay| (lay.value, lay.scores >= now.needs[seat.player], lay.points);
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

    /// What pone and the dealer peg from here when they play for points, whoever is on turn.
    pub fn pegging_ahead(&self, seat: &Seat, detail: Detail) -> ByRole<f64> {
        let totals = Search::new(self.model(), seat, None, detail)
            .ahead(Held::of(&seat.held()), &inference::weigh(seat, self));
        totals.pegged.map(|total| total / totals.weight)
    }

    /// The figures of each rank that can be laid, lowest first.
    fn search(&self, seat: &Seat, detail: Detail) -> Vec<Lay> {
        let (me, them) = (seat.player, seat.player.other());
        let holdings = inference::weigh(seat, self);
        let after = seat.board.map(|board| AfterThePlay::new(seat, board, self, &holdings));
        let solved = seat
            .board
            .zip(after.as_ref())
            .map(|(board, after)| first_card::solved(self, seat, board, after));
        let mut search = Search::new(self.model(), seat, after.as_ref(), detail);

        let mut cards: Vec<_> = seat.playable().set().iter().collect();
        cards.dedup_by_key(|card| card.rank);
        let scores = |rank: Rank| seat.play.pile().with(rank).map_or(0, |pile| pile.points());
        let lay = |&card: &Card| {
            let totals = search.after(card.rank, Held::of(&seat.held()), &holdings);
            let mean = |total: f64| rounded(total / totals.weight);
            let late = after.as_ref().zip(solved.as_ref());
            let (chances, endings) =
                late.map(|(after, solved)| figures(after, solved, card, &totals)).unzip();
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
                endings,
                rank: 0,
            }
        };
        cards.iter().map(lay).collect()
    }
}

/// The chances to show for a card: the search's, moved to the solutions' as far as they have a say.
fn figures(
    after: &AfterThePlay,
    solved: &[Option<Solved>],
    card: Card,
    totals: &Totals,
) -> (Chances, Endings) {
    let (me, mean) = (after.races.me, |total: f64| total / totals.weight);
    let searched = totals.results.map(mean);
    let dealer_wins = if me == Player::Dealer { searched[WIN] } else { 1.0 - searched[WIN] };
    let mut outcomes = Outcomes::with_later_deals(
        totals.pegs_out.map(mean),
        totals.counts_out.map(mean),
        dealer_wins,
    );

    let mut results = searched;
    for (race, solved) in after.races.open.iter().zip(solved) {
        let Some(Solved { cards, say }) = solved else { continue };
        let solved = cards[card.rank.index()];
        results[race.result] += say * (solved.wins(me) - results[race.result]);
        if race.result == WIN {
            outcomes = outcomes.towards(solved, *say);
        }
    }
    let chances = after.chances(results, searched, card);
    (chances, outcomes.endings(me, chances.win))
}
