//! The time from the end of the visitor's speech to the first sample of the reply, in real time.
//!
//! Synthesised sentences go through the live pipeline at the pace of a microphone. No sound device
//! is used, so the devices' own buffers are not counted.

use std::sync::Arc;
use std::sync::mpsc::Receiver;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use nightcap_audio::{Cleaner, Clip, Placement, Resampler, SPEECH_RATE, mixer, ogg_opus};
use nightcap_content::{built_in_stories, turn_sentences};
use nightcap_drama::{Cause, Happening, Options, Perception, STEP_SECONDS};
use nightcap_speech::{DEFAULT_GATE_DB, Delivery, Heard, Listener, Pace, SYNTHESIS_RATE, Vosk};
use serde_json::{Value, json};

use super::quantile;
use crate::cli::Engine;
use crate::home::Home;
use crate::play::reader::{Reader, Situation, Spoken, Understood};
use crate::production::Production;
use crate::recognition;

const STEP: usize = SPEECH_RATE as usize / 50;
const VOICES: [&str; 4] = ["af_sarah", "am_eric", "bf_emma", "bm_george"];
const HESITATION_SECONDS: f32 = 0.5;
const PATIENCE_SECONDS: f32 = 4.0;

struct Trial {
    /// With a second of quiet before the speech, and more after it.
    samples: Vec<f32>,
    speech_ends: usize,
    act: String,
    is_hesitant: bool,
}

fn quiet(seconds: f32) -> impl Iterator<Item = f32> {
    (0..(seconds * SPEECH_RATE as f32) as u32).map(|index| {
        (index.wrapping_mul(index).wrapping_mul(0x9e37_79b9) >> 16) as f32 / 65_536.0 * 0.001
            - 0.0005
    })
}

fn trials(home: &Home) -> Result<Vec<Trial>> {
    let (mut synthesiser, pronouncer, mut trials) = (
        crate::commands::synthesiser(home)?,
        crate::takes::pronouncer()?,
        Vec::new(),
    );
    for ((act, text), voice) in turn_sentences()?
        .into_iter()
        .zip(VOICES.into_iter().cycle())
    {
        let words: Vec<&str> = text.split(' ').filter(|word| *word != "|").collect();
        let delivery = Delivery {
            words,
            voice,
            pace: 1.0,
            force: 1.0,
            pronunciations: Vec::new(),
        };
        let spoken = synthesiser.speak(&pronouncer.pronounce(&delivery)?, &delivery)?;
        let mut samples = Vec::new();
        Resampler::new(SYNTHESIS_RATE, SPEECH_RATE)?.process(&spoken.samples, &mut samples)?;
        let hesitation = text
            .split(' ')
            .position(|word| word == "|")
            .map(|word| (spoken.words[word][0] * SPEECH_RATE as f32) as usize);
        hesitation
            .into_iter()
            .for_each(|at| drop(samples.splice(at..at, quiet(HESITATION_SECONDS))));
        samples.splice(0..0, quiet(1.0));
        let speech_ends = samples
            .iter()
            .rposition(|sample| sample.abs() > 0.01)
            .context("a sentence is silent")?;
        samples.extend(quiet(PATIENCE_SECONDS));
        trials.push(Trial {
            samples,
            speech_ends,
            act,
            is_hesitant: hesitation.is_some(),
        });
    }
    Ok(trials)
}

impl Trial {
    /// Hands over the sound as fast as it would be heard, until `each` is satisfied.
    /// Returns the milliseconds from the end of the speech until then.
    fn play(&self, mut each: impl FnMut(&[f32]) -> Result<bool>) -> Result<Option<f64>> {
        let started = Instant::now();
        for (index, samples) in (1..).zip(self.samples.chunks(STEP)) {
            std::thread::sleep(
                Duration::from_secs_f32(STEP_SECONDS * index as f32)
                    .saturating_sub(started.elapsed()),
            );
            if each(samples)? {
                return Ok(Some(
                    (started.elapsed().as_secs_f64()
                        - self.speech_ends as f64 / f64::from(SPEECH_RATE))
                        * 1000.0,
                ));
            }
        }
        Ok(None)
    }

