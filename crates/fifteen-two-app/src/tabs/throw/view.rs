//! What Throw shows.

use cribbage::{Board, Hand, Stakes, Target, Variant};
use cribbage_advisor::{AdviceError, Crib, Seat, chances, point_worth};
use cribbage_coach::{Advised, Forecast, Outcomes, Precision};
use fifteen_two_link::{Advice, Keyword, TableRules, Word};
use serde::Serialize;
use ts_rs::TS;

use super::ThrowTab;
use super::detail::Detail;
use crate::IS_WHOLE;
use crate::card_code::{Code, codes};
use crate::tab::{Screen, Tab};
use crate::widgets::felt::{Felt, Prompt, Slot, TAKE_BACK, tap_more};
use crate::widgets::pegboard::Pegboard;
use crate::widgets::position::Position;
use crate::widgets::question::{About, Question};
use crate::widgets::ranking::Ranking;
use crate::widgets::scores::ScoreFields;
use crate::words::{names, plural, ranks, sentences, two_places, with_pip};

#[derive(Serialize, TS)]
pub struct ThrowView {
    crib: Word<Crib>,
    expert: Expert,
    /// Whatever shapes the advice, in a few words.
    summary: String,
    /// With a score that is heeded.
    position: Option<Position>,
    stage: ThrowStage,
}

#[derive(Serialize, TS)]
#[serde(tag = "name", content = "view", rename_all = "camelCase")]
enum Expert {
    /// What it would add.
    Off(String),
    On(ScoreFields),
    /// It is asked for in a game that it does not cover.
    Absent(String),
}

#[derive(Serialize, TS)]
#[serde(tag = "name", content = "view", rename_all = "camelCase")]
enum ThrowStage {
    Picking(Prompt),
    Ranked(Box<Ranked>),
}

#[derive(Serialize, TS)]
struct Ranked {
    ranking: Ranking,
    /// Goes under the chosen row.
    detail: Option<Detail>,
    /// Whether the chosen row's keep is a flush, if its cards do not say.
    question: Option<Question>,
    /// That Expert advice would throw something else.
    dissent: Option<String>,
    /// That a score has been typed, and why it is not heeded.
    unheeded: Option<String>,
    changing: bool,
    /// The throw on the felt, if Peg can take its keep.
    to_peg: Option<Vec<Code>>,
}

impl ThrowTab {
    pub fn view(&self, table: TableRules, screen: &mut Screen) -> ThrowView {
        let (advice, mut expert) = match self.advice {
            _ if self.advice == Advice::Basic || !IS_WHOLE => (Advice::Basic, self.expert_off()),
            Advice::Expert if table.variant == Variant::TwoPlayer => {
                (Advice::Expert, Expert::On(self.scores.fields()))
            }
            _ => (
                Advice::Basic,
                Expert::Absent(format!(
                    "{} These are the Basic figures.",
                    AdviceError::ExpertVariant
                )),
            ),
        };
        let advised = self.advised(advice, table);
        let position = IS_WHOLE.then(|| self.position(advised.as_ref(), table)).flatten();
        if IS_WHOLE && let Expert::On(fields) = &mut expert {
            fields.board = self.forecast(advised.as_ref()).as_ref().map(Pegboard::with_forecast);
        }
        let stage = match advised {
            Some(advised) => ThrowStage::Ranked(self.ranked(&advised, table, screen).into()),
            None => ThrowStage::Picking(self.picking(table, screen)),
        };
        if let Expert::On(ScoreFields { fault: Some(fault), .. }) = &expert {
            screen.said.clone_from(fault);
        }
        screen.felt.hide_suits(self.deal.whole().1);
        screen.picked = self.cards().into_iter().chain(self.incoming).map(Code::from).collect();
        let crib = Word(self.crib);
        ThrowView { crib, expert, summary: self.summary(table), position, stage }
    }

    fn summary(&self, table: TableRules) -> String {
        let Some(board) = self.scores.board().filter(|_| self.heeds_score(table)) else {
            return if self.heeds_score(table) { "Expert, no score" } else { "Basic advice" }
                .into();
        };
        let target = if board.target() == Target::Short { " to 61" } else { "" };
        let stakes = match table.stakes {
            Stakes::Win => "",
            Stakes::Club => ", club",
            Stakes::Home => ", home",
        };
        format!("Expert, {}-{}{target}{stakes}", board.mine(), board.theirs())
    }

