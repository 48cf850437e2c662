//! A partial-order planner with causal links, which puts a story's plot points in order.
//!
//! A partial plan has two kinds of flaw: a need that nothing supplies yet, and a step that threatens
//! a link. The search takes the cheapest plan, and mends one flaw in every possible way. It can be
//! put down and taken up again, so that no step of the story waits for it.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::story::{Aim, Atom, Literal, PlotPoint};

/// One bit for each step of a plan.
type StepSet = u32;

const MOST_STEPS: usize = 24;
const MOST_EXPANSIONS: u32 = 6000;
/// In ranking plans, a need that is still open counts for this many times less than a unit of cost.
const RANKS_PER_COST: f32 = 100.0;

/// One step makes a literal true for another, and nothing may undo it in between.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Link {
    /// `None` if the literal is true already.
    pub from: Option<usize>,
    /// `None` for the plot's aim.
    pub to: Option<usize>,
    pub literal: Literal,
}

/// A literal that no link supplies yet.
#[derive(Clone, Copy, Debug)]
struct Need {
    /// `None` for the plot's aim.
    step: Option<usize>,
    literal: Literal,
}

/// A step that could undo a link while it is needed.
struct Threat {
    step: usize,
    link: Link,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Plan {
    /// Each step's plot point.
    pub steps: Vec<usize>,
    pub links: Vec<Link>,
    /// For each step, all that must come before it.
    before: Vec<StepSet>,
    open: Vec<Need>,
}

impl Plan {
    pub fn precedes(&self, first: usize, second: usize) -> bool {
        self.before[second] >> first & 1 == 1
    }

    /// How many steps must come before this one. Sorting by it gives an order that the plan allows.
    pub fn predecessors(&self, step: usize) -> u32 {
        self.before[step].count_ones()
    }

    /// `None` if the opposite order is already settled.
    fn ordered(mut self, first: usize, second: usize) -> Option<Plan> {
        if first == second || self.precedes(second, first) {
            return None;
        }
        let earlier = self.before[first] | 1 << first;
        for step in 0..self.steps.len() {
            if step == second || self.precedes(second, step) {
                self.before[step] |= earlier;
            }
        }
        Some(self)
    }

    /// The plan in which `from` supplies the need, if it can come early enough.
    fn linked(mut self, from: Option<usize>, need: Need) -> Option<Plan> {
        self.links.push(Link {
            from,
            to: need.step,
            literal: need.literal,
        });
        match (from, need.step) {
            (Some(from), Some(to)) => self.ordered(from, to),
            _ => Some(self),
        }
    }

    /// Adds a step for a plot point, and returns its number.
    fn add_step(&mut self, point: usize, needs: &[Literal]) -> usize {
        let step = self.steps.len();
        self.steps.push(point);
        self.before.push(0);
        for &literal in needs {
            self.open.push(Need {
                step: Some(step),
                literal,
            });
        }
        step
    }

    fn first_threat(&self, points: &[PlotPoint]) -> Option<Threat> {
        for &link in &self.links {
            for (step, point) in self.steps.iter().enumerate() {
                if points[*point].gives.contains(&link.literal.negated())
                    && self.may_come_within(step, link)
                {
                    return Some(Threat { step, link });
                }
            }
        }
        None
    }

    fn may_come_within(&self, step: usize, link: Link) -> bool {
        let is_after = link
            .to
            .is_some_and(|to| to == step || self.precedes(to, step));
        let is_before = link.from.is_some_and(|from| self.precedes(step, from));
        !is_after && !is_before
    }
}

pub(crate) enum Progress {
    Searching,
    Found(Plan),
    Impossible,
}

pub(crate) struct Search {
    /// For each plot point that may be added, its cost.
    costs: Vec<Option<f32>>,
    /// What is true now, of all that any point or aim needs.
    present: Vec<Literal>,
    /// How many steps were under way when the search began. Nothing can be put before them.
    begun: usize,
    plans: Vec<Plan>,
    /// The rank and the index of each plan that has yet to be refined.
    frontier: BinaryHeap<Reverse<(u32, usize)>>,
    expansions: u32,
}

impl Search {
    /// `is_true` tells which literals hold to start with. `under_way` has the points that have been begun.
    pub fn new(
        aim: &Aim,
        points: &[PlotPoint],
        under_way: &[usize],
        costs: Vec<Option<f32>>,
        is_true: impl Fn(Literal) -> bool,
    ) -> Search {
        let needed = points
            .iter()
            .flat_map(|point| &point.needs)
            .chain(&aim.wanted);
        let present = needed
            .copied()
            .filter(|literal| is_true(*literal))
            .collect();
        let open = aim.wanted.iter().map(|&literal| Need {
            step: None,
            literal,
        });
        let plan = Plan {
            steps: under_way.to_vec(),
            links: Vec::new(),
            before: vec![0; under_way.len()],
            open: open.collect(),
        };
        Search {
            costs,
            present,
            begun: under_way.len(),
            plans: vec![plan],
            frontier: BinaryHeap::from([Reverse((0, 0))]),
            expansions: 0,
        }
    }

