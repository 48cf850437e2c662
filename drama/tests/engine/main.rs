//! The engine, through its public interface.

mod care;
mod common;
mod conversation;
mod properties;
mod room;
mod scene;
mod sequencer;
mod staging;
