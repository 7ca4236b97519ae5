//! What one throw brings to a crib that another does not.

use cribbage::{Hand, Rank};
use cribbage_advisor::Crib;

use super::advised::Comparison;
use crate::reason::Reason;
use crate::words::a_card;

/// What makes a crib, the strongest first.
#[derive(Clone, Copy, PartialEq)]
enum Maker {
    Pair,
    Fifteen,
    Five,
    AddingToFive,
    Touching,
    /// With this rank between them.
    Gap(Rank),
    Jack,
    /// Short of fifteen by this rank.
    Short(Rank),
}

impl Comparison<'_> {
    /// For the throw that does better by the crib on average.
    pub(super) fn for_the_crib(&self) -> Reason {
        let (best, rival) = (self.throwing(), self.name(self.rival));
        let (ours, theirs) = (self.best.discard, self.rival.discard);
        match self.advised.crib {
            Crib::Mine => {
                let because = match (maker(ours, theirs), poorest(theirs, ours)) {
                    (Some(maker), _) => maker.in_my_crib(),
                    (_, Some(poor)) => format!("{} would do little there", a_card(poor)),
                    _ => format!("it does better with that than with {rival}"),
                };
                Reason::new(best + " to your crib", because)
            }
            Crib::Theirs => match (maker(theirs, ours), poorest(ours, theirs)) {
                (Some(maker), _) => {
                    Reason::new(format!("{best}, not {rival}"), maker.in_their_crib())
                }
                (_, Some(poor)) => {
                    Reason::new(best, format!("{} does little for their crib", a_card(poor)))
                }
                _ => Reason::new(best, format!("that is worth less to their crib than {rival}")),
            },
        }
    }

    /// What the best throw gives a crib that a player would hate to give.
    pub(super) fn gift(&self) -> Option<&'static str> {
        match maker(self.best.discard, self.rival.discard)? {
            Maker::Pair => Some("a pair"),
            Maker::Fifteen => Some("a fifteen"),
            Maker::Five => Some("a 5"),
            Maker::Touching => Some("touching cards"),
            Maker::AddingToFive | Maker::Gap(_) | Maker::Jack | Maker::Short(_) => None,
        }
    }
}

impl Maker {
    fn in_my_crib(self) -> String {
        match self {
            Self::Pair => "the pair still counts for you there",
            Self::Fifteen => "the fifteen still counts for you there",
            Self::Five => "any ten-card makes fifteen with the 5",
            Self::AddingToFive => "they add up to five, so any ten-card makes fifteen",
            Self::Touching => "touching cards often grow into a run",
            Self::Gap(rank) => return format!("{} would make them a run", a_card(rank)),
            Self::Jack => "the Jack has a chance of his nobs",
            Self::Short(rank) => return format!("{} would make fifteen with them", a_card(rank)),
        }
        .into()
    }

    fn in_their_crib(self) -> String {
        match self {
            Self::Pair => "do not give their crib a pair",
            Self::Fifteen => "do not give their crib a fifteen",
            Self::Five => "a 5 in their crib makes fifteen with any ten-card",
            Self::AddingToFive => "those add up to five, which is as good as a 5 in their crib",
            Self::Touching => "touching cards could give their crib a run",
            Self::Gap(rank) => return format!("{} would turn those into a run", a_card(rank)),
            Self::Jack => "a Jack could give their crib his nobs",
            Self::Short(rank) => return format!("{} would make fifteen with those", a_card(rank)),
        }
        .into()
    }

    /// Each kind in its place, if the throw has it.
    fn all(thrown: Hand) -> [Option<Self>; 8] {
        let has = |rank| thrown.set().of_rank(rank) > 0;
        let two = (thrown.len() == 2).then(|| (thrown[0].rank, thrown[1].rank));
        let sum = two.map(|(one, other)| one.value() + other.value());
        let apart = two.map(|(one, other)| one.index().abs_diff(other.index()));
        let between = two.map(|(one, other)| Rank::ALL[one.index().midpoint(other.index())]);
        [
            (apart == Some(0)).then_some(Self::Pair),
            (sum == Some(15)).then_some(Self::Fifteen),
            has(Rank::Five).then_some(Self::Five),
            (sum == Some(5)).then_some(Self::AddingToFive),
            (apart == Some(1)).then_some(Self::Touching),
            between.filter(|_| apart == Some(2)).map(Self::Gap),
            has(Rank::Jack).then_some(Self::Jack),
            sum.filter(|sum| (6..15).contains(sum))
                .map(|sum| Self::Short(Rank::ALL[usize::from(14 - sum)])),
        ]
    }
}

/// The strongest thing that the `richer` throw has and the `poorer` lacks.
fn maker(richer: Hand, poorer: Hand) -> Option<Maker> {
    let mut both = Maker::all(richer).into_iter().zip(Maker::all(poorer));
    both.find_map(|(richer, poorer)| richer.filter(|_| poorer.is_none()))
}

/// A card of the `poorer` throw alone that few runs take in.
fn poorest(poorer: Hand, richer: Hand) -> Option<Rank> {
    let is_poorers = |&rank: &Rank| poorer.set().of_rank(rank) > richer.set().of_rank(rank);
    [Rank::King, Rank::Queen, Rank::Ace].into_iter().find(is_poorers)
}
