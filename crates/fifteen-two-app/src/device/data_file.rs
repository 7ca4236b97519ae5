//! All the player's records as one text file, for safe keeping or for another device.

use super::{Device, Refused, options};
use crate::tab::Objection;

const FIRST_LINE: &str = "Fifteen Two data, version 1";
/// Without it, a file that was cut short would load as if whole.
const LAST_LINE: &str = "End";
/// More than a browser will store.
const MOST_BYTES: usize = 10_000_000;

pub fn write(device: &Device) -> String {
    let lines = device.records("").into_iter().map(|(key, record)| {
        form_urlencoded::Serializer::new(String::new()).append_pair(&key, &record).finish() + "\n"
    });
    format!("{FIRST_LINE}\n{}{LAST_LINE}\n", lines.collect::<String>())
}

/// Replaces the device's records with the file's, or else changes nothing.
pub fn load(
    file: &str,
    device: &mut Device,
    understands: fn(&str, &str) -> bool,
) -> Result<(), Objection> {
    let unchanged = |cause: &str| format!("{cause} Nothing was changed.");
    let (records, before) = (read(file).map_err(unchanged)?, device.records(""));
    let is_known = |(key, record): &(String, String)| {
        options::understands(key, record) || understands(key, record)
    };
    if !records.iter().all(is_known) {
        return Err(unchanged("Part of that file is damaged, or from a later release."));
    }
    replace(device, &records).map_err(|Refused| {
        for (key, _) in records.iter().filter(|new| before.iter().all(|old| old.0 != new.0)) {
            device.save(key, None).ok();
        }
        before.into_iter().for_each(|(key, record)| device.keep(&key, record));
        unchanged("This browser would not store it.")
    })
}

fn read(file: &str) -> Result<Vec<(String, String)>, &'static str> {
    if file.len() > MOST_BYTES {
        return Err("That file is over 10 MB, so it is not one that this page saved.");
    }
    let lines: Vec<&str> = file.lines().map(str::trim).filter(|line| !line.is_empty()).collect();
    match lines[..] {
        [FIRST_LINE, ref records @ .., LAST_LINE] => Ok(records
            .iter()
            .flat_map(|line| form_urlencoded::parse(line.as_bytes()).into_owned())
            .collect()),
        [FIRST_LINE, ..] => Err("That file has lost its end."),
        _ => Err("That is not a file that this page saved, or it is from a later release."),
    }
}

/// Nothing is removed until all of the new records are in.
fn replace(device: &mut Device, records: &[(String, String)]) -> Result<(), Refused> {
    records.iter().try_for_each(|(key, record)| device.save(key, Some(record)))?;
    let mut others =
        device.records("").into_iter().filter(|old| records.iter().all(|new| new.0 != old.0));
    others.try_for_each(|(key, _)| device.save(&key, None))
}
