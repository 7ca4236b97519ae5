//! One deal entered by tapping, in the order that it is remembered: the score, who dealt, my cards
//! and my throw, and then whatever is left of the starter, the play and the crib. Each tap is
//! checked by reading the line that it makes.

use cribbage::{
    Awaited, BySide, Event, PartialCard, Pile, Player, Record, Rules, Setup, Stage, Who, sort_few,
};
use fifteen_two_link::Word;

use super::line::TappedDeal;
use super::read_record;
use super::tap::Tap;
use crate::tab::Objection;

/// What the next tap is for.
#[derive(Clone, Copy, PartialEq)]
pub enum Wanted {
    Score,
    Dealer,
    Dealt,
    Throw(Who),
    Starter,
    Move(Who),
    FromDeck,
    Total(Who, Stage),
}

/// Why the taps go no further.
enum Stop {
    Wants(Wanted),
    /// The rest of the deal is not remembered.
    Forgotten,
    Refused(String),
}

/// A deal with some taps made.
pub struct Tapped<'a> {
    /// The text of the deals before it.
    earlier: &'a str,
    taps: std::slice::Iter<'a, Tap>,
    pub line: TappedDeal,
    /// What that line reads as.
    pub record: Record,
    /// Where the deals before leave the pegs, if that is known.
    pub scores: Option<BySide<u8>>,
    /// `None` once nothing more is asked.
    pub wanted: Option<Wanted>,
}

impl<'a> Tapped<'a> {
    pub fn new(earlier: &'a str, rules: Rules, taps: &'a [Tap]) -> Result<Self, Objection> {
        let earlier = if earlier.trim().is_empty() { "" } else { earlier.trim_end() };
        let record = (!earlier.is_empty()).then(|| read_record(earlier, rules)).transpose();
        let before = record.map_err(|error| error.to_string())?.map(|it| it.state().clone());
        let (dealer, scores) = match before.as_ref().map(|state| (state, state.awaited())) {
            None => (None, None),
            Some((_, Awaited::Over(_))) => return Err("That game is over.".into()),
            Some((state, Awaited::Deal(dealer))) => (Some(dealer), Some(state.scores())),
            Some((state, _)) => (Some(state.who(Player::Pone)), None),
        };
        let rules = before.map_or(rules, |state| state.rules());
        let (line, record) =
            (TappedDeal::new(rules.variant), Record::new(Setup::start(rules, Who::Me)));
        let mut tapped = Self { earlier, taps: taps.iter(), line, record, scores, wanted: None };
        match tapped.deal(dealer) {
            Err(Stop::Refused(cause)) => Err(cause),
            Err(Stop::Wants(wanted)) => Ok(Self { wanted: Some(wanted), ..tapped }),
            Ok(()) | Err(Stop::Forgotten) => Ok(tapped),
        }
    }

    /// The record's text with this deal's line, once nothing more is asked.
    pub fn text(&self) -> Option<String> {
        let before = match self.earlier {
            "" if self.rules() == Rules::default() => String::new(),
            "" => format!("rules: {}\n", self.rules()),
            earlier => format!("{earlier}\n"),
        };
        self.wanted.is_none().then(|| format!("{before}{}", self.line))
    }

    pub fn pile(&self) -> Pile {
        self.record.state().pegging().play().pile()
    }

    fn rules(&self) -> Rules {
        self.record.setup().rules
    }

    fn deal(&mut self, dealer: Option<Who>) -> Result<(), Stop> {
        self.start(dealer)?;
        self.my_cards()?;
        self.line.starter = match self.card(Wanted::Starter) {
            Err(Stop::Forgotten) => None,
            card => Some(card?),
        };
        self.read()?;
        self.play()?;
        match self.crib() {
            Ok(()) | Err(Stop::Forgotten) => self.totals(),
            stop => stop,
        }
    }

    fn start(&mut self, dealer: Option<Who>) -> Result<(), Stop> {
        let Rules { variant, target, .. } = self.rules();
        let scores = self.numbers(Wanted::Score, variant.sides().len(), target.points() - 1)?;
        self.line.scores = variant.sides().iter().copied().zip(scores).collect();
        self.line.dealer = match dealer {
            Some(dealer) => dealer,
            None => match self.tap(Wanted::Dealer)? {
                Tap::Dealer(Word(dealer)) if variant.seats().contains(dealer) => *dealer,
                _ => return Err(Stop::Refused("Say who dealt.".into())),
            },
        };
        if !self.earlier.is_empty() {
            let text = format!("{}\n{}", self.earlier, self.line.score());
            read_record(&text, self.rules()).map_err(|error| Stop::Refused(error.to_string()))?;
        }
        Ok(())
    }

