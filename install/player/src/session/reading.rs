//! What passes between a session and the worker that understands the visitor's words.

use std::sync::Arc;

use nightcap_drama::{Context, Perception, SpeechSpan, Utterance};
use nightcap_playable::story::PlayableStory;

/// How the conversation stands. Words are read in the light of it.
pub struct Situation {
    /// The story whose rules read the words.
    pub playable: Arc<PlayableStory>,
    /// What was just said, and what could be said in reply.
    pub context: Context,
    /// Changes with the visitor and with the story's text, so that late words reach neither of
    /// the next.
    pub epoch: u64,
}

/// Words, and what they were understood to mean.
pub struct Reading {
    /// The words and their meaning.
    pub utterance: Box<Utterance>,
    /// When they were spoken, or `None` if they were typed or picked.
    pub sounded: Option<SpeechSpan>,
    /// That of the [`Situation`] in which they were read.
    pub epoch: u64,
}

impl Reading {
    /// The words as a story takes them.
    pub fn into_perception(self) -> Perception {
        match self.sounded {
            Some(sounded) => Perception::Heard(self.utterance, sounded),
            None => Perception::Typed(self.utterance),
        }
    }
}
