//! The hold that follows words of distress. One plain voice asks whether the visitor is all right, and
//! nothing else happens until they say so, or staff do.
//!
//! A [`Hold`] knows nothing of stories, so the hallway and the ending card use it as a visit does.

mod hold;
mod script;

pub use hold::{CARE_ENDING, FirstReply, Hold, HoldOutcome};
pub use script::CareScript;
