//! The behaviour runtime: a tree of running steps, walked once in each step of the story.

mod action;
mod board;
mod estimate;
mod fresh;
mod goal;
mod guard;
mod need;
mod net;
mod pose;
mod protection;
mod question;
mod speak;

use rand::RngExt;
use rand::seq::SliceRandom;

use crate::conversation::Responder;
use crate::event::{Cause, Happening};
use crate::story::Story;
use crate::story::behaviour::{Order, Step};
use crate::story::condition::{Arguments, Effect, NO_ARGUMENTS, bind};
use crate::units::{CharacterId, ClosingId, StepId, Time};
use crate::world::World;
pub(crate) use board::{Board, Lease, OpenQuestion, Resource};
pub(crate) use estimate::Estimates;
pub(crate) use fresh::Lookahead;
pub(crate) use goal::{JOINED, breaking_off, draw_excuse};
pub(crate) use pose::holds_up;
pub(crate) use speak::cut_unwanted_lines;

/// How many calls deep behaviours may go.
pub(crate) const MOST_DEPTH: u32 = 48;
/// How deep the tree may grow, which bounds the stack that walking it needs.
const MOST_NESTING: u32 = 400;
/// How many nodes one tree may run in one step.
const FUEL: u32 = 5_000;

/// Tells one run of a step from every other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Ticket(u32);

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

/// What a node inherits from those above it.
#[derive(Clone, Copy)]
pub(crate) struct Frame<'a> {
    pub story: &'a Story,
    pub estimates: &'a Estimates,
    pub arguments: &'a Arguments,
    pub priority: i32,
    pub turn: u32,
    pub cause: Cause,
    /// In a reply, what took the visitor's words.
    pub responder: Option<Responder>,
    /// In a reply, who should speak where there is a choice.
    pub addressee: Option<CharacterId>,
    /// The outermost joint behaviour above.
    pub company: Option<Ticket>,
    /// The character whose own plans these are: they choose by their nature, and act on their beliefs.
    pub mind: Option<CharacterId>,
    /// One of several threads of action that run side by side, and take turns to talk.
    pub strand: Option<Ticket>,
    /// How many seconds of waiting are cheaper than turning to another behaviour.
    pub patience: f32,
    pub is_asking: bool,
    /// The question that is being put for the first time.
    pub question: Option<Ticket>,
    pub depth: u32,
    pub nesting: u32,
}

