//! The play as it is called at the table, with the reasons that settle arguments.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use crate::spoken::in_words;
use crate::{Card, CardSet, Combination, Move, Outcome, Pile, Play, PlayError, Player, Variant};

/// One thing said during the play: a card, a go, or the point for a go or the last card.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct PegCall {
    /// Who says it, and takes any points.
    pub player: Player,
    /// What they did, or `None` for the point that ends a count.
    pub action: Option<Move>,
    /// The running count.
    pub count: u8,
    /// What it scores.
    pub points: u8,
    /// The words, in lower case: "fifteen for two, and a run of three is five".
    pub phrase: String,
    /// The cards that made the points.
    pub scoring: Vec<Card>,
    /// Why something that looks like a pair or a run is not one.
    pub near_miss: Option<String>,
    /// That this card should have been played when its holder said go.
    pub renege: Option<String>,
}

impl PegCall {
    /// The card laid, if this call laid one.
    pub fn card(&self) -> Option<Card> {
        self.action?.card()
    }
}

/// A [`Play`] with a record of everything called.
///
/// ```
/// use cribbage::{Pegging, WrittenPlay};
///
/// let mut pegging = Pegging::default();
/// for action in "4 6 5".parse::<WrittenPlay>()?.moves {
///     pegging.make(action)?;
/// }
/// assert_eq!(pegging.calls()[2].phrase, "fifteen for two, and a run of three is five");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Pegging {
    play: Play,
    calls: Vec<PegCall>,
    laid: Vec<Card>,
    /// How many of `laid` belong to earlier counts.
    restart: usize,
}

impl Pegging {
    /// The play of this game, before the lead.
    pub fn new(variant: Variant) -> Self {
        Self { play: Play::new(variant), ..Self::default() }
    }

    /// The play of this game after these moves, as far as they are legal.
    pub fn after(variant: Variant, moves: &[Move]) -> Self {
        let mut pegging = Self::new(variant);
        moves.iter().try_for_each(|&action| pegging.make(action)).ok();
        pegging
    }

    /// Where the play stands.
    pub fn play(&self) -> &Play {
        &self.play
    }

    /// Everything called so far.
    pub fn calls(&self) -> &[PegCall] {
        &self.calls
    }

    /// Every card on the table, in the order laid.
    pub fn laid(&self) -> &[Card] {
        &self.laid
    }

    /// What this player has pegged.
    pub fn total(&self, player: Player) -> u8 {
        self.calls.iter().filter(|call| call.player == player).map(|call| call.points).sum()
    }

    /// Makes a move for the player on turn and calls it. A refused move changes nothing.
    pub fn make(&mut self, action: Move) -> Result<(), PlayError> {
        let outcome = self.play.make(action)?;
        let go = PegCall {
            player: outcome.player,
            action: Some(action),
            count: outcome.pile.count(),
            points: outcome.points,
            phrase: "go".into(),
            scoring: Vec::new(),
            near_miss: None,
            renege: None,
        };
        self.calls.push(match action {
            Move::Go => go.clone(),
            Move::Lay(card) => {
                self.laid.push(card);
                PegCall {
                    phrase: phrase(outcome.pile),
                    scoring: self.scoring(outcome.pile).to_vec(),
                    near_miss: self.near_miss(outcome.pile),
                    renege: self.renege(card, &outcome),
                    ..go.clone()
                }
            }
        });
        if let Some(player) = outcome.go {
            let over = self.play.variant().players().iter().all(|&it| self.play.held(it) == 0);
            let phrase = if over { "one for last card" } else { "one for the go" }.into();
            let scoring = self.latest(1).to_vec();
            self.calls.push(PegCall { player, action: None, points: 1, phrase, scoring, ..go });
        }
        if self.play.pile() == Pile::default() {
            self.restart = self.laid.len();
        }
        Ok(())
    }

    fn latest(&self, cards: usize) -> &[Card] {
        &self.laid[self.laid.len() - cards..]
    }

    fn scoring(&self, pile: Pile) -> &[Card] {
        match pile.count() {
            15 | Pile::LIMIT => &self.laid[self.restart..],
            _ if pile.alike() > 1 => self.latest(pile.alike().into()),
            _ => self.latest(pile.run().into()),
        }
    }

    /// Looks back for the pair or run that a player might claim here, and says what spoils it.
    fn near_miss(&self, pile: Pile) -> Option<String> {
        let scored = usize::from(pile.run().max(pile.alike()));
        let mut claims = (scored + 1..=self.laid.len()).map(|cards| self.latest(cards));
        claims.find_map(|claim| self.spoilt(claim, pile)).or_else(|| {
            match self.laid[self.restart..] {
                [.., first, between, last] if first.rank == last.rank && pile.points() == 0 => {
                    Some(format!("No pair: the {} came between.", between.rank.name()))
                }
                _ => None,
            }
        })
    }

    fn spoilt(&self, claim: &[Card], pile: Pile) -> Option<String> {
        let cards: CardSet = claim.iter().copied().collect();
        let repeat = claim.iter().find(|card| cards.of_rank(card.rank) > 1);
        let ranks = claim.iter().fold(0_u16, |ranks, card| ranks | 1 << card.rank.index());
        let different = ranks.count_ones();
        let in_sequence = different >= 3 && ranks >> ranks.trailing_zeros() == (1 << different) - 1;
        let what = match different {
            1 if pile.alike() > 1 => "larger pair",
            1 => "pair",
            _ if pile.run() > 0 => "longer run",
            _ => "run",
        };
        if claim.len() > self.laid.len() - self.restart {
            // A lead may look like a pair with the card before, but nobody claims a run for one.
            let is_lead = self.laid.len() - self.restart == 1;
            let would_score = different == 1 || (in_sequence && repeat.is_none() && !is_lead);
            would_score.then(|| format!("No {what}: the count restarted between those cards."))
        } else {
            let repeat = repeat.filter(|_| in_sequence && different > pile.run().into())?;
            Some(format!("No {what}: the repeated {} breaks it.", repeat.rank.name()))
        }
    }

    fn renege(&self, card: Card, outcome: &Outcome) -> Option<String> {
        let count = self.play.lowest_go(outcome.player)?;
        (count + card.rank.value() <= Pile::LIMIT).then(|| {
            format!(
                "This {} fitted at {count}, and should have been played then.",
                card.rank.name()
            )
        })
    }
}

fn phrase(pile: Pile) -> String {
    let count = in_words(pile.count());
    let run = (pile.run() > 0).then_some(Combination::Run);
    let combination = Combination::of_a_kind(pile.alike().into()).map(|(kind, _)| kind).or(run);
    let name = combination.map(|combination| combination.name(pile.run().into()));
    let total = in_words(pile.points());
    match (matches!(pile.count(), 15 | Pile::LIMIT), name) {
        (false, None) => count,
        (true, None) => format!("{count} for two"),
        (false, Some(name)) => format!("{count}, and a {name} is {total}"),
        (true, Some(name)) => format!("{count} for two, and a {name} is {total}"),
    }
}
