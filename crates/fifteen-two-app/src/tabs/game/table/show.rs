//! The show: every hand and the crib at once, counted in order.

use std::cmp::Ordering;

use cribbage::{Awaited, BySide, Event, Hand, Player, Rank, Stage, Who, Wording};
use fifteen_two_link::{CountedAs, Keyword, TableRules};
use serde::Serialize;
use ts_rs::TS;

use super::Moment;
use crate::card_code::{Code, codes};
use crate::tabs::game::seats::whose;
use crate::tabs::game::state::Need;
use crate::widgets::counted::Counted;
use crate::widgets::felt::{Felt, Slot};
use crate::words::{capitalised, plural, sentences};

const CLAIMED: &str = "Claimed";
pub const BEST_HAND: u8 = 29;

#[derive(Serialize, TS)]
pub struct TheShow {
    hands: Vec<ShownHand>,
    /// The one that is being counted.
    counting: Option<usize>,
    /// What each side made in the play, which has left the table.
    pegged: String,
    /// How my own count went, to be read while the other hands are counted.
    #[serde(skip)]
    pub(super) my_count: Option<String>,
}

#[derive(Serialize, TS)]
struct ShownHand {
    name: String,
    side: u8,
    cards: Vec<Slot>,
    starter: Option<Code>,
    /// Once it has been counted.
    total: Option<u8>,
    /// What was claimed for it, if that was wrong, or that it was never pegged.
    note: String,
    /// How it adds up, once that is no secret.
    count: Option<Counted>,
}

/// The event that counted a hand, and the true count if the event names one.
#[derive(Clone, Copy)]
struct Claim {
    event: Event,
    total: Option<u8>,
}

impl TheShow {
    pub(super) fn new(moment: &Moment, wording: Wording, felt: &mut Felt) -> Self {
        let (state, variant) = (&moment.state, moment.state.rules().variant);
        let claim = |(place, &event): (usize, &Event)| match event {
            Event::Count(None) => Some(Claim { event, total: None }),
            Event::Count(Some(claimed)) | Event::Excused(claimed) => {
                Some(Claim { event, total: moment.game.record.state_after(place).total(claimed) })
            }
            _ => None,
        };
        let claims: Vec<Claim> =
            moment.events.iter().enumerate().skip(moment.dealt()).filter_map(claim).collect();
        let hands = variant.players().iter().map(|&player| (state.who(player), Stage::Hand));
        let hands = hands.chain([(state.who(Player::Dealer), Stage::Crib)]).enumerate();
        let hands: Vec<ShownHand> = hands
            .map(|(place, (who, stage))| {
                ShownHand::new(moment, who, stage, claims.get(place).copied(), wording)
            })
            .collect();

        let last = claims.len().checked_sub(1).map(|last| &hands[last]);
        let verdict_on = |(claim, hand): (&Claim, &ShownHand)| match claim.event {
            _ if hand.note.starts_with(CLAIMED) => {
                Some(format!("{} was {}", hand.name, hand.note.replacen(CLAIMED, "claimed as", 1)))
            }
            Event::Count(Some(claimed)) if moment.game.computer.is_some() => {
                Some(format!("Your count of {claimed} was right."))
            }
            _ => None,
        };
        let my_count = claims.iter().zip(&hands).rev().find_map(verdict_on);
        let verdict = claims.last().zip(last).and_then(verdict_on).unwrap_or_default();
        let verdict = verdict.as_str();
        match (moment.need, hands.get(claims.len()), last) {
            (Some(Need::Claim), Some(hand), _) => felt.say(
                format!("Count {}", hand.name.to_ascii_lowercase()),
                sentences(&[verdict, "The starter counts with it."]),
            ),
            (Some(Need::Time), Some(hand), _) => hand.say("", felt),
            (None | Some(Need::Nothing), _, Some(hand)) => hand.say(verdict, felt),
            _ => {
                let start = moment.game.record.state_after(moment.dealt()).scores();
                let made = |&side| (side, state.scores()[side].saturating_sub(start[side]));
                let made =
                    moment.game.names().each_side(variant.sides().iter().map(made).collect());
                felt.say(format!("This deal: {made}"), verdict);
            }
        }
        Self {
            hands,
            counting: matches!(moment.need, Some(Need::Time | Need::Claim)).then_some(claims.len()),
            pegged: pegged(moment),
            my_count,
        }
    }
}

