//! Why one card beats another in the play: what it scores, what it risks and what it sets up.

use cribbage::{Card, Pile, Stakes};
use cribbage_advisor::Lay;

use super::advised::{AdvisedTurn, LAY_PLACES};
use super::ideas::{for_safety, for_scoring};
use super::turn::Turn;
use crate::gap::Gap;
use crate::outcomes::Aim;
use crate::precision::Precision;
use crate::reason::{Naming, Reason};
use crate::words::{plural, rounded_to, to_places};

pub struct LayComparison<'a> {
    pub advised: &'a AdvisedTurn,
    pub best: &'a Lay,
    pub rival: &'a Lay,
}

#[derive(Clone, Copy, PartialEq)]
enum Factor {
    Now,
    Risk,
    Next,
    Later,
}

impl AdvisedTurn {
    /// The best card beside another.
    pub fn compare<'a>(&'a self, rival: &'a Lay) -> LayComparison<'a> {
        LayComparison { advised: self, best: self.best(), rival }
    }

    /// Why the best card beats the `chosen` one, or else the next. It is for a player who has just
    /// been told of that card, or with none of the best, and so names only the other.
    pub fn why(&self, chosen: Option<Card>) -> String {
        match chosen.and_then(|card| self.find(card)).filter(|&lay| lay != self.best()) {
            Some(equal) if equal.rank == 1 => {
                let rival = Some(format!("the {}", self.best().card.rank.name()));
                self.compare(equal).explain(&Naming { best: None, rival })
            }
            Some(rival) => {
                let naming =
                    Naming { best: Some(Self::laying(self.best())), rival: Some("yours".into()) };
                self.compare(rival).explain(&naming)
            }
            None => self.beside_the_next(None),
        }
    }

    /// The best card and the idea behind it, with no figures.
    pub fn idea(&self, chosen: Option<Card>) -> String {
        let chosen = chosen.and_then(|card| self.find(card)).filter(|lay| lay.rank > 1);
        match chosen.or(self.lays.get(1)) {
            Some(rival) => self
                .compare(rival)
                .explain(&Naming { best: Some(Self::laying(self.best())), rival: None }),
            None => self.beside_the_next(None),
        }
    }

    /// The best card, and why it beats the next.
    pub fn best_and_why(&self) -> String {
        self.beside_the_next(Some(Self::laying(self.best())))
    }

    /// "lay the 5".
    pub fn laying(lay: &Lay) -> String {
        format!("lay the {}", lay.card.rank.name())
    }

    fn beside_the_next(&self, best: Option<String>) -> String {
        let Some(next) = self.lays.get(1) else {
            return format!("The {} is all that you can lay.", self.best().card.rank.name());
        };
        self.compare(next)
            .explain(&Naming { best, rival: Some(format!("the {}", next.card.rank.name())) })
    }
}

