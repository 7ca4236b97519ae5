//! The Throw tab.

use cribbage::{Board, Hand, Variant};
use cribbage_advisor::{AdviceError, Throw};
use serde::Serialize;

use super::detail::Detail;
use super::felt::{Felt, Slot, TAKE_BACK, tap_more};
use super::ranking::Ranking;
use super::why::CLOSE_IN_POINTS;
use super::{Panel, Prompt, Screen};
use crate::state::{Advice, Settings, State};
use crate::words::{names, percent, plural, ranks, two_places};
use fifteen_two_link::Keyword;

/// The scores, under Expert advice.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Position {
    /// Whether Expert advice covers this game.
    covered: bool,
    /// As entered: mine, then theirs.
    score: Option<[u32; 2]>,
    /// The length of the board to draw, if the scores are on it.
    holes: Option<u8>,
    /// Who needs what, or what is wrong.
    words: String,
    wrong: bool,
}

impl Position {
    pub(super) fn on(board: Board) -> Self {
        Self {
            covered: true,
            score: Some([board.mine().into(), board.theirs().into()]),
            holes: Some(board.target().points()),
            words: format!(
                "You (round peg) need {}. They need {}.",
                board.i_need(),
                board.they_need()
            ),
            wrong: false,
        }
    }

    fn new(state: &State) -> Self {
        let covered = state.settings.variant == Variant::TwoPlayer;
        let words = match state.board() {
            _ if !covered => format!("{} These are the Basic figures.", AdviceError::ExpertVariant),
            Ok(Some(board)) => return Self::on(board),
            Ok(None) => "Enter both scores to rank the throws by the chance of winning.".into(),
            Err(error) => error.to_string(),
        };
        Self {
            covered,
            score: state.score,
            holes: None,
            words,
            wrong: covered && state.board().is_err(),
        }
    }
}

pub(super) fn screen(state: &State) -> Screen {
    let (mut settings, cards) = (state.settings, state.deal.cards());
    let position = (settings.advice == Advice::Expert).then(|| Position::new(state));
    let wrong_score =
        position.as_ref().filter(|position| position.wrong).map(|position| position.words.clone());
    let mut panel = Panel { position, ..Panel::default() };
    if settings.variant != Variant::TwoPlayer {
        settings.advice = Advice::Basic;
    }
    let board = state.board().ok().flatten().filter(|_| settings.advice == Advice::Expert);

    let Ok(throws) = settings.throws(cards, board) else {
        let dealt = settings.variant.dealt();
        let felt = Felt {
            slots: Slot::row(&state.deal.places()[..dealt], TAKE_BACK),
            headline: tap_more(cards.len(), dealt),
            detail: "The best throw to the crib is marked here.".into(),
            ..Felt::default()
        };
        panel.prompt = Some(prompt(settings));
        return Screen { said: wrong_score.unwrap_or_else(|| felt.sentence()), felt, panel };
    };

    let chosen = throws.iter().find(|throw| throw.discard == state.pick);
    let mut ranking = Ranking::new(&throws, state.pick, settings, board);
    ranking.nudge = nudge(&throws, cards, settings);
    ranking.detail = chosen.and_then(|throw| {
        let detail = settings.explain(cards, throw.discard).ok()?;
        let need = board.map(Board::i_need).filter(|&need| need <= 29);
        Some(Detail::new(throw, &detail, settings.crib, need))
    });
    let shown = chosen.unwrap_or(&throws[0]);
    let (felt, said) = if chosen.is_none() && !state.pick.is_empty() {
        let felt = Felt {
            slots: Slot::deal(&cards, &state.pick, "Throw", TRY),
            headline: "Tap one more card here".into(),
            detail: "That throw is then compared with the best.".into(),
            ..Felt::default()
        };
        let said = felt.sentence();
        (felt, said)
    } else {
        let felt = felt(shown, &throws, cards);
        let said = format!("Throw the {}. {} {}", names(&shown.discard), felt.detail, ranking.why);
        (felt, said)
    };
    panel.ranking = Some(ranking);
    Screen { felt, panel, said: wrong_score.unwrap_or(said) }
}

const TRY: &str = "Try throwing";

fn felt(shown: &Throw, throws: &[Throw], cards: Hand) -> Felt {
    let (thrown, equals) =
        (ranks(&shown.discard), throws.iter().filter(|throw| throw.rank == 1).count());
    let mut detail = format!("Hand {}, crib {}", two_places(shown.hand), two_places(shown.crib));
    if let Some(pegging) = shown.pegging {
        detail += &format!(", pegging {}", two_places(pegging));
    }
    detail += &format!(", net {}.", two_places(shown.net));
    let headline = match (shown.rank, equals) {
        (1, 1) => format!("Best throw: {thrown}"),
        (1, _) => format!("Equal best throw: {thrown}"),
        (rank, _) => format!("Throwing {thrown} ranks {rank} of {}", throws.len()),
    };
    Felt {
        slots: Slot::deal(&cards, &shown.discard, "Throw", TRY),
        headline: headline
            + &shown.win.map_or(String::new(), |win| format!(", {} to win", percent(win))),
        detail,
        ..Felt::default()
    }
}

/// Speaks up when Expert advice rates every one of Basic's best throws clearly below its own.
fn nudge(basic: &[Throw], cards: Hand, settings: Settings) -> Option<String> {
    if settings.advice == Advice::Expert {
        return None;
    }
    let expert = Settings { advice: Advice::Expert, ..settings }.throws(cards, None).ok()?;
    let is_basic_best =
        |throw: &&Throw| basic.iter().any(|best| best.rank == 1 && best.discard == throw.discard);
    let gain = expert[0].net - expert.iter().find(is_basic_best)?.net;
    (gain >= CLOSE_IN_POINTS).then(|| {
        let (throw, gain) = (ranks(&expert[0].discard), two_places(gain));
        format!("With pegging and a real opponent, {throw} is about {gain} better.")
    })
}

fn prompt(settings: Settings) -> Prompt {
    let cards = if settings.variant == Variant::TwoPlayer { "4C5D6STHTCJD" } else { "4C5D6STHJD" };
    let dealt = plural(settings.variant.dealt(), "card");
    Prompt {
        text: format!(
            "Tap the {dealt} you were dealt and say whose crib it is. Every throw is ranked here."
        ),
        example: "Rank an example",
        link: format!(
            "?throw={cards}&crib={}&game={}&advice={}",
            settings.crib.word(),
            settings.variant.word(),
            settings.advice.word()
        ),
    }
}
