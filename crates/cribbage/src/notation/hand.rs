//! A hand or a deal, read from text.

use alloc::string::String;
use alloc::vec::Vec;
use core::str::FromStr;

use super::plain::Plain;
use super::roles::{self, Roles};
use super::tokens::{Entry, Kind, Token, entries, refuse};
use super::{
    Cause, NotationError, Reading, WrittenScore, asides, dealer, guesses, leader, read, restated,
    score, split,
};
use crate::{Card, CardSet, Hand};

/// A hand or a deal, read from text.
///
/// ```
/// use cribbage::{Rank, Written};
///
/// let hand: Written = "TJQQ with K cut".parse()?;
/// assert_eq!(hand.cards.len(), 4);
/// assert_eq!(hand.starter.map(|card| card.rank), Some(Rank::King));
/// assert_eq!(hand.guessed.count(), 5);
///
/// let deal: Written = "5H TC TD JS (4C 6S), my crib".parse()?;
/// assert_eq!((deal.cards.len(), deal.thrown), (6, "4C 6S".parse()?));
/// assert_eq!(deal.i_deal, Some(true));
/// # Ok::<(), cribbage::NotationError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Written {
    /// The cards in the order written, with any throw but without a starter that was set apart.
    pub cards: Hand,
    /// The starter, if the text set one apart. It may be the only card.
    pub starter: Option<Card>,
    /// Those of `cards` that the text set apart as the throw. It is empty if none were.
    pub thrown: Hand,
    /// Whether any suit was chosen for the writer. The choice makes no flush that the text does
    /// not speak of, and no nobs with the starter or else the last card, unless all four Jacks are
    /// held.
    pub suits_assumed: bool,
    /// The cards, and the starter, whose suits were chosen for the writer.
    pub guessed: CardSet,
    /// Whether the text calls the cards a crib. It never does so of six cards or of a throw, but
    /// five cards and "my crib" could still be a deal, in a game that deals five.
    pub crib: bool,
    /// Whether the text calls the cards a hand, or says that they were kept.
    pub hand: bool,
    /// Whether the crib is the writer's, if words or the score's star say whose it is.
    pub i_deal: Option<bool>,
    /// The scores, if the text gave them.
    pub score: Option<WrittenScore>,
    /// The words that were passed over as saying nothing of the cards, as typed and in order.
    pub passed_over: Vec<String>,
}

impl FromStr for Written {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let mut plain = Plain::new(text)?;
        let score = score::take(&mut plain);
        let mut tokens = read(&plain, Reading::Held)?;
        let score = score.map(|(score, span)| leader::settle(&plain, &mut tokens, score, span));
        let score = score.transpose()?;
        refuse(&plain, &tokens, Cause::UnknownWord, &[Kind::Go])?;
        roles::refuse_others_throw(&plain, &tokens)?;
        let (mut entries, roles) = each_once(&plain, &tokens)
            .or_else(|error| restated::read(&plain, &tokens).unwrap_or(Err(error)))?;
        let kept = roles.kept(entries.len());
        asides::refuse_in_hand(&plain, &tokens, &entries, &roles)?;
        split::refuse(&plain, &tokens, &entries, &kept)?;
        asides::refuse_wishes(&plain, &tokens)?;
        asides::refuse_misheard(&plain, &tokens, kept.len())?;

        let as_written = entries.clone();
        let is_guess = guesses::follow_suit_words(&plain, &tokens, &mut entries, &kept)?;
        let mut cards = guesses::complete(&entries, roles.starter, &plain)?;
        let guessed = guesses::guessed(if is_guess { &as_written } else { &entries }, &cards);
        let thrown = Hand::of_distinct(roles.thrown.iter().map(|&place| cards[place]));
        let starter = roles.starter.map(|place| cards.remove(place));
        let says = |kind| tokens.iter().any(|token| token.kind == kind);
        let could_be_crib = (1..Hand::MOST).contains(&cards.len()) && thrown.is_empty();
        let is_count = could_be_crib && (starter.is_some() || says(Kind::Crib));
        let star = score.and_then(|score| score.i_deal);
        let i_deal = dealer::i_deal(&plain, &tokens, star, !is_count)?;
        // "Hand 5 5 J K, my crib" says only who dealt.
        let crib = could_be_crib && says(Kind::Crib) && !(says(Kind::Keep) && i_deal.is_some());
        if crib {
            dealer::refuse_stray_crib(&plain, &tokens)?;
        }
        let (cards, suits_assumed) = (Hand::of_distinct(cards), guessed.count() > 0);
        let nothing_else = entries.is_empty() && score.is_none() && i_deal.is_none();
        let passed_over = asides::passed_over(&plain, &tokens, nothing_else)?;
        Ok(Self {
            cards,
            starter,
            thrown,
            suits_assumed,
            guessed,
            crib,
            hand: says(Kind::Keep) && !crib,
            i_deal,
            score,
            passed_over,
        })
    }
}

/// The cards and their roles, if the text names no card twice.
fn each_once(plain: &Plain, tokens: &[Token]) -> Result<(Vec<Entry>, Roles), NotationError> {
    let (entries, roles) = (entries(tokens), Roles::read(plain, tokens)?);
    // Only a keep, its throw and the starter are seven cards.
    let has_seventh = roles.starter.is_some() && !roles.thrown.is_empty();
    refuse_more_than(Hand::MOST + usize::from(has_seventh), &entries, plain)?;
    Ok((entries, roles))
}

/// Reads cards in any notation, provided that each has its suit. A starter is a card like the rest.
/// Prose and words about the crib are refused, since a `Hand` could not pass them on.
impl FromStr for Hand {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        if let Some(hand) = as_printed(text) {
            return Ok(hand);
        }
        let plain = Plain::new(text)?;
        let tokens = read(&plain, Reading::Held)?;
        if let Some(word) = tokens.iter().find(|token| token.is_prose()) {
            return Err(plain.error(Cause::UnknownWord, word.span.clone()));
        }
        let entries = entries(&tokens);
        if let Some(entry) = entries.iter().find(|entry| entry.suit.is_none()) {
            return Err(plain.error(Cause::NoSuit, entry.span.clone()));
        }
        refuse(&plain, &tokens, Cause::UnknownWord, &[Kind::Go, Kind::Crib, Kind::Deal])?;
        refuse_more_than(Self::MOST, &entries, &plain)?;
        guesses::complete(&entries, None, &plain).map(Self::of_distinct)
    }
}

/// Programs pass hands as a `Hand` prints them, by the million, and those need no grammar.
fn as_printed(text: &str) -> Option<Hand> {
    let cards = text.splitn(Hand::MOST, ' ').map(|card| card.parse().ok());
    Hand::new(&cards.collect::<Option<Vec<Card>>>()?).ok()
}

fn refuse_more_than(most: usize, entries: &[Entry], plain: &Plain) -> Result<(), NotationError> {
    let too_many = |extra: &Entry| plain.error(Cause::TooMany(entries.len()), extra.span.clone());
    entries.get(most).map(too_many).map_or(Ok(()), Err)
}
