//! The session's rules, with no device, clock or language model. Each test plays the parts of those.

mod distress;
mod hallway;
mod harness;
mod pause;
mod reload;
mod reset;
mod words;
