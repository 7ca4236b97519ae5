//! Where a recorded game stands. The rules are [`Game`]'s.

use alloc::vec::Vec;

use crate::{
    Board, BySeat, BySide, Card, CardSet, Event, Game, GameError, Hand, Move, Peg, Pegging, Phase,
    Player, Rules, Setup, Show, Skunk, Stage, SuitFacts, Supplied, Variant, View, Who,
};

/// The event that a game is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Awaited {
    /// A deal by this player.
    Deal(Who),
    /// A throw. It names the first seat, from mine, that has yet to, though any may go first.
    Throw(Who),
    /// The starter.
    Starter,
    /// This player's move in the play.
    Move(Who),
    /// This player's count, of their [`Stage::Hand`] or their [`Stage::Crib`].
    Count(Who, Stage),
    /// Nothing: this player's side is out. A partnership goes by its first seat, from mine.
    Over(Who),
}

/// A game at one point of its [`Record`](crate::Record), with everyone's cards. A finished deal
/// stays on the table until the next is dealt.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameState {
    setup: Setup,
    game: Game,
    deal_number: u32,
    dealer: Who,
    dealt: BySeat<Hand>,
    back_pegs: BySide<u8>,
    /// How many of this deal's pegs came before the last event.
    earlier_pegs: usize,
}

impl GameState {
    pub(super) fn new(setup: Setup) -> Self {
        let (game, dealt) = (Game::start(setup), BySeat::default());
        let (dealer, back_pegs) = (setup.dealer, setup.scores);
        Self { setup, game, deal_number: 0, dealer, dealt, back_pegs, earlier_pegs: 0 }
    }

    /// How the game started.
    pub fn setup(&self) -> Setup {
        self.setup
    }

    /// What the table has agreed.
    pub fn rules(&self) -> Rules {
        self.setup.rules
    }

    /// What must happen next.
    pub fn awaited(&self) -> Awaited {
        if let Some((player, stage)) = self.game.to_count() {
            return Awaited::Count(self.who(player), stage);
        }
        match self.game.phase() {
            Phase::Deal => Awaited::Deal(self.game.dealer()),
            Phase::Throw => {
                let mut seats = self.variant().seats().iter().copied();
                Awaited::Throw(seats.find(|&who| !self.has_thrown(who)).unwrap_or(Who::Me))
            }
            Phase::Cut => Awaited::Starter,
            Phase::Play(player) => Awaited::Move(self.who(player)),
            Phase::Won(side) => Awaited::Over(self.variant().seat_on(side)),
        }
    }

    /// The number of the deal on the table, from 1. It is 0 before the first.
    pub fn deal_number(&self) -> u32 {
        self.deal_number
    }

    /// Who has this role in the deal on the table, or in the first if there has been none.
    pub fn who(&self, player: Player) -> Who {
        self.variant().seat_of(player, self.dealer)
    }

    /// This seat's role in that deal.
    pub fn player(&self, who: Who) -> Player {
        self.variant().player_in(who, self.dealer)
    }

    /// The cards that this seat was dealt, as far as the deal gave them.
    pub fn dealt(&self, who: Who) -> Hand {
        self.dealt[who]
    }

    /// Those that they have not thrown, laid or not, with any that were first seen in the play.
    pub fn keep(&self, who: Who) -> Hand {
        self.game.cards.keeps[self.player(who)]
    }

    /// Whether this seat has thrown.
    pub fn has_thrown(&self, who: Who) -> bool {
        self.game.cards.throws[self.player(who)].is_some()
    }

    /// The cards that they have thrown, as far as they were seen.
    pub fn thrown(&self, who: Who) -> Hand {
        self.game.cards.throws[self.player(who)].unwrap_or_default()
    }

    /// Every throw, pone's first, and then any card from the deck.
    pub fn crib(&self) -> Hand {
        self.game.cards.crib()
    }

    /// The card that went from the deck to the crib, with three players.
    pub fn to_crib(&self) -> Option<Card> {
        self.game.cards.to_crib
    }

    /// The starter, once it is turned up.
    pub fn starter(&self) -> Option<Card> {
        self.game.cards.starter
    }

    /// The play so far, with its calls. The last call may hold points that came after someone was
    /// out: [`GameState::pegs`] has those that reached the board.
    pub fn pegging(&self) -> Pegging {
        let mut pegging = Pegging::new(self.variant());
        for &(_, action) in self.moves() {
            // The game has taken each of these moves, so none is refused.
            pegging.make(action).ok();
        }
        pegging
    }

    /// Every card of this deal that has been seen.
    pub fn seen(&self) -> CardSet {
        self.game.cards.seen()
    }

    /// Those that are known by rank alone. Their suits only tell them apart.
    pub fn suitless(&self) -> CardSet {
        self.game.cards.suitless
    }

    /// Some of this deal's cards and its starter as they are counted, with no flush or nobs that
    /// is not known.
    pub fn supplied(&self, cards: Hand) -> Option<Supplied> {
        self.game.cards.supplied(cards, SuitFacts::default())
    }

    pub(super) fn moves(&self) -> &[(Player, Move)] {
        &self.game.moves
    }

