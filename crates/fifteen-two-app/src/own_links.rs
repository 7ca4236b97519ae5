//! The page's own links, such as the guide's examples. One that needs other rules to show its
//! answer borrows them for as long as its hand lasts.

use fifteen_two_link::{Reader, TabName, TableRules};

use crate::example::Example;
use crate::state::State;
use crate::tab::Context;

impl State {
    /// The player's options stay as they are, as far as the link still shows what it promised.
    pub fn follow_own(&mut self, query: &str, context: &Context) {
        let own = self.example.map_or(self.table, |example| example.table);
        let advice = self.example.and_then(|it| it.advice).unwrap_or(self.tabs.throw.advice);
        let (link, is_from_play) = (&mut Reader::new(query), self.open == TabName::Play);
        let linked = TableRules::read(link);
        // The stakes can change any figure that goes by a score, so a link with one brings its own.
        let stakes =
            if link.has("score") || link.has("start") { linked.stakes } else { own.stakes };
        let answer = |table| {
            let mut state = self.clone();
            state.follow(&mut Reader::new(query), TableRules { stakes, ..table });
            let felt = state.screen(context).felt;
            (felt.figure, felt.headline, state.tabs.get(state.open).cards())
        };
        let promised = answer(linked);
        let nearest_first = [
            own,
            TableRules { variant: linked.variant, ..own },
            TableRules { flush: linked.flush, ..own },
        ];
        let table = nearest_first.into_iter().find(|&table| answer(table) == promised);
        let table = table.unwrap_or(TableRules { wording: own.wording, ..linked });
        self.follow(&mut Reader::new(query), TableRules { stakes, ..table });
        let advice = Some(advice).filter(|&advice| advice != self.tabs.throw.advice);
        self.example = Some(Example { tab: self.open, is_from_play, table: own, advice });
    }

    /// The words for the way back to Play, while the choice that it sent here is on the felt.
    pub fn way_back(&self) -> Option<&'static str> {
        // Practice has a way of its own, which is in its link.
        let is_studied = matches!(self.open, TabName::Throw | TabName::Peg);
        self.example.filter(|it| is_studied && it.is_from_play && it.tab == self.open)?;
        self.tabs.play.way_back()
    }

    /// Shows a link at its own game, which stays when the cards are cleared.
    pub fn open_dispute(&mut self, query: &str) {
        let own = self.example.take().map_or(self.table, |example| example.table);
        let mut link = Reader::new(query);
        let variant = TableRules::read(&mut link).variant;
        self.follow(&mut link, TableRules { variant, ..own });
    }

    /// Gives back what an example on the open tab has borrowed.
    pub fn end_example(&mut self) {
        if let Some(example) = self.example.take_if(|example| example.tab == self.open) {
            self.table = example.table;
            self.tabs.throw.advice = example.advice.unwrap_or(self.tabs.throw.advice);
        }
    }

    /// Changes a rule, both now and for after any example.
    pub fn choose(&mut self, change: impl Fn(&mut TableRules)) {
        change(&mut self.table);
        self.example.iter_mut().for_each(|example| change(&mut example.table));
    }
}
