//! Reads the fetched human: its base mesh, shape targets and rig, and the parts that are fitted to it.

use std::collections::{BTreeMap, BTreeSet};
use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use nalgebra::Vector3;
use serde::Deserialize;
use serde::de::DeserializeOwned;

/// One vector for each vertex. The sources measure in decimetres.
pub(super) type Field = Vec<Vector3<f32>>;
/// Each corner's vertex, and its place in the texture.
pub(super) type Polygon = Vec<(usize, usize)>;

fn read(path: &Path) -> Result<String> {
    let (file, mut text) = (
        std::fs::File::open(path).with_context(|| format!("there is no {}", path.display()))?,
        String::new(),
    );
    if path.extension().is_some_and(|ending| ending == "gz") {
        flate2::read::GzDecoder::new(file).read_to_string(&mut text)?;
    } else {
        (&file).read_to_string(&mut text)?;
    }
    Ok(text)
}

fn read_json<T: DeserializeOwned>(path: &Path) -> Result<T> {
    serde_json::from_str(&read(path)?).with_context(|| format!("cannot read {}", path.display()))
}

pub(super) struct Base {
    folder: PathBuf,
    pub positions: Field,
    pub uvs: Vec<[f32; 2]>,
    /// Of the body alone. The other vertices are helpers, to which joints and parts are tied.
    pub polygons: Vec<Polygon>,
    pub groups: BTreeMap<String, BTreeSet<usize>>,
}

#[derive(Deserialize)]
pub(super) struct Joint {
    pub parent: Option<String>,
    pub head: Anchor,
    pub tail: Anchor,
}

#[derive(Clone, Default, Deserialize)]
#[serde(default)]
pub(super) struct Anchor {
    pub cube_name: String,
    pub vertex_indices: Vec<usize>,
}

impl Base {
    pub fn open(folder: &Path) -> Result<Base> {
        let mut base = Base {
            folder: folder.into(),
            positions: Vec::new(),
            uvs: Vec::new(),
            polygons: Vec::new(),
            groups: BTreeMap::new(),
        };
        let (text, mut group) = (read(&folder.join("mpfb2/3dobjs/base.obj"))?, "");
        for (kind, rest) in text.lines().filter_map(|line| line.split_once(' ')) {
            let numbers = || {
                rest.split_whitespace()
                    .filter_map(|number| number.parse::<f32>().ok())
            };
            match kind {
                "v" => base.positions.push(Vector3::from_iterator(numbers())),
                "vt" => base
                    .uvs
                    .push(nalgebra::Vector2::from_iterator(numbers()).into()),
                "g" => group = rest.trim(),
                "f" => {
                    let corner = |text: &str| {
                        let mut indices = text
                            .split('/')
                            .map(|index| index.parse::<usize>().ok()?.checked_sub(1));
                        Some((indices.next()??, indices.next()??))
                    };
                    let polygon: Polygon = rest
                        .split_whitespace()
                        .map(corner)
                        .collect::<Option<_>>()
                        .context("base.obj has a broken face")?;
                    base.groups
                        .entry(group.into())
                        .or_default()
                        .extend(polygon.iter().map(|(vertex, _)| vertex));
                    base.polygons.extend((group == "body").then_some(polygon));
                }
                _ => {}
            }
        }
        Ok(base)
    }

    fn target(&self, path: &Path) -> Result<Field> {
        let mut field = vec![Vector3::zeros(); self.positions.len()];
        for line in read(path)?.lines() {
            let mut words = line.split_whitespace();
            if let Some(shift) = words
                .next()
                .and_then(|vertex| field.get_mut(vertex.parse::<usize>().ok()?))
            {
                shift
                    .iter_mut()
                    .zip(words)
                    .for_each(|(axis, word)| *axis = word.parse().unwrap_or(0.0));
            }
        }
        Ok(field)
    }

    /// The vertices with these targets mixed in. A `*` in a name stands for both `l` and `r`.
    pub fn shaped(&self, targets: &BTreeMap<String, f32>) -> Result<Field> {
        let mut positions = self.positions.clone();
        for (name, weight) in targets {
            for name in BTreeSet::from(["l", "r"].map(|side| name.replace('*', side))) {
                let shifts =
                    self.target(&self.folder.join(format!("mpfb2/targets/{name}.target.gz")))?;
                positions
                    .iter_mut()
                    .zip(shifts)
                    .for_each(|(position, shift)| *position += shift * *weight);
            }
        }
        Ok(positions)
    }

