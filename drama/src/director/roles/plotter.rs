//! Directs by a plot plan: hands out the points that are ready, protects the links that cross the
//! present, and plans again when one is broken.

use rand::RngExt;

use crate::event::Happening;
use crate::planner::{Link, Plan, Progress, Search};
use crate::story::{Atom, Entity, Fact, Literal, PlotPoint, Story};
use crate::world::World;

/// Partial plans refined in one step of the story.
const PLANS_PER_STEP: u32 = 60;
/// A point that can be repeated is tried this often.
const MOST_TRIES: u32 = 3;
/// Each visit raises each point's cost by up to this share, so that plots of like cost take turns.
const COST_JITTER: f32 = 0.3;

/// How far one step of the plan has got.
#[derive(Clone, Copy, Debug, PartialEq)]
enum StepState {
    Ahead,
    UnderWay,
    Past,
}

/// A search that goes on over several steps of the story.
struct Planning {
    search: Search,
    /// Which of the story's aims it is for.
    aim: usize,
    /// What broke the plan before, if this is not the first.
    because: Option<String>,
}

/// A plot point that is not past.
pub(crate) struct ComingPoint<'a> {
    pub name: &'a str,
    pub is_under_way: bool,
}

pub(crate) struct Plotter {
    plan: Plan,
    /// For each step of the plan.
    states: Vec<StepState>,
    planning: Option<Planning>,
    /// The points that characters have been handed, and have not yet reported on.
    under_way: Vec<usize>,
    /// For each point.
    costs: Vec<f32>,
    tries: Vec<u32>,
    /// What a character has broken, and is mending.
    pub(super) mending: Vec<Literal>,
}

impl Plotter {
    pub(super) fn new(story: &Story, world: &mut World) -> Plotter {
        let points = &story.autonomy.points;
        let jittered =
            |point: &PlotPoint| point.cost * (1.0 + COST_JITTER * world.random.random::<f32>());
        let mut plotter = Plotter {
            plan: Plan::default(),
            states: Vec::new(),
            planning: None,
            under_way: Vec::new(),
            costs: points.iter().map(jittered).collect(),
            tries: vec![0; points.len()],
            mending: Vec::new(),
        };
        plotter.start_planning(0, None, story, world);
        plotter
    }

    pub(super) fn is_finished(&self) -> bool {
        let is_played = self.states.iter().all(|state| *state == StepState::Past);
        is_played && self.planning.is_none() && self.under_way.is_empty()
    }

