//! The board for real cards: pegging, the deal, the end of a game and the match.

use fastrand::Rng;
use serde_json::{Value, json};

use crate::page::{Page, assert_has, list, open, text};

/// A board that is ready for its first peg.
pub fn started(game: &str, format: &str) -> Page {
    let mut page = open("?board=");
    page.choose(json!({ "game": game })).choose(json!({ "match": format }));
    for (place, name) in ["Ann", "Bob", "Cy", "Di"].into_iter().enumerate() {
        page.choose(json!({ "name": [place, name] }));
    }
    page.on(json!("start"));
    page
}

impl Page {
    pub fn choose(&mut self, choice: Value) -> &mut Self {
        self.on(json!({ "choose": choice }))
    }

    pub fn score(&mut self, action: Value) -> &mut Self {
        self.act(json!({ "on": { "board": { "score": action } } }))
    }

    /// Pegs any number of points, in as many goes as that takes.
    pub fn pegs(&mut self, who: &str, points: u8) -> &mut Self {
        let goes = (0..points).step_by(29).map(|done| (points - done).min(29));
        goes.fold(self, |page, points| page.score(json!({ "peg": [who, points] })))
    }

    pub fn board(&self) -> Value {
        self.tab()["view"].take()
    }

    pub fn scores(&self) -> Vec<u64> {
        list(&self.board()["sides"]).iter().filter_map(|side| side["score"].as_u64()).collect()
    }

    fn of_sides(&self, field: &str) -> Vec<String> {
        list(&self.board()["sides"]).iter().map(|side| text(&side[field]).into()).collect()
    }

    fn entries(&self) -> Vec<String> {
        list(&self.board()["entries"]).iter().map(|entry| text(&entry["words"]).into()).collect()
    }

    fn game(&mut self, winner: &str, loser: &str, score: u8) -> &mut Self {
        self.pegs(loser, score).pegs(winner, 121)
    }
}

#[test]
fn it_is_ready_in_one_tap_with_no_names_or_the_last_tables() {
    assert_has(&open("?board=").on(json!("start")).felt(), "Game 1: Blue deals");
    let mut page = started("three", "best-of-3");
    page.pegs("left", 5).on(json!("lobby")).on(json!("start"));
    assert_eq!(page.of_sides("name"), ["Ann", "Bob", "Cy"]);
    assert_eq!(
        (page.scores(), text(&page.board()["card"]["title"])),
        (vec![0; 3], "Best of three")
    );
}

#[test]
fn the_crib_passes_left_from_whoever_cut_lowest() {
    let mut page = started("three", "open");
    page.score(json!({ "dealer": "right" })).pegs("me", 2);
    assert_eq!(page.felt(), "Deal 1: Cy’s crib. Ann leads, and counts first.");
    assert_has(&page.score(json!({ "dealer": "me" })).notice(), "has begun");
    assert_eq!(
        page.score(json!("next")).felt(),
        "Deal 2: Ann’s crib. Bob leads, and counts first."
    );
}

#[test]
fn five_card_is_to_61_and_pone_has_three_for_last() {
    let mut page = started("five-card", "open");
    assert_eq!(page.scores(), [0, 3]);
    assert_eq!(page.score(json!({ "dealer": "them" })).scores(), [3, 0]);
    assert_has(&page.pegs("them", 30).pegs("me", 58).felt(), "Ann wins. Bob is skunked.");
}

#[test]
fn partners_share_a_track_and_their_wins() {
    let mut page = started("four", "best-of-3");
    assert_eq!(page.of_sides("name"), ["Ann and Cy", "Bob and Di"]);
    page.game("me", "left", 100).score(json!("next"));
    assert_eq!(page.felt(), "Game 2: Bob deals. Ann and Cy lead 1-0.");
    page.game("partner", "right", 100);
    assert_eq!(page.felt(), "Ann and Cy win. Ann and Cy take the match 2-0.");
}

#[test]
fn each_loser_is_judged_alone_and_three_cut_again() {
    let mut page = started("three", "open");
    page.pegs("me", 91).game("right", "left", 90);
    assert_eq!(page.of_sides("result"), ["Game lost", "Skunked", "Game won"]);
    assert_has(&page.pegs("me", 1).notice(), "The game is over");
    assert_has(&page.score(json!("next")).felt(), "Cut for deal");
}

#[test]
fn reaching_a_matchs_target_exactly_wins_it() {
    let mut page = started("two", "home");
    page.game("them", "me", 60);
    assert_eq!(page.felt(), "Bob wins. Ann is double skunked. Bob leads 4-0.");
    page.score(json!("next")).game("them", "me", 61).score(json!("next"));
    assert_has(&page.felt(), "Game 3: Ann deals");
    assert_has(&page.game("them", "me", 120).felt(), "Bob takes the match 7-0.");
    assert_eq!(page.board()["next"], "New match");
    assert_eq!(page.score(json!("next")).board()["card"]["games"], json!([]));
}

#[test]
fn a_club_card_is_nine_games_with_its_spread() {
    let mut page = started("two", "club");
    for (winner, loser, score) in
        [[("me", "them", 101); 5].as_slice(), &[("them", "me", 101); 3]].concat()
    {
        page.game(winner, loser, score).score(json!("next"));
    }
    assert_has(&page.game("me", "them", 87).felt(), "Ann takes the card with 13/6 +74.");
    assert_eq!(page.of_sides("tally"), ["13/6 +74", "6/3 -74"]);
}

