//! The show, against a slow definition and the published distribution.

use cribbage::{Card, CribFlush, Hand, Rank, Show, ShowError, Suit, Wording};

/// How many of the 12,994,800 hands score 0, 1, … 29: OEIS A066354, after Steven Lumetta.
const PUBLISHED_HANDS: [u32; 30] = [
    1009008, 99792, 2813796, 505008, 2855676, 697508, 1800268, 751324, 1137236, 361224, 388740,
    51680, 317340, 19656, 90100, 9168, 58248, 11196, 2708, 0, 8068, 2496, 444, 356, 3680, 0, 0, 0,
    76, 4,
];
/// From Wikipedia's "Cribbage statistics".
const PUBLISHED_EMPTY_CRIBS: u32 = 1_022_208;

/// Fifteens, pairs and runs, straight from the rule book: look at every set of the cards.
fn slow_ranks(cards: &[Card]) -> u8 {
    let (mut points, mut runs) = (0, [0; 6]);
    for places in 1..1 << cards.len() {
        let set = (0..cards.len()).filter(|place| places >> place & 1 == 1);
        let mut ranks: Vec<u8> = set.map(|place| cards[place].rank as u8 + 1).collect();
        ranks.sort_unstable();
        points += 2 * u8::from(ranks.iter().map(|&rank| rank.min(10)).sum::<u8>() == 15);
        points += 2 * u8::from(ranks.len() == 2 && ranks[0] == ranks[1]);
        if ranks.len() >= 3 && ranks.windows(2).all(|two| two[1] == two[0] + 1) {
            runs[ranks.len()] += ranks.len() as u8;
        }
    }
    points + runs.into_iter().rfind(|&points| points > 0).unwrap_or(0)
}

fn slow_suits(hand: &[Card], starter: Card, crib: bool) -> u8 {
    let nobs = hand.iter().any(|card| card.rank == Rank::Jack && card.suit == starter.suit);
    let flush = if hand.iter().all(|card| card.suit == starter.suit) {
        hand.len() + 1
    } else if !crib && hand.iter().all(|card| card.suit == hand[0].suit) {
        hand.len()
    } else {
        0
    };
    flush as u8 + u8::from(nobs)
}

/// Visits every set of `size` cards.
fn each_set(size: usize, from: usize, cards: &mut Vec<Card>, visit: &mut impl FnMut(&[Card])) {
    if cards.len() == size {
        return visit(cards);
    }
    for card in &Card::deck()[from..] {
        cards.push(*card);
        each_set(size, card.index() + 1, cards, visit);
        cards.pop();
    }
}

/// Checks every hand of `size` cards with every starter, and returns how often each total came.
fn check_all(size: usize, crib: bool) -> [u32; 30] {
    let mut totals = [0; 30];
    each_set(size + 1, 0, &mut Vec::new(), &mut |cards| {
        let (all, ranks) = (Hand::new(cards).unwrap(), slow_ranks(cards));
        for &starter in cards {
            let hand = all.filter(|card| card != starter);
            let show = match crib {
                true => Show::crib(hand, starter, CribFlush::FiveCards),
                false => Show::hand(hand, starter),
            };
            let (show, slow) = (show.unwrap(), ranks + slow_suits(&hand, starter, crib));
            assert_eq!(show.total(), slow, "{show:?}");
            for wording in [Wording::Full, Wording::Club] {
                let lines = show.lines(wording);
                assert_eq!(lines.iter().map(|line| line.points).sum::<u8>(), slow, "{show:?}");
            }
            totals[usize::from(slow)] += 1;
        }
    });
    totals
}

#[test]
fn every_hand_agrees_with_the_slow_count_and_the_published_totals() {
    assert_eq!(check_all(4, false), PUBLISHED_HANDS);
}

#[test]
fn every_crib_agrees_with_the_slow_count() {
    let totals = check_all(4, true);
    assert_eq!(totals.iter().sum::<u32>(), 12_994_800);
    assert_eq!(totals[0], PUBLISHED_EMPTY_CRIBS);
    assert_eq!([19, 25, 26, 27].map(|total| totals[total]), [0; 4]);
}

#[test]
fn every_five_card_cribbage_hand_agrees_with_the_slow_count() {
    assert_eq!(check_all(3, false).iter().sum::<u32>(), 22_100 * 49);
}

