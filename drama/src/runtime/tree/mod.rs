//! A node of the running tree, which hands each step of the story to the state of its kind of step.
//!
//! The modules below are the kinds of step that have nodes under them.

mod block;
mod choice;
mod goal;
mod guard;
mod need;
mod net;
mod question;

use rand::RngExt;

use super::action::Acting;
use super::frame::{Frame, Status};
use super::fuzzy_choice::choose_goal;
use super::speak::Speaking;
use super::{pose, protection};
use crate::event::Happening;
use crate::story::{Effect, NO_ARGUMENTS, Order, Step, bind};
use crate::units::{StepId, Time, Turn};
use crate::world::{Errand, World};
use block::{Sequence, Together};
pub(crate) use goal::{JOINED, Pursuit, draw_excuse};
use guard::Guarding;
use need::Waiting;
use net::Marking;
use question::Asking;

/// How deep the tree may grow, which bounds the stack that walking it needs.
const MOST_NESTING: u32 = 400;
/// How many nodes one tree may run in one step.
const FUEL: u32 = 5_000;

#[derive(Clone, Debug)]
pub(crate) struct Node {
    pub step: StepId,
    pub state: State,
}

#[derive(Clone, Debug)]
pub(crate) enum State {
    Unstarted,
    Until(Time),
    Speaking(Speaking),
    Acting(Acting),
    Sequence(Sequence),
    Together(Together),
    Pursuing(Box<Pursuit>),
    Guarding(Box<Guarding>),
    Asking(Box<Asking>),
    Needing(Box<Waiting>),
    InNet(Box<Marking>),
}

/// What comes of starting a step.
enum Start {
    /// It takes time, and begins in this state.
    In(State),
    /// It needs no state. If it is `Running`, it is started again in the next step of the story.
    With(Status),
}

impl Node {
    pub fn new(step: StepId) -> Node {
        Node {
            step,
            state: State::Unstarted,
        }
    }

    /// Runs a whole tree for one step.
    pub fn run(&mut self, world: &mut World, frame: &Frame) -> Status {
        world.board.fuel = FUEL;
        let status = self.tick(world, frame);
        if world.board.fuel > 0 {
            return status;
        }
        world.fault("behaviours multiplied or nested without end, and were stopped".into());
        Status::Failed
    }

    fn tick(&mut self, world: &mut World, frame: &Frame) -> Status {
        if world.board.fuel == 0 || frame.nesting > MOST_NESTING {
            world.board.fuel = 0;
            return Status::Failed;
        }
        world.board.fuel -= 1;
        let frame = &Frame {
            nesting: frame.nesting + 1,
            ..*frame
        };
        if matches!(self.state, State::Unstarted) {
            match start(self.step, world, frame) {
                Start::In(state) => self.state = state,
                Start::With(status) => return status,
            }
        }
        match (&mut self.state, frame.story.step(self.step)) {
            (State::Until(end), _) => Status::done_if(world.now >= *end),
            (State::Speaking(speaking), Step::Speak(speak)) => speaking.tick(speak, world, frame),
            (State::Acting(acting), Step::Act(action)) => {
                if !acting.has_taken_effect() && protection::refuses(self.step, world, frame) {
                    return Status::Failed;
                }
                acting.tick(action, world, frame)
            }
            (State::Sequence(sequence), _) => sequence.tick(world, frame),
            (State::Together(together), _) => together.tick(world, frame),
            (State::Pursuing(pursuit), Step::Task(who, ..)) => {
                let mind = who.character(frame.arguments);
                pursuit.tick(world, &Frame { mind, ..*frame })
            }
            (State::Pursuing(pursuit), _) => pursuit.tick(world, frame),
            (State::Guarding(guarding), Step::Guarded(guard, _)) => {
                guarding.tick(guard, world, frame)
            }
            (State::Asking(asking), Step::Question(question)) => {
                asking.tick(self.step, question, world, frame)
            }
            (State::Needing(waiting), Step::Need(condition, _)) => {
                waiting.tick(condition, world, frame)
            }
            (State::InNet(marking), Step::Net(net)) => marking.tick(net, world, frame),
            _ => Status::Running,
        }
    }

    /// The nodes that run directly under this one.
    pub fn children(&self) -> Vec<&Node> {
        match &self.state {
            State::Sequence(sequence) => vec![&sequence.current],
            State::Together(together) => together.children.iter().collect(),
            State::Pursuing(pursuit) => pursuit.node().into_iter().collect(),
            State::Guarding(guarding) => vec![&guarding.node],
            State::Asking(asking) => asking.node.iter().collect(),
            State::Needing(waiting) => waiting.node.iter().collect(),
            State::InNet(marking) => marking.pursuits().filter_map(Pursuit::node).collect(),
            State::Unstarted | State::Until(_) | State::Speaking(_) | State::Acting(_) => {
                Vec::new()
            }
        }
    }

