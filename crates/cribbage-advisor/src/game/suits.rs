//! Whole cards for one call to an advisor, from the cards that one player has seen.

use cribbage::{Card, CardSet, GameState, Hand, Move, Play, SuitFacts, View, supply_suits};

use crate::Seat;

/// Each card as the record has it, and as the advisor is given it. They differ only where its suit
/// was not said. It is then supplied afresh, so that no flush, no nobs and nobody else's cards
/// have a part in the advice.
pub(super) struct Suits {
    pairs: Vec<(Card, Card)>,
    /// Those of the advisor's whose suits were supplied.
    pub suitless: CardSet,
}

impl Suits {
    pub fn new(
        state: &GameState,
        keep: Hand,
        starter: Option<Card>,
        others: &[Card],
    ) -> Option<Self> {
        let known = |card: Card| card.partial(state.suitless());
        let [hand, rest] = [&keep, others].map(|it| Vec::from_iter(it.iter().copied().map(known)));
        let whole = supply_suits(&hand, starter.map(known), SuitFacts::default(), &rest)?;
        let recorded = keep.iter().chain(&starter).chain(others).copied();
        let supplied = whole.hand.iter().copied().chain(whole.starter).chain(whole.others);
        Some(Self { pairs: recorded.zip(supplied).collect(), suitless: whole.suitless })
    }

    pub fn hand(&self, cards: Hand) -> Option<Hand> {
        Hand::new(&cards.iter().map(|&card| self.card(card)).collect::<Vec<_>>()).ok()
    }

    /// The seat of the player on turn.
    pub fn seat(&self, view: &View) -> Option<Seat> {
        let (mut play, mut moves) = (Play::default(), Vec::new());
        for &(player, action) in view.moves {
            let action = action.card().map_or(Move::Go, |card| Move::Lay(self.card(card)));
            play.make(action).ok()?;
            moves.push((player, action));
        }
        let mut view = *view;
        (view.keep, view.discard) = (self.hand(view.keep)?, self.hand(view.discard)?);
        (view.starter, view.play, view.moves) =
            (view.starter.map(|it| self.card(it)), &play, &moves);
        Some(Seat::from(&view))
    }

    /// The cards that an advisor has named, as the record has them.
    pub fn in_record(&self, cards: &[Card]) -> Option<Hand> {
        let recorded = |card: &Card| Some(self.pairs.iter().find(|pair| pair.1 == *card)?.0);
        Hand::new(&cards.iter().map(recorded).collect::<Option<Vec<_>>>()?).ok()
    }

    fn card(&self, card: Card) -> Card {
        self.pairs.iter().find(|pair| pair.0 == card).map_or(card, |pair| pair.1)
    }
}
