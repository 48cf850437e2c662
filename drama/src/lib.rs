//! Nightcap's drama engine: the story language, and the pure fixed step that plays a story.
//!
//! [`Draft`] turns source text into a [`Story`]. A [`Visit`] plays it: [`Perception`]s go in,
//! and [`Event`]s and the state of the [`Stage`] come out. Nothing here touches a file, a clock
//! or a thread, so a seed, the lines' lengths and the perceptions replay a visit exactly.

mod act;
mod care;
mod conversation;
mod diagnostic;
mod director;
mod event;
mod inspect;
mod language;
mod mind;
mod puppet;
mod runtime;
mod script;
pub mod set;
mod stage;
mod story;
mod trial;
mod units;
mod visit;
mod vocabulary;
mod world;

pub use act::{Act, Strength};
pub use care::{CARE_ENDING, CareScript, Hold, Verdict};
pub use conversation::{Asked, Context, Guess, Polarity, Responder, Sounded, Utterance};
pub use diagnostic::{Diagnostic, Location, Severity, Source, did_you_mean};
pub use event::{CareState, Cause, Event, Handover, Happening, Outcome, Perception, Voice};
pub use inspect::Inspection;
pub use language::{Compiled, Draft, MAX_SOURCE_BYTES, write_line_ids};
pub use puppet::{Move, Puppet};
pub use script::{Deed, Script};
pub use stage::{Body, Doing, Floor, Gaze, Speech, Stage, ThingState, Visitor};
pub use story::hearing;
pub use story::{Character, Dial, Entity, Line, Pronouns, Story, Timing};
pub use units::{CharacterId, LineId, PromptId, STEP_SECONDS, ThingId, Time};
pub use visit::{Options, Visit};
pub use vocabulary::{Expression, Face, Gesture, Light, Manner, Role, Shot, Sound, Verb};
