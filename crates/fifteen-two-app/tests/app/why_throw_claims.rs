//! All that a reason for a throw can claim, and what makes each claim true.

use cribbage::{Card, Hand, Rank, Show, rank_points};
use cribbage_advisor::Crib;
use cribbage_coach::Advised;
use regex::Captures;

use crate::why_words::ranks_named;

pub const HAND: usize = 0;
pub const CRIB: usize = 1;
pub const PEGGING: usize = 2;

/// The two throws that a reason compares, the better first.
pub struct Two<'a> {
    pub advised: &'a Advised,
    pub keeps: [Hand; 2],
    pub throws: [Hand; 2],
    /// What the better gains in each column of the table.
    pub gains: [f64; 3],
}

pub fn ranks(cards: Hand) -> Vec<Rank> {
    cards.set().iter().map(|card| card.rank).collect()
}

/// Whether these words name those cards, by rank or with their suits.
pub fn names(words: &str, cards: Hand) -> bool {
    let pip =
        |card: Card| format!("{}{}", card.rank.corner(), ["♣", "♦", "♥", "♠"][card.suit as usize]);
    words == ranks(cards).iter().map(|rank| rank.corner()).collect::<Vec<_>>().join("-")
        || words == cards.set().iter().map(pip).collect::<Vec<_>>().join(" ")
}

fn of(cards: Hand, rank: Rank) -> u8 {
    cards.set().of_rank(rank) as u8
}

fn pairs(cards: Hand) -> u8 {
    Rank::ALL.map(|rank| of(cards, rank) * of(cards, rank).saturating_sub(1) / 2).iter().sum()
}

fn sum(cards: Hand) -> u8 {
    cards.iter().map(|card| card.rank.value()).sum()
}

fn fifteens(cards: Hand) -> u8 {
    (0..1 << cards.len()).filter(|&places| sum(cards.select(places)) == 15).count() as u8
}

fn runs(cards: Hand) -> u8 {
    rank_points(ranks(cards)) - 2 * pairs(cards) - 2 * fifteens(cards)
}

fn flush(cards: Hand) -> u8 {
    4 * u8::from(cards.set().of_suit(cards[0].suit) == 4)
}

fn low_cards(cards: Hand) -> u8 {
    cards.iter().filter(|card| card.rank < Rank::Five).count() as u8
}

fn apart(two: Hand) -> usize {
    two[0].rank.index().abs_diff(two[1].rank.index())
}

fn rank(words: &str) -> Rank {
    ranks_named(words)[0]
}

fn number(claim: &Captures, place: usize) -> u8 {
    claim[place].parse().unwrap()
}

impl Two<'_> {
    fn more(&self, count: impl Fn(Hand) -> u8) -> bool {
        count(self.keeps[0]) > count(self.keeps[1])
    }

    fn holds(&self) -> [u8; 2] {
        self.keeps.map(|keep| rank_points(ranks(keep)) + flush(keep))
    }

    /// The throw that makes the better crib, and then the other.
    fn by_crib(&self) -> [Hand; 2] {
        let [best, rival] = self.throws;
        if self.is_pone() { [rival, best] } else { [best, rival] }
    }

    fn only_the_richer(&self, has: impl Fn(Hand) -> bool) -> bool {
        self.by_crib().map(has) == [true, false]
    }

    fn counts(&self, keep: usize, is_cut: impl Fn(Rank) -> bool) -> Vec<u8> {
        let starters = self.advised.cards.set().rest().iter().filter(|card| is_cut(card.rank));
        starters.map(|cut| Show::hand(self.keeps[keep], cut).unwrap().total()).collect()
    }

    fn cuts(&self, count: u8) -> [u8; 2] {
        [0, 1].map(|it| self.counts(it, |_| true).iter().filter(|&&it| it >= count).count() as u8)
    }

    fn is_pone(&self) -> bool {
        self.advised.crib == Crib::Theirs
    }

    fn needs(&self) -> [u8; 2] {
        self.advised.board.map(|board| [board.i_need(), board.they_need()]).unwrap()
    }

    /// Whether a claim that begins "you need 4" or "they need 4" has that right.
    fn has_need(&self, claim: &Captures) -> bool {
        self.needs()[usize::from(claim[1].eq_ignore_ascii_case("they"))] == number(claim, 2)
    }

    fn swaps(&self, ours: &str, theirs: &str) -> bool {
        let has_more = |words: &str, one, other| {
            let named = |rank: &Rank| {
                words.split([' ', '-']).any(|it| it == rank.name() || it == rank.corner())
            };
            Rank::ALL.iter().all(|rank| named(rank) == (of(one, *rank) > of(other, *rank)))
        };
        has_more(ours, self.keeps[0], self.keeps[1])
            && has_more(theirs, self.keeps[1], self.keeps[0])
    }
}

