//! Finds the start and the end of the visitor's turn. Recognition starts in each pause, and is
//! thrown away if they go on; how long a pause must last depends on whether the words are complete.

use std::collections::VecDeque;

use nightcap_drama::Voice;

use super::Heard;
use super::activity::{FRAME, Frame};
use crate::recognisers::RATE;
use crate::recognisers::process::Order;

const fn frames(millis: usize) -> usize {
    millis * RATE as usize / 1000 / FRAME
}

/// Kept from before the voice was noticed, so that its first sound is not lost.
const LEAD_IN: usize = frames(340);
const ONSET: usize = frames(80);
const RESUMPTION: usize = frames(48);
/// Less voice than this is a click or a breath.
const SHORTEST: usize = frames(130);
/// More voice than this is more than a cough or an "mm-hm".
const SUSTAINED: usize = frames(560);
/// A turn that never rises this far above the room is the room's own chatter.
const STANDING_OUT_DB: f32 = 12.0;
const PAUSE: usize = frames(100);
/// A pause this long is between words, and not within one.
const BREAK: usize = frames(350);
const END_IF_COMPLETE: usize = frames(300);
const END_IF_NOT: usize = frames(1150);
/// Endless speech is cut at the first breath after this long, or else a little later.
const LONG: usize = frames(11_000);
const LONGEST: usize = frames(15_000);

/// What the words so far amount to.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Sense {
    Complete,
    Incomplete,
    /// No words.
    Nothing,
}

#[derive(Default)]
struct Turn {
    start: usize,
    /// The frame after the last voiced one.
    end: usize,
    voiced: usize,
    loudest_db: Option<f32>,
    /// The number of the transcript asked for in this pause, and its answer once it has come.
    asked: Option<(u32, Option<(String, Sense)>)>,
    /// It was too long, and ends with the transcript that has been asked for.
    is_cut: bool,
}

#[derive(Default)]
pub(super) struct Turns {
    now: usize,
    /// Frames not yet given to the recogniser.
    held: VecDeque<[i16; FRAME]>,
    /// How many voiced frames have just come in a row.
    run: usize,
    turn: Option<Turn>,
    last_number: u32,
    pub orders: Vec<Order>,
    pub heard: Vec<Heard>,
}

fn seconds(frame: usize) -> f32 {
    (frame as f64 * FRAME as f64 / f64::from(RATE)) as f32
}

impl Turns {
    pub fn awaits_answer(&self) -> bool {
        matches!(
            self.turn,
            Some(Turn {
                asked: Some((_, None)),
                ..
            })
        )
    }

    pub fn push(&mut self, frame: &Frame) {
        self.now += 1;
        self.run = if frame.is_voice { self.run + 1 } else { 0 };
        self.held.push_back(frame.samples);
        if self.turn.is_none() && self.run >= ONSET {
            self.turn = Some(Turn {
                start: self.now - ONSET,
                voiced: ONSET - 1,
                ..Turn::default()
            });
            self.heard.push(Heard::Voice(Voice::Started));
        }
        let Some(turn) = &mut self.turn else {
            self.held.drain(..self.held.len().saturating_sub(LEAD_IN));
            return;
        };
        if turn.asked.is_some() && self.run >= RESUMPTION && !turn.is_cut {
            let is_break =
                matches!(turn.asked.take(), Some((_, Some(_)))) && self.now - turn.end >= BREAK;
            self.orders.push(if is_break {
                Order::Settle
            } else {
                Order::Withdraw
            });
        }
        if turn.asked.is_some() {
            return self.settle();
        }
        self.orders
            .push(Order::Feed(self.held.drain(..).flatten().collect()));
        if frame.is_voice {
            (turn.end, turn.voiced) = (self.now, turn.voiced + 1);
            turn.loudest_db = Some(
                turn.loudest_db
                    .map_or(frame.level_db, |was| was.max(frame.level_db)),
            );
            if turn.voiced == SUSTAINED {
                self.heard.push(Heard::Voice(Voice::Sustained));
            }
        }
        let (pause, length) = (self.now - turn.end, self.now - turn.start);
        turn.is_cut = length >= LONGEST || (length >= LONG && pause >= RESUMPTION);
        if pause >= PAUSE || turn.is_cut {
            self.last_number += 1;
            let is_chatter = turn
                .loudest_db
                .is_some_and(|loudest| loudest < frame.room_db + STANDING_OUT_DB);
            let too_short =
                (turn.voiced < SHORTEST || is_chatter).then(|| (String::new(), Sense::Nothing));
            if too_short.is_none() {
                self.orders.push(Order::Transcribe(self.last_number));
            }
            turn.asked = Some((self.last_number, too_short));
        }
    }

