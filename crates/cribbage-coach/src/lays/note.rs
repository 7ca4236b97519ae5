//! What one card scores, what it risks and what it sets up.

use cribbage::{Card, CardSet, Pile, Rank};
use cribbage_advisor::Lay;

use super::advised::AdvisedTurn;
use super::ideas::Left;
use crate::words::{either, plural, sentences};

impl AdvisedTurn {
    /// What a card scores, what it risks and what it sets up.
    pub fn note(&self, lay: &Lay) -> String {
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

    pub(super) fn left_by(&self, lay: &Lay) -> Left {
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
