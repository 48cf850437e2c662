//! The stage: where everyone and everything is, and what each body is doing.

mod body;
mod motion;
mod sight;
mod spots;
mod state;
mod task;

pub use body::{Activity, Body, Gaze, Gestures, Speech};
pub(crate) use body::{FACING_RADIANS, Timed, WALKING_METRES_A_SECOND};
pub use state::{CameraCue, LightCue, Stage, ThingState, Visitor};
pub(crate) use task::Task;