    fn my_cards(&mut self) -> Result<(), Stop> {
        for _ in 0..self.line.variant.dealt() {
            let card = self.card(Wanted::Dealt)?;
            self.line.keeps[Who::Me].push(card);
            self.read()?;
        }
        while !self.line.has_thrown() {
            let card = self.card(Wanted::Throw(Who::Me))?;
            let keep = &mut self.line.keeps[Who::Me];
            let place = keep.iter().position(|&it| it == card).ok_or_else(|| {
                Stop::Refused("Tap one of the cards that you still hold, on the table.".into())
            })?;
            self.line.throws[Who::Me].push(keep.remove(place));
        }
        Ok(())
    }

    fn play(&mut self) -> Result<(), Stop> {
        while let Some(who) = self.on_turn() {
            let card = match self.taps.as_slice() {
                [Tap::Go, ..] => self.taps.next().and(None),
                _ => Some(self.card(Wanted::Move(who))?),
            };
            if let Some(card) = card.filter(|card| self.pile().with(card.rank).is_none()) {
                let cause = format!("The {} would take the count past 31.", card.rank.name());
                return Err(Stop::Refused(cause));
            }
            if who != Who::Me {
                self.line.keeps[who].extend(card);
                sort_few(&mut self.line.keeps[who], PartialCard::cmp);
            }
            self.line.moves.push(card);
            self.read()?;

            // Reading has added each go that needs no choice.
            let (pegging, suitless) =
                (self.record.state().pegging(), self.record.state().suitless());
            let moves = pegging.calls().iter().filter_map(|call| call.action);
            self.line.moves = moves.map(|it| Some(it.card()?.partial(suitless))).collect();
        }
        self.line.is_played_out = true;
        Ok(())
    }

    fn on_turn(&self) -> Option<Who> {
        let state = self.record.state();
        state.pegging().play().turn().filter(|_| state.winner().is_none()).map(|it| state.who(it))
    }

    /// The crib's other cards, if there is a crib to count and a starter to count it with.
    fn crib(&mut self) -> Result<(), Stop> {
        let variant = self.line.variant;
        if self.line.starter.is_none() || self.record.state().winner().is_some() {
            return Ok(());
        }
        for &who in &variant.seats()[1..] {
            for _ in 0..variant.thrown() {
                let card = self.card(Wanted::Throw(who))?;
                self.line.throws[who].push(card);
                self.read()?;
            }
        }
        if variant.dealt_to_crib() > 0 {
            self.line.to_crib = Some(self.card(Wanted::FromDeck)?);
        }
        self.read()
    }

    /// What each hand came to, where its cards do not say.
    fn totals(&mut self) -> Result<(), Stop> {
        while let Awaited::Count(who, stage) = self.record.state().awaited() {
            let total = self.numbers(Wanted::Total(who, stage), 1, 29)?;
            let counts = self.record.events().iter().filter(|it| matches!(it, Event::Count(_)));
            self.line.claims.resize(counts.count(), None);
            self.line.claims.push(total.first().copied());
            self.read()?;
        }
        Ok(())
    }

    fn tap(&mut self, wanted: Wanted) -> Result<&'a Tap, Stop> {
        match self.taps.next().ok_or(Stop::Wants(wanted))? {
            Tap::Forgotten if wanted.may_be_forgotten() => Err(Stop::Forgotten),
            tap => Ok(tap),
        }
    }

    fn card(&mut self, wanted: Wanted) -> Result<PartialCard, Stop> {
        match self.tap(wanted)? {
            Tap::Card(code) => Ok(code.partial()),
            _ => Err(Stop::Refused("Tap a card.".into())),
        }
    }

    fn numbers(&mut self, wanted: Wanted, count: usize, most: u8) -> Result<Vec<u8>, Stop> {
        match self.tap(wanted)? {
            Tap::Numbers(all) if all.len() == count && all.iter().all(|&it| it <= most) => {
                Ok(all.clone())
            }
            _ => {
                let what = if wanted == Wanted::Score { "each score," } else { "a total" };
                Err(Stop::Refused(format!("Enter {what} from 0 to {most}.")))
            }
        }
    }

    fn read(&mut self) -> Result<(), Stop> {
        let record = Record::read_under(&self.line.to_string(), self.rules());
        self.record = record.map_err(|error| Stop::Refused(error.cause().to_string()))?;
        Ok(())
    }
}

impl Wanted {
    pub fn may_be_forgotten(self) -> bool {
        !matches!(self, Self::Score | Self::Dealer | Self::Dealt | Self::Throw(Who::Me))
    }
}
