//! A record from text: each line's cards and moves, made into events.

use super::error::Flaw;
use super::written_line::{Score, WrittenLine, score_of};
use crate::{
    Awaited, Board, Card, Event, GameError, HouseRules, LONGEST_RECORD, Move, Record, RecordError,
    Setup, Target, View, Who, WrittenPlay,
};

impl Record {
    /// Reads a game, one line a deal. The text does not say the target or the house rules.
    ///
    /// The last line may stop short. Whatever then needs no choice is added: any go, and the show.
    ///
    /// ```
    /// use cribbage::{HouseRules, Record, Target, Who};
    ///
    /// let text = "0*-0 | 5D TH TC JD (4C 6S) | 3H 7S 8S 9D (2H KC) | 5S | 7 10 8 5 3 10 9 J";
    /// let record = Record::read(text, Target::Long, HouseRules::default())?;
    /// assert_eq!(Who::BOTH.map(|who| record.state().score(who)), [25, 8]);
    /// # Ok::<(), cribbage::RecordError>(())
    /// ```
    pub fn read(text: &str, target: Target, house: HouseRules) -> Result<Self, RecordError> {
        if let Some((limit, _)) = text.char_indices().nth(LONGEST_RECORD) {
            let line_ends = text[..limit].bytes().filter(|&byte| byte == b'\n').count();
            return Err(Flaw::TooLong.on_line(line_ends + 1));
        }
        let text = text.strip_prefix('\u{FEFF}').unwrap_or(text);
        let lines = (1..).zip(text.split('\n'));
        let mut lines = lines.filter(|(_, line)| !line.trim().is_empty()).peekable();

        let &(number, first) = lines.peek().unwrap_or(&(1, ""));
        let mut record = start(first, target, house).map_err(|flaw| flaw.on_line(number))?;
        while let Some((number, line)) = lines.next() {
            let next = lines.peek().map(|&(_, next)| next);
            record.add_line(line, next).map_err(|flaw| flaw.on_line(number))?;
        }
        Ok(record)
    }

    fn add_line(&mut self, line: &str, next: Option<&str>) -> Result<(), Flaw> {
        let line = WrittenLine::read(line)?;
        if let Some(score) = line.score {
            self.add_score(score)?;
        }
        self.add_cards(&line)?;
        self.add_play(&line.play)?;
        for &claim in &line.claims {
            if self.state.winner().is_none() {
                self.push(Event::Count(Some(claim))).or(Err(Flaw::Claims))?;
            }
        }
        self.add_show(next.and_then(score_of))?;
        let is_finished = matches!(self.state.awaited(), Awaited::Deal(_) | Awaited::Over(_));
        if is_finished || next.is_none() { Ok(()) } else { Err(Flaw::Unfinished) }
    }

    fn add_score(&mut self, score: Score) -> Result<(), Flaw> {
        for who in Who::BOTH {
            let written = score.points[who as usize].min(self.target());
            if written != self.state.score(who) {
                self.push(Event::Adjust(who, written)).or(Err(Flaw::Over))?;
            }
        }
        match self.state.awaited() {
            Awaited::Deal(dealer) if score.dealer == Some(dealer.other()) => Err(Flaw::Dealer),
            _ => Ok(()),
        }
    }

    fn add_cards(&mut self, line: &WrittenLine) -> Result<(), Flaw> {
        let [mine, theirs] = line.dealt;
        let has_play = !line.play.moves.is_empty();
        if mine.is_empty() {
            let has_more = !theirs.is_empty() || line.starter.is_some() || has_play;
            return if has_more { Err(Flaw::Hand) } else { Ok(()) };
        }
        if self.state.winner().is_some() {
            return Err(Flaw::Over);
        }
        self.push(Event::Deal { mine, theirs })?;
        for who in Who::BOTH {
            let thrown = line.thrown[who as usize];
            if !thrown.is_empty() {
                self.push(Event::Throw(who, thrown)).or(Err(Flaw::Hand))?;
            }
        }
        match line.starter {
            Some(_) if self.state.awaited() != Awaited::Starter => Err(Flaw::Hand),
            Some(card) => Ok(self.push(Event::Starter(card))?),
            None if has_play => Err(Flaw::Starter),
            None => Ok(()),
        }
    }

    /// Both hands are known, so they place the gos. Cards laid after the game ended are ignored.
    fn add_play(&mut self, play: &WrittenPlay) -> Result<(), Flaw> {
        let mut after_a_go = false;
        for action in play.with_gos()? {
            if let (Move::Lay(written), Some(view)) = (action, self.state.view()) {
                let card = card_meant(written, play, &view)?;
                let playable = view.playable();
                let is_legal = card.is_some_and(|card| playable.contains(&card));
                if let Some(&able) = playable.first().filter(|_| after_a_go && !is_legal) {
                    return Err(GameError::MustPlay(able).into());
                }
                self.push(Event::Move(Move::Lay(card.ok_or(Flaw::NotHeld(written.rank))?)))?;
                while self.state.view().is_some_and(|view| view.playable().is_empty()) {
                    self.push(Event::Move(Move::Go))?;
                }
            }
            after_a_go = action == Move::Go;
        }
        Ok(())
    }

    /// Counts what is left of the show. If a true count goes out, but the next line's score says
    /// that the player did not, they claimed only enough to reach that score.
    fn add_show(&mut self, next: Option<Score>) -> Result<(), Flaw> {
        while let (Awaited::Count(who, _), Some(show)) = (self.state.awaited(), self.state.show()) {
            let (score, target) = (self.state.score(who), self.target());
            let written = next.map(|next| next.points[who as usize]);
            let short = written.filter(|&it| it < target && score + show.total() >= target);
            self.push(Event::Count(short.and_then(|written| written.checked_sub(score))))?;
        }
        Ok(())
    }

    fn target(&self) -> u8 {
        self.setup().board.target().points()
    }
}

fn start(line: &str, target: Target, house: HouseRules) -> Result<Record, Flaw> {
    let Some(Score { points: [mine, theirs], dealer: Some(dealer) }) = score_of(line) else {
        return Err(Flaw::NoStart);
    };
    Ok(Record::new(Setup::new(Board::new(mine.into(), theirs.into(), target)?, dealer, house)))
}

/// The held card that a rank or an `x` stands for. A card with its suit stands for itself.
fn card_meant(written: Card, play: &WrittenPlay, view: &View) -> Result<Option<Card>, Flaw> {
    if !play.guessed.contains(written) {
        return Ok(Some(written));
    }
    let is_named = |card| !play.guessed.contains(card) && play.moves.contains(&Move::Lay(card));
    let could_be = |card: Card| match play.any_tens.contains(written) {
        true => card.rank.value() == written.rank.value(),
        false => card.rank == written.rank,
    };
    match *view.held().filter(|card| could_be(card) && !is_named(card)) {
        [] => Ok(None),
        [card, ref others @ ..] if others.iter().all(|other| other.rank == card.rank) => {
            Ok(Some(card))
        }
        _ => Err(Flaw::AnyTenCard),
    }
}
