//! The table during a game, or in its replay.

mod control;
mod log;
mod play;
mod show;
mod sitting;

use cribbage::{Card, Event, GameState, Hand, Move, Player, Stage, Variant, Who, Wording};
use cribbage_advisor::{Crib, Decision};
use cribbage_coach::Forecast;
use fifteen_two_link::Keyword;
use serde::Serialize;
use ts_rs::TS;

use super::coach::Coach;
use super::ending::{Ending, standing};
use super::learn;
use super::open_game::OpenGame;
use super::preferences::{Coaching, Preferences, PreferencesView};
use super::seats::{self, Names};
use super::state::{Game, Need, Scene};
use super::terms::Terms;
use crate::card_code::codes;
use crate::tab::{Context, Screen};
use crate::widgets::felt::Slot;
use crate::widgets::pegboard::Pegboard;
use crate::words::{names, sentences, stopped};
use control::Control;
pub use control::again;

#[derive(Serialize, TS)]
pub struct TableView {
    board: Pegboard,
    /// Who is on course from the start of this deal or the next, in a game for two with six cards.
    position: Option<Pegboard>,
    /// Each side's name and score, mine first.
    scores: Vec<(&'static str, u8)>,
    /// From mine round to the left.
    seats: Vec<sitting::Sitting>,
    middle: Middle,
    /// From the coach or the guide.
    tip: Option<String>,
    ending: Option<Ending>,
    control: Control,
    step: usize,
    cue: Cue,
    can_hint: bool,
    can_undo: bool,
    log: Vec<log::LogLine>,
    /// The code, the level, the match and whether the game is helped.
    about: String,
    preferences: PreferencesView,
}

#[derive(Serialize, TS)]
#[serde(tag = "name", content = "view", rename_all = "camelCase")]
enum Middle {
    /// The cards cut for the first deal.
    Cut(Vec<Slot>),
    Play(play::ThePlay),
    Show(show::TheShow),
}

/// What has just happened, for the cards to move and sound by.
#[derive(Serialize, TS)]
struct Cue {
    event: CueEvent,
    /// Each peg's side and points.
    pegs: Vec<[u8; 2]>,
    /// Whether they are for a 29.
    is_perfect: bool,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
enum CueEvent {
    Deal,
    Throw,
    Card,
    Other,
}

/// One point of a game, and how much of it the player may see.
struct Moment<'a> {
    game: &'a Game,
    events: &'a [Event],
    state: GameState,
    scene: Scene,
    /// `None` in a replay, where nothing is hidden and nothing can be done.
    need: Option<Need>,
}

impl TableView {
    pub fn new(open: &OpenGame, wording: Wording, context: &Context, screen: &mut Screen) -> Self {
        let (game, preferences) = (&open.game, Preferences::of(&context.device));
        let (moment, coach) = (Moment::new(open, preferences), Coach::new(game, context));
        let (state, variant) = (&moment.state, game.rules().variant);
        let middle = match moment.scene {
            Scene::CutForDeal => Middle::Cut(play::cut_for_deal(&moment, &mut screen.felt)),
            Scene::Throw | Scene::Play => {
                Middle::Play(play::ThePlay::new(&moment, &mut screen.felt))
            }
            Scene::Show => Middle::Show(show::TheShow::new(&moment, wording, &mut screen.felt)),
        };
        if let Some((headline, detail)) = moment.news_from_the_score() {
            screen.felt.say(headline, detail);
            screen.felt.figure = None;
        }
        let can_hint = matches!(moment.need, Some(Need::Throw | Need::Card));
        let wants_hint = can_hint && (open.choosing.hinted || game.is_guided());
        let (hinted, why) = wants_hint.then(|| coach.hint()).flatten().unwrap_or_default();
        let tip = match (moment.need, open.choosing.queried) {
            (None, _) => moment.decision().map(|decision| coach.note(&decision)),
            (_, Some(event)) => coach.warning(event),
            _ if open.choosing.hinted => Some(why),
            (Some(Need::Nothing), _) => None,
            _ if game.is_guided() => Some(learn::guidance(game, &coach)),
            (Some(Need::Deal), _) if preferences.coaching != Coaching::Off => coach.lesson(),
            (Some(Need::Time), _) if let Middle::Show(show) = &middle => show.my_count.clone(),
            _ => None,
        };
        let tip = tip.unwrap_or_default();
        let ending = moment.need.and(Ending::of(game));
        let result = ending.as_ref().map(|it| sentences(&[&stopped(&it.headline), &it.detail]));
        screen.said = sentences(&[
            &moment.card_laid(),
            &screen.felt.sentence(),
            &result.unwrap_or_else(|| moment.news(hinted)),
            &tip,
        ]);
        let score = |&side| (game.names().side(side), state.scores()[side]);
        Self {
            board: pegboard(state, game.names()),
            position: moment.forecast().as_ref().map(Pegboard::with_forecast),
            scores: variant.sides().iter().map(score).collect(),
            seats: sitting::all(&moment, open.choosing, hinted),
            middle,
            tip: Some(tip).filter(|tip| !tip.is_empty()),
            ending,
            control: Control::new(open, &moment, preferences),
            step: open.replay.unwrap_or(open.step()),
            cue: moment.cue(),
            can_hint,
            can_undo: moment.need.is_some() && game.last_choice().is_some(),
            log: log::lines(&moment),
            about: about(game),
            preferences: preferences.view(Some(game.rules())),
        }
    }
}

impl<'a> Moment<'a> {
    fn new(open: &'a OpenGame, preferences: Preferences) -> Self {
        let (game, all) = (&open.game, open.game.record.events());
        let events = &all[..open.replay.unwrap_or(all.len()).min(all.len())];
        let state = game.record.state_after(events.len());
        let (scene, need) = match open.replay {
            Some(_) => (Scene::after(events.last(), &state), None),
            None => (game.scene(), Some(game.need(preferences))),
        };
        Self { game, events, state, scene, need }
    }

