//! All that a reason for a card can claim, and what makes each claim true.

use cribbage::{Pile, Rank};
use cribbage_advisor::Lay;
use cribbage_coach::Turn;
use regex::Captures;

use crate::why_words::ranks_named;

pub const NOW: usize = 0;
pub const RISK: usize = 1;
pub const NEXT: usize = 2;
pub const LATER: usize = 3;

/// The two cards that a reason compares, or twice the card of a note.
pub struct Two<'a> {
    pub turn: &'a Turn,
    pub best: &'a Lay,
    pub rival: &'a Lay,
    pub they_hold: [f64; 13],
}

pub fn rank(words: &str) -> Rank {
    ranks_named(words)[0]
}

impl Two<'_> {
    fn after(&self, ranks: &[Rank]) -> Option<Pile> {
        ranks.iter().copied().try_fold(self.turn.play().pile(), Pile::with)
    }

    /// Whether the last of these cards makes what the words say.
    pub fn makes(&self, ranks: &[Rank], words: &str) -> bool {
        let laid = self.turn.moves.iter().filter_map(|it| it.card()).map(|card| card.rank);
        let all: Vec<Rank> = laid.chain(ranks.iter().copied()).collect();
        self.after(ranks).is_some_and(|pile| {
            let is_paired = all.len() > 1 && all[all.len() - 1] == all[all.len() - 2];
            let for_the_count = if matches!(pile.count(), 15 | 31) { 2 } else { 0 };
            let is_true = |part| match (part, pile.points() - for_the_count) {
                ("fifteen", _) => pile.count() == 15,
                ("31", _) => pile.count() == 31,
                ("a pair", 2) | ("three of a kind", 6) | ("four of a kind", 12) => is_paired,
                ("a run", 3..) => !is_paired,
                _ => false,
            };
            words.split(" and ").all(is_true)
        })
    }

    fn could_hold(&self, rank: Rank) -> bool {
        let (play, them) = (self.turn.play(), self.turn.player.other());
        self.turn.keep.set().of_rank(rank) + play.laid(them).of_rank(rank) < 4
            && play.laid(them).count() < 4
            && play.lowest_go(them).is_none_or(|go| go + rank.value() > Pile::LIMIT)
    }

    pub fn replies(&self, lay: &Lay) -> Vec<Rank> {
        let fits = |rank: Rank| self.after(&[lay.card.rank, rank]).is_some();
        Rank::ALL.into_iter().filter(|&rank| self.could_hold(rank) && fits(rank)).collect()
    }

    pub fn scorers(&self, lay: &Lay) -> Vec<Rank> {
        let scores = |&rank: &Rank| self.after(&[lay.card.rank, rank]).unwrap().points() > 0;
        self.replies(lay).into_iter().filter(scores).collect()
    }

    /// Whether they could have each of these cards, and it would make that on this one.
    fn threatens(&self, lay: &Lay, cards: &str, makes: &str) -> bool {
        let does =
            |&rank: &Rank| self.could_hold(rank) && self.makes(&[lay.card.rank, rank], makes);
        ranks_named(cards).iter().all(does)
    }

    /// The same of the rival, which the words name, and of no card on the best.
    fn only_the_rival(&self, name: &str, cards: &str, makes: &str) -> bool {
        let is_exactly = |&rank: &Rank| {
            self.makes(&[self.best.card.rank, rank], makes)
                && self.after(&[self.best.card.rank, rank]).map(Pile::points)
                    == self.after(&[self.rival.card.rank, self::rank(cards)]).map(Pile::points)
        };
        self.is_rival(name)
            && self.threatens(self.rival, cards, makes)
            && !self.replies(self.best).iter().any(is_exactly)
    }

    pub fn is_rival(&self, name: &str) -> bool {
        self.rival.card.rank == rank(name)
    }

    /// How many of a rank I have once the best card is laid.
    fn left(&self, rank: Rank) -> u32 {
        self.turn.held().set().of_rank(rank) - u32::from(rank == self.best.card.rank)
    }

    fn answers(&self, reply: Option<Rank>, mine: Rank, makes: &str) -> bool {
        let line: Vec<Rank> =
            [self.best.card.rank].into_iter().chain(reply).chain([mine]).collect();
        self.left(mine) > 0
            && reply.is_none_or(|it| self.could_hold(it))
            && self.makes(&line, makes)
    }

    pub fn count(&self, lay: &Lay) -> String {
        self.after(&[lay.card.rank]).unwrap().count().to_string()
    }
}

pub type Claim = (&'static str, &'static [usize], fn(&Two, &Captures) -> bool);

