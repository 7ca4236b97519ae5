//! Text typed on Peg: a play, its next card, or the player's own cards.

use cribbage::{Card, Move, Play, Written, WrittenPlay};
use fifteen_two_link::{Held, Laid, PartialMove, Places, check_deck};

use super::PegTab;
use super::my_cards::{MyCards, Part};
use super::table::with_gos;
use crate::entered::{Entered, Refusal};
use crate::tab::Tab;
use crate::widgets::play::cards_in;
use crate::widgets::scores::Setting;

/// More would be a list that nobody reads.
pub(super) const MOST_WAYS: usize = 6;

impl PegTab {
    pub fn enter(&mut self, text: &str) -> Result<Entered, Refusal> {
        let entered = match self.naming {
            Some(part) => self.enter_mine(part, &text.parse()?)?,
            None => self.enter_play(text)?,
        };
        self.check()?;
        Ok(entered)
    }

    /// Text carries on a play that is under way, unless it can only be a play from the lead.
    fn enter_play(&mut self, text: &str) -> Result<Entered, Refusal> {
        let play = *self.laid().pegging.play();
        let (anew, onward) =
            (WrittenPlay::read(text, self.variant), WrittenPlay::read_after(text, &play));
        let replaced = match (&anew, &onward) {
            _ if self.moves.is_empty() || play.turn().is_none() => true,
            (Ok(anew), _) if self.is_new_play(anew) => true,
            // One card with a wrong count is a slip, and no reason to sweep the play away.
            (Ok(anew), Err(_)) => anew.places_gos && cards(anew).len() > 1,
            // Of two refusals, the one that read further is likelier to name the slip.
            (Err(anew), Err(onward)) => anew.span().start > onward.span().start,
            _ => false,
        };
        let written = if replaced { anew } else { onward }?;
        if written.moves.is_empty() {
            return Err("There are no cards in that. Try 7 8 9, or 7H 8C 9D.".into());
        }
        if replaced {
            self.moves.clear();
        }
        let (typed, legal) = (as_said(&written), written.with_gos()?);
        let (earlier, further) = (self.moves.clone(), with_gos(&typed, &legal));
        self.moves.extend(&further);
        let laid = Laid::new(&self.moves, self.variant)?;

        let mut entered = Entered { replaced, ..Entered::default() };
        let is_several = cards(&written).len() > 1;
        if !replaced && is_several {
            entered.remarks.push("These carry on the play. For a new one, tap Clear first.".into());
        }
        entered.remarks.extend(assumed_gos(&written.moves, &legal).filter(|_| !replaced));
        self.ways.clear();
        if is_several && !written.places_gos {
            self.find_ways(&earlier, &typed, &laid);
        }
        Ok(entered.passing_over(&written.passed_over))
    }

    /// Whether the cards are too many to carry on the play, or tell it from the start.
    fn is_new_play(&self, written: &WrittenPlay) -> bool {
        let (laid, cards) = (self.laid().pegging.laid().to_vec(), cards(written));
        let retells = cards.len() > laid.len()
            && laid.len() > 1
            && laid.iter().zip(&cards).all(|(one, other)| one.rank == other.rank);
        cards.len() > 1 && (laid.len() + cards.len() > cards_in(self.variant) || retells)
    }

