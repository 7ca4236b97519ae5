//! One game, and how it moves on. The rules are all `cribbage`'s.

use cribbage::{
    Awaited, Event, Format, GameCode, GameState, Match, Move, Record, Rules, Setup, Shuffle, Side,
    Variant, Who,
};
use cribbage_advisor::Level;

use super::outcome::Outcome;
use super::preferences::Preferences;
use super::review_summary::ReviewSummary;
use super::seats::Names;
use crate::tab::{Context, Objection};

/// All that is saved of a game.
#[derive(Clone, Debug, PartialEq)]
pub struct Game {
    pub record: Record,
    /// None if the game was played elsewhere.
    pub computer: Option<Computer>,
    /// Whether the player has moved on from the last event, to the show or to the review.
    pub seen: bool,
    /// Whether the player has had a hint, an undo or a warning.
    pub helped: bool,
    /// Whether the first deal is guided.
    pub learning: bool,
    /// My errors, once it has been reviewed.
    pub reviewed: Option<ReviewSummary>,
    /// The match as it stood before this game.
    pub series: Match,
    /// Whether the match's next game has been started.
    pub is_followed: bool,
    /// A friend's result, which earlier releases kept with the game.
    pub friend: Option<Outcome>,
    /// Whether it came in a link that had lost its end.
    pub is_cut_short: bool,
}

/// Deals the cards, and plays every seat but mine.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Computer {
    pub code: GameCode,
    /// Whether the code's first seat is on my left, and not mine.
    pub swapped: bool,
    pub level: Level,
}

/// What is on the table.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Scene {
    CutForDeal,
    Throw,
    /// From the starter to the last card.
    Play,
    Show,
}

/// What the game needs before it can go on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Need {
    /// Only a moment, for the player to see what has happened.
    Time,
    Deal,
    Throw,
    Card,
    /// The player's own total.
    Claim,
    /// It is over.
    Nothing,
}

impl Game {
    pub fn new(record: Record, computer: Option<Computer>) -> Self {
        Self {
            series: Match::new(Format::Open, record.setup().rules),
            record,
            computer,
            seen: false,
            helped: false,
            learning: false,
            reviewed: None,
            is_followed: false,
            friend: None,
            is_cut_short: false,
        }
    }

    /// A whole game that starts with the cut.
    pub fn cut_for(rules: Rules, computer: Computer) -> Self {
        let dealer = computer.shuffle(rules.variant).first_dealer();
        Self::new(Record::new(Setup::start(rules, dealer)), Some(computer))
    }

    /// The next game of its match, whose cards follow from this code, or else a new game like it.
    pub fn another(&self, context: &mut Context) -> Self {
        let (rules, series) = (self.rules(), self.series_now());
        let level = self.computer.map_or(Level::Intermediate, |computer| computer.level);
        let Some(last) = self.computer.filter(|_| self.has_sequel()) else {
            let code = GameCode::from_random(context.random.u64(..));
            let rules = Rules { stakes: series.format().stakes(), ..rules };
            let game = Self::cut_for(rules, Computer { code, swapped: false, level });
            return Self { series: Match::new(series.format(), rules), ..game };
        };
        let computer = Computer { code: GameCode::from_random(last.seed()), ..last };
        let game = match Match::next_dealer(self.state()) {
            Some(dealer) => Self::new(Record::new(Setup::start(rules, dealer)), Some(computer)),
            None => Self::cut_for(rules, computer),
        };
        Self { series, ..game }
    }

    /// The same game for two, from the other seat.
    pub fn with_seats_swapped(&self) -> Option<Self> {
        let Setup { rules, scores, dealer, .. } = self.record.setup();
        let computer = self.computer.filter(|_| rules.variant.seats().len() == 2)?;
        let scores = [Side::Second, Side::First].map(|side| scores[side].into());
        let setup = Setup::start(rules, dealer.other()).with_scores(&scores).ok()?;
        let computer = Computer { swapped: !computer.swapped, ..computer };
        Some(Self::new(Record::new(setup), Some(computer)))
    }

    pub fn state(&self) -> &GameState {
        self.record.state()
    }

    pub fn rules(&self) -> Rules {
        self.record.setup().rules
    }

    /// The match with this game in it, if it is over.
    pub fn series_now(&self) -> Match {
        let mut series = self.series.clone();
        series.add(self.state().scores());
        series
    }

    /// Whether it is over, and the next game of its match is still to be started.
    pub fn has_sequel(&self) -> bool {
        self.state().winner().is_some()
            && self.series.format() != Format::Open
            && !self.is_followed
            && !self.series_now().is_over()
    }

    /// Whether the first deal went to the lowest cut, and not to the last game's loser or by choice.
    pub fn was_cut_for(&self) -> bool {
        let variant = self.rules().variant;
        let lowest = self.computer.map(|computer| computer.shuffle(variant).first_dealer());
        lowest == Some(self.record.setup().dealer)
            && (self.series.games().is_empty() || variant == Variant::ThreePlayer)
    }

    pub fn names(&self) -> Names {
        Names { variant: self.rules().variant, level: self.computer.map(|it| it.level) }
    }

    pub fn is_reviewed(&self) -> bool {
        let has_thrown = || self.record.events().iter().any(|it| matches!(it, Event::Throw(..)));
        let is_whole =
            |it: &ReviewSummary| it.mistakes.is_some() && (it.accuracy.is_some() || !has_thrown());
        self.reviewed.as_ref().is_some_and(is_whole)
    }

