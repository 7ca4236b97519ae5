//! Reads a query string, keeping what is readable and naming what is not.

use cribbage::{Card, CardSet, Hand, LONGEST_TEXT, PartialCard, SuitFacts, Variant};

use crate::cards::{Item, items, worded};
use crate::places::why_no_room;
use crate::{Keyword, Laid, PartialMove, Places, TabName, compact_moves};

const MOST_FAULTS_NAMED: usize = 4;
/// Room for the link to the longest game, and words around it.
const LONGEST_MESSAGE: usize = 100_000;
const LONGEST_QUOTE: usize = 16;

/// A link, and the faults found so far in the keys that have been asked for.
#[derive(Clone, Debug, Default)]
pub struct Reader {
    pairs: Vec<(String, String)>,
    faults: Vec<String>,
    /// The link's own keys that nothing has asked for.
    unasked: Vec<String>,
}

/// The query of one of our own links, if the text holds one, with or without words around it.
pub fn query_in(text: &str) -> Option<&str> {
    if text.len() > LONGEST_MESSAGE {
        return None;
    }
    let words = text.split(|end: char| end.is_whitespace() || matches!(end, '#' | '<' | '>'));
    let mut queries = words.flat_map(|word| word.split('?'));
    queries.find(|query| query.contains('=') && Reader::new(query).open_tab().is_some())
}

/// One player's score: three digits at most.
pub fn score_number(text: &str) -> Option<u32> {
    text.parse().ok().filter(|_| text.len() <= 3)
}

impl Reader {
    /// Takes a query, with or without its question mark.
    pub fn new(query: &str) -> Self {
        let query = query.strip_prefix('?').unwrap_or(query);
        let pairs = form_urlencoded::parse(query.as_bytes()).map(|(key, value)| {
            // A link copied out of HTML has `&amp;`, and one that ended a sentence has its full stop.
            let key = key.strip_prefix("amp;").unwrap_or(&key).to_ascii_lowercase();
            let stuck_on =
                |end: char| end.is_ascii_punctuation() || matches!(end, ' ' | '…' | '”' | '’');
            (key, value.trim_end_matches(stuck_on).to_owned())
        });
        let pairs: Vec<(String, String)> = pairs.collect();
        Self {
            unasked: pairs.iter().map(|(key, _)| key.clone()).collect(),
            pairs,
            faults: Vec::new(),
        }
    }

    /// Takes the keys that this link lacks from another.
    pub fn fall_back_on(&mut self, other: &Self) {
        self.pairs.extend_from_slice(&other.pairs);
    }

    /// The first tab that the link names.
    pub fn open_tab(&self) -> Option<TabName> {
        self.pairs.iter().find_map(|(key, _)| TabName::from_word(key))
    }

    /// Whether the key is there, even with no value.
    pub fn has(&self, key: &str) -> bool {
        self.pairs.iter().any(|pair| pair.0 == key)
    }

    /// Whether it has a key that nothing has asked for.
    pub fn has_unknown_keys(&self) -> bool {
        !self.unasked.is_empty()
    }

    /// The key's value, or nothing if it is missing or too long.
    pub fn text(&mut self, key: &str) -> String {
        self.unasked.retain(|other| other != key);
        let value = self.pairs.iter().find(|pair| pair.0 == key).map_or("", |pair| &pair.1);
        if value.chars().nth(LONGEST_TEXT).is_some() {
            self.fault(format!("Its “{key}” is over 1,000 characters long, and was not read."));
            return String::new();
        }
        value.to_owned()
    }

    /// What `understand` makes of the key's value, if it has one.
    pub fn value<T>(&mut self, key: &str, understand: fn(&str) -> Option<T>) -> Option<T> {
        let text = self.text(key);
        let value = understand(&text);
        if value.is_none() && !text.is_empty() {
            self.fault(format!("“{key}={}” was not understood.", quote(&text)));
        }
        value
    }

    /// A choice, or its default.
    pub fn word<K: Keyword + Default>(&mut self, key: &str) -> K {
        self.value(key, K::from_word).unwrap_or_default()
    }

    /// Two scores, mine first. They may lie outside the game.
    pub fn score(&mut self, key: &str) -> Option<[u32; 2]> {
        self.value(key, |text| {
            let (mine, theirs) = text.split_once('-')?;
            Some([score_number(mine)?, score_number(theirs)?])
        })
    }

