//! Seeded games of random moves, with undos, reloads and miscounts.

use cribbage::{
    Awaited, Board, CribFlush, Event, GameCode, GameState, HouseRules, Move, Record, Setup, Target,
    Who,
};
use fastrand::Rng;

use crate::referee::Referee;
use crate::scores;

pub fn setup(rng: &mut Rng) -> Setup {
    let target = if rng.bool() { Target::Long } else { Target::Short };
    let most = if rng.bool() { 1 } else { target.points().into() };
    let board = Board::new(rng.u32(..most), rng.u32(..most), target).unwrap();
    let flush = if rng.bool() { CribFlush::FiveCards } else { CribFlush::FourCards };
    Setup::new(board, Who::BOTH[rng.usize(..2)], HouseRules::new(flush, rng.bool()))
}

/// A legal event, unless the game is over.
pub fn event(state: &GameState, code: GameCode, rng: &mut Rng) -> Option<Event> {
    Some(match state.awaited() {
        Awaited::Deal(_) => code.deal(state.deal_number() + 1, Who::Me),
        Awaited::Throw(who) => {
            let who = if state.crib().is_empty() && rng.bool() { who.other() } else { who };
            let places =
                rng.choice((0..64_u8).filter(|it| it.count_ones() == 2).collect::<Vec<_>>());
            Event::Throw(who, state.dealt(who).select(places?))
        }
        Awaited::Starter => Event::Starter(code.starter(state.deal_number())),
        Awaited::Move(_) => {
            let playable = state.view()?.playable();
            Event::Move(rng.choice(playable.iter().copied()).map_or(Move::Go, Move::Lay))
        }
        Awaited::Count(..) => Event::Count((rng.u8(..5) == 0).then(|| rng.u8(..12))),
        Awaited::Over(_) => return None,
    })
}

pub fn game(setup: Setup, code: GameCode, rng: &mut Rng) -> Record {
    let mut record = Record::new(setup);
    while let Some(event) = event(record.state(), code, rng) {
        record.push(event).unwrap();
    }
    record
}

fn reloaded(record: &Record) -> Record {
    let mut reloaded = Record::new(record.setup());
    for token in record.events().iter().map(Event::to_string) {
        assert!(token.bytes().all(|byte| byte.is_ascii_alphanumeric()), "{token}");
        reloaded.push(token.parse().unwrap()).unwrap();
    }
    reloaded
}

fn reread(record: &Record) -> Record {
    let Setup { board, house, .. } = record.setup();
    Record::read(&record.to_string(), board.target(), house).unwrap()
}

#[test]
fn games_with_undos_and_reloads_end_as_a_referee_scores_them() {
    let mut rng = Rng::with_seed(121);
    for _ in 0..3000 {
        let (mut record, code) = (Record::new(setup(&mut rng)), GameCode::from_random(rng.u64(..)));
        let mut states = vec![record.state().clone()];
        while let Some(event) = event(record.state(), code, &mut rng) {
            record.push(event).unwrap();
            states.push(record.state().clone());
            match rng.u8(..60) {
                0 => {
                    states.truncate(states.len().saturating_sub(rng.usize(..20)).max(1));
                    record.truncate(states.len() - 1);
                }
                1 => record = reloaded(&record),
                _ => {}
            }
            assert_eq!(Some(record.state()), states.last());
        }
        let referee = Referee::after(record.setup(), record.events());
        assert_eq!(scores(&record), referee.scores, "{record}");
        assert_eq!(Who::BOTH.map(|who| record.state().back_peg(who)), referee.back_pegs);
        let winner = record.state().winner().unwrap();
        assert_eq!(referee.scores[winner as usize], record.setup().board.target().points());
    }
}

#[test]
fn a_game_reads_back_from_its_text_wherever_it_stops() {
    let mut rng = Rng::with_seed(61);
    for _ in 0..500 {
        let mut record = game(setup(&mut rng), GameCode::from_random(rng.u64(..)), &mut rng);
        assert_eq!(reread(&record).to_string(), record.to_string());
        assert_eq!(scores(&reread(&record)), scores(&record));

        record.truncate(rng.usize(..record.events().len()));
        let read = reread(&record);
        let is_forced = |state: &GameState| state.view().is_some_and(|it| it.playable().is_empty());
        while is_forced(record.state()) {
            record.push(Event::Move(Move::Go)).unwrap();
        }
        while record.push(Event::Count(None)).is_ok() {}
        assert_eq!((read.to_string(), scores(&read)), (record.to_string(), scores(&record)));
    }
}

#[test]
fn a_play_needs_neither_its_gos_nor_its_suits() {
    let mut rng = Rng::with_seed(31);
    for _ in 0..300 {
        let record = game(setup(&mut rng), GameCode::from_random(rng.u64(..)), &mut rng);
        let bare = |line: &str| {
            let mut fields: Vec<String> = line.split('|').map(String::from).collect();
            if let Some(play) = fields.get_mut(4) {
                *play = play.replace("go", "").replace(['C', 'D', 'H', 'S'], "");
            }
            fields.join("|") + "\n"
        };
        let text: String = record.to_string().lines().map(bare).collect();
        let Setup { board, house, .. } = record.setup();
        let read = Record::read(&text, board.target(), house).unwrap();
        assert_eq!((scores(&read), read.events().len()), (scores(&record), record.events().len()));
    }
}

#[test]
fn an_event_from_another_moment_is_taken_or_changes_nothing() {
    let mut rng = Rng::with_seed(29);
    let mut refused = 0;
    for _ in 0..100 {
        let record = game(setup(&mut rng), GameCode::from_random(rng.u64(..)), &mut rng);
        for (before, _) in record.replay() {
            let mut after = before.clone();
            if after.apply(*rng.choice(record.events()).unwrap()).is_err() {
                assert_eq!(after, before);
                refused += 1;
            }
        }
    }
    assert!(refused > 5000, "{refused}");
}
