//! What the player has said of their own side of the table.

use cribbage::{Card, CardSet, Hand, Player, Variant};
use fifteen_two_link::{Keyword, Reader, Writer, keywords};

use super::{PegTab, with};
use crate::parts::places::FULL;
use crate::parts::scores::Scores;
use crate::tab::Objection;

#[derive(Clone, Debug, PartialEq)]
pub struct MyCards {
    pub player: Player,
    pub keep: Hand,
    pub thrown: Hand,
    pub starter: Option<Card>,
    /// As they stood before the cut.
    pub scores: Scores,
}

keywords! {
    pub enum Part {
        Keep = "keep",
        Thrown = "thrown",
        Starter = "starter",
    }
}

impl Default for MyCards {
    fn default() -> Self {
        let (keep, thrown, starter, scores) = Default::default();
        Self { player: Player::Pone, keep, thrown, starter, scores }
    }
}

impl MyCards {
    pub fn read(link: &mut Reader) -> Self {
        let keep = link.cards("keep", 4, CardSet::default());
        let thrown = link.cards("thrown", 2, keep.set());
        Self {
            starter: link.places("starter", 1, keep.iter().chain(&*thrown).copied().collect())[0],
            player: link.value("seat", seat_for_two).unwrap_or(Player::Pone),
            scores: Scores::new(link.score("start"), link.word("end")),
            keep,
            thrown,
        }
    }

    pub fn write(&self, link: &mut Writer) {
        let has_seat = !self.keep.is_empty() || self.player == Player::Dealer;
        link.cards("keep", &self.keep)
            .text("seat", if has_seat { self.player.word() } else { "" })
            .cards("thrown", &self.thrown)
            .cards("starter", self.starter.as_slice())
            .score("start", self.scores.both())
            .word("end", self.scores.target);
    }

    pub fn is_whole(&self) -> bool {
        self.keep.len() == 4
    }

    pub fn cards(&self) -> Vec<Card> {
        [&self.keep[..], &self.thrown, self.starter.as_slice()].concat()
    }

    /// Takes the seat that a star or "my crib" gives, if one does.
    pub fn sit(&mut self, i_deal: Option<bool>) {
        self.player =
            i_deal.map_or(self.player, |i_deal| if i_deal { Player::Dealer } else { Player::Pone });
    }

    fn remove(&mut self, card: Card) {
        (self.keep, self.thrown) =
            (self.keep.filter(|it| it != card), self.thrown.filter(|it| it != card));
        self.starter = self.starter.filter(|&starter| starter != card);
    }

    /// This part if it has an empty place, or else the first that has.
    pub fn with_room(&self, part: Part) -> Option<Part> {
        [part, Part::Keep, Part::Thrown, Part::Starter].into_iter().find(|&it| self.has_room(it))
    }

    fn has_room(&self, part: Part) -> bool {
        match part {
            Part::Keep => !self.is_whole(),
            Part::Thrown => self.thrown.len() < 2,
            Part::Starter => self.starter.is_none(),
        }
    }
}

fn seat_for_two(word: &str) -> Option<Player> {
    Player::from_word(word).filter(|player| Variant::TwoPlayer.players().contains(player))
}

impl PegTab {
    /// Adds a card to one part of the player's own, or takes it back.
    pub(super) fn name(
        &mut self,
        part: Part,
        card: Card,
        is_guessed: bool,
    ) -> Result<(), Objection> {
        if self.mine.cards().contains(&card) && !is_guessed {
            self.mine.remove(card);
            self.forget_lost_guesses();
            self.naming = self.mine.with_room(Part::Keep);
            return Ok(());
        }
        let part = self.mine.with_room(part).ok_or(FULL)?;
        let play = *self.pegging.play();
        // A card that is on the table already shows which player this is.
        if part == Part::Keep
            && !is_guessed
            && !self.guessed.contains(card)
            && play.laid(self.mine.player.other()).contains(card)
        {
            self.mine.player = self.mine.player.other();
        }
        let laid_by_me = play
            .laid(self.mine.player)
            .iter()
            .filter(|it| part == Part::Keep && !self.mine.keep.contains(it));
        let card = self.identify(card, is_guessed, laid_by_me.collect());
        if self.mine.cards().contains(&card)
            || (part != Part::Keep && self.pegging.laid().contains(&card))
        {
            return Err(format!("The {} cannot be in two places.", card.name()));
        }
        match part {
            Part::Keep => self.mine.keep = with(self.mine.keep, card),
            Part::Thrown => self.mine.thrown = with(self.mine.thrown, card),
            Part::Starter => self.mine.starter = Some(card),
        }
        self.naming = self.mine.with_room(part).or(Some(part));
        Ok(())
    }
}