impl ShownHand {
    fn new(
        moment: &Moment,
        who: Who,
        stage: Stage,
        claim: Option<Claim>,
        wording: Wording,
    ) -> Self {
        let (state, rules) = (&moment.state, moment.state.rules());
        let is_next = state.awaited() == Awaited::Count(who, stage);
        let is_open = claim.is_some() || matches!(moment.need, None | Some(Need::Nothing));
        let (cards, counted_as) = match stage {
            Stage::Crib if is_open || is_next => (state.crib(), CountedAs::Crib),
            Stage::Crib => (Hand::default(), CountedAs::Crib),
            _ => (state.keep(who), CountedAs::Hand),
        };
        let table = TableRules {
            variant: rules.variant,
            flush: rules.house.crib_flush,
            wording,
            stakes: rules.stakes,
        };
        let size = table.hand_size(counted_as);
        let is_told =
            cards.len() == size && (is_open || (is_next && moment.need == Some(Need::Time)));
        let whole = state.supplied(cards).unwrap_or_default();
        let count = (whole.starter.filter(|_| is_told))
            .and_then(|it| Counted::new(whole.hand, it, whole.suitless, counted_as, table));
        let total = count.as_ref().map(|count| count.total);

        let label = |card| {
            let thrower = rules.variant.seats().iter().find(|&&it| state.thrown(it).contains(card));
            match thrower {
                Some(Who::Me) => "Yours",
                Some(Who::Them) => "Theirs",
                Some(&who) => moment.game.names().seat(who),
                None if stage == Stage::Crib => "Deck",
                None => "",
            }
        };
        let slot = |(card, code)| Slot { card: Some(code), label: label(card), ..Slot::default() };
        let mut slots: Vec<Slot> =
            cards.iter().zip(codes(&whole.hand, whole.suitless)).map(slot).collect();
        slots.resize_with(size, Slot::face_down);
        let (claimed, muggins) = match claim.map(|claim| claim.event) {
            Some(Event::Count(claimed)) => (claimed, rules.house.muggins),
            Some(Event::Excused(claimed)) => (Some(claimed), false),
            _ => (None, false),
        };
        let true_total = claim.and_then(|claim| claim.total).or(total);
        let is_passed = moment.events[moment.dealt()..].contains(&Event::Pass);
        let note = match claimed.zip(true_total) {
            _ if true_total > total => "With a flush or his nobs, as it was counted.".into(),
            Some((claimed, total)) => miscount(claimed, total, muggins),
            None if claim.is_none() && state.winner().is_some() && !is_passed => {
                "Too late to peg.".into()
            }
            None if total == Some(BEST_HAND) => "The perfect hand!".into(),
            None => String::new(),
        };
        // Its lines would come to less than it did.
        let count = count.filter(|_| true_total == total);
        Self {
            name: format!("{} {}", capitalised(whose(who)), counted_as.word()),
            side: rules.variant.side(who) as u8,
            cards: slots,
            starter: whole.starter.map(|card| Code::new(card, whole.suitless)),
            total: true_total.or(claimed).filter(|_| claim.is_some() || state.winner().is_some()),
            note,
            count,
        }
    }

    fn say(&self, first: &str, felt: &mut Felt) {
        let count = self.count.as_ref();
        let words = count.map_or("", |it| if it.total == 0 { &it.summary } else { &it.spoken });
        felt.say(&self.name, sentences(&[first, words]));
        felt.figure = count.map(|count| count.total).or(self.total);
    }
}

fn miscount(claimed: u8, total: u8, muggins: bool) -> String {
    let out_by = plural(claimed.abs_diff(total).into(), "point");
    match (claimed.cmp(&total), muggins) {
        (Ordering::Equal, _) => String::new(),
        (_, true) => format!("{CLAIMED} {claimed}, so muggins takes {out_by}."),
        (Ordering::Less, _) => format!("{CLAIMED} {claimed}, which misses {out_by}."),
        _ => format!("{CLAIMED} {claimed}, but only {total} is pegged."),
    }
}

fn pegged(moment: &Moment) -> String {
    let (state, variant) = (&moment.state, moment.state.rules().variant);
    let (pegging, mut points) = (state.pegging(), BySide::<u8>::default());
    for &player in variant.players() {
        points[variant.side(state.who(player))] += pegging.total(player);
    }
    let heels = state.starter().filter(|starter| starter.rank == Rank::Jack);
    let heels = heels.map(|_| {
        format!("{} had 2 for his heels.", moment.game.names().subject(state.who(Player::Dealer)))
    });
    sentences(&[
        &format!("In the play: {}.", moment.game.names().each_side(points)),
        &heels.unwrap_or_default(),
    ])
}
