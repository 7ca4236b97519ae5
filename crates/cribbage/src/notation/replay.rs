//! Plays written moves through, to place the gos and to check what is written beside the cards.

use alloc::vec::Vec;
use core::ops::Range;

use super::counts::Count;
use super::plain::Plain;
use super::{Cause, NotationError, on_table};
use crate::gos::PlayBuilder;
use crate::{Card, Move, Outcome, Pile, Play, Player, Rank, Suit};

/// One written move.
pub(super) struct Step {
    pub action: Move,
    pub span: Range<usize>,
    pub is_any_ten: bool,
    /// Who is said to make it, and where.
    pub player: Option<(Player, Range<usize>)>,
    pub count: Option<Count>,
}

impl Step {
    pub fn card(&self) -> Option<Card> {
        self.action.card()
    }
}

/// The moves that carry on the `play`, with every go.
pub(super) fn replay(
    plain: &Plain,
    steps: &[Step],
    play: &Play,
) -> Result<Vec<Move>, NotationError> {
    let (mut builder, mut used) = (PlayBuilder::new(*play), on_table(play));
    // The current count's pile, for every choice of its `x` cards, and the latest of those.
    let (mut piles, mut any_ten) = (Vec::from([play.pile()]), 0..0);
    for (place, step) in steps.iter().enumerate() {
        let illegal = |error| plain.error(Cause::IllegalMove(error), step.span.clone());
        let later = &steps[place + 1..];
        let Some(card) = step.card() else {
            match &step.player {
                Some((player, _)) => builder.go_by(*player),
                None => builder.go(later.iter().find_map(Step::card)),
            }
            .map_err(illegal)?;
            continue;
        };

        if let Some(figures) = bare_count(plain, step, builder.pile()) {
            return Err(plain.error(Cause::BareCount, figures));
        }
        // The suits on the table may be placeholders, so any free card of the rank stands in.
        let mut alike = Suit::ALL.into_iter().map(|suit| Card::new(card.rank, suit));
        let fifth = || plain.error(Cause::FifthOfRank(card.rank), step.span.clone());
        let card = alike.find(|&card| !used.contains(card)).ok_or_else(fifth)?;
        used = used.with(card);

        let written = step.count.as_ref().map(|count| as_meant(count, card, builder.pile()));
        if written.as_ref().is_some_and(|written| written.count == card.rank.value().into()) {
            builder.end_count();
        }
        let outcome =
            builder.lay(card, step.player.as_ref().map(|named| named.0)).map_err(illegal)?;
        if let Some((_, name)) = step.player.as_ref().filter(|named| named.0 != outcome.player) {
            return Err(plain.error(Cause::WrongPlayer, name.clone()));
        }

        if outcome.pile.count() == card.rank.value() {
            piles = Vec::from([Pile::default()]);
        }
        let mut ranks = &[card.rank][..];
        if step.is_any_ten {
            (ranks, any_ten) = (&Rank::ALL[Rank::Ten.index()..], step.span.clone());
        }
        piles =
            piles.iter().flat_map(|pile| ranks.iter().filter_map(|&it| pile.with(it))).collect();
        if piles.iter().any(|pile| pile.points() != outcome.points) {
            return Err(plain.error(Cause::AnyTenCard, any_ten));
        }

        if let Some(written) = &written {
            check(written, &outcome, later.first(), &mut builder)
                .map_err(|cause| plain.error(cause, written.span.clone()))?;
        }
    }
    let mut cards = steps.iter().filter_map(Step::card);
    let as_written = |made: Move| made.card().and_then(|_| cards.next()).map_or(made, Move::Lay);
    Ok(builder.into_moves().into_iter().map(as_written).collect())
}

/// The count that "for 2" stands for, if 2 is what the card pegs, with or without a go.
fn as_meant(written: &Count, card: Card, pile: Pile) -> Count {
    let (figure, mut meant) = (written.count, written.clone());
    if let Some(pile) = pile.with(card.rank).filter(|_| written.may_be_points) {
        let (count, points) = (u32::from(pile.count()), u32::from(pile.points()));
        let claims_go = figure == points + 1 && figure != card.rank.value().into();
        if figure != count && (figure == points || claims_go) {
            (meant.count, meant.points) = (count, claims_go.then_some(figure));
        }
    }
    meant
}

/// The `15` of `7 8 15`, which is likelier to be the count than an Ace and a 5.
fn bare_count(plain: &Plain, step: &Step, pile: Pile) -> Option<Range<usize>> {
    let word = plain.words().find(|word| word.start == step.span.start && word.len() == 2)?;
    let figures = [b'0' + pile.count() / 10, b'0' + pile.count() % 10];
    let text = &plain.bytes[word.clone()];
    // Nor would whoever writes `K 5` run two cards together.
    let is_number = text != b"10" && text.iter().all(u8::is_ascii_digit);
    let is_unlike = is_number && plain.words().any(|other| other.len() == 1);
    (is_unlike || (pile.count() > 10 && text == figures)).then_some(word)
}

/// Written points include the one for a go, unless the go is written too. So they end the count.
fn check(
    written: &Count,
    outcome: &Outcome,
    next: Option<&Step>,
    builder: &mut PlayBuilder,
) -> Result<(), Cause> {
    if written.count != outcome.pile.count().into() {
        return Err(Cause::WrongCount(outcome.pile.count()));
    }
    let Some(points) = written.points else { return Ok(()) };
    let claims_go = points == u32::from(outcome.points) + 1;
    let next_fits = next.and_then(Step::card).is_none_or(|card| builder.fits(card));
    let takes_go = outcome.go.is_some() || ((claims_go || !next_fits) && builder.end_count());
    let pegged = outcome.points + u8::from(takes_go);
    if points == pegged.into() { Ok(()) } else { Err(Cause::WrongPoints(pegged)) }
}
