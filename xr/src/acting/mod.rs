//! Gives one of the story's bodies flesh: layers of procedural animation over key poses.
//!
//! The story says where someone stands and what they are doing, and never waits for any of this.
//! Each frame, an [`Actor`] works from the floor up: `locomotion` and `feet`, the `trunk`, the
//! `gaze`, each `arm`, and the `face`. Every goal is followed through a spring, so a new goal blends
//! in without a transition of its own.

mod action;
mod actor;
mod arm;
mod attention;
mod blink;
mod face;
mod face_shapes;
mod feet;
mod gaze;
mod hand_goals;
mod hands;
mod hug;
mod keys;
mod legs;
mod lip_sync;
mod locomotion;
mod pouring;
mod situation;
mod step_in;
mod stoop;
mod trunk;

pub use actor::Actor;
pub(crate) use pouring::Pouring;
pub(crate) use situation::{Situation, SpokenLine};
