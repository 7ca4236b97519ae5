//! What each card leads to, searched to the end of the play against every holding at once.
//!
//! At their turn each holding's weight is shared among its cards, and the holdings that lay the
//! same rank go on together. At mine I take the one card that is best for all of them, so I know
//! only what I would know at the table.

use std::ops::AddAssign;

use cribbage::{Player, Rank};

use super::after_the_play::AfterThePlay;
use super::holding::Holding;
use super::moment::Moment;
use super::opponent::{Model, Opponent};
use super::replies::{Pooling, Replies};
use super::seat::Seat;
use crate::by_role::{ByRole, ROLES};
use crate::ending::{Results, add_scaled};
use crate::held::{Held, RankSet};

/// A point's worth in game points: enough to choose among cards that do equally well in the game.
const POINT: f64 = 1e-7;

/// How closely a search looks. Both are chances, and with both at zero the search is exact.
#[derive(Clone, Copy, Default)]
pub struct Detail {
    /// Lines less likely than this are pooled.
    pub least_followed: f32,
    /// At a turn of mine that is less likely than this, I lay the model's favourite card.
    pub least_searched: f32,
}

impl Detail {
    /// How closely the pegger looks before its own first card.
    pub const FIRST_CARD: Self = Self { least_followed: 1.0 / 2000.0, least_searched: 1.0 / 100.0 };
}

/// Sums over the ways that a play can end, each times its weight.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Totals {
    pub weight: f64,
    /// With a board only.
    pub results: Results,
    pub pegged: ByRole<f64>,
    pub pegs_out: ByRole<f64>,
    /// With a board only.
    pub counts_out: ByRole<f64>,
    /// What each player's next card scores.
    pub next_card: ByRole<f64>,
}

impl Totals {
    /// What this player pegs less what the other does.
    pub fn points(&self, player: Player) -> f64 {
        self.pegged[player] - self.pegged[player.other()]
    }
}

impl AddAssign for Totals {
    #[inline]
    fn add_assign(&mut self, other: Self) {
        self.weight += other.weight;
        self.results.iter_mut().zip(other.results).for_each(|(sum, more)| *sum += more);
        for player in ROLES {
            self.pegged[player] += other.pegged[player];
            self.pegs_out[player] += other.pegs_out[player];
            self.counts_out[player] += other.counts_out[player];
            self.next_card[player] += other.next_card[player];
        }
    }
}

pub(super) struct Search<'a> {
    model: Model<'a>,
    after: Option<&'a AfterThePlay>,
    me: Player,
    my_hand: u8,
    start: Moment,
    least_searched: f32,
    pooling: Pooling,
    /// Lists to use again, since making them would take longer than filling them.
    spare: Vec<Replies>,
}

impl<'a> Search<'a> {
    pub fn new(
        model: Model<'a>,
        seat: &Seat,
        after: Option<&'a AfterThePlay>,
        detail: Detail,
    ) -> Self {
        Self {
            model,
            after,
            me: seat.player,
            my_hand: seat.hand(),
            start: seat.now(),
            least_searched: detail.least_searched,
            pooling: Pooling::new(detail.least_followed),
            spare: Vec::new(),
        }
    }

    /// What follows from here, whoever is on turn.
    pub fn ahead(&mut self, mine: Held, holdings: &[Holding]) -> Totals {
        self.play(self.start, mine, holdings)
    }

    /// What follows my laying this rank first.
    pub fn after(&mut self, rank: Rank, mine: Held, holdings: &[Holding]) -> Totals {
        self.play(self.start.lay(self.model.piles, self.me, rank), mine.without(rank), holdings)
    }

    #[inline]
    fn play(&mut self, moment: Moment, mine: Held, holdings: &[Holding]) -> Totals {
        match moment.turn.filter(|_| !self.is_forced(&moment)) {
            Some(player) if player == self.me => self.my_turn(moment, mine, holdings),
            Some(_) => self.their_turn(moment, mine, holdings),
            None => {
                let mut totals = Totals::default();
                holdings.iter().for_each(|holding| self.finish(moment, mine, holding, &mut totals));
                totals
            }
        }
    }

