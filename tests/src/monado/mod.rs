//! Monado, which is an OpenXR runtime, and a scripted wearer of its remote devices.

mod packet;
mod posture;
mod runtime;
mod wearer;

pub use posture::{Hands, Posture, START};
pub use runtime::{beside_monado, monado};
pub use wearer::Wearer;
