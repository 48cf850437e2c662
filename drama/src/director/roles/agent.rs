//! One character, acting of their own accord: their role, the directives that they are handed, and the
//! situations that they run into.

use std::collections::VecDeque;

use crate::event::{Handover, Happening};
use crate::runtime::{Frame, JOINED, Node, Pursuit, Status, draw_excuse};
use crate::story::{Arguments, Entity, Literal, NO_ARGUMENTS, PlotPoint, Resource, Step, Story};
use crate::units::{CharacterId, RunId, StepId, Time};
use crate::world::{Errand, World};

/// A role cannot draw someone away from a directive. A directive can, and only a situation breaks up company.
const ROLE_PRIORITY: i32 = JOINED - 1;
const DIRECTIVE_PRIORITY: i32 = JOINED;
const SITUATION_PRIORITY: i32 = JOINED + 1;
/// What has no more than this left to run is finished before a directive is taken up.
const SOON_SECONDS: f32 = 10.0;
const LONGEST_FINISH: Time = Time::millis(20_000);
/// A character remembers this many things that they have been told to do.
const MOST_ERRANDS: usize = 2;

/// Why a character is directed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Purpose {
    /// To bring about one of the story's plot points.
    Point(usize),
    /// The visitor has sent them.
    Errand,
    /// To mend what they have broken.
    Restoration(Literal),
}

/// A directive that is over.
pub(super) struct Report {
    pub purpose: Purpose,
    pub has_succeeded: bool,
}

/// Steps that are running, with their arguments.
struct Running {
    node: Node,
    arguments: Arguments,
}

impl Running {
    fn new(step: StepId, arguments: Arguments) -> Running {
        Running {
            node: Node::new(step),
            arguments,
        }
    }
}

/// Something that a character is to do in place of their role.
struct Directive {
    purpose: Purpose,
    work: Running,
    /// `None` until it is taken up.
    handover: Option<Handover>,
    finishing: Option<Finishing>,
    /// What explains the break, while it plays.
    transition: Option<Running>,
}

/// The attempt that is being finished before a directive is taken up.
#[derive(Clone, Copy)]
struct Finishing {
    attempt: RunId,
    until: Time,
}

impl Directive {
    fn new(purpose: Purpose, step: StepId, arguments: Arguments) -> Directive {
        Directive {
            purpose,
            work: Running::new(step, arguments),
            handover: None,
            finishing: None,
            transition: None,
        }
    }

    fn point<'a>(&self, story: &'a Story) -> Option<&'a PlotPoint> {
        match self.purpose {
            Purpose::Point(index) => Some(&story.autonomy.points[index]),
            Purpose::Errand | Purpose::Restoration(_) => None,
        }
    }

    fn name<'a>(&self, story: &'a Story) -> &'a str {
        match (self.point(story), story.step(self.work.node.step)) {
            (Some(point), _) => &point.name,
            (None, Step::Call(goal, _)) => &story.goal(*goal).name,
            (None, _) => "",
        }
    }
}

/// The behaviour that a role is in the middle of.
struct Occupation {
    body: StepId,
    attempt: RunId,
    started: Time,
}

pub(crate) struct Agent {
    pub who: CharacterId,
    strand: RunId,
    role: Option<Node>,
    /// The first is the one in hand.
    directives: VecDeque<Directive>,
    situation: Option<Node>,
}

impl Agent {
    pub(super) fn new(who: CharacterId, story: &Story, world: &mut World) -> Agent {
        Agent {
            who,
            strand: world.board.new_run(),
            role: story.autonomy.role_of(who).map(Node::new),
            directives: VecDeque::new(),
            situation: None,
        }
    }

    /// The most pressing of the trees that they run.
    pub fn foremost(&self) -> Option<&Node> {
        let directive = self
            .directives
            .front()
            .map(|directive| &directive.work.node);
        self.situation.as_ref().or(directive).or(self.role.as_ref())
    }

