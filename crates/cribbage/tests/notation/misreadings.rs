//! Sentences that a reader of cards alone would get wrong. Each is read rightly, or refused.

use cribbage::{Cause, Written, WrittenPlay};

use super::plays::{ranks, with_gos};
use super::prose::assert_read;

fn assert_refused(cause: Cause, cases: &[(&str, &str)]) {
    for &(text, blamed) in cases {
        let error = text.parse::<Written>().expect_err(text);
        assert_eq!((error.cause(), &text[error.span()]), (cause, blamed), "{text}");
    }
}

#[test]
fn whoever_leads_has_the_higher_score() {
    let writer = ["I", "I'm", "we are", "you're", ""].map(|subject| (subject, true));
    let other = ["they", "he is", "she's", "my opponent was"].map(|subject| (subject, false));
    let ahead = ["lead", "leading", "up", "ahead", "winning"].map(|verb| (verb, true));
    let behind = ["trail", "trailing", "down", "behind", "losing"].map(|verb| (verb, false));
    for (subject, is_writer) in writer.into_iter().chain(other) {
        for (verb, leads) in ahead.into_iter().chain(behind) {
            for score in ["94-86", "86 to 94"] {
                let mine = if is_writer == leads { "94-86" } else { "86-94" };
                let text = format!("456TTJ {subject} {verb} {score}");
                assert_read(&[(&text, &format!("4 5 6 T T J, {mine}"))]);
            }
        }
    }
    assert_read(&[
        ("456TTJ they lead 94*-86", "4 5 6 T T J, 86-94, pone"),
        ("456TTJ, his crib, down 94-86", "4 5 6 T T J, 86-94, pone"),
        ("456TTJ he's dealer at 94-86", "4 5 6 T T J, 94-86, pone"),
        ("score = 94-86, 456TTJ", "4 5 6 T T J, 94-86"),
    ]);
}

#[test]
fn any_other_word_that_may_bear_on_a_score_is_refused() {
    assert_refused(
        Cause::UnclearScore,
        &[
            ("456TTJ Bob leads 94-86", "leads"),
            ("456TTJ my wife is down 94-86", "down"),
            ("456TTJ dealer leads 94-86", "leads"),
            ("456TTJ he's dealer, down 94-86", "down"),
            ("You lead 94-86 and I hold 456TTJ", "lead"),
            ("456TTJ 94-86 to Bob", "to"),
            ("456TTJ 94-86 them", "them"),
            ("456TTJ 86-94 me", "me"),
            ("456TTJ 94-86 (Bob)", "Bob"),
            ("456TTJ 94*-86, I'm losing", "losing"),
            ("456TTJ, in trouble, 115-80", "trouble"),
            ("456TTJ his score is 94-86", "his"),
            ("456TTJ we lead the match 3-1", "match"),
            ("456TTJ, I expect 12-14 points", "points"),
            ("5 5 J Q worth 12-16", "worth"),
        ],
    );
}

#[test]
fn whoever_dealt_has_the_crib() {
    assert_read(&[
        ("456TTJ she dealt", "4 5 6 T T J, pone"),
        ("456TTJ I dealt", "4 5 6 T T J, dealer"),
        ("She dealt me 456TTJ", "4 5 6 T T J, pone"),
        ("456TTJ his turn to deal", "4 5 6 T T J, pone"),
        ("You deal yourself 3-3-6-7-9-J", "3 3 6 7 9 J, dealer"),
        ("Pone holds 456TTJ", "4 5 6 T T J, pone"),
        ("Dealt the following: 456TTJ", "4 5 6 T T J"),
        ("He was dealt 456TTJ", "4 5 6 T T J"),
        // Who dealt makes no difference to a count.
        ("Dad dealt me 5 5 J Q, cut 5", "5 5 J Q | 5"),
        ("Bob's crib: 2 3 10 Q cut 5", "2 3 T Q | 5, crib"),
    ]);
    assert_refused(
        Cause::UnclearCrib,
        &[
            ("456TTJ Bob dealt", "dealt"),
            ("456TTJ dealt by me", "dealt"),
            ("456TTJ he has dealt", "dealt"),
            ("I dealt him 456TTJ", "dealt"),
            ("456TTJ my daughter deals", "deals"),
            ("456TTJ Bob's box", "box"),
            ("456TTJ the crib is mine", "crib"),
            ("456TTJ with Bob as dealer", "dealer"),
            ("456TTJ opponent (dealer)", "dealer"),
            ("456TTJ my crib next hand", "my crib"),
            ("456TTJ he leads", "leads"),
            ("456TTJ I count first", "count"),
            ("Bob was dealt 456TTJ, his crib", "his crib"),
            ("How do I deal with 456TTJ?", "deal"),
        ],
    );
}

#[test]
fn the_name_of_the_game_makes_no_crib() {
    assert_read(&[
        ("Playing crib with Dad, had 2H 4H 6H 8H cut KS", "2H 4H 6H 8H | KS"),
        ("In my crib I found 2H 4H 6H 8H cut KS", "2H 4H 6H 8H | KS, dealer, crib"),
    ]);
    assert_refused(
        Cause::HandOrCrib,
        &[
            ("I love crib! 2H 4H 6H 8H cut KS", "crib"),
            ("How much is 2H 4H 6H 8H cut KS in crib?", "crib"),
            ("I had 2H 4H 6H 8H cut KS and it was my crib", "crib"),
            ("I had 2H 4H 6H 8H cut KS and zero in the crib", "crib"),
        ],
    );
}

