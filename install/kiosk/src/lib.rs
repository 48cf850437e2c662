//! A station that plays for one visitor after another, all day, with nobody at a terminal. It knows
//! nothing of the command line.
//!
//! The rules are in the `Cycle`, which does no I/O. A [`Station`] connects one to a player, the
//! visit log and the staff panel. [`kiosk()`] gives a station a display, and plays its frames.
//!
//! | Layer | Modules |
//! | --- | --- |
//! | The machine | `clock`, `faults`, `files`, `memory`, `service` |
//! | Data | [`settings`], `order`, `outcome`, `turns`, `totals` |
//! | Rules | `cycle` |
//! | Files | `names`, `alert`, `log` |
//! | Staff | `status`, `panel` |
//! | The whole | `station`, `display` |
//! | Commands | `run`, `doctor`, `unanswered` |

#![warn(missing_docs)]

mod alert;
mod clock;
mod cycle;
mod display;
mod doctor;
mod faults;
mod files;
mod log;
mod memory;
mod names;
mod order;
mod outcome;
mod panel;
mod run;
mod service;
pub mod settings;
mod station;
mod status;
mod totals;
mod turns;
mod unanswered;

pub use doctor::doctor;
pub use faults::Faults;
pub use log::count_logged_visits;
pub use memory::keep_large_blocks_apart;
pub use panel::listen;
pub use run::{KioskOptions, kiosk};
pub use station::Station;
pub use totals::Totals;
pub use turns::WordCounts;
pub use unanswered::unanswered;
