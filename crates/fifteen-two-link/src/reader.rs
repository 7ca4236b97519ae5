//! Reads a query string, keeping what is readable and naming what is not.

use cribbage::{Card, CardSet, Hand, LONGEST_TEXT, Move, Pegging, Variant};

use crate::cards::{Item, items};
use crate::{Keyword, TabName};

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

    /// `size` places, holding none of the cards `taken`. A bad card leaves its place empty.
    pub fn places(&mut self, key: &str, size: usize, mut taken: CardSet) -> Vec<Option<Card>> {
        let mut places = vec![None; size];
        for (place, item) in items(&self.text(key)).into_iter().enumerate() {
            match item {
                Item::Card(card) if taken.contains(card) => self.leave_out(card, "was there twice"),
                Item::Card(card) => {
                    taken = taken.with(card);
                    let first_empty = places.iter().position(Option::is_none);
                    match if place < size { Some(place) } else { first_empty } {
                        Some(place) => places[place] = Some(card),
                        None => self.leave_out(card, "was one card too many"),
                    }
                }
                Item::Gap => {}
                Item::Go => self.not_a_card("G"),
                Item::Unreadable(text) => self.not_a_card(text),
            }
        }
        places
    }

    /// Up to `most` cards, which is six or fewer, and none of those `taken`.
    pub fn cards(&mut self, key: &str, most: usize, taken: CardSet) -> Hand {
        let cards: Vec<Card> = self.places(key, most, taken).into_iter().flatten().collect();
        Hand::new(&cards).unwrap_or_default()
    }

    /// A play of the six-card game for two.
    pub fn play(&mut self, key: &str) -> Pegging {
        self.play_at(key, Variant::TwoPlayer)
    }

    /// A play. Every move depends on those before it, so it stops at the first fault.
    pub fn play_at(&mut self, key: &str, variant: Variant) -> Pegging {
        let mut pegging = Pegging::new(variant);
        for item in items(&self.text(key)) {
            let made = match item {
                Item::Card(card) => pegging.make(Move::Lay(card)),
                Item::Go => pegging.make(Move::Go),
                Item::Gap => continue,
                Item::Unreadable(text) => {
                    self.not_a_card(text);
                    break;
                }
            };
            if let Err(error) = made {
                self.fault(error.to_string());
                break;
            }
        }
        pegging
    }

    /// Which of a tab's cards had their suits guessed.
    pub fn guessed(&mut self, tab: TabName, cards: &[Card]) -> CardSet {
        let assumed = self.text("assumed");
        let mut parts = assumed.split('-').map(|part| part.split_once('.').unwrap_or((part, "")));
        let listed = parts.find(|(name, _)| TabName::from_word(name) == Some(tab));
        let listed = listed.map(|(_, cards)| items(cards));
        let is_guessed = |&card: &Card| {
            listed.as_ref().is_some_and(|some| some.is_empty() || some.contains(&Item::Card(card)))
        };
        cards.iter().copied().filter(is_guessed).collect()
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

    fn leave_out(&mut self, card: Card, reason: &str) {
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
