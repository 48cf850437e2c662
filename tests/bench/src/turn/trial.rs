//! A synthesised sentence, as a microphone in a quiet room would give it.

use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use nightcap_audio::{Resampler, SPEECH_RATE};
use nightcap_drama::{ActName, STEP_SECONDS};
use nightcap_library::turn_sentences;
use nightcap_playable::{takes, voices};
use nightcap_setup::home::Home;
use nightcap_speech::{Delivery, Pronouncer, SYNTHESIS_RATE, Synthesiser};

/// The sound of one step of the story, of which there are fifty in a second.
pub(super) const STEP_SAMPLES: usize = SPEECH_RATE as usize / 50;

/// The sentences take these in turn.
const VOICES: [&str; 4] = ["af_sarah", "am_eric", "bf_emma", "bm_george"];
/// In a sentence, this word stands for a pause in which the speaker has not finished.
const HESITATION_MARK: &str = "|";
const HESITATION_SECONDS: f32 = 0.5;
const LEAD_IN_SECONDS: f32 = 1.0;
/// A reply that takes longer than this counts as none.
const PATIENCE_SECONDS: f32 = 4.0;
/// The speech ends at the last sample that is louder than this.
const SPEECH_AMPLITUDE: f32 = 0.01;
/// The room's noise, from its lowest sample to its highest.
const NOISE_RANGE: f32 = 0.001;

/// One sentence to be timed.
pub(super) struct Trial {
    /// The speech, with quiet before and after it.
    samples: Vec<f32>,
    /// The index of the speech's last sample.
    pub speech_ends: usize,
    /// What the sentence means.
    pub act: ActName,
    /// Whether it has a pause in the middle.
    pub is_hesitant: bool,
}

impl Trial {
    /// A trial for each of the built-in sentences.
    pub fn synthesise_all(home: &Home) -> Result<Vec<Trial>> {
        let mut speaker = Speaker {
            synthesiser: voices::synthesiser(home)?,
            pronouncer: takes::pronouncer()?,
        };
        let mut trials = Vec::new();
        for ((act, text), voice) in turn_sentences()?.into_iter().zip(VOICES.iter().cycle()) {
            let mut samples: Vec<f32> = quiet(LEAD_IN_SECONDS).collect();
            samples.extend(speaker.say(&text, voice)?);
            let speech_ends = samples
                .iter()
                .rposition(|sample| sample.abs() > SPEECH_AMPLITUDE)
                .context("a sentence is silent")?;
            samples.extend(quiet(PATIENCE_SECONDS));
            trials.push(Trial {
                samples,
                speech_ends,
                act: ActName::from_word(&act),
                is_hesitant: word_after_hesitation(&text).is_some(),
            });
        }
        Ok(trials)
    }

    /// Hands over the sound a step at a time, as fast as it would be heard, until `is_done` says so.
    ///
    /// Returns the milliseconds from the end of the speech until then, which are negative if the
    /// speaker was cut off. It is `None` if the sound ran out first.
    pub fn play_until(
        &self,
        mut is_done: impl FnMut(&[f32]) -> Result<bool>,
    ) -> Result<Option<f64>> {
        let speech_seconds = self.speech_ends as f64 / f64::from(SPEECH_RATE);
        let started = Instant::now();
        for (step, samples) in (1..).zip(self.samples.chunks(STEP_SAMPLES)) {
            let due = Duration::from_secs_f32(STEP_SECONDS * step as f32);
            std::thread::sleep(due.saturating_sub(started.elapsed()));
            if is_done(samples)? {
                let delay = started.elapsed().as_secs_f64() - speech_seconds;
                return Ok(Some(delay * 1000.0));
            }
        }
        Ok(None)
    }
}

struct Speaker {
    synthesiser: Synthesiser,
    pronouncer: Pronouncer,
}

impl Speaker {
    /// The sentence at a microphone's rate, with a pause where it has the mark for one.
    fn say(&mut self, text: &str, voice: &str) -> Result<Vec<f32>> {
        let words = text.split(' ').filter(|word| *word != HESITATION_MARK);
        let delivery = Delivery {
            words: words.collect(),
            voice,
            pace: 1.0,
            force: 1.0,
            pronunciations: Vec::new(),
        };
        let pronunciation = self.pronouncer.pronounce(&delivery)?;
        let spoken = self.synthesiser.speak(&pronunciation, &delivery)?;
        let mut samples = Vec::new();
        Resampler::new(SYNTHESIS_RATE, SPEECH_RATE)?.process(&spoken.samples, &mut samples)?;
        if let Some(word) = word_after_hesitation(text) {
            let pause_at = (spoken.words[word].start * SPEECH_RATE as f32) as usize;
            samples.splice(pause_at..pause_at, quiet(HESITATION_SECONDS));
        }
        Ok(samples)
    }
}

/// Its index among the words that are spoken.
fn word_after_hesitation(text: &str) -> Option<usize> {
    text.split(' ').position(|word| word == HESITATION_MARK)
}

/// Faint noise, the same each time. It is Knuth's multiplicative hash of each sample's index, squared.
fn quiet(seconds: f32) -> impl Iterator<Item = f32> {
    const GOLDEN_RATIO: u32 = 0x9e37_79b9;
    let length = (seconds * SPEECH_RATE as f32) as u32;
    (0..length).map(|index| {
        let hash = index.wrapping_mul(index).wrapping_mul(GOLDEN_RATIO);
        let share = (hash >> 16) as f32 / 65_536.0;
        share * NOISE_RANGE - NOISE_RANGE / 2.0
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn quiet_is_not_silent_but_is_never_taken_for_speech() {
        let peak = quiet(1.0).map(f32::abs).fold(0.0, f32::max);
        assert!(0.0 < peak && peak < SPEECH_AMPLITUDE);
    }

    #[test]
    fn a_reply_before_the_end_of_the_speech_has_a_negative_delay() {
        let trial = Trial {
            samples: vec![0.0; STEP_SAMPLES],
            speech_ends: 60 * SPEECH_RATE as usize,
            act: ActName::Agree,
            is_hesitant: true,
        };
        assert!(trial.play_until(|_| Ok(true)).unwrap().unwrap() < 0.0);
        assert_eq!(trial.play_until(|_| Ok(false)).unwrap(), None);
    }
}
