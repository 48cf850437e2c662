//! `nightcap record`: synthesises the lines that are new or have changed.

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;
use std::sync::atomic::{AtomicUsize, Ordering};

use anyhow::{Result, bail};
use indicatif::ProgressBar;
use nightcap_content::Shelf;
use nightcap_drama::{Diagnostic, Line, Story};
use nightcap_speech::{Pronouncer, Synthesiser};

use super::check::{writable, write_ids};
use crate::home::Home;
use crate::performances::Performances;
use crate::production::{compile, counted, refusal};
use crate::setup::packages::{ONNX_RUNTIME, ONNX_RUNTIME_FILE, SYNTHESISER, VOICES};
use crate::takes::{self, Take};
use crate::{durable, readiness};

/// Each synthesiser needs most of a gigabyte.
const MOST_SYNTHESISERS: usize = 4;
/// Loading one takes about as long as saying this many lines.
const LINES_WORTH_A_SYNTHESISER: usize = 8;

pub fn synthesiser(home: &Home) -> Result<Synthesiser> {
    crate::setup::install(&[&ONNX_RUNTIME, &SYNTHESISER, &VOICES], None, home)?;
    installed_synthesiser(home)
}

/// It never uses the network.
pub fn installed_synthesiser(home: &Home) -> Result<Synthesiser> {
    let (runtime, model) = (
        ONNX_RUNTIME.require(home)?.join(ONNX_RUNTIME_FILE),
        SYNTHESISER.require(home)?,
    );
    Synthesiser::open(
        &runtime,
        &model.join("kokoro.onnx"),
        &model.join("kokoro-tokenizer.json"),
        &VOICES.require(home)?,
    )
}

/// Makes the recordings that are lacking, and names every file in the story's folder that it does not use.
pub fn record(story: &str, home: &Home) -> Result<()> {
    let shelf = Shelf::open(story)?;
    readiness::unread_story_files(&shelf)
        .iter()
        .for_each(|warning| eprintln!("{warning}\n"));
    let story = if shelf.folder().is_some() {
        write_ids(&shelf)?
    } else {
        compile(&shelf)?
    };
    let performances = Performances::find(&shelf, &story);
    let unreadable = readiness::unreadable_pronunciations(&shelf, &story);
    performances
        .unused
        .iter()
        .chain(&unreadable)
        .for_each(|warning| eprintln!("{warning}\n"));
    let is_stale = |line: &&Line| match performances.of(line) {
        Some(path) => !takes::is_made_from(path, line, &story, &shelf),
        None => Take::is_lacking(line, &story, &shelf),
    };
    let stale: Vec<&Line> = story.lines.iter().filter(is_stale).collect();
    if !stale.is_empty() {
        let problems = obstacles(&stale, &story, &shelf);
        if !problems.is_empty() {
            bail!(refusal(&problems));
        }
        let studio = Studio {
            story: &story,
            performances: &performances,
            voices: writable(&shelf)?.join("voices"),
        };
        studio.record_all(&stale, home)?;
    }
    println!(
        "recorded {}; {} up to date",
        counted(stale.len(), "line"),
        story.lines.len() - stale.len()
    );
    if !performances.spare.is_empty() {
        let names = performances.spare.join(" ");
        eprintln!("note: no line uses these files in voices/, which can be deleted: {names}");
    }
    Ok(())
}

/// What must be mended before these lines can be recorded.
fn obstacles(lines: &[&Line], story: &Story, shelf: &Shelf) -> Vec<Diagnostic> {
    let speakers: BTreeSet<usize> = lines.iter().map(|line| line.speaker.index()).collect();
    let speakers = speakers.into_iter().map(|index| &story.characters[index]);
    let voiceless = speakers.filter(|character| character.voice.is_empty());
    let help = "add a line such as `voice af_bella`";
    let voiceless =
        voiceless.map(|character| character.at.error("this character has no voice", help));
    voiceless
        .chain(
            lines
                .iter()
                .filter_map(|line| takes::foreign_recording(line, shelf)),
        )
        .collect()
}

/// What the synthesisers share.
struct Studio<'a> {
    story: &'a Story,
    performances: &'a Performances,
    voices: PathBuf,
}

/// Words, with the phonemes that were guessed for them.
type Guesses = BTreeMap<String, String>;

impl Studio<'_> {
    fn record_all(&self, lines: &[&Line], home: &Home) -> Result<()> {
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        let count = cores
            .min(MOST_SYNTHESISERS)
            .min(lines.len().div_ceil(LINES_WORTH_A_SYNTHESISER));
        let synthesisers: Vec<Synthesiser> = (0..count)
            .map(|_| synthesiser(home))
            .collect::<Result<_>>()?;
        durable::create_folder(&self.voices)?;
        let pronouncer = takes::pronouncer()?;
        let next = AtomicUsize::new(0);
        let progress = ProgressBar::new(lines.len() as u64);
        let work = |mut synthesiser: Synthesiser| {
            let mut outcomes = Vec::new();
            while let Some(line) = lines.get(next.fetch_add(1, Ordering::Relaxed)) {
                outcomes.push((*line, self.record_one(line, &mut synthesiser, &pronouncer)));
                progress.inc(1);
            }
            outcomes
        };
        let mut outcomes: Vec<(&Line, Result<Guesses>)> = std::thread::scope(|scope| {
            let workers: Vec<_> = synthesisers
                .into_iter()
                .map(|synthesiser| scope.spawn(|| work(synthesiser)))
                .collect();
            let finished = workers.into_iter().map(|worker| worker.join());
            finished
                .flat_map(|outcomes| {
                    outcomes.unwrap_or_else(|panic| std::panic::resume_unwind(panic))
                })
                .collect()
        });
        progress.finish_and_clear();
        outcomes.sort_by_key(|(line, _)| (&line.at.file, line.at.line));
        report(outcomes)
    }

    fn record_one(
        &self,
        line: &Line,
        synthesiser: &mut Synthesiser,
        pronouncer: &Pronouncer,
    ) -> Result<Guesses> {
        let recording = takes::record(
            self.story,
            line,
            self.performances.of(line),
            synthesiser,
            pronouncer,
        )?;
        durable::write(
            &self.voices.join(format!("{}.opus", line.id)),
            &recording.bytes,
        )?;
        Ok(recording.guesses)
    }
}

/// Notes each guessed word once, and fails if any line did.
fn report(outcomes: Vec<(&Line, Result<Guesses>)>) -> Result<()> {
    let mut noted = BTreeSet::new();
    let mut problems = Vec::new();
    for (line, outcome) in outcomes {
        match outcome {
            Ok(guesses) => {
                for (word, phonemes) in guesses
                    .iter()
                    .filter(|(word, _)| noted.insert(word.to_lowercase()))
                {
                    eprintln!(
                        "{}: note: `{word}` is said by its spelling; if it sounds wrong, add `pronounce {word} = {phonemes}` \
                         and correct that",
                        line.at
                    );
                }
            }
            Err(error) => problems.push(
                line.at
                    .error("this line could not be recorded", format!("{error:#}")),
            ),
        }
    }
    if problems.is_empty() {
        Ok(())
    } else {
        Err(refusal(&problems))
    }
}
