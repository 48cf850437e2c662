//! All that an actor goes by in one frame.

use std::ops::Range;

use nalgebra::Point3;
use nightcap_drama::{Activity, Body, CharacterId, Speech, Stage, Story, Timing, Verb};

use crate::math::chance;

/// The body marks a stress this long before the word starts, and lets go this long before it ends.
const STRESS_LEAD_SECONDS: f32 = 0.1;
const STRESS_RELEASE_SECONDS: f32 = 0.05;
/// A listener nods while this much is left of a line, for this share of the lines.
const ACKNOWLEDGING_SECONDS: Range<f32> = 0.25..0.55;
const ACKNOWLEDGED_SHARE: f32 = 0.4;

/// The line that an actor is speaking, and how it sounds.
#[derive(Clone, Copy)]
pub(crate) struct SpokenLine<'a> {
    pub speech: Speech,
    pub timing: &'a Timing,
    /// Each phoneme, with the second at which it starts.
    pub phonemes: &'a [(char, f32)],
}

/// One character's view of the story at one moment.
pub(crate) struct Situation<'a> {
    pub story: &'a Story,
    pub stage: &'a Stage,
    pub me: CharacterId,
    pub body: &'a Body,
    /// Story time, in seconds.
    pub time: f32,
    pub line: Option<SpokenLine<'a>>,
    /// Where each character's eyes are.
    pub eyes: &'a [Point3<f32>],
}

impl Situation<'_> {
    /// It sets this character's chance habits apart from the others'.
    pub fn seed(&self) -> u32 {
        seed_of(self.me)
    }

    pub fn own_eyes(&self) -> Point3<f32> {
        self.eyes[self.me.index()]
    }

    pub fn is_doing(&self, verb: Verb) -> bool {
        self.body.action.is_some_and(|action| action.what == verb)
    }

    /// Someone who is getting up still has their seat, but is no longer seated.
    pub fn is_seated(&self) -> bool {
        self.body.seat.is_some() && !self.is_doing(Verb::Stand)
    }

    /// The share of a gesture or an action that is done. It goes on past 1.
    pub fn progress<What>(&self, activity: &Activity<What>) -> f32 {
        progress(activity, self.time)
    }

    /// Whether a stressed word is being spoken. In a line that marks none, it is the longest.
    pub fn is_stressing(&self) -> bool {
        let Some(SpokenLine { speech, timing, .. }) = self.line else {
            return false;
        };
        let elapsed = self.time - speech.started.seconds();
        let is_now = |[start, end]: &[f32; 2]| {
            (start - STRESS_LEAD_SECONDS..end - STRESS_RELEASE_SECONDS).contains(&elapsed)
        };
        let marked = &self.story.line(speech.line).stresses;
        if marked.is_empty() {
            let length = |[start, end]: &[f32; 2]| end - start;
            let longest = timing
                .words
                .iter()
                .max_by(|a, b| length(a).total_cmp(&length(b)));
            return longest.is_some_and(is_now);
        }
        marked
            .iter()
            .filter_map(|word| timing.words.get(*word))
            .any(is_now)
    }

    /// A listener dips their head as some of the lines that they hear come to an end.
    pub fn is_acknowledging(&self) -> bool {
        let is_acknowledged = |speech: Speech| {
            let seconds_left = speech.ends.seconds() - self.time;
            ACKNOWLEDGING_SECONDS.contains(&seconds_left)
                && chance(self.seed(), speech.line.index() as u32) < ACKNOWLEDGED_SHARE
        };
        let mut heard = self.stage.bodies.iter().filter_map(|body| body.speech);
        self.body.speech.is_none() && heard.any(is_acknowledged)
    }
}

/// Seeds lie far apart, because each habit adds a small offset of its own.
pub(super) fn seed_of(character: CharacterId) -> u32 {
    character.index() as u32 * 101 + 1
}

/// The share of a gesture or an action that is done at this second.
pub(super) fn progress<What>(activity: &Activity<What>, time: f32) -> f32 {
    let length = (activity.ends - activity.started).seconds().max(0.01);
    (time - activity.started.seconds()) / length
}
