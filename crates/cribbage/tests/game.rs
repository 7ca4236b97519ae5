//! Whole games: the order of scoring, going out, and what a game refuses.

use cribbage::Player::{Dealer, Pone};
use cribbage::{
    Board, Card, Game, GameError, Hand, Move, Phase, PlayError, Player, Side, Stage, Target,
};
use fastrand::Rng;

fn hand(text: &str) -> Hand {
    text.parse().unwrap()
}

fn card(text: &str) -> Card {
    text.parse().unwrap()
}

/// The first side deals. Pone will keep a twelve, and the dealer a bigger hand.
fn dealt(pone: u32, dealer: u32, target: Target) -> Game {
    let mut game = Game::resume(Board::new(dealer, pone, target).unwrap());
    game.deal(&[hand("7C 8C 8D 9H 2S 4S"), hand("5C 5D TH KH 2H 6D")]).unwrap();
    game
}

fn cut(pone: u32, dealer: u32, starter: &str) -> Game {
    let mut game = dealt(pone, dealer, Target::Long);
    throw_and_cut(&mut game, starter);
    game
}

fn throw_and_cut(game: &mut Game, starter: &str) {
    game.throw(Dealer, hand("2H 6D")).unwrap();
    game.throw(Pone, hand("2S 4S")).unwrap();
    game.cut(card(starter)).unwrap();
}

/// Makes the moves, stopping early if the game ends.
fn play(game: &mut Game, moves: &str) {
    for text in moves.split(' ') {
        if game.view().is_some() {
            game.make(if text == "go" { Move::Go } else { Move::Lay(card(text)) }).unwrap();
        }
    }
}

/// Pone pegs a run and a go at 27, and a go at 30, and the dealer has last card.
const PLAY: &str = "8C TH 9H go go KH 7C 5C 8D go 5D";

fn pegs(game: &Game) -> Vec<(Player, Stage, u8)> {
    game.pegs().iter().map(|peg| (peg.player, peg.stage, peg.points)).collect()
}

fn scores(game: &Game) -> [u8; 2] {
    [game.score(Side::Second), game.score(Side::First)]
}

#[test]
fn a_deal_scores_in_order_and_passes() {
    let mut game = cut(0, 0, "JS");
    play(&mut game, PLAY);
    let expected = [
        (Dealer, Stage::Heels, 2),
        (Pone, Stage::Play, 3),
        (Pone, Stage::Play, 1),
        (Pone, Stage::Play, 1),
        (Dealer, Stage::Play, 1),
        (Pone, Stage::Hand, 12),
        (Dealer, Stage::Hand, 14),
        (Dealer, Stage::Crib, 2),
    ];
    assert_eq!(pegs(&game), expected);
    assert_eq!(
        (game.phase(), game.side(Dealer), scores(&game)),
        (Phase::Deal, Side::Second, [17, 19])
    );
    assert_eq!(game.board(Dealer), Board::new(17, 19, Target::Long).ok());
}

#[test]
fn thirty_one_pays_two_and_no_go() {
    let mut game = cut(0, 0, "KS");
    play(&mut game, "9H TH 7C 5C");
    assert_eq!(pegs(&game), [(Dealer, Stage::Play, 2)]);
    assert_eq!(game.phase(), Phase::Play(Pone));
}

#[test]
fn heels_at_119_wins_before_a_card_is_laid() {
    assert_eq!(cut(120, 119, "JS").phase(), Phase::Won(Side::First));
    assert_eq!(cut(120, 118, "JS").phase(), Phase::Play(Pone));
}

#[test]
fn the_first_peg_out_ends_the_game() {
    let mut game = cut(120, 120, "KS");
    play(&mut game, PLAY);
    assert_eq!(pegs(&game), [(Pone, Stage::Play, 3)]);
    assert_eq!((game.phase(), game.board(Pone)), (Phase::Won(Side::Second), None));
    assert_eq!(game.make(Move::Lay(card("KH"))), Err(GameError::OutOfTurn));
}

#[test]
fn pone_counts_out_before_a_bigger_hand_in_a_game_of_either_length() {
    for target in [Target::Long, Target::Short] {
        let out = target.points();
        for (pone_needs, winner, expected) in
            [(17, Side::Second, [out, out - 1]), (18, Side::First, [out - 1, out])]
        {
            let mut game = dealt((out - pone_needs).into(), (out - 2).into(), target);
            throw_and_cut(&mut game, "KS");
            play(&mut game, PLAY);
            assert_eq!((game.phase(), scores(&game)), (Phase::Won(winner), expected));
        }
    }
}

