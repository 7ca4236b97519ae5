//! One throw's chance of winning, summed in the order that points reach the board: heels, the
//! play, pone's hand, the dealer's hand and crib, and then the deals to come.

use cribbage::{Board, Card, Player};

use super::Expert;
use super::hand_and_crib::{DEALER_SCORES, HandAndCrib, Starters};
use crate::outlook::{self, Outlook, add_scaled};
use crate::ranking::rounded;
use crate::tables::{Endgame, HOLES, SCORES, Spread, fade};

const HEELS: usize = 2;
/// Pegging that does not end the game is counted as one less than this at most, to save time.
const PEGGED: usize = 14;
/// A score this few points behind is a floor under the chance. Further ones count for less.
pub(super) const JUST_BEHIND: usize = 2;
/// How much less, for each further point: the most that a point more can lower a chance.
const MOST_FALL: f64 = 0.008;

/// What the throws of one deal have in common.
pub(super) struct WinChance<'a> {
    expert: &'a Expert<'a>,
    me: Player,
    needs: [usize; 2],
    /// How many lower scores of mine are valued too: see [`Self::win`].
    behind: usize,
    /// From the lowest of those scores.
    outlook: Outlook,
}

impl<'a> WinChance<'a> {
    pub fn new(expert: &'a Expert<'a>, board: Board, me: Player) -> Self {
        let needs = outlook::needs(board, me);
        let behind =
            if fade(needs) > 0.0 { expert.looks_back.min(HOLES - needs[me as usize]) } else { 0 };
        let known = if me == Player::Pone { [SCORES, SCORES] } else { [0, DEALER_SCORES] };
        let (mut furthest, mut sizes) = (needs, [PEGGED + known[0], HEELS + PEGGED + known[1]]);
        furthest[me as usize] += behind;
        sizes[me as usize] += behind;
        let their_hand = (me.other(), expert.pooled.hand(me.other()));
        let outlook = Outlook::new(&expert.board, furthest, sizes, &[their_hand]);
        Self { expert, me, needs, behind, outlook }
    }

    /// Σ P(starter, crib) × P(pegging) × P(their hand) × the chance from the score that they leave.
    ///
    /// A point more should not hurt, but the endgame table can say that it does: it is fitted, and
    /// its opponent takes more risks when further behind. So lower scores put a floor under it.
    pub fn win(&self, keep: &[Card], counts: &HandAndCrib) -> f64 {
        let from = |behind: usize| {
            let with = |starters: &Starters| {
                let endgame = self.after_the_cut(keep, starters, behind);
                starters.chance * endgame.map_or(1.0, |it| it.corrected(self.expert.tables.endgame))
            };
            let dealer_wins: f64 = counts.starters.iter().map(with).sum();
            if self.me == Player::Dealer { dealer_wins } else { 1.0 - dealer_wins }
        };
        let mut win = 0.0_f64;
        for behind in 0..=self.behind {
            let chance = from(behind);
            win = win.max(chance - MOST_FALL * behind.saturating_sub(JUST_BEHIND) as f64);
            // Once the chance is clearly falling, lower scores have nothing to add.
            if behind >= JUST_BEHIND && chance < win - 2.0 * MOST_FALL {
                break;
            }
        }
        rounded(win)
    }

    /// How things stand once one of these starters is cut, unless his heels ends the game, if I am
    /// so many points `behind` my real score.
    pub fn after_the_cut(
        &self,
        keep: &[Card],
        starters: &Starters,
        behind: usize,
    ) -> Option<Endgame> {
        let heels = if starters.heels { HEELS } else { 0 };
        let (mut needs, mut ahead) = (self.needs, [starters.pone, heels]);
        needs[self.me as usize] += behind;
        ahead[self.me as usize] += self.behind - behind;
        needs[1] = needs[1].checked_sub(heels).filter(|&need| need > 0)?;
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
                nobody_out * self.after_the_play(starters, ahead, &pegging) / starters.chance;
        }
        let keep = keep.try_into().expect("a keep is four cards");
        let (pone_hand, dealer_wins) = (starters.pone, dealer_wins.min(1.0));
        Some(Endgame { holder: self.me, keep, means, needs, pone_hand, dealer_wins })
    }

    /// The chance that one of these starters comes up and the dealer wins, given that nobody pegs
    /// out. `ahead` is what each is known to have gained on the outlook's score.
    fn after_the_play(
        &self,
        starters: &Starters,
        ahead: [usize; 2],
        pegging: &[[f64; PEGGED]; 2],
    ) -> f64 {
        let scores =
            starters.dealer.iter().rposition(|&weight| weight > 0.0).map_or(0, |most| most + 1);
        let mut by_dealer = [0.0; DEALER_SCORES + PEGGED];
        for (pegged, &chance) in pegging[0].iter().enumerate() {
            let row = &self.outlook.row(ahead[0] + pegged)[ahead[1]..];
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