impl<'a> Frame<'a> {
    /// The frame of the beat's own tree.
    pub fn root(story: &'a Story, estimates: &'a Estimates) -> Frame<'a> {
        let (arguments, cause) = (&NO_ARGUMENTS, Cause::Beat);
        Frame {
            story,
            estimates,
            arguments,
            priority: 0,
            turn: 0,
            cause,
            responder: None,
            addressee: None,
            company: None,
            mind: None,
            strand: None,
            patience: need::MOST_PATIENCE,
            is_asking: false,
            question: None,
            depth: 0,
            nesting: 0,
        }
    }

    /// A lease that lasts until its holder's next chance to renew it.
    pub fn wish(&self, holder: Ticket, now: Time) -> Lease {
        Lease {
            holder,
            priority: self.priority,
            until: now + Time::STEP,
            strand: self.strand,
        }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Node {
    pub step: StepId,
    pub state: State,
}

#[derive(Clone, Debug)]
pub(crate) enum State {
    Fresh,
    Until(Time),
    Speaking(speak::Speaking),
    Acting(action::Acting),
    /// The steps still to come, the next one last; and the one that runs.
    Sequence(Vec<StepId>, Box<Node>),
    Together(Vec<Node>),
    Pursuing(Box<goal::Pursuit>),
    Guarding(Box<guard::Watch>),
    Asking(Box<question::Asking>),
    Needing(Box<need::Waiting>),
    Netting(Box<net::Marking>),
}

impl Node {
    pub fn new(step: StepId) -> Node {
        Node {
            step,
            state: State::Fresh,
        }
    }

    /// Runs a whole tree for one step.
    pub fn run(&mut self, world: &mut World, frame: &Frame) -> Status {
        world.board.fuel = FUEL;
        let status = self.tick(world, frame);
        if world.board.fuel > 0 {
            return status;
        }
        world.emit(Happening::Fault {
            because: "behaviours multiplied or nested without end, and were stopped".into(),
        });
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
        if matches!(self.state, State::Fresh)
            && let Some(status) = self.start(world, frame)
        {
            return status;
        }
        match (&mut self.state, frame.story.step(self.step)) {
            (State::Until(end), _) if world.now >= *end => Status::Done,
            (State::Speaking(speaking), Step::Speak(speak)) => speaking.tick(speak, world, frame),
            (State::Acting(acting), _)
                if !acting.has_taken_effect() && protection::refuses(self.step, world, frame) =>
            {
                Status::Failed
            }
            (State::Acting(acting), Step::Act(action)) => acting.tick(action, world, frame),
            (State::Sequence(rest, current), _) => sequence(rest, current, world, frame),
            (State::Together(children), _) => together(children, world, frame),
            (State::Pursuing(pursuit), Step::Task(who, ..)) => pursuit.tick(
                world,
                &Frame {
                    mind: who.character(frame.arguments),
                    ..*frame
                },
            ),
            (State::Pursuing(pursuit), _) => pursuit.tick(world, frame),
            (State::Guarding(watch), Step::Guarded(guard, _)) => watch.tick(guard, world, frame),
            (State::Asking(asking), Step::Question(question)) => {
                asking.tick(self.step, question, world, frame)
            }
            (State::Needing(waiting), Step::Need(condition, _)) => {
                waiting.tick(condition, world, frame)
            }
            (State::Netting(marking), Step::Net(net)) => marking.tick(net, world, frame),
            _ => Status::Running,
        }
    }

    /// Gives a fresh node its state, or its status if it has no need of one.
    fn start(&mut self, world: &mut World, frame: &Frame) -> Option<Status> {
        let only = |step: StepId| State::Sequence(Vec::new(), Node::new(step).into());
        self.state = match frame.story.step(self.step) {
            Step::Effect(_) if protection::refuses(self.step, world, frame) => {
                return Some(Status::Failed);
            }
            Step::Effect(effect) => {
                world.apply(frame.story, &[*effect], frame.arguments);
                // A reaction plays to its end first.
                let leaves =
                    matches!(effect, Effect::AbortBeat | Effect::EndWith(_)) && frame.turn == 0;
                return Some(if leaves { Status::Leave } else { Status::Done });
            }
            Step::Moment(text) => {
                world.emit(Happening::Moment {
                    text: text.clone(),
                    tension: world.tension,
                });
                return Some(Status::Done);
            }
            Step::Close(closing) => return Some(Status::Close(*closing)),
            Step::Fail => return Some(Status::Failed),
            Step::Await(condition) => {
                return Some(if world.holds(frame.story, condition, frame.arguments) {
                    Status::Done
                } else {
                    Status::Running
                });
            }
            Step::Pose(who, pose, manner) if pose::strike(*who, pose, *manner, world, frame) => {
                State::Until(world.now + holds_up(pose))
            }
            Step::Pose(..) => return Some(Status::Running),
            Step::Pause(least, most) => {
                State::Until(world.now + Time(world.random.random_range(least.0..=most.0)))
            }
            Step::Speak(_) => {
                State::Speaking(speak::Speaking::new(self.step, world.board.ticket()))
            }
            Step::Act(_) => State::Acting(action::Acting::new(world.board.ticket())),
            Step::Question(question) => {
                State::Asking(question::Asking::new(question, world.board.ticket()).into())
            }
            Step::Guarded(_, step) => State::Guarding(guard::Watch::new(*step).into()),
            Step::Call(goal, terms) => {
                State::Pursuing(goal::Pursuit::new(*goal, bind(terms, frame.arguments)).into())
            }
            Step::Task(_, goals, map) => {
                let goal = map.map_or(goals[0], |map| net::choose(map, goals, world, frame.story));
                State::Pursuing(goal::Pursuit::new(goal, NO_ARGUMENTS).into())
            }
            Step::Assign(who, call) => {
                world.errands.extend(
                    who.character(frame.arguments)
                        .map(|who| (who, *call, *frame.arguments)),
                );
                return Some(Status::Done);
            }
            Step::Need(_, step) => State::Needing(need::Waiting::new(*step).into()),
            Step::Net(net) => State::Netting(net::Marking::new(net, world, frame.story).into()),
            // A reaction may yet use up the time, so the choice waits for it.
            Step::Spare(_) if frame.turn != world.board.turn => return Some(Status::Running),
            Step::Spare(_) if world.board.is_hurried => return Some(Status::Done),
            Step::Spare(step) => only(*step),
            Step::If(condition, then, otherwise) => {
                match if world.holds(frame.story, condition, frame.arguments) {
                    Some(*then)
                } else {
                    *otherwise
                } {
                    Some(step) => only(step),
                    None => return Some(Status::Done),
                }
            }
            Step::Block(_, steps) if steps.is_empty() => return Some(Status::Done),
            Step::Block(Order::Together, steps) => {
                State::Together(steps.iter().copied().map(Node::new).collect())
            }
            Step::Block(Order::OneOf, steps) => only(draw_freshest(steps, world, frame)?),
            Step::Block(order, steps) => {
                let mut rest: Vec<StepId> = steps.iter().rev().copied().collect();
                if *order == Order::Shuffled {
                    rest.shuffle(&mut world.random);
                }
                let first = Node::new(rest.pop()?);
                State::Sequence(rest, first.into())
            }
        };
        None
    }

    /// The nodes that run directly under this one.
    pub fn children(&self) -> Vec<&Node> {
        match &self.state {
            State::Sequence(_, current) => vec![current],
            State::Together(children) => children.iter().collect(),
            State::Pursuing(pursuit) => pursuit
                .attempt
                .iter()
                .map(|attempt| &attempt.node)
                .collect(),
            State::Guarding(watch) => vec![&watch.node],
            State::Asking(asking) => asking.node.iter().collect(),
            State::Needing(waiting) => waiting.node.iter().collect(),
            State::Netting(marking) => marking
                .running
                .iter()
                .flat_map(|(pursuit, _)| &pursuit.attempt)
                .map(|attempt| &attempt.node)
                .collect(),
            _ => Vec::new(),
        }
    }

    /// The innermost goal that is being pursued along the main line of this tree, of those that `fits` takes.
    pub fn innermost(
        &mut self,
        fits: &impl Fn(&goal::Pursuit) -> bool,
    ) -> Option<&mut goal::Pursuit> {
        match &mut self.state {
            State::Sequence(_, current) => current.innermost(fits),
            State::Together(children) => children.first_mut()?.innermost(fits),
            State::Guarding(watch) => watch.node.innermost(fits),
            State::Pursuing(pursuit) => {
                if pursuit.attempt.as_ref()?.node.pursues(fits) {
                    return pursuit.attempt.as_mut()?.node.innermost(fits);
                }
                Some(&mut **pursuit).filter(|pursuit| fits(pursuit))
            }
            _ => None,
        }
    }

    fn pursues(&self, fits: &impl Fn(&goal::Pursuit) -> bool) -> bool {
        matches!(&self.state, State::Pursuing(pursuit) if fits(pursuit))
            || self
                .children()
                .first()
                .is_some_and(|child| child.pursues(fits))
    }
}

/// Draws among the steps not yet drawn, and then the one drawn longest ago. An `if` that would
/// play nothing is drawn only when there is nothing else. Among new lines, the addressee's come first.
fn draw_freshest(steps: &[StepId], world: &mut World, frame: &Frame) -> Option<StepId> {
    let mut shuffled = steps.to_vec();
    shuffled.shuffle(&mut world.random);
    let ahead = Lookahead {
        story: frame.story,
        world,
    };
    let step = shuffled.into_iter().min_by_key(|step| {
        let is_stale = !ahead.is_fresh(*step, frame.arguments);
        let is_anothers = frame
            .addressee
            .is_some_and(|who| !ahead.may_open_with(who, *step, frame.arguments));
        (
            ahead.is_barred(*step, frame.arguments),
            is_stale,
            is_anothers,
            world.board.last_drawn[step.index()],
        )
    })?;
    world.board.last_drawn[step.index()] = Some(world.now);
    Some(step)
}

fn sequence(
    rest: &mut Vec<StepId>,
    current: &mut Node,
    world: &mut World,
    frame: &Frame,
) -> Status {
    loop {
        match current.tick(world, frame) {
            Status::Done => match rest.pop() {
                Some(step) => *current = Node::new(step),
                None => return Status::Done,
            },
            other => return other,
        }
    }
}

fn together(children: &mut Vec<Node>, world: &mut World, frame: &Frame) -> Status {
    let mut outcome = None;
    children.retain_mut(|child| {
        outcome.is_some()
            || match child.tick(world, frame) {
                Status::Running => true,
                Status::Done => false,
                other => outcome.replace(other).is_some(),
            }
    });
    let in_background = |child: &Node| matches!(frame.story.step(child.step), Step::Guarded(guard, _) if guard.meanwhile);
    outcome.unwrap_or(if children.iter().all(in_background) {
        Status::Done
    } else {
        Status::Running
    })
}
