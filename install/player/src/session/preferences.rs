//! How a station is set up, and what its visitor needs.

use nightcap_audio::Output;
use nightcap_playable::recognition::Engine;

/// What the visitor sees the story in.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Medium {
    /// A window may show it to onlookers too.
    Headset,
    /// With a keyboard and a mouse.
    Window,
    /// As text.
    Terminal,
}

/// The settings of a session. Staff can change some of them while it runs.
#[derive(Clone)]
pub struct Preferences {
    /// What the visitor sees the story in.
    pub medium: Medium,
    /// The recogniser, or `None` for the best that is installed.
    pub engine: Option<Engine>,
    /// Without one, the visitor types or picks their words.
    pub has_microphone: bool,
    /// The microphone hears only while a key or a button is held.
    pub is_push_to_talk: bool,
    /// The hosts come to the visitor, and dropped things come back within reach.
    pub is_seated: bool,
    /// There is no room to walk, so the hosts come to the visitor.
    pub is_space_small: bool,
    /// Whether the visitor sees the characters' lines in writing. Onlookers always do.
    pub shows_captions: bool,
    /// 1 is the usual size.
    pub caption_size: f32,
    /// What the sound is mixed for.
    pub output: Output,
    /// 1 is the usual volume.
    pub volume: f32,
    /// Only a kiosk has one.
    pub venue: Option<Venue>,
}

impl Preferences {
    /// The usual settings for playing at home in this medium.
    pub fn usual(medium: Medium) -> Preferences {
        Preferences {
            medium,
            engine: None,
            has_microphone: true,
            is_push_to_talk: false,
            is_seated: false,
            is_space_small: false,
            shows_captions: true,
            caption_size: 1.0,
            output: Output::Headphones,
            volume: 1.0,
            venue: None,
        }
    }

    /// Whether the medium is a headset.
    pub fn is_in_headset(&self) -> bool {
        self.medium == Medium::Headset
    }

    /// Whether the visitor stays in one place, so that the characters must come to them.
    pub(super) fn is_stationary(&self) -> bool {
        self.is_seated || self.is_space_small
    }
}

/// The rules of a public place.
#[derive(Clone, Default)]
pub struct Venue {
    /// The time that each visitor's story is fitted to.
    pub slot_minutes: f32,
    /// On content and privacy. It is shown between visits.
    pub notice: String,
    /// Whether a screen that the room can read may show what the visitor said.
    pub shows_words: bool,
    /// Whether the visitor's voice is taped for the log.
    pub keeps_sound: bool,
}
