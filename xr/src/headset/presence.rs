//! Whether anyone is wearing the headset: by its sensor, or else by whether it moves.

use nalgebra::Isometry3;

/// No head stays within this distance and this angle for this long.
const STILL_METRES: f32 = 0.002;
const STILL_RADIANS: f32 = 0.005;
const STILL_SECONDS: f32 = 10.0;

/// Where the headset last came to rest, and for how long it has been there.
#[derive(Clone, Copy)]
struct Rest {
    pose: Isometry3<f32>,
    seconds: f32,
}

/// The evidence of a wearer.
#[derive(Default)]
pub(super) struct Presence {
    /// What the runtime says, where it has a sensor.
    pub sensed: Option<bool>,
    rest: Option<Rest>,
}

impl Presence {
    pub fn is_present(&self) -> bool {
        let has_moved_lately = self.rest.is_some_and(|rest| rest.seconds < STILL_SECONDS);
        self.sensed.unwrap_or(has_moved_lately)
    }

    /// Takes the head's pose in a frame.
    pub fn follow(&mut self, pose: Isometry3<f32>, seconds: f32) {
        let Some(rest) = &mut self.rest else {
            // Until it has moved once, it may be lying on its stand.
            self.rest = Some(Rest {
                pose,
                seconds: STILL_SECONDS,
            });
            return;
        };
        let distance = (rest.pose.translation.vector - pose.translation.vector).norm();
        if distance < STILL_METRES && rest.pose.rotation.angle_to(&pose.rotation) < STILL_RADIANS {
            rest.seconds += seconds;
        } else {
            *rest = Rest { pose, seconds: 0.0 };
        }
    }

    /// A headset that is put face down often loses its tracking, so that counts as lying still.
    pub fn lose_track(&mut self, seconds: f32) {
        if let Some(rest) = &mut self.rest {
            rest.seconds += seconds;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn just_moved() -> Presence {
        let mut presence = Presence::default();
        presence.follow(Isometry3::identity(), 0.01);
        assert!(!presence.is_present());
        presence.follow(Isometry3::translation(0.004, 0.0, 0.0), 0.01);
        presence
    }

    #[test]
    fn a_headset_that_stays_untracked_is_not_being_worn() {
        let mut presence = just_moved();
        presence.lose_track(1.0);
        assert!(presence.is_present());
        presence.lose_track(STILL_SECONDS);
        assert!(!presence.is_present());
    }

    #[test]
    fn a_sensor_overrules_movement() {
        let mut presence = just_moved();
        presence.sensed = Some(false);
        assert!(!presence.is_present());
    }
}
