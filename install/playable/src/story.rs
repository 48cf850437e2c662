//! A story made ready to play: compiled, timed by its recordings, and able to understand words.

use std::sync::Arc;

use anyhow::{Result, anyhow};
use nightcap_drama::{CareScript, LineId, Options, Story, Timing, Utterance, Visit};
use nightcap_library::StoryFiles;
use nightcap_setup::home::Home;
use nightcap_speech::Interpreter;
use nightcap_xr::{Moment, PerSide};

pub use crate::compiling::{compile, counted, refusal};
use crate::takes::Take;
use crate::understanding::{self, Care};

/// All that the visits to one story share. It does not change once it is loaded.
pub struct PlayableStory {
    /// Where the story's text, recordings and recipes are.
    pub story_files: StoryFiles,
    /// The compiled story.
    pub story: Arc<Story>,
    /// For each line, its recording's timing, or an estimate.
    takes: Vec<Take>,
    /// For each line, whether it has a recording that is up to date.
    pub is_recorded: Vec<bool>,
    /// For each line, when its words sound. Every visit holds a handle to these.
    pub timings: Arc<[Timing]>,
    /// Reads a visitor's words by this story's rules.
    pub interpreter: Arc<Interpreter>,
    /// The lines that are said to a visitor in trouble.
    pub care: Arc<CareScript>,
    /// What is offered to a visitor who would rather choose words than speak them.
    pub phrases: Vec<String>,
}

impl PlayableStory {
    /// Loads the built-in story of this name, or the story in this folder.
    pub fn open(story: &str, home: &Home) -> Result<PlayableStory> {
        PlayableStory::of(StoryFiles::open(story)?, home)
    }

    /// Loads the story in these files, with the language models that `home` has.
    pub fn of(story_files: StoryFiles, home: &Home) -> Result<PlayableStory> {
        let story = compile(&story_files)?;
        let mut takes = Vec::new();
        let mut is_recorded = Vec::new();
        for line in &story.lines {
            let recorded = Take::of(line, &story, &story_files);
            is_recorded.push(recorded.is_some());
            takes.push(recorded.unwrap_or_else(|| Take::estimate(line)));
        }
        Ok(PlayableStory {
            phrases: nightcap_library::phrases(&story_files)?,
            timings: takes.iter().map(|take| take.timing.clone()).collect(),
            takes,
            is_recorded,
            interpreter: understanding::interpreter(&story, home)?.into(),
            care: Care::shared()?.script.clone(),
            story,
            story_files,
        })
    }

    /// Starts a visit. It fails if the options name a beat or a role that the story lacks.
    pub fn visit(&self, options: &Options) -> Result<Visit> {
        let story = self.story.clone();
        let timings = self.timings.clone();
        Visit::new(story, timings, self.care.clone(), options).map_err(|message| anyhow!(message))
    }

    /// A line's timing, and the second at which each of its phonemes starts.
    pub fn line(&self, line: LineId) -> (&Timing, &[(char, f32)]) {
        let index = line.index();
        (&self.timings[index], &self.takes[index].phonemes)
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
            hands: &PerSide::both(None),
            grasp: None,
            scale: 1.0,
        })
    }

    /// How long the story plays in a time slot of so many minutes. Beats fill a slot, but a plot
    /// or a goal net is only ever cut down to it.
    pub fn minutes_in(&self, slot: f32) -> f32 {
        if self.story.directed_scenes().is_empty() {
            slot
        } else {
            slot.min(self.story.minutes)
        }
    }
}
