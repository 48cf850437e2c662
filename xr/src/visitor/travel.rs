//! Gets about in a space smaller than the set, and fades the picture where a head should not be.
//! The view moves only when the visitor asks, and only while it is black.

use std::f32::consts::FRAC_PI_6;
use std::ops::Range;

use nalgebra::{Isometry3, Point2, Vector3};
use nightcap_drama::set;

use super::footing::{is_inside_something, landing, pace_ahead};
use super::hand::Hand;
use super::surroundings::Surroundings;
use super::tracking::Tracking;
use super::viewpoint::Placement;
use crate::math::{at_height, degrees_about, least_by};
use crate::overlay::{Colour, Overlay};
use crate::side::Side;

const TURN_RADIANS: f32 = FRAC_PI_6;
const FADE_SECONDS: f32 = 0.2;
/// A stick counts as pushed from the first of these, until it is back within the second.
const STICK_PUSHED: f32 = 0.7;
const STICK_RELEASED: f32 = 0.3;

/// Pointing at the floor for this long goes there.
const DWELL_SECONDS: f32 = 1.2;
/// A hand that does so slopes down, is held away from the body, and points where the eyes look.
const POINTING_SLOPE: Range<f32> = -0.92..-0.3;
const POINTING_AWAY_METRES: f32 = 0.22;
const POINTING_GAZE_COSINE: f32 = 0.75;
/// The target follows a finger that wavers by less than this, at this rate.
const WAVERING_METRES: f32 = 0.5;
const TARGET_RATE: f32 = 6.0;

/// The ring that marks the target is drawn in millimetres, just above the floor.
const RING_METRES_PER_UNIT: f32 = 0.001;
const RING_HEIGHT_METRES: f32 = 0.02;
const RING_INNER_RADIUS: f32 = 200.0;
const RING_OUTER_RADIUS: f32 = 230.0;
const RING_COLOUR: Colour = [1.0, 0.72, 0.3, 0.9];
const FILLING_COLOUR: Colour = [1.0, 0.72, 0.3, 0.4];

/// A spot on the floor that is being aimed at.
#[derive(Clone, Copy)]
struct Target {
    spot: Point2<f32>,
    dwell_seconds: f32,
}

impl Target {
    fn new(spot: Point2<f32>) -> Target {
        Target {
            spot,
            dwell_seconds: 0.0,
        }
    }

    /// The same target if the finger still points near it, or else a new one.
    fn following(self, spot: Point2<f32>, seconds: f32) -> Target {
        if (self.spot - spot).norm() < WAVERING_METRES {
            Target {
                spot: self.spot.lerp(&spot, (seconds * TARGET_RATE).min(1.0)),
                dwell_seconds: self.dwell_seconds + seconds,
            }
        } else {
            Target::new(spot)
        }
    }
}

/// Steps and turns for a visitor in a headset, by a stick, a pointing finger or the menu.
#[derive(Default)]
pub struct Travel {
    target: Option<Target>,
    /// Where to go, once the picture is black.
    destination: Option<Placement>,
    is_stick_pushed: bool,
    /// After a step, the finger must stop pointing before the next.
    is_finger_spent: bool,
    brightness: f32,
}

impl Travel {
    /// Of the picture, from 0, black, to 1.
    pub fn brightness(&self) -> f32 {
        self.brightness
    }

    /// Turns on the spot, by a twelfth of a circle.
    pub fn turn(&mut self, tracking: &Tracking, toward: Side) {
        self.destination = Some(Placement {
            position: tracking.head.xz(),
            heading: tracking.heading() + TURN_RADIANS * toward.sign(),
        });
    }

    /// Goes about a pace ahead, if there is room.
    pub fn step(&mut self, tracking: &Tracking, surroundings: &Surroundings) {
        let heading = tracking.heading();
        self.destination =
            pace_ahead(tracking, surroundings).map(|position| Placement { position, heading });
    }

    /// Goes to the nearest place where someone can stand, facing the nearest of the cast in sight.
    pub fn recentre(&mut self, tracking: &Tracking, surroundings: &Surroundings) {
        let Surroundings { story, stage, .. } = *surroundings;
        let position = story.floor.nearest_free(tracking.head.xz());
        let in_sight = stage
            .bodies
            .iter()
            .filter(|body| surroundings.is_in_sight(position, body.position));
        let offsets = in_sight.map(|body| body.position - position);
        let heading = match least_by(offsets, |offset| offset.norm()) {
            Some(offset) => set::heading(offset),
            None => story.set.visitor.facing.to_radians(),
        };
        self.destination = Some(Placement { position, heading });
    }

