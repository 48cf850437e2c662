//! Puts the world in a state in which a later beat could have been drawn.

use super::assuming::{assume, count_as_played};
use crate::stage::Stage;
use crate::story::{
    Comparison, Condition, Effect, Entity, NO_ARGUMENTS, Order, Quantity, Step, Story,
};
use crate::units::{BeatId, SceneId, StepId};
use crate::vocabulary::Verb;
use crate::world::World;

/// Counts the scenes and the essential beats before this one as played, and returns how many scenes those are.
pub(super) fn set_up_for(id: BeatId, story: &Story, world: &mut World) -> usize {
    let beat = story.beat(id);
    let scenes_before = match beat.scene {
        _ if beat.is_ending => story.scenes.len(),
        Some(scene) => scene.index(),
        None => 0,
    };
    for scene in &story.scenes[..scenes_before] {
        world.apply(story, &scene.on_start, &NO_ARGUMENTS);
        world.apply(story, &scene.on_success, &NO_ARGUMENTS);
    }
    for earlier in beats_before(id, scenes_before, story) {
        count_as_played(earlier, story, world);
        // Where the beat's conditions depend on this one, so does the way that it finds the stage.
        if helpfulness(earlier, &beat.precondition, story) > 0.0 {
            make_the_walks(story.beat(earlier).body, story, &mut world.stage);
        }
    }
    world.scene = beat.scene;
    if let Some(scene) = beat.scene {
        assume(&story.scene(scene).precondition, true, story, world);
        world.apply(story, &story.scene(scene).on_start, &NO_ARGUMENTS);
    }
    assume(&beat.precondition, true, story, world);
    assume(&beat.during, true, story, world);
    scenes_before
}

/// The beats that must have been played: those that are essential, and one for each essential scene.
fn beats_before(id: BeatId, scenes_before: usize, story: &Story) -> Vec<BeatId> {
    let wanted = &story.beat(id).precondition;
    let past_scenes = story.scene_ids().take(scenes_before);
    let essential_scenes = past_scenes.filter(|scene| story.scene(*scene).essential);
    let stand_ins: Vec<BeatId> = essential_scenes
        .filter_map(|scene| stand_in(scene, wanted, story))
        .collect();
    let mut before = Vec::new();
    for (other, beat) in story.beats_with_ids() {
        let is_past = beat
            .scene
            .map_or(other < id, |scene| scene.index() < scenes_before);
        if is_past && (beat.essential || stand_ins.contains(&other)) {
            before.push(other);
        }
    }
    before
}

/// The beat that is taken to have played an essential scene: the first of those that do most for `wanted`.
fn stand_in(scene: SceneId, wanted: &Condition, story: &Story) -> Option<BeatId> {
    let own = story
        .beats_with_ids()
        .filter(|(_, beat)| beat.scene == Some(scene));
    let help = |id: BeatId| helpfulness(id, wanted, story);
    own.map(|(id, _)| id)
        .reduce(|best, id| if help(id) > help(best) { id } else { best })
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
            let sets_it = |effect: &Effect| match effect {
                Effect::Set(variable, to) => variable == flag && *to != 0.0,
                _ => false,
            };
            f32::from(story.beat(id).effects.iter().any(sets_it))
        }
        _ => 0.0,
    }
}

/// Puts characters where the steps that always play would have sent them.
fn make_the_walks(step: StepId, story: &Story, stage: &mut Stage) {
    match story.step(step) {
        Step::Block(Order::Sequence | Order::Together, steps) => {
            for step in steps {
                make_the_walks(*step, story, stage);
            }
        }
        Step::Act(action) if action.verb == Verb::Go => {
            let who = action.who.character(&NO_ARGUMENTS);
            let place = action.object.map(|place| place.entity(&NO_ARGUMENTS));
            if let (Some(who), Some(place @ Entity::Thing(_))) = (who, place) {
                let mark = stage.mark_of(story, place, stage.body(who).position);
                stage.body_mut(who).position = stage.free_spot(story, Entity::Character(who), mark);
            }
        }
        _ => {}
    }
}
