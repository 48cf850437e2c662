//! The recognisers, behind one interface. Each runs in a process of its own, which may crash alone.
//!
//! `process` is the parent's end of the pipe, `server` is the child's, and `protocol` is what
//! passes between them.

pub(crate) mod process;
pub(crate) mod protocol;
pub(crate) mod recogniser;
pub(crate) mod server;
#[cfg(feature = "vosk")]
pub(crate) mod vosk;
#[cfg(feature = "whisper")]
pub(crate) mod whisper;
