//! A play, read from text.

use alloc::string::String;
use alloc::vec::Vec;
use core::str::FromStr;

use super::counts::{self, Count};
use super::names::{self, Name};
use super::plain::Plain;
use super::replay::{Step, replay};
use super::tokens::{Kind, Token, entries, refuse};
use super::{Cause, NotationError, Reading, asides, guesses, laying, read};
use crate::{ByPlayer, Card, CardSet, Move, Play, Player, Rank, Variant};

/// The moves of a play, read from text such as `K Q 5 go 4`.
///
/// ```
/// use cribbage::{Move, WrittenPlay};
///
/// let written: WrittenPlay = "K Q J 9".parse()?;
/// assert_eq!(written.moves.len(), 4);
/// assert_eq!(written.with_gos()?[3..5], [Move::Go, Move::Go]);
/// # Ok::<(), cribbage::NotationError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct WrittenPlay {
    /// The cards and gos as written, which may not be legal. Counts in brackets and players' names
    /// are ways to write the gos, so a play that has them is checked, and has every go here.
    pub moves: Vec<Move>,
    /// Whether it has counts or names, which say where the gos fall.
    pub places_gos: bool,
    /// Whether any suit was chosen for the writer.
    pub suits_assumed: bool,
    /// The cards whose suits were chosen for the writer.
    pub guessed: CardSet,
    /// The cards written as `x`, whose ranks were chosen too. The choice changes nothing in the
    /// play as written, but could matter to a card laid after it.
    pub any_tens: CardSet,
    /// The words that were passed over as saying nothing of the cards, as typed and in order.
    pub passed_over: Vec<String>,
    with_gos: Result<Vec<Move>, NotationError>,
}

impl WrittenPlay {
    /// The moves made legal, as by [`Play::infer_gos`](crate::Play::infer_gos). The error blames
    /// the first move that no go can mend.
    pub fn with_gos(&self) -> Result<Vec<Move>, NotationError> {
        self.with_gos.clone()
    }
}

impl FromStr for WrittenPlay {
    type Err = NotationError;

    /// Reads a play of the six-card game for two.
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        Self::read(text, Variant::default())
    }
}

impl WrittenPlay {
    /// Reads a play of this game.
    pub fn read(text: &str, variant: Variant) -> Result<Self, NotationError> {
        Self::read_after(text, &Play::new(variant))
    }

    /// Reads the next moves of a play, and checks any counts and points against its pile.
    ///
    /// Only the ranks of the cards already laid matter, so it is for the caller to see that no card
    /// is laid twice. After the lead, players can be named only by seat, as in "dealer 8".
    ///
    /// ```
    /// use cribbage::{Move, Play, WrittenPlay};
    ///
    /// let mut play = Play::default();
    /// play.make(Move::Lay("7H".parse()?))?;
    /// let written = WrittenPlay::read_after("8C for 15", &play)?;
    /// assert_eq!(written.with_gos()?, [Move::Lay("8C".parse()?)]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn read_after(text: &str, play: &Play) -> Result<Self, NotationError> {
        let variant = play.variant();
        let mut plain = Plain::new(text)?;
        counts::drop_points(&mut plain);
        let mut names = names::take(&mut plain, variant.players().len());
        let counts = counts::take(&mut plain);
        let tokens = read(&plain, Reading::Laid(*play))?;
        refuse(&plain, &tokens, Cause::UnknownWord, &[Kind::Starter, Kind::Throw, Kind::Crib])?;
        laying::refuse_other_words(&plain, &tokens)?;
        let entries = entries(&tokens);
        let cards = guesses::complete(&entries, None, &plain)?;
        let guessed = guesses::guessed(&entries, &cards);

        let places_gos = names.len() > 1 || !counts.is_empty();
        let mut steps = steps(&plain, &tokens, cards);
        add_counts(&plain, &mut steps, counts)?;
        if *play != Play::new(variant) {
            keep_seats(&plain, &mut names)?;
        }
        add_names(&plain, &mut steps, &names, variant)?;
        let with_gos = replay(&plain, &steps, play);
        let moves = match &with_gos {
            Ok(moves) if places_gos => moves.clone(),
            Err(error) if places_gos || !matches!(error.cause, Cause::IllegalMove(_)) => {
                return Err(error.clone());
            }
            _ => steps.iter().map(|step| step.action).collect(),
        };
        let any_tens = steps.iter().filter(|step| step.is_any_ten).filter_map(Step::card).collect();
        let passed_over = asides::passed_over(&plain, &tokens, steps.is_empty())?;
        let suits_assumed = guessed.count() > 0;
        Ok(Self { moves, places_gos, suits_assumed, guessed, any_tens, passed_over, with_gos })
    }
}

