//! The visitor's body at a desk: the arrows walk, the mouse looks, and a click uses what is ahead.

use nalgebra::{Isometry3, Point2, Point3, Rotation2, Vector2, Vector3};
use nightcap_drama::{Act, ActName, Body, Perception, Stage, Story, set};

use super::carrying::carrying_offset;
use super::click::{Click, LineOfSight};
use super::grasp::Grasp;
use super::hand::Hand;
use super::surroundings::Surroundings;
use super::viewpoint::Viewpoint;
use crate::input::{Input, Key};
use crate::math::{facing, left_of, one_if};
use crate::side::Side;

const WALKING_METRES_A_SECOND: f32 = 1.35;
const ACCELERATION_RATE: f32 = 10.0;
const TURNING_RADIANS_A_SECOND: f32 = 1.6;
const RADIANS_A_PIXEL: f32 = 0.0022;
const MOST_PITCH_RADIANS: f32 = 1.35;
/// A walk is made in strides this short, so that a slow frame cannot carry it through a wall.
const STRIDE_METRES: f32 = 0.04;
/// Against a wall or a person, a stride is tried at these angles, and so slides along it.
const SLIDING_RADIANS: [f32; 5] = [0.0, 0.7, -0.7, 1.3, -1.3];
const PERSONAL_METRES: f32 = 0.5;

const THROWING_METRES_A_SECOND: f32 = 4.5;
/// A throw rises this far above the line of sight, for each metre along it.
const THROWING_RISE: f32 = 0.2;

/// A pose of the hand that serves as the cursor, from the eyes: to the left, up, and ahead.
struct CursorPose {
    position: Vector3<f32>,
    fingers: Vector3<f32>,
    normal: Vector3<f32>,
}

const REACHING: CursorPose = CursorPose {
    position: Vector3::new(-0.11, -0.13, 0.42),
    fingers: Vector3::new(0.45, 0.6, 0.7),
    normal: Vector3::new(0.2, -0.75, 0.6),
};
const CARRYING_FINGERS: Vector3<f32> = Vector3::new(0.3, 0.15, 1.0);
const CARRYING_NORMAL: Vector3<f32> = Vector3::new(1.0, 0.0, -0.3);
const CARRYING_GRASP: f32 = 0.6;

/// Which arrow keys are down.
#[derive(Default)]
struct Arrows {
    up: bool,
    down: bool,
    left: bool,
    right: bool,
}

impl Arrows {
    fn set(&mut self, key: Key, is_down: bool) {
        match key {
            Key::Up => self.up = is_down,
            Key::Down => self.down = is_down,
            Key::Left => self.left = is_down,
            Key::Right => self.right = is_down,
            _ => {}
        }
    }
}

/// A visitor who is moved by a keyboard and a mouse.
pub struct Walker {
    /// The point between the eyes.
    pub head: Point3<f32>,
    heading: f32,
    /// In radians, upward.
    pitch: f32,
    arrows: Arrows,
    velocity: Vector2<f32>,
    /// Once the mouse has looked round, the side arrows step sideways. Until then they turn.
    has_mouse: bool,
    /// A director looks down from one place, and reaches everything.
    is_overhead: bool,
}

impl Walker {
    /// Starts where the story has the visitor, or stays at a director's viewpoint.
    pub fn new(stage: &Stage, overhead: Option<Viewpoint>) -> Walker {
        let mut walker = Walker {
            head: stage.visitor.head,
            heading: 0.0,
            pitch: 0.0,
            arrows: Arrows::default(),
            velocity: Vector2::zeros(),
            has_mouse: false,
            is_overhead: overhead.is_some(),
        };
        walker.place(overhead.unwrap_or(Viewpoint::of_visitor(stage)));
        walker
    }

    /// Goes where the story has the visitor, after something else has moved them.
    pub fn follow(&mut self, stage: &Stage) {
        if !self.is_overhead {
            self.place(Viewpoint::of_visitor(stage));
        }
    }

    /// The unit direction in which the visitor looks.
    pub fn gaze(&self) -> Vector3<f32> {
        let level = set::forward(self.heading) * self.pitch.cos();
        Vector3::new(level.x, self.pitch.sin(), level.y)
    }

    /// Takes the arrow keys and the mouse's motion, and ignores all else.
    pub fn input(&mut self, input: Input) {
        match input {
            Input::Pressed(key) => self.arrows.set(key, true),
            Input::Released(key) => self.arrows.set(key, false),
            Input::Unfocused => self.arrows = Arrows::default(),
            Input::Mouse([right, down]) => {
                self.heading -= right * RADIANS_A_PIXEL;
                self.pitch = (self.pitch - down * RADIANS_A_PIXEL)
                    .clamp(-MOST_PITCH_RADIANS, MOST_PITCH_RADIANS);
                self.has_mouse = true;
            }
            _ => {}
        }
    }

