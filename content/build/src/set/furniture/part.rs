//! What a model is made of, before a recipe gives it a finish.

use image::RgbaImage;
use nightcap_model::Mesh;

/// All of a model that is of one material. The model's origin is at the middle of its base.
pub struct Part {
    /// It has the material's name, by which a recipe picks it out.
    pub mesh: Mesh,
    /// The material's own texture.
    pub image: Option<RgbaImage>,
}

impl Part {
    pub fn untextured(mesh: Mesh) -> Part {
        Part { mesh, image: None }
    }
}
