//! One match on the board: everything pegged in each of its games.

use std::hash::{DefaultHasher, Hash, Hasher};

use cribbage::{Awaited, Event, Match, Player, Record, Setup, Who};
use fifteen_two_link::Keyword;

use super::seating::{Fields, Seating};
use crate::parts::dispute::Starter;
use crate::tab::Objection;
use crate::words;

const VERSION: &str = "version=1&";
pub const MOST_POINTS: u8 = 29;
const OVER: &str = "The game is over, so nothing more is pegged. Undo takes back a mistake.";

#[derive(Clone, Debug, PartialEq)]
pub struct Sheet {
    /// What it is stored under.
    pub key: String,
    pub seating: Seating,
    /// The games before this one, each of them finished.
    pub earlier: Vec<Record>,
    pub game: Record,
    /// This deal's, once a hand has been counted with it.
    pub starter: Option<Starter>,
}

impl Sheet {
    pub fn new(key: String, seating: Seating, dealer: Who) -> Self {
        let game = Record::new(Setup::start(seating.rules(), dealer));
        Self { key, seating, earlier: Vec::new(), game, starter: None }
    }

    /// Who is this player in the deal, unless the game is over.
    pub fn seat_of(&self, player: Player) -> Option<Who> {
        let variant = self.seating.variant;
        let Awaited::Deal(dealer) = self.game.state().awaited() else { return None };
        variant.players().contains(&player).then(|| variant.seat_of(player, dealer))
    }

    pub fn standing(&self) -> Match {
        let mut standing = Match::new(self.seating.format, self.seating.rules());
        self.games().for_each(|game| standing.add(game.state().scores()));
        standing
    }

    pub fn is_blank(&self) -> bool {
        self.earlier.is_empty() && self.game.events().is_empty()
    }

    pub fn peg(&mut self, who: Who, points: u8) -> Result<(), Objection> {
        if !(1..=MOST_POINTS).contains(&points) || !self.seating.variant.seats().contains(&who) {
            return Err(format!("A player at this table pegs from 1 to {MOST_POINTS} at a time."));
        }
        self.game.push(Event::Peg(who, points)).or(Err(OVER.into()))
    }

    pub fn pass_deal(&mut self) -> Result<(), Objection> {
        self.starter = None;
        self.game.push(Event::Pass).or(Err(OVER.into()))
    }

    pub fn choose_dealer(&mut self, dealer: Who) -> Result<(), Objection> {
        if !self.game.events().is_empty() || !self.seating.variant.seats().contains(&dealer) {
            return Err("This game has begun. Next deal passes the crib to the left.".into());
        }
        self.game = Record::new(Setup::start(self.seating.rules(), dealer));
        Ok(())
    }

    /// Who deals first after this game. Three cut again, and until they say, the deal moves left.
    pub fn next_dealer(&self) -> Who {
        Match::next_dealer(self.game.state())
            .unwrap_or(self.seating.variant.left_of(self.game.setup().dealer))
    }

    pub fn begin_next_game(&mut self) {
        let next = Record::new(Setup::start(self.seating.rules(), self.next_dealer()));
        self.earlier.push(std::mem::replace(&mut self.game, next));
        self.starter = None;
    }

    /// Goes back to the end of the game before, if nothing has been pegged in this one.
    pub fn return_to_last_game(&mut self) {
        if let Some(last) = self.earlier.pop_if(|_| self.game.events().is_empty()) {
            (self.game, self.starter) = (last, None);
        }
    }

    /// Everything that has happened, in order. A game that has not begun is no part of it.
    pub fn history(&self) -> Vec<String> {
        self.games().filter(|game| !game.events().is_empty()).flat_map(tokens).collect()
    }

    /// Differs whenever the pegs or the dealer do.
    pub fn mark(&self) -> u32 {
        let mut hasher = DefaultHasher::new();
        (&self.key, self.earlier.len(), self.game.setup(), self.game.events()).hash(&mut hasher);
        hasher.finish() as u32
    }

    pub fn save(&self) -> String {
        let games = self.games().map(|game| format!("&pegs={}", tokens(game).join("-")));
        let starter = self.starter.map_or(String::new(), |Starter { card, is_guessed }| {
            format!("&starter={card}&guessed={}", is_guessed.word())
        });
        let (games, score) = (games.collect::<String>(), score(&self.game));
        format!("{VERSION}{}{games}{starter}&score={score}", self.seating.save())
    }

    /// `None` if any of it is damaged, or from a later release.
    pub fn load(key: &str, record: &str) -> Option<Self> {
        let fields = Fields::new(record.strip_prefix(VERSION)?);
        let seating = Seating::load(&fields)?;
        let mut earlier: Vec<Record> =
            fields.all("pegs").map(|text| read_game(text, &seating)).collect::<Option<_>>()?;
        let game = earlier.pop()?;
        let starter = match fields.get("starter") {
            Some(card) => {
                Some(Starter { card: card.parse().ok()?, is_guessed: fields.word("guessed")? })
            }
            None => None,
        };
        let is_whole = fields.get("score")? == score(&game)
            && earlier.iter().all(|game| game.state().winner().is_some());
        is_whole.then(|| Self { key: key.into(), seating, earlier, game, starter })
    }

    fn games(&self) -> impl Iterator<Item = &Record> {
        self.earlier.iter().chain([&self.game])
    }
}

fn score(game: &Record) -> String {
    words::score(game.setup().rules.variant, game.state().scores())
}

/// The first dealer, and then each event.
fn tokens(game: &Record) -> Vec<String> {
    let events = game.events().iter().map(Event::to_string);
    [game.setup().dealer.word().into()].into_iter().chain(events).collect()
}

fn read_game(text: &str, seating: &Seating) -> Option<Record> {
    let mut tokens = text.split('-');
    let is_seated = |who: &Who| seating.variant.seats().contains(who);
    let dealer = Who::from_word(tokens.next()?).filter(is_seated)?;
    let mut game = Record::new(Setup::start(seating.rules(), dealer));
    for token in tokens {
        let event = token.parse().ok().filter(|it| matches!(it, Event::Peg(..) | Event::Pass))?;
        game.push(event).ok()?;
    }
    Some(game)
}
