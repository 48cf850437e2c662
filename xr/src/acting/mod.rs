//! Gives one of the story's bodies flesh: layers of procedural animation over key poses.
//!
//! The story says where someone stands and what they are doing, and never waits for any of this.

mod arms;
mod face;
mod feet;
mod gaze;
pub(crate) mod intent;
mod repertoire;
pub(crate) mod rig;
pub(crate) mod spring;
mod trunk;

use anyhow::Result;
use nalgebra::{Point3, Vector2, Vector3};
use nightcap_drama::{Body, CharacterId, Stage, Story, ThingId, Time, Timing, Verb};

use crate::model::Model;
use arms::Arm;
use face::{FaceLayers, Showing, Weights};
use feet::{Course, Feet};
pub use repertoire::Repertoire;
use rig::{Pose, Rig};
use spring::{Spring, chance, wander};

/// A prop is held this share of the way up.
pub(crate) const GRIP_HEIGHT: f32 = 0.45;

/// All that an actor goes by in one frame.
pub(crate) struct Cue<'a> {
    pub story: &'a Story,
    pub stage: &'a Stage,
    pub body: &'a Body,
    /// Story time, in seconds.
    pub time: f32,
    /// The timing and the phonemes of the line being spoken.
    pub line: Option<(&'a Timing, &'a [(char, f32)])>,
    pub is_holding: bool,
    /// Where each character's eyes are.
    pub eyes: &'a [Point3<f32>],
}

impl Cue<'_> {
    /// Where a line has no marked stress, its longest word takes it.
    fn is_stressing(&self) -> bool {
        let Some((speech, (timing, _))) = self.body.speech.zip(self.line) else {
            return false;
        };
        let marked = &self.story.line(speech.line).stresses;
        let longest = timing
            .words
            .iter()
            .max_by(|a, b| (a[1] - a[0]).total_cmp(&(b[1] - b[0])))
            .filter(|_| marked.is_empty());
        let mut stressed = marked
            .iter()
            .filter_map(|word| timing.words.get(*word))
            .chain(longest);
        stressed.any(|[start, end]| {
            (start - 0.1..*end - 0.05).contains(&(self.time - speech.started.seconds()))
        })
    }

    /// A listener dips their head as some of the lines that they hear come to an end.
    fn is_acknowledging(&self, seed: u32) -> bool {
        let mut heard = self
            .stage
            .bodies
            .iter()
            .filter_map(|body| body.speech)
            .filter(|_| self.body.speech.is_none());
        heard.any(|speech| {
            (0.25..0.55).contains(&(speech.ends.seconds() - self.time))
                && chance(seed, speech.line.index() as u32) < 0.4
        })
    }
}

pub(crate) struct Actor {
    id: CharacterId,
    seed: u32,
    pub rig: Rig,
    pub pose: Pose,
    pub weights: Weights,
    pub holding: [Option<ThingId>; 2],
    position: Spring<2>,
    /// From where the story has them, toward what they reach for.
    step_in: Spring<2>,
    pub heading: Spring<1>,
    /// The pelvis's height, the lean, the shrug, and the twist that brings a shoulder forward.
    carriage: Spring<4>,
    feet: Feet,
    arms: [Arm; 2],
    /// When the current action started, and which hand does it.
    acting_hand: Option<(Time, usize)>,
    /// Yaw and pitch in the world: the eyes lead, the head follows, and the torso comes last.
    looks: [Spring<2>; 3],
    /// A nod, a turn and a tilt on top of the look, in degrees.
    nod: Spring<3>,
    face: FaceLayers,
}

impl Actor {
    pub fn new(
        id: CharacterId,
        model: &Model,
        repertoire: &Repertoire,
        body: &Body,
    ) -> Result<Actor> {
        let (rig, seed) = (Rig::new(&model.bones)?, id.index() as u32 * 101 + 1);
        Ok(Actor {
            id,
            seed,
            pose: rig.rest_pose(),
            weights: Weights::zeros(),
            holding: [None; 2],
            position: Spring::at(body.position.coords),
            step_in: Spring::at([0.0; 2]),
            heading: Spring::at([body.heading]),
            carriage: Spring::at([rig.rest(rig.pelvis).y, 0.0, 0.0, 0.0]),
            feet: Feet::new(Course {
                position: body.position,
                velocity: Vector2::zeros(),
                heading: body.heading,
                is_seated: false,
            }),
            arms: [Arm::new(), Arm::new()],
            acting_hand: None,
            looks: [Spring::at([body.heading, 0.0]); 3],
            nod: Spring::at([0.0; 3]),
            face: FaceLayers::new(repertoire, &model.shape_names(), seed),
            rig,
        })
    }

