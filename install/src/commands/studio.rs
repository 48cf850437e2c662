//! What goes to a recording studio, and the check on what was recorded.

use std::io::Write;
use std::path::Path;

use anyhow::Result;
use indicatif::ProgressIterator;
use nightcap_audio::{Resampler, SPEECH_RATE, ogg_opus};
use nightcap_content::Shelf;
use nightcap_speech::{Recogniser, Whisper};

use crate::durable;
use crate::home::Home;
use crate::production::{compile, counted};
use crate::setup::packages::{QUICK_WHISPER, WHISPER, WHISPER_FILE};
use crate::{accuracy, table};

/// Each character's lines together, each with the line before it for its cue.
pub fn studio_script(story: &str, path: &Path) -> Result<()> {
    let story = compile(&Shelf::open(story)?)?;
    anyhow::ensure!(
        story.lines.iter().all(|line| !line.id.contains(".~")),
        "some lines have no ID yet, so their files have no name; run `nightcap ids` first"
    );
    let mut text =
        table::MARK.to_owned() + &table::row(["file", "character", "cue", "manner", "line", "stress"]);
    for who in story.character_ids() {
        for (index, line) in
            story.lines.iter().enumerate().filter(|(_, line)| line.speaker == who && !line.is_named())
        {
            // A line that anyone may say is there once for each of them.
            let before = story.lines[..index]
                .iter()
                .rfind(|before| before.at != line.at)
                .filter(|before| before.at.file == line.at.file && line.at.line - before.at.line <= 3);
            let stressed: Vec<&str> =
                line.stresses.iter().filter_map(|word| line.words().nth(*word)).collect();
            let (file, cue) = (format!("{}.wav", line.id), before.map_or("", |before| &before.text));
            text += &table::row([
                &file,
                &story.character(who).name,
                cue,
                line.manner.word(),
                &line.text,
                &stressed.join(" "),
            ]);
        }
    }
    durable::write(path, text.as_bytes())
}

/// A line is listed if what the quick model hears differs from it, and what the usual one hears does too.
pub fn audit(story: &str, home: &Home) -> Result<()> {
    let shelf = Shelf::open(story)?;
    let story = compile(&shelf)?;
    let prompt =
        story.characters.iter().map(|character| character.name.as_str()).collect::<Vec<_>>().join(", ");
    let folders = QUICK_WHISPER.require(home).into_iter().chain([WHISPER.require(home)?]);
    let mut listeners: Vec<Whisper> =
        folders.map(|folder| Whisper::open([folder.join(WHISPER_FILE)], &prompt)).collect::<Result<_>>()?;
    let (mut listened, mut listed) = (0, 0);
    for line in story.lines.iter().progress() {
        let Some(bytes) = shelf.recording(&line.id) else { continue };
        let mut samples = vec![0.0; SPEECH_RATE as usize / 5];
        Resampler::new(ogg_opus::RATE, SPEECH_RATE)?.process(&ogg_opus::decode(&bytes)?, &mut samples)?;
        let samples: Vec<i16> = samples.iter().map(|sample| (sample * 32_767.0) as i16).collect();
        // Without their spaces, "any more" and "anymore" are the same.
        let is_right = |heard: &str| accuracy::words(heard).concat() == accuracy::words(&line.text).concat();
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
            writeln!(std::io::stdout(), "{}\t{}\t{heard}", line.id, line.text)?;
        }
    }
    eprintln!("listened to {}; {listed} were heard otherwise", counted(listened, "recording"));
    Ok(())
}
