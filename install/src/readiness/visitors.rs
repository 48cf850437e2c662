//! Checks a story's own `visitors.toml` against the story, as a rehearsal would in time.

use nightcap_content::{Shelf, Temperament, temperaments};
use nightcap_drama::{Deed, Diagnostic, Entity, Location, Source, Story, did_you_mean};

use super::at_its_line;

const FILE: &str = "visitors.toml";

pub(super) fn problems(shelf: &Shelf, story: Option<&Story>) -> Vec<Diagnostic> {
    let visitors = match temperaments(shelf) {
        Ok(visitors) => visitors,
        Err(error) => return vec![at_its_line(error, FILE)],
    };
    let (Some(story), Some(Ok(source))) = (story, shelf.own_file(FILE)) else {
        return Vec::new();
    };
    visitors
        .iter()
        .flat_map(|visitor| problems_of(visitor, story, &source))
        .collect()
}

fn problems_of(visitor: &Temperament, story: &Story, source: &Source) -> Vec<Diagnostic> {
    let line_with = |words: &str| {
        source
            .line_with(words)
            .unwrap_or_else(|| Location::of_file(&source.name))
    };
    let mut problems = Vec::new();
    let role_fault = match visitor.role() {
        Ok(Some(role)) if !story.roles.contains(&role) => {
            Some(format!("the story has no {}", role.word()))
        }
        Ok(_) => None,
        Err(error) => Some(error.to_string()),
    };
    if let Some(fault) = role_fault {
        let message = format!("the visitor `{}` cannot play: {fault}", visitor.name);
        problems.push(
            line_with(&visitor.name)
                .error(message, "give a `role` that is among the story's `roles`"),
        );
    }
    let hosts = || {
        story
            .characters
            .iter()
            .map(|character| character.id.as_str())
    };
    if let Some(friend) = visitor
        .friend
        .as_ref()
        .filter(|friend| hosts().all(|host| host != *friend))
    {
        let message = format!("there is no character `{friend}`, so a friend is drawn instead");
        problems.push(
            line_with(friend).warning(message, did_you_mean(friend, hosts()).unwrap_or_default()),
        );
    }
    for line in visitor.replies.iter().chain(&visitor.remarks) {
        let Some(example) = filled_in(line, story) else {
            continue;
        };
        if let Err((message, help)) = Deed::parse(&example, story) {
            problems.push(line_with(line).error(message, help));
        }
    }
    problems
}

/// The line with the first thing of each kind in its slots. A rehearsal skips one that needs a kind that the story lacks.
fn filled_in(line: &str, story: &Story) -> Option<String> {
    let host = story
        .characters
        .first()
        .map(|character| character.id.as_str());
    let name = |id| story.name_of(Entity::Thing(id));
    let slots = [
        ("{host}", host),
        ("{friend}", host),
        ("{foe}", host),
        (
            "{prop}",
            story
                .thing_ids()
                .find(|id| story.is_portable(*id))
                .map(name),
        ),
        ("{thing}", story.thing_ids().next().map(name)),
        (
            "{topic}",
            story
                .hearing
                .topics
                .first()
                .map(|(topic, _)| topic.as_str()),
        ),
    ];
    let mut needed = slots.into_iter().filter(|(slot, _)| line.contains(slot));
    needed.try_fold(line.to_owned(), |line, (slot, word)| {
        Some(line.replace(slot, word?))
    })
}
