//! A play whose cards may lack their suits, made whole so that it can be scored.

use cribbage::{
    Card, CardSet, Move, PartialCard, Pegging, SuitFacts, Variant, WrittenPlay, supply_suits,
};

use crate::{PartialMove, check_deck, compact_moves};

/// A play that has been scored.
#[derive(Clone, Debug, Default)]
pub struct Laid {
    /// Its calls, with a whole card for each that was laid.
    pub pegging: Pegging,
    /// The cards whose suits were only supplied.
    pub suitless: CardSet,
    /// Those of them whose ranks were too.
    pub any_tens: CardSet,
}

impl Laid {
    /// Makes these moves, or says why they cannot be made.
    pub fn new(moves: &[PartialMove], variant: Variant) -> Result<Self, String> {
        let laid: Vec<_> = moves.iter().filter(|&&action| action != PartialMove::Go).collect();
        let mut cards: Vec<PartialCard> = laid.iter().filter_map(|it| it.card()).collect();
        if cards.len() < laid.len() {
            cards = with_tens(moves, variant)?;
        }
        check_deck(&cards)?;
        let whole = supply_suits(&[], None, SuitFacts::default(), &cards).unwrap_or_default();
        let any_tens = laid.iter().zip(&whole.others).filter(|(it, _)| it.card().is_none());
        Ok(Self {
            pegging: Self::replay(moves, &whole.others, variant)?,
            suitless: whole.suitless,
            any_tens: any_tens.map(|(_, &card)| card).collect(),
        })
    }

    /// Makes these moves, with one of the `cards` for each that is not a go.
    pub fn replay(
        moves: &[PartialMove],
        cards: &[Card],
        variant: Variant,
    ) -> Result<Pegging, String> {
        let (mut pegging, mut cards) = (Pegging::new(variant), cards.iter().copied());
        for &action in moves {
            let card = if action == PartialMove::Go { None } else { cards.next() };
            pegging.make(card.map_or(Move::Go, Move::Lay)).map_err(|error| error.to_string())?;
        }
        Ok(pegging)
    }

    /// Every move made.
    pub fn moves(&self) -> Vec<Move> {
        self.pegging.calls().iter().filter_map(|call| call.action).collect()
    }
}

/// The cards laid, with a rank for each `x`. The notation refuses one whose rank would matter.
fn with_tens(moves: &[PartialMove], variant: Variant) -> Result<Vec<PartialCard>, String> {
    let word = |&action| match action {
        PartialMove::Go => "go".into(),
        _ => compact_moves(&[action]),
    };
    let text = moves.iter().map(word).collect::<Vec<_>>().join(" ");
    let written = WrittenPlay::read(&text, variant).map_err(|error| error.to_string())?;
    Ok(written.moves.iter().filter_map(|it| Some(it.card()?.partial(written.guessed))).collect())
}
