//! One deal entered by tapping: my cards, the starter, the play, and then the rest of the crib.
//! The others' hands are learned from the play.

use std::fmt;

use cribbage::{Awaited, BySeat, Card, Event, Hand, Move, Record, Rules, Setup, Stage, Who};
use fifteen_two_link::Keyword;
use serde::{Deserialize, Deserializer, Serialize};
use ts_rs::TS;

use super::read_record;
use crate::code::{Code, codes, word};
use crate::parts::counted::claimed;
use crate::parts::felt::Slot;
use crate::tab::{Objection, Screen};
use crate::tabs::game::seats::{self, whose};
use crate::words::{capitalised, listed, lowest_first, with_pip};

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Tap {
    Dealer(
        #[serde(deserialize_with = "word")]
        #[ts(type = "string")]
        Who,
    ),
    Card(Code),
    /// A go, or a card that was not seen.
    Pass,
    Total(
        #[serde(deserialize_with = "total")]
        #[ts(type = "string")]
        u8,
    ),
}

/// Whatever is no total is more than any hand can count, and is refused as that.
fn total<'de, D: Deserializer<'de>>(typed: D) -> Result<u8, D::Error> {
    Ok(claimed(&String::deserialize(typed)?).unwrap_or(u8::MAX))
}

#[derive(Serialize, TS)]
pub struct TappingView {
    /// The words and names of those who may have dealt, while that is asked.
    dealers: Vec<[&'static str; 2]>,
    /// The words of the button that passes.
    pass: Option<&'static str>,
    wants_total: bool,
    can_undo: bool,
}

/// What the next tap is for.
#[derive(Clone, Copy, PartialEq)]
enum Wanted {
    Dealer,
    Keep,
    Throw(Who),
    Starter,
    Move(Who),
    FromDeck,
    Total(Who, Stage),
}

/// Why the taps go no further.
enum Stop {
    Wants(Wanted),
    Refused(String),
}

/// The record with some taps made.
pub struct Tapped {
    record: Record,
    taps: std::vec::IntoIter<Tap>,
    /// Every card tapped, and those of them that are on the felt.
    picked: Vec<Card>,
    shown: Vec<Slot>,
    /// `None` once the deal is whole.
    wanted: Option<Wanted>,
    can_undo: bool,
}

impl Tapped {
    pub fn new(text: &str, rules: Rules, taps: Vec<Tap>) -> Result<Self, Objection> {
        let earlier = Some(text).filter(|text| !text.trim().is_empty());
        let earlier = earlier.map(|text| read_record(text, rules)).transpose();
        let earlier = earlier.map_err(|error| error.to_string())?;
        match earlier.as_ref().map(|record| record.state().awaited()) {
            None | Some(Awaited::Deal(_)) => {}
            Some(Awaited::Over(_)) => return Err("That game is over.".into()),
            Some(_) => return Err("Finish the last deal first, or give the score after it.".into()),
        }
        let mut tapped = Self {
            record: earlier.clone().unwrap_or(Record::new(Setup::start(rules, Who::Me))),
            can_undo: !taps.is_empty(),
            taps: taps.into_iter(),
            picked: Vec::new(),
            shown: Vec::new(),
            wanted: None,
        };
        match tapped.deal(earlier.is_none()) {
            Err(Stop::Refused(cause)) => Err(cause),
            Err(Stop::Wants(wanted)) => Ok(Self { wanted: Some(wanted), ..tapped }),
            Ok(()) => Ok(tapped),
        }
    }

    /// The text with this deal's line, once the deal is whole.
    pub fn added_to(&self, text: &str) -> Option<String> {
        let whole = self.wanted.is_none().then(|| self.record.to_string())?;
        Some(match text.trim_end() {
            "" => whole,
            earlier => format!("{earlier}\n{}", whole.lines().last()?),
        })
    }

