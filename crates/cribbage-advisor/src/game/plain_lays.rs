//! Which card to lay at any table, by playing the deal out against the cards that are unseen.

use cribbage::{
    ByPlayer, BySide, Card, CardSet, Hand, Move, Pile, Play, Player, Side, View, Who, sort_few,
};
use fastrand::Rng;

/// How many ways the unseen cards are dealt. Two cards then differ by chance by about 0.1 points.
const DEALS: u32 = 600;
/// What going out is worth, in points, when choices are ranked.
pub(super) const GOING_OUT: f64 = 20.0;

/// One card to lay in a game of three, four or five-card. All but `scores` are estimates, against
/// players who hold any of the unseen cards and take the points in sight.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct PlainLay {
    /// The card. It stands for any other of its rank.
    pub card: Card,
    /// What it scores at once.
    pub scores: u8,
    /// The mean of what an opponent scores with the very next card.
    pub their_next: f64,
    /// What my side pegs from here, less the mean of what the other sides do.
    pub points: f64,
    /// The chance that my side goes out in the play, less the chance that another does.
    pub going_out: f64,
}

impl PlainLay {
    /// One for each rank that fits, best first. The same view always gives the same figures.
    pub fn all(view: &View) -> Vec<Self> {
        let mut cards = view.playable().set().iter().collect::<Vec<_>>();
        cards.dedup_by_key(|card| card.rank);
        let scores = |card: Card| view.play.pile().with(card.rank).map_or(0, Pile::points);
        let new = |card| Self {
            card,
            scores: scores(card),
            their_next: 0.0,
            points: 0.0,
            going_out: 0.0,
        };
        let mut lays: Vec<Self> = cards.into_iter().map(new).collect();
        let (start, mut unseen, mut random) = (Start::new(view), unseen(view), Rng::with_seed(0));
        for _ in 0..DEALS {
            let hands = deal(view, &mut unseen, &mut random);
            lays.iter_mut().for_each(|lay| start.play_out(&hands, lay));
        }
        for lay in &mut lays {
            for sum in [&mut lay.their_next, &mut lay.points, &mut lay.going_out] {
                *sum /= f64::from(DEALS);
            }
        }
        sort_few(&mut lays, |one, other| other.merit().total_cmp(&one.merit()));
        // Sampling can make another card look as sure as one that wins on the spot.
        sort_few(&mut lays, |one, other| goes_out(view, other.card).cmp(&goes_out(view, one.card)));
        lays
    }

    fn merit(&self) -> f64 {
        self.points + GOING_OUT * self.going_out
    }
}

/// Whether a card wins on the spot, counting a go that nobody else can take.
pub(super) fn goes_out(view: &View, card: Card) -> bool {
    let mut others = view.rules.variant.after(view.player).filter(|&it| it != view.player);
    let is_alone = !others.any(|other| view.play.is_in(other));
    view.play.pile().with(card.rank).is_some_and(|pile| {
        pile.points() + u8::from(is_alone && pile.count() < Pile::LIMIT) >= view.board.i_need()
    })
}

fn unseen(view: &View) -> Vec<Card> {
    let laid = view.moves.iter().filter_map(|(_, action)| action.card());
    let mine = view.keep.iter().chain(&*view.discard).copied();
    laid.chain(mine).chain(view.starter).collect::<CardSet>().rest().iter().collect()
}

/// My cards, and for each other player as many as they hold, none of which would have fitted when
/// they said go.
fn deal(view: &View, mut unseen: &mut [Card], random: &mut Rng) -> ByPlayer<Hand> {
    let least = |player| view.play.lowest_go(player).map_or(0, |count| Pile::LIMIT - count + 1);
    let mut others: Vec<Player> =
        view.rules.variant.after(view.player).filter(|&it| it != view.player).collect();
    // Whoever has the fewest cards to choose from goes first, so that they cannot run out.
    sort_few(&mut others, |&one, &other| least(other).cmp(&least(one)));
    let mut hands = ByPlayer::default();
    for player in others {
        let (mut held, mut tried) = (0, 0);
        while held < view.play.held(player) && tried < unseen.len() {
            unseen.swap(tried, random.u8(tried as u8..unseen.len() as u8).into());
            if unseen[tried].rank.value() >= least(player) {
                unseen.swap(held, tried);
                held += 1;
            }
            tried += 1;
        }
        let (hand, rest) = unseen.split_at_mut(held);
        (hands[player], unseen) = (Hand::new(hand).unwrap_or_default(), rest);
    }
    hands[view.player] = view.held();
    hands
}

/// What every play-out starts from.
struct Start {
    play: Play,
    sides: ByPlayer<Option<Side>>,
    mine: Side,
    needs: BySide<u8>,
}

impl Start {
    fn new(view: &View) -> Self {
        let (variant, target) = (view.rules.variant, view.rules.target.points());
        // Any dealer will do, to tell partners from opponents.
        let side = |player| variant.side(variant.seat_of(player, Who::Me));
        let players = || variant.players().iter().copied();
        Self {
            play: *view.play,
            sides: players().map(|player| (player, Some(side(player)))).collect(),
            mine: side(view.player),
            needs: players().map(|player| (side(player), target - view.scores[player])).collect(),
        }
    }

    /// Lays the card, plays to the end, and adds what came of it to the card's figures.
    fn play_out(&self, hands: &ByPlayer<Hand>, lay: &mut PlainLay) {
        let (mut play, mut needs, mut action) = (self.play, self.needs, Move::Lay(lay.card));
        let (mut cards, other_sides) = (0, (play.variant().sides().len() - 1) as f64);
        while let Ok(outcome) = play.make(action) {
            cards += usize::from(action != Move::Go);
            if cards == 2 && self.sides[outcome.player] != Some(self.mine) {
                lay.their_next += f64::from(outcome.points);
            }
            for (player, points) in [(Some(outcome.player), outcome.points), (outcome.go, 1)] {
                let Some(side) = player.and_then(|player| self.sides[player]) else { continue };
                let (points, is_mine) = (points.min(needs[side]), side == self.mine);
                needs[side] -= points;
                lay.points += f64::from(points) * if is_mine { 1.0 } else { -1.0 / other_sides };
                if needs[side] == 0 {
                    lay.going_out += if is_mine { 1.0 } else { -1.0 };
                    return;
                }
            }
            let Some(player) = play.turn() else { return };
            action = in_sight(&play, player, &hands[player]);
        }
    }
}

/// The card that scores most, or else one that does not make 5 or 21.
fn in_sight(play: &Play, player: Player, hand: &Hand) -> Move {
    let (laid, pile) = (play.laid(player), play.pile());
    let held = hand.iter().filter(|&&card| !laid.contains(card));
    let fits = held.filter_map(|&card| Some((card, pile.with(card.rank)?)));
    let best = fits.max_by_key(|(_, pile)| (pile.points(), !matches!(pile.count(), 5 | 21)));
    best.map_or(Move::Go, |(card, _)| Move::Lay(card))
}
