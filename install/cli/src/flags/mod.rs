//! Each command's flags, and how they become the options that another crate takes.

pub mod choices;
pub mod live;
pub mod studio;
pub mod values;
pub mod visit;
