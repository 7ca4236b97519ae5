//! Whether a race is sure to be won. An estimate can overlook a rare hand or an odd card, so this
//! goes by the rules alone, and tries every card that the opponent could hold. A proof that would take
//! too long is given up, and the result is then shown as nearly sure.

use std::cell::Cell;

use cribbage::{Card, CardSet, Move, Play, Player, Rank, Suit};

use crate::by_role::ByRole;
use crate::rank_table::{Bag, RANK_TABLE};

/// The most that one card can peg: a double pair royal that makes fifteen and is the last card.
const MOST_A_CARD: usize = 15;
/// The most that one player can peg in a whole play.
pub(crate) const MOST_A_PLAY: usize = 30;

/// The least and the most that something can count.
#[derive(Clone, Copy, Default)]
pub(crate) struct Range {
    pub least: usize,
    pub most: usize,
}

impl Range {
    /// From the first count in a spread that has any chance, to the last.
    pub fn of(spread: &[f64]) -> Self {
        let possible = |&chance: &f64| chance > 0.0;
        let (least, most) = (spread.iter().position(possible), spread.iter().rposition(possible));
        Self { least: least.unwrap_or(0), most: most.unwrap_or(0) }
    }

    pub fn plus(self, other: Self) -> Self {
        Self { least: self.least + other.least, most: self.most + other.most }
    }

    pub fn or(self, other: Self) -> Self {
        Self { least: self.least.min(other.least), most: self.most.max(other.most) }
    }
}

/// What one player knows of a deal.
#[derive(Clone, Copy)]
pub(crate) struct Known {
    pub me: Player,
    pub play: Play,
    /// The cards that I have not laid.
    pub held: CardSet,
    /// The cards that the opponent's hidden ones may be.
    pub hidden: CardSet,
    pub starter: Option<Card>,
    /// What pone and the dealer will count, apart from the opponent's hand.
    pub show: ByRole<Range>,
    /// The dealer has pegged nothing yet, and so has one point to come at least.
    pub dealer_is_owed: bool,
    /// How many turns a proof may look at.
    pub patience: u32,
}

/// Where one way for the play to go has led.
#[derive(Clone, Copy)]
struct Position {
    play: Play,
    held: CardSet,
    hidden: CardSet,
    /// The ranks that the opponent has laid, and the starter's.
    theirs: Bag,
    needs: ByRole<usize>,
}

struct Proof<'a> {
    known: &'a Known,
    winner: Player,
    turns_left: Cell<u32>,
}

impl Known {
    /// Whether `winner` gets what they need first, in this deal, after my laying any `card`. If I am
    /// the winner I choose my cards to make it so. Otherwise it must be so whatever anyone lays.
    pub fn is_sure(&self, winner: Player, needs: ByRole<usize>, card: Option<Card>) -> bool {
        let seen: Vec<Card> = self.play.laid(self.me.other()).iter().chain(self.starter).collect();
        let Self { play, held, hidden, .. } = *self;
        let now = Position { play, held, hidden, theirs: RANK_TABLE.bag(&seen), needs };
        let proof = Proof { known: self, winner, turns_left: self.patience.into() };
        card.map_or_else(|| proof.holds(now), |card| proof.holds_after(now, Move::Lay(card)))
    }
}

impl Proof<'_> {
    fn holds(&self, now: Position) -> bool {
        let loser = self.winner.other();
        let cards = |player| 4 - now.play.laid(player).count();
        let Some(mover) = now.play.turn() else { return self.counts_out(&now, 0) };
        // One more for a go on a card already laid.
        let reach = MOST_A_PLAY.min(MOST_A_CARD * cards(loser) as usize + 1);
        let is_owed = self.winner == Player::Dealer && self.known.dealer_is_owed;
        if now.needs[loser] > reach
            && (is_owed && now.needs.dealer == 1 || self.counts_out(&now, reach))
        {
            return true;
        }
        if self.turns_left.replace(self.turns_left.get().saturating_sub(1)) == 0 {
            return false;
        }

        let fits = |card: &Card| now.play.pile().with(card.rank).is_some();
        let holds_after = |card| self.holds_after(now, Move::Lay(card));
        if mover == self.known.me {
            let mut options = one_of_each_rank(now.held).take_while(fits).peekable();
            return match options.peek() {
                None => self.holds_after(now, Move::Go),
                Some(_) if mover == self.winner => options.any(holds_after),
                Some(_) => options.all(holds_after),
            };
        }
        one_of_each_rank(now.hidden).take_while(fits).all(holds_after) && {
            let hidden: CardSet = now.hidden.iter().filter(|card| !fits(card)).collect();
            hidden.count() < cards(mover) || self.holds_after(Position { hidden, ..now }, Move::Go)
        }
    }

    fn holds_after(&self, mut now: Position, action: Move) -> bool {
        let outcome = now.play.make(action).expect("only moves that fit are tried");
        if let Move::Lay(card) = action {
            (now.held, now.hidden) = (now.held.without(card), now.hidden.without(card));
            if outcome.player != self.known.me {
                now.theirs = RANK_TABLE.with(now.theirs, card.rank);
            }
        }
        let go = outcome.go.map(|player| (player, 1));
        for (player, points) in [(outcome.player, outcome.points)].into_iter().chain(go) {
            let need = &mut now.needs[player];
            *need = need.saturating_sub(points.into());
            if *need == 0 {
                return player == self.winner;
            }
        }
        self.holds(now)
    }

    /// Whether the show is sure to do it, even if the loser first pegs so many more.
    fn counts_out(&self, now: &Position, pegged: usize) -> bool {
        let (mut show, them) = (self.known.show, self.known.me.other());
        show[them] = show[them].plus(self.their_hand(now));
        let gets_there = show[self.winner].least >= now.needs[self.winner];
        gets_there && (self.winner == Player::Pone || pegged + show.pone.most < now.needs.pone)
    }

    /// The cards that are tried for the opponent stand for their ranks, so their suits are open.
    fn their_hand(&self, now: &Position) -> Range {
        let Known { me, play, hidden, starter, .. } = *self.known;
        let (shown, laid) = (play.laid(me.other()), now.play.laid(me.other()));
        let may_hold = |card: Card| {
            let tried = laid.of_rank(card.rank) > shown.of_rank(card.rank);
            shown.contains(card) || hidden.contains(card) && (tried || laid.count() < 4)
        };
        let may_be_cut = |suit: Suit| starter.is_none_or(|card| card.suit == suit);
        let flush = |suit: Suit| {
            let suited =
                |card: Card| laid.of_rank(card.rank) == 1 && may_hold(Card { suit, ..card });
            if laid.iter().all(suited) { 4 + usize::from(may_be_cut(suit)) } else { 0 }
        };
        let jack = |suit| Card::new(Rank::Jack, suit);
        let nobs = Suit::ALL.into_iter().any(|suit| may_be_cut(suit) && may_hold(jack(suit)));
        let sure_nobs = starter.is_some_and(|card| shown.contains(jack(card.suit)));
        let suits = Suit::ALL.map(flush).into_iter().fold(0, usize::max) + usize::from(nobs);
        Range {
            least: usize::from(RANK_TABLE.points(now.theirs)) + usize::from(sure_nobs),
            most: usize::from(RANK_TABLE.most(now.theirs)) + suits,
        }
    }
}

/// Lowest first.
fn one_of_each_rank(cards: CardSet) -> impl Iterator<Item = Card> {
    let mut latest = None;
    cards.iter().filter(move |card| latest.replace(card.rank) != Some(card.rank))
}
