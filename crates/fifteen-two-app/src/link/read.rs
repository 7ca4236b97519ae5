//! Reads a query string, keeping what is readable and naming what is not.

use cribbage::{Board, Card, CardSet, LONGEST_TEXT, Move, Target};

use super::cards::{Item, items};
use crate::practice::{Drill, Problem, Role};
use crate::state::{Slots, State, Tab};
use crate::words::append;
use fifteen_two_link::Keyword;

pub struct Reading {
    pub state: State,
    /// What was wrong with the link.
    pub notice: Option<String>,
}

const MOST_FAULTS_NAMED: usize = 4;
const LONGEST_QUOTE: usize = 16;

pub fn read(query: &str) -> Reading {
    let mut reader = Reader { pairs: pairs(query), faults: Vec::new() };
    let mut state = State { tab: open_tab(&reader.pairs).unwrap_or_default(), ..State::default() };
    for setting in state.settings.each() {
        reader.value(setting.key, &mut |word| setting.choice.choose(word));
    }
    state.hand = reader.slots("count", state.settings.hand_size(), CardSet::default());
    state.starter = reader.slots("cut", 1, state.hand.cards().set()).places()[0];
    state.deal = reader.slots("throw", state.settings.variant.dealt(), CardSet::default());
    if state.deal_is_whole() && reader.get("crib").is_empty() {
        reader
            .faults
            .push("It does not say whose crib it is, so the crib is shown as yours.".into());
    }
    state.pick = reader.slots("pick", state.settings.variant.thrown(), CardSet::default()).cards();
    state.score = reader.score("score");
    reader.play(&mut state);
    reader.practice(&mut state);
    for tab in reader.get("assumed").split('-').filter_map(Tab::from_word) {
        state.assumed[tab as usize] = true;
    }
    state.settle();
    Reading { state, notice: reader.notice() }
}

/// The query of one of our own links, if the text holds one.
pub fn query_in(text: &str) -> Option<&str> {
    let from_query = text.split_once('?').map_or(text.trim(), |(_, query)| query);
    let query = from_query.split(|end: char| end == '#' || end.is_whitespace()).next()?;
    (query.contains('=') && open_tab(&pairs(query)).is_some()).then_some(query)
}

/// A score: three digits at most.
pub fn number(text: &str) -> Option<u32> {
    text.parse().ok().filter(|_| text.len() <= 3)
}

fn pairs(query: &str) -> Vec<(String, String)> {
    let query = query.strip_prefix('?').unwrap_or(query);
    let pairs = form_urlencoded::parse(query.as_bytes()).map(|(key, value)| {
        // A link copied out of HTML has `&amp;`, and one that ended a sentence has its full stop.
        let key = key.strip_prefix("amp;").unwrap_or(&key).to_ascii_lowercase();
        let stuck_on =
            |end: char| end.is_ascii_punctuation() || matches!(end, ' ' | '…' | '”' | '’');
        (key, value.trim_end_matches(stuck_on).to_owned())
    });
    pairs.collect()
}

fn open_tab(pairs: &[(String, String)]) -> Option<Tab> {
    pairs.iter().find_map(|(key, _)| Tab::from_word(key))
}

struct Reader {
    pairs: Vec<(String, String)>,
    faults: Vec<String>,
}

impl Reader {
    /// The key's value, or nothing if it is missing or too long.
    fn get(&mut self, key: &str) -> String {
        let value = self.pairs.iter().find(|pair| pair.0 == key).map_or("", |pair| &pair.1);
        if value.chars().nth(LONGEST_TEXT).is_some() {
            self.faults
                .push(format!("Its “{key}” is over 1,000 characters long, and was not read."));
            return String::new();
        }
        value.to_owned()
    }

    /// Offers a key's value to `accept`, and notes it if refused.
    fn value(&mut self, key: &str, accept: &mut dyn FnMut(&str) -> bool) {
        let value = self.get(key);
        if !value.is_empty() && !accept(&value) {
            self.faults.push(format!("“{key}={}” was not understood.", quote(&value)));
        }
    }

    fn keyword<K: Keyword>(&mut self, key: &str) -> Option<K> {
        let mut found = None;
        self.value(key, &mut |word| {
            found = K::from_word(word);
            found.is_some()
        });
        found
    }

    fn score(&mut self, key: &str) -> Option<[u32; 2]> {
        let mut score = None;
        self.value(key, &mut |text| {
            score =
                text.split_once('-').and_then(|(mine, theirs)| number(mine).zip(number(theirs)));
            score.is_some()
        });
        score.map(Into::into)
    }

    /// Up to `size` cards, none of them `taken`. A bad card leaves its place empty.
    fn slots(&mut self, key: &str, size: usize, mut taken: CardSet) -> Slots {
        let mut slots = Slots::default();
        for (place, item) in items(&self.get(key)).into_iter().enumerate() {
            match item {
                Item::Card(card) if taken.contains(card) => self.leave_out(card, "was there twice"),
                Item::Card(card) => {
                    taken = taken.with(card);
                    if place < size {
                        slots.put(place, card);
                    } else if !slots.add(card, size) {
                        self.leave_out(card, "was one card too many");
                    }
                }
                Item::Gap => {}
                Item::Go => self.not_a_card("G"),
                Item::Unreadable(text) => self.not_a_card(text),
            }
        }
        slots
    }

    /// Every move depends on those before it, so the play stops at the first fault.
    fn play(&mut self, state: &mut State) {
        for item in items(&self.get("peg")) {
            let action = match item {
                Item::Card(card) => Move::Lay(card),
                Item::Go => Move::Go,
                Item::Gap => continue,
                Item::Unreadable(text) => return self.not_a_card(text),
            };
            if let Err(error) = state.pegging.make(action) {
                return self.faults.push(error.to_string());
            }
        }
    }

    fn practice(&mut self, state: &mut State) {
        let cards = self.slots("practice", 6, CardSet::default()).cards();
        let by_size = if cards.len() == 6 { Drill::Basic } else { Drill::Hands };
        let drill = self.keyword("drill").unwrap_or(by_size);
        let role: Option<Role> = self.keyword("for");
        let board =
            self.score("at").and_then(|[mine, theirs]| Board::new(mine, theirs, Target::Long).ok());
        state.practice.drill = drill;
        state.practice.problem = Problem::new(drill, cards, role, board);
        if state.practice.problem.is_none() && !cards.is_empty() {
            self.faults.push("Its practice problem was not whole, so here is another.".into());
        }
    }

    fn leave_out(&mut self, card: Card, reason: &str) {
        self.faults.push(format!("The {} {reason}.", card.name()));
    }

    fn not_a_card(&mut self, text: &str) {
        self.faults.push(format!("“{}” is not a card.", quote(text)));
    }

    fn notice(&self) -> Option<String> {
        let mut notice = String::from("Part of this link could not be read.");
        for fault in self.faults.iter().take(MOST_FAULTS_NAMED) {
            append(&mut notice, " ", fault);
        }
        if self.faults.len() > MOST_FAULTS_NAMED {
            notice += &format!(" And {} more.", self.faults.len() - MOST_FAULTS_NAMED);
        }
        (!self.faults.is_empty()).then_some(notice)
    }
}

fn quote(text: &str) -> String {
    let mut rest = text.chars();
    let start: String = rest.by_ref().take(LONGEST_QUOTE).collect();
    start + rest.next().map_or("", |_| "…")
}
