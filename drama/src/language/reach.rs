//! Finds beats that no visit can reach. It errs toward silence: what it reports is certain.

use crate::diagnostic::Diagnostic;
use crate::story::Story;
use crate::story::behaviour::Step;
use crate::story::condition::{Comparison, Condition, Effect, Quantity, Variable};
use crate::story::plot::Home;
use crate::story::troupe::Atom;
use crate::units::StepId;

/// What can have happened so far.
struct Reach<'a> {
    story: &'a Story,
    beats: Vec<bool>,
    goals: Vec<bool>,
    mixins: Vec<bool>,
    /// The least and the most that each value can be.
    values: Vec<[f32; 2]>,
    changed: bool,
}

pub(super) fn unreachable_beats(story: &Story) -> Vec<Diagnostic> {
    let mut reach = Reach {
        story,
        beats: vec![false; story.beats.len()],
        goals: vec![false; story.goals.len()],
        mixins: vec![false; story.mixins.len()],
        values: story
            .values
            .iter()
            .map(|value| [value.initial; 2])
            .collect(),
        changed: true,
    };
    let of_rules = story
        .notices
        .iter()
        .flat_map(|notice| &notice.effects)
        .chain(story.shifts.iter().flat_map(|shift| &shift.effects));
    let of_scenes = story
        .scenes
        .iter()
        .flat_map(|scene| scene.on_start.iter().chain(&scene.on_success));
    of_rules
        .chain(of_scenes)
        .for_each(|effect| reach.apply(effect));
    let troupe = &story.troupe;
    let situations = troupe.situations.iter().map(|situation| situation.call);
    let roles = troupe
        .roles
        .iter()
        .map(|(_, step)| *step)
        .chain(troupe.restorations.iter().map(|(_, call)| *call));
    reach.play(
        roles
            .chain(situations)
            .chain(troupe.points.iter().map(|point| point.body))
            .collect(),
    );
    let given = troupe.points.iter().flat_map(|point| &point.gives);
    let given = given.filter_map(|literal| {
        if let Atom::Flag(id) = literal.atom {
            Some(id)
        } else {
            None
        }
    });
    for id in given.chain(story.dials.iter().map(|dial| dial.value)) {
        let [least, most] = reach.values[id.index()];
        reach.values[id.index()] = [least.min(0.0), most.max(1.0)];
    }
    for memory in story
        .hearing
        .prompts
        .iter()
        .filter_map(|prompt| prompt.memory.as_ref())
    {
        reach.apply(&Effect::Set(Variable::Value(memory.value), memory.number));
    }
    while std::mem::take(&mut reach.changed) {
        for (index, beat) in story.beats.iter().enumerate() {
            let scene_opens = beat
                .scene
                .is_none_or(|scene| reach.can_be(&story.scenes[scene.index()].precondition, true));
            if scene_opens && reach.can_be(&beat.precondition, true) {
                reach.enter(index);
            }
        }
        for (index, mixin) in story.mixins.iter().enumerate() {
            let at_home = !matches!(mixin.home, Home::Beat(beat) if !reach.beats[beat.index()]);
            if !reach.mixins[index] && at_home && reach.can_be(&mixin.condition, true) {
                (reach.mixins[index], reach.changed) = (true, true);
                reach.play(
                    mixin
                        .stages
                        .iter()
                        .chain(&mixin.later)
                        .chain(&mixin.unsure)
                        .copied()
                        .collect(),
                );
            }
        }
    }
    let unreached = story
        .beats
        .iter()
        .zip(&reach.beats)
        .filter(|(_, reached)| !**reached);
    let help = "its `when`, or its scene's, needs a flag, a value or a beat that nothing reachable provides";
    unreached
        .map(|(beat, _)| {
            beat.at
                .warning(format!("`{}` can never be played", beat.name), help)
        })
        .collect()
}

impl Reach<'_> {
    fn enter(&mut self, index: usize) {
        if !std::mem::replace(&mut self.beats[index], true) {
            self.changed = true;
            let beat = &self.story.beats[index];
            beat.on_select
                .iter()
                .chain(&beat.effects)
                .for_each(|effect| self.apply(effect));
            self.play(
                beat.closings
                    .iter()
                    .map(|closing| closing.body)
                    .chain([beat.body])
                    .chain(beat.on_abort)
                    .collect(),
            );
        }
    }

    fn play(&mut self, mut steps: Vec<StepId>) {
        while let Some(step) = steps.pop() {
            let step = self.story.step(step);
            steps.extend(step.children());
            for goal in step
                .goals()
                .into_iter()
                .filter(|goal| !std::mem::replace(&mut self.goals[goal.index()], true))
            {
                let behaviours = self.story.goals[goal.index()].behaviours.iter();
                steps.extend(
                    behaviours
                        .flat_map(|way| [Some(way.body), way.giving_up, way.breaking_off])
                        .flatten(),
                );
            }
            match step {
                Step::Effect(effect) => self.apply(effect),
                Step::Guarded(guard, _) => guard
                    .on_failure
                    .iter()
                    .for_each(|effect| self.apply(effect)),
                _ => {}
            }
        }
    }

    fn apply(&mut self, effect: &Effect) {
        let (value, to) = match *effect {
            Effect::Set(Variable::Value(value), to) => (value, to),
            Effect::Add(Variable::Value(value), by) if by != 0.0 => (value, by * f32::INFINITY),
            Effect::EndWith(ending) => return self.enter(ending.index()),
            _ => return,
        };
        let [least, most] = &mut self.values[value.index()];
        (*least, *most) = (least.min(to), most.max(to));
    }

    fn range(&self, quantity: &Quantity) -> [f32; 2] {
        match quantity {
            Quantity::Number(number) => [*number; 2],
            Quantity::Variable(Variable::Value(value)) => self.values[value.index()],
            Quantity::Variable(Variable::Tension) => [0.0, 100.0],
            Quantity::Confidence => [0.0, 1.0],
            _ => [f32::NEG_INFINITY, f32::INFINITY],
        }
    }

    fn can_be(&self, condition: &Condition, wanted: bool) -> bool {
        match (condition, wanted) {
            (Condition::Not(inner), _) => self.can_be(inner, !wanted),
            (Condition::All(parts), true) | (Condition::Any(parts), false) => {
                parts.iter().all(|part| self.can_be(part, wanted))
            }
            (Condition::All(parts) | Condition::Any(parts), _) => {
                parts.iter().any(|part| self.can_be(part, wanted))
            }
            (Condition::Played(beat, _) | Condition::DuringBeat(beat), true) => {
                self.beats[beat.index()]
            }
            (Condition::Compare(left, comparison, right), _) => {
                let ([low, high], [other_low, other_high]) = (self.range(left), self.range(right));
                let (less, more) = (low < other_high, high > other_low);
                let equal = low <= other_high && other_low <= high;
                let (holds, fails) = match comparison {
                    Comparison::Less => (less, more || equal),
                    Comparison::AtMost => (less || equal, more),
                    Comparison::Equal => (equal, less || more),
                    Comparison::Unequal => (less || more, equal),
                    Comparison::AtLeast => (more || equal, less),
                    Comparison::More => (more, less || equal),
                };
                if wanted { holds } else { fails }
            }
            _ => true,
        }
    }
}
