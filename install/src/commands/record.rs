//! `nightcap record`: synthesises the lines that are new or have changed.

use std::collections::BTreeSet;
use std::path::Path;
use std::sync::atomic::{AtomicUsize, Ordering};

use anyhow::{Result, bail};
use indicatif::ProgressBar;
use nightcap_content::Shelf;
use nightcap_drama::{Diagnostic, Line, Story};
use nightcap_speech::{Pronouncer, Synthesiser};

use super::check::{writable, write_ids};
use crate::durable;
use crate::home::Home;
use crate::production::{compile, counted, refusal};
use crate::setup::packages::{ONNX_RUNTIME, ONNX_RUNTIME_FILE, SYNTHESISER, VOICES};
use crate::takes::{self, Take};

/// Each synthesiser needs most of a gigabyte.
const MOST_SYNTHESISERS: usize = 4;

pub fn synthesiser(home: &Home) -> Result<Synthesiser> {
    crate::setup::install(&[&ONNX_RUNTIME, &SYNTHESISER, &VOICES], None, home)?;
    installed_synthesiser(home)
}

/// It never uses the network.
pub fn installed_synthesiser(home: &Home) -> Result<Synthesiser> {
    let (runtime, model) = (ONNX_RUNTIME.require(home)?.join(ONNX_RUNTIME_FILE), SYNTHESISER.require(home)?);
    Synthesiser::open(
        &runtime,
        &model.join("kokoro.onnx"),
        &model.join("kokoro-tokenizer.json"),
        &VOICES.require(home)?,
    )
}

pub fn record(story: &str, home: &Home) -> Result<()> {
    let shelf = Shelf::open(story)?;
    let story = if shelf.folder().is_some() { write_ids(&shelf)? } else { compile(&shelf)? };
    let is_stale =
        |line: &&Line| Take::is_lacking(line, &story, &shelf) || takes::has_new_performance(line, &shelf);
    let stale: Vec<&Line> = story.lines.iter().filter(is_stale).collect();
    if !stale.is_empty() {
        let voiceless = story.characters.iter().filter(|character| {
            character.voice.is_empty()
                && stale.iter().any(|line| story.character(line.speaker).id == character.id)
        });
        let problems: Vec<_> = voiceless
            .map(|character| {
                character.at.error("this character has no voice", "add a line such as `voice af_bella`")
            })
            .collect();
        if !problems.is_empty() {
            bail!(refusal(&problems));
        }
        synthesise(&stale, &story, &writable(&shelf)?.join("voices"), home)?;
    }
    println!("recorded {}; {} up to date", counted(stale.len(), "line"), story.lines.len() - stale.len());
    let used: BTreeSet<String> = story.lines.iter().map(|line| line.id.clone()).collect();
    let files = shelf
        .folder()
        .into_iter()
        .flat_map(|folder| std::fs::read_dir(folder.join("voices")))
        .flatten()
        .flatten();
    let mut unused: Vec<String> = files
        .map(|file| file.file_name().to_string_lossy().into_owned())
        .filter(|name| name.rsplit_once('.').is_none_or(|(id, _)| !used.contains(id)))
        .collect();
    if !unused.is_empty() {
        unused.sort();
        eprintln!("note: no line uses these files in voices/, which can be deleted: {}", unused.join(" "));
    }
    Ok(())
}

fn synthesise(lines: &[&Line], story: &Story, folder: &Path, home: &Home) -> Result<()> {
    let count = std::thread::available_parallelism()
        .map_or(1, usize::from)
        .min(MOST_SYNTHESISERS)
        .min(lines.len().div_ceil(8));
    let synthesisers: Vec<Synthesiser> = (0..count).map(|_| synthesiser(home)).collect::<Result<_>>()?;
    durable::create_folder(folder)?;
    let (pronouncer, next, progress) =
        (Pronouncer::default(), AtomicUsize::new(0), ProgressBar::new(lines.len() as u64));
    let work = |mut synthesiser: Synthesiser| {
        let mut problems: Vec<Diagnostic> = Vec::new();
        while let Some(line) = lines.get(next.fetch_add(1, Ordering::Relaxed)) {
            let performance = takes::performance(line, folder);
            let encoded = takes::record(story, line, performance.as_deref(), &mut synthesiser, &pronouncer);
            let saved =
                encoded.and_then(|bytes| durable::write(&folder.join(format!("{}.opus", line.id)), &bytes));
            problems.extend(
                saved
                    .err()
                    .map(|error| line.at.error("this line could not be recorded", format!("{error:#}"))),
            );
            progress.inc(1);
        }
        problems
    };
    let problems: Vec<Diagnostic> = std::thread::scope(|scope| {
        let workers: Vec<_> =
            synthesisers.into_iter().map(|synthesiser| scope.spawn(|| work(synthesiser))).collect();
        workers
            .into_iter()
            .flat_map(|worker| worker.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
            .collect()
    });
    progress.finish_and_clear();
    if problems.is_empty() { Ok(()) } else { Err(refusal(&problems)) }
}
