//! A prop that has been let go of, until it lies still somewhere that it can be reached.
//!
//! Each fall has a small physics world of its own, in which everything is a box.

use nalgebra::{Isometry3, Point3, Quaternion, UnitQuaternion, Vector3};
use nightcap_drama::ThingId;
use nightcap_drama::set::{Area, Piece, PieceKind};
use rapier3d::prelude::{ColliderBuilder, PhysicsWorld, RigidBodyBuilder, RigidBodyHandle, Vector};

use super::surroundings::{Posture, Surroundings};
use crate::math::{at_height, least_by};

const FASTEST_METRES_A_SECOND: f32 = 7.0;
/// A thrown prop tumbles forward by this much for each metre that it flies, less and less.
const TUMBLING_RADIANS_A_METRE: f32 = 1.5;
const ANGULAR_DAMPING: f32 = 1.5;
const FRICTION: f32 = 0.7;
const RESTITUTION: f32 = 0.15;

const THINNEST_METRES: f32 = 0.02;
const WALL_METRES: f32 = 1.0;
/// Other props are narrower to it than they look, since few of them are boxes.
const PROP_SHARES: Vector3<f32> = Vector3::new(0.6, 1.0, 0.6);
/// Where things are put down on a piece is taken as its top, unless it is this far below that.
const SHELF_METRES: f32 = 0.4;

/// It is at rest once it has been slower than these for a moment, or has fallen for too long.
const STILL_METRES_A_SECOND: f32 = 0.03;
const STILL_RADIANS_A_SECOND: f32 = 0.3;
const STILL_SECONDS: f32 = 0.2;
const LONGEST_SECONDS: f32 = 4.0;
/// No more of a slow frame than this is simulated.
const MOST_OWED_SECONDS: f32 = 0.5;

/// The visitor reaches this far from where they can stand, and between these heights.
const REACH_METRES: f32 = 0.85;
const HIGHEST_METRES: f32 = 1.5;
const LOWEST_STANDING_METRES: f32 = -0.05;
const LOWEST_SEATED_METRES: f32 = 0.35;

/// One prop in the air.
pub(super) struct Fall {
    pub thing: ThingId,
    world: PhysicsWorld,
    body: RigidBodyHandle,
    half_size: Vector3<f32>,
    /// The time that has passed, and is too short for a step of the physics.
    owed_seconds: f32,
    fallen_seconds: f32,
    still_seconds: f32,
}

impl Fall {
    /// It stays in the room where the visitor let go of it: doorways and windows are walls to it.
    pub fn new(
        thing: ThingId,
        pose: Isometry3<f32>,
        velocity: Vector3<f32>,
        surroundings: &Surroundings,
    ) -> Fall {
        let half_size = surroundings
            .story
            .size_of(thing)
            .map(|side| side.max(THINNEST_METRES) / 2.0);
        let released_at = middle_of(pose, half_size);
        let room = room_for(released_at, surroundings);
        let middle = clear_start(released_at, half_size, room, surroundings);

        let velocity = velocity.cap_magnitude(FASTEST_METRES_A_SECOND);
        let tumbling = Vector3::y().cross(&velocity) * TUMBLING_RADIANS_A_METRE;
        let body = RigidBodyBuilder::dynamic()
            .translation(to_rapier(middle.coords))
            .rotation(to_rapier(pose.rotation.scaled_axis()))
            .linvel(to_rapier(velocity))
            .angvel(to_rapier(tumbling))
            .angular_damping(ANGULAR_DAMPING)
            .ccd_enabled(true);
        let mut world = obstacles_to(thing, room, surroundings);
        let (body, _) = world.insert(body, cuboid(half_size).restitution(RESTITUTION));
        Fall {
            thing,
            world,
            body,
            half_size,
            owed_seconds: 0.0,
            fallen_seconds: 0.0,
            still_seconds: 0.0,
        }
    }

    /// Of the middle of its base.
    pub fn pose(&self) -> Isometry3<f32> {
        let body = &self.world.bodies[self.body];
        let middle = body.translation();
        let middle = Vector3::new(middle.x, middle.y, middle.z);
        let turn = body.rotation();
        let rotation =
            UnitQuaternion::new_normalize(Quaternion::new(turn.w, turn.x, turn.y, turn.z));
        let base = middle - rotation * Vector3::y() * self.half_size.y;
        Isometry3::from_parts(base.into(), rotation)
    }

    pub fn advance(&mut self, seconds: f32) {
        let step_seconds = self.world.integration_parameters.dt;
        self.owed_seconds = (self.owed_seconds + seconds).min(MOST_OWED_SECONDS);
        while self.owed_seconds >= step_seconds {
            self.world.step();
            self.owed_seconds -= step_seconds;
            self.fallen_seconds += step_seconds;

            let body = &self.world.bodies[self.body];
            let is_moving = body.linvel().length() > STILL_METRES_A_SECOND
                || body.angvel().length() > STILL_RADIANS_A_SECOND;
            self.still_seconds = if is_moving {
                0.0
            } else {
                self.still_seconds + step_seconds
            };
        }
    }

