//! A venue's settings, from `nightcap.toml`.

mod for_player;
mod notice;
mod schema;
mod values;

pub use schema::{LogSettings, PanelSettings, Settings};
pub use values::{Address, Display, Stories, Token, Volume, Within, parse_address};
