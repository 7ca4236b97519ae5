//! Board: the score of a game with real cards. `docs/board.md` describes it.

mod dispute;
mod entries;
mod game;
mod lobby;
mod offer;
mod ruling;
mod saved;
mod scoring;
mod seating;
mod sheet;
mod standing;

use cribbage::{Format, PartialCard, Player, Target, Variant, Who};
use fifteen_two_link::{Reader, TabName, TableRules, Word, Writer};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

pub use offer::Offer;
pub use saved::{LATEST, SavedMatch, fork};

use crate::device::Device;
use crate::tab::{Context, Effect, Objection, Screen, Tab};
use crate::widgets::dispute::{Names, Scored, Whose};
use dispute::Dispute;
use entries::TakenBack;
use game::Subject;
use ruling::Ruling;
use seating::{Fields, Seating};
use sheet::Sheet;

const OWN_LINK: &str = "?board=";
const MOVED_ON: &str = "The board has moved on since those cards.";

/// The match itself is on the device.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct BoardTab {
    /// The next match, while the players are choosing it.
    draft: Option<Seating>,
    /// The mark of the seating that it began from. It can change no other match.
    drafted_from: Option<u32>,
    dispute: Option<Dispute>,
    taken_back: Option<TakenBack>,
    /// Whether the whole of a long match is listed, until the next peg.
    lists_all_games: bool,
    /// The mark of the match as it was last drawn.
    shown: Option<u32>,
}

#[derive(Debug, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "BoardAction")]
pub enum Action {
    /// Turned to the players and matches.
    Lobby,
    Choose(Term),
    Start,
    /// Went back to the match on the board, with any new names or terms.
    Return,
    /// Put another match on the board, by its id.
    Resume(String),
    Delete(String),
    /// Asked for the earlier games of a long match.
    AllGames,
    Score(Scoring),
}

/// One of the terms of the next match.
#[derive(Debug, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "SeatingTerm")]
pub enum Term {
    Game(Word<Variant>),
    To(Word<Target>),
    Match(Word<Format>),
    /// A seat, from the nearest round to the left, and its name.
    Name(usize, String),
}

/// Something done to the match on the board.
#[derive(Debug, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "ScoringAction")]
pub enum Scoring {
    Peg(Word<Who>, u8),
    /// Said who deals first.
    Dealer(Word<Who>),
    /// Went on to the next deal, game or match.
    Next,
    Undo,
    /// Took back one entry of the list.
    TakeBack(usize),
    PutBack,
    Facing(bool),
    /// Sent this seat's hand to Count.
    CountHand(Word<Who>),
    /// Sent the play to Peg.
    CheckPlay,
    /// Said what an entry was for, by the subject's word, or that it was not for that.
    PeggedFor(usize, Option<String>),
    /// Ended a dispute, with the board put right or else as it was.
    Settle {
        accept: bool,
    },
}

#[derive(Serialize, TS)]
#[serde(tag = "name", content = "view", rename_all = "camelCase")]
pub enum BoardView {
    Lobby(lobby::BoardLobby),
    Scoring(scoring::Scoreboard),
}

impl BoardTab {
    /// `scored` is what the tab that is settling a dispute makes of its cards.
    pub fn act(
        &mut self,
        action: Action,
        scored: &Scored,
        table: TableRules,
        context: &mut Context,
    ) -> Result<Effect, Objection> {
        let device = &mut context.device;
        match action {
            Action::Score(action) => return self.score(action, scored, table, context),
            Action::Choose(term) => {
                let mut draft = self.draft(table, device);
                match term {
                    Term::Game(Word(variant)) => draft.choose_variant(variant),
                    Term::To(Word(target)) => draft.target = target,
                    Term::Match(Word(format)) => draft.format = format,
                    Term::Name(place, name) => draft.rename(place, &name),
                }
                self.draft = Some(draft);
                return Ok(Effect::Unchanged);
            }
            Action::Delete(id) => {
                saved::delete(&id, device);
                return Ok(Effect::Unchanged);
            }
            Action::AllGames => {
                self.lists_all_games = true;
                return Ok(Effect::Unchanged);
            }
            Action::Lobby => {
                let sheet = saved::latest(device);
                let drafted_from = sheet.as_ref().map(Sheet::seating_mark);
                *self = Self { draft: sheet.map(|it| it.seating), drafted_from, ..Self::default() };
                return Ok(Effect::NewScreen);
            }
            Action::Start => saved::start(self.draft(table, device), Who::Me, context),
            Action::Resume(id) => saved::resume(&id, device)?,
            Action::Return => {
                self.changed(device).into_iter().flatten().for_each(|it| saved::keep(it, device))
            }
        }
        *self = Self::default();
        Ok(Effect::Unchanged)
    }

