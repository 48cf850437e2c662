//! What the end-to-end tests share: running the built program, and waiting on what it does.
//! `install/test` builds the program and sets it up first.
//!
//! A harness panics where it cannot go on, and ends what it started when it is dropped.
//!
//! | To stand in for | Use |
//! | --- | --- |
//! | A terminal | [`nightcap`] with [`succeeds`] or [`fails`], or [`Play`] while it runs |
//! | A monitor and keyboard | [`Screen`] |
//! | A microphone and loudspeaker | [`Room`] |
//! | A headset and its wearer | [`beside_monado`], [`Wearer`] |
//! | A venue's staff | [`Kiosk`], [`Browser`] |
//! | A failing disk | [`DataCopy`] |

#![warn(missing_docs)]

mod browser;
mod data_copy;
mod folders;
mod http;
mod kiosk;
mod monado;
mod play;
mod process;
mod program;
mod room;
mod screen;
mod station;
mod stories;
mod waiting;

pub use browser::Browser;
pub use data_copy::DataCopy;
pub use folders::{files_under, folder_with, repository};
pub use http::agent;
pub use kiosk::Kiosk;
pub use monado::{Hands, Posture, START, Wearer, beside_monado, monado};
pub use play::Play;
pub use process::{Running, fails, json_lines, skipped, succeeds, text};
pub use program::{data_folder, nightcap, program};
pub use room::{Room, clip};
pub use screen::Screen;
pub use station::{flat_station, station_with};
pub use stories::{BRIEF_STORY, CALL_STORY, cell_story};
pub use waiting::{alone, eventually};
