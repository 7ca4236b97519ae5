//! Basic advice and its detail, against a count of every crib.

use cribbage::{Card, CribFlush, Hand, Show, Suit, Variant};
use cribbage_advisor::{AdviceError, Crib, Deal, Odds};
use fastrand::Rng;

const VARIANTS: [Variant; 4] =
    [Variant::TwoPlayer, Variant::ThreePlayer, Variant::FourPlayer, Variant::FiveCard];

/// Calls `visit` with each way to make `cards` up to four from `pool`.
fn each_fill(cards: &mut Vec<Card>, pool: &[Card], visit: &mut impl FnMut(Hand)) {
    if cards.len() == 4 {
        return visit(Hand::new(cards).unwrap());
    }
    for (place, &card) in pool.iter().enumerate() {
        cards.push(card);
        each_fill(cards, &pool[place + 1..], visit);
        cards.pop();
    }
}

fn assert_close(found: f64, expected: f64) {
    assert!((found - expected).abs() < 1e-10, "{found} should be {expected}");
}

/// How many cribs gave each score.
struct WaysToCount([u32; 59]);

impl WaysToCount {
    fn cribs(&self) -> f64 {
        self.0.iter().sum::<u32>().into()
    }

    fn mean(&self) -> f64 {
        (0..).zip(self.0).map(|(points, cribs)| f64::from(points * cribs)).sum::<f64>()
            / self.cribs()
    }

    fn assert_is(&self, odds: &Odds) {
        for (points, cribs) in (0..).zip(self.0) {
            assert_close(odds.exactly(points), f64::from(cribs) / self.cribs());
            let at_least: u32 = self.0[points.into()..].iter().sum();
            assert_close(odds.at_least(points), f64::from(at_least) / self.cribs());
        }
        assert_eq!(self.0.iter().position(|&cribs| cribs > 0), Some(odds.lowest().into()));
        assert_eq!(self.0.iter().rposition(|&cribs| cribs > 0), Some(odds.highest().into()));
        assert_close(odds.mean(), self.mean());
    }
}

fn check(cards: Hand, crib: Crib, variant: Variant, flush: CribFlush) {
    let deal = Deal::new(cards, crib, variant).unwrap().with_crib_flush(flush);
    let throws = deal.basic();
    assert!(throws.is_sorted_by(|better, worse| better.net >= worse.net));
    for throw in &throws {
        let detail = deal.explain(throw.discard).unwrap();
        let [mut hands, mut cribs, mut together] = [(); 3].map(|()| WaysToCount([0; 59]));
        assert_eq!(detail.cuts.len(), 52 - cards.len());
        for (starter, cut) in cards.set().rest().iter().zip(&detail.cuts) {
            let hand = Show::hand(throw.keep, starter).unwrap().total();
            let pool: Vec<Card> = cards.set().with(starter).rest().iter().collect();
            let mut with_starter = WaysToCount([0; 59]);
            each_fill(&mut throw.discard.to_vec(), &pool, &mut |four| {
                let points = usize::from(Show::crib(four, starter, flush).unwrap().total());
                with_starter.0[points] += 1;
                hands.0[usize::from(hand)] += 1;
                cribs.0[points] += 1;
                together.0[usize::from(hand) + points] += 1;
            });
            assert_eq!((cut.card, cut.hand), (starter, hand));
            assert_close(cut.crib, with_starter.mean());
        }
        hands.assert_is(&detail.hand);
        cribs.assert_is(&detail.crib);
        together.assert_is(&detail.together);
        assert_close(throw.hand, hands.mean());
        assert_close(throw.crib, cribs.mean());
        assert_close(
            throw.net,
            hands.mean() + cribs.mean() * if crib == Crib::Mine { 1.0 } else { -1.0 },
        );
        let better = throws.iter().filter(|other| other.net > throw.net + 1e-9).count();
        assert_eq!(usize::from(throw.rank), better + 1);
    }
}

fn random_cards(random: &mut Rng, variant: Variant) -> Vec<Card> {
    let mut deck = Card::deck();
    random.shuffle(&mut deck);
    deck[..variant.dealt()].to_vec()
}

#[test]
fn random_deals_equal_brute_force() {
    let mut random = Rng::with_seed(1);
    for (variant, deals) in VARIANTS.into_iter().zip([24, 2, 2, 12]) {
        for _ in 0..deals {
            let cards = Hand::new(&random_cards(&mut random, variant)).unwrap();
            let crib = random.choice([Crib::Mine, Crib::Theirs]).unwrap();
            check(
                cards,
                crib,
                variant,
                random.choice([CribFlush::FiveCards, CribFlush::FourCards]).unwrap(),
            );
        }
    }
}

