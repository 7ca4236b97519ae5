//! Hands in the sentences of a column, a forum or a game's log.

use cribbage::{Card, Cause, Hand, Rank, Show, Suit, Written};

fn parse(text: &str) -> Written {
    text.parse().unwrap_or_else(|error| panic!("{text}: {error}"))
}

/// All that was read, as `cards (throw) | starter, score, seat, crib`, with no guessed suit.
fn summary(text: &str) -> String {
    let written = parse(text);
    let name = |card: &Card| {
        card.to_string()[..2 - usize::from(written.guessed.contains(*card))].to_owned()
    };
    let names = |cards: Hand| cards.iter().map(name).collect::<Vec<_>>().join(" ");
    let parts = [
        Some(names(written.cards)),
        (!written.thrown.is_empty()).then(|| format!(" ({})", names(written.thrown))),
        written.starter.map(|card| format!(" | {}", name(&card))),
        written.score.map(|score| format!(", {}-{}", score.mine, score.theirs)),
        written.i_deal.map(|i_deal| if i_deal { ", dealer" } else { ", pone" }.into()),
        written.crib.then(|| ", crib".into()),
    ];
    parts.into_iter().flatten().collect()
}

pub fn assert_read(cases: &[(&str, &str)]) {
    for (text, expected) in cases {
        assert_eq!(summary(text), *expected, "{text}");
    }
}

