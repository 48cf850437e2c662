//! What is to be drawn in one frame, and the assets that it refers to.

use nalgebra::{Isometry3, Matrix4, Point3, Vector3};

use crate::acting::Repertoire;
use crate::font::Font;
use crate::model::{Mesh, Model};
use crate::overlay::Overlay;

pub(crate) const MOST_LAMPS: usize = 8;
/// The face shapes that one person can have.
pub(crate) const SHAPE_SLOTS: usize = 64;
pub(crate) const NEAR_METRES: f32 = 0.05;
pub(crate) const FAR_METRES: f32 = 200.0;

pub struct Assets {
    pub set: Model,
    /// In the order of the story's characters.
    pub cast: Vec<Model>,
    /// The visitor's hands: the left mesh, then the right.
    pub hands: Model,
    pub repertoire: Repertoire,
    pub font: Font,
}

impl Assets {
    /// The set, the hands, and then the cast.
    pub(crate) fn models(&self) -> impl Iterator<Item = &Model> {
        [&self.set, &self.hands].into_iter().chain(&self.cast)
    }

    /// Every mesh, in the order by which a [`Draw`] counts them, with its model's index.
    pub(crate) fn meshes(&self) -> impl Iterator<Item = (usize, &Mesh)> {
        self.models()
            .enumerate()
            .flat_map(|(index, model)| model.meshes.iter().map(move |mesh| (index, mesh)))
    }
}

impl Model {
    /// The names of its face shapes, in the order of their slots.
    pub(crate) fn shape_names(&self) -> Vec<&str> {
        let mut names: Vec<&str> = self
            .meshes
            .iter()
            .flat_map(|mesh| &mesh.shapes)
            .map(|(name, _)| name.as_str())
            .collect();
        names.sort_unstable();
        names.dedup();
        names.truncate(SHAPE_SLOTS);
        names
    }
}

/// One eye, or a window's camera. It looks along its own -z.
#[derive(Clone, Copy, Debug)]
pub struct View {
    pub pose: Isometry3<f32>,
    /// The tangents of the angles to the left, right, top and bottom edges.
    pub(crate) tangents: [f32; 4],
}

impl View {
    /// `aspect` is the picture's width over its height.
    pub fn looking(
        position: Point3<f32>,
        gaze: Vector3<f32>,
        vertical_degrees: f32,
        aspect: f32,
    ) -> View {
        let up = (vertical_degrees.to_radians() / 2.0).tan();
        let rotation = crate::acting::rig::frame(-gaze, Vector3::y());
        View {
            pose: Isometry3::from_parts(position.into(), rotation),
            tangents: [-up * aspect, up * aspect, up, -up],
        }
    }

    /// The same view from a little to the right.
    pub fn shifted(self, metres: f32) -> View {
        View {
            pose: self.pose * nalgebra::Translation3::new(metres, 0.0, 0.0),
            ..self
        }
    }

    pub(crate) fn clip_from_world(&self) -> Matrix4<f32> {
        let [left, right, up, down] = self.tangents;
        let depth = FAR_METRES / (NEAR_METRES - FAR_METRES);
        let projection = Matrix4::from_row_slice(
            [
                [
                    2.0 / (right - left),
                    0.0,
                    (right + left) / (right - left),
                    0.0,
                ],
                [0.0, 2.0 / (down - up), (up + down) / (down - up), 0.0],
                [0.0, 0.0, depth, depth * NEAR_METRES],
                [0.0, 0.0, -1.0, 0.0],
            ]
            .as_flattened(),
        );
        projection * self.pose.inverse().to_homogeneous()
    }

    pub(crate) fn may_see(&self, centre: Point3<f32>, radius: f32) -> bool {
        let (at, [left, right, up, down]) =
            (self.pose.inverse_transform_point(&centre), self.tangents);
        let within =
            |offset: f32, tangent: f32| offset + at.z * tangent < radius * tangent.hypot(1.0);
        within(at.x, right) && within(-at.x, -left) && within(at.y, up) && within(-at.y, -down)
    }
}

/// How a moving thing is lit where it is.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Surroundings {
    /// Bounced light from above and from below.
    pub ambient: [[f32; 3]; 2],
    /// How much of each lamp reaches it, from 0 to 1.
    pub lamps: [f32; MOST_LAMPS],
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Draw {
    pub mesh: usize,
    pub transform: Matrix4<f32>,
    /// For a skinned mesh: its first bone, its first shape weight, and a point within a metre of all of it.
    pub skin: Option<(u32, u32, Point3<f32>)>,
    pub surroundings: Surroundings,
    /// How brightly it is marked as something that matters.
    pub glow: f32,
}

pub struct Picture {
    pub overlay: Overlay,
    /// From 0, black, to 1.
    pub brightness: f32,
    pub(crate) draws: Vec<Draw>,
    /// The top three rows of each bone's skinning matrix.
    pub(crate) bones: Vec<[[f32; 4]; 3]>,
    pub(crate) weights: Vec<f32>,
    /// For each person, the two feet and the top of the head, which cast their soft shadow.
    pub(crate) figures: Vec<[Point3<f32>; 3]>,
    pub(crate) tint: Vector3<f32>,
    /// From 0, soft, to 1, with deep shadows.
    pub(crate) contrast: f32,
    /// Takes what is life-size beside the visitor onto the set.
    pub(crate) magnified: Matrix4<f32>,
    /// A point that is lit more than the rest, and by how much.
    pub(crate) focus: (Point3<f32>, f32),
}
