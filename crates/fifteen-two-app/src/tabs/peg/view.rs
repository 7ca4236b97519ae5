//! What Peg shows.

use cribbage::{Card, Move, Player, Variant};
use fifteen_two_link::{Keyword, TabName, TableRules, Writer};
use serde::Serialize;
use ts_rs::TS;

use super::PegTab;
use super::advice::{Choice, Holding};
use super::calls::{self, PlayLine};
use super::my_cards::Part;
use super::table::NO_ADVICE;
use crate::code::Code;
use crate::parts::dispute::Names;
use crate::parts::felt::{Felt, Prompt, Slot, TAKE_BACK, tap_more};
use crate::parts::pegboard::Pegboard;
use crate::parts::places::in_places;
use crate::parts::play::{self, Standing};
use crate::parts::scores::ScoreFields;
use crate::tab::{Context, Screen};
use crate::words::sentences;

#[derive(Serialize, TS)]
#[serde(tag = "name", content = "view", rename_all = "camelCase")]
pub enum PegView {
    Naming(Naming),
    Playing(Box<Playing>),
}

#[derive(Serialize, TS)]
pub struct Naming {
    part: &'static str,
    seat: &'static str,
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
    calls: Vec<PlayLine>,
    holding: Option<Holding>,
    board: Option<Pegboard>,
    prompt: Option<Prompt>,
}

#[derive(Serialize, TS)]
struct PegPlayer {
    word: &'static str,
    name: String,
    points: u8,
    turn: bool,
}

/// What the play is waiting for.
#[derive(Serialize, TS)]
#[serde(tag = "name", content = "view", rename_all = "camelCase")]
#[ts(rename = "PegNext")]
enum Next {
    /// A card from the deck, or a go.
    Card,
    /// One of the player's own cards.
    Choice(Choice),
    /// A go from the player, for this reason.
    Go(&'static str),
    /// The hands to be counted.
    Show,
}

const NONE_FITS: &str = "None of your cards fits, so say go.";

impl PegTab {
    pub fn view(
        &self,
        table: TableRules,
        names: &Names,
        context: &Context,
        screen: &mut Screen,
    ) -> PegView {
        let view = match self.naming {
            Some(part) => PegView::Naming(self.naming(part, screen)),
            None => PegView::Playing(self.playing(table, names, context, screen).into()),
        };
        for slot in &mut screen.felt.slots {
            slot.guessed =
                matches!(slot.card, Some(Code::Card(card)) if self.guessed.contains(card));
        }
        screen.picked.retain(|&it| !matches!(it, Code::Card(card) if self.guessed.contains(card)));
        screen.keys = crate::tab::Keys::Deck;
        view
    }

    fn naming(&self, part: Part, screen: &mut Screen) -> Naming {
        let (mine, felt) = (&self.mine, &mut screen.felt);
        let row = |cards: &[Card], size, label| {
            let slot = move |(place, card)| Slot {
                label,
                apart: place == 0 && size < 4,
                ..Slot::new(card, TAKE_BACK)
            };
            in_places(cards, size).into_iter().enumerate().map(slot)
        };
        felt.slots = row(&mine.keep, 4, "")
            .chain(row(&mine.thrown, 2, "Throw"))
            .chain(row(mine.starter.as_slice(), 1, "Starter"))
            .collect();
        let optional = "It sharpens the advice. Or tap Done.";
        match (part, mine.keep.len()) {
            _ if let Err(fault) = (Self { naming: None, ..self.clone() }).check() => {
                felt.say("These do not fit the play", fault)
            }
            _ if let Some(why) = mine.scores.why_unheeded().filter(|_| mine.is_whole()) => {
                felt.say("The score is not whole", why)
            }
            (Part::Keep, 0) => felt
                .say("Tap the four cards you kept", "They will be ranked at each of your turns."),
            (Part::Keep, kept @ ..4) => {
                felt.say(tap_more(4 - kept), "Include any that you have laid.")
            }
            (Part::Thrown, _) if mine.thrown.len() < 2 => {
                felt.say("Now your throw, if you like", optional)
            }
            (Part::Starter, _) if mine.starter.is_none() => {
                felt.say("Now the starter, if you like", optional)
            }
            _ => felt.say("Tap Done", "Or give the score below, to play for the win."),
        }
        let scores = mine.scores.fields();
        screen.said = scores.fault.clone().unwrap_or_else(|| felt.sentence());
        screen.picked = mine.cards().into_iter().map(Code::Card).collect();
        Naming { part: part.word(), seat: mine.player.word(), scores }
    }

