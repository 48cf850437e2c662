//! A story made ready to play: compiled, timed by its recordings, and able to understand words.

use std::sync::Arc;

use anyhow::{Result, anyhow, bail};
use nightcap_content::Shelf;
use nightcap_drama::{
    CareScript, Diagnostic, LineId, Options, Severity, Story, Timing, Utterance, Visit,
};
use nightcap_speech::Interpreter;
use nightcap_xr::Moment;

use crate::home::Home;
use crate::takes::Take;
use crate::understanding::{self, Care};

pub struct Production {
    pub shelf: Shelf,
    pub story: Arc<Story>,
    takes: Vec<Take>,
    /// For each line, whether it has a recording that is up to date.
    pub is_recorded: Vec<bool>,
    pub timings: Arc<[Timing]>,
    pub interpreter: Arc<Interpreter>,
    pub care: Arc<CareScript>,
    pub phrases: Vec<String>,
}

/// All the errors among the problems, as one.
pub fn refusal(problems: &[Diagnostic]) -> anyhow::Error {
    let errors: Vec<String> = problems
        .iter()
        .filter(|problem| problem.severity == Severity::Error)
        .map(Diagnostic::to_string)
        .collect();
    anyhow!(
        "{} to mend\n\n{}",
        counted(errors.len(), "error"),
        errors.join("\n\n")
    )
}

pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

pub fn compile(shelf: &Shelf) -> Result<Arc<Story>> {
    let compiled = shelf.compile()?;
    match compiled.story {
        Some(story) => Ok(story.into()),
        None => bail!(refusal(&compiled.problems)),
    }
}

impl Production {
    pub fn open(story: &str, home: &Home) -> Result<Production> {
        Production::of(Shelf::open(story)?, home)
    }

    pub fn of(shelf: Shelf, home: &Home) -> Result<Production> {
        let story = compile(&shelf)?;
        let takes = story.lines.iter().map(|line| {
            Take::of(line, &story, &shelf)
                .map_or_else(|| (Take::estimate(line), false), |take| (take, true))
        });
        let (takes, is_recorded): (Vec<Take>, Vec<bool>) = takes.unzip();
        let timings = takes.iter().map(|take| take.timing.clone()).collect();
        Ok(Production {
            phrases: nightcap_content::phrases(&shelf)?,
            timings,
            takes,
            is_recorded,
            interpreter: understanding::interpreter(&story, home)?.into(),
            care: Care::shared()?.script.clone(),
            story,
            shelf,
        })
    }

    /// A line's timing and its phonemes.
    pub fn line(&self, line: LineId) -> (&Timing, &[(char, f32)]) {
        (
            &self.timings[line.index()],
            &self.takes[line.index()].phonemes,
        )
    }

    /// Understands words in the light of a visit as it stands. It takes too long for a frame.
    pub fn read(&self, text: &str, visit: &Visit) -> Box<Utterance> {
        self.interpreter.read(text, &visit.context()).into()
    }

    /// Shows `with` the visit at this second, as a visitor without tracked hands has it.
    pub fn moment<T>(&self, visit: &Visit, time: f32, with: impl FnOnce(Moment) -> T) -> T {
        with(Moment {
            story: &self.story,
            stage: visit.stage(),
            time,
            tension: visit.tension(),
            lines: &|line| self.line(line),
            hands: &[None; 2],
            grasp: None,
            scale: 1.0,
        })
    }

    /// Beats fill a time slot. A plot or a goal net is only ever cut down to it.
    pub fn minutes_in(&self, slot: f32) -> f32 {
        if self.story.directed_scenes().is_empty() {
            slot
        } else {
            slot.min(self.story.minutes)
        }
    }

    pub fn visit(&self, options: &Options) -> Result<Visit> {
        Visit::new(
            self.story.clone(),
            self.timings.clone(),
            self.care.clone(),
            options,
        )
        .map_err(|message| anyhow!(message))
    }
}
