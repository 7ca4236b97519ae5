//! Plays as people write them.

use cribbage::{Card, Cause, Move, Pegging, Play, PlayError, Player, Rank, WrittenPlay};
use fastrand::Rng;

pub fn with_gos(text: &str) -> Vec<Move> {
    let moves = text.parse::<WrittenPlay>().and_then(|written| written.with_gos());
    moves.unwrap_or_else(|error| panic!("{text}: {error}"))
}

fn replay(moves: &[Move]) -> Pegging {
    let mut pegging = Pegging::default();
    moves.iter().for_each(|&action| pegging.make(action).unwrap());
    pegging
}

pub fn ranks(moves: &[Move]) -> String {
    moves.iter().map(|action| action.card().map_or('g', |card| card.rank.letter())).collect()
}

#[test]
fn moves_stay_as_written() {
    let moves = |text: &str| text.parse::<WrittenPlay>().unwrap().moves;
    let lay = |card: &str| Move::Lay(card.parse().unwrap());
    let expected = [lay("KH"), lay("QH"), lay("5S"), Move::Go, Move::Go, lay("4C")];
    assert_eq!(moves("KH QH 5s go, G 4♣"), expected);
    assert_eq!(moves("KHQH5SGG4C"), expected);
    assert_eq!(ranks(&moves("khqhjsgg")), "KQJgg");
    assert_eq!(ranks(&moves("K Q J 9")), "KQJ9");
    assert_eq!(ranks(&moves("play: K Q J 9")), "KQJ9");
    assert_eq!(ranks(&moves("(4) (5) (6)")), "456");
    assert_eq!(ranks(&moves("K Q J (30-4) 9")), "KQJgg9");
}

#[test]
fn plays_are_scored_however_they_are_written() {
    for (text, pone, dealer) in [
        ("10 5 (15-2) J 4 (29-1) 9 6 (15-2) 5 7 (27-4)", 0, 9),
        ("x 5 (15 for 2) x 4 (29) go 9 6 [15] 5 7 (27-3-1)", 0, 9),
        ("2 4 (6) 3 (9-3)", 3, 0),
        ("4 7 4 J go 5 7 8 9", 6, 3),
        ("4 7 4 J go 5 go 7 8 9", 6, 3),
        ("P1 - 6, P2 - 9, P1 - 9", 2, 2),
        ("Me: 4\nYou: 6\nMe: 5", 5, 0),
        ("Jack: 7 Zoë: 8 Jack: 9", 3, 2),
        ("Player 1: K, Player 2: Q, Player 1: 5, Player 1: 5", 2, 0),
        ("I led a 7, he played an 8", 0, 2),
        ("pone K dealer Q pone J dealer go", 3, 0),
        ("x 5 5", 2, 2),
    ] {
        let pegging = replay(&with_gos(text));
        let totals = (pegging.total(Player::Pone), pegging.total(Player::Dealer));
        assert_eq!(totals, (pone, dealer), "{text}");
    }
}

#[test]
fn gos_are_put_in_and_taken_out() {
    for (text, expected) in [
        ("K Q J 9", "KQJgg9"),
        ("K Q J go 9", "KQJgg9"),
        ("K Q J go go go 9", "KQJgg9"),
        ("K Q J A go 9", "KQJA9"),
        ("K Q 5 go 2 go 3 go 9", "KQ5g239"),
        ("K Q 5 go 2 go 9", "KQ5g2g9"),
        ("K Q 5 go 2 go", "KQ5g2g"),
        ("K Q 5 go", "KQ5g"),
        ("K Q 5 (25 go) 4", "KQ5g4"),
        // A renege is kept as written, for the calls to point out.
        ("K Q 5 go go 4", "KQ5gg4"),
        ("K Q 5 (25) 4 (4)", "KQ5gg4"),
    ] {
        assert_eq!(ranks(&with_gos(text)), expected, "{text}");
    }
}