    pub fn view(&self, table: TableRules, context: &Context, screen: &mut Screen) -> BoardView {
        let device = &context.device;
        screen.complete = true;
        match saved::latest(device).filter(|_| self.draft.is_none()) {
            Some(sheet) => {
                let taken_back = self.taken_back.as_ref().filter(|it| it.led_to(&sheet));
                BoardView::Scoring(scoring::Scoreboard::new(
                    &sheet,
                    taken_back,
                    self.lists_all_games,
                    screen,
                ))
            }
            None => {
                let (draft, changed) = (self.draft(table, device), self.changed(device));
                BoardView::Lobby(lobby::BoardLobby::new(&draft, changed, device, screen))
            }
        }
    }

    /// The dispute that is being settled, and the board that it is about.
    fn open_dispute(&self, device: &Device) -> Option<(&Dispute, Sheet)> {
        let (dispute, sheet) = (self.dispute.as_ref()?, saved::latest(device)?);
        dispute.is_about(&sheet).then_some((dispute, sheet))
    }

    /// Whether this tab has a part in a dispute.
    pub fn is_disputing_in(&self, tab: TabName) -> bool {
        self.dispute.as_ref().is_some_and(|dispute| dispute.is_in(tab))
    }

    /// Lets a dispute over the play go on to its hands.
    pub fn dispute_hands_too(&mut self) {
        let disputes = self.dispute.iter_mut().filter(|dispute| dispute.has_play);
        disputes.for_each(|dispute| dispute.hand = Some(Whose::Pone));
    }

    /// The hand in dispute. It becomes the one that Count is `showing`, if Count knows which.
    pub fn disputed_hand(&mut self, showing: Option<Whose>, device: &Device) -> Option<Whose> {
        self.open_dispute(device)?;
        let hand = self.dispute.as_mut()?.hand.as_mut()?;
        *hand = showing.unwrap_or(*hand);
        Some(*hand)
    }

    pub fn offer(&self, scored: &Scored, table: TableRules, device: &Device) -> Option<Offer> {
        let (dispute, sheet) = self.open_dispute(device)?;
        Some(Offer::new(&Ruling::new(dispute, scored, table, &sheet)))
    }

    /// What the players are called in a dispute.
    pub fn names(&self, device: &Device) -> Names {
        self.open_dispute(device).map(|(_, sheet)| dispute::names(&sheet)).unwrap_or_default()
    }

