//! What Peg shows.

use cribbage::{Player, Variant};
use cribbage_coach::Forecast;
use fifteen_two_link::{Laid, PartialMove, TabName, TableRules, Word, Writer};
use serde::Serialize;
use ts_rs::TS;

use super::PegTab;
use super::advice::{Holding, PegChoice};
use super::calls::{self, PlayLine};
use super::my_cards::Part;
use super::table::NO_ADVICE;
use super::typed::MOST_WAYS;
use super::whole::Whole;
use crate::tab::{Context, Keys, Screen};
use crate::widgets::dispute::Names;
use crate::widgets::felt::{Felt, Prompt, Slot, TAKE_BACK, tap_more};
use crate::widgets::pegboard::Pegboard;
use crate::widgets::play::{self, Standing};
use crate::widgets::scores::ScoreFields;
use crate::words::{listed, sentences};

#[derive(Serialize, TS)]
#[serde(tag = "name", content = "view", rename_all = "camelCase")]
pub enum PegView {
    Naming(Naming),
    Playing(Box<Playing>),
}

#[derive(Serialize, TS)]
pub struct Naming {
    part: Word<Part>,
    seat: Word<Player>,
    scores: ScoreFields,
}

#[derive(Serialize, TS)]
pub struct Playing {
    standing: Standing,
    /// Everyone at a table of three or four, to say whose the next card is.
    players: Vec<PegPlayer>,
    /// Why there is no advice, at a table that has none.
    unadvised: Option<&'static str>,
    next: Next,
    ways: Option<Ways>,
    calls: Vec<PlayLine>,
    holding: Option<Holding>,
    board: Option<Pegboard>,
    prompt: Option<Prompt>,
}

#[derive(Serialize, TS)]
struct PegPlayer {
    word: Word<Player>,
    name: String,
    points: u8,
    turn: bool,
}

/// The ways in which cards that were typed without gos could have been laid.
#[derive(Serialize, TS)]
struct Ways {
    question: String,
    /// Who laid which cards, and whether the play is shown that way.
    choices: Vec<(String, bool)>,
}

/// What the play is waiting for.
#[derive(Serialize, TS)]
#[serde(tag = "name", content = "view", rename_all = "camelCase")]
#[ts(rename = "PegNext")]
enum Next {
    /// A card from the deck, or a go.
    Card,
    /// One of the player's own cards.
    Choice(PegChoice),
    /// A go from the player, for this reason.
    Go(&'static str),
    /// The hands to be counted.
    Show,
}

const WAYS: &str = "The gos could have fallen more than one way. Who laid what?";
const NONE_FITS: &str = "None of your cards fits, so say go.";

impl PegTab {
    pub fn view(
        &self,
        table: TableRules,
        names: &Names,
        context: &Context,
        screen: &mut Screen,
    ) -> PegView {
        screen.keys.0 = Keys::Ranks;
        match (self.naming, self.whole()) {
            (None, Ok(whole)) => {
                PegView::Playing(self.playing(&whole, table, names, context, screen).into())
            }
            (part, whole) => {
                PegView::Naming(self.naming(part.unwrap_or(Part::Keep), whole.err(), screen))
            }
        }
    }

    fn naming(&self, part: Part, fault: Option<String>, screen: &mut Screen) -> Naming {
        let (mine, felt) = (&self.mine, &mut screen.felt);
        let labels = ["", "", "", "", "Throw", "Throw", "Starter"];
        let slot = |(place, card)| Slot {
            card,
            label: labels[place],
            apart: place > 0 && labels[place] != labels[place - 1],
            ..Slot::new(None, TAKE_BACK)
        };
        felt.slots = mine.codes().into_iter().enumerate().map(slot).collect();
        let optional = "It sharpens the advice. Or tap Done.";
        match (part, mine.keep.cards().len()) {
            _ if let Some(fault) = fault => felt.say("These do not fit the play", fault),
            _ if let Some(why) = mine.scores.why_unheeded().filter(|_| mine.keep.is_whole()) => {
                felt.say("The score is not whole", why)
            }
            (Part::Keep, 0) => felt
                .say("Tap the four cards you kept", "They will be ranked at each of your turns."),
            (Part::Keep, kept @ ..4) => {
                felt.say(tap_more(4 - kept), "Include any that you have laid.")
            }
            (Part::Thrown, _) if mine.thrown.missing() > 0 => {
                felt.say("Now your throw, if you like", optional)
            }
            (Part::Starter, _) if mine.starter().is_none() => {
                felt.say("Now the starter, if you like", optional)
            }
            _ => felt.say("Tap Done", "Or give the score below, to play for the win."),
        }
        let scores = mine.scores.fields();
        screen.said = scores.fault.clone().unwrap_or_else(|| felt.sentence());
        Naming { part: Word(part), seat: Word(mine.player), scores }
    }

