//! Plays one clip once, from one place.

use super::placement::{EarPath, Propagation};
use super::sample::{DENORMAL_GUARD, Stereo, Tick, glide, interpolate};
use crate::clip::Clip;

const FADE_OUT_SECONDS: f32 = 0.025;
/// A sound fades in this many times faster than it fades out, so that it keeps its attack.
const FADE_IN_SPEED: f32 = 8.0;

#[derive(Default)]
pub(super) struct Channel {
    pub clip: Option<Clip>,
    /// What the ears are gliding toward.
    pub wanted: Propagation,
    ears: Stereo<Ear>,
    /// How far into the clip it has played.
    seconds: f64,
    /// From 0, which is silent, to 1.
    fade: f32,
    is_stopping: bool,
}

/// What a channel adds to one frame of the mix.
pub(super) struct ChannelFrame {
    pub direct: Stereo<f32>,
    pub to_room: f32,
}

/// One ear's hearing of a channel.
#[derive(Default)]
struct Ear {
    path: EarPath,
    /// The outputs of two low-pass filters in a row.
    filtered_once: f32,
    filtered_twice: f32,
}

impl Channel {
    pub fn playing(clip: Clip, from_seconds: f32, propagation: Propagation) -> Channel {
        Channel {
            clip: Some(clip),
            wanted: propagation,
            ears: Stereo {
                left: Ear::new(propagation.ears.left),
                right: Ear::new(propagation.ears.right),
            },
            seconds: from_seconds.into(),
            fade: 0.0,
            is_stopping: false,
        }
    }

    pub fn stop(&mut self) {
        self.is_stopping = true;
    }

    /// The next frame, or `None` once the clip is over.
    pub fn next(&mut self, tick: Tick) -> Option<ChannelFrame> {
        let clip = self.clip.as_ref()?;
        let fading = if self.is_stopping || tick.is_paused {
            -tick.seconds
        } else {
            tick.seconds * FADE_IN_SPEED
        };
        self.fade = (self.fade + fading / FADE_OUT_SECONDS).clamp(0.0, 1.0);
        let has_stopped = self.is_stopping && self.fade == 0.0;
        let has_ended = self.seconds * f64::from(clip.rate) > clip.samples.len() as f64;
        if has_stopped || has_ended {
            return None;
        }

        let ears = &mut self.ears;
        ears.left.follow(self.wanted.ears.left, tick);
        ears.right.follow(self.wanted.ears.right, tick);
        let left = ears.left.hear(clip, self.seconds, self.fade);
        let right = ears.right.hear(clip, self.seconds, self.fade);
        if self.fade > 0.0 {
            self.seconds += f64::from(tick.seconds);
        }
        Some(ChannelFrame {
            direct: Stereo {
                left: left * ears.left.path.gain,
                right: right * ears.right.path.gain,
            },
            to_room: left * self.wanted.room_gain + right * self.wanted.room_gain,
        })
    }
}

impl Ear {
    fn new(path: EarPath) -> Ear {
        Ear {
            path,
            ..Ear::default()
        }
    }

    fn follow(&mut self, wanted: EarPath, tick: Tick) {
        glide(&mut self.path.gain, wanted.gain, tick);
        glide(&mut self.path.delay_seconds, wanted.delay_seconds, tick);
        glide(&mut self.path.treble, wanted.treble, tick);
    }

    /// The clip's sample at this time, delayed, faded and filtered, but without the path's gain.
    fn hear(&mut self, clip: &Clip, seconds: f64, fade: f32) -> f32 {
        let delayed = (seconds - f64::from(self.path.delay_seconds)).max(0.0);
        let sample_at = |index: usize| clip.samples.get(index).copied().unwrap_or(0.0);
        let sample = interpolate(delayed * f64::from(clip.rate), sample_at) * fade;
        let treble = self.path.treble;
        self.filtered_once += (sample - self.filtered_once) * treble + DENORMAL_GUARD;
        self.filtered_twice += (self.filtered_once - self.filtered_twice) * treble;
        self.filtered_twice
    }
}
