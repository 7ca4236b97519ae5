//! What each hand of a deal scores, and what that comes to for each side.

use fifteen_two_link::{TableRules, Word};
use serde::Serialize;
use ts_rs::TS;

use super::CountTab;
use super::round::Round;
use crate::widgets::dispute::{Names, Whose};

#[derive(Serialize, TS)]
pub struct RoundView {
    showing: Word<Whose>,
    /// Each hand's word and title, with its points once it is counted.
    hands: Vec<(Word<Whose>, String)>,
    /// Each side's hands added up, once more than one is counted.
    sums: Vec<String>,
    /// Whether another player can join.
    room: bool,
}

impl CountTab {
    pub(super) fn totals(&self, round: &Round, table: TableRules, names: &Names) -> RoundView {
        let name =
            |whose: Whose| if whose == Whose::Crib { "Crib" } else { names.of(whose.player()) };
        let hands: Vec<_> = round.order().map(|whose| (whose, self.points(whose, table))).collect();
        let counted: Vec<_> =
            hands.iter().filter_map(|&(it, points)| Some((it, points?))).collect();
        let sum = |&player: &_| {
            let is_own = |it: &&(Whose, u8)| round.seats.are_partners(it.0.player(), player);
            let own: Vec<_> = counted.iter().filter(is_own).collect();
            let terms: Vec<_> = own.iter().map(|it| format!("{} {}", name(it.0), it.1)).collect();
            match own.len() {
                0 | 1 => terms.concat(),
                _ => format!("{} = {}", terms.join(" + "), own.iter().map(|it| it.1).sum::<u8>()),
            }
        };
        // The first two or three players are one from each side.
        let sums = round.seats.players()[..round.seats.sides().len()].iter().map(sum);
        let title = |&(whose, points): &(Whose, Option<u8>)| {
            let points = points.map_or(String::new(), |points| format!(" {points}"));
            (Word(whose), format!("{}{points}", name(whose)))
        };
        RoundView {
            showing: Word(round.showing),
            hands: hands.iter().map(title).collect(),
            sums: sums.filter(|sum| !sum.is_empty() && counted.len() > 1).collect(),
            room: round.has_room(table) && names.given(round.showing.player()).is_none(),
        }
    }
}
