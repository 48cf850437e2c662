//! A writer's tools. Each is one command of the program, and none knows of live devices.
//!
//! | To | Call |
//! | --- | --- |
//! | Find mistakes without playing | [`check()`] |
//! | Play a script, or many simulated visitors | [`run()`], [`rehearsal`] |
//! | Talk to a story that waits for each turn | [`talk()`] |
//! | See how words are heard and read | [`listen()`], [`understand()`] |
//! | Give the lines voices | [`write_ids`], [`record()`], [`audit()`], [`studio_script`] |
//! | Look at the cast and the set | [`shot()`], [`sheets()`] |

#![warn(missing_docs)]

mod accuracy;
mod actors_files;
mod actors_script;
mod audit;
mod check;
mod file_listener;
mod line_ids;
mod listen;
pub mod options;
mod output;
mod readiness;
mod record;
pub mod rehearsal;
mod run;
mod script_player;
mod sheets;
mod shot;
mod slots;
mod talk;
#[cfg(test)]
mod testing;
mod understand;

pub use actors_script::studio_script;
pub use audit::{Audit, audit};
pub use check::check;
pub use line_ids::write_ids;
pub use listen::listen;
pub use output::is_broken_pipe;
pub use record::record;
pub use run::run;
pub use sheets::sheets;
pub use shot::shot;
pub use talk::talk;
pub use understand::understand;
