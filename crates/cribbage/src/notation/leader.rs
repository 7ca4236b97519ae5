//! Whose score is whose. Only a few fixed phrases are understood, such as "they lead 94-86", and any
//! other word that may bear on it is refused.

use alloc::vec::Vec;
use core::ops::Range;

use super::plain::Plain;
use super::tokens::{Kind, Token, Whose};
use super::words::BE;
use super::{Cause, NotationError, WrittenScore};

const AHEAD: &str = "lead led up ahead winning";
const BEHIND: &str = "down behind trail losing";
/// Other ways to say who leads.
const COMPARING: &str = "won lose lost beat front favour favor higher lower hers theirs me";
/// Verbs whose "up", "down" or "me" says nothing of the score.
const PHRASAL: &str = "pick turn flip flipped came come put lay laid gave dealt cut help";

/// What may stand between a score and the rest of its sentence.
const FILLERS: &str = "score current now still tied stand";
const BEFORE: &str = "with when it dealt";
const AFTER: &str = "with as when so it what which how hold held have had dealt";
/// With no star to show that the writer knows the notation, no other asides may be in the text.
const HARMLESS: &str = "score current now still tied stand what which how when so do does would \
    should could can think best better right good nice tough hard tricky close spot choice advice \
    help please thanks hi ok here this that these today day week puzzle problem question game \
    first pick picked got get go for too myself yourself";

/// The score written at `span`, with the writer's first. Words that say who leads are used up.
pub(super) fn settle(
    plain: &Plain,
    tokens: &mut Vec<Token>,
    mut score: WrittenScore,
    span: Range<usize>,
) -> Result<WrittenScore, NotationError> {
    let unclear = |word: &Token| plain.error(Cause::UnclearScore, word.span.clone());
    let end = tokens.partition_point(|token| token.span.start < span.start);
    let is_strange = |word: &&Token, known| {
        matches!(word.kind, Kind::Aside | Kind::Joiner | Kind::Of) && !word.is_in(plain, known)
    };
    let next = tokens.get(end).filter(|next| plain.spaced(&span, &next.span));
    if let Some(word) = next.filter(|word| is_strange(word, AFTER)) {
        return Err(unclear(word));
    }

    let mut words = (clause_start(plain, &tokens[..end], span.start)..end)
        .rev()
        .map(|place| (place, &tokens[place]))
        .filter(|(_, word)| !word.is_in(plain, BE) && !word.is_in(plain, FILLERS));
    match [words.next(), words.next()] {
        [Some((place, verb)), subject] if verb.is_in(plain, AHEAD) || verb.is_in(plain, BEHIND) => {
            let is_mine = is_writer(tokens, place, subject.map(|(_, word)| word));
            let is_mine = is_mine.ok_or_else(|| unclear(verb))?;
            let i_lead = is_mine == verb.is_in(plain, AHEAD);
            if score.mine != score.theirs && i_lead != (score.mine > score.theirs) {
                let i_deal = score.i_deal.map(|i_deal| !i_deal);
                score = WrittenScore { mine: score.theirs, theirs: score.mine, i_deal };
            }
            let start = subject.filter(|_| !is_mine).map_or(place, |(start, _)| start);
            tokens.drain(start..=place);
        }
        [Some((_, word)), _] if is_strange(&word, BEFORE) => return Err(unclear(word)),
        _ => {}
    }
    let could_be_reversed = score.i_deal.is_none() && score.mine != score.theirs;
    let is_unknown =
        |word: &Token| could_be_reversed && word.is_aside() && !word.is_in(plain, HARMLESS);
    let doubt = (0..tokens.len()).find(|&place| may_say_who_leads(plain, tokens, place));
    let doubt = doubt.or_else(|| tokens.iter().position(is_unknown));
    doubt.map_or(Ok(score), |place| Err(unclear(&tokens[place])))
}

/// The place of the first of the words that run up to `end` with no card or comma among them.
fn clause_start(plain: &Plain, tokens: &[Token], mut end: usize) -> usize {
    let runs_on = |word: &&Token| {
        let gap = plain.bytes.get(word.span.end..end);
        end = word.span.start;
        !word.is_card() && gap.is_some_and(|gap| gap.iter().all(|mark| b" :=".contains(mark)))
    };
    tokens.len() - tokens.iter().rev().take_while(runs_on).count()
}

/// Whether it is the writer whom the word at `verb` puts up or down, if the text tells.
fn is_writer(tokens: &[Token], verb: usize, subject: Option<&Token>) -> Option<bool> {
    let says = |whose| tokens.iter().any(|word| word.kind == Kind::Whose(whose));
    match subject.map(|word| word.kind) {
        Some(Kind::Whose(Whose::Yours)) => (!says(Whose::Mine)).then_some(true),
        Some(Kind::Whose(whose)) => Some(whose == Whose::Mine),
        // "His crib, down 94-86" is the writer, but "he deals, down 94-86" need not be.
        None | Some(Kind::And) => {
            let is_other = |(place, word): (usize, &Token)| {
                word.kind == Kind::Whose(Whose::Theirs) && tokens[place + 1].kind != Kind::Crib
            };
            (!tokens[..verb].iter().enumerate().any(is_other)).then_some(true)
        }
        _ => None,
    }
}

/// Whether this is a word of leading, or the opponent doing anything but deal, cut or get a throw.
fn may_say_who_leads(plain: &Plain, tokens: &[Token], place: usize) -> bool {
    let (word, before) = (&tokens[place], tokens[..place].last());
    if word.kind == Kind::Whose(Whose::Theirs) {
        let mut rest = tokens[place + 1..].iter();
        let next = rest.find(|it| it.kind != Kind::Article && !it.is_in(plain, BE));
        let is_explained = |next: &Token| {
            matches!(next.kind, Kind::Crib | Kind::Deal | Kind::Seat(_) | Kind::Starter)
                || next.is_in(plain, "dealt")
        };
        return !next.is_some_and(is_explained) && before.is_none_or(|it| it.kind != Kind::Throw);
    }
    [AHEAD, BEHIND, COMPARING].into_iter().any(|list| word.is_in(plain, list))
        && !before.is_some_and(|verb| verb.is_in(plain, PHRASAL))
}
