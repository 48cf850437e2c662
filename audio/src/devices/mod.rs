//! The default microphone and loudspeakers. Whoever owns one reopens it when it is lost.

mod host;
mod loudspeakers;
mod microphone;
mod stream;
mod tap;

pub use loudspeakers::Loudspeakers;
pub use microphone::Microphone;
pub use tap::Tap;
