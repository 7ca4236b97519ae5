//! Why one card beats another in the play: what it scores, what it risks and what it sets up.

use cribbage::{Card, CardSet, Pile, Rank};
use cribbage_advisor::Lay;

use super::gap::{Gap, PLAIN_TO_SEE};
use super::lays::AdvisedTurn;
use crate::words::{capitalised, either, percent, plural, sentences, two_places};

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
            wins: self.best.win.zip(self.rival.win).map(Into::into),
        }
    }

    pub fn sentence(&self) -> String {
        let ([best, rival], gap) = ([self.best, self.rival].map(name), self.gap());
        let first = capitalised(&best);
        if self.advised.goes_out(self.best) {
            format!("{first} scores {} and wins the game.", self.best.scores)
        } else if self.best.rank == self.rival.rank {
            format!("{first} and {rival} are exactly as good.")
        } else if let Some(end) = gap.all_but() {
            format!("The game is all but {end}, whether you lay {best} or {rival}.")
        } else if gap.is_close() {
            format!("{first} and {rival} are too close to matter. {}", gap.margin(&first))
        } else {
            format!("{first} beats {rival} because {}. {}", self.reason(), gap.margin("It"))
        }
    }

    fn reason(&self) -> String {
        let largest = |factors: &[Factor]| {
            factors
                .iter()
                .copied()
                .max_by(|&one, &other| self.gain(one).total_cmp(&self.gain(other)))
        };
        let factor = largest(&[Factor::Later, Factor::Next, Factor::Risk, Factor::Now])
            .unwrap_or(Factor::Now);
        if let Some(words) = self.pegging_out() {
            words
        } else if self.gain(factor) <= PLAIN_TO_SEE {
            "its points come when this score needs them, though not on average".into()
        } else if self.best.points < self.rival.points {
            format!("{}, which at this score matters more than the net", self.in_cards(factor))
        } else {
            self.in_cards(factor)
        }
    }

    /// Who pegs out, if that is at least half of the gap.
    fn pegging_out(&self) -> Option<String> {
        let board = self.advised.turn.board?;
        let mine = [self.best.i_peg_out?, self.rival.i_peg_out?];
        let theirs = [self.best.they_peg_out?, self.rival.they_peg_out?];
        let (gained, spared) = (mine[0] - mine[1], theirs[1] - theirs[0]);
        let (who, need, chances) = match gained >= spared {
            true => ("you", board.i_need(), mine),
            false => ("they", board.they_need(), theirs),
        };
        let [best, rival] = chances.map(percent);
        (gained.max(spared) >= self.gap().cost() / 2.0).then(|| {
            format!(
                "{who} need {need}, and after it {who} peg out {best} of the time against {rival}"
            )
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

    fn gain(&self, factor: Factor) -> f64 {
        let [best, rival] = self.figures(factor);
        if factor == Factor::Risk { rival - best } else { best - rival }
    }

    fn in_cards(&self, factor: Factor) -> String {
        let [best, rival] = self.figures(factor).map(two_places);
        let [safer, riskier] = [self.best, self.rival].map(|lay| self.advised.threats(lay).count());
        match factor {
            Factor::Now => {
                format!("it scores {} now against {}", self.best.scores, self.rival.scores)
            }
            Factor::Risk if riskier > safer => format!(
                "{} gives points to {}: {} against {safer}",
                name(self.rival),
                in_ranks(self.advised.threats(self.rival)),
                plural(riskier as usize, "unseen card"),
            ),
            Factor::Risk => {
                format!("their next card is likely to score less: {best} points against {rival}")
            }
            Factor::Next => format!("it sets up your next card: {best} points against {rival}"),
            Factor::Later => {
                format!(
                    "it does better in the gos and the later cards: {best} points against {rival}"
                )
            }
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

fn name(lay: &Lay) -> String {
    format!("the {}", lay.card.rank.name())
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
