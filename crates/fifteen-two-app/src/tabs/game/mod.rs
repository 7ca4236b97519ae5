//! Play: whole games against the computer at every table, with a coach and a review.

mod challenge;
mod choices;
mod coach;
mod ending;
mod fields;
mod friend;
mod history;
mod invitation;
mod judging;
mod keys;
mod learn;
mod links;
mod lobby;
mod new_game;
mod open_game;
mod outcome;
mod preferences;
mod review;
mod review_summary;
mod saved_game;
mod saved_games;
mod seats;
mod state;
mod summary;
mod table;
mod terms;
mod today;
mod written;
mod your_games;

use std::mem::discriminant;

use cribbage::{Format, PartialCard, Variant};
use fifteen_two_link::{Reader, TableRules, Writer, query_in};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::tab::{Context, Effect, Objection, Screen, Tab};
pub use friend::FriendsResult;
use history::History;
pub use lobby::{in_progress, take_up, wants_today};
use new_game::{NewGame, NewGameAction};
use open_game::{GameAction, OpenGame};
use preferences::Preference;
pub use saved_game::SavedGame;
pub use saved_games::{LATEST, fork, is_result, left_out, room};
use state::Game;
use terms::Terms;
pub use written::DRAFT;
use written::{Writing, WritingAction};
use your_games::YourGames;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct PlayTab {
    next: NewGame,
    showing: Showing,
    /// The game chosen in Options, which a link to other cards has to overrule.
    usual: Variant,
}

#[derive(Clone, Debug, Default, PartialEq)]
enum Showing {
    #[default]
    Lobby,
    Invitation(Box<FriendsResult>),
    YourGames(YourGames),
    Writing(Writing),
    /// A saved game's key, until the device is at hand to fetch it.
    Saved {
        key: String,
        replay: Option<usize>,
    },
    Game(Box<OpenGame>),
}

#[derive(Debug, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "PlayAction")]
pub enum Action {
    /// Chose something about the next game.
    Choose(NewGameAction),
    Preference(Preference),
    Start,
    Learn,
    Today,
    /// Typed the name that goes with their results.
    Name(String),
    /// Asked for another game like the last, or the next of its match.
    Again,
    /// Asked for the last game again, with the other player's cards.
    SwapSeats,
    /// Opened a saved game, by its key.
    Open(String),
    /// Opened the record of a game from elsewhere.
    Write,
    Writing(WritingAction),
    /// Asked for a review of this record or link.
    Review(String),
    /// Opened a page of the saved games.
    YourGames(usize),
    /// There is time to go over a game that was never reviewed.
    Mark,
    /// Asked for a saved game to be deleted, by its key.
    Delete(String),
    DeleteFinished,
    Leave,
    Game(GameAction),
}

#[derive(Serialize, TS)]
#[serde(tag = "name", content = "view", rename_all = "camelCase")]
pub enum PlayView {
    Lobby(Box<lobby::Lobby>),
    Invitation(Box<invitation::Invitation>),
    YourGames(Box<your_games::YourGamesView>),
    Writing(written::WritingView),
    Table(Box<table::TableView>),
    Review(Box<review::ReviewView>),
}

impl Action {
    /// Whether a timer sends it, and not the player.
    pub fn is_timed(&self) -> bool {
        matches!(self, Self::Mark | Self::Game(GameAction::Wake(_)))
    }
}

