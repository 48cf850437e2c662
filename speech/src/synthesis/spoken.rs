//! A line's sound, with the times that captions and lips follow.

/// Samples a second in all that is synthesised.
pub const SYNTHESIS_RATE: u32 = 24_000;
/// No word that sounds is timed as shorter than this, so a word of no length is one that is
/// missing.
pub(super) const SHORTEST_WORD_SECONDS: f32 = 0.01;

/// A line as it was said.
pub struct Spoken {
    /// Mono sound at [`SYNTHESIS_RATE`], with no silence at either end.
    pub samples: Vec<f32>,
    /// When each written word sounds. One that is only punctuation takes no time.
    pub words: Vec<TimeSpan>,
    /// The sounds and silences, in order.
    pub phonemes: Vec<TimedPhoneme>,
}

/// A stretch of a line's sound.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TimeSpan {
    /// In seconds from the start of the line.
    pub start: f32,
    /// In seconds from the start of the line, and never before `start`.
    pub end: f32,
}

/// One sound of a line. It lasts until the next.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TimedPhoneme {
    /// In the synthesiser's alphabet. A `_` is a silence.
    pub sign: char,
    /// In seconds from the start of the line.
    pub start: f32,
}

/// How long this many samples last.
pub(super) fn seconds_of(samples: usize) -> f32 {
    samples as f32 / SYNTHESIS_RATE as f32
}
