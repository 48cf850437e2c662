//! What the frame's thread and the microphone's thread both reach.

use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering};

use nightcap_audio::SPEECH_RATE;

/// Ten minutes.
const MOST_TAPE_SAMPLES: usize = 10 * 60 * SPEECH_RATE as usize;
/// These bits are no number, so no level has them.
const NO_LEVEL: u32 = u32::MAX;

pub struct MicrophoneState {
    is_muted: AtomicBool,
    level_bits: AtomicU32,
    /// The visitor's turns, while someone wants them kept.
    tape: Mutex<Option<Vec<f32>>>,
}

impl MicrophoneState {
    pub fn new() -> MicrophoneState {
        MicrophoneState {
            is_muted: AtomicBool::new(false),
            level_bits: AtomicU32::new(NO_LEVEL),
            tape: Mutex::new(None),
        }
    }

    pub fn is_muted(&self) -> bool {
        self.is_muted.load(Ordering::Relaxed)
    }

    pub fn set_muted(&self, is_muted: bool) {
        self.is_muted.store(is_muted, Ordering::Relaxed);
    }

    /// From 0 to 1, or `None` while nothing listens.
    pub fn level(&self) -> Option<f32> {
        let bits = self.level_bits.load(Ordering::Relaxed);
        (bits != NO_LEVEL).then(|| f32::from_bits(bits))
    }

    pub fn set_level(&self, level: Option<f32>) {
        let bits = level.map_or(NO_LEVEL, f32::to_bits);
        self.level_bits.store(bits, Ordering::Relaxed);
    }

    /// Puts in another tape, or none, and returns the one that was there.
    pub fn replace_tape(&self, next: Option<Vec<f32>>) -> Option<Vec<f32>> {
        let mut tape = self.tape.lock().ok()?;
        std::mem::replace(&mut *tape, next)
    }

    /// Does nothing if there is no tape, or it is full.
    pub fn add_to_tape(&self, samples: &[f32]) {
        if let Ok(mut tape) = self.tape.lock()
            && let Some(tape) = &mut *tape
            && tape.len() < MOST_TAPE_SAMPLES
        {
            tape.extend(samples);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sound_is_kept_only_while_there_is_a_tape() {
        let state = MicrophoneState::new();
        state.add_to_tape(&[0.1]);
        assert_eq!(state.replace_tape(Some(Vec::new())), None);
        state.add_to_tape(&[0.2]);
        assert_eq!(state.replace_tape(None), Some(vec![0.2]));
    }

    #[test]
    fn silence_is_a_level() {
        let state = MicrophoneState::new();
        assert_eq!(state.level(), None);
        state.set_level(Some(0.0));
        assert_eq!(state.level(), Some(0.0));
    }
}
