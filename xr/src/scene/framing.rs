//! How each kind of shot is framed, and where a camera can stand to take it.

use std::f32::consts::TAU;

use nalgebra::{Point2, Point3, Vector2, Vector3};
use nightcap_drama::set::{self, Piece};
use nightcap_drama::{CharacterId, Shot, Stage, Story};

use crate::math::{at_height, least_by};

/// Someone in sight who is this near the subject shares the shot.
const PARTNER_METRES: f32 = 2.6;

/// The camera is tried at this many angles round its aim, and at these shares of the shot's distance.
const ANGLES: u8 = 24;
const DISTANCE_SHARES: [f32; 3] = [1.0, 0.75, 0.5];
/// The best angle from the subject's front. A close-up is three-quarters on, and the others take
/// in everyone from the side.
const CLOSE_UP_COSINE: f32 = 0.88;
const GROUP_COSINE: f32 = 0.45;
/// What each is worth in choosing a place. More clearance than this is worth nothing more.
const CLEARANCE_WEIGHT: f32 = 10.0;
const DISTANCE_WEIGHT: f32 = 2.0;
const ANGLE_WEIGHT: f32 = 2.0;
const AMPLE_CLEARANCE_METRES: f32 = 0.3;

/// The camera keeps this far from walls, and from furniture that reaches into these heights.
const FROM_WALLS_METRES: f32 = 0.15;
const FROM_FURNITURE_METRES: f32 = 0.3;
const LOWEST_CAMERA_METRES: f32 = 1.3;
const HIGHEST_CAMERA_METRES: f32 = 1.5;
const BODY_RADIUS_METRES: f32 = 0.25;

/// A kind of shot, and whom it is of.
#[derive(Clone, Copy)]
pub(super) struct Cut {
    pub shot: Shot,
    pub subject: CharacterId,
}

/// What a shot aims at, and from how far and how high.
pub(super) struct Framing {
    pub aim: Point3<f32>,
    pub vertical_degrees: f32,
    distance_metres: f32,
    height_metres: f32,
}

/// A place for the camera, as seen from what it aims at.
#[derive(Clone, Copy)]
struct Vantage {
    direction: Vector2<f32>,
    distance_share: f32,
}

/// The set and the cast, as a camera finds them.
pub(super) struct Location<'a> {
    pub story: &'a Story,
    pub stage: &'a Stage,
    /// Each character's.
    pub eyes: &'a [Point3<f32>],
}

impl Location<'_> {
    pub fn framing(&self, cut: Cut) -> Framing {
        let face = self.eyes[cut.subject.index()];
        let partner = self.partners_eyes(cut.subject).unwrap_or(face);
        let middle = nalgebra::center(&face, &partner);
        let apart = (face - partner).norm();
        match cut.shot {
            Shot::CloseUp => Framing {
                aim: face - Vector3::y() * 0.09,
                vertical_degrees: 30.0,
                distance_metres: 1.25,
                height_metres: face.y,
            },
            Shot::Pair => Framing {
                aim: middle - Vector3::y() * 0.3,
                vertical_degrees: 38.0,
                distance_metres: 1.7 + apart * 0.7,
                height_metres: 1.5,
            },
            Shot::Wide => Framing {
                aim: middle - Vector3::y() * 0.5,
                vertical_degrees: 48.0,
                distance_metres: 3.6,
                height_metres: 1.55,
            },
            Shot::HighAngle => Framing {
                aim: middle - Vector3::y() * 0.6,
                vertical_degrees: 50.0,
                distance_metres: 2.6,
                height_metres: self.story.set.height - 0.3,
            },
        }
    }

    /// Where the camera sees the subject clearly, from a good angle, and from far enough.
    pub fn best_eye(&self, cut: Cut, framing: &Framing) -> Point3<f32> {
        let front = set::forward(self.stage.body(cut.subject).heading);
        let best_cosine = if cut.shot == Shot::CloseUp {
            CLOSE_UP_COSINE
        } else {
            GROUP_COSINE
        };
        let place_of = |vantage: Vantage| {
            framing.aim.xz() + vantage.direction * framing.distance_metres * vantage.distance_share
        };
        let merit = |vantage: Vantage| {
            let clearance = self
                .clearance(place_of(vantage), cut.subject)
                .min(AMPLE_CLEARANCE_METRES);
            let askew = (vantage.direction.dot(&front) - best_cosine).abs();
            clearance * CLEARANCE_WEIGHT + vantage.distance_share * DISTANCE_WEIGHT
                - askew * ANGLE_WEIGHT
        };
        let best = vantages().max_by(|a, b| merit(*a).total_cmp(&merit(*b)));
        let best = best.unwrap_or(Vantage {
            direction: front,
            distance_share: 1.0,
        });
        at_height(place_of(best), framing.height_metres)
    }

    /// By how many metres, up to 1, the view from here clears other people. It is -1 where a wall
    /// or tall furniture is in the way.
    pub fn clearance(&self, eye: Point2<f32>, subject: CharacterId) -> f32 {
        let Location { story, stage, .. } = *self;
        let target = stage.body(subject).position;
        let is_indoors = story
            .set
            .rooms
            .iter()
            .any(|room| room.area.grown(-FROM_WALLS_METRES).contains(eye));
        let is_in_furniture = story
            .set
            .pieces
            .iter()
            .any(|piece| is_in_the_way(piece, eye));
        if !is_indoors || is_in_furniture || !stage.is_in_sight(story, eye, target) {
            return -1.0;
        }
        let others = story.character_ids().filter(|other| *other != subject);
        let distances =
            others.map(|other| distance_to_segment(stage.body(other).position, eye, target));
        distances
            .map(|distance| distance - BODY_RADIUS_METRES)
            .fold(1.0, f32::min)
    }

    fn partners_eyes(&self, subject: CharacterId) -> Option<Point3<f32>> {
        let face = self.eyes[subject.index()];
        let distance = |eyes: &Point3<f32>| (eyes - face).norm();
        let others = self.story.character_ids().filter(|other| *other != subject);
        let near = others.map(|other| self.eyes[other.index()]).filter(|eyes| {
            distance(eyes) < PARTNER_METRES
                && self.stage.is_in_sight(self.story, face.xz(), eyes.xz())
        });
        least_by(near, distance)
    }
}

fn vantages() -> impl Iterator<Item = Vantage> {
    (0..ANGLES).flat_map(|angle| {
        let direction = set::forward(f32::from(angle) / f32::from(ANGLES) * TAU);
        DISTANCE_SHARES.map(|distance_share| Vantage {
            direction,
            distance_share,
        })
    })
}

fn is_in_the_way(piece: &Piece, eye: Point2<f32>) -> bool {
    let [_, base, _] = piece.at;
    let [_, height, _] = piece.size;
    base + height > LOWEST_CAMERA_METRES
        && base < HIGHEST_CAMERA_METRES
        && piece.distance_to(eye) < FROM_FURNITURE_METRES
}

fn distance_to_segment(point: Point2<f32>, from: Point2<f32>, to: Point2<f32>) -> f32 {
    let segment = to - from;
    let share = (point - from).dot(&segment) / segment.norm_squared().max(1e-4);
    let nearest = from.lerp(&to, share.clamp(0.0, 1.0));
    (nearest - point).norm()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn someone_beyond_the_subject_is_measured_from_the_subject() {
        let distance =
            |x, y| distance_to_segment(Point2::new(x, y), Point2::origin(), Point2::new(2.0, 0.0));
        assert_eq!(distance(1.0, 0.5), 0.5);
        assert_eq!(distance(5.0, 0.0), 3.0);
    }
}
