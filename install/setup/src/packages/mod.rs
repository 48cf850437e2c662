//! What others made that Nightcap uses: where each comes from, its checksum, and what is kept of it.
//! `docs/credits.md` gives their licences and makers.
//!
//! A [`Package`] here and its entry in [`ALL`] are all that `setup`, `bundle`, `doctor` and the
//! panel need to know.

mod package;
mod recognition;
mod scenery;
mod synthesis;
mod understanding;

pub(crate) use package::{Download, Origin, Pinned, Repository, Unpacking};
pub use package::{Need, Package};
pub use recognition::{
    CAREFUL_WHISPER, QUICK_WHISPER, VOSK_LIBRARY, VOSK_MODEL, VOSK_PART, WHISPER, WHISPER_FILE,
    WHISPER_PART,
};
pub use scenery::{BODY, FONT, FONT_FILE, FURNITURE, WARDROBE};
pub use synthesis::{SYNTHESISER, VOICES};
pub use understanding::{ANSWER_MODEL, ONNX_RUNTIME, ONNX_RUNTIME_FILE, SENTENCE_MODEL};

/// Every package, in the order in which they are installed.
pub const ALL: &[&Package] = &[
    &BODY,
    &WARDROBE,
    &FURNITURE,
    &FONT,
    &WHISPER,
    &QUICK_WHISPER,
    &CAREFUL_WHISPER,
    &ONNX_RUNTIME,
    &SENTENCE_MODEL,
    &ANSWER_MODEL,
    &VOSK_LIBRARY,
    &VOSK_MODEL,
    &SYNTHESISER,
    &VOICES,
];
