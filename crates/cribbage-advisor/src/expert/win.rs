//! One throw's chance of winning, summed in the order that points reach the board: heels, the
//! play, pone's hand, the dealer's hand and crib, and then the deals to come.

use cribbage::{Board, Card, Player};

use super::Expert;
use super::hand_and_crib::{DEALER_SCORES, HandAndCrib, Starters};
use crate::outlook::{self, Outlook, add_scaled};
use crate::ranking::rounded;
use crate::tables::{Endgame, SCORES, Spread};

const HEELS: usize = 2;
/// Pegging that does not end the game is counted as one less than this at most, to save time.
const PEGGED: usize = 14;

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
        Self {
            expert,
            me,
            needs,
            outlook: Outlook::new(&expert.board, needs, sizes, &[their_hand]),
        }
    }

    /// Σ P(starter, crib) × P(pegging) × P(their hand) × the chance from the score that they leave.
    pub fn win(&self, keep: &[Card], counts: &HandAndCrib) -> f64 {
        let with = |starters: &Starters| {
            let endgame = self.after_the_cut(keep, starters);
            starters.chance * endgame.map_or(1.0, |it| it.corrected(self.expert.tables.endgame))
        };
        let dealer_wins: f64 = counts.starters.iter().map(with).sum();
        rounded(if self.me == Player::Dealer { dealer_wins } else { 1.0 - dealer_wins })
    }

    /// How things stand once one of these starters is cut, unless his heels ends the game.
    pub fn after_the_cut(&self, keep: &[Card], starters: &Starters) -> Option<Endgame> {
        let heels = if starters.heels { HEELS } else { 0 };
        let needs = [self.needs[0], self.needs[1].checked_sub(heels).filter(|&need| need > 0)?];
        let (pooled, means) = (&self.expert.pooled, self.expert.mean_pegging(self.me, keep));
        let pegging =
            [Player::Pone, Player::Dealer].map(|who| pooled.pegging(who, means[who as usize]));

        let [pone_short, dealer_short] =
            [0, 1].map(|who| pegging[who].iter().take(needs[who]).sum::<f64>().min(1.0));
        let beaten_to_it = (1.0 - pone_short) * (1.0 - pooled.dealer_first(needs));
        let mut dealer_wins = (1.0 - dealer_short) * (1.0 - beaten_to_it);
        let nobody_out = pone_short * dealer_short;
        if nobody_out > 0.0 {
            let pegging = [0, 1].map(|who| short_of(pegging[who], needs[who]));
            dealer_wins +=
                nobody_out * self.after_the_play(starters, heels, &pegging) / starters.chance;
        }
        let keep = keep.try_into().expect("a keep is four cards");
        let (pone_hand, dealer_wins) = (starters.pone, dealer_wins.min(1.0));
        Some(Endgame { holder: self.me, keep, means, needs, pone_hand, dealer_wins })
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
