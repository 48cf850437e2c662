//! One visitor's way through a story.

mod conversation_tests;
mod inspect;
mod perceive;
mod state;
mod step;

pub use inspect::Inspection;
pub use state::Visit;
