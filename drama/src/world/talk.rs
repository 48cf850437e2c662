//! The lines that have been spoken, as the visitor's next words may refer to them.

use super::state::{SpokenLine, World};
use crate::conversation::SpeechSpan;
use crate::responder::Responder;
use crate::story::{Entity, Story};
use crate::units::{CharacterId, RunId, Time};

/// For how long after its end a line can be followed up, or asked for again.
const IN_THE_AIR: Time = Time::millis(10_000);
/// How many of the latest lines can be.
const MOST_RECENT_LINES: usize = 4;
/// Fewer words than this are too likely to be the visitor's own.
const LEAST_ECHO_WORDS: usize = 3;
/// The loudspeakers, the room and the microphone together delay an echo by less than this.
const ECHO_DELAY_SECONDS: f32 = 0.7;

/// A word without its case or punctuation.
fn bare(word: &str) -> String {
    let letters = word.chars().filter(|letter| letter.is_alphanumeric());
    letters.flat_map(char::to_lowercase).collect()
}

impl World {
    /// The lines that are still in the air, the latest first.
    pub fn recent_lines(&self) -> impl Iterator<Item = &SpokenLine> {
        let latest = self.spoken.iter().rev().take(MOST_RECENT_LINES);
        latest.filter(|line| self.now <= line.ends + IN_THE_AIR)
    }

    /// Whether no mix-in has answered the visitor since this line began.
    pub fn is_still_the_subject(&self, line: &SpokenLine) -> bool {
        !self.last_reply.is_some_and(|reply| {
            let is_mixin = matches!(reply.responder, Responder::Prompt | Responder::Mixin);
            is_mixin && reply.when > line.started
        })
    }

    /// Whether enough of the line is out for it to have made its point.
    pub fn has_made_its_point(&self, story: &Story, spoken: &SpokenLine) -> bool {
        let sounded = spoken.ends.min(self.now) - spoken.started;
        let words_said = self.timing(spoken.line).words_said(sounded.seconds());
        words_said >= story.line(spoken.line).point
    }

    /// The lines of a question's asking so far.
    pub fn asking(&self, question: RunId) -> impl DoubleEndedIterator<Item = &SpokenLine> {
        self.spoken
            .iter()
            .filter(move |line| line.asks == Some(question))
    }

    /// The last line, if it was a question to the visitor.
    pub fn passing_question(&self, story: &Story) -> Option<&SpokenLine> {
        let last = self.recent_lines().next()?;
        let is_question = story.line(last.line).text.ends_with('?');
        (is_question && last.to == Entity::Visitor).then_some(last)
    }

    /// Whoever is waiting for the visitor's answer.
    pub fn asker(&self, story: &Story) -> Option<CharacterId> {
        let of_open_question = || self.asking(self.board.question?.run).next_back();
        let question = self.passing_question(story).or_else(of_open_question)?;
        (question.to == Entity::Visitor).then_some(question.who)
    }

    /// Whether heard words are a line's own sound, come back through the microphone: the same words, over
    /// by the time that their echo would be. A visitor who repeats them can only end later than that.
    pub fn is_echo(&self, story: &Story, text: &str, span: SpeechSpan) -> bool {
        let heard: Vec<String> = text.split_whitespace().map(bare).collect();
        if heard.len() < LEAST_ECHO_WORDS {
            return false;
        }
        let began = self.now.seconds() - span.began_ago;
        let ended = self.now.seconds() - span.ended_ago;
        self.recent_lines().any(|spoken| {
            let words: Vec<String> = story.line(spoken.line).words().map(bare).collect();
            let times = &self.timing(spoken.line).words;
            let line_starts = spoken.started.seconds();
            let mut runs = words.windows(heard.len()).zip(times.windows(heard.len()));
            runs.any(|(words, times)| {
                let [_, last_end] = times[times.len() - 1];
                let run_ends = line_starts + last_end;
                let overlaps = began < run_ends && ended > line_starts;
                words == heard && overlaps && ended <= run_ends + ECHO_DELAY_SECONDS
            })
        })
    }
}
