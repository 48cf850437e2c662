//! Takes the story through its scenes and beats, to an ending that comes on time.

mod assuming;
mod director;
mod playing;
mod sequencer;
mod skipping;

pub(crate) use director::BeatDirector;
pub(crate) use sequencer::Verdict;
