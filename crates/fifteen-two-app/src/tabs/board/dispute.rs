//! A hand sent to Count or a play to Peg, and the points that come back.

use cribbage::{Player, Who};
use fifteen_two_link::{Keyword, Reader, TabName, Writer};
use serde::Serialize;
use ts_rs::TS;

use super::sheet::Sheet;
use crate::parts::dispute::{Names, Scored, Starter};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Dispute {
    /// Where it is being settled.
    pub tab: TabName,
    /// Whose hand was asked about.
    player: Player,
    /// The board that it began on. Any change ends it, so that Back cannot peg a hand twice.
    mark: u32,
}

/// The words of the buttons that peg what was scored.
#[derive(Serialize, TS)]
pub struct Awards {
    latest: Option<String>,
    /// Left out if it is no more than the latest.
    all: Option<String>,
}

impl Dispute {
    pub fn new(tab: TabName, player: Player, sheet: &Sheet) -> Self {
        Self { tab, player, mark: sheet.mark() }
    }

    pub fn is_about(self, sheet: &Sheet) -> bool {
        self.mark == sheet.mark()
    }

    /// The link that opens its tab, at the board's game and with any starter in place.
    pub fn link(self, sheet: &Sheet) -> String {
        let mut link = Writer::default();
        link.tab(self.tab, "").word("game", sheet.seating.variant);
        if self.tab == TabName::Count {
            link.text("showing", self.player.word());
            if let Some(Starter { card, is_guessed }) = sheet.starter {
                link.cards("cut", &[card]).guessed(self.tab, &[card][..is_guessed.into()], 1);
            }
        }
        link.finish()
    }

    /// Who pegs what, in order. It is nothing if the cards are for another size of table.
    pub fn points(self, scored: &Scored, all: bool, sheet: &Sheet) -> Vec<(Who, u8)> {
        let latest = scored.latest.iter().map(|&(it, points)| (it.unwrap_or(self.player), points));
        let points = if all { scored.all.clone() } else { latest.collect() };
        let seated = points.into_iter().filter(|&(_, points)| points > 0);
        let seated = seated.map(|(player, points)| Some((sheet.seat_of(player)?, points)));
        seated.collect::<Option<_>>().unwrap_or_default()
    }

    pub fn awards(self, scored: &Scored, sheet: &Sheet) -> Awards {
        let [latest, all] =
            [false, true].map(|all| in_words(&self.points(scored, all, sheet), sheet));
        let whole = if self.tab == TabName::Peg { "the whole play" } else { "every hand counted" };
        Awards {
            all: all
                .filter(|all| Some(all) != latest.as_ref())
                .map(|it| format!("Peg {whole}: {it}")),
            latest: latest.map(|points| format!("Peg {points}")),
        }
    }

    pub fn write(self, private: &mut Writer) {
        private
            .text("dispute", self.tab.word())
            .text("disputer", self.player.word())
            .text("mark", &self.mark.to_string());
    }

    pub fn read(private: &mut Reader) -> Option<Self> {
        Some(Self {
            tab: private.value("dispute", TabName::from_word)?,
            player: private.value("disputer", Player::from_word)?,
            mark: private.value("mark", |mark| mark.parse().ok())?,
        })
    }
}

pub fn names(sheet: &Sheet) -> Names {
    let name = |player| sheet.seat_of(player).map(|who| sheet.seating.name(who).to_owned());
    Names(sheet.seating.variant.players().iter().map(|&it| (it, name(it))).collect())
}

/// "5 for Ann, 2 for Bob".
fn in_words(points: &[(Who, u8)], sheet: &Sheet) -> Option<String> {
    let mut sums: Vec<(Who, u32)> = Vec::new();
    for &(who, points) in points {
        match sums.iter_mut().find(|sum| sum.0 == who) {
            Some(sum) => sum.1 += u32::from(points),
            None => sums.push((who, points.into())),
        }
    }
    let words = sums.iter().map(|&(who, sum)| format!("{sum} for {}", sheet.seating.name(who)));
    (!sums.is_empty()).then(|| words.collect::<Vec<_>>().join(", "))
}
