//! Listens to the microphone on a thread of its own, and recovers when it or the recogniser fails.

use std::sync::atomic::{AtomicBool, AtomicU32, Ordering};
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use anyhow::Result;
use nightcap_audio::{Cleaner, Microphone, SPEECH_RATE, Tap};
use nightcap_drama::Voice;
use nightcap_speech::{Heard, Listener, Pace};

use super::health::{Device, Notes};
use super::reader::{Reader, Spoken};
use crate::cli::Engine;
use crate::home::Home;
use crate::production::Production;
use crate::recognition;

const RETRY: Duration = Duration::from_secs(2);
const POLL: Duration = Duration::from_millis(8);
/// Nothing but zeros for this long is no room, however quiet.
const DEAD_SIGNAL: Duration = Duration::from_secs(6);
const METER_DB: [f32; 2] = [-60.0, -15.0];
const LONGEST_TAPE: usize = 10 * 60 * SPEECH_RATE as usize;

#[derive(Default)]
struct Shared {
    is_closed: AtomicBool,
    /// The bits of the meter's level, plus one; zero while nothing listens.
    level: AtomicU32,
    /// The visitor's turns, while someone wants them kept.
    tape: Mutex<Option<Vec<f32>>>,
}

pub struct Ears {
    /// The voice, and the words so far. Whole utterances go to the reader.
    pub heard: Receiver<Heard>,
    stories: Sender<Arc<Production>>,
    shared: Arc<Shared>,
}

pub struct Setting {
    pub engine: Option<Engine>,
    pub production: Arc<Production>,
    pub reader: Reader,
    pub home: Home,
    pub notes: Notes,
    pub taps: Receiver<Tap>,
}

struct Worker {
    setting: Setting,
    stories: Receiver<Arc<Production>>,
    heard: Sender<Heard>,
    shared: Arc<Shared>,
    played: Option<Tap>,
}

impl Ears {
    pub fn start(setting: Setting) -> Ears {
        let ((send, heard), (stories, changes), shared) =
            (mpsc::channel(), mpsc::channel(), Arc::<Shared>::default());
        let mut worker = Worker {
            setting,
            stories: changes,
            heard: send,
            shared: shared.clone(),
            played: None,
        };
        std::thread::spawn(move || worker.run());
        Ears {
            heard,
            stories,
            shared,
        }
    }

    /// Listens for another story's names and words.
    pub fn attune(&self, production: Arc<Production>) {
        let _ = self.stories.send(production);
    }

    /// While closed, the microphone counts as silent.
    pub fn close(&self, is_closed: bool) {
        self.shared.is_closed.store(is_closed, Ordering::Relaxed);
    }

    /// From 0 to 1, while it is listening.
    pub fn level(&self) -> Option<f32> {
        self.shared
            .level
            .load(Ordering::Relaxed)
            .checked_sub(1)
            .map(f32::from_bits)
    }

    /// Returns what has been taped, and starts a new tape if one is wanted.
    pub fn change_tape(&self, is_wanted: bool) -> Option<Vec<f32>> {
        std::mem::replace(
            &mut *self.shared.tape.lock().ok()?,
            is_wanted.then(Vec::new),
        )
    }
}

impl Worker {
    fn run(&mut self) {
        // The turn that was under way is over, whatever went wrong.
        while self.heard.send(Heard::Voice(Voice::Silent)).is_ok() {
            if let Err(error) = self.listen() {
                self.setting.notes.failing(
                    Device::Microphone,
                    format!("{}.", format!("{error:#}").trim_end_matches('.')),
                );
                self.shared.level.store(0, Ordering::Relaxed);
                let _ = self.heard.send(Heard::Voice(Voice::Silent));
                std::thread::sleep(RETRY);
            }
        }
    }

