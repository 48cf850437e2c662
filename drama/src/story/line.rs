//! A line of dialogue, and how long it takes to say.

use super::behaviour::Pose;
use crate::diagnostic::Location;
use crate::units::CharacterId;
use crate::vocabulary::Manner;

const SECONDS_PER_WORD: f32 = 0.11;
const SECONDS_PER_LETTER: f32 = 0.045;
const COMMA_SECONDS: f32 = 0.14;
const FULL_STOP_SECONDS: f32 = 0.32;

/// Something that one character can say, which has one recording.
#[derive(Clone, Debug)]
pub struct Line {
    /// Names its recording, and stays the same when the story is edited round it.
    pub id: String,
    /// In whose voice it is recorded.
    pub speaker: CharacterId,
    /// The words alone, with one space between them.
    pub text: String,
    /// How it is delivered.
    pub manner: Manner,
    /// The indices of the words that are stressed.
    pub stresses: Vec<usize>,
    /// Where it is written, for messages.
    pub at: Location,
    /// Whether the file gives the ID, which otherwise is made up from its owner and its place there.
    pub has_id: bool,
    /// The line has made its point once this many words are out.
    pub(crate) point: usize,
    /// In the order of their words.
    pub(crate) marks: Vec<WordPose>,
}

/// A pose that starts at one of a line's words.
#[derive(Clone, Copy, Debug)]
pub(crate) struct WordPose {
    pub word: usize,
    pub pose: Pose,
}

impl Line {
    /// Stands for the visitor's name.
    pub(crate) const NAME: &str = "{name}";

    /// Whether it has the visitor's name in it, and so cannot be recorded ahead.
    pub fn is_named(&self) -> bool {
        self.text.contains(Line::NAME)
    }

    /// The line as it is said to this visitor. The name is one word.
    pub fn said_to(&self, name: &str) -> Line {
        Line {
            text: self.text.replace(Line::NAME, name),
            ..self.clone()
        }
    }

    /// Its words with their punctuation, as stresses and timings count them.
    pub fn words(&self) -> impl Iterator<Item = &str> {
        self.text.split(' ')
    }
}

/// How a line unfolds in time. It comes from the line's recording, or is estimated.
#[derive(Clone, Debug, PartialEq)]
pub struct Timing {
    /// The length of the whole line.
    pub seconds: f32,
    /// When each word starts and ends, in seconds from the line's start.
    pub words: Vec<[f32; 2]>,
}

impl Timing {
    /// For a line that has no recording.
    pub fn estimate(line: &Line) -> Timing {
        let mut words = Vec::new();
        let mut start = 0.0;
        for word in line.words() {
            let letters = word.chars().filter(|c| c.is_alphanumeric()).count() as f32;
            let end =
                start + (SECONDS_PER_WORD + letters * SECONDS_PER_LETTER) / line.manner.pace();
            words.push([start, end]);
            start = end + seconds_of_silence_after(word);
        }
        let seconds = words.last().map_or(0.0, |[_, end]| *end);
        Timing {
            seconds: (seconds * 100.0).ceil() / 100.0,
            words,
        }
    }

    /// How many words are at least half out, this long into the line.
    pub(crate) fn words_said(&self, seconds: f32) -> usize {
        let is_out = |[start, end]: &&[f32; 2]| (start + end) / 2.0 <= seconds;
        self.words.iter().take_while(is_out).count()
    }
}

fn seconds_of_silence_after(word: &str) -> f32 {
    match word.chars().last() {
        Some('.' | '?' | '!') => FULL_STOP_SECONDS,
        Some(',' | ';' | ':') => COMMA_SECONDS,
        _ => 0.0,
    }
}