    pub fn is_over(&self) -> bool {
        self.still_seconds > STILL_SECONDS || self.fallen_seconds > LONGEST_SECONDS
    }

    /// The point beneath its middle, if it can be picked up from there.
    pub fn resting_place(&self, surroundings: &Surroundings) -> Option<Point3<f32>> {
        let pose = self.pose();
        let half_extent = pose.rotation.to_rotation_matrix().matrix().abs() * self.half_size;
        let place = middle_of(pose, self.half_size) - Vector3::y() * half_extent.y;
        let lowest = match surroundings.posture {
            Posture::Standing => LOWEST_STANDING_METRES,
            Posture::Seated => LOWEST_SEATED_METRES,
        };
        let footing = surroundings.story.floor.nearest_free(place.xz());
        let is_near = (footing - place.xz()).norm() < REACH_METRES;
        (is_near && (lowest..HIGHEST_METRES).contains(&place.y)).then_some(place)
    }
}

fn middle_of(pose: Isometry3<f32>, half_size: Vector3<f32>) -> Point3<f32> {
    pose * Point3::from(Vector3::y() * half_size.y)
}

/// The room nearest to the prop, or to the visitor if they have put it through a wall.
fn room_for(prop: Point3<f32>, surroundings: &Surroundings) -> Area {
    let visitor = &surroundings.stage.visitor;
    let is_reached = visitor.is_unseen || surroundings.is_in_sight(visitor.head.xz(), prop.xz());
    let point = if is_reached {
        prop.xz()
    } else {
        visitor.head.xz()
    };
    let distance_to = |area: &Area| (point - point.sup(&area.min()).inf(&area.max())).norm();
    let areas = surroundings.story.set.rooms.iter().map(|room| room.area);
    least_by(areas, distance_to).unwrap_or(Area([0.0; 4]))
}

/// Moves a prop's middle into the room, and up out of any furniture that it can lie on.
fn clear_start(
    middle: Point3<f32>,
    half_size: Vector3<f32>,
    room: Area,
    surroundings: &Surroundings,
) -> Point3<f32> {
    let set = &surroundings.story.set;
    let inside = room.grown(-half_size.max());
    let place = middle.xz().sup(&inside.min()).inf(&inside.max());
    let mut height = middle.y.min(set.height - half_size.max()).max(half_size.y);
    for piece in set.pieces.iter().filter(|piece| piece.is_solid()) {
        let solid = solid_height(piece);
        if piece.distance_to(place) == 0.0 && solid < HIGHEST_METRES {
            let [_, base, _] = piece.at;
            height = height.max(base + solid + half_size.y);
        }
    }
    at_height(place, height)
}

/// From a piece's base to the surface that a prop lands on, which for a chair is its seat.
fn solid_height(piece: &Piece) -> f32 {
    let [_, base, _] = piece.at;
    let [_, whole, _] = piece.size;
    let to_rest = piece.rest.map(|[_, rest, _]| rest - base);
    let is_top = |height: &f32| piece.kind == PieceKind::Seat || whole - height < SHELF_METRES;
    to_rest.filter(is_top).unwrap_or(whole)
}

/// The room's six sides, the furniture, and the other props that lie about.
fn obstacles_to(thing: ThingId, room: Area, surroundings: &Surroundings) -> PhysicsWorld {
    let story = surroundings.story;
    let mut world = PhysicsWorld::new();
    add_walls(&mut world, room, story.set.height);
    for piece in story.set.pieces.iter().filter(|piece| piece.is_solid()) {
        let mut size = Vector3::from(piece.size);
        size.y = solid_height(piece);
        let centre = Vector3::from(piece.at) + Vector3::y() * size.y / 2.0;
        add_box(&mut world, centre, size, piece.facing);
    }
    for other in surroundings.lying_props().filter(|other| *other != thing) {
        let size = story.size_of(other).component_mul(&PROP_SHARES);
        add_box(&mut world, surroundings.middle_of(other).coords, size, 0.0);
    }
    world
}

fn add_walls(world: &mut PhysicsWorld, room: Area, height: f32) {
    let centre = at_height(room.centre(), height / 2.0).coords;
    let size = Vector3::new(room.size().x, height, room.size().y);
    for axis in 0..3 {
        let mut slab = size.add_scalar(2.0 * WALL_METRES);
        slab[axis] = WALL_METRES;
        let distance = (size[axis] + WALL_METRES) / 2.0;
        for offset in [distance, -distance] {
            add_box(world, centre + Vector3::ith(axis, offset), slab, 0.0);
        }
    }
}

fn add_box(
    world: &mut PhysicsWorld,
    centre: Vector3<f32>,
    size: Vector3<f32>,
    facing_degrees: f32,
) {
    let collider = cuboid(size / 2.0)
        .translation(to_rapier(centre))
        .rotation(Vector::Y * facing_degrees.to_radians());
    world.insert_collider(collider, None);
}

fn cuboid(half_size: Vector3<f32>) -> ColliderBuilder {
    ColliderBuilder::cuboid(half_size.x, half_size.y, half_size.z).friction(FRICTION)
}

fn to_rapier(vector: Vector3<f32>) -> Vector {
    Vector::new(vector.x, vector.y, vector.z)
}
