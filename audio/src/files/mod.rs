//! Reads and writes sound files.

pub mod ogg_opus;
mod opus_headers;
mod sound_file;
mod track;
mod wav_header;

pub use sound_file::SoundFile;
