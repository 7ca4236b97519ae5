//! The idea behind a better throw, in a teacher's words. Each pair has the better throw's cards first.

use cribbage::{CardSet, Hand, Rank};
use cribbage_advisor::Crib;

/// What a keep holds before the cut.
#[derive(Clone, Copy)]
struct Holds {
    fifteens: usize,
    pairs: usize,
    /// The length of its longest run, and how many there are of that length.
    run: usize,
    runs: usize,
    flush: usize,
}

/// For the keep that counts more on average.
pub fn for_the_hand(keeps: [Hand; 2]) -> &'static str {
    let [best, rival] = keeps.map(Holds::new);
    let run = match (best.runs, best.run) {
        (2, _) => "Keep the double run",
        (_, 4) => "Keep the run of four",
        _ => "Keep the run",
    };
    let pairs = match best.pairs {
        1 => "Keep the pair",
        2 => "Keep both pairs",
        3 => "Keep the three of a kind",
        _ => "Keep the four of a kind",
    };
    let fifteens = match (best.fifteens, rival.fifteens) {
        (1, _) => "Keep the fifteen",
        (_, 0) => "Keep the fifteens",
        _ => "Keep more fifteens",
    };
    // The last of equals is taken, and a run is what a player sees first.
    let ideas = [fifteens, pairs, "Keep the flush", run];
    let (ours, theirs) = (best.points(), rival.points());
    let most = (0..4).filter(|&at| ours[at] > theirs[at]).max_by_key(|&at| ours[at] - theirs[at]);
    let is_behind = ours.iter().sum::<usize>() < theirs.iter().sum();
    match most {
        _ if best.runs == 2 && rival.runs < 2 && !is_behind => run,
        Some(0) if best.runs == 2 && !is_behind => "Keep the double run that makes more fifteens",
        Some(0) if best.runs > 0 && rival.runs == 0 && !is_behind => {
            "Keep the run and the fifteens"
        }
        Some(at) if !is_behind => ideas[at],
        _ => for_the_cut(keeps),
    }
}

/// For a keep that is no better until the starter is cut.
fn for_the_cut(keeps: [Hand; 2]) -> &'static str {
    let kept: CardSet = keeps.iter().flat_map(|keep| keep.iter().copied()).collect();
    let [best, rival] = keeps.map(|keep| {
        let cut = |starter| Hand::new(&[&keep[..], &[starter]].concat()).map(Holds::new);
        let points = kept.rest().iter().flat_map(cut).map(|holds| holds.points());
        let [fifteens, runs] =
            points.fold([0, 0], |[fifteens, runs], it| [fifteens + it[0], runs + it[3]]);
        [fifteens, runs, 12 * keep.set().of_rank(Rank::Jack) as usize]
    });
    let ideas = [
        "Keep the cards that make more fifteens with the cut",
        "Keep the cards that make more runs with the cut",
        "Keep the Jack, for his nobs",
    ];
    let most = (0..3).filter(|&at| best[at] > rival[at]).max_by_key(|&at| best[at] - rival[at]);
    most.map_or("Keep the cards that the cut helps more", |at| ideas[at])
}

/// For the throw that does better by the crib.
pub fn for_the_crib([best, rival]: [Hand; 2], crib: Crib) -> String {
    let only_in = |one, other| {
        let mut both = crib_makers(one).into_iter().zip(crib_makers(other));
        both.find_map(|(one, other)| one.filter(|_| other.is_none()))
    };
    match crib {
        Crib::Mine => only_in(best, rival)
            .map_or("Feed your crib".into(), |it| format!("Feed your crib {it}")),
        Crib::Theirs => only_in(rival, best)
            .map_or("Starve their crib".into(), |it| format!("Do not give their crib {it}")),
    }
}

/// For the keep that pegs better.
pub fn for_the_play(keeps: [Hand; 2]) -> &'static str {
    let [best, rival] = keeps.map(|keep| keep.iter().filter(|card| card.rank < Rank::Five).count());
    if best > rival { "Keep low cards for the play" } else { "Keep the better cards for the play" }
}

/// What a throw brings to a crib, the strongest first.
fn crib_makers(discard: Hand) -> [Option<&'static str>; 4] {
    let holds = Holds::new(discard);
    let touch =
        matches!(discard[..], [one, other] if one.rank.index().abs_diff(other.rank.index()) == 1);
    [
        (holds.pairs > 0).then_some("a pair"),
        (holds.fifteens > 0).then_some("a fifteen"),
        discard.iter().any(|card| card.rank == Rank::Five).then_some("a five"),
        touch.then_some("touching cards"),
    ]
}

impl Holds {
    fn new(cards: Hand) -> Self {
        let sets = || (0..1 << cards.len()).map(|places| cards.select(places));
        let is_run = |set: &Hand| {
            let ranks: u16 = set.iter().fold(0, |ranks, card| ranks | 1 << card.rank.index());
            set.len() >= 3 && ranks >> ranks.trailing_zeros() == (1 << set.len()) - 1
        };
        let run = sets().filter(is_run).map(|set| set.len()).max().unwrap_or(0);
        let is_flush = cards.iter().all(|card| card.suit == cards[0].suit);
        Self {
            fifteens: sets()
                .filter(|set| set.iter().map(|card| card.rank.value()).sum::<u8>() == 15)
                .count(),
            pairs: sets().filter(|set| set.len() == 2 && set[0].rank == set[1].rank).count(),
            run,
            runs: sets().filter(|set| set.len() == run && is_run(set)).count(),
            flush: if is_flush { cards.len() } else { 0 },
        }
    }

    /// What its fifteens, pairs, flush and runs count.
    fn points(self) -> [usize; 4] {
        [2 * self.fifteens, 2 * self.pairs, self.flush, self.run * self.runs]
    }
}