#[test]
fn harmless_words_are_passed_over() {
    assert_read(&[
        ("a 2-6-9-Q flush, cut 4", "2 6 9 Q | 4"),
        ("two sixes and two knaves", "6 6 J J"),
        ("you hold 2-3-4-9 and a 6 has been cut", "2 3 4 9 | 6"),
        ("7 7 8 9 and another 8 on the cut", "7 7 8 9 | 8"),
        ("♦9 ♣10 jack of spades 0H | 1C", "9D TC JS TH | AC"),
        ("What would you throw from 2 3 6 7 9 K?", "2 3 6 7 9 K"),
        ("Dealer holds 4-5-6-6-J-Q. Best discard?", "4 5 6 6 J Q, dealer"),
        ("Last night I got 5H 5C 5D JS and the cut was the 5S!!", "5H 5C 5D JS | 5S"),
        ("How many points is 4 4 5 6 with a 6 turned up?", "4 4 5 6 | 6"),
        ("how much is 7 7 8 8 9 worth", "7 7 8 8 9"),
        ("Can someone count this for me? 3 3 4 5 cut 4", "3 3 4 5 | 4"),
        ("Is this right? 6 7 8 9 + 9", "6 7 8 9 | 9"),
        ("My wife had 2 3 4 4 and we cut a 4", "2 3 4 4 | 4"),
        ("Grandpa's hand: J J Q K, starter 10", "J J Q K | T"),
        ("What a hand! I had A 2 3 4 cut 5", "A 2 3 4 | 5"),
        ("Help please: A 4 4 10 with a J cut", "A 4 4 T | J"),
        ("Starter card is 7♦. Bob shows 7♠ 8♥ 8♣ 9♦", "7S 8H 8C 9D | 7D"),
        ("2 5 8 J heart flush with the king of clubs cut", "2H 5H 8H JH | KC"),
        ("flush in spades, 3 6 9 K, cut 2", "3S 6S 9S KS | 2"),
        ("A 3 7 9 flush and a Q cut", "A 3 7 9 | Q"),
        ("3 6 9 K no flush, cut 2", "3 6 9 K | 2"),
        ("a pair of deuces and two treys, cut 4", "2 2 3 3 | 4"),
        ("three fives and the knave of clubs, five of clubs turned", "5 5 5 JC | 5C"),
        ("Had 4 5 5 6 and luckily a 4 was cut", "4 5 5 6 | 4"),
        ("Held 7 8 8 9, the cut came 7. Nice!", "7 8 8 9 | 7"),
        ("Look at this beauty: 4 4 5 6 6", "4 4 5 6 6"),
        ("Thanks! 10 10 J Q and a 5 for the cut", "T T J Q | 5"),
        ("5 5 10 J plus a Q on the flip", "5 5 T J | Q"),
        ("#cribbage 6 6 9 9 cut 6", "6 6 9 9 | 6"),
        ("Which two go in the crib? 2 3 7 8 Q K", "2 3 7 8 Q K"),
        ("JH 5C 5D 5S with nobs, cut 5H", "JH 5C 5D 5S | 5H"),
        ("Best crib ever: 5 5 5 10 with a 5 cut", "5 5 5 T | 5, crib"),
        ("Playing with my dad and got dealt 5 5 5 5 J K lol", "5 5 5 5 J K"),
        ("2-3-4-5-6-7 what do I throw away", "2 3 4 5 6 7"),
        ("I had two 7s and two 8s and a 9 was turned up", "7 7 8 8 | 9"),
        ("Ok so I had 6,7,8,8 and my buddy flipped a 7. How many?", "6 7 8 8 | 7"),
        ("we're arguing about 4 4 4 7 with a 4 cut, help!", "4 4 4 7 | 4"),
        ("hubby says J Q K K with a 5 is sixteen", "J Q K K 5"),
        ("Why is 2 4 6 8 with a Q worth zero?", "2 4 6 8 Q"),
        ("A nineteen hand: 2 4 8 10 cut Q", "2 4 8 T | Q"),
        ("Just scored this: 5♥ 5♣ 5♦ 10♠ starter 5♠ 🎉🎉", "5H 5C 5D TS | 5S"),
        ("Cards in hand: 3H 3S 6D 9C. Cut card: 3D.", "3H 3S 6D 9C | 3D"),
        ("Up card 6, hand 4 5 5 6", "4 5 5 6 | 6"),
        ("Turn-up was the jack of hearts, I was holding 5 10 Q K", "5 T Q K | JH"),
        ("Player's hand: [9♠, 9♥, 6♣, 6♦]  Starter: [3♠]", "9S 9H 6C 6D | 3S"),
        (
            "Two fives, a jack and a queen with a five turned. Best hand I've had all year",
            "5 5 J Q | 5",
        ),
        ("I had the 5 of hearts, the 5 of clubs, a 10 and a K; a 5 came up", "5H 5C T K 5"),
        ("Mom held 3 3 3 9 and Dad cut her a 6", "3 3 3 9 | 6"),
        ("Kitty: 2 2 9 K, cut 2", "2 2 9 K | 2, crib"),
        ("Seriously?! 4 4 5 6, and then a 6 gets cut", "4 4 5 6 | 6"),
        ("She kept 7 7 8 8 and the starter was a 9. Wow", "7 7 8 8 | 9"),
        ("6 7 8 9 10 J - which cards should I ditch?", "6 7 8 9 T J"),
        ("Hi guys, newbie here. Does A 2 3 K Q count anything?", "A 2 3 K Q"),
    ]);
}

