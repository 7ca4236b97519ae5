//! Hands as people write them.

use cribbage::{Cause, Hand, Rank, Written};

use super::read;

#[test]
fn written_forms_are_read() {
    for (text, expected) in [
        ("4C 5D 5H 6S", "4C 5D 5H 6S"),
        ("4c,5d,5h,6s", "4C 5D 5H 6S"),
        ("7c9h5h5cjs", "7C 9H 5H 5C JS"),
        ("9♦ 10♣", "9D TC"),
        ("♦9 ♣10", "9D TC"),
        ("♦9♣10", "9D TC"),
        ("♦ 9 ♣ 10", "9D TC"),
        ("9 ♦ 10 ♣", "9D TC"),
        ("♦9 10♣", "9D TC"),
        ("H5 S10 DA", "5H TS AD"),
        ("8spades", "8S"),
        ("8spades9hearts", "8S 9H"),
        ("Jack of Spades, ace of clubs and the 10 of hearts.", "JS AC TH"),
        ("two of clubs, three of clubs", "2C 3C"),
        ("0H 1C", "TH AC"),
        ("3-3-6-8-10-10", "3 3 6 8 T T"),
        ("3–3—6‑8−10-10", "3 3 6 8 T T"),
        ("8,8,9,10", "8 8 9 T"),
        ("456TTJ", "4 5 6 T T J"),
        ("555j", "5 5 5 J"),
        ("1234", "A 2 3 4"),
        ("10-10", "T T"),
        ("five five five jack", "5 5 5 J"),
        ("AS 2D 3H JS | 4S", "AS 2D 3H JS | 4S"),
        ("4S | AS 2D 3H JS", "AS 2D 3H JS | 4S"),
        ("TJQQ with K cut", "T J Q Q | K"),
        ("TJQQ with a K cut", "T J Q Q | K"),
        ("TJQQ with an A cut", "T J Q Q | A"),
        ("TJQQ cut A", "T J Q Q | A"),
        ("K cut, TJQQ", "T J Q Q | K"),
        ("cut: K, hand: TJQQ", "T J Q Q | K"),
        ("4 5 5 6 + 9", "4 5 5 6 | 9"),
        ("4+5+5+6+9", "4 5 5 6 9"),
        ("4 5 5 6 cut 9", "4 5 5 6 | 9"),
        ("4c 5d 5h 6s starter: 9c", "4C 5D 5H 6S | 9C"),
        ("(9c) 4c 5d 5h 6s", "4C 5D 5H 6S | 9C"),
        ("[4C 5D 5H 6S] [9C]!", "4C 5D 5H 6S | 9C"),
        ("[4C][5D][5H][6S]", "4C 5D 5H 6S"),
        ("['4C', '5S', '6S']", "4C 5S 6S"),
        ("“4♣️\u{A0}5♦️\u{2009}5❤️\t6♠️”…", "4C 5D 5H 6S"),
        ("\u{FEFF}4♧ 5♢ 5♡ 6♤\r\n", "4C 5D 5H 6S"),
        ("5️⃣♥️ 🔟♣️", "5H TC"),
        ("５Ｈ，１０ｃ", "5H TC"),
        ("🂡🂺🃍🃞", "AS TH QD KC"),
        ("5:hearts: J:spades:", "5H JS"),
        ("**4-5-5-6**", "4 5 5 6"),
        ("2 4 6 8 all hearts, queen of spades cut", "2H 4H 6H 8H | QS"),
        ("my hand is 2-4-6-8, all ♥", "2H 4H 6H 8H"),
        ("5 5 5 jack of spades", "5 5 5 J"),
        ("2 4 6 8 cut queen of spades", "2 4 6 8 | Q"),
        ("7 7 7 8 with an ace turned up", "7 7 7 8 | A"),
        ("4 6 5 then 3", "4 6 5 3"),
        ("4C 5D 5H 6S 9C🎉", "4C 5D 5H 6S 9C"),
        ("🤔 5 5 5 J 5 🤷‍♂️👍🏽", "5 5 5 J 5"),
        ("KQJ9♥ 2♥", "KH QH JH 9H 2H"),
        ("♠AK ♦75 ♣5", "AS KS 7D 5D 5C"),
        ("♠AK♦75♣5", "AS KS 7D 5D 5C"),
        ("AK♠ 105♦ | 5♣", "AS KS TD 5D | 5C"),
        ("2, 4, 6 and an 8 all hearts", "2H 4H 6H 8H"),
        ("cut 9C", " | 9C"),
        ("9C cut", " | 9C"),
        ("", ""),
    ] {
        assert_eq!(read(text), expected, "{text}");
    }
}

