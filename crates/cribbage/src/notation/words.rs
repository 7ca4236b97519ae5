//! The words that mean something among cards.

use super::plain::Plain;
use super::tokens::{Kind, Token, Whose};
use crate::{Player, Rank, Suit};

pub(super) const RANKS: &str = "ace two three four five six seven eight nine ten jack queen king";
pub(super) const SUITS: &str = "club diamond heart spade";
pub(super) const NICKNAMES: &str = "deuce trey knave";
const NICKNAMED: [Rank; 3] = [Rank::Two, Rank::Three, Rank::Jack];

pub(super) const BE: &str = "am is are was were";
pub(super) const HOLDING: &str = "have has had having hold held kept got";
pub(super) const ANSWERING: &str = "open reply replies replied answer respond follow";
pub(super) const LAYING: &str = "play lead led lay lays laid laying put puts drop dropped went";

/// Words that are still plain when run together with cards, as in `4556cut9`.
const JOINED: [(&str, Kind); 7] = [
    ("starter start cut turnup turned turn flipped flip upcard", Kind::Starter),
    ("hand", Kind::Keep),
    ("and", Kind::And),
    ("of", Kind::Of),
    ("my", Kind::Whose(Whose::Mine)),
    ("with then card is was up", Kind::Joiner),
    ("an the", Kind::Article),
];

/// Words that must stand alone: `7had` is two cards. The first to match is taken.
const ALONE: [(&str, Kind); 20] = [
    ("cuts cutting flips turns", Kind::Starter),
    ("keep kept hands", Kind::Keep),
    ("throw threw thrown discard toss pitch dump ditch chuck dropped gave send sent", Kind::Throw),
    ("crib box kitty", Kind::Crib),
    ("deal", Kind::Deal),
    ("dealer", Kind::Seat(Player::Dealer)),
    ("pone nondealer", Kind::Seat(Player::Pone)),
    ("i im me our we", Kind::Whose(Whose::Mine)),
    ("their they them his he him her she opp opponent", Kind::Whose(Whose::Theirs)),
    ("you your", Kind::Whose(Whose::Yours)),
    (
        "not no non nor never none neither cannot dont didnt cant wasnt isnt or either instead \
         rather without except minus versus vs both twice couple quad pairs paired doubles \
         doubled triples tripled run straight through thru face picture court paint nickel dime \
         lady ladies cowboy bullet joker reverse reversed backward",
        Kind::Qualifier,
    ),
    ("one", Kind::Quantity(1)),
    ("pair double", Kind::Quantity(2)),
    ("triple trip", Kind::Quantity(3)),
    ("all", Kind::All),
    ("flush", Kind::Flush(None)),
    ("nob nobs knob nibs suit same matching red black", Kind::Suited),
    ("another", Kind::Article),
    (
        "w on in to it its cards am are were been had has have held hold dealt from plus also \
         along came comes put play lead led lay lays laid replied replies answer respond follow \
         by say says said",
        Kind::Joiner,
    ),
    // These would be taken for mistyped cards.
    (
        "be do hi if oh ok so us 2nd 3rd acc btw hmm pt pts just try that take talk ask add sat \
         sad dad stats for too who own yes men pen fix mix sit age ice even there here give live \
         fine mine line nice back pack lack hour tour race pace right night might tight fight light",
        Kind::Aside,
    ),
];

/// Words that could be cut into cards: "cast" is the Ace of clubs and the ten of spades.
pub(super) const LIKE_CARDS: &str = "1st 4th acts ago asks cast chat haha often stand tend thx";

/// Words that mean something else together.
const PHRASES: [(&str, Kind); 6] = [
    ("turn to deal", Kind::Deal),
    ("up card,up-card", Kind::Starter),
    ("give up,give away,lay away,laid away", Kind::Throw),
    ("non-dealer,non dealer", Kind::Seat(Player::Pone)),
    ("right jack,should have,could have,would have", Kind::Qualifier),
    (
        "no flush,no nobs,not sure,no idea,no clue,don't know,can't decide,this one,which one,\
         which two,tough one,hi all,at the club,play crib,playing crib,played crib,new to crib,\
         game of crib,crib night,crib question",
        Kind::Aside,
    ),
];

/// What a whole word means, if it is one of those that stand alone.
pub(super) fn alone(word: &[u8]) -> Option<Kind> {
    ALONE.into_iter().find(|(words, _)| lists(words, word)).map(|(_, kind)| kind)
}

/// Whether the word is listed. All but the shortest may have an ending, as in "tossed".
pub(super) fn lists(words: &str, word: &[u8]) -> bool {
    each(words).any(|listed| match word.strip_prefix(listed) {
        Some(b"s" | b"es" | b"ed" | b"ing") => listed.len() > 3,
        ending => ending == Some(b""),
    })
}

/// Whether this is figures, or "two" to "ten".
pub(super) fn is_number(word: &[u8]) -> bool {
    word.iter().all(u8::is_ascii_digit) || each(RANKS).take(10).skip(1).any(|name| name == word)
}

/// The phrase that `text` starts with, and its length.
pub(super) fn phrase(text: &[u8]) -> Option<(Kind, usize)> {
    if !matches!(text, [b'a'..=b'z', b'a'..=b'z', ..]) {
        return None;
    }
    let starts = |phrase: &&str| {
        let rest = text.strip_prefix(phrase.as_bytes());
        rest.is_some_and(|rest| !rest.first().is_some_and(u8::is_ascii_alphanumeric))
    };
    PHRASES.into_iter().find_map(|(all, kind)| Some((kind, all.split(',').find(starts)?.len())))
}

/// The word that `text` starts with, and its length.
pub(super) fn leading(text: &[u8]) -> Option<(Kind, usize)> {
    let rank = |words, ranks: &[Rank]| find(words, text).map(|(at, length)| (ranks[at], length));
    if let Some((rank, length)) = rank(RANKS, &Rank::ALL).or_else(|| rank(NICKNAMES, &NICKNAMED)) {
        // "Fives" is several cards, not the five of spades.
        return Some(match &text[length..] {
            b"s" | b"es" => (Kind::Plural(rank), text.len()),
            _ => (Kind::Card(rank, None), length),
        });
    }
    if let Some((place, length)) = find(SUITS, text) {
        let plural = text[length..].starts_with(b"s");
        return Some((Kind::Suit(Suit::ALL[place]), length + usize::from(plural)));
    }
    JOINED.into_iter().find_map(|(words, kind)| Some((kind, find(words, text)?.1)))
}

/// The place and length of the first listed word that `text` starts with.
fn find(words: &str, text: &[u8]) -> Option<(usize, usize)> {
    let found = each(words).enumerate().find(|(_, word)| text.starts_with(word));
    found.map(|(place, word)| (place, word.len()))
}

pub(super) fn each(words: &str) -> impl Iterator<Item = &[u8]> {
    words.as_bytes().split(|&byte| byte == b' ')
}

impl Token {
    /// Whether this is one of the listed words, whatever follows an apostrophe.
    pub fn is_in(&self, plain: &Plain, list: &str) -> bool {
        let word = plain.bytes[self.span.clone()].split(|&byte| byte == b'\'').next();
        word.is_some_and(|word| lists(list, word))
    }
}
