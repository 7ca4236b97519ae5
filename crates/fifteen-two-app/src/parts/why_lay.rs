//! Why one card beats another in the play: what it scores, what it risks and what it sets up.

use cribbage::{Card, CardSet, Pile, Rank, Stakes};
use cribbage_advisor::Lay;

use super::gap::Gap;
use super::lay_ideas::{Left, for_safety, for_scoring};
use super::lays::{AdvisedTurn, PLACES, Turn};
use super::precision::Precision;
use super::reason::{Naming, Reason};
use super::skunks::Aim;
use crate::words::{either, plural, rounded_to, sentences, to_places};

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

impl LayComparison<'_> {
    pub fn gap(&self) -> Gap {
        Gap {
            points: [self.best.points, self.rival.points],
            places: PLACES,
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
        let nets = [self.best, self.rival].map(|lay| rounded_to(lay.points, PLACES));
        if let Some(reason) = self.pegging_out() {
            reason
        } else if shown <= 0.0 && nets[0] > nets[1] {
            let [best, rival] = nets.map(|net| to_places(net, PLACES));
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
        let shown = rounded_to(rounded_to(best, PLACES) - rounded_to(rival, PLACES), PLACES);
        (sign * shown, sign * (best - rival))
    }

    fn in_cards(&self, factor: Factor) -> Reason {
        let [best, rival] = self.figures(factor).map(|figure| to_places(figure, PLACES));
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

impl AdvisedTurn {
    /// What a card scores, what it risks and what it sets up.
    pub(super) fn note(&self, lay: &Lay) -> String {
        let count = self.pile_after(lay).count();
        let makes = match lay.scores {
            0 => format!("Makes {count}."),
            points if self.goes_out(lay) => {
                return format!("Makes {count} and scores {points}, which wins the game.");
            }
            points => format!("Makes {count} and scores {points}."),
        };
        let risk = match self.threats(lay) {
            threats if threats.count() == 0 => "No card scores on it.".into(),
            threats => format!(
                "They score with {}: {}.",
                in_ranks(threats),
                plural(threats.count() as usize, "unseen card")
            ),
        };
        let risk = if self.replies(lay).count() == 0 { "They cannot play on it." } else { &risk };
        sentences(&[&makes, risk, &self.set_up(lay).unwrap_or_default()])
    }

    pub(super) fn goes_out(&self, lay: &Lay) -> bool {
        self.turn.board.is_some_and(|board| lay.scores >= board.i_need())
    }

    fn left_by(&self, lay: &Lay) -> Left {
        Left { rank: lay.card.rank, pile: self.pile_after(lay), threats: self.threats(lay) }
    }

    fn pile_after(&self, lay: &Lay) -> Pile {
        self.play.pile().with(lay.card.rank).unwrap_or_default()
    }

    /// The cards that the opponent could have, and could lay on this one.
    fn replies(&self, lay: &Lay) -> CardSet {
        let (turn, pile) = (&self.turn, self.pile_after(lay));
        let (laid, go) =
            (self.play.laid(turn.player.other()), self.play.lowest_go(turn.player.other()));
        let seen = turn.keep.iter().chain(&*turn.thrown).chain(&turn.starter);
        let unseen = seen.fold(laid, |seen, &card| seen.with(card)).rest();
        let could_hold = |card: &Card| {
            laid.count() < 4 && go.is_none_or(|count| count + card.rank.value() > Pile::LIMIT)
        };
        unseen.iter().filter(could_hold).filter(|card| pile.with(card.rank).is_some()).collect()
    }

    fn threats(&self, lay: &Lay) -> CardSet {
        let pile = self.pile_after(lay);
        self.replies(lay)
            .iter()
            .filter(|card| pile.with(card.rank).is_some_and(|pile| pile.points() > 0))
            .collect()
    }

    /// The reply that I could best answer, weighed by how many cards there are of it.
    fn set_up(&self, lay: &Lay) -> Option<String> {
        let (pile, replies) = (self.pile_after(lay), self.replies(lay));
        let held = self.turn.held().filter(|card| card != lay.card);
        let answer = |pile: Pile| {
            let scored =
                held.iter().filter_map(|card| Some((pile.with(card.rank)?.points(), card.rank)));
            scored.max().filter(|&(points, _)| points > 0)
        };
        if replies.count() == 0 {
            return answer(pile)
                .map(|(points, mine)| format!("Your {} then scores {points}.", mine.name()));
        }
        let answers = Rank::ALL.into_iter().filter(|&rank| replies.of_rank(rank) > 0);
        // There is no answer to a reply that takes them out.
        let goes_on =
            |pile: &Pile| self.turn.board.is_none_or(|board| pile.points() < board.they_need());
        let answers = answers
            .filter_map(|theirs| Some((theirs, answer(pile.with(theirs).filter(goes_on)?)?)));
        let (theirs, (points, mine)) = answers
            .max_by_key(|&(theirs, (points, _))| replies.of_rank(theirs) * u32::from(points))?;
        Some(format!("On their {}, your {} scores {points}.", theirs.name(), mine.name()))
    }
}

/// "any 5 or ten-card".
fn in_ranks(cards: CardSet) -> String {
    let ranks: Vec<Rank> = Rank::ALL.into_iter().filter(|&rank| cards.of_rank(rank) > 0).collect();
    let (low, ten) = match ranks.strip_suffix(&[Rank::Ten, Rank::Jack, Rank::Queen, Rank::King]) {
        Some(low) => (low, Some("ten-card")),
        None => (&ranks[..], None),
    };
    format!("any {}", either(&low.iter().map(|rank| rank.name()).chain(ten).collect::<Vec<_>>()))
}
