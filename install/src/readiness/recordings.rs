//! Checks what `record` would be given: voices, pronunciations and actors' recordings.

use std::collections::BTreeSet;

use nightcap_content::Shelf;
use nightcap_drama::{Diagnostic, Line, Location, Story, did_you_mean};
use nightcap_speech::{VOICE_NAMES, unreadable_signs};

use crate::performances::{Performances, samples_of};
use crate::takes;

pub(super) fn problems(shelf: &Shelf, story: &Story) -> Vec<Diagnostic> {
    let performances = Performances::find(shelf, story);
    let mut problems = voice_problems(story);
    problems.extend(unreadable_pronunciations(shelf, story));
    problems.extend(
        story
            .lines
            .iter()
            .filter_map(|line| waiting_performance(line, story, shelf, &performances)),
    );
    problems.extend(
        story
            .lines
            .iter()
            .filter_map(|line| takes::foreign_recording(line, shelf)),
    );
    problems.extend(performances.unused);
    problems
}

/// An error for each voice that the synthesiser lacks, and a warning for each speaker who has none.
fn voice_problems(story: &Story) -> Vec<Diagnostic> {
    let speakers: BTreeSet<usize> = story
        .lines
        .iter()
        .map(|line| line.speaker.index())
        .collect();
    let mut problems = Vec::new();
    for (index, character) in story.characters.iter().enumerate() {
        let voice = &character.voice;
        if voice.is_empty() {
            let message = "this character has no voice, so their lines cannot be recorded";
            let warning = character
                .at
                .warning(message, "add a line such as `voice af_bella`");
            problems.extend(speakers.contains(&index).then_some(warning));
        } else if VOICE_NAMES.split(' ').all(|known| known != voice) {
            let help = did_you_mean(voice, VOICE_NAMES.split(' ')).unwrap_or_default();
            problems.push(
                character
                    .at
                    .error(format!("there is no voice `{voice}`"), help),
            );
        }
    }
    problems
}

/// A warning for each `pronounce` line with signs that the synthesiser would skip.
pub fn unreadable_pronunciations(shelf: &Shelf, story: &Story) -> Vec<Diagnostic> {
    let mut problems = Vec::new();
    for (word, phonemes) in &story.pronunciations {
        let signs = unreadable_signs(phonemes);
        if signs.is_empty() {
            continue;
        }
        let sources = shelf.sources().unwrap_or_default();
        let line = sources.iter().find_map(|source| source.line_with(phonemes));
        let at = line.unwrap_or_else(|| Location::of_file("story"));
        let message =
            format!("the synthesiser has no sound for `{signs}`, and leaves it out of `{word}`");
        problems.push(at.warning(
            message,
            "write phonetic signs, as in `pronounce Siobhan = ʃɪvˈɔn`",
        ));
    }
    problems
}

/// An actor's recording is heard only once `record` has taken it in.
fn waiting_performance(
    line: &Line,
    story: &Story,
    shelf: &Shelf,
    performances: &Performances,
) -> Option<Diagnostic> {
    let path = performances
        .of(line)
        .filter(|path| !takes::is_made_from(path, line, story, shelf))?;
    let at = Location::of_file(&path.to_string_lossy());
    Some(match samples_of(path) {
        Ok(_) => at.warning("this recording is not used yet", "run `nightcap record`"),
        Err(error) => at.error("this recording cannot be read", format!("{error:#}")),
    })
}
