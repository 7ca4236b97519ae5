//! One match on the board: everything pegged in each of its games.

use std::hash::{DefaultHasher, Hash, Hasher};

use cribbage::{Awaited, Match, PartialCard, Player, Setup, Who};
use fifteen_two_link::Keyword;

use super::game::{Entry, Game};
use super::seating::{Fields, Seating};
use crate::tab::Objection;
use crate::words;

const VERSION: &str = "version=2&";
const EARLIER: &str = "version=1&";
pub const MOST_POINTS: u8 = 29;
const OVER: &str = "The game is over, so nothing more is pegged. Undo takes back a mistake.";

#[derive(Clone, Debug, PartialEq)]
pub struct Sheet {
    /// What it is stored under.
    pub key: String,
    pub seating: Seating,
    /// The games before this one, each of them finished.
    pub earlier: Vec<Game>,
    pub game: Game,
    /// This deal's, once a hand has been counted with it.
    pub starter: Option<PartialCard>,
}

impl Sheet {
    pub fn new(key: String, seating: Seating, dealer: Who) -> Self {
        let game = Game::new(Setup::start(seating.rules(), dealer));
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
        self.earlier.is_empty() && self.game.entries().is_empty()
    }

    pub fn peg(&mut self, who: Who, points: u8) -> Result<(), Objection> {
        if !(1..=MOST_POINTS).contains(&points) || !self.seating.variant.seats().contains(&who) {
            return Err(format!("A player at this table pegs from 1 to {MOST_POINTS} at a time."));
        }
        self.game.push(Entry::tapped(who, points)).then_some(()).ok_or(OVER.into())
    }

    pub fn pass_deal(&mut self) -> Result<(), Objection> {
        self.starter = None;
        self.game.push(Entry::Pass).then_some(()).ok_or(OVER.into())
    }

    pub fn choose_dealer(&mut self, dealer: Who) -> Result<(), Objection> {
        if !self.game.entries().is_empty() || !self.seating.variant.seats().contains(&dealer) {
            return Err("This game has begun. Next deal passes the crib to the left.".into());
        }
        self.game = Game::new(Setup::start(self.seating.rules(), dealer));
        Ok(())
    }

    /// Who deals first after this game. Three cut again, and until they say, the deal moves left.
    pub fn next_dealer(&self) -> Who {
        Match::next_dealer(self.game.state())
            .unwrap_or(self.seating.variant.left_of(self.game.setup().dealer))
    }

    pub fn begin_next_game(&mut self) {
        let next = Game::new(Setup::start(self.seating.rules(), self.next_dealer()));
        self.earlier.push(std::mem::replace(&mut self.game, next));
        self.starter = None;
    }

    /// Goes back to the end of the game before, if nothing has been pegged in this one.
    pub fn return_to_last_game(&mut self) {
        if let Some(last) = self.earlier.pop_if(|_| self.game.entries().is_empty()) {
            (self.game, self.starter) = (last, None);
        }
    }

    /// Everything that has happened, in order. A game that has not begun is no part of it.
    pub fn history(&self) -> Vec<String> {
        let tokens = self.games().filter(|game| !game.entries().is_empty()).flat_map(tokens);
        // What an entry was for can be learned later.
        tokens.map(|token| token.split('.').next().unwrap_or_default().into()).collect()
    }

    /// Differs whenever the pegs or the dealer do.
    pub fn mark(&self) -> u32 {
        let mut hasher = DefaultHasher::new();
        (&self.key, self.earlier.len(), tokens(&self.game)).hash(&mut hasher);
        hasher.finish() as u32
    }

    pub fn save(&self) -> String {
        let games = self.games().map(|game| format!("&pegs={}", tokens(game).join("-")));
        let starter = self.starter.map_or(String::new(), |card| format!("&starter={card}"));
        let (games, score) = (games.collect::<String>(), score(&self.game));
        format!("{VERSION}{}{games}{starter}&score={score}", self.seating.save())
    }

    /// `None` if any of it is damaged, or from a later release.
    pub fn load(key: &str, record: &str) -> Option<Self> {
        let fields = Fields::new(record.strip_prefix(VERSION).or(record.strip_prefix(EARLIER))?);
        let seating = Seating::load(&fields)?;
        let mut earlier: Vec<Game> =
            fields.all("pegs").map(|text| read_game(text, &seating)).collect::<Option<_>>()?;
        let game = earlier.pop()?;
        let starter = fields.get("starter").map(str::parse::<PartialCard>).transpose().ok()?;
        let is_guessed = fields.word("guessed").unwrap_or(false);
        let starter = starter.map(|card| if is_guessed { card.rank.into() } else { card });
        let is_whole = fields.get("score")? == score(&game)
            && earlier.iter().all(|game| game.state().winner().is_some());
        is_whole.then(|| Self { key: key.into(), seating, earlier, game, starter })
    }

    fn games(&self) -> impl Iterator<Item = &Game> {
        self.earlier.iter().chain([&self.game])
    }
}

fn score(game: &Game) -> String {
    words::score(game.setup().rules.variant, game.state().scores())
}

/// The first dealer, and then each event.
fn tokens(game: &Game) -> Vec<String> {
    let events = game.entries().iter().map(Entry::to_string);
    [game.setup().dealer.word().into()].into_iter().chain(events).collect()
}

fn read_game(text: &str, seating: &Seating) -> Option<Game> {
    let mut tokens = text.split('-');
    let is_seated = |who: &Who| seating.variant.seats().contains(who);
    let dealer = Who::from_word(tokens.next()?).filter(is_seated)?;
    let mut game = Game::new(Setup::start(seating.rules(), dealer));
    for token in tokens {
        game.push(Entry::read(token)?).then_some(())?;
    }
    Some(game)
}
