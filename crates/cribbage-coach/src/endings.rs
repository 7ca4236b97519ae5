//! The ways that a deal can end: their columns in a table, and the one that decides a choice.

use cribbage::{Board, sort_few};
use cribbage_advisor::Endings;

use crate::gap::Gap;
use crate::precision::Precision;

/// A phone has room for so many ways out, and none is worth a column if it is rarer than this.
const COLUMNS: usize = 3;
const RARE: f64 = 0.015;

#[derive(Clone, Copy, PartialEq)]
pub enum Ending {
    IPegOut,
    ICountOut,
    TheyPegOut,
    TheyCountOut,
    GoesOn,
}

/// The endings of every choice, best first, in a deal that will probably end the game.
pub struct EndingColumns {
    rows: Vec<Endings>,
    precision: Precision,
}

impl Ending {
    pub const ALL: [Self; 5] =
        [Self::IPegOut, Self::ICountOut, Self::TheyPegOut, Self::TheyCountOut, Self::GoesOn];

    /// It breaks after its first word, if at all.
    pub fn title(self) -> &'static str {
        match self {
            Self::IPegOut => "You peg\u{a0}out",
            Self::ICountOut => "You count\u{a0}out",
            Self::TheyPegOut => "They peg\u{a0}out",
            Self::TheyCountOut => "They count\u{a0}out",
            Self::GoesOn => "Another deal",
        }
    }

    /// The words that go before a piece of advice.
    pub(crate) fn purpose(self) -> &'static str {
        match self {
            Self::IPegOut => "to peg out,",
            Self::ICountOut => "to count out,",
            Self::TheyPegOut => "to stop them pegging out,",
            Self::TheyCountOut => "to stop them counting out,",
            Self::GoesOn => "for the next deal,",
        }
    }

    pub(crate) fn is_mine(self) -> bool {
        matches!(self, Self::IPegOut | Self::ICountOut)
    }

    fn chance(self, endings: &Endings) -> f64 {
        match self {
            Self::IPegOut => endings.i_peg_out,
            Self::ICountOut => endings.i_count_out,
            Self::TheyPegOut => endings.they_peg_out,
            Self::TheyCountOut => endings.they_count_out,
            Self::GoesOn => endings.goes_on,
        }
    }
}

/// The endings of the best choice and of a rival, and how far apart their chances of winning are.
pub(crate) struct EndingGap {
    both: [Endings; 2],
    wins: f64,
}

impl EndingGap {
    /// `None` without a score, or if it is a skunk that parts the two.
    pub fn new(best: Option<Endings>, rival: Option<Endings>, gap: &Gap) -> Option<Self> {
        let [better, worse] = gap.chances.filter(|_| gap.aim().is_none())?;
        Some(Self { both: [best?, rival?], wins: better.win - worse.win })
    }

    /// Who pegs out, if that accounts for the gap. A gain in one's own pegging out may only take the
    /// place of counting out, so of the two it is the one that is nearer to the gap.
    pub fn pegging_out(&self) -> Option<Ending> {
        let miss = |ending: &Ending| (self.gain(*ending) - self.wins).abs();
        let deciding = [Ending::IPegOut, Ending::TheyPegOut].into_iter();
        deciding.filter(|&it| self.accounts(it)).min_by(|a, b| miss(a).total_cmp(&miss(b)))
    }

    /// Who counts out, if that does. Pone counts first, and what pone misses is left to the dealer.
    pub fn counting_out(&self, is_pone: bool) -> Option<Ending> {
        let (mine, theirs) = (Ending::ICountOut, Ending::TheyCountOut);
        let in_order = if is_pone { [mine, theirs] } else { [theirs, mine] };
        in_order.into_iter().find(|&it| self.accounts(it))
    }

    /// Whether this ending is half of the gap or more.
    pub fn accounts(&self, ending: Ending) -> bool {
        self.gain(ending) >= self.wins / 2.0
    }

    fn gain(&self, ending: Ending) -> f64 {
        let more = ending.chance(&self.both[0]) - ending.chance(&self.both[1]);
        if ending.is_mine() { more } else { -more }
    }
}

impl EndingColumns {
    pub const BASIS: &str = "This deal will probably end the game.";

    /// `None` unless the game is likelier than not to end in this deal, after the best choice.
    pub fn new(rows: impl Iterator<Item = Option<Endings>>, board: Option<Board>) -> Option<Self> {
        let rows: Vec<Endings> = rows.collect::<Option<_>>()?;
        (rows.first()?.goes_on < 0.5).then(|| Self { rows, precision: Precision::at(board) })
    }

    /// The ways out that have a column: the likeliest, as far as there is room.
    pub fn likely(&self) -> Vec<Ending> {
        let most =
            |ending: &Ending| self.rows.iter().map(|row| ending.chance(row)).fold(0.0, f64::max);
        let mut ways_out = Ending::ALL[..4].to_vec();
        ways_out.retain(|ending| most(ending) >= RARE);
        sort_few(&mut ways_out, |one, other| most(other).total_cmp(&most(one)));
        ways_out.truncate(COLUMNS);
        ways_out
    }

    /// One for each of [`Ending::ALL`].
    pub fn figures(&self, row: Endings) -> Vec<String> {
        Ending::ALL.iter().map(|it| self.precision.percent(it.chance(&row))).collect()
    }
}
