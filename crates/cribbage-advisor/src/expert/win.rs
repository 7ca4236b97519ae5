//! One throw's chance of winning, summed in the order that points reach the board: heels, the
//! play, pone's hand, the dealer's hand and crib, and then the deals to come.

use cribbage::{Board, Card, Player};

use super::Expert;
use super::hand_and_crib::{DEALER_SCORES, HandAndCrib, Starters};
use crate::outlook::{self, Outlook, add_scaled};
use crate::tables::{Endgame, PegOut, SCORES, Spread};

const HEELS: usize = 2;
/// Pegging that does not end the game is counted as one less than this at most, to save time.
const PEGGED: usize = 14;
/// Chances are rounded to one part in this many, so that float noise cannot part two sure wins.
const PRECISION: f64 = 1e9;

/// What the throws of one deal have in common.
pub(super) struct WinChance<'a> {
    expert: &'a Expert<'a>,
    me: Player,
    needs: [usize; 2],
    outlook: Outlook,
}

impl<'a> WinChance<'a> {
    pub fn new(expert: &'a Expert<'a>, board: Board, me: Player) -> Self {
        let needs = outlook::needs(board, me);
        let known = if me == Player::Pone { [SCORES, SCORES] } else { [0, DEALER_SCORES] };
        let sizes = [PEGGED + known[0], HEELS + PEGGED + known[1]];
        let their_hand = (me.other(), expert.pooled.hand(me.other()));
        Self { expert, me, needs, outlook: Outlook::new(&expert.board, needs, sizes, their_hand) }
    }

    /// Σ P(starter, crib) × P(pegging) × P(their hand) × the chance from the score that they leave.
    pub fn win(&self, keep: &[Card], counts: &HandAndCrib) -> f64 {
        let mut dealer_wins = 0.0;
        for groups in counts.starters.chunk_by(|one, other| one.heels == other.heels) {
            let heels = if groups[0].heels { HEELS } else { 0 };
            dealer_wins += self.after_the_cut(keep, heels, groups);
        }
        let win = if self.me == Player::Dealer { dealer_wins } else { 1.0 - dealer_wins };
        f64::from((win * PRECISION + 0.5) as u32) / PRECISION
    }

    /// The chance that one of these starters comes up and the dealer wins.
    fn after_the_cut(&self, keep: &[Card], heels: usize, groups: &[Starters]) -> f64 {
        let weight: f64 = groups.iter().map(|starters| starters.chance).sum();
        if self.needs[1] <= heels {
            return weight;
        }
        let needs = [self.needs[0], self.needs[1] - heels];
        let endgame = Endgame { holder: self.me, keep, needs };
        let chances = self.expert.peg_out(&endgame);
        let [_, dealer_out, show] = endgame.correct(self.expert.tables.endgame, chances);
        let mut wins = dealer_out * weight;
        if show > 0.0 {
            let [pone, dealer] = self.expert.pegging(&endgame);
            let pegging = [short_of(pone, needs[0]), short_of(dealer, needs[1])];
            for starters in groups {
                wins += show * self.after_the_play(starters, heels, &pegging);
            }
        }
        wins
    }

    /// The chance that one of these starters comes up and the dealer wins, given that nobody pegs out.
    fn after_the_play(
        &self,
        starters: &Starters,
        heels: usize,
        pegging: &[[f64; PEGGED]; 2],
    ) -> f64 {
        let scores =
            starters.dealer.iter().rposition(|&weight| weight > 0.0).map_or(0, |most| most + 1);
        let mut by_dealer = [0.0; DEALER_SCORES + PEGGED];
        for (pegged, &chance) in pegging[0].iter().enumerate() {
            let row = &self.outlook.row(starters.pone + pegged)[heels..];
            add_scaled(&mut by_dealer[..scores + PEGGED], row, chance);
        }
        let mut by_show = [0.0; DEALER_SCORES];
        for (pegged, &chance) in pegging[1].iter().enumerate() {
            add_scaled(&mut by_show[..scores], &by_dealer[pegged..], chance);
        }
        by_show[..scores].iter().zip(&starters.dealer).map(|(wins, &weight)| wins * weight).sum()
    }
}

impl Expert<'_> {
    /// How the play ends, going by the keep's mean pegging alone.
    pub fn peg_out(&self, endgame: &Endgame) -> PegOut {
        let [pone, dealer] = self.pegging(endgame);
        let short = |spread: &Spread, need| spread.iter().take(need).sum::<f64>().min(1.0);
        let (pone_short, dealer_short) =
            (short(pone, endgame.needs[0]), short(dealer, endgame.needs[1]));
        let first = self.pooled.dealer_first(endgame.needs);
        [
            (1.0 - pone_short) * (1.0 - (1.0 - dealer_short) * first),
            (1.0 - dealer_short) * (1.0 - (1.0 - pone_short) * (1.0 - first)),
            pone_short * dealer_short,
        ]
    }

    fn pegging(&self, endgame: &Endgame) -> [&Spread; 2] {
        let [pone, dealer] = self.mean_pegging(endgame.holder, endgame.keep);
        [self.pooled.pegging(Player::Pone, pone), self.pooled.pegging(Player::Dealer, dealer)]
    }
}

/// A player's pegging, given that it falls short of their need.
fn short_of(pegging: &Spread, need: usize) -> [f64; PEGGED] {
    let possible = &pegging[..need.min(SCORES)];
    let total: f64 = possible.iter().sum();
    let mut short = [0.0; PEGGED];
    for (points, chance) in possible.iter().enumerate() {
        short[points.min(PEGGED - 1)] += chance / total;
    }
    short
}
