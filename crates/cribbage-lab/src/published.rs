//! Expert beside what other people have published. None of this goes into a table.

use anyhow::Context;
use cribbage::Player::{self, Dealer, Pone};
use cribbage::{Board, Hand, Target};
use cribbage_advisor::lab::{ByRole, THROWS, place};
use cribbage_advisor::{Deal, Throw};

use crate::players;
use crate::shuffle::Deck;
use crate::trials::Trials;

/// Craig Hessel's mean cribs, in hundredths, for pone's throws A-A, A-2, … K-K and then the
/// dealer's. From cribbageforum.com, by way of markafitzgerald1/simulate-cribbage-games.
#[rustfmt::skip]
const HESSEL: [[u16; THROWS]; 2] = [[
    607, 507, 517, 574, 606, 493, 495, 492, 466, 446, 472, 441, 434,
    643, 734, 544, 617, 513, 512, 503, 482, 464, 491, 460, 453,
    678, 610, 685, 492, 516, 508, 482, 470, 497, 466, 459,
    659, 746, 547, 491, 502, 475, 455, 480, 449, 443,
    939, 766, 708, 636, 622, 746, 775, 742, 731,
    717, 664, 605, 631, 441, 461, 429, 425,
    725, 788, 546, 444, 473, 444, 438,
    676, 597, 502, 465, 438, 431,
    644, 552, 498, 414, 413,
    611, 560, 465, 399,
    656, 555, 489,
    589, 456,
    572,
], [
    526, 418, 447, 545, 548, 380, 373, 370, 333, 337, 365, 339, 342,
    567, 697, 451, 544, 387, 381, 358, 363, 351, 379, 352, 355,
    590, 488, 601, 372, 367, 384, 366, 361, 388, 362, 366,
    565, 654, 387, 374, 384, 369, 362, 389, 363, 367,
    895, 665, 604, 549, 547, 668, 704, 671, 670,
    574, 494, 470, 511, 315, 340, 308, 313,
    598, 658, 406, 310, 343, 317, 321,
    542, 474, 386, 339, 316, 320,
    509, 427, 398, 297, 305,
    473, 464, 336, 286,
    537, 490, 407,
    466, 350,
    462,
]];

/// Six cards, who holds them, the score with the holder's first, and the throws that players chose.
type Problem = (&'static str, Player, Option<(u32, u32)>, &'static str);

/// From cribbageforum.com, cribbage.org and blog.cribbagepro.net, with the players named. Where
/// only ranks were given, the suits allow no flush.
#[rustfmt::skip]
const PROBLEMS: [Problem; 16] = [
    ("AC 2D 7H 9S JC QD", Dealer, None, "J-Q"), // Schell
    ("2C 5D 8H 9S JC KD", Dealer, Some((0, 0)), "8-9"), // Schell and team
    ("AC 4D 5H 8S QC QD", Dealer, Some((0, 0)), "A-8 A-4 5-8"), // Barlow, Colvert, Rasmussen, Schell, Schmidt, Setian
    ("AC 2D 3H 4S JC KD", Dealer, Some((0, 0)), "2-3"), // Barlow, Chambers, Colvert, Rasmussen
    ("2C 3D 6H 8S TC JD", Pone, Some((16, 8)), "6-8 8-J 6-T"), // Barlow, Chambers, Colvert, Rasmussen
    ("2C 3D 6H 7S KC KD", Pone, Some((83, 64)), "6-7 6-K"), // Barlow, Colvert, Rasmussen
    ("5C 5D 6H 7S JC JD", Pone, Some((70, 60)), "6-7"), // Barlow, Chambers, Rasmussen
    ("2C 3D 5H 8S 9C 9D", Pone, Some((110, 103)), "2-3 3-9 2-5"), // Barlow, Colvert, Rasmussen
    ("3C 4D 5H 8S 9C QD", Dealer, Some((114, 108)), "5-9 5-Q 8-9"), // Barlow, Colvert, Rasmussen
    ("2C 5D 6H 8S 9C QD", Dealer, Some((119, 113)), "9-Q 6-Q"), // Barlow, Chambers, Rasmussen, Schell
    ("AC 2D 6H 6S 6C KD", Pone, Some((109, 105)), "2-K"), // Barlow
    ("2C 3D 5H 8S JC KD", Pone, None, "8-K"), // Chambers
    ("2C 3D 5H 6S 8C QD", Pone, None, "3-6"), // Chambers
    ("2C 3D 4H 6S 7C JD", Pone, None, "7-J"), // Chambers
    ("AS 2H 3D 4C 7D 8H", Pone, None, "A-7"), // Cribbage Pro
    ("2C 3D 4H 5S 9C QD", Dealer, None, "5-Q"), // Cribbage Pro
];

/// How far the crib for a throw is from Hessel's, on average over the 91 throws, for pone and for
/// the dealer. Each throw's crib is the mean over the random deals that offer it.
pub fn crib_gaps(deals: u32, advise: impl Fn(&Deal) -> Vec<Throw> + Sync) -> [f64; 2] {
    players::ROLES.map(|player| {
        let rankings = Trials { name: "cribs", seed: 1 }
            .run(deals, |_, rng| advise(&players::deal(Deck::new(rng).hand::<6>(), player)));
        let mut sums = [(0.0, 0.0); THROWS];
        for throw in rankings.iter().flatten() {
            let (points, count) = &mut sums[place(&throw.discard)];
            *points += throw.crib;
            *count += 1.0;
        }
        let gap = |(&(points, count), his): (&(f64, f64), u16)| {
            (points / count - f64::from(his) / 100.0).abs()
        };
        sums.iter().zip(ByRole::from(HESSEL)[player]).map(gap).sum::<f64>() / THROWS as f64
    })
}

/// A line for each published problem: Expert's throw, and how far behind it puts each player's.
pub fn problems() -> anyhow::Result<Vec<String>> {
    let line = |&(cards, player, score, chosen): &Problem| {
        let board =
            score.map(|(mine, theirs)| Board::new(mine, theirs, Target::Long)).transpose()?;
        let throws = players::deal(cards.parse()?, player).expert(board)?;
        let merit = |throw: &Throw| throw.win.map_or(throw.net, |win| 100.0 * win);
        let (score, unit) = score.map_or((String::new(), ""), |(a, b)| (format!("{a}-{b}"), "%"));
        let mut line =
            format!("{cards} {:6} {score:7} {} |", format!("{player:?}"), ranks(throws[0].discard));
        for choice in chosen.split(' ') {
            let theirs = throws.iter().find(|throw| ranks(throw.discard) == choice);
            let behind = merit(theirs.context("no such throw")?) - merit(&throws[0]);
            line += &format!(" {choice} {behind:+.2}{unit}");
        }
        Ok(line)
    };
    PROBLEMS.iter().map(line).collect()
}

fn ranks(discard: Hand) -> String {
    format!("{}-{}", discard[0].rank.letter(), discard[1].rank.letter())
}
