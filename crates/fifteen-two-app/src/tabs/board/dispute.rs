//! A hand sent to Count or a play to Peg. The board knows which it is, whatever the cards become.

use fifteen_two_link::{Keyword, Reader, TabName, Writer};

use super::game::Subject;
use super::sheet::Sheet;
use crate::widgets::dispute::{Names, Whose};

#[derive(Clone, Debug, PartialEq)]
pub struct Dispute {
    /// Whether Peg holds its play.
    pub has_play: bool,
    /// Which hand is on Count's felt, if Count holds its hands.
    pub hand: Option<Whose>,
    /// What the players have said that some entries were for, by their places.
    pub said: Vec<(usize, Option<Subject>)>,
    /// The board that it began on. Any change ends it, so that Back cannot peg a hand twice.
    mark: u32,
}

impl Dispute {
    /// About this hand, or else the play.
    pub fn new(hand: Option<Whose>, sheet: &Sheet) -> Self {
        Self { has_play: hand.is_none(), hand, said: Vec::new(), mark: sheet.mark() }
    }

    pub fn is_about(&self, sheet: &Sheet) -> bool {
        self.mark == sheet.mark()
    }

    pub fn is_in(&self, tab: TabName) -> bool {
        match tab {
            TabName::Count => self.hand.is_some(),
            TabName::Peg => self.has_play,
            _ => tab == TabName::Board,
        }
    }

    /// The link that opens its tab, at the board's game and with any starter in place.
    pub fn link(&self, sheet: &Sheet) -> String {
        let mut link = Writer::default();
        match self.hand {
            Some(whose) => link
                .tab(TabName::Count, "")
                .text("showing", whose.word())
                .cards("cut", sheet.starter.as_slice()),
            None => link.tab(TabName::Peg, ""),
        };
        link.word("game", sheet.seating.variant).finish()
    }

    pub fn write(&self, private: &mut Writer) {
        let said =
            |(place, it): &(_, Option<_>)| format!("{place}.{}", it.map_or("no", Subject::word));
        private
            .word("disputed-play", self.has_play)
            .text("disputed-hand", self.hand.map_or("", Whose::word))
            .text("pegged-for", &self.said.iter().map(said).collect::<Vec<_>>().join("-"))
            .text("mark", &self.mark.to_string());
    }

    pub fn read(private: &mut Reader) -> Option<Self> {
        let said = |pair: &str| {
            let (place, subject) = pair.split_once('.')?;
            Some((place.parse().ok()?, Subject::from_word(subject)))
        };
        Some(Self {
            has_play: private.word("disputed-play"),
            hand: private.value("disputed-hand", Whose::from_word),
            said: private.text("pegged-for").split('-').filter_map(said).collect(),
            mark: private.value("mark", |mark| mark.parse().ok())?,
        })
    }
}

pub fn names(sheet: &Sheet) -> Names {
    let name = |player| sheet.seat_of(player).map(|who| sheet.seating.name(who).to_owned());
    Names(sheet.seating.variant.players().iter().map(|&it| (it, name(it))).collect())
}
