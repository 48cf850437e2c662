//! Chooses between goals with a fuzzy cognitive map.

use rand::RngExt;

use crate::event::Happening;
use crate::story::{Input, NO_ARGUMENTS, Story, Variable};
use crate::units::{GoalId, MapId};
use crate::world::World;

/// The goal whose concept is most active once the map has settled. The first written wins a tie.
pub(super) fn choose_goal(
    map: MapId,
    goals: &[GoalId],
    world: &mut World,
    story: &Story,
) -> GoalId {
    let map = &story.maps[map.index()];
    let mut held = Vec::new();
    for concept in &map.concepts {
        held.push(
            concept
                .input
                .as_ref()
                .map(|input| level_of(input, world, story)),
        );
    }
    let settled = map.settle(&held);
    let activity = |goal: GoalId| {
        let concept = map.concept(&story.goal(goal).name);
        concept.map_or(0.0, |concept| settled.levels[concept])
    };
    let mut chosen = goals[0];
    for &goal in goals {
        if activity(goal) > activity(chosen) {
            chosen = goal;
        }
    }
    let names = map.concepts.iter().map(|concept| concept.name.clone());
    let rounded = settled
        .levels
        .iter()
        .map(|level| (level * 1e3).round() / 1e3);
    world.emit(Happening::Weighed {
        map: map.name.clone(),
        levels: names.zip(rounded).collect(),
        rounds: settled.rounds,
        chose: story.goal(chosen).name.clone(),
    });
    chosen
}

fn level_of(input: &Input, world: &mut World, story: &Story) -> f32 {
    match input {
        Input::Number(number) => *number,
        Input::Variable(Variable::Tension) => world.tension / 100.0,
        Input::Variable(variable) => world
            .read(*variable, &NO_ARGUMENTS)
            .unwrap_or(0.0)
            .clamp(0.0, 1.0),
        Input::Condition(condition) => f32::from(world.is(story, condition)),
        Input::Chance => world.random.random(),
    }
}
