//! The kinds of practice, and a problem as its link gives it.

use cribbage::{
    Board, Card, CardSet, CribFlush, Hand, Move, PartialCard, PegCall, SuitFacts, Target, Variant,
    supply_suits,
};
use cribbage_advisor::Crib;
use cribbage_coach::Turn;
use fifteen_two_link::{
    Advice, CountedAs, Keyword, Laid, Reader, TabName, Writer, compact, keywords,
};

use crate::widgets::play::compact_known;
use crate::widgets::scores::scores_of;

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
    Throw { deal: Hand, suitless: CardSet, crib: Crib },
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

    /// The cards whose suits were only supplied. A choice from a record may have some.
    pub fn suitless(&self) -> CardSet {
        match self {
            Self::Count { .. } => CardSet::default(),
            Self::Throw { suitless, .. } => *suitless,
            Self::Lay(turn) => turn.suitless,
        }
    }

    /// What is known of these cards of its.
    pub fn known(&self, cards: &[Card]) -> Vec<PartialCard> {
        cards.iter().map(|card| card.partial(self.suitless())).collect()
    }
}

impl Problem {
    /// A link's drill, and its problem if it has a whole one.
    pub fn read(link: &mut Reader) -> (Drill, Option<Self>) {
        let known = link.places("practice", 6, &[]).cards();
        let whole = supply_suits(&[], None, SuitFacts::default(), &known).unwrap_or_default();
        let (cards, suitless) = (Hand::new(&whole.others).unwrap_or_default(), whole.suitless);
        let by_size = if cards.len() == 6 { Drill::Basic } else { Drill::Hands };
        let drill = link.value("drill", Drill::from_word).unwrap_or(by_size);
        let target: Target = link.word("goal");
        let board =
            link.score("at").and_then(|[mine, theirs]| Board::new(mine, theirs, target).ok());
        let task = match drill {
            Drill::Hands | Drill::Tricky => {
                (cards.len() == 5 && suitless.count() == 0).then(|| Task::Count {
                    hand: cards.select(0b1111),
                    starter: cards[4],
                    counted_as: link.word("for"),
                })
            }
            Drill::Basic | Drill::Expert | Drill::Board => {
                let crib = link.value("for", Crib::from_word).filter(|_| cards.len() == 6);
                crib.map(|crib| Task::Throw { deal: cards, suitless, crib })
            }
            Drill::Lay | Drill::LayBoard => read_turn(link, &known, board).map(Task::Lay),
        };
        let task = task.filter(|_| board.is_some() == drill.has_score());
        if task.is_none() && !cards.is_empty() {
            link.fault("Its practice problem was not whole, so here is another.".into());
        }
        (drill, task.map(|task| Self { drill, task, board }))
    }

    pub fn write(&self, link: &mut Writer) {
        let known = |cards: &[Card]| self.task.known(cards);
        link.tab(TabName::Practice, &compact(&known(&self.task.cards()))).word("drill", self.drill);
        match &self.task {
            Task::Count { counted_as, .. } => link.text("for", counted_as.word()),
            Task::Throw { crib, .. } => link.text("for", crib.word()),
            Task::Lay(turn) => link
                .text("laid", &compact_known(&turn.moves, turn.suitless))
                .cards("gone", &known(&turn.thrown))
                .cards("up", &known(turn.starter.as_slice())),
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
fn read_turn(link: &mut Reader, keep: &[PartialCard], board: Option<Board>) -> Option<Turn> {
    let written = link.moves("laid", Variant::TwoPlayer);
    let laid =
        Laid::new(&written, Variant::TwoPlayer).ok().filter(|it| it.any_tens.count() == 0)?;
    let player = laid.pegging.play().turn()?;
    let calls = || laid.pegging.calls().iter().filter(|call| call.action.is_some());
    let theirs = calls().filter(|call| call.player != player).filter_map(|call| call.card());

    let thrown = link.places("gone", 2, keep).cards();
    let starter = link.places("up", 1, keep).cards().pop();
    let others: Vec<PartialCard> =
        thrown.iter().copied().chain(theirs.map(|card| card.partial(laid.suitless))).collect();
    let whole = supply_suits(keep, starter, SuitFacts::default(), &others)?;
    let (thrown, theirs) = whole.others.split_at(thrown.len());

    let (mut held, mut theirs) = (whole.hand.to_vec(), theirs.iter().copied());
    let mut made = |call: &PegCall| match call.card().map(|card| card.partial(laid.suitless)) {
        None => Some(Move::Go),
        Some(_) if call.player != player => theirs.next().map(Move::Lay),
        Some(card) => {
            let place = held.iter().position(|held| held.partial(whole.suitless) == card)?;
            Some(Move::Lay(held.remove(place)))
        }
    };
    let turn = Turn {
        player,
        keep: whole.hand,
        moves: calls().map(&mut made).collect::<Option<_>>()?,
        thrown: Hand::new(thrown).ok()?,
        starter: whole.starter,
        board,
        stakes: Default::default(),
        suitless: whole.suitless,
    };
    (turn.seat(CribFlush::default()).is_ok() && !turn.playable().is_empty()).then_some(turn)
}