    fn expert_off(&self) -> Expert {
        let score = self.scores.board().map(|at| format!(", {}-{}", at.mine(), at.theirs()));
        Expert::Off(format!("adds pegging and the score{}", score.unwrap_or_default()))
    }

    /// Once the cards are known, it goes by the best throw's.
    fn position(&self, advised: Option<&Advised>, table: TableRules) -> Option<Position> {
        let board = self.scores.board().filter(|_| self.heeds_score(table))?;
        let Some(advised) = advised else {
            let worth = point_worth(board, self.crib, table.stakes);
            return Some(Position::new(board, table.stakes, Some(worth), None));
        };
        let seat = Seat::new(self.crib.player(), advised.best().keep, &[]).ok()?;
        let seat = seat.with_throw(advised.best().discard).ok()?.with_crib_flush(table.flush);
        let worth = seat.with_stakes(table.stakes).with_board(board).point_worth();
        let other = advised
            .outcomes()?
            .other_choice(|at| advised.throws[at].net, |at| advised.throwing(&advised.throws[at]));
        Some(Position::new(board, table.stakes, worth, other))
    }

    fn forecast(&self, advised: Option<&Advised>) -> Option<Forecast> {
        match advised {
            Some(advised) => Forecast::of_throw(advised),
            None => Some(Forecast::before_the_cards(self.scores.board()?, self.crib)),
        }
    }

    fn advised(&self, advice: Advice, table: TableRules) -> Option<Advised> {
        let (cards, suitless) = self.deal.whole();
        let advised = match IS_WHOLE {
            true => Advised::new(cards, self.crib, advice, self.scores.board(), table)?,
            false => Advised::basic(cards, self.crib, table)?,
        };
        Some(advised.without_suits(suitless))
    }

    fn before_the_cards(&self, table: TableRules) -> Option<String> {
        let board = self.scores.board().filter(|_| self.heeds_score(table))?;
        let (mine, theirs, now) =
            (board.mine(), board.theirs(), chances(board, self.crib, table.stakes));
        let skunks = Outcomes::new([Some(now)].into_iter(), table.stakes, Some(board))
            .map(|it| it.skunks(now));
        let (win, skunks) =
            (Precision::at(Some(board)).percent(now.win), skunks.unwrap_or_default());
        Some(format!("Before the cards, {mine}-{theirs} is {win} to win{skunks}."))
    }

    fn picking(&self, table: TableRules, screen: &mut Screen) -> Prompt {
        let (felt, dealt) = (&mut screen.felt, plural(table.variant.dealt(), "card"));
        felt.slots = self.slots(TAKE_BACK);
        match self.cards()[..] {
            [] => {
                felt.say("Choose a throw to the crib", format!("Tap the {dealt} you were dealt."))
            }
            _ => felt
                .say(tap_more(self.deal.places.missing()), "The best throw will be marked here."),
        }
        if IS_WHOLE && let Some(chance) = self.before_the_cards(table) {
            felt.detail = chance;
        }
        screen.said = felt.sentence();
        let cards = if table.variant == Variant::TwoPlayer { "4C5D6STHTCJD" } else { "4C5D6STHJD" };
        let (crib, game, advice) = (self.crib.word(), table.variant.word(), self.advice.word());
        Prompt {
            text: format!(
                "Tap the {dealt} you were dealt and say whose crib it is. Every throw is ranked here."
            ),
            example: "Rank an example",
            link: format!("?throw={cards}&crib={crib}&game={game}&advice={advice}"),
        }
    }

