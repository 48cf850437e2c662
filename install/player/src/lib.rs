//! One live visit after another. It knows nothing of HTTP, SQLite or the command line.
//!
//! The rules are in a [`Session`], which does no I/O. A [`Player`] owns one, with the clock, the
//! microphone, the loudspeakers and the workers that it needs. A [`Frontend`] shows a player in a
//! headset or a window. A program's loop is then:
//!
//! ```no_run
//! # use nightcap_player::{Frontend, Player, Request};
//! # fn run(player: &mut Player, frontend: &mut Frontend) -> anyhow::Result<()> {
//! while !player.session().is_requested(Request::Quit) {
//!     frontend.frame(player)?;
//!     for message in player.take_messages() {
//!         eprintln!("{message}");
//!     }
//! }
//! # Ok(())
//! # }
//! ```
//!
//! | Layer | Modules |
//! | --- | --- |
//! | Settings and faults | [`options`], [`health`], [`calibration`], [`damage`] |
//! | Rules | `session` |
//! | Work away from the frame | [`reader`], `name_recorder`, `devices` |
//! | Inputs in, effects out | `player` |
//! | Headset and window | `frontend` |
//! | The command `play` | `play` |

#![warn(missing_docs)]

pub mod calibration;
pub mod damage;
mod devices;
mod frontend;
pub mod health;
mod name_recorder;
pub mod options;
mod play;
mod player;
pub mod reader;
mod session;

pub use frontend::Frontend;
pub use name_recorder::serve as serve_names;
pub use play::{CARD_SECONDS, fresh_seed, play};
pub use player::Player;
pub use session::{
    Choice, Control, Effect, Effects, Hallway, Input, Levels, LiveVisit, Medium, Motion, NamedTake,
    Phase, Preferences, Presence, Reading, Recording, Replay, Replayed, Request, Session,
    Situation, SoundOrder, Steering, TextKey, Venue, VisitKey,
};