    /// What the player on turn may know, during the play.
    pub fn view(&self) -> Option<View<'_>> {
        self.game.view()
    }

    /// The hand or crib that is about to be counted, if all of it has been seen.
    pub fn show(&self) -> Option<Show> {
        self.game.show()
    }

    /// Its true count, which is the claim if suits that were not said could make it so.
    pub fn total(&self, claim: u8) -> Option<u8> {
        self.game.total(Some(claim))
    }

    /// What those suits could add to it, from nothing up.
    pub(super) fn suit_points(&self) -> Vec<u8> {
        self.game.suit_points()
    }

    /// The front peg of this seat's side, which stops at the target.
    pub fn score(&self, who: Who) -> u8 {
        self.game.score(self.variant().side(who))
    }

    /// Each side's front peg.
    pub fn scores(&self) -> BySide<u8> {
        self.variant().sides().iter().map(|&side| (side, self.game.score(side))).collect()
    }

    /// Where that front peg stood before it last moved.
    pub fn back_peg(&self, who: Who) -> u8 {
        self.back_pegs[self.variant().side(who)]
    }

    /// This seat's score and the best of the other sides', unless the game is over.
    pub fn board(&self, who: Who) -> Option<Board> {
        self.game.board_of(self.variant().side(who))
    }

    /// What the last event scored, in order.
    pub fn pegs(&self) -> &[Peg] {
        &self.game.pegs()[self.earlier_pegs..]
    }

    /// Who is out, if anyone. A partnership goes by its first seat, from mine.
    pub fn winner(&self) -> Option<Who> {
        if let Awaited::Over(winner) = self.awaited() { Some(winner) } else { None }
    }

    /// Whether the game ended in a skunk. Of two losers, it is the lower's.
    pub fn skunk(&self) -> Option<Skunk> {
        let lowest = self.variant().seats().iter().map(|&who| self.score(who)).min()?;
        self.winner().and(self.rules().skunk(lowest))
    }

    /// Moves on by one event, if it is legal now. A refused event changes nothing.
    pub fn apply(&mut self, event: Event) -> Result<(), GameError> {
        let (mut fronts, earlier_pegs) = (self.scores(), self.game.pegs().len());
        if let Event::Throw(who, _) | Event::Adjust(who, _) | Event::Peg(who, _) = event {
            self.require_seat(who)?;
        }
        match event {
            Event::Deal { hands, to_crib, suitless } => {
                return self.deal(hands, to_crib).map(|()| self.game.cards.suitless = suitless);
            }
            Event::Throw(who, cards) => self.game.throw(self.player(who), cards),
            Event::Starter(card) => self.game.cut(card),
            Event::UnseenStarter => self.game.cut_unseen(),
            Event::Move(action) => self.game.make_without_counting(action),
            Event::Count(claim) => self.game.count(claim),
            Event::Excused(claim) => {
                self.game.count(Some(self.total(claim).map_or(claim, |total| claim.min(total))))
            }
            Event::Adjust(who, score) => self.adjust(who, score),
            Event::Peg(who, points) => self.peg(who, points),
            Event::Pass => self.game.pass(),
        }?;
        self.earlier_pegs = earlier_pegs;
        for peg in &self.game.pegs()[earlier_pegs..] {
            self.back_pegs[peg.side] = fronts[peg.side];
            fronts[peg.side] = fronts[peg.side].saturating_add(peg.points);
        }
        Ok(())
    }

    fn deal(&mut self, hands: BySeat<Hand>, to_crib: Option<Card>) -> Result<(), GameError> {
        let Awaited::Deal(dealer) = self.awaited() else { return Err(GameError::OutOfTurn) };
        let variant = self.variant();
        let seated = || variant.seats().iter().map(|&who| (who, hands[who]));
        if seated().collect::<BySeat<Hand>>() != hands {
            return Err(GameError::NoSuchSeat);
        }
        let players = seated().map(|(who, hand)| (variant.player_in(who, dealer), hand));
        self.game.deal_seen(players.collect(), to_crib)?;
        (self.dealer, self.dealt, self.earlier_pegs) = (dealer, hands, 0);
        self.deal_number += 1;
        Ok(())
    }

    fn peg(&mut self, who: Who, points: u8) -> Result<(), GameError> {
        let (Awaited::Deal(_) | Awaited::Count(..)) = self.awaited() else {
            return Err(GameError::OutOfTurn);
        };
        let player = self.variant().player_in(who, self.game.dealer());
        self.game.peg(player, Stage::Unrecorded, points);
        Ok(())
    }

    fn adjust(&mut self, who: Who, score: u8) -> Result<(), GameError> {
        let (side, target) = (self.variant().side(who), self.rules().target.points());
        match self.awaited() {
            Awaited::Deal(_) if self.deal_number > 0 => {}
            Awaited::Over(_) if self.score(who) < target && score < target => {}
            _ => return Err(GameError::OutOfTurn),
        }
        self.game.set_score(side, score);
        self.back_pegs[side] = self.back_pegs[side].min(score);
        Ok(())
    }

    fn require_seat(&self, who: Who) -> Result<(), GameError> {
        if self.variant().seats().contains(&who) { Ok(()) } else { Err(GameError::NoSuchSeat) }
    }

    fn variant(&self) -> Variant {
        self.setup.rules.variant
    }
}