    /// The points that are not past, in an order that the plan allows.
    pub fn to_come<'a>(&self, story: &'a Story) -> Vec<ComingPoint<'a>> {
        let mut steps: Vec<usize> = (0..self.states.len()).collect();
        steps.retain(|step| self.states[*step] != StepState::Past);
        steps.sort_by_key(|step| self.plan.predecessors(*step));
        let describe = |step: usize| ComingPoint {
            name: &self.point_at(step, story).name,
            is_under_way: self.states[step] == StepState::UnderWay,
        };
        steps.into_iter().map(describe).collect()
    }

    /// Returns the points that are to be handed out now.
    pub(super) fn step(&mut self, story: &Story, world: &mut World) -> Vec<usize> {
        self.go_on_planning(story, world);
        if self.planning.is_none()
            && let Some(because) = self.broken_link(story, world)
        {
            self.start_planning(0, Some(because), story, world);
        }
        if self.planning.is_some() {
            return Vec::new();
        }
        let ready = self.begin_ready_points(story, world);
        self.protect(story, world);
        ready
    }

    pub(super) fn point_succeeded(&mut self, index: usize, story: &Story, world: &mut World) {
        self.under_way.retain(|other| *other != index);
        for literal in &story.autonomy.points[index].gives {
            if let Atom::Flag(id) = literal.atom {
                world.values[id.index()] = f32::from(literal.holds);
            }
        }
        if let Some(outdated) = self.planning.take() {
            self.start_planning(0, outdated.because, story, world);
        } else if let Some(step) = self.plan.steps.iter().position(|other| *other == index) {
            self.states[step] = StepState::Past;
            self.protect(story, world);
        }
    }

    pub(super) fn point_failed(&mut self, index: usize, story: &Story, world: &World) {
        self.under_way.retain(|other| *other != index);
        let because = match self.planning.take() {
            Some(outdated) => outdated.because,
            None => Some(format!("{} failed", story.autonomy.points[index].name)),
        };
        self.start_planning(0, because, story, world);
    }

    fn point_at<'a>(&self, step: usize, story: &'a Story) -> &'a PlotPoint {
        &story.autonomy.points[self.plan.steps[step]]
    }

    fn start_planning(
        &mut self,
        aim: usize,
        because: Option<String>,
        story: &Story,
        world: &World,
    ) {
        let points = &story.autonomy.points;
        let Some(wanted) = story.autonomy.aims.get(aim) else {
            self.planning = None;
            return;
        };
        let cost = |index: usize| {
            let most_tries = if points[index].is_repeatable {
                MOST_TRIES
            } else {
                1
            };
            (self.tries[index] < most_tries).then_some(self.costs[index])
        };
        let costs = (0..points.len()).map(cost).collect();
        let is_true = |literal| self.can_count_on(literal, story, world);
        let search = Search::new(wanted, points, &self.under_way, costs, is_true);
        self.planning = Some(Planning {
            search,
            aim,
            because,
        });
    }

    fn can_count_on(&self, literal: Literal, story: &Story, world: &World) -> bool {
        world.is_true(story, literal) || self.mending.contains(&literal)
    }

    /// An aim that cannot be reached gives way to the next, and the last to an empty plan.
    fn go_on_planning(&mut self, story: &Story, world: &mut World) {
        let Some(mut planning) = self.planning.take() else {
            return;
        };
        self.plan = match planning
            .search
            .advance(&story.autonomy.points, PLANS_PER_STEP)
        {
            Progress::Searching => {
                self.planning = Some(planning);
                return;
            }
            Progress::Impossible if planning.aim + 1 < story.autonomy.aims.len() => {
                self.start_planning(planning.aim + 1, planning.because, story, world);
                return;
            }
            Progress::Impossible => Plan::default(),
            Progress::Found(plan) => plan,
        };
        let state = |point| {
            if self.under_way.contains(point) {
                StepState::UnderWay
            } else {
                StepState::Ahead
            }
        };
        self.states = self.plan.steps.iter().map(state).collect();
        if let Some(because) = planning.because {
            let to_come = self.to_come(story);
            let plan = to_come.iter().map(|point| point.name.to_owned()).collect();
            world.emit(Happening::PlotRepaired { because, plan });
        }
    }

    /// The links whose cause has happened and whose use has not begun.
    fn crossing_links(&self) -> impl Iterator<Item = &Link> {
        self.plan.links.iter().filter(|link| {
            let is_caused = link
                .from
                .is_none_or(|from| self.states[from] == StepState::Past);
            let is_unused = link.to.is_none_or(|to| self.states[to] == StepState::Ahead);
            is_caused && is_unused
        })
    }

    /// Describes the first crossing link that no longer holds.
    fn broken_link(&self, story: &Story, world: &World) -> Option<String> {
        let link = self
            .crossing_links()
            .find(|link| !self.can_count_on(link.literal, story, world))?;
        let user = link
            .to
            .map_or("the plot's goal", |step| &self.point_at(step, story).name);
        Some(format!("{user} needs {}", story.describe(link.literal)))
    }

    /// Whether all that must come before a step is past.
    fn is_next(&self, step: usize) -> bool {
        let mut before = (0..self.states.len()).filter(|other| self.plan.precedes(*other, step));
        self.states[step] == StepState::Ahead
            && before.all(|other| self.states[other] == StepState::Past)
    }

    /// A point whose effects have come about anyway is passed over.
    fn begin_ready_points(&mut self, story: &Story, world: &World) -> Vec<usize> {
        let points = &story.autonomy.points;
        let mut ready = Vec::new();
        for step in 0..self.states.len() {
            if !self.is_next(step) {
                continue;
            }
            let index = self.plan.steps[step];
            let point = &points[index];
            let is_free = self
                .under_way
                .iter()
                .all(|other| points[*other].who != point.who);
            if point
                .gives
                .iter()
                .all(|literal| world.is_true(story, *literal))
            {
                self.states[step] = StepState::Past;
            } else if is_free && self.mending.is_empty() && world.progress() >= point.after {
                self.states[step] = StepState::UnderWay;
                self.tries[index] += 1;
                self.under_way.push(index);
                ready.push(index);
            }
        }
        ready
    }

    fn protect(&self, story: &Story, world: &mut World) {
        world.protected.clear();
        for link in self.crossing_links() {
            if !world.protected.contains(&link.literal) {
                world.protected.push(link.literal);
            }
            if let Atom::Fact(id) = link.literal.atom
                && let Some(Entity::Thing(thing)) = Fact::subject(&story.fact(id).condition)
            {
                world.stage.thing_mut(thing).matters = true;
            }
        }
    }
}
