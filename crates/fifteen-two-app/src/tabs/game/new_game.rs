//! How the next game is to start.

use cribbage::{
    Board, Format, GameCode, HouseRules, Match, Record, Rules, Setup, Target, Variant, Who,
};
use cribbage_advisor::Level;
use fifteen_two_link::{
    Keyword, Reader, TabName, TableRules, Word, Writer, keywords, score_number,
};
use serde::Deserialize;
use ts_rs::TS;

use super::fields::{joined, numbers};
use super::preferences::{Counting, Preferences};
use super::state::{Computer, Game};
use crate::device::Device;
use crate::tab::{Context, Objection};

/// What is `None` is as the player last chose it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct NewGame {
    /// As typed. With none, the game gets a new one.
    pub code: String,
    pub swapped: bool,
    level: Option<Level>,
    variant: Option<Variant>,
    target: Option<Target>,
    format: Option<Format>,
    /// Each side's score, as typed.
    pub from: [String; 3],
    pub dealer: FirstDealer,
}

keywords! {
    #[derive(Default)]
    pub enum FirstDealer {
        #[default]
        ByCut = "cut",
        Me = "me",
        Them = "them",
        Left = "left",
        Partner = "partner",
        Right = "right",
    }
}

#[derive(Debug, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum NewGameAction {
    Level(Word<Level>),
    Table(Word<Variant>),
    To(Word<Target>),
    Match(Word<Format>),
    Dealer(Word<FirstDealer>),
    Code(String),
    Swapped(bool),
    /// Typed in one side's field, which may be given every score, as in `94-86*`.
    From(usize, String),
}

impl FirstDealer {
    pub fn of(who: Who) -> Self {
        Self::from_word(who.word()).unwrap_or_default()
    }

    /// The seat, if it is one that this table has.
    pub fn seat(self, variant: Variant) -> Option<Who> {
        Who::from_word(self.word()).filter(|who| variant.seats().contains(who))
    }
}

impl NewGame {
    /// What gives this game's cards.
    pub fn like(game: &Game) -> Self {
        let (setup, computer) = (game.record.setup(), game.computer);
        let mut from = <[String; 3]>::default();
        for &side in setup.rules.variant.sides().iter().filter(|_| !setup.is_whole()) {
            from[side as usize] = setup.scores[side].to_string();
        }
        Self {
            code: computer.map_or(String::new(), |it| it.code.to_string()),
            swapped: computer.is_some_and(|it| it.swapped),
            level: computer.map(|it| it.level),
            variant: Some(setup.rules.variant),
            target: Some(setup.rules.target),
            format: Some(game.series.format()),
            from,
            dealer: if game.was_cut_for() {
                FirstDealer::ByCut
            } else {
                FirstDealer::of(setup.dealer)
            },
        }
    }

    /// A link with a code leaves nothing to the player's own choices but the level.
    pub fn read(link: &mut Reader, usual: Variant) -> Self {
        let code = link.value("play", |code| code.parse::<GameCode>().ok());
        let scores =
            link.value("from", |text| numbers(text).filter(|it| matches!(it.len(), 2 | 3)));
        let score = |side: usize| Some(scores.as_ref()?.get(side)?.to_string());
        Self {
            code: code.map_or(String::new(), |code| code.to_string()),
            swapped: link.word("swapped"),
            level: link.value("level", Level::from_word),
            variant: link.value("table", Variant::from_word).or(code.and(Some(usual))),
            target: link.value("holes", Target::from_word).or(code.and(Some(Target::Long))),
            format: link.value("match", Format::from_word).or(code.and(Some(Format::Open))),
            from: [0, 1, 2].map(|side| score(side).unwrap_or_default()),
            dealer: link.word("deals"),
        }
    }

