//! The thread that turns the microphone's sound into words, and starts again when the microphone or
//! the recogniser fails.

use std::sync::Arc;
use std::sync::mpsc::{Receiver, Sender};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use nightcap_audio::{Cleaner, Microphone, SPEECH_RATE, Tap, level_db};
use nightcap_drama::Voice;
use nightcap_playable::recognition::{self, Engine};
use nightcap_playable::story::PlayableStory;
use nightcap_setup::home::Home;
use nightcap_speech::{Heard, Listener, Pace};

use super::microphone_state::MicrophoneState;
use crate::calibration;
use crate::health::{Device, Reporter};
use crate::reader::{Reader, Spoken};

const RETRY: Duration = Duration::from_secs(2);
const POLL: Duration = Duration::from_millis(8);
/// Nothing but zeros for this long is no room, however quiet.
const DEAD_SIGNAL: Duration = Duration::from_secs(6);
const METER_EMPTY_DB: f32 = -60.0;
const METER_FULL_DB: f32 = -15.0;

/// What listening needs from the rest of the program.
pub struct Setup {
    /// `None` for the best that is installed.
    pub engine: Option<Engine>,
    /// The story whose names and words are expected.
    pub playable: Arc<PlayableStory>,
    pub home: Home,
    pub reader: Reader,
    pub reporter: Reporter,
    /// What the loudspeakers play. Another comes each time that they are opened.
    pub echo_taps: Receiver<Tap>,
}

/// News of a turn that is not yet over.
pub enum Progress {
    Voice(Voice),
    WordsSoFar(String),
}

/// What outlasts a failure.
pub struct ListeningThread {
    setup: Setup,
    stories: Receiver<Arc<PlayableStory>>,
    progress: Sender<Progress>,
    state: Arc<MicrophoneState>,
    echo_tap: Option<Tap>,
}

/// An open microphone and a running recogniser, until either fails.
struct Pipeline {
    microphone: Microphone,
    /// `None` until the microphone and the echo's tap have been brought into step.
    cleaner: Option<Cleaner>,
    listener: Listener,
    /// What is reported while all is well.
    description: String,
    last_signal: Instant,
    /// What was last reported of the signal.
    was_dead: Option<bool>,
    samples_heard: u64,
    is_visitor_talking: bool,

    captured: Vec<f32>,
    played: Vec<f32>,
    cleaned: Vec<f32>,
}

impl ListeningThread {
    /// The thread ends once nobody else holds `state` or receives `progress`.
    pub fn spawn(
        setup: Setup,
        stories: Receiver<Arc<PlayableStory>>,
        progress: Sender<Progress>,
        state: Arc<MicrophoneState>,
    ) {
        let thread = ListeningThread {
            setup,
            stories,
            progress,
            state,
            echo_tap: None,
        };
        std::thread::spawn(move || thread.run());
    }

    fn run(mut self) {
        while self.end_turn().is_ok() {
            let Err(error) = self.listen() else { continue };
            let reason = format!("{error:#}");
            let sentence = format!("{}.", reason.trim_end_matches('.'));
            self.setup.reporter.failing(Device::Microphone, sentence);
            self.state.set_level(None);
            let _ = self.end_turn();
            std::thread::sleep(RETRY);
        }
    }

    /// Whatever went wrong, the story must not go on waiting for the visitor to finish.
    fn end_turn(&self) -> Result<()> {
        Ok(self.progress.send(Progress::Voice(Voice::Silent))?)
    }

    /// Returns well when nobody wants to hear any more.
    fn listen(&mut self) -> Result<()> {
        let mut pipeline = self.open()?;
        while Arc::strong_count(&self.state) > 1 {
            std::thread::sleep(POLL);
            if let Ok(playable) = self.stories.try_recv() {
                let words = recognition::expected_words(&playable.story);
                self.setup.playable = playable;
                pipeline.listener.expect(&words)?;
            }
            if self.capture(&mut pipeline)? {
                self.recognise(&mut pipeline)?;
            }
        }
        Ok(())
    }

