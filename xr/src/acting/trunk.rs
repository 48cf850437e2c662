//! The pelvis, the legs and the spine: breathing, shifting weight, sitting, and bending to reach.

use nalgebra::{Point2, Point3, Vector3};
use nightcap_drama::Verb;

use super::rig::{Turn, about};
use super::spring::wander;
use super::{Actor, Cue, intent};

const BREATH_SECONDS: f32 = 4.2;
/// From a seat's surface up to the pelvis.
const SEAT_METRES: f32 = 0.11;
const DEEPEST_BEND: u8 = 24;

impl Actor {
    /// How far to lean, in degrees, and to sink, in metres, for a hand to come to a point with the arm not quite straight.
    fn bend_to(&self, point: Point3<f32>, from: Point2<f32>) -> [f32; 2] {
        let (rig, arm) = (&self.rig, self.rig.sides[1].arm);
        let (hips, shoulder) = (rig.rest(rig.pelvis).y, rig.rest(arm[0]).y);
        let distance = (point.xz() - from).norm();
        let bends = (0..=DEEPEST_BEND).map(|step| {
            let share = f32::from(step) / f32::from(DEEPEST_BEND);
            [
                share * 75.0,
                share * (0.95 - point.y).clamp(0.0, 0.62) * 0.9,
            ]
        });
        let short_by = |[lean, sink]: &[f32; 2]| {
            // The spine curves, so the shoulders go less far than the last bone's lean would take them.
            let (sine, cosine) = (lean * 0.72).to_radians().sin_cos();
            let (ahead, up) = (
                (shoulder - hips) * sine - lean * 0.002,
                hips - sink + (shoulder - hips) * cosine,
            );
            ((distance - ahead).hypot(point.y - up).hypot(0.15) - rig.length(arm) * 0.94 - 0.05)
                .max(0.0)
        };
        bends
            .min_by(|a, b| short_by(a).total_cmp(&short_by(b)))
            .unwrap_or_default()
    }

    /// The lean and the shrug are a gesture's.
    pub(super) fn trunk(
        &mut self,
        cue: &Cue,
        is_seated: bool,
        [lean, shrug]: [f32; 2],
        seconds: f32,
    ) {
        let (rig, heading, speed) = (
            &self.rig,
            self.heading.value.x,
            self.position.velocity.norm(),
        );
        let (facing, stride) = (
            Turn::from_axis_angle(&Vector3::y_axis(), heading),
            self.feet.stride(heading),
        );
        let breath = (cue.time / BREATH_SECONDS * std::f32::consts::TAU + self.seed as f32).sin();
        let sway = if is_seated {
            0.0
        } else {
            (wander(self.seed + 10, cue.time / 5.0) * 2.0).clamp(-1.0, 1.0)
                * (1.0 - speed * 3.0).max(0.0)
        };
        // Someone who reaches low or far bends toward it.
        let reach = cue
            .body
            .action
            .filter(|action| intent::is_reaching(action, cue.time))
            .and_then(|action| intent::reach_point(&action, cue));
        let [stoop, sink] = reach.map_or([0.0; 2], |point| {
            self.bend_to(point, cue.body.position + intent::step_in(cue))
        });
        let is_shifting = cue.body.action.is_some_and(|action| {
            matches!(action.what, Verb::Sit | Verb::Stand)
                && intent::progress(&action, cue.time) < 0.65
        });
        let standing = rig.rest(rig.pelvis).y - 0.006 - sink;
        let height = cue
            .body
            .seat
            .filter(|_| is_seated)
            .map_or(standing, |seat| cue.story.rest_of(seat).y + SEAT_METRES);
        let lean = if stoop > 0.0 { stoop } else { lean }
            + speed * 3.0
            + if is_shifting {
                30.0
            } else if is_seated {
                -4.0
            } else {
                0.0
            };
        let wring = reach
            .and(self.acting_side())
            .map_or(0.0, |side| -rig.sides[side].sign * (10.0 + stoop * 0.2));
        let [height, lean, _, wring] = self
            .carriage
            .chase([height, lean, shrug + breath * 0.6, wring], 8.5, seconds)
            .into();
        let ankles = self.feet.feet.map(|foot| {
            Point3::new(
                foot.position.x,
                rig.rest(rig.sides[0].leg[2]).y + foot.lift,
                foot.position.y,
            )
        });
        let mut pelvis = Point3::new(self.position.value.x, height, self.position.value.y)
            + facing
                * Vector3::new(
                    sway * 0.022,
                    0.0,
                    rig.rest(rig.pelvis).z - lean.max(0.0) * 0.002,
                );
        // The pelvis sinks as far as it must for both feet to stay where they are.
        for (side, ankle) in rig.sides.iter().zip(ankles) {
            let hip = pelvis + facing * (rig.rest(side.leg[0]) - rig.rest(rig.pelvis));
            let room = ((rig.length(side.leg) * 0.995).powi(2) - (hip - ankle).xz().norm_squared())
                .max(0.3)
                .sqrt();
            pelvis.y -= (hip.y - ankle.y - room).max(0.0);
        }
        let hips = facing
            * about(
                Vector3::y_axis(),
                if is_seated { 0.0 } else { -stride * 14.0 },
            )
            * about(Vector3::z_axis(), sway * 2.2)
            * about(Vector3::x_axis(), lean * 0.4);
        self.pose.0[rig.pelvis] = (pelvis, hips);
        for ((side, ankle), foot) in rig.sides.iter().zip(ankles).zip(self.feet.feet) {
            let flat = Turn::from_axis_angle(&Vector3::y_axis(), foot.heading);
            let knee =
                (flat * Vector3::z()).lerp(&(facing * Vector3::z()), 0.6) + Vector3::y() * 0.4;
            rig.reach(&mut self.pose, side.leg, ankle, knee, Vector3::z(), 0.0);
            rig.set(
                &mut self.pose,
                side.leg[2],
                flat * Turn::from_axis_angle(&Vector3::x_axis(), foot.pitch),
            );
            rig.bend(
                &mut self.pose,
                side.ball,
                Turn::from_axis_angle(&Vector3::x_axis(), -foot.pitch.max(0.0) * 0.6),
            );
        }
        let twist = (self.looks[2].value.x - heading)
            .to_degrees()
            .clamp(-25.0, 25.0)
            + wring
            + if is_seated { 0.0 } else { stride * 22.0 };
        for bone in rig.spine {
            let bend = about(Vector3::y_axis(), twist / 3.0)
                * about(Vector3::x_axis(), lean * 0.2 - breath * 0.25)
                * about(Vector3::z_axis(), -sway * 1.1);
            rig.bend(&mut self.pose, bone, bend);
        }
    }
}
