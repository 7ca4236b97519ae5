//! What one card does better than another in the play, in a teacher's words.

use cribbage::{Pile, Rank};

use super::lookahead::{Answer, Count, Lookahead, Threat};
use crate::reason::Reason;
use crate::words::any_of;

/// A risk or a chance must differ by this much to be worth a word.
const NOTICEABLE: f64 = 0.1;

impl Lookahead {
    /// "lead the 5", or "lay a 3" from a pair.
    pub fn laying(&self, card: Rank) -> String {
        let verb = if self.count.pile.count() == 0 { "lead" } else { "lay" };
        match self.holds(card) {
            1 => format!("{verb} the {}", card.name()),
            _ => format!("{verb} {}", any_of(&[card])),
        }
    }

    /// For the one rank that fits.
    pub fn forced(&self, card: Rank) -> String {
        Reason::new(self.laying(card), "you have no other choice").in_words()
    }

    /// "lay the 8 and take 2 for fifteen", or no more than [`Self::laying`] if it scores nothing.
    pub fn taking(&self, card: Rank) -> String {
        let (laying, count) = (self.laying(card), self.after(card));
        match count.pile.points() {
            0 => laying,
            points => format!("{laying} and take {points} for {}", count.makes()),
        }
    }

    /// For a card that scores more at once. It names the risk, if that is plainly greater.
    pub fn for_scoring(&self, best: Rank, rival: Rank, is_riskier: bool) -> Reason {
        let threat = self.greater_threat(best, rival).filter(|_| is_riskier);
        let risk = threat.map(|Threat { ranks, makes, .. }| match makes.as_str() {
            "a pair" => "it is worth the risk that they pair it".into(),
            "three of a kind" => format!("it is worth the risk of a third {}", best.name()),
            _ => format!("it is worth the risk that {} makes {makes}", any_of(&ranks)),
        });
        Reason::new(self.taking(best), risk.unwrap_or_default())
    }

    /// For a card on which their next scores less.
    pub fn for_safety(&self, best: Rank, rival: Rank) -> Reason {
        let (laying, name) = (self.taking(best), rival.name());
        let Some(Threat { ranks, makes, .. }) = self.greater_threat(rival, best) else {
            return Reason::new(laying, format!("they are likelier to score on the {name}"));
        };
        let is_shared = self.threats(best).iter().any(|threat| threat.makes == makes);
        let (cards, count) = (any_of(&ranks), self.after(rival).pile.count());
        let is_a_lead = self.count.pile.count() == 0;
        // A pair that also makes 31 goes by another name.
        let may_pair = is_shared || self.threats(best).iter().any(|it| it.ranks.contains(&best));
        let because = match makes.as_str() {
            "a pair" if may_pair => format!("they are less likely to pair it than the {name}"),
            "a pair" => format!("they could pair the {name}, but not the {}", best.name()),
            "three of a kind" => format!("if you pair their {name}, a third {name} scores 6"),
            _ if is_shared => {
                format!("the {name} is riskier, as they may have {cards} for {makes}")
            }
            "fifteen" if is_a_lead && best < Rank::Five => {
                format!("no card makes fifteen on it, but {cards} would on your {name}")
            }
            "fifteen" | "31" if !is_a_lead => {
                format!("your {name} would leave {count}, where {cards} makes {makes}")
            }
            _ => format!("on your {name}, {cards} would make {makes}"),
        };
        Reason::new(laying, because)
    }

    /// For a card after which my next scores more.
    pub fn for_my_next(&self, best: Rank, rival: Rank) -> Reason {
        match self.answer(best, Some(rival)) {
            Some(Answer { replies, mine, makes, .. }) => {
                Reason::new(self.taking(best), self.set_up(best, &replies, mine, &makes))
            }
            None => self.for_later(best, rival),
        }
    }

