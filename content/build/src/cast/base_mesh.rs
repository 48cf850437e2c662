//! Reads the fetched human: its base mesh, shape targets and rig.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use nalgebra::{Vector2, Vector3};
use serde::Deserialize;

use super::files::{read_json, read_text};

/// The body and the wardrobe measure in decimetres.
pub const METRES_PER_UNIT: f32 = 0.1;

/// One vector for each vertex: where they are, or how far they move.
pub type Field = Vec<Vector3<f32>>;

/// The movement of each face shape, by name.
pub type FaceFields = BTreeMap<String, Field>;

/// A corner of a polygon. One vertex has several places in the texture where it lies on a seam.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Corner {
    pub vertex: usize,
    pub uv: usize,
}

pub type Polygon = Vec<Corner>;

/// The person's own left or right.
#[derive(Clone, Copy)]
pub enum Side {
    Left,
    Right,
}

impl Side {
    pub const BOTH: [Side; 2] = [Side::Left, Side::Right];

    /// How the names of bones, groups and targets spell it.
    pub fn letter(self) -> &'static str {
        match self {
            Side::Left => "l",
            Side::Right => "r",
        }
    }

    /// Whether a point of the body at rest is on this side.
    pub fn holds(self, [x, _, _]: [f32; 3]) -> bool {
        match self {
            Side::Left => x > 0.0,
            Side::Right => x < 0.0,
        }
    }
}

/// A bone, as the rig's file has it.
#[derive(Deserialize)]
pub struct Joint {
    pub parent: Option<String>,
    pub head: Anchor,
    pub tail: Anchor,
}

/// A point that follows the body's shape: the middle of a group of vertices, or else of a list.
#[derive(Clone, Default, Deserialize)]
#[serde(default)]
pub struct Anchor {
    pub cube_name: String,
    pub vertex_indices: Vec<usize>,
}

/// The human before it is shaped.
#[derive(Default)]
pub struct BaseMesh {
    folder: PathBuf,
    positions: Field,
    pub uvs: Vec<[f32; 2]>,
    /// Of the body alone. The other vertices are helpers, to which joints and parts are tied.
    pub polygons: Vec<Polygon>,
    /// The vertices of each named group.
    pub groups: BTreeMap<String, BTreeSet<usize>>,
}

impl BaseMesh {
    pub fn open(folder: &Path) -> Result<BaseMesh> {
        let text = read_text(&folder.join("mpfb2/3dobjs/base.obj"))?;
        Ok(BaseMesh {
            folder: folder.into(),
            ..BaseMesh::parse(&text)?
        })
    }

    /// Targets and parts name vertices by their numbers in this OBJ file, which a general loader
    /// would not keep.
    fn parse(obj: &str) -> Result<BaseMesh> {
        let mut base = BaseMesh::default();
        let mut group = "";
        for (keyword, rest) in obj.lines().filter_map(|line| line.split_once(' ')) {
            let words = rest.split_whitespace();
            let numbers = words.clone().filter_map(|word| word.parse::<f32>().ok());
            match keyword {
                "v" => base.positions.push(Vector3::from_iterator(numbers)),
                "vt" => base.uvs.push(Vector2::from_iterator(numbers).into()),
                "g" => group = rest.trim(),
                "f" => {
                    let polygon: Option<Polygon> = words.map(parse_corner).collect();
                    base.add_polygon(group, polygon.context("base.obj has a broken face")?);
                }
                _ => {}
            }
        }
        Ok(base)
    }

    fn add_polygon(&mut self, group: &str, polygon: Polygon) {
        let members = self.groups.entry(group.into()).or_default();
        members.extend(polygon.iter().map(|corner| corner.vertex));
        if group == "body" {
            self.polygons.push(polygon);
        }
    }

    /// The vertices of the body itself, each as often as a polygon uses it.
    pub fn skin_vertices(&self) -> impl Iterator<Item = usize> {
        self.polygons.iter().flatten().map(|corner| corner.vertex)
    }

