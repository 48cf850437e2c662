//! Makes a line's recording, with the synthesiser or from an actor's file.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::{Context, Result};
use nightcap_audio::{Resampler, SoundFile, ogg_opus};
use nightcap_drama::{Line, Story};
use nightcap_library::name_pronunciations;
use nightcap_setup::checksum;
use nightcap_speech::{Pronouncer, SYNTHESIS_RATE, Synthesiser};

use super::delivery::delivery_of;
use super::tags;

/// No more of an actor's file than this is read.
const LONGEST_ACTED_SECONDS: usize = 120;

/// The words that no dictionary has, with the phonemes that were guessed for them.
pub type Guesses = BTreeMap<String, String>;

/// A recording that has just been made.
pub struct Recording {
    /// The whole file.
    pub bytes: Vec<u8>,
    /// What the writer should listen to, as it may sound wrong.
    pub guesses: Guesses,
}

/// A pronouncer that knows the built-in first names too.
pub fn pronouncer() -> Result<Pronouncer> {
    Pronouncer::new(name_pronunciations()?)
}

/// The synthesiser's reading of a line, or an actor's reading with its words timed by that.
pub fn record(
    story: &Story,
    line: &Line,
    actors_file: Option<&Path>,
    synthesiser: &mut Synthesiser,
    pronouncer: &Pronouncer,
) -> Result<Recording> {
    let delivery = delivery_of(story, line);
    let pronunciation = pronouncer.pronounce(&delivery)?;
    let mut spoken = synthesiser.speak(&pronunciation, &delivery)?;
    let mut actor_checksum = None;
    if let Some(path) = actors_file {
        spoken = read_actors_file(path)
            .and_then(|samples| spoken.performed_by(&samples, delivery.force))
            .with_context(|| path.display().to_string())?;
        actor_checksum = Some(checksum::of_file(path)?);
    }
    let tags = tags::describe(&delivery, &spoken, actor_checksum);
    Ok(Recording {
        bytes: ogg_opus::encode(&spoken.samples, SYNTHESIS_RATE, &tags)?,
        guesses: pronunciation.guesses,
    })
}

/// The sound of an actor's recording, at the synthesiser's rate.
pub fn read_actors_file(path: &Path) -> Result<Vec<f32>> {
    let mut file = SoundFile::open(path)?;
    let most_samples = LONGEST_ACTED_SECONDS * file.rate as usize;
    let mut samples = Vec::new();
    while samples.len() < most_samples && file.read(&mut samples)? {}
    let mut resampled = Vec::new();
    Resampler::new(file.rate, SYNTHESIS_RATE)?.process(&samples, &mut resampled)?;
    Ok(resampled)
}

#[cfg(test)]
mod tests {
    use nightcap_speech::Delivery;

    use super::*;

    #[test]
    fn every_built_in_name_has_a_pronunciation_that_is_no_guess() {
        let pronouncer = pronouncer().unwrap();
        for name in nightcap_library::first_names().unwrap() {
            let delivery = Delivery {
                words: vec![&name],
                voice: "",
                pace: 1.0,
                force: 1.0,
                pronunciations: Vec::new(),
            };
            let said = pronouncer.pronounce(&delivery).unwrap();
            let phonemes = said.phonemes();
            assert!(said.guesses.is_empty(), "{name} is {phonemes}");
            assert_eq!(phonemes.matches('ˈ').count(), 1, "{name} is {phonemes}");
            assert_eq!(nightcap_speech::unreadable_signs(&phonemes), "");
        }
    }
}
