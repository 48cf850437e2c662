//! Asks the pair reader, if there is one.

use std::sync::{Arc, LazyLock};

use super::memo::Memo;
use crate::models::pair_reader::{Judgement, PairReader};

/// The pair reader takes a moment to load, so a run in which nobody speaks never loads it.
pub type LazyPairReader =
    LazyLock<Option<PairReader>, Box<dyn FnOnce() -> Option<PairReader> + Send>>;

/// The pair reader, and what it has said so far.
pub(super) struct Judge {
    reader: Option<Arc<LazyPairReader>>,
    /// By the line and the words.
    judgements: Memo<(String, String), Option<Judgement>>,
}

impl Judge {
    pub fn new(reader: Option<Arc<LazyPairReader>>) -> Judge {
        Judge {
            reader,
            judgements: Memo::switched_off(),
        }
    }

    pub fn remember_judgements(&self) {
        self.judgements.switch_on();
    }

    /// What the words are as a reply to the line, which may be empty. `None` without the model.
    pub fn judge(&self, line: &str, words: &str) -> Option<Judgement> {
        let reader = LazyLock::force(self.reader.as_ref()?).as_ref()?;
        let key = (line.to_owned(), words.to_owned());
        self.judgements
            .recall(key, || reader.judge(line, words).ok())
    }
}
