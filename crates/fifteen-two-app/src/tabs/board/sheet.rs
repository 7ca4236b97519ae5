//! One match on the board: everything pegged in each of its games.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::rc::Rc;

use cribbage::{Awaited, BySide, Format, Match, PartialCard, Player, Setup, Who};
use fifteen_two_link::Keyword;
use fifteen_two_store::key_of;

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
    /// Its id on the device.
    pub id: String,
    pub seating: Seating,
    /// The games before this one.
    pub earlier: Vec<Finished>,
    pub game: Game,
    /// This deal's, once a hand has been counted with it.
    pub starter: Option<PartialCard>,
}

/// It stays as text, so that a peg costs no more in a long match than in a short one.
#[derive(Clone, Debug, PartialEq)]
pub struct Finished {
    scores: BySide<u8>,
    pegs: Rc<str>,
}

impl Finished {
    fn new(game: &Game) -> Self {
        Self { scores: game.state().scores(), pegs: pegs(game).into() }
    }
}

impl Sheet {
    pub fn new(seating: Seating, dealer: Who) -> Self {
        let game = Game::new(Setup::start(seating.rules(), dealer));
        Self { id: String::new(), seating, earlier: Vec::new(), game, starter: None }
    }

    /// Who is this player in the deal, unless the game is over.
    pub fn seat_of(&self, player: Player) -> Option<Who> {
        let variant = self.seating.variant;
        let Awaited::Deal(dealer) = self.game.state().awaited() else { return None };
        variant.players().contains(&player).then(|| variant.seat_of(player, dealer))
    }

    pub fn standing(&self) -> Match {
        let mut standing = self.before_this_game();
        standing.add(self.game.state().scores());
        standing
    }

    fn before_this_game(&self) -> Match {
        let mut standing = Match::new(self.seating.format, self.seating.rules());
        self.earlier.iter().for_each(|game| standing.add(game.scores));
        standing
    }

    pub fn is_blank(&self) -> bool {
        self.earlier.is_empty() && self.game.entries().is_empty()
    }

    pub fn is_in_progress(&self) -> bool {
        let is_finished = self.game.state().winner().is_some()
            && (self.seating.format == Format::Open || self.standing().is_over());
        !self.is_blank() && !is_finished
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
        self.earlier.push(Finished::new(&std::mem::replace(&mut self.game, next)));
        self.starter = None;
    }

    /// Goes back to the end of the game before, if nothing has been pegged in this one.
    pub fn return_to_last_game(&mut self) {
        let last = self.earlier.pop_if(|_| self.game.entries().is_empty());
        if let Some(last) = last.and_then(|last| read_game(&last.pegs, &self.seating)) {
            (self.game, self.starter) = (last, None);
        }
    }

    /// The same match with other names or terms, or why its pegs do not fit them.
    pub fn reseated(&self, seating: Seating) -> Result<Self, &'static str> {
        if seating.variant != self.seating.variant {
            let blank = Self { id: self.id.clone(), ..Self::new(seating, Who::Me) };
            return self.is_blank().then_some(blank).ok_or("it began as another kind of game");
        }
        if seating.target != self.seating.target && !self.earlier.is_empty() {
            return Err("a game of it has been played to the other hole");
        }
        let game = read_game(&pegs(&self.game), &seating).ok_or("a peg has passed that hole")?;
        let sheet = Self { seating, game, ..self.clone() };
        if sheet.before_this_game().is_over() {
            return Err("it would have ended before this game");
        }
        Ok(sheet)
    }

    /// Everything that has happened, in order. A game that has not begun is no part of it.
    pub fn history(&self) -> Vec<String> {
        let last = Some(pegs(&self.game)).filter(|_| !self.game.entries().is_empty());
        let games = self.earlier.iter().map(|game| &*game.pegs).chain(last.as_deref());
        games.flat_map(|pegs| pegs.split('-')).map(Into::into).collect()
    }

    /// Whether it has the other's players, terms and pegs, and has begun as many games.
    pub fn is_like(&self, other: &Self) -> bool {
        self.seating == Seating { facing: self.seating.facing, ..other.seating.clone() }
            && self.earlier.len() >= other.earlier.len()
            && self.history() == other.history()
    }

    /// Differs whenever the pegs or the dealer do.
    pub fn mark(&self) -> u32 {
        self.mark_of((self.earlier.len(), pegs(&self.game)))
    }

    /// Differs whenever the names or the terms do.
    pub fn seating_mark(&self) -> u32 {
        let Seating { variant, target, format, names, .. } = &self.seating;
        self.mark_of((variant, target, format, names))
    }

    fn mark_of(&self, part: impl Hash) -> u32 {
        let mut hasher = DefaultHasher::new();
        (key_of(&self.id), part).hash(&mut hasher);
        hasher.finish() as u32
    }

    pub fn save(&self) -> String {
        let (start, last) = (format!("{VERSION}{}", self.seating.save()), pegs(&self.game));
        let starter = self.starter.map_or(String::new(), |card| format!("&starter={card}"));
        let end = format!("{last}{starter}&score={}", score(&self.game));
        let earlier = self.earlier.iter().map(|game| &*game.pegs);
        [&*start].into_iter().chain(earlier).chain([&*end]).collect::<Vec<_>>().join("&pegs=")
    }

    /// `None` if any of it is damaged, or from a later release.
    pub fn load(record: &str) -> Option<Self> {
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
        let earlier = earlier.iter().map(Finished::new).collect();
        is_whole.then(|| Self { id: String::new(), seating, earlier, game, starter })
    }
}

fn score(game: &Game) -> String {
    words::score(game.setup().rules.variant, game.state().scores())
}

/// The first dealer, and then each event.
fn pegs(game: &Game) -> String {
    let events = game.entries().iter().map(Entry::to_string);
    [game.setup().dealer.word().into()].into_iter().chain(events).collect::<Vec<_>>().join("-")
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
