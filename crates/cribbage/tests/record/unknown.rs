//! What a record does not say stays unknown.

use cribbage::Who::{Me, Them};
use cribbage::{Awaited, Card, Caveat, Event, GameCode, Record, Rules, Side, Variant};
use fastrand::Rng;

use crate::random::{self, game, reloaded, reread};
use crate::remembered::{miscounts, refusal};
use crate::{DEAL, read, scores};

/// [`DEAL`] without its suits.
const RANKS: &str = "5 T T J (4 6) | 3 7 8 9 (2 K) | 5 | 7 T 8 5 go go 3 T 9 go J";

/// The record as it prints, which must survive its own text and its tokens.
fn printed(text: &str) -> String {
    let record = read(text);
    assert_eq!(reloaded(&record), record);
    assert_eq!(reread(&record).to_string(), record.to_string());
    record.to_string()
}

fn caveats(text: &str) -> Vec<Caveat> {
    read(text).caveats().into_iter().map(|(_, caveat)| caveat).collect()
}

#[test]
fn a_suit_is_printed_only_if_it_was_written_somewhere() {
    for next in ["", "\n26-8*", "\n26-12*", "\n30-8*"] {
        assert_eq!(printed(&format!("0*-0 | {RANKS}{next}")), format!("0*-0 | {RANKS}{next}"));
    }
    assert_eq!(
        printed("0*-0 | 5 T T JD (4 6) | ? | 5 | 7C TH 8 5S"),
        "0*-0 | 5S TH T JD (4 6) | 7C 8 ? ? (? ?) | 5 | 7C TH 8 5S"
    );
    assert_eq!(
        refusal(&format!("0*-0 | {}", RANKS.replace("8 5 go go", "8 go"))),
        "Line 1: The 5 fits, and a player who can play must."
    );
}

#[test]
fn suits_that_were_not_said_score_nothing_unless_the_rest_leave_no_choice() {
    // Somebody has his nobs, but the record does not say who.
    let whole = "0*-0 | J J 2 4 (6 8) | J J 2 4 (6 8) | Q | J 2 4 J 2 J J 4";
    let totals = read(whole);
    let totals = totals.replay().filter_map(|(state, _)| Some(state.show()?.total()));
    assert_eq!(totals.collect::<Vec<_>>(), [2, 2, 4]);

    assert_eq!(scores(&read(&format!("0*-0 | {}", RANKS.replace("J (", "JC (")))), [25, 8]);
    let last_five = "0*-0 | 5D 5H 5S JC (4 6) | 3 7 8 9 (2 K) | 5 | 7 5 8 5 3 go go 5 9 J";
    assert!(read(last_five).replay().any(|(it, _)| it.show().is_some_and(|it| it.total() == 29)));
}

#[test]
fn a_flush_or_nobs_is_believed_from_a_claim_a_word_or_the_next_score() {
    let flush = [Caveat::NoSuits, Caveat::Flush(Side::Second)];
    for (text, score) in [
        (format!("0*-0 | {RANKS} | counted 11"), [25, 12]),
        (format!("0*-0 | {}", RANKS.replace("9 (2", "9 flush (2")), [25, 12]),
        (format!("0*-0 | {RANKS}\n26-13"), [26, 13]),
        (format!("100*-109 | {RANKS}\n102-121"), [102, 121]),
        (format!("100*-90 | {RANKS}\n121-102"), [121, 102]),
    ] {
        assert_eq!((scores(&read(&text)), caveats(&text)), (score, flush.into()), "{text}");
        assert_eq!(scores(&read(&printed(&text))), score, "{text}");
    }
    assert!(printed(&format!("0*-0 | {RANKS} | counted 11")).ends_with("| counted 11 ? ?"));
    assert_eq!(caveats(&format!("0*-0 | {RANKS} | counted 7 17")), [Caveat::NoSuits]);
}

