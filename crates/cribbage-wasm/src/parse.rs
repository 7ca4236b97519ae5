//! `parse`: typed text or a link, as cards. The doc comments go into the package's types.

use cribbage::{
    Card, CardSet, CribFlush, Hand, Move, Stakes, Target, Variant, Wording, Written, WrittenPlay,
};
use cribbage_advisor::Crib;
use fifteen_two_link::{
    Advice, CountedAs, Dealt, Held, Keyword, Laid, Reader, TabName, TableRules, Typed, Word,
    compact_moves, query_in,
};
use serde::Serialize;

use crate::refusal::{Code, Refusal};
use crate::results::codes;

#[derive(Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Parsed {
    /// The page's tab for these cards.
    #[cfg_attr(test, ts(inline))]
    tab: Word<TabName>,
    /// The hand without its starter, the deal, or the cards of a play.
    cards: Vec<String>,
    starter: Option<String>,
    /// Those of a deal's cards that were set apart as the throw.
    thrown: Vec<String>,
    /// A play, as `peg` takes it, with "G" for each go. Null for anything else.
    moves: Option<Vec<String>>,
    /// Whether any suit was chosen for the writer.
    suits_assumed: bool,
    /// The cards, and the starter, whose suits were chosen for the writer.
    guessed: Vec<String>,
    /// The words that were passed over as saying nothing of the cards.
    passed_over: Vec<String>,
    /// Whether the cards are counted as a hand or as the crib. Null for a deal or a play.
    #[cfg_attr(test, ts(inline))]
    r#as: Option<Word<CountedAs>>,
    /// Whose crib it is, if the text said.
    #[cfg_attr(test, ts(inline))]
    crib: Option<Word<Crib>>,
    /// The writer's score, then the opponent's, if the text gave them.
    score: Option<[u32; 2]>,
    /// The hole that wins, if a link said.
    #[cfg_attr(test, ts(type = "121 | 61 | null"))]
    to: Option<u8>,
    /// The advice asked for, if a link said.
    #[cfg_attr(test, ts(inline))]
    advice: Option<Word<Advice>>,
    /// A link's game, or else the one that the text was read for.
    #[cfg_attr(test, ts(inline))]
    game: Word<Variant>,
    #[cfg_attr(test, ts(inline))]
    flush: Word<CribFlush>,
    #[cfg_attr(test, ts(inline))]
    wording: Word<Wording>,
    #[cfg_attr(test, ts(inline))]
    stakes: Word<Stakes>,
}

pub fn parse(text: &str, table: TableRules, tab: TabName) -> Result<Parsed, Refusal> {
    match query_in(text) {
        Some(query) => from_link(Reader::new(query)),
        None if tab == TabName::Peg => from_play(&WrittenPlay::read(text, table.variant)?, table),
        None => from_written(&text.parse()?, table, tab),
    }
}

impl Parsed {
    fn new(tab: TabName, table: TableRules, cards: &[Card], starter: Option<Card>) -> Self {
        Self {
            tab: Word(tab),
            cards: codes(cards),
            starter: starter.map(|card| card.to_string()),
            game: Word(table.variant),
            flush: Word(table.flush),
            wording: Word(table.wording),
            stakes: Word(table.stakes),
            ..Self::default()
        }
    }

    fn of_play(table: TableRules, moves: &[Move]) -> Self {
        let cards: Vec<Card> = moves.iter().filter_map(|action| action.card()).collect();
        let moves = moves.iter().map(|&action| compact_moves(&[action])).collect();
        Self { moves: Some(moves), ..Self::new(TabName::Peg, table, &cards, None) }
    }

    fn with_guessed(self, guessed: CardSet) -> Self {
        let guessed = codes(&guessed.iter().collect::<Vec<_>>());
        Self { suits_assumed: !guessed.is_empty(), guessed, ..self }
    }
}

fn from_play(written: &WrittenPlay, table: TableRules) -> Result<Parsed, Refusal> {
    let parsed = Parsed::of_play(table, &written.with_gos()?);
    Ok(Parsed { passed_over: written.passed_over.clone(), ..parsed }.with_guessed(written.guessed))
}

