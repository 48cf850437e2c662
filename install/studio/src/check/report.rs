//! What `check` prints: the problems, and then the size of the story.

use std::fmt;

use nightcap_drama::{Diagnostic, Severity, Story};
use nightcap_playable::story::counted;
use serde_json::{Value, json};

pub(super) struct Report<'a> {
    /// `None` if it does not compile.
    pub story: Option<&'a Story>,
    pub problems: &'a [Diagnostic],
}

impl Report<'_> {
    pub fn errors(&self) -> usize {
        self.problems
            .iter()
            .filter(|problem| problem.severity == Severity::Error)
            .count()
    }

    fn warnings(&self) -> usize {
        self.problems.len() - self.errors()
    }

    pub fn to_json(&self) -> Value {
        json!({
            "errors": self.errors(),
            "warnings": self.warnings(),
            "problems": self.problems,
            "story": self.story.map(size_as_json),
        })
    }
}

impl fmt::Display for Report<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for problem in self.problems {
            writeln!(f, "{problem}\n")?;
        }
        if let Some(story) = self.story {
            write!(f, "{}: {}; ", story.title, size_in_words(story))?;
        }
        let errors = counted(self.errors(), "error");
        let warnings = counted(self.warnings(), "warning");
        write!(f, "{errors}, {warnings}")
    }
}

fn size_as_json(story: &Story) -> Value {
    json!({
        "beats": story.beat_names().count(),
        "endings": story.ending_names().count(),
        "mixins": story.mixin_count(),
        "lines": story.lines.len(),
        "scenes": story.directed_scenes(),
        "storylines": story.storylines(),
    })
}

fn size_in_words(story: &Story) -> String {
    let mut parts = vec![
        counted(story.beat_names().count(), "beat"),
        counted(story.ending_names().count(), "ending"),
        counted(story.mixin_count(), "mix-in"),
        counted(story.lines.len(), "line"),
    ];
    let only_if_any = [
        (story.directed_scenes().len(), "directed scene"),
        (story.storylines().len(), "storyline"),
    ];
    for (count, noun) in only_if_any {
        if count > 0 {
            parts.push(counted(count, noun));
        }
    }
    parts.join(", ")
}

#[cfg(test)]
mod tests {
    use nightcap_drama::Location;

    use super::*;

    #[test]
    fn a_story_that_does_not_compile_has_counts_but_no_size() {
        let at = Location::of_file("a.story");
        let problems = [at.error("a", ""), at.warning("b", ""), at.warning("c", "")];
        let report = Report {
            story: None,
            problems: &problems,
        };
        assert!(report.to_string().ends_with("\n\n1 error, 2 warnings"));
        assert_eq!(report.to_json()["warnings"], 2);
        assert!(report.to_json()["story"].is_null());
    }
}
