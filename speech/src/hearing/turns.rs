//! Finds the start and the end of the visitor's turn. Recognition starts in each pause, and is
//! thrown away if they go on. How long a pause must last depends on whether the words are complete.

use std::collections::VecDeque;

use nightcap_drama::Voice;
use nightcap_signal::SPEECH_RATE;

use super::activity::{FRAME_SAMPLES, Frame};
use crate::recognisers::protocol::{Order, Transcript};

/// Kept from before the voice was noticed, so that its first sound is not lost.
const LEAD_IN_FRAMES: usize = frames_in(340);
/// This much voice in a row starts a turn, and this much goes on with one after a pause.
const ONSET_FRAMES: usize = frames_in(80);
const RESUMPTION_FRAMES: usize = frames_in(48);
/// Less voice than this is a click or a breath.
const LEAST_VOICED_FRAMES: usize = frames_in(130);
/// More voice than this is more than a cough or an "mm-hm".
const SUSTAINED_FRAMES: usize = frames_in(560);
/// A turn that never rises this far above the room is the room's own chatter.
const STANDING_OUT_DB: f32 = 12.0;
/// After this much silence the recogniser is asked for the words so far.
const PAUSE_FRAMES: usize = frames_in(100);
/// A pause this long is between words, and not within one.
const BETWEEN_WORDS_FRAMES: usize = frames_in(350);
/// The pause that ends a turn whose words are complete, and one whose words are not.
const END_IF_COMPLETE_FRAMES: usize = frames_in(300);
const END_IF_INCOMPLETE_FRAMES: usize = frames_in(1150);
/// Endless speech is cut at the first breath after this long, or else a little later.
const LONG_TURN_FRAMES: usize = frames_in(11_000);
const LONGEST_TURN_FRAMES: usize = frames_in(15_000);

const fn frames_in(millis: usize) -> usize {
    millis * SPEECH_RATE as usize / 1000 / FRAME_SAMPLES
}

fn seconds_at(frame: usize) -> f32 {
    (frame as f64 * FRAME_SAMPLES as f64 / f64::from(SPEECH_RATE)) as f32
}

/// What a listener reports, as soon as it knows it.
#[derive(Clone, Debug, PartialEq)]
pub enum Heard {
    /// The visitor's voice has started, has gone on, or has stopped without any words.
    Voice(Voice),
    /// The words so far. The visitor may yet go on.
    Words(String),
    /// A whole turn.
    Utterance {
        /// When the voice began, in seconds since listening did.
        start: f32,
        /// When the voice stopped, by the same clock.
        end: f32,
        /// All its words, as the recogniser gave them.
        text: String,
    },
}

/// What the words so far amount to.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Completeness {
    Complete,
    Incomplete,
    NoWords,
}

/// The rules of turn-taking. Frames and transcripts go in, and `orders` and `heard` fill up.
#[derive(Default)]
pub(super) struct Turns {
    /// How many frames have come.
    now: usize,
    /// Frames not yet given to the recogniser.
    held: VecDeque<[i16; FRAME_SAMPLES]>,
    /// How many voiced frames have just come in a row.
    voiced_run: usize,
    turn: Option<Turn>,
    last_request_number: u32,
    /// For the recogniser.
    pub orders: Vec<Order>,
    pub heard: Vec<Heard>,
}

#[derive(Default)]
struct Turn {
    start: usize,
    /// The frame after the last voiced one.
    end: usize,
    voiced_frames: usize,
    loudest_db: Option<f32>,
    /// The transcript that was asked for in this pause. `None` while the visitor speaks.
    request: Option<Request>,
    /// It was too long, and ends with the transcript that has been asked for.
    is_cut: bool,
}

struct Request {
    number: u32,
    answer: Option<Answer>,
}

struct Answer {
    text: String,
    completeness: Completeness,
}

impl Turns {
    pub fn awaits_answer(&self) -> bool {
        let request = self.turn.as_ref().and_then(|turn| turn.request.as_ref());
        request.is_some_and(|request| request.answer.is_none())
    }

