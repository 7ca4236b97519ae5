//! Random taps and typed ranks, with every total held against what the player has given.

use std::collections::{BTreeMap, BTreeSet};

use cribbage::{Card, CribFlush, Hand, PartialCard, Show, Suit};
use fastrand::Rng;
use serde_json::{Value, json};

use crate::page::{Page, list, open, text};

/// Few, so that hands meet again, and Jacks, twins and flushes are common.
const RANKS: [char; 7] = ['2', '4', '5', '9', 'J', 'J', 'Q'];

/// A hand's cards in order, its starter, and whether its flush needs the starter.
type Counted = (Vec<PartialCard>, PartialCard, bool);

#[derive(Default)]
struct Given {
    cards: BTreeSet<String>,
    /// The ranks of each hand that was said to be a flush.
    flushes: BTreeSet<String>,
    /// Those of each hand and starter that were said to share a suit, and of each starter with nobs.
    with_starter: BTreeSet<String>,
}

fn ranks(cards: &[PartialCard]) -> String {
    cards.iter().map(|card| card.rank.letter()).collect()
}

/// The counted hand on Count's felt.
fn on_felt(page: &Page) -> Option<(Counted, u64)> {
    let view = page.view();
    let total = page.total().filter(|_| view["tab"]["name"] == "count")?;
    let card = |code: &Value| text(code).split('.').next().unwrap().parse().unwrap();
    let mut cards: Vec<PartialCard> = page.slots("card").iter().map(card).collect();
    let starter = cards.pop()?;
    cards.sort();
    let needs_five = view["tab"]["view"]["crib"] == true && view["options"]["flush"] == "five";
    Some(((cards, starter, needs_five), total))
}

/// Every counted hand in Count, each as it is when it is turned to.
fn totals(page: &Page) -> Vec<(Counted, u64)> {
    let mut page = page.reload();
    let round = page.act(json!({ "open": "count" })).tab()["round"].take();
    let mut all = Vec::from_iter(on_felt(&page).filter(|_| round.is_null()));
    for hand in list(&round["hands"]) {
        let counted = on_felt(page.on(json!({ "show": hand[0] })));
        let marked = text(&hand[1]).split(' ').nth(1).map(|points| points.parse().unwrap());
        assert_eq!(counted.as_ref().map(|it| it.1), marked);
        all.extend(counted);
    }
    all
}

/// The most that the hand can be worth: the least of any suits that agree with all that was given.
fn most((cards, starter, needs_five): &Counted, given: &Given) -> u64 {
    let all = [&cards[..], &[*starter]].concat();
    let suitings = (0..4usize.pow(5)).filter_map(|suits| {
        let card = |(place, it): (usize, &PartialCard)| {
            Card::new(it.rank, Suit::ALL[suits >> (2 * place) & 3])
        };
        let whole: Vec<Card> = all.iter().enumerate().map(card).collect();
        whole.iter().zip(&all).all(|(card, it)| it.could_be((*card).into())).then_some(())?;
        let hand = Hand::new(&whole).ok()?.select(0b1111);
        let rule = if *needs_five { CribFlush::FiveCards } else { CribFlush::FourCards };
        let flush = hand.iter().all(|card| card.suit == hand[0].suit);
        let nobs =
            hand.iter().any(|card| card.to_string() == format!("J{}", whole[4].suit.letter()));
        let is_so = [flush, flush && hand[0].suit == whole[4].suit, nobs];
        Some((is_so, u64::from(Show::crib(hand, whole[4], rule).ok()?.total())))
    });
    let suitings: Vec<_> = suitings.collect();
    let said = [
        given.flushes.contains(&ranks(cards)),
        given.with_starter.contains(&ranks(&all)),
        given.with_starter.contains(&ranks(&[*starter])),
    ];
    // Something once said may since have been taken back.
    let least = |still: u8| {
        let holds =
            |is_so: &[bool; 3]| (0..3).all(|it| is_so[it] || !said[it] || still >> it & 1 == 0);
        suitings.iter().filter(|it| holds(&it.0)).map(|it| it.1).min()
    };
    (0..8).filter_map(least).max().unwrap()
}

