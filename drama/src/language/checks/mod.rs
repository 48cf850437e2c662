//! Checks on the whole story, made once all of it has been read.

mod classes;
mod completeness;
mod nets;
mod reach;
mod timing;

use super::compiler::Unchecked;
use crate::diagnostic::{Diagnostic, Location};
use crate::story::Story;

/// What is lacking in the story as a whole is reported at its heading.
pub(super) fn check(story: &Story, unchecked: &Unchecked, heading: &Location) -> Vec<Diagnostic> {
    let mut problems = completeness::duplicate_ids(story);
    problems.extend(completeness::missing_parts(story, heading));
    problems.extend(timing::instant_loops(story, &unchecked.loops));
    problems.extend(classes::circular_class(&story.hearing, unchecked));
    problems.extend(nets::unknown_concepts(story, &unchecked.choices));
    problems.extend(nets::net_too_deep(story));
    problems.extend(completeness::hopeless_aims(story));
    problems.extend(reach::unreachable_beats(story));
    problems
}