    /// The match on the board under the draft, if the player has changed its names or terms.
    fn changed(&self, device: &Device) -> Option<Result<Sheet, &'static str>> {
        let sheet = saved::latest(device)?;
        let draft = Seating { facing: sheet.seating.facing, ..self.draft.clone()? };
        let is_changed = self.drafted_from == Some(sheet.seating_mark()) && sheet.seating != draft;
        is_changed.then(|| sheet.reseated(draft))
    }

    /// The terms being chosen, which start as the last table's.
    fn draft(&self, table: TableRules, device: &Device) -> Seating {
        let last = || saved::latest(device).map(|sheet| sheet.seating);
        self.draft.clone().or_else(last).unwrap_or_else(|| Seating::new(table.variant))
    }

    fn score(
        &mut self,
        action: Scoring,
        scored: &Scored,
        table: TableRules,
        context: &mut Context,
    ) -> Result<Effect, Objection> {
        let mut sheet = saved::latest(&context.device).ok_or("No match is on the board.")?;
        let dispute = self.dispute.clone().filter(|dispute| dispute.is_about(&sheet));
        // Points are points whatever another tab has pegged, but "the last entry" would be another.
        let is_stale = self.shown.is_some_and(|shown| shown != sheet.mark());
        if is_stale && !matches!(action, Scoring::Peg(..)) {
            self.shown = Some(sheet.mark());
            return Err("The board has changed in another tab. Here is where it stands.".into());
        }
        sheet.starter = dispute.as_ref().and(scored.starter).or(sheet.starter);
        let (mut after, mut effect) = (Self::default(), Effect::Unchanged);
        let mut send_to = |hand, sheet: &Sheet| {
            let dispute = Dispute::new(hand, sheet);
            (effect, after.dispute) = (Effect::OpensDispute(dispute.link(sheet)), Some(dispute));
        };
        match action {
            Scoring::Peg(Word(who), points) => sheet.peg(who, points)?,
            Scoring::Dealer(Word(who)) => sheet.choose_dealer(who)?,
            Scoring::Next if sheet.game.state().winner().is_none() => sheet.pass_deal()?,
            Scoring::Next if !sheet.standing().is_over() => sheet.begin_next_game(),
            Scoring::Next => {
                saved::start(sheet.seating.clone(), sheet.next_dealer(), context);
                *self = after;
                return Ok(effect);
            }
            Scoring::Undo if sheet.game.entries().is_empty() => sheet.return_to_last_game(),
            Scoring::Undo => after.taken_back = TakenBack::take(sheet.game.last_step(), &mut sheet),
            Scoring::TakeBack(place) => {
                after.taken_back = TakenBack::take(place..place.saturating_add(1), &mut sheet)
            }
            Scoring::PutBack => self.taken_back.iter().for_each(|it| it.put_back(&mut sheet)),
            Scoring::Facing(facing) => sheet.seating.facing = facing,
            Scoring::CountHand(Word(who)) => {
                let mut players = sheet.seating.variant.players().iter().copied();
                let player = players.find(|&player| sheet.seat_of(player) == Some(who));
                send_to(Some(Whose::hand_of(player.unwrap_or(Player::Pone))), &sheet);
            }
            Scoring::CheckPlay => send_to(None, &sheet),
            Scoring::PeggedFor(place, subject) => {
                let mut dispute = dispute.ok_or(MOVED_ON)?;
                dispute.said.retain(|said| said.0 != place);
                dispute.said.push((place, subject.as_deref().and_then(Subject::from_word)));
                after.dispute = Some(dispute);
            }
            Scoring::Settle { accept } => {
                if accept {
                    sheet = Ruling::new(&dispute.ok_or(MOVED_ON)?, scored, table, &sheet).applied();
                }
                effect = Effect::Opens(OWN_LINK.into());
            }
        }
        saved::keep(sheet, &mut context.device);
        *self = after;
        Ok(effect)
    }
}

impl Tab for BoardTab {
    fn read(&mut self, link: &mut Reader, _: TableRules) {
        link.text("board");
        *self = Self::default();
    }

    fn write(&self, link: &mut Writer) {
        link.tab(TabName::Board, "");
    }

    fn cards(&self) -> Vec<PartialCard> {
        Vec::new()
    }

    fn arrive(&mut self, context: &mut Context) -> Result<(), Objection> {
        self.shown = saved::latest(&context.device).as_ref().map(Sheet::mark);
        Ok(())
    }

    fn write_private(&self, private: &mut Writer) {
        self.dispute.iter().for_each(|dispute| dispute.write(private));
        private.text("players", &self.drafted_from.map_or(String::new(), |mark| mark.to_string()));
        let draft = self.draft.as_ref().map(Seating::save).unwrap_or_default();
        private.text(
            "seating",
            &form_urlencoded::byte_serialize(draft.as_bytes()).collect::<String>(),
        );
    }

    fn read_private(&mut self, private: &mut Reader) {
        self.dispute = Dispute::read(private);
        self.drafted_from = private.value("players", |mark| mark.parse().ok());
        self.draft = Seating::load(&Fields::new(&private.text("seating")));
    }
}

/// The words that offer the game on the board, if one is in progress.
pub fn in_progress(device: &Device) -> Option<String> {
    saved::latest(device).filter(Sheet::is_in_progress).map(|sheet| standing::scores(&sheet))
}

/// Puts a file's match on the board if that is free, or else says where it is, if the file `has_news`.
pub fn take_up(id: &str, has_news: bool, device: &mut Device) -> Option<&'static str> {
    let theirs = saved::fetch(id, device)?;
    let is_wanted = has_news && theirs.is_in_progress();
    match saved::latest(device).filter(|own| own.is_in_progress() || !is_wanted) {
        Some(own) => (is_wanted && own.id != theirs.id)
            .then_some("Its match in progress is under Players and matches."),
        None => {
            device.keep(LATEST, theirs.id);
            None
        }
    }
}
