//! A question: asked, waited on, coaxed, and answered. It is open from its first word.

use super::Node;
use crate::event::Cause;
use crate::responder::Responder;
use crate::runtime::cutting::cut_turn;
use crate::runtime::frame::{Frame, Status};
use crate::story::Question;
use crate::units::{RunId, StepId, Time};
use crate::world::{OpenQuestion, World};

/// After a reaction, or when the visitor falls silent again, at least this much of the wait is left.
const SECOND_CHANCE: Time = Time::millis(2500);

#[derive(Clone, Debug)]
pub(crate) struct Asking {
    run: RunId,
    /// The asking, a coaxing or the reply. There is none while it waits.
    pub(super) node: Option<Node>,
    pub wait_left: Time,
    /// When the asking, or the latest coaxing, ended.
    asked: Option<Time>,
    is_open: bool,
    coaxes_played: usize,
    result: Option<QuestionResult>,
}

#[derive(Clone, Copy, Debug)]
enum QuestionResult {
    Answered,
    Silence,
}

impl Asking {
    pub(super) fn new(question: &Question, run: RunId) -> Asking {
        Asking {
            run,
            node: Some(Node::new(question.ask)),
            wait_left: question.wait,
            asked: None,
            is_open: false,
            coaxes_played: 0,
            result: None,
        }
    }

    pub(super) fn tick(
        &mut self,
        step: StepId,
        question: &Question,
        world: &mut World,
        frame: &Frame,
    ) -> Status {
        if let Some(answer) = world
            .board
            .answer
            .take_if(|answer| answer.question == self.run)
        {
            self.node = Some(Node::new(question.answers[answer.index].then));
            self.result = Some(QuestionResult::Answered);
            cut_turn(world, frame.story, frame.turn);
        }
        if self.node.is_none() {
            self.wait(question, world, frame);
        }
        match (&mut self.node, self.result) {
            (Some(node), Some(QuestionResult::Answered)) => {
                let reply = Frame {
                    cause: Cause::Reaction,
                    responder: Some(Responder::Question),
                    ..*frame
                };
                node.tick(world, &reply)
            }
            (Some(node), Some(QuestionResult::Silence)) => node.tick(world, frame),
            _ => self.ask(step, question, world, frame),
        }
    }

    /// Counts the wait down while the visitor is free to answer, and then coaxes or gives up.
    fn wait(&mut self, question: &Question, world: &World, frame: &Frame) {
        let board = &world.board;
        if frame.turn != board.turn || board.visitor_is_busy(world.now) {
            self.wait_left = self.wait_left.max(SECOND_CHANCE.min(question.wait));
        } else if self.wait_left > Time::ZERO && !board.is_closing {
            self.wait_left = self.wait_left - Time::STEP;
        } else if !board.is_hurried
            && let Some(coax) = question.coaxes.get(self.coaxes_played)
        {
            self.coaxes_played += 1;
            self.node = Some(Node::new(*coax));
        } else {
            self.node = Some(Node::new(question.silence));
            self.result = Some(QuestionResult::Silence);
        }
    }

    /// Plays the asking or the coaxing, if there is one, and keeps the question on the board.
    fn ask(
        &mut self,
        step: StepId,
        question: &Question,
        world: &mut World,
        frame: &Frame,
    ) -> Status {
        let asking = Frame {
            is_asking: true,
            question: self.asked.is_none().then_some(self.run),
            ..*frame
        };
        let status = self
            .node
            .as_mut()
            .map_or(Status::Running, |node| node.tick(world, &asking));

        let mut lines = world.stage.bodies.iter().filter_map(|body| body.speech);
        let has_begun_a_line =
            lines.any(|speech| speech.started == world.now && speech.turn == frame.turn);
        self.is_open |= has_begun_a_line || status == Status::Done;
        let is_foremost = world
            .board
            .question
            .is_none_or(|other| other.turn <= frame.turn);
        if self.is_open && is_foremost {
            world.board.question = Some(OpenQuestion {
                run: self.run,
                step,
                arguments: *frame.arguments,
                turn: frame.turn,
                asked: self.asked,
            });
        }
        if status != Status::Done {
            return status;
        }
        self.node = None;
        self.asked = Some(world.now);
        self.wait_left = question.wait;
        if world.options.is_patient {
            self.wait_left += question.wait;
        }
        Status::Running
    }
}
