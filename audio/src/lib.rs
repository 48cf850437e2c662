//! Sound in and out: devices, files, resampling, echo cancelling, and the spatial mixer.
//!
//! Sound comes in from a [`Microphone`] or a [`SoundFile`], and a [`Cleaner`] makes it fit to be
//! recognised. It goes out as [`Clip`]s, which a [`Mixer`] places around the listener and
//! [`Loudspeakers`] play. Nothing here knows of words or stories.

#![warn(missing_docs)]

mod cleaning;
mod clip;
mod devices;
mod downmix;
mod files;
mod generated;
mod mixer;
mod resample;

pub use cleaning::Cleaner;
pub use clip::Clip;
pub use devices::{Loudspeakers, Microphone, Tap};
pub use files::{SoundFile, ogg_opus};
pub use generated::{beds, effects};
pub use mixer::{BEDS, CHANNELS, Mixer, MixerControls, Output, Placement, mixer};
pub use nightcap_signal::{SPEECH_RATE, level_db};
pub use resample::Resampler;
