//! Who deals, and whether the cards are a crib. Only a few fixed phrases are understood, such as
//! "my crib" and "she dealt", and any other word that may bear on either is a doubt.

use core::ops::Range;

use super::plain::Plain;
use super::tokens::{Kind, Token, Whose, count_cards};
use super::words::{BE, HOLDING};
use super::{Cause, NotationError};
use crate::Player;

const LINKS: &str = "am is are was were the a";

/// What one word says of who deals.
enum Says {
    Nothing,
    /// The crib, deal or seat is that of the player named at this place.
    Owner(Whose, usize),
    Unclear,
}

impl Says {
    fn unclear_if(is_unclear: bool) -> Self {
        if is_unclear { Self::Unclear } else { Self::Nothing }
    }
}

/// Whether the writer deals, if the words or the score's `star` say. A doubt is refused only where
/// it `matters`, which it does not to a count.
pub(super) fn i_deal(
    plain: &Plain,
    tokens: &[Token],
    star: Option<bool>,
    matters: bool,
) -> Result<Option<bool>, NotationError> {
    let count = |whose| tokens.iter().filter(|token| token.kind == Kind::Whose(whose)).count();
    let unclear = |span: Range<usize>| Err(plain.error(Cause::UnclearCrib, span));
    let (mut i_deal, holder) = (star, other_holder(plain, tokens));
    for (place, word) in tokens.iter().enumerate() {
        let (whose, owner) = match says(plain, tokens, place) {
            Says::Owner(whose, owner) => (whose, owner),
            Says::Unclear if matters => return unclear(word.span.clone()),
            _ => continue,
        };
        let span = tokens[owner].span.start..word.span.end;
        // In "Bob held … and it was his crib" the crib goes with the cards.
        let is_retold = owner != place && holder.is_some_and(|holder| holder != owner);
        if is_retold || is_of_another_deal(plain, tokens) {
            if matters {
                return unclear(span);
            }
            continue;
        }
        // A puzzle calls its reader "you" throughout, and has no "I".
        let is_reader = tokens[owner..place].iter().any(|it| it.is_in(plain, "you own"));
        let is_puzzle = count(Whose::Mine) == 0 && (count(Whose::Yours) > 1 || is_reader);
        let deals = (whose != Whose::Theirs) != (word.kind == Kind::Seat(Player::Pone));
        if (whose == Whose::Yours && !is_puzzle) || *i_deal.get_or_insert(deals) != deals {
            return unclear(span);
        }
    }
    Ok(i_deal)
}

fn says(plain: &Plain, tokens: &[Token], place: usize) -> Says {
    let at = Word { plain, tokens, place };
    match tokens[place].kind {
        Kind::Crib => at.crib(),
        Kind::Deal => at.deal(),
        Kind::Seat(_) => at.seat(),
        _ if at.is(Some(place), "dealt") => at.dealt(),
        // Whoever leads or counts first is not the dealer.
        _ if at.is(Some(place), "count") => {
            Says::unclear_if(at.comes_before("first") || at.is(at.after(""), "first"))
        }
        _ if at.is(Some(place), "his") => Says::unclear_if(at.is(at.after(""), "it is was")),
        _ => Says::unclear_if(at.is(Some(place), "lead led mine hers theirs")),
    }
}

/// One word, and those around it.
#[derive(Clone, Copy)]
struct Word<'a> {
    plain: &'a Plain<'a>,
    tokens: &'a [Token],
    place: usize,
}

