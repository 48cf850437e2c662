//! `bench turn`: the time from the end of the visitor's speech to the first sample of the reply.
//!
//! Synthesised sentences go through the live pipeline in real time, at the pace of a microphone. No
//! sound device is used, so the devices' own buffers are not counted.

mod pipeline;
mod trial;

use std::sync::Arc;

use anyhow::Result;
use indicatif::ProgressIterator;
use nightcap_library::built_in_stories;
use nightcap_playable::recognition::{self, Engine};
use nightcap_playable::statistics::quantile;
use nightcap_playable::story::PlayableStory;
use nightcap_setup::home::Home;
use nightcap_speech::{Recogniser, Vosk};
use serde_json::{Value, json};

use pipeline::Pipeline;
use trial::Trial;

/// The delays of the replies that fit, beside those of Vosk's own way of ending a turn.
pub fn measure(engine: Option<Engine>, home: &Home) -> Result<Value> {
    let playable = Arc::new(PlayableStory::open(built_in_stories()[0], home)?);
    let trials = Trial::synthesise_all(home)?;
    let print_note = |note| eprintln!("note: {note}");
    let (engine, recogniser) = recognition::start(engine, &playable.story, home, print_note)?;
    let mut pipeline = Pipeline::start(playable, recogniser);
    let mut baseline = recognition::open_vosk("", home)
        .inspect_err(|error| eprintln!("note: there is no baseline: {error:#}"))
        .ok();

    let mut delays = Vec::new();
    let mut baseline_delays = Vec::new();
    let mut cut_off = 0;
    for trial in trials.iter().progress() {
        match pipeline.reply_to(trial)? {
            Some(reply) if reply.delay_ms < 0.0 => cut_off += usize::from(trial.is_hesitant),
            Some(reply) if reply.fits => delays.push(reply.delay_ms),
            _ => {}
        }
        if let Some(vosk) = &mut baseline {
            baseline_delays.extend(endpoint_delay_ms(vosk, trial)?);
        }
    }

    let hesitant = trials.iter().filter(|trial| trial.is_hesitant).count();
    Ok(json!({
        "engine": engine.name(),
        "sentences": trials.len(),
        "fitting_replies": delays.len(),
        "reply_ms_median": quantile(&delays, 0.5),
        "reply_ms_p95": quantile(&delays, 0.95),
        "baseline_ms_median": quantile(&baseline_delays, 0.5),
        "baseline_model": vosk_model_name(home),
        "cut_off_share": cut_off as f64 / hesitant as f64,
    }))
}

/// How long after the speech Vosk's own endpointer says that the sentence is over.
fn endpoint_delay_ms(vosk: &mut Vosk, trial: &Trial) -> Result<Option<f64>> {
    let to_integer = |sample: &f32| (sample * f32::from(i16::MAX)) as i16;
    vosk.reset();
    let mut fed = 0;
    trial.play_until(|samples| {
        fed += samples.len();
        let samples: Vec<i16> = samples.iter().map(to_integer).collect();
        Ok(vosk.feed_to_endpoint(&samples)? && fed > trial.speech_ends)
    })
}

fn vosk_model_name(home: &Home) -> Option<String> {
    let folder = recognition::vosk_model(home).ok()?;
    Some(folder.file_name()?.to_string_lossy().into_owned())
}