#[test]
fn sentences_are_read() {
    for (text, expected) in [
        ("7 8 and a 9 with a 6 cut", "7 8 9 | 6"),
        ("2 3 4 and A 5 cut", "2 3 4 A | 5"),
        ("TJQQ with A K cut", "T J Q Q | K"),
        ("HAND IS A 2 3 4 WITH A K CUT", "A 2 3 4 | K"),
        ("my hand is a 2 3 4, cut 5", "A 2 3 4 | 5"),
        ("I had a 2 3 4 5 with a 6 cut", "2 3 4 5 | 6"),
        ("A 5, a 6, a 7 and a 8, cut 9", "5 6 7 8 | 9"),
        ("a 2 3 4 with a 5 cut", "A 2 3 4 | 5"),
        ("♦2 ♦3 ♦4 ♦5 with a ♦9 cut", "2D 3D 4D 5D | 9D"),
        ("4 5 6 7 with 8 as the starter", "4 5 6 7 | 8"),
        ("4c 5d 6h 7s with a as cut", "4C 5D 6H 7S | AS"),
        ("4c 5d 6h 7s as cut", "4C 5D 6H 7S | AS"),
        ("6 6 7 8 with 8 on the cut", "6 6 7 8 | 8"),
        ("TJQQ with a cut of K", "T J Q Q | K"),
        ("I had 2 3 3 4 w/ 9 cut", "2 3 3 4 | 9"),
        ("I held 5 5 J K and she cut a 5", "5 5 J K | 5"),
        ("I had 7 8 and a 9 with a 6 on the cut", "7 8 9 | 6"),
        ("I’d 4 5 6 6", "4 5 6 6"),
        ("5 5 a jack a king", "5 5 J K"),
        ("two 5s, a jack, a king, cut 4", "5 5 J K | 4"),
        ("a two three four", "A 2 3 4"),
        ("3 5s and a J cut 5", "5 5 5 J | 5"),
        ("2 5s and 2 10s, cut 5", "5 5 T T | 5"),
        ("three 6s and a 9, cut 3", "6 6 6 9 | 3"),
        ("a pair of fives, J, Q", "5 5 J Q"),
        ("J Q and a pair of 5s", "J Q 5 5"),
        ("two 8’s, 2 sevens", "8 8 7 7"),
        ("two 8s, 7, 9", "8 8 7 9"),
        ("triple 5s, one jack", "5 5 5 J"),
        ("2 3 4 5s", "2 3 4 5"),
        ("4 5 3 Js 5s", "4 5 3 J 5"),
        ("2h 3s 4s 5s", "2H 3S 4S 5S"),
    ] {
        assert_eq!(read(text), expected, "{text}");
    }
}

#[test]
fn only_the_suits_left_out_are_guessed() {
    let written: Written = "5 5H J♠".parse().unwrap();
    assert_eq!(written.guessed.iter().collect::<Vec<_>>(), [written.cards[0]]);
    let written: Written = "cut 9, 2 4 6 8 all hearts".parse().unwrap();
    assert_eq!(written.guessed.iter().next(), written.starter);
    assert_eq!(written.guessed.count(), 1);
    let written: Written = "555JS".parse().unwrap();
    assert_eq!(written.guessed, written.cards.select(0b0111).set());
}