impl PlayTab {
    pub fn act(
        &mut self,
        action: Action,
        table: TableRules,
        context: &mut Context,
    ) -> Result<Effect, Objection> {
        let (before, rules) =
            (discriminant(&self.showing), self.next.rules(table, &context.device));
        match (action, &mut self.showing) {
            (Action::Choose(action), _) => self.next.act(action, table, &mut context.device),
            (Action::Preference(preference), _) => preference.remember(&mut context.device),
            (Action::Name(name), _) => friend::remember_name(&name, &mut context.device),
            (Action::Start, Showing::Invitation(sent)) => {
                let terms = sent.terms;
                self.attempt(terms, context)?
            }
            (Action::Start, _) => self.start(self.next.game(table, context)?, context)?,
            (Action::Learn, _) => {
                self.start(learn::game(table.flush, self.next.target(&context.device))?, context)?
            }
            (Action::Today, _) => self
                .attempt(Terms::of_day(context.day()).ok_or("There is no game today.")?, context)?,
            // The lobby says what a new match would do to the one in hand.
            (Action::Again, Showing::Game(last)) if would_leave_match(&last.game, context) => {
                self.showing = Showing::Lobby
            }
            (Action::Again, Showing::Game(last)) => {
                let next = saved_games::with_saving(last, context, |last, context| {
                    let next = saved_games::add(last.game.another(context), context)?;
                    last.game.is_followed |= !next.game.series.games().is_empty();
                    Ok(next)
                })?;
                self.open(next);
            }
            (Action::SwapSeats, Showing::Game(last)) => {
                let swapped = last.game.with_seats_swapped().ok_or("This game has no code.")?;
                self.start(swapped, context)?;
            }
            (Action::Open(key), _) => self.open(saved_games::fetch(&key, &context.device)?),
            (Action::Write, _) => self.showing = Showing::Writing(Writing::default()),
            (Action::Writing(action), Showing::Writing(writing)) => {
                if let Some(text) = writing.act(action, rules, &mut context.device)? {
                    return self.act(Action::Review(text), table, context);
                }
            }
            (Action::Review(text), _) => {
                if let Some(query) = query_in(&text).filter(|it| Reader::new(it).has("friend")) {
                    return Ok(Effect::Opens(format!("?{query}")));
                }
                self.showing = match written::read(&text, rules) {
                    Ok(game) => Showing::Game(OpenGame::new(None, game).into()),
                    Err(fault) => Showing::Writing(Writing::Typing(Some(fault))),
                }
            }
            (Action::YourGames(page), _) => self.showing = Showing::YourGames(YourGames::at(page)),
            (Action::Mark, Showing::YourGames(games)) => games.mark(context),
            (Action::Delete(key), _) => saved_games::delete(&key, &mut context.device)?,
            (Action::DeleteFinished, _) => saved_games::delete_finished(&mut context.device)?,
            (Action::Leave, _) => self.showing = Showing::Lobby,
            (Action::Game(action), Showing::Game(open)) => {
                return saved_games::with_saving(open, context, |open, context| {
                    open.act(action, context)
                });
            }
            // It was meant for a screen that has gone.
            (Action::Again | Action::SwapSeats | Action::Writing(_), _) => {}
            (Action::Mark | Action::Game(_), _) => {}
        }
        Ok(if discriminant(&self.showing) == before {
            Effect::Unchanged
        } else {
            Effect::NewScreen
        })
    }

    pub fn view(&self, table: TableRules, context: &Context, screen: &mut Screen) -> PlayView {
        screen.complete = true;
        let rules = self.next.rules(table, &context.device);
        let view = match &self.showing {
            Showing::Lobby | Showing::Saved { .. } => {
                PlayView::Lobby(lobby::Lobby::new(&self.next, table, context, screen).into())
            }
            Showing::Invitation(sent) => {
                PlayView::Invitation(invitation::Invitation::new(sent, context, screen).into())
            }
            Showing::YourGames(games) => {
                PlayView::YourGames(games.view(&context.device, screen).into())
            }
            Showing::Writing(writing) => {
                PlayView::Writing(writing.view(rules, &context.device, screen))
            }
            Showing::Game(open) if open.shows_review() => {
                PlayView::Review(review::ReviewView::new(open, rules, context, screen).into())
            }
            Showing::Game(open) => {
                PlayView::Table(table::TableView::new(open, table.wording, context, screen).into())
            }
        };
        if screen.said.is_empty() {
            screen.said = screen.felt.sentence();
        }
        view
    }

