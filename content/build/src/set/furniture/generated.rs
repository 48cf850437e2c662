//! The models that need no catalogue: a box, a picture, a cushion and a curtain.

use nalgebra::{Point3, Vector3};
use nightcap_model::Mesh;

use super::part::Part;
use crate::set::geometry::{Mapping, Rectangle, add_box, box_faces, curtain, cushion};

/// The name of the material of a picture's frame.
pub const FRAME: &str = "frame";
const FRAME_METRES: f32 = 0.03;
const FRAME_COLOUR: [f32; 4] = [0.02, 0.014, 0.01, 1.0];

/// Depths, from a model's middle and as shares of its size.
const BACK: f32 = -0.5;
const CANVAS: f32 = 0.3;
const FRONT: f32 = 0.5;

/// The model of this name at this width, height and depth, if it is one of them.
pub fn generated_parts(model: &str, size: [f32; 3]) -> Option<Vec<Part>> {
    let meshes = match model {
        "box" => vec![solid_box(size)],
        "picture" => vec![frame(size), canvas(size)],
        "cushion" => vec![cushion(size)],
        "curtain" => vec![curtain(size)],
        _ => return None,
    };
    Some(meshes.into_iter().map(Part::untextured).collect())
}

fn solid_box(size @ [width, height, _]: [f32; 3]) -> Mesh {
    let mut mesh = Mesh::named("box");
    for face in box_faces(
        point(size, 0.0, 0.0, BACK),
        point(size, width, height, FRONT),
    ) {
        face.add_to(&mut mesh, Mapping::Stretched);
    }
    mesh
}

fn frame(size @ [width, height, _]: [f32; 3]) -> Mesh {
    let inner_right = width - FRAME_METRES;
    let inner_top = height - FRAME_METRES;
    let sides = [
        [0.0, 0.0, FRAME_METRES, height],
        [inner_right, 0.0, width, height],
        [FRAME_METRES, 0.0, inner_right, FRAME_METRES],
        [FRAME_METRES, inner_top, inner_right, height],
    ];
    let mut mesh = Mesh::named(FRAME);
    for [left, bottom, right, top] in sides {
        add_box(
            &mut mesh,
            point(size, left, bottom, BACK),
            point(size, right, top, FRONT),
        );
    }
    mesh.material.colour = FRAME_COLOUR;
    mesh
}

fn canvas(size @ [width, height, _]: [f32; 3]) -> Mesh {
    let inside_frame = |whole: f32| whole - FRAME_METRES - FRAME_METRES;
    let rectangle = Rectangle {
        corner: point(size, FRAME_METRES, FRAME_METRES, CANVAS),
        across: Vector3::x() * inside_frame(width),
        up: Vector3::y() * inside_frame(height),
    };
    let mut mesh = Mesh::named("canvas");
    rectangle.add_to(&mut mesh, Mapping::Stretched);
    mesh
}

/// `across` and `up` are in metres from the model's bottom left.
fn point([width, _, depth]: [f32; 3], across: f32, up: f32, depth_share: f32) -> Point3<f32> {
    Point3::new(across - width / 2.0, up, depth_share * depth)
}
