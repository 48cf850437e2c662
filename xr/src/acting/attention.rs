//! Chooses the point that an actor looks at.

use std::ops::Range;

use nalgebra::{Point3, Vector3};
use nightcap_drama::{Entity, Gaze, set};

use super::locomotion::Locomotion;
use super::situation::Situation;
use crate::math::chance;

/// A look at nothing in particular rests this far off, and is turned this far to one side.
const VAGUE_METRES: f32 = 2.0;
const ASIDE_RADIANS: f32 = 0.6;
/// The side is chosen afresh this often.
const ASIDE_SECONDS: f32 = 7.0;

/// Early in this share of their longer lines, a speaker looks away to think.
const THINKING_SHARE: f32 = 0.35;
const LONG_LINE_SECONDS: f32 = 2.2;
const THINKING_SECONDS: Range<f32> = 0.25..0.95;
const THINKING_SEED: u32 = 5;

/// Someone who walks at this speed does not look further round than this.
const WALKING_METRES_A_SECOND: f32 = 0.2;
const OVER_SHOULDER_RADIANS: f32 = 1.6;

/// The eyes flit about a face, from one eye to the other and to the mouth.
const FLIT_METRES: f32 = 0.035;
const FLITS_A_SECOND: f32 = 1.3;
const FLIT_SEED: u32 = 30;

/// What decides where an actor looks.
pub(super) struct Attention<'a> {
    pub situation: &'a Situation<'a>,
    pub locomotion: &'a Locomotion,
    /// The heading that the torso has been turned to by earlier looks.
    pub torso_heading: f32,
    /// A gesture sends the eyes this far above what they would look at.
    pub raised_degrees: Option<f32>,
    /// The actor holds someone in a hug, and so looks down past their shoulder.
    pub is_clasping: bool,
}

impl Attention<'_> {
    pub fn target(&self) -> Point3<f32> {
        let eyes = self.situation.own_eyes();
        let mut point = self.wanted();
        let turn = set::turn(self.locomotion.heading(), set::heading((point - eyes).xz()));
        if turn.abs() > OVER_SHOULDER_RADIANS && self.locomotion.speed() > WALKING_METRES_A_SECOND {
            point = self.vaguely(0.0, 0.3);
        }
        let mut offset = self.flit();
        if let Some(degrees) = self.raised_degrees {
            offset.y += degrees.to_radians().tan() * (point - eyes).norm();
        }
        point + offset
    }

    fn wanted(&self) -> Point3<f32> {
        let Situation {
            story,
            stage,
            body,
            eyes,
            ..
        } = *self.situation;
        if self.is_clasping {
            return self.vaguely(0.7, 1.0);
        }
        match body.gaze {
            Gaze::At(Entity::Character(_) | Entity::Visitor) if self.is_thinking() => {
                // The torso has a small share of each look, so this stays near the listener.
                let to_listener = set::turn(self.locomotion.heading(), self.torso_heading) * 3.0;
                self.vaguely(to_listener + self.aside() * 0.6, 0.3)
            }
            Gaze::At(Entity::Character(other)) => eyes[other.index()],
            Gaze::At(entity) => stage.focus(story, entity),
            Gaze::Away => self.vaguely(self.aside(), 0.25),
            Gaze::Floor => self.vaguely(self.aside() * 0.3, 1.5),
        }
    }

    /// A point in the air, this far round from straight ahead and this far below the eyes.
    fn vaguely(&self, turn_radians: f32, drop_metres: f32) -> Point3<f32> {
        let level = set::forward(self.locomotion.heading() + turn_radians) * VAGUE_METRES;
        self.situation.own_eyes() + Vector3::new(level.x, -drop_metres, level.y)
    }

    /// A turn to whichever side the actor favours just now.
    fn aside(&self) -> f32 {
        let spell = (self.situation.time / ASIDE_SECONDS) as u32;
        if chance(self.situation.seed(), spell) < 0.5 {
            ASIDE_RADIANS
        } else {
            -ASIDE_RADIANS
        }
    }

    fn is_thinking(&self) -> bool {
        let Some(speech) = self.situation.body.speech else {
            return false;
        };
        let is_long = (speech.ends - speech.started).seconds() > LONG_LINE_SECONDS;
        let elapsed = self.situation.time - speech.started.seconds();
        let luck = chance(
            self.situation.seed() + THINKING_SEED,
            speech.line.index() as u32,
        );
        is_long && THINKING_SECONDS.contains(&elapsed) && luck < THINKING_SHARE
    }

    fn flit(&self) -> Vector3<f32> {
        let seed = self.situation.seed() + FLIT_SEED;
        let flit = (self.situation.time * FLITS_A_SECOND) as u32;
        Vector3::from_fn(|axis, _| (chance(seed + axis as u32, flit) - 0.5) * FLIT_METRES)
    }
}