    pub fn is_guided(&self) -> bool {
        self.learning && self.state().deal_number() <= 1
    }

    /// Whether there is nothing left to see but the review.
    pub fn is_done(&self) -> bool {
        self.computer.is_none() || (self.seen && self.state().winner().is_some())
    }

    pub fn scene(&self) -> Scene {
        match self.state().awaited() {
            Awaited::Count(..) if self.seen => Scene::Show,
            _ => Scene::after(self.record.events().last(), self.state()),
        }
    }

    pub fn need(&self, preferences: Preferences) -> Need {
        let counts_own =
            (self.rules().house.muggins || preferences.counts_own()) && !self.is_guided();
        let can_lay = self.state().view().is_some_and(|view| !view.playable().is_empty());
        match self.state().awaited() {
            Awaited::Deal(_) => Need::Deal,
            Awaited::Throw(Who::Me) => Need::Throw,
            Awaited::Move(Who::Me) if can_lay => Need::Card,
            Awaited::Count(Who::Me, _) if counts_own && self.scene() == Scene::Show => Need::Claim,
            Awaited::Over(_) => Need::Nothing,
            _ => Need::Time,
        }
    }

    /// Does the next thing that is not the player's to choose.
    pub fn go_on(&mut self, context: &Context) -> Result<(), Objection> {
        let (Some(computer), state) = (self.computer, self.state()) else { return Ok(()) };
        let (shuffle, deal) = (computer.shuffle(self.rules().variant), state.deal_number());
        match (state.awaited(), self.scene()) {
            (Awaited::Deal(_), _) => self.push(shuffle.deal(deal + 1)),
            (Awaited::Starter, _) => self.push(Event::Starter(shuffle.starter(deal))),
            (Awaited::Move(Who::Me), _) => self.push(Event::Move(Move::Go)),
            (Awaited::Move(who), _) => self.push(computer.choose(state, who, context)?),
            // The others throw together.
            (Awaited::Throw(_), _) => {
                while let Awaited::Throw(who) = self.state().awaited() {
                    self.push(computer.choose(self.state(), who, context)?)?;
                }
                Ok(())
            }
            (Awaited::Count(..), Scene::Show) => self.push(Event::Count(None)),
            (Awaited::Count(..) | Awaited::Over(_), _) => {
                self.seen = true;
                Ok(())
            }
        }
    }

    /// Has the computer choose its next card now, and says whether it had still to.
    pub fn think_ahead(&self, context: &Context) -> bool {
        let (Some(computer), Awaited::Move(who)) = (self.computer, self.state().awaited()) else {
            return false;
        };
        let question = computer.question(self.state(), who);
        question.is_some_and(|it| context.replies.known(&it).is_none())
            && computer.choose(self.state(), who, context).is_ok()
    }

    pub fn push(&mut self, event: Event) -> Result<(), Objection> {
        self.record.push(event).map_err(|error| error.to_string())?;
        self.seen = false;
        Ok(())
    }

    /// How many events came before my last throw or card.
    pub fn last_choice(&self) -> Option<usize> {
        let mine = |&place: &usize| match self.record.events()[place] {
            Event::Throw(who, _) => who == Who::Me,
            Event::Move(Move::Lay(_)) => {
                self.record.state_after(place).awaited() == Awaited::Move(Who::Me)
            }
            _ => false,
        };
        (0..self.record.events().len()).rev().find(mine)
    }
}

impl Computer {
    pub fn shuffle(self, variant: Variant) -> Shuffle {
        self.code.shuffle(variant, if self.swapped { variant.left_of(Who::Me) } else { Who::Me })
    }

    /// Who plays a seat. Nobody wants a partner who makes mistakes on purpose.
    fn level_of(self, who: Who) -> Option<Level> {
        match who {
            Who::Me => None,
            Who::Partner => Some(Level::Expert),
            Who::Them | Who::Left | Who::Right => Some(self.level),
        }
    }

    /// All that its choice depends on.
    fn question(self, state: &GameState, who: Who) -> Option<(Level, Who, u64, GameState)> {
        Some((self.level_of(who)?, who, self.seed(), state.clone()))
    }

    fn choose(self, state: &GameState, who: Who, context: &Context) -> Result<Event, &'static str> {
        let reply = self.question(state, who).and_then(|question| {
            context.replies.get(&question, |&(level, _, seed, _)| level.choose(state, who, seed))
        });
        reply.ok_or("The computer cannot move.")
    }

    /// The code seeds its mistakes too, so neither Undo nor a reload gives it another roll.
    fn seed(self) -> u64 {
        self.code
            .to_string()
            .bytes()
            .fold(0, |seed, letter| seed.rotate_left(8) ^ u64::from(letter))
    }
}

impl Scene {
    /// The scene that shows an event and the state that it led to.
    pub fn after(event: Option<&Event>, state: &GameState) -> Self {
        match event {
            None => Self::CutForDeal,
            Some(Event::Deal { .. } | Event::Throw(..)) => Self::Throw,
            Some(Event::Starter(_) | Event::UnseenStarter | Event::Move(_)) => Self::Play,
            Some(_) if state.pegging().play().turn().is_none() => Self::Show,
            Some(_) if state.starter().is_none() && state.pegging().calls().is_empty() => {
                Self::Throw
            }
            Some(_) => Self::Play,
        }
    }
}