#[test]
fn a_throw_is_found_among_the_cards_dealt() {
    assert_read(&[
        ("A-4-6-6-9-K and toss 9-K", "A 4 6 6 9 K (9 K)"),
        ("dealt 3 4 7 8 J K, kept 3 4 7 8, cut the Q", "3 4 7 8 J K (J K) | Q"),
        ("threw 2 Q from 2 5 6 7 7 Q", "2 5 6 7 7 Q (2 Q)"),
        ("I was dealt 3-8-8-8-9-K. I pitched 3-K", "3 8 8 8 9 K (3 K)"),
        ("As dealer, I was dealt 2-2-3-4-9-Q and discarded 9-Q", "2 2 3 4 9 Q (9 Q), dealer"),
        ("Holding 5 5 6 7 J Q I tossed the J and Q into my own crib", "5 5 6 7 J Q (J Q), dealer"),
        ("Keep 2-3-4-4 from 2-3-4-4-8-K", "2 3 4 4 8 K (8 K)"),
        ("From A-A-4-6-10-J, keep A-A-4-10 and throw 6-J", "A A 4 6 T J (6 J)"),
        ("2-2-6-9-J-K, toss 2-6", "2 2 6 9 J K (2 6)"),
        ("2-3-4-6-8-9 (8-9) 45-51*", "2 3 4 6 8 9 (8 9), 45-51, pone"),
        ("Dealt: 4C 5D 6S TH TC JD\nDiscarded: TH TC\nCut: 9C", "4C 5D 6S TH TC JD (TH TC) | 9C"),
        ("Hand: 2h 3h 7c 8d 8s Kc\nKept: 7c 8d 8s Kc", "2H 3H 7C 8D 8S KC (2H 3H)"),
        ("Alice discards 2♣ 9♦ from 2♣ 5♥ 5♠ 9♦ J♣ Q♥", "2C 5H 5S 9D JC QH (2C 9D)"),
        ("I kept 6 7 8 9 out of 2 6 7 8 9 K", "2 6 7 8 9 K (2 K)"),
        ("Dealt A 4 6 6 9 K, threw A 4", "A 4 6 6 9 K (A 4)"),
        ("I gave him 9 K from A 4 6 6 9 K", "A 4 6 6 9 K (9 K)"),
        ("dealt 2 3 4 8 9 K, put the 9 and K in the crib", "2 3 4 8 9 K (9 K)"),
        ("I dumped K Q and kept A 2 2 3", "K Q A 2 2 3 (K Q)"),
        ("kept 5 5 J K, ditched 2 9, he cut me a 5", "5 5 J K 2 9 (2 9) | 5"),
        ("Should I keep the 4 5 6 6 from 4 5 6 6 J Q?", "4 5 6 6 J Q (J Q)"),
        ("Dealt 6 7 7 8 Q K. Threw Q K. Cut an 8.", "6 7 7 8 Q K (Q K) | 8"),
        ("With A-5-6-7-9-10 most experts keep 5-6-7-9", "A 5 6 7 9 T (A T)"),
        ("The right toss from 3-4-6-8-10-K is 10-K", "3 4 6 8 T K (T K)"),
        ("Hold 4-5-6-J and give up 2-9", "4 5 6 J 2 9 (2 9)"),
        ("I'd hang on to 2 3 4 4 and send Q K to the crib", "2 3 4 4 Q K (Q K)"),
        ("Computer discards 8D KC from AS 2S 3H 4C 8D KC", "AS 2S 3H 4C 8D KC (8D KC)"),
        ("dealt 2 2 5 9 J Q as dealer, tossed a pair of 2s", "2 2 5 9 J Q (2 2), dealer"),
        ("Got dealt A-3-5-7-9-J, ugh. Went with 3-5-7-J.", "A 3 5 7 9 J (A 9)"),
        ("2-3-3-4-Q-K: keep 2-3-3-4, toss Q-K", "2 3 3 4 Q K (Q K)"),
        ("Discard 7-8 from A-2-2-7-8-Q to your own crib", "A 2 2 7 8 Q (7 8), dealer"),
    ]);
}