#[test]
fn a_throw_is_set_apart_and_stays_among_the_cards() {
    for (text, cards, thrown) in [
        ("5-10-10-J (4-6)", "5 T T J 4 6", "46"),
        ("(4-6) 5-10-10-J", "4 6 5 T T J", "46"),
        ("5-10-10-J (4-6) 0-0", "5 T T J 4 6", "46"),
        ("5-10-10-J (4-6) cut 9", "5 T T J 4 6 | 9", "46"),
        ("5-10-10-J (4-6) | 9", "5 T T J 4 6 | 9", "46"),
        ("keep 5 10 10 J, throw 4 6", "5 T T J 4 6", "46"),
        ("I threw a 4 and a 6 and kept 5 10 10 J", "4 6 5 T T J", "46"),
        ("kept 5 10 10 J threw 4 6 with 9 cut", "5 T T J 4 6 | 9", "46"),
        ("hand: 5 10 10 J, crib: 4 6", "5 T T J 4 6", "46"),
        ("5 10 10 J discard 4", "5 T T J 4", "4"),
        ("5 10 J (4 6)", "5 T J 4 6", "46"),
        ("5 10 10 J (4)", "5 T T J | 4", ""),
        ("5 10 10 J 4 6", "5 T T J 4 6", ""),
    ] {
        let written: Written = text.parse().unwrap_or_else(|error| panic!("{text}: {error}"));
        let ranks: String = written.thrown.iter().map(|card| card.rank.letter()).collect();
        assert_eq!((&*read(text), &*ranks), (cards, thrown), "{text}");
    }
}

#[test]
fn what_is_said_of_the_crib_is_kept() {
    for (text, crib, i_deal) in [
        ("crib: 2H 4H 6H 8H KS", true, None),
        ("2H 4H 6H 8H in the crib, cut KS", true, None),
        ("Their crib: 2H 4H 6H 8H KS", true, Some(false)),
        ("hand 2H 4H 6H 8H, cut KS, my crib", false, Some(true)),
        ("2H 4H 6H 8H KS, my deal", false, Some(true)),
        ("4 5 6 10 10 J my crib", false, Some(true)),
        ("456TTJ, opponent's crib", false, Some(false)),
        ("456TTJ at 94-86, it's their box", false, Some(false)),
        ("94*-86", false, Some(true)),
        ("94-86*", false, Some(false)),
        ("456TTJ", false, None),
    ] {
        let written: Written = text.parse().unwrap_or_else(|error| panic!("{text}: {error}"));
        assert_eq!((written.crib, written.i_deal), (crib, i_deal), "{text}");
    }
    assert_eq!("crib: 2H 4H".parse::<Hand>().unwrap_err().cause(), Cause::UnknownWord);
}