impl LayComparison<'_> {
    pub fn gap(&self) -> Gap {
        Gap {
            points: [self.best.points, self.rival.points],
            places: LAY_PLACES,
            chances: self.best.chances().zip(self.rival.chances()).map(Into::into),
            stakes: self.advised.turn.stakes,
            precision: Precision::at(self.advised.turn.board),
        }
    }

    pub(super) fn explain(&self, naming: &Naming) -> String {
        if self.advised.goes_out(self.best) {
            let best = naming.best.as_ref().map_or(String::new(), |best| format!(": {best}"));
            return format!("Go out{best}. It scores {} and wins the game.", self.best.scores);
        }
        let is_a_tie = self.best.rank == self.rival.rank;
        naming.explain(&self.gap(), is_a_tie, self.advised.outcomes().as_ref(), || self.reason())
    }

    fn reason(&self) -> Reason {
        let gains = [Factor::Later, Factor::Next, Factor::Risk, Factor::Now]
            .map(|factor| (self.gain(factor), factor));
        let ((shown, _), factor) =
            gains.into_iter().fold(gains[0], |most, it| if it.0 >= most.0 { it } else { most });
        let nets = [self.best, self.rival].map(|lay| rounded_to(lay.points, LAY_PLACES));
        if let Some(reason) = self.pegging_out() {
            reason
        } else if shown <= 0.0 && nets[0] > nets[1] {
            let [best, rival] = nets.map(|net| to_places(net, LAY_PLACES));
            Reason::new("Small gains add up", format!("It nets {best}"), rival)
        } else if shown <= 0.0 {
            Reason::of_the_score(
                "Its points come when they are needed, though it pegs no more on average".into(),
            )
        } else if self.best.points < self.rival.points {
            let reason = self.in_cards(factor);
            Reason {
                idea: reason.idea + ", which at this score matters more than the net",
                ..reason
            }
        } else {
            self.in_cards(factor)
        }
    }

    /// Who pegs out, if that is at least half of the gap.
    fn pegging_out(&self) -> Option<Reason> {
        let (&Turn { board, stakes, .. }, cost) = (&self.advised.turn, self.gap().cost());
        let mine = [self.best.i_peg_out?, self.rival.i_peg_out?];
        let theirs = [self.best.they_peg_out?, self.rival.they_peg_out?];
        let (gained, spared) = (mine[0] - mine[1], theirs[1] - theirs[0]);
        let (idea, who, need, chances) = match gained >= spared {
            true => ("Play to peg out", "You", board?.i_need(), mine),
            false => ("Stop them pegging out", "They", board?.they_need(), theirs),
        };
        let [best, rival] =
            [(self.best, chances[0]), (self.rival, chances[1])].map(|(lay, chance)| {
                // The search can overlook a rare line, so only a proven result makes this certain.
                let is_sure = lay.win == Some(0.0) || lay.win == Some(1.0);
                Precision::at(board).percent(if is_sure {
                    chance
                } else {
                    chance.clamp(1e-9, 1.0 - 1e-9)
                })
            });
        let games = if stakes == Stakes::Win { cost } else { cost / Aim::Win.pays(stakes) };
        (gained.max(spared) >= games / 2.0).then(|| {
            Reason::new(idea, format!("{who} need {need}, and get there {best} of the time"), rival)
        })
    }

    fn figures(&self, factor: Factor) -> [f64; 2] {
        [self.best, self.rival].map(|lay| match factor {
            Factor::Now => lay.scores.into(),
            Factor::Risk => lay.their_next,
            Factor::Next => lay.my_next,
            Factor::Later => lay.later(),
        })
    }

    /// As the table shows it, and then exactly, to break a tie.
    fn gain(&self, factor: Factor) -> (f64, f64) {
        let sign = if factor == Factor::Risk { -1.0 } else { 1.0 };
        let [best, rival] = self.figures(factor);
        let shown =
            rounded_to(rounded_to(best, LAY_PLACES) - rounded_to(rival, LAY_PLACES), LAY_PLACES);
        (sign * shown, sign * (best - rival))
    }

    fn in_cards(&self, factor: Factor) -> Reason {
        let [best, rival] = self.figures(factor).map(|figure| to_places(figure, LAY_PLACES));
        let [safer, riskier] = [self.best, self.rival].map(|lay| self.advised.left_by(lay));
        let turn = &self.advised.turn;
        match factor {
            Factor::Now => {
                let latest = turn.moves.iter().rev().find_map(|action| action.card());
                let idea = for_scoring(safer, latest.map(|card| card.rank));
                Reason::new(idea, format!("It scores {} now", self.best.scores), self.rival.scores)
            }
            Factor::Risk if riskier.threats.count() > safer.threats.count() => {
                let cards = plural(safer.threats.count() as usize, "unseen card");
                Reason::new(
                    for_safety(safer, riskier),
                    format!("They can score on it with {cards}"),
                    riskier.threats.count(),
                )
            }
            Factor::Risk => {
                Reason::new("Give less away", format!("Their next card averages {best}"), rival)
            }
            Factor::Next => {
                let is_from_a_pair = turn.held().set().of_rank(safer.rank) > 1;
                let is_a_trap =
                    is_from_a_pair && safer.pile.count() + 2 * safer.rank.value() <= Pile::LIMIT;
                let idea = if is_a_trap { "Play from your pair" } else { "Set up your next card" };
                Reason::new(idea, format!("Your next card averages {best}"), rival)
            }
            Factor::Later => Reason::new(
                "Think of the rest of the play",
                format!("The gos and the later cards net {best}"),
                rival,
            ),
        }
    }
}
