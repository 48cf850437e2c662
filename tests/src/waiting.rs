//! Waits for things to happen, however slow the machine is.

use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

/// Only a broken program takes this long. No test measures speed.
const PATIENCE: Duration = Duration::from_secs(90);
const POLL_INTERVAL: Duration = Duration::from_millis(50);

/// Asks again and again until something is found. `None` if nothing ever is.
pub fn eventually<T>(mut found: impl FnMut() -> Option<T>) -> Option<T> {
    let started = Instant::now();
    while started.elapsed() < PATIENCE {
        if let Some(found) = found() {
            return Some(found);
        }
        std::thread::sleep(POLL_INTERVAL);
    }
    None
}

/// Like [`eventually`], for a condition.
pub(crate) fn becomes_true(mut condition: impl FnMut() -> bool) -> bool {
    eventually(|| condition().then_some(())).is_some()
}

/// Tests that play in real time take turns, so that they do not starve each other. The turn lasts
/// until the guard is dropped.
pub fn alone() -> MutexGuard<'static, ()> {
    static TURN: Mutex<()> = Mutex::new(());
    TURN.lock().unwrap_or_else(PoisonError::into_inner)
}
