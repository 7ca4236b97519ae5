//! With average hands, who gets there first? Club players call it position.

use cribbage::{Board, Player, Show};
use cribbage_advisor::{Crib, win_chance};

use crate::words::plural;
use crate::{Advised, AdvisedTurn};

/// What Expert scores against itself, far from the end. A test plays it to hold these true.
pub const AVERAGE_DEAL: DealPoints =
    DealPoints { pone_pegs: 2.1, dealer_pegs: 3.5, pone_hand: 8.1, dealer_hand: 8.0, crib: 4.7 };

/// With a chance of winning this near to a half, nobody is on course.
const NECK_AND_NECK: f64 = 0.05;

/// The points of one deal, in the order that they count. The dealer's pegging includes his heels.
#[derive(Clone, Copy)]
pub struct DealPoints {
    pub pone_pegs: f64,
    pub dealer_pegs: f64,
    pub pone_hand: f64,
    pub dealer_hand: f64,
    pub crib: f64,
}

/// How a game goes on from a score, if all that is unknown is average.
pub struct Forecast {
    board: Board,
    me: Player,
    /// What is still to come of this deal.
    rest: DealPoints,
    /// The advisor's chance that I win, which has the last word on who is on course.
    win: f64,
}

/// How it ends.
struct Finish {
    i_win: bool,
    /// My hole and theirs after each deal but the last.
    holes: Vec<[u8; 2]>,
}

impl Forecast {
    pub fn before_the_cards(board: Board, crib: Crib) -> Self {
        Self { board, me: crib.player(), rest: AVERAGE_DEAL, win: win_chance(board, crib) }
    }

    /// After the best throw. `None` without a score.
    pub fn of_throw(advised: &Advised) -> Option<Self> {
        let (board, me, best) = (advised.board?, advised.crib.player(), advised.best());
        let rest = DealPoints { crib: best.crib, ..AVERAGE_DEAL };
        Some(Self { board, me, rest, win: best.win? }.with_my_hand(best.hand))
    }

    /// In the middle of the play. `None` without a score.
    pub fn of_turn(advised: &AdvisedTurn) -> Option<Self> {
        let (turn, win) = (&advised.turn, advised.best().win?);
        let share = |player| advised.play.held(player) as f64 / 4.0;
        let rest = DealPoints {
            pone_pegs: AVERAGE_DEAL.pone_pegs * share(Player::Pone),
            dealer_pegs: AVERAGE_DEAL.dealer_pegs * share(Player::Dealer),
            ..AVERAGE_DEAL
        };
        let unseen = turn.keep.set().rest();
        let starters = unseen.iter().filter(|&card| turn.starter.is_none_or(|it| it == card));
        let counts = starters.filter_map(|starter| Show::hand(turn.keep, starter).ok());
        let counts: Vec<f64> = counts.map(|show| show.total().into()).collect();
        let hand = counts.iter().sum::<f64>() / counts.len() as f64;
        Some(Self { board: turn.board?, me: turn.player, rest, win }.with_my_hand(hand))
    }

    pub fn board(&self) -> Board {
        self.board
    }

    /// My hole and theirs after this deal and each later one, for as long as nobody is out.
    pub fn holes(&self) -> Vec<[u8; 2]> {
        self.finish([0.0; 2]).holes
    }

    /// Who is on course, and by how much.
    pub fn in_words(&self) -> String {
        let Finish { i_win, holes } = self.finish([0.0; 2]);
        let when = match holes.len() {
            0 => "this deal".into(),
            1 => "next deal".into(),
            deals => format!("in {} deals", deals + 1),
        };
        let who = if self.win > 0.5 { "You" } else { "They" };
        let standing = match self.spare(i_win) {
            _ if (self.win - 0.5).abs() < NECK_AND_NECK => {
                return format!("It is neck and neck, and should end {when}.");
            }
            _ if i_win != (self.win > 0.5) => {
                return format!("{who} are the likelier to win, though behind on average hands.");
            }
            0 => "just on course".into(),
            holes => format!("on course by {}", plural(holes.into(), "hole")),
        };
        format!("{who} are {standing}, and should go out {when}.")
    }

    fn with_my_hand(mut self, points: f64) -> Self {
        match self.me {
            Player::Dealer => self.rest.dealer_hand = points,
            _ => self.rest.pone_hand = points,
        }
        self
    }

    /// The holes that the winner could lose, or else the loser gain, and the result still stand.
    fn spare(&self, i_win: bool) -> u8 {
        let stands = |&holes: &u8| {
            let mine = if i_win { -f64::from(holes) } else { holes.into() };
            [[mine, 0.0], [0.0, -mine]].iter().all(|&extra| self.finish(extra).i_win == i_win)
        };
        (1..self.board.target().points()).take_while(stands).count() as u8
    }

    /// Plays on with so many `extra` points for me and for them.
    fn finish(&self, extra: [f64; 2]) -> Finish {
        let (board, target) = (self.board, f64::from(self.board.target().points()));
        let mut needs =
            [f64::from(board.i_need()) - extra[0], f64::from(board.they_need()) - extra[1]];
        let (mut deal, mut i_deal, mut holes) = (self.rest, self.me == Player::Dealer, Vec::new());
        loop {
            let pegging = [deal.pone_pegs, deal.dealer_pegs];
            for mut points in [pegging, [deal.pone_hand, 0.0], [0.0, deal.dealer_hand + deal.crib]]
            {
                if i_deal {
                    points.reverse();
                }
                let left = [0, 1].map(|side| needs[side] - points[side]);
                // A score that rounds to the last hole is out, so that no deal seems to end there.
                match left.map(|left| left <= 0.5) {
                    [false, false] => needs = left,
                    [true, true] => {
                        return Finish {
                            i_win: needs[0] * points[1] < needs[1] * points[0],
                            holes,
                        };
                    }
                    [i_win, _] => return Finish { i_win, holes },
                }
            }
            holes.push(needs.map(|need| (target - need).round() as u8));
            (deal, i_deal) = (AVERAGE_DEAL, !i_deal);
        }
    }
}
