//! Reads a line's timing from its recording, and tells whether that recording is still good.

use std::path::Path;

use nightcap_drama::{Diagnostic, Line, Story, Timing};
use nightcap_library::StoryFiles;
use nightcap_setup::checksum;
use nightcap_speech::is_spoken;

use super::delivery::delivery_of;
use super::tags::Tags;

/// The phoneme that stands for a pause.
const SILENCE: char = '_';

/// When the words and phonemes of a line sound.
#[derive(Clone, Debug)]
pub struct Take {
    /// The line's length and the span of each word, which the story is paced by.
    pub timing: Timing,
    /// When each phoneme starts, in seconds. The lips follow these.
    pub phonemes: Vec<(char, f32)>,
}

impl Take {
    /// `None` if the line has no recording, or one that is out of date or unreadable.
    pub fn of(line: &Line, story: &Story, story_files: &StoryFiles) -> Option<Take> {
        Take::from_tags(&tags_of(line, story_files)?, line, story)
    }

    /// Like [`Take::of`], from the bytes of a recording.
    pub fn read(bytes: &[u8], line: &Line, story: &Story) -> Option<Take> {
        Take::from_tags(&Tags::read(bytes)?, line, story)
    }

    fn from_tags(tags: &Tags, line: &Line, story: &Story) -> Option<Take> {
        if !tags.are_current(&delivery_of(story, line)) {
            return None;
        }
        Some(Take {
            timing: tags.timing()?,
            phonemes: tags.phonemes()?,
        })
    }

    /// For a line with no recording: its letters stand in for its phonemes.
    pub fn estimate(line: &Line) -> Take {
        let timing = Timing::estimate(line);
        let mut phonemes = Vec::new();
        for (word, [start, end]) in line.words().zip(&timing.words) {
            let word = word.to_lowercase();
            let letters: Vec<char> = word.chars().filter(char::is_ascii_alphabetic).collect();
            for (index, letter) in letters.iter().enumerate() {
                let offset = (end - start) * index as f32 / letters.len() as f32;
                phonemes.push((*letter, start + offset));
            }
            phonemes.push((SILENCE, *end));
        }
        Take { timing, phonemes }
    }

    /// Whether the line could be recorded ahead, and has no recording that is up to date and has
    /// every word.
    pub fn is_lacking(line: &Line, story: &Story, story_files: &StoryFiles) -> bool {
        if line.is_named() {
            return false;
        }
        let Some(tags) = tags_of(line, story_files) else {
            return true;
        };
        let Some(take) = Take::from_tags(&tags, line, story) else {
            return true;
        };
        // An actor has said all the words, whatever their timing shows.
        tags.actor_checksum().is_none() && !take.missing_words(line).is_empty()
    }

    /// The words that have something to say, and take no time.
    pub fn missing_words<'a>(&self, line: &'a Line) -> Vec<&'a str> {
        line.words()
            .zip(&self.timing.words)
            .filter(|(word, [start, end])| is_spoken(word) && end <= start)
            .map(|(word, _)| word)
            .collect()
    }
}

/// The timing of each of a story's lines: its recording's, or else an estimate.
pub fn timings(story: &Story, story_files: &StoryFiles) -> Vec<Timing> {
    let timing_of = |line| match Take::of(line, story, story_files) {
        Some(take) => take.timing,
        None => Timing::estimate(line),
    };
    story.lines.iter().map(timing_of).collect()
}

/// Whether the line's recording is whole and up to date, and was made from this file of an actor's.
pub fn is_made_from(
    actors_file: &Path,
    line: &Line,
    story: &Story,
    story_files: &StoryFiles,
) -> bool {
    let Some(tags) = tags_of(line, story_files) else {
        return false;
    };
    let Some(take) = Take::from_tags(&tags, line, story) else {
        return false;
    };
    if !take.missing_words(line).is_empty() {
        return false;
    }
    checksum::of_file(actors_file).is_ok_and(|checksum| tags.actor_checksum() == Some(&checksum))
}

/// An error if another program's Opus file lies where the line's recording would be written.
pub fn foreign_recording(line: &Line, story_files: &StoryFiles) -> Option<Diagnostic> {
    if !tags_of(line, story_files)?.are_foreign() {
        return None;
    }
    let id = &line.id;
    let message = format!("voices/{id}.opus was not made by `nightcap record`, and is not played");
    let help = format!("if it is an actor's recording, rename it {id}.ogg");
    Some(line.at.error(message, help))
}

fn tags_of(line: &Line, story_files: &StoryFiles) -> Option<Tags> {
    Tags::read(&story_files.recording(&line.id)?)
}

#[cfg(test)]
mod tests {
    use nightcap_audio::ogg_opus;
    use nightcap_speech::SYNTHESIS_RATE;

    use super::*;
    use crate::compiling::compile;

    #[test]
    fn another_programs_opus_file_is_named_and_not_written_over() {
        let story = compile(&StoryFiles::open("inquiry").unwrap()).unwrap();
        let line = &story.lines[0];
        let folder = tempfile::tempdir().unwrap();
        let voices = folder.path().join("voices");
        let bytes = ogg_opus::encode(&[0.1; 2400], SYNTHESIS_RATE, &[]).unwrap();
        std::fs::create_dir(&voices).unwrap();
        std::fs::write(voices.join(format!("{}.opus", line.id)), bytes).unwrap();

        let problem = foreign_recording(line, &StoryFiles::Folder(folder.path().into())).unwrap();
        let advice = format!("rename it {}.ogg", line.id);
        assert!(problem.help.ends_with(&advice));
    }

    #[test]
    fn a_recording_fits_only_the_words_that_it_was_made_for() {
        let story_files = StoryFiles::open("inquiry").unwrap();
        let story = compile(&story_files).unwrap();
        let recordable = story.lines.iter().find(|line| !line.is_named());
        let mut line = recordable.unwrap().clone();
        assert!(!Take::is_lacking(&line, &story, &story_files));
        line.text += " Indeed.";
        assert!(Take::is_lacking(&line, &story, &story_files));
    }
}
