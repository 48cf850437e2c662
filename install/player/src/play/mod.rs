//! `nightcap play`: one live visit, in the best of headset, window and terminal that works.

mod journal;
mod opening;
mod run;
mod terminal;
mod watcher;

pub use opening::fresh_seed;
pub use run::{CARD_SECONDS, play};
