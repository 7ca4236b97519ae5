//! What an example has borrowed, to be given back once its cards are swept away.

use fifteen_two_link::{Advice, Keyword, Reader, TabName, TableRules, Writer};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Example {
    pub tab: TabName,
    /// Whether Play opened it, to show one of a game's choices.
    pub is_from_play: bool,
    pub table: TableRules,
    /// Throw's advice, if the example has other.
    pub advice: Option<Advice>,
}

impl Example {
    /// Its table takes a link's own keys, which nothing else keeps beside the address.
    pub fn write(self, private: &mut Writer) {
        private
            .text("example", self.tab.word())
            .word("from-play", self.is_from_play)
            .text("advice", self.advice.map_or("", Advice::word));
        self.table.write(private);
    }

    pub fn read(private: &mut Reader) -> Option<Self> {
        Some(Self {
            tab: private.value("example", TabName::from_word)?,
            is_from_play: private.word("from-play"),
            table: TableRules::read(private),
            advice: private.value("advice", Advice::from_word),
        })
    }
}
