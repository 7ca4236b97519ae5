//! Text typed on Peg: a play, its next card, or the player's own cards.

use cribbage::{Card, CardSet, Guesser, Move, Pegging, Written, WrittenPlay};

use super::PegTab;
use super::my_cards::{MyCards, Part};
use crate::parts::play::cards_in;
use crate::parts::scores::Scores;
use crate::typed::{Entered, Refusal};

impl PegTab {
    pub fn enter(&mut self, text: &str) -> Result<Entered, Refusal> {
        let entered = match self.naming {
            Some(part) => self.enter_mine(part, &text.parse()?)?,
            None => self.enter_play(&WrittenPlay::read(text, self.variant())?)?,
        };
        self.check()?;
        Ok(entered)
    }

    fn enter_play(&mut self, written: &WrittenPlay) -> Result<Entered, Refusal> {
        let cards: Vec<Card> = written.moves.iter().filter_map(|action| action.card()).collect();
        let mut entered = Entered {
            replaced: written.places_gos || self.is_new_play(&cards),
            remarks: Vec::new(),
        };
        let moves = if written.moves.is_empty() {
            return Err("There are no cards in that. Try 7 8 9, or 7H 8C 9D.".into());
        } else if entered.replaced {
            self.pegging = Pegging::new(self.variant());
            self.forget_lost_guesses();
            written.with_gos()?
        } else if written.any_tens.count() > 0 {
            return Err("Which ten-card is it? Write 10, J, Q or K.".into());
        } else {
            let moves = self.with_gos(&written.moves)?;
            if cards.len() > 1 {
                entered
                    .remarks
                    .push("These carry on the play. For a new one, tap Clear first.".into());
            }
            entered.remarks.extend(assumed_gos(&written.moves, &moves));
            moves
        };
        for action in moves {
            let made = match action {
                Move::Lay(card) => self.lay(card, written.guessed.contains(card)),
                Move::Go => self.pegging.make(action),
            };
            made.map_err(|error| error.to_string())?;
        }
        Ok(entered.passing_over(&written.passed_over))
    }

    /// Cards carry on a play that is under way, unless they are too many or tell it from the start.
    fn is_new_play(&self, cards: &[Card]) -> bool {
        let laid = self.pegging.laid();
        let retells = cards.len() > laid.len()
            && laid.len() > 1
            && laid.iter().zip(cards).all(|(one, other)| one.rank == other.rank);
        laid.is_empty()
            || self.pegging.play().turn().is_none()
            || laid.len() + cards.len() > cards_in(self.variant())
            || retells
    }

    /// Further moves, with the gos that they need.
    fn with_gos(&self, moves: &[Move]) -> Result<Vec<Move>, Refusal> {
        // Where the gos fall depends on ranks alone, so any card not yet laid will stand in.
        let mut used: CardSet = self.pegging.laid().iter().copied().collect();
        let stand_in = |action: &Move| {
            let free = Guesser::stand_in(used, action.card()?)?;
            used = used.with(free);
            Some(Move::Lay(free))
        };
        let stand_ins = moves.iter().map(stand_in).zip(moves).map(|(free, &it)| free.unwrap_or(it));
        let legal = self.pegging.play().infer_gos(&stand_ins.collect::<Vec<_>>());
        let mut typed = moves.iter().copied().filter(|&action| action != Move::Go);
        let as_typed =
            |action| if action == Move::Go { action } else { typed.next().unwrap_or(action) };
        Ok(legal.map_err(|error| error.to_string())?.into_iter().map(as_typed).collect())
    }

    /// Four cards or more replace those named before. Fewer add to the part being named.
    fn enter_mine(&mut self, part: Part, written: &Written) -> Result<Entered, Refusal> {
        let kept = written.cards.filter(|card| !written.thrown.contains(&card));
        if kept.len() > 4 {
            return Err("Set your throw and the starter apart, as in 5 10 10 J (4 6) cut 9.".into());
        }
        self.mine.sit(written.i_deal);
        if kept.len() == 4 {
            self.mine = MyCards {
                player: self.mine.player,
                scores: self.mine.scores.clone(),
                ..MyCards::default()
            };
            self.forget_lost_guesses();
        }
        if let Some(score) = written.score {
            self.mine.scores =
                Scores::new(Some([score.mine, score.theirs]), self.mine.scores.target);
        }
        let kept_as = if kept.len() == 4 { Part::Keep } else { part };
        let parts = [
            (kept_as, &kept[..]),
            (Part::Thrown, &written.thrown),
            (Part::Starter, written.starter.as_slice()),
        ];
        for (part, cards) in parts {
            cards
                .iter()
                .try_for_each(|&card| self.name(part, card, written.guessed.contains(card)))?;
        }
        if kept.len() == 4 {
            self.naming = self.mine.scores.why_unheeded().and(self.naming);
        }
        Ok(Entered::default().passing_over(&written.passed_over))
    }
}

/// Owns up to gos that were put in before a card, where none was typed.
fn assumed_gos(typed: &[Move], made: &[Move]) -> Option<String> {
    let after_go =
        |moves: &[Move], card| moves.windows(2).any(|two| two == [Move::Go, Move::Lay(card)]);
    let mut cards = typed.iter().filter_map(|action| action.card());
    let card = cards.find(|&card| after_go(made, card) && !after_go(typed, card))?;
    Some(format!(
        "The {} would pass 31, so it is taken that nobody could play, and it leads a new count.",
        card.rank.name()
    ))
}
