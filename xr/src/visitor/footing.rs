//! Where on the set a visitor in a headset may stand, and where their head may not be.

use nalgebra::{Point2, Point3, Vector3};
use nightcap_drama::set::{self, Opening, OpeningKind};
use nightcap_drama::{Body, Entity};

use super::surroundings::Surroundings;
use super::tracking::Tracking;

/// The lengths that are tried for one step, the best first.
const PACES_METRES: [f32; 3] = [1.0, 1.4, 0.6];
const FURTHEST_METRES: f32 = 4.0;
/// A ray whose direction falls by less than this does not land.
const LEAST_DESCENT: f32 = 0.2;
const ELBOW_ROOM_METRES: f32 = 0.55;

/// A head this near a wall is in it. A doorway reaches a little further, to join the rooms up.
const WALL_MARGIN_METRES: f32 = 0.04;
const DOORWAY_MARGIN_METRES: f32 = 0.05;
/// A head is in someone this near their eyes, or this near their middle and below their crown.
const FACE_METRES: f32 = 0.1;
const BODY_METRES: f32 = 0.12;
const CROWN_ABOVE_EYES_METRES: f32 = 0.12;

/// A free spot about a pace ahead.
pub(super) fn pace_ahead(tracking: &Tracking, surroundings: &Surroundings) -> Option<Point2<f32>> {
    let ahead = set::forward(tracking.heading());
    PACES_METRES.into_iter().find_map(|metres| {
        let pace = ahead * metres;
        let to_floor = Vector3::new(pace.x, -tracking.head.y, pace.y);
        landing(tracking.head, to_floor, surroundings)
    })
}

/// Where a ray meets the floor, if someone can stand there.
pub(super) fn landing(
    from: Point3<f32>,
    direction: Vector3<f32>,
    surroundings: &Surroundings,
) -> Option<Point2<f32>> {
    let Surroundings { story, stage, .. } = *surroundings;
    let descent = -direction.y;
    let across_floor = direction.xz() * from.y / descent.max(0.01);
    let spot = from.xz() + across_floor.cap_magnitude(FURTHEST_METRES);
    let leaves_room = |body: &Body| (body.position - spot).norm() > ELBOW_ROOM_METRES;
    let is_usable = descent > LEAST_DESCENT
        && stage.has_room_at(story, spot)
        && stage.bodies.iter().all(leaves_room)
        && surroundings.is_in_sight(from.xz(), spot);
    is_usable.then_some(spot)
}

/// Whether a head is in a wall, a closed door or one of the cast, or outside the set.
pub(super) fn is_inside_something(head: Point3<f32>, surroundings: &Surroundings) -> bool {
    let mut cast = surroundings.stage.bodies.iter().zip(surroundings.eyes);
    !is_indoors(head.xz(), surroundings) || cast.any(|(body, eyes)| is_in_person(head, body, *eyes))
}

fn is_indoors(point: Point2<f32>, surroundings: &Surroundings) -> bool {
    let set = &surroundings.story.set;
    let is_in_doorway = |opening: &Opening| {
        opening.area.grown(DOORWAY_MARGIN_METRES).contains(point)
            && is_passable(opening, surroundings)
    };
    set.rooms
        .iter()
        .any(|room| room.area.grown(-WALL_MARGIN_METRES).contains(point))
        || set.openings.iter().any(is_in_doorway)
}

fn is_passable(opening: &Opening, surroundings: &Surroundings) -> bool {
    if opening.kind == OpeningKind::Window {
        return false;
    }
    let entity = surroundings.story.find(&opening.name.to_lowercase());
    !entity
        .and_then(Entity::thing)
        .is_some_and(|thing| surroundings.is_closed_door(thing))
}

fn is_in_person(head: Point3<f32>, body: &Body, eyes: Point3<f32>) -> bool {
    let is_in_face = (head - eyes).norm() < FACE_METRES;
    let is_in_line = (body.position - head.xz()).norm() < BODY_METRES;
    is_in_face || (is_in_line && head.y < eyes.y + CROWN_ABOVE_EYES_METRES)
}
