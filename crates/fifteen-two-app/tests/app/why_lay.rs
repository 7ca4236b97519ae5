//! The sentences about which card to lay, read against their table and against the rules.

use std::collections::BTreeSet;

use cribbage::{Board, Card, Hand, Move, Play, Player, Stakes, Target};
use cribbage_advisor::Lay;
use cribbage_coach::words::rounded_to;
use cribbage_coach::{LAY_PLACES, LayCache, Turn};
use fastrand::Rng;
use fifteen_two_link::{Keyword, compact, compact_moves};
use regex::Regex;

use crate::page::{list, open, shuffled, text};
use crate::why_lay_claims::{CLAIMS, LATER, NEXT, NOW, RISK, Two, rank};
use crate::why_words::{PURPOSE, assert_are_short, assert_decides, figure, ranks_named};

/// A random play, stopped at a turn with a choice.
fn position(hands: [&[Card]; 2], stop: usize) -> Option<(Play, Vec<Move>, Player)> {
    let (mut play, mut moves) = (Play::default(), Vec::new());
    loop {
        let player = play.turn()?;
        let fits = |card: &&Card| {
            !play.laid(player).contains(**card) && play.pile().with(card.rank).is_some()
        };
        let fitting: Vec<&Card> = hands[player as usize].iter().filter(fits).collect();
        if moves.len() >= stop && fitting.iter().any(|card| card.rank != fitting[0].rank) {
            return Some((play, moves, player));
        }
        moves.push(fitting.first().map_or(Move::Go, |&&card| Move::Lay(card)));
        play.make(*moves.last()?).unwrap();
    }
}

#[test]
fn no_note_plays_on_after_the_game_is_won() {
    let note = |query: &str, rank: char| {
        let table = open(query).tab()["view"]["next"]["view"]["table"].take();
        let row = list(&table["rows"]).iter().find(|row| text(&row["card"]).starts_with(rank));
        text(&row.unwrap()["note"]).to_owned()
    };
    let winning = note("?peg=9H&keep=6D9CJCQS&seat=dealer&start=120-108", '6');
    assert_eq!(winning, "Makes 15 and scores 2, which wins the game.");

    // Their pair can be answered with a pair royal, unless the pair takes them out.
    let lead = |score| note(&format!("?peg=&keep=9C9DKHKS&seat=pone&start={score}"), 'K');
    assert!(lead("100-118").contains("If they pair it, your other King makes three of a kind"));
    assert!(!lead("100-119").contains("If they pair it"));
}

