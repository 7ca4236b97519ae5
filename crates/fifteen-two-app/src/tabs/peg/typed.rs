//! Text typed on Peg: a play, its next card, or the player's own cards.

use cribbage::{Move, Pegging, Written, WrittenPlay};

use super::PegTab;
use super::my_cards::{MyCards, Part};
use crate::parts::places::of_rank;
use crate::parts::scores::Scores;
use crate::typed::Refusal;

impl PegTab {
    /// Refused text changes nothing.
    pub fn enter(&mut self, text: &str) -> Result<(), Refusal> {
        let mut after = self.clone();
        match self.naming {
            Some(part) => after.enter_mine(part, &text.parse()?)?,
            None => after.enter_play(&text.parse()?)?,
        }
        after.check()?;
        *self = after;
        Ok(())
    }

    /// One card, or a go, carries on a play that is under way. More cards are a new play.
    fn enter_play(&mut self, written: &WrittenPlay) -> Result<(), Refusal> {
        let cards = written.moves.iter().filter(|&&action| action != Move::Go).count();
        let play = *self.pegging.play();
        let moves = if written.moves.is_empty() {
            return Err("There are no cards in that. Try 7 8 9, or 7H 8C 9D.".into());
        } else if cards > 1 || self.pegging.laid().is_empty() || play.turn().is_none() {
            self.pegging = Pegging::default();
            self.forget_lost_guesses();
            written.with_gos()?
        } else if written.any_tens.count() > 0 {
            return Err("Which ten-card is it? Write 10, J, Q or K.".into());
        } else {
            // Where the gos fall depends on ranks alone, so any card not yet laid will stand in.
            let unlaid = |action| match action {
                Move::Lay(card) => of_rank(card.rank)
                    .find(|it| !self.pegging.laid().contains(it))
                    .map_or(action, Move::Lay),
                Move::Go => Move::Go,
            };
            let stand_ins: Vec<Move> = written.moves.iter().copied().map(unlaid).collect();
            let typed = written.moves.iter().copied().find(|&action| action != Move::Go);
            let moves = play.infer_gos(&stand_ins).map_err(|error| error.to_string())?;
            moves
                .into_iter()
                .map(|action| typed.filter(|_| action != Move::Go).unwrap_or(action))
                .collect()
        };
        for action in moves {
            let made = match action {
                Move::Lay(card) => self.lay(card, written.guessed.contains(card)),
                Move::Go => self.pegging.make(action),
            };
            made.map_err(|error| error.to_string())?;
        }
        Ok(())
    }

    /// Four cards or more replace those named before. Fewer add to the part being named.
    fn enter_mine(&mut self, part: Part, written: &Written) -> Result<(), Refusal> {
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
            self.naming = None;
        }
        Ok(())
    }
}