fn from_written(written: &Written, table: TableRules, tab: TabName) -> Result<Parsed, Refusal> {
    let parsed = match Typed::new(written, table, tab, CountedAs::Hand)? {
        Typed::Show(hand, starter, counted_as) => {
            show(TabName::Count, table, hand, starter, counted_as)
        }
        Typed::Deal(deal, thrown) => Parsed {
            thrown: codes(&thrown),
            ..Parsed::new(TabName::Throw, table, &deal, written.starter)
        },
        Typed::Score => Parsed::new(TabName::Throw, table, &[], None),
    };
    let crib = written.i_deal.map(|i_deal| if i_deal { Crib::Mine } else { Crib::Theirs });
    let score = written.score.map(|score| [score.mine, score.theirs]);
    let (crib, passed_over) = (crib.map(Word), written.passed_over.clone());
    Ok(Parsed { crib, score, passed_over, ..parsed }.with_guessed(written.guessed))
}

fn show(
    tab: TabName,
    table: TableRules,
    hand: Hand,
    starter: Option<Card>,
    counted_as: CountedAs,
) -> Parsed {
    Parsed { r#as: Some(Word(counted_as)), ..Parsed::new(tab, table, &hand, starter) }
}

/// What the link's open tab holds.
fn from_link(mut link: Reader) -> Result<Parsed, Refusal> {
    let (table, tab) = (TableRules::read(&mut link), link.open_tab().unwrap_or_default());
    let parsed = match tab {
        TabName::Count => count_link(&mut link, table),
        TabName::Throw => throw_link(&mut link, table),
        TabName::Peg => {
            let laid =
                Laid::new(&link.moves("peg", table.variant), table.variant).unwrap_or_default();
            Parsed::of_play(table, &laid.moves()).with_guessed(laid.suitless)
        }
        TabName::Practice => practice_link(&mut link, table),
        TabName::Play | TabName::Board => Parsed::new(tab, table, &[], None),
    };
    let codes = parsed.cards.iter().chain(&parsed.starter);
    let assumed = link.assumed(tab);
    let is_guessed =
        |card: &Card| assumed.contains(*card) || parsed.guessed.contains(&card.to_string());
    let guessed = codes.filter_map(|code| code.parse().ok()).filter(is_guessed).collect();
    match link.damage() {
        Some(damage) => Err(Refusal::new(Code::DamagedLink, &damage)),
        None => Ok(parsed.with_guessed(guessed)),
    }
}

fn count_link(link: &mut Reader, table: TableRules) -> Parsed {
    let counted_as = link.word("as");
    let hand = link.places("count", table.hand_size(counted_as), &[]);
    let starter = link.places("cut", 1, &hand.cards()).0[0];
    let held = Held::read(hand, starter, CardSet::default(), "count", link);
    let whole = held.whole(starter, &[]).unwrap_or_default();
    show(TabName::Count, table, whole.hand, whole.starter, counted_as).with_guessed(whole.suitless)
}

fn throw_link(link: &mut Reader, table: TableRules) -> Parsed {
    let (dealt, pick) = Dealt::read(link, CardSet::default(), table.variant);
    let (deal, suitless) = dealt.whole();
    Parsed {
        thrown: codes(&deal.filter(|card| dealt.find(|it| it == card) & pick != 0)),
        crib: link.value("crib", Crib::from_word).map(Word),
        advice: link.value("advice", Advice::from_word).map(Word),
        score: link.score("score"),
        to: link.value("to", Target::from_word).map(Target::points),
        ..Parsed::new(TabName::Throw, table, &deal, None)
    }
    .with_guessed(suitless)
}

fn practice_link(link: &mut Reader, table: TableRules) -> Parsed {
    let cards = link.cards("practice", 6, CardSet::default());
    if let [.., starter] = cards[..]
        && cards.len() == 5
    {
        let hand = cards.filter(|card| card != starter);
        return show(TabName::Practice, table, hand, Some(starter), link.word("for"));
    }
    Parsed {
        crib: Crib::from_word(&link.text("for")).map(Word),
        score: link.score("at"),
        ..Parsed::new(TabName::Practice, table, &cards, None)
    }
}
