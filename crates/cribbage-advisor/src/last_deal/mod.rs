//! Keeps, leads and replies when the game can turn on the play. The lab solves such deals, and small
//! networks stand in for its solutions.
//!
//! A network starts from how the deal would end if the keep pegged as it does on average, and says
//! how much likelier each of the six [`Outcomes`] really is.

mod inputs;
mod shape;

use cribbage::{Player, Rank};

use crate::by_role::ByRole;
use crate::outcomes::Outcomes;
use crate::tables::{Layer, Network, UNITS};
pub use inputs::{INPUTS, KeepAtScore};

/// The solutions have the whole say while the lesser need is the first of these at most, and none
/// from the second on.
const SOLVED_HOLES: [usize; 2] = [14, 20];

/// The solutions' say at these needs, from 0 to 1.
pub fn say(needs: ByRole<usize>) -> f64 {
    let [whole, none] = SOLVED_HOLES;
    (none.saturating_sub(needs.pone.min(needs.dealer)) as f64 / (none - whole) as f64).min(1.0)
}

/// One network for each kind of question.
pub struct Networks {
    leads: Network,
    replies: Network,
    dealers_keeps: Network,
}

impl Networks {
    /// The size of the table.
    pub const BYTES: usize = 3 * (INPUTS + Network::LATER_ROWS) * UNITS;

    pub(crate) fn unpack(bytes: &[u8]) -> Self {
        let network = |at| Network::unpack(&bytes[at * Self::BYTES / 3..][..Self::BYTES / 3]);
        Self { leads: network(0), replies: network(1), dealers_keeps: network(2) }
    }

    /// How the deal ends before a card is laid, summed over the starters that leave a keep in each of
    /// these ways. For pone that is how it ends after the best lead.
    pub fn keep(&self, cuts: &[(f64, KeepAtScore)]) -> Outcomes {
        let mut sum = Outcomes::default();
        for alike in cuts.chunk_by(|(_, one), (_, other)| one.needs == other.needs) {
            let (keep, say) = (&alike[0].1, say(alike[0].1.needs));
            if say == 0.0 {
                alike.iter().for_each(|(chance, keep)| sum.add(&keep.by_means, *chance));
                continue;
            }
            let network =
                if keep.holder == Player::Pone { &self.leads } else { &self.dealers_keeps };
            let shared = network.sums([0.0; UNITS], |add| keep.keep_inputs(add));
            let lead = |card| network.sums(shared, |add| keep.card_inputs(None, card, add));
            let choices: Vec<Layer> = match keep.holder {
                Player::Pone => keep.held.ranks().map(lead).collect(),
                _ => vec![network.sums(shared, |add| keep.leads_answered(add))],
            };
            for (chance, keep) in alike {
                let hand = network.sums([0.0; UNITS], |add| keep.hand_inputs(add));
                let each = choices.iter().map(|it| {
                    outcomes(network, keep, &std::array::from_fn(|at| it[at] + hand[at]))
                });
                let best = each
                    .max_by(|one, other| one.wins(keep.holder).total_cmp(&other.wins(keep.holder)));
                sum.add(&keep.by_means.towards(best.expect("a keep has cards"), say), *chance);
            }
        }
        sum
    }

    /// How it ends after each lead, or each reply to the rank that was `led`.
    pub fn cards(
        &self,
        keep: &KeepAtScore,
        led: Option<Rank>,
    ) -> impl Iterator<Item = (Rank, Outcomes)> {
        let network = if led.is_some() { &self.replies } else { &self.leads };
        let shared = network.sums([0.0; UNITS], |add| keep.keep_inputs(add));
        let shared = network.sums(shared, |add| keep.hand_inputs(add));
        keep.held.ranks().map(move |card| {
            if keep.goes_out(led, card) {
                let none = ByRole::both(0.0);
                return (card, Outcomes::new(ByRole::new(0.0, 1.0), none, none));
            }
            let sums = network.sums(shared, |add| keep.card_inputs(led, card, add));
            (card, outcomes(network, keep, &sums))
        })
    }
}

fn outcomes(network: &Network, keep: &KeepAtScore, first_layer: &Layer) -> Outcomes {
    keep.by_means.shifted(network.outputs(&network.second_layer(first_layer)))
}
