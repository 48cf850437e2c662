//! `nightcap check` and `nightcap ids`: everything that can be said of a story without playing it.

use std::collections::BTreeSet;
use std::io::Write;
use std::path::Path;
use std::sync::Arc;

use anyhow::{Context, Result, bail};
use nightcap_content::Shelf;
use nightcap_drama::{Diagnostic, Line, Options, Severity, Story, Timing, Visit, write_line_ids};
use nightcap_speech::Understander;
use serde_json::json;

use crate::durable;
use crate::home::Home;
use crate::production::{compile, counted};
use crate::readiness;
use crate::takes::Take;
use crate::understanding::{self, Care};

/// One warning for all the lines that lack something, at the first of them.
fn lacking(lines: Vec<&Line>, what: &str, help: &str) -> Option<Diagnostic> {
    const MOST_NAMED: usize = 8;
    let mut places: Vec<String> = lines
        .iter()
        .skip(1)
        .map(|line| line.at.to_string())
        .collect();
    places.dedup();
    let more = if places.len() > MOST_NAMED {
        ", ..."
    } else {
        ""
    };
    let others = if places.is_empty() {
        String::new()
    } else {
        format!(
            "; nor {} at {}{more}",
            if places.len() == 1 {
                "has the line"
            } else {
                "have the lines"
            },
            places[..places.len().min(MOST_NAMED)].join(", ")
        )
    };
    Some(lines.first()?.at.warning(
        format!("this line has no {what} ({} in all){others}", lines.len()),
        help,
    ))
}

/// Prompts that are too alike, and conversation tests that fail.
fn conversation_problems(
    shelf: &Shelf,
    story: &Arc<Story>,
    home: &Home,
) -> Result<Vec<Diagnostic>> {
    if story.hearing.prompts.is_empty() && story.conversation_tests.is_empty() {
        return Ok(Vec::new());
    }
    let interpreter = understanding::interpreter(story, home)?;
    let mut problems = interpreter.clashing_prompts();
    let timing = |line| {
        Take::of(line, story, shelf).map_or_else(|| Timing::estimate(line), |take| take.timing)
    };
    let timings: Arc<[Timing]> = story.lines.iter().map(timing).collect();
    let care = &Care::shared()?.script;
    let start =
        |options: &Options| Visit::new(story.clone(), timings.clone(), care.clone(), options);
    let has_every_model = understanding::has_every_model(home);
    for test in &story.conversation_tests {
        let Err(mut failure) = test.run(story, &start, &|text, context| {
            interpreter.read(text, context)
        }) else {
            continue;
        };
        if !has_every_model {
            failure.severity = Severity::Warning;
            failure.message += ", but a model is missing here (see `nightcap doctor`)";
        }
        problems.push(failure);
    }
    Ok(problems)
}

pub fn check(story: &str, as_json: bool, home: &Home) -> Result<()> {
    let shelf = Shelf::open(story)?;
    let compiled = shelf.compile()?;
    let (story, mut problems) = (compiled.story.map(Arc::new), compiled.problems);
    if let Some(story) = &story {
        problems.extend(Understander::new(story.clone()).failed_trials());
        problems.extend(conversation_problems(&shelf, story, home)?);
        let unrecorded = story
            .lines
            .iter()
            .filter(|line| Take::is_lacking(line, story, &shelf))
            .collect();
        problems.extend(lacking(
            unrecorded,
            "up-to-date recording",
            "run `nightcap record`; until then it is captioned, and timed by estimate",
        ));
        problems.extend(lacking(
            story.lines.iter().filter(|line| !line.has_id).collect(),
            "ID",
            "run `nightcap ids`, or `nightcap record`",
        ));
    }
    problems.extend(readiness::problems(&shelf, story.as_deref(), home));
    let errors = problems
        .iter()
        .filter(|problem| problem.severity == Severity::Error)
        .count();
    let mut out = std::io::stdout().lock();
    if as_json {
        let size = story.as_deref().map(|story| {
            json!({ "beats": story.beat_names().count(), "endings": story.ending_names().count(), "mixins": story.mixin_count(), "lines": story.lines.len(), "scenes": story.directed_scenes(), "storylines": story.storylines() })
        });
        writeln!(
            out,
            "{}",
            json!({ "errors": errors, "warnings": problems.len() - errors, "problems": problems, "story": size })
        )?;
    } else {
        problems
            .iter()
            .try_for_each(|problem| writeln!(out, "{problem}\n"))?;
        let size = story.as_deref().map_or(String::new(), |story| {
            let parts = [
                (story.beat_names().count(), "beat"),
                (story.ending_names().count(), "ending"),
                (story.mixin_count(), "mix-in"),
                (story.lines.len(), "line"),
            ];
            let directed = [
                (story.directed_scenes().len(), "directed scene"),
                (story.storylines().len(), "storyline"),
            ];
            let parts = parts
                .into_iter()
                .chain(directed.into_iter().filter(|(count, _)| *count > 0));
            let parts: Vec<String> = parts.map(|(count, noun)| counted(count, noun)).collect();
            format!("{}: {}; ", story.title, parts.join(", "))
        });
        writeln!(
            out,
            "{size}{}, {}",
            counted(errors, "error"),
            counted(problems.len() - errors, "warning")
        )?;
    }
    if errors > 0 {
        bail!("the story has {}", counted(errors, "error"));
    }
    Ok(())
}

pub fn writable(shelf: &Shelf) -> Result<&Path> {
    shelf.folder().context(
        "a built-in story cannot be changed; name its folder, such as content/stories/evening in the source",
    )
}

/// Gives every line an ID, and returns the story as it then stands.
pub fn write_ids(shelf: &Shelf) -> Result<Arc<Story>> {
    let (folder, story) = (writable(shelf)?, compile(shelf)?);
    // A deleted line's ID is not given out again while its recording is still there.
    let recordings = std::fs::read_dir(folder.join("voices"))
        .into_iter()
        .flatten()
        .flatten();
    let mut taken: BTreeSet<String> = recordings
        .filter_map(|entry| Some(entry.path().file_stem()?.to_str()?.to_owned()))
        .collect();
    let mut changed = 0;
    for source in shelf.sources()? {
        if let Some(text) = write_line_ids(&story, &source, &mut taken) {
            durable::write(Path::new(&source.name), text.as_bytes())?;
            changed += 1;
        }
    }
    if changed == 0 {
        return Ok(story);
    }
    eprintln!("wrote line IDs in {}", counted(changed, "file"));
    compile(shelf)
}