#[test]
fn a_long_match_lists_its_latest_games_until_asked_for_all() {
    let mut page = started("two", "open");
    (0..23).for_each(|game| _ = page.game("me", "them", game).score(json!("next")));
    let card = page.board()["card"].take();
    assert_eq!(card["games"][0], json!(["Game 4", ["121", "3"]]));
    assert_eq!(card["totals"], json!([["Wins", ["23", "0"]]]));
    assert_eq!(list(&page.on(json!("allGames")).board()["card"]["games"]).len(), 23);
}

#[test]
fn any_entry_can_be_taken_back_and_put_back() {
    let mut page = started("two", "open");
    page.pegs("me", 8).pegs("them", 2).score(json!("next")).pegs("me", 4);
    assert_eq!(page.entries(), ["4 for Ann", "Deal 2: Bob’s crib", "2 for Bob", "8 for Ann"]);
    assert_eq!(page.score(json!({ "takeBack": 0 })).scores(), [4, 2]);
    assert_eq!(page.board()["entries"][3]["place"], Value::Null);
    assert_eq!(page.score(json!("putBack")).scores(), [12, 2]);
    assert_has(&page.score(json!({ "takeBack": 2 })).felt(), "Deal 1: Ann’s crib");
    assert_eq!(page.score(json!({ "takeBack": 99 })).scores(), [12, 2]);
}

#[test]
fn undo_goes_back_through_a_win_into_the_last_game() {
    let mut page = started("two", "best-of-3");
    page.game("me", "them", 100).score(json!("next"));
    assert_has(&page.score(json!("undo")).felt(), "Ann wins");
    assert_eq!(page.score(json!("undo")).scores(), [116, 100]);
    assert_eq!(page.board()["card"]["games"], json!([]));
}

#[test]
fn a_player_can_be_renamed_in_mid_game() {
    let mut page = started("two", "open");
    page.pegs("them", 6)
        .on(json!("lobby"))
        .choose(json!({ "name": [1, " \u{202e}Bartholomew the Great"] }));
    assert_eq!(page.reload().board()["back"], "Change this match");
    assert_eq!(page.on(json!("return")).entries(), ["6 for Bartholomew"]);
}

#[test]
fn the_match_and_the_target_can_be_changed_in_mid_game() {
    let mut page = started("two", "open");
    page.pegs("me", 58).on(json!("lobby"));
    page.choose(json!({ "match": "best-of-3" })).choose(json!({ "to": "61" })).on(json!("return"));
    assert_eq!(page.reload().scores(), [58, 0]);
    assert_eq!(page.board()["card"]["title"], "Best of three");
    assert_has(&page.pegs("me", 3).felt(), "Ann wins");
}

#[test]
fn terms_that_the_pegs_do_not_fit_are_refused_with_the_cause() {
    let cases = [
        (0, json!({ "game": "three" }), "another kind of game"),
        (0, json!({ "to": "61" }), "a peg has passed that hole"),
        (1, json!({ "to": "61" }), "played to the other hole"),
        (2, json!({ "match": "best-of-3" }), "would have ended"),
    ];
    for (games, term, cause) in cases {
        let mut page = started("two", "open");
        (0..games).for_each(|_| _ = page.game("me", "them", 100).score(json!("next")));
        let before = page.pegs("me", 70).pegs("them", 2).board();
        assert_has(text(&page.on(json!("lobby")).choose(term).board()["obstacle"]), cause);
        assert_eq!(page.on(json!("return")).board(), before);
    }
}

#[test]
fn a_club_card_is_level_only_if_the_spread_is() {
    for (second_loser, standing) in [(110, "At 2-2, Ann leads on spread"), (100, "level at 2-2")] {
        let mut page = started("two", "club");
        page.game("me", "them", 100).score(json!("next")).game("them", "me", second_loser);
        assert_has(&page.felt(), standing);
    }
}

#[test]
fn the_first_screen_offers_a_game_until_it_is_over() {
    let offer = |page: &Page| page.storage.open("").view()["welcome"]["board"].take();
    let mut page = started("three", "open");
    assert_eq!(offer(&page), Value::Null);
    assert_eq!(offer(page.pegs("left", 12)), "Ann 0, Bob 12, Cy 0");
    assert_eq!(offer(page.pegs("me", 121)), Value::Null);
}

#[test]
fn random_games_with_undo_and_reloads_end_as_their_sums_say() {
    let mut random = Rng::with_seed(17);
    for (game, seats, sides, target) in [
        ("two", &["me", "them"][..], 2, 121),
        ("three", &["me", "left", "right"], 3, 121),
        ("four", &["me", "left", "partner", "right"], 2, 121),
        ("five-card", &["me", "them"], 2, 61),
    ]
    .repeat(5)
    {
        let (mut page, mut pegged) = (started(game, "open"), Vec::new());
        let sums = |pegged: &[(usize, u64)]| -> Vec<u64> {
            let own = |side| pegged.iter().filter(move |it| it.0 % sides == side).map(|it| it.1);
            let for_last = |side| if game == "five-card" && side == 1 { 3 } else { 0 };
            (0..sides).map(|side| (own(side).sum::<u64>() + for_last(side)).min(target)).collect()
        };
        while !sums(&pegged).contains(&target) {
            let (seat, points) = (random.usize(..seats.len()), random.u8(1..16));
            pegged.push((seat, points.into()));
            page.pegs(seats[seat], points);
            if random.u8(..5) == 0 {
                let entry = random.usize(..pegged.len());
                pegged.remove(entry);
                page = page.reload();
                page.score(json!({ "takeBack": entry }));
            }
            assert_eq!(page.scores(), sums(&pegged));
        }
        assert_eq!(page.board()["next"], "Next game");
    }
}