    fn playing(
        &self,
        whole: &Whole,
        table: TableRules,
        names: &Names,
        context: &Context,
        screen: &mut Screen,
    ) -> Playing {
        let Laid { pegging, suitless, any_tens } = &whole.laid;
        let (moves, play) = (whole.laid.moves(), pegging.play());
        let me = self.mine.keep.is_whole().then_some(self.mine.player);
        let (out, costs) = (self.i_am_out(&moves), self.costs(whole, &context.pegger, table));
        let turn = self.turn_at(whole, moves.len(), table);
        let advised = turn.as_ref().and_then(|turn| context.pegger.advise(turn, table.flush));
        let next = match (play.turn(), &turn) {
            (None, _) => Next::Show,
            (player, Some(_)) if player == me => {
                advised.as_ref().map(PegChoice::new).map_or(Next::Go(NONE_FITS), Next::Choice)
            }
            _ => Next::Card,
        };

        let felt = &mut screen.felt;
        felt.slots = play::slots(pegging, me);
        for call in pegging.calls() {
            let laid = felt.slots.iter_mut().find(|slot| slot.holds(call.card().as_slice()));
            laid.into_iter().for_each(|slot| slot.owner = names.given(call.player).map(Into::into));
        }
        let last = moves.last().and_then(|action| action.card());
        for slot in &mut felt.slots {
            slot.verb = if slot.holds(last.as_slice()) { TAKE_BACK } else { "" };
            if slot.holds(&any_tens.iter().collect::<Vec<_>>()) {
                (slot.card, slot.down) = (None, true);
            }
        }
        let name = |player| names.given(player).unwrap_or(play::who(player, me));
        self.first_words(me, names, felt);
        play::say_last_call(pegging, name, felt);
        felt.hide_suits(*suitless);
        if any_tens.count() > 0
            && pegging.calls().iter().any(|call| call.near_miss.is_some() || call.renege.is_some())
        {
            felt.detail.clear();
        }
        if let Some(Some((cost, true))) = costs.last() {
            felt.detail.clone_from(cost);
        }
        let mut standing = Standing::new(pegging, me, names);
        if let Some(i_won) = out {
            standing.turn = if i_won { "You are out" } else { "They are out" }.into();
        }
        let advice = match &next {
            Next::Choice(choice) => &choice.table.why,
            Next::Go(why) => *why,
            Next::Card | Next::Show => "",
        };
        screen.said = sentences(&[
            &felt.sentence(),
            &standing.sentence(),
            if self.ways.is_empty() { advice } else { WAYS },
        ]);
        screen.complete = !matches!(next, Next::Card);
        let player = |&player: &Player| PegPlayer {
            word: Word(player),
            name: name(player).into(),
            points: pegging.total(player),
            turn: play.turn() == Some(player),
        };
        let players = self.variant.players();
        Playing {
            standing,
            players: players.iter().filter(|_| players.len() > 2).map(player).collect(),
            unadvised: (!self.has_advice()).then_some(NO_ADVICE),
            next,
            ways: self.ways(name),
            calls: calls::lines(&whole.laid, name, &costs),
            holding: turn.as_ref().and_then(|turn| Holding::new(turn, table.flush)),
            board: match advised.as_ref().and_then(Forecast::of_turn) {
                Some(forecast) => Some(Pegboard::with_forecast(&forecast)),
                None => turn.and_then(|turn| turn.board).map(Pegboard::new),
            },
            prompt: (moves.is_empty() && me.is_none()).then(|| prompt(self.variant, names)),
        }
    }

    fn ways<'a>(&self, name: impl Fn(Player) -> &'a str) -> Option<Ways> {
        let choice = |moves: &Vec<PartialMove>| {
            let way = Self { moves: moves.clone(), ..self.clone() };
            let cards = moves.iter().filter(|&&it| it != PartialMove::Go).zip(way.layers());
            let hand = |player| {
                let laid = cards.clone().filter(|it| it.1 == player);
                let laid: Vec<_> =
                    laid.map(|it| it.0.card().map_or("x", |it| it.rank.corner())).collect();
                format!(
                    "{}: {}.",
                    name(player),
                    if laid.is_empty() { "none".into() } else { laid.join(" ") }
                )
            };
            (listed(self.variant.players(), " ", hand), *moves == self.moves)
        };
        let more = if self.ways.len() < MOST_WAYS { "" } else { "For another way, type the gos." };
        let choices: Vec<_> = self.ways.iter().map(choice).collect();
        (!choices.is_empty()).then(|| Ways { question: sentences(&[WAYS, more]), choices })
    }

    fn first_words(&self, me: Option<Player>, names: &Names, felt: &mut Felt) {
        match me {
            Some(_) if let Some(i_won) = self.i_am_out(&[]) => {
                let wins = if i_won {
                    "You peg 2 as dealer, and win."
                } else {
                    "They peg 2 as dealer, and win."
                };
                felt.say("A Jack: two for his heels", wins);
            }
            None => felt.say(
                "Score the play",
                match (names.given(Player::Pone), self.variant.players().len()) {
                    (Some(pone), _) => {
                        format!("Tap the cards as they were laid, from {pone}’s lead.")
                    }
                    (None, 2) => {
                        "Tap the cards as they were laid. Pone, who did not deal, leads.".into()
                    }
                    (None, _) => {
                        "Tap the cards as they were laid. Pone, on the dealer’s left, leads.".into()
                    }
                },
            ),
            Some(Player::Pone) => felt.say("Your lead", "Tap the card that you lay."),
            Some(_) => felt.say("Their lead", "Tap the card that they lay."),
        }
    }
}

fn prompt(variant: Variant, names: &Names) -> Prompt {
    let (more, example) = match variant {
        Variant::TwoPlayer if names.given(Player::Pone).is_some() => {
            ("Or type them, as in K Q 5 go 9 7.", "T9453")
        }
        Variant::TwoPlayer => (
            "Or type them, as in K Q 5 go 9 7. For advice on which card to lay, tap My cards.",
            "T9453",
        ),
        Variant::FiveCard => ("There is one count only.", "T9453"),
        Variant::ThreePlayer | Variant::FourPlayer => {
            ("Or tap whoever laid the next card, and those before them say go.", "TTTA")
        }
    };
    let text =
        "Tap each card in the order it was played, and Go when the player on turn cannot play.";
    let mut link = Writer::default();
    link.tab(TabName::Peg, example).word("game", variant);
    Prompt { text: sentences(&[text, more]), example: "Score an example", link: link.finish() }
}
