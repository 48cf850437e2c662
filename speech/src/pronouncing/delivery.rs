//! A line as it is handed over to be spoken.

/// What to say, and how.
pub struct Delivery<'a> {
    /// As they are written, each with its punctuation.
    pub words: Vec<&'a str>,
    /// One of [`VOICE_NAMES`](crate::VOICE_NAMES).
    pub voice: &'a str,
    /// A factor on the voice's own speed.
    pub pace: f32,
    /// A factor on the plain loudness.
    pub force: f32,
    /// Lower-case words, with the phonemes to use for them.
    pub pronunciations: Vec<&'a (String, String)>,
}

/// The sounds that a story gives some words, in its `pronounce` lines.
#[derive(Clone, Copy, Default)]
pub(super) struct GivenSounds<'a>(&'a [&'a (String, String)]);

impl Delivery<'_> {
    pub(super) fn given_sounds(&self) -> GivenSounds<'_> {
        GivenSounds(&self.pronunciations)
    }
}

impl<'a> GivenSounds<'a> {
    /// The word may be in any letter case.
    pub fn of(self, word: &str) -> Option<&'a str> {
        let word = word.to_lowercase();
        let (_, sounds) = self.0.iter().find(|(given, _)| *given == word)?;
        Some(sounds)
    }

    pub fn has(self, word: &str) -> bool {
        self.of(word).is_some()
    }
}
