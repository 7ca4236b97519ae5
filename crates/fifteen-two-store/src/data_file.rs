//! Entries as one text file, for safe keeping or for another device.

use crate::database::Entry;

const TITLE: &str = "Fifteen Two data, version ";
const VERSION: u8 = 3;
/// Without it, a file that was cut short would load as if whole.
const LAST_LINE: &str = "End";
/// More than a browser will store.
const MOST_BYTES: usize = 10_000_000;
/// Goes before the key of a record that cannot be read, and would be in the way under its own.
pub const UNREAD: &str = "unread.";

/// What a file holds.
pub struct DataFile {
    /// Of the file's format.
    pub version: u8,
    /// In the order of the file.
    pub entries: Vec<Entry>,
}

/// The text of a file.
pub fn write(entries: &[Entry]) -> String {
    let lines = entries.iter().map(|(key, text)| {
        form_urlencoded::Serializer::new(String::new()).append_pair(key, text).finish() + "\n"
    });
    format!("{TITLE}{VERSION}\n{}{LAST_LINE}\n", lines.collect::<String>())
}

/// Reads a file that a message may have wrapped, quoted or run together, or else says why not.
pub fn read(file: &str) -> Result<DataFile, &'static str> {
    if file.len() > MOST_BYTES {
        return Err("That is over 10 MB, so it is not a file that this page saved.");
    }
    // An entry has one `=`, near its start, and no space or `>`.
    let words = file.split(|it: char| it.is_whitespace() || it == '>').filter(|it| !it.is_empty());
    let file = words.collect::<Vec<_>>().join(" ");
    let (_, rest) = file.split_once(TITLE).ok_or("That is not a file that this page saved.")?;
    let mut words = rest.split(' ');
    let version = words.next().and_then(|word| word.parse().ok()).filter(|&it| it <= VERSION);
    let version = version.ok_or("That file is from a later release. Reload the page first.")?;
    let words: Vec<&str> = words.collect();
    let is_last =
        |word: &&str| word.trim_end_matches(|it: char| !it.is_alphanumeric()) == LAST_LINE;
    let end = words.iter().position(is_last).ok_or("That file has lost its end.")?;
    // Only an unread key can be too long for its `=` to be on its first line.
    let is_start = |word: &str| word.contains('=') || word.starts_with(UNREAD);
    let lines = words[..end].chunk_by(|word, next| {
        !is_start(next) || (word.starts_with(UNREAD) && !word.contains('='))
    });
    let query = lines.map(<[_]>::concat).collect::<Vec<_>>().join("&");
    Ok(DataFile {
        version,
        entries: form_urlencoded::parse(query.as_bytes()).into_owned().collect(),
    })
}
