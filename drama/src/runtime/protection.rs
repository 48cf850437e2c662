//! Keeps characters from breaking what the plot depends on.

use super::Frame;
use crate::story::Story;
use crate::story::condition::Arguments;
use crate::story::troupe::{Change, Literal};
use crate::units::StepId;
use crate::world::World;

/// The protected literals that any of these changes would make false.
pub(super) fn threatened<'a>(
    changes: &'a [Change],
    arguments: &'a Arguments,
    story: &'a Story,
    world: &'a World,
) -> impl Iterator<Item = Literal> + 'a {
    let protected = world.protected.iter().copied();
    protected.filter(move |literal| {
        changes
            .iter()
            .any(|change| change.breaks(*literal, arguments, story))
    })
}

/// Of those, the first that nobody could mend afterwards.
pub(super) fn beyond_repair(
    changes: &[Change],
    arguments: &Arguments,
    story: &Story,
    world: &World,
) -> Option<Literal> {
    threatened(changes, arguments, story, world).find(|literal| {
        story
            .troupe
            .restorations
            .iter()
            .all(|(restored, _)| restored != literal)
    })
}

/// The last check, just before a character's own effect or action.
pub(super) fn refuses(step: StepId, world: &World, frame: &Frame) -> bool {
    let changes = &frame.story.summaries[step.index()].may;
    frame.mind.is_some() && beyond_repair(changes, frame.arguments, frame.story, world).is_some()
}
