//! Finds beats that no visit can reach. It errs toward silence: what it reports is certain.
//!
//! This is abstract interpretation over intervals. Each value has the range that it can have, and
//! whatever can be played widens the ranges, until nothing more becomes playable.

use std::mem;

use crate::diagnostic::Diagnostic;
use crate::story::{Atom, Comparison, Condition, Effect, Quantity, Step, Story, Variable};
use crate::units::{StepId, ValueId};

pub(super) fn unreachable_beats(story: &Story) -> Vec<Diagnostic> {
    let mut reach = Reach::new(story);
    reach.allow_rules();
    reach.allow_roles_and_plot();
    reach.allow_visitors_choices();
    while mem::take(&mut reach.has_grown) {
        reach.try_beats();
        reach.try_mixins();
    }

    let help = "its `when`, or its scene's, needs a flag, a value or a beat that nothing reachable provides";
    let mut problems = Vec::new();
    for (beat, is_reached) in story.beats.iter().zip(reach.beats) {
        if !is_reached {
            problems.push(
                beat.at
                    .warning(format!("`{}` can never be played", beat.name), help),
            );
        }
    }
    problems
}

/// The least and the most that a number can be.
#[derive(Clone, Copy)]
struct Range {
    least: f32,
    most: f32,
}

impl Range {
    fn new(least: f32, most: f32) -> Range {
        Range { least, most }
    }

    /// Whether comparing a number of this range with one of the other can give this outcome.
    fn can_compare(self, comparison: Comparison, other: Range, outcome: bool) -> bool {
        let can_be_less = self.least < other.most;
        let can_be_equal = self.least <= other.most && other.least <= self.most;
        let can_be_more = self.most > other.least;
        (can_be_less && comparison.holds(0.0, 1.0) == outcome)
            || (can_be_equal && comparison.holds(0.0, 0.0) == outcome)
            || (can_be_more && comparison.holds(1.0, 0.0) == outcome)
    }
}

/// What can have happened so far.
struct Reach<'a> {
    story: &'a Story,
    beats: Vec<bool>,
    goals: Vec<bool>,
    mixins: Vec<bool>,
    values: Vec<Range>,
    has_grown: bool,
}