#[test]
fn every_sentence_is_true_of_its_table() {
    let shape = [
        &format!(
            "(?i)^(?:(?<aim>To skunk them|To escape the skunk), |(?<despite>At this score), |{PURPOSE}, )?"
        ),
        r"(?<verb>lay|lead) (?:the|an?) (?<best>\w+)",
        r"(?: and take (?<points>\d+) for (?<makes>[^.:,]+)| and (?:save the|keep your) (?<saved>\w+?)(?:s together)?| for (?<wins>[^.]+))?",
        r"(?:, not the (?<other>\w+))?[.:](?: (?<because>[^.]+)\.)??",
        r"(?: The (?<near>\w+) is (?<how>just|almost) as good\.)?$",
    ];
    let shape = Regex::new(&shape.concat()).unwrap();
    let note = Regex::new(concat!(
        r"^Makes (\d+)(?: and scores (\d+))?\.",
        r"(?: They can(?: score with ([^.]+)|not (score|play) on it)\.)?(?: ([^.]+)\.)?$",
    ))
    .unwrap();
    let claims: Vec<_> = CLAIMS
        .iter()
        .map(|claim| (Regex::new(&format!("(?i){}", claim.0)).unwrap(), claim))
        .collect();
    let check = |two: &Two, words: &str, at: &str| {
        let found =
            claims.iter().find_map(|(pattern, claim)| Some((pattern.captures(words)?, claim)));
        let (claim, (kind, columns, is_true)) = found.expect(at);
        assert!(is_true(two, &claim), "{at}");
        (*kind, *columns)
    };
    let (mut random, mut kinds, mut reasons) = (Rng::with_seed(10), BTreeSet::new(), Vec::new());
    for round in 0..1500 {
        let deck = shuffled(&mut random);
        let hands = [&deck[..4], &deck[4..8]];
        let Some((play, moves, player)) =
            position(hands, if round % 20 == 0 { 0 } else { random.usize(1..6) })
        else {
            continue;
        };
        let (keep, seat) = (Hand::new(hands[player as usize]).unwrap(), player.word());
        let stakes = if round % 8 == 0 { Stakes::Club } else { Stakes::Win };
        let start = (round % 2 == 0).then(|| [random.u8(80..119), random.u8(95..119)]);
        let mut query =
            format!("?peg={}&keep={}&seat={seat}", compact_moves(&moves), compact(&keep));
        query += &start.map_or(String::new(), |[mine, theirs]| {
            format!("&start={mine}-{theirs}&stakes={}", stakes.word())
        });
        let view = open(&query).tab()["view"].take();
        let table = &view["next"]["view"]["table"];
        let (why, rows) = (text(&table["why"]), list(&table["rows"]));
        if rows.is_empty() {
            continue;
        }
        let hole = |side: usize| view["board"]["lanes"][side]["front"].as_u64().unwrap() as u32;
        let board = start.map(|_| Board::new(hole(0), hole(1), Target::Long).unwrap());
        let (thrown, starter, suitless) = Default::default();
        let turn = Turn { player, keep, moves, thrown, starter, board, stakes, suitless };
        let advised = LayCache::default().advise(&turn, Default::default()).unwrap();
        let they_hold = turn.seat(Default::default()).unwrap().they_hold();
        let two = |best, rival| Two { turn: &turn, best, rival, they_hold };

        for (row, lay) in rows.iter().zip(&advised.lays) {
            assert_eq!(text(&row["card"]).parse::<Card>().unwrap().rank, lay.card.rank, "{query}");
            let (words, one) = (text(&row["note"]), two(lay, lay));
            let at = format!("{query}: {words}");
            if words.ends_with("which wins the game.") {
                assert_eq!(figure(table, row, "You peg out"), Some(100.0), "{at}");
                assert!(lay.win == Some(1.0), "{at}");
                continue;
            }
            let parts = note.captures(words).expect(&at);
            let part = |place| parts.get(place).map_or("", |it| it.as_str());
            assert_eq!(
                [part(1), part(2).max("0")],
                [&one.count(lay), text(&row["figures"][NOW])],
                "{at}"
            );
            assert_eq!(ranks_named(part(3)), one.scorers(lay), "{at}");
            assert_eq!(
                one.replies(lay).is_empty(),
                part(3).is_empty() && part(4) != "score",
                "{at}"
            );
            parts.get(5).inspect(|set_up| _ = check(&one, set_up.as_str(), &at));
        }

        let at = format!("{query}: {why}");
        let parts = shape.captures(why).expect(&at);
        let part = |name| parts.name(name).map(|it| it.as_str());
        let (best, asked) = (advised.best(), &advised.lays[1]);
        let is_close = |lay: &Lay| advised.compare(lay).gap().is_close();
        reasons.push(why.to_owned());
        assert_eq!(rank(&parts["best"]), best.card.rank, "{at}");
        assert_eq!(parts["verb"].ends_with("ead"), play.pile().count() == 0, "{at}");
        let makes = part("makes").or(part("wins"));
        assert!(makes.is_none_or(|it| two(best, best).makes(&[best.card.rank], it)), "{at}");
        assert!(part("points").is_none_or(|it| it == rows[0]["figures"][NOW]), "{at}");
        assert_eq!(why.ends_with("That wins the game."), advised.goes_out(best), "{at}");
        if why.contains("The game is") {
            let off = |it: &Lay| (it.win.unwrap() - f64::from(why.contains("won"))).abs();
            let most = if why.contains("all but") { 0.01 } else { 0.0 };
            let all = if why.ends_with("choose.") { &advised.lays[..] } else { &advised.lays[..2] };
            assert!(all.iter().all(|it| is_close(it) && off(it) <= most), "{at}");
        }
        if why.contains("The game is") || advised.goes_out(best) {
            continue;
        }
        assert_eq!(part("near").map(rank), is_close(asked).then_some(asked.card.rank), "{at}");
        assert_eq!(part("how") == Some("just"), asked.rank == 1, "{at}");
        let Some(place) = advised.lays.iter().position(|it| !is_close(it)) else {
            assert_eq!(part("because"), None, "{at}");
            continue;
        };

        let two = two(best, &advised.lays[place]);
        let shown = |title: &str| {
            Some([figure(table, &rows[0], title)?, figure(table, &rows[place], title)?])
        };
        // Where the endings have the table, the averages are as it would have shown them.
        let lead = |column: usize| {
            let of = |it: &Lay| {
                [it.scores.into(), it.their_next, it.my_next, it.later(), it.points][column]
            };
            let [best, rival] = shown(["Now", "Risk", "Next", "Later", "Net"][column])
                .unwrap_or([best, two.rival].map(|it| rounded_to(of(it), LAY_PLACES)));
            (best - rival) * if column == RISK { -1.0 } else { 1.0 }
        };
        assert_eq!(shown("Net").is_none(), best.endings.is_some_and(|it| it.goes_on < 0.5), "{at}");
        assert!(part("saved").or(part("other")).is_none_or(|it| two.is_rival(it)), "{at}");
        let columns = match part("because") {
            Some(words) => {
                Some(check(&two, words, &at)).inspect(|it| _ = kinds.insert(it.0)).unwrap().1
            }
            // There was no room for the ground, or it is the points.
            None if part("near").is_some() => continue,
            None if part("other").is_some() => &[],
            None if part("saved").is_some() => &[NEXT, LATER],
            // Making 31 is also a way to the go.
            None if makes == Some("31") => &[NOW, NEXT, LATER],
            None => &[NOW],
        };
        let is_largest =
            |&column: &usize| (NOW..=LATER).all(|other| lead(other) < lead(column) + 0.025);
        match part("way") {
            Some(_) => {
                let endings = [best, two.rival].map(|it| (it.endings.unwrap(), it.win.unwrap()));
                assert_decides(&parts, endings, shown);
                assert!(columns.is_empty() || columns.iter().any(|&it| lead(it) > 0.0), "{at}");
            }
            None if columns.is_empty() => assert!((NOW..=LATER).all(|it| lead(it) <= 0.0), "{at}"),
            None => {
                assert!(columns.iter().any(|it| lead(*it) >= 0.0 && is_largest(it)), "{at}");
                let is_despite = part("despite").or(part("aim")).is_some();
                assert!(
                    if is_despite {
                        part("aim").is_some() || lead(4) <= 0.0
                    } else {
                        lead(4) >= 0.0
                    },
                    "{at}"
                );
            }
        }
    }
    assert!(kinds.len() >= CLAIMS.len() - 4, "{kinds:?}");
    assert_are_short(&reasons);
}
