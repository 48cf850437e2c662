//! Where the wearer's own space lies on the set, and whether anyone is wearing the headset.

use nalgebra::{Isometry3, Point2, Point3, Translation3, UnitQuaternion, Vector3};
use nightcap_drama::set;

const USUAL_EYES_METRES: f32 = 1.6;
/// Eyes outside this range mean that the runtime has the floor wrong.
const PLAUSIBLE_METRES: std::ops::Range<f32> = 0.7..2.2;
/// A seated visitor is raised to this, to meet the hosts' faces.
const SEATED_EYES_METRES: f32 = 1.45;
/// No head is this still for this long.
const STILL_METRES: f32 = 0.002;
const STILL_RADIANS: f32 = 0.005;
const STILL_SECONDS: f32 = 10.0;
/// A headset on its way to a head is not yet at the wearer's height.
const SETTLING_SECONDS: f32 = 2.5;

pub(super) struct Wearer {
    pub scale: f32,
    pub is_seated: bool,
    /// Eyes are put at this height whatever the wearer's own, for a director.
    pub overhead: Option<f32>,
    /// Where on the set the head is to be put, and its heading, when it is next seen.
    pub placing: Option<(Point2<f32>, f32)>,
    /// What the runtime says, where it has a sensor.
    pub presence: Option<bool>,
    turn: UnitQuaternion<f32>,
    shift: Vector3<f32>,
    /// For how much longer the height is being calibrated.
    measuring: f32,
    still: Option<(Isometry3<f32>, f32)>,
}

impl Wearer {
    pub fn new() -> Wearer {
        let (turn, shift) = (UnitQuaternion::identity(), Vector3::zeros());
        Wearer {
            scale: 1.0,
            is_seated: false,
            overhead: None,
            placing: None,
            presence: None,
            turn,
            shift,
            measuring: SETTLING_SECONDS,
            still: None,
        }
    }

    pub fn is_present(&self) -> bool {
        self.presence.unwrap_or(
            self.still
                .is_some_and(|(_, seconds)| seconds < STILL_SECONDS),
        )
    }

    pub fn calibrate(&mut self) {
        self.measuring = SETTLING_SECONDS;
    }

    /// A headset that is put face down often loses its tracking, so that counts as lying still.
    pub fn lose_track(&mut self, seconds: f32) {
        self.still
            .iter_mut()
            .for_each(|(_, still)| *still += seconds);
    }

    /// Takes the head in the runtime's space. Returns the pose that carries that space, life-size, to the head's place on the set.
    pub fn follow(
        &mut self,
        head: Isometry3<f32>,
        knows_floor: bool,
        seconds: f32,
    ) -> Isometry3<f32> {
        let is_same = |was: &Isometry3<f32>| {
            (was.translation.vector - head.translation.vector).norm() < STILL_METRES
                && was.rotation.angle_to(&head.rotation) < STILL_RADIANS
        };
        // Until it has moved once, it may be lying on its stand.
        self.still = Some(self.still.map_or((head, STILL_SECONDS), |(was, still)| {
            if is_same(&was) {
                (was, still + seconds)
            } else {
                (head, 0.0)
            }
        }));
        if !self.is_present() {
            self.calibrate();
        }
        let eyes = head.translation.y;
        if self.measuring > 0.0 {
            self.measuring -= seconds;
            let own = if knows_floor && PLAUSIBLE_METRES.contains(&eyes) {
                eyes
            } else {
                USUAL_EYES_METRES
            };
            self.shift.y = self.overhead.unwrap_or(if self.is_seated {
                own.max(SEATED_EYES_METRES)
            } else {
                own
            }) - eyes * self.scale;
        }
        if let Some((at, heading)) = self.placing.take() {
            self.turn = UnitQuaternion::from_axis_angle(
                &Vector3::y_axis(),
                heading - set::heading((head * -Vector3::z()).xz()),
            );
            let turned = self.turn * head.translation.vector * self.scale;
            (self.shift.x, self.shift.z) = (at.x - turned.x, at.y - turned.z);
        }
        let turned = self.turn * head.translation.vector;
        Isometry3::from_parts(
            Translation3::from(self.shift + turned * (self.scale - 1.0)),
            self.turn,
        )
    }

    pub fn on_set(&self, pose: Isometry3<f32>) -> Isometry3<f32> {
        let at = Point3::from(self.shift + self.turn * pose.translation.vector * self.scale);
        Isometry3::from_parts(at.into(), self.turn * pose.rotation)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Wears it for a while at this height, and returns where the eyes are on the set.
    fn wear(wearer: &mut Wearer, height: f32, knows_floor: bool, sway: f32) -> Vector3<f32> {
        let heads = (0..1500)
            .map(|frame| Isometry3::translation(3.0 + sway * (frame % 2) as f32, height, 1.0));
        heads
            .map(|head| {
                (wearer.follow(head, knows_floor, 0.01) * head)
                    .translation
                    .vector
            })
            .fold(Vector3::zeros(), |_, eyes| eyes)
    }

    #[test]
    fn each_wearer_is_measured_when_the_headset_goes_on() {
        let mut wearer = Wearer::new();
        assert!((wear(&mut wearer, 0.3, false, 0.004).y - 1.6).abs() < 1e-4);
        wear(&mut wearer, -0.8, false, 0.0);
        assert!(!wearer.is_present());
        assert!(
            (wear(&mut wearer, -0.2, false, 0.004).y - 1.6).abs() < 1e-4 && wearer.is_present()
        );
    }

    #[test]
    fn a_headset_that_stays_untracked_is_not_being_worn() {
        let mut wearer = Wearer::new();
        wear(&mut wearer, 1.6, true, 0.004);
        wearer.lose_track(1.0);
        assert!(wearer.is_present());
        wearer.lose_track(STILL_SECONDS);
        assert!(!wearer.is_present());
    }

    #[test]
    fn a_child_keeps_their_height_and_a_seated_visitor_is_raised() {
        assert_eq!(wear(&mut Wearer::new(), 1.1, true, 0.004).y, 1.1);
        let mut seated = Wearer {
            is_seated: true,
            placing: Some((Point2::new(-2.0, 4.0), 1.0)),
            ..Wearer::new()
        };
        assert!(
            (wear(&mut seated, 1.1, true, 0.004) - Vector3::new(-2.0, 1.45, 4.0)).norm() < 0.01
        );
    }
}
