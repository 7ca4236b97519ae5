//! The lines of a record, out of whatever a message, a forum or a spreadsheet has put round them.

use alloc::string::String;
use alloc::vec::Vec;

use super::error::{Flaw, LONGEST_RECORD, RecordError};
use super::written_line::{looks_like_a_score, names_a_hand};
use crate::Rules;

/// Starts the line that gives the rules.
pub(super) const RULES: &str = "rules:";

pub(super) struct Lines {
    pub rules: Option<Rules>,
    /// Each deal's number in the text, from 1, and its fields with bars between them.
    pub deals: Vec<(usize, String)>,
}

pub(super) fn read(text: &str) -> Result<Lines, RecordError> {
    let (mut lines, mut length) = (Lines { rules: None, deals: Vec::new() }, 0);
    let all = text.split('\n').flat_map(|line| line.strip_suffix('\r').unwrap_or(line).split('\r'));
    for (number, line) in (1..).zip(all) {
        length += line.chars().take(LONGEST_RECORD + 1).count() + usize::from(number > 1);
        if length > LONGEST_RECORD {
            return Err(Flaw::TooLong.on_line(number));
        }
        let line = tidy(line);
        let is_first = lines.deals.is_empty();
        match line.split_at_checked(RULES.len()) {
            Some((start, rules)) if start.eq_ignore_ascii_case(RULES) && is_first => {
                lines.rules = Some(rules.parse().map_err(|it| Flaw::Rules(it).on_line(number))?);
            }
            _ if is_deal(&line, is_first) => lines.deals.push((number, line)),
            _ => {}
        }
    }
    Ok(lines)
}

/// Takes off quoting, and makes bars of tabs.
fn tidy(line: &str) -> String {
    let is_mark = |it| matches!(it, '"' | '“' | '”' | '„' | '«' | '»' | '`');
    let is_unseen = |it| matches!(it, '\u{FEFF}' | '\u{200B}'..='\u{200F}' | '\u{2060}' | '\u{AD}');
    let line: String = line.chars().filter(|&it| !is_mark(it) && !is_unseen(it)).collect();
    let line = line.trim_start_matches(['>', ' ', '\u{A0}', '\'', '‘']);
    let line =
        line.trim_end_matches(|it: char| it.is_whitespace() || matches!(it, '|' | '\'' | '’'));
    let line = if line.contains('|') { line.into() } else { line.replace('\t', "|") };
    // A table may have a bar, or a column of deal numbers, before the score.
    match line.split_once('|') {
        Some((first, rest))
            if first.trim().trim_end_matches('.').bytes().all(|it| it.is_ascii_digit())
                && looks_like_a_score(rest.split('|').next().unwrap_or(rest)) =>
        {
            rest.into()
        }
        _ => line,
    }
}

/// Titles, headings and remarks are not deals. Once the game has begun, whatever has a figure
/// at its start or a bar in it may be one that is mistyped, and so is not passed over.
fn is_deal(line: &str, is_first: bool) -> bool {
    let mut fields = line.split('|');
    let score = fields.next().unwrap_or(line);
    let has_figure = line.contains(|it: char| it.is_ascii_digit());
    let could_be_one = line.contains('|') || line.starts_with(|it: char| it.is_ascii_digit());
    (looks_like_a_score(score) && (!is_first || score.contains('*') || line.contains('|')))
        || fields.any(names_a_hand)
        || (!is_first && has_figure && could_be_one)
}
