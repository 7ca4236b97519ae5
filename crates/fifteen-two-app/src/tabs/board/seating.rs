//! Who is at the table, and what they have agreed to play.

use cribbage::{Format, Rules, Side, Target, Variant, Who};
use fifteen_two_link::Keyword;
use form_urlencoded::Serializer;

pub const LONGEST_NAME: usize = 12;

#[derive(Clone, Debug, PartialEq)]
pub struct Seating {
    pub variant: Variant,
    pub target: Target,
    pub format: Format,
    /// Whether each score is turned towards its seat.
    pub facing: bool,
    /// From the nearest seat round to the left. They outlast a game with fewer players.
    pub names: [String; 4],
}

/// A stored record's keys and values. A link's reader would take the full stop off a name.
pub struct Fields(Vec<(String, String)>);

impl Fields {
    pub fn new(record: &str) -> Self {
        Self(form_urlencoded::parse(record.as_bytes()).into_owned().collect())
    }

    pub fn all(&self, key: &'static str) -> impl Iterator<Item = &str> {
        self.0.iter().filter(move |field| field.0 == key).map(|field| field.1.as_str())
    }

    pub fn get(&self, key: &'static str) -> Option<&str> {
        self.all(key).next()
    }

    pub fn word<K: Keyword>(&self, key: &'static str) -> Option<K> {
        K::from_word(self.get(key)?)
    }
}

impl Seating {
    pub fn new(variant: Variant) -> Self {
        let (target, names) = (Rules::of(variant).target, Default::default());
        Self { variant, target, format: Format::default(), facing: true, names }
    }

    pub fn rules(&self) -> Rules {
        Rules { target: self.target, stakes: self.format.stakes(), ..Rules::of(self.variant) }
    }

    /// The length of the game goes with it, unless the table has chosen an unusual one.
    pub fn choose_variant(&mut self, variant: Variant) {
        if self.target == Rules::of(self.variant).target {
            self.target = Rules::of(variant).target;
        }
        self.variant = variant;
    }

    pub fn rename(&mut self, place: usize, typed: &str) {
        // These marks would turn round the words and the scores that follow a name.
        let turns_text = |it| matches!(it, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        let letters = typed.trim().chars().filter(|&it| !it.is_control() && !turns_text(it));
        if let Some(name) = self.names.get_mut(place) {
            *name = letters.take(LONGEST_NAME).collect::<String>().trim().into();
        }
    }

    /// What a seat is called if it has no name: its pegs' colour, unless partners share that.
    pub fn stand_in(&self, place: usize) -> &'static str {
        match self.variant {
            Variant::FourPlayer => ["South", "West", "North", "East"][place],
            _ => ["Blue", "Red", "Green"][place],
        }
    }

    pub fn name(&self, who: Who) -> &str {
        let place = self.variant.seats().iter().position(|&it| it == who).unwrap_or(0);
        if self.names[place].is_empty() { self.stand_in(place) } else { &self.names[place] }
    }

    pub fn seats_on(&self, side: Side) -> impl Iterator<Item = Who> {
        self.variant.seats().iter().copied().filter(move |&who| self.variant.side(who) == side)
    }

    /// "Ann", or "Ann and Cy".
    pub fn side_name(&self, side: Side) -> String {
        self.seats_on(side).map(|who| self.name(who)).collect::<Vec<_>>().join(" and ")
    }

    /// "Ann wins", or "Ann and Cy win".
    pub fn side_does(&self, side: Side, one: &str, both: &str) -> String {
        let verb = if self.variant == Variant::FourPlayer { both } else { one };
        format!("{} {verb}", self.side_name(side))
    }

    pub fn save(&self) -> String {
        Serializer::new(String::new())
            .extend_pairs(self.names.iter().map(|name| ("name", name)))
            .append_pair("game", self.variant.word())
            .append_pair("to", self.target.word())
            .append_pair("match", self.format.word())
            .append_pair("facing", self.facing.word())
            .finish()
    }

    pub fn load(fields: &Fields) -> Option<Self> {
        let mut seating = Self {
            target: fields.word("to")?,
            format: fields.word("match")?,
            facing: fields.word("facing")?,
            ..Self::new(fields.word("game")?)
        };
        fields.all("name").enumerate().for_each(|(place, name)| seating.rename(place, name));
        Some(seating)
    }
}
