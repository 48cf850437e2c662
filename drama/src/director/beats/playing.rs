//! Plays one beat: its body, and then a closing or the steps for an abort.

use crate::event::{Cause, Outcome};
use crate::responder::Responder;
use crate::runtime::{Frame, Node, Status};
use crate::story::{Beat, Story};
use crate::units::{BeatId, ClosingId, Time};
use crate::world::World;

/// A closing that comes this soon after the visitor's act is the reply to it.
const REPLY_WINDOW: Time = Time::millis(200);
/// An ending that has run this long past the story's time is stuck, and is stopped.
const ENDING_GRACE: Time = Time::millis(120_000);

#[derive(Clone, Copy, Debug, PartialEq)]
enum Part {
    Body,
    Closing(ClosingId),
    Aborting,
}

#[derive(Clone)]
pub(crate) struct Playing {
    pub beat: BeatId,
    pub node: Node,
    part: Part,
    /// What took the words to which its closing is the reply, if it is one.
    responder: Option<Responder>,
    pub(super) started: Time,
    /// How long reactions, repeated lines and the visitor's talking have held it up.
    pub(super) delay: Time,
}

impl Playing {
    pub(super) fn new(beat: BeatId, story: &Story, now: Time) -> Playing {
        Playing {
            beat,
            node: Node::new(story.beat(beat).body),
            part: Part::Body,
            responder: None,
            started: now,
            delay: Time::ZERO,
        }
    }

    pub(super) fn closing(&self) -> Option<ClosingId> {
        match self.part {
            Part::Closing(closing) => Some(closing),
            Part::Body | Part::Aborting => None,
        }
    }

    pub(super) fn is_in_body(&self) -> bool {
        self.part == Part::Body
    }

    pub(super) fn count_delay(&mut self, world: &World, is_reacting: bool) {
        let mut lines = world.stage.bodies.iter().filter_map(|body| body.speech);
        let is_repeating = lines.any(|speech| speech.cause == Cause::Repeat);
        if is_reacting || is_repeating || world.board.visitor_is_busy(world.now) {
            self.delay += Time::STEP;
        }
    }

    /// Runs the beat for one step, and returns its outcome once it is over. It is broken off at the
    /// `deadline`, and is otherwise not aborted while a reaction plays.
    pub(super) fn step(
        &mut self,
        world: &mut World,
        root: &Frame,
        deadline: Time,
        is_reacting: bool,
    ) -> Option<Outcome> {
        let beat = root.story.beat(self.beat);
        if beat.is_ending {
            world.abort_wanted = false;
            world.ending_wanted = None;
            let expected = Time::from_seconds(root.estimates.of_beat(beat));
            if world.now > world.length.max(self.started) + ENDING_GRACE + expected {
                world.fault(format!("the ending `{}` never finished", beat.name));
                return Some(Outcome::Failed);
            }
        } else if world.now > deadline || (world.ending_wanted.is_some() && !is_reacting) {
            return Some(Outcome::Failed);
        } else if self.is_in_body()
            && !is_reacting
            && (world.abort_wanted || !world.is(root.story, &beat.during))
        {
            return self.abort(beat);
        }
        let cause = if self.responder.is_some() {
            Cause::Reaction
        } else {
            Cause::Beat
        };
        let status = self.node.run(
            world,
            &Frame {
                cause,
                responder: self.responder,
                ..*root
            },
        );
        self.follow(status, beat, world)
    }

    /// Goes on to the part that comes after a step with this status.
    fn follow(&mut self, status: Status, beat: &Beat, world: &World) -> Option<Outcome> {
        match (self.part, status) {
            (_, Status::Running) => {}
            (_, Status::Close(closing)) => self.close(closing, beat, world),
            (Part::Aborting, _) => return Some(Outcome::Failed),
            (Part::Closing(_), _) => return Some(Outcome::Done),
            (Part::Body, Status::Leave) if world.ending_wanted.is_some() => {
                return Some(Outcome::Failed);
            }
            (Part::Body, Status::Done) if !world.abort_wanted => match beat.default_closing() {
                Some(closing) => self.close(closing, beat, world),
                None => return Some(Outcome::Done),
            },
            (Part::Body, _) => return self.abort(beat),
        }
        None
    }

    /// Leaves the beat through one of its closings.
    pub(super) fn close(&mut self, closing: ClosingId, beat: &Beat, world: &World) {
        let reply = world
            .last_reply
            .filter(|reply| world.now - reply.when <= REPLY_WINDOW);
        self.node = Node::new(beat.closings[closing.index()].body);
        self.part = Part::Closing(closing);
        self.responder = reply.map(|reply| reply.responder);
    }

    fn abort(&mut self, beat: &Beat) -> Option<Outcome> {
        let Some(step) = beat.on_abort else {
            return Some(Outcome::Failed);
        };
        self.node = Node::new(step);
        self.part = Part::Aborting;
        None
    }
}