#[test]
fn awkward_deals_equal_brute_force() {
    for text in ["JC JD JH JS 5C 5D", "2H 5H 9H JH QH KH", "5C 5D 5H 5S JC TD"] {
        let six: Hand = text.parse().unwrap();
        for flush in [CribFlush::FiveCards, CribFlush::FourCards] {
            for variant in [Variant::TwoPlayer, Variant::ThreePlayer, Variant::FiveCard] {
                check(Hand::new(&six[..variant.dealt()]).unwrap(), Crib::Theirs, variant, flush);
            }
        }
    }
}

#[test]
fn each_game_has_its_own_throws() {
    for (variant, cards, throws, best) in [
        (Variant::TwoPlayer, "4C 5D 6S TH TC JD", 15, "4C 6S 15.56"),
        (Variant::ThreePlayer, "4C 5D 6S TH JD", 5, "JD 14.21"),
        (Variant::FourPlayer, "4C 5D 6S TH JD", 5, "JD 14.21"),
        (Variant::FiveCard, "4C 5D 6S TH JD", 10, "TH JD 12.25"),
    ] {
        let ranked = Deal::new(cards.parse().unwrap(), Crib::Mine, variant).unwrap().basic();
        assert_eq!(ranked.len(), throws);
        assert_eq!(format!("{} {:.2}", ranked[0].discard, ranked[0].net), best);
    }
}

#[test]
fn the_order_of_cards_and_the_names_of_suits_change_no_figure() {
    let mut random = Rng::with_seed(2);
    for _ in 0..2_000 {
        let variant = random.choice(VARIANTS).unwrap();
        let nets = |cards: &[Card]| {
            let throws = Deal::new(Hand::new(cards).unwrap(), Crib::Mine, variant).unwrap().basic();
            throws.iter().map(|throw| (throw.rank, throw.net)).collect::<Vec<_>>()
        };
        let (cards, mut suits) = (random_cards(&mut random, variant), Suit::ALL);
        random.shuffle(&mut suits);
        let mut renamed: Vec<_> =
            cards.iter().map(|card| Card::new(card.rank, suits[card.suit as usize])).collect();
        random.shuffle(&mut renamed);
        assert_eq!(nets(&renamed), nets(&cards));
    }
}

#[test]
fn points_in_hand_leave_out_the_starter() {
    let deal =
        Deal::new("4H 5H 6H JH 9C KD".parse().unwrap(), Crib::Mine, Variant::TwoPlayer).unwrap();
    // Two fifteens, a run of three and a flush of four.
    assert_eq!(deal.explain("9C KD".parse().unwrap()).unwrap().in_hand, 11);
}

#[test]
fn the_odds_over_all_hands_equal_a_count_of_them() {
    let [mut hands, mut cribs, mut short_hands] = [(); 3].map(|()| WaysToCount([0; 59]));
    each_fill(&mut Vec::new(), &Card::deck(), &mut |four| {
        for starter in four.set().rest().iter() {
            hands.0[usize::from(Show::hand(four, starter).unwrap().total())] += 1;
            cribs.0
                [usize::from(Show::crib(four, starter, CribFlush::FiveCards).unwrap().total())] +=
                1;
        }
        for &starter in four.iter() {
            let three = four.filter(|card| card != starter);
            short_hands.0[usize::from(Show::hand(three, starter).unwrap().total())] += 1;
        }
    });
    hands.assert_is(&Odds::of_all_hands(Variant::TwoPlayer));
    cribs.assert_is(&Odds::of_all_cribs(CribFlush::FiveCards));
    short_hands.assert_is(&Odds::of_all_hands(Variant::FiveCard));
}

#[test]
fn wrong_deals_and_throws_are_refused() {
    let cards: Hand = "4C 5D 6S TH JD".parse().unwrap();
    let error = Deal::new(cards, Crib::Mine, Variant::TwoPlayer).unwrap_err();
    assert_eq!(error, AdviceError::DealSize { expected: 6, found: 5 });
    let deal = Deal::new(cards, Crib::Mine, Variant::FiveCard).unwrap();
    let refusal = |discard: &str| deal.explain(discard.parse().unwrap()).unwrap_err();
    assert_eq!(refusal("4C"), AdviceError::ThrowSize { expected: 2, found: 1 });
    assert_eq!(refusal("4C KS"), AdviceError::NotDealt("KS".parse().unwrap()));
}
