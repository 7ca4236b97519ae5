//! The play and the player's own cards as one deal, with suits supplied for the advisor.

use cribbage::{Card, CardSet, CribFlush, Hand, PartialCard, Player, Stakes, sort_few};
use cribbage_advisor::SeatError;
use cribbage_coach::Turn;
use fifteen_two_link::{Held, Laid, PartialMove, Places, check_deck, match_up};

use super::PegTab;
use crate::tab::Objection;

const WHICH_TEN: &str =
    "Advice needs to know each ten-card that was laid. Type the play without x.";

pub struct Whole {
    pub laid: Laid,
    /// What the player knows now, the score aside, once they have named their cards.
    pub turn: Option<Turn>,
}

impl PegTab {
    /// Refuses a play that does not agree with the player's own cards.
    pub(super) fn whole(&self) -> Result<Whole, Objection> {
        if !self.mine.keep.is_whole() {
            return Ok(Whole { laid: self.laid(), turn: None });
        }
        if self.moves.contains(&PartialMove::AnyTen) {
            return Err(WHICH_TEN.into());
        }
        let (me, starter) = (self.mine.player, self.mine.starter());
        let (keep, kept_at) = self.keep_as_laid()?;
        let (thrown, theirs) = (self.mine.thrown.cards(), self.laid_by(me.other()));
        let is_mine = |card: &&PartialCard| card.suit.is_some() && self.mine.cards().contains(card);
        if let Some(card) = theirs.iter().find(is_mine) {
            return Err(format!("The {} is not theirs to lay.", card.name()));
        }
        let others = [&thrown[..], &theirs].concat();
        check_deck(&[&keep.cards(), &others, starter.as_slice()].concat())?;
        let whole = keep.whole(starter, &others).ok_or("That leaves no flush or nobs for you.")?;

        let (thrown, theirs) = whole.others.split_at(thrown.len());
        let (mut mine, mut theirs) =
            (kept_at.iter().map(|&it| whole.hand[it]), theirs.iter().copied());
        let laid =
            self.layers().into_iter().map(|it| if it == me { mine.next() } else { theirs.next() });
        let cards: Vec<Card> = laid.flatten().collect();
        // A rank alone does not say which of two cards that was.
        let unclear = self.laid_by(me).into_iter().filter(|card| card.suit.is_none());
        let unclear = unclear.filter(|card| whole.hand.set().of_rank(card.rank) > 1);
        let unclear =
            unclear.flat_map(|card| whole.hand.filter(|it| it.rank == card.rank).to_vec());
        let suitless: CardSet = whole.suitless.iter().chain(unclear).collect();
        let pegging = Laid::replay(&self.moves, &cards, self.variant)?;
        let laid = Laid { pegging, suitless, any_tens: CardSet::default() };
        let turn = Turn {
            player: me,
            keep: whole.hand,
            moves: laid.moves(),
            thrown: Hand::new(thrown).unwrap_or_default(),
            starter: whole.starter,
            board: None,
            stakes: Stakes::default(),
            suitless,
        };
        turn.seat(CribFlush::default()).map_err(|error| match error {
            SeatError::MustPlay(card) => format!(
                "You said go, but the {} fitted, and a player who can play must.",
                card.partial(suitless).name()
            ),
            _ => error.to_string(),
        })?;
        Ok(Whole { laid, turn: Some(turn) })
    }

    /// All that is known of a player's hand.
    pub(super) fn hand_of(&self, player: Player) -> Held {
        let is_mine = self.mine.keep.is_whole() && player == self.mine.player;
        let kept = self.keep_as_laid().ok().filter(|_| is_mine).map(|(keep, _)| keep);
        let mut held = kept
            .unwrap_or_else(|| Held::new(Places::new(&self.laid_by(player), self.variant.kept())));
        sort_few(&mut held.places.0, |one, other| {
            (one.is_none(), one).cmp(&(other.is_none(), other))
        });
        held
    }

    /// The player's keep with any suits that the play has shown, and where each card laid was in it.
    fn keep_as_laid(&self) -> Result<(Held, Vec<usize>), Objection> {
        let (mut keep, laid) = (self.mine.keep.clone(), self.laid_by(self.mine.player));
        let mut places = Vec::new();
        for (card, place) in laid.iter().zip(match_up(&laid, &keep.cards())) {
            let not_kept = || format!("The {} is not one of your four cards.", card.name());
            let place = place.ok_or_else(not_kept)?;
            keep.places.0[place] = keep.places.0[place].map(|kept| kept.or(*card));
            places.push(place);
        }
        keep.settle(self.mine.starter());
        Ok((keep, places))
    }
}