    fn ranked(&self, advised: &Advised, table: TableRules, screen: &mut Screen) -> Ranked {
        let pick = advised.cards.select(self.pick);
        let (felt, chosen) = (&mut screen.felt, advised.find(pick));
        let detail = |throw| Detail::new(throw, &self.deal.keep(self.pick), advised, table);
        let (detail, dissent) = match IS_WHOLE {
            true => (chosen.and_then(detail), self.dissent(advised, table)),
            false => (None, None),
        };
        let ranking = Ranking::new(advised, pick, self.sort);
        felt.slots = self.slots(if self.changing { TAKE_BACK } else { "Try throwing" });
        let unheeded =
            self.why_unheeded(table).map(|why| format!("This leaves out the score. {why}"));
        screen.said = if let Some(card) = self.incoming {
            felt.say(format!("Which card does the {} replace?", with_pip(card)), "Tap it here.");
            felt.sentence()
        } else if self.changing {
            felt.say("Tap the card to take back", "Then pick another from the deck.");
            felt.sentence()
        } else if chosen.is_none() && !pick.is_empty() {
            felt.mark(&pick, "Throw");
            felt.say("Tap one more card here", "That throw is then compared with the best.");
            felt.sentence()
        } else {
            let shown = chosen.unwrap_or(advised.best());
            headline(shown, advised, felt);
            let thrown: Vec<_> =
                shown.discard.iter().map(|it| it.partial(advised.suitless)).collect();
            let throw = format!("Throw the {}.", names(&thrown));
            let caution = dissent.as_deref().or(unheeded.as_deref()).unwrap_or_default();
            sentences(&[&throw, &felt.detail, &ranking.why, caution])
        };
        screen.complete = true;
        let shown = chosen.or(pick.is_empty().then(|| advised.best()));
        let to_peg = shown
            .filter(|_| table.variant == Variant::TwoPlayer)
            .map(|throw| codes(&throw.discard, advised.suitless));
        let question = chosen.and_then(|throw| self.question(throw.keep));
        Ranked { ranking, detail, question, dissent, unheeded, changing: self.changing, to_peg }
    }

    fn slots(&self, verb: &'static str) -> Vec<Slot> {
        let slots = Slot::in_places(&self.deal.places, &self.deal.whole().0, verb).into_iter();
        let label = |place| if self.deal.suited >> place & 1 == 1 { "Flush" } else { "" };
        slots.enumerate().map(|(place, slot)| Slot { label: label(place), ..slot }).collect()
    }

    fn question(&self, keep: Hand) -> Option<Question> {
        (self.with_flush(true).suited != 0).then(|| Question {
            about: About::Flush,
            words: format!("Is {} one suit?", ranks(&keep)),
            points: keep.len() as u8,
            yes: self.deal.keep(self.pick).facts.flush,
        })
    }

    /// Speaks up when Expert, just as the switch would show it, rates none of Basic's best first.
    fn dissent(&self, basic: &Advised, table: TableRules) -> Option<String> {
        let expert =
            (basic.advice == Advice::Basic).then(|| self.advised(Advice::Expert, table))??;
        let is_basics = |discard| basic.find(discard).is_some_and(|throw| throw.rank == 1);
        let basics = expert
            .throws
            .iter()
            .find(|throw| is_basics(throw.discard))
            .filter(|throw| throw.rank > 1)?;
        let at = |board: Board| format!("at {}-{}", board.mine(), board.theirs());
        let heeding = expert.board.map_or("with pegging".into(), at);
        let just = if expert.compare(basics).gap().is_close() { "just " } else { "" };
        Some(format!("But {heeding}, Expert {just}prefers {}.", expert.name(expert.best().discard)))
    }
}

fn headline(shown: &cribbage_advisor::Throw, advised: &Advised, felt: &mut Felt) {
    let (thrown, throws) = (advised.name(shown.discard), &advised.throws);
    let headline = match shown.rank {
        1 if throws[1].rank == 1 => format!("Equal best throw: {thrown}"),
        1 => format!("Best throw: {thrown}"),
        rank => format!("{thrown} ranks {rank} of {}", throws.len()),
    };
    let win = shown.win.map_or(String::new(), |win| {
        format!(", {} to win", Precision::at(advised.board).percent(win))
    });
    let pegging =
        shown.pegging.map_or(String::new(), |points| format!(", peg {}", two_places(points)));
    let [hand, crib, net] = [shown.hand, shown.crib, shown.net].map(two_places);
    felt.mark(&shown.discard, "Throw");
    let skunks = advised.outcomes().zip(shown.chances()).map(|(all, row)| all.skunks(row));
    let skunks = skunks.unwrap_or_default();
    felt.say(headline + &win + &skunks, format!("Hand {hand}, crib {crib}{pegging}, net {net}."));
}
