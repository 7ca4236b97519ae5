//! Records as one text file, for safe keeping or for another device.

use super::Entry;

const TITLE: &str = "Fifteen Two data, version ";
const VERSION: u8 = 2;
/// Without it, a file that was cut short would load as if whole.
const LAST_LINE: &str = "End";
/// More than a browser will store.
const MOST_BYTES: usize = 10_000_000;

pub struct DataFile {
    pub version: u8,
    pub entries: Vec<Entry>,
}

pub fn write(entries: &[Entry]) -> String {
    let lines = entries.iter().map(|(key, record)| {
        form_urlencoded::Serializer::new(String::new()).append_pair(key, record).finish() + "\n"
    });
    format!("{TITLE}{VERSION}\n{}{LAST_LINE}\n", lines.collect::<String>())
}

/// No record has a space in it, so it does not matter what a message has made of the line ends.
pub fn read(file: &str) -> Result<DataFile, &'static str> {
    if file.len() > MOST_BYTES {
        return Err("That is over 10 MB, so it is not a file that this page saved.");
    }
    let (_, rest) = file.split_once(TITLE).ok_or("That is not a file that this page saved.")?;
    let mut words = rest.split_whitespace();
    let version = words.next().and_then(|word| word.parse().ok()).filter(|&it| it <= VERSION);
    let version = version.ok_or("That file is from a later release. Reload the page first.")?;
    let lines: Vec<&str> = words.collect();
    let end = lines.iter().position(|&line| line == LAST_LINE);
    let lines = &lines[..end.ok_or("That file has lost its end.")?];
    let entries = lines.iter().flat_map(|line| form_urlencoded::parse(line.as_bytes()));
    Ok(DataFile {
        version,
        entries: entries.map(|(key, text)| (key.into(), text.into())).collect(),
    })
}
