//! Collects a set's meshes, gives each its finish, and notes how each is to be lit.

use std::collections::BTreeMap;

use anyhow::Result;
use image::RgbaImage;
use nightcap_drama::set::Finish;
use nightcap_model::{Mesh, Model, Shading};

use super::bake::{Panel, UnlitSet};
use super::geometry::{Mapping, Rectangle, subdivide};
use crate::paint::colour::{parse_hex, to_linear};
use crate::paint::{PORTRAIT, generate_texture};
use crate::pictures::Pictures;

/// Light that is stored at vertices can vary over no shorter distance than the edges between them.
const LONGEST_EDGE_METRES: f32 = 0.2;
/// The place of the opacity in a material's colour.
const OPACITY: usize = 3;

/// A finish of one colour, written `#rrggbb`.
pub fn plain_finish(colour: &str, roughness: f32) -> Finish {
    Finish {
        colour: Some(colour.into()),
        roughness: Some(roughness),
        ..Finish::default()
    }
}

/// A set so far. Where a method takes an `image`, that is the texture that the mesh came with.
#[derive(Default)]
pub struct SetBuilder {
    model: Model,
    /// The generated textures and the story's own pictures, as indices into the model's images.
    textures: BTreeMap<String, usize>,
    panels: Vec<Panel>,
    backdrops: Vec<usize>,
}

impl SetBuilder {
    /// An empty set, whose finishes can name these pictures.
    pub fn new(pictures: &Pictures) -> Result<SetBuilder> {
        let mut builder = SetBuilder::default();
        for (name, image) in pictures.decode()? {
            let index = builder.push_image(image);
            builder.textures.insert(name, index);
        }
        Ok(builder)
    }

    /// Adds part of the prop or door of this name, which the lamps light as it moves.
    pub fn add_moving(
        &mut self,
        name: &str,
        mut mesh: Mesh,
        finish: &Finish,
        image: Option<RgbaImage>,
    ) -> Result<()> {
        mesh.name = name.to_lowercase();
        self.add(mesh, finish, image)
    }

    /// Adds something that stays where it is, and keeps its light in its vertices.
    pub fn add_fixed(
        &mut self,
        mut mesh: Mesh,
        finish: &Finish,
        image: Option<RgbaImage>,
    ) -> Result<()> {
        subdivide(&mut mesh, LONGEST_EDGE_METRES);
        self.add_baked(mesh, finish, image)
    }

    /// Adds flat surfaces, which keep their light in the lightmap.
    pub fn add_panels(&mut self, rectangles: &[Rectangle], finish: &Finish) -> Result<()> {
        let mut mesh = Mesh::default();
        for &rectangle in rectangles {
            self.panels.push(Panel {
                rectangle,
                mesh: self.model.meshes.len(),
                first_vertex: mesh.vertices.len(),
            });
            rectangle.add_to(&mut mesh, Mapping::Tiled);
        }
        self.add_baked(mesh, finish, None)
    }

    /// Adds a far view, which the lamps do not reach.
    pub fn add_backdrop(&mut self, mesh: Mesh, finish: &Finish) -> Result<()> {
        self.backdrops.push(self.model.meshes.len());
        self.add_baked(mesh, finish, None)
    }

    /// All that was added, ready for baking.
    pub fn into_unlit(mut self) -> UnlitSet {
        self.model.lighting.portrait = self.textures.get(PORTRAIT).copied();
        UnlitSet {
            model: self.model,
            panels: self.panels,
            backdrops: self.backdrops,
        }
    }

    /// What is baked has no name, and cannot be seen through.
    fn add_baked(
        &mut self,
        mut mesh: Mesh,
        finish: &Finish,
        image: Option<RgbaImage>,
    ) -> Result<()> {
        mesh.name.clear();
        mesh.material.shading = Shading::Baked;
        let opaque = Finish {
            opacity: Some(1.0),
            ..finish.clone()
        };
        self.add(mesh, &opaque, image)
    }

    fn add(&mut self, mut mesh: Mesh, finish: &Finish, image: Option<RgbaImage>) -> Result<()> {
        let material = &mut mesh.material;
        if let Some(name) = &finish.texture {
            material.texture = Some(self.named_texture(name)?);
            material.colour = [1.0; 4];
        } else if finish.colour.is_none() {
            material.texture = image.map(|image| self.shared_image(image));
        }
        if let Some(colour) = &finish.colour {
            let linear = to_linear(parse_hex(colour)?);
            material.colour[..OPACITY].copy_from_slice(linear.as_slice());
        }
        let share_or = |given: Option<f32>, usual: f32| given.unwrap_or(usual).clamp(0.0, 1.0);
        material.colour[OPACITY] = share_or(finish.opacity, material.colour[OPACITY]);
        material.roughness = share_or(finish.roughness, material.roughness);
        material.metal = share_or(finish.metal, 0.0);
        material.glow = finish.glow.unwrap_or(0.0);
        if !mesh.indices.is_empty() {
            self.model.meshes.push(mesh);
        }
        Ok(())
    }

    /// A generated texture is painted when it is first asked for.
    fn named_texture(&mut self, name: &str) -> Result<usize> {
        if let Some(index) = self.textures.get(name) {
            return Ok(*index);
        }
        let index = self.push_image(generate_texture(name)?);
        self.textures.insert(name.into(), index);
        Ok(index)
    }

    /// Four chairs of one model need only one copy of its texture.
    fn shared_image(&mut self, image: RgbaImage) -> usize {
        let known = self.model.images.iter().position(|known| *known == image);
        known.unwrap_or_else(|| self.push_image(image))
    }

    fn push_image(&mut self, image: RgbaImage) -> usize {
        self.model.images.push(image);
        self.model.images.len() - 1
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::set::geometry::cushion;

    fn mesh() -> Mesh {
        cushion([0.1; 3])
    }

    #[test]
    fn only_what_moves_has_a_name_and_can_be_seen_through() {
        let glass = Finish {
            opacity: Some(0.25),
            ..Finish::default()
        };
        let mut builder = SetBuilder::default();

        builder.add_moving("Vase", mesh(), &glass, None).unwrap();
        builder.add_fixed(mesh(), &glass, None).unwrap();

        let meshes = &builder.model.meshes;
        assert_eq!(meshes[0].name, "vase");
        assert_eq!(meshes[0].material.colour[OPACITY], 0.25);
        assert_eq!(meshes[1].name, "");
        assert_eq!(meshes[1].material.colour[OPACITY], 1.0);
    }

    #[test]
    fn a_models_own_texture_is_stored_once_and_gives_way_to_a_colour() {
        let own = || Some(RgbaImage::new(1, 1));
        let mut builder = SetBuilder::default();

        for finish in [
            Finish::default(),
            Finish::default(),
            plain_finish("#ff0000", 0.5),
        ] {
            builder.add_fixed(mesh(), &finish, own()).unwrap();
        }

        let textures = [0, 1, 2].map(|index| builder.model.meshes[index].material.texture);
        assert_eq!(textures, [Some(0), Some(0), None]);
        assert_eq!(builder.model.images.len(), 1);
    }
}
