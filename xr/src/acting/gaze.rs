//! Looking: the eyes lead, the head follows, and the torso comes last.

use nalgebra::{Point3, Vector2, Vector3};
use nightcap_drama::{Entity, Gaze, set};

use super::rig::{Turn, about};
use super::spring::{self, chance};
use super::{Actor, Cue};

const MOST_HEAD_YAW: f32 = 1.15;
const MOST_EYE_YAW: f32 = 0.55;
/// The share of longer lines at whose start the speaker looks away, to think.
const THINKING: f32 = 0.35;

impl Actor {
    /// The point to look at. `raised` sends the eyes up by that many degrees instead.
    pub(super) fn target(&self, cue: &Cue, raised: Option<f32>, is_clasping: bool) -> Point3<f32> {
        let (eyes, heading) = (cue.eyes[self.id.index()], self.heading.value.x);
        let toward = |turn: f32, drop: f32| {
            let level = set::forward(heading + turn) * 2.0;
            eyes + Vector3::new(level.x, -drop, level.y)
        };
        let aside = if chance(self.seed, (cue.time / 7.0) as u32) < 0.5 {
            0.6
        } else {
            -0.6
        };
        let is_thinking = cue.body.speech.is_some_and(|speech| {
            let is_long = (speech.ends - speech.started).seconds() > 2.2;
            is_long
                && (0.25..0.95).contains(&(cue.time - speech.started.seconds()))
                && chance(self.seed + 5, speech.line.index() as u32) < THINKING
        });
        let point = match cue.body.gaze {
            _ if is_clasping => toward(0.7, 1.0),
            Gaze::At(Entity::Character(_) | Entity::Visitor) if is_thinking => toward(
                set::turn(heading, self.looks[2].value.x) * 3.0 + aside * 0.6,
                0.3,
            ),
            Gaze::At(Entity::Character(other)) => cue.eyes[other.index()],
            Gaze::At(entity) => cue.stage.focus(cue.story, entity),
            Gaze::Away => toward(aside, 0.25),
            Gaze::Floor => toward(aside * 0.3, 1.5),
        };
        // Someone who is walking does not look over their shoulder.
        let is_behind = set::turn(heading, set::heading((point - eyes).xz())).abs() > 1.6;
        let point = if is_behind && self.position.velocity.norm() > 0.2 {
            toward(0.0, 0.3)
        } else {
            point
        };
        // The eyes flit about a face, from one eye to the other and to the mouth.
        let flit = |axis: u32| (chance(self.seed + axis, (cue.time * 1.3) as u32) - 0.5) * 0.035;
        point
            + Vector3::new(
                flit(30),
                flit(31)
                    + raised.map_or(0.0, |degrees| {
                        degrees.to_radians().tan() * (point - eyes).norm()
                    }),
                flit(32),
            )
    }

    /// Returns true if the eyes have a long way to jump.
    pub(super) fn look(&mut self, target: Point3<f32>, seconds: f32) -> bool {
        let (offset, heading) = (target - self.eyes(), self.heading.value.x);
        let (yaw, pitch) = (
            set::turn(heading, set::heading(offset.xz())).clamp(-1.7, 1.7),
            offset.y.atan2(offset.xz().norm()),
        );
        let goals = [
            [yaw, pitch],
            [
                (yaw * 0.85).clamp(-MOST_HEAD_YAW, MOST_HEAD_YAW),
                pitch * 0.62,
            ],
            [yaw * 0.22, 0.0],
        ];
        let is_far = (heading + yaw - self.looks[0].value.x).abs() > 0.5;
        for ((look, [yaw, pitch]), rate) in self.looks.iter_mut().zip(goals).zip([55.0, 10.0, 4.0])
        {
            look.chase([heading + yaw, pitch], rate, seconds);
        }
        is_far
    }

    /// The neck, the head and the eyes. Returns how far up the eyes are turned in the head.
    pub(super) fn head(&mut self, target: Point3<f32>, nod: Vector3<f32>, seconds: f32) -> f32 {
        let (rig, nod) = (&self.rig, self.nod.chase(nod, 16.0, seconds));
        let aimed = |look: Vector2<f32>| {
            Turn::from_axis_angle(&Vector3::y_axis(), look.x)
                * Turn::from_axis_angle(&Vector3::x_axis(), -look.y)
        };
        let head = aimed(self.looks[1].value)
            * about(Vector3::y_axis(), nod.y)
            * about(Vector3::x_axis(), nod.x)
            * about(Vector3::z_axis(), nod.z);
        let neck = spring::blend(self.pose.0[rig.spine[2]].1, head, 0.45);
        rig.set(&mut self.pose, rig.neck, neck);
        rig.set(&mut self.pose, rig.head, head);
        rig.sides
            .iter()
            .for_each(|side| rig.set(&mut self.pose, side.eye, head));
        // Both eyes meet at the target's distance.
        let point = self.eyes()
            + aimed(self.looks[0].value) * Vector3::z() * (target - self.eyes()).norm().max(0.25);
        let mut raised = 0.0;
        for side in &self.rig.sides {
            let way = head.inverse() * (point - self.pose.0[side.eye].0);
            raised = way.y.atan2(way.xz().norm()).clamp(-0.6, 0.5);
            self.pose.0[side.eye].1 = head
                * aimed(Vector2::new(
                    way.x.atan2(way.z).clamp(-MOST_EYE_YAW, MOST_EYE_YAW),
                    raised,
                ));
        }
        raised
    }
}
