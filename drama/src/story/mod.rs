//! A compiled story: everything that the language declares, with its names resolved. It is plain
//! data, and no visit changes it.

mod autonomy;
mod beat;
mod behaviour;
mod character;
mod compiled;
mod condition;
mod conversation_test;
mod entity;
mod fuzzy_map;
pub mod hearing;
mod line;
mod net;
mod overview;
mod plot;
mod reaction;
mod reply_arguments;
mod summary;
mod thing;

pub(crate) use autonomy::{Autonomy, CharacterStep, Quality, Situation};
pub(crate) use beat::{ArcPoint, Beat, Closing, Conditional, Scene, Shift, TensionArc};
pub(crate) use behaviour::{
    Action, Answer, Behaviour, Goal, Guard, MOST_CALL_DEPTH, Order, Pose, Question, Sight, Speak,
    Step, Tolerance, Wording,
};
pub(crate) use character::QualityAmount;
pub use character::{Character, Pronouns};
pub(crate) use compiled::Value;
pub use compiled::{Dial, Story};
pub(crate) use condition::{
    ActPattern, Arguments, Comparison, Condition, Effect, Fields, MOST_PARAMETERS, NO_ARGUMENTS,
    Quantity, SustainedCondition, Term, Trigger, Variable, bind,
};
pub use conversation_test::ConversationTest;
pub(crate) use conversation_test::{Expectation, TestStep};
pub use entity::Entity;
pub(crate) use fuzzy_map::{Concept, FuzzyMap, Influence, Input};
pub(crate) use line::WordPose;
pub use line::{Line, Timing};
pub(crate) use net::{Net, Transition};
pub(crate) use plot::{Aim, Atom, Fact, Literal, PlotPoint, Restoration};
pub(crate) use reaction::{Context, Home, Mixin, Notice, Occasion, Sense};
pub(crate) use reply_arguments::{ReplySlot, reply_arguments};
pub(crate) use summary::{Change, Resource, Summary};
pub(crate) use thing::{Thing, ThingKind, things_of};
