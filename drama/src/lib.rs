//! Nightcap's drama engine: the story language, and the pure fixed step that plays a story.
//!
//! [`Draft`] turns source text into a [`Story`]. A [`Visit`] plays it: [`Perception`]s go in,
//! and [`Event`]s and the state of the [`Stage`] come out. Nothing here touches a file, a clock
//! or a thread, so a seed, the lines' lengths and the perceptions replay a visit exactly.
//!
//! # Layers
//!
//! A module names only those of its own row that come before it, and those of the rows above.
//!
//! | Layer | Modules | Job |
//! | --- | --- | --- |
//! | Basics | `units`, `draw`, `diagnostic`, `vocabulary`, `responder`, `act_name`, `names`, `act`, `set`, `floor` | Types that need no story |
//! | Story | `story`, `planner` | A compiled story as data, and the search for an order of its plot points |
//! | Messages | `conversation`, `event`, `options`, `script`, `care` | What goes into a visit and comes out, and the hold after distress |
//! | Language | `language` | Text to a story. No layer below this row names it |
//! | World | `stage`, `world` | What is true in one visit |
//! | Runtime | `runtime` | Runs trees of steps in the world |
//! | Directors | `director` | Choose what runs |
//! | Visit | `visit`, `puppet` | One step of the whole, and a scripted visitor to drive it |

#![warn(missing_docs)]

mod act;
mod act_name;
mod care;
mod conversation;
mod diagnostic;
mod director;
mod draw;
mod event;
mod floor;
mod language;
mod names;
mod options;
mod planner;
mod puppet;
mod responder;
mod runtime;
mod script;
pub mod set;
mod stage;
mod story;
mod units;
mod visit;
mod vocabulary;
mod world;

pub use act::{Act, Strength};
pub use act_name::{ActName, CustomAct, Warmth};
pub use care::{CARE_ENDING, CareScript, FirstReply, Hold, HoldOutcome};
pub use conversation::{Asked, Context, Guess, Polarity, SpeechSpan, Utterance};
pub use diagnostic::{Diagnostic, Location, MAX_SOURCE_BYTES, Severity, Source, did_you_mean};
pub use draw::draw_weighted;
pub use event::{CareState, Cause, Event, Handover, Happening, Outcome, Perception, Voice};
pub use floor::Floor;
pub use language::{Compiled, Draft, write_line_ids};
pub use names::{CharacterName, Topic, TopicName};
pub use options::Options;
pub use puppet::{Puppet, PuppetOutput};
pub use responder::Responder;
pub use script::{Script, ScriptAction, ScriptEntry, ScriptError};
pub use stage::{
    Activity, Body, CameraCue, Gaze, Gestures, LightCue, Speech, Stage, ThingState, Visitor,
};
pub use story::hearing;
pub use story::{Character, ConversationTest, Dial, Entity, Line, Pronouns, Story, Timing};
pub use units::{CharacterId, LineId, PromptId, STEP_SECONDS, ThingId, Time};
pub use visit::{Inspection, Visit};
pub use vocabulary::{Expression, Face, Gesture, Light, Manner, Role, Shot, Sound, Verb};