fn hand(cards: &str, starter: &str) -> Show {
    Show::hand(cards.parse().unwrap(), starter.parse().unwrap()).unwrap()
}

#[test]
fn the_full_count_is_said_as_at_the_table() {
    let said = |cards, starter| hand(cards, starter).spoken(Wording::Full);
    assert_eq!(
        said("4C 5D 5H 6S", "9C"),
        "Fifteen two, fifteen four, fifteen six, a pair is eight, a run of three is eleven, \
         and another run of three is fourteen."
    );
    assert_eq!(
        said("5C 5D 5H JS", "5S"),
        "Fifteen two, fifteen four, fifteen six, fifteen eight, fifteen ten, fifteen twelve, \
         fifteen fourteen, fifteen sixteen, a double pair royal is twenty-eight, \
         and his nobs is twenty-nine."
    );
    assert_eq!(said("2H 4H 6H 8H", "QS"), "A flush is four.");
    assert_eq!(said("5C KD QH 9S", "2C"), "Fifteen two, fifteen four.");
    assert_eq!(said("2C 2D 4H 4S", "6C"), "A pair is two, and another pair is four.");
    assert_eq!(said("2C 4D 6H 8S", "QC"), "Nineteen.");
}

#[test]
fn club_players_call_runs_with_their_pairs() {
    let said = |cards, starter| hand(cards, starter).spoken(Wording::Club);
    assert_eq!(said("4C 5D 5H 6S", "9C"), "Fifteen six, and a double run is fourteen.");
    assert_eq!(said("TC JD QH QS", "KC"), "A double run of four is ten.");
    assert_eq!(said("JD QH QS QD", "KC"), "A triple run is fifteen.");
    assert_eq!(said("7C 7D 8H 8S", "9C"), "Fifteen eight, and a double-double run is twenty-four.");
    assert_eq!(said("JD QH KS 2D", "2C"), "A pair is two, and a run of three is five.");
    let lines = hand("4C 5D 5H 6S", "9C").lines(Wording::Club);
    assert_eq!(lines[1].cards.to_string(), "4C 5D 5H 6S");
}

#[test]
fn fifteens_of_fewer_cards_come_first() {
    let lines = hand("4C 5D 5H 6S", "9C").lines(Wording::Full);
    let cards: Vec<_> = lines[..3].iter().map(|line| line.cards.to_string()).collect();
    assert_eq!(cards, ["6S 9C", "4C 5D 6S", "4C 5H 6S"]);
}

#[test]
fn a_four_card_crib_flush_needs_the_house_rule() {
    let crib = |flush| Show::crib("2H 4H 6H 8H".parse().unwrap(), "QS".parse().unwrap(), flush);
    assert_eq!(crib(CribFlush::FiveCards).unwrap().total(), 0);
    assert_eq!(crib(CribFlush::FourCards).unwrap().total(), 4);
}

#[test]
fn impossible_shows_are_refused() {
    let five = "5H".parse().unwrap();
    let cards = |text: &str| text.parse().unwrap();
    assert_eq!(Show::hand(cards("2C 3C"), five), Err(ShowError::HandSize(2)));
    assert_eq!(Show::hand(cards("2C 3C 4C 5H"), five), Err(ShowError::StarterInHand(five)));
    assert_eq!(
        Show::crib(cards("2C 3C 4C"), five, CribFlush::FiveCards),
        Err(ShowError::CribSize(3))
    );
}

#[test]
fn the_order_of_cards_and_the_names_of_suits_change_no_score() {
    let mut random = fastrand::Rng::with_seed(1);
    let show = |cards: &[Card]| Show::hand(Hand::new(&cards[..4]).unwrap(), cards[4]).unwrap();
    for _ in 0..20_000 {
        let (mut deck, mut suits) = (Card::deck(), Suit::ALL);
        random.shuffle(&mut deck);
        let before = show(&deck);
        random.shuffle(&mut suits);
        random.shuffle(&mut deck[..4]);
        let after = show(&deck.map(|card| Card::new(card.rank, suits[card.suit as usize])));
        assert_eq!(after.total(), before.total());
        assert_eq!(after.spoken(Wording::Full), before.spoken(Wording::Full));
    }
}
