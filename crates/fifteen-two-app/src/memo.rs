//! The latest answers to a slow question.

use std::cell::RefCell;

/// Enough for all the choices in a game, so that the review need not judge them again.
const REMEMBERED: usize = 128;

pub struct Memo<K, V>(RefCell<Vec<(K, V)>>);

impl<K, V> Default for Memo<K, V> {
    fn default() -> Self {
        Self(RefCell::default())
    }
}

impl<K: Clone + PartialEq, V: Copy> Memo<K, V> {
    pub fn known(&self, key: &K) -> Option<V> {
        Some(self.0.borrow().iter().find(|(other, _)| other == key)?.1)
    }

    pub fn get(&self, key: &K, work_out: impl FnOnce(&K) -> V) -> V {
        self.known(key).unwrap_or_else(|| {
            let (value, mut all) = (work_out(key), self.0.borrow_mut());
            all.truncate(REMEMBERED - 1);
            all.insert(0, (key.clone(), value));
            value
        })
    }
}
