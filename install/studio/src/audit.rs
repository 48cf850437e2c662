//! `nightcap record --audit`: finds the recordings that lack a word, or in which other words are heard.

use std::io::Write;

use anyhow::Result;
use indicatif::ProgressIterator;
use nightcap_audio::{Resampler, SPEECH_RATE, ogg_opus};
use nightcap_drama::{Line, Story};
use nightcap_library::StoryFiles;
use nightcap_playable::names::plain_spelling;
use nightcap_playable::story::{compile, counted};
use nightcap_playable::takes::{self, Take};
use nightcap_setup::home::Home;
use nightcap_setup::packages::{QUICK_WHISPER, WHISPER, WHISPER_FILE};
use nightcap_speech::{Pronouncer, Recogniser, Whisper};

use crate::accuracy;

/// A fifth of a second of silence goes before each recording, as it would before a turn.
const LEAD_IN_SAMPLES: usize = SPEECH_RATE as usize / 5;

/// How far an audit goes.
#[derive(Clone, Copy, PartialEq)]
pub enum Audit {
    /// Only look for words that take no time, which is quick.
    Words,
    /// Listen to each recording too.
    Sound,
}

/// Prints a row for each recording that is at fault: its line's ID, its words, and what was found.
pub fn audit(story: &str, depth: Audit, home: &Home) -> Result<()> {
    let story_files = StoryFiles::open(story)?;
    let story = compile(&story_files)?;
    list_missing_words(&story, &story_files)?;
    if depth == Audit::Sound {
        list_misheard_lines(&story, &story_files, home)?;
    }
    Ok(())
}

fn list_missing_words(story: &Story, story_files: &StoryFiles) -> Result<()> {
    let recordable: Vec<&Line> = story.lines.iter().filter(|line| !line.is_named()).collect();
    let mut recorded = 0;
    let mut listed = 0;
    for line in &recordable {
        let Some(take) = Take::of(line, story, story_files) else {
            continue;
        };
        recorded += 1;
        let missing = take.missing_words(line);
        if !missing.is_empty() {
            listed += 1;
            print_row(line, &format!("[missing: {}]", missing.join(" ")))?;
        }
    }
    let lines = counted(recordable.len(), "line");
    eprintln!(
        "{recorded} of {lines} have an up-to-date recording; a word is missing from {listed}"
    );
    Ok(())
}

fn list_misheard_lines(story: &Story, story_files: &StoryFiles, home: &Home) -> Result<()> {
    let mut checker = SoundChecker::open(story, home)?;
    let mut listened = 0;
    let mut listed = 0;
    for line in story.lines.iter().progress() {
        let Some(recording) = story_files.recording(&line.id) else {
            continue;
        };
        listened += 1;
        if let Some(heard) = checker.heard_otherwise(&recording, &line.text)? {
            listed += 1;
            print_row(line, &heard)?;
        }
    }
    let recordings = counted(listened, "recording");
    eprintln!("listened to {recordings}; {listed} were heard otherwise");
    Ok(())
}

fn print_row(line: &Line, finding: &str) -> Result<()> {
    writeln!(std::io::stdout(), "{}\t{}\t{finding}", line.id, line.text)?;
    Ok(())
}

/// Compares recordings with their words.
struct SoundChecker {
    /// The quick one first. The next is asked only if that hears something else.
    models: Vec<Whisper>,
    pronouncer: Pronouncer,
}

impl SoundChecker {
    fn open(story: &Story, home: &Home) -> Result<SoundChecker> {
        let names: Vec<&str> = story
            .characters
            .iter()
            .map(|character| character.name.as_str())
            .collect();
        let prompt = names.join(", ");
        let quick = QUICK_WHISPER.require(home).ok();
        let usual = WHISPER.require(home)?;
        let models = quick
            .into_iter()
            .chain([usual])
            .map(|folder| Whisper::open([folder.join(WHISPER_FILE)], &prompt))
            .collect::<Result<_>>()?;
        let pronouncer = takes::pronouncer()?;
        Ok(SoundChecker { models, pronouncer })
    }

    /// What the last model heard, if none of them heard these words.
    fn heard_otherwise(&mut self, recording: &[u8], words: &str) -> Result<Option<String>> {
        let samples = samples_for_recogniser(recording)?;
        let wanted = letters(words, &self.pronouncer);
        let is_right = |heard: &str| letters(heard, &self.pronouncer) == wanted;
        let mut heard = String::new();
        for model in &mut self.models {
            if !is_right(&heard) {
                model.reset();
                model.feed(&samples)?;
                heard = model.transcribe(&|| false)?;
            }
        }
        Ok((!is_right(&heard)).then_some(heard))
    }
}

/// What is left of a text when all that cannot be heard is taken out.
fn letters(text: &str, pronouncer: &Pronouncer) -> String {
    let spelled_out = pronouncer.reworded(text);
    plain_spelling(&accuracy::words(&spelled_out).concat())
}

fn samples_for_recogniser(recording: &[u8]) -> Result<Vec<i16>> {
    let mut resampler = Resampler::new(ogg_opus::RATE, SPEECH_RATE)?;
    let mut samples = vec![0.0; LEAD_IN_SAMPLES];
    resampler.process(&ogg_opus::decode(recording)?, &mut samples)?;
    let to_integer = |sample: f32| (sample * f32::from(i16::MAX)) as i16;
    Ok(samples.into_iter().map(to_integer).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn spellings_of_the_same_sound_are_alike() {
        let pronouncer = takes::pronouncer().unwrap();
        let are_alike = |one, other| letters(one, &pronouncer) == letters(other, &pronouncer);
        assert!(are_alike("Not any more.", "not anymore"));
        assert!(are_alike("At 7, Zoë.", "at seven Zoe"));
        assert!(!are_alike("At 7.", "at eleven"));
    }
}