#[test]
fn the_score_and_the_seat_are_found_in_a_sentence() {
    assert_read(&[
        (
            "The score was 98-104* and you're dealt 2 2 6 9 J K. What do you keep?",
            "2 2 6 9 J K, 98-104, pone",
        ),
        ("456TTJ 110-103 as pone", "4 5 6 T T J, 110-103, pone"),
        ("You are pone at 87-92 with A-2-3-7-8-K", "A 2 3 7 8 K, 87-92, pone"),
        ("Tough one. 3 4 5 5 9 10, opponent's crib", "3 4 5 5 9 T, pone"),
        ("Not sure what to keep here: A 2 6 7 8 K (my crib)", "A 2 6 7 8 K, dealer"),
        ("You're dealt 3 3 4 9 10 K and it's your crib", "3 3 4 9 T K, dealer"),
        ("I'm the dealer with 4 5 6 9 9 K", "4 5 6 9 9 K, dealer"),
        ("I’m dealing. 2 3 5 8 Q Q", "2 3 5 8 Q Q, dealer"),
        ("Non-dealer, 2-4-6-8-10-Q", "2 4 6 8 T Q, pone"),
        ("456TTJ (dealer)", "4 5 6 T T J, dealer"),
        ("Opponent is dealer and I have A 3 5 7 9 J", "A 3 5 7 9 J, pone"),
        ("Down 110-98, holding 2 3 4 5 9 K, their crib", "2 3 4 5 9 K, 98-110, pone"),
        ("Trailing 88-101 as pone with 5-6-7-8-Q-K", "5 6 7 8 Q K, 88-101, pone"),
        ("Score: 45-52. Hand: 3 4 4 5 J K", "3 4 4 5 J K, 45-52"),
        ("At 115-117 I held 2 3 4 J, cut 9", "2 3 4 J | 9, 115-117"),
        ("Today's puzzle: A-2-2-7-8-9, your opponent's crib", "A 2 2 7 8 9, pone"),
        ("Hand of the day – 3 4 6 7 8 J – pone – 60-72", "3 4 6 7 8 J, 60-72, pone"),
        ("In the last game I picked up A-A-2-3-K-K as the dealer", "A A 2 3 K K, dealer"),
        (
            "This week's problem: you're the dealer, the score is 64*-70, and you pick up 2-3-7-8-J-Q.",
            "2 3 7 8 J Q, 64-70, dealer",
        ),
        ("Your cards: AH 4D 4S 9C JD KH (your crib)", "AH 4D 4S 9C JD KH, dealer"),
        ("I was pone with 3 3 4 4 9 Q at 101-112", "3 3 4 4 9 Q, 101-112, pone"),
        ("Score 101 to 112, my crib, 3 3 4 4 9 Q", "3 3 4 4 9 Q, 101-112, dealer"),
        ("leading 90-75, I'm pone, 4 6 7 8 9 10", "4 6 7 8 9 T, 90-75, pone"),
        (
            "What's the best discard with A 2 3 9 10 J when it's the opponent's crib?",
            "A 2 3 9 T J, pone",
        ),
        ("ACC tournament hand: 4 5 6 7 8 8, their deal", "4 5 6 7 8 8, pone"),
        ("First hand of the game, 0-0, 2 4 5 5 9 K, I deal", "2 4 5 5 9 K, 0-0, dealer"),
    ]);
}

#[test]
fn the_words_passed_over_are_listed_as_typed() {
    assert_eq!(parse("Wow, José had 4 5 5 6 and a 4 was cut").passed_over, ["Wow", "José"]);
    assert!(parse("I had 7 8 and a 9 with a 6 on the cut").passed_over.is_empty());
}

#[test]
fn a_flush_is_counted_when_the_text_speaks_of_one() {
    for (text, total) in [
        ("a 2-6-9-Q flush, cut 4", 8),
        ("2-6-9-Q no flush, cut 4", 4),
        ("2H 6 9 Q flush, cut 4H", 9),
        ("2 6 9 J flush, cut 4C", 8),
    ] {
        let written = parse(text);
        let show = Show::hand(written.cards, written.starter.unwrap()).unwrap();
        assert_eq!(show.total(), total, "{text}");
    }
}

