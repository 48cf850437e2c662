//! The frame's end of the microphone and the recogniser.

use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};

use nightcap_playable::story::PlayableStory;

use super::listening::{ListeningThread, Progress, Setup};
use super::microphone_state::MicrophoneState;
use crate::session::Input;

/// Listens until it is dropped. Whole turns do not come out here, but go straight to the reader.
pub struct SpeechInput {
    progress: Receiver<Progress>,
    stories: Sender<Arc<PlayableStory>>,
    state: Arc<MicrophoneState>,
}

impl SpeechInput {
    pub fn start(setup: Setup) -> SpeechInput {
        let (send_progress, progress) = mpsc::channel();
        let (send_story, stories) = mpsc::channel();
        let state = Arc::new(MicrophoneState::new());
        ListeningThread::spawn(setup, stories, send_progress, state.clone());
        SpeechInput {
            progress,
            stories: send_story,
            state,
        }
    }

    /// The oldest news of the turn that is under way.
    pub fn next_input(&self) -> Option<Input> {
        Some(match self.progress.try_recv().ok()? {
            Progress::Voice(voice) => Input::Voice(voice),
            Progress::WordsSoFar(words) => Input::WordsSoFar(words),
        })
    }

    /// Has the recogniser expect another story's names and words.
    pub fn listen_for(&self, playable: Arc<PlayableStory>) {
        let _ = self.stories.send(playable);
    }

    /// While it is muted, the microphone counts as silent, though its level is still measured.
    pub fn mute(&self, is_muted: bool) {
        self.state.set_muted(is_muted);
    }

    /// From 0 to 1, while it is listening.
    pub fn level(&self) -> Option<f32> {
        self.state.level()
    }

    pub fn start_tape(&self) {
        self.state.replace_tape(Some(Vec::new()));
    }

    /// Stops taping.
    pub fn take_tape(&self) -> Option<Vec<f32>> {
        self.state.replace_tape(None)
    }

    /// Drops the tape, and the words that have not been collected.
    pub fn forget_visitor(&self) {
        self.take_tape();
        self.progress.try_iter().for_each(drop);
    }
}
