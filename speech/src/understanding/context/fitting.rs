//! Keeps how one utterance fits the prompts, which no context changes.
//!
//! A large story has tens of thousands of prompt sentences, and a simulated visitor says the same
//! words in many contexts. So each fit is worked out when it is first wanted, and only once.

use std::sync::{Arc, OnceLock};

use nightcap_drama::{PromptId, Topic};

use super::memo::Memo;
use super::prompts::Fit;
use crate::understanding::rules::Sentence;

/// One sentence's fits, by [`PromptId`].
#[derive(Default)]
pub(super) struct KnownFits(OnceLock<Vec<OnceLock<Fit>>>);

impl KnownFits {
    /// `prompts` is how many the story has.
    pub fn recall(&self, prompt: PromptId, prompts: usize, work_out: impl FnOnce() -> Fit) -> Fit {
        let fits = self.0.get_or_init(|| vec![OnceLock::new(); prompts]);
        match fits.get(prompt.index()) {
            Some(fit) => *fit.get_or_init(work_out),
            None => work_out(),
        }
    }
}

/// Another way to take the words: one of their sentences, or with "it" spelled out.
pub(super) struct Rewording {
    pub sentence: Sentence,
    pub fits: KnownFits,
}

impl Rewording {
    pub fn new(sentence: Sentence) -> Rewording {
        Rewording {
            sentence,
            fits: KnownFits::default(),
        }
    }
}

/// All that has been worked out about one utterance and the prompts.
pub(super) struct Fitting {
    pub whole: KnownFits,
    pub parts: OnceLock<Vec<Rewording>>,
    /// `None` for words in which nothing stands for the topic.
    pub with_topic: Memo<Topic, Option<Arc<Rewording>>>,
    pub nearness_to_small_talk: OnceLock<f32>,
}

impl Fitting {
    pub fn new() -> Fitting {
        let with_topic = Memo::switched_off();
        with_topic.switch_on();
        Fitting {
            whole: KnownFits::default(),
            parts: OnceLock::new(),
            with_topic,
            nearness_to_small_talk: OnceLock::new(),
        }
    }
}
