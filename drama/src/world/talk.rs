//! The lines that have been spoken, as the visitor's next words may refer to them.

use crate::conversation::Sounded;
use crate::runtime::Ticket;
use crate::story::condition::Arguments;
use crate::story::{Entity, Story};
use crate::units::{CharacterId, LineId, StepId, Time};

use super::World;

/// For how long after its end a line can be followed up, or asked for again.
const FRESH: Time = Time::millis(10_000);
/// How many of the latest lines can be.
const MOST_FRESH_LINES: usize = 4;
/// Fewer words than this are too likely to be the visitor's own.
const LEAST_ECHO_WORDS: usize = 3;
/// The loudspeakers, the room and the microphone together delay an echo by less than this.
const ECHO_DELAY_SECONDS: f32 = 0.7;

/// A line that was begun.
#[derive(Clone, Copy, Debug)]
pub(crate) struct SpokenLine {
    pub step: StepId,
    pub arguments: Arguments,
    pub line: LineId,
    pub who: CharacterId,
    pub to: Entity,
    pub started: Time,
    /// Moves earlier if the line is cut.
    pub ends: Time,
    /// The question whose asking it is part of.
    pub asks: Option<Ticket>,
}

/// A word without its case or punctuation.
fn bare(word: &str) -> String {
    word.chars()
        .filter(|letter| letter.is_alphanumeric())
        .flat_map(char::to_lowercase)
        .collect()
}

impl World {
    /// The lines that are still in the air, the latest first.
    pub fn fresh_lines(&self) -> impl Iterator<Item = &SpokenLine> {
        let latest = self.spoken.iter().rev().take(MOST_FRESH_LINES);
        latest.filter(|line| self.now <= line.ends + FRESH)
    }

    /// Whether enough of the line is out for it to have made its point.
    pub fn has_made_its_point(&self, story: &Story, spoken: &SpokenLine) -> bool {
        let sounded = (spoken.ends.min(self.now) - spoken.started).seconds();
        self.timing(spoken.line).words_said(sounded) >= story.line(spoken.line).point
    }

    /// The lines of a question's asking so far.
    pub fn asking(&self, question: Ticket) -> impl DoubleEndedIterator<Item = &SpokenLine> {
        self.spoken
            .iter()
            .filter(move |line| line.asks == Some(question))
    }

    /// The last line, if it was a question to the visitor.
    pub fn passing_question(&self, story: &Story) -> Option<&SpokenLine> {
        let last = self.fresh_lines().next()?;
        let is_question = story.line(last.line).text.ends_with('?');
        (is_question && last.to == Entity::Visitor).then_some(last)
    }

    /// Whoever is waiting for the visitor's answer.
    pub fn asker(&self, story: &Story) -> Option<CharacterId> {
        let of_open_question = self
            .board
            .question
            .and_then(|open| self.asking(open.ticket).next_back());
        let question = self.passing_question(story).or(of_open_question)?;
        (question.to == Entity::Visitor).then_some(question.who)
    }

    /// Whether heard words are a line's own sound, come back through the microphone: the same words, over
    /// by the time that their echo would be. A visitor who repeats them can only end later than that.
    pub fn is_echo(&self, story: &Story, text: &str, sounded: Sounded) -> bool {
        let heard: Vec<String> = text.split_whitespace().map(bare).collect();
        if heard.len() < LEAST_ECHO_WORDS {
            return false;
        }
        let began = self.now.seconds() - sounded.began_ago;
        let ended = self.now.seconds() - sounded.ended_ago;
        self.fresh_lines().any(|spoken| {
            let words: Vec<String> = story.line(spoken.line).words().map(bare).collect();
            let times = &self.timing(spoken.line).words;
            let start = spoken.started.seconds();
            words
                .windows(heard.len())
                .zip(times.windows(heard.len()))
                .any(|(words, times)| {
                    let last_word_ends = start + times[times.len() - 1][1];
                    let overlaps = began < last_word_ends && ended > start;
                    words == heard && overlaps && ended <= last_word_ends + ECHO_DELAY_SECONDS
                })
        })
    }
}