impl Word<'_> {
    fn crib(self) -> Says {
        self.owner(self.after("own")).unwrap_or_else(|| {
            let is_place = self.is(self.after(LINKS), "in into to for") && !self.comes_before("of");
            Says::unclear_if(self.has_named_owner() || !(is_place || self.heads_cards()))
        })
    }

    fn deal(self) -> Says {
        // "My deal was 3 3 6 7 9 J" and "how do I deal with" may say nothing of the dealer.
        if self.comes_before("is was with") {
            return Says::Unclear;
        }
        self.owner(self.after(LINKS)).unwrap_or_else(|| {
            let is_noun = self.tokens[self.place].span.len() == "deal".len()
                && !self.is(self.after(LINKS), "to has have had");
            Says::unclear_if(self.has_named_owner() || !is_noun)
        })
    }

    fn dealt(self) -> Says {
        let last = self.after("");
        if self.comes_before("by him her them") {
            Says::Unclear
        } else if self.is(last, BE) || self.is(last, "got get gets getting been being card hand") {
            Says::Nothing
        } else {
            // "You're dealt" names no dealer.
            let subject = last.filter(|&at| !self.text(at).contains(&b'\''));
            let is_named = self.after("just").is_some_and(|at| self.tokens[at].is_prose());
            self.owner(subject).unwrap_or(Says::unclear_if(is_named || !self.heads_cards()))
        }
    }

    fn seat(self) -> Says {
        let Self { tokens, place, .. } = self;
        let subject = self.after(LINKS);
        if self.text(place).ends_with(b"'s") {
            return Says::Unclear;
        }
        let is_writer = if let Some(place) = subject.filter(|_| self.is(subject, "as")) {
            // But not "with Bob as dealer".
            !Self { place, ..self }.after("").is_some_and(|at| tokens[at].may_be_another())
        } else {
            // With no sentence around it, as in `456TTJ (pone)`, a seat is the writer's.
            let is_word = |it: &&Token| !matches!(it.kind, Kind::Divider | Kind::Article);
            let has_pronoun = tokens.iter().any(|it| matches!(it.kind, Kind::Whose(_)));
            let is_holder = self.comes_before(HOLDING) && !has_pronoun;
            tokens[..place].iter().rfind(is_word).is_none_or(Token::is_card)
                && (is_holder
                    || tokens.get(place + 1).is_none_or(|it| it.is_card() || !is_word(&it)))
        };
        let unnamed = if is_writer { Says::Owner(Whose::Mine, place) } else { Says::Unclear };
        self.owner(subject).unwrap_or(unnamed)
    }

    /// Whether this "crib" says what the cards are.
    fn names_cards(self) -> bool {
        let Self { plain, tokens, place } = self;
        let (before, after) = (&tokens[..place], &tokens[place + 1..]);
        let is_aside = |at: Option<usize>| at.is_some_and(|at| tokens[at].is_aside());
        let (last, preposition) = (self.after(""), self.after("the a my our his her their your"));
        if let Some(place) = preposition.filter(|_| self.is(preposition, "in as")) {
            // Not "how much is it in crib?" or "nothing in the crib".
            let is_game = preposition == last && tokens.iter().any(Token::is_prose);
            return !is_game && !is_aside(Self { place, ..self }.after(""));
        }
        if is_aside(last) && !self.has_named_owner() && !self.is(last, "best good nice great") {
            return false;
        }
        if count_cards(before) <= 1 && count_cards(after) > 0 {
            let is_other = |word: &Token| word.is_aside() || matches!(word.kind, Kind::Whose(_));
            let mut between = after.iter().take_while(|word| !word.is_card());
            return between.all(|word| !is_other(word) || word.is_in(plain, "ever"));
        }
        // "I had 2 4 6 8 and it was my crib" may say only who dealt.
        !before.iter().any(|word| word.is_in(plain, HOLDING)) && !self.comes_before(BE)
    }

    /// The place of the word that this follows with no punctuation, but for any of the `links`.
    fn after(self, links: &str) -> Option<usize> {
        let Self { plain, tokens, place } = self;
        let is_joined = |at: &usize| plain.spaced(&tokens[*at].span, &tokens[at + 1].span);
        (0..place).rev().take_while(is_joined).find(|&at| !tokens[at].is_in(plain, links))
    }

    fn comes_before(self, list: &str) -> bool {
        let Self { plain, tokens, place } = self;
        let is_next = |it: &Token| plain.spaced(&tokens[place].span, &it.span);
        tokens.get(place + 1).is_some_and(|it| is_next(it) && it.is_in(plain, list))
    }

    fn heads_cards(self) -> bool {
        let mut rest = self.tokens[self.place + 1..].iter();
        rest.find(|it| {
            !matches!(it.kind, Kind::Article | Kind::Divider)
                && !it.is_in(self.plain, "this these hand card following")
        })
        .is_some_and(Token::is_card)
    }

    fn has_named_owner(self) -> bool {
        let last = self.after("");
        self.is(last, "own other") || last.is_some_and(|at| self.text(at).ends_with(b"'s"))
    }

    fn owner(self, place: Option<usize>) -> Option<Says> {
        let Kind::Whose(whose) = self.tokens[place?].kind else { return None };
        Some(Says::Owner(whose, place?))
    }

    fn is(self, place: Option<usize>, list: &str) -> bool {
        place.is_some_and(|place| self.tokens[place].is_in(self.plain, list))
    }

    fn text(&self, place: usize) -> &[u8] {
        &self.plain.bytes[self.tokens[place].span.clone()]
    }
}

/// Whether the text speaks of the next deal or the last, which have the other dealer.
fn is_of_another_deal(plain: &Plain, tokens: &[Token]) -> bool {
    let is_last = |two: &[Token]| {
        two[0].is_in(plain, "last") && two[1].is_in(plain, "hand deal crib time round")
    };
    tokens.iter().any(|word| word.is_in(plain, "next previous after before wish"))
        || tokens.windows(2).any(is_last)
}

/// The place of the "he" of "he held" or the "Bob" of "Bob was dealt", before the first card.
pub(super) fn other_holder(plain: &Plain, tokens: &[Token]) -> Option<usize> {
    let words = &tokens[..tokens.iter().position(Token::is_card)?];
    let verb = words.iter().rposition(|it| it.is_in(plain, HOLDING) || it.is_in(plain, "dealt"))?;
    let holder = words[..verb]
        .iter()
        .rposition(|it| !it.is_in(plain, BE) && !it.is_in(plain, "got just"))?;
    let is_other = words[holder].may_be_another();
    (is_other && plain.spaced(&words[holder].span, &words[holder + 1].span)).then_some(holder)
}

/// Refuses a "crib" that does not plainly name the cards, since it is also the game's name.
pub(super) fn refuse_stray_crib(plain: &Plain, tokens: &[Token]) -> Result<(), NotationError> {
    let Some(place) = tokens.iter().position(|word| word.kind == Kind::Crib) else { return Ok(()) };
    if (Word { plain, tokens, place }).names_cards() {
        return Ok(());
    }
    Err(plain.error(Cause::HandOrCrib, tokens[place].span.clone()))
}