    /// The words that lead back to this screen, if it is one that opens other tabs.
    pub fn way_back(&self) -> Option<&'static str> {
        match self.showing {
            Showing::YourGames(_) => Some("Back to your games"),
            Showing::Game(_) | Showing::Saved { .. } => Some("Back to the game"),
            Showing::Lobby | Showing::Invitation(_) | Showing::Writing(_) => None,
        }
    }

    /// Does one search that the open game will want soon, and says whether there was one.
    pub fn think_ahead(&self, context: &Context) -> bool {
        matches!(&self.showing, Showing::Game(open) if open.think_ahead(context))
    }

    /// Opens the first attempt at these cards, or starts it.
    fn attempt(&mut self, terms: Terms, context: &mut Context) -> Result<(), Objection> {
        match History::of(&context.device).first_on(terms) {
            Some(first) => saved_games::fetch(&first.id(), &context.device).map(|it| self.open(it)),
            None => self.start(terms.game(), context),
        }
    }

    fn start(&mut self, game: Game, context: &mut Context) -> Result<(), Objection> {
        saved_games::add(game, context).map(|open| self.open(open))
    }

    fn open(&mut self, game: OpenGame) {
        (self.next, self.showing) = (NewGame::default(), Showing::Game(game.into()));
    }
}

fn would_leave_match(last: &Game, context: &Context) -> bool {
    last.series.format() != Format::Open
        && !last.has_sequel()
        && History::of(&context.device).open_match().is_some()
}

impl Tab for PlayTab {
    fn read(&mut self, link: &mut Reader, table: TableRules) {
        *self = Self { usual: table.variant, ..Self::default() };
        if let Some(game) = keys::read_shared(link) {
            self.open(OpenGame::new(None, game));
        } else if let Some(sent) = FriendsResult::from_link(link) {
            self.showing = Showing::Invitation(sent.into());
        } else {
            self.next = NewGame::read(link, table.variant);
        }
    }

    /// A game of the player's own is on the device, and its link gives a friend the same cards.
    fn write(&self, link: &mut Writer) {
        match &self.showing {
            Showing::Game(open) if open.key.is_none() => keys::write_shared(&open.game, link),
            Showing::Game(open) => NewGame::like(&open.game).write(link, self.usual),
            Showing::Invitation(sent) => sent.add_to(link),
            _ => self.next.write(link, self.usual),
        }
    }

    /// None, so that the title can give nothing away.
    fn cards(&self) -> Vec<PartialCard> {
        Vec::new()
    }

    fn fit(&mut self, table: TableRules) -> Vec<PartialCard> {
        self.usual = table.variant;
        Vec::new()
    }

    fn take_options(&mut self, options: &mut Reader) {
        self.next.take_options(options);
    }

    /// The saved game is the true one, since another tab may have played on.
    fn arrive(&mut self, context: &mut Context) -> Result<(), Objection> {
        match &mut self.showing {
            Showing::Saved { key, replay } => {
                let (fetched, replay) = (saved_games::fetch(key, &context.device), *replay);
                self.showing = Showing::Lobby;
                self.open(fetched?.replayed_to(replay));
            }
            Showing::Game(open) => {
                saved_games::catch_up(open, &context.device)
                    .inspect_err(|_| self.showing = Showing::Lobby)?;
            }
            Showing::Invitation(sent) => {
                sent.keep(&mut context.device);
                let terms = sent.terms;
                if History::of(&context.device).first_on(terms).is_some_and(|it| it.is_finished()) {
                    self.attempt(terms, context)?;
                }
            }
            Showing::Lobby | Showing::YourGames(_) | Showing::Writing(_) => {}
        }
        Ok(())
    }

    fn write_private(&self, private: &mut Writer) {
        let (key, replay) = match &self.showing {
            Showing::Saved { key, replay } => (Some(key), *replay),
            Showing::Game(open) => (open.key.as_ref(), open.replay),
            Showing::YourGames(games) => {
                private.text("page", &games.page.to_string());
                return;
            }
            Showing::Writing(writing) => return writing.write_private(private),
            Showing::Lobby | Showing::Invitation(_) => return,
        };
        private
            .text("game", key.map_or("", String::as_str))
            .text("replay", &replay.map_or(String::new(), |events| events.to_string()));
    }

    fn read_private(&mut self, private: &mut Reader) {
        let [page, replay] = ["page", "replay"].map(|key| private.value(key, |it| it.parse().ok()));
        let key = private.text("game");
        if !key.is_empty() {
            self.showing = Showing::Saved { key, replay };
        } else if let Some(page) = page {
            self.showing = Showing::YourGames(YourGames::at(page));
        } else if let Some(writing) = Writing::read_private(private) {
            self.showing = Showing::Writing(writing);
        } else if let Showing::Game(open) = &mut self.showing {
            open.replay = replay;
        }
    }
}
