//! The play at tables of three and four, and in five-card cribbage.

use cribbage::{Card, Move, Pegging, Play, Player, Variant};

use super::PegTab;
use crate::parts::dispute::Scored;
use crate::parts::play::replay_at;
use crate::tab::Objection;

pub const NO_ADVICE: &str =
    "Advice on which card to lay is for the two-player, six-card game only.";

impl PegTab {
    pub(super) fn variant(&self) -> Variant {
        self.pegging.play().variant()
    }

    pub(super) fn has_advice(&self) -> bool {
        self.variant() == Variant::TwoPlayer
    }

    /// The next card is this player's, so everyone before them has said go.
    pub(super) fn pass_to(&mut self, player: Player) -> Result<(), Objection> {
        if !self.variant().players().contains(&player) || self.pegging.play().held(player) == 0 {
            return Err("That player has no cards left.".into());
        }
        while self.pegging.play().turn() != Some(player) {
            self.pegging.make(Move::Go).or(Err(
                "It cannot be their turn: someone before them has a card that fits, and must lay it.",
            ))?;
        }
        Ok(())
    }

    /// Lays the same cards at another table, and returns those that have no place there.
    pub(super) fn move_to(&mut self, variant: Variant) -> Vec<Card> {
        let (moves, had) = (self.moves(), self.known());
        let mended = |length| Play::new(variant).infer_gos(&moves[..length]).ok();
        let mut pegging = replay_at(variant, &moves);
        if pegging.laid() != self.pegging.laid() {
            pegging =
                replay_at(variant, &(0..=moves.len()).rev().find_map(mended).unwrap_or_default());
        }
        *self = Self { pegging, guessed: self.guessed, ..Self::default() };
        self.forget_lost_guesses();
        had.iter().filter(|&card| !self.known().contains(card)).collect()
    }

    /// What there is to peg.
    pub fn scored(&self) -> Scored {
        let calls = self.pegging.calls();
        let last_card = calls.iter().rposition(|call| call.card().is_some()).unwrap_or(0);
        Scored {
            latest: calls[last_card..].iter().map(|it| (Some(it.player), it.points)).collect(),
            all: calls.iter().map(|call| (call.player, call.points)).collect(),
            starter: None,
        }
    }

    pub(super) fn at(variant: Variant) -> Self {
        Self { pegging: Pegging::new(variant), ..Self::default() }
    }
}
