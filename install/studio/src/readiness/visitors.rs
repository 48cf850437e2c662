//! Checks a story's own `visitors.toml` against the story, as a rehearsal would in time.

use nightcap_drama::{Diagnostic, Location, ScriptAction, Source, Story, did_you_mean};
use nightcap_library::{StoryFiles, Temperament, temperaments};

use super::placing;
use crate::slots::{FOE, FRIEND, Slot};

const FILE: &str = "visitors.toml";

pub(super) fn problems(story_files: &StoryFiles, story: Option<&Story>) -> Vec<Diagnostic> {
    let visitors = match temperaments(story_files) {
        Ok(visitors) => visitors,
        Err(error) => return vec![placing::in_file(error, FILE)],
    };
    let (Some(story), Some(Ok(source))) = (story, story_files.own_file(FILE)) else {
        return Vec::new();
    };
    let checker = Checker { story, source };
    let mut problems = Vec::new();
    for visitor in &visitors {
        problems.extend(checker.unplayable_role(visitor));
        problems.extend(checker.unknown_friend(visitor));
        let lines = visitor.replies.iter().chain(&visitor.remarks);
        problems.extend(lines.filter_map(|line| checker.unreadable_line(line)));
    }
    problems
}

struct Checker<'a> {
    story: &'a Story,
    /// The text of the visitors' file.
    source: Source,
}

impl Checker<'_> {
    fn unplayable_role(&self, visitor: &Temperament) -> Option<Diagnostic> {
        let cause = match visitor.role() {
            Ok(Some(role)) if !self.story.roles.contains(&role) => {
                format!("the story has no {}", role.word())
            }
            Ok(_) => return None,
            Err(error) => error.to_string(),
        };
        let message = format!("the visitor `{}` cannot play: {cause}", visitor.name);
        let help = "give a `role` that is among the story's `roles`";
        Some(self.line_with(&visitor.name).error(message, help))
    }

    fn unknown_friend(&self, visitor: &Temperament) -> Option<Diagnostic> {
        let friend = visitor.friend.as_deref()?;
        let characters = self.story.characters.iter();
        let ids: Vec<&str> = characters.map(|character| character.id.as_str()).collect();
        if ids.contains(&friend) {
            return None;
        }
        let message = format!("there is no character `{friend}`, so a friend is drawn instead");
        let help = did_you_mean(friend, ids).unwrap_or_default();
        Some(self.line_with(friend).warning(message, help))
    }

    fn unreadable_line(&self, line: &str) -> Option<Diagnostic> {
        let example = example_of(line, self.story)?;
        let error = ScriptAction::parse(&example, self.story).err()?;
        Some(self.line_with(line).error(error.message, error.help))
    }

    fn line_with(&self, words: &str) -> Location {
        let line = self.source.line_with(words);
        line.unwrap_or_else(|| Location::of_file(&self.source.name))
    }
}

/// The line with the story's first word of each kind in its slots. It is `None` if the story lacks
/// such a kind, since a rehearsal then skips the line.
fn example_of(line: &str, story: &Story) -> Option<String> {
    let any_host = Slot::Host.mark();
    let mut line = line.replace(FRIEND, any_host).replace(FOE, any_host);
    for slot in Slot::all_in(&line) {
        line = line.replace(slot.mark(), slot.first(story)?);
    }
    Some(line)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::StoryFolder;

    /// The messages about a visitor with these keys beside the usual ones.
    fn messages(keys: &str) -> Vec<String> {
        let usual = "name = 'shy'\nanswers = 0.5\nevery = [5, 9]\nreplies = []";
        let folder = StoryFolder::new();
        folder.write(FILE, &format!("[[visitor]]\n{usual}\n{keys}\n"));
        let problems = problems(&folder.files(), Some(&folder.compile()));
        problems.into_iter().map(|each| each.message).collect()
    }

    #[test]
    fn a_line_is_tried_with_its_slots_filled() {
        assert!(messages("remarks = ['go {foe}', 'look {host}']").is_empty());
        assert_eq!(messages("remarks = ['juggle {host}']").len(), 1);
    }

    #[test]
    fn a_role_and_a_friend_must_be_the_storys() {
        let messages = messages("remarks = []\nrole = 'director'\nfriend = 'cy'");
        assert!(messages[0].ends_with("the story has no director"));
        assert!(messages[1].starts_with("there is no character `cy`"));
    }
}
