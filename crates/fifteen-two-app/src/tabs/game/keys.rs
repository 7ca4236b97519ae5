//! A game as the keys of a link, to save it or to share it. `docs/storage.md` gives the format.

use std::cmp::Ordering;

use cribbage::{Event, GameCode, HouseRules, Match, Record, Rules, Setup, Who};
use cribbage_advisor::Level;
use fifteen_two_link::{Keyword, Reader, TabName, Writer};

use super::fields::{joined, numbers, scores};
use super::new_game::FirstDealer;
use super::outcome::Outcome;
use super::review_summary::ReviewSummary;
use super::state::{Computer, Game};
use crate::words;

const VERSIONS: [&str; 2] = ["version=1&", "version=2&"];
/// More deals than the longest record can hold.
const MOST_DEALS: usize = 600;

pub fn save(game: &Game) -> String {
    let (mut keys, variant) = (Writer::default(), game.rules().variant);
    game.computer.iter().for_each(|&computer| write_computer(computer, &mut keys));
    let earlier = game.series.games().iter().map(|&scores| words::score(variant, scores));
    keys.word("match", game.series.format())
        .text("earlier", &earlier.collect::<Vec<_>>().join("."))
        .word("followed", game.is_followed)
        .text("score", &words::score(variant, game.state().scores()))
        .word("helped", game.helped)
        .word("learning", game.learning)
        .word("seen", game.seen);
    game.friend.iter().for_each(|friend| friend.write(game.rules(), &mut keys));
    game.reviewed.iter().for_each(|reviewed| reviewed.write(&mut keys));
    write_record(&game.record, &mut keys);
    versioned(keys)
}

/// `None` unless all of it is understood.
pub fn load(saved: &str) -> Option<Game> {
    let keys = &mut unversioned(saved)?;
    let computer = read_computer(keys)?;
    let (record, is_whole) = read_record(keys)?;
    let mut series = Match::new(keys.word("match"), record.setup().rules);
    let earlier = keys.value("earlier", |text| text.split('.').map(scores).collect());
    earlier.unwrap_or(Vec::new()).into_iter().for_each(|scores| series.add(scores));
    let game = Game {
        series,
        is_followed: keys.word("followed"),
        helped: keys.word("helped"),
        learning: keys.word("learning"),
        seen: keys.word("seen"),
        friend: Outcome::read(keys),
        reviewed: ReviewSummary::read(keys),
        ..Game::new(record, Some(computer))
    };
    let is_whole = is_whole && keys.value("score", scores) == Some(game.state().scores());
    (is_whole && keys.damage().is_none()).then_some(game)
}

/// Which of two copies has got further, unless they have gone different ways.
pub fn compare(one: &Game, other: &Game) -> Option<Ordering> {
    let (ours, theirs) = (one.record.events(), other.record.events());
    let is_same_game = (one.computer, one.record.setup()) == (other.computer, other.record.setup())
        && ours.iter().zip(theirs).all(|(one, other)| one == other);
    let reach = |it: &Game| {
        let reviewed = (it.reviewed.is_some(), it.is_reviewed());
        (it.record.events().len(), it.is_followed, it.seen, reviewed, it.helped)
    };
    is_same_game.then(|| reach(one).cmp(&reach(other)))
}

/// A link that holds the cards and moves themselves, for anyone to review.
pub fn write_shared(game: &Game, link: &mut Writer) {
    link.tab(TabName::Play, "").word("short", game.is_cut_short);
    write_record(&game.record, link);
}

/// The game in such a link, as far as it can be read.
pub fn read_shared(link: &mut Reader) -> Option<Game> {
    if !link.has("deal1") && !link.has("length") {
        return None;
    }
    let (record, is_whole) = read_record(link)?;
    Some(Game { is_cut_short: link.word::<bool>("short") || !is_whole, ..Game::new(record, None) })
}

pub fn versioned(keys: Writer) -> String {
    keys.finish().replacen('?', VERSIONS[VERSIONS.len() - 1], 1)
}