impl<'a> Reach<'a> {
    fn new(story: &'a Story) -> Reach<'a> {
        let initial = story.values.iter().map(|value| value.initial);
        Reach {
            story,
            beats: vec![false; story.beats.len()],
            goals: vec![false; story.goals.len()],
            mixins: vec![false; story.mixins.len()],
            values: initial.map(|number| Range::new(number, number)).collect(),
            has_grown: true,
        }
    }

    /// Notices, shifts and scenes are all taken to have their effects.
    fn allow_rules(&mut self) {
        for notice in &self.story.notices {
            self.apply_all(&notice.effects);
        }
        for shift in &self.story.shifts {
            self.apply_all(&shift.effects);
        }
        for scene in &self.story.scenes {
            self.apply_all(&scene.on_start);
            self.apply_all(&scene.on_success);
        }
    }

    fn allow_roles_and_plot(&mut self) {
        let autonomy = &self.story.autonomy;
        self.play(autonomy.roles.iter().map(|role| role.step));
        self.play(autonomy.restorations.iter().map(|mending| mending.call));
        self.play(autonomy.situations.iter().map(|situation| situation.call));
        self.play(autonomy.points.iter().map(|point| point.body));
        for literal in autonomy.points.iter().flat_map(|point| &point.gives) {
            if let Atom::Flag(flag) = literal.atom {
                self.widen(flag, 0.0);
                self.widen(flag, 1.0);
            }
        }
    }

    /// A visitor may turn any dial, and tell anything that can be remembered.
    fn allow_visitors_choices(&mut self) {
        for dial in &self.story.dials {
            self.widen(dial.value, 0.0);
            self.widen(dial.value, 1.0);
        }
        for prompt in &self.story.hearing.prompts {
            if let Some(memory) = &prompt.memory {
                self.widen(memory.value, memory.number);
            }
        }
    }

    fn try_beats(&mut self) {
        let story = self.story;
        for (index, beat) in story.beats.iter().enumerate() {
            let scene = beat.scene.map(|scene| story.scene(scene));
            let scene_opens = scene.is_none_or(|scene| self.can_be(&scene.precondition, true));
            if scene_opens && self.can_be(&beat.precondition, true) {
                self.enter_beat(index);
            }
        }
    }

    fn try_mixins(&mut self) {
        for (index, mixin) in self.story.mixins.iter().enumerate() {
            let is_offered = mixin
                .home
                .beat()
                .is_none_or(|beat| self.beats[beat.index()]);
            if !self.mixins[index] && is_offered && self.can_be(&mixin.condition, true) {
                self.mixins[index] = true;
                self.has_grown = true;
                self.play(mixin.stages.iter().copied());
                self.play(mixin.later.into_iter().chain(mixin.unsure));
            }
        }
    }

    fn enter_beat(&mut self, index: usize) {
        if mem::replace(&mut self.beats[index], true) {
            return;
        }
        self.has_grown = true;
        let beat = &self.story.beats[index];
        self.apply_all(&beat.on_select);
        self.apply_all(&beat.effects);
        self.play(beat.closings.iter().map(|closing| closing.body));
        self.play([beat.body].into_iter().chain(beat.on_abort));
    }

    /// Takes every branch of these steps, and every behaviour that they call.
    fn play(&mut self, steps: impl Iterator<Item = StepId>) {
        let mut waiting: Vec<StepId> = steps.collect();
        while let Some(id) = waiting.pop() {
            let step = self.story.step(id);
            waiting.extend(step.children());
            for goal in step.goals() {
                if mem::replace(&mut self.goals[goal.index()], true) {
                    continue;
                }
                for behaviour in &self.story.goal(goal).behaviours {
                    waiting.push(behaviour.body);
                    waiting.extend(behaviour.giving_up);
                    waiting.extend(behaviour.breaking_off);
                }
            }
            match step {
                Step::Effect(effect) => self.apply(*effect),
                Step::Guarded(guard, _) => self.apply_all(&guard.on_failure),
                _ => {}
            }
        }
    }

    fn apply_all(&mut self, effects: &[Effect]) {
        for effect in effects {
            self.apply(*effect);
        }
    }

    fn apply(&mut self, effect: Effect) {
        match effect {
            Effect::Set(Variable::Value(value), to) => self.widen(value, to),
            // It may be added any number of times.
            Effect::Add(Variable::Value(value), by) if by != 0.0 => {
                self.widen(value, by * f32::INFINITY)
            }
            Effect::EndWith(ending) => self.enter_beat(ending.index()),
            _ => {}
        }
    }

    fn widen(&mut self, value: ValueId, to: f32) {
        let range = &mut self.values[value.index()];
        range.least = range.least.min(to);
        range.most = range.most.max(to);
    }

    fn range(&self, quantity: &Quantity) -> Range {
        match quantity {
            Quantity::Number(number) => Range::new(*number, *number),
            Quantity::Variable(Variable::Value(value)) => self.values[value.index()],
            Quantity::Variable(Variable::Tension) => Range::new(0.0, 100.0),
            Quantity::Confidence => Range::new(0.0, 1.0),
            _ => Range::new(f32::NEG_INFINITY, f32::INFINITY),
        }
    }

    fn can_be(&self, condition: &Condition, outcome: bool) -> bool {
        let can_be = |part| self.can_be(part, outcome);
        match (condition, outcome) {
            (Condition::Not(inner), _) => self.can_be(inner, !outcome),
            (Condition::All(parts), true) | (Condition::Any(parts), false) => {
                parts.iter().all(can_be)
            }
            (Condition::All(parts) | Condition::Any(parts), _) => parts.iter().any(can_be),
            (Condition::Played(beat, _) | Condition::DuringBeat(beat), true) => {
                self.beats[beat.index()]
            }
            (Condition::Compare(left, comparison, right), _) => {
                self.range(left)
                    .can_compare(*comparison, self.range(right), outcome)
            }
            _ => true,
        }
    }
}
