//! Makes sure that every goal net can be run through.

use crate::diagnostic::Diagnostic;
use crate::language::compiler::MapChoice;
use crate::story::Story;

const MOST_NESTED_NETS: usize = 4;

/// Choices among goals that their map does not know.
pub(super) fn unknown_concepts(story: &Story, choices: &[MapChoice]) -> Vec<Diagnostic> {
    let mut problems = Vec::new();
    for choice in choices {
        let map = &story.maps[choice.map.index()];
        let mut names = choice.goals.iter().map(|goal| &story.goal(*goal).name);
        if let Some(name) = names.find(|name| map.concept(name).is_none()) {
            let message = format!("this map has no concept `{name}`");
            let help = format!("give it a cause, like `chance -> {name} +0.5`");
            problems.push(choice.at.error(message, help));
        }
    }
    problems
}

/// A net that holds itself gets deeper with every round, so it is found too.
pub(super) fn net_too_deep(story: &Story) -> Option<Diagnostic> {
    let mut depths = vec![0; story.goals.len()];
    for _ in 0..=MOST_NESTED_NETS {
        for (goal, net) in story.nets() {
            let deepest_inner = net.goals().map(|inner| depths[inner.index()]).max();
            depths[goal.index()] = 1 + deepest_inner.unwrap_or(0);
        }
    }
    let goal = depths.iter().position(|depth| *depth > MOST_NESTED_NETS)?;
    let at = &story.goals[goal].behaviours[0].at;
    let message = format!("this net holds itself, or nets more than {MOST_NESTED_NETS} deep");
    Some(at.error(message, "write one of the inner nets out"))
}
