//! One line of a record, read but not yet checked against the game.

use alloc::vec::Vec;

use super::error::Flaw;
use crate::{
    BySeat, BySide, Card, CardSet, Guesser, Hand, Side, Variant, Who, Written, WrittenPlay,
};

/// The word before the totals that were claimed in the show.
pub(super) const COUNTED: &str = "counted";
/// A card that was not seen, or a whole field that is not remembered.
pub(super) const UNSEEN: char = '?';
/// After a score that is meant, however far it is from the true one.
pub(super) const INSISTS: char = '!';

/// Whatever the line leaves out is `None` or empty. Cards written without suits have any free one.
pub(super) struct WrittenLine {
    pub score: Option<Score>,
    /// The seat whose hand has a star.
    pub dealer: Option<Who>,
    pub hands: BySeat<Option<WrittenHand>>,
    pub starter: Option<Card>,
    pub to_crib: Option<Card>,
    pub play: WrittenPlay,
    pub claims: Vec<u8>,
    /// The cards that were written with their suits.
    pub suited: CardSet,
    /// Whether it owns that something is not known, and so may stop short.
    pub is_partial: bool,
}

#[derive(Clone, Copy)]
pub(super) struct WrittenHand {
    pub keep: Hand,
    pub thrown: Option<Hand>,
}

#[derive(Clone, Copy)]
pub(super) struct Score {
    pub points: BySide<u8>,
    pub star: Option<Side>,
    pub insists: bool,
}

/// Some cards as written, and how many more are marked as unseen.
#[derive(Clone, Copy, Default)]
struct Named {
    cards: Hand,
    guessed: CardSet,
    unseen: usize,
}

impl WrittenLine {
    pub fn read(line: &str, variant: Variant) -> Result<Self, Flaw> {
        // A play may have bars of its own, between its counts.
        let mut fields = line.splitn(variant.seats().len() + 3, '|');
        let mut field = || fields.next().unwrap_or_default();
        let score = read_score(field(), variant)?;
        let hands: Vec<&str> = variant.seats().iter().map(|_| field()).collect();
        let (cut, rest) = (field(), field());
        let is_counted = |word: &[u8]| word.eq_ignore_ascii_case(COUNTED.as_bytes());
        let (play, claims) = match rest.as_bytes().windows(COUNTED.len()).position(is_counted) {
            Some(start) => (&rest[..start], &rest[start + COUNTED.len()..]),
            None => (rest, ""),
        };

        let seats = || variant.seats().iter().copied().zip(&hands);
        let named =
            seats().map(|(who, hand)| Ok((who, read_hand(&hand.replace('*', " "), who, variant)?)));
        let named = named.collect::<Result<Vec<_>, Flaw>>()?;
        let (starter, to_crib) = read_cut(cut, variant)?;
        let parts = named
            .iter()
            .filter_map(|(_, hand)| *hand)
            .flat_map(|(keep, thrown)| [Some(keep), thrown]);
        let parts = parts.flatten().chain([starter, to_crib]);
        let suited = parts
            .flat_map(|it| it.cards.set().iter().filter(move |&card| !it.guessed.contains(card)));
        let suited: CardSet = suited.collect();

        let (mut taken, mut written) = (suited, BySeat::default());
        for (who, (keep, thrown)) in named.into_iter().filter_map(|(who, hand)| Some((who, hand?)))
        {
            let keep = keep.apart_from(&mut taken)?;
            let thrown = thrown.map(|it| it.apart_from(&mut taken)).transpose()?;
            written[who] = Some(WrittenHand { keep, thrown });
        }
        let is_forgotten = play.trim_matches([' ', '|']).chars().eq([UNSEEN]);
        Ok(Self {
            score,
            dealer: seats().find(|(_, hand)| hand.contains('*')).map(|(who, _)| who),
            hands: written,
            starter: starter.apart_from(&mut taken)?.first().copied(),
            to_crib: to_crib.apart_from(&mut taken)?.first().copied(),
            play: WrittenPlay::read(if is_forgotten { "" } else { play }, variant)?,
            claims: claims
                .split_whitespace()
                .map(|word| number(word).ok_or(Flaw::Claims))
                .collect::<Result<_, _>>()?,
            suited,
            is_partial: is_forgotten || hands.iter().chain([&cut]).any(|it| it.contains(UNSEEN)),
        })
    }
}

impl Named {
    fn read(text: &str) -> Result<Self, Flaw> {
        let written: Written = text.replace(UNSEEN, " ").trim_matches(is_dash).parse()?;
        let cards: Vec<Card> = written.cards.iter().copied().chain(written.starter).collect();
        let cards = Hand::new(&cards).or(Err(Flaw::Hand))?;
        Ok(Self { cards, guessed: written.guessed, unseen: text.matches(UNSEEN).count() })
    }