/// Every ground for a card, the columns that it may credit, and what makes it true. What comes of my
/// next card may fall in either of two columns, since it may be laid in the next count.
#[rustfmt::skip]
pub const CLAIMS: &[Claim] = &[
    (r"^it is worth the risk that they pair it", &[NOW], |two, _| two.threatens(two.best, two.best.card.rank.name(), "a pair")),
    (r"^it is worth the risk of a third (\w+)", &[NOW], |two, it| two.threatens(two.best, &it[1], "three of a kind")),
    (r"^it is worth the risk that (.+) makes (.+)", &[NOW], |two, it| two.threatens(two.best, &it[1], &it[2]) && two.best.their_next > two.rival.their_next),
    (r"^they are less likely to pair it than the (\w+)", &[RISK], |two, it| {
        two.is_rival(&it[1]) && two.they_hold[two.best.card.rank.index()] < two.they_hold[two.rival.card.rank.index()]
    }),
    (r"^they could pair the (\w+), but not the (\w+)", &[RISK], |two, it| two.only_the_rival(&it[1], &it[1], "a pair") && !two.replies(two.best).contains(&rank(&it[2]))),
    (r"^if you pair their (\w+), a third (\w+) scores 6", &[RISK], |two, it| two.only_the_rival(&it[1], &it[2], "three of a kind")),
    (r"^the (\w+) is riskier, as they may have (.+) for (.+)", &[RISK], |two, it| two.is_rival(&it[1]) && two.threatens(two.rival, &it[2], &it[3])),
    (r"^no card makes fifteen on it, but (.+) would on your (\w+)", &[RISK], |two, it| two.only_the_rival(&it[2], &it[1], "fifteen") && two.best.card.rank < Rank::Five),
    (r"^your (\w+) would leave (\d+), where (.+) makes (.+)", &[RISK], |two, it| two.only_the_rival(&it[1], &it[3], &it[4]) && two.count(two.rival) == it[2]),
    (r"^on your (\w+), (.+) would make (.+)", &[RISK], |two, it| two.only_the_rival(&it[1], &it[2], &it[3])),
    (r"^they are likelier to score on the (\w+)", &[RISK], |two, it| two.is_rival(&it[1]) && !two.scorers(two.rival).is_empty()),
    (r"^if they pair it, your (?:other )?(\w+) makes (.+)", &[NEXT], |two, it| two.answers(Some(two.best.card.rank), rank(&it[1]), &it[2])),
    (r"^if they lay (.+), you can pair it", &[NEXT], |two, it| two.answers(Some(rank(&it[1])), rank(&it[1]), "a pair")),
    (r"^if they lay (.+), your (?:other )?(\w+) makes (.+)", &[NEXT], |two, it| ranks_named(&it[1]).iter().all(|&reply| two.answers(Some(reply), rank(&it[2]), &it[3]))),
    (r"^if they say go, your (?:other )?(\w+) makes (.+)", &[NEXT, LATER], |two, it| {
        two.answers(None, rank(&it[1]), &it[2]) && two.after(&[two.best.card.rank]).unwrap().count() > 21
    }),
    (r"^they cannot play, and your (?:other )?(\w+) makes (.+)", &[NEXT, LATER], |two, it| two.replies(two.best).is_empty() && two.answers(None, rank(&it[1]), &it[2])),
    (r"^they cannot play, and your (\w+) still fits", &[NEXT, LATER], |two, it| two.replies(two.best).is_empty() && two.after(&[two.best.card.rank, rank(&it[1])]).is_some()),
    (r"^they cannot play on (\d+), so the go is yours", &[NEXT, LATER], |two, it| two.replies(two.best).is_empty() && two.count(two.best) == it[1]),
    (r"^at (\d+) they may well have to say go", &[NEXT, LATER], |two, it| two.count(two.best) == it[1] && two.replies(two.best).len() < two.replies(two.rival).len()),
    (r"^a low card may win you a go or 31", &[NEXT, LATER], |two, _| two.rival.card.rank < Rank::Five.min(two.best.card.rank)),
    (r"^they may make a pair later", &[NEXT, LATER], |two, _| two.left(two.rival.card.rank) > 1),
    (r"^a 5 is a bad card to be left to lead", &[NEXT, LATER], |two, _| two.best.card.rank == Rank::Five && two.left(Rank::Five) == 0 && two.count(two.best) != "5"),
    (r"^it makes (.+) if they lead (.+) later", &[NEXT, LATER], |two, it| {
        let saved = two.rival.card.rank;
        let scores = |lead: Rank| if &it[1] == "a pair" { lead == saved } else { lead.value() + saved.value() == 15 };
        ranks_named(&it[2]).into_iter().all(|lead| two.could_hold(lead) && scores(lead))
    }),
    (r"^with your (\w+) it may make a run later", &[NEXT, LATER], |two, it| two.left(rank(&it[1])) > 0 && rank(&it[1]).index().abs_diff(two.rival.card.rank.index()) <= 2),
    (r"^a lower card is easier to fit in later", &[NEXT, LATER], |two, _| two.rival.card.rank.value() < two.best.card.rank.value()),
    (r"^it pegs no more than the (\w+), but wins more often", &[], |two, it| two.is_rival(&it[1]) && two.best.points <= two.rival.points + 0.1 && two.best.value > two.rival.value),
];