    fn deal(&mut self, is_first: bool) -> Result<(), Stop> {
        let rules = self.record.setup().rules;
        if is_first {
            let dealer = match self.taps.next() {
                Some(Tap::Dealer(dealer)) if rules.variant.seats().contains(&dealer) => dealer,
                Some(_) => return Err(Stop::Refused("First say who dealt.".into())),
                None => return Err(Stop::Wants(Wanted::Dealer)),
            };
            self.record = Record::new(Setup::start(rules, dealer));
        }
        let (start, mut throws) = (self.record.events().len(), BySeat::<Hand>::default());
        let mut keeps = BySeat::<Hand>::default();
        keeps[Who::Me] = self.cards(rules.variant.kept(), Wanted::Keep)?;
        throws[Who::Me] = self.cards(rules.variant.thrown(), Wanted::Throw(Who::Me))?;
        let starter = self.cards(1, Wanted::Starter)?;
        self.lay_out(start, keeps, throws, None)?;
        self.push(Event::Starter(starter[0]))?;
        self.play()?;

        let played = self.record.events()[start + 1 + rules.variant.seats().len()..].to_vec();
        let is_counted = usize::from(self.record.state().winner().is_none());
        self.shown = Slot::row(&throws[Who::Me], "");
        for &who in &rules.variant.seats()[1..] {
            keeps[who] = lowest_first(&self.record.state().keep(who));
            throws[who] = self.cards(is_counted * rules.variant.thrown(), Wanted::Throw(who))?;
        }
        let to_crib = self.cards(is_counted * rules.variant.dealt_to_crib(), Wanted::FromDeck)?;
        self.lay_out(start, keeps, throws, to_crib.first().copied())?;
        played.into_iter().try_for_each(|event| self.push(event))?;
        self.show()
    }

    /// Deals and throws afresh, with the cards that are known.
    fn lay_out(
        &mut self,
        start: usize,
        keeps: BySeat<Hand>,
        throws: BySeat<Hand>,
        to_crib: Option<Card>,
    ) -> Result<(), Stop> {
        let seats = self.record.setup().rules.variant.seats();
        let dealt = |who| Hand::new(&[&*keeps[who], &*throws[who]].concat()).unwrap_or_default();
        self.record.truncate(start);
        self.push(Event::Deal {
            hands: seats.iter().map(|&it| (it, dealt(it))).collect(),
            to_crib,
        })?;
        seats.iter().try_for_each(|&who| self.push(Event::Throw(who, throws[who])))
    }

    fn play(&mut self) -> Result<(), Stop> {
        self.shown.clear();
        while let Awaited::Move(who) = self.record.state().awaited() {
            let must_go = who == Who::Me
                && self.record.state().view().is_some_and(|view| view.playable().is_empty());
            let card = if must_go { None } else { self.card(Wanted::Move(who))? };
            self.push(Event::Move(card.map_or(Move::Go, Move::Lay)))?;
            self.picked.extend(card);
            self.shown
                .extend(card.map(|it| Slot { label: seats::name(who), ..Slot::new(Some(it), "") }));
        }
        Ok(())
    }

    fn show(&mut self) -> Result<(), Stop> {
        while let Awaited::Count(who, stage) = self.record.state().awaited() {
            let claim = match self.record.state().show() {
                Some(_) => None,
                None => match self.taps.next() {
                    Some(Tap::Total(total @ ..30)) => Some(total),
                    Some(_) => return Err(Stop::Refused("Enter a total from 0 to 29.".into())),
                    None => return Err(Stop::Wants(Wanted::Total(who, stage))),
                },
            };
            self.push(Event::Count(claim))?;
        }
        Ok(())
    }

    /// So many new cards, less any that were not seen.
    fn cards(&mut self, count: usize, wanted: Wanted) -> Result<Hand, Stop> {
        let mut cards = Vec::new();
        for _ in 0..count {
            let Some(card) = self.card(wanted)? else {
                self.shown.push(Slot::face_down());
                continue;
            };
            if self.picked.contains(&card) {
                return Err(Stop::Refused(format!("The {} is in this deal already.", card.name())));
            }
            let label = match wanted {
                Wanted::Keep => "",
                Wanted::Starter => "Starter",
                _ => "Thrown",
            };
            cards.push(card);
            self.picked.push(card);
            self.shown.push(Slot { label, ..Slot::new(Some(card), "") });
        }
        Ok(Hand::new(&cards).unwrap_or_default())
    }

