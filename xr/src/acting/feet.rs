//! Footwork. A foot is either planted, and does not move at all, or on its way to its next place.

use nalgebra::{Point2, Vector2};
use nightcap_drama::set;

use super::spring::{easing, smoothstep};

const HALF_STANCE_METRES: f32 = 0.095;
const SEATED_REACH_METRES: f32 = 0.44;
const STEP_SECONDS: f32 = 0.46;
/// A standing foot is moved when it is this far from its place, or turned this far from it.
const MISPLACED_METRES: f32 = 0.09;
const MISTURNED_RADIANS: f32 = 0.5;
const RETHINKING_RATE: f32 = 30.0;
const TOES_OUT_RADIANS: f32 = 0.12;

#[derive(Clone, Copy, Debug)]
pub(super) struct Foot {
    pub position: Point2<f32>,
    pub heading: f32,
    pub lift: f32,
    /// In radians, with the toes down.
    pub pitch: f32,
}

pub(super) struct Feet {
    pub feet: [Foot; 2],
    /// The foot in the air, how it stood before, and the share of its step that is done.
    swing: Option<(usize, Foot, f32)>,
    /// Where the foot in the air is making for.
    landing: Option<Foot>,
    last: usize,
}

/// Where the body is, and where it is going.
#[derive(Clone, Copy)]
pub(super) struct Course {
    pub position: Point2<f32>,
    pub velocity: Vector2<f32>,
    pub heading: f32,
    pub is_seated: bool,
}

impl Course {
    /// Where a foot belongs, this many seconds from now.
    fn place(&self, side: usize, seconds: f32) -> Foot {
        let (sign, ahead) = (
            if side == 0 { 1.0 } else { -1.0 },
            set::forward(self.heading),
        );
        let offset = Vector2::new(ahead.y, -ahead.x) * sign * HALF_STANCE_METRES;
        let travel = if self.is_seated {
            ahead * SEATED_REACH_METRES
        } else {
            self.velocity * seconds
        };
        Foot {
            position: self.position + offset + travel,
            heading: self.heading + sign * TOES_OUT_RADIANS,
            lift: 0.0,
            pitch: 0.0,
        }
    }
}

impl Feet {
    pub fn new(course: Course) -> Feet {
        Feet {
            feet: [0, 1].map(|side| course.place(side, 0.0)),
            swing: None,
            landing: None,
            last: 0,
        }
    }

    pub fn is_planted(&self, side: usize) -> bool {
        self.swing.is_none_or(|(swinging, ..)| swinging != side)
    }

    /// Without `may_step`, a step that is under way is finished and no other is begun.
    pub fn update(&mut self, course: Course, may_step: bool, seconds: f32) {
        let is_walking = course.velocity.norm() > 0.2 && !course.is_seated;
        if self.swing.is_none() && may_step {
            let need = |side: usize| {
                let (foot, place) = (self.feet[side], course.place(side, 0.15));
                ((place.position - foot.position).norm() / MISPLACED_METRES)
                    .max(set::turn(foot.heading, place.heading).abs() / MISTURNED_RADIANS)
            };
            let side = if is_walking || need(1 - self.last) > 1.0 {
                1 - self.last
            } else {
                self.last
            };
            self.swing = (is_walking || need(side) > 1.0).then_some((side, self.feet[side], 0.0));
        }
        let Some((side, from, done)) = &mut self.swing else {
            return;
        };
        *done = (*done + seconds / STEP_SECONDS).min(1.0);
        // It lands as far ahead of the body as it will be behind when it next leaves the ground.
        let to = course.place(*side, (1.0 - *done + 0.5) * STEP_SECONDS);
        // Late in a step, the foot is less and less free to change its mind.
        let freedom = if may_step {
            easing(RETHINKING_RATE * (1.0 - *done), seconds)
        } else {
            0.0
        };
        let to = *self.landing.insert(self.landing.map_or(to, |was| Foot {
            position: was.position.lerp(&to.position, freedom),
            heading: was.heading + set::turn(was.heading, to.heading) * freedom,
            ..to
        }));
        let (share, length) = (
            smoothstep(*done),
            (to.position - from.position).norm().min(0.9),
        );
        let arch = (*done * std::f32::consts::PI).sin();
        self.feet[*side] = Foot {
            position: from.position.lerp(&to.position, share),
            heading: from.heading + set::turn(from.heading, to.heading) * share,
            lift: arch * (0.015 + length * 0.075 * (1.3 - *done)),
            pitch: arch * length * (0.62 - *done) * 1.9,
        };
        if *done >= 1.0 {
            (self.feet[*side], self.last) = (to, *side);
            (self.swing, self.landing) = (None, None);
        }
    }

    /// How far the left foot is ahead of the right, in metres.
    pub fn stride(&self, heading: f32) -> f32 {
        (self.feet[0].position - self.feet[1].position).dot(&set::forward(heading))
    }
}
