//! Passes sound through the voice detector and the rules of turn-taking, and talks to the
//! recogniser for them.

use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use nightcap_signal::SPEECH_RATE;

use super::activity::{FRAME_SAMPLES, VoiceActivity};
use super::turns::{Completeness, Heard, Turns};
use crate::recognisers::process::RecogniserProcess;
use crate::recognisers::protocol::Order;

/// A recogniser that takes longer than this over a turn has stalled.
const LIVE_PATIENCE: Duration = Duration::from_secs(12);
const FILE_PATIENCE: Duration = Duration::from_secs(180);
/// This much silence ends any turn.
const CLOSING_SILENCE_SAMPLES: usize = SPEECH_RATE as usize * 2;

/// Whether sound can wait for the recogniser.
#[derive(Clone, Copy, PartialEq)]
pub enum Pace {
    /// Sound keeps coming while the recogniser works.
    Live,
    /// Sound waits for the recogniser, so that the result does not depend on the machine's speed.
    File,
}

/// Says whether the words so far could be all that the visitor means to say.
pub type IsComplete = Box<dyn Fn(&str) -> bool + Send>;

/// Turns a stream of cleaned sound into what is [`Heard`].
pub struct Listener {
    recogniser: RecogniserProcess,
    is_complete: IsComplete,
    pace: Pace,
    gate_db: f32,
    activity: VoiceActivity,
    turns: Turns,
    /// Samples that do not yet fill a frame.
    waiting: Vec<f32>,
    /// When the recogniser was last asked for a transcript.
    asked_at: Instant,
}

impl Listener {
    /// A turn whose words are complete ends at a shorter pause. Nothing below `gate_db` is speech.
    pub fn new(
        recogniser: RecogniserProcess,
        is_complete: IsComplete,
        pace: Pace,
        gate_db: f32,
    ) -> Listener {
        Listener {
            recogniser,
            is_complete,
            pace,
            gate_db,
            activity: VoiceActivity::new(gate_db),
            turns: Turns::default(),
            waiting: Vec::new(),
            asked_at: Instant::now(),
        }
    }

    /// Listens for another story's names and words from here on.
    pub fn expect(&self, prompt: &str) -> Result<()> {
        self.recogniser.send(Order::Expect(prompt.to_owned()))
    }

    /// Takes mono sound at 16 kHz. It may be empty, to collect the recogniser's answers.
    /// After an error the recogniser is of no more use.
    pub fn listen(&mut self, samples: &[f32], heard: &mut Vec<Heard>) -> Result<()> {
        let mut waiting = std::mem::take(&mut self.waiting);
        waiting.extend_from_slice(samples);
        let (frames, rest) = waiting.as_chunks::<FRAME_SAMPLES>();
        for samples in frames {
            let frame = self.activity.judge(samples);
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
        self.listen(&vec![0.0; CLOSING_SILENCE_SAMPLES], heard)?;
        self.activity = VoiceActivity::new(self.gate_db);
        self.turns = Turns::default();
        self.waiting.clear();
        self.recogniser.send(Order::Reset)
    }

    /// Sends the recogniser its orders and takes its answers, until there are none of either.
    fn exchange(&mut self) -> Result<()> {
        loop {
            self.send_orders()?;
            let is_awaited = self.turns.awaits_answer();
            let must_wait = is_awaited && self.pace == Pace::File;
            let patience = if must_wait {
                FILE_PATIENCE
            } else {
                Duration::ZERO
            };
            let Some(transcript) = self.recogniser.next_transcript(patience)? else {
                let is_overdue = is_awaited && self.asked_at.elapsed() > LIVE_PATIENCE;
                ensure!(!must_wait && !is_overdue, "the recogniser has stalled");
                return Ok(());
            };
            let completeness = self.completeness(&transcript.text);
            self.turns.answer(transcript, completeness);
        }
    }

    fn send_orders(&mut self) -> Result<()> {
        for order in self.turns.orders.drain(..) {
            if matches!(order, Order::Transcribe(_)) {
                self.asked_at = Instant::now();
            }
            self.recogniser.send(order)?;
        }
        Ok(())
    }

    fn completeness(&self, text: &str) -> Completeness {
        if !text.contains(char::is_alphanumeric) {
            Completeness::NoWords
        } else if (self.is_complete)(text) {
            Completeness::Complete
        } else {
            Completeness::Incomplete
        }
    }
}
