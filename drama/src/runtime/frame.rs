//! What a running step is given, and what it gives back.

use super::estimate::Estimates;
use crate::event::Cause;
use crate::responder::Responder;
use crate::story::{Arguments, NO_ARGUMENTS, Story};
use crate::units::{CharacterId, ClosingId, RunId, Time, Turn};
use crate::world::{Lease, World};

/// How many seconds someone waits who has no other way, or only a long one.
pub(super) const MOST_PATIENCE: f32 = 20.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Status {
    Running,
    Done,
    Failed,
    /// The beat is to be left through this closing.
    Close(ClosingId),
    /// The beat has asked to be aborted, or for an ending.
    Leave,
}

impl Status {
    pub(super) fn done_if(is_done: bool) -> Status {
        if is_done {
            Status::Done
        } else {
            Status::Running
        }
    }
}

/// What a node inherits from those above it.
#[derive(Clone, Copy)]
pub(crate) struct Frame<'a> {
    pub story: &'a Story,
    pub estimates: &'a Estimates,
    pub arguments: &'a Arguments,
    pub priority: i32,
    pub turn: Turn,
    pub cause: Cause,
    /// In a reply, what took the visitor's words.
    pub responder: Option<Responder>,
    /// In a reply, who should speak where there is a choice.
    pub addressee: Option<CharacterId>,
    /// The outermost joint behaviour above.
    pub company: Option<RunId>,
    /// The character whose own plans these are: they choose by their nature, and act on their beliefs.
    pub mind: Option<CharacterId>,
    /// One of several threads of action that run side by side, and take turns to talk.
    pub strand: Option<RunId>,
    /// How many seconds of waiting are cheaper than turning to another behaviour.
    pub patience: f32,
    /// Its lines put a question to the visitor, or coax them to answer one.
    pub is_asking: bool,
    /// The question that is being put for the first time.
    pub question: Option<RunId>,
    /// How many calls are above it.
    pub call_depth: u32,
    /// How many nodes are above it.
    pub nesting: u32,
}

impl<'a> Frame<'a> {
    /// The frame of the beat's own tree.
    pub fn root(story: &'a Story, estimates: &'a Estimates) -> Frame<'a> {
        Frame {
            story,
            estimates,
            arguments: &NO_ARGUMENTS,
            priority: 0,
            turn: Turn::BEAT,
            cause: Cause::Beat,
            responder: None,
            addressee: None,
            company: None,
            mind: None,
            strand: None,
            patience: MOST_PATIENCE,
            is_asking: false,
            question: None,
            call_depth: 0,
            nesting: 0,
        }
    }

    /// A lease that lasts until its holder's next chance to renew it.
    pub fn lease(&self, holder: RunId, now: Time) -> Lease {
        Lease {
            holder,
            priority: self.priority,
            until: now + Time::STEP,
            strand: self.strand,
        }
    }

    /// Notes that a character who follows their own plans has been seen at it, so that they must give a
    /// reason if they stop.
    pub(super) fn note_visible_effort(&self, world: &mut World) {
        if let Some(who) = self.mind {
            world.mind_mut(who).owes_reason = true;
        }
    }
}
