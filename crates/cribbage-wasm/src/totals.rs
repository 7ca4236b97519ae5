//! `totals`: many hands counted at once, from card numbers.

use cribbage::{Card, Hand, Rank, rank_points};
use fifteen_two_link::{CountedAs, TableRules};
use js_sys::Uint8Array;

use crate::refusal::{Code, Refusal};

/// How many hands are copied in at a time. WebAssembly never gives memory back.
const BATCH: usize = 4096;

pub fn totals(
    numbers: &Uint8Array,
    table: TableRules,
    counted_as: CountedAs,
) -> Result<Uint8Array, Refusal> {
    let (length, held) = (numbers.length() as usize, table.hand_size(counted_as));
    let size = held + 1;
    let (hands, spare) = (length / size, length % size);
    let blame = |hand: usize, refusal: Refusal| {
        let message = format!("Hand {}, from index {}: {}", hand + 1, hand * size, refusal.message);
        Refusal { message, ..refusal }
    };
    if spare > 0 {
        let message = format!("A count needs {held} cards and 1 starter, not {spare} in all.");
        return Err(blame(hands, Refusal::new(Code::CardCount, &message)));
    }

    let totals = Uint8Array::new_with_length(hands as u32);
    for first in (0..hands).step_by(BATCH) {
        let end = hands.min(first + BATCH);
        let batch = numbers.subarray((first * size) as u32, (end * size) as u32).to_vec();
        let mut points = vec![0; end - first];
        for (hand, points) in points.iter_mut().enumerate() {
            let numbers = &batch[hand * size..][..size];
            *points = match without_flush(numbers) {
                Some(total) => total,
                None => {
                    in_full(numbers, table, counted_as).map_err(|it| blame(first + hand, it))?
                }
            };
        }
        totals.subarray(first as u32, end as u32).copy_from(&points);
    }
    Ok(totals)
}

/// The total of a sound hand of mixed suits, which is the same under any rules. Nearly every hand
/// is one, and this is several times as fast as making a `Show` of it.
fn without_flush(numbers: &[u8]) -> Option<u8> {
    let (&starter, hand) = numbers.split_last()?;
    let (mut held, mut suits) = (0_u64, 0_u8);
    for &number in hand {
        held |= 1 << (number % 64);
        suits |= 1 << (number % 4);
    }
    let all_differ = (held | 1 << (starter % 64)).count_ones() as usize == numbers.len();
    if !all_differ || suits.count_ones() == 1 || numbers.iter().any(|&number| number >= 52) {
        return None;
    }
    let nobs = held >> (4 * Rank::Jack as u8 + starter % 4) & 1;
    Some(rank_points(numbers.iter().map(|&number| Rank::ALL[usize::from(number / 4)])) + nobs as u8)
}

fn in_full(numbers: &[u8], table: TableRules, counted_as: CountedAs) -> Result<u8, Refusal> {
    let deck = Card::deck();
    let card = |&number: &u8| deck.get(usize::from(number)).copied().ok_or(number);
    let cards: Vec<Card> =
        numbers.iter().map(card).collect::<Result<_, _>>().map_err(not_a_card)?;
    let held = cards.len() - 1;
    Ok(table.show(Hand::new(&cards[..held])?, cards[held], counted_as)?.total())
}

fn not_a_card(number: u8) -> Refusal {
    let message = format!("{number} is not a card. Cards are numbered from 0 to 51.");
    Refusal::new(Code::UnknownCard, &message)
}
