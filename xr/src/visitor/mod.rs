//! The visitor's body: what their head and hands mean, what they hold, and how they get about.
//!
//! In a headset, each frame's [`Tracking`] goes to a [`GestureReader`], a [`Grasp`], a [`PalmMenu`]
//! and a [`Travel`]. At a desk, a [`Walker`] stands in for all of them but the grasp.

mod carrying;
mod click;
mod contact;
mod falling;
mod figure;
mod footing;
mod gesture_reader;
mod grasp;
mod hand;
mod palm_menu;
mod prop_poses;
mod signs;
mod stillness;
mod surroundings;
mod swings;
mod touches;
mod trace;
mod tracking;
mod travel;
mod viewpoint;
mod walker;

pub(crate) use carrying::carrying_offset;
pub use gesture_reader::{GestureReader, Recognised};
pub use grasp::Grasp;
pub use hand::Hand;
pub(crate) use hand::HandJoints;
pub use palm_menu::{PalmMenu, Press};
pub use surroundings::{Posture, Surroundings};
pub(crate) use tracking::Stick;
pub use tracking::Tracking;
pub use travel::Travel;
pub use viewpoint::{Placement, Viewpoint};
pub use walker::Walker;