#[test]
fn doubtful_text_is_refused_and_its_cause_pointed_at() {
    for (text, cause, blamed) in [
        ("4C banana 5H", Cause::UnknownWord, "banana"),
        ("5 5 that J", Cause::UnknownWord, "that"),
        ("5 5 that 6", Cause::StrayNumber, "6"),
        ("4💎 5🍀", Cause::UnknownWord, "4💎"),
        ("5 5 5 J got 8", Cause::StrayNumber, "8"),
        ("5 5 5 J = 14", Cause::UnknownWord, "="),
        ("K Q go", Cause::UnknownWord, "go"),
        ("5H 6C 5♥", Cause::Repeated("5H".parse().unwrap()), "5♥"),
        ("5 5 5 5 five", Cause::FifthOfRank(Rank::Five), "five"),
        ("A-2-3-4-x-x", Cause::AnyTenCard, "x"),
        ("A234XX", Cause::AnyTenCard, "X"),
        ("8’s and a 7", Cause::Prose, "8’s"),
        ("two 8, 7, 9", Cause::Prose, "two 8"),
        ("sixes", Cause::Prose, "sixes"),
        ("a pair and a 9", Cause::Prose, "pair"),
        ("two fives of hearts", Cause::Prose, "two fives of hearts"),
        ("3 5s J", Cause::Prose, "3 5s"),
        ("2 js 5 k and the starter is 7", Cause::Prose, "2 js"),
        ("J Q 2 5s", Cause::Prose, "2 5s"),
        ("3 5s and a Jh cut 5h", Cause::Prose, "3 5s"),
        ("three 5s and two 5s", Cause::FifthOfRank(Rank::Five), "two 5s"),
        ("2 3 4 AND A 5 CUT", Cause::UnclearAce, "A"),
        ("I had a 2 3 4 5", Cause::UnclearAce, "a"),
        ("J Q A pair of 5s", Cause::UnclearAce, "A"),
        ("5 5 J with 5 as the cut", Cause::UnclearAce, "as"),
        ("KQJ9H 2H", Cause::SharedSuit, "H"),
        ("K Q J 9 ♥ cut 2♥", Cause::SharedSuit, "♥"),
        ("♠A K ♦7 5 ♣5", Cause::SharedSuit, "♠"),
        ("hearts: 2 4 6 8", Cause::SharedSuit, "hearts"),
        ("2, 4, 6 and 8 of hearts", Cause::SharedSuit, "hearts"),
        ("J Q of hearts, 5c 6c cut 2h", Cause::SharedSuit, "hearts"),
        ("2 4 6 8 cut 10 all hearts", Cause::SharedSuit, "hearts"),
        ("4 5 cut 6 7 8", Cause::UnclearStarter, "cut"),
        ("cut", Cause::UnclearStarter, "cut"),
        ("threw 4 6 5 10 10 J", Cause::UnclearThrow, "threw"),
        ("456TTJ your crib", Cause::UnclearCrib, "your crib"),
        ("456TTJ 94-86* my crib", Cause::UnclearCrib, "my crib"),
        ("5 10 11 12", Cause::CourtNumber, "11"),
        ("5H 13S", Cause::CourtNumber, "13S"),
        ("5H ♠", Cause::NoRank, "♠"),
        ("2 4 6 8 of hearts cut qs", Cause::SharedSuit, "hearts"),
        ("2 4 6 8 hearts, Q spades", Cause::SharedSuit, "hearts"),
        ("all hearts 2 4 6 8", Cause::NoRank, "hearts"),
        ("2 4 6 8 all", Cause::UnknownWord, "all"),
        ("5 5 6 all clubs", Cause::Repeated("5C".parse().unwrap()), "5"),
        ("A234567", Cause::TooMany(7), "7"),
        ("4 5 cut 6 cut 9", Cause::UnclearStarter, "cut"),
    ] {
        let error = text.parse::<Written>().unwrap_err();
        assert_eq!((error.cause(), &text[error.span()]), (cause, blamed), "{text}");
    }
    assert_eq!("5H 5".parse::<Hand>().unwrap_err().to_string(), "“5” needs a suit, as in 5H.");
}

#[test]
fn the_limit_is_a_thousand_characters() {
    let padded = |length| format!("{:length$}", "5♥").parse::<Written>();
    assert!(padded(1000).is_ok());
    assert_eq!(padded(1001).unwrap_err().cause(), Cause::TooLong);
}

#[test]
fn scores_are_told_from_cards() {
    let read = |text: &str| {
        let written: Written = text.parse().unwrap();
        (written.cards.len(), written.score.map(|score| (score.mine, score.theirs, score.i_deal)))
    };
    assert_eq!(read("94-86*"), (0, Some((94, 86, Some(false)))));
    assert_eq!(read("94* – 86"), (0, Some((94, 86, Some(true)))));
    assert_eq!(read("94-86"), (0, Some((94, 86, None))));
    assert_eq!(read("(0*-0) 4-5-6-10-10-J"), (6, Some((0, 0, Some(true)))));
    assert_eq!(read("4C 5D 6S TH TC JD 112-13"), (6, Some((112, 13, None))));
    assert_eq!(read("456-789"), (6, None));
    assert_eq!(read("5-5 6-7"), (4, None));
}