    pub(super) fn has_role(&self) -> bool {
        self.role.is_some()
    }

    pub(super) fn is_in_situation(&self) -> bool {
        self.situation.is_some()
    }

    /// Whether they have more to do than their role.
    pub(super) fn is_occupied(&self) -> bool {
        !self.directives.is_empty() || self.is_in_situation()
    }

    pub(super) fn enter_situation(&mut self, call: StepId) {
        self.situation = Some(Node::new(call));
    }

    pub(super) fn assign_point(&mut self, index: usize, body: StepId) {
        self.directives
            .push_back(Directive::new(Purpose::Point(index), body, NO_ARGUMENTS));
    }

    pub(super) fn assign_restoration(&mut self, literal: Literal, call: StepId) {
        let mut arguments = NO_ARGUMENTS;
        arguments[0] = Entity::Character(self.who);
        self.directives.push_front(Directive::new(
            Purpose::Restoration(literal),
            call,
            arguments,
        ));
    }

    /// Someone in company hears the conversation out first.
    pub(super) fn assign_errand(&mut self, errand: Errand, world: &World) {
        let errands = self
            .directives
            .iter()
            .filter(|directive| directive.purpose == Purpose::Errand);
        if errands.count() >= MOST_ERRANDS {
            return;
        }
        let place = usize::from(self.is_in_company(world)).min(self.directives.len());
        self.directives.insert(
            place,
            Directive::new(Purpose::Errand, errand.call, errand.arguments),
        );
    }

    fn frame<'a>(&self, priority: i32, arguments: &'a Arguments, root: &Frame<'a>) -> Frame<'a> {
        Frame {
            mind: Some(self.who),
            strand: Some(self.strand),
            priority,
            arguments,
            ..*root
        }
    }

    fn is_in_company(&self, world: &World) -> bool {
        world.board.joint_lease(self.who, world.now).is_some()
    }

    /// Whether a situation has them, or someone else's joint behaviour does.
    fn is_held_up(&self, world: &World) -> bool {
        let joint = world.board.joint_lease(self.who, world.now);
        self.is_in_situation() || joint.is_some_and(|lease| lease.strand != Some(self.strand))
    }

    pub(super) fn run_situation(&mut self, world: &mut World, root: &Frame) {
        let frame = self.frame(SITUATION_PRIORITY, &NO_ARGUMENTS, root);
        self.situation
            .take_if(|node| node.run(world, &frame) != Status::Running);
    }

    pub(super) fn run_role(&mut self, world: &mut World, root: &Frame) {
        let mut handovers = self
            .directives
            .iter()
            .filter_map(|directive| directive.handover);
        if handovers.any(|how| how != Handover::Merged) || self.is_held_up(world) {
            return;
        }
        let frame = self.frame(ROLE_PRIORITY, &NO_ARGUMENTS, root);
        self.role
            .take_if(|node| node.run(world, &frame) != Status::Running);
    }

    pub(super) fn run_directive(&mut self, world: &mut World, root: &Frame) -> Option<Report> {
        if self.is_held_up(world) {
            return None;
        }
        let mut directive = self.directives.pop_front()?;
        let status = self.follow(&mut directive, world, root);
        if status == Status::Running {
            self.directives.push_front(directive);
            return None;
        }
        world.mind_mut(self.who).owes_reason = false;
        Some(Report {
            purpose: directive.purpose,
            has_succeeded: status != Status::Failed,
        })
    }

