//! Compiles a story for a caller that cannot go on without it, so that its errors become one.

use std::sync::Arc;

use anyhow::{Result, anyhow};
use nightcap_drama::{Diagnostic, Severity, Story};
use nightcap_library::StoryFiles;

/// The compiled story, or an error that lists all that must be mended. Warnings are dropped.
pub fn compile(story_files: &StoryFiles) -> Result<Arc<Story>> {
    let compiled = story_files.compile()?;
    match compiled.story {
        Some(story) => Ok(story.into()),
        None => Err(refusal(&compiled.problems)),
    }
}

/// All the errors among the problems, as one.
pub fn refusal(problems: &[Diagnostic]) -> anyhow::Error {
    let errors: Vec<String> = problems
        .iter()
        .filter(|problem| problem.severity == Severity::Error)
        .map(Diagnostic::to_string)
        .collect();
    let count = counted(errors.len(), "error");
    anyhow!("{count} to mend\n\n{}", errors.join("\n\n"))
}

/// A number with its noun, such as "1 line" or "3 lines".
pub fn counted(count: usize, noun: &str) -> String {
    let plural = if count == 1 { "" } else { "s" };
    format!("{count} {noun}{plural}")
}

#[cfg(test)]
mod tests {
    use nightcap_drama::Location;

    use super::*;

    #[test]
    fn a_refusal_counts_and_lists_only_the_errors() {
        let at = Location::of_file("a.story");
        let problems = [at.warning("untidy", ""), at.error("broken", "")];
        let message = refusal(&problems).to_string();
        assert!(message.starts_with("1 error to mend\n\n"), "{message}");
        assert!(message.contains("broken"));
        assert!(!message.contains("untidy"));
    }

    #[test]
    fn only_one_of_a_thing_is_singular() {
        let counts = [0, 1, 2].map(|count| counted(count, "line"));
        assert_eq!(counts, ["0 lines", "1 line", "2 lines"]);
    }
}