    /// Whether nobody has a choice left, and the cards of [`Totals::next_card`] are already down.
    #[inline]
    fn is_forced(&self, moment: &Moment) -> bool {
        let began_with = |player: Player| self.start.cards[player];
        moment.is_forced() && began_with(self.me) >= 3 && began_with(self.me.other()) >= 2
    }

    fn my_turn(&mut self, moment: Moment, mine: Held, holdings: &[Holding]) -> Totals {
        let mut best: Option<Totals> = None;
        for rank in self.my_options(&moment, mine, holdings) {
            let totals = self.lay(moment, self.me, rank, mine.without(rank), holdings);
            if best.is_none_or(|best| self.merit(&totals) > self.merit(&best)) {
                best = Some(totals);
            }
        }
        best.unwrap_or_else(|| self.play(moment.go(self.model.piles, self.me), mine, holdings))
    }

    fn merit(&self, totals: &Totals) -> f64 {
        let gain = self.after.map_or(0.0, |after| after.races.gain(&totals.results));
        gain + POINT * totals.points(self.me)
    }

    #[inline]
    fn my_options(&self, moment: &Moment, mine: Held, holdings: &[Holding]) -> RankSet {
        let options = moment.options(self.model.piles, self.me, mine);
        if options.is_a_choice() && Holding::total(holdings) < self.least_searched {
            let favourite =
                Opponent::new(self.model, moment, self.me).favourite(mine, self.my_hand);
            return favourite.into_iter().collect();
        }
        options
    }

    fn their_turn(&mut self, moment: Moment, mine: Held, holdings: &[Holding]) -> Totals {
        let (them, mut replies) = (self.me.other(), self.spare.pop().unwrap_or_default());
        let opponent = Opponent::new(self.model, &moment, them).facing(mine);
        self.pooling.share_out(&opponent, holdings, &mut replies);
        let mut totals = Totals::default();
        for (rank, holdings) in replies.iter() {
            totals += match rank {
                Some(rank) => self.lay(moment, them, rank, mine, holdings),
                None => self.play(moment.go(self.model.piles, them), mine, holdings),
            };
        }
        self.spare.push(replies);
        totals
    }

    #[inline]
    fn lay(
        &mut self,
        moment: Moment,
        player: Player,
        rank: Rank,
        mine: Held,
        holdings: &[Holding],
    ) -> Totals {
        let mut totals = self.play(moment.lay(self.model.piles, player, rank), mine, holdings);
        let points = self.model.piles[moment.pile].points[rank.index()];
        totals.next_card[player] = totals.weight * f64::from(points.min(moment.needs[player]));
        totals
    }

    /// Lays any last cards, and adds the result to the totals.
    #[inline(always)]
    fn finish(&self, moment: Moment, mine: Held, theirs: &Holding, totals: &mut Totals) {
        let needs = moment.finish(self.model.piles, ByRole::seen_by(self.me, mine, theirs.held));
        let pegged = ByRole::from_fn(|player| self.start.needs[player] - needs[player]);
        let weight = f64::from(theirs.weight);
        totals.weight += weight;
        for player in ROLES {
            totals.pegged[player] += weight * f64::from(pegged[player]);
            totals.pegs_out[player] += if needs[player] == 0 { weight } else { 0.0 };
        }
        if let Some(after) = self.after {
            add_scaled(&mut totals.results, &after.results(pegged, theirs.hand), weight);
            if needs.pone > 0 && needs.dealer > 0 {
                let counts_out = after.counts_out(needs, theirs.hand);
                ROLES.into_iter().for_each(|it| totals.counts_out[it] += weight * counts_out[it]);
            }
        }
    }
}