#[test]
fn plays_are_read_from_columns_and_logs() {
    for (text, expected) in [
        ("8 K 10? (28-1) 7 7! (14-2)", "8KTgg77"),
        ("Me Them\n4 6\n5 K", "465K"),
        ("Pone plays 4♥ for 4", "4"),
        ("Ann 7 Bob 8 Ann 9", "789"),
        ("ann 7 bob 8 ann 9", "789"),
        ("Pone leads 4, dealer plays 6 for 10, pone plays 5 for 15 and 5 points", "465"),
        (
            "Alice plays 7♥ for 7\nBob plays 8♣ for 15 (2 points)\nAlice plays 9♦ for 24 (3 points)",
            "789",
        ),
        ("I led a 4, he answered with a 7, and I played a 4 for 15-2", "474"),
        ("He opened with a K and I replied with a 5 for 2", "K5"),
        ("7 8 for 15 for 2, 9 for 24 for 3", "789"),
        ("Al 4 Jo 6 Al 5", "465"),
        ("Ann Bob\nK Q\n5 4", "KQ54"),
        ("Pone Dealer\n3 9\n3 K", "393K"),
        ("You: 9 (9)\nComputer: 6 (15) scores 2\nYou: 6 (21) scores 2", "966"),
        ("Opponent led the 3, what should I play?", "3"),
        ("The pegging went 4 4 4 3", "4443"),
        ("K, Q, 5, he says go, 4", "KQ5g4"),
        ("9 (count 9) 6 (count 15) 10 (count 25)", "96T"),
        ("Sue leads a 2. Tom plays a 3. Sue plays a 4.", "234"),
        ("5?! 10 (15-2) 5 (20) J!! (30-1)", "5T5Jgg"),
        ("Red 10 Blue 5 Red 5", "T55"),
        ("Pone: K for 10\nDealer: Q for 20\nPone: J for 30\nDealer: go\nPone pegs 1", "KQJg"),
        ("she leads an 8, I play a 7 making 15", "87"),
        ("Player 1 plays 6H, total 6. Player 2 plays 9C, total 15.", "69"),
        ("K Q J for a go, then 9", "KQJgg9"),
        ("7 7 for a pair", "77"),
        ("We played 3 4 5 last night", "345"),
        ("Dealer: --\nPone: 4 (4)\nDealer: 9 (13)", "49"),
        ("You played 5 (5). Computer played J (15) and scored 2 points.", "5J"),
        ("I lead the 4, opp plays a 9 (13), I play the 2 (15-2)", "492"),
        ("Bill plays a ten, Mary plays a five for fifteen two", "T5"),
        ("Me Opp\n8 7 (15-2)\n6 9 (30-5)", "8769gg"),
        ("4 (4) 5 (9) 6 (15-5) K (25) go 4 (29-1)", "456Kg4g"),
        ("Play went: 10, 10, 10 (30 for 6), go", "TTTg"),
        ("North 6 South 6 North 3 South Q", "663Q"),
        ("He led a 9 so I played my 6", "96"),
        ("Kim: 7 for 7. Lee: 7 for 14 and 2 points. Kim: 7 for 21 and 6 points.", "777"),
        ("After 8 7 6 what's the best reply?", "876"),
        ("pone: Q, dealer: 5 for 15 two points", "Q5"),
        ("Pone 5, Dealer K for 2, Pone 6, Dealer 10 for 31 for 2", "5K6T"),
        ("Me 4 Bob 6 Me 5 Bob K Bob 2", "465Kg2"),
        ("4 4 pegs 2, 4 pegs 6", "444"),
        ("K Q 2 2 for 2", "KQ22"),
    ] {
        assert_eq!(ranks(&with_gos(text)), expected, "{text}");
    }
    let written: WrittenPlay = "Sadly, Ann led 7 and Bob played 8 today".parse().unwrap();
    assert_eq!(written.passed_over, ["Sadly", "today"]);
}

#[test]
fn gos_are_inferred_from_the_middle_of_a_play() {
    let play = *replay(&with_gos("KH QH 5H go 4H")).play();
    assert_eq!(ranks(&play.infer_gos(&with_gos("9C 6C")).unwrap()), "g96");
    assert_eq!(ranks(&play.infer_gos(&with_gos("2C")).unwrap()), "2");
    let again = PlayError::AlreadyLaid("KH".parse().unwrap());
    assert_eq!(play.infer_gos(&with_gos("KH")), Err(again));
}

