//! A panelled door with a brass knob on each side.

use anyhow::Result;
use nalgebra::{Isometry3, Point3, UnitQuaternion, Vector3};
use nightcap_drama::set::Finish;
use nightcap_model::Mesh;

use crate::set::builder::{SetBuilder, plain_finish};
use crate::set::geometry::{add_box, lathe, transform};

const THICKNESS_METRES: f32 = 0.044;
/// The gap under the door, as a share of its height.
const GAP: f32 = 0.002;
/// The light in the grooves round the panels.
const GROOVE_LIGHT: f32 = 0.5;

/// The parts of full thickness. Each is its left, right, bottom and top, as shares of the door.
const RAISED_PARTS: [[f32; 4]; 7] = [
    // The two stiles.
    [0.0, 0.14, GAP, 1.0],
    [0.86, 1.0, GAP, 1.0],
    // The three rails.
    [0.14, 0.86, GAP, 0.1],
    [0.14, 0.86, 0.4, 0.48],
    [0.14, 0.86, 0.93, 1.0],
    // The two panels.
    [0.2, 0.8, 0.128, 0.372],
    [0.2, 0.8, 0.508, 0.902],
];

/// How far the knobs are from the hinge, as a share of the width.
const KNOB_ACROSS: f32 = 0.925;
const KNOB_HEIGHT_METRES: f32 = 1.0;
/// Radii, and distances from the door's face, in metres.
const KNOB_PROFILE: [[f32; 2]; 8] = [
    [0.034, 0.0],
    [0.032, 0.008],
    [0.011, 0.01],
    [0.011, 0.035],
    [0.027, 0.045],
    [0.029, 0.056],
    [0.02, 0.068],
    [0.0, 0.072],
];

/// A shut door. Its meshes have their origin at the foot of its hinge, about which they turn.
pub struct Door {
    /// From the hinge to the other edge.
    pub width: Vector3<f32>,
    pub height: f32,
    /// A unit vector, square to its faces.
    pub through: Vector3<f32>,
}

impl Door {
    pub fn add_to(&self, builder: &mut SetBuilder, name: &str, finish: &Finish) -> Result<()> {
        let brass = Finish {
            metal: Some(1.0),
            ..plain_finish("#d2ae66", 0.3)
        };
        builder.add_moving(name, self.leaf(), finish, None)?;
        builder.add_moving(name, self.knob(self.through), &brass, None)?;
        builder.add_moving(name, self.knob(-self.through), &brass, None)
    }

    /// A thin, shaded sheet shows between the raised parts as their grooves.
    fn leaf(&self) -> Mesh {
        let mut leaf = Mesh::default();
        self.add_slab(&mut leaf, [0.0, 1.0, GAP, 1.0], THICKNESS_METRES / 2.0);
        for vertex in &mut leaf.vertices {
            vertex.light = [GROOVE_LIGHT; 3];
        }
        for part in RAISED_PARTS {
            self.add_slab(&mut leaf, part, THICKNESS_METRES);
        }
        leaf
    }

    fn add_slab(&self, leaf: &mut Mesh, [left, right, bottom, top]: [f32; 4], thickness: f32) {
        let back = self.point(left, bottom, -thickness / 2.0);
        let front = self.point(right, top, thickness / 2.0);
        add_box(leaf, back, front);
    }

    fn knob(&self, outward: Vector3<f32>) -> Mesh {
        let spindle = self.point(KNOB_ACROSS, KNOB_HEIGHT_METRES / self.height, 0.0);
        let on_face = spindle + outward * THICKNESS_METRES / 2.0;
        let turn = UnitQuaternion::rotation_between(&Vector3::y(), &outward).unwrap_or_default();
        let mut knob = lathe(&KNOB_PROFILE);
        transform(&mut knob, &Isometry3::from_parts(on_face.into(), turn));
        knob
    }

    /// `across` and `up` are shares of the door, and `depth` is in metres from its middle.
    fn point(&self, across: f32, up: f32, depth: f32) -> Point3<f32> {
        Point3::from(self.width * across + Vector3::y() * up * self.height + self.through * depth)
    }
}