#[test]
fn whole_games_without_suits_end_on_their_scores_with_no_miscount() {
    let mut rng = Rng::with_seed(4);
    for _ in 0..200 {
        let (mut whole, code) = (Record::new(random::setup(&mut rng)), rng.u64(..));
        for &event in game(whole.setup(), GameCode::from_random(code), &mut rng).events() {
            whole.push(if let Event::Count(_) = event { Event::Count(None) } else { event }).ok();
        }
        if whole.state().winner().is_some() {
            let last: Vec<String> = random::scores(&whole).iter().map(u8::to_string).collect();
            let text = format!("{whole}\n{}", last.join("-")).replace(['C', 'D', 'H', 'S'], "");
            let told = Record::read_under(&text, Rules::default()).unwrap();
            assert_eq!((random::scores(&told), miscounts(&told)), (random::scores(&whole), 0));
            assert_eq!(random::scores(&reread(&told)), random::scores(&whole), "{text}");
        }
    }
}

#[test]
fn a_play_is_known_only_as_far_as_its_first_unknown_card() {
    let mine = "0*-0 | 4 5 6 J (K 9)";
    for (play, known) in [
        ("? 5 ? 6 ? 4 ? J", "? ? ? ? (? ?) | 2 | ?"),
        ("8 5 ? 6 ? 4 ? J", "8 ? ? ? (? ?) | 2 | 8 5 ?"),
        ("8 5 x 6", "8 ? ? ? (? ?) | 2 | 8 5 ?"),
        // The 4 is theirs, or mine after their go.
        ("2 J 7 5 4", "2 7 ? ? (? ?) | 2 | 2 J 7 5 ?"),
    ] {
        let text = printed(&format!("{mine} | ? | 2 | {play}\n40-30"));
        assert_eq!(text, format!("{mine} | {known}\n40-30*"));
    }
    let last = read(&format!("{mine} | ? | 2 | ? 5 ? 6 ? 4 ? J"));
    assert_eq!((last.state().awaited(), scores(&last)), (Awaited::Move(Them), [0, 0]));
    assert!(
        refusal(&format!("{mine} | ? | 2 | 8 5 ?\n| 2 3 9 K (5 5)")).contains("needs its score")
    );
}

#[test]
fn a_count_that_was_not_seen_is_given_to_no_hand() {
    let deal = "0*-0 | 5D TH TC JD (4C 6S) | ? | 5S | 7 10 8 5 3 10 9 J";
    let text = printed(&format!("{deal}\n25-8"));
    assert!(text.ends_with("9 go JD\n25-8*"), "{text}");
    assert_eq!(miscounts(&read(&format!("{deal}\n25-10"))), 1);
}

#[test]
fn the_starter_may_be_unknown() {
    let text = format!("0*-0 | {}", DEAL.replace("5S", "?"));
    assert_eq!((printed(&text), scores(&read(&text))), (text.clone(), [2, 1]));
    for (rest, score) in [("\n25-8", [25, 8]), (" | counted 7 16 7\n27-8", [27, 8])] {
        let record = read(&printed(&format!("{text}{rest}")));
        assert_eq!((scores(&record), miscounts(&record)), (score, 0));
        assert!(record.caveats().contains(&(1, Caveat::UnseenStarter)));
    }
}

#[test]
fn an_empty_field_or_a_dash_is_unknown() {
    for line in [
        "0*-0 | 5D TH TC JD (4C 6S) | @ | 5S | 7 10 8 5",
        "0*-0 | 5D TH TC JD (4C 6S) | @ | @ | 7 10 8 5",
        "0*-0 | @ | 3H 7S 8S 9D (2H KC) | 5S",
        "0*-0 | 5D TH TC JD (4C 6S) | @ | 5S | @\n25-8",
        &format!("0*-0 | {DEAL}\n@ | AC AD AH AS 2C 2D"),
    ] {
        for blank in ["", "-", "—", "--"] {
            assert_eq!(read(&line.replace('@', blank)), read(&line.replace('@', "?")), "{line}");
        }
    }
    assert_eq!(scores(&read("0-0* | 2 3 9 K (5 5)\n6*-20 | 4 5 6 J (K 9)")), [6, 20]);
}

