//! A prop that has been let go of, until it lies still somewhere that it can be reached.

use nalgebra::{Isometry3, Point3, Quaternion, UnitQuaternion, Vector3};
use nightcap_drama::set::{Area, PieceKind};
use nightcap_drama::{Entity, ThingId};
use rapier3d::prelude::{ColliderBuilder, PhysicsWorld, RigidBodyBuilder, RigidBodyHandle, Vector};

use super::Setting;

const FASTEST_METRES_A_SECOND: f32 = 7.0;
const LONGEST_SECONDS: f32 = 4.0;
const STILL_SECONDS: f32 = 0.2;
const HIGHEST_METRES: f32 = 1.5;
const REACH_METRES: f32 = 0.85;
/// Someone in a chair reaches no lower.
const LOWEST_SEATED_METRES: f32 = 0.35;
const WALL_METRES: f32 = 1.0;

fn theirs(vector: Vector3<f32>) -> Vector {
    Vector::new(vector.x, vector.y, vector.z)
}

pub(super) struct Fall {
    pub thing: ThingId,
    world: PhysicsWorld,
    body: RigidBodyHandle,
    /// From its base to its middle.
    half: Vector3<f32>,
    owed: f32,
    seconds: f32,
    still: f32,
}

impl Fall {
    /// It stays in the room where the visitor let go of it: doorways and windows are walls to it.
    pub fn new(
        thing: ThingId,
        pose: Isometry3<f32>,
        velocity: Vector3<f32>,
        setting: &Setting,
    ) -> Fall {
        let Setting { story, stage, .. } = *setting;
        let (half, mut world) = (
            story.size_of(thing).map(|side| side.max(0.02) / 2.0),
            PhysicsWorld::new(),
        );
        let mut middle = pose * Point3::from(Vector3::y() * half.y);
        let is_reached = stage.visitor.is_unseen
            || stage.is_in_sight(story, stage.visitor.head.xz(), middle.xz());
        let from = if is_reached {
            middle.xz()
        } else {
            stage.visitor.head.xz()
        };
        let outside = |area: &Area| (from - from.sup(&area.min()).inf(&area.max())).norm();
        let room = story
            .set
            .rooms
            .iter()
            .map(|room| room.area)
            .min_by(|a, b| outside(a).total_cmp(&outside(b)))
            .unwrap_or(Area([0.0; 4]));
        let inside = middle
            .xz()
            .sup(&room.grown(-half.max()).min())
            .inf(&room.grown(-half.max()).max());
        middle = Point3::new(
            inside.x,
            middle.y.min(story.set.height - half.max()).max(half.y),
            inside.y,
        );
        let mut fix = |centre: Vector3<f32>, size: Vector3<f32>, degrees: f32| {
            let shape =
                ColliderBuilder::cuboid(size.x / 2.0, size.y / 2.0, size.z / 2.0).friction(0.7);
            world.insert_collider(
                shape
                    .translation(theirs(centre))
                    .rotation(Vector::Y * degrees.to_radians()),
                None,
            );
        };
        let (centre, size) = (
            Vector3::new(room.centre().x, story.set.height / 2.0, room.centre().y),
            Vector3::new(room.size().x, story.set.height, room.size().y),
        );
        for (axis, sign) in (0..3).flat_map(|axis| [(axis, 1.0), (axis, -1.0)]) {
            let mut slab = size.add_scalar(2.0 * WALL_METRES);
            slab[axis] = WALL_METRES;
            fix(
                centre + Vector3::ith(axis, sign * (size[axis] + WALL_METRES) / 2.0),
                slab,
                0.0,
            );
        }
        for piece in story.set.pieces.iter().filter(|piece| piece.is_solid()) {
            let rest = piece
                .rest
                .map(|rest| rest[1] - piece.at[1])
                .filter(|rest| piece.kind == PieceKind::Seat || piece.size[1] - rest < 0.4);
            let height = rest.unwrap_or(piece.size[1]);
            fix(
                Vector3::from(piece.at) + Vector3::y() * height / 2.0,
                Vector3::new(piece.size[0], height, piece.size[2]),
                piece.facing,
            );
            if piece.distance_to(middle.xz()) == 0.0 && height < HIGHEST_METRES {
                middle.y = middle.y.max(piece.at[1] + height + half.y);
            }
        }
        // Other props are narrower to it than they look, since few of them are boxes.
        for other in story.thing_ids().filter(|other| {
            *other != thing && story.is_portable(*other) && stage.thing(*other).holder.is_none()
        }) {
            fix(
                stage.focus(story, Entity::Thing(other)).coords,
                story
                    .size_of(other)
                    .component_mul(&Vector3::new(0.6, 1.0, 0.6)),
                0.0,
            );
        }
        let velocity = velocity.cap_magnitude(FASTEST_METRES_A_SECOND);
        let body = RigidBodyBuilder::dynamic()
            .translation(theirs(middle.coords))
            .rotation(theirs(pose.rotation.scaled_axis()));
        let body = body
            .linvel(theirs(velocity))
            .angvel(theirs(Vector3::y().cross(&velocity) * 1.5))
            .angular_damping(1.5)
            .ccd_enabled(true);
        let (body, _) = world.insert(
            body,
            ColliderBuilder::cuboid(half.x, half.y, half.z)
                .friction(0.7)
                .restitution(0.15),
        );
        Fall {
            thing,
            world,
            body,
            half,
            owed: 0.0,
            seconds: 0.0,
            still: 0.0,
        }
    }

    /// Of its base.
    pub fn pose(&self) -> Isometry3<f32> {
        let body = &self.world.bodies[self.body];
        let (at, turn) = (body.translation(), body.rotation());
        let turn = UnitQuaternion::new_normalize(Quaternion::new(turn.w, turn.x, turn.y, turn.z));
        Isometry3::from_parts(
            (Vector3::new(at.x, at.y, at.z) - turn * Vector3::y() * self.half.y).into(),
            turn,
        )
    }

    /// Returns true once it has come to rest.
    pub fn advance(&mut self, seconds: f32) -> bool {
        let step = self.world.integration_parameters.dt;
        self.owed = (self.owed + seconds).min(0.5);
        while self.owed >= step {
            self.world.step();
            let body = &self.world.bodies[self.body];
            let is_moving = body.linvel().length() > 0.03 || body.angvel().length() > 0.3;
            (self.owed, self.seconds, self.still) = (
                self.owed - step,
                self.seconds + step,
                if is_moving { 0.0 } else { self.still + step },
            );
        }
        self.still > STILL_SECONDS || self.seconds > LONGEST_SECONDS
    }

    /// The point beneath its middle, if it can be picked up from there.
    pub fn resting_place(&self, setting: &Setting) -> Option<Point3<f32>> {
        let (pose, floor) = (self.pose(), &setting.story.floor);
        let middle = pose * Point3::from(Vector3::y() * self.half.y);
        let under = middle
            - Vector3::y() * (pose.rotation.to_rotation_matrix().matrix().abs() * self.half).y;
        let lowest = if setting.is_seated {
            LOWEST_SEATED_METRES
        } else {
            -0.05
        };
        let is_in_reach = (lowest..HIGHEST_METRES).contains(&under.y)
            && (floor.nearest_free(under.xz()) - under.xz()).norm() < REACH_METRES;
        is_in_reach.then_some(under)
    }
}
