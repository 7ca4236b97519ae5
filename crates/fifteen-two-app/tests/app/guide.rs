//! Every example in the page's guide, against the engine.

use cribbage::{Board, Card, Hand, Rank, Show, Stakes, Target, Variant};
use cribbage_advisor::{Crib, Odds, chances, point_worth};
use serde_json::json;

use crate::page::{list, open, text};

const PAGE: &str = include_str!("../../../../index.html");

#[test]
fn each_example_ends_with_the_answer_that_it_opens_whatever_the_options() {
    let examples: Vec<_> = PAGE.split("<a class=\"example\" href=\"").skip(1).collect();
    assert_eq!(examples.len(), PAGE.matches("href=\"?").count());
    for (example, options) in examples.iter().flat_map(|it| {
        ["", "?game=five-card&flush=four", "?game=three"].map(|options| (it, options))
    }) {
        let (query, rest) = example.split_once("\">").unwrap();
        let (words, _) = rest.split_once("</a>").unwrap();
        let view = open(options).act(json!({ "follow": query.replace("&amp;", "&") })).view();
        let felt = &view["screen"]["felt"];
        let answer = match text(&view["tab"]["name"]) {
            "count" => format!("scores {}", felt["figure"]),
            "throw" => {
                let throw = text(&felt["headline"]).split(',').next().unwrap();
                throw.replace("Best throw:", "throws")
            }
            _ => format!(
                "pays {}",
                list(&view["tab"]["view"]["view"]["calls"]).last().unwrap()["points"]
            ),
        };
        assert!(words.ends_with(&answer), "“{words}” should end “{answer}”");
    }
}

#[test]
fn the_odds_of_a_29_follow_from_the_deal_and_the_cut() {
    let choose = |n: u64, k: u64| (0..k).fold(1, |ways, chosen| ways * (n - chosen) / (chosen + 1));
    let perfect = Odds::of_all_hands(Variant::TwoPlayer).exactly(29) * (choose(52, 4) * 48) as f64;
    // Each perfect hand is dealt with any two of the 47 cards that are neither it nor its starter.
    let lucky = perfect.round() as u64 * choose(47, 2);
    let deals_and_cuts = choose(52, 6) * 46;
    assert_eq!(deals_and_cuts % lucky, 0);
    for odds in [deals_and_cuts / lucky, choose(52, 4) * 48 / perfect.round() as u64] {
        assert!(PAGE.replace(',', "").contains(&format!("once in {odds}.")), "{odds}");
    }

    // No deal and cut is counted twice: only one keep of the six can make 29 with a starter.
    let deal: Hand = "5C 5D 5H JS JC JD".parse().unwrap();
    let starter = Card::new(Rank::Five, cribbage::Suit::Spades);
    let keeps = (0..64).filter_map(|places| Show::hand(deal.select(places), starter).ok());
    assert_eq!(keeps.filter(|show| show.total() == 29).count(), 1);
}

#[test]
fn the_impossible_and_empty_hands_are_as_stated() {
    let odds = Odds::of_all_hands(Variant::TwoPlayer);
    let impossible: Vec<u8> = (0..=29).filter(|&points| odds.exactly(points) == 0.0).collect();
    let [first, second, third, fourth] = impossible[..] else { panic!("{impossible:?}") };
    assert!(PAGE.contains(&format!("to {first} points, nor to {second}, {third} or {fourth}.")));
    assert!(PAGE.contains(&format!("about one in {:.0} is", 1.0 / odds.exactly(0))));
}

#[test]
fn position_and_skunks_are_as_the_engine_has_them() {
    let start = chances(Board::new(0, 0, Target::Long).unwrap(), Crib::Mine, Stakes::Win);
    let mut claims = vec![
        format!("The first dealer wins {:.0}% of games.", 100.0 * start.win),
        format!("{:.0}% of games end in a skunk.", 100.0 * (start.skunk + start.skunked)),
    ];
    for (score, whose) in [(95, ["yours", "theirs"]), (105, ["theirs", "yours"])] {
        let board = Board::new(score, score, Target::Long).unwrap();
        let worth = point_worth(board, Crib::Mine, Stakes::Win);
        let ratio =
            if whose[0] == "yours" { worth.mine / worth.theirs } else { worth.theirs / worth.mine };
        let [more, less] = whose;
        claims.push(format!(
            "Dealing at {score}-{score}, a point of {more} is worth {ratio:.1} of {less}."
        ));
    }
    assert!(claims.iter().all(|claim| PAGE.contains(claim)), "{claims:#?}");
}

/// Craig Hessel's table gives 8.95 and 9.39 for a pair of fives, and 2.86 and 3.99 for a 10 and a King.
#[test]
fn the_crib_tables_are_near_the_published_ones() {
    let tables = serde_json::to_value(fifteen_two_app::crib_tables()).unwrap();
    for (crib, one, other, published) in
        [(0, 4, 4, 8.95), (1, 4, 4, 9.39), (0, 9, 12, 2.86), (1, 12, 9, 3.99)]
    {
        let figure: f64 = text(&tables[crib]["rows"][one][1][other]["figure"]).parse().unwrap();
        assert!((figure - published).abs() < 0.35, "{figure} should be {published}");
    }
}
