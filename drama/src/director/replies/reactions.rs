//! Plays the reactions to the visitor, each over the beat and over the one before it.

use crate::event::Cause;
use crate::responder::Responder;
use crate::runtime::{Frame, Node, Status};
use crate::story::Arguments;
use crate::units::{BeatId, CharacterId, ClosingId, MixinId, StepId, Time, Turn};
use crate::world::World;

/// Above every priority that a story can write.
const REACTION_PRIORITY: i32 = 100_000;
/// Priorities start again after this many reactions, so that they cannot overflow.
const PRIORITY_CYCLE: u32 = 10_000;
const MOST_NESTED: usize = 3;
/// A silence this long is more than the breath between two lines of one reply.
const REPLY_IS_OVER: Time = Time::millis(400);
/// A second reply waits for no more lines of the first than this.
const MOST_LINES_AWAITED: usize = 2;

/// Steps to play in answer to the visitor.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Reply {
    pub step: StepId,
    pub arguments: Arguments,
    pub responder: Responder,
    pub cause: Cause,
    /// The mix-in that it is a stage of, if any.
    pub mixin: Option<MixinId>,
    pub is_urgent: bool,
    /// The beat whose closings it may go to.
    pub beat: Option<BeatId>,
    /// Who should speak, where the steps leave that open.
    pub addressee: Option<CharacterId>,
}

impl Reply {
    /// A reply that mends a misunderstanding, and is no mix-in's.
    pub(super) fn clarification(step: StepId, arguments: Arguments, world: &World) -> Reply {
        Reply {
            step,
            arguments,
            responder: Responder::Clarification,
            cause: Cause::Reaction,
            mixin: None,
            is_urgent: false,
            beat: world.beat,
            addressee: None,
        }
    }
}

/// A reply that is being played.
#[derive(Clone)]
pub(crate) struct Reaction {
    pub reply: Reply,
    pub node: Node,
    turn: Turn,
}

impl Reaction {
    fn run(&mut self, world: &mut World, root: &Frame) -> Status {
        world.board.turn = self.turn;
        let level = 1 + (self.turn.0 % PRIORITY_CYCLE) as i32;
        let frame = Frame {
            arguments: &self.reply.arguments,
            priority: REACTION_PRIORITY * level,
            turn: self.turn,
            cause: self.reply.cause,
            responder: Some(self.reply.responder),
            addressee: self.reply.addressee,
            ..*root
        };
        self.node.run(world, &frame)
    }
}

/// The reply to a question that the visitor tacked on to an answer.
#[derive(Clone, Copy)]
struct Deferred {
    reply: Reply,
    /// How many lines had been spoken when it was chosen.
    lines_before: usize,
    last_sound: Time,
}

#[derive(Clone, Default)]
pub(crate) struct Reactions {
    /// The last one is playing. Those below it are urgent, and will be finished afterwards.
    stack: Vec<Reaction>,
    deferred: Option<Deferred>,
    /// The silence that the last reply leaves for the visitor after its lines.
    room: Time,
    /// How much of that has passed.
    silence: Time,
}

impl Reactions {
    pub fn is_busy(&self) -> bool {
        !self.stack.is_empty() || self.deferred.is_some() || self.is_leaving_room()
    }

    fn is_leaving_room(&self) -> bool {
        self.silence < self.room
    }

    pub fn newest_first(&self) -> impl Iterator<Item = &Reaction> {
        self.stack.iter().rev()
    }

    pub fn clear(&mut self) {
        *self = Reactions::default();
    }

    /// Starts a reply in place of the one that is playing, unless that is another's and urgent.
    pub(super) fn start(&mut self, reply: Reply, world: &mut World) {
        self.room = Time::ZERO;
        self.stack
            .retain(|other| other.reply.is_urgent && other.reply.mixin != reply.mixin);
        if self.stack.len() >= MOST_NESTED {
            self.stack.remove(0);
        }
        self.stack.push(Reaction {
            reply,
            node: Node::new(reply.step),
            turn: world.board.new_turn(),
        });
    }

    /// Keeps the beats quiet for this long after the reply that has just been started.
    pub(super) fn leave_room(&mut self, room: Time) {
        self.room = room;
        self.silence = Time::ZERO;
    }

    /// Starts a reply once the one that is about to be given is over.
    pub(super) fn defer(&mut self, reply: Reply, world: &World) {
        self.deferred = Some(Deferred {
            reply,
            lines_before: world.spoken.len(),
            last_sound: world.now,
        });
    }

    /// The visitor has gone on to something else.
    pub(super) fn drop_deferred(&mut self) {
        self.deferred = None;
    }

    /// Drops what has played over a question since it was asked, unless it is urgent.
    pub(super) fn return_to(&mut self, turn: Turn) {
        self.room = Time::ZERO;
        self.stack
            .retain(|reaction| reaction.turn <= turn || reaction.reply.is_urgent);
    }

    /// Runs the newest reaction for one step. Returns the closing that it sends the beat to, if any.
    pub fn step(&mut self, world: &mut World, root: &Frame) -> Option<ClosingId> {
        self.start_deferred(world);
        world.board.owes_reply = self.deferred.is_some();
        self.count_silence(world);
        let mut closing = None;
        while let Some(reaction) = self.stack.last_mut() {
            let own_beat = reaction.reply.beat;
            match reaction.run(world, root) {
                Status::Running => return closing,
                Status::Close(wanted) if own_beat.is_some() && own_beat == world.beat => {
                    closing = Some(wanted);
                    self.room = Time::ZERO;
                }
                _ => {}
            }
            self.stack.pop();
        }
        if !self.is_leaving_room() {
            self.room = Time::ZERO;
            world.board.turn = Turn::BEAT;
        }
        closing
    }

    /// A reply that ends in a long, wordless action has left room enough by then.
    fn count_silence(&mut self, world: &World) {
        if !world.stage.is_silent() {
            self.silence = Time::ZERO;
        } else if !world.board.visitor_is_busy(world.now) {
            self.silence += Time::STEP;
        }
    }

    fn start_deferred(&mut self, world: &mut World) {
        let Some(deferred) = &mut self.deferred else {
            return;
        };
        if !world.stage.is_silent() {
            deferred.last_sound = world.now;
            return;
        }
        let has_waited = world.spoken.len() >= deferred.lines_before + MOST_LINES_AWAITED;
        if has_waited || world.now - deferred.last_sound >= REPLY_IS_OVER {
            let reply = deferred.reply;
            self.deferred = None;
            self.start(reply, world);
        }
    }
}
