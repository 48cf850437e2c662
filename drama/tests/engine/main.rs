//! The engine, through its public interface.

mod care;
mod common;
mod conversation;
mod follow_ups;
mod properties;
mod room;
mod scene;
mod sequencer;
mod staging;