#[test]
fn numbered_lines_and_dates_make_no_difference() {
    let lines =
        [format!("0*-0 | {DEAL}"), format!("25-8* | {RANKS}").replace("| 7 T 8", "| ? T 8")];
    let clean = read(&lines.join("\n"));
    for form in ["#. ", "#) ", "(#) ", "#: ", "# ", "#.\t", "Deal #: ", "Hand # | ", "#."] {
        let numbered =
            (1..).zip(&lines).map(|(it, line)| form.replace('#', &format!("{it}")) + line);
        assert_eq!(read(&numbered.collect::<Vec<_>>().join("\n")), clean, "{form}");
    }
    let unscored = format!("1. 0*-0 | {DEAL}\n2. | AC AD AH AS 2C 2D");
    assert_eq!(read(&unscored).state().deal_number(), 2);
    for date in ["2024-03-12", "12/3/24 21:30", "12.03.2024", "12-3-24", "12th of March", "3 Jan"] {
        assert_eq!(read(&format!("{date}\n{}\n{date}", lines.join("\n"))), clean, "{date}");
    }
    for slip in ["25 8", "25/8", "25-8o", "2 5-8 mark"] {
        assert!(refusal(&format!("0*-0 | {DEAL}\n{slip}")).starts_with("Line 2"), "{slip}");
    }
}

#[test]
fn five_card_from_nothing_has_three_for_last() {
    let read = |text: &str| Record::read_under(text, Rules::of(Variant::FiveCard)).unwrap();
    let deal = "KC QD 2H (4C 8S) | KD 9H 7S (6H QH) | 2S | KD QD 9H 2H";
    let [mine, theirs] = scores(&read(&format!("0*-3 | {deal}")));
    let whole = read(&format!("0*-0 | {deal}\n{mine}-{theirs}"));
    assert!(whole.setup().is_whole() && miscounts(&whole) == 0);
    assert_eq!(read("0*-0").state().score(Them), 3);
    assert_eq!(read("0-0*").state().score(Me), 3);

    let without = read(&format!("0*-0 | {deal}\n{mine}-{}", theirs - 3));
    assert!(miscounts(&without) == 0 && without.to_string().contains("\n0*-0! | "));
}

#[test]
fn every_score_that_is_taken_as_a_miscount_is_listed() {
    // With a King, my hand is 10 and the crib 2, and they hold 5.
    let mistyped = DEAL.replace("5S", "KS");
    assert_eq!(
        caveats(&format!("0*-0 | {mistyped}\n25-8")),
        [
            Caveat::Score { who: Me, written: 25, counted: 14 },
            Caveat::Score { who: Them, written: 8, counted: 6 }
        ]
    );
    let after_the_end = caveats(&format!("100*-90 | {DEAL}\n121-96"));
    assert_eq!(after_the_end, [Caveat::Score { who: Them, written: 96, counted: 98 }]);
}

#[test]
fn whatever_is_forgotten_a_record_reads_back_as_it_prints() {
    let (mut rng, mut taken) = (Rng::with_seed(9), 0);
    for _ in 0..600 {
        let whole = game(random::setup(&mut rng), GameCode::from_random(rng.u64(..)), &mut rng);
        let rarely = rng.u8(3..40);
        let mut forget = |word: &str| match (word.parse::<Card>(), rng.u8(..rarely)) {
            (Ok(_), 0) => "?".into(),
            (Ok(card), 1..12) => card.rank.letter().to_string(),
            (_, 0) if word == "go" => String::new(),
            _ => word.to_owned(),
        };
        let text = whole.to_string().replace('(', "( ").replace(')', " )");
        let line = |line: &str| {
            let known = line.split(" | counted").next().unwrap();
            known.split(' ').map(&mut forget).collect::<Vec<_>>().join(" ")
        };
        let text = text.lines().take(4).map(line).collect::<Vec<_>>().join("\n");
        let told = match Record::read_under(&text, Rules::default()) {
            // The claims that led to it have been left out.
            Err(error) if error.to_string().contains("slip of the pen") => continue,
            told => told.unwrap_or_else(|error| panic!("{error}\n{text}")),
        };
        taken += 1;
        assert_eq!(reloaded(&told), told, "{text}");
        assert_eq!(reread(&told).to_string(), told.to_string(), "{text}");
        assert_eq!(random::scores(&reread(&told)), random::scores(&told), "{text}");
    }
    assert!(taken > 400, "{taken}");
}