    pub fn answer(&mut self, number: u32, text: String, sense: Sense) {
        if let Some(Turn {
            asked: Some((wanted, answer)),
            ..
        }) = &mut self.turn
            && *wanted == number
        {
            self.heard
                .extend((!text.is_empty()).then(|| Heard::Words(text.clone())));
            *answer = Some((text, sense));
            self.settle();
        }
    }

    fn settle(&mut self) {
        let Some(Turn {
            asked: Some((_, Some((text, sense)))),
            start,
            end,
            is_cut,
            ..
        }) = &mut self.turn
        else {
            return;
        };
        if !*is_cut
            && self.now - *end
                < if *sense == Sense::Incomplete {
                    END_IF_NOT
                } else {
                    END_IF_COMPLETE
                }
        {
            return;
        }
        self.heard.push(match sense {
            Sense::Nothing => Heard::Voice(Voice::Silent),
            _ => Heard::Utterance {
                start: seconds(*start),
                end: seconds(*end),
                text: std::mem::take(text),
            },
        });
        if *is_cut {
            // What was said while the recogniser worked belongs to the next turn.
            self.turn = Some(Turn {
                start: self.now - self.held.len(),
                end: self.now,
                voiced: self.held.len().min(SUSTAINED - 1),
                ..Turn::default()
            });
        } else {
            self.turn = None;
        }
        self.orders.push(Order::Reset);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Plays stretches of voice and silence, in milliseconds. Each transcript is answered with the next text.
    fn hear(stretches: &[usize], answers: &[(&str, Sense)]) -> Vec<(usize, Heard)> {
        let (mut turns, mut answers, mut heard) =
            (Turns::default(), answers.iter().cycle(), Vec::new());
        for (index, millis) in stretches.iter().enumerate() {
            for _ in 0..frames(*millis) {
                turns.push(&Frame {
                    samples: [0; FRAME],
                    is_voice: index % 2 == 0,
                    level_db: 0.0,
                    room_db: -60.0,
                });
                if turns.awaits_answer() {
                    let (text, sense) = answers.next().unwrap();
                    turns.answer(turns.last_number, (*text).into(), *sense);
                }
                heard.extend(turns.heard.drain(..).map(|what| (turns.now * 16, what)));
            }
        }
        heard
    }

    fn utterances(heard: &[(usize, Heard)]) -> Vec<&str> {
        heard
            .iter()
            .filter_map(|(_, what)| {
                if let Heard::Utterance { text, .. } = what {
                    Some(text.as_str())
                } else {
                    None
                }
            })
            .collect()
    }

    #[test]
    fn a_hesitation_after_incomplete_words_does_not_end_the_turn() {
        let answers = [
            ("I think that", Sense::Incomplete),
            ("I think that you are right", Sense::Complete),
        ];
        assert_eq!(
            utterances(&hear(&[800, 700, 800, 2000], &answers)),
            ["I think that you are right"]
        );
    }

    #[test]
    fn the_same_pause_after_complete_words_does() {
        assert_eq!(
            utterances(&hear(&[800, 700, 800, 2000], &[("yes", Sense::Complete)])),
            ["yes", "yes"]
        );
    }

    #[test]
    fn a_cough_gets_a_look_but_stops_nobody() {
        let heard = hear(&[300, 2000], &[("", Sense::Nothing)]);
        assert!(heard[0].0 <= 100);
        let voices: Vec<_> = heard.into_iter().map(|(_, what)| what).collect();
        assert_eq!(
            voices,
            [Heard::Voice(Voice::Started), Heard::Voice(Voice::Silent)]
        );
    }

    #[test]
    fn endless_speech_is_cut_into_turns() {
        assert_eq!(
            utterances(&hear(&[50_000, 2000], &[("and so on", Sense::Incomplete)])).len(),
            4
        );
    }
}