    pub fn push(&mut self, frame: &Frame) {
        self.now += 1;
        if frame.is_voice {
            self.voiced_run += 1;
        } else {
            self.voiced_run = 0;
        }
        self.held.push_back(frame.samples);
        let Some(mut turn) = self.turn.take().or_else(|| self.start_turn()) else {
            let too_old = self.held.len().saturating_sub(LEAD_IN_FRAMES);
            self.held.drain(..too_old);
            return;
        };
        if self.voiced_run >= RESUMPTION_FRAMES && !turn.is_cut {
            self.resume(&mut turn);
        }
        if turn.request.is_some() {
            self.turn = self.end_if_due(turn);
        } else {
            self.extend(&mut turn, frame);
            self.turn = Some(turn);
        }
    }

    /// Takes a transcript from the recogniser. One that is no longer wanted is ignored.
    pub fn answer(&mut self, transcript: Transcript, completeness: Completeness) {
        let Transcript { number, text } = transcript;
        let request = self.turn.as_mut().and_then(|turn| turn.request.as_mut());
        let Some(request) = request.filter(|request| request.number == number) else {
            return;
        };
        if !text.is_empty() {
            self.heard.push(Heard::Words(text.clone()));
        }
        request.answer = Some(Answer { text, completeness });
        if let Some(turn) = self.turn.take() {
            self.turn = self.end_if_due(turn);
        }
    }

    /// A new turn, if enough voice has come.
    fn start_turn(&mut self) -> Option<Turn> {
        if self.voiced_run < ONSET_FRAMES {
            return None;
        }
        self.heard.push(Heard::Voice(Voice::Started));
        Some(Turn {
            start: self.now - ONSET_FRAMES,
            // The frame that has just come is yet to be counted.
            voiced_frames: ONSET_FRAMES - 1,
            ..Turn::default()
        })
    }

    /// Ends a pause, if the turn is in one.
    fn resume(&mut self, turn: &mut Turn) {
        let Some(request) = turn.request.take() else {
            return;
        };
        let was_between_words = self.now - turn.end >= BETWEEN_WORDS_FRAMES;
        if request.answer.is_some() && was_between_words {
            self.orders.push(Order::Settle);
        } else {
            self.orders.push(Order::Withdraw);
        }
    }

    /// Adds a frame to a turn that is not in a pause, and notices when one begins.
    fn extend(&mut self, turn: &mut Turn, frame: &Frame) {
        let samples = self.held.drain(..).flatten().collect();
        self.orders.push(Order::Feed(samples));
        if frame.is_voice {
            turn.end = self.now;
            turn.voiced_frames += 1;
            let loudest_db = turn.loudest_db.unwrap_or(frame.level_db);
            turn.loudest_db = Some(loudest_db.max(frame.level_db));
            if turn.voiced_frames == SUSTAINED_FRAMES {
                self.heard.push(Heard::Voice(Voice::Sustained));
            }
        }
        let pause = self.now - turn.end;
        let length = self.now - turn.start;
        let is_breath_in_long_turn = length >= LONG_TURN_FRAMES && pause >= RESUMPTION_FRAMES;
        turn.is_cut = length >= LONGEST_TURN_FRAMES || is_breath_in_long_turn;
        if pause >= PAUSE_FRAMES || turn.is_cut {
            turn.request = Some(self.request_transcript(turn, frame.room_db));
        }
    }

    /// What cannot be the visitor's speech is answered at once, without the recogniser.
    fn request_transcript(&mut self, turn: &Turn, room_db: f32) -> Request {
        self.last_request_number += 1;
        let number = self.last_request_number;
        let is_chatter = turn
            .loudest_db
            .is_some_and(|loudest_db| loudest_db < room_db + STANDING_OUT_DB);
        let answer = if turn.voiced_frames < LEAST_VOICED_FRAMES || is_chatter {
            Some(Answer {
                text: String::new(),
                completeness: Completeness::NoWords,
            })
        } else {
            self.orders.push(Order::Transcribe(number));
            None
        };
        Request { number, answer }
    }