/// Gives each `x` the ten-card rank that is least used, so that the deck has one to spare.
pub(super) fn choose_ten_cards(tokens: &mut [Token], on_table: CardSet) {
    for place in 0..tokens.len() {
        if tokens[place].kind == Kind::AnyTen {
            let written = |rank| tokens.iter().filter(|it| it.bare_rank() == Some(rank)).count();
            let uses = |rank| written(rank) + on_table.of_rank(rank) as usize;
            let rarer = |best, rank| if uses(rank) < uses(best) { rank } else { best };
            let rank = [Rank::Queen, Rank::Ten, Rank::Jack].into_iter().fold(Rank::King, rarer);
            tokens[place].kind = Kind::Card(rank, None);
        }
    }
}

fn steps(plain: &Plain, tokens: &[Token], cards: Vec<Card>) -> Vec<Step> {
    let mut cards = cards.into_iter();
    let step = |token: &Token| {
        let action = match token.kind {
            Kind::Card(..) => Move::Lay(cards.next()?),
            Kind::Go => Move::Go,
            _ => return None,
        };
        // No other way to write a card has an x in it.
        let text = &plain.bytes[token.span.clone()];
        let is_any_ten = text.contains(&b'x') && !text.windows(3).any(|word| word == b"six");
        Some(Step { action, span: token.span.clone(), is_any_ten, player: None, count: None })
    };
    tokens.iter().filter_map(step).collect()
}

/// A count belongs to the last card before it, which can have only one.
fn add_counts(plain: &Plain, steps: &mut [Step], counts: Vec<Count>) -> Result<(), NotationError> {
    for count in counts {
        let is_before =
            |step: &&mut Step| step.card().is_some() && step.span.start < count.span.start;
        match steps.iter_mut().rfind(is_before) {
            Some(step) if step.count.is_none() => step.count = Some(count),
            _ => return Err(plain.error(Cause::UnknownWord, count.span)),
        }
    }
    Ok(())
}

/// After the lead nothing says where "Ann" sits. The lone "he" of "he plays a 9" is not needed.
fn keep_seats(plain: &Plain, names: &mut Vec<Name>) -> Result<(), NotationError> {
    match names.iter().find(|name| name.seat.is_none()) {
        Some(name) if names.len() == 1 && name.is_known() => names.clear(),
        Some(name) => return Err(plain.error(Cause::UnseatedName, name.span.clone())),
        None => {}
    }
    Ok(())
}

/// The first name is the leader's. Each holds for the move after it, and for any cards that follow
/// that card, unless it is the only name: then it just says who led.
fn add_names(
    plain: &Plain,
    steps: &mut [Step],
    names: &[Name],
    variant: Variant,
) -> Result<(), NotationError> {
    // Names that all come before the cards head columns, which are read across. That cannot be
    // right if the dealer's is first.
    let is_heading = |last: &Name| steps.len() > 1 && last.span.start < steps[0].span.start;
    let names = match names {
        [first, .., last] if is_heading(last) => &names[..usize::from(first.seat.is_some())],
        _ => names,
    };
    let mut seated: ByPlayer<Option<&str>> = ByPlayer::default();
    for name in names {
        let first = steps.iter().take_while(|step| step.span.start < name.span.start).count();
        let is_unseated = first > 0 && seated == ByPlayer::default() && name.seat.is_none();
        if first == steps.len() || is_unseated {
            // "7 8, what do I play?" and "K Q 5, he says go" lose nothing without their names.
            let places_card = names.len() > 1 && steps.get(first).and_then(Step::card).is_some();
            if name.is_known() && first > 0 && !places_card {
                continue;
            }
            return Err(plain.error(Cause::UnknownWord, name.span.clone()));
        }
        let is_free =
            |player: &Player| seated[*player].is_none_or(|key| key.eq_ignore_ascii_case(name.key));
        let player = name.seat.or_else(|| variant.players().iter().copied().find(is_free));
        let player = player.ok_or_else(|| plain.error(Cause::WrongPlayer, name.span.clone()))?;
        seated[player].get_or_insert(name.key);
        let cards = steps[first..].iter().take_while(|step| step.card().is_some()).count();
        let moves = if names.len() == 1 { 1 } else { cards.max(1) };
        for step in &mut steps[first..first + moves] {
            step.player = Some((player, name.span.clone()));
        }
    }
    Ok(())
}