    /// Refines at most `budget` partial plans, the cheapest first.
    pub fn advance(&mut self, points: &[PlotPoint], budget: u32) -> Progress {
        for _ in 0..budget {
            self.expansions += 1;
            if self.expansions > MOST_EXPANSIONS {
                return Progress::Impossible;
            }
            let Some(Reverse((_, index))) = self.frontier.pop() else {
                return Progress::Impossible;
            };
            let mut plan = std::mem::take(&mut self.plans[index]);
            if let Some(threat) = plan.first_threat(points) {
                self.resolve(plan, threat);
            } else if let Some(need) = plan.open.pop() {
                self.supply(&plan, need, points);
            } else {
                return Progress::Found(plan);
            }
        }
        Progress::Searching
    }

    /// Both ways of keeping a step out of a link: before its start, and after its end.
    fn resolve(&mut self, plan: Plan, Threat { step, link }: Threat) {
        if let Some(from) = link.from
            && from >= self.begun
        {
            self.consider(plan.clone().ordered(step, from));
        }
        if let Some(to) = link.to
            && step >= self.begun
        {
            self.consider(plan.ordered(to, step));
        }
    }

    /// Every way of making a literal true for a step: the present, a step of the plan, or a new one.
    fn supply(&mut self, plan: &Plan, need: Need, points: &[PlotPoint]) {
        let supplies = |point: usize| points[point].gives.contains(&need.literal);
        if self.present.contains(&need.literal) {
            self.consider(plan.clone().linked(None, need));
        }
        for (step, point) in plan.steps.iter().enumerate() {
            if supplies(*point) {
                self.consider(plan.clone().linked(Some(step), need));
            }
        }
        if plan.steps.len() >= MOST_STEPS {
            return;
        }
        for (index, point) in points.iter().enumerate() {
            if supplies(index) && !plan.steps.contains(&index) && self.costs[index].is_some() {
                let mut longer = plan.clone();
                let step = longer.add_step(index, &point.needs);
                self.consider(longer.linked(Some(step), need));
            }
        }
    }

    /// Adds a plan to the frontier, if its orderings were consistent.
    fn consider(&mut self, plan: Option<Plan>) {
        let Some(plan) = plan else {
            return;
        };
        let cost: f32 = plan
            .steps
            .iter()
            .filter_map(|point| self.costs[*point])
            .sum();
        let rank = (cost * RANKS_PER_COST) as u32 + plan.open.len() as u32;
        self.frontier.push(Reverse((rank, self.plans.len())));
        self.plans.push(plan);
    }
}

/// Whether no plan reaches the aim when the story starts, whatever the flags are set to.
pub(crate) fn is_hopeless(aim: &Aim, points: &[PlotPoint]) -> bool {
    let may_be_true = |literal: Literal| {
        let is_given = points.iter().any(|point| point.gives.contains(&literal));
        !is_given || !literal.holds || matches!(literal.atom, Atom::Fact(_))
    };
    let costs = points.iter().map(|point| Some(point.cost)).collect();
    let mut search = Search::new(aim, points, &[], costs, may_be_true);
    !matches!(search.advance(points, u32::MAX), Progress::Found(_))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::diagnostic::Location;

    fn flag(index: usize) -> Literal {
        Literal {
            atom: Atom::Flag(index.into()),
            holds: true,
        }
    }

    fn point(needs: &[Literal], gives: &[Literal]) -> PlotPoint {
        PlotPoint {
            name: String::new(),
            who: 0.into(),
            needs: needs.to_vec(),
            gives: gives.to_vec(),
            cost: 1.0,
            after: 0.0,
            is_urgent: false,
            is_repeatable: false,
            body: 0.into(),
        }
    }

    fn aim(wanted: &[Literal]) -> Aim {
        Aim {
            wanted: wanted.to_vec(),
            at: Location::of_file("test"),
        }
    }

    #[test]
    fn a_point_that_undoes_what_another_needs_comes_after_it() {
        let door_is_open = flag(0);
        let leave = point(&[door_is_open], &[flag(1)]);
        let lock_up = point(&[], &[flag(2), door_is_open.negated()]);
        let points = [leave, lock_up];
        let costs = vec![Some(1.0); 2];
        let aim = aim(&[flag(1), flag(2)]);
        let mut search = Search::new(&aim, &points, &[], costs, |literal| literal == door_is_open);
        let Progress::Found(plan) = search.advance(&points, 100) else {
            panic!("there is a plan");
        };
        let step_of = |point| plan.steps.iter().position(|own| *own == point).unwrap();
        assert!(plan.precedes(step_of(0), step_of(1)));
    }

    #[test]
    fn points_that_each_need_the_other_first_are_hopeless() {
        let circular = [point(&[flag(0)], &[flag(1)]), point(&[flag(1)], &[flag(0)])];
        assert!(is_hopeless(&aim(&[flag(1)]), &circular));
        assert!(!is_hopeless(&aim(&[flag(1)]), &circular[..1]));
    }
}