    fn playing(
        &self,
        table: TableRules,
        names: &Names,
        context: &Context,
        screen: &mut Screen,
    ) -> Playing {
        let (moves, play) = (self.moves(), self.pegging.play());
        let me = self.mine.is_whole().then_some(self.mine.player);
        let (out, costs) = (self.i_am_out(moves.len()), self.costs(&context.pegger, table));
        let turn = self.turn_for(moves.len(), table).filter(|_| out.is_none());
        let next = match (play.turn(), &turn) {
            (None, _) => Next::Show,
            (player, Some(turn)) if player == me => context
                .pegger
                .advise(turn, table.flush)
                .map_or(Next::Go(NONE_FITS), |advised| Next::Choice(Choice::new(&advised))),
            _ => Next::Card,
        };

        let felt = &mut screen.felt;
        felt.slots = play::slots(&self.pegging, me);
        for call in self.pegging.calls() {
            let laid = felt.slots.iter_mut().find(|slot| slot.holds(call.card().as_slice()));
            laid.into_iter().for_each(|slot| slot.owner = names.given(call.player).map(Into::into));
        }
        if let Some(Move::Lay(last)) = moves.last() {
            felt.slots
                .iter_mut()
                .filter(|slot| slot.holds(&[*last]))
                .for_each(|slot| slot.verb = TAKE_BACK);
        }
        let name = |player| names.given(player).unwrap_or(play::who(player, me));
        self.first_words(me, names, felt);
        play::say_last_call(&self.pegging, name, felt);
        if let Some(Some((cost, true))) = costs.last() {
            felt.detail.clone_from(cost);
        }
        let mut standing = Standing::new(&self.pegging, me, names);
        if let Some(i_won) = out {
            standing.turn = if i_won { "You are out" } else { "They are out" }.into();
        }
        let advice = match &next {
            Next::Choice(choice) => &choice.table.why,
            Next::Go(why) => *why,
            Next::Card | Next::Show => "",
        };
        screen.said = sentences(&[&felt.sentence(), &standing.sentence(), advice]);
        screen.picked = self.known().iter().map(Code::Card).collect();
        screen.complete = !matches!(next, Next::Card);
        let player = |&player: &Player| PegPlayer {
            word: player.word(),
            name: name(player).into(),
            points: self.pegging.total(player),
            turn: play.turn() == Some(player),
        };
        let players = self.variant().players();
        Playing {
            standing,
            players: players.iter().filter(|_| players.len() > 2).map(player).collect(),
            unadvised: (!self.has_advice()).then_some(NO_ADVICE),
            next,
            calls: calls::lines(self.pegging.calls(), name, &costs),
            holding: turn.as_ref().and_then(|turn| Holding::new(turn, table.flush)),
            board: turn.and_then(|turn| turn.board).map(Pegboard::new),
            prompt: (moves.is_empty() && me.is_none()).then(|| prompt(self.variant())),
        }
    }

    fn first_words(&self, me: Option<Player>, names: &Names, felt: &mut Felt) {
        match me {
            Some(_) if let Some(i_won) = self.i_am_out(0) => {
                let wins = if i_won {
                    "You peg 2 as dealer, and win."
                } else {
                    "They peg 2 as dealer, and win."
                };
                felt.say("A Jack: two for his heels", wins);
            }
            None => felt.say(
                "Score the play",
                match (names.given(Player::Pone), self.variant().players().len()) {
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

fn prompt(variant: Variant) -> Prompt {
    let (more, example) = match variant {
        Variant::TwoPlayer => (
            "Or type them, as in K Q 5 go 9 7. For advice on which card to lay, tap My cards.",
            "TH9C4D5S3H",
        ),
        Variant::FiveCard => ("There is one count only.", "TH9C4D5S3H"),
        Variant::ThreePlayer | Variant::FourPlayer => {
            ("Or tap whoever laid the next card, and those before them say go.", "TSTHTDAH")
        }
    };
    let text =
        "Tap each card in the order it was played, and Go when the player on turn cannot play.";
    let mut link = Writer::default();
    link.tab(TabName::Peg, example).word("game", variant);
    Prompt { text: sentences(&[text, more]), example: "Score an example", link: link.finish() }
}