pub fn unversioned(saved: &str) -> Option<Reader> {
    VERSIONS.iter().find_map(|version| saved.strip_prefix(version)).map(Reader::new)
}

pub fn write_computer(Computer { code, swapped, level }: Computer, keys: &mut Writer) {
    keys.tab(TabName::Play, &code.to_string()).word("swapped", swapped).text("level", level.word());
}

pub fn read_computer(keys: &mut Reader) -> Option<Computer> {
    Some(Computer {
        code: keys.value("play", |code| code.parse().ok())?,
        swapped: keys.word("swapped"),
        level: keys.value("level", Level::from_word)?,
    })
}

pub fn write_setup(setup: Setup, keys: &mut Writer) {
    let from = (!setup.is_whole()).then(|| words::score(setup.rules.variant, setup.scores));
    keys.text("rules", &setup.rules.to_string().replace(", ", ".").replace(' ', "-"))
        .text("from", &from.unwrap_or_default())
        .text("deals", setup.dealer.word());
}

/// The one key, or else those that give a two-player game's rules one by one.
pub fn read_rules(keys: &mut Reader) -> Rules {
    let house = HouseRules::new(keys.word("house"), keys.word("muggins"));
    let for_two = Rules { house, target: keys.word("holes"), ..Rules::default() };
    keys.value("rules", |text| text.parse().ok().filter(|_| !text.is_empty())).unwrap_or(for_two)
}

/// The length comes before the deals, so that a link that has lost its end can tell.
fn write_record(record: &Record, keys: &mut Writer) {
    let deals = record.events().chunk_by(|_, next| !matches!(next, Event::Deal { .. }));
    let deals: Vec<String> = deals.map(joined).collect();
    keys.text("length", &deals.iter().map(String::len).sum::<usize>().to_string());
    write_setup(record.setup(), keys);
    for (number, deal) in (1..).zip(&deals) {
        keys.text(&format!("deal{number}"), deal);
    }
}

/// Every event depends on those before it, so the record stops at the first fault. Also gives
/// whether it is all there.
fn read_record(keys: &mut Reader) -> Option<(Record, bool)> {
    let mut record = Record::new(read_setup(read_rules(keys), keys)?);
    let (excuses, mut length) = (keys.word("muggins"), 0);
    for number in 1..=MOST_DEALS {
        let deal = keys.text(&format!("deal{number}"));
        if deal.is_empty() {
            break;
        }
        let mut push = |event| record.push(excused(event, &record, excuses)).is_ok();
        if !deal.split('-').all(|token| token.parse().is_ok_and(&mut push)) {
            keys.fault(format!("Its game could be read only as far as deal {number}."));
            return Some((record, false));
        }
        length += deal.len();
    }
    let written = keys.value("length", |text| text.parse().ok());
    Some((record, written.is_none_or(|written: usize| written == length)))
}

/// Under the `muggins` key, a claim that is too high costs nothing.
fn excused(event: Event, record: &Record, excuses: bool) -> Event {
    let is_over = |claim| record.state().show().is_some_and(|show| claim > show.total());
    match event {
        Event::Count(Some(claim)) if excuses && is_over(claim) => Event::Excused(claim),
        _ => event,
    }
}

pub fn read_setup(rules: Rules, keys: &mut Reader) -> Option<Setup> {
    setup_in(rules, keys).map_err(|fault| keys.fault(fault)).ok()
}

fn setup_in(rules: Rules, keys: &mut Reader) -> Result<Setup, String> {
    let code = keys.value("play", |it| it.parse::<GameCode>().ok());
    let first = if keys.word("swapped") { rules.variant.left_of(Who::Me) } else { Who::Me };
    let dealer = match keys.word("deals") {
        FirstDealer::ByCut => code.map(|code| code.shuffle(rules.variant, first).first_dealer()),
        chosen => chosen.seat(rules.variant),
    };
    let setup = Setup::start(rules, dealer.ok_or("It does not say who dealt first.")?);
    setup.with_scores(&keys.value("from", numbers).unwrap_or_default()).map_err(|it| it.to_string())
}