    /// Ends the turn if its words are known and its pause is long enough. Returns the turn that is
    /// then under way.
    fn end_if_due(&mut self, mut turn: Turn) -> Option<Turn> {
        let request = turn.request.as_mut();
        let Some(answer) = request.and_then(|request| request.answer.as_mut()) else {
            return Some(turn);
        };
        let needed_pause = match answer.completeness {
            Completeness::Incomplete => END_IF_INCOMPLETE_FRAMES,
            Completeness::Complete | Completeness::NoWords => END_IF_COMPLETE_FRAMES,
        };
        if !turn.is_cut && self.now - turn.end < needed_pause {
            return Some(turn);
        }
        if answer.completeness == Completeness::NoWords {
            self.heard.push(Heard::Voice(Voice::Silent));
        } else {
            self.heard.push(Heard::Utterance {
                start: seconds_at(turn.start),
                end: seconds_at(turn.end),
                text: std::mem::take(&mut answer.text),
            });
        }
        self.orders.push(Order::Reset);
        turn.is_cut.then(|| self.turn_after_cut())
    }

    /// What was said while the recogniser worked on a turn that was cut belongs to the next.
    fn turn_after_cut(&self) -> Turn {
        Turn {
            start: self.now - self.held.len(),
            end: self.now,
            voiced_frames: self.held.len().min(SUSTAINED_FRAMES - 1),
            ..Turn::default()
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Completeness::{Complete, Incomplete, NoWords};
    use super::*;

    /// Plays stretches of voice and silence, in milliseconds. Each request gets the next answer.
    fn hear(stretches: &[usize], answers: &[(&str, Completeness)]) -> Vec<Heard> {
        let mut turns = Turns::default();
        let mut answers = answers.iter().cycle();
        for (index, millis) in stretches.iter().enumerate() {
            let frame = Frame {
                samples: [0; FRAME_SAMPLES],
                is_voice: index % 2 == 0,
                level_db: 0.0,
                room_db: -60.0,
            };
            for _ in 0..frames_in(*millis) {
                turns.push(&frame);
                if turns.awaits_answer() {
                    let &(text, completeness) = answers.next().unwrap();
                    let transcript = Transcript {
                        number: turns.last_request_number,
                        text: text.into(),
                    };
                    turns.answer(transcript, completeness);
                }
            }
        }
        turns.heard
    }

    fn utterances(heard: Vec<Heard>) -> Vec<String> {
        let text_of = |heard| match heard {
            Heard::Utterance { text, .. } => Some(text),
            _ => None,
        };
        heard.into_iter().filter_map(text_of).collect()
    }

    #[test]
    fn a_hesitation_after_incomplete_words_does_not_end_the_turn() {
        let answers = [
            ("I think that", Incomplete),
            ("I think that you are right", Complete),
        ];
        let heard = hear(&[800, 700, 800, 2000], &answers);
        assert_eq!(utterances(heard), ["I think that you are right"]);
    }

    #[test]
    fn the_same_pause_after_complete_words_does() {
        let heard = hear(&[800, 700, 800, 2000], &[("yes", Complete)]);
        assert_eq!(utterances(heard), ["yes", "yes"]);
    }

    #[test]
    fn a_voice_is_noticed_within_a_tenth_of_a_second() {
        assert_eq!(hear(&[100], &[]), [Heard::Voice(Voice::Started)]);
    }

    #[test]
    fn a_cough_gets_a_look_but_stops_nobody() {
        let heard = hear(&[300, 2000], &[("", NoWords)]);
        assert_eq!(heard, [Voice::Started, Voice::Silent].map(Heard::Voice));
    }

    #[test]
    fn endless_speech_is_cut_into_turns() {
        let heard = hear(&[50_000, 2000], &[("and so on", Incomplete)]);
        assert_eq!(utterances(heard).len(), 4);
    }
}
