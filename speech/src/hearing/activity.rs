//! Decides for each short frame whether the visitor is speaking: it must sound like a voice, and
//! stand out from the room.

use nightcap_signal::level_db;

use super::room::RoomNoise;

/// 16 ms, which is what the voice detector takes.
pub(super) const FRAME_SAMPLES: usize = 256;
/// Nothing below this level is speech, unless a calibration sets another.
pub const DEFAULT_GATE_DB: f32 = -56.0;
/// Speech is at least this much louder than the room.
const ABOVE_ROOM_DB: f32 = 6.0;
/// What is this far below the visitor's own voice is someone else, or an echo.
const BELOW_VOICE_DB: f32 = 27.0;
/// How fast the memory of the visitor's loudness fades in silence, and while they speak.
const FORGETTING_DB_A_FRAME: f32 = 0.015;
const FORGETTING_IN_SPEECH_DB_A_FRAME: f32 = FORGETTING_DB_A_FRAME * 3.0;
/// In silence that memory fades no nearer to the room than this.
const REMEMBERED_ABOVE_ROOM_DB: f32 = 30.0;
/// An "s" or a "t" has no voice in it, but follows one this closely.
const TRAILING_FRAMES: usize = 8;
/// The detector's score, from 0 to 1, at which a frame sounds like a voice.
const VOICE_SCORE: f32 = 0.5;
/// The detector works best on speech that peaks near this level.
const WANTED_DB: f32 = -20.0;
/// No frame is amplified beyond this level, or by more than this gain.
const LOUDEST_DB: f32 = WANTED_DB + 6.0;
const MOST_GAIN_DB: f32 = 24.0;
/// The share of the way to the wanted gain that one frame goes.
const GAIN_SMOOTHING: f32 = 0.02;

pub(super) struct VoiceActivity {
    detector: Box<earshot::Detector>,
    gate_db: f32,
    room: RoomNoise,
    /// For how many more frames a sound counts as speech without sounding like a voice.
    trailing_frames: usize,
    /// How loud the visitor has lately been.
    voice_db: f32,
    gain_db: f32,
}

/// One frame, and what was made of it.
pub(super) struct Frame {
    /// Brought to a steady loudness.
    pub samples: [i16; FRAME_SAMPLES],
    pub is_voice: bool,
    /// As it was captured.
    pub level_db: f32,
    pub room_db: f32,
}

impl VoiceActivity {
    pub fn new(gate_db: f32) -> VoiceActivity {
        VoiceActivity {
            detector: earshot::Detector::default_boxed(),
            gate_db,
            room: RoomNoise::default(),
            trailing_frames: 0,
            voice_db: gate_db,
            gain_db: 0.0,
        }
    }

    pub fn judge(&mut self, input: &[f32; FRAME_SAMPLES]) -> Frame {
        let level_db = level_db(input);
        self.room.push(level_db);
        let room_db = self.room.level_db();
        let samples = self.amplify(input, level_db);

        let sounds_like_voice = self.detector.predict_i16(&samples) >= VOICE_SCORE;
        let may_be_speech = sounds_like_voice || self.trailing_frames > 0;
        let is_voice = may_be_speech && level_db > self.threshold_db(room_db);

        if is_voice && sounds_like_voice {
            self.trailing_frames = TRAILING_FRAMES;
        } else {
            self.trailing_frames = self.trailing_frames.saturating_sub(1);
        }
        if is_voice {
            self.voice_db = self.voice_db.max(level_db) - FORGETTING_IN_SPEECH_DB_A_FRAME;
        } else if self.voice_db > room_db + REMEMBERED_ABOVE_ROOM_DB {
            self.voice_db -= FORGETTING_DB_A_FRAME;
        }
        Frame {
            samples,
            is_voice,
            level_db,
            room_db,
        }
    }

    /// The level that the visitor's speech would exceed.
    fn threshold_db(&self, room_db: f32) -> f32 {
        let above_room = room_db + ABOVE_ROOM_DB;
        let near_voice = self.voice_db - BELOW_VOICE_DB;
        self.gate_db.max(above_room).max(near_voice)
    }

    /// Automatic gain control: it falls at once for a loud frame, and rises slowly for a quiet
    /// voice.
    fn amplify(&mut self, input: &[f32; FRAME_SAMPLES], level_db: f32) -> [i16; FRAME_SAMPLES] {
        let has_heard_voice = self.voice_db > self.gate_db;
        let wanted_gain_db = if has_heard_voice {
            (WANTED_DB - self.voice_db).clamp(0.0, MOST_GAIN_DB)
        } else {
            0.0
        };
        let smoothed_db = self.gain_db + (wanted_gain_db - self.gain_db) * GAIN_SMOOTHING;
        let headroom_db = (LOUDEST_DB - level_db).max(0.0);
        self.gain_db = smoothed_db.min(headroom_db);
        let scale = 10_f32.powf(self.gain_db / 20.0) * f32::from(i16::MAX);
        input.map(|sample| (sample * scale) as i16)
    }
}
