//! Things that are wrong with the station but are not a device, such as a damaged file.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

/// For each thing at fault, a sentence or two for staff: what is wrong, and what to do.
pub type FaultList = BTreeMap<String, String>;

/// The faults that the panel shows. Any thread can raise or clear one through its own copy.
#[derive(Clone, Default)]
pub struct Faults(Arc<Mutex<FaultList>>);

impl Faults {
    /// Shows a fault until it is cleared, and prints it. Raising the same one again does nothing.
    pub fn raise(&self, subject: &str, detail: String) {
        let before = self.lock().insert(subject.to_owned(), detail.clone());
        if before.as_ref() != Some(&detail) {
            eprintln!("{detail}");
        }
    }

    /// Takes a fault off the panel, if it is there.
    pub fn clear(&self, subject: &str) {
        self.lock().remove(subject);
    }

    /// Raises the fault if there is one, and otherwise clears it.
    pub fn set(&self, subject: &str, detail: Option<String>) {
        match detail {
            Some(detail) => self.raise(subject, detail),
            None => self.clear(subject),
        }
    }

    /// The faults as they stand.
    pub fn list(&self) -> FaultList {
        self.lock().clone()
    }

    fn lock(&self) -> MutexGuard<'_, FaultList> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
