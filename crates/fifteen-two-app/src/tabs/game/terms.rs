//! How a game is to start.

use cribbage::{Board, GameCode, HouseRules, Record, Setup, Target, Who};
use cribbage_advisor::Level;
use fifteen_two_link::{Keyword, Reader, TabName, TableRules, Writer};
use serde::Deserialize;
use ts_rs::TS;

use super::habits::{Counting, Habits};
use super::turns::{Game, Opponent};
use crate::code::word;
use crate::device::Device;
use crate::parts::scores::{ScoreAction, Scores, scores_of};
use crate::tab::{Context, Objection};

/// What is `None` is as the player last chose it, or else left to chance.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Terms {
    /// As typed. With none, the game gets a new one.
    pub code: String,
    pub swapped: bool,
    level: Option<Level>,
    target: Option<Target>,
    pub scores: Scores,
    pub dealer: FirstDealer,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum FirstDealer {
    #[default]
    ByCut,
    Chosen(Who),
}

impl Keyword for FirstDealer {
    const WORDS: &[(Self, &str)] =
        &[(Self::ByCut, "cut"), (Self::Chosen(Who::Me), "me"), (Self::Chosen(Who::Them), "them")];
    fn word(self) -> &'static str {
        match self {
            Self::ByCut => "cut",
            Self::Chosen(who) => who.word(),
        }
    }
}

#[derive(Debug, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum TermsAction {
    Level(
        #[serde(deserialize_with = "word")]
        #[ts(type = "string")]
        Level,
    ),
    Code(String),
    Swapped(bool),
    Score(ScoreAction),
    Dealer(
        #[serde(deserialize_with = "word")]
        #[ts(type = "string")]
        FirstDealer,
    ),
}

impl Terms {
    /// The terms that give this game's cards.
    pub fn of(game: &Game) -> Self {
        let (Setup { dealer, .. }, opponent) = (game.record.setup(), game.opponent);
        let board = game.record.state_after(0).board(Who::Me).unwrap();
        let from = Some(scores_of(board)).filter(|&from| from != [0, 0]);
        Self {
            code: opponent.map_or(String::new(), |it| it.code.to_string()),
            swapped: opponent.is_some_and(|it| it.first == Who::Them),
            level: opponent.map(|it| it.level),
            target: Some(board.target()),
            scores: Scores::new(from, Target::default()),
            dealer: if game.was_cut_for() {
                FirstDealer::ByCut
            } else {
                FirstDealer::Chosen(dealer)
            },
        }
    }

    pub fn read(link: &mut Reader) -> Self {
        let code = link.value("play", |code| code.parse::<GameCode>().ok());
        Self {
            code: code.map_or(String::new(), |code| code.to_string()),
            swapped: link.word("swapped"),
            level: link.value("level", Level::from_word),
            // A friend's link is to 121 unless it says otherwise, whatever this player likes.
            target: link.value("holes", Target::from_word).or(code.map(|_| Target::Long)),
            scores: Scores::new(link.score("from"), Target::default()),
            dealer: link.word("deals"),
        }
    }

    pub fn write(&self, link: &mut Writer) {
        let code = self.code.parse::<GameCode>().ok();
        let target = self.target.filter(|&target| code.is_none() || target != Target::Long);
        link.tab(TabName::Play, &code.map_or(String::new(), |code| code.to_string()))
            .word("swapped", self.swapped)
            .text("level", self.level.map_or("", Keyword::word))
            .text("holes", target.map_or("", Keyword::word))
            .score("from", self.scores.or_zero().filter(|_| !self.scores.is_empty()))
            .word("deals", self.dealer);
    }

    pub fn act(&mut self, action: TermsAction, device: &mut Device) {
        match action {
            TermsAction::Level(level) => self.level = Some(device.remember("level", level)),
            TermsAction::Code(code) => (self.code, self.target) = (code, Some(self.target(device))),
            TermsAction::Swapped(swapped) => self.swapped = swapped,
            TermsAction::Score(ScoreAction::To(target)) => {
                self.target = Some(device.remember("holes", target))
            }
            TermsAction::Score(action) => {
                let starred =
                    self.scores.act(action).map(|i_deal| if i_deal { Who::Me } else { Who::Them });
                self.dealer = starred.map_or(self.dealer, FirstDealer::Chosen);
            }
            TermsAction::Dealer(dealer) => self.dealer = dealer,
        }
    }

    /// Goes by whichever of the level and the length are among these options.
    pub fn take_options(&mut self, options: &mut Reader) {
        self.level = options.value("level", Level::from_word).or(self.level);
        self.target = options.value("holes", Target::from_word).or(self.target);
    }

    pub fn level(&self, device: &Device) -> Level {
        self.level
            .or_else(|| device.remembered().value("level", Level::from_word))
            .unwrap_or(Level::Intermediate)
    }

    pub fn target(&self, device: &Device) -> Target {
        self.target.unwrap_or_else(|| device.remembered().word("holes"))
    }

    /// The start that these terms give, under these rules.
    pub fn setup(
        &self,
        code: Option<GameCode>,
        target: Target,
        house: HouseRules,
    ) -> Result<Setup, Objection> {
        let [mine, theirs] =
            self.scores.or_zero().ok_or("A score is a whole number of points, such as 94.")?;
        let dealer = match self.dealer {
            FirstDealer::Chosen(dealer) => dealer,
            FirstDealer::ByCut => code
                .ok_or("It does not say who dealt first.")?
                .shuffle(cribbage::Variant::TwoPlayer, self.first())
                .first_dealer(),
        };
        Ok(Setup::new(
            Board::new(mine, theirs, target).map_err(|error| error.to_string())?,
            dealer,
            house,
        ))
    }

    pub fn opponent(&self, code: GameCode, level: Level) -> Opponent {
        Opponent { code, first: self.first(), level }
    }

    pub fn game(&self, table: TableRules, context: &mut Context) -> Result<Game, Objection> {
        let code = match self.code.trim() {
            "" => GameCode::from_random(context.random.u64(..)),
            typed => typed.parse::<GameCode>().map_err(|error| error.to_string())?,
        };
        let house =
            HouseRules::new(table.flush, Habits::of(&context.device).counting == Counting::Muggins);
        let setup = self.setup(Some(code), self.target(&context.device), house)?;
        Ok(Game::new(Record::new(setup), Some(self.opponent(code, self.level(&context.device)))))
    }

    fn first(&self) -> Who {
        if self.swapped { Who::Them } else { Who::Me }
    }
}
