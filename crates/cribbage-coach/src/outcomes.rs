//! Skunks in a table of choices: which figures to show, and when the stakes change the choice.

use cribbage::{Board, Skunk, Stakes};
use cribbage_advisor::Chances;

use super::precision::{CLOSE_IN_GAMES, Precision};
use crate::words::{capitalised, two_places};

/// A skunk is shown from this chance up when only the win counts.
const LIKELY: f64 = 0.1;
/// And from this one when it pays.
const POSSIBLE: f64 = 0.005;

/// A result to play for.
#[derive(Clone, Copy, PartialEq)]
pub enum Aim {
    Win,
    Skunk,
    /// Not to be skunked.
    Escape,
}

/// The chances of every choice at a score, best first.
pub struct Outcomes {
    rows: Vec<Chances>,
    stakes: Stakes,
    precision: Precision,
}

impl Aim {
    pub fn chance(self, chances: Chances) -> f64 {
        match self {
            Self::Win => chances.win,
            Self::Skunk => chances.skunk,
            Self::Escape => 1.0 - chances.skunked,
        }
    }

    /// The game points between getting it and missing it.
    pub fn pays(self, stakes: Stakes) -> f64 {
        let [win, skunk] = [None, Some(Skunk::Single)].map(|it| f64::from(stakes.points(it)));
        if self == Self::Win { 2.0 * win } else { skunk - win }
    }
}

impl Outcomes {
    /// `None` without a score.
    pub fn new(
        rows: impl Iterator<Item = Option<Chances>>,
        stakes: Stakes,
        board: Option<Board>,
    ) -> Option<Self> {
        Some(Self { rows: rows.collect::<Option<_>>()?, stakes, precision: Precision::at(board) })
    }

    /// The title of the figure that the choices rank by.
    pub fn title(&self) -> &'static str {
        if self.pays() { "Value" } else { "Win %" }
    }

    pub fn figure(&self, row: Chances) -> String {
        if self.pays() { two_places(row.value) } else { self.precision.in_hundred(row.win) }
    }

    /// The other chances of a row that are worth showing, as in "Win 99.2%, skunk 61.0%."
    pub fn others(&self, row: Chances) -> String {
        let all = [
            self.pays().then_some(("win", row.win)),
            self.matters(Aim::Skunk).then_some(("skunk", row.skunk)),
            self.matters(Aim::Escape).then_some(("skunked", row.skunked)),
        ];
        let all = all
            .into_iter()
            .flatten()
            .map(|(name, chance)| format!("{name} {}", self.precision.percent(chance)));
        capitalised(&all.collect::<Vec<_>>().join(", "))
    }

    /// The likelier skunk of a row, to follow its chance of winning, as in ", 61.0% to skunk".
    pub fn skunks(&self, row: Chances) -> String {
        match (row.skunk >= row.skunked, row.skunk.max(row.skunked)) {
            (_, chance) if chance < LIKELY => String::new(),
            (true, chance) => format!(", {} to skunk", self.precision.percent(chance)),
            (false, chance) => format!(", {} to be skunked", self.precision.percent(chance)),
        }
    }

    /// Whether any choice makes this skunk likely enough to show.
    pub fn matters(&self, aim: Aim) -> bool {
        let least = if self.pays() { POSSIBLE } else { LIKELY };
        self.rows.iter().any(|row| if aim == Aim::Skunk { row.skunk } else { row.skunked } >= least)
    }

    /// What the figure that the choices rank by is, and whom it assumes.
    pub fn basis(&self, opponent: &str) -> String {
        let [win, skunk, double] =
            [None, Some(Skunk::Single), Some(Skunk::Double)].map(|it| self.stakes.points(it));
        let worth = match double > skunk {
            true => format!(", a skunk {skunk} and a double skunk {double}"),
            false => format!(" and a skunk {skunk}"),
        };
        let figure = match self.pays() {
            true => format!(
                "When a win is {win}{worth}, Value is the game points that you can expect to gain"
            ),
            false => "Win % is your chance".into(),
        };
        let rough =
            if self.precision == Precision::Rough { " It is rough this near the end." } else { "" };
        format!("{figure} against {opponent}.{rough}")
    }

    /// Says so if the stakes change the best choice, or if club stakes would. Each row has its
    /// `points`, which break ties, and a `name` for what it does, as in "lay the 5".
    pub fn other_choice(
        &self,
        points: impl Fn(usize) -> f64,
        name: impl Fn(usize) -> String,
    ) -> Option<String> {
        let stakes = if self.pays() { Stakes::Win } else { Stakes::Club };
        let worth = |place: usize| {
            let aims = [Aim::Win, Aim::Skunk, Aim::Escape];
            aims.map(|aim| aim.pays(stakes) * aim.chance(self.rows[place])).iter().sum::<f64>()
        };
        let is_ahead = |one, other| (worth(one), points(one)) > (worth(other), points(other));
        let place = (0..self.rows.len())
            .fold(0, |most, next| if is_ahead(next, most) { next } else { most });
        let (best, other, choice) = (self.rows[0], self.rows[place], name(place));
        if self.pays() {
            return (place > 0).then(|| format!("For the win alone you would {choice}."));
        }
        let (aim, purpose) = match other.skunk - best.skunk >= best.skunked - other.skunked {
            true => (Aim::Skunk, "skunk them"),
            false => (Aim::Escape, "escape the skunk"),
        };
        let is_plain = worth(place) - worth(0) >= CLOSE_IN_GAMES * Aim::Win.pays(stakes);
        (is_plain && self.matters(aim))
            .then(|| format!("At club stakes you would {choice}, to {purpose} more often."))
    }

    fn pays(&self) -> bool {
        self.stakes != Stakes::Win
    }
}