/// Makes one move, and returns whether it may change a total whose cards stay as they are.
fn step(page: &mut Page, given: &mut Given, random: &mut Rng) -> bool {
    let mut rank = || random.choice(RANKS).unwrap();
    let typed: Vec<String> = (0..7).map(|_| rank().to_string()).collect();
    let (view, choice) = (page.view(), random.u8(..32));
    let any =
        |values: &Value, random: &mut Rng| random.choice(list(values)).cloned().unwrap_or_default();
    let held = any(&view["screen"]["felt"]["slots"], random)["card"].take();
    let tab = text(&view["tab"]["name"]);
    match choice {
        0..7 => _ = page.each("pick", &typed[0]),
        7..11 => {
            let card = format!("{}{}", typed[0], random.choice(['C', 'H', 'H']).unwrap());
            page.each("pick", &card);
            given.cards.insert(card);
        }
        11 if held.is_string() => {
            _ = page.on(json!({ if tab == "throw" { "touch" } else { "takeBack" }: held }))
        }
        12..18 => {
            let (four, cut) = (typed[..4].join(" "), &typed[4]);
            let flush = "2 4 9 J flush".to_owned();
            let texts = [
                four.clone(),
                format!("{four} cut {cut}"),
                format!("crib: {four}"),
                cut.clone(),
                typed[..6].join(" "),
                flush,
            ];
            let text = random.choice(&texts).unwrap();
            given.flushes.extend(text.ends_with("flush").then(|| "249J".into()));
            page.try_enter(text);
            // A hand typed anew is another hand, whatever its ranks.
            return true;
        }
        18..22 if let Some(((cards, starter, _), _)) = on_felt(page) => {
            let about = any(&view["tab"]["view"]["questions"], random)["about"].take();
            let all = [&cards[..], &[starter]].concat();
            given.flushes.extend((about == "flush" || about == "allFive").then(|| ranks(&cards)));
            given
                .with_starter
                .extend((about == "starter" || about == "allFive").then(|| ranks(&all)));
            given.with_starter.extend((about == "nobs").then(|| ranks(&[starter])));
            about.is_string().then(|| page.on(json!({ "answer": [about, random.u8(..4) > 0] })));
            return true;
        }
        22..25 => _ = page.on(json!(if tab == "count" { "nextHand" } else { "clear" })),
        25 if tab == "count" => _ = page.on(json!({ "as": random.choice(["hand", "crib"]) })),
        25 if tab == "peg" => _ = page.on(json!(random.choice(["go", "countHands"]))),
        26 => {
            _ = page
                .act(json!({ "open": random.choice(["count", "count", "count", "throw", "peg"]) }))
        }
        27 => _ = page.act(json!({ "flush": random.choice(["four", "five"]) })),
        28 => *page = page.reload(),
        29 => {
            page.act(json!("undo"));
            return true;
        }
        30 => _ = page.on(json!("clear")),
        _ => {}
    }
    false
}

#[test]
fn no_total_holds_what_was_not_given_or_changes_by_itself() {
    let (mut random, mut bonuses) = (Rng::with_seed(23), 0);
    for _ in 0..60 {
        let (mut page, mut given, mut before) = (open(""), Given::default(), BTreeMap::new());
        for _ in 0..80 {
            let may_change = step(&mut page, &mut given, &mut random);
            let shown =
                page.slots("card").into_iter().filter(|it| text(it).parse::<Card>().is_ok());
            shown.for_each(|card| {
                assert!(given.cards.contains(text(&card)), "{card} in {}", page.link())
            });
            let mut after = BTreeMap::<_, Vec<_>>::new();
            for (hand, total) in totals(&page) {
                assert!(total <= most(&hand, &given), "{total} in {}", page.link());
                bonuses += usize::from(total > most(&hand, &Given::default()));
                after.entry(hand).or_default().push(total);
            }
            for (hand, totals) in after.iter().filter(|_| !may_change) {
                let earlier: Option<&Vec<_>> = before.get(hand);
                assert!(
                    earlier.is_none_or(|it| it.iter().any(|it| totals.contains(it))),
                    "{}",
                    page.link()
                );
            }
            before = after;
        }
    }
    assert!(bonuses > 100, "only {bonuses} totals counted on an answer");
}
