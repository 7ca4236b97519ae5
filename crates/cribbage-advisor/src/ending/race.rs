//! Every result of a game as a race. To win, I must go out before they do. To skunk them, I must
//! go out before they reach the skunk line. So whatever gives the chance of a win gives the chance
//! of a skunk too, and the stakes weigh them.

use cribbage::{Board, Player, Skunk, Stakes};

use crate::by_role::ByRole;
use crate::evaluator::Evaluator;
use crate::ranking::rounded;

/// My chance of doing at least so well, from the best result down: a double skunk, a skunk, a win,
/// escaping a skunk, and escaping a double skunk.
pub(crate) type Results = [f64; 5];

/// The place of the plain win among them.
pub(crate) const WIN: usize = 2;
/// A chance that is not a certainty stays this far from 0 and from 1.
const DOUBT: f64 = 1e-9;
/// An estimate further than this from 0 and from 1 is not worth trying to prove.
const NEARLY: f64 = 0.001;

/// How a game may end for one player. Each chance is from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Chances {
    /// The chance of winning.
    pub win: f64,
    /// The chance of winning by a skunk or better.
    pub skunk: f64,
    /// The chance of losing by one.
    pub skunked: f64,
    /// The game points that the player can expect, less the opponent's.
    pub value: f64,
}

/// Who first reaches a hole of their own.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Race {
    /// The result that it decides, as a place in [`Results`].
    pub result: usize,
    /// What pone and the dealer need.
    pub needs: ByRole<usize>,
    /// Who won, if both got there. The game ends when one goes out, so a skunk line came earlier.
    pub earlier: Player,
}

/// The races of one player at one score.
pub(crate) struct Races {
    pub me: Player,
    /// Those still to be decided, the best result first.
    pub open: Vec<Race>,
    /// The results of the others, with zero for each that is open.
    decided: Results,
    /// The game points that each result gains on the next worse.
    gains: Results,
    /// The game points of the worst.
    worst: f64,
}

/// What pone and the dealer need, on the board that this player sees.
pub(crate) fn needs(board: Board, player: Player) -> ByRole<usize> {
    by_role(player, [board.i_need(), board.they_need()])
}

fn by_role(me: Player, [mine, theirs]: [u8; 2]) -> ByRole<usize> {
    ByRole::seen_by(me, mine, theirs).map(usize::from)
}

impl Races {
    pub fn new(evaluator: &Evaluator, board: Board, me: Player, stakes: Stakes) -> Self {
        let [win, single, double] = [None, Some(Skunk::Single), Some(Skunk::Double)]
            .map(|skunk| f64::from(stakes.points(skunk)));
        let gains = [double - single, single - win, 2.0 * win, single - win, double - single];
        let mut races = Self { me, open: Vec::new(), decided: [0.0; 5], gains, worst: -double };

        let target = board.target();
        let (out, single, double) =
            (target.points(), target.line(Skunk::Single), target.line(Skunk::Double));
        let holes = [[out, double], [out, single], [out, out], [single, out], [double, out]];
        for (result, [mine, theirs]) in holes.into_iter().enumerate() {
            let needs = [mine.saturating_sub(board.mine()), theirs.saturating_sub(board.theirs())];
            // A double skunk is never shown, so it matters only when it pays.
            let is_wanted =
                gains[result] > 0.0 || evaluator.every_skunk && result.abs_diff(WIN) == 1;
            if needs.contains(&0) || !is_wanted {
                races.decided[result] = f64::from(result > WIN);
            } else {
                let earlier = if result > WIN { me } else { me.other() };
                races.open.push(Race { result, needs: by_role(me, needs), earlier });
            }
        }
        races
    }

    /// My results, from the dealer's chance in each open race.
    #[inline]
    pub fn results(&self, mut dealer_wins: impl FnMut(usize, &Race) -> f64) -> Results {
        let mut results = self.decided;
        for (place, race) in self.open.iter().enumerate() {
            let chance = dealer_wins(place, race);
            results[race.result] = if self.me == Player::Dealer { chance } else { 1.0 - chance };
        }
        results
    }

    /// The game points that these results gain on the worst.
    #[inline]
    pub fn gain(&self, results: &Results) -> f64 {
        results.iter().zip(self.gains).map(|(chance, gain)| chance * gain).sum()
    }

    /// The figures to show for these estimates. A chance is 0 or 1 when `is_sure` proves that this
    /// player wins that race, and at no other time. A proof is tried where the `hints` are nearly sure.
    pub fn chances(
        &self,
        mut results: Results,
        hints: Results,
        is_sure: impl Fn(Player, &Race) -> bool,
    ) -> Chances {
        for race in &self.open {
            results[race.result] = rounded(results[race.result]).clamp(DOUBT, 1.0 - DOUBT);
        }
        // A result that is sure makes every lesser one sure, so one proof each way is enough.
        let won = |race: &&Race| hints[race.result] > 1.0 - NEARLY && is_sure(self.me, race);
        let lost = |race: &&Race| hints[race.result] < NEARLY && is_sure(self.me.other(), race);
        let (won, lost) = (self.open.iter().find(won), self.open.iter().rfind(lost));
        won.into_iter().for_each(|race| results[race.result..].fill(1.0));
        lost.into_iter().for_each(|race| results[..=race.result].fill(0.0));

        // Each race is estimated alone, but a skunk is also a win.
        for step in 1..=WIN {
            results[WIN - step] = results[WIN - step].min(results[WIN - step + 1]);
            results[WIN + step] = results[WIN + step].max(results[WIN + step - 1]);
        }
        Chances {
            win: results[WIN],
            skunk: results[WIN - 1],
            skunked: 1.0 - results[WIN + 1],
            value: self.worst + self.gain(&results),
        }
    }
}
