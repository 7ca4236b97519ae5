//! A second reading of the rules, which shares only the cards and the events with the crate.

use cribbage::{Card, CribFlush, Event, Move, Rank, Setup};

/// Players are 0 for me and 1 for them.
#[derive(Default)]
pub struct Referee {
    pub scores: [u8; 2],
    pub back_pegs: [u8; 2],
    target: u8,
    four_card_flush: bool,
    muggins: bool,
    dealer: usize,
    keeps: [Vec<Card>; 2],
    crib: Vec<Card>,
    starter: Option<Card>,
    held: [Vec<Card>; 2],
    pile: Vec<Card>,
    turn: usize,
    counted: usize,
}

impl Referee {
    pub fn after(setup: Setup, events: &[Event]) -> Self {
        let scores = [setup.board.mine(), setup.board.theirs()];
        let mut referee = Self {
            scores,
            back_pegs: scores,
            target: setup.board.target().points(),
            four_card_flush: setup.house.crib_flush == CribFlush::FourCards,
            muggins: setup.house.muggins,
            dealer: 1 - setup.dealer as usize,
            ..Self::default()
        };
        events.iter().for_each(|&event| referee.watch(event));
        referee
    }

    fn watch(&mut self, event: Event) {
        match event {
            Event::Deal { mine, theirs } => {
                assert!(self.scores.iter().all(|&score| score < self.target));
                (self.turn, self.dealer) = (self.dealer, 1 - self.dealer);
                (self.keeps, self.crib, self.counted) =
                    ([mine.to_vec(), theirs.to_vec()], vec![], 0);
            }
            Event::Throw(who, cards) => {
                self.keeps[who as usize].retain(|card| !cards.contains(card));
                self.crib.extend(&*cards);
            }
            Event::Starter(card) => {
                (self.starter, self.held) = (Some(card), self.keeps.clone());
                self.peg(self.dealer, if card.rank == Rank::Jack { 2 } else { 0 });
            }
            Event::Move(Move::Lay(card)) => self.lay(card),
            // Seeing both hands, the referee knows of every go before it is said.
            Event::Move(Move::Go) => {}
            Event::Count(claim) => self.count(claim),
            _ => panic!("{event} is not part of these games"),
        }
    }

    fn lay(&mut self, card: Card) {
        let player = self.turn;
        assert!(self.held[player].contains(&card), "{card} is laid out of turn");
        self.held[player].retain(|&held| held != card);
        self.pile.push(card);
        let count = sum(&self.pile);
        assert!(count <= 31);

        let alike = self.pile.iter().rev().take_while(|laid| laid.rank == card.rank).count();
        let run = (3..=self.pile.len()).rfind(|&n| is_run(&self.pile[self.pile.len() - n..]));
        let exact = if count == 15 || count == 31 { 2 } else { 0 };
        self.peg(player, exact + [0, 0, 2, 6, 12][alike] + run.unwrap_or(0) as u8);

        let can_play = |who: &usize| self.held[*who].iter().any(|&it| count + sum(&[it]) <= 31);
        if let Some(next) = [1 - player, player].into_iter().find(can_play) {
            self.turn = next;
        } else {
            self.peg(player, u8::from(count != 31));
            self.pile.clear();
            self.turn = if self.held[1 - player].is_empty() { player } else { 1 - player };
        }
    }

    fn count(&mut self, claim: Option<u8>) {
        let (player, is_crib) =
            [(1 - self.dealer, false), (self.dealer, false), (self.dealer, true)][self.counted];
        self.counted += 1;
        let four = if is_crib { &self.crib } else { &self.keeps[player] };
        let total = show(four, self.starter.unwrap(), !is_crib || self.four_card_flush);
        let missed = total.saturating_sub(claim.unwrap_or(total));
        self.peg(player, total - missed);
        self.peg(1 - player, if self.muggins { missed } else { 0 });
    }

    fn peg(&mut self, player: usize, points: u8) {
        if points > 0 && !self.scores.contains(&self.target) {
            self.back_pegs[player] = self.scores[player];
            self.scores[player] = self.target.min(self.scores[player] + points);
        }
    }
}

fn show(four: &[Card], starter: Card, four_make_a_flush: bool) -> u8 {
    let five = [four, &[starter]].concat();
    let subset = |bits: u32| (0..5).filter(|i| bits >> i & 1 == 1).map(|i| five[i]).collect();
    let subsets: Vec<Vec<Card>> = (1..32).map(subset).collect();
    let count = |test: &dyn Fn(&[Card]) -> bool| subsets.iter().filter(|it| test(it)).count();
    let fifteens = count(&|cards| sum(cards) == 15);
    let pairs = count(&|cards| cards.len() == 2 && cards[0].rank == cards[1].rank);
    let runs = [5, 4, 3].map(|n| n * count(&|cards| cards.len() == n && is_run(cards)));
    let flush = match four.iter().all(|card| card.suit == four[0].suit) {
        true if starter.suit == four[0].suit => 5,
        true if four_make_a_flush => 4,
        _ => 0,
    };
    let nobs = usize::from(four.contains(&Card::new(Rank::Jack, starter.suit)));
    (2 * fifteens + 2 * pairs + runs.into_iter().find(|&it| it > 0).unwrap_or(0) + flush + nobs)
        as u8
}

fn sum(cards: &[Card]) -> u8 {
    cards.iter().map(|card| 10.min(card.rank.index() as u8 + 1)).sum()
}

fn is_run(cards: &[Card]) -> bool {
    let mut ranks: Vec<_> = cards.iter().map(|card| card.rank.index()).collect();
    ranks.sort_unstable();
    ranks.windows(2).all(|two| two[0] + 1 == two[1])
}
