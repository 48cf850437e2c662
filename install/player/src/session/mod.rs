//! The rules of live play, as a state machine that does no I/O.
//!
//! [`Session::step`] takes one [`Input`], and returns the [`Effect`]s that it calls for. Nothing
//! else changes a session. It has no clock, thread, file or device, and runs no language model, so
//! its rules are tested in milliseconds. A [`Player`](crate::Player) connects it to the world.
//! The shape is that of the crate `quinn-proto`.
//!
//! | Layer | Modules |
//! | --- | --- |
//! | Data | `preferences`, `reading`, `replay`, `sound` |
//! | Parts | `hallway`, `notices`, `care`, `live_visit`, `soundtrack` |
//! | Messages | `input`, `menu`, `effect` |
//! | State | `state`: the fields of a [`Session`], and what can be asked of it |
//! | Rules | `phases`, `words`, `actions`, `reload`, `frame`, and `step`, which picks among them |

mod actions;
mod care;
mod effect;
mod frame;
mod hallway;
mod input;
mod live_visit;
mod menu;
mod notices;
mod phases;
mod preferences;
mod reading;
mod reload;
mod replay;
mod sound;
mod soundtrack;
mod state;
mod step;
#[cfg(test)]
mod tests;
mod words;

pub(crate) use actions::COMMANDS;
pub use effect::{Effect, Effects};
pub use hallway::Hallway;
pub use input::{Control, Input, Presence, Request, TextKey};
pub use live_visit::{LiveVisit, NamedTake, Steering};
pub use menu::{Choice, Motion};
pub use preferences::{Medium, Preferences, Venue};
pub use reading::{Reading, Situation};
pub use replay::{Replay, Replayed};
pub use sound::{Levels, Recording, SoundOrder};
pub use state::{Phase, Session, VisitKey};
