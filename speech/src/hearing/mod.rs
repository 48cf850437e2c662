//! Listens to cleaned sound, and reports the visitor's turns with their words.

mod activity;
mod turns;

use std::time::{Duration, Instant};

use anyhow::{Result, bail};
use nightcap_drama::Voice;

use crate::recognisers::RATE;
use crate::recognisers::process::{Order, RecogniserProcess};
use activity::{Activity, FRAME};
pub use activity::{DEFAULT_GATE_DB, level_db};
use turns::{Sense, Turns};

/// A recogniser that takes longer than this over a live turn has stalled.
const LIVE_PATIENCE: Duration = Duration::from_secs(12);
const FILE_PATIENCE: Duration = Duration::from_secs(180);

#[derive(Clone, Debug, PartialEq)]
pub enum Heard {
    Voice(Voice),
    /// The words so far. The visitor may yet go on.
    Words(String),
    /// A whole turn, with its seconds since listening began.
    Utterance {
        start: f32,
        end: f32,
        text: String,
    },
}

#[derive(Clone, Copy, PartialEq)]
pub enum Pace {
    /// Sound keeps coming while the recogniser works.
    Live,
    /// Sound waits for the recogniser, so that the result does not depend on the machine's speed.
    File,
}

/// Says whether the words so far could be all that the visitor means to say.
pub type IsComplete = Box<dyn Fn(&str) -> bool + Send>;

pub struct Listener {
    recogniser: RecogniserProcess,
    is_complete: IsComplete,
    pace: Pace,
    gate_db: f32,
    activity: Activity,
    turns: Turns,
    waiting: Vec<f32>,
    asked_at: Instant,
    level_db: f32,
}

impl Listener {
    pub fn new(
        recogniser: RecogniserProcess,
        is_complete: IsComplete,
        pace: Pace,
        gate_db: f32,
    ) -> Listener {
        let (activity, turns, waiting) = (Activity::new(gate_db), Turns::default(), Vec::new());
        Listener {
            recogniser,
            is_complete,
            pace,
            gate_db,
            activity,
            turns,
            waiting,
            asked_at: Instant::now(),
            level_db: f32::MIN,
        }
    }

    /// The latest frame's level.
    pub fn level_db(&self) -> f32 {
        self.level_db
    }

    /// Listens for another story's names and words from now on.
    pub fn expect(&self, prompt: &str) -> Result<()> {
        self.recogniser.send(Order::Expect(prompt.to_owned()))
    }

    /// Takes mono sound at 16 kHz. It may be empty, to collect the recogniser's answers.
    /// After an error the recogniser is of no more use.
    pub fn listen(&mut self, samples: &[f32], heard: &mut Vec<Heard>) -> Result<()> {
        let mut waiting = std::mem::take(&mut self.waiting);
        waiting.extend_from_slice(samples);
        let (frames, rest) = waiting.as_chunks::<FRAME>();
        for samples in frames {
            let frame = self.activity.judge(samples);
            self.level_db = frame.level_db;
            self.turns.push(&frame);
            self.exchange()?;
        }
        self.waiting = rest.to_vec();
        self.exchange()?;
        heard.append(&mut self.turns.heard);
        Ok(())
    }

    /// Ends the turn that is under way, as silence would, and starts afresh.
    pub fn finish(&mut self, heard: &mut Vec<Heard>) -> Result<()> {
        self.listen(&vec![0.0; RATE as usize * 2], heard)?;
        (self.activity, self.turns) = (Activity::new(self.gate_db), Turns::default());
        self.waiting.clear();
        self.recogniser.send(Order::Reset)
    }

    fn exchange(&mut self) -> Result<()> {
        loop {
            for order in self.turns.orders.drain(..) {
                if matches!(order, Order::Transcribe(_)) {
                    self.asked_at = Instant::now();
                }
                self.recogniser.send(order)?;
            }
            let must_wait = self.turns.awaits_answer() && self.pace == Pace::File;
            match self.recogniser.words(if must_wait {
                FILE_PATIENCE
            } else {
                Duration::ZERO
            })? {
                Some((number, text)) => {
                    let sense = self.sense(&text);
                    self.turns.answer(number, text, sense);
                }
                None if must_wait
                    || (self.turns.awaits_answer() && self.asked_at.elapsed() > LIVE_PATIENCE) =>
                {
                    bail!("the recogniser has stalled")
                }
                None => return Ok(()),
            }
        }
    }

    fn sense(&self, text: &str) -> Sense {
        if !text.contains(char::is_alphanumeric) {
            Sense::Nothing
        } else if (self.is_complete)(text) {
            Sense::Complete
        } else {
            Sense::Incomplete
        }
    }
}
