//! A plain list of cards, which needs no grammar, and so little code.

use alloc::vec::Vec;

use super::Written;
use crate::{Hand, PartialCard, SuitFacts, supply_suits};

impl Written {
    /// Reads a list such as `4C 5D 5H 6S cut 9C`, `5 5 10 J` or `456TTJ` as [`str::parse`] would.
    /// It is `None` for any other text, which may or may not be readable.
    pub fn from_list(text: &str) -> Option<Self> {
        let mut words: Vec<&str> = text.split([' ', ',']).filter(|word| !word.is_empty()).collect();
        let has_starter = matches!(words[..], [.., _, "cut" | "+" | "|", _]);
        if has_starter {
            words.remove(words.len() - 2);
        }
        if let [run] = words[..]
            && run.len() > 3
        {
            words = (0..run.len()).map(|place| run.get(place..=place)).collect::<Option<_>>()?;
        }
        let card = |word: &&str| match word.strip_prefix("10") {
            Some(suit) => ["T", suit].concat().parse().ok(),
            None => word.parse().ok(),
        };
        let cards: Vec<PartialCard> = words.iter().map(card).collect::<Option<_>>()?;
        // Among ranks alone, "5s" could be fives and "a" a word.
        let is_unclear = |word: &&str| word.contains(['a', 's']) || *word == "AS";
        let has_suits = cards.iter().all(|card| card.suit.is_some());
        let most = if has_starter { 5 } else { Hand::MOST };
        if !(1..=most).contains(&cards.len()) || (!has_suits && words.iter().any(is_unclear)) {
            return None;
        }
        let mut whole = supply_suits(&[], None, SuitFacts::default(), &cards)?;
        Some(Self {
            starter: whole.others.pop_if(|_| has_starter),
            cards: Hand::new(&whole.others).ok()?,
            thrown: Hand::default(),
            suits_assumed: whole.suitless.count() > 0,
            guessed: whole.suitless,
            crib: false,
            hand: false,
            i_deal: None,
            score: None,
            passed_over: Vec::new(),
        })
    }
}