#[test]
fn words_that_could_change_the_cards_are_refused() {
    for (text, cause, blamed) in [
        ("5 5 J not K", Cause::Qualifier, "not"),
        ("5 5 J K or Q", Cause::Qualifier, "or"),
        ("5 5 J K instead of Q", Cause::Qualifier, "instead"),
        ("5 5 J K without the K", Cause::Qualifier, "without"),
        ("I didn’t keep 5 5 J K", Cause::Qualifier, "didn’t"),
        ("a run from 3 to 6, cut 5", Cause::Qualifier, "run"),
        ("5 5 J and a face card", Cause::Qualifier, "face"),
        ("5 5 5 and the right jack", Cause::Qualifier, "right jack"),
        ("trips and a 9", Cause::Prose, "trips"),
        ("7 7 8 9 and another on the cut", Cause::Prose, "another"),
        ("5 5 J K for 8", Cause::StrayNumber, "8"),
        ("5 5 J K 8 points", Cause::StrayNumber, "8"),
        ("5 5 J K and he has 4 left", Cause::StrayNumber, "4"),
        ("Game 3: 5 5 J K", Cause::StrayNumber, "3"),
        ("Round 2, 5 5 J K", Cause::StrayNumber, "2"),
        ("The score is 98 and I hold 5 5 J K", Cause::StrayNumber, "98"),
        ("fifteen two, 5 5 J K", Cause::StrayNumber, "two"),
        ("5 5 J K hoping for a 5", Cause::UnknownWord, "hoping"),
        ("5 5 J kween", Cause::UnknownWord, "kween"),
        ("5 5 J K cut kween", Cause::UnknownWord, "kween"),
        ("5 5 J K AKW", Cause::UnknownWord, "AKW"),
        ("5 5 J K kng", Cause::UnknownWord, "kng"),
        ("5 5 J K 9W", Cause::UnknownWord, "9W"),
        ("2 4 6 8 all harts", Cause::UnknownWord, "harts"),
        ("hello there", Cause::UnknownWord, "hello"),
        ("5 5 J K cut 5, my heart sank", Cause::NoRank, "heart"),
        ("5 5 J K, what cut do I want?", Cause::UnclearStarter, "cut"),
        ("2 3 4 a please", Cause::UnclearAce, "a"),
        ("dealt a 4 6 6 9 k, threw a 4", Cause::UnclearAce, "a"),
        ("kh qh jh as please", Cause::UnclearAce, "as"),
        ("5 5 5 J with nobs, cut 5", Cause::UnclearSuits, "nobs"),
        ("2 2 6 9 flush", Cause::UnclearSuits, "flush"),
        ("3 6 9 K, almost a flush", Cause::UnclearSuits, "flush"),
        ("A-4-6-6-9-K and toss 9-Q", Cause::NotDealt, "Q"),
        ("dealt 3 4 7 8 J K, threw 8 K, kept 3 4 7 8", Cause::NotDealt, "8"),
        ("dealt JH JS 2C 3C 4D 9D, threw J 9", Cause::NoSuit, "J"),
        ("dealt 3 4 7 8 J K, he threw J K", Cause::UnclearThrow, "threw"),
        ("456TTJ 94*-86 as pone", Cause::UnclearCrib, "pone"),
    ] {
        let error = text.parse::<Written>().expect_err(text);
        assert_eq!((error.cause(), &text[error.span()]), (cause, blamed), "{text}");
    }
    assert_eq!("4C 5D please".parse::<Hand>().unwrap_err().cause(), Cause::UnknownWord);
}

#[test]
fn no_slip_in_the_name_of_a_card_is_passed_over() {
    let names = Rank::ALL.map(Rank::name).into_iter().chain(Suit::ALL.map(Suit::name));
    let spelt = "three four five seven eight nine".split(' ');
    for name in names.chain(spelt).filter(|name| name.len() > 3) {
        for place in 1..name.len() {
            let (head, letter, tail) =
                (&name[..place - 1], &name[place..=place], &name[place + 1..]);
            let before = &name[place - 1..place];
            let dropped = format!("{head}{before}{tail}");
            let doubled = format!("{head}{before}{letter}{letter}{tail}");
            let changed = format!("{head}{before}z{tail}");
            let swapped = format!("{head}{letter}{before}{tail}");
            // Two of these are everyday words.
            let slips = [dropped, doubled, changed, swapped];
            for slip in slips.iter().filter(|slip| !["for", "there"].contains(&slip.as_str())) {
                let written = format!("2 4 6 8, {slip}").parse::<Written>();
                assert!(written.ok().is_none_or(|it| it.passed_over.is_empty()), "{slip}");
            }
        }
    }
}