    fn open(&mut self) -> Result<Pipeline> {
        let setup = &mut self.setup;
        if let Some(latest) = self.stories.try_iter().last() {
            setup.playable = latest;
        }
        let microphone = Microphone::open().context("No microphone")?;
        let gate_db = calibration::gate_db(&setup.home);
        let mut fallback = String::new();
        let story = &setup.playable.story;
        let (engine, recogniser) = recognition::start(setup.engine, story, &setup.home, |note| {
            fallback = note + " ";
        })?;
        let reader = setup.reader.clone();
        let is_complete = Box::new(move |text: &str| reader.is_complete(text));
        Ok(Pipeline {
            microphone,
            cleaner: None,
            listener: Listener::new(recogniser, is_complete, Pace::Live, gate_db),
            description: format!("{fallback}Listening with {}.", engine.name()),
            last_signal: Instant::now(),
            was_dead: None,
            samples_heard: 0,
            is_visitor_talking: false,
            captured: Vec::new(),
            played: Vec::new(),
            cleaned: Vec::new(),
        })
    }

    /// Cleans the sound that has come in. Returns false if it had to be dropped.
    fn capture(&mut self, pipeline: &mut Pipeline) -> Result<bool> {
        ensure!(!pipeline.microphone.is_lost(), "The microphone is gone");
        if let Some(tap) = self.setup.echo_taps.try_iter().last() {
            self.echo_tap = Some(tap);
            pipeline.cleaner = None;
        }
        pipeline.microphone.tap.drain(&mut pipeline.captured);
        if let Some(tap) = &mut self.echo_tap {
            tap.drain(&mut pipeline.played);
        }
        let Some(cleaner) = &mut pipeline.cleaner else {
            // What was waiting in the two taps is dropped, so that they start in step.
            let echo_rate = self.echo_tap.as_ref().map(|tap| tap.rate);
            pipeline.cleaner = Some(Cleaner::new(pipeline.microphone.tap.rate, echo_rate)?);
            return Ok(false);
        };
        pipeline.cleaned.clear();
        cleaner.played(&pipeline.played)?;
        cleaner.clean(&pipeline.captured, &mut pipeline.cleaned)?;
        pipeline.report_signal(&self.setup.reporter);
        // Staff watch the level between visits too, so it is measured before muting.
        if !pipeline.cleaned.is_empty() {
            self.state.set_level(Some(meter_level(&pipeline.cleaned)));
        }
        if self.state.is_muted() {
            pipeline.cleaned.fill(0.0);
        }
        Ok(true)
    }

    fn recognise(&self, pipeline: &mut Pipeline) -> Result<()> {
        let mut all_heard = Vec::new();
        pipeline.samples_heard += pipeline.cleaned.len() as u64;
        let listened = pipeline.listener.listen(&pipeline.cleaned, &mut all_heard);
        listened.context("Restarting the recogniser")?;
        for heard in all_heard {
            match heard {
                Heard::Voice(voice) => {
                    pipeline.is_visitor_talking = voice != Voice::Silent;
                    self.progress.send(Progress::Voice(voice))?;
                }
                Heard::Words(words) => self.progress.send(Progress::WordsSoFar(words))?,
                Heard::Utterance { start, end, text } => {
                    pipeline.is_visitor_talking = false;
                    let spoken = Spoken {
                        began: pipeline.instant_of(start),
                        ended: pipeline.instant_of(end),
                    };
                    self.setup.reader.read(text, Some(spoken));
                }
            }
        }
        if pipeline.is_visitor_talking {
            self.state.add_to_tape(&pipeline.cleaned);
        }
        Ok(())
    }
}

impl Pipeline {
    /// Says whether the microphone gives a signal, at first and whenever that changes.
    fn report_signal(&mut self, reporter: &Reporter) {
        if self.captured.iter().any(|sample| *sample != 0.0) {
            self.last_signal = Instant::now();
        }
        let is_dead = self.last_signal.elapsed() > DEAD_SIGNAL;
        if self.was_dead.replace(is_dead) == Some(is_dead) {
            return;
        }
        if is_dead {
            let advice =
                "The microphone gives only silence. Unmute it, and let this program use it.";
            reporter.failing(Device::Microphone, advice);
        } else {
            reporter.working(Device::Microphone, &self.description);
        }
    }

    /// When the sound was heard that lies so many seconds after listening began.
    fn instant_of(&self, second: f32) -> Instant {
        let seconds_heard = self.samples_heard as f64 / f64::from(SPEECH_RATE);
        let seconds_ago = (seconds_heard - f64::from(second)).max(0.0);
        Instant::now() - Duration::from_secs_f64(seconds_ago)
    }
}

/// From 0 to 1.
fn meter_level(samples: &[f32]) -> f32 {
    let share = (level_db(samples) - METER_EMPTY_DB) / (METER_FULL_DB - METER_EMPTY_DB);
    share.clamp(0.0, 1.0)
}
