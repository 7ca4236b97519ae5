//! Seeded games of random moves, with undos, reloads and miscounts.

use cribbage::{
    Awaited, CribFlush, Event, GameCode, GameState, HouseRules, Move, Record, Rules, Setup, Stakes,
    Target, Variant, Who,
};
use fastrand::Rng;

use crate::referee::Referee;

pub const VARIANTS: [Variant; 4] =
    [Variant::TwoPlayer, Variant::ThreePlayer, Variant::FourPlayer, Variant::FiveCard];

pub fn setup(rng: &mut Rng) -> Setup {
    let variant = VARIANTS[rng.usize(..4)];
    let target = if rng.bool() { Target::Long } else { Target::Short };
    let most = if rng.bool() { 1 } else { target.points().into() };
    let flush = if rng.bool() { CribFlush::FiveCards } else { CribFlush::FourCards };
    let stakes = [Stakes::Win, Stakes::Club, Stakes::Home][rng.usize(..3)];
    let rules = Rules { variant, target, house: HouseRules::new(flush, rng.bool()), stakes };
    let dealer = *rng.choice(variant.seats()).unwrap();
    Setup::start(rules, dealer).with_scores(&[(); 3].map(|()| rng.u32(..most))).unwrap()
}

fn by_side(record: &Record, of: fn(&GameState, Who) -> u8) -> Vec<u8> {
    let variant = record.setup().rules.variant;
    variant.sides().iter().map(|&side| of(record.state(), variant.seat_on(side))).collect()
}

pub fn scores(record: &Record) -> Vec<u8> {
    by_side(record, GameState::score)
}

/// A legal event, unless the game is over.
pub fn event(state: &GameState, code: GameCode, rng: &mut Rng) -> Option<Event> {
    let variant = state.rules().variant;
    let shuffle = code.shuffle(variant, Who::Me);
    Some(match state.awaited() {
        Awaited::Deal(_) => shuffle.deal(state.deal_number() + 1),
        Awaited::Throw(_) => {
            let seats = variant.seats().iter().copied().filter(|&who| !state.has_thrown(who));
            let who = rng.choice(seats.collect::<Vec<_>>())?;
            let throws = (0..1_u8 << variant.dealt())
                .filter(|it| it.count_ones() as usize == variant.thrown());
            Event::Throw(who, state.dealt(who).select(rng.choice(throws.collect::<Vec<_>>())?))
        }
        Awaited::Starter => Event::Starter(shuffle.starter(state.deal_number())),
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

pub fn reloaded(record: &Record) -> Record {
    let mut reloaded = Record::new(record.setup());
    for token in record.events().iter().map(Event::to_string) {
        assert!(token.bytes().all(|byte| byte.is_ascii_alphanumeric()), "{token}");
        reloaded.push(token.parse().unwrap()).unwrap();
    }
    reloaded
}

pub fn reread(record: &Record) -> Record {
    let read = Record::read_under(&record.to_string(), Rules::default());
    let read = read.unwrap_or_else(|error| panic!("{error}\n{record}"));
    assert_eq!(read.setup(), record.setup());
    read
}

#[test]
fn games_with_undos_and_reloads_end_as_a_referee_scores_them() {
    let mut rng = Rng::with_seed(121);
    for _ in 0..8000 {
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
        assert_eq!(by_side(&record, GameState::back_peg), referee.back_pegs);
        let winner = record.state().winner().unwrap();
        let Rules { variant, target, .. } = record.setup().rules;
        assert_eq!(referee.scores[variant.side(winner) as usize], target.points());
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
            if let Some(play) = fields.get_mut(record.setup().rules.variant.seats().len() + 2) {
                *play = play.replace("go", "").replace(['C', 'D', 'H', 'S'], "");
            }
            fields.join("|") + "\n"
        };
        let text: String = record.to_string().lines().map(bare).collect();
        let read = Record::read_under(&text, Rules::default()).unwrap();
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
