//! Play: a whole game against the computer, with a coach and a review.

mod choice;
mod coach;
mod habits;
mod history;
mod learn;
mod lobby;
mod on_table;
mod review;
mod saved;
mod shelf;
mod table;
mod terms;
mod turns;

use cribbage::{Card, HouseRules, Record, Who};
use fifteen_two_link::{Reader, TableRules, Writer, query_in};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::tab::{Context, Effect, Objection, Screen, Tab};
use habits::Habit;
pub use shelf::{FORKED, add_games, has_games, keeps};
use terms::{Terms, TermsAction};
use turns::{Game, GameAction};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct PlayTab {
    /// How the next game is to start.
    terms: Terms,
    room: Room,
}

#[derive(Clone, Debug, Default, PartialEq)]
enum Room {
    #[default]
    Lobby,
    /// The list of saved games, at this page.
    History(usize),
    /// A saved game that has yet to be fetched.
    Door(String),
    Table(Box<Game>),
}

#[derive(Debug, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "PlayAction")]
pub enum Action {
    Terms(TermsAction),
    /// Chose a pace, a coach or a way of counting.
    Habit(Habit),
    Start,
    Learn,
    /// Asked for the game on the table again, with the other player's cards.
    SwapSeats,
    /// Opened a saved game, by its key.
    Open(String),
    /// Gave the record of a game, as text or as a link.
    Paste(String),
    /// Opened a page of the saved games.
    History(usize),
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
    History(history::History),
    Table(Box<table::TableView>),
    Review(Box<review::ReviewView>),
}

impl PlayTab {
    pub fn act(
        &mut self,
        action: Action,
        table: TableRules,
        context: &mut Context,
    ) -> Result<Effect, Objection> {
        let before = std::mem::discriminant(&self.room);
        match action {
            Action::Terms(action) => self.terms.act(action, &mut context.device),
            Action::Habit(habit) => habit.remember(&mut context.device),
            Action::Start => self.start(self.terms.game(table, context)?, context)?,
            Action::Learn => {
                self.start(learn::game(table, self.terms.target(&context.device))?, context)?
            }
            Action::SwapSeats => {
                if let Room::Table(game) = &self.room {
                    self.start(
                        game.with_seats_swapped().ok_or("This game has no code.")?,
                        context,
                    )?;
                }
            }
            Action::Open(key) => {
                self.room = Room::Table(shelf::fetch(&key, &context.device)?.into())
            }
            Action::Paste(text) => {
                self.room = Room::Table(self.pasted(&text, table, context)?.into())
            }
            Action::History(page) => self.room = Room::History(page),
            Action::Delete(key) => shelf::delete(&key, &mut context.device)?,
            Action::DeleteFinished => shelf::delete_finished(&mut context.device)?,
            Action::Leave => *self = Self::default(),
            Action::Game(action) => {
                if let Room::Table(game) = &mut self.room {
                    return shelf::with_saving(game, context, |game, context| {
                        game.act(action, context)
                    });
                }
            }
        }
        Ok(if std::mem::discriminant(&self.room) == before { Effect::Looked } else { Effect::Went })
    }

    pub fn view(&self, table: TableRules, context: &Context, screen: &mut Screen) -> PlayView {
        let view = match &self.room {
            Room::Lobby | Room::Door(_) => {
                PlayView::Lobby(lobby::Lobby::new(&self.terms, context, screen).into())
            }
            Room::History(page) => {
                PlayView::History(history::History::new(*page, &context.device, screen))
            }
            Room::Table(game) if game.is_reviewed() => {
                PlayView::Review(game.review_view(&context.device, screen).into())
            }
            Room::Table(game) => PlayView::Table(game.table_view(table, context, screen).into()),
        };
        screen.complete = true;
        if screen.said.is_empty() {
            screen.said = screen.felt.sentence();
        }
        view
    }

    fn start(&mut self, mut game: Game, context: &mut Context) -> Result<(), Objection> {
        shelf::add(&mut game, context)?;
        *self = Self { terms: Terms::default(), room: Room::Table(game.into()) };
        Ok(())
    }

    fn pasted(&self, text: &str, table: TableRules, context: &Context) -> Result<Game, Objection> {
        if let Some(mut link) = query_in(text).map(Reader::new) {
            let game = Game::read_shared(&mut link);
            return link.damage().map_or(game.ok_or("That link holds no game.".into()), Err);
        }
        let house = HouseRules::new(table.flush, false);
        let record = Record::read(text, self.terms.target(&context.device), house);
        Ok(Game::to_review(record.map_err(|error| error.to_string())?))
    }
}

impl Tab for PlayTab {
    fn read(&mut self, link: &mut Reader, _: TableRules) {
        *self = match Game::read_shared(link) {
            Some(game) => Self { terms: Terms::default(), room: Room::Table(game.into()) },
            None => Self { terms: Terms::read(link), room: Room::Lobby },
        };
    }

    /// A game of the player's own is on the device, and its link gives a friend the same cards.
    fn write(&self, link: &mut Writer) {
        match &self.room {
            Room::Table(game) if game.key.is_none() => game.write_shared(link),
            Room::Table(game) => Terms::of(game).write(link),
            Room::Lobby | Room::History(_) | Room::Door(_) => self.terms.write(link),
        }
    }

    /// None, so that the title can give nothing away.
    fn cards(&self) -> Vec<Card> {
        Vec::new()
    }

    fn take_options(&mut self, options: &mut Reader) {
        self.terms.take_options(options);
    }

    /// The saved game is the true one, since another tab may have played on.
    fn arrive(&mut self, context: &mut Context) -> Result<(), Objection> {
        match &mut self.room {
            Room::Door(key) => {
                let fetched = shelf::fetch(key, &context.device);
                self.room = Room::Lobby;
                *self = Self { terms: Terms::default(), room: Room::Table(fetched?.into()) };
            }
            Room::Table(game) => _ = shelf::catch_up(game, &context.device),
            Room::Lobby | Room::History(_) => {}
        }
        Ok(())
    }

    fn write_private(&self, private: &mut Writer) {
        match &self.room {
            Room::Door(key) => private.text("game", key),
            Room::Table(game) => private.text("game", game.key.as_deref().unwrap_or_default()),
            Room::History(page) => private.text("page", &page.to_string()),
            Room::Lobby => private,
        };
    }

    fn read_private(&mut self, private: &mut Reader) {
        let key = Some(private.text("game")).filter(|key| !key.is_empty());
        let room = key
            .map(Room::Door)
            .or(private.value("page", |page| page.parse().ok()).map(Room::History));
        if let Some(room) = room {
            self.room = room;
        }
    }
}

/// "You" or "They", to start a sentence.
fn subject(who: Who) -> &'static str {
    if who == Who::Me { "You" } else { "They" }
}

/// "Your" or "Their".
fn whose(who: Who) -> &'static str {
    if who == Who::Me { "Your" } else { "Their" }
}

/// The words that offer the game in progress, and its key.
pub fn in_progress(device: &crate::device::Device) -> Option<(String, String)> {
    let game = shelf::latest(device)?.ok().filter(|game| game.state().winner().is_none())?;
    let [mine, theirs] = Who::BOTH.map(|who| game.state().score(who));
    Some((format!("Resume at {mine}-{theirs}"), game.key?))
}
