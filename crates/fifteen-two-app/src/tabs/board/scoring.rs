//! What the board shows during a match.

use cribbage::{Match, Player, Side, Skunk, Variant, Who};
use fifteen_two_link::Word;
use serde::Serialize;
use ts_rs::TS;

use super::entries::{BoardEntry, TakenBack, entries};
use super::game::Entry;
use super::sheet::{MOST_POINTS, Sheet};
use super::standing::{self, MatchCard};
use crate::tab::Screen;
use crate::widgets::felt::Felt;
use crate::widgets::pegboard::Pegboard;
use crate::words::sentences;

#[derive(Serialize, TS)]
pub struct Scoreboard {
    board: Pegboard,
    /// The nearest first.
    sides: Vec<ScoreSide>,
    facing: bool,
    /// The most that one tap can peg.
    most: u8,
    /// The seat that counts first, unless the game is over.
    pone: Option<Word<Who>>,
    /// Whether the first dealer can still be changed.
    cutting: bool,
    /// The words of the button that goes on.
    next: &'static str,
    undoable: bool,
    entries: Vec<BoardEntry>,
    card: MatchCard,
}

#[derive(Serialize, TS)]
struct ScoreSide {
    name: String,
    score: u8,
    /// What it has pegged since anyone else did, so that a tap too many is seen.
    gain: i32,
    seats: Vec<ScoreSeat>,
    /// How its game ended.
    result: Option<&'static str>,
    won: bool,
    /// Its part in the match, once a game is finished.
    tally: Option<String>,
}

#[derive(Serialize, TS)]
struct ScoreSeat {
    who: Word<Who>,
    name: String,
    /// Whether the crib is theirs.
    deals: bool,
    /// Whether they lead, and count first.
    leads: bool,
}

impl Scoreboard {
    pub fn new(
        sheet: &Sheet,
        taken_back: Option<&TakenBack>,
        lists_all_games: bool,
        screen: &mut Screen,
    ) -> Self {
        let (seating, state, standing) = (&sheet.seating, sheet.game.state(), sheet.standing());
        match state.winner() {
            Some(winner) => call_win(sheet, winner, &standing, &mut screen.felt),
            None => call_deal(sheet, &mut screen.felt),
        }
        let has_just_pegged = matches!(sheet.game.entries().last(), Some(Entry::Peg(_)));
        screen.said = sentences(&[
            &taken_back.map(|it| it.sentence(seating)).unwrap_or_default(),
            &format!("{}.", standing::scores(sheet)),
            &if has_just_pegged && state.winner().is_none() {
                String::new()
            } else {
                screen.felt.sentence()
            },
        ]);
        let sides = seating.variant.sides().iter();
        Self {
            board: Pegboard::of_game(state, |who| seating.side_name(seating.variant.side(who))),
            sides: sides.map(|&side| ScoreSide::new(sheet, side, &standing)).collect(),
            facing: seating.facing,
            most: MOST_POINTS,
            pone: sheet.seat_of(Player::Pone).map(Word),
            cutting: sheet.game.entries().is_empty(),
            next: match state.winner() {
                None => "Next deal",
                Some(_) if standing.is_over() => "New match",
                Some(_) => "Next game",
            },
            undoable: !sheet.is_blank(),
            entries: entries(sheet, taken_back),
            card: MatchCard::new(&standing, seating, lists_all_games),
        }
    }
}

impl ScoreSide {
    fn new(sheet: &Sheet, side: Side, standing: &Match) -> Self {
        let (seating, state) = (&sheet.seating, sheet.game.state());
        let score = state.scores()[side];
        let won = state.winner().is_some_and(|winner| seating.variant.side(winner) == side);
        let own_points = |entry: &Entry| {
            Some(entry.peg().filter(|peg| seating.variant.side(peg.who) == side)?.points.into())
        };
        let seat = |who: Who| ScoreSeat {
            who: Word(who),
            name: seating.name(who).into(),
            deals: sheet.seat_of(Player::Dealer) == Some(who),
            leads: sheet.seat_of(Player::Pone) == Some(who),
        };
        Self {
            name: seating.side_name(side),
            score,
            gain: sheet.game.entries().iter().rev().map_while::<i32, _>(own_points).sum(),
            seats: seating.seats_on(side).map(seat).collect(),
            result: state.winner().map(|_| match state.rules().skunk(score) {
                _ if standing.winner() == Some(side) => "Match won",
                _ if won => "Game won",
                Some(Skunk::Double) => "Double skunked",
                Some(Skunk::Single) => "Skunked",
                None => "Game lost",
            }),
            won,
            tally: (!standing.games().is_empty()).then(|| standing::own(standing, side)),
        }
    }
}

fn call_deal(sheet: &Sheet, felt: &mut Felt) {
    let (seating, entries) = (&sheet.seating, sheet.game.entries());
    let name = |player| sheet.seat_of(player).map_or("", |who| seating.name(who));
    let (dealer, pone) = (name(Player::Dealer), name(Player::Pone));
    if !entries.is_empty() {
        let deal = 1 + entries.iter().filter(|&&entry| entry == Entry::Pass).count();
        let headline = format!("Deal {deal}: {dealer}’s crib");
        return felt.say(headline, format!("{pone} leads, and counts first."));
    }
    let game = sheet.earlier.len() + 1;
    let detail = match seating.variant {
        Variant::FiveCard if game > 1 => format!("{pone} has three for last."),
        Variant::FiveCard => format!("{pone} has three for last. Tap who deals."),
        Variant::TwoPlayer | Variant::FourPlayer if game > 1 => {
            standing::sentence(&sheet.standing(), seating)
        }
        _ => "Cut for deal, and tap who cut lowest.".into(),
    };
    felt.say(format!("Game {game}: {dealer} deals"), detail);
}

fn call_win(sheet: &Sheet, winner: Who, standing: &Match, felt: &mut Felt) {
    let (seating, state) = (&sheet.seating, sheet.game.state());
    let skunked = seating.variant.sides().iter().filter_map(|&side| {
        let how = match state.rules().skunk(state.scores()[side])? {
            Skunk::Single => "skunked",
            Skunk::Double => "double skunked",
        };
        Some(format!("{} {how}. ", seating.side_does(side, "is", "are")))
    });
    felt.say(
        seating.side_does(seating.variant.side(winner), "wins", "win"),
        skunked.collect::<String>() + &standing::sentence(standing, seating),
    );
}