    fn follow(&mut self, directive: &mut Directive, world: &mut World, root: &Frame) -> Status {
        if directive.handover.is_none() {
            let Some(how) = self.choose_handover(directive, world, root) else {
                return Status::Running;
            };
            self.take_up(directive, how, world, root.story);
        }
        // Holding their own company keeps another's role from drawing them in.
        let lease = self
            .frame(ROLE_PRIORITY, &NO_ARGUMENTS, root)
            .lease(self.strand, world.now);
        world
            .board
            .claim([(self.who, Resource::Company)], lease, world.now, false);
        let mut run = |running: &mut Running| {
            let frame = self.frame(DIRECTIVE_PRIORITY, &running.arguments, root);
            running.node.run(world, &frame)
        };
        directive
            .transition
            .take_if(|transition| run(transition) != Status::Running);
        if directive.transition.is_some() {
            return Status::Running;
        }
        run(&mut directive.work)
    }

    fn occupation(&mut self, story: &Story) -> Option<Occupation> {
        let pursuit = self.role.as_mut()?.innermost(&|_| true)?;
        let attempt = pursuit.attempt.as_ref()?;
        Some(Occupation {
            body: pursuit.behaviour(story)?.body,
            attempt: attempt.run,
            started: attempt.started,
        })
    }

    /// Whether to merge a directive with the role, or to break that off. `None` lets the role finish what it
    /// is doing first.
    fn choose_handover(
        &mut self,
        directive: &mut Directive,
        world: &World,
        root: &Frame,
    ) -> Option<Handover> {
        let story = root.story;
        let is_in_company = self.is_in_company(world);
        let occupation = self.occupation(story);
        if let Some(finishing) = directive.finishing {
            let has_finished =
                occupation.is_none_or(|occupation| occupation.attempt != finishing.attempt);
            return match has_finished {
                _ if is_in_company => None,
                true => Some(Handover::FinishedFirst),
                false => (world.now >= finishing.until).then_some(Handover::BrokeOff),
            };
        }
        let Some(occupation) = occupation else {
            return Some(Handover::AtOnce);
        };
        let resources = |step: StepId| story.summary(step).resources;
        if !is_in_company && resources(occupation.body) & resources(directive.work.node.step) == 0 {
            return Some(Handover::Merged);
        }
        let seconds_left =
            root.estimates.seconds(occupation.body) - (world.now - occupation.started).seconds();
        let can_wait = directive.point(story).is_some_and(|point| !point.is_urgent);
        if is_in_company || (can_wait && seconds_left < SOON_SECONDS) {
            directive.finishing = Some(Finishing {
                attempt: occupation.attempt,
                until: world.now + LONGEST_FINISH,
            });
            return None;
        }
        Some(Handover::BrokeOff)
    }

    fn take_up(
        &mut self,
        directive: &mut Directive,
        how: Handover,
        world: &mut World,
        story: &Story,
    ) {
        if let Some(point) = directive.point(story) {
            // The reply to the visitor explains an errand, and a restoration explains itself.
            if how == Handover::BrokeOff {
                directive.transition = self.break_off(world, story);
            }
            world.announce_scene(story, &point.name);
        }
        world.emit(Happening::Directive {
            who: story.character(self.who).id.clone(),
            name: directive.name(story).to_owned(),
            how,
        });
        directive.handover = Some(how);
        world.mind_mut(self.who).owes_reason = false;
    }

    /// A behaviour that says how it is broken off is abandoned. Any other is left with an excuse, for later.
    fn break_off(&mut self, world: &mut World, story: &Story) -> Option<Running> {
        let own_words = |pursuit: &Pursuit| pursuit.behaviour(story)?.breaking_off;
        if let Some(pursuit) = self
            .role
            .as_mut()?
            .innermost(&|pursuit| own_words(pursuit).is_some())
        {
            let step = own_words(pursuit)?;
            pursuit.attempt = None;
            return Some(Running::new(step, pursuit.arguments));
        }
        if !world.mind(self.who).owes_reason {
            return None;
        }
        let excuse = draw_excuse(self.who, world, story);
        if excuse.is_none() {
            let name = &story.character(self.who).id;
            world.fault(format!("{name} broke off without a visible reason"));
        }
        Some(Running::new(excuse?, NO_ARGUMENTS))
    }
}
