//! The key poses that hold for an actor just now, and what they add up to.

use nalgebra::Vector3;
use nightcap_drama::{Activity, Gesture, Verb};

use super::situation::Situation;
use crate::repertoire::{BodyKey, Repertoire};

/// A phone stays at the ear, at this share of its gesture, for as long as it is in the hand.
const PHONING_PROGRESS: f32 = 0.5;

/// A gesture that is under way, and the key that it has come to.
#[derive(Clone, Copy)]
pub(super) struct Gesturing<'a> {
    pub activity: Activity<Gesture>,
    pub key: &'a BodyKey,
}

/// The head and the arms can each be in a gesture, on top of the expression's posture.
pub(super) struct Keys<'a> {
    head: Option<Gesturing<'a>>,
    pub arms: Option<Gesturing<'a>>,
    pub posture: Option<&'a BodyKey>,
    posture_strength: f32,
}

impl<'a> Keys<'a> {
    /// `is_holding` says whether either hand has a prop.
    pub fn of(repertoire: &'a Repertoire, situation: &Situation, is_holding: bool) -> Keys<'a> {
        let body = situation.body;
        let gesturing = |activity: Activity<Gesture>| {
            let is_phoning = activity.what == Gesture::ToEar && is_holding && body.action.is_none();
            let progress = if is_phoning {
                PHONING_PROGRESS
            } else {
                situation.progress(&activity)
            };
            let key = repertoire.key(activity.what, progress)?;
            Some(Gesturing { activity, key })
        };
        let arms = body
            .action
            .and_then(borrowed_gesture)
            .or(body.gestures.arms);
        Keys {
            head: body.gestures.head.and_then(gesturing),
            arms: arms.and_then(gesturing),
            posture: repertoire.posture(body.face.main),
            posture_strength: body.face.strength,
        }
    }

    pub fn is_embracing(&self) -> bool {
        self.arms
            .is_some_and(|arms| arms.activity.what == Gesture::Embrace)
    }

    pub fn lean_degrees(&self) -> f32 {
        self.sum(|key| key.lean)
    }

    pub fn shrug_degrees(&self) -> f32 {
        self.sum(|key| key.shoulders)
    }

    /// The head's nod, turn and tilt.
    pub fn head_degrees(&self) -> Vector3<f32> {
        Vector3::from_fn(|axis, _| self.sum(|key| key.head[axis]))
    }

    /// How far a gesture sends the eyes up, if one does.
    pub fn eyes_raised_degrees(&self) -> Option<f32> {
        self.gestures().find_map(|gesturing| gesturing.key.eyes)
    }

    fn gestures(&self) -> impl Iterator<Item = &Gesturing<'a>> {
        self.head.iter().chain(&self.arms)
    }

    /// Adds up one part of every key, each by its own strength.
    fn sum(&self, part: impl Fn(&BodyKey) -> f32) -> f32 {
        let of_gestures = self
            .gestures()
            .map(|gesturing| part(gesturing.key) * gesturing.activity.manner.force().sqrt());
        let of_posture = self.posture.map(|key| part(key) * self.posture_strength);
        of_gestures.chain(of_posture).sum()
    }
}

/// A hug is an action, but is played with the keys of a gesture.
fn borrowed_gesture(action: Activity<Verb>) -> Option<Activity<Gesture>> {
    (action.what == Verb::Hug).then_some(Activity {
        what: Gesture::Embrace,
        object: action.object,
        point: action.point,
        manner: action.manner,
        started: action.started,
        ends: action.ends,
    })
}
