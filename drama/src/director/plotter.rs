//! Directs by a plot plan: hands out the points that are ready, protects the links that cross the
//! present, and plans again when one is broken.

use rand::RngExt;

use super::planner::{Plan, Progress, Search};
use crate::event::Happening;
use crate::story::troupe::{Atom, Fact, Literal};
use crate::story::{Entity, Story};
use crate::world::World;

/// Partial plans refined in one step of the story.
const BUDGET: u32 = 60;
/// A point that can be repeated is tried this often.
const MOST_TRIES: u32 = 3;
/// Each visit raises each point's cost by up to this share, so that plots of like cost take turns.
const WHIM: f32 = 0.3;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Stand {
    Ahead,
    UnderWay,
    Past,
}

pub(crate) struct Plotter {
    plan: Plan,
    stands: Vec<Stand>,
    /// The aim being planned for, and why, if this is not the first plan.
    search: Option<(Search, usize, Option<String>)>,
    /// The points that characters have been handed, and have not yet reported on.
    under_way: Vec<usize>,
    costs: Vec<f32>,
    tries: Vec<u32>,
    /// What a character has broken, and is mending.
    pub mending: Vec<Literal>,
}

impl Plotter {
    pub fn new(story: &Story, world: &mut World) -> Plotter {
        let points = &story.troupe.points;
        let mut plotter = Plotter {
            plan: Plan::default(),
            stands: Vec::new(),
            search: None,
            under_way: Vec::new(),
            costs: points
                .iter()
                .map(|point| point.cost * (1.0 + WHIM * world.random.random::<f32>()))
                .collect(),
            tries: vec![0; points.len()],
            mending: Vec::new(),
        };
        plotter.seek(0, None, story, world);
        plotter
    }

    fn seek(&mut self, aim: usize, because: Option<String>, story: &Story, world: &World) {
        let troupe = &story.troupe;
        let Some(wanted) = troupe.aims.get(aim).map(|aim| &aim.wanted) else {
            return self.search = None;
        };
        let needed = troupe
            .points
            .iter()
            .flat_map(|point| &point.needs)
            .chain(wanted)
            .copied();
        let present = needed
            .filter(|literal| world.is_true(story, *literal) || self.mending.contains(literal));
        let is_left = |index: usize| {
            self.tries[index]
                < if troupe.points[index].is_repeatable {
                    MOST_TRIES
                } else {
                    1
                }
        };
        let costs = (0..self.costs.len())
            .map(|index| is_left(index).then_some(self.costs[index]))
            .collect();
        self.search = Some((
            Search::new(wanted, &self.under_way, present.collect(), costs),
            aim,
            because,
        ));
    }

    pub fn is_finished(&self) -> bool {
        self.search.is_none()
            && self.under_way.is_empty()
            && self.stands.iter().all(|stand| *stand == Stand::Past)
    }

    /// The links whose cause has happened and whose use has not begun.
    fn crossing(&self) -> impl Iterator<Item = (Literal, Option<usize>)> {
        let links = self.plan.links.iter().filter(|link| {
            link.from
                .is_none_or(|from| self.stands[from] == Stand::Past)
                && link.to.is_none_or(|to| self.stands[to] == Stand::Ahead)
        });
        links.map(|link| (link.literal, link.to))
    }

    /// Returns the points that are to be handed out now.
    pub fn step(&mut self, story: &Story, world: &mut World) -> Vec<usize> {
        self.plan_on(story, world);
        if self.search.is_some() {
            return Vec::new();
        }
        let points = &story.troupe.points;
        let broken = self.crossing().find(|(literal, _)| {
            !world.is_true(story, *literal) && !self.mending.contains(literal)
        });
        if let Some((literal, to)) = broken {
            let user = to.map_or("the plot's goal", |to| &points[self.plan.steps[to]].name);
            self.seek(
                0,
                Some(format!("{user} needs {}", literal.describe(story))),
                story,
                world,
            );
            return Vec::new();
        }
        let mut ready = Vec::new();
        for step in 0..self.stands.len() {
            let (index, point) = (self.plan.steps[step], &points[self.plan.steps[step]]);
            let is_next = (0..self.stands.len()).all(|other| {
                self.plan.before[step] >> other & 1 == 0 || self.stands[other] == Stand::Past
            });
            let is_free = self
                .under_way
                .iter()
                .all(|other| points[*other].who != point.who)
                && self.mending.is_empty();
            if self.stands[step] != Stand::Ahead || !is_next {
                continue;
            } else if point
                .gives
                .iter()
                .all(|literal| world.is_true(story, *literal))
            {
                self.stands[step] = Stand::Past;
            } else if is_free && world.progress() >= point.after {
                self.stands[step] = Stand::UnderWay;
                self.tries[index] += 1;
                self.under_way.push(index);
                ready.push(index);
            }
        }
        self.protect(story, world);
        ready
    }

