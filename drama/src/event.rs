//! What goes into a step of the story, and what comes out.

use std::collections::BTreeMap;

use nalgebra::{Point3, Vector3};
use serde::Serialize;

use crate::act::Act;
use crate::conversation::{Responder, Sounded, Utterance};
use crate::story::Timing;
use crate::units::{CharacterId, LineId, ThingId, Time};
use crate::vocabulary::{Light, Shot, Sound, Verb};

/// Something that the story learns of the visitor.
#[derive(Clone, Debug, PartialEq)]
pub enum Perception {
    /// Where the visitor's eyes are, and the direction in which they look.
    Head {
        position: Point3<f32>,
        gaze: Vector3<f32>,
    },
    /// Words that were typed or picked, and what they were understood to mean.
    Typed(Box<Utterance>),
    /// Words from a microphone, which may prove to be an echo or a murmur.
    Heard(Box<Utterance>, Sounded),
    /// A touch or a gesture.
    Did(Act),
    Took(ThingId),
    /// A thing that the visitor held came to rest here.
    Placed(ThingId, Point3<f32>),
    Gave(ThingId, CharacterId),
    /// A thing that the visitor held is flying. [`Perception::Placed`] follows.
    Threw(ThingId),
    /// A line with the visitor's name in it can be said from now on, and takes this long.
    Named(LineId, Timing),
    /// Whether the visitor stays where they are, so that the characters must come to them.
    Rooted(bool),
    /// The story is to go to its ending.
    WrapUp,
    /// Staff let the play go on after a hold.
    Released,
    Voice(Voice),
    Typing(bool),
}

/// The visitor's voice, before any words are known.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Voice {
    Silent,
    /// It may yet be a cough. The characters look round.
    Started,
    /// The visitor is talking. The characters stop.
    Sustained,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Event {
    pub t: Time,
    #[serde(flatten)]
    pub what: Happening,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "event", rename_all = "snake_case")]
pub enum Happening {
    /// A beat starts, or a scene.
    Beat {
        name: String,
        tension: f32,
        target: f32,
        #[serde(skip_serializing_if = "std::ops::Not::not")]
        scene: bool,
    },
    BeatEnd {
        name: String,
        outcome: Outcome,
        #[serde(skip_serializing_if = "Option::is_none")]
        closing: Option<String>,
        tension: f32,
        target: f32,
    },
    Line {
        who: String,
        id: String,
        text: String,
        seconds: f32,
        cause: Cause,
        /// For a reaction, what took the visitor's words.
        #[serde(skip_serializing_if = "Option::is_none")]
        answers: Option<Responder>,
        /// Where the speaker stands: x and z, in metres.
        at: [f32; 2],
        #[serde(skip)]
        line: LineId,
    },
    /// A line of the plain voice that speaks in a hold. It belongs to no character, and has no place.
    #[serde(rename = "line")]
    PlainLine {
        who: String,
        id: &'static str,
        text: String,
        seconds: f32,
        cause: Cause,
        answers: Responder,
        /// In the story that the [`CareScript`](crate::CareScript) came from.
        #[serde(skip)]
        line: LineId,
    },
    /// The visitor has spoken of distress, or has been found to be all right.
    Care {
        state: CareState,
    },
    /// The visitor has withdrawn the answer that they gave at this time.
    TakenBack {
        since: Time,
    },
    Cut {
        id: String,
        /// How many of its words were heard.
        words: usize,
    },
    Visitor {
        acts: Vec<Act>,
        #[serde(skip_serializing_if = "Option::is_none")]
        text: Option<String>,
        /// What took it up, if anything did.
        #[serde(skip_serializing_if = "Option::is_none")]
        answered_by: Option<Responder>,
    },
    Action {
        who: String,
        action: Verb,
        object: Option<String>,
        outcome: Outcome,
    },
    Light {
        mood: Light,
        focus: Option<String>,
    },
    Camera {
        shot: Shot,
        focus: Option<String>,
    },
    Sound {
        sound: Sound,
        at: Option<String>,
    },
    /// The plot was planned again.
    PlotRepaired {
        because: String,
        /// The plot points that are now to come. There are none if no plan was found.
        plan: Vec<String>,
    },
    /// A character takes up something that the plot or the visitor wants of them.
    Directive {
        who: String,
        name: String,
        how: Handover,
    },
    /// A character has given up a way to a goal, and shows why.
    GaveUp {
        who: String,
        goal: String,
        because: String,
    },
    /// A fuzzy map has made a choice.
    Weighed {
        map: String,
        levels: BTreeMap<String, f32>,
        rounds: u32,
        chose: String,
    },
    /// The visitor has turned the story.
    Moment {
        text: String,
        tension: f32,
    },
    /// The visitor is asked to come somewhere.
    Invite {
        place: String,
    },
    /// A scripted visitor found no way there, and gave up.
    Blocked {
        place: String,
    },
    /// The story went wrong, and played on as best it could.
    Fault {
        because: String,
    },
    Ending {
        name: String,
    },
}

impl Happening {
    /// For the visitor's words, whether anything was made of them.
    pub fn was_understood(&self) -> Option<bool> {
        let Happening::Visitor {
            acts,
            text: Some(_),
            answered_by,
        } = self
        else {
            return None;
        };
        let is_chosen = matches!(
            answered_by,
            Some(Responder::Question | Responder::Prompt | Responder::FollowUp)
        );
        Some(is_chosen || acts.iter().any(|act| !act.is_doubtful()))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Cause {
    Beat,
    Reaction,
    Repeat,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Outcome {
    Done,
    Failed,
}

/// How a character gets from what they were doing to what is wanted of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Handover {
    AtOnce,
    Merged,
    FinishedFirst,
    BrokeOff,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum CareState {
    Raised,
    Cleared,
}
