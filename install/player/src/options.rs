//! How a story is to be played live.

use std::path::PathBuf;

use nightcap_audio::Output;
use nightcap_library::DEFAULT_STORY;
use nightcap_playable::recognition::Engine;
use nightcap_playable::visit_options::VisitOptions;
use serde::Deserialize;

/// What [`play`](crate::play()) is asked for. With none of `vr`, `flat` and `text`, it takes the
/// first of those that works.
#[derive(Default)]
pub struct PlayOptions {
    /// The name of a built-in story, or a story's folder.
    pub story: Option<String>,
    /// Play in the headset.
    pub vr: bool,
    /// Play in a window.
    pub flat: bool,
    /// Play in the terminal.
    pub text: bool,
    /// The seed, the role and the like.
    pub visit: VisitOptions,
    /// The recogniser. If left out, Vosk where its model is installed, and else Whisper.
    pub engine: Option<Engine>,
    /// Leave the microphone off.
    pub no_microphone: bool,
    /// Hear only while Ctrl, or a controller's A, X or menu button, is held.
    pub push_to_talk: bool,
    /// Also write the events to this file, as JSON Lines.
    pub events: Option<PathBuf>,
    /// The window's width and height in pixels.
    pub size: Option<[u32; 2]>,
    /// Save the visit in this file, as a stage play.
    pub save: Option<PathBuf>,
    /// The hosts come to the visitor, and dropped things come back within reach.
    pub seated: bool,
    /// There is no room to walk, so the hosts come to the visitor.
    pub small_space: bool,
    /// From 0.5 to 2 times the usual size, or 0 for none.
    pub caption_size: Option<f32>,
    /// What the sound is mixed for.
    pub sound: Sound,
    /// What a window shows while the headset plays.
    pub mirror: Mirror,
}

impl PlayOptions {
    /// The story that was named, or else the default one.
    pub fn story(&self) -> &str {
        self.story.as_deref().unwrap_or(DEFAULT_STORY)
    }
}

/// What the sound is mixed for, as flags and settings name it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Sound {
    /// Each ear hears its own channel.
    #[default]
    Headphones,
    /// Both ears hear both channels.
    Loudspeakers,
    /// The two channels are the same.
    Mono,
}

impl From<Sound> for Output {
    fn from(sound: Sound) -> Output {
        match sound {
            Sound::Headphones => Output::Headphones,
            Sound::Loudspeakers => Output::Loudspeakers,
            Sound::Mono => Output::Mono,
        }
    }
}

/// What a window shows while the headset plays.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Mirror {
    /// The play as a camera follows it.
    #[default]
    Onlookers,
    /// What the visitor sees.
    Visitor,
    /// There is no window.
    Off,
}
