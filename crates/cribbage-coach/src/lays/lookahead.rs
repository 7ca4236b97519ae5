//! What may follow a card in the play: their reply, and my answer to that.

use cribbage::{Hand, Move, Pile, Rank};

/// A reply that scores is laid about this many times as readily as one that does not.
const TEMPTING: f64 = 3.0;

/// The cards laid since the count stood at zero.
#[derive(Clone, Copy, Default)]
pub struct Count {
    pub pile: Pile,
    latest: Option<Rank>,
    is_paired: bool,
}

/// All that one turn's reasons go by, besides the advisor's figures.
pub struct Lookahead {
    pub count: Count,
    pub held: Hand,
    /// For each rank, the chance that whoever plays next has one.
    pub they_hold: [f64; 13],
    pub they_need: Option<u8>,
}

/// The replies that score in one way.
pub struct Threat {
    pub ranks: Vec<Rank>,
    /// As in "a run".
    pub makes: String,
    /// Their points, by the chance of each.
    pub weight: f64,
}

/// The replies that one card of mine scores on in one way.
pub struct Answer {
    /// With none, it follows their go.
    pub replies: Vec<Rank>,
    pub mine: Rank,
    pub makes: String,
    weight: f64,
}

impl Count {
    pub fn of(pile: Pile, moves: impl Iterator<Item = Move>) -> Self {
        let latest = moves.filter_map(Move::card).last().filter(|_| pile.count() > 0);
        Self { pile, latest: latest.map(|card| card.rank), is_paired: false }
    }

    pub fn with(self, rank: Rank) -> Option<Self> {
        let is_paired = self.latest == Some(rank);
        Some(Self { pile: self.pile.with(rank)?, latest: Some(rank), is_paired })
    }

    /// What the latest card scored for, as in "fifteen and a run". It is empty if that was nothing.
    pub fn makes(self) -> String {
        let count = match self.pile.count() {
            15 => Some("fifteen"),
            Pile::LIMIT => Some("31"),
            _ => None,
        };
        let cards = match (self.pile.points() - count.map_or(0, |_| 2), self.is_paired) {
            (0, _) => None,
            (2, _) => Some("a pair"),
            (6, true) => Some("three of a kind"),
            (12, _) => Some("four of a kind"),
            _ => Some("a run"),
        };
        count.into_iter().chain(cards).collect::<Vec<_>>().join(" and ")
    }
}

impl Lookahead {
    /// The card must fit.
    pub fn after(&self, card: Rank) -> Count {
        self.count.with(card).unwrap_or(self.count)
    }

    pub fn holds(&self, rank: Rank) -> u32 {
        self.held.set().of_rank(rank)
    }

    /// The ranks that I still have once this one is laid, lowest first.
    pub fn left(&self, card: Rank) -> impl Iterator<Item = Rank> {
        Rank::ALL.into_iter().filter(move |&rank| self.holds(rank) > u32::from(rank == card))
    }

    /// Each rank that they may have and could lay on this card, and what it leaves.
    pub fn replies(&self, card: Rank) -> impl Iterator<Item = (Rank, Count)> {
        let possible = Rank::ALL.into_iter().filter(|rank| self.they_hold[rank.index()] > 0.0);
        possible.filter_map(move |rank| Some((rank, self.after(card).with(rank)?)))
    }

    /// Roughly, the chance that they have no reply to this card.
    pub fn go_chance(&self, card: Rank) -> f64 {
        let fitting: f64 = self.replies(card).map(|(rank, _)| self.they_hold[rank.index()]).sum();
        let cards: f64 = self.they_hold.iter().sum();
        if fitting > 0.0 { (1.0 - fitting / cards).powi(cards.round() as i32) } else { 1.0 }
    }

    pub fn threats(&self, card: Rank) -> Vec<Threat> {
        let mut threats: Vec<Threat> = Vec::new();
        for (rank, count) in self.replies(card).filter(|(_, count)| count.pile.points() > 0) {
            let weight = self.they_hold[rank.index()] * f64::from(count.pile.points());
            match threats.iter_mut().find(|threat| threat.makes == count.makes()) {
                Some(threat) => {
                    threat.ranks.push(rank);
                    threat.weight += weight;
                }
                None => threats.push(Threat { ranks: vec![rank], makes: count.makes(), weight }),
            }
        }
        threats
    }

    /// The way for my next card to score after this one that gains most on a `rival`.
    pub fn answer(&self, card: Rank, rival: Option<Rank>) -> Option<Answer> {
        let worth = |card, reply| {
            let points = self.best_answer(card, reply).map_or(0, |(_, count)| count.pile.points());
            self.chance(card, reply) * f64::from(points)
        };
        let mut answers: Vec<Answer> = Vec::new();
        for reply in self.replies(card).map(|(rank, _)| Some(rank)).chain([None]) {
            let weight = worth(card, reply) - rival.map_or(0.0, |rival| worth(rival, reply));
            let Some((mine, count)) = self.best_answer(card, reply).filter(|_| weight > 0.0) else {
                continue;
            };
            let makes = count.makes();
            let is_alike =
                |it: &&mut Answer| reply.is_some() && (it.mine, &it.makes) == (mine, &makes);
            match answers.iter_mut().find(is_alike) {
                Some(answer) => {
                    answer.replies.extend(reply);
                    answer.weight += weight;
                }
                None => {
                    answers.push(Answer { replies: Vec::from_iter(reply), mine, makes, weight })
                }
            }
        }
        answers.into_iter().max_by(|one, other| one.weight.total_cmp(&other.weight))
    }

    /// Roughly, the chance of this reply to a card, or with none of a go.
    fn chance(&self, card: Rank, reply: Option<Rank>) -> f64 {
        let readiness = |(rank, count): (Rank, Count)| {
            self.they_hold[rank.index()] * if count.pile.points() > 0 { TEMPTING } else { 1.0 }
        };
        let (go, all) = (self.go_chance(card), self.replies(card).map(readiness).sum::<f64>());
        let Some(reply) = reply else { return go };
        let reply = self.replies(card).find(|&(rank, _)| rank == reply);
        reply.map_or(0.0, |reply| (1.0 - go) * readiness(reply) / all)
    }

    /// My card that scores most on this reply, or on a go. There is none to a reply that takes them
    /// out.
    pub fn best_answer(&self, card: Rank, reply: Option<Rank>) -> Option<(Rank, Count)> {
        let goes_on = |count: &Count| self.they_need.is_none_or(|need| count.pile.points() < need);
        let count = match reply {
            Some(rank) => self.after(card).with(rank).filter(goes_on)?,
            None => self.after(card),
        };
        let answers = self.left(card).filter_map(|rank| Some((rank, count.with(rank)?)));
        answers.max_by_key(|(_, count)| count.pile.points())
    }
}
