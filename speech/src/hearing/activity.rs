//! Decides for each short frame whether the visitor is speaking: it must sound like a voice, and
//! stand out from the room.

use std::collections::VecDeque;

/// 16 ms.
pub(super) const FRAME: usize = 256;
/// The room's level is the lower quartile of the smoothed level, over about four seconds.
const ROOM_FRAMES: usize = 250;
/// A long speech fills those seconds, so the room is never taken to be further than this above their quietest.
const MOST_SWELL_DB: f32 = 4.0;
/// Until the room has been heard for this long, it is taken to be quiet.
const FIRST_FRAMES: usize = 40;
const SMOOTHING: f32 = 0.2;
const ABOVE_ROOM_DB: f32 = 6.0;
/// What is this far below the visitor's own voice is someone else, or an echo.
const BELOW_VOICE_DB: f32 = 27.0;
/// How fast the memory of the visitor's loudness fades, in dB a frame.
const FORGETTING_DB: f32 = 0.015;
/// An "s" or a "t" has no voice in it, but follows one this closely.
const TRAILING_FRAMES: usize = 8;
const VOICE_SCORE: f32 = 0.5;
/// The detector works best on speech that peaks near this level.
const WANTED_DB: f32 = -20.0;
const MOST_GAIN_DB: f32 = 24.0;
/// Nothing below this level is speech, unless a calibration sets another.
pub const DEFAULT_GATE_DB: f32 = -56.0;

/// A frame's level, in dB below full scale.
pub fn level_db(samples: &[f32]) -> f32 {
    10.0 * (samples.iter().map(|sample| sample * sample).sum::<f32>() / samples.len().max(1) as f32
        + 1e-10)
        .log10()
}

pub(super) struct Activity {
    detector: Box<earshot::Detector>,
    gate_db: f32,
    /// For how many more frames a sound counts as speech without sounding like a voice.
    trailing: usize,
    recent: VecDeque<f32>,
    voice_db: f32,
    gain_db: f32,
}

pub(super) struct Frame {
    /// Brought to a steady loudness.
    pub samples: [i16; FRAME],
    pub is_voice: bool,
    pub level_db: f32,
    pub room_db: f32,
}

impl Activity {
    pub fn new(gate_db: f32) -> Activity {
        Activity {
            detector: earshot::Detector::default_boxed(),
            gate_db,
            trailing: 0,
            recent: VecDeque::new(),
            voice_db: gate_db,
            gain_db: 0.0,
        }
    }

    pub fn judge(&mut self, input: &[f32; FRAME]) -> Frame {
        let level_db = level_db(input);
        let smoothed = self
            .recent
            .back()
            .map_or(level_db, |last| last + (level_db - last) * SMOOTHING);
        self.recent.push_back(smoothed);
        if self.recent.len() > ROOM_FRAMES {
            self.recent.pop_front();
        }
        let room_db = if self.recent.len() < FIRST_FRAMES {
            f32::MIN
        } else {
            let mut levels = Vec::from(self.recent.clone());
            let (lower, quartile, _) =
                levels.select_nth_unstable_by(self.recent.len() / 4, f32::total_cmp);
            lower
                .iter()
                .fold(*quartile, |room, level| room.min(level + MOST_SWELL_DB))
        };
        // Gain control: it falls at once for a loud frame, and rises slowly for a quiet voice.
        let wanted_gain = if self.voice_db > self.gate_db {
            (WANTED_DB - self.voice_db).clamp(0.0, MOST_GAIN_DB)
        } else {
            0.0
        };
        self.gain_db = (self.gain_db + (wanted_gain - self.gain_db) * 0.02)
            .min((WANTED_DB + 6.0 - level_db).max(0.0));
        let gain = 10_f32.powf(self.gain_db / 20.0) * 32_767.0;
        let samples = input.map(|sample| (sample * gain) as i16);
        let sounds_like_voice = self.detector.predict_i16(&samples) >= VOICE_SCORE;
        let may_be_speech = sounds_like_voice || self.trailing > 0;
        let is_voice = may_be_speech
            && level_db
                > self
                    .gate_db
                    .max(room_db + ABOVE_ROOM_DB)
                    .max(self.voice_db - BELOW_VOICE_DB);
        self.trailing = if is_voice && sounds_like_voice {
            TRAILING_FRAMES
        } else {
            self.trailing.saturating_sub(1)
        };
        if is_voice {
            self.voice_db = self.voice_db.max(level_db) - FORGETTING_DB * 3.0;
        } else if self.voice_db > room_db + 30.0 {
            self.voice_db -= FORGETTING_DB;
        }
        Frame {
            samples,
            is_voice,
            level_db,
            room_db,
        }
    }
}
