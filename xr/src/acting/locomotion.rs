//! Follows the story's place and heading smoothly, with feet that keep up.

use nalgebra::{Point2, Vector2};
use nightcap_drama::{Body, Verb, set};

use super::feet::{Course, Feet};
use super::hug::Hug;
use super::situation::Situation;
use super::step_in::step_in;
use crate::math::Spring;

const POSITION_RATE: f32 = 22.0;
const HEADING_RATE: f32 = 14.0;
const STEP_IN_RATE: f32 = 8.0;

/// Where an actor is on the floor.
pub(super) struct Locomotion {
    position: Spring<2>,
    heading: Spring<1>,
    /// From where the story has them, toward what they reach for.
    step_in: Spring<2>,
    /// Where they will stand once they have stepped in.
    pub destination: Point2<f32>,
    pub feet: Feet,
}

impl Locomotion {
    pub fn new(body: &Body) -> Locomotion {
        Locomotion {
            position: Spring::at(body.position.coords),
            heading: Spring::at([body.heading]),
            step_in: Spring::default(),
            destination: body.position,
            feet: Feet::new(body.position, body.heading),
        }
    }

    pub fn position(&self) -> Point2<f32> {
        self.position.value.into()
    }

    pub fn heading(&self) -> f32 {
        self.heading.scalar()
    }

    /// In metres a second.
    pub fn speed(&self) -> f32 {
        self.position.velocity.norm()
    }

    /// How far the left foot is ahead of the right, in metres.
    pub fn stride(&self) -> f32 {
        self.feet.stride(self.heading())
    }

    pub fn update(&mut self, situation: &Situation, seconds: f32) {
        let body = situation.body;
        let wanted_step = step_in(situation);
        self.destination = body.position + wanted_step;
        let step = self.step_in.chase(wanted_step, STEP_IN_RATE, seconds);
        self.position
            .chase(body.position.coords + step, POSITION_RATE, seconds);
        self.heading
            .chase_scalar(wanted_heading(situation), HEADING_RATE, seconds);

        // Between a seat and standing, the body moves over feet that stay where they are.
        let has_seat = body.seat.is_some();
        let is_rising = has_seat && situation.is_doing(Verb::Stand);
        let is_sitting_down = has_seat && situation.is_doing(Verb::Sit);
        let course = Course {
            position: self.position(),
            velocity: if is_rising {
                Vector2::zeros()
            } else {
                self.position.velocity
            },
            heading: self.heading(),
            is_seated: situation.is_seated(),
            may_step: !is_rising && !is_sitting_down,
        };
        self.feet.update(&course, seconds);
    }
}

/// The story's heading, except that someone who stands in a hug turns to meet it.
fn wanted_heading(situation: &Situation) -> f32 {
    let body = situation.body;
    let turn = match Hug::of(situation) {
        Some(hug) if body.seat.is_none() => {
            let to_partner = hug.partner_position(situation) - body.position;
            set::turn(body.heading, set::heading(to_partner))
        }
        _ => 0.0,
    };
    body.heading + turn
}