    /// The 52 shapes of a face, by name.
    pub fn face_shapes(&self) -> Result<BTreeMap<String, Field>> {
        let folders = std::fs::read_dir(self.folder.join("faceunits01/targets"))?.flatten();
        let files = folders
            .flat_map(|folder| std::fs::read_dir(folder.path()))
            .flatten()
            .flatten()
            .map(|file| file.path());
        let targets =
            files.filter(|path| path.extension().is_some_and(|ending| ending == "target"));
        targets
            .map(|path| {
                Ok((
                    path.file_stem()
                        .unwrap_or_default()
                        .to_string_lossy()
                        .into_owned(),
                    self.target(&path)?,
                ))
            })
            .collect()
    }

    pub fn joints(&self) -> Result<BTreeMap<String, Joint>> {
        read_json(&self.folder.join("mpfb2/rigs/standard/rig.game_engine.json"))
    }

    /// For each bone, the vertices that it moves and by what share.
    pub fn weights(&self) -> Result<BTreeMap<String, Vec<(usize, f32)>>> {
        #[derive(Deserialize)]
        struct File {
            weights: BTreeMap<String, Vec<(usize, f32)>>,
        }
        Ok(read_json::<File>(
            &self
                .folder
                .join("mpfb2/rigs/standard/weights.game_engine.json"),
        )?
        .weights)
    }

    pub fn mask(&self, name: &str) -> PathBuf {
        self.folder.join(format!("mpfb2/textures/mpfb_{name}.jpg"))
    }
}

/// Hair, eyes, teeth or clothes: each vertex is tied to three of the base mesh.
#[derive(Deserialize)]
pub(super) struct Proxy {
    #[serde(rename = "ref_vIdxs")]
    pub anchors: Vec<[usize; 3]>,
    pub weights: Vec<[f32; 3]>,
    pub offsets: Vec<[f32; 3]>,
    faces: Vec<usize>,
    uvs: Vec<Vec<f32>>,
    materials: Vec<serde_json::Value>,
    metadata: serde_json::Value,
}

impl Proxy {
    pub fn open(folder: &Path) -> Result<Proxy> {
        read_json(
            &folder
                .join(folder.file_name().unwrap_or_default())
                .with_extension("json"),
        )
    }

    /// Carries a field over from the base mesh.
    pub fn fit(&self, field: &Field) -> Field {
        self.anchors
            .iter()
            .zip(&self.weights)
            .map(|(anchors, weights)| {
                anchors
                    .iter()
                    .zip(weights)
                    .map(|(anchor, weight)| field[*anchor] * *weight)
                    .sum()
            })
            .collect()
    }

    pub fn uvs(&self) -> Vec<[f32; 2]> {
        self.uvs
            .first()
            .map_or(Vec::new(), |numbers| numbers.as_chunks().0.to_vec())
    }

    /// Each is stored as flags, whose lowest bit marks a quad; its vertices; a material; and its places in the texture.
    pub fn polygons(&self) -> Result<Vec<Polygon>> {
        let (mut rest, mut polygons) = (self.faces.as_slice(), Vec::new());
        while let Some((flags, after)) = rest.split_first() {
            let corners = 3 + (flags & 1);
            ensure!(
                flags | 1 == 11 && after.len() > 2 * corners,
                "its faces are in an unknown form"
            );
            polygons.push(
                (0..corners)
                    .map(|corner| (after[corner], after[corners + 1 + corner]))
                    .collect(),
            );
            rest = &after[2 * corners + 1..];
        }
        Ok(polygons)
    }

    pub fn texture(&self) -> Option<&str> {
        self.materials.first()?["mapDiffuse"].as_str()
    }

    /// Whether it covers this vertex of the body.
    pub fn hides(&self, vertex: usize) -> bool {
        let flag = &self.metadata["deleteVerts"][vertex];
        flag.as_bool()
            .unwrap_or_else(|| flag.as_f64().is_some_and(|flag| flag != 0.0))
    }
}