    pub fn eyes(&self) -> Point3<f32> {
        nalgebra::center(
            &self.pose.0[self.rig.sides[0].eye].0,
            &self.pose.0[self.rig.sides[1].eye].0,
        )
    }

    /// The hand that is busy with an action.
    pub fn acting_side(&self) -> Option<usize> {
        self.acting_hand.map(|(_, side)| side)
    }

    pub fn is_planted(&self, side: usize) -> bool {
        self.feet.is_planted(side)
    }

    pub fn grip(&self, side: usize) -> Point3<f32> {
        Arm::grip(&self.rig, &self.rig.sides[side], &self.pose)
    }

    pub fn update(&mut self, repertoire: &Repertoire, cue: &Cue, seconds: f32) {
        let keys = intent::keys(repertoire, cue)
            .map(|key| key.map(|(key, doing)| (key, doing.manner.force().sqrt())));
        let posture = repertoire
            .postures
            .get(cue.body.face.main.word())
            .map(|key| (key, cue.body.face.strength));
        let sum = |part: fn(&repertoire::Key) -> f32| {
            keys.iter()
                .chain([&posture])
                .flatten()
                .map(|(key, force)| part(key) * force)
                .sum::<f32>()
        };
        let is_seated = cue.body.seat.is_some()
            && cue
                .body
                .action
                .is_none_or(|action| action.what != Verb::Stand);
        let stepped_in = self.step_in.chase(intent::step_in(cue), 8.0, seconds);
        let position = self
            .position
            .chase(cue.body.position.coords + stepped_in, 22.0, seconds)
            .into();
        let heading = self.heading.chase([intent::heading(cue)], 14.0, seconds).x;
        let is_rising = cue.body.seat.is_some() && !is_seated;
        let velocity = if is_rising {
            Vector2::zeros()
        } else {
            self.position.velocity
        };
        let is_settled = cue.body.seat.is_some()
            && cue
                .body
                .action
                .is_none_or(|action| !matches!(action.what, Verb::Sit | Verb::Stand));
        self.feet.update(
            Course {
                position,
                velocity,
                heading,
                is_seated,
            },
            is_settled || cue.body.seat.is_none(),
            seconds,
        );
        let clasped = intent::clasped(repertoire, cue);
        let target = self.target(
            cue,
            keys.iter().flatten().find_map(|(key, _)| key.eyes),
            clasped.is_some(),
        );
        let has_turned = self.look(target, seconds);
        self.trunk(
            cue,
            is_seated,
            [sum(|key| key.lean), sum(|key| key.shoulders)],
            seconds,
        );
        let talk = if cue.body.speech.is_some() { 1.0 } else { 0.3 };
        let drift = Vector3::from([0, 1, 2].map(|axis| {
            wander(
                self.seed + 20 + axis,
                cue.time * [2.3, 1.1, 0.6][axis as usize],
            ) * talk
                * 2.6
        }));
        let nod = Vector3::new(
            sum(|key| key.head[0])
                + if cue.is_stressing() || cue.is_acknowledging(self.seed) {
                    4.5
                } else {
                    0.0
                },
            sum(|key| key.head[1]),
            sum(|key| key.head[2]),
        );
        let eye_pitch = self.head(target, nod + drift, seconds);
        self.sort_hands(cue);
        for (side, aim) in self.aims(repertoire, cue, clasped).into_iter().enumerate() {
            self.arms[side].pose(
                &self.rig,
                &self.rig.sides[side],
                aim,
                self.carriage.value.z,
                &mut self.pose,
                seconds,
            );
        }
        let speech = cue
            .body
            .speech
            .zip(cue.line)
            .map(|(speech, (_, phonemes))| {
                (
                    phonemes,
                    cue.time - speech.started.seconds(),
                    cue.story.line(speech.line).manner.force(),
                )
            });
        self.weights = self.face.update(
            &Showing {
                face: cue.body.face,
                speech,
                is_stressing: cue.is_stressing(),
                eye_pitch,
                has_turned,
                has_eyes_shut: clasped.is_some(),
            },
            cue.time,
            seconds,
        );
    }
}
