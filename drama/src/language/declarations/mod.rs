//! Reads the lines that are not indented, each with all that is under it.

mod beats;
mod behaviours;
mod conversations;
mod dispatch;
mod heading;
mod nets;
mod patterns;
mod plots;
mod reactions;
mod roles;
mod rules;
mod scenes;
mod watch;
mod words;
