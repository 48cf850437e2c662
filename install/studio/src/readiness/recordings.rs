//! Checks what `record` would be given: voices, pronunciations and actors' recordings.

use std::path::Path;

use nightcap_drama::{CharacterId, Diagnostic, Location, Story, did_you_mean};
use nightcap_library::StoryFiles;
use nightcap_playable::takes;
use nightcap_speech::{VOICE_NAMES, unreadable_signs};

use super::placing;
use crate::actors_files::ActorsFiles;

pub(super) fn problems(story_files: &StoryFiles, story: &Story) -> Vec<Diagnostic> {
    let mut problems = Vec::new();
    for character in story.character_ids() {
        problems.extend(voice_problem(story, character));
    }
    problems.extend(unreadable_pronunciations(story_files, story));
    let actors_files = ActorsFiles::find(story_files, story);
    for line in &story.lines {
        if let Some(path) = actors_files.of(line)
            && !takes::is_made_from(path, line, story, story_files)
        {
            problems.push(not_yet_used(path));
        }
    }
    for line in &story.lines {
        problems.extend(takes::foreign_recording(line, story_files));
    }
    problems.extend(actors_files.unused);
    problems
}

/// An error for a voice that the synthesiser lacks, or a warning for a speaker who has none.
fn voice_problem(story: &Story, id: CharacterId) -> Option<Diagnostic> {
    let at = &story.character(id).at;
    let voice = &story.character(id).voice;
    if voice.is_empty() {
        let speaks = story.lines.iter().any(|line| line.speaker == id);
        let message = "this character has no voice, so their lines cannot be recorded";
        return speaks.then(|| at.warning(message, "add a line such as `voice af_bella`"));
    }
    let known_voices = || VOICE_NAMES.split(' ');
    if known_voices().any(|known| known == voice) {
        return None;
    }
    let help = did_you_mean(voice, known_voices()).unwrap_or_default();
    Some(at.error(format!("there is no voice `{voice}`"), help))
}

/// A warning for each `pronounce` line with signs that the synthesiser would skip.
pub fn unreadable_pronunciations(story_files: &StoryFiles, story: &Story) -> Vec<Diagnostic> {
    let mut problems = Vec::new();
    for (word, phonemes) in &story.pronunciations {
        let signs = unreadable_signs(phonemes);
        if signs.is_empty() {
            continue;
        }
        let sources = story_files.sources().unwrap_or_default();
        let line = placing::line_with(phonemes, &sources);
        let at = line.unwrap_or_else(|| Location::of_file("story"));
        let message =
            format!("the synthesiser has no sound for `{signs}`, and leaves it out of `{word}`");
        let help = "write phonetic signs, as in `pronounce Siobhan = ʃɪvˈɔn`";
        problems.push(at.warning(message, help));
    }
    problems
}

/// An actor's recording is heard only once `record` has taken it in.
fn not_yet_used(actors_file: &Path) -> Diagnostic {
    let at = Location::of_file(&actors_file.to_string_lossy());
    match takes::read_actors_file(actors_file) {
        Ok(_) => at.warning("this recording is not used yet", "run `nightcap record`"),
        Err(error) => at.error("this recording cannot be read", format!("{error:#}")),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{STORY, StoryFolder};

    fn problems_in(folder: &StoryFolder) -> Vec<Diagnostic> {
        problems(&folder.files(), &folder.compile())
    }

    #[test]
    fn a_misspelt_voice_is_put_right() {
        assert!(problems_in(&StoryFolder::new()).is_empty());
        let folder = StoryFolder::with_story(&STORY.replace("af_bella", "af_bela"));
        assert!(problems_in(&folder)[0].help.contains("af_bella"));
    }

    #[test]
    fn an_actors_file_that_is_no_sound_is_an_error() {
        let folder = StoryFolder::new();
        folder.write("voices/hello.wav", "not sound");
        let problems = problems_in(&folder);
        assert_eq!(problems[0].message, "this recording cannot be read");
    }
}
