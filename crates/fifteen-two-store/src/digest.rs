//! Short names for long texts. They are stored, so they can never change.

use std::hash::Hasher;

use fnv::FnvHasher;

/// Six letters or digits that stand for these texts.
pub fn digest(texts: &[&str]) -> String {
    let mut hasher = FnvHasher::default();
    texts.iter().for_each(|text| add(text, &mut hasher));
    base36(hasher.finish(), 6)
}

/// Three letters or digits for each step, so that fewer steps give a prefix of it.
pub fn trail(steps: &[String]) -> String {
    let mut hasher = FnvHasher::default();
    let so_far = |step: &String| {
        add(step, &mut hasher);
        base36(hasher.finish(), 3)
    };
    steps.iter().map(so_far).collect()
}

/// The last so many digits of a number in base 36, which is twelve or fewer.
pub fn base36(number: u64, digits: u32) -> String {
    let digit = |place| char::from_digit((number / 36_u64.pow(place) % 36) as u32, 36);
    (0..digits).rev().filter_map(digit).collect()
}

fn add(text: &str, hasher: &mut FnvHasher) {
    hasher.write(text.as_bytes());
    hasher.write(b"\n");
}
