//! Starts a story at a later beat, in a state in which that beat could have been drawn.

use super::Plot;
use crate::runtime::Frame;
use crate::story::behaviour::{Order, Step};
use crate::story::condition::{Comparison, Condition, Effect, NO_ARGUMENTS, Quantity, Variable};
use crate::story::{Entity, Story};
use crate::units::{BeatId, SceneId, StepId};
use crate::vocabulary::Verb;
use crate::world::World;

/// How far past a limit a number is put, to satisfy `<` or `>`.
const MARGIN: f32 = 1.0;

impl Plot {
    /// Starts at a beat as though the scenes and the essential beats before it had been played.
    pub fn skip_to(&mut self, id: BeatId, world: &mut World, root: &Frame) {
        let story = root.story;
        let beat = &story.beats[id.index()];
        let scenes_before = match beat.scene {
            _ if beat.is_ending => story.scenes.len(),
            Some(scene) => scene.index(),
            None => 0,
        };
        for (index, scene) in story.scenes.iter().enumerate().take(scenes_before) {
            world.apply(story, &scene.on_start, &NO_ARGUMENTS);
            world.apply(story, &scene.on_success, &NO_ARGUMENTS);
            self.finished_scenes[index] = true;
        }
        let essential_scenes = (0..scenes_before).filter(|scene| story.scenes[*scene].essential);
        let stand_ins: Vec<BeatId> = essential_scenes
            .filter_map(|scene| stand_in(scene.into(), &beat.precondition, story))
            .collect();
        for (index, earlier) in story.beats.iter().enumerate() {
            let is_past = earlier
                .scene
                .map_or(index < id.index(), |scene| scene.index() < scenes_before);
            if is_past && (earlier.essential || stand_ins.contains(&index.into())) {
                count_as_played(index.into(), story, world);
                // Where the beat's conditions depend on this one, so does the way that it finds the stage.
                if helpfulness(index.into(), &beat.precondition, story) > 0.0 {
                    make_the_walks(earlier.body, story, world);
                }
            }
        }
        world.scene = beat.scene;
        if let Some(scene) = beat.scene {
            let scene = &story.scenes[scene.index()];
            assume(&scene.precondition, true, story, world);
            world.apply(story, &scene.on_start, &NO_ARGUMENTS);
        }
        assume(&beat.precondition, true, story, world);
        assume(&beat.during, true, story, world);
        self.start(id, world, root);
    }
}

fn count_as_played(id: BeatId, story: &Story, world: &mut World) {
    world.apply(story, &story.beats[id.index()].effects, &NO_ARGUMENTS);
    let record = &mut world.beats[id.index()];
    record.started = 1;
    record.succeeded = true;
}

/// The beat that is taken to have played an essential scene: the first of those that do most for `wanted`.
fn stand_in(scene: SceneId, wanted: &Condition, story: &Story) -> Option<BeatId> {
    let beats = (0..story.beats.len()).filter(|index| story.beats[*index].scene == Some(scene));
    let help = |id: &BeatId| helpfulness(*id, wanted, story);
    beats
        .map(BeatId::from)
        .reduce(|best, id| if help(&id) > help(&best) { id } else { best })
}

/// How many of a condition's flags and `played` tests a beat would make true, less those that it would make false.
/// One of several alternatives counts for half.
fn helpfulness(id: BeatId, condition: &Condition, story: &Story) -> f32 {
    let total = |parts: &[Condition]| {
        parts
            .iter()
            .map(|part| helpfulness(id, part, story))
            .sum::<f32>()
    };
    match condition {
        Condition::All(parts) => total(parts),
        Condition::Any(parts) => total(parts) / 2.0,
        Condition::Not(inner) => -helpfulness(id, inner, story),
        Condition::Played(beat, _) => f32::from(*beat == id),
        Condition::Compare(
            Quantity::Variable(flag),
            Comparison::Unequal,
            Quantity::Number(0.0),
        ) => {
            let sets_it = |effect: &Effect| matches!(effect, Effect::Set(variable, to) if variable == flag && *to != 0.0);
            f32::from(story.beats[id.index()].effects.iter().any(sets_it))
        }
        _ => 0.0,
    }
}

/// Puts characters where the steps that always play would have sent them.
fn make_the_walks(step: StepId, story: &Story, world: &mut World) {
    match story.step(step) {
        Step::Block(Order::Sequence | Order::Together, steps) => {
            steps
                .iter()
                .for_each(|step| make_the_walks(*step, story, world));
        }
        Step::Act(action) if action.verb == Verb::Go => {
            let who = action.who.character(&NO_ARGUMENTS);
            let place = action.object.map(|place| place.entity(&NO_ARGUMENTS));
            if let (Some(who), Some(place @ Entity::Thing(_))) = (who, place) {
                let stage = &mut world.stage;
                let mark = stage.mark_of(story, place, stage.body(who).position);
                stage.body_mut(who).position = stage.free_spot(story, Entity::Character(who), mark);
            }
        }
        _ => {}
    }
}

/// Changes as little as will give a condition the wanted truth. It leaves alone what no effect could
/// change, such as the time and what the visitor has done.
fn assume(condition: &Condition, wanted: bool, story: &Story, world: &mut World) {
    if world.is(story, condition) == wanted {
        return;
    }
    let mut set = |variable: Variable, value: f32| {
        world.apply(story, &[Effect::Set(variable, value)], &NO_ARGUMENTS)
    };
    match condition {
        Condition::Compare(Quantity::Variable(variable), comparison, Quantity::Number(number)) => {
            let offset = match (comparison, wanted) {
                (Comparison::More | Comparison::Unequal, true)
                | (Comparison::AtMost | Comparison::Equal, false) => MARGIN,
                (Comparison::Less, true) | (Comparison::AtLeast, false) => -MARGIN,
                _ => 0.0,
            };
            set(*variable, number + offset);
        }
        Condition::Favours(who) => set(Variable::Affinity(*who), if wanted { MARGIN } else { 0.0 }),
        Condition::Seems(leaning) => {
            set(Variable::Trait(*leaning), if wanted { MARGIN } else { 0.0 })
        }
        Condition::Not(inner) => assume(inner, !wanted, story, world),
        Condition::All(parts) | Condition::Any(parts) => {
            for part in parts {
                if world.is(story, condition) != wanted {
                    assume(part, wanted, story, world);
                }
            }
        }
        Condition::Played(beat, closing) if wanted => {
            count_as_played(*beat, story, world);
            world.beats[beat.index()].closing = *closing;
        }
        Condition::Played(beat, _) => world.beats[beat.index()].succeeded = false,
        Condition::Fact(fact) => assume(
            &story.troupe.facts[fact.index()].condition,
            wanted,
            story,
            world,
        ),
        Condition::AudienceIsYoung if wanted => world.is_young = true,
        _ => {}
    }
}
