//! The pegger beside published problems in the play. None of this goes into a table.

use anyhow::Context;
use cribbage::{Board, Move, Target};
use cribbage_advisor::{Lay, Seat};

/// The keep, the cards laid, the throw, the starter, the score with the chooser's first, and the
/// author's card. Whatever the author left out is empty.
type Problem = (&'static str, &'static str, &'static str, &'static str, Option<(u32, u32)>, char);

/// From cribbage.org, cribbageforum.com and blog.cribbagepro.net, with the authors named. They gave
/// only ranks, and the suits here allow no flush.
#[rustfmt::skip]
const PROBLEMS: [Problem; 12] = [
    ("4C 7D 7H 8S", "KC 7D 7S 7H 6D", "", "7C", Some((111, 117)), '8'), // Barlow
    ("4C 7D 7H 8S", "KC 7D 7S 7H 6D", "", "7C", Some((111, 115)), '4'), // Barlow
    ("4C 7D 7H 8S", "KC 7D 7S 7H 6D", "", "7C", Some((111, 106)), '8'), // Barlow
    ("AC 3D 6H 9S", "6H KC", "", "", None, '3'), // Barlow
    ("AC 2D 3H 4S", "7C", "", "", Some((120, 118)), '3'), // Barlow
    ("4C 4D QH KS", "7C", "9C 9D", "7D", Some((120, 120)), '4'), // Barlow
    ("AC AD 5H 9S", "3C", "", "", Some((119, 119)), 'A'), // Barlow
    ("2C 3D 4H 5S", "4C 2C 3H 3D 3S", "", "4D", Some((116, 98)), '5'), // Barlow
    ("AC 3D 4H QS", "QC", "6C 9D", "QD", Some((74, 85)), 'Q'), // Barlow, Colvert, Rasmussen
    ("2C 3D 5H JS", "3D KC", "", "", None, '2'), // Schell
    ("6C 7D 8H 9S", "", "", "", None, '8'), // Cribbage Pro
    ("JC JD QH KS", "", "", "", None, 'K'), // Colvert
];

/// A line for each problem: the author's card, and the pegger's figure for each card, best first.
pub fn problems() -> anyhow::Result<Vec<String>> {
    let line = |&(keep, laid, throw, starter, score, chosen): &Problem| {
        let moves: Result<Vec<_>, _> =
            laid.split_whitespace().map(|card| card.parse().map(Move::Lay)).collect();
        let mut seat = Seat::on_turn(keep.parse()?, &moves?)?;
        if !throw.is_empty() {
            seat = seat.with_throw(throw.parse()?)?;
        }
        if !starter.is_empty() {
            seat = seat.with_starter(starter.parse()?)?;
        }
        if let Some((mine, theirs)) = score {
            seat = seat.with_board(Board::new(mine, theirs, Target::Long)?);
        }
        let lays = seat.lays()?;
        let theirs =
            lays.iter().find(|lay| lay.card.rank.letter() == chosen).context("no such card")?;
        let verdict = if theirs.rank == 1 { "agrees" } else { "differs" };
        let score = score.map_or(String::new(), |(mine, theirs)| format!("{mine}-{theirs}"));
        let figures: String = lays.iter().map(figure).collect();
        Ok(format!("{keep} {laid:14} {score:7} {chosen} {verdict:7} |{figures}"))
    };
    PROBLEMS.iter().map(line).collect()
}

fn figure(lay: &Lay) -> String {
    let letter = lay.card.rank.letter();
    lay.win.map_or(format!(" {letter} {:+.2}", lay.points), |win| {
        format!(" {letter} {:.1}%", 100.0 * win)
    })
}
