//! What goes into a step of the story, and what comes out.

use std::collections::BTreeMap;

use nalgebra::{Point3, Vector3};
use serde::Serialize;

use crate::act::Act;
use crate::conversation::{SpeechSpan, Utterance};
use crate::responder::Responder;
use crate::story::Timing;
use crate::units::{CharacterId, LineId, ThingId, Time};
use crate::vocabulary::{Light, Shot, Sound, Verb};

/// Something that the story learns of the visitor.
#[derive(Clone, Debug, PartialEq)]
pub enum Perception {
    /// The visitor has moved, or turned.
    Head {
        /// Where their eyes are.
        position: Point3<f32>,
        /// The direction in which they look, of any length.
        gaze: Vector3<f32>,
    },
    /// Words that were typed or picked, and what they were understood to mean.
    Typed(Box<Utterance>),
    /// Words from a microphone, which may prove to be an echo or a murmur.
    Heard(Box<Utterance>, SpeechSpan),
    /// A touch or a gesture.
    Did(Act),
    /// The visitor has picked a prop up, or taken it out of someone's hand.
    Took(ThingId),
    /// A thing that the visitor held came to rest here.
    Placed(ThingId, Point3<f32>),
    /// The visitor has handed over a thing that they held.
    Gave(ThingId, CharacterId),
    /// A thing that the visitor held is flying. [`Perception::Placed`] follows.
    Threw(ThingId),
    /// A line with the visitor's name in it can be said from now on, and takes this long.
    Named(LineId, Timing),
    /// Whether the visitor stays where they are, so that the characters must come to them.
    Stationary(bool),
    /// The story is to go to its ending.
    WrapUp,
    /// Staff let the play go on after a hold.
    Released,
    /// The visitor has started or stopped making sounds.
    Voice(Voice),
    /// Whether the visitor is in the middle of typing.
    Typing(bool),
}

/// The visitor's voice, before any words are known.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Voice {
    /// The characters may talk.
    Silent,
    /// It may yet be a cough. The characters look round.
    Started,
    /// The visitor is talking. The characters stop.
    Sustained,
}

/// One entry of a visit's record, and one line of its JSON.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Event {
    /// When it happened, in story time.
    pub t: Time,
    /// What happened then.
    #[serde(flatten)]
    pub what: Happening,
}