    fn card(&mut self, wanted: Wanted) -> Result<Option<Card>, Stop> {
        match self.taps.next() {
            Some(Tap::Card(Code::Card(card))) => Ok(Some(card)),
            Some(Tap::Pass) if wanted.pass().is_some() => Ok(None),
            Some(_) => Err(Stop::Refused("Tap a card.".into())),
            None => Err(Stop::Wants(wanted)),
        }
    }

    fn push(&mut self, event: Event) -> Result<(), Stop> {
        self.record.push(event).map_err(|error| Stop::Refused(error.to_string()))
    }

    pub fn view(self, screen: &mut Screen) -> TappingView {
        let (state, wanted) = (self.record.state(), self.wanted.unwrap_or(Wanted::Dealer));
        let variant = state.rules().variant;
        let (task, detail) = match wanted {
            Wanted::Dealer => (
                "Who dealt first?".into(),
                "For another score than 0-0, cancel and type it.".into(),
            ),
            Wanted::Keep => (format!("Tap the {} cards you kept", variant.kept()), String::new()),
            Wanted::Throw(who) => (format!("Tap {} throw", whose(who)), String::new()),
            Wanted::Starter => ("Tap the starter".into(), String::new()),
            Wanted::FromDeck => ("Tap the crib’s card from the deck".into(), String::new()),
            Wanted::Move(who) => {
                let count = state.view().map_or(0, |view| view.play.pile().count());
                let held = state.view().filter(|_| who == Who::Me).map(|view| view.held());
                let held = held.map_or(String::new(), |it| {
                    format!(" You hold {}.", listed(&it, " ", with_pip))
                });
                (format!("Tap {} card", whose(who)), format!("The count is {count}.{held}"))
            }
            Wanted::Total(who, stage) => {
                let cards = if stage == Stage::Crib { "crib" } else { "hand" };
                (format!("{} {cards}", capitalised(whose(who))), "What did it count?".into())
            }
        };
        screen.felt.say(task, detail);
        // The latest cards, in places enough that the deck never moves.
        screen.felt.slots = self.shown[self.shown.len().saturating_sub(8)..].to_vec();
        screen.felt.slots.resize_with(8, Slot::default);
        (screen.picked, screen.complete) = (codes(&self.picked, Default::default()), false);
        let dealers = variant.seats().iter().filter(|_| wanted == Wanted::Dealer);
        TappingView {
            dealers: dealers.map(|&who| [who.word(), seats::name(who)]).collect(),
            pass: wanted.pass(),
            wants_total: matches!(wanted, Wanted::Total(..)),
            can_undo: self.can_undo,
        }
    }
}

impl Wanted {
    fn pass(self) -> Option<&'static str> {
        match self {
            Self::Move(Who::Me) | Self::Throw(Who::Me) => None,
            Self::Move(_) => Some("Go"),
            Self::Throw(_) | Self::FromDeck => Some("Not seen"),
            Self::Dealer | Self::Keep | Self::Starter | Self::Total(..) => None,
        }
    }
}

impl Tap {
    pub fn read(token: &str) -> Option<Self> {
        let total = token.parse().ok().map(Self::Total);
        let card = || token.parse().ok().map(|card| Self::Card(Code::Card(card)));
        let dealer = || Who::from_word(token).map(Self::Dealer);
        total.or_else(card).or_else(dealer).or((token == "pass").then_some(Self::Pass))
    }
}

impl fmt::Display for Tap {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Dealer(who) => f.write_str(who.word()),
            Self::Card(card) => card.fmt(f),
            Self::Pass => f.write_str("pass"),
            Self::Total(total) => total.fmt(f),
        }
    }
}
