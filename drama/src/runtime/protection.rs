//! Keeps characters from breaking what the plot depends on.

use super::frame::Frame;
use crate::story::{Arguments, Change, Literal, Story};
use crate::units::StepId;
use crate::world::World;

/// The protected literals that any of these changes would make false.
pub(super) fn threatened(
    changes: &[Change],
    arguments: &Arguments,
    story: &Story,
    world: &World,
) -> impl Iterator<Item = Literal> {
    let facts = &story.autonomy.facts;
    let is_broken = move |literal: &Literal| {
        changes
            .iter()
            .any(|change| change.breaks(*literal, arguments, facts))
    };
    world.protected.iter().copied().filter(is_broken)
}

/// Of those, the first that nobody could mend afterwards.
pub(super) fn beyond_repair(
    changes: &[Change],
    arguments: &Arguments,
    story: &Story,
    world: &World,
) -> Option<Literal> {
    threatened(changes, arguments, story, world)
        .find(|literal| story.autonomy.restoration_of(*literal).is_none())
}

/// The last check, just before a character's own effect or action.
pub(super) fn refuses(step: StepId, world: &World, frame: &Frame) -> bool {
    let changes = &frame.story.summary(step).may;
    frame.mind.is_some() && beyond_repair(changes, frame.arguments, frame.story, world).is_some()
}
