//! The short code that fixes a game's cards. `docs/game.md` gives the shuffle step by step.

use alloc::vec::Vec;
use core::fmt::{self, Write};
use core::str::FromStr;

use crate::{BySeat, Card, CardSet, Event, Hand, Variant, Who};

/// Up to twelve letters and digits that fix the cut for deal, and every deal and starter.
///
/// ```
/// use cribbage::{Event, GameCode, Variant, Who};
///
/// let code: GameCode = "muggins".parse()?;
/// assert_eq!(code.to_string(), "MUGGINS");
/// let hand = |first, who| match code.shuffle(Variant::TwoPlayer, first).deal(1) {
///     Event::Deal { hands, .. } => hands[who],
///     _ => unreachable!(),
/// };
/// assert_eq!(hand(Who::Me, Who::Me), hand(Who::Them, Who::Them));
/// # Ok::<(), cribbage::ParseGameCodeError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct GameCode(
    /// The characters in base 37, where `0` is 1 and `Z` is 36, so that leading zeros count.
    u64,
);

/// The text was not a game code.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("A game code is 1 to 12 letters and digits, such as K7RM4X.")]
#[non_exhaustive]
pub struct ParseGameCodeError;

const BASE: u64 = 37;
const LONGEST: u32 = 12;

impl GameCode {
    /// A code of six characters, made from any random number of 32 bits or more. It has no vowel,
    /// so it spells nothing, and none of `0`, `1` and `L`, which are mistaken for others.
    pub fn from_random(random: u64) -> Self {
        const PLAIN: &[u8; 27] = b"23456789BCDFGHJKMNPQRSTVWXZ";
        let (mut code, mut random) = (Self(0), mix(random));
        for _ in 0..6 {
            code = code.with(PLAIN[(random % 27) as usize].into()).unwrap_or(code);
            random /= 27;
        }
        code
    }

    /// Its cards at one table. They go by seat from the `first`, whoever deals, so making another
    /// seat the first passes everyone's cards round.
    pub fn shuffle(self, variant: Variant, first: Who) -> Shuffle {
        Shuffle { code: self, variant, first }
    }

    fn deck(self, number: u32) -> Deck {
        Deck { state: mix(mix(self.0).wrapping_add(number.into())), drawn: CardSet::default() }
    }

    /// The code with one more character, if it is a letter or a digit and there is room.
    fn with(self, character: char) -> Option<Self> {
        let digit = u64::from(character.to_digit(36)?) + 1;
        (self.0 < BASE.pow(LONGEST - 1)).then(|| Self(self.0 * BASE + digit))
    }
}

/// Every card of one game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Shuffle {
    code: GameCode,
    variant: Variant,
    first: Who,
}

impl Shuffle {
    /// Each cut for deal. Only those who tie for the lowest card cut again.
    pub fn cuts(self) -> Vec<BySeat<Option<Card>>> {
        let (mut deck, mut cuts) = (self.code.deck(0), Vec::new());
        let mut cutting: Vec<Who> = self.seats().collect();
        while cutting.len() > 1 {
            let cut: BySeat<_> = cutting.iter().map(|&who| (who, Some(deck.draw()))).collect();
            cutting = self.lowest(cut).collect();
            cuts.push(cut);
            deck.drawn = CardSet::default();
        }
        cuts
    }

    /// Who cuts the lowest card, and so deals first.
    pub fn first_dealer(self) -> Who {
        self.cuts().pop().and_then(|cut| self.lowest(cut).next()).unwrap_or(self.first)
    }

    /// The deal with this number, from 1. Each hand is in order of rank.
    pub fn deal(self, number: u32) -> Event {
        self.draw(number).0
    }

    /// That deal's starter.
    pub fn starter(self, number: u32) -> Card {
        self.draw(number).1
    }

    fn draw(self, number: u32) -> (Event, Card) {
        let mut deck = self.code.deck(number);
        let hands = self.seats().map(|who| (who, deck.draw_hand(self.variant.dealt()))).collect();
        let to_crib = deck.draw_hand(self.variant.dealt_to_crib()).first().copied();
        (Event::Deal { hands, to_crib, suitless: CardSet::default() }, deck.draw())
    }

    fn seats(self) -> impl Iterator<Item = Who> {
        let round =
            core::iter::successors(Some(self.first), move |&who| Some(self.variant.left_of(who)));
        round.take(self.variant.seats().len())
    }

    fn lowest(self, cut: BySeat<Option<Card>>) -> impl Iterator<Item = Who> {
        let rank = move |who| cut[who].map(|card| card.rank);
        let lowest = self.seats().filter_map(rank).min();
        self.seats().filter(move |&who| rank(who) == lowest)
    }
}

impl FromStr for GameCode {
    type Err = ParseGameCodeError;

    /// Takes either case, and skips spaces and hyphens.
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let mut characters = text.chars().filter(|&it| !it.is_whitespace() && it != '-');
        characters.try_fold(Self(0), Self::with).filter(|code| code.0 > 0).ok_or(ParseGameCodeError)
    }
}

impl fmt::Display for GameCode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let digits = (0..LONGEST).rev().map(|place| (self.0 / BASE.pow(place) % BASE) as u32);
        let mut characters = digits.filter_map(|digit| char::from_digit(digit.checked_sub(1)?, 36));
        characters.try_for_each(|character| f.write_char(character.to_ascii_uppercase()))
    }
}

/// One shuffle, driven by SplitMix64.
struct Deck {
    state: u64,
    drawn: CardSet,
}

impl Deck {
    /// Tries until a number names a card that is left, so each is as likely as any other.
    fn draw(&mut self) -> Card {
        loop {
            self.state = self.state.wrapping_add(0x9E37_79B9_7F4A_7C15);
            let index = (mix(self.state) >> 58) as usize;
            if index < 52 && !self.drawn.contains(Card::from_index(index)) {
                self.drawn = self.drawn.with(Card::from_index(index));
                return Card::from_index(index);
            }
        }
    }

    fn draw_hand(&mut self, cards: usize) -> Hand {
        let cards: CardSet = (0..cards).map(|_| self.draw()).collect();
        Hand::of_distinct(cards.iter())
    }
}

fn mix(z: u64) -> u64 {
    let z = (z ^ z >> 30).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    let z = (z ^ z >> 27).wrapping_mul(0x94D0_49BB_1331_11EB);
    z ^ z >> 31
}