    /// The delay of the first reply, and whether it answers what was meant.
    fn reply(
        &self,
        listener: &mut Listener,
        (reader, results): &(Reader, Receiver<Understood>),
        production: &Arc<Production>,
    ) -> Result<Option<(f64, bool)>> {
        let from = production
            .story
            .beat_names()
            .nth(production.story.beat_names().count() / 6)
            .map(String::from);
        let (mut visit, mut cleaner) = (
            production.visit(&Options {
                from,
                ..Options::default()
            })?,
            Cleaner::new(SPEECH_RATE, None)?,
        );
        let ((mut desk, mut mixer), mut is_fitting) = (mixer(SPEECH_RATE), false);
        desk.place(
            0,
            Placement {
                offset: [0.0, 0.0, 1.0],
                is_muffled: false,
            },
        );
        let delay = self.play(|samples| {
            let (mut cleaned, mut heard, mut events, mut output) =
                (Vec::new(), Vec::new(), Vec::new(), [[0.0; 2]; STEP]);
            cleaner.clean(samples, &mut cleaned)?;
            listener.listen(&cleaned, &mut heard)?;
            reader.follow(Situation {
                production: production.clone(),
                context: visit.context(),
                epoch: 0,
            });
            let mut perceptions = Vec::new();
            for heard in heard {
                match heard {
                    Heard::Voice(voice) => perceptions.push(Perception::Voice(voice)),
                    Heard::Utterance { text, start, end } => {
                        let ended = Instant::now();
                        reader.read(
                            text,
                            Some(Spoken {
                                began: ended - Duration::from_secs_f32(end - start),
                                ended,
                            }),
                        );
                        perceptions.push(results.recv()?.into_perception());
                    }
                    Heard::Words(_) => {}
                }
            }
            visit.step(perceptions, &mut events);
            for event in events {
                match event.what {
                    Happening::Visitor {
                        acts,
                        text: Some(_),
                        ..
                    } => is_fitting = acts.iter().any(|act| act.act == self.act),
                    Happening::Line {
                        id,
                        cause: Cause::Reaction,
                        ..
                    } => {
                        let samples = ogg_opus::decode(
                            &production
                                .shelf
                                .recording(&id)
                                .context("a reply has no recording")?,
                        )?;
                        desk.play(
                            0,
                            Clip {
                                samples: samples.into(),
                                rate: ogg_opus::RATE,
                            },
                            0.0,
                        );
                    }
                    _ => {}
                }
            }
            mixer.fill(&mut output);
            Ok(output
                .as_flattened()
                .iter()
                .any(|sample| sample.abs() > 1e-4))
        })?;
        listener.finish(&mut Vec::new())?;
        Ok(delay.map(|delay| (delay, is_fitting)))
    }

    /// When Vosk's own endpointer says that the sentence is over.
    fn endpoint(&self, vosk: &mut Vosk) -> Result<Option<f64>> {
        nightcap_speech::Recogniser::reset(vosk);
        let mut fed = 0;
        self.play(|samples| {
            fed += samples.len();
            Ok(vosk.feed_to_endpoint(
                &samples
                    .iter()
                    .map(|sample| (sample * 32_767.0) as i16)
                    .collect::<Vec<_>>(),
            )? && fed > self.speech_ends)
        })
    }
}

pub fn measure(engine: Option<Engine>, home: &Home) -> Result<Value> {
    let (production, trials) = (
        Arc::new(Production::open(built_in_stories()[0], home)?),
        trials(home)?,
    );
    let (engine, process) = recognition::start(engine, &production.story, home, |note| {
        eprintln!("note: {note}")
    })?;
    let reading = Reader::start(Situation {
        production: production.clone(),
        context: Default::default(),
        epoch: 0,
    });
    let reader = reading.0.clone();
    let is_complete = Box::new(move |text: &str| reader.is_complete(text));
    let mut listener = Listener::new(process, is_complete, Pace::Live, DEFAULT_GATE_DB);
    let mut vosk = recognition::open_vosk("", home)
        .inspect_err(|error| eprintln!("note: there is no baseline: {error:#}"))
        .ok();
    let (mut delays, mut baselines, mut cut_off) = (Vec::new(), Vec::new(), 0);
    for trial in indicatif::ProgressIterator::progress(trials.iter()) {
        match trial.reply(&mut listener, &reading, &production)? {
            Some((delay, _)) if delay < 0.0 => cut_off += usize::from(trial.is_hesitant),
            Some((delay, true)) => delays.push(delay),
            _ => {}
        }
        baselines.extend(
            vosk.as_mut()
                .map(|vosk| trial.endpoint(vosk))
                .transpose()?
                .flatten(),
        );
    }
    Ok(json!({
        "engine": engine.name(),
        "sentences": trials.len(),
        "fitting_replies": delays.len(),
        "reply_ms_median": quantile(&delays, 0.5),
        "reply_ms_p95": quantile(&delays, 0.95),
        "baseline_ms_median": quantile(&baselines, 0.5),
        "baseline_model": recognition::vosk_model(home).ok().and_then(|path| Some(path.file_name()?.to_string_lossy().into_owned())),
        "cut_off_share": cut_off as f64 / trials.iter().filter(|trial| trial.is_hesitant).count() as f64,
    }))
}
