//! One line of a record, read but not yet checked against the game.

use alloc::vec::Vec;

use super::error::Flaw;
use crate::{
    BySeat, BySide, Card, CardSet, Hand, Rank, Rules, Side, Suit, Variant, Who, Written,
    WrittenPlay,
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
    /// As far as the first card that is not known. What that card did to the count is not known
    /// either, so nothing after it can be scored.
    pub play: WrittenPlay,
    /// Whether there is such a card.
    pub play_stops_short: bool,
    pub claims: Vec<Option<u8>>,
    /// The cards outside the play that were written with their suits, and those without.
    pub suited: CardSet,
    pub suitless: CardSet,
}

#[derive(Clone, Copy)]
pub(super) struct WrittenHand {
    pub keep: Hand,
    pub thrown: Option<Hand>,
    /// Whether the keep is called a flush.
    pub is_flush: bool,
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

impl Score {
    /// Each side with its score, which stops at the target. Whoever is out pegs last.
    pub fn in_order(self, rules: Rules) -> impl Iterator<Item = (Side, u8)> {
        let (sides, target) = (rules.variant.sides().iter(), rules.target.points());
        let scores = sides.map(move |&side| (side, self.points[side].min(target)));
        let is_out = move |&(_, score): &(Side, u8)| score == target;
        scores.clone().filter(move |it| !is_out(it)).chain(scores.filter(is_out))
    }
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

        let (play, play_stops_short) = match play.split_once(UNSEEN) {
            Some((known, _)) => (known, true),
            None => (play, false),
        };
        let is_blank = play.chars().all(|it| it.is_whitespace() || it == '|' || is_dash(it));
        let play = WrittenPlay::read(if is_blank { "" } else { play }, variant)?;

        let seats = || variant.seats().iter().copied().zip(&hands);
        let named =
            seats().map(|(who, hand)| Ok((who, read_hand(&hand.replace('*', " "), who, variant)?)));
        let mut named = named.collect::<Result<Vec<_>, Flaw>>()?;
        let (starter, to_crib) = read_cut(cut, variant)?;
        // An empty hand was not seen, if the line goes on after it.
        let mut goes_on = !starter.cards.is_empty() || !play.moves.is_empty();
        for (_, hand) in named.iter_mut().rev() {
            *hand = hand.or(goes_on.then_some((Named::default(), Some(Named::default()))));
            goes_on = hand.is_some();
        }
        let parts = named
            .iter()
            .filter_map(|(_, hand)| *hand)
            .flat_map(|(keep, thrown)| [Some(keep), thrown]);
        let parts = parts.flatten().chain([starter, to_crib]);
        let suited = parts
            .flat_map(|it| it.cards.set().iter().filter(move |&card| !it.guessed.contains(card)));
        let suited: CardSet = suited.collect();

        let (mut taken, mut written) = (suited, BySeat::default());
        for ((who, hand), text) in named.into_iter().zip(&hands) {
            let Some((keep, thrown)) = hand else { continue };
            written[who] = Some(WrittenHand {
                keep: keep.apart_from(&mut taken)?,
                thrown: thrown.map(|it| it.apart_from(&mut taken)).transpose()?,
                is_flush: text.to_ascii_lowercase().contains("flush"),
            });
        }
        let claim = |word: &str| match is_unseen(word.trim_end_matches(',')) {
            true => Ok(None),
            false => number(word).map(Some).ok_or(Flaw::Claims),
        };
        Ok(Self {
            score,
            dealer: seats().find(|(_, hand)| hand.contains('*')).map(|(who, _)| who),
            hands: written,
            starter: starter.apart_from(&mut taken)?.first().copied(),
            to_crib: to_crib.apart_from(&mut taken)?.first().copied(),
            play,
            play_stops_short,
            claims: claims.split_whitespace().map(claim).collect::<Result<_, _>>()?,
            suited,
            suitless: taken.iter().filter(|&card| !suited.contains(card)).collect(),
        })
    }
}

impl Named {
    fn read(text: &str) -> Result<Self, Flaw> {
        if is_unseen(text) {
            return Ok(Self { unseen: 1, ..Self::default() });
        }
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

    /// Its cards, with each that has no suit moved off those `taken`, which it then joins.
    fn apart_from(self, taken: &mut CardSet) -> Result<Hand, Flaw> {
        let mut cards = self.cards.to_vec();
        for card in cards.iter_mut().filter(|card| self.guessed.contains(**card)) {
            *card = free_card(card.rank, *taken)?;
            *taken = taken.with(*card);
        }
        Ok(Hand::of_distinct(cards))
    }
}

/// Any card of this rank that is not taken, to stand for one whose suit is not known.
pub(super) fn free_card(rank: Rank, taken: CardSet) -> Result<Card, Flaw> {
    let mut cards = Suit::ALL.into_iter().map(|suit| Card::new(rank, suit));
    cards.find(|&card| !taken.contains(card)).ok_or(Flaw::FifthOfRank(rank))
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

pub(super) fn is_dash(character: char) -> bool {
    matches!(character, '-' | '‐'..='―' | '−')
}

/// Whether a field is a `?` or a dash, and nothing more.
fn is_unseen(text: &str) -> bool {
    let text = text.trim();
    text.chars().eq([UNSEEN]) || (!text.is_empty() && text.chars().all(is_dash))
}

fn read_score(text: &str, variant: Variant) -> Result<Option<Score>, Flaw> {
    if text.trim().is_empty() || is_unseen(text) {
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
    if is_unseen(text) {
        return Ok(Some((Named::default(), Some(Named::default()))));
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
