//! Where a recorded game stands. The rules are [`Game`]'s.

use crate::{
    Board, Card, Event, Game, GameError, Hand, Move, Peg, Pegging, Phase, Player, Setup, Show,
    Side, Stage, Target, View, Who,
};

/// The event that a game is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Awaited {
    /// A deal by this player.
    Deal(Who),
    /// This player's throw. While neither has thrown it names me, though either may go first.
    Throw(Who),
    /// The starter.
    Starter,
    /// This player's move in the play.
    Move(Who),
    /// This player's count, of their [`Stage::Hand`] or their [`Stage::Crib`].
    Count(Who, Stage),
    /// Nothing: this player is out.
    Over(Who),
}

/// A heavy loss.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Skunk {
    /// The loser has 90 or fewer, or 30 or fewer in a game to 61.
    Single,
    /// The loser has 60 or fewer in a game to 121.
    Double,
}

/// A game at one point of its [`Record`](crate::Record), with both players' cards. A finished deal
/// stays on the table until the next is dealt.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameState {
    setup: Setup,
    game: Game,
    deal_number: u32,
    dealer: Who,
    dealt: [Hand; 2],
    back_pegs: [u8; 2],
    /// How many of this deal's pegs came before the last event.
    earlier_pegs: usize,
}

impl GameState {
    pub(super) fn new(setup: Setup) -> Self {
        let Setup { board, dealer, house } = setup;
        let back_pegs = [board.mine(), board.theirs()];
        let mut game = Game::new(board.target());
        game.house = house;
        game.set_score(Side::First, back_pegs[dealer as usize]);
        game.set_score(Side::Second, back_pegs[dealer.other() as usize]);
        let dealt = Default::default();
        Self { setup, game, deal_number: 0, dealer, dealt, back_pegs, earlier_pegs: 0 }
    }

    /// How the game started.
    pub fn setup(&self) -> Setup {
        self.setup
    }

    /// What must happen next.
    pub fn awaited(&self) -> Awaited {
        if let Some((player, stage, _)) = self.game.show() {
            return Awaited::Count(self.who(player), stage);
        }
        match self.game.phase() {
            Phase::Deal => Awaited::Deal(self.on_side(self.game.side(Player::Dealer))),
            Phase::Throw if self.thrown(Who::Me).is_empty() => Awaited::Throw(Who::Me),
            Phase::Throw => Awaited::Throw(Who::Them),
            Phase::Cut => Awaited::Starter,
            Phase::Play(player) => Awaited::Move(self.who(player)),
            Phase::Won(side) => Awaited::Over(self.on_side(side)),
        }
    }

    /// The number of the deal on the table, from 1. It is 0 before the first.
    pub fn deal_number(&self) -> u32 {
        self.deal_number
    }

    /// Who has this role in the deal on the table, or in the first if there has been none.
    pub fn who(&self, player: Player) -> Who {
        if player == Player::Dealer { self.dealer } else { self.dealer.other() }
    }

    /// This player's role in that deal.
    pub fn player(&self, who: Who) -> Player {
        if who == self.dealer { Player::Dealer } else { Player::Pone }
    }

    /// The six cards that this player was dealt.
    pub fn dealt(&self, who: Who) -> Hand {
        self.dealt[who as usize]
    }

    /// Those that they have not thrown, laid or not.
    pub fn keep(&self, who: Who) -> Hand {
        self.game.keeps[self.player(who) as usize]
    }

    /// Those that they have thrown.
    pub fn thrown(&self, who: Who) -> Hand {
        self.game.discards[self.player(who) as usize]
    }

    /// Both throws, pone's first.
    pub fn crib(&self) -> Hand {
        self.game.crib()
    }

    /// The starter, once it is turned up.
    pub fn starter(&self) -> Option<Card> {
        self.game.starter
    }

    /// The play so far, with its calls. The last call may hold points that came after someone was
    /// out: [`GameState::pegs`] has those that reached the board.
    pub fn pegging(&self) -> Pegging {
        let mut pegging = Pegging::default();
        for &(_, action) in self.moves() {
            // The game has taken each of these moves, so none is refused.
            pegging.make(action).ok();
        }
        pegging
    }

