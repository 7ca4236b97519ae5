//! The kinds of practice, and a problem as its link gives it.

use cribbage::{Board, Card, CardSet, CribFlush, Hand, Target};
use cribbage_advisor::Crib;
use cribbage_coach::Turn;
use fifteen_two_link::{
    Advice, CountedAs, Keyword, Reader, TabName, Writer, compact, compact_moves, keywords,
};

use crate::parts::scores::scores_of;

keywords! {
    #[derive(Default)]
    pub enum Drill {
        #[default]
        Hands = "hands",
        Tricky = "tricky",
        Basic = "basic",
        Expert = "expert",
        /// Expert advice at a score.
        Board = "board",
        Lay = "lay",
        /// Which card to lay, at a score.
        LayBoard = "lay-board",
    }
}

impl Drill {
    pub fn title(self) -> &'static str {
        match self {
            Self::Hands => "Count: any hand",
            Self::Tricky => "Count: tricky",
            Self::Basic => "Throw: Basic",
            Self::Expert => "Throw: Expert",
            Self::Board => "Throw at a score",
            Self::Lay => "Peg for points",
            Self::LayBoard => "Peg at a score",
        }
    }

    pub fn has_score(self) -> bool {
        matches!(self, Self::Board | Self::LayBoard)
    }

    pub fn advice(self) -> Advice {
        if self == Self::Basic { Advice::Basic } else { Advice::Expert }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Problem {
    pub drill: Drill,
    pub task: Task,
    /// The score, in a drill that has one.
    pub board: Option<Board>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Task {
    Count { hand: Hand, starter: Card, counted_as: CountedAs },
    Throw { deal: Hand, crib: Crib },
    Lay(Turn),
}

impl Task {
    pub fn cards(&self) -> Vec<Card> {
        match self {
            Self::Count { hand, starter, .. } => [&hand[..], &[*starter]].concat(),
            Self::Throw { deal, .. } => deal.to_vec(),
            Self::Lay(turn) => turn.keep.to_vec(),
        }
    }
}

impl Problem {
    /// A link's drill, and its problem if it has a whole one.
    pub fn read(link: &mut Reader) -> (Drill, Option<Self>) {
        let cards = link.cards("practice", 6, CardSet::default());
        let by_size = if cards.len() == 6 { Drill::Basic } else { Drill::Hands };
        let drill = link.value("drill", Drill::from_word).unwrap_or(by_size);
        let target: Target = link.word("goal");
        let board =
            link.score("at").and_then(|[mine, theirs]| Board::new(mine, theirs, target).ok());
        let task = match drill {
            Drill::Hands | Drill::Tricky => (cards.len() == 5).then(|| Task::Count {
                hand: cards.select(0b1111),
                starter: cards[4],
                counted_as: link.word("for"),
            }),
            Drill::Basic | Drill::Expert | Drill::Board => {
                let crib = link.value("for", Crib::from_word).filter(|_| cards.len() == 6);
                crib.map(|crib| Task::Throw { deal: cards, crib })
            }
            Drill::Lay | Drill::LayBoard => read_turn(link, cards, board).map(Task::Lay),
        };
        let task = task.filter(|_| board.is_some() == drill.has_score());
        if task.is_none() && !cards.is_empty() {
            link.fault("Its practice problem was not whole, so here is another.".into());
        }
        (drill, task.map(|task| Self { drill, task, board }))
    }

    pub fn write(&self, link: &mut Writer) {
        link.tab(TabName::Practice, &compact(&self.task.cards())).word("drill", self.drill);
        match &self.task {
            Task::Count { counted_as, .. } => link.text("for", counted_as.word()),
            Task::Throw { crib, .. } => link.text("for", crib.word()),
            Task::Lay(turn) => link
                .text("laid", &compact_moves(&turn.moves))
                .cards("gone", &turn.thrown)
                .cards("up", turn.starter.as_slice()),
        };
        link.score("at", self.board.map(scores_of))
            .word("goal", self.board.map(Board::target).unwrap_or_default());
    }

    pub fn from_link(query: &str) -> Option<Self> {
        Self::read(&mut Reader::new(query)).1
    }

    pub fn link(&self) -> String {
        let mut link = Writer::default();
        self.write(&mut link);
        link.finish()
    }

    /// The cards to choose from and how many, if the answer is a choice of cards.
    pub fn choice(&self) -> Option<(Hand, usize)> {
        match &self.task {
            Task::Count { .. } => None,
            Task::Throw { deal, .. } => Some((*deal, 2)),
            Task::Lay(turn) => Some((turn.playable(), 1)),
        }
    }
}

/// The turn of whoever is to play, if these cards can be theirs and one of them fits.
fn read_turn(link: &mut Reader, keep: Hand, board: Option<Board>) -> Option<Turn> {
    let pegging = link.play("laid");
    let turn = Turn {
        player: pegging.play().turn()?,
        keep,
        moves: pegging.calls().iter().filter_map(|call| call.action).collect(),
        thrown: link.cards("gone", 2, keep.set()),
        starter: link.cards("up", 1, keep.set()).first().copied(),
        board,
        stakes: Default::default(),
        suitless: CardSet::default(),
    };
    (turn.seat(CribFlush::default()).is_ok() && !turn.playable().is_empty()).then_some(turn)
}