    /// `size` places, whose cards are apart from those `taken`. A bad card leaves its place empty.
    pub fn places(&mut self, key: &str, size: usize, taken: &[PartialCard]) -> Places {
        let (mut places, mut taken) = (vec![None; size], taken.to_vec());
        for (place, item) in items(&self.text(key)).into_iter().enumerate() {
            match item {
                Item::Move(PartialMove::Lay(card)) if why_no_room(&taken, card).is_some() => {
                    let is_twice = card.suit.is_some() && taken.contains(&card);
                    self.leave_out(card, if is_twice { "was there twice" } else { "was a fifth" })
                }
                Item::Move(PartialMove::Lay(card)) => {
                    taken.push(card);
                    let first_empty = places.iter().position(Option::is_none);
                    match if place < size { Some(place) } else { first_empty } {
                        Some(place) => places[place] = Some(card),
                        None => self.leave_out(card, "was one card too many"),
                    }
                }
                Item::Move(other) => self.not_a_card(&compact_moves(&[other])),
                Item::Gap => {}
                Item::Unreadable(text) => self.not_a_card(text),
            }
        }
        Places(places)
    }

    /// Up to `most` cards with their suits, which is six or fewer, and none of those `taken`.
    pub fn cards(&mut self, key: &str, most: usize, taken: CardSet) -> Hand {
        let taken: Vec<PartialCard> = taken.iter().map(Into::into).collect();
        let written = self.places(key, most, &taken).cards().into_iter();
        let cards: Vec<Card> = written.filter_map(|card| self.with_suit(card)).collect();
        Hand::new(&cards).unwrap_or_default()
    }

    /// A play. Every move depends on those before it, so it stops at the first fault.
    pub fn moves(&mut self, key: &str, variant: Variant) -> Vec<PartialMove> {
        let mut moves = Vec::new();
        for item in items(&self.text(key)) {
            match item {
                Item::Move(action) => moves.push(action),
                Item::Gap => continue,
                Item::Unreadable(text) => {
                    self.not_a_card(text);
                    break;
                }
            }
            if let Err(cause) = Laid::new(&moves, variant) {
                self.fault(cause);
                moves.pop();
                break;
            }
        }
        moves
    }

    /// What was said of a hand's suits, as in `flush-nobs`.
    pub fn suit_facts(&mut self, key: &str) -> SuitFacts {
        let facts = self.value(key, |text| {
            let mut facts = SuitFacts::default();
            for said in text.split('-') {
                let mut all = worded(&mut facts).into_iter();
                *all.find(|(word, _)| word.eq_ignore_ascii_case(said))?.1 = true;
            }
            Some(facts)
        });
        facts.unwrap_or_default()
    }

    /// Which of a tab's cards the link gives suits that nobody said.
    pub fn assumed(&mut self, tab: TabName) -> CardSet {
        let assumed = self.text("assumed");
        let mut parts = assumed.split('-').map(|part| part.split_once('.').unwrap_or((part, "")));
        let card = |item| if let Item::Move(it) = item { it.card()?.whole() } else { None };
        match parts.find(|(name, _)| TabName::from_word(name) == Some(tab)) {
            None => CardSet::default(),
            Some((_, "")) => CardSet::default().rest(),
            Some((_, cards)) => items(cards).into_iter().filter_map(card).collect(),
        }
    }

    /// Notes something wrong with the link, in a sentence.
    pub fn fault(&mut self, sentence: String) {
        if !self.faults.contains(&sentence) {
            self.faults.push(sentence);
        }
    }

    /// What was wrong with the link, if anything.
    pub fn damage(&self) -> Option<String> {
        let (named, more) = self.faults.split_at(self.faults.len().min(MOST_FAULTS_NAMED));
        let more =
            if more.is_empty() { String::new() } else { format!(" And {} more.", more.len()) };
        (!named.is_empty())
            .then(|| format!("Part of this link could not be read. {}{more}", named.join(" ")))
    }

    fn with_suit(&mut self, card: PartialCard) -> Option<Card> {
        if card.suit.is_none() {
            self.leave_out(card, "needs its suit");
        }
        card.whole()
    }

    fn leave_out(&mut self, card: PartialCard, reason: &str) {
        self.fault(format!("The {} {reason}.", card.name()));
    }

    fn not_a_card(&mut self, text: &str) {
        self.fault(format!("“{}” is not a card.", quote(text)));
    }
}

fn quote(text: &str) -> String {
    let mut rest = text.chars();
    let start: String = rest.by_ref().take(LONGEST_QUOTE).collect();
    start + rest.next().map_or("", |_| "…")
}
