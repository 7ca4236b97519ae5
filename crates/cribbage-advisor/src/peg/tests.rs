//! The pegger's fast parts against the rules themselves.

use cribbage::{
    Board, Card, Game, Hand, Move, Phase, Pile, Player, Rank, Side, Stage, Stakes, Target,
};
use fastrand::Rng;

use super::inference::{LEAST_LIKELIHOOD, styles};
use super::search::Detail;
use super::{CardChoice, Moment, Seat, Style};
use crate::by_role::ByRole;
use crate::evaluator::EVALUATOR;
use crate::held::Held;
use crate::piles::{PILES, PileId};
use crate::rank_table::RANK_TABLE;
use crate::tables::{self, KeepWeights, TABLES};

#[test]
fn the_pile_table_scores_as_the_rules_do() {
    let mut rng = Rng::with_seed(31);
    for _ in 0..200_000 {
        // A narrow band of ranks makes long runs common.
        let band = &Rank::ALL[rng.usize(..8)..];
        let band = &band[..rng.usize(1..=band.len())];
        let (mut pile, mut id) = (Pile::default(), PileId::default());
        for _ in 0..4 * band.len() {
            let (rank, facts) = (band[rng.usize(..band.len())], &PILES[id]);
            assert_eq!(facts.fits.contains(rank), pile.with(rank).is_some());
            let Some(larger) = pile.with(rank).filter(|larger| larger.points() <= 14) else {
                break;
            };
            assert_eq!(facts.points[rank.index()], larger.points());
            (pile, id) = (larger, facts.next[rank.index()]);
            if pile.count() == Pile::LIMIT {
                assert_eq!(id, PileId::default());
                break;
            }
        }
    }
}

/// The cards are pone's keep and throw, the dealer's keep and throw, and the starter.
fn start(cards: &[Card], board: Board) -> Game {
    let hand = |from: usize, to: usize| Hand::new(&cards[from..to]).unwrap();
    let mut game = Game::resume(board);
    game.deal(&[hand(0, 6), hand(6, 12)]).unwrap();
    game.throw(Player::Pone, hand(4, 6)).unwrap();
    game.throw(Player::Dealer, hand(10, 12)).unwrap();
    game.cut(cards[12]).unwrap();
    game
}

/// Each move that the model might make, with its chance, for a player of this style.
fn moves(game: &Game, cards: &[Card], style: Style) -> Vec<(Move, f64)> {
    let view = game.view().unwrap();
    let them = view.player.other();
    let theirs = Hand::new(&cards[6 * them as usize..][..4]).unwrap();
    let theirs = Held::of(&theirs.filter(|card| !view.play.laid(them).contains(card)));
    let card = |rank| Move::Lay(view.held().filter(|card| card.rank == rank)[0]);
    let choice = CardChoice::from(&Seat::from(&view)).facing(theirs);
    let chances = choice.chances(&EVALUATOR, style);
    let lays: Vec<_> = chances.iter().map(|&(rank, chance)| (card(rank), chance.into())).collect();
    if lays.is_empty() { vec![(Move::Go, 1.0)] } else { lays }
}

/// The game after each has laid two cards, and how likely the dealer was to lay those two.
fn halfway(cards: &[Card], board: Board, style: Style) -> Option<(Game, f64)> {
    let (mut game, mut likelihood) = (start(cards, board), 1.0);
    for place in [0, 6, 1, 7] {
        if game.view()?.player == Player::Dealer {
            let rank = cards[place].rank;
            let same = |lay: &&(Move, f64)| matches!(lay.0, Move::Lay(card) if card.rank == rank);
            // From a pair, either card is as likely.
            let copies = game.view()?.held().set().of_rank(rank);
            likelihood /= f64::from(copies);
            likelihood *= f64::from(if style == Style::Good { LEAST_LIKELIHOOD } else { 0.0 })
                + moves(&game, cards, style).iter().find(same).map_or(0.0, |(_, chance)| *chance);
        }
        game.make(Move::Lay(cards[place])).ok()?;
    }
    game.view().is_some().then_some((game, likelihood))
}

/// Pone's lead in the play, whether pone pegs out, whether the dealer does, pone's chance, and whether
/// each counts out.
fn play_out(game: &Game, cards: &[Card], style: Style) -> [f64; 6] {
    if game.view().is_some() {
        return moves(game, cards, style).into_iter().fold([0.0; 6], |sums, (action, chance)| {
            let mut game = game.clone();
            game.make(action).unwrap();
            let figures = play_out(&game, cards, style);
            std::array::from_fn(|at| sums[at] + chance * figures[at])
        });
    }
    let in_play = game.pegs().last().is_some_and(|peg| peg.stage == Stage::Play);
    let won = [Side::Second, Side::First].map(|side| f64::from(game.phase() == Phase::Won(side)));
    // The deal has passed, so pone is now the dealer.
    let win = game
        .board(Player::Dealer)
        .map_or(won[0], |board| EVALUATOR.before_the_deal(board, Player::Dealer, Stakes::Win).win);
    let [pegged, counted] = [in_play, !in_play].map(|stage| won.map(|won| won * f64::from(stage)));
    [pone_lead(game), pegged[0], pegged[1], win, counted[0], counted[1]]
}

