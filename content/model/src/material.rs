//! How a surface takes the light.

use serde::{Deserialize, Serialize};

/// Which way of lighting a surface the renderer uses.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Shading {
    /// Lit by the lamps as it moves.
    #[default]
    Plain,
    /// It never moves, and its light is stored.
    Baked,
    /// A person's face and body.
    Skin,
    /// Thin strands, whose edges are blended.
    Hair,
    /// A wet eyeball.
    Eye,
}

/// The look of one mesh, in the terms of glTF's metallic-roughness model.
#[derive(Clone, Debug, PartialEq)]
pub struct Material {
    /// Multiplies the texture. The opacity is last.
    pub colour: [f32; 4],
    /// An index into the model's images.
    pub texture: Option<usize>,
    /// From 0, a mirror, to 1, matt.
    pub roughness: f32,
    /// From 0, no metal, to 1, bare metal.
    pub metal: f32,
    /// How brightly it shines by itself, as a multiple of its colour.
    pub glow: f32,
    /// How the renderer lights it.
    pub shading: Shading,
}

impl Default for Material {
    fn default() -> Material {
        Material {
            colour: [1.0; 4],
            texture: None,
            roughness: 0.8,
            metal: 0.0,
            glow: 0.0,
            shading: Shading::Plain,
        }
    }
}
