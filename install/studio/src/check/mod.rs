//! `nightcap check`: everything that can be said of a story without playing it.

mod conversation;
mod lines;
mod report;

use std::io::Write;
use std::sync::Arc;

use anyhow::{Result, bail};
use nightcap_library::StoryFiles;
use nightcap_playable::story::counted;
use nightcap_setup::home::Home;

use crate::readiness;
use report::Report;

/// Prints the story's problems and its size. It fails if any problem is an error.
pub fn check(story: &str, as_json: bool, home: &Home) -> Result<()> {
    let story_files = StoryFiles::open(story)?;
    let compiled = story_files.compile()?;
    let story = compiled.story.map(Arc::new);
    let mut problems = compiled.problems;
    if let Some(story) = &story {
        problems.extend(conversation::problems(&story_files, story, home)?);
        problems.extend(lines::problems(&story_files, story));
    }
    problems.extend(readiness::problems(&story_files, story.as_deref(), home));

    let report = Report {
        story: story.as_deref(),
        problems: &problems,
    };
    if as_json {
        writeln!(std::io::stdout(), "{}", report.to_json())?;
    } else {
        writeln!(std::io::stdout(), "{report}")?;
    }
    if report.errors() > 0 {
        bail!("the story has {}", counted(report.errors(), "error"));
    }
    Ok(())
}
