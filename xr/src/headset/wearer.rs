//! Where the wearer's own room lies on the set: how it is turned, shifted and scaled.

use std::ops::Range;

use nalgebra::{Isometry3, Vector3};
use nightcap_drama::set;

use super::presence::Presence;
use crate::math::{Rotation, yaw};
use crate::visitor::{Placement, Posture, Viewpoint};

const USUAL_EYES_METRES: f32 = 1.6;
/// Eyes outside this range mean that the runtime has the floor wrong.
const PLAUSIBLE_EYES_METRES: Range<f32> = 0.7..2.2;
/// A seated visitor is raised to this, to meet the hosts' faces.
const SEATED_EYES_METRES: f32 = 1.45;
/// A headset on its way to a head is not yet at the wearer's height, so measuring goes on this long.
const MEASURING_SECONDS: f32 = 2.5;

/// What is known of the origin of the wearer's room.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Origin {
    /// It is on the floor, so the wearer's height can be read.
    OnFloor,
    /// It is wherever the headset happened to start.
    Anywhere,
}

/// Carries poses from the wearer's room onto the set.
pub(super) struct Wearer {
    pub presence: Presence,
    /// Where the head is to be put when it is next seen.
    pub next_placement: Option<Placement>,
    /// How many metres of the set a metre of the room spans.
    scale: f32,
    posture: Posture,
    /// For a director, the eyes are put at this height whatever the wearer's own.
    fixed_eye_height: Option<f32>,
    rotation: Rotation,
    shift: Vector3<f32>,
    /// For how much longer the wearer's height is being measured.
    measuring_seconds: f32,
}

impl Wearer {
    pub fn new() -> Wearer {
        Wearer {
            presence: Presence::default(),
            next_placement: None,
            scale: 1.0,
            posture: Posture::Standing,
            fixed_eye_height: None,
            rotation: Rotation::identity(),
            shift: Vector3::zeros(),
            measuring_seconds: MEASURING_SECONDS,
        }
    }

    /// How many times life-size the wearer is.
    pub fn scale(&self) -> f32 {
        self.scale
    }

    /// Starts again from this viewpoint. Its height counts only at a scale above 1.
    pub fn calibrate(&mut self, viewpoint: Viewpoint, posture: Posture) {
        self.scale = viewpoint.scale;
        self.posture = posture;
        self.fixed_eye_height = (viewpoint.scale > 1.0).then_some(viewpoint.head.y);
        self.measure_again();
        self.next_placement = Some(Placement::of(viewpoint.head, viewpoint.gaze));
    }

    /// The next few seconds set the wearer's height.
    pub fn measure_again(&mut self) {
        self.measuring_seconds = MEASURING_SECONDS;
    }

    /// Takes the head's pose in the room. Returns the pose that carries the room, life-size, to the
    /// head's place on the set.
    pub fn follow(&mut self, head: Isometry3<f32>, origin: Origin, seconds: f32) -> Isometry3<f32> {
        self.presence.follow(head, seconds);
        if !self.presence.is_present() {
            self.measure_again();
        }
        if self.measuring_seconds > 0.0 {
            self.measuring_seconds -= seconds;
            let measured = head.translation.y;
            self.shift.y = self.eye_height_on_set(measured, origin) - measured * self.scale;
        }
        if let Some(placement) = self.next_placement.take() {
            self.place(head, placement);
        }
        let turned_head = self.rotation * head.translation.vector;
        let translation = self.shift + turned_head * (self.scale - 1.0);
        Isometry3::from_parts(translation.into(), self.rotation)
    }

    /// Carries a pose onto the set with its position scaled, as each eye's must be.
    pub fn on_set(&self, pose: Isometry3<f32>) -> Isometry3<f32> {
        let position = self.shift + self.rotation * pose.translation.vector * self.scale;
        Isometry3::from_parts(position.into(), self.rotation * pose.rotation)
    }

    fn eye_height_on_set(&self, measured: f32, origin: Origin) -> f32 {
        if let Some(height) = self.fixed_eye_height {
            return height;
        }
        let is_believable = origin == Origin::OnFloor && PLAUSIBLE_EYES_METRES.contains(&measured);
        let own = if is_believable {
            measured
        } else {
            USUAL_EYES_METRES
        };
        match self.posture {
            Posture::Standing => own,
            Posture::Seated => own.max(SEATED_EYES_METRES),
        }
    }

    /// Turns and slides the room so that the head is at this place.
    fn place(&mut self, head: Isometry3<f32>, placement: Placement) {
        let gaze = head * -Vector3::z();
        self.rotation = yaw(placement.heading - set::heading(gaze.xz()));
        let turned_head = self.rotation * head.translation.vector * self.scale;
        self.shift.x = placement.position.x - turned_head.x;
        self.shift.z = placement.position.y - turned_head.z;
    }
}

#[cfg(test)]
mod tests {
    use nalgebra::Point3;

    use super::*;

    const SWAYING: f32 = 0.004;
    const STILL: f32 = 0.0;

    /// Holds the headset for a while at this height, and returns where the eyes are on the set.
    fn hold(wearer: &mut Wearer, height: f32, origin: Origin, sway: f32) -> Vector3<f32> {
        let mut eyes = Vector3::zeros();
        for frame in 0..1500 {
            let head = Isometry3::translation(3.0 + sway * (frame % 2) as f32, height, 1.0);
            eyes = (wearer.follow(head, origin, 0.01) * head)
                .translation
                .vector;
        }
        eyes
    }

    fn calibrated(head: Point3<f32>, scale: f32, posture: Posture) -> Wearer {
        let mut wearer = Wearer::new();
        let gaze = Vector3::x();
        wearer.calibrate(Viewpoint { head, gaze, scale }, posture);
        wearer
    }

    #[test]
    fn each_wearer_is_measured_when_the_headset_goes_on() {
        let mut wearer = Wearer::new();
        let first = hold(&mut wearer, 0.3, Origin::Anywhere, SWAYING);
        assert!((first.y - USUAL_EYES_METRES).abs() < 1e-4);

        hold(&mut wearer, -0.8, Origin::Anywhere, STILL);
        assert!(!wearer.presence.is_present());

        let second = hold(&mut wearer, -0.2, Origin::Anywhere, SWAYING);
        assert!((second.y - USUAL_EYES_METRES).abs() < 1e-4);
        assert!(wearer.presence.is_present());
    }

    #[test]
    fn a_child_keeps_their_height() {
        assert_eq!(
            hold(&mut Wearer::new(), 1.1, Origin::OnFloor, SWAYING).y,
            1.1
        );
    }

    #[test]
    fn a_seated_visitor_is_raised() {
        let mut wearer = calibrated(Point3::new(-2.0, 1.6, 4.0), 1.0, Posture::Seated);
        let eyes = hold(&mut wearer, 1.1, Origin::OnFloor, SWAYING);
        assert!((eyes - Vector3::new(-2.0, SEATED_EYES_METRES, 4.0)).norm() < 0.01);
    }

    #[test]
    fn a_director_is_put_above_the_set() {
        let above = Point3::new(1.0, 6.4, 3.0);
        let mut wearer = calibrated(above, 8.0, Posture::Standing);
        let eyes = hold(&mut wearer, 1.7, Origin::OnFloor, SWAYING);
        assert!((eyes - above.coords).norm() < 0.05);
    }
}