/// The column that a claim credits, if any. It shows the gain, or else it is the score that makes one.
#[derive(Clone, Copy, PartialEq)]
pub enum Credits {
    Average(usize),
    Score(usize),
    Nothing,
}

pub type Claim = (&'static str, Credits, fn(&Two, &Captures) -> bool);

/// Every part of a reason, in lower case, and what makes it true.
#[rustfmt::skip]
pub const CLAIMS: &[Claim] = {
    use Credits::*;
    &[
        (r"^keep \S+ for the double run", Average(HAND), |two, _| runs(two.keeps[0]) == 6 && two.more(runs)),
        (r"^keep \S+ for the run of four", Average(HAND), |two, _| runs(two.keeps[0]) == 4 && two.more(runs)),
        (r"^keep \S+ for the run$", Average(HAND), |two, _| runs(two.keeps[0]) == 3 && two.more(runs)),
        (r"^keep \S+ for the (pair of|three|four) (\w+)s$", Average(HAND), |two, it| {
            let copies = ["", "", "pair of", "three", "four"].iter().position(|word| *word == &it[1]);
            &it[2] == "fifteen" && Some(fifteens(two.keeps[0]).into()) == copies && two.more(fifteens)
                || Some(of(two.keeps[0], rank(&it[2])).into()) == copies && two.more(pairs)
        }),
        (r"^keep \S+ for the two pairs", Average(HAND), |two, _| pairs(two.keeps[0]) == 2 && two.more(pairs)),
        (r"^keep \S+ for (the run and )?the (|two |three |four )fifteens?$", Average(HAND), |two, it| {
            let claimed = ["", "two ", "three ", "four "][usize::from(fifteens(two.keeps[0])) - 1];
            &it[2] == claimed && two.more(fifteens) && it.get(1).is_some() == (runs(two.keeps[0]) > 0)
        }),
        (r"^keep \S+ of (\w+) for the flush", Average(HAND), |two, it| two.more(flush) && two.keeps[0][0].suit.name() == &it[1]),
        (r"^that is (\d+) points before the cut", Average(HAND), |two, it| two.holds()[0] == number(it, 1) && two.holds()[1] < number(it, 1)),
        (r"^it is worth giving their crib (.+)", Average(HAND), |two, it| {
            let thrown = two.throws[0];
            two.is_pone() && two.gains[CRIB] < 0.0 && match &it[1] {
                "a pair" => pairs(thrown) == 1,
                "a fifteen" => sum(thrown) == 15,
                "a 5" => of(thrown, Rank::Five) > 0,
                what => what == "touching cards" && apart(thrown) == 1,
            }
        }),
        (r"^cut (.+) and you have (at least )?(\d+)", Average(HAND), |two, it| {
            let [ours, theirs] = [0, 1].map(|keep| two.counts(keep, |rank| ranks_named(&it[1]).contains(&rank)));
            let is_as_said = |&count: &u8| count == number(it, 3) || it.get(2).is_some() && count > number(it, 3);
            ours.iter().all(is_as_said) && theirs.iter().min() < Some(&number(it, 3)) && two.holds()[0] <= two.holds()[1]
        }),
        (r"^keep \S+$", Nothing, |_, _| true),
        (r"^throw [^,]+$", Nothing, |two, it| !(it[0].ends_with("your crib") && two.is_pone())),
        (r"^throw .+, not (.+)", Nothing, |two, it| names(&it[1], two.throws[1])),
        (r"^the pair still|crib a pair$", Average(CRIB), |two, _| two.only_the_richer(|it| pairs(it) == 1)),
        (r"^the fifteen still|crib a fifteen$", Average(CRIB), |two, _| two.only_the_richer(|it| sum(it) == 15)),
        (r"fifteen with the 5$|^a 5 in their crib", Average(CRIB), |two, _| two.only_the_richer(|it| of(it, Rank::Five) > 0)),
        (r"add up to five", Average(CRIB), |two, _| two.only_the_richer(|it| sum(it) == 5)),
        (r"^touching cards", Average(CRIB), |two, _| two.only_the_richer(|it| apart(it) == 1)),
        (r"^(.+) would (make them|turn those into) a run", Average(CRIB), |two, it| {
            let with = ranks(two.by_crib()[0]).iter().map(|it| it.index()).sum::<usize>();
            two.only_the_richer(|it| apart(it) == 2) && with == 2 * rank(&it[1]).index()
        }),
        (r"^(.+) would make fifteen with", Average(CRIB), |two, it| two.only_the_richer(|cards| sum(cards) + rank(&it[1]).value() == 15)),
        (r"^a Jack could give their crib", Average(CRIB), |two, _| two.only_the_richer(|it| of(it, Rank::Jack) > 0)),
        (r"^the Jack has a chance of his nobs", Nothing, |two, _| {
            two.more(|keep| of(keep, Rank::Jack)) && two.gains[HAND] > 0.0
                || !two.is_pone() && two.only_the_richer(|it| of(it, Rank::Jack) > 0) && two.gains[CRIB] > 0.0
        }),
        (r"^(.+) (would do|does) little", Average(CRIB), |two, it| of(two.by_crib()[1], rank(&it[1])) > of(two.by_crib()[0], rank(&it[1]))),
        (r"(?:with that than with|to their crib than) (.+)", Average(CRIB), |two, it| names(&it[1], two.throws[1])),
        (r"^keep \S+ for the pegging", Score(PEGGING), |_, _| true),
        (r"^low cards pick up", Average(PEGGING), |two, _| two.more(low_cards)),
        (r"^if they pair one of your (\w+)s, the other scores 6", Average(PEGGING), |two, it| two.keeps.map(|keep| of(keep, rank(&it[1])) > 1) == [true, false]),
        (r"^you will peg better with (.+) than with (.+)", Average(PEGGING), |two, it| two.swaps(&it[1], &it[2])),
        (r"^(you|they) need (\d+), and (.+) will serve better than (.+) in the play", Score(PEGGING), |two, it| two.has_need(it) && two.swaps(&it[3], &it[4])),
        (r"^(you|they) need (\d+), and low cards", Score(PEGGING), |two, it| two.has_need(it) && two.more(low_cards)),
        (r"^(you|they) need (\d+), and different ranks", Score(PEGGING), |two, it| {
            two.has_need(it) && two.more(|keep| Rank::ALL.iter().filter(|&&rank| of(keep, rank) > 0).count() as u8)
        }),
        (r"^the dealer is sure to peg 1, so you must get there first", Score(PEGGING), |two, _| two.is_pone() && two.needs()[1] == 1),
        (r"^(they) need (\d+), and if they fall short this hand counts you out", Score(PEGGING), |two, it| {
            two.is_pone() && two.cuts(two.needs()[0])[0] == 46 && two.has_need(it)
        }),
        (r"^to count out first, keep", Score(HAND), |two, _| two.is_pone()),
        (r"^play safe and keep|and hope for a big hand$", Score(HAND), |two, _| two.gains[HAND] < 0.04),
        (r"^(?:(you) need (\d+), and )?it makes (\d+) or more on (\d+) of the 46 cuts", Score(HAND), |two, it| {
            let [best, rival] = two.cuts(number(it, 3));
            best == number(it, 4) && rival < best && (it.get(1).is_none() || two.has_need(it))
        }),
        (r"^(?:(you) need (\d+), and )?it is worth at least (\d+) whatever is cut", Score(HAND), |two, it| {
            let [best, rival] = two.cuts(number(it, 3));
            best == 46 && rival < 46 && (it.get(1).is_none() || two.has_need(it))
        }),
        (r"^its good cuts", Score(HAND), |two, _| (1..=29).all(|count| two.cuts(count)[0] <= two.cuts(count)[1])),
        (r"^(your|their) crib is then (more|less) likely to reach (\d+)", Score(CRIB), |two, it| {
            let chance = |thrown| two.advised.deal.explain_expert(thrown).unwrap().crib.at_least(number(it, 3));
            let [richer, poorer] = two.by_crib().map(chance);
            richer > poorer && two.is_pone() == (&it[1] == "their") && two.is_pone() == (&it[2] == "less")
        }),
    ]
};
