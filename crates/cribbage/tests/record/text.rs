//! Records as people type them.

use cribbage::Who::{Me, Them};
use cribbage::{Awaited, Event, HouseRules, LONGEST_RECORD, Record, Target};

use crate::{DEAL, read, scores};

const HANDS: &str = "5D TH TC JD (4C 6S) | 3H 7S 8S 9D (2H KC) | 5S";

fn refusal(text: &str) -> String {
    Record::read(text, Target::Long, HouseRules::default()).unwrap_err().to_string()
}

#[test]
fn a_deal_reads_the_same_however_it_is_typed() {
    let printed = format!("0*-0 | {DEAL}");
    assert_eq!(read(&printed).to_string(), printed);
    for text in [
        printed.to_lowercase(),
        format!("\u{FEFF}\r\n \r\n*0 – 0|{DEAL} |\r\n\r\n"),
        format!("0*—0 | {HANDS} | 7 10 8 5 3 10 9 J"),
        format!("0*-0 | {HANDS} | 7 T 8 5 go | 3 TC 9 go x"),
        format!("0*-0 | {HANDS} | 7 10 8 5 (30-1) 3 10 9 (22-1) J (10-1)"),
        printed.replace("5D TH TC JD (4C 6S)", "5♦ 10♥ 10♣ J♦ (4♣, 6♠)").replace("5S", "cut 5♠"),
    ] {
        assert_eq!(read(&text), read(&printed), "{text}");
    }
}

#[test]
fn a_bare_rank_is_not_the_card_that_is_named_later() {
    let record = read(&format!("0*-0 | {HANDS} | 7 T 8 5 3 TH"));
    assert!(record.to_string().ends_with("7S TC 8S 5D go go 3H TH"), "{record}");
}

#[test]
fn the_last_line_may_stop_anywhere() {
    for (text, awaited) in [
        ("0*-0", Awaited::Deal(Me)),
        ("0*-0 | 5D TH TC JD 4C 6S", Awaited::Throw(Me)),
        ("0*-0 | 5D TH TC JD (4C 6S)", Awaited::Throw(Them)),
        ("0*-0 | 5D TH TC JD (4C 6S) | 3H 7S 8S 9D 2H KC", Awaited::Throw(Them)),
        ("0*-0 | 5D TH TC JD (4C 6S) | 3H 7S 8S 9D (2H KC)", Awaited::Starter),
        (&format!("0*-0 | {HANDS}"), Awaited::Move(Them)),
        (&format!("0*-0 | {HANDS} | 7S"), Awaited::Move(Me)),
    ] {
        assert_eq!((read(text).state().awaited(), &*read(text).to_string()), (awaited, text));
    }
}

#[test]
fn a_written_score_stands() {
    let adjustments = |score: &str| {
        let record = read(&format!("0*-0 | {DEAL}\n{score} | {HANDS}"));
        record
            .events()
            .iter()
            .filter(|it| matches!(it, Event::Adjust(..)))
            .copied()
            .collect::<Vec<_>>()
    };
    for right in ["", "25-8*", "25-8"] {
        assert_eq!(adjustments(right), []);
    }
    assert_eq!(adjustments("23-9*"), [Event::Adjust(Me, 23), Event::Adjust(Them, 9)]);
}

#[test]
fn a_player_who_counts_short_of_the_last_hole_plays_on() {
    let record = read(&format!("97*-115 | {DEAL}\n120-119* | {HANDS}"));
    assert_eq!((scores(&record), record.state().deal_number()), ([120, 119], 2));
    assert!(record.to_string().contains("| counted 3 16 5\n120-119* |"), "{record}");
}

#[test]
fn a_final_score_may_have_a_line_to_itself() {
    let ending = |start, end| {
        let record = read(&format!("{start} | {DEAL}\n{end}"));
        assert_eq!(read(&record.to_string()).state(), record.state());
        (scores(&record), record.state().winner())
    };
    assert_eq!(ending("100*-90", "125-98"), ([121, 98], Some(Me)));
    assert_eq!(ending("100*-90", "121-96"), ([121, 96], Some(Me)));
    assert_eq!(ending("95*-90", "121-98"), ([121, 98], Some(Me)));
    assert_eq!(ending("100*-114", "121-120"), ([121, 120], Some(Me)));
}

#[test]
fn cards_laid_after_the_game_is_won_are_ignored() {
    let record = read(&format!("120*-0 | {DEAL}"));
    assert_eq!(record.to_string(), format!("120*-0 | {HANDS} | 7S TH 8S 5D go go"));
}

#[test]
fn a_bad_record_names_its_line_and_the_cause() {
    let second = |line: &str| format!("0*-0 | {DEAL}\n\n{line}");
    let play = |play: &str| format!("0*-0 | {HANDS} | {play}");
    for (text, expected) in [
        (String::new(), "Line 1: A record starts with the score"),
        (format!("\n0-0 | {DEAL}"), "Line 2: A record starts with the score"),
        (format!("121*-0 | {DEAL}"), "Line 1: A score of 121 is outside a game to 121."),
        (second(HANDS), "Line 3: A line starts with a score"),
        (second("999-8"), "Line 3: A line starts with a score"),
        (second("25*-8"), "Line 3: The star is on the wrong player"),
        (second("| 5D TH TC JD"), "Line 3: Each hand is its keep and then its throw"),
        (
            second("| 5D TH TC JD 4C 6S | ? | 5S"),
            "Line 3: Each hand is its keep and then its throw",
        ),
        (second("| 5 5 5 5 (4 6) | 5 T T J (4 6)"), "Line 3: This deal has more than four 5s."),
        (second("| 5D TH TC ZZ (4C 6S)"), "Line 3: “ZZ” is not a card."),
        (play("").replace("KC", "TC"), "Line 1: The 10 of clubs has been dealt already."),
        (play("").replace("5S", "5D"), "Line 1: The 5 of diamonds has been dealt already."),
        (play("").replace("5S", "5S 5H"), "Line 1: The starter is one card"),
        (play("TH"), "Line 1: The 10 of hearts is not in that player's hand."),
        (play("7 K"), "Line 1: The player on turn has no King to lay."),
        (play("7 x"), "Line 1: An x could be more than one"),
        (play("7 go"), "Line 1: Any card fits when the count is 7"),
        (play("7 T 8 go 3"), "Line 1: The 5 of diamonds fits, and a player who can play must."),
        (play("7 T | counted 7"), "Line 1: After the whole play comes a total for each hand"),
        (format!("0*-0 | {DEAL} | counted 1 2 3 4"), "Line 1: After the whole play"),
        (play("7 T\n| ") + DEAL, "Line 1: This deal stops short"),
        (format!("110*-0 | {DEAL}\n| {HANDS}"), "Line 2: The game was over"),
        (format!("110*-0 | {DEAL}\n0*-0 | {DEAL}"), "Line 2: The game was over"),
        (second(&"é".repeat(LONGEST_RECORD)), "Line 3: A record has at most 30000 characters."),
    ] {
        assert!(refusal(&text).starts_with(expected), "{text}\n{}", refusal(&text));
    }
}
