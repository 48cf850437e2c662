//! Records many lines at once, with a synthesiser on each of a few threads.

use std::panic::resume_unwind;
use std::path::PathBuf;
use std::sync::atomic::{AtomicUsize, Ordering};

use anyhow::Result;
use indicatif::ProgressBar;
use nightcap_drama::{Line, Story};
use nightcap_playable::takes::{self, Guesses};
use nightcap_playable::voices;
use nightcap_setup::durable;
use nightcap_setup::home::Home;
use nightcap_speech::{Pronouncer, Synthesiser};

use crate::actors_files::ActorsFiles;

/// Each synthesiser needs most of a gigabyte.
const MOST_SYNTHESISERS: usize = 4;
/// Loading one takes about as long as saying this many lines.
const LINES_WORTH_A_SYNTHESISER: usize = 8;

/// What the threads share.
pub(super) struct Recorder<'a> {
    pub story: &'a Story,
    pub actors_files: &'a ActorsFiles,
    /// Where the recordings are written.
    pub folder: PathBuf,
}

/// How the recording of one line went.
pub(super) struct Outcome<'a> {
    pub line: &'a Line,
    pub result: Result<Guesses>,
}

impl Recorder<'_> {
    /// A line that fails does not stop the others. The outcomes are in the order of the story's text.
    pub fn record_all<'l>(&self, lines: &[&'l Line], home: &Home) -> Result<Vec<Outcome<'l>>> {
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        let synthesisers: Vec<Synthesiser> = (0..synthesisers_for(lines.len(), cores))
            .map(|_| voices::synthesiser(home))
            .collect::<Result<_>>()?;
        durable::create_folder(&self.folder)?;
        let pronouncer = takes::pronouncer()?;

        let next = AtomicUsize::new(0);
        let progress = ProgressBar::new(lines.len() as u64);
        let work = |mut synthesiser: Synthesiser| {
            let mut outcomes = Vec::new();
            while let Some(line) = lines.get(next.fetch_add(1, Ordering::Relaxed)) {
                let result = self.record_one(line, &mut synthesiser, &pronouncer);
                outcomes.push(Outcome { line, result });
                progress.inc(1);
            }
            outcomes
        };
        let mut outcomes: Vec<Outcome> = std::thread::scope(|scope| {
            let workers: Vec<_> = synthesisers
                .into_iter()
                .map(|synthesiser| scope.spawn(|| work(synthesiser)))
                .collect();
            workers
                .into_iter()
                .flat_map(|worker| worker.join().unwrap_or_else(|panic| resume_unwind(panic)))
                .collect()
        });
        progress.finish_and_clear();

        outcomes.sort_by_key(|outcome| (&outcome.line.at.file, outcome.line.at.line));
        Ok(outcomes)
    }

    fn record_one(
        &self,
        line: &Line,
        synthesiser: &mut Synthesiser,
        pronouncer: &Pronouncer,
    ) -> Result<Guesses> {
        let actors_file = self.actors_files.of(line);
        let recording = takes::record(self.story, line, actors_file, synthesiser, pronouncer)?;
        let path = self.folder.join(format!("{}.opus", line.id));
        durable::write(&path, &recording.bytes)?;
        Ok(recording.guesses)
    }
}

fn synthesisers_for(lines: usize, cores: usize) -> usize {
    let worth_loading = lines.div_ceil(LINES_WORTH_A_SYNTHESISER);
    worth_loading.min(cores).min(MOST_SYNTHESISERS)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_lines_the_cores_and_the_memory_each_limit_the_synthesisers() {
        assert_eq!(synthesisers_for(1, 16), 1);
        assert_eq!(synthesisers_for(500, 2), 2);
        assert_eq!(synthesisers_for(500, 16), MOST_SYNTHESISERS);
    }
}
