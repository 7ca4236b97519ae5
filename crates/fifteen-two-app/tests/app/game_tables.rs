//! Play at every table, and matches.

use cribbage::{Awaited, Card, Event, Stage, Who};
use fastrand::Rng;
use serde_json::{Value, json};

use crate::game::{hand, record_of, says, started, wants};
use crate::game_saving::resumed;
use crate::page::{assert_has, list, open, text};
use crate::why_words::assert_are_short;

const TABLES: [&str; 4] = ["two", "three", "four", "five-card"];

#[test]
fn a_deal_takes_eight_taps_at_most_and_never_shows_a_hidden_card() {
    let mut random = Rng::with_seed(11);
    for (table, level) in TABLES.into_iter().zip(["expert", "beginner", "intermediate", "expert"]) {
        let mut page = started(&format!("?play=SECRET&table={table}&level={level}"));
        let (mut taps, mut views) = (vec![0], Vec::new());
        while !wants("over")(&page.table()) {
            let deals = ["Deal", "Next deal"].iter().any(|label| says(label)(&page.table()));
            taps.extend(deals.then_some(0));
            *taps.last_mut().unwrap() += page.play_on(&mut random);
            views.push(page.view());
        }
        assert!(taps.iter().all(|&taps| taps <= 8), "{taps:?}");

        let record = record_of(page.finish(&mut random));
        for view in &views[..views.len() - 1] {
            let step = view["tab"]["view"]["view"]["step"].as_u64().unwrap() as usize;
            let (state, has_moved_on) = (record.state_after(step / 2), step % 2 == 1);
            let last = record.events()[step / 2 - 1];
            let shows_hands = has_moved_on || matches!(last, Event::Count(_));
            let shows_crib =
                matches!(state.awaited(), Awaited::Deal(_) | Awaited::Count(_, Stage::Crib));
            let all = view.to_string();
            let is_named =
                |card: Card| all.contains(&format!("\"{card}\"")) || all.contains(&card.name());
            for &who in &state.rules().variant.seats()[1..] {
                for &card in &*state.keep(who) {
                    let is_laid = state.pegging().laid().contains(&card);
                    assert_eq!(is_named(card), is_laid || shows_hands, "{card} {view}");
                }
            }
            for &card in &*state.crib().filter(|card| !state.thrown(Who::Me).contains(&card)) {
                assert_eq!(is_named(card), shows_crib, "{card} {view}");
            }
        }
    }
}

#[test]
fn every_table_has_hints_undo_own_counting_and_is_saved_at_every_move() {
    let (mut random, mut hints) = (Rng::with_seed(4), Vec::new());
    for table in &TABLES[1..] {
        let mut page = open(&format!("?play=EVERY&table={table}&holes=61"));
        page.on(json!({ "preference": { "counting": "muggins" } })).on(json!("start"));
        let (mut tips, mut claims) = (Vec::new(), 0);
        while !wants("over")(&page.table()) {
            if hand(&page.table()).iter().all(|slot| slot["marked"] == false) {
                assert_eq!(resumed(&page.storage).view(), page.view());
            }
            claims += usize::from(wants("claim")(&page.table()));
            match random.u8(..20) {
                0 => _ = page.in_game(json!("undo")),
                1..5 if page.table()["can_hint"] == true => {
                    let hinted = page.in_game(json!("hint")).table();
                    assert!(hand(&hinted).iter().any(|slot| slot["label"] != ""));
                    tips.push(text(&hinted["tip"]).to_owned());
                    page.in_game(json!("thinkAgain"));
                }
                _ => _ = page.play_on(&mut random),
            }
        }
        assert!(!tips.is_empty() && claims > 0);
        hints.append(&mut tips);
        let found = page.finish(&mut random).table()["findings"]["view"].take();
        assert_has(text(&found["costliest"][0]["cost"]), "points");
        assert!(!found.to_string().contains('%') && found["chances"] == json!([]), "{found}");
    }
    assert_are_short(&hints);
}

#[test]
fn five_card_is_to_61_with_three_for_last() {
    let page = started("?play=LEARN5&game=five-card");
    assert_has(&page.felt(), "Intermediate pegs three for last");
    assert_eq!([&page.table()["board"]["holes"], &page.table()["scores"][1][1]], [61, 3]);
}

#[test]
fn a_games_link_gives_its_own_table_whatever_the_options_become() {
    for (table, option, seats) in [("two", "three", 2), ("four", "two", 4)] {
        let mut page = started(&format!("?play=LINK&table={table}"));
        let link = page.act(json!({ "game": option })).view()["link"].take();
        assert_eq!(list(&page.table()["seats"]).len(), seats);
        assert_eq!(list(&started(text(&link)).table()["seats"]).len(), seats);
    }
}

#[test]
fn the_loser_deals_the_next_game_until_the_match_is_won() {
    let (mut page, mut random) =
        (started("?play=MATCH&holes=61&match=best-of-3&level=beginner"), Rng::with_seed(1));
    let mut wins = [0, 0];
    loop {
        let over = page.play_until(&mut random, wants("over")).table();
        let won = over["ending"]["won"] == true;
        wins[usize::from(!won)] += 1;
        assert_has(
            text(&over["ending"]["detail"]),
            &format!("Best of three: You {}, Beginner {}.", wins[0], wins[1]),
        );
        if wins.contains(&2) {
            assert_has(text(&over["ending"]["detail"]), "The match ");
            assert_eq!(over["control"]["view"], "New match");
            break;
        }
        page = resumed(&page.storage);
        let mut twin = page.reload();
        assert_has(
            &page.on(json!("again")).felt(),
            if won { "They deal first" } else { "You deal first" },
        );
        twin.app.arrive();
        assert_eq!(twin.table()["control"]["view"], "New match");
    }
}

#[test]
fn in_a_club_match_the_coach_and_the_review_go_by_game_points() {
    let mut page = started("?play=CLUB&match=club&from=103-74&level=expert");
    let hinted = page.next().in_game(json!("hint")).table();
    let cards: String = hand(&hinted).iter().map(|slot| text(&slot["card"])).collect();
    let crib = if hinted["seats"][0]["crib"].is_null() { "theirs" } else { "mine" };
    let throw =
        open(&format!("?throw={cards}&crib={crib}&advice=expert&score=103-74&stakes=club")).tab();
    assert_eq!(hinted["tip"], throw["stage"]["view"]["ranking"]["why"]);
    let found: Value = page.finish(&mut Rng::with_seed(1)).table()["findings"]["view"].take();
    assert_has(text(&found["costliest"][0]["cost"]), "game points");
    let replay = page.in_game(json!({ "replay": found["costliest"][0]["replay"] })).table();
    assert_has(text(&replay["control"]["view"]["study"]), "stakes=club");
}
