//! A second reading of the rules, which shares only the cards and the events with the crate.

use cribbage::{Card, CribFlush, Event, Move, Rank, Setup, Side, Variant, Who};

/// Seats are numbered to the left from mine, and so are sides.
#[derive(Default)]
pub struct Referee {
    pub scores: Vec<u8>,
    pub back_pegs: Vec<u8>,
    seats: Vec<Who>,
    target: u8,
    four_card_flush: bool,
    muggins: bool,
    one_count_only: bool,
    dealer: usize,
    keeps: Vec<Vec<Card>>,
    crib: Vec<Card>,
    starter: Option<Card>,
    held: Vec<Vec<Card>>,
    pile: Vec<Card>,
    turn: usize,
    counted: usize,
}

impl Referee {
    pub fn after(setup: Setup, events: &[Event]) -> Self {
        let (seats, sides) = match setup.rules.variant {
            Variant::ThreePlayer => (vec![Who::Me, Who::Left, Who::Right], 3),
            Variant::FourPlayer => (vec![Who::Me, Who::Left, Who::Partner, Who::Right], 2),
            _ => (vec![Who::Me, Who::Them], 2),
        };
        let scores = [Side::First, Side::Second, Side::Third].map(|side| setup.scores[side]);
        let mut referee = Self {
            scores: scores[..sides].to_vec(),
            back_pegs: scores[..sides].to_vec(),
            target: setup.rules.target.points(),
            four_card_flush: setup.rules.house.crib_flush == CribFlush::FourCards,
            muggins: setup.rules.house.muggins,
            one_count_only: setup.rules.variant == Variant::FiveCard,
            seats,
            ..Self::default()
        };
        referee.dealer = referee.left(referee.number(setup.dealer), referee.seats.len() - 1);
        events.iter().for_each(|&event| referee.watch(event));
        referee
    }

    fn number(&self, who: Who) -> usize {
        self.seats.iter().position(|&seat| seat == who).unwrap()
    }

    fn left(&self, seat: usize, places: usize) -> usize {
        (seat + places) % self.seats.len()
    }

    fn watch(&mut self, event: Event) {
        match event {
            Event::Deal { hands, to_crib, .. } => {
                assert!(self.scores.iter().all(|&score| score < self.target));
                (self.dealer, self.turn) = (self.left(self.dealer, 1), self.left(self.dealer, 2));
                self.keeps = self.seats.iter().map(|&who| hands[who].to_vec()).collect();
                (self.crib, self.counted) = (to_crib.into_iter().collect(), 0);
            }
            Event::Throw(who, cards) => {
                let seat = self.number(who);
                self.keeps[seat].retain(|card| !cards.contains(card));
                self.crib.extend(&*cards);
            }
            Event::Starter(card) => {
                assert_eq!(self.crib.len(), 4);
                (self.starter, self.held) = (Some(card), self.keeps.clone());
                self.peg(self.dealer, if card.rank == Rank::Jack { 2 } else { 0 });
            }
            Event::Move(Move::Lay(card)) => self.lay(card),
            // Seeing every hand, the referee knows of every go before it is said.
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

        let round: Vec<usize> = (1..=self.seats.len()).map(|it| self.left(player, it)).collect();
        let can_play = |who: &&usize| self.held[**who].iter().any(|&it| count + sum(&[it]) <= 31);
        if let Some(&next) = round.iter().find(can_play) {
            self.turn = next;
        } else {
            self.peg(player, u8::from(count != 31));
            self.pile.clear();
            if self.one_count_only {
                self.held.iter_mut().for_each(Vec::clear);
            }
            self.turn = round.into_iter().find(|&it| !self.held[it].is_empty()).unwrap_or(0);
        }
    }

    fn count(&mut self, claim: Option<u8>) {
        assert!(self.held.iter().all(Vec::is_empty), "the play is not over");
        self.counted += 1;
        let is_crib = self.counted > self.seats.len();
        let player = if is_crib { self.dealer } else { self.left(self.dealer, self.counted) };
        let cards = if is_crib { &self.crib } else { &self.keeps[player] };
        let total = show(cards, self.starter.unwrap(), !is_crib || self.four_card_flush);
        let claim = claim.unwrap_or(total);
        self.peg(player, total.min(claim));
        self.peg(self.left(player, 1), if self.muggins { total.abs_diff(claim) } else { 0 });
    }

    fn peg(&mut self, player: usize, points: u8) {
        let side = player % self.scores.len();
        if points > 0 && !self.scores.contains(&self.target) {
            self.back_pegs[side] = self.scores[side];
            self.scores[side] = self.target.min(self.scores[side] + points);
        }
    }
}

fn show(four: &[Card], starter: Card, four_make_a_flush: bool) -> u8 {
    let five = [four, &[starter]].concat();
    let subset =
        |bits: u32| (0..five.len()).filter(|i| bits >> i & 1 == 1).map(|i| five[i]).collect();
    let subsets: Vec<Vec<Card>> = (1..1 << five.len()).map(subset).collect();
    let count = |test: &dyn Fn(&[Card]) -> bool| subsets.iter().filter(|it| test(it)).count();
    let fifteens = count(&|cards| sum(cards) == 15);
    let pairs = count(&|cards| cards.len() == 2 && cards[0].rank == cards[1].rank);
    let runs = [5, 4, 3].map(|n| n * count(&|cards| cards.len() == n && is_run(cards)));
    let flush = match four.iter().all(|card| card.suit == four[0].suit) {
        true if starter.suit == four[0].suit => five.len(),
        true if four_make_a_flush => four.len(),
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
