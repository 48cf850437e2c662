//! `nightcap record`: makes a recording of each line that is new or has changed.

mod recorder;

use std::collections::BTreeSet;

use anyhow::Result;
use nightcap_drama::{Diagnostic, Line, Story};
use nightcap_library::StoryFiles;
use nightcap_playable::story::{compile, counted, refusal};
use nightcap_playable::takes::{self, Take};
use nightcap_setup::home::Home;

use crate::actors_files::ActorsFiles;
use crate::line_ids::{writable_folder, write_ids};
use crate::readiness;
use recorder::{Outcome, Recorder};

/// Makes the recordings that are lacking, and names every file in the story's folder that is not used.
pub fn record(story: &str, home: &Home) -> Result<()> {
    let story_files = StoryFiles::open(story)?;
    warn(&readiness::unread_story_files(&story_files));
    let story = match story_files.folder() {
        Some(_) => write_ids(&story_files)?,
        None => compile(&story_files)?,
    };
    let actors_files = ActorsFiles::find(&story_files, &story);
    warn(&actors_files.unused);
    warn(&readiness::unreadable_pronunciations(&story_files, &story));

    let is_stale = |line: &&Line| match actors_files.of(line) {
        Some(path) => !takes::is_made_from(path, line, &story, &story_files),
        None => Take::is_lacking(line, &story, &story_files),
    };
    let stale: Vec<&Line> = story.lines.iter().filter(is_stale).collect();
    if !stale.is_empty() {
        refuse_if_any(&obstacles(&stale, &story, &story_files))?;
        let recorder = Recorder {
            story: &story,
            actors_files: &actors_files,
            folder: writable_folder(&story_files)?.join("voices"),
        };
        report(recorder.record_all(&stale, home)?)?;
    }

    let recorded = counted(stale.len(), "line");
    let up_to_date = story.lines.len() - stale.len();
    println!("recorded {recorded}; {up_to_date} up to date");
    if !actors_files.spare.is_empty() {
        let names = actors_files.spare.join(" ");
        eprintln!("note: no line uses these files in voices/, which can be deleted: {names}");
    }
    Ok(())
}

/// What must be mended before these lines can be recorded.
fn obstacles(lines: &[&Line], story: &Story, story_files: &StoryFiles) -> Vec<Diagnostic> {
    let speakers: BTreeSet<_> = lines.iter().map(|line| line.speaker).collect();
    let help = "add a line such as `voice af_bella`";
    let voiceless = speakers
        .into_iter()
        .map(|speaker| story.character(speaker))
        .filter(|character| character.voice.is_empty())
        .map(|character| character.at.error("this character has no voice", help));
    let in_the_way = lines
        .iter()
        .filter_map(|line| takes::foreign_recording(line, story_files));
    voiceless.chain(in_the_way).collect()
}

/// Notes each guessed word once, and fails if any line did.
fn report(outcomes: Vec<Outcome>) -> Result<()> {
    let mut noted = BTreeSet::new();
    let mut failures = Vec::new();
    for Outcome { line, result } in outcomes {
        let at = &line.at;
        let guesses = match result {
            Ok(guesses) => guesses,
            Err(error) => {
                failures.push(at.error("this line could not be recorded", format!("{error:#}")));
                continue;
            }
        };
        for (word, phonemes) in guesses {
            if noted.insert(word.to_lowercase()) {
                eprintln!(
                    "{at}: note: `{word}` is said by its spelling; if it sounds wrong, add \
                     `pronounce {word} = {phonemes}` and correct that"
                );
            }
        }
    }
    refuse_if_any(&failures)
}

fn warn(warnings: &[Diagnostic]) {
    for warning in warnings {
        eprintln!("{warning}\n");
    }
}

fn refuse_if_any(errors: &[Diagnostic]) -> Result<()> {
    if errors.is_empty() {
        Ok(())
    } else {
        Err(refusal(errors))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{STORY, StoryFolder};

    #[test]
    fn a_character_without_a_voice_stops_only_their_own_lines() {
        let folder = StoryFolder::with_story(&STORY.replace("  voice af_bella\n", ""));
        let story = folder.compile();
        let count_for =
            |line: usize| obstacles(&[&story.lines[line]], &story, &folder.files()).len();
        assert_eq!([count_for(0), count_for(1)], [1, 0]);
    }
}
