//! Random hands, written in many styles.

use cribbage::{Card, Hand, Rank, Show, Suit, Written, WrittenPlay, rank_points};
use fastrand::Rng;

use super::read;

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
        let hand = Hand::new(&cards).unwrap();
        assert_eq!(hand.to_string().parse(), format!("{hand}.").parse::<Hand>());
    }
}

#[test]
fn no_card_of_a_bare_list_is_taken_for_a_word() {
    let mut random = Rng::with_seed(9);
    for _ in 0..20_000 {
        // Aces are the cards that look like words.
        let mut deck = Card::deck();
        random.shuffle(&mut deck[..12]);
        let cards = &deck[..random.usize(1..=6)];
        let names = cards.iter().map(|card| card.to_string()[..random.usize(1..=2)].to_owned());
        let text = names.collect::<Vec<_>>().join(" ");
        let ranks: Vec<_> = cards.iter().map(|card| card.rank).collect();
        let hand: Written = text.parse().unwrap_or_else(|error| panic!("{text}: {error}"));
        assert!(hand.cards.iter().map(|card| card.rank).eq(ranks.clone()), "{text}");
        let play: WrittenPlay = text.parse().unwrap_or_else(|error| panic!("{text}: {error}"));
        assert!(play.moves.iter().filter_map(|it| Some(it.card()?.rank)).eq(ranks), "{text}");
    }
}

#[test]
fn random_hands_survive_being_told_as_a_story() {
    let mut random = Rng::with_seed(5);
    for _ in 0..20_000 {
        let mut ranks = deal(&mut random).map(|card| card.rank);
        ranks[..4].sort();
        let plural = random.choice(["s", "'s", "’s"]).unwrap();
        let numbers = random.choice([["two", "three", "four"], ["2", "3", "4"]]).unwrap();
        let one = |rank: Rank| match rank {
            Rank::Ace | Rank::Eight => format!("an {}", rank.name()),
            _ => format!("a {}", rank.name()),
        };
        let phrase = |alike: &[Rank]| match alike.len() {
            1 => one(alike[0]),
            2 if random.bool() => format!("a pair of {}{plural}", alike[0].name()),
            cards => format!("{} {}{plural}", numbers[cards - 2], alike[0].corner()),
        };
        let phrases: Vec<_> = ranks[..4].chunk_by(Rank::eq).map(phrase).collect();
        let hand = phrases.join(random.choice([", ", " and "]).unwrap());
        let starter = one(ranks[4]);
        let stories = [
            format!("I had {hand} with {starter} on the cut"),
            format!("My hand was {hand}, and the starter was {starter}!"),
            format!("We held {hand} w/ {starter} cut 🎉"),
            format!("The cut was {starter}. I had {hand}."),
        ];
        let text = random.choice(stories).unwrap();
        let [a, b, c, d, starter] = ranks.map(Rank::letter);
        assert_eq!(read(&text), format!("{a} {b} {c} {d} | {starter}"), "{text}");
    }
}

#[test]
fn random_deals_survive_being_grouped_by_suit() {
    let mut random = Rng::with_seed(6);
    for _ in 0..10_000 {
        let mut cards = deal(&mut random);
        cards.sort_by_key(|card| card.suit);
        let suit_leads = random.bool();
        let group = |cards: &[Card]| {
            let ranks: String = cards.iter().map(|card| card.rank.corner()).collect();
            let suit = symbol(cards[0], "♣♦♥♠");
            if suit_leads { format!("{suit}{ranks}") } else { format!("{ranks}{suit}") }
        };
        let groups: Vec<_> = cards.chunk_by(|a, b| a.suit == b.suit).map(group).collect();
        let text = groups.join(random.choice([" ", ", ", ""]).unwrap());
        assert_eq!(read(&text), Hand::new(&cards).unwrap().to_string(), "{text}");
    }
}

#[test]
fn random_deals_survive_having_their_keep_or_throw_named_again() {
    let forms = [
        "D and toss T",
        "I was dealt D. Sadly I pitched T",
        "threw T from D",
        "What a hand! Dealt D, kept K",
        "from D, keep K and throw T",
        "D (T) 45-51",
    ];
    let mut random = Rng::with_seed(8);
    for _ in 0..10_000 {
        let mut deck = Card::deck();
        random.shuffle(&mut deck[..24]);
        let mut ranks: Vec<_> = deck[..6].iter().map(|card| card.rank).collect();
        ranks[..4].sort();
        ranks[4..].sort();
        let mut dealt = ranks.clone();
        dealt.sort();
        let gap = random.choice([" ", "-", ", "]).unwrap();
        let list =
            |ranks: &[Rank]| ranks.iter().map(|it| it.corner()).collect::<Vec<_>>().join(gap);
        let text: String =
            (random.choice(forms).unwrap().split_inclusive([' ', ',', '.', '(', ')']))
                .map(|word| match word.trim_end_matches([' ', ',', '.', ')']) {
                    "D" => list(&dealt) + &word[1..],
                    "K" => list(&ranks[..4]) + &word[1..],
                    "T" => list(&ranks[4..]) + &word[1..],
                    _ => word.into(),
                })
                .collect();
        let written: Written = text.parse().unwrap_or_else(|error| panic!("{text}: {error}"));
        let ranks_of = |cards: Hand| cards.iter().map(|card| card.rank).collect::<Vec<_>>();
        assert_eq!(ranks_of(written.cards), dealt, "{text}");
        assert_eq!(ranks_of(written.thrown), ranks[4..], "{text}");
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
        jack,spades,pair ,3 ,5s,as ,all ,my ,crib,threw ,me:,bob -,(15-2),(10),🙂,'s,\
        wow ,at ,for ,flush ,pone ,n't,kept ,2 3 4 5 6 7 , to ,points ,up card,\
        he ,dealt ,lead ,94-86 ,=,plays ,in ,fifteen two,3pts,*,-,|,(,), , , ,\0"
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
