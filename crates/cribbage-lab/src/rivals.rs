//! Peggers that share no code or table with ours. Ours has a quicker copy of [`maxims`], since it
//! allows that the opponent may play by them.

use cribbage::{Card, CardSet, Move, Pile, Rank, View};
use fastrand::Rng;

use crate::shuffle::Deck;

/// The most points now, and otherwise the highest card.
pub fn greedy(view: &View) -> Move {
    best(view, |_, pile| pile.points())
}

/// The most points now, and otherwise any card. The same cards always get the same choice.
pub fn casual(view: &View) -> Move {
    let seed: u64 = view.keep.iter().chain(&view.starter).map(|card| 1 << card.index()).sum();
    best(view, |card, pile| {
        (pile.points(), Rng::with_seed(seed ^ (card.index() as u64) << 56).u64(..))
    })
}

/// Takes points, and otherwise goes by the rules of thumb that every club player is taught.
pub fn maxims(view: &View) -> Move {
    let from_a_pair = |card: Card| view.held().set().of_rank(card.rank) > 1;
    best(view, |card, _| maxims_merit(view.play.pile(), card.rank, from_a_pair(card)))
}

/// What [`maxims`] thinks of laying this rank on this pile, if it fits.
pub fn maxims_merit(before: Pile, rank: Rank, from_a_pair: bool) -> Option<i32> {
    let pile = before.with(rank)?;
    let reply = |rank| pile.with(rank).map_or(0, Pile::points);
    let maxims = [
        // Never leave a ten-card its fifteen or its thirty-one.
        (matches!(pile.count(), 5 | 21), -8),
        // Do not offer a run.
        (Rank::ALL.into_iter().any(|other| other != rank && reply(other) >= 3), -5),
        // Lead below five, where no fifteen can be made.
        (before.count() == 0 && pile.count() < 5, 3),
        // Play from a pair, to answer a pair with a pair royal.
        (from_a_pair && pile.count() + 2 * rank.value() <= Pile::LIMIT, 4),
        // Take the count past fifteen.
        (pile.count() > 15, 2),
    ];
    let advice: i32 = maxims.iter().filter(|(applies, _)| *applies).map(|(_, by)| by).sum();
    Some(10 * i32::from(pile.points()) + advice)
}

/// Guesses the hidden cards many times, and solves each guess with both hands face up.
pub fn minimax(view: &View) -> Move {
    const GUESSES: usize = 24;
    if let [only] = *view.playable() {
        return Move::Lay(only);
    }
    let them = view.player.other();
    let laid = view.play.laid(them);
    let mut gone = view.keep.iter().chain(&*view.discard).fold(laid, |gone, &card| gone.with(card));
    gone = view.starter.into_iter().fold(gone, CardSet::with);
    // Seeded by the cards, so that the two games of a duplicate pair guess alike.
    let mut rng = Rng::with_seed(gone.iter().map(|card| 1 << card.index()).sum());
    if let Some(count) = view.play.lowest_go(them) {
        let fitted =
            Card::deck().into_iter().filter(|card| count + card.rank.value() <= Pile::LIMIT);
        gone = fitted.fold(gone, |gone, card| gone.with(card));
    }
    let guesses = [(); GUESSES].map(|()| {
        let mut deck = Deck::without(gone, &mut rng);
        std::array::from_fn(|place| (place as u32 >= laid.count()).then(|| deck.card().rank))
    });
    best(view, |card, pile| {
        let others = view.held().filter(|other| other != card);
        let mine = std::array::from_fn(|place| others.get(place).map(|other| other.rank));
        let lead = |&theirs| i32::from(pile.points()) - face_up(pile, theirs, mine, false);
        guesses.iter().map(lead).sum::<i32>()
    })
}

type Held = [Option<Rank>; 4];

/// The mover's points less the other's, with perfect play from here.
fn face_up(pile: Pile, mover: Held, other: Held, after_go: bool) -> i32 {
    let lines = (0..4).filter_map(|place| {
        let mut rest = mover;
        let pile = pile.with(rest[place].take()?)?;
        Some(i32::from(pile.points()) - face_up(pile, other, rest, false))
    });
    lines.max().unwrap_or_else(|| {
        if !after_go {
            return -face_up(pile, other, mover, true);
        }
        let over = mover.iter().chain(&other).all(Option::is_none);
        let rest = if over { 0 } else { face_up(Pile::default(), other, mover, false) };
        i32::from(pile.count() < Pile::LIMIT) - rest
    })
}

/// Lays the card of most merit, given the pile it makes. The highest rank breaks a tie.
fn best<Merit: Ord>(view: &View, merit: impl Fn(Card, Pile) -> Merit) -> Move {
    let held = view.held();
    let options = held
        .iter()
        .filter_map(|&card| Some((merit(card, view.play.pile().with(card.rank)?), card)));
    options.max().map_or(Move::Go, |(_, card)| Move::Lay(card))
}

#[cfg(test)]
mod tests {
    use cribbage::{Game, Target};
    use cribbage_advisor::Seat;
    use cribbage_advisor::lab::{CardChoice, Evaluator, Style, TABLES};
    use fastrand::Rng;

    use crate::players;
    use crate::shuffle::Cards;

    #[test]
    fn the_club_player_whom_the_pegger_imagines_plays_by_these_maxims() {
        let (mut rng, evaluator) = (Rng::with_seed(5), Evaluator::quick(TABLES));
        for _ in 0..3_000 {
            let (mut game, cards) = (Game::new(Target::Long), Cards::new(&mut rng));
            players::start(&mut game, cards, cards.hands.map(|hand| hand.select(0b11)));
            while let Some(view) = game.view() {
                let (action, imagined) =
                    (super::maxims(&view), CardChoice::from(&Seat::from(&view)));
                let laid = Vec::from_iter(action.card().map(|card| (card.rank, 1.0)));
                assert_eq!(laid, imagined.chances(&evaluator, Style::Club));
                game.make(action).unwrap();
            }
        }
    }
}