    fn protect(&self, story: &Story, world: &mut World) {
        world.protected.clear();
        for (literal, _) in self.crossing() {
            if !world.protected.contains(&literal) {
                world.protected.push(literal);
            }
        }
        for literal in &world.protected {
            if let Atom::Fact(id) = literal.atom
                && let Some(Entity::Thing(thing)) =
                    Fact::subject(&story.troupe.facts[id.index()].condition)
            {
                world.stage.things[thing.index()].matters = true;
            }
        }
    }

    fn plan_on(&mut self, story: &Story, world: &mut World) {
        let Some((mut search, aim, because)) = self.search.take() else {
            return;
        };
        self.plan = match search.advance(&story.troupe.points, BUDGET) {
            Progress::Searching => return self.search = Some((search, aim, because)),
            Progress::Impossible if aim + 1 < story.troupe.aims.len() => {
                return self.seek(aim + 1, because, story, world);
            }
            Progress::Impossible => Plan::default(),
            Progress::Found(plan) => plan,
        };
        let stand = |point| {
            if self.under_way.contains(point) {
                Stand::UnderWay
            } else {
                Stand::Ahead
            }
        };
        self.stands = self.plan.steps.iter().map(stand).collect();
        if let Some(because) = because {
            world.emit(Happening::PlotRepaired {
                because,
                plan: self.to_come(story).map(|(name, _)| name.into()).collect(),
            });
        }
    }

    /// A character has brought a point about, or has failed to.
    pub fn report(&mut self, index: usize, has_succeeded: bool, story: &Story, world: &mut World) {
        let point = &story.troupe.points[index];
        self.under_way.retain(|other| *other != index);
        for literal in point.gives.iter().filter(|_| has_succeeded) {
            if let Atom::Flag(id) = literal.atom {
                world.values[id.index()] = f32::from(u8::from(literal.holds));
            }
        }
        if let Some((_, _, because)) = self.search.take() {
            self.seek(0, because, story, world);
        } else if !has_succeeded {
            self.seek(0, Some(format!("{} failed", point.name)), story, world);
        } else if let Some(step) = self.plan.steps.iter().position(|other| *other == index) {
            self.stands[step] = Stand::Past;
            self.protect(story, world);
        }
    }

    /// The points that are not past, in an order that the plan allows, each with whether it is under way.
    pub fn to_come<'a>(&self, story: &'a Story) -> impl Iterator<Item = (&'a str, bool)> {
        let mut steps: Vec<usize> = (0..self.stands.len())
            .filter(|step| self.stands[*step] != Stand::Past)
            .collect();
        steps.sort_by_key(|step| self.plan.before[*step].count_ones());
        let name = |step: usize| story.troupe.points[self.plan.steps[step]].name.as_str();
        steps
            .into_iter()
            .map(move |step| (name(step), self.stands[step] == Stand::UnderWay))
    }
}

/// The aims for which no plan exists when the story starts, whatever the flags are set to.
pub(crate) fn hopeless_aims(story: &Story) -> Vec<usize> {
    let points = &story.troupe.points;
    let is_given = |literal: &Literal| points.iter().any(|point| point.gives.contains(literal));
    let hopeless = (0..story.troupe.aims.len()).filter(|aim| {
        let wanted = &story.troupe.aims[*aim].wanted;
        let needed = points
            .iter()
            .flat_map(|point| &point.needs)
            .chain(wanted)
            .copied();
        let present = needed.filter(|literal| {
            !is_given(literal) || !literal.holds || matches!(literal.atom, Atom::Fact(_))
        });
        let mut search = Search::new(
            wanted,
            &[],
            present.collect(),
            points.iter().map(|point| Some(point.cost)).collect(),
        );
        !matches!(search.advance(points, u32::MAX), Progress::Found(_))
    });
    hopeless.collect()
}