/// What an [`Event`] reports. Characters, things and beats go by their lower-case names.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "event", rename_all = "snake_case")]
pub enum Happening {
    /// A beat starts, or a scene.
    Beat {
        /// As the story declares it.
        name: String,
        /// The story's tension as it starts, from 0 to 100.
        tension: f32,
        /// The tension that the arc wants.
        target: f32,
        /// It is a scene, a plot point or a goal of a net, and no `BeatEnd` follows.
        #[serde(skip_serializing_if = "std::ops::Not::not")]
        scene: bool,
    },
    /// A beat is over.
    BeatEnd {
        /// As the story declares it.
        name: String,
        /// Whether it played through, or was aborted.
        outcome: Outcome,
        /// The closing that it left through, if that has a name.
        #[serde(skip_serializing_if = "Option::is_none")]
        closing: Option<String>,
        /// The story's tension after the beat's effects.
        tension: f32,
        /// The tension that the arc wants.
        target: f32,
    },
    /// A character starts to speak.
    Line {
        /// The speaker.
        who: String,
        /// The ID that names the line's recording.
        id: String,
        /// The words, with the visitor's name filled in.
        text: String,
        /// How long it takes if it is not cut.
        seconds: f32,
        /// Why it is said.
        cause: Cause,
        /// For a reaction, what took the visitor's words.
        #[serde(skip_serializing_if = "Option::is_none")]
        answers: Option<Responder>,
        /// Where the speaker stands: x and z, in metres.
        at: [f32; 2],
        /// For looking the line up in the story.
        #[serde(skip)]
        line: LineId,
    },
    /// A line of the plain voice that speaks in a hold. It belongs to no character, and has no place.
    #[serde(rename = "line")]
    PlainLine {
        /// What the story of care calls its voice.
        who: String,
        /// The ID that names the line's recording.
        id: &'static str,
        /// The words, for a caption.
        text: String,
        /// How long it takes.
        seconds: f32,
        /// Always a reaction. It is here so that the JSON reads as any other line's.
        cause: Cause,
        /// Always a mix-in, for the same reason.
        answers: Responder,
        /// In the story that the [`CareScript`](crate::CareScript) came from.
        #[serde(skip)]
        line: LineId,
    },
    /// The visitor has spoken of distress, or has been found to be all right.
    Care {
        /// Which of the two.
        state: CareState,
    },
    /// The visitor has withdrawn an answer, and the story is as it was before that.
    TakenBack {
        /// When they gave the answer.
        since: Time,
    },
    /// A line is broken off.
    Cut {
        /// The ID that its `Line` event gave.
        id: String,
        /// How many of its words were heard.
        words: usize,
    },
    /// The visitor has said or done something.
    Visitor {
        /// What it meant, with "it", "that" and "you" resolved.
        acts: Vec<Act>,
        /// Their words, if there were any.
        #[serde(skip_serializing_if = "Option::is_none")]
        text: Option<String>,
        /// What took it up, if anything did.
        #[serde(skip_serializing_if = "Option::is_none")]
        answered_by: Option<Responder>,
    },
    /// A character has finished a physical action, or given it up.
    Action {
        /// The character who acted.
        who: String,
        /// What they set out to do.
        action: Verb,
        /// What they did it to, or where they went.
        object: Option<String>,
        /// Whether they managed it.
        outcome: Outcome,
    },
    /// The story changes the lighting.
    Light {
        /// The lighting from now on.
        mood: Light,
        /// Whom or what it picks out.
        focus: Option<String>,
    },
    /// The story asks the onlookers' camera for a framing.
    Camera {
        /// The framing from now on.
        shot: Shot,
        /// Whom or what it is of.
        focus: Option<String>,
    },
    /// The story plays a sound effect.
    Sound {
        /// Which effect.
        sound: Sound,
        /// Where it comes from.
        at: Option<String>,
    },
    /// The plot was planned again.
    PlotRepaired {
        /// What broke the plan before it.
        because: String,
        /// The plot points that are now to come. There are none if no plan was found.
        plan: Vec<String>,
    },
    /// A character takes up something that the plot or the visitor wants of them.
    Directive {
        /// The character who is directed.
        who: String,
        /// The plot point, or the behaviour that they are sent on.
        name: String,
        /// What became of what they were doing.
        how: Handover,
    },
    /// A character has given up a way to a goal, and shows why.
    GaveUp {
        /// The character who gave up.
        who: String,
        /// What they were trying to reach.
        goal: String,
        /// What stood in the way, for a writer to read.
        because: String,
    },
    /// A fuzzy map has made a choice.
    Weighed {
        /// The map's name in the story.
        map: String,
        /// Where each concept settled, from 0 to 1.
        levels: BTreeMap<String, f32>,
        /// How many iterations settling took.
        rounds: u32,
        /// The goal whose concept was most active.
        chose: String,
    },
    /// The visitor has turned the story.
    Moment {
        /// How, in words for the visitor.
        text: String,
        /// The story's tension at that moment.
        tension: f32,
    },
    /// The visitor is asked to come somewhere.
    Invite {
        /// A room, a thing or a character.
        place: String,
    },
    /// A scripted visitor found no way there, and gave up.
    Blocked {
        /// A room, a thing or a character.
        place: String,
    },
    /// The story went wrong, and played on as best it could.
    Fault {
        /// What went wrong, for a writer to read.
        because: String,
    },
    /// The visit is over. No event follows.
    Ending {
        /// The ending that was played, or [`CARE_ENDING`](crate::CARE_ENDING).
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

/// Why a line is said.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Cause {
    /// It comes next in a beat or a role.
    Beat,
    /// It answers the visitor.
    Reaction,
    /// It was cut, or the visitor asked to hear it again.
    Repeat,
}

/// How a beat or an action ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Outcome {
    /// It had its effect.
    Done,
    /// It was aborted, or proved impossible.
    Failed,
}

/// How a character gets from what they were doing to what is wanted of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Handover {
    /// They were doing nothing.
    AtOnce,
    /// The two need different parts of the body, and run side by side.
    Merged,
    /// They waited until what they were doing was over.
    FinishedFirst,
    /// They left what they were doing.
    BrokeOff,
}

/// A change in the alarm that tells staff of a visitor in trouble.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum CareState {
    /// The visitor has spoken of distress.
    Raised,
    /// The visitor, or staff, have said that all is well.
    Cleared,
}