    /// Returns well when nobody is listening any more.
    fn listen(&mut self) -> Result<()> {
        let Setting {
            engine,
            production,
            reader,
            home,
            notes,
            taps,
        } = &mut self.setting;
        self.stories
            .try_iter()
            .for_each(|latest| *production = latest);
        let mut microphone = Microphone::open().map_err(|error| error.context("No microphone"))?;
        let (gate_db, mut fallback) = (crate::calibration::gate_db(home), String::new());
        let (engine, process) = recognition::start(*engine, &production.story, home, |note| {
            fallback = note + " "
        })?;
        let judge = reader.clone();
        let is_complete = Box::new(move |text: &str| judge.is_complete(text));
        let mut listener = Listener::new(process, is_complete, Pace::Live, gate_db);
        let (mut captured, mut played, mut cleaned, mut heard) =
            (Vec::new(), Vec::new(), Vec::new(), Vec::new());
        let (mut cleaner, mut last_signal, mut was_dead) = (None::<Cleaner>, Instant::now(), None);
        let (mut count, mut is_talking) = (0_u64, false);
        while Arc::strong_count(&self.shared) > 1 {
            std::thread::sleep(POLL);
            if let Ok(latest) = self.stories.try_recv() {
                *production = latest;
                listener.expect(&recognition::expected_words(&production.story))?;
            }
            anyhow::ensure!(!microphone.is_lost(), "The microphone is gone");
            if let Some(tap) = taps.try_iter().last() {
                (self.played, cleaner) = (Some(tap), None);
            }
            microphone.tap.drain(&mut captured);
            self.played
                .iter_mut()
                .for_each(|tap| tap.drain(&mut played));
            let Some(cleaner) = &mut cleaner else {
                // What was waiting in the two taps is dropped, so that they start in step.
                cleaner = Some(Cleaner::new(
                    microphone.tap.rate,
                    self.played.as_ref().map(|tap| tap.rate),
                )?);
                continue;
            };
            if captured.iter().any(|sample| *sample != 0.0) {
                last_signal = Instant::now();
            }
            let is_dead = last_signal.elapsed() > DEAD_SIGNAL;
            match (was_dead.replace(is_dead) == Some(is_dead), is_dead) {
                (true, _) => {}
                (_, true) => notes.failing(
                    Device::Microphone,
                    "The microphone gives only silence. Unmute it, and let this program use it.",
                ),
                (_, false) => notes.working(
                    Device::Microphone,
                    format!("{fallback}Listening with {}.", engine.name()),
                ),
            }
            cleaned.clear();
            cleaner.played(&played)?;
            cleaner.clean(&captured, &mut cleaned)?;
            // Staff watch the level between visits too.
            let level =
                (nightcap_speech::level_db(&cleaned) - METER_DB[0]) / (METER_DB[1] - METER_DB[0]);
            if !cleaned.is_empty() {
                self.shared
                    .level
                    .store(level.clamp(0.0, 1.0).abs().to_bits() + 1, Ordering::Relaxed);
            }
            if self.shared.is_closed.load(Ordering::Relaxed) {
                cleaned.fill(0.0);
            }
            count += cleaned.len() as u64;
            listener
                .listen(&cleaned, &mut heard)
                .map_err(|error| error.context("Restarting the recogniser"))?;
            for what in heard.drain(..) {
                match what {
                    Heard::Utterance { start, end, text } => {
                        is_talking = false;
                        let listened = count as f64 / f64::from(SPEECH_RATE);
                        let when = |second: f32| {
                            Instant::now()
                                - Duration::from_secs_f64((listened - f64::from(second)).max(0.0))
                        };
                        reader.read(
                            text,
                            Some(Spoken {
                                began: when(start),
                                ended: when(end),
                            }),
                        );
                    }
                    Heard::Voice(voice) => {
                        is_talking = voice != Voice::Silent;
                        self.heard.send(what)?;
                    }
                    Heard::Words(_) => self.heard.send(what)?,
                }
            }
            if is_talking && let Ok(mut tape) = self.shared.tape.lock() {
                tape.iter_mut()
                    .filter(|tape| tape.len() < LONGEST_TAPE)
                    .for_each(|tape| tape.extend(&cleaned));
            }
        }
        Ok(())
    }
}
