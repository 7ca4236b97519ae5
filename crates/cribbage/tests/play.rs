//! The play, against worked examples and a slow definition.

use cribbage::Player::{Dealer, Pone};
use cribbage::{Move, PegCall, Pegging, Pile, PlayError, Rank, WrittenPlay};

fn try_play(text: &str) -> Result<Pegging, PlayError> {
    let mut pegging = Pegging::default();
    let moves = text.parse::<WrittenPlay>().unwrap().moves;
    moves.into_iter().try_for_each(|action| pegging.make(action)).map(|()| pegging)
}

fn calls(text: &str) -> Vec<PegCall> {
    try_play(text).unwrap().calls().to_vec()
}

fn last(text: &str) -> PegCall {
    calls(text).into_iter().rfind(|call| call.action.is_some()).unwrap()
}

fn points(text: &str) -> Vec<u8> {
    calls(text).iter().map(|call| call.points).collect()
}

#[test]
fn cards_score_as_they_are_laid() {
    assert_eq!(points("4 6 5"), [0, 0, 5]);
    assert_eq!(points("6 7 8 6"), [0, 0, 3, 3]);
    assert_eq!(points("7 6 8 6"), [0, 0, 3, 0]);
    assert_eq!(points("10 9 4 5 3"), [0, 0, 0, 0, 5]);
    assert_eq!(points("2 2 2 2"), [0, 2, 6, 12]);
    assert_eq!(points("Q K A"), [0, 0, 0]);
}

#[test]
fn each_card_has_its_words_and_its_scoring_cards() {
    for (text, phrase, scoring) in [
        ("T", "ten", 0),
        ("7 8", "fifteen for two", 2),
        ("2 9 9", "twenty, and a pair is two", 2),
        ("K 2 4 3", "nineteen, and a run of three is three", 3),
        ("10 9 4 5 3", "thirty-one for two, and a run of three is five", 5),
        ("5 5 5", "fifteen for two, and a pair royal is eight", 3),
    ] {
        assert_eq!((&*last(text).phrase, last(text).scoring.len()), (phrase, scoring));
    }
}

#[test]
fn after_two_gos_the_last_to_lay_takes_one_and_the_other_leads() {
    let calls = calls("K Q 5 go 4 go 9");
    let summary: Vec<_> =
        calls[3..].iter().map(|call| (call.player, call.count, call.points)).collect();
    assert_eq!(
        summary,
        [(Dealer, 25, 0), (Pone, 29, 0), (Pone, 29, 0), (Pone, 29, 1), (Dealer, 9, 0)]
    );
    assert_eq!(calls[6].phrase, "one for the go");
}

#[test]
fn a_player_out_of_cards_is_passed_over() {
    let pegging = try_play("K Q 2 go A 3 9 8 7").unwrap();
    let players: Vec<_> = pegging.calls().iter().map(|call| call.player).collect();
    assert_eq!(
        players,
        [Pone, Dealer, Pone, Dealer, Pone, Pone, Pone, Dealer, Dealer, Dealer, Dealer]
    );
    assert_eq!(pegging.calls()[10].phrase, "one for last card");
    assert_eq!((pegging.total(Pone), pegging.total(Dealer), pegging.play().turn()), (4, 4, None));
}

#[test]
fn thirty_one_on_the_final_card_pays_two() {
    assert_eq!(points("K Q 9 2 K 8 7 6"), [0, 0, 0, 2, 0, 0, 0, 5]);
    assert_eq!(points("K Q 9 2 K 8 9 4"), [0, 0, 0, 2, 0, 0, 0, 2]);
}

#[test]
fn illegal_moves_are_refused() {
    let error = try_play("K Q 5 9H").unwrap_err();
    assert_eq!(error.to_string(), "The 9 would make 34, and the count cannot pass 31.");
    assert_eq!(try_play("K Q A go").unwrap_err(), PlayError::AnyCardFits(21));
    assert_eq!(try_play("A A 2 2 3 3 4 4 5").unwrap_err(), PlayError::Over);
    let (mut pegging, card) = (try_play("5H").unwrap(), "5H".parse().unwrap());
    assert_eq!(pegging.make(Move::Lay(card)), Err(PlayError::AlreadyLaid(card)));
    assert_eq!(pegging, try_play("5H").unwrap());
}

#[test]
fn a_near_miss_is_explained() {
    for (text, reason) in [
        ("7 6 8 6", Some("No run: the repeated 6 breaks it.")),
        ("3 4 4 5", Some("No run: the repeated 4 breaks it.")),
        ("2 3 3 4 5", Some("No longer run: the repeated 3 breaks it.")),
        ("K Q 9 2 2", Some("No pair: the count restarted between those cards.")),
        ("K Q 9 go go 8 7", Some("No run: the count restarted between those cards.")),
        ("K 8 9 go go T", None),
        ("9 2 9", Some("No pair: the 2 came between.")),
        ("6 7 8 6", None),
        ("K 2 9", None),
    ] {
        assert_eq!(last(text).near_miss.as_deref(), reason, "{text}");
    }
}

#[test]
fn a_card_held_back_at_a_go_is_pointed_out() {
    let renege = last("K Q 5 go go 6H").renege;
    assert_eq!(renege.unwrap(), "This 6 fitted at 25, and should have been played then.");
    assert_eq!(last("K Q 5 go go 7H").renege, None);
}

fn slow_points(laid: &[Rank]) -> u8 {
    let count: u8 = laid.iter().map(|rank| rank.value()).sum();
    let tail = |length: usize| {
        let mut ranks: Vec<usize> =
            laid[laid.len() - length..].iter().map(|rank| rank.index()).collect();
        ranks.sort_unstable();
        ranks
    };
    let longest =
        |step| (1..=laid.len()).rfind(|&n| tail(n).windows(2).all(|two| two[1] == two[0] + step));
    let run = longest(1).filter(|&length| length >= 3).unwrap_or(0) as u8;
    [0, 0, 2, 6, 12][longest(0).unwrap()] + run + if count == 15 || count == 31 { 2 } else { 0 }
}

#[test]
fn random_piles_agree_with_the_slow_definition() {
    let mut random = fastrand::Rng::with_seed(5);
    for _ in 0..30_000 {
        let mut deck = Rank::ALL[..random.usize(3..=13)].repeat(4);
        random.shuffle(&mut deck);
        let mut pile = Pile::default();
        for laid in 1..=8 {
            let Some(next) = pile.with(deck[laid - 1]) else { break };
            pile = next;
            assert_eq!(pile.points(), slow_points(&deck[..laid]), "{:?}", &deck[..laid]);
        }
    }
}
