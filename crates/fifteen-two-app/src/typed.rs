//! Puts typed or pasted text on the right tab.

use cribbage::Written;
use fifteen_two_link::{Reader, TabName, TableRules, Typed, query_in};

use crate::IS_WHOLE;
use crate::entered::{Entered, Refusal};
use crate::state::State;
use crate::tab::Tab;
use crate::widgets::scores::Setting;

const NO_SCORE: &str = "The score makes no difference to a count, and is left out.";

/// Whether this build can read the text. The grammar of sentences is too large for the preview.
pub fn can_read(text: &str) -> bool {
    IS_WHOLE || query_in(text).is_some() || Written::from_list(text).is_some()
}

impl State {
    /// The state after this text. A new hand is read under the player's rules, not an example's.
    pub fn with_text(&self, text: &str) -> Result<(Self, Entered), Refusal> {
        let (mut own, mut borrowing) = (self.clone(), self.clone());
        own.end_example();
        match own.enter(text) {
            Ok(entered) if entered.replaced => Ok((own, entered)),
            _ => borrowing.enter(text).map(|entered| (borrowing, entered)),
        }
    }

    fn enter(&mut self, text: &str) -> Result<Entered, Refusal> {
        if let Some(mut link) = query_in(text).map(Reader::new) {
            let linked = TableRules::read(&mut link);
            let wording = if link.has("wording") { linked.wording } else { self.table.wording };
            self.follow(&mut link, TableRules { wording, ..linked });
            self.example = None;
            let remarks = link.damage().into_iter().collect();
            return Ok(Entered { replaced: true, remarks, ..Entered::default() });
        }
        match self.open {
            TabName::Peg if IS_WHOLE => self.tabs.peg.enter(text),
            _ if IS_WHOLE => self.enter_cards(&text.parse()?),
            _ => self.enter_cards(&Written::from_list(text).ok_or("")?),
        }
    }

    fn enter_cards(&mut self, written: &Written) -> Result<Entered, Refusal> {
        let (count, throw, table) = (&mut self.tabs.count, &mut self.tabs.throw, self.table);
        let typed = Typed::new(written, table, self.open, count.expects());
        let setting = Setting::of(written);
        let replaced = match typed.map_err(|error| error.to_string())? {
            Typed::Show(hand, starter, counted_as) => {
                let mut entered = count.enter(hand, starter, counted_as, written, table)?;
                entered.remarks.extend(setting.score.map(|_| NO_SCORE.into()));
                self.open = TabName::Count;
                return Ok(entered.passing_over(&written.passed_over));
            }
            Typed::Deal(deal, thrown) => {
                // With a starter too, the keep waits on Count.
                if written.starter.is_some() {
                    count.replace(deal.filter(|card| !thrown.contains(&card)), written, table);
                }
                throw.enter(deal, thrown, written.guessed, table)?
            }
            Typed::Score => false,
        };
        throw.take_setting(setting);
        self.open = TabName::Throw;
        Ok(Entered { replaced, setting, remarks: Vec::new() }.passing_over(&written.passed_over))
    }
}
