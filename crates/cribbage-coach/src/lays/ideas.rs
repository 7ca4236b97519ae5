//! The idea behind a better card in the play, in a teacher's words.

use cribbage::{CardSet, Pile, Rank};

/// What one card leaves on the table.
#[derive(Clone, Copy)]
pub struct Left {
    pub rank: Rank,
    pub pile: Pile,
    /// The cards that the opponent could hold, and that score on it.
    pub threats: CardSet,
}

/// For a card that scores more at once. `latest` is the rank that it is laid on.
pub fn for_scoring(Left { rank, pile, .. }: Left, latest: Option<Rank>) -> &'static str {
    match (pile.count(), pile.points()) {
        (15, 2) => "Take the fifteen",
        (Pile::LIMIT, 2) => "Make thirty-one",
        (15 | Pile::LIMIT, _) => "Take the points",
        (_, 2) => "Take the pair",
        (_, 6) if latest == Some(rank) => "Take the pair royal",
        (_, 12) => "Take the double pair royal",
        _ => "Take the run",
    }
}

/// For a card that fewer cards score on than on its rival.
pub fn for_safety(best: Left, rival: Left) -> &'static str {
    let is_a_lead = rival.pile.count() == rival.rank.value();
    match rival.pile.count() {
        5 if is_a_lead => "Do not lead a five",
        5 if rival.allows_a_ten() => "Keep the count off five",
        21 if rival.allows_a_ten() => "Keep the count off twenty-one",
        _ if best.threats.count() == 0 => "Leave them nothing to score",
        _ if rival.offers_a_run() && !best.offers_a_run() => "Do not offer a run",
        5.. if is_a_lead && best.pile.count() < 5 => "Lead low, where no fifteen can be made",
        5..15 if best.pile.count() > 15 => "Take the count past fifteen",
        _ => "Give less away",
    }
}

impl Left {
    fn allows_a_ten(self) -> bool {
        self.threats.iter().any(|card| card.rank.value() == 10)
    }

    fn offers_a_run(self) -> bool {
        let others = self.threats.iter().filter(|card| card.rank != self.rank);
        others.filter_map(|card| self.pile.with(card.rank)).any(|pile| pile.points() >= 3)
    }
}
