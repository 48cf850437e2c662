//! A partial-order planner with causal links. Its search can be put down and taken up again, so that
//! no step of the story waits for it.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::story::troupe::{Literal, Point};

/// One bit for each step.
type Steps = u32;
const MOST_STEPS: usize = 24;
const MOST_EXPANSIONS: u32 = 6000;

/// `from` is `None` for the present, and `to` for the plot's aim.
#[derive(Clone, Copy, Debug)]
pub(super) struct Link {
    pub from: Option<usize>,
    pub to: Option<usize>,
    pub literal: Literal,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Plan {
    /// Each step's plot point.
    pub steps: Vec<usize>,
    /// For each step, all that must come before it.
    pub before: Vec<Steps>,
    pub links: Vec<Link>,
    open: Vec<(Option<usize>, Literal)>,
}

impl Plan {
    fn precedes(&self, first: usize, second: usize) -> bool {
        self.before[second] >> first & 1 == 1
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

    fn linked(mut self, link: Link) -> Option<Plan> {
        self.links.push(link);
        match (link.from, link.to) {
            (Some(from), Some(to)) => self.ordered(from, to),
            _ => Some(self),
        }
    }

    /// A step that could undo a link while it is needed.
    fn threat(&self, points: &[Point]) -> Option<(usize, Link)> {
        self.links.iter().find_map(|link| {
            let threatens = |step: &usize| {
                points[self.steps[*step]]
                    .gives
                    .contains(&link.literal.negated())
                    && link
                        .to
                        .is_none_or(|to| to != *step && !self.precedes(to, *step))
                    && link.from.is_none_or(|from| !self.precedes(*step, from))
            };
            (0..self.steps.len())
                .find(threatens)
                .map(|step| (step, *link))
        })
    }
}

pub(super) enum Progress {
    Searching,
    Found(Plan),
    Impossible,
}

pub(super) struct Search {
    /// For each plot point that may be added, its cost.
    costs: Vec<Option<f32>>,
    /// What is true now, of all that any point or aim needs.
    present: Vec<Literal>,
    /// How many steps were under way when the search began. Nothing can be put before them.
    begun: usize,
    plans: Vec<Plan>,
    frontier: BinaryHeap<Reverse<(u32, usize)>>,
    expansions: u32,
}

impl Search {
    pub fn new(
        aim: &[Literal],
        under_way: &[usize],
        present: Vec<Literal>,
        costs: Vec<Option<f32>>,
    ) -> Search {
        let open = aim.iter().map(|literal| (None, *literal)).collect();
        let plan = Plan {
            steps: under_way.to_vec(),
            before: vec![0; under_way.len()],
            links: Vec::new(),
            open,
        };
        let frontier = BinaryHeap::from([Reverse((0, 0))]);
        Search {
            costs,
            present,
            begun: under_way.len(),
            plans: vec![plan],
            frontier,
            expansions: 0,
        }
    }

    /// Refines at most this many partial plans, the cheapest first.
    pub fn advance(&mut self, points: &[Point], budget: u32) -> Progress {
        for _ in 0..budget {
            self.expansions += 1;
            let Some(Reverse((_, index))) = self
                .frontier
                .pop()
                .filter(|_| self.expansions <= MOST_EXPANSIONS)
            else {
                return Progress::Impossible;
            };
            let mut plan = std::mem::take(&mut self.plans[index]);
            if let Some((step, link)) = plan.threat(points) {
                let earlier = link
                    .from
                    .filter(|from| *from >= self.begun)
                    .and_then(|from| plan.clone().ordered(step, from));
                let later = link
                    .to
                    .filter(|_| step >= self.begun)
                    .and_then(|to| plan.ordered(to, step));
                earlier
                    .into_iter()
                    .chain(later)
                    .for_each(|plan| self.consider(plan));
            } else if let Some((to, literal)) = plan.open.pop() {
                self.supply(&plan, to, literal, points);
            } else {
                return Progress::Found(plan);
            }
        }
        Progress::Searching
    }

    /// Every way of making a literal true for a step: the present, a step of the plan, or a new one.
    fn supply(&mut self, plan: &Plan, to: Option<usize>, literal: Literal, points: &[Point]) {
        let gives = |point: usize| points[point].gives.contains(&literal);
        let old = (0..plan.steps.len())
            .filter(|step| gives(plan.steps[*step]))
            .map(Some);
        for from in self
            .present
            .contains(&literal)
            .then_some(None)
            .into_iter()
            .chain(old)
        {
            plan.clone()
                .linked(Link { from, to, literal })
                .into_iter()
                .for_each(|plan| self.consider(plan));
        }
        for point in (0..points.len()).filter(|point| gives(*point) && !plan.steps.contains(point))
        {
            if self.costs[point].is_some() && plan.steps.len() < MOST_STEPS {
                let (mut plan, step) = (plan.clone(), plan.steps.len());
                plan.steps.push(point);
                plan.before.push(0);
                plan.open
                    .extend(points[point].needs.iter().map(|need| (Some(step), *need)));
                plan.linked(Link {
                    from: Some(step),
                    to,
                    literal,
                })
                .into_iter()
                .for_each(|plan| self.consider(plan));
            }
        }
    }

    fn consider(&mut self, plan: Plan) {
        let cost: f32 = plan
            .steps
            .iter()
            .filter_map(|point| self.costs[*point])
            .sum();
        self.frontier.push(Reverse((
            (cost * 100.0) as u32 + plan.open.len() as u32,
            self.plans.len(),
        )));
        self.plans.push(plan);
    }
}