    /// Moves on by one frame. Returns where to put the visitor now, if anywhere.
    pub fn update(
        &mut self,
        tracking: &Tracking,
        surroundings: &Surroundings,
        seconds: f32,
    ) -> Option<Placement> {
        let is_life_size = tracking.scale == 1.0;
        if is_life_size {
            self.steer(tracking, surroundings, seconds);
        }
        let is_dark = self.destination.is_some()
            || (is_life_size && is_inside_something(tracking.head, surroundings));
        let fade = seconds / FADE_SECONDS;
        let change = if is_dark { -fade } else { fade };
        self.brightness = (self.brightness + change).clamp(0.0, 1.0);
        self.destination.take_if(|_| self.brightness == 0.0)
    }

    /// Draws a ring on the floor, which fills as the visitor goes on pointing.
    pub fn draw(&self, overlay: &mut Overlay) {
        let Some(target) = self.target else {
            return;
        };
        let centre = at_height(target.spot, RING_HEIGHT_METRES);
        let lying_flat = degrees_about(Vector3::x_axis(), -90.0);
        overlay.begin_sheet(
            Isometry3::from_parts(centre.into(), lying_flat),
            RING_METRES_PER_UNIT,
        );

        let filled_radius = RING_INNER_RADIUS * target.dwell_seconds / DWELL_SECONDS;
        overlay.ring(
            [0.0; 2],
            [RING_INNER_RADIUS, RING_OUTER_RADIUS],
            RING_COLOUR,
        );
        overlay.ring([0.0; 2], [0.0, filled_radius], FILLING_COLOUR);
    }

    /// A stick turns as it is pushed aside. Pushed ahead, it aims, and goes when it is let go.
    fn steer(&mut self, tracking: &Tracking, surroundings: &Surroundings, seconds: f32) {
        let stick = tracking.stick;
        let was_pushed = self.is_stick_pushed;
        let threshold = if was_pushed {
            STICK_RELEASED
        } else {
            STICK_PUSHED
        };
        self.is_stick_pushed = stick.right.hypot(stick.ahead) > threshold;

        if !self.is_stick_pushed {
            let chosen = self
                .target
                .filter(|target| was_pushed || target.dwell_seconds > DWELL_SECONDS);
            self.aim_by_finger(tracking, surroundings, seconds);
            if let Some(target) = chosen {
                self.go_to(target, tracking);
            }
        } else if !was_pushed && stick.right.abs() > stick.ahead.abs() {
            let toward = if stick.right > 0.0 {
                Side::Right
            } else {
                Side::Left
            };
            self.turn(tracking, toward);
        } else if stick.ahead > STICK_RELEASED {
            let looked_at = landing(tracking.head, tracking.gaze, surroundings);
            self.target = looked_at
                .or_else(|| pace_ahead(tracking, surroundings))
                .map(Target::new);
        } else {
            self.target = None;
        }
    }

    fn aim_by_finger(&mut self, tracking: &Tracking, surroundings: &Surroundings, seconds: f32) {
        let pointer = floor_pointer(tracking);
        self.is_finger_spent &= pointer.is_some();
        let spot = match pointer {
            Some(hand) if !self.is_finger_spent => landing(hand.tip(), hand.aim(), surroundings),
            _ => None,
        };
        self.target = spot.map(|spot| match self.target {
            Some(target) => target.following(spot, seconds),
            None => Target::new(spot),
        });
    }

    fn go_to(&mut self, target: Target, tracking: &Tracking) {
        self.target = None;
        self.is_finger_spent = true;
        self.destination = Some(Placement {
            position: target.spot,
            heading: tracking.heading(),
        });
    }
}

/// The hand that points at the floor, if one does.
fn floor_pointer(tracking: &Tracking) -> Option<&Hand> {
    let points_down = |hand: &&Hand| hand.is_pointing && POINTING_SLOPE.contains(&hand.aim().y);
    let hand = tracking.seen_hands().find(points_down)?;
    let is_held_out = (hand.palm - tracking.head).xz().norm() > POINTING_AWAY_METRES;
    let is_watched = hand.aim().dot(&tracking.gaze) > POINTING_GAZE_COSINE;
    (is_held_out && is_watched).then_some(hand)
}
