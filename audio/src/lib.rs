//! Sound in and out: devices, files, resampling, echo cancelling, and the spatial mixer.

pub mod beds;
mod cleaner;
mod devices;
mod double_talk;
mod downmix;
pub mod effects;
mod mixer;
pub mod ogg_opus;
mod resample;
mod reverb;
mod sound_file;
mod wav_header;

pub use cleaner::{Cleaner, SPEECH_RATE};
pub use devices::{Loudspeakers, Microphone, Tap};
pub use mixer::{BEDS, CHANNELS, Clip, Desk, Mixer, Output, Placement, mixer};
pub use resample::Resampler;
pub use sound_file::SoundFile;
