//! Runs the tests that a writer has put in a story, of how words are understood and answered.

use std::sync::Arc;

use anyhow::Result;
use nightcap_drama::{Context, Diagnostic, Options, Severity, Story, Timing, Visit};
use nightcap_library::StoryFiles;
use nightcap_playable::takes;
use nightcap_playable::understanding::{self, Care};
use nightcap_setup::home::Home;
use nightcap_speech::{Interpreter, Understander};

/// Rules whose own examples fail, prompts that are too alike, and conversation tests that fail.
pub(super) fn problems(
    story_files: &StoryFiles,
    story: &Arc<Story>,
    home: &Home,
) -> Result<Vec<Diagnostic>> {
    let mut problems = Understander::new(story.clone()).failed_trials();
    let needs_models = !story.hearing.prompts.is_empty() || !story.conversation_tests.is_empty();
    if !needs_models {
        return Ok(problems);
    }
    let interpreter = understanding::interpreter(story, home)?;
    problems.extend(interpreter.clashing_prompts());

    let mut failures = failed_tests(story_files, story, &interpreter)?;
    if !understanding::has_every_model(home) {
        for failure in &mut failures {
            failure.severity = Severity::Warning;
            failure.message += ", but a model is missing here (see `nightcap doctor`)";
        }
    }
    problems.extend(failures);
    Ok(problems)
}

fn failed_tests(
    story_files: &StoryFiles,
    story: &Arc<Story>,
    interpreter: &Interpreter,
) -> Result<Vec<Diagnostic>> {
    let timings: Arc<[Timing]> = takes::timings(story, story_files).into();
    let care = &Care::shared()?.script;
    let start =
        |options: &Options| Visit::new(story.clone(), timings.clone(), care.clone(), options);
    let read = |text: &str, context: &Context| interpreter.read(text, context);
    let failures = story
        .conversation_tests
        .iter()
        .filter_map(|test| test.run(story, &start, &read).err());
    Ok(failures.collect())
}
