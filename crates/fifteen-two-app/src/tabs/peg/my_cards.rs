//! What the player has said of their own side of the table.

use cribbage::{PartialCard, Player, Variant};
use fifteen_two_link::{
    FULL, Held, Keyword, Places, Reader, TabName, Writer, check_deck, keywords,
};

use super::PegTab;
use crate::card_code::Code;
use crate::tab::Objection;
use crate::widgets::scores::Scores;

#[derive(Clone, Debug, PartialEq)]
pub struct MyCards {
    pub player: Player,
    pub keep: Held,
    pub thrown: Places,
    pub starter: Places,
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
        let [keep, thrown, starter] = [4, 2, 1].map(Places::empty);
        Self {
            player: Player::Pone,
            keep: Held::new(keep),
            thrown,
            starter,
            scores: Scores::default(),
        }
    }
}

impl MyCards {
    pub fn read(link: &mut Reader) -> Self {
        let assumed = link.assumed(TabName::Peg);
        let keep = link.places("keep", 4, &[]);
        let thrown = link.places("thrown", 2, &keep.cards());
        let starter = link.places("starter", 1, &[keep.cards(), thrown.cards()].concat());
        Self {
            player: link.value("seat", seat_for_two).unwrap_or(Player::Pone),
            scores: Scores::new(link.score("start"), link.word("end")),
            keep: Held::read(keep, starter.0[0], assumed, "keep", link),
            thrown: thrown.known(assumed),
            starter: starter.known(assumed),
        }
    }

    pub fn write(&self, link: &mut Writer) {
        let has_seat = !self.keep.cards().is_empty() || self.player == Player::Dealer;
        self.keep.write("keep", link);
        link.text("seat", if has_seat { self.player.word() } else { "" })
            .text("thrown", &self.thrown.link())
            .text("starter", &self.starter.link())
            .score("start", self.scores.both())
            .word("end", self.scores.target);
    }

    /// Whether some of the keep is named, and not all.
    pub fn is_begun(&self) -> bool {
        !self.keep.is_whole() && !self.keep.cards().is_empty()
    }

    pub fn starter(&self) -> Option<PartialCard> {
        self.starter.0[0]
    }

    /// Every place, from left to right.
    pub fn places(&self) -> Places {
        Places([&self.keep.places, &self.thrown, &self.starter].map(|it| &it.0[..]).concat())
    }

    pub fn cards(&self) -> Vec<PartialCard> {
        self.places().cards()
    }

    /// How the card in each place is drawn.
    pub fn codes(&self) -> Vec<Option<Code>> {
        let places = self.places().0;
        let code = |(place, card): (usize, &Option<PartialCard>)| {
            let before = places[..place].iter().filter(|&other| other == card).count() as u32;
            card.map(|card| card.whole().map_or(Code::Rank(card.rank, before), Code::Card))
        };
        places.iter().enumerate().map(code).collect()
    }

    /// Takes the seat that a star or "my crib" gives, if one does.
    pub fn sit(&mut self, i_deal: Option<bool>) {
        self.player =
            i_deal.map_or(self.player, |i_deal| if i_deal { Player::Dealer } else { Player::Pone });
    }

    /// This part if it has an empty place, or else the first that has.
    pub fn with_room(&self, part: Part) -> Option<Part> {
        let has_room = |&part: &Part| self.clone().part(part).missing() > 0;
        [part, Part::Keep, Part::Thrown, Part::Starter].into_iter().find(has_room)
    }

    pub fn part(&mut self, part: Part) -> &mut Places {
        match part {
            Part::Keep => &mut self.keep.places,
            Part::Thrown => &mut self.thrown,
            Part::Starter => &mut self.starter,
        }
    }
}

fn seat_for_two(word: &str) -> Option<Player> {
    Player::from_word(word).filter(|player| Variant::TwoPlayer.players().contains(player))
}

impl PegTab {
    /// Adds a card to one part of the player's own.
    pub(super) fn name(&mut self, part: Part, card: PartialCard) -> Result<(), Objection> {
        let part = self.mine.with_room(part).ok_or(FULL)?;
        self.mine.part(part).add(card)?;
        check_deck(&self.mine.cards())?;
        if part == Part::Keep {
            self.find_seat();
        }
        self.naming = self.mine.with_room(part).or(Some(part));
        Ok(())
    }

    pub(super) fn take_mine(&mut self, code: Code) {
        let mine = &mut self.mine;
        match mine.codes().iter().position(|&it| it == Some(code)) {
            Some(place @ ..4) => mine.keep.take(place),
            Some(place @ ..6) => mine.thrown.0[place - 4] = None,
            Some(_) => {
                mine.starter = Places::empty(1);
                mine.keep.forget_starter();
            }
            None => return,
        }
        self.naming = self.mine.with_room(Part::Keep);
    }

    /// The cards on the table may show which player this is.
    pub(super) fn find_seat(&mut self) {
        let mut other = self.clone();
        other.mine.player = self.mine.player.other();
        if self.whole().is_err() && other.whole().is_ok() {
            *self = other;
        }
    }
}
