//! Reads the parts of a line that ask about the world or change it. They need only the story's
//! names, so they are methods of `Names`.

mod act_patterns;
mod conditions;
mod effects;
mod quantities;

pub(super) use act_patterns::read_strength;
pub(super) use conditions::read_pronouns;
