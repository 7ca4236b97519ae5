//! The play at tables of three and four, and in five-card cribbage.

use cribbage::{Move, PartialCard, Play, Player, Variant};
use fifteen_two_link::{Laid, PartialMove};

use super::PegTab;
use crate::tab::{Objection, Tab};
use crate::widgets::dispute::Scored;

pub const NO_ADVICE: &str =
    "Advice on which card to lay is for the two-player, six-card game only.";

impl PegTab {
    pub(super) fn has_advice(&self) -> bool {
        self.variant == Variant::TwoPlayer
    }

    /// The next card is this player's, so everyone before them has said go.
    pub(super) fn pass_to(&mut self, player: Player) -> Result<(), Objection> {
        let play = *self.laid().pegging.play();
        if !self.variant.players().contains(&player) || play.held(player) == 0 {
            return Err("That player has no cards left.".into());
        }
        if play.said_go(player) {
            return Err("That player has said go, and is out until the count starts again.".into());
        }
        while self.laid().pegging.play().turn() != Some(player) {
            self.make(PartialMove::Go).or(Err(
                "It cannot be their turn: someone before them has a card that fits, and must lay it.",
            ))?;
        }
        Ok(())
    }

    /// Lays the same cards at another table, and returns those that have no place there.
    pub(super) fn move_to(&mut self, variant: Variant) -> Vec<PartialCard> {
        let (whole, laid) = (self.laid().moves(), self.cards());
        let mine = self.mine.keep.is_whole().then(|| self.laid_by(self.mine.player));
        let mut unlaid = self.mine.cards();
        for card in mine.into_iter().flatten() {
            unlaid.iter().position(|it| it.could_be(card)).map(|place| unlaid.remove(place));
        }
        let mended = |length| Play::new(variant).infer_gos(&whole[..length]).ok();
        let moves = match Laid::new(&self.moves, variant) {
            Ok(_) => self.moves.clone(),
            Err(_) => {
                with_gos(&self.moves, &(0..=whole.len()).rev().find_map(mended).unwrap_or_default())
            }
        };
        *self = Self { variant, moves, ..Self::default() };
        [&laid[self.cards().len()..], &unlaid].concat()
    }

    /// Adds the play to what a dispute's `hands` score.
    pub fn scored(&self, hands: Scored) -> Scored {
        let pegging = self.laid().pegging;
        let play = pegging.calls().iter().map(|call| (call.player, call.points)).collect();
        Scored { play, is_play_over: pegging.play().turn().is_none(), ..hands }
    }
}

/// The cards of these moves, with the gos where they stand in `legal`.
pub fn with_gos(moves: &[PartialMove], legal: &[Move]) -> Vec<PartialMove> {
    let mut cards = moves.iter().copied().filter(|&action| action != PartialMove::Go);
    let next = |&action| if action == Move::Go { Some(PartialMove::Go) } else { cards.next() };
    legal.iter().map_while(next).collect()
}
