//! `nightcap record --audit`: finds the recordings that lack a word, or in which other words are heard.

use std::io::Write;

use anyhow::Result;
use indicatif::ProgressIterator;
use nightcap_audio::{Resampler, SPEECH_RATE, ogg_opus};
use nightcap_content::Shelf;
use nightcap_drama::{Line, Story};
use nightcap_speech::{Recogniser, Whisper};

use crate::accuracy;
use crate::home::Home;
use crate::names::plain_spelling;
use crate::production::{compile, counted};
use crate::setup::packages::{QUICK_WHISPER, WHISPER, WHISPER_FILE};
use crate::takes::{self, Take};

/// How far an audit goes.
#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub enum Audit {
    /// Only look for words that take no time, which is quick
    Words,
    /// Listen to each recording too
    Sound,
}

/// Prints a row for each recording that is at fault.
pub fn audit(story: &str, depth: Audit, home: &Home) -> Result<()> {
    let shelf = Shelf::open(story)?;
    let story = compile(&shelf)?;
    let recordable: Vec<&Line> = story.lines.iter().filter(|line| !line.is_named()).collect();
    let mut recorded = 0;
    let mut lacking = 0;
    for line in &recordable {
        let Some(take) = Take::of(line, &story, &shelf) else {
            continue;
        };
        recorded += 1;
        let missing = take.missing_words(line);
        if !missing.is_empty() {
            lacking += 1;
            report(line, &format!("[missing: {}]", missing.join(" ")))?;
        }
    }
    eprintln!(
        "{recorded} of {} have an up-to-date recording; a word is missing from {lacking}",
        counted(recordable.len(), "line")
    );
    if depth == Audit::Sound {
        listen(&story, &shelf, home)?;
    }
    Ok(())
}

/// A line is listed if what the quick model hears differs from it, and what the usual one hears does too.
fn listen(story: &Story, shelf: &Shelf, home: &Home) -> Result<()> {
    let names: Vec<&str> = story
        .characters
        .iter()
        .map(|character| character.name.as_str())
        .collect();
    let prompt = names.join(", ");
    let folders = QUICK_WHISPER
        .require(home)
        .into_iter()
        .chain([WHISPER.require(home)?]);
    let mut listeners: Vec<Whisper> = folders
        .map(|folder| Whisper::open([folder.join(WHISPER_FILE)], &prompt))
        .collect::<Result<_>>()?;
    let pronouncer = takes::pronouncer()?;
    // So "any more" and "anymore" are the same, and so are "7" and "seven", and "Zoë" and "Zoe".
    let letters =
        |text: &str| plain_spelling(&accuracy::words(&pronouncer.reworded(text)).concat());
    let mut listened = 0;
    let mut listed = 0;
    for line in story.lines.iter().progress() {
        let Some(bytes) = shelf.recording(&line.id) else {
            continue;
        };
        let samples = for_recogniser(&bytes)?;
        let is_right = |heard: &str| letters(heard) == letters(&line.text);
        let mut heard = String::new();
        for listener in &mut listeners {
            if !is_right(&heard) {
                listener.reset();
                listener.feed(&samples)?;
                heard = listener.transcribe(&|| false)?;
            }
        }
        listened += 1;
        if !is_right(&heard) {
            listed += 1;
            report(line, &heard)?;
        }
    }
    eprintln!(
        "listened to {}; {listed} were heard otherwise",
        counted(listened, "recording")
    );
    Ok(())
}

/// A recording's sound, after a moment of silence.
fn for_recogniser(recording: &[u8]) -> Result<Vec<i16>> {
    let mut samples = vec![0.0; SPEECH_RATE as usize / 5];
    Resampler::new(ogg_opus::RATE, SPEECH_RATE)?
        .process(&ogg_opus::decode(recording)?, &mut samples)?;
    Ok(samples
        .iter()
        .map(|sample| (sample * 32_767.0) as i16)
        .collect())
}

fn report(line: &Line, finding: &str) -> Result<()> {
    Ok(writeln!(
        std::io::stdout(),
        "{}\t{}\t{finding}",
        line.id,
        line.text
    )?)
}
