//! The kiosk's cycle, as a state machine that does no I/O: attract, welcome, play, show the card,
//! and reset.
//!
//! [`Cycle::step`] takes an [`Input`] and an [`Observation`] of the session, and returns the
//! [`Effect`]s that they call for. It has no clock, session or log of its own, so its rules are
//! unit tests. The [`Station`](crate::Station) makes the observations and carries out the effects.

mod machine;
mod messages;
mod observation;
mod state;
#[cfg(test)]
mod tests;
mod visitor_setting;

pub use machine::Cycle;
pub use messages::{Effect, Input};
pub use observation::{Observation, Phase};
pub use state::State;
