//! Derives, for every step, what it must change, what it may change, and which resources it uses.
//! With these the plot can tell, before a behaviour starts, whether it would spoil a plan.

use crate::story::{
    Action, Change, Effect, Order, Pose, Resource, Step, Story, Summary, Term, Variable,
};
use crate::units::{GoalId, StepId};
use crate::vocabulary::Verb;

/// Goals are followed this many calls deep. Deeper changes are still caught when they are about to be made.
const ROUNDS: usize = 8;

/// One summary for each step. They are blank in a story with no roles and no plot, which reads none.
pub(super) fn summarise(story: &Story) -> Vec<Summary> {
    let mut summaries = vec![Summary::default(); story.steps.len()];
    if !story.autonomy.is_used() {
        return summaries;
    }
    // A step is stored after the steps inside it, so only calls need more than one round.
    for _ in 0..ROUNDS {
        for (index, step) in story.steps.iter().enumerate() {
            summaries[index] = of_step(step, story, &summaries);
        }
    }
    summaries
}

fn of_step(step: &Step, story: &Story, known: &[Summary]) -> Summary {
    let summary = |step: StepId| known[step.index()].clone();
    let of_goal = |goal: GoalId| {
        let behaviours = story.goal(goal).behaviours.iter();
        one_of(behaviours.map(|behaviour| summary(behaviour.body)))
    };
    let children = || step.children().into_iter().map(summary);
    match step {
        Step::Speak(_) => leaf(None, Resource::Voice.bit()),
        Step::Pose(_, Pose::Gesture(gesture, _), _) if !gesture.is_of_the_head() => {
            leaf(None, Resource::Hands.bit())
        }
        Step::Effect(Effect::Set(Variable::Value(id), to)) => {
            leaf(Some(Change::Flag(*id, *to != 0.0)), 0)
        }
        Step::Act(action) => of_action(action),
        Step::Call(goal, arguments) => as_seen_by_caller(of_goal(*goal), arguments),
        Step::Task(..) | Step::Net(_) => perhaps(one_of(step.goals().into_iter().map(of_goal))),
        Step::Assign(..) => Summary::default(),
        Step::Block(Order::OneOf, _) | Step::If(_, _, Some(_)) => one_of(children()),
        Step::Block(..) => all_of(children()),
        Step::Guarded(guard, _) if !(guard.optional || guard.meanwhile) => all_of(children()),
        _ => perhaps(all_of(children())),
    }
}

fn of_action(action: &Action) -> Summary {
    let change = action.object.and_then(|object| match action.verb {
        Verb::Take => Some(Change::Lifts(object)),
        Verb::Put | Verb::Give => Some(Change::LetsGo(object)),
        Verb::Open | Verb::Close => Some(Change::Door(object, action.verb == Verb::Open)),
        _ => None,
    });
    let resources = Resource::needed_for(action.verb).map(Resource::bit).sum();
    leaf(change, resources)
}

/// Puts the call's arguments in place of the goal's parameters.
fn as_seen_by_caller(mut summary: Summary, arguments: &[Term]) -> Summary {
    let argument_for = |term| match term {
        Term::Parameter(slot) => arguments.get(usize::from(slot)).copied().unwrap_or(term),
        Term::Fixed(_) => term,
    };
    for change in summary.must.iter_mut().chain(&mut summary.may) {
        *change = change.map(argument_for);
    }
    summary
}

fn leaf(change: Option<Change>, resources: u8) -> Summary {
    Summary {
        must: change.into_iter().collect(),
        may: change.into_iter().collect(),
        resources,
    }
}

fn all_of(parts: impl Iterator<Item = Summary>) -> Summary {
    parts.fold(Summary::default(), both)
}

/// A change is sure only if every way makes it.
fn one_of(ways: impl Iterator<Item = Summary>) -> Summary {
    let either = |mut one: Summary, other: Summary| {
        one.must.retain(|change| other.must.contains(change));
        both(one, perhaps(other))
    };
    ways.reduce(either).unwrap_or_default()
}

fn both(mut one: Summary, other: Summary) -> Summary {
    add_new(&mut one.must, other.must);
    add_new(&mut one.may, other.may);
    one.resources |= other.resources;
    one
}

fn perhaps(summary: Summary) -> Summary {
    Summary {
        must: Vec::new(),
        ..summary
    }
}

fn add_new(changes: &mut Vec<Change>, more: Vec<Change>) {
    for change in more {
        if !changes.contains(&change) {
            changes.push(change);
        }
    }
}
