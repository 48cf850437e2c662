//! A line of dialogue, and how long it takes to say.

use super::behaviour::Pose;
use crate::diagnostic::Location;
use crate::units::CharacterId;
use crate::vocabulary::Manner;

const SECONDS_PER_WORD: f32 = 0.11;
const SECONDS_PER_LETTER: f32 = 0.045;
const COMMA_SECONDS: f32 = 0.14;
const FULL_STOP_SECONDS: f32 = 0.32;

#[derive(Clone, Debug)]
pub struct Line {
    pub id: String,
    pub speaker: CharacterId,
    /// The words alone, with one space between them.
    pub text: String,
    pub manner: Manner,
    /// The indices of the words that are stressed.
    pub stresses: Vec<usize>,
    pub at: Location,
    /// Whether the file gives the ID, which otherwise is made up from its owner and its place there.
    pub has_id: bool,
    /// The line has made its point once this many words are out.
    pub(crate) point: usize,
    /// Poses that start at a word.
    pub(crate) marks: Vec<(usize, Pose)>,
}

impl Line {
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

    pub fn words(&self) -> impl Iterator<Item = &str> {
        self.text.split(' ')
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Timing {
    pub seconds: f32,
    /// When each word starts and ends.
    pub words: Vec<[f32; 2]>,
}

impl Timing {
    /// For a line that has no recording.
    pub fn estimate(line: &Line) -> Timing {
        let (mut now, mut words) = (0.0, Vec::new());
        for word in line.words() {
            let letters = word.chars().filter(|c| c.is_alphanumeric()).count() as f32;
            let end = now + (SECONDS_PER_WORD + letters * SECONDS_PER_LETTER) / line.manner.pace();
            words.push([now, end]);
            now = end
                + match word.chars().last() {
                    Some('.' | '?' | '!') => FULL_STOP_SECONDS,
                    Some(',' | ';' | ':') => COMMA_SECONDS,
                    _ => 0.0,
                };
        }
        let seconds = words.last().map_or(0.0, |word| word[1]);
        Timing {
            seconds: (seconds * 100.0).ceil() / 100.0,
            words,
        }
    }

    /// How many words are out, or nearly so, this long into the line.
    pub(crate) fn words_said(&self, seconds: f32) -> usize {
        self.words
            .iter()
            .take_while(|[start, end]| (start + end) / 2.0 <= seconds)
            .count()
    }
}
