//! A throw or a card to lay in a game, put to the same advisors that Throw and Peg ask.

use cribbage::{Awaited, Event, GameState, Hand, Move, Player, Rank, Who};
use cribbage_advisor::Crib;
use fifteen_two_link::{Advice, Keyword, TabName, TableRules, Writer, compact, compact_moves};

use crate::parts::gap::Gap;
use crate::parts::lays::{AdvisedTurn, Pegger, Turn};
use crate::parts::ranking::Advised;
use crate::parts::scores::scores_of;

/// The options of whoever is to choose, ranked from their own view.
pub enum Choices {
    Throws(Advised),
    Lays(AdvisedTurn),
}

/// The cards that an event throws or lays.
pub fn cards_of(event: Event) -> Hand {
    match event {
        Event::Throw(_, cards) => cards,
        Event::Move(Move::Lay(card)) => Hand::new(&[card]).unwrap_or_default(),
        _ => Hand::default(),
    }
}

/// Who makes this event, if it is a throw or a card.
pub fn chooser(state: &GameState, event: Event) -> Option<Who> {
    match (event, state.awaited()) {
        (Event::Throw(who, _), _) | (Event::Move(Move::Lay(_)), Awaited::Move(who)) => Some(who),
        _ => None,
    }
}

impl Choices {
    /// `None` unless this player is to throw, or has a card that fits.
    pub fn new(state: &GameState, who: Who, pegger: &Pegger) -> Option<Self> {
        let flush = state.rules().house.crib_flush;
        match state.awaited() {
            Awaited::Throw(_) => {
                let crib =
                    if state.player(who) == Player::Dealer { Crib::Mine } else { Crib::Theirs };
                let table =
                    TableRules { flush, stakes: state.rules().stakes, ..TableRules::default() };
                Advised::new(state.dealt(who), crib, Advice::Expert, state.board(who), table)
                    .map(Self::Throws)
            }
            Awaited::Move(mover) if mover == who => {
                pegger.advise(&Turn::of(&state.view()?), flush).map(Self::Lays)
            }
            _ => None,
        }
    }

    pub fn best(&self) -> Hand {
        match self {
            Self::Throws(advised) => advised.best().discard,
            Self::Lays(advised) => cards_of(Event::Move(Move::Lay(advised.best().card))),
        }
    }

    /// "Throw 5-K.", "Lay the 5."
    pub fn what_to_do(&self) -> String {
        match self {
            Self::Throws(advised) => format!("Throw {}.", advised.name(advised.best().discard)),
            Self::Lays(advised) => format!("Lay the {}.", advised.best().card.rank.name()),
        }
    }

    pub fn gap(&self, chosen: Hand) -> Option<Gap> {
        Some(match self {
            Self::Throws(advised) => advised.compare(advised.find(chosen)?).gap(),
            Self::Lays(advised) => advised.compare(advised.find(*chosen.first()?)?).gap(),
        })
    }

    /// Why the best beats these cards, or else the next best.
    pub fn why(&self, chosen: Hand) -> String {
        match self {
            Self::Throws(advised) => advised.why(chosen),
            Self::Lays(advised) => advised.why(chosen.first().copied()),
        }
    }
}

/// "threw 5-K", "led the 5".
pub fn in_words(state: &GameState, event: Event) -> String {
    match (event, state.view()) {
        (Event::Throw(who, cards), _) => {
            format!("threw {}", crate::words::some_of(&state.dealt(who), &cards))
        }
        (Event::Move(Move::Lay(card)), Some(view)) => match view.play.pile().count() {
            0 => format!("led the {}", card.rank.name()),
            count => format!("laid the {} on {count}", card.rank.name()),
        },
        _ => String::new(),
    }
}

/// The link that opens a choice in Throw or Peg, from the chooser's side of the table.
pub fn study_link(state: &GameState, event: Event) -> Option<String> {
    let (who, mut link) = (chooser(state, event)?, Writer::default());
    let board = state.board(who)?;
    match state.view() {
        None => link
            .tab(TabName::Throw, &compact(&state.dealt(who)))
            .text("crib", crib_word(state, who))
            .word("advice", Advice::Expert)
            .word("to", board.target())
            .score("score", Some(scores_of(board)))
            .cards("pick", &cards_of(event)),
        Some(view) => {
            // Peg takes the scores before the cut, and pegs the rest itself.
            let pegged = |player| {
                let heels = player == Player::Dealer && view.starter.rank == Rank::Jack;
                u32::from(state.pegging().total(player)) + 2 * u32::from(heels)
            };
            let [mine, theirs] = scores_of(board);
            link.tab(TabName::Peg, &compact_moves(&Turn::of(&view).moves))
                .cards("keep", &view.keep)
                .text("seat", view.player.word())
                .cards("thrown", &view.discard)
                .cards("starter", &[view.starter])
                .score(
                    "start",
                    Some([mine - pegged(view.player), theirs - pegged(view.player.other())]),
                )
                .word("end", board.target())
        }
    };
    Some(
        link.word("flush", state.rules().house.crib_flush)
            .word("stakes", state.rules().stakes)
            .finish(),
    )
}

/// The link that sets my choice as a problem in Practice, without its answer.
pub fn practice_link(state: &GameState) -> Option<String> {
    let mut link = Writer::default();
    match state.view() {
        None => link
            .tab(TabName::Practice, &compact(&state.dealt(Who::Me)))
            .text("drill", "board")
            .text("for", crib_word(state, Who::Me)),
        Some(view) => link
            .tab(TabName::Practice, &compact(&view.keep))
            .text("drill", "lay-board")
            .text("laid", &compact_moves(&Turn::of(&view).moves))
            .cards("gone", &view.discard)
            .cards("up", &[view.starter]),
    };
    let board = state.board(Who::Me)?;
    Some(link.score("at", Some(scores_of(board))).word("goal", board.target()).finish())
}

fn crib_word(state: &GameState, who: Who) -> &'static str {
    if state.player(who) == Player::Dealer { Crib::Mine } else { Crib::Theirs }.word()
}
