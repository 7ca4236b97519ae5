//! Merging is a union, whatever has been done to the records.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};

use fastrand::Rng;
use fifteen_two_store::{Database, Entry, Record, Refused, Store, data_file, digest};

#[derive(Default)]
struct Memory(RefCell<BTreeMap<String, String>>);

impl Store for Memory {
    fn keys(&self) -> Result<Vec<String>, Refused> {
        Ok(self.0.borrow().keys().cloned().collect())
    }

    fn get(&self, key: &str) -> Result<Option<String>, Refused> {
        Ok(self.0.borrow().get(key).cloned())
    }

    fn set(&self, key: &str, text: Option<&str>) -> Result<(), Refused> {
        match text {
            Some(text) => self.0.borrow_mut().insert(key.into(), text.into()),
            None => self.0.borrow_mut().remove(key),
        };
        Ok(())
    }
}

/// It is empty once deleted. In the old format, each letter is a step.
struct Note(String);

impl Record for Note {
    const PREFIX: &str = "note.";

    fn read(text: &str) -> Option<Self> {
        Some(Self(text.trim_start_matches("version=").into()))
    }

    fn write(&self) -> String {
        self.0.clone()
    }

    fn is_deleted(&self) -> bool {
        self.0.is_empty()
    }

    fn covers(&self, other: &Self) -> bool {
        self.0 == other.0
    }

    fn steps(&self) -> Option<Vec<String>> {
        Some(self.0.chars().map(Into::into).collect())
    }
}

fn database(seed: u64) -> Database {
    Database::new(Box::new(Memory::default()), seed)
}

fn merged<'a>(files: impl IntoIterator<Item = &'a Vec<Entry>>) -> Database {
    let mut all = database(0);
    files.into_iter().for_each(|file| _ = all.load::<Note>(file, usize::MAX));
    all
}

/// Each live note's id and text.
fn notes(database: &Database) -> Vec<Entry> {
    let mut notes = Vec::new();
    for versions in database.all::<Note>() {
        notes.extend(versions.live().map(|note| (note.id(), note.record().0.clone())));
    }
    notes
}

/// Files from four devices that edit, delete and swap notes, no two of which have the same text.
/// Also gives the texts that nobody replaced.
fn history(random: &mut Rng) -> (Vec<Vec<Entry>>, BTreeSet<String>) {
    let mut devices = [1, 2, 3, 4].map(database);
    let (mut files, mut latest) = (vec![Vec::new()], BTreeSet::new());
    for step in 0..80 {
        let (device, text) = (&mut devices[random.usize(..4)], format!("text {step}"));
        let new_key = format!("note.{step}");
        match (random.u8(..10), random.choice(notes(device))) {
            (0..4, Some((id, old))) => {
                device.put(&id, Note(text.clone()));
                latest.remove(&old);
                latest.insert(text);
            }
            (4, Some((id, old))) => {
                device.put(&id, Note(String::new()));
                latest.remove(&old);
            }
            (5, _) | (_, None) => {
                match random.bool() {
                    true => _ = device.put(&new_key, Note(text.clone())),
                    false => device.add(Note(text.clone()), new_key),
                }
                latest.insert(text);
            }
            (6 | 7, _) => files.push(device.entries("")),
            _ => _ = device.load::<Note>(&files[random.usize(..files.len())], usize::MAX),
        }
    }
    files.extend(devices.iter().map(|device| device.entries("")));
    (files, latest)
}

#[test]
fn neither_order_nor_grouping_nor_repeats_make_a_difference_and_only_the_latest_stand() {
    for seed in 0..200 {
        let mut random = Rng::with_seed(seed);
        let (mut files, latest) = history(&mut random);
        let all = merged(&files);
        let mut texts: Vec<String> = notes(&all).into_iter().map(|(_, text)| text).collect();
        texts.sort();
        assert_eq!(texts, Vec::from_iter(latest), "seed {seed}");

        files.extend(files[..random.usize(..files.len())].to_vec());
        random.shuffle(&mut files);
        assert_eq!(merged(&files).entries(""), all.entries(""), "seed {seed}");
        let halves: Vec<_> = files.chunks(5).map(|some| merged(some).entries("")).collect();
        assert_eq!(notes(&merged(&halves)), notes(&all), "seed {seed}");
    }
}

#[test]
fn records_with_no_clock_are_ordered_by_their_steps_even_after_an_undo() {
    let old = |text: &str| vec![("note.1".to_owned(), format!("version={text}"))];
    let mut device = merged(&[old("ab"), old("abcd"), old("a")]);
    device.put("note.1", Note("ab".into()));
    let all = merged(&[device.entries(""), old("abc"), old("abcd"), old("abx")]);
    let texts: Vec<String> = notes(&all).into_iter().map(|(_, text)| text).collect();
    assert_eq!(texts, ["ab", "abx"]);
}

#[test]
fn a_file_with_any_one_character_changed_invents_nothing_and_blocks_nothing() {
    let mut device = database(1);
    device.put("note.1", Note("first".into()));
    (0..3).for_each(|fact| device.add(Note(format!("fact {fact}")), "note.2".into()));
    let (whole, text) = (device.entries(""), data_file::write(&device.entries("")));
    for place in 0..text.len() {
        for change in ["", "x", " ", "="] {
            let damaged = format!("{}{change}{}", &text[..place], &text[place + 1..]);
            let Ok(file) = data_file::read(&damaged) else { continue };
            assert!(notes(&merged([&file.entries])).iter().all(|it| notes(&device).contains(it)));
            assert_eq!(merged([&file.entries, &whole]).entries(""), whole, "{damaged}");
        }
    }
}

#[test]
fn the_digest_is_fnv_1a_in_base_36() {
    let fnv = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    let expected = "key\ntext\n".bytes().fold(0xcbf2_9ce4_8422_2325, fnv) % 36_u64.pow(6);
    assert_eq!(u64::from_str_radix(&digest(&["key", "text"]), 36), Ok(expected));
}