    /// The vertices with these targets mixed in. A `*` in a name stands for both `l` and `r`.
    pub fn shaped(&self, targets: &BTreeMap<String, f32>) -> Result<Field> {
        let mut positions = self.positions.clone();
        for (pattern, weight) in targets {
            let names = BTreeSet::from(Side::BOTH.map(|side| pattern.replace('*', side.letter())));
            for name in names {
                let path = self.folder.join(format!("mpfb2/targets/{name}.target.gz"));
                let shifts = self.parse_target(&read_text(&path)?);
                for (position, shift) in positions.iter_mut().zip(shifts) {
                    *position += shift * *weight;
                }
            }
        }
        Ok(positions)
    }

    /// The 52 shapes of a face, in metres.
    pub fn face_shapes(&self) -> Result<FaceFields> {
        let mut shapes = FaceFields::new();
        for folder in fs::read_dir(self.folder.join("faceunits01/targets"))?.flatten() {
            let Ok(files) = fs::read_dir(folder.path()) else {
                continue;
            };
            for path in files.flatten().map(|file| file.path()) {
                if path.extension().is_none_or(|ending| ending != "target") {
                    continue;
                }
                let name = path.file_stem().unwrap_or_default().to_string_lossy();
                let shifts = self.parse_target(&read_text(&path)?);
                let in_metres = shifts.iter().map(|shift| shift * METRES_PER_UNIT);
                shapes.insert(name.into_owned(), in_metres.collect());
            }
        }
        Ok(shapes)
    }

    /// Each line of a target is a vertex's number, and how far it moves on each axis.
    fn parse_target(&self, text: &str) -> Field {
        let mut shifts = vec![Vector3::zeros(); self.positions.len()];
        for line in text.lines() {
            let mut words = line.split_whitespace();
            let vertex = words.next().and_then(|word| word.parse::<usize>().ok());
            let Some(shift) = vertex.and_then(|vertex| shifts.get_mut(vertex)) else {
                continue;
            };
            for (component, word) in shift.iter_mut().zip(words) {
                *component = word.parse().unwrap_or(0.0);
            }
        }
        shifts
    }

    /// The rig's bones, by name.
    pub fn joints(&self) -> Result<BTreeMap<String, Joint>> {
        read_json(&self.folder.join("mpfb2/rigs/standard/rig.game_engine.json"))
    }

    /// For each bone, the vertices that it moves and by what share.
    pub fn weights(&self) -> Result<BTreeMap<String, Vec<(usize, f32)>>> {
        #[derive(Deserialize)]
        struct File {
            weights: BTreeMap<String, Vec<(usize, f32)>>,
        }
        let path = self
            .folder
            .join("mpfb2/rigs/standard/weights.game_engine.json");
        Ok(read_json::<File>(&path)?.weights)
    }

    /// The image that is white over one region of the skin's texture, such as the lips.
    pub fn mask_path(&self, name: &str) -> PathBuf {
        self.folder.join(format!("mpfb2/textures/mpfb_{name}.jpg"))
    }
}

/// Reads `VERTEX/UV`, both of which count from 1.
fn parse_corner(word: &str) -> Option<Corner> {
    let mut numbers = word.split('/');
    let mut next_index = || numbers.next()?.parse::<usize>().ok()?.checked_sub(1);
    Some(Corner {
        vertex: next_index()?,
        uv: next_index()?,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    const OBJ: &str = "v 0 0 0\nv 1 0 0\nv 0 1 0\nv 0 0 1\nvt 0 0\n\
        g body\nf 1/1 2/1 3/1\ng joint-neck\nf 2/1 3/1 4/1\n";

    #[test]
    fn helpers_are_grouped_but_are_not_skin() {
        let base = BaseMesh::parse(OBJ).unwrap();

        assert_eq!(base.skin_vertices().collect::<Vec<_>>(), [0, 1, 2]);
        assert_eq!(base.groups["joint-neck"], BTreeSet::from([1, 2, 3]));
    }

    #[test]
    fn a_face_with_no_place_in_the_texture_is_refused() {
        assert!(BaseMesh::parse("f 1 2 3").is_err());
    }

    #[test]
    fn a_target_moves_only_the_vertices_that_it_names() {
        let base = BaseMesh::parse(OBJ).unwrap();

        let shifts = base.parse_target("# a comment\n1 0 .5 -1\n99 1 1 1\n");

        let still = Vector3::zeros();
        assert_eq!(shifts, [still, Vector3::new(0.0, 0.5, -1.0), still, still]);
    }
}
