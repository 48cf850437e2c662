//! What a session can ask of the loudspeakers.

use std::sync::Arc;

use nightcap_audio::{BEDS, Clip, Output, Placement};
use nightcap_library::StoryFiles;

/// The settings of the whole mix.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Levels {
    /// Every sound stops where it is, and goes on from there later.
    pub is_paused: bool,
    /// What the sound is mixed for.
    pub output: Output,
    /// 1 is the usual volume.
    pub volume: f32,
    /// The loops under the voices, from 0 to 1: the city, the calm music and the tense music.
    pub beds: [f32; BEDS],
}

/// Where a line's Ogg Opus is to be found.
pub enum Recording {
    /// Among a story's files, under the line's ID.
    Stored(StoryFiles, String),
    /// In memory, since it has the visitor's name in it.
    Named(Arc<[u8]>),
}

/// One change to what is sounding. A channel is one of the mixer's, and plays one sound at a time.
pub enum SoundOrder {
    /// Starts a spoken line.
    PlayLine {
        /// The speaker's channel.
        channel: usize,
        /// What to play.
        recording: Recording,
        /// How much of its start to leave out.
        skipped_seconds: f32,
    },
    /// Makes a sound effect with this function, and plays it on a channel.
    PlayEffect(usize, fn() -> Clip),
    /// Moves a channel around the listener.
    Place(usize, Placement),
    /// Silences a channel.
    Stop(usize),
    /// Silences every channel.
    StopAll,
    /// Sets the whole mix.
    SetLevels(Levels),
}
