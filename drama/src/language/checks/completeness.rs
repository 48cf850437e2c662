//! Finds what a story needs and lacks, and what it has twice.

use std::collections::BTreeMap;

use crate::diagnostic::{Diagnostic, Location};
use crate::planner::is_hopeless;
use crate::story::{Aim, Beat, Mixin, Occasion, Step, Story};

pub(super) fn duplicate_ids(story: &Story) -> Vec<Diagnostic> {
    let mut seen = BTreeMap::new();
    let mut problems = Vec::new();
    for line in &story.lines {
        if let Some(earlier) = seen.insert(&line.id, &line.at) {
            let message = format!("the ID `{}` is used at {earlier} too", line.id);
            problems.push(
                line.at
                    .error(message, "remove it here, and run `nightcap ids`"),
            );
        }
    }
    problems
}

pub(super) fn missing_parts(story: &Story, heading: &Location) -> Vec<Diagnostic> {
    let mut problems = Vec::new();
    if story.characters.is_empty() {
        problems.push(heading.error("the story has no characters", "add one: `character ANA`"));
    }
    if !story.beats.iter().any(is_sure_ending) {
        let help = "add an `ending` that has no `when`";
        problems.push(heading.error("the story might have no ending to play", help));
    }
    if !story.mixins.iter().any(is_lasting_deflection) {
        let message = "words that nothing answers will get a look, but no reply";
        let help = "add a `deflection` with a few lines that fit anywhere";
        problems.push(heading.warning(message, help));
    }
    let has_errands = story
        .steps
        .iter()
        .any(|step| matches!(step, Step::Assign(..)));
    let needs_roles = has_errands || !story.autonomy.situations.is_empty();
    if needs_roles && !story.autonomy.is_used() {
        let message = "`assign` and `situation` do nothing in a story without roles";
        let help = "give a character a `role`, or write a `plot`";
        problems.push(heading.warning(message, help));
    }
    problems
}

fn is_sure_ending(beat: &Beat) -> bool {
    beat.is_ending && beat.precondition.is_always()
}

/// It is never used up, and outlasts any one beat.
fn is_lasting_deflection(mixin: &Mixin) -> bool {
    mixin.occasion == Occasion::Deflection && mixin.later.is_some() && mixin.home.beat().is_none()
}

pub(super) fn hopeless_aims(story: &Story) -> impl Iterator<Item = Diagnostic> {
    let autonomy = &story.autonomy;
    let warning = |aim: &Aim| {
        let help = "add a point that `gives` what is missing, or take away a point's need";
        aim.at
            .warning("no order of the plot's points reaches this goal", help)
    };
    let hopeless = autonomy
        .aims
        .iter()
        .filter(|aim| is_hopeless(aim, &autonomy.points));
    hopeless.map(warning)
}
