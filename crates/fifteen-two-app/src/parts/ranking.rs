//! The table of throws, wherever it is shown.

use cribbage::{Board, CardSet, Hand, Stakes, SuitFacts, sort_few};
use cribbage_advisor::{Crib, Deal, Throw};
use fifteen_two_link::{Advice, Keyword, TableRules, keywords};
use serde::Serialize;
use ts_rs::TS;

use super::reason::{Naming, Reason};
use super::skunks::Outcomes;
use super::why_throw::Comparison;
use crate::code::{Code, codes};
use crate::words::{ranks, some_of, two_places};

/// A deal, with its throws ranked.
pub struct Advised {
    pub cards: Hand,
    /// Those whose suits were only supplied.
    pub suitless: CardSet,
    pub deal: Deal,
    pub crib: Crib,
    pub advice: Advice,
    /// The score, if the advice heeds it.
    pub board: Option<Board>,
    pub stakes: Stakes,
    /// Best first.
    pub throws: Vec<Throw>,
    /// A pointer, so that a module that only calls [`Advised::basic`] is built without Expert.
    pub(super) reason: fn(&Comparison) -> Reason,
}

keywords! {
    #[derive(Default)]
    pub enum Sort {
        #[default]
        Rank = "rank",
        Hand = "hand",
        Crib = "crib",
    }
}

#[derive(Serialize, TS)]
pub struct Ranking {
    /// Why the best throw beats the chosen one, or else the next of other ranks.
    pub why: String,
    columns: Vec<Column>,
    rows: Vec<Row>,
    /// What the figures are and what they assume.
    basis: String,
}

#[derive(Serialize, TS)]
struct Column {
    title: &'static str,
    /// The `sort` word, if the table can be sorted by it.
    sort: Option<&'static str>,
    /// The value of `aria-sort`, if the table is.
    order: Option<&'static str>,
}

#[derive(Serialize, TS)]
struct Row {
    rank: u8,
    discard: Vec<Code>,
    keep: Vec<Code>,
    /// One for each column.
    figures: Vec<String>,
    /// Those of its chances that have no column, if any matter.
    chances: String,
    chosen: bool,
}

impl Advised {
    /// `None` unless the deal is whole and the advice covers its game.
    pub fn new(
        cards: Hand,
        crib: Crib,
        advice: Advice,
        board: Option<Board>,
        table: TableRules,
    ) -> Option<Self> {
        let basic = Self::basic(cards, crib, table)?;
        Some(match advice {
            Advice::Basic => basic,
            Advice::Expert => Self {
                advice,
                board,
                throws: basic.deal.expert(board).ok()?,
                reason: |comparison| comparison.reason_at_any_score(),
                ..basic
            },
        })
    }

    /// `None` unless the deal is whole.
    pub fn basic(cards: Hand, crib: Crib, table: TableRules) -> Option<Self> {
        let deal = table.deal(cards, crib).ok()?;
        Some(Self {
            cards,
            suitless: CardSet::default(),
            deal,
            crib,
            advice: Advice::Basic,
            board: None,
            stakes: table.stakes,
            throws: deal.basic(),
            reason: |comparison| comparison.reason_on_average(),
        })
    }

    /// The same advice, for a deal in which these cards' suits were only supplied. Throws that the
    /// player cannot tell apart get the same figures.
    pub fn without_suits(mut self, suitless: CardSet) -> Self {
        let is_suited = |cards: Hand| SuitFacts::of(&cards, None).flush;
        let look = |throw: &Throw| {
            let mut thrown: Vec<_> = throw.discard.iter().map(|it| it.partial(suitless)).collect();
            sort_few(&mut thrown, Ord::cmp);
            (thrown, is_suited(throw.keep))
        };
        let supplied = self.throws.clone();
        for throw in self.throws.iter_mut().filter(|_| suitless.count() > 0) {
            let Throw { discard, keep, .. } = *throw;
            let alike = supplied.iter().filter(|other| look(other) == look(throw));
            *throw = *alike.min_by_key(|other| is_suited(other.discard)).unwrap_or(throw);
            (throw.discard, throw.keep) = (discard, keep);
        }
        sort_few(&mut self.throws, |one, other| one.rank.cmp(&other.rank));
        let mut place = 1;
        for equals in self.throws.chunk_by_mut(|one, other| one.rank == other.rank) {
            equals.iter_mut().for_each(|throw| throw.rank = place);
            place += equals.len() as u8;
        }
        Self { suitless, ..self }
    }

    pub fn best(&self) -> &Throw {
        &self.throws[0]
    }

    pub fn find(&self, discard: Hand) -> Option<&Throw> {
        self.throws.iter().find(|throw| throw.discard.set() == discard.set())
    }

    /// A throw or a keep in words.
    pub fn name(&self, cards: Hand) -> String {
        some_of(&self.cards, &cards, self.suitless)
    }

    /// The best throw beside another.
    pub fn compare<'a>(&'a self, rival: &'a Throw) -> Comparison<'a> {
        Comparison { advised: self, best: self.best(), rival }
    }

