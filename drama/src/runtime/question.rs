//! A question: asked, waited on, coaxed, and answered. It is open from its first word.

use super::board::OpenQuestion;
use super::{Frame, Node, Status, Ticket};
use crate::conversation::Responder;
use crate::event::Cause;
use crate::story::behaviour::Question;
use crate::units::{StepId, Time};
use crate::world::World;

/// After a reaction, or when the visitor falls silent again, at least this much of the wait is left.
const SECOND_CHANCE: Time = Time::millis(2500);

#[derive(Clone, Debug)]
pub(crate) struct Asking {
    ticket: Ticket,
    /// The asking, a coaxing or the reply. There is none while it waits.
    pub node: Option<Node>,
    pub left: Time,
    asked: Option<Time>,
    is_open: bool,
    is_answered: bool,
    coaxed: usize,
    /// Why the reply is being played, once it is.
    reply: Option<Cause>,
}

impl Asking {
    pub fn new(question: &Question, ticket: Ticket) -> Asking {
        Asking {
            ticket,
            node: Some(Node::new(question.ask)),
            left: question.wait,
            asked: None,
            is_open: false,
            is_answered: false,
            coaxed: 0,
            reply: None,
        }
    }

    pub(super) fn tick(
        &mut self,
        step: StepId,
        question: &Question,
        world: &mut World,
        frame: &Frame,
    ) -> Status {
        if let Some((_, index)) = world
            .board
            .answer
            .take_if(|(ticket, _)| *ticket == self.ticket)
        {
            self.node = Some(Node::new(question.answers[index].then));
            self.reply = Some(Cause::Reaction);
            self.is_answered = true;
            super::speak::cut_turn(world, frame);
        }
        if self.node.is_none() {
            if frame.turn != world.board.turn || world.board.visitor_is_busy(world.now) {
                self.left = self.left.max(SECOND_CHANCE.min(question.wait));
            } else if self.left > Time::ZERO && !world.board.is_closing {
                self.left = self.left - Time::STEP;
            } else if let Some(coax) = question
                .coaxes
                .get(self.coaxed)
                .filter(|_| !world.board.is_hurried)
            {
                self.coaxed += 1;
                self.node = Some(Node::new(*coax));
            } else {
                self.node = Some(Node::new(question.silence));
                self.reply = Some(frame.cause);
            }
        }
        if let (Some(node), Some(cause)) = (&mut self.node, self.reply) {
            let responder = if self.is_answered {
                Some(Responder::Question)
            } else {
                frame.responder
            };
            return node.tick(
                world,
                &Frame {
                    cause,
                    responder,
                    ..*frame
                },
            );
        }
        let asking = Frame {
            is_asking: true,
            question: self.asked.is_none().then_some(self.ticket),
            ..*frame
        };
        let status = self.node.as_mut().map(|node| node.tick(world, &asking));
        let is_starting =
            |speech: crate::stage::Speech| speech.started == world.now && speech.turn == frame.turn;
        self.is_open |= status == Some(Status::Done)
            || world
                .stage
                .bodies
                .iter()
                .any(|body| body.speech.is_some_and(is_starting));
        if self.is_open
            && world
                .board
                .question
                .is_none_or(|open| open.turn <= frame.turn)
        {
            let (ticket, asked) = (self.ticket, self.asked);
            world.board.question = Some(OpenQuestion {
                ticket,
                step,
                arguments: *frame.arguments,
                turn: frame.turn,
                asked,
            });
        }
        match status {
            Some(Status::Done) => {
                let wait = question.wait
                    + if world.options.is_patient {
                        question.wait
                    } else {
                        Time::ZERO
                    };
                (self.node, self.left, self.asked) = (None, wait, Some(world.now));
                Status::Running
            }
            status => status.unwrap_or(Status::Running),
        }
    }
}
