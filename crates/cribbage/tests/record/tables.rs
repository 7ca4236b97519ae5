//! Three, four and five-card, a board with no cards, and matches. Each case is one that other
//! programs have got wrong.

use cribbage::{
    Awaited, Event, Format, GameCode, Match, Move, Pegging, Player, Record, Rules, Setup, Side,
    Variant, Who, WrittenPlay,
};

use crate::random::{VARIANTS, scores};
use crate::{DEAL, read};

fn play(variant: Variant, text: &str) -> Pegging {
    let mut pegging = Pegging::new(variant);
    let moves: Vec<Move> = WrittenPlay::read(text, variant).unwrap().with_gos().unwrap();
    moves.into_iter().for_each(|action| pegging.make(action).unwrap());
    pegging
}

fn totals(variant: Variant, text: &str) -> Vec<u8> {
    variant.players().iter().map(|&player| play(variant, text).total(player)).collect()
}

#[test]
fn each_seat_pegs_its_own_cards() {
    assert_eq!(totals(Variant::ThreePlayer, "TS TH TD AH"), [2, 2, 6]);
    assert_eq!(totals(Variant::ThreePlayer, "Ann K Bob Q Cy 9 Cy 2"), [0, 0, 2]);
    assert_eq!(totals(Variant::FourPlayer, "K Q 9 go third: A"), [0, 0, 0, 0]);
    assert_eq!(totals(Variant::FourPlayer, "7 8 9 6 K"), [0, 2, 3, 5]);
}

#[test]
fn a_player_with_no_cards_never_leads() {
    // Pone has laid all four when the dealer makes 31.
    let text = "K Q 2 A go 2 A 2 A 2";
    assert_eq!(play(Variant::ThreePlayer, text).play().turn(), Some(Player::Second));
}

#[test]
fn five_card_has_one_count_and_three_for_last() {
    assert_eq!(play(Variant::FiveCard, "K Q J go go").play().turn(), None);
    assert_eq!(play(Variant::FiveCard, "K Q J A").play().turn(), None);
    let record = Record::new(Setup::start(Rules::of(Variant::FiveCard), Who::Me));
    assert_eq!(record.to_string(), "rules: five-card\n0*-3");
}

#[test]
fn only_those_who_tie_for_lowest_cut_again() {
    let mut recuts = 0;
    for (number, variant) in (0..2000).zip(VARIANTS.into_iter().cycle()) {
        let shuffle = GameCode::from_random(number).shuffle(variant, Who::Me);
        let mut cutting = variant.seats().to_vec();
        for cut in shuffle.cuts() {
            assert!(cutting.len() > 1);
            assert!(variant.seats().iter().all(|who| cut[*who].is_some() == cutting.contains(who)));
            let lowest = cutting.iter().map(|&who| cut[who].unwrap().rank).min();
            cutting.retain(|&who| cut[who].map(|card| card.rank) == lowest);
            recuts += usize::from(cutting.len() > 1);
        }
        assert_eq!(cutting, [shuffle.first_dealer()]);
    }
    assert!(recuts > 100);
}

#[test]
fn a_side_that_goes_out_with_its_first_hand_has_no_more_counted() {
    let record = read(
        "rules: four\n110-100* | 5C 5D 5H JS (2C) | 2D 4D 6H 8C (KC) | 2H 4H 6S 8D (KD) | *2S 4S 6D 8H (QD) | 5S \
         | 5 2 4 6 5 8 | 6 8 J 4 2 | 2 5 6 8 4",
    );
    let counts = record.events().iter().filter(|event| matches!(event, Event::Count(_))).count();
    assert_eq!((record.state().winner(), counts), (Some(Who::Me), 1));
}

#[test]
fn under_muggins_the_opponent_pegs_an_overclaim_unless_it_is_excused() {
    let mut record = read(&format!("rules: muggins\n0*-0 | {DEAL} | counted 7 29 7"));
    assert_eq!(scores(&record), [25, 8 + 13]);
    record.truncate(record.events().len() - 2);
    record.push(Event::Excused(29)).unwrap();
    assert_eq!(scores(&record), [18, 8]);
}

#[test]
fn a_board_needs_no_cards_and_any_peg_can_be_undone() {
    let mut board = Record::new(Setup::start(Rules::of(Variant::ThreePlayer), Who::Right));
    let events =
        [Event::Peg(Who::Me, 6), Event::Peg(Who::Right, 2), Event::Pass, Event::Peg(Who::Me, 120)];
    events.into_iter().for_each(|event| board.push(event).unwrap());
    assert_eq!((scores(&board), board.state().winner()), (vec![121, 0, 2], Some(Who::Me)));
    assert!(board.push(Event::Peg(Who::Left, 1)).is_err());
    board.remove(0);
    assert_eq!(
        (scores(&board), board.state().awaited()),
        (vec![120, 0, 2], Awaited::Deal(Who::Me))
    );
    assert!(board.push(Event::Peg(Who::Partner, 1)).is_err());
}

#[test]
fn a_match_is_won_on_reaching_its_target_exactly() {
    for (format, games, tally) in [
        (Format::BestOfThree, &[[121, 50], [99, 121], [121, 120]][..], (2, 2, 50)),
        (Format::BestOfFive, &[[121, 120]; 3], (3, 3, 3)),
        (Format::HomeToSeven, &[[121, 60], [121, 90], [0, 121], [121, 91]], (7, 3, 1)),
        (Format::ClubCard, &[[121, 90], [121, 91], [100, 121]].repeat(3), (15, 6, 120)),
    ] {
        let mut series = Match::new(format, Rules::default());
        for &[mine, theirs] in games {
            assert_eq!(series.winner(), None);
            series.add([(Side::First, mine), (Side::Second, theirs)].into_iter().collect());
        }
        let mine = series.tally(Side::First);
        assert_eq!(
            (series.winner(), (mine.game_points, mine.wins, mine.spread)),
            (Some(Side::First), tally)
        );
    }
}

#[test]
fn a_loser_deals_the_next_game_and_three_players_cut_again() {
    for (variant, winner, dealer) in [
        (Variant::TwoPlayer, Who::Me, Some(Who::Them)),
        (Variant::TwoPlayer, Who::Them, Some(Who::Me)),
        (Variant::FourPlayer, Who::Partner, Some(Who::Left)),
        (Variant::FourPlayer, Who::Right, Some(Who::Partner)),
        (Variant::ThreePlayer, Who::Left, None),
    ] {
        let mut record = Record::new(Setup::start(Rules::of(variant), Who::Me));
        record.push(Event::Peg(winner, 121)).unwrap();
        assert_eq!(Match::next_dealer(record.state()), dealer);
    }
}