fn play_after(text: &str) -> Play {
    *replay(&with_gos(text)).play()
}

#[test]
fn text_carries_on_a_play() {
    for (before, text, expected) in [
        ("7", "8 for 15", "8"),
        ("7", "8 for 2", "8"),
        ("7 8", "9 (24-3)", "9"),
        ("4 6", "5 for 5", "5"),
        ("4 6", "he plays a 5", "5"),
        ("7", "8 (15-2) 9 (24-4) K (10)", "89ggK"),
        ("K Q 5", "9", "gg9"),
        ("K Q 5", "4 (4)", "gg4"),
        ("K Q 5", "go 4", "g4"),
        ("K Q 5", "pone 4", "g4"),
        ("K Q 5", "dealer 4 pone 2", "42"),
        ("K K K K", "5 x", "5Q"),
    ] {
        let written = WrittenPlay::read_after(text, &play_after(before));
        let moves = written.and_then(|it| it.with_gos()).map(|moves| ranks(&moves));
        assert_eq!(moves.as_deref(), Ok(expected), "{text} after {before}");
    }
}

#[test]
fn the_suits_on_the_table_do_not_matter() {
    for text in ["7C", "7 for 14", "7H 7D (21-6)", "7 7 7 7"] {
        let read = |before| WrittenPlay::read_after(text, &play_after(before));
        assert_eq!(read("7C"), read("7H"), "{text}");
    }
    let written = WrittenPlay::read_after("7C", &play_after("7C")).unwrap();
    assert_eq!(written.with_gos(), Ok(vec![Move::Lay("7C".parse().unwrap())]));
}

#[test]
fn what_disagrees_with_the_play_so_far_is_named() {
    for (before, text, cause, blamed) in [
        ("7", "8 for 16", Cause::WrongCount(15), "for 16"),
        ("7", "8 (8)", Cause::WrongCount(15), "(8)"),
        ("7 8", "9 (24-2)", Cause::WrongPoints(3), "(24-2)"),
        ("7 8", "15", Cause::BareCount, "15"),
        ("7", "pone 8", Cause::WrongPlayer, "pone"),
        ("7", "Ann 8 Bob 9", Cause::UnseatedName, "Ann"),
        ("7", "Me Them\n8 9", Cause::UnseatedName, "Me"),
        ("K", "x", Cause::AnyTenCard, "x"),
        ("2 2 2 2", "2", Cause::FifthOfRank(Rank::Two), "2"),
        ("A A A A 2 2 2 2", "3", Cause::IllegalMove(PlayError::Over), "3"),
    ] {
        let written = WrittenPlay::read_after(text, &play_after(before));
        let error = written.and_then(|it| it.with_gos()).unwrap_err();
        assert_eq!((error.cause(), &text[error.span()]), (cause, blamed), "{text}");
    }
}