    pub(super) fn moves(&self) -> &[(Player, Move)] {
        &self.game.moves
    }

    /// What the player on turn may know, during the play.
    pub fn view(&self) -> Option<View<'_>> {
        self.game.view()
    }

    /// The hand or crib that is about to be counted.
    pub fn show(&self) -> Option<Show> {
        self.game.show().map(|(.., show)| show)
    }

    /// This player's front peg, which stops at the target.
    pub fn score(&self, who: Who) -> u8 {
        self.game.score(self.side(who))
    }

    /// Where the front peg stood before it last moved.
    pub fn back_peg(&self, who: Who) -> u8 {
        self.back_pegs[who as usize]
    }

    /// The scores as this player sees them, unless the game is over.
    pub fn board(&self, who: Who) -> Option<Board> {
        Board::new(self.score(who).into(), self.score(who.other()).into(), self.target()).ok()
    }

    /// What the last event scored, in order.
    pub fn pegs(&self) -> &[Peg] {
        &self.game.pegs()[self.earlier_pegs..]
    }

    /// Who is out, if anyone.
    pub fn winner(&self) -> Option<Who> {
        if let Phase::Won(side) = self.game.phase() { Some(self.on_side(side)) } else { None }
    }

    /// Whether the game ended in a skunk.
    pub fn skunk(&self) -> Option<Skunk> {
        match (self.target(), self.score(self.winner()?.other())) {
            (Target::Long, ..=60) => Some(Skunk::Double),
            (Target::Long, ..=90) | (Target::Short, ..=30) => Some(Skunk::Single),
            _ => None,
        }
    }

    /// Moves on by one event, if it is legal now. A refused event changes nothing.
    pub fn apply(&mut self, event: Event) -> Result<(), GameError> {
        let mut fronts = Who::BOTH.map(|who| self.score(who));
        let earlier_pegs = self.game.pegs().len();
        match event {
            Event::Deal { mine, theirs } => return self.deal(mine, theirs),
            Event::Throw(who, cards) => self.game.throw(self.player(who), cards),
            Event::Starter(card) => self.game.cut(card),
            Event::Move(action) => self.game.make_without_counting(action),
            Event::Count(claim) => self.game.count(claim),
            Event::Adjust(who, score) => self.adjust(who, score),
        }?;
        self.earlier_pegs = earlier_pegs;
        for peg in &self.game.pegs()[earlier_pegs..] {
            let who = self.who(peg.player) as usize;
            self.back_pegs[who] = fronts[who];
            fronts[who] += peg.points;
        }
        Ok(())
    }

    fn deal(&mut self, mine: Hand, theirs: Hand) -> Result<(), GameError> {
        let Awaited::Deal(dealer) = self.awaited() else { return Err(GameError::OutOfTurn) };
        match (dealer, theirs.is_empty()) {
            (Who::Me, false) => self.game.deal(theirs, mine),
            (Who::Them, false) => self.game.deal(mine, theirs),
            (Who::Me, true) => self.game.deal_to(Player::Dealer, mine),
            (Who::Them, true) => self.game.deal_to(Player::Pone, mine),
        }?;
        (self.dealer, self.dealt, self.earlier_pegs) = (dealer, [mine, theirs], 0);
        self.deal_number += 1;
        Ok(())
    }

    fn adjust(&mut self, who: Who, score: u8) -> Result<(), GameError> {
        match self.awaited() {
            Awaited::Deal(_) if self.deal_number > 0 => {}
            Awaited::Over(winner) if who != winner && score < self.target().points() => {}
            _ => return Err(GameError::OutOfTurn),
        }
        self.game.set_score(self.side(who), score);
        self.back_pegs[who as usize] = self.back_peg(who).min(score);
        Ok(())
    }

    fn target(&self) -> Target {
        self.setup.board.target()
    }

    fn side(&self, who: Who) -> Side {
        if who == self.setup.dealer { Side::First } else { Side::Second }
    }

    fn on_side(&self, side: Side) -> Who {
        if side == Side::First { self.setup.dealer } else { self.setup.dealer.other() }
    }
}
