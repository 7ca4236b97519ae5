//! Expert advice against its slow definitions, and the promises that its figures keep.

use std::collections::BTreeMap;

use cribbage::{
    Board, Card, CribFlush, Hand, Player, Rank, Show, Suit, Target, Variant, rank_points,
};
use cribbage_advisor::lab::{
    BoardChances, Evaluator, KEEP_RANKS, KEEPS, Pooled, TABLES, THROWS, Tables, place,
};
use cribbage_advisor::{AdviceError, Crib, Deal, Throw};
use fastrand::Rng;

/// Six cards. Half the time they come from two suits or five ranks, for flushes, Jacks and ties.
fn cards(rng: &mut Rng) -> Hand {
    let mut deck = Card::deck().to_vec();
    match rng.u8(..4) {
        0 => deck.retain(|card| card.suit >= Suit::Hearts),
        1 => deck.retain(|card| card.rank == Rank::Five || card.rank >= Rank::Ten),
        _ => {}
    }
    rng.shuffle(&mut deck);
    Hand::new(&deck[..6]).unwrap()
}

fn deal(cards: Hand, crib: Crib) -> Deal {
    Deal::new(cards, crib, Variant::TwoPlayer).unwrap()
}

/// Deals in both roles, each with a board in the last `holes` holes.
fn positions(count: usize, holes: u32) -> impl Iterator<Item = (Hand, Crib, Board)> {
    let mut rng = Rng::with_seed(holes.into());
    [Crib::Mine, Crib::Theirs].into_iter().cycle().take(count).map(move |crib| {
        let [mine, theirs] = [(); 2].map(|()| 121 - rng.u32(1..=holes));
        (cards(&mut rng), crib, Board::new(mine, theirs, Target::Long).unwrap())
    })
}

#[test]
fn the_figures_are_those_of_the_detail_and_add_up() {
    for (cards, crib, _) in positions(60, 121) {
        for rule in [CribFlush::FiveCards, CribFlush::FourCards] {
            let deal = deal(cards, crib).with_crib_flush(rule);
            let basic = deal.basic();
            for throw in deal.expert(None).unwrap() {
                let detail = deal.explain_expert(throw.discard).unwrap();
                assert!((throw.crib - detail.crib.mean()).abs() < 1e-9, "{throw:?}");
                assert!(basic.iter().any(|row| (row.keep, row.hand) == (throw.keep, throw.hand)));
                let crib = if crib == Crib::Mine { throw.crib } else { -throw.crib };
                assert_eq!(
                    (throw.net, throw.win),
                    (throw.hand + crib + throw.pegging.unwrap(), None)
                );
            }
        }
    }
}

#[test]
fn throws_rank_by_a_chance_and_then_by_points_at_any_score() {
    for (cards, crib, board) in positions(1000, 121).chain(positions(1000, 8)) {
        let throws = deal(cards, crib).expert(Some(board)).unwrap();
        assert!(throws.iter().all(|throw| (0.0..=1.0).contains(&throw.win.unwrap())));
        assert!(
            throws.is_sorted_by(|above, below| (above.win, above.net) >= (below.win, below.net))
        );
    }
}

#[test]
fn swapping_suits_changes_no_figure_by_a_bit() {
    let mut rng = Rng::with_seed(4);
    for (cards, crib, board) in positions(300, 40) {
        let mut suits = Suit::ALL;
        rng.shuffle(&mut suits);
        let swapped: Vec<Card> = cards
            .iter()
            .rev()
            .map(|card| Card::new(card.rank, suits[card.suit as usize]))
            .collect();
        let figures = |cards| {
            let throws = deal(cards, crib).expert(Some(board)).unwrap();
            throws.iter().map(|throw| (throw.rank, throw.win, throw.net)).collect::<Vec<_>>()
        };
        assert_eq!(figures(cards), figures(Hand::new(&swapped).unwrap()));
    }
}

#[test]
fn a_short_game_is_the_second_half_of_a_long_one() {
    for (cards, crib, long) in positions(20, 61) {
        let short =
            Board::new((long.mine() - 60).into(), (long.theirs() - 60).into(), Target::Short);
        // Its one skunk line is the long game's too.
        assert_eq!(deal(cards, crib).expert(short.ok()), deal(cards, crib).expert(Some(long)));
    }
}

#[test]
fn other_games_and_impossible_throws_are_refused() {
    let (five, two) = ("4C 5D 6S TH TC".parse().unwrap(), "4C 5D".parse().unwrap());
    for variant in [Variant::ThreePlayer, Variant::FourPlayer, Variant::FiveCard] {
        let deal = Deal::new(five, Crib::Mine, variant).unwrap();
        assert_eq!(deal.expert(None), Err(AdviceError::ExpertVariant));
        assert_eq!(deal.explain_expert(two), Err(AdviceError::ExpertVariant));
    }
    let six = deal("AC 5D 6S TH TC JD".parse().unwrap(), Crib::Mine);
    assert_eq!(six.explain_expert(two), Err(AdviceError::NotDealt(two[0])));
}

#[test]
fn the_win_chance_is_the_sum_over_every_way_the_deal_can_go() {
    let [last_deal, late_keeps] = [TABLES.last_deal, TABLES.late_keeps].map(|it| vec![0; it.len()]);
    let expert =
        Evaluator::new(Tables { last_deal: &last_deal, late_keeps: &late_keeps, ..TABLES });
    for (cards, crib, board) in positions(6, 121).chain(positions(12, 30)).chain(positions(8, 5)) {
        let throw = expert.throws(&deal(cards, crib), Some(board))[3];
        let (found, expected) = (throw.win.unwrap(), slow_win(&throw, crib, board));
        // The fast sum lumps together the rare pegging of 13 and more.
        assert!((found - expected).abs() < 2e-3, "{cards} {board:?}: {found} should be {expected}");
    }
}