#[test]
fn a_number_or_a_name_does_not_join_a_hand() {
    assert_read(&[("5 5 J Q with a 5 up", "5 5 J Q 5")]);
    assert_refused(
        Cause::SplitHand,
        &[
            ("I need 8 and hold 5 5 J Q", "8"),
            ("I lead by 8 with 5 5 J Q", "8"),
            ("Down by 8 and 5 5 J Q in hand", "8"),
            ("I had 24 with 4 5 5 6", "24"),
            ("My son is 8 and had 5 5 J Q", "8"),
            ("5 5 J Q is ten", "ten"),
            ("5 5 J Q with 6 to win", "6"),
            ("5 5 J Q and 6 in the crib", "6"),
            ("2 3 7 8 9 - 7?", "7"),
            ("Jack had 5 5 6 Q", "Jack"),
            ("I had 5 5 J Q and he led a 9", "9"),
        ],
    );
    assert_refused(
        Cause::StrayNumber,
        &[
            ("Hand 3: 5 5 J Q", "3"),
            ("2) 5 5 J Q", "2"),
            ("Problem 7 5 5 J Q", "7"),
            ("Five card crib: 5 5 J cut Q", "Five"),
            ("5 5 J Q and 8 behind", "8"),
        ],
    );
    assert_refused(
        Cause::Qualifier,
        &[
            ("5 5 J Q hoping for a 5 cut", "hoping"),
            ("I kept 2 3 7 8, should have thrown 7 8", "should have"),
        ],
    );
    assert_refused(Cause::UnclearThrow, &[("I kept 5 5 J Q and Bob threw 2 9", "threw")]);
    assert_refused(Cause::UnclearStarter, &[("2 3 7 8 J, my turn", "turn")]);
    assert_refused(Cause::UnknownWord, &[("for five six nine cut queen", "for")]);
}

#[test]
fn a_small_word_adds_no_ace() {
    assert_read(&[
        ("a hand with a 4, 5, 6, 9, and queen", "4 5 6 9 Q"),
        ("A hand: 4 5 6 9", "4 5 6 9"),
        ("4 5 6 9 in a crib", "4 5 6 9, crib"),
        ("As I had 4 5 6 9", "4 5 6 9"),
    ]);
    assert_refused(
        Cause::UnclearAce,
        &[("4 5 6 9 with a starter", "a"), ("4H 5H 6H 9H as a crib", "as")],
    );
}

#[test]
fn an_equals_sign_follows_a_label() {
    assert_read(&[
        ("4S 5D 6D 6C cut = 9D", "4S 5D 6D 6C | 9D"),
        ("hand=4569 cut=Q", "4 5 6 9 | Q"),
    ]);
    assert_refused(Cause::UnknownWord, &[("5 5 J Q = 10", "=")]);
}

#[test]
fn a_story_of_laying_cards_is_read() {
    for (text, expected) in [
        ("4-5-6 = 3pts", "456"),
        ("you play a 4, your opponent plays a 6", "46"),
        ("Ann plays a 4, Bob plays his 6", "46"),
        ("Ann plays her K, Bob plays his Q, Ann plays her 5, Ann plays her 4", "KQ5g4"),
        ("She leads a 4, he plays a 5, she plays a 6", "456"),
        ("I led a K, my dad played a Q, I played a 5, my dad played a 4", "KQ54"),
        ("The cards went 4, 6, 5 and my husband says it's nothing", "465"),
    ] {
        assert_eq!(ranks(&with_gos(text)), expected, "{text}");
    }
}

#[test]
fn any_other_word_among_the_cards_of_a_play_is_refused() {
    for (text, cause, blamed) in [
        ("lay a seven and say \"seven\", then a nine", Cause::StrayNumber, "seven"),
        ("lay a seven and say seven, then a nine", Cause::AmongCards, "say"),
        ("4 \"4\" 5 \"9\"", Cause::StrayNumber, "4"),
        ("K 10 Q 20 5 25", Cause::BareCount, "20"),
        ("seven, fifteen two, nine", Cause::WrongCount(7), "fifteen two"),
        ("4 then 5 is 9", Cause::AmongCards, "is"),
        ("7 8 +2 9 +3", Cause::StrayNumber, "2"),
        ("K Q J and 1 for go", Cause::StrayNumber, "1"),
        ("He played a 6 on my 4", Cause::AmongCards, "on"),
        ("Before my 6 he led a 4", Cause::AmongCards, "Before"),
        ("My 5 followed his 4", Cause::AmongCards, "5"),
        ("I had a 5 and he led a 4", Cause::AmongCards, "had"),
        ("My hand is 5 6 J Q", Cause::AmongCards, "hand"),
        ("I lead a 4, he does the same", Cause::AmongCards, "same"),
        ("K Q 5 then I go with a 4", Cause::AmongCards, "go"),
        ("Jack leads a 4, Ann plays a 6", Cause::AmongCards, "Jack"),
        ("Needing 2, I led a 7", Cause::StrayNumber, "2"),
        ("On 22 he played a 9", Cause::StrayNumber, "22"),
        ("1. 4 2. 5 3. 6", Cause::StrayNumber, "1"),
        ("a 4, a 5, a 6", Cause::UnclearAce, "a"),
    ] {
        let error = text.parse::<WrittenPlay>().expect_err(text);
        assert_eq!((error.cause(), &text[error.span()]), (cause, blamed), "{text}");
    }
}