    pub fn write(&self, link: &mut Writer, usual: Variant) {
        fn unless<K: Keyword>(choice: Option<K>, implied: Option<K>) -> &'static str {
            choice.filter(|_| choice != implied).map_or("", Keyword::word)
        }
        let code = self.code.parse::<GameCode>().ok();
        let sides = if self.from[2].is_empty() { 2 } else { 3 };
        link.tab(TabName::Play, &code.map_or(String::new(), |code| code.to_string()))
            .word("swapped", self.swapped)
            .text("level", unless(self.level, None))
            .text("table", unless(self.variant, code.and(Some(usual))))
            .text("holes", unless(self.target, code.and(Some(Target::Long))))
            .text("match", unless(self.format, code.and(Some(Format::Open))))
            .text("from", &self.scores(sides).map(joined).unwrap_or_default())
            .word("deals", self.dealer);
    }

    pub fn act(&mut self, action: NewGameAction, table: TableRules, device: &mut Device) {
        match action {
            NewGameAction::Level(Word(level)) => self.level = Some(device.remember("level", level)),
            NewGameAction::Table(Word(variant)) => {
                self.variant = Some(device.remember("table", variant))
            }
            NewGameAction::To(Word(target)) => self.target = Some(device.remember("holes", target)),
            NewGameAction::Match(Word(format)) => {
                self.format = Some(device.remember("match", format))
            }
            NewGameAction::Dealer(Word(dealer)) => self.dealer = dealer,
            NewGameAction::Swapped(swapped) => self.swapped = swapped,
            NewGameAction::Code(code) => {
                self.variant = Some(self.rules(table, device).variant);
                (self.target, self.format) = (Some(self.target(device)), Some(self.format(device)));
                self.code = code;
            }
            NewGameAction::From(side, text) => {
                self.type_scores(side, &text, self.rules(table, device).variant)
            }
        }
    }

    fn type_scores(&mut self, side: usize, text: &str, variant: Variant) {
        let parts: Vec<&str> =
            text.split(['-', '–', '—', '−']).filter(|it| !it.is_empty()).collect();
        let (first, parts) = if parts.len() > 1 { (0, parts) } else { (side, vec![text]) };
        for (&side, part) in variant.sides().iter().skip(first).zip(parts) {
            self.from[side as usize] = part.trim_end_matches('-').trim_matches([' ', '*']).into();
            if part.contains('*') {
                self.dealer = FirstDealer::of(variant.seat_on(side));
            }
        }
    }

    /// Goes by whichever of its own are among these options.
    pub fn take_options(&mut self, options: &mut Reader) {
        self.level = options.value("level", Level::from_word).or(self.level);
        self.variant = options.value("table", Variant::from_word).or(self.variant);
        self.target = options.value("holes", Target::from_word).or(self.target);
        self.format = options.value("match", Format::from_word).or(self.format);
    }

    pub fn level(&self, device: &Device) -> Level {
        let remembered = || device.remembered().value("level", Level::from_word);
        self.level.or_else(remembered).unwrap_or(Level::Intermediate)
    }

    pub fn target(&self, device: &Device) -> Target {
        self.target.unwrap_or_else(|| device.remembered().word("holes"))
    }

    pub fn format(&self, device: &Device) -> Format {
        self.format.unwrap_or_else(|| device.remembered().word("match"))
    }

    /// The rules of the game itself, without muggins or a match's stakes.
    pub fn rules(&self, table: TableRules, device: &Device) -> Rules {
        let remembered = || device.remembered().value("table", Variant::from_word);
        let usual = Rules::of(self.variant.or_else(remembered).unwrap_or(table.variant));
        let target =
            if usual.variant == Variant::FiveCard { usual.target } else { self.target(device) };
        Rules { target, house: HouseRules::new(table.flush, false), ..usual }
    }

    /// Why the scores will not do, if they will not.
    pub fn fault(&self, rules: Rules) -> Option<String> {
        let fault = |field: &String| match score_number(field) {
            Some(points) => Board::new(points, 0, rules.target).err().map(|it| it.to_string()),
            None => Some("A score is a whole number of points, such as 94.".into()),
        };
        self.from[..rules.variant.sides().len()].iter().filter(|it| !it.is_empty()).find_map(fault)
    }

    pub fn game(&self, table: TableRules, context: &mut Context) -> Result<Game, Objection> {
        let code = match self.code.trim() {
            "" => GameCode::from_random(context.random.u64(..)),
            typed => typed.parse::<GameCode>().map_err(|error| error.to_string())?,
        };
        let (device, format) = (&context.device, self.format(&context.device));
        let computer = Computer { code, swapped: self.swapped, level: self.level(device) };
        let mut rules = Rules { stakes: format.stakes(), ..self.rules(table, device) };
        rules.house.muggins = Preferences::of(device).counting == Counting::Muggins;
        self.fault(rules).map_or(Ok(()), Err)?;

        let variant = rules.variant;
        let dealer = self.dealer.seat(variant);
        let setup = Setup::start(rules, dealer.unwrap_or(computer.shuffle(variant).first_dealer()));
        let scores = self.scores(variant.sides().len()).unwrap_or_default();
        let setup = setup.with_scores(&scores).map_err(|error| error.to_string())?;
        let game = Game::new(Record::new(setup), Some(computer));
        Ok(Game { series: Match::new(format, rules), ..game })
    }

    /// So many scores, an empty field being nought, unless they are all empty or one is no number.
    fn scores(&self, sides: usize) -> Option<Vec<u32>> {
        let fields = Some(&self.from[..sides]).filter(|it| !it.iter().all(String::is_empty))?;
        fields.iter().map(|it| if it.is_empty() { Some(0) } else { score_number(it) }).collect()
    }
}