    pub fn outcomes(&self) -> Option<Outcomes> {
        Outcomes::new(self.throws.iter().map(Throw::chances), self.stakes, self.board)
    }

    /// "throw 4-6".
    pub fn throwing(&self, throw: &Throw) -> String {
        format!("throw {}", self.name(throw.discard))
    }

    /// Why the best throw beats `pick`, or else the next of other ranks. It is for a player who has
    /// just been told of that throw, or with none of the best, and so names only the other.
    pub fn why(&self, pick: Hand) -> String {
        let best = self.best();
        let chosen = self.find(pick).filter(|&throw| throw != best);
        if let Some(chosen) = chosen.filter(|throw| throw.rank > 1) {
            let naming = Naming { best: Some(self.throwing(best)), rival: Some("yours".into()) };
            return self.compare(chosen).explain(&naming);
        }
        // A pick that is equal best is set beside the first.
        let rival = chosen.map_or_else(|| self.next_best(), |_| best);
        let name = format!("throwing {}", self.name(rival.discard));
        self.compare(rival).explain(&Naming { best: None, rival: Some(name) })
    }

    /// The best throw and the idea behind it, with no figures.
    pub fn idea(&self, pick: Hand) -> String {
        let rival = self.find(pick).filter(|throw| throw.rank > 1).unwrap_or(self.next_best());
        self.compare(rival).explain(&Naming { best: Some(self.throwing(self.best())), rival: None })
    }

    fn next_best(&self) -> &Throw {
        let best = ranks(&self.best().discard);
        let differs = |throw: &&Throw| throw.rank > 1 && ranks(&throw.discard) != best;
        self.throws.iter().find(differs).unwrap_or(&self.throws[1])
    }

    /// `pick` may be none of the throws.
    pub fn ranking(&self, pick: Hand, sort: Sort) -> Ranking {
        let outcomes = self.outcomes();
        let row = |throw: &Throw| {
            let at_the_score = outcomes.as_ref().zip(throw.chances());
            let points = [Some(throw.hand), Some(throw.crib), throw.pegging, Some(throw.net)];
            let figures = points.into_iter().flatten().map(two_places);
            let figures = figures.chain(at_the_score.map(|(all, row)| all.figure(row)));
            Row {
                rank: throw.rank,
                discard: codes(&throw.discard, self.suitless),
                keep: codes(&throw.keep, self.suitless),
                figures: figures.collect(),
                chances: at_the_score.map_or(String::new(), |(all, row)| all.others(row)),
                chosen: throw.discard.set() == pick.set(),
            }
        };
        Ranking {
            why: self.why(pick),
            columns: self.columns(sort),
            rows: self.sorted(sort).into_iter().map(row).collect(),
            basis: self.basis(),
        }
    }

    /// Best first by the sorted column, and otherwise in order of rank.
    fn sorted(&self, sort: Sort) -> Vec<&Throw> {
        let merit = |throw: &Throw| match (sort, self.crib) {
            (Sort::Rank, _) => 0.0,
            (Sort::Hand, _) => throw.hand,
            (Sort::Crib, Crib::Mine) => throw.crib,
            (Sort::Crib, Crib::Theirs) => -throw.crib,
        };
        let mut sorted: Vec<&Throw> = self.throws.iter().collect();
        sort_few(&mut sorted, |one, other| merit(other).total_cmp(&merit(one)));
        sorted
    }

    fn columns(&self, sorted_by: Sort) -> Vec<Column> {
        let lowest_first = sorted_by == Sort::Crib && self.crib == Crib::Theirs;
        let order = if lowest_first { "ascending" } else { "descending" };
        let column = |title, sort: Option<Sort>| Column {
            title,
            sort: sort.map(Sort::word),
            order: (sort == Some(sorted_by)).then_some(order),
        };
        let columns = [
            Some(column("Hand", Some(Sort::Hand))),
            Some(column("Crib", Some(Sort::Crib))),
            self.best().pegging.map(|_| column("Peg", None)),
            Some(column("Net", self.board.is_none().then_some(Sort::Rank))),
            self.outcomes().map(|it| column(it.title(), Some(Sort::Rank))),
        ];
        columns.into_iter().flatten().collect()
    }

    fn basis(&self) -> String {
        let crib = if self.crib == Crib::Mine { "plus your crib" } else { "minus their crib" };
        let basis = match self.advice {
            Advice::Basic => format!(
                "Net is your hand {crib}. These averages are exact for a crib filled at random, \
                 and leave out pegging, the score and how real opponents throw."
            ),
            Advice::Expert => format!(
                "Net is your hand {crib}, plus Peg: your pegging less theirs. Hand is exact. Crib \
                 assumes a sensible opponent. It and the rest are estimates.{}",
                self.outcomes().map_or(String::new(), |it| format!(" {}", it.basis("Throws")))
            ),
        };
        let suits = match self.suitless.count() {
            0 => "",
            _ => {
                " Without suits they can be a few hundredths out, and a flush counts only if you \
                  open its row and say so."
            }
        };
        basis + suits + " Each is rounded by itself, so a sum can look 0.01 out."
    }
}
