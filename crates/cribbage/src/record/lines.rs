//! The lines of a record, out of whatever a message, a forum or a spreadsheet has put round them.

use alloc::string::String;
use alloc::vec::Vec;

use super::error::{Flaw, LONGEST_RECORD, RecordError};
use super::written_line::{is_dash, looks_like_a_score, names_a_hand};
use crate::{Rules, Variant};

/// Starts the line that gives the rules.
pub(super) const RULES: &str = "rules:";

pub(super) struct Lines {
    /// The text's own, or else the reader's.
    pub rules: Rules,
    /// Each deal's number in the text, from 1, and its fields with bars between them.
    pub deals: Vec<(usize, String)>,
}

pub(super) fn read(text: &str, rules: Rules) -> Result<Lines, RecordError> {
    let (mut lines, mut length) = (Lines { rules, deals: Vec::new() }, 0);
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
                lines.rules = rules.parse().map_err(|it| Flaw::Rules(it).on_line(number))?;
            }
            _ if is_date(&line, lines.rules.variant) => {}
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
    let line = String::from(unnumbered(&line).unwrap_or(&line));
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

/// What follows "1.", "2)", "#3" or "Deal 4:", if that starts as a deal's line does.
fn unnumbered(line: &str) -> Option<&str> {
    let (word, rest) = line.split_at(line.find(|it: char| it.is_ascii_digit())?);
    let word = word.trim_end_matches([' ', '#', '(']);
    let rest = rest.trim_start_matches(|it: char| it.is_ascii_digit());
    let is_label = ["", "deal", "hand"].iter().any(|label| label.eq_ignore_ascii_case(word));
    let deal = rest.trim_start_matches(['.', ')', ':', ' ']);
    let is_marked = !word.is_empty() || rest.starts_with(['.', ')', ':']);
    let is_start = match deal.strip_prefix('|') {
        // The number has a column to itself, and the score may be in the next or be left out.
        Some(_) => is_marked,
        None => looks_like_a_score(deal.split('|').next()?),
    };
    (is_label && is_start).then_some(deal)
}

/// Whether the line is no more than "12/3/24", "2024-03-12" or "12 March", and any words after it.
fn is_date(line: &str, variant: Variant) -> bool {
    const MONTHS: &str = "jan feb mar apr may jun jul aug sep oct nov dec";
    let mut words = line.split_whitespace();
    let first = words.next().unwrap_or_default().trim_end_matches([',', '.']);
    let is_three_numbers = |between: fn(char) -> bool| {
        first.split(between).map(|part| part.parse::<u16>().is_ok()).eq([true; 3])
    };
    // At a table of three, 12-3-24 is a score.
    let is_no_score = variant.sides().len() < 3 || !looks_like_a_score(first);
    let month = words.find(|&word| word != "of").and_then(|word| word.get(..3));
    let has_month = MONTHS.split(' ').any(|it| month.is_some_and(|m| m.eq_ignore_ascii_case(it)));
    let is_dated = is_three_numbers(|it| matches!(it, '/' | '.'))
        || (is_three_numbers(is_dash) && is_no_score)
        || (has_month && !first.contains(is_dash));
    is_dated && !line.contains('|')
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