    /// The innermost goal that is being pursued along the main line of this tree, of those that `fits` takes.
    pub fn innermost(&mut self, fits: &impl Fn(&Pursuit) -> bool) -> Option<&mut Pursuit> {
        match &mut self.state {
            State::Sequence(sequence) => sequence.current.innermost(fits),
            State::Together(together) => together.children.first_mut()?.innermost(fits),
            State::Guarding(guarding) => guarding.node.innermost(fits),
            State::Pursuing(pursuit) => {
                if pursuit.node()?.pursues(fits) {
                    return pursuit.attempt.as_mut()?.node.innermost(fits);
                }
                fits(pursuit).then_some(pursuit)
            }
            _ => None,
        }
    }

    fn pursues(&self, fits: &impl Fn(&Pursuit) -> bool) -> bool {
        let does_itself = matches!(&self.state, State::Pursuing(pursuit) if fits(pursuit));
        does_itself
            || self
                .children()
                .first()
                .is_some_and(|child| child.pursues(fits))
    }
}

fn start(id: StepId, world: &mut World, frame: &Frame) -> Start {
    let story = frame.story;
    let holds = |condition, world: &World| world.holds(story, condition, frame.arguments);
    let only = |step: StepId| Start::In(State::Sequence(Sequence::of_one(step)));
    let pursue = |goal, arguments| Start::In(State::Pursuing(Pursuit::new(goal, arguments).into()));
    let done = Start::With(Status::Done);
    match story.step(id) {
        Step::Effect(_) if protection::refuses(id, world, frame) => Start::With(Status::Failed),
        Step::Effect(effect) => Start::With(apply(*effect, world, frame)),
        Step::Moment(text) => {
            world.emit(Happening::Moment {
                text: text.clone(),
                tension: world.tension,
            });
            done
        }
        Step::Assign(who, call) => {
            if let Some(who) = who.character(frame.arguments) {
                world.errands.push(Errand {
                    who,
                    call: *call,
                    arguments: *frame.arguments,
                });
            }
            done
        }
        Step::Close(closing) => Start::With(Status::Close(*closing)),
        Step::Fail => Start::With(Status::Failed),
        Step::Await(condition) => Start::With(Status::done_if(holds(condition, world))),
        Step::Pose(who, pose, manner) => {
            if !pose::strike(*who, *pose, *manner, world, frame) {
                return Start::With(Status::Running);
            }
            Start::In(State::Until(world.now + pose.duration()))
        }
        Step::Pause(least, most) => {
            let length = Time(world.random.random_range(least.0..=most.0));
            Start::In(State::Until(world.now + length))
        }
        Step::Speak(_) => Start::In(State::Speaking(Speaking::new(id, world.board.new_run()))),
        Step::Act(action) => Start::In(State::Acting(Acting::new(action, world.board.new_run()))),
        Step::Question(question) => {
            let asking = Asking::new(question, world.board.new_run());
            Start::In(State::Asking(asking.into()))
        }
        Step::Guarded(_, step) => Start::In(State::Guarding(Guarding::new(*step).into())),
        Step::Need(_, step) => Start::In(State::Needing(Waiting::new(*step).into())),
        Step::Net(net) => Start::In(State::InNet(Marking::new(net, world, story).into())),
        Step::Call(goal, terms) => pursue(*goal, bind(terms, frame.arguments)),
        Step::Task(_, goals, None) => pursue(goals[0], NO_ARGUMENTS),
        Step::Task(_, goals, Some(map)) => {
            pursue(choose_goal(*map, goals, world, story), NO_ARGUMENTS)
        }
        // A reaction may yet use up the time, so the choice waits for it.
        Step::Spare(_) if frame.turn != world.board.turn => Start::With(Status::Running),
        Step::Spare(_) if world.board.is_hurried => done,
        Step::Spare(step) => only(*step),
        Step::If(condition, then, _) if holds(condition, world) => only(*then),
        Step::If(_, _, otherwise) => otherwise.map_or(done, only),
        Step::Block(Order::Together, steps) => Start::In(State::Together(Together::new(steps))),
        Step::Block(Order::OneOf, steps) => {
            choice::draw_step(steps, world, frame).map_or(done, only)
        }
        Step::Block(order, steps) => match Sequence::new(steps, *order, world) {
            Some(sequence) => Start::In(State::Sequence(sequence)),
            None => done,
        },
    }
}

fn apply(effect: Effect, world: &mut World, frame: &Frame) -> Status {
    world.apply(frame.story, &[effect], frame.arguments);
    let ends_the_beat = matches!(effect, Effect::AbortBeat | Effect::EndWith(_));
    // A reaction plays to its end first.
    if ends_the_beat && frame.turn == Turn::BEAT {
        Status::Leave
    } else {
        Status::Done
    }
}