    fn places(&self) -> usize {
        self.cards.len() + self.unseen
    }

    /// Whether it is this many cards. One `?` alone stands for any number.
    fn is(&self, cards: usize) -> bool {
        self.places() == cards || (self.cards.is_empty() && self.unseen == 1)
    }

    /// Its cards, with each guess moved off those `taken`, which it then joins.
    fn apart_from(self, taken: &mut CardSet) -> Result<Hand, Flaw> {
        let mut cards = self.cards.to_vec();
        for card in cards.iter_mut().filter(|card| self.guessed.contains(**card)) {
            *card = Guesser::stand_in(*taken, *card).ok_or(Flaw::FifthOfRank(card.rank))?;
            *taken = taken.with(*card);
        }
        Ok(Hand::of_distinct(cards))
    }
}

/// The score that a line starts with, if it has one that can be read.
pub(super) fn score_of(line: &str, variant: Variant) -> Option<Score> {
    read_score(line.split('|').next()?, variant).ok()?
}

pub(super) fn looks_like_a_score(text: &str) -> bool {
    matches!(
        text.split(is_dash).map(number).collect::<Option<Vec<_>>>().as_deref(),
        Some([_, _] | [_, _, _])
    )
}

pub(super) fn names_a_hand(text: &str) -> bool {
    text.parse::<Written>().is_ok_and(|written| written.cards.len() > 3)
}

fn is_dash(character: char) -> bool {
    matches!(character, '-' | '‐'..='―' | '−')
}

fn read_score(text: &str, variant: Variant) -> Result<Option<Score>, Flaw> {
    if text.trim().is_empty() {
        return Ok(None);
    }
    let sides = || variant.sides().iter().copied().zip(text.split(is_dash));
    let points = sides().map(|(side, points)| Some((side, number(points)?))).collect::<Option<_>>();
    let mut starred = sides().filter(|(_, points)| points.contains('*')).map(|(side, _)| side);
    match (points, starred.next(), starred.next()) {
        (Some(points), star, None) if text.split(is_dash).count() == variant.sides().len() => {
            Ok(Some(Score { points, star, insists: text.contains(INSISTS) }))
        }
        _ => Err(Flaw::Score),
    }
}

fn number(text: &str) -> Option<u8> {
    let is_mark = |mark: char| mark.is_whitespace() || matches!(mark, '*' | ',' | INSISTS);
    text.trim_matches(is_mark).parse().ok()
}

/// What is outside the brackets, and what is inside them.
fn bracketed(text: &str) -> Option<(&str, &str)> {
    text.trim().strip_suffix(')')?.split_once('(')
}

/// The keep and the throw, or else all that was dealt.
fn read_hand(
    text: &str,
    who: Who,
    variant: Variant,
) -> Result<Option<(Named, Option<Named>)>, Flaw> {
    if let Some((keep, thrown)) = bracketed(text)
        && let (Ok(keep), Ok(thrown)) = (Named::read(keep), Named::read(thrown))
        && keep.is(variant.kept())
        && thrown.is(variant.thrown())
    {
        return Ok(Some((keep, Some(thrown))));
    }
    let (all, written) = (Named::read(text)?, text.replace(UNSEEN, " ").parse::<Written>()?);
    let thrown = written.thrown;
    match all.places() {
        _ if written.starter.is_some() => Err(Flaw::Hand),
        0 => Ok(None),
        // I saw my own throw, so to leave it out is a slip unless it is owned up to.
        _ if thrown.is_empty() && all.is(variant.kept()) && (who != Who::Me || all.unseen > 0) => {
            Ok(Some((all, Some(Named::default()))))
        }
        places if places != variant.dealt() => Err(Flaw::Hand),
        _ if thrown.is_empty() => Ok(Some((all, None))),
        _ => {
            let keep = Named { cards: all.cards.filter(|card| !thrown.contains(&card)), ..all };
            Ok(Some((keep, Some(Named { cards: thrown, ..all }))))
        }
    }
}

/// The starter, and the card from the deck to the crib.
fn read_cut(text: &str, variant: Variant) -> Result<(Named, Named), Flaw> {
    let split = bracketed(text).filter(|_| variant.dealt_to_crib() > 0);
    let (starter, to_crib) = split.unwrap_or((text, ""));
    let (starter, to_crib) = (Named::read(starter)?, Named::read(to_crib)?);
    if starter.places().max(to_crib.places()) > 1 {
        Err(Flaw::Starter)
    } else {
        Ok((starter, to_crib))
    }
}
