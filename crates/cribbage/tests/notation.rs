//! Hands as people write them.

use cribbage::{Card, Cause, Hand, Move, Rank, Show, Suit, Written, WrittenPlay, rank_points};
use fastrand::Rng;

/// The cards, with any starter after a bar. Suits are left off if any was assumed.
fn read(text: &str) -> String {
    let written: Written = text.parse().unwrap_or_else(|error| panic!("{text}: {error}"));
    let name =
        |card: &Card| card.to_string()[..if written.suits_assumed { 1 } else { 2 }].to_owned();
    let cards: Vec<_> = written.cards.iter().map(name).collect();
    cards.join(" ") + &written.starter.map_or(String::new(), |card| format!(" | {}", name(&card)))
}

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
        ("", ""),
    ] {
        assert_eq!(read(text), expected, "{text}");
    }
}

#[test]
fn doubtful_text_is_refused_and_its_cause_pointed_at() {
    for (text, cause, blamed) in [
        ("4C banana 5H", Cause::UnknownWord, "banana"),
        ("5 5 that 6", Cause::UnknownWord, "that"),
        ("4♣ 5🙂", Cause::UnknownWord, "5🙂"),
        ("5 5 5 J = 14", Cause::UnknownWord, "="),
        ("K Q go", Cause::UnknownWord, "go"),
        ("5H 6C 5♥", Cause::Repeated("5H".parse().unwrap()), "5♥"),
        ("5 5 5 5 five", Cause::FifthOfRank(Rank::Five), "five"),
        ("A-2-3-4-x-x", Cause::AnyTenCard, "x"),
        ("A234XX", Cause::AnyTenCard, "A234XX"),
        ("two 8's", Cause::Prose, "8's"),
        ("two 8’s and a 7", Cause::Prose, "8’s"),
        ("two 8s, 7, 9", Cause::Prose, "two 8s"),
        ("three fives", Cause::Prose, "fives"),
        ("sixes", Cause::Prose, "sixes"),
        ("a pair of 8s", Cause::Prose, "pair"),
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

#[test]
fn a_play_is_read_with_its_gos() {
    let moves = "KH QH 5s go, G 4♣".parse::<WrittenPlay>().unwrap().moves;
    let lay = |card: &str| Move::Lay(card.parse().unwrap());
    assert_eq!(moves, [lay("KH"), lay("QH"), lay("5S"), Move::Go, Move::Go, lay("4C")]);
    assert_eq!("KHQH5SGG4C".parse::<WrittenPlay>().unwrap().moves, moves);
    assert_eq!("khqhjsgg".parse::<WrittenPlay>().unwrap().moves.len(), 5);
}

fn deal(random: &mut Rng) -> [Card; 5] {
    // A short deck makes pairs and Jacks common.
    let mut deck = Card::deck();
    let from = if random.bool() { 0 } else { 36 };
    random.shuffle(&mut deck[from..]);
    deck[from..from + 5].try_into().unwrap()
}

fn symbol(card: Card, symbols: &str) -> char {
    symbols.chars().nth(card.suit as usize).unwrap()
}

#[test]
fn random_hands_survive_every_notation() {
    let notations: [fn(Card) -> String; 8] = [
        |card| card.to_string(),
        |card| format!("{}{}", card.rank.corner(), card.suit.letter()),
        |card| card.to_string().replace('T', "0").replace('A', "1"),
        |card| format!("{}{}\u{FE0F}", card.rank.corner(), symbol(card, "♣♦♥♠")),
        |card| format!("{}{}", symbol(card, "♧♢♡♤"), card.rank.corner()),
        |card| format!("{}{}", card.suit.letter(), card.rank.corner()),
        |card| format!("{}{}", card.rank.corner(), card.suit.name()),
        |card| format!(" {} ", card.name()),
    ];
    let mut random = Rng::with_seed(2);
    for _ in 0..30_000 {
        let cards = deal(&mut random);
        let written = cards.map(random.choice(notations).unwrap());
        let hand =
            written[..4].join(random.choice([" ", ",", ", ", "-", " — ", "\u{A0}", ""]).unwrap());
        let forms =
            ["H | S", "H + S", "H cut S", "H starter: S", "H with S cut", "(H) (S).", "S cut: H"];
        let text: String = (random.choice(forms).unwrap().chars())
            .map(|part| match part {
                'H' => hand.clone(),
                'S' => written[4].clone(),
                other => other.into(),
            })
            .collect();
        let text = random.choice([text.to_lowercase(), text.to_uppercase(), text]).unwrap();
        let expected = format!("{} | {}", Hand::new(&cards[..4]).unwrap(), cards[4]);
        assert_eq!(read(&text), expected, "{text}");
    }
}

#[test]
fn assumed_suits_add_nothing_to_the_count() {
    let mut random = Rng::with_seed(3);
    for _ in 0..20_000 {
        let ranks = deal(&mut random).map(|card| card.rank);
        let kept = random.usize(3..=4);
        let corners = ranks.map(Rank::corner);
        let hand = corners[..kept].join(random.choice([" ", "-", ",", ""]).unwrap());
        let written: Written = format!("{hand} cut {}", corners[kept]).parse().unwrap();
        let show = Show::hand(written.cards, written.starter.unwrap()).unwrap();
        let unavoidable_nobs = ranks[..kept] == [Rank::Jack; Suit::ALL.len()];
        let expected = rank_points(ranks[..=kept].iter().copied()) + u8::from(unavoidable_nobs);
        assert_eq!(show.total(), expected, "{hand}");
        assert!(written.suits_assumed);
    }
}

#[test]
fn no_text_panics_and_every_blame_lies_in_the_text() {
    let pieces: Vec<&str> = "A,1,0,10,5,94,t,j,K,c,S,♥,\u{FE0F},🂺,🂬,é,x,g,go,cut,a ,with ,of,two ,\
        jack,spades,'s,*,-,|,(,), , , ,\0"
        .split(',')
        .collect();
    let mut random = Rng::with_seed(4);
    for _ in 0..200_000 {
        let text: String =
            (0..random.usize(..12)).map(|_| *random.choice(&pieces).unwrap()).collect();
        let errors = [
            text.parse::<Written>().err(),
            text.parse::<WrittenPlay>().err(),
            text.parse::<Hand>().err(),
        ];
        for error in errors.into_iter().flatten() {
            assert!(text.get(error.span()).is_some(), "{text}");
        }
    }
}
