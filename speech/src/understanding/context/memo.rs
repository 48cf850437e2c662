//! Keeps what has been worked out, for simulated visitors who say the same things over and over.

use std::collections::HashMap;
use std::hash::Hash;
use std::sync::{Mutex, MutexGuard, PoisonError};

/// A table of results. It keeps nothing until it is switched on.
pub(super) struct Memo<Key, Value>(Mutex<Option<HashMap<Key, Value>>>);

impl<Key: Eq + Hash, Value: Clone> Memo<Key, Value> {
    pub fn switched_off() -> Self {
        Memo(Mutex::new(None))
    }

    pub fn switch_on(&self) {
        self.table().get_or_insert_default();
    }

    /// The lock is not held during `work_out`, so that other threads can read meanwhile.
    pub fn recall(&self, key: Key, work_out: impl FnOnce() -> Value) -> Value {
        let known = self
            .table()
            .as_ref()
            .and_then(|table| table.get(&key).cloned());
        if let Some(value) = known {
            return value;
        }
        let value = work_out();
        if let Some(table) = self.table().as_mut() {
            table.insert(key, value.clone());
        }
        value
    }

    fn table(&self) -> MutexGuard<'_, Option<HashMap<Key, Value>>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn nothing_is_kept_until_it_is_switched_on() {
        let memo = Memo::switched_off();
        assert_eq!(memo.recall("key", || 1), 1);
        memo.switch_on();
        assert_eq!(memo.recall("key", || 2), 2);
        assert_eq!(memo.recall("key", || 3), 2);
    }
}