#[test]
fn what_disagrees_with_the_cards_is_named() {
    for (text, cause, blamed) in [
        ("10 5 (16-2)", Cause::WrongCount(15), "(16-2)"),
        ("10 5 (15-3)", Cause::WrongPoints(2), "(15-3)"),
        ("K Q J (30-3) 9", Cause::WrongPoints(4), "(30-3)"),
        ("10 5 (15) (2)", Cause::UnknownWord, "(2)"),
        ("7 8 15 9 24", Cause::BareCount, "15"),
        ("Me: 4 Me: 5", Cause::WrongPlayer, "Me"),
        ("Dealer 4, pone 5", Cause::WrongPlayer, "Dealer"),
        ("Al: 4 Bo: 5 Cy: 6", Cause::WrongPlayer, "Cy"),
        ("4 banana - 5", Cause::UnknownWord, "banana"),
        ("7 8 for 16", Cause::WrongCount(15), "for 16"),
        ("7 8 for 15 for 3", Cause::WrongPoints(2), "for 15 for 3"),
        ("Ann 4 Ann 5 Bob 6", Cause::WrongPlayer, "Ann"),
        ("Dealer Pone\n4 6", Cause::WrongPlayer, "Dealer"),
        ("7 8 and he got 2", Cause::StrayNumber, "2"),
        ("7 8 not 9", Cause::Qualifier, "not"),
        ("K dame J", Cause::UnknownWord, "dame"),
        ("Qn 5 Jk 6", Cause::UnknownWord, "Qn"),
        ("hello", Cause::UnknownWord, "hello"),
        ("5 x x", Cause::AnyTenCard, "x"),
        ("8 9 x", Cause::AnyTenCard, "x"),
        ("x K", Cause::AnyTenCard, "x"),
        ("4 5 cut 6", Cause::UnknownWord, "cut"),
        ("4 5 go 6", Cause::IllegalMove(PlayError::AnyCardFits(9)), "go"),
        ("A A A A 2 2 2 2 3", Cause::IllegalMove(PlayError::Over), "3"),
    ] {
        let error = text.parse::<WrittenPlay>().and_then(|it| it.with_gos()).unwrap_err();
        assert_eq!((error.cause(), &text[error.span()]), (cause, blamed), "{text}");
    }
}

#[test]
fn guesses_are_told_from_what_was_typed() {
    let written: WrittenPlay = "7H six x".parse().unwrap();
    let laid = replay(&written.moves).laid().to_vec();
    assert_eq!(written.guessed, laid[1..].iter().copied().collect());
    assert_eq!(written.any_tens, laid[2..].iter().copied().collect());
}

/// A whole play in which each player lays the first card that fits.
fn random_play(random: &mut Rng) -> Vec<Move> {
    let mut deck = Card::deck();
    random.shuffle(&mut deck);
    let (mut play, mut moves) = (Play::default(), Vec::new());
    while let Some(player) = play.turn() {
        let mut held = deck[4 * player as usize..][..4].iter().copied();
        let fits = |card: &Card| play.pile().with(card.rank).is_some();
        let card = held.find(|card| fits(card) && !play.laid(player).contains(*card));
        moves.push(card.map_or(Move::Go, Move::Lay));
        play.make(moves[moves.len() - 1]).unwrap();
    }
    moves
}

#[test]
fn random_plays_survive_every_way_to_write_the_gos() {
    let mut random = Rng::with_seed(7);
    for _ in 0..10_000 {
        let moves = random_play(&mut random);
        let pegging = replay(&moves);
        let calls = pegging.calls();
        let [mut every, mut once, mut repeated, mut book, mut named, mut bare] =
            [const { String::new() }; 6];
        let (mut is_out, mut laid_after_go) = (false, false);
        for (place, call) in calls.iter().enumerate() {
            let Some(card) = call.card() else {
                if call.action.is_some() {
                    every += "go ";
                    [&mut once, &mut repeated, &mut book]
                        .into_iter()
                        .filter(|_| !is_out)
                        .for_each(|text| *text += "go ");
                }
                is_out = call.action.is_some();
                continue;
            };
            let mut after = calls[place + 1..].iter().take_while(|next| next.card().is_none());
            let points = call.points + u8::from(after.any(|next| next.action.is_none()));
            every += &format!("{card} ");
            once += &format!("{card} ");
            bare += &format!("{card} ");
            repeated += &format!("{card} {}", if is_out { "go " } else { "" });
            book += &format!("{card} ({}-{points}) ", call.count);
            named += &format!("{}: {card}\n", ["Ann", "Bob"][call.player as usize]);
            laid_after_go |= is_out;
            is_out &= call.count < 31;
        }
        // With no gos at all, nothing shows that a player laid twice running.
        let bare = (!laid_after_go).then_some(bare);
        for text in [every, once, repeated, book, named].into_iter().chain(bare) {
            assert_eq!(with_gos(&text), moves, "{text}");
        }
        assert_eq!(Play::default().infer_gos(&moves), Ok(moves));
    }
}
