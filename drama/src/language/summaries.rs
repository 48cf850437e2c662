//! Derives, for every step, what it must change, what it may change, and which resources it uses.

use crate::runtime::Resource;
use crate::story::Story;
use crate::story::behaviour::{Order, Pose, Step};
use crate::story::condition::{Effect, Term, Variable};
use crate::story::troupe::{Change, Summary};
use crate::units::{GoalId, StepId};
use crate::vocabulary::Verb;

/// Goals are followed this many calls deep. Deeper changes are still caught when they are about to be made.
const ROUNDS: usize = 8;

pub(super) fn summarise(story: &Story) -> Vec<Summary> {
    let mut summaries = vec![Summary::default(); story.steps.len()];
    let rounds = if story.troupe.roles.is_empty() && story.troupe.aims.is_empty() {
        0
    } else {
        ROUNDS
    };
    // A step is stored after the steps inside it, so only calls need more than one round.
    for _ in 0..rounds {
        for (index, step) in story.steps.iter().enumerate() {
            summaries[index] = of(step, story, &summaries);
        }
    }
    summaries
}

fn add(changes: &mut Vec<Change>, more: Vec<Change>) {
    for change in more {
        if !changes.contains(&change) {
            changes.push(change);
        }
    }
}

impl Summary {
    fn leaf(change: Option<Change>, resources: u8) -> Summary {
        Summary {
            must: change.into_iter().collect(),
            may: change.into_iter().collect(),
            resources,
        }
    }

    fn and(mut self, other: Summary) -> Summary {
        add(&mut self.must, other.must);
        add(&mut self.may, other.may);
        Summary {
            resources: self.resources | other.resources,
            ..self
        }
    }

    fn or(mut self, other: Summary) -> Summary {
        self.must.retain(|change| other.must.contains(change));
        self.and(other.perhaps())
    }

    fn perhaps(self) -> Summary {
        Summary {
            must: Vec::new(),
            ..self
        }
    }
}

fn of(step: &Step, story: &Story, known: &[Summary]) -> Summary {
    let get = |step: StepId| known[step.index()].clone();
    let either =
        |ways: &mut dyn Iterator<Item = Summary>| ways.reduce(Summary::or).unwrap_or_default();
    let of_goal = |goal: GoalId| {
        either(
            &mut story.goals[goal.index()]
                .behaviours
                .iter()
                .map(|way| get(way.body)),
        )
    };
    let all = || {
        step.children()
            .into_iter()
            .map(get)
            .fold(Summary::default(), Summary::and)
    };
    match step {
        Step::Speak(_) => Summary::leaf(None, Resource::Voice.bit()),
        Step::Pose(_, Pose::Gesture(gesture, _), _) if !gesture.is_of_the_head() => {
            Summary::leaf(None, Resource::Hands.bit())
        }
        Step::Effect(Effect::Set(Variable::Value(id), to)) => {
            Summary::leaf(Some(Change::Flag(*id, *to != 0.0)), 0)
        }
        Step::Act(action) => {
            let change = action.object.and_then(|object| match action.verb {
                Verb::Take => Some(Change::Lifts(object)),
                Verb::Put | Verb::Give => Some(Change::LetsGo(object)),
                Verb::Open | Verb::Close => Some(Change::Door(object, action.verb == Verb::Open)),
                _ => None,
            });
            let parts = [
                (Resource::Legs, action.verb.needs_legs()),
                (Resource::Hands, action.verb.needs_hands()),
            ];
            Summary::leaf(
                change,
                parts
                    .iter()
                    .filter(|(_, needed)| *needed)
                    .map(|(part, _)| part.bit())
                    .sum(),
            )
        }
        Step::Call(goal, terms) => {
            let outer = |term| {
                if let Term::Parameter(slot) = term {
                    terms.get(usize::from(slot)).copied().unwrap_or(term)
                } else {
                    term
                }
            };
            let Summary {
                must,
                may,
                resources,
            } = of_goal(*goal);
            let [must, may] = [must, may].map(|changes| {
                changes
                    .into_iter()
                    .map(|change| change.map(outer))
                    .collect()
            });
            Summary {
                must,
                may,
                resources,
            }
        }
        Step::Task(..) | Step::Net(_) => {
            either(&mut step.goals().into_iter().map(of_goal)).perhaps()
        }
        Step::Assign(..) => Summary::default(),
        Step::Block(Order::OneOf, steps) => either(&mut steps.iter().copied().map(get)),
        Step::If(_, then, Some(otherwise)) => get(*then).or(get(*otherwise)),
        Step::Block(..) => all(),
        Step::Guarded(guard, _) if !(guard.optional || guard.meanwhile) => all(),
        _ => all().perhaps(),
    }
}