#[track_caller]
fn refuses(game: &Game, call: impl FnOnce(&mut Game) -> Result<(), GameError>, error: GameError) {
    let mut after = game.clone();
    assert_eq!(call(&mut after), Err(error));
    assert_eq!(&after, game);
}

#[test]
fn a_bad_deal_throw_or_cut_is_refused() {
    let (game, six) = (Game::new(Target::Long), hand("AC 2C 3C 4C 5C 6C"));
    refuses(&game, |game| game.deal(&[six, six]), GameError::AlreadyDealt(card("AC")));
    refuses(&game, |game| game.deal(&[six, hand("KS")]), GameError::Size { expected: 6, found: 1 });
    refuses(&game, |game| game.throw(Pone, hand("AC 2C")), GameError::OutOfTurn);

    let mut game = dealt(0, 0, Target::Long);
    refuses(&game, |game| game.throw(Pone, hand("2S 2H")), GameError::NotHeld(card("2H")));
    refuses(&game, |game| game.throw(Pone, hand("2S")), GameError::Size { expected: 2, found: 1 });
    game.throw(Pone, hand("2S 4S")).unwrap();
    refuses(&game, |game| game.throw(Pone, hand("7C 8C")), GameError::OutOfTurn);
    refuses(&game, |game| game.cut(card("KS")), GameError::OutOfTurn);
    game.throw(Dealer, hand("2H 6D")).unwrap();
    refuses(&game, |game| game.cut(card("2S")), GameError::AlreadyDealt(card("2S")));
}

#[test]
fn an_illegal_move_is_refused() {
    let lay = |text| move |game: &mut Game| game.make(Move::Lay(card(text)));
    let mut game = cut(0, 0, "KS");
    refuses(&game, lay("5C"), GameError::NotHeld(card("5C")));
    refuses(&game, lay("2S"), GameError::NotHeld(card("2S")));
    play(&mut game, "8C TH 7C");
    refuses(&game, |game| game.make(Move::Go), GameError::MustPlay(card("5C")));
    refuses(&game, lay("TH"), PlayError::AlreadyLaid(card("TH")).into());
    refuses(&game, lay("KH"), PlayError::PastThirtyOne { card: card("KH"), count: 25 }.into());
}

#[test]
fn a_view_is_the_same_whatever_the_opponent_holds() {
    let mut other = Game::new(Target::Long);
    other.deal(&[hand("7C 8C 8D 9H 2S 4S"), hand("AC AD TH QH 3H 9D")]).unwrap();
    other.throw(Pone, hand("2S 4S")).unwrap();
    other.throw(Dealer, hand("3H 9D")).unwrap();
    other.cut(card("KS")).unwrap();
    let mut game = cut(0, 0, "KS");
    play(&mut game, "8C TH");
    play(&mut other, "8C TH");
    assert_eq!(game.view().unwrap(), other.view().unwrap());
}

#[test]
fn random_games_end_at_the_target_with_every_point_accounted_for() {
    let mut rng = Rng::with_seed(121);
    for target in [Target::Long, Target::Short].repeat(100) {
        let (mut game, mut totals) = (Game::new(target), [0; 2]);
        while game.phase() == Phase::Deal {
            let sides = [game.side(Pone), game.side(Dealer)];
            play_at_random(&mut game, &mut rng);
            assert!(game.pegs().is_sorted_by_key(|peg| peg.stage));
            for peg in game.pegs() {
                assert!(totals.iter().all(|&total| total < target.points()));
                totals[sides[peg.player as usize] as usize] += peg.points;
            }
        }
        for side in [Side::First, Side::Second] {
            assert_eq!(game.score(side), totals[side as usize].min(target.points()));
            assert_eq!(game.phase() == Phase::Won(side), game.score(side) == target.points());
        }
    }
}

fn play_at_random(game: &mut Game, rng: &mut Rng) {
    let mut deck = Card::deck();
    rng.shuffle(&mut deck);
    let cards = |from: usize, count: usize| Hand::new(&deck[from..from + count]).unwrap();
    game.deal(&[cards(0, 6), cards(6, 6)]).unwrap();
    game.throw(Pone, cards(0, 2)).unwrap();
    game.throw(Dealer, cards(6, 2)).unwrap();
    game.cut(deck[12]).unwrap();
    while let Some(view) = game.view() {
        game.make(view.playable().first().map_or(Move::Go, |&card| Move::Lay(card))).unwrap();
    }
}