    /// For a card that does better by the gos and the later cards.
    pub fn for_later(&self, best: Rank, rival: Rank) -> Reason {
        let (laying, count, name) = (self.laying(best), self.after(best), rival.name());
        if self.go_chance(best) > self.go_chance(rival) + NOTICEABLE {
            let then = self.best_answer(best, None).filter(|(_, count)| count.pile.points() > 0);
            let because = match (then, self.replies(best).count(), count.pile.count()) {
                (.., Pile::LIMIT) => String::new(),
                (Some((mine, count)), ..) => self.set_up(best, &[], mine, &count.makes()),
                (_, 0, count) => format!("they cannot play on {count}, so the go is yours"),
                (.., count) => format!("at {count} they may well have to say go"),
            };
            return Reason::new(self.taking(best), because);
        }
        let near = |card: Rank| {
            self.left(card).find(|rank| matches!(rank.index().abs_diff(card.index()), 1 | 2))
        };
        let on_their_lead = self.on_their_lead(rival, best);
        let because = match near(rival).filter(|&it| it != best && near(best).is_none()) {
            _ if self.replies(best).count() == 0 && count.with(rival).is_some() => {
                return Reason::new(
                    laying,
                    format!("they cannot play, and your {name} still fits"),
                );
            }
            _ if rival < best && rival < Rank::Five => "a low card may win you a go or 31".into(),
            _ if self.holds(rival) > self.holds(best) => {
                let advice = format!("{laying} and keep your {name}s together");
                return Reason::new(advice, "they may make a pair later");
            }
            _ if best == Rank::Five && self.holds(best) == 1 && self.count.pile.count() > 0 => {
                "a 5 is a bad card to be left to lead".into()
            }
            _ if count.with(rival).is_none()
                && let Some(words) = &on_their_lead =>
            {
                words.clone()
            }
            Some(other) => format!("with your {} it may make a run later", other.name()),
            None if rival.value() < best.value() => "a lower card is easier to fit in later".into(),
            None if self.holds(best) > 1
                && count.pile.count() + 10 > Pile::LIMIT
                && let Some(paired) = count.with(best) =>
            {
                return Reason::new(
                    self.taking(best),
                    self.set_up(best, &[], best, &paired.makes()),
                );
            }
            None => on_their_lead.unwrap_or_default(),
        };
        Reason::new(format!("{laying} and save the {name}"), because)
    }

    /// "if they pair it, your other 3 makes three of a kind".
    pub fn set_up(&self, card: Rank, replies: &[Rank], mine: Rank, makes: &str) -> String {
        let other = if mine == card { "other " } else { "" };
        let answer = format!("your {other}{} makes {makes}", mine.name());
        match replies[..] {
            [] if self.replies(card).count() == 0 => format!("they cannot play, and {answer}"),
            [] => format!("if they say go, {answer}"),
            [reply] if reply == card => format!("if they pair it, {answer}"),
            _ if makes == "a pair" => format!("if they lay {}, you can pair it", any_of(replies)),
            _ => format!("if they lay {}, {answer}", any_of(replies)),
        }
    }

    /// How a `saved` card may score on their next lead, if it is likelier to than the one `laid`.
    fn on_their_lead(&self, saved: Rank, laid: Rank) -> Option<String> {
        let fresh = Self { count: Count::default(), ..*self };
        // Two cards pair or make fifteen in either order, so its threats are the leads that it answers.
        let Threat { ranks, makes, .. } = fresh.greater_threat(saved, laid)?;
        let weight = |card| fresh.threats(card).iter().map(|threat| threat.weight).sum::<f64>();
        (weight(saved) > weight(laid))
            .then(|| format!("it makes {makes} if they lead {} later", any_of(&ranks)))
    }

    /// The way to score on the `riskier` card that most outweighs the same on the `safer`.
    fn greater_threat(&self, riskier: Rank, safer: Rank) -> Option<Threat> {
        let lesser = self.threats(safer);
        let excess = |threat: &Threat| {
            threat.weight
                - lesser.iter().find(|it| it.makes == threat.makes).map_or(0.0, |it| it.weight)
        };
        let greater = self.threats(riskier).into_iter().filter(|threat| excess(threat) > 0.0);
        greater.max_by(|one, other| excess(one).total_cmp(&excess(other)))
    }
}