fn pone_lead(game: &Game) -> f64 {
    let pegs = game.pegs().iter().filter(|peg| peg.stage == Stage::Play);
    pegs.map(|peg| f64::from(peg.points) * if peg.player == Player::Pone { 1.0 } else { -1.0 })
        .sum()
}

/// [`play_out`] after pone's third card, over every two cards that the dealer might still hold.
fn over_every_holding(deck: [Card; 52], board: Board, third: Card, rng: &mut Rng) -> [f64; 6] {
    let unseen = [&deck[8..12], &deck[13..]].concat();
    let needs = ByRole::new(board.they_need(), board.i_need());
    let keeps = KeepWeights::new(&TABLES, Player::Dealer, needs.map(usize::from));
    let scale = keeps.scale();
    let (mut sums, mut total) = ([0.0; 6], 0.0);
    for hidden in (0..unseen.len()).flat_map(|one| (0..one).map(move |other| [one, other])) {
        let hidden = hidden.map(|at| unseen[at]);
        let readiness = tables::half(TABLES.throws, Player::Dealer);
        let throw = loop {
            let two = [(); 2].map(|()| unseen[rng.usize(..unseen.len())]);
            if Hand::new(&[hidden, two].concat()).is_ok()
                && rng.u8(..) < readiness[tables::place(&two)]
            {
                break two;
            }
        };
        let mut cards = deck;
        cards[8..12].copy_from_slice(&[hidden, throw].concat());
        for (style, share) in styles(&Moment::before_the_lead(needs), 4) {
            let (mut game, likelihood) = halfway(&cards, board, style).unwrap();
            let keep = RANK_TABLE.bag(&cards[6..10]);
            let kept =
                if style == Style::Good { keeps.of(keep) / scale } else { keeps.usually(keep) };
            let weight = likelihood * f64::from(share * kept);
            let so_far = [pone_lead(&game), 0.0, 0.0, 0.0, 0.0, 0.0];
            game.make(Move::Lay(third)).unwrap();
            let figures = play_out(&game, &cards, style);
            (0..6).for_each(|at| sums[at] += weight * (figures[at] - so_far[at]));
            total += weight;
        }
    }
    sums.map(|sum| sum / total)
}

/// With two cards left pone has one choice to make, so its worth is a plain sum of play-outs.
/// Gives the search's figures and theirs, for scores within so many holes of the end.
fn compare(holes: std::ops::Range<u32>) -> Vec<[[f64; 6]; 2]> {
    let (mut rng, mut deck, mut compared) = (Rng::with_seed(15), Card::deck(), Vec::new());
    while compared.len() < 60 {
        rng.shuffle(&mut deck);
        let [dealer, pone] = [(); 2].map(|()| 121 - rng.u32(holes.clone()));
        let board = Board::new(dealer, pone, Target::Long).unwrap();
        let Some((game, _)) =
            halfway(&deck, board, Style::Good).filter(|_| deck[12].rank != Rank::Jack)
        else {
            continue;
        };
        for lay in EVALUATOR.search(&Seat::from(&game.view().unwrap()), Detail::default()) {
            let (win, it) = (lay.win.unwrap(), lay.endings.unwrap());
            let found =
                [lay.points, it.i_peg_out, it.they_peg_out, win, it.i_count_out, it.they_count_out];
            compared.push([found, over_every_holding(deck, board, lay.card, &mut rng)]);
        }
    }
    compared
}

#[test]
fn the_search_agrees_with_play_outs_on_points() {
    for [found, expected] in compare(60..100) {
        assert!((found[0] - expected[0]).abs() < 1e-4, "{found:?} should be {expected:?}");
    }
}

#[test]
fn the_search_agrees_with_play_outs_on_how_the_deal_ends_and_who_wins() {
    let compared = compare(1..14);
    for [found, expected] in &compared {
        let near = |at: usize, within| (found[at] - expected[at]).abs() < within;
        // The dealer's throw is sampled here, and the search takes the crib as independent.
        assert!(near(1, 1e-5) && near(2, 1e-5) && near(3, 0.1), "{found:?} should be {expected:?}");
    }
    for at in 3..6 {
        let misses: f64 =
            compared.iter().map(|[found, expected]| (found[at] - expected[at]).abs()).sum();
        assert!(misses / (compared.len() as f64) < 0.015, "{misses} in figure {at}");
    }
}

#[test]
fn pooling_rare_lines_hardly_moves_a_first_card() {
    let (mut rng, mut deck) = (Rng::with_seed(2), Card::deck());
    for _ in 0..8 {
        rng.shuffle(&mut deck);
        let seat = Seat::on_turn(Hand::new(&deck[..4]).unwrap(), &[]).unwrap();
        let exact = Detail { least_followed: 0.0, ..super::detail(&seat.now(), Player::Pone) };
        let pooled = EVALUATOR.search(&seat, super::detail(&seat.now(), Player::Pone));
        for (pooled, exact) in pooled.iter().zip(EVALUATOR.search(&seat, exact)) {
            assert!((pooled.points - exact.points).abs() < 0.2, "{pooled:?} should be {exact:?}");
            assert!((pooled.their_next - exact.their_next).abs() < 1e-4);
        }
    }
}