    /// Notes the ways in which the `typed` moves could have followed the `earlier` ones.
    fn find_ways(&mut self, earlier: &[PartialMove], typed: &[PartialMove], laid: &Laid) {
        let (mut play, made) = (Play::new(self.variant), laid.moves());
        made[..earlier.len()].iter().for_each(|&action| _ = play.make(action));
        let cards: Vec<Card> = made[earlier.len()..].iter().filter_map(|it| it.card()).collect();
        let last_card = self.moves.iter().rposition(|&it| it != PartialMove::Go).unwrap_or(0);
        let is_own = |moves: &Vec<PartialMove>| {
            let other = Self { moves: moves.clone(), ..self.clone() };
            *moves != self.moves && Laid::new(moves, self.variant).is_ok() && other.whole().is_ok()
        };
        let ways =
            play.ways_to_lay(&cards, 10 * MOST_WAYS).into_iter().map(|it| with_gos(typed, &it));
        let gos_at = |moves: &[_], place| gos(moves).filter(|&go| go == place).count();
        let has_each_go =
            |way: &Vec<_>| (0..cards.len()).all(|it| gos_at(way, it) >= gos_at(typed, it));
        let ways = ways.filter(has_each_go);
        let ways = ways.map(|way| [earlier, &way, &self.moves[last_card + 1..]].concat());
        let others: Vec<_> = ways.filter(is_own).take(MOST_WAYS - 1).collect();
        let reneges = laid.pegging.calls().iter().any(|call| call.renege.is_some());
        if self.whole().is_ok() && !reneges {
            self.ways = [vec![self.moves.clone()], others].concat();
        } else if let Some(first) = others.first() {
            (self.moves, self.ways) = (first.clone(), others);
        }
        self.ways.truncate(if self.ways.len() > 1 { MOST_WAYS } else { 0 });
    }

    /// Four cards replace those named before. Fewer add to the part being named.
    fn enter_mine(&mut self, part: Part, written: &Written) -> Result<Entered, Refusal> {
        let kept = written.cards.filter(|card| !written.thrown.contains(&card));
        if kept.len() > 4 {
            return Err("Set your throw and the starter apart, as in 5 10 10 J (4 6) cut 9.".into());
        }
        let known = |cards: &[Card]| cards.iter().map(|it| it.partial(written.guessed)).collect();
        let [cards, thrown, starter]: [Vec<_>; 3] =
            [&kept[..], &written.thrown, written.starter.as_slice()].map(known);
        let mine = &mut self.mine;
        if kept.len() == 4 && !mine.keep.places.restate(&cards) {
            let (player, scores, keep) =
                (mine.player, mine.scores.clone(), Held::typed(&kept, written, 4));
            *mine = MyCards { player, scores, keep, ..MyCards::default() };
        }
        for (part, cards) in [(Part::Thrown, thrown), (Part::Starter, starter)] {
            if !cards.is_empty() && !mine.part(part).restate(&cards) {
                *mine.part(part) = Places::new(&cards, mine.part(part).0.len());
                if part == Part::Starter {
                    mine.keep.forget_starter();
                }
            }
        }
        mine.keep.settle(mine.starter());
        check_deck(&mine.cards())?;
        cards.iter().filter(|_| kept.len() < 4).try_for_each(|&card| self.name(part, card))?;
        self.find_seat();
        let setting = Setting::of(written);
        self.naming.take_if(|_| kept.len() == 4);
        self.take_setting(setting);
        Ok(Entered { setting, ..Entered::default() }.passing_over(&written.passed_over))
    }
}

fn cards(written: &WrittenPlay) -> Vec<Card> {
    written.moves.iter().filter_map(|action| action.card()).collect()
}

/// The moves, with no more than the text gave of each card.
fn as_said(written: &WrittenPlay) -> Vec<PartialMove> {
    let said = |action: &Move| match action.card() {
        Some(card) if written.any_tens.contains(card) => PartialMove::AnyTen,
        Some(card) => PartialMove::Lay(card.partial(written.guessed)),
        None => PartialMove::Go,
    };
    written.moves.iter().map(said).collect()
}

/// For each go, how many cards come before it.
fn gos(moves: &[PartialMove]) -> impl Iterator<Item = usize> {
    let gos = (0..moves.len()).filter(|&place| moves[place] == PartialMove::Go);
    gos.enumerate().map(|(earlier, place)| place - earlier)
}

/// Owns up to gos that were put in before a card, where none was typed.
fn assumed_gos(typed: &[Move], made: &[Move]) -> Option<String> {
    let after_go =
        |moves: &[Move], card| moves.windows(2).any(|two| two == [Move::Go, Move::Lay(card)]);
    let mut cards = typed.iter().filter_map(|action| action.card());
    let card = cards.find(|&card| after_go(made, card) && !after_go(typed, card))?;
    Some(format!(
        "The {} would pass 31, so it is taken that nobody could play, and it leads a new count.",
        card.rank.name()
    ))
}