/// The chance of each rank of starter, hand and crib, from every starter and every throw of the opponent.
fn shows(throw: &Throw, opponent: Player) -> BTreeMap<[u8; 3], f64> {
    let unseen = throw.keep.set().with(throw.discard[0]).with(throw.discard[1]).rest();
    let mut shows = BTreeMap::new();
    for starter in unseen.iter() {
        let rest = unseen.without(starter).iter();
        let throws = rest.clone().flat_map(|one| {
            rest.clone().filter(move |&other| one < other).map(move |other| [one, other])
        });
        let weight =
            |two: [Card; 2]| f64::from(TABLES.throws[opponent as usize * THROWS + place(&two)]);
        let total: f64 = throws.clone().map(weight).sum();
        let hand = Show::hand(throw.keep, starter).unwrap().total();
        for two in throws {
            let crib = Hand::new(&[&*throw.discard, &two].concat()).unwrap();
            let crib = Show::crib(crib, starter, CribFlush::FiveCards).unwrap().total();
            *shows.entry([starter.rank.index() as u8, hand, crib]).or_default() +=
                weight(two) / total / 46.0;
        }
    }
    shows
}

/// The chance of each count in the opponent's hand, from every keep. One keep in 25 is a flush.
fn their_hand(throw: &Throw, opponent: Player, starter: Rank) -> [f64; 40] {
    let unseen = throw.keep.set().with(throw.discard[0]).with(throw.discard[1]).rest();
    let mut ways = [0.0; 40];
    for (ranks, &readily) in KEEP_RANKS.iter().zip(&TABLES.keeps[opponent as usize * KEEPS..]) {
        let draws = |alike: &[Rank]| {
            let left = f64::from(unseen.of_rank(alike[0])) - f64::from(alike[0] == starter);
            (0..alike.len() as u8)
                .map(f64::from)
                .map(|at| (left - at).max(0.0) / (at + 1.0))
                .product::<f64>()
        };
        let weight = f64::from(readily) * ranks.chunk_by(|a, b| a == b).map(draws).product::<f64>();
        if weight == 0.0 {
            continue;
        }
        let points = usize::from(rank_points(ranks.iter().copied().chain([starter])));
        let jacks = ranks.iter().filter(|&&rank| rank == Rank::Jack && starter != Rank::Jack);
        let nobs = jacks.count() as f64 / 4.0;
        for (flush, chance) in [(0, 0.96), (4, 0.03), (5, 0.01)] {
            ways[points + flush] += weight * chance * (1.0 - nobs);
            ways[points + flush + 1] += weight * chance * nobs;
        }
    }
    let total = ways.iter().sum::<f64>().max(1.0);
    ways.map(|weight| weight / total)
}

fn slow_win(throw: &Throw, crib: Crib, board: Board) -> f64 {
    let (pooled, next_deal) = (Pooled::unpack(TABLES.pooled), BoardChances::unpack(TABLES.board));
    let me = if crib == Crib::Mine { Player::Dealer } else { Player::Pone };
    let pegging = |player: Player| {
        let mean = TABLES.pegging[(2 * me as usize + player as usize) * KEEPS + place(&throw.keep)];
        (0..).zip(*pooled.pegging(player, mean)).filter(|&(_, chance)| chance > 1e-6)
    };
    // Everything is listed for me and then for them, and the rules want pone first.
    let pone_first =
        |[mine, theirs]: [i32; 2]| if me == Player::Pone { [mine, theirs] } else { [theirs, mine] };
    let [pone, dealer] = pone_first([board.i_need(), board.they_need()].map(i32::from));
    let mut dealer_wins = 0.0;
    let hands = Rank::ALL.map(|starter| their_hand(throw, me.other(), starter));
    for (points, chance) in shows(throw, me.other()) {
        let [starter, hand, crib] = points.map(i32::from);
        let dealer = dealer - if starter as usize == Rank::Jack.index() { 2 } else { 0 };
        let after = |pone_pegs: i32, dealer_pegs: i32, hands: [i32; 2]| match (
            pone - pone_pegs,
            dealer - dealer_pegs,
        ) {
            _ if dealer <= 0 => 1.0,
            (..=0, ..=0) => pooled.dealer_first([pone as usize, dealer as usize].into()),
            (_, ..=0) => 1.0,
            (pone, dealer) => match (pone - hands[0], dealer - hands[1] - crib) {
                (..=0, _) => 0.0,
                (_, ..=0) => 1.0,
                (pone, dealer) => 1.0 - next_deal.dealer_wins(dealer as usize, pone as usize),
            },
        };
        for (theirs, hand_chance) in (0..).zip(hands[starter as usize]) {
            for (pone_pegs, pone_chance) in pegging(Player::Pone) {
                for (dealer_pegs, dealer_chance) in pegging(Player::Dealer) {
                    let chance = chance * hand_chance * pone_chance * dealer_chance;
                    dealer_wins +=
                        chance * after(pone_pegs, dealer_pegs, pone_first([hand, theirs]));
                }
            }
        }
    }
    if me == Player::Dealer { dealer_wins } else { 1.0 - dealer_wins }
}