    /// The place of the deal on the table among the events.
    fn dealt(&self) -> usize {
        self.events.iter().rposition(|event| matches!(event, Event::Deal { .. })).unwrap_or(0)
    }

    /// The last event, if it was a choice.
    fn decision(&self) -> Option<Decision> {
        let place = self.events.len().checked_sub(1)?;
        Decision::all(&self.game.record).into_iter().find(|decision| decision.event == place)
    }

    /// It goes by the score alone, so it is only for when none of a deal's points are on the board.
    fn forecast(&self) -> Option<Forecast> {
        let i_dealt = self.state.who(Player::Dealer) == Who::Me;
        let i_deal = match self.need? {
            _ if self.state.rules().variant != Variant::TwoPlayer => return None,
            Need::Throw => i_dealt,
            Need::Deal if !self.events.is_empty() => !i_dealt,
            _ => return None,
        };
        let crib = if i_deal { Crib::Mine } else { Crib::Theirs };
        Some(Forecast::before_the_cards(self.state.board(Who::Me)?, crib))
    }

    /// What to say of an event that has no cards to show for it.
    fn news_from_the_score(&self) -> Option<(String, &'static str)> {
        let variant = self.state.rules().variant;
        let name = |who| self.game.names().side(variant.side(who));
        Some(match *self.events.last()? {
            Event::Pass => ("The rest of this deal is not known".into(), ""),
            Event::Peg(who, points) => (
                format!("{}: {points} more", name(who)),
                "The next score shows these points, but not the cards or suits that made them.",
            ),
            Event::Adjust(who, score) => (
                format!("{}: written as {score}", name(who)),
                "The cards do not come to that, so it is taken as a miscount.",
            ),
            _ => return None,
        })
    }

    /// These cards, with no suit that is not known.
    fn slots(&self, cards: &[Card]) -> Vec<Slot> {
        let codes = codes(cards, self.state.suitless()).into_iter();
        codes.map(|code| Slot { card: Some(code), ..Slot::default() }).collect()
    }

    fn cue(&self) -> Cue {
        let last = self.events.last().filter(|_| self.need.is_none() || !self.game.seen);
        let pegs = self.state.pegs().iter().filter(|_| last.is_some());
        let event = match last {
            Some(Event::Deal { .. }) => CueEvent::Deal,
            Some(Event::Throw(..)) => CueEvent::Throw,
            Some(Event::Starter(_) | Event::UnseenStarter | Event::Move(Move::Lay(_))) => {
                CueEvent::Card
            }
            _ => CueEvent::Other,
        };
        let is_perfect =
            pegs.clone().any(|peg| peg.stage != Stage::Muggins && peg.points == show::BEST_HAND);
        Cue { event, pegs: pegs.map(|peg| [peg.side as u8, peg.points]).collect(), is_perfect }
    }

    /// For a listener, who cannot see it land.
    fn card_laid(&self) -> String {
        let pegging = self.state.pegging();
        let last = pegging.calls().iter().rfind(|call| call.action.is_some());
        match last.map(|call| (self.state.who(call.player), call.card())) {
            Some((who, Some(card))) if who != Who::Me && self.scene == Scene::Play => {
                format!(
                    "{} the {}.",
                    self.game.names().does(who, "lay"),
                    card.partial(self.state.suitless()).name()
                )
            }
            _ => String::new(),
        }
    }

    /// What else a listener cannot see: my new cards, a hint, or pegs that have moved.
    fn news(&self, hinted: Hand) -> String {
        match self.need {
            _ if !hinted.is_empty() => format!("The hint is the {}.", names(&hinted)),
            Some(Need::Throw) => format!("You hold the {}.", names(&self.state.dealt(Who::Me))),
            _ if self.cue().pegs.is_empty() => String::new(),
            _ => self.game.names().each_side(self.state.scores()) + ".",
        }
    }
}

fn pegboard(state: &GameState, names: Names) -> Pegboard {
    let label = |who| format!("{} {}", names.side(names.variant.side(who)), state.score(who));
    Pegboard::of_game(state, label)
}

pub fn about(game: &Game) -> String {
    let rules = game.rules();
    let table = format!("{} to {}.", seats::table_name(rules.variant), rules.target.word());
    let Some(terms @ Terms { computer, .. }) = Terms::of(game) else { return table };
    let swapped = if computer.swapped { ", seats swapped" } else { "" };
    sentences(&[
        &table,
        &format!("{}{swapped}. Level: {}.", terms.title(), computer.level.name()),
        &standing(&game.series_now(), game.names()),
        if game.helped { "This game is marked as helped." } else { "" },
    ])
}