    /// Moves on by one frame, as the arrows ask and as far as there is room.
    pub fn walk(&mut self, story: &Story, stage: &Stage, seconds: f32) {
        let onward = one_if(self.arrows.up) - one_if(self.arrows.down);
        let leftward = one_if(self.arrows.left) - one_if(self.arrows.right);
        let ahead = set::forward(self.heading);
        let mut direction = ahead * onward;
        if self.has_mouse {
            direction += left_of(ahead) * leftward;
        } else {
            self.heading += leftward * TURNING_RADIANS_A_SECOND * seconds;
        }
        let wanted = direction.cap_magnitude(1.0) * WALKING_METRES_A_SECOND;
        self.velocity += (wanted - self.velocity) * (seconds * ACCELERATION_RATE).min(1.0);
        if self.is_overhead {
            return;
        }

        let strides = (self.velocity.norm() * seconds / STRIDE_METRES).ceil();
        for _ in 0..strides as usize {
            let stride = self.velocity * seconds / strides;
            let place = slide(self.head.xz(), stride, story, stage);
            self.head.x = place.x;
            self.head.z = place.y;
        }
    }

    /// A few words that say what a click would do.
    pub fn label(&self, surroundings: &Surroundings, grasp: &Grasp) -> Option<String> {
        let click = self.line_of_sight().click(surroundings, grasp)?;
        Some(click.label(surroundings.story))
    }

    /// Does what [`Walker::label`] says.
    pub fn click(
        &self,
        surroundings: &Surroundings,
        grasp: &mut Grasp,
        perceptions: &mut Vec<Perception>,
    ) {
        let story = surroundings.story;
        let sight = self.line_of_sight();
        match sight.click(surroundings, grasp) {
            Some(Click::Knock) => perceptions.push(Perception::Did(Act::new(ActName::Knock))),
            Some(Click::Drink) => perceptions.push(Perception::Did(Act::new(ActName::Drink))),
            Some(Click::Take(thing)) => perceptions.push(Perception::Took(thing)),
            Some(Click::Give(thing, who)) => perceptions.push(Perception::Gave(thing, who)),
            Some(Click::Touch(name, who)) => {
                let act = Act::new(name).toward(story.character_name(who));
                perceptions.push(Perception::Did(act));
            }
            Some(Click::Put(thing)) => {
                let pose = upright_at(sight.end(story));
                grasp.release(thing, pose, Vector3::zeros(), surroundings, perceptions);
            }
            None => {}
        }
    }

    /// Throws what the visitor carries, if anything. A director throws nothing.
    pub fn throw(
        &self,
        surroundings: &Surroundings,
        grasp: &mut Grasp,
        perceptions: &mut Vec<Perception>,
    ) {
        let carried = grasp.carried(surroundings.stage).next();
        let Some(thing) = carried.filter(|_| !self.is_overhead) else {
            return;
        };
        let start = self.head + facing(self.gaze(), Vector3::y()) * carrying_offset(Side::Right);
        let velocity = (self.gaze() + Vector3::y() * THROWING_RISE) * THROWING_METRES_A_SECOND;
        grasp.release(
            thing,
            upright_at(start),
            velocity,
            surroundings,
            perceptions,
        );
    }

    /// The cursor: a right hand that holds what is carried, and comes up where there is something to use.
    pub fn hand(&self, surroundings: &Surroundings, grasp: &Grasp) -> Option<Hand> {
        if grasp.carried(surroundings.stage).next().is_some() {
            return Some(self.carrying_hand());
        }
        let click = self.line_of_sight().click(surroundings, grasp)?;
        let mut hand = self.hand_in(REACHING);
        hand.grasp = one_if(click == Click::Knock);
        hand.is_pointing = matches!(click, Click::Take(_));
        Some(hand)
    }

    fn place(&mut self, Viewpoint { head, gaze, .. }: Viewpoint) {
        self.head = head;
        self.heading = set::heading(gaze.xz());
        self.pitch = gaze.y.clamp(-1.0, 1.0).asin();
    }

    fn line_of_sight(&self) -> LineOfSight {
        LineOfSight {
            head: self.head,
            gaze: self.gaze(),
            pitch: self.pitch,
            is_overhead: self.is_overhead,
        }
    }

    fn hand_in(&self, pose: CursorPose) -> Hand {
        let head = facing(self.gaze(), Vector3::y());
        Hand::open(
            self.head + head * pose.position,
            head * pose.fingers,
            head * pose.normal,
        )
    }

    fn carrying_hand(&self) -> Hand {
        let mut hand = self.hand_in(CursorPose {
            position: carrying_offset(Side::Right),
            fingers: CARRYING_FINGERS,
            normal: CARRYING_NORMAL,
        });
        // It is the grip, and not the palm, that belongs where the prop is.
        hand.palm += hand.palm - hand.grip();
        hand.grasp = CARRYING_GRASP;
        hand
    }
}

/// Where a stride ends. Someone who is already too near a wall or a person may move away.
fn slide(from: Point2<f32>, stride: Vector2<f32>, story: &Story, stage: &Stage) -> Point2<f32> {
    let is_free = |to: &Point2<f32>| {
        let is_crowded = |body: &Body| {
            let nearest_allowed = PERSONAL_METRES.min((body.position - from).norm());
            (body.position - to).norm() < nearest_allowed
        };
        let has_room = stage.has_room_at(story, *to) || !stage.has_room_at(story, from);
        has_room && !stage.bodies.iter().any(is_crowded)
    };
    let mut ends = SLIDING_RADIANS
        .into_iter()
        .map(|angle| from + Rotation2::new(angle) * stride * angle.cos());
    ends.find(is_free).unwrap_or(from)
}

fn upright_at(point: Point3<f32>) -> Isometry3<f32> {
    Isometry3::translation(point.x, point.y, point.z)
}
