//! Follows a hand from frame to frame, through the tracker's jitter and its gaps.

use nalgebra::{Point3, Vector3};

use super::hand::Hand;
use crate::math::easing;

/// A hand that comes back after this long has not moved there in one frame.
const BRIEF_LOSS_SECONDS: f32 = 0.25;
const POSITION_RATE: f32 = 35.0;
const VELOCITY_RATE: f32 = 25.0;

/// A hand as it was last seen.
#[derive(Clone, Copy)]
pub(super) struct Trace {
    pub hand: Hand,
    /// Of the palm, smoothed.
    pub position: Point3<f32>,
    pub velocity: Vector3<f32>,
    /// For how long it has been out of view.
    pub lost_seconds: f32,
}

impl Trace {
    /// Brings a trace up to date with what this frame has of its hand, or starts one.
    pub fn follow(trace: &mut Option<Trace>, hand: Option<Hand>, seconds: f32) {
        match (trace.as_mut(), hand) {
            (Some(known), None) => known.lost_seconds += seconds,
            (Some(known), Some(hand)) if known.lost_seconds < BRIEF_LOSS_SECONDS => {
                known.move_to(hand, seconds);
            }
            (_, hand) => *trace = hand.map(Trace::at_rest),
        }
    }

    pub fn at_rest(hand: Hand) -> Trace {
        Trace {
            hand,
            position: hand.palm,
            velocity: Vector3::zeros(),
            lost_seconds: 0.0,
        }
    }

    pub fn is_lost(&self) -> bool {
        self.lost_seconds > 0.0
    }

    fn move_to(&mut self, hand: Hand, seconds: f32) {
        let elapsed = (seconds + self.lost_seconds).max(1e-3);
        let step = (hand.palm - self.position) * easing(POSITION_RATE, elapsed);
        self.velocity = self
            .velocity
            .lerp(&(step / elapsed), easing(VELOCITY_RATE, elapsed));
        self.position += step;
        self.hand = hand;
        self.lost_seconds = 0.0;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn speed_after_gap(seconds: f32) -> f32 {
        let hand_at = |x| {
            Some(Hand::open(
                Point3::new(x, 0.0, 0.0),
                Vector3::z(),
                Vector3::y(),
            ))
        };
        let mut trace = None;
        Trace::follow(&mut trace, hand_at(0.0), 0.01);
        Trace::follow(&mut trace, None, seconds);
        Trace::follow(&mut trace, hand_at(0.2), 0.01);
        trace.unwrap().velocity.norm()
    }

    #[test]
    fn only_a_brief_gap_counts_as_movement() {
        assert!(speed_after_gap(0.1) > 1.0);
        assert_eq!(speed_after_gap(1.0), 0.0);
    }
}
