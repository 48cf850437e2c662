//! The live player's path from microphone to loudspeakers, without the devices at its ends.

use std::sync::Arc;
use std::sync::mpsc::Receiver;
use std::time::{Duration, Instant};

use anyhow::{Context as _, Result};
use nightcap_audio::{Cleaner, Clip, Placement, SPEECH_RATE, mixer, ogg_opus};
use nightcap_drama::{Cause, Context, Event, Happening, Options, Perception, Visit};
use nightcap_playable::story::PlayableStory;
use nightcap_player::Situation;
use nightcap_player::reader::{Reader, Spoken, Understood};
use nightcap_speech::{DEFAULT_GATE_DB, Heard, Listener, Pace, RecogniserProcess};

use super::trial::{STEP_SAMPLES, Trial};

/// Each trial starts a sixth of the way down the story's beats, where the hosts are in conversation.
const SKIPPED_PART_OF_BEATS: usize = 6;
/// The mixer's channel for the reply.
const CHANNEL: usize = 0;
const A_METRE_AHEAD: Placement = Placement {
    offset: [0.0, 0.0, 1.0],
    is_muffled: false,
};
/// The reply has begun when a sample is louder than this.
const AUDIBLE_AMPLITUDE: f32 = 1e-4;

/// The first line that reacted to a trial.
pub(super) struct Reply {
    /// From the end of the speech. It is negative if the speaker was cut off.
    pub delay_ms: f64,
    /// Whether the sentence was taken as it was meant.
    pub fits: bool,
}

/// The parts that last from one trial to the next.
pub(super) struct Pipeline {
    playable: Arc<PlayableStory>,
    listener: Listener,
    reader: Reader,
    understood: Receiver<Understood>,
}

impl Pipeline {
    pub fn start(playable: Arc<PlayableStory>, recogniser: RecogniserProcess) -> Pipeline {
        let (reader, understood) = Reader::start(situation(&playable, Context::default()));
        let judge = reader.clone();
        let is_complete = Box::new(move |text: &str| judge.is_complete(text));
        Pipeline {
            playable,
            listener: Listener::new(recogniser, is_complete, Pace::Live, DEFAULT_GATE_DB),
            reader,
            understood,
        }
    }

    /// Says the sentence to a fresh visit. `None` if no reply was heard in time.
    pub fn reply_to(&mut self, trial: &Trial) -> Result<Option<Reply>> {
        let mut visit = self.start_visit()?;
        let mut cleaner = Cleaner::new(SPEECH_RATE, None)?;
        let (mut controls, mut mixer) = mixer(SPEECH_RATE);
        controls.place(CHANNEL, A_METRE_AHEAD);
        let mut fits = false;
        let delay_ms = trial.play_until(|samples| {
            let mut cleaned = Vec::new();
            cleaner.clean(samples, &mut cleaned)?;
            for event in self.step(&mut visit, &cleaned)? {
                match event.what {
                    Happening::Visitor {
                        acts,
                        text: Some(_),
                        ..
                    } => fits = acts.iter().any(|act| act.name == trial.act),
                    Happening::Line {
                        id,
                        cause: Cause::Reaction,
                        ..
                    } => controls.play(CHANNEL, self.recording(&id)?, 0.0),
                    _ => {}
                }
            }
            let mut output = [[0.0; 2]; STEP_SAMPLES];
            mixer.fill(&mut output);
            Ok(is_audible(output.as_flattened()))
        })?;
        self.listener.finish(&mut Vec::new())?;
        Ok(delay_ms.map(|delay_ms| Reply { delay_ms, fits }))
    }

    fn start_visit(&self) -> Result<Visit> {
        let story = &self.playable.story;
        let skipped = story.beat_names().count() / SKIPPED_PART_OF_BEATS;
        self.playable.visit(&Options {
            from: story.beat_names().nth(skipped).map(String::from),
            ..Options::default()
        })
    }

    /// Takes the step of the story in which this sound is heard.
    fn step(&mut self, visit: &mut Visit, cleaned: &[f32]) -> Result<Vec<Event>> {
        let mut all_heard = Vec::new();
        self.listener.listen(cleaned, &mut all_heard)?;
        self.reader
            .follow(situation(&self.playable, visit.context()));
        let mut perceptions = Vec::new();
        for heard in all_heard {
            match heard {
                Heard::Voice(voice) => perceptions.push(Perception::Voice(voice)),
                Heard::Utterance { text, start, end } => {
                    perceptions.push(self.understand(text, end - start)?);
                }
                Heard::Words(_) => {}
            }
        }
        let mut events = Vec::new();
        visit.step(perceptions, &mut events);
        Ok(events)
    }

    /// Waits for the meaning of a turn of this length, which has just ended.
    fn understand(&self, text: String, seconds: f32) -> Result<Perception> {
        let ended = Instant::now();
        let began = ended - Duration::from_secs_f32(seconds);
        self.reader.read(text, Some(Spoken { began, ended }));
        Ok(self.understood.recv()?.into_perception())
    }

    fn recording(&self, line_id: &str) -> Result<Clip> {
        let bytes = self.playable.story_files.recording(line_id);
        let bytes = bytes.context("a reply has no recording")?;
        Ok(Clip {
            samples: ogg_opus::decode(&bytes)?.into(),
            rate: ogg_opus::RATE,
        })
    }
}

fn situation(playable: &Arc<PlayableStory>, context: Context) -> Situation {
    Situation {
        playable: playable.clone(),
        context,
        epoch: 0,
    }
}

fn is_audible(samples: &[f32]) -> bool {
    samples
        .iter()
        .any(|sample| sample.abs() > AUDIBLE_AMPLITUDE)
}
