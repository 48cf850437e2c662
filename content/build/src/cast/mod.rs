//! Builds a person from a cast recipe: a shaped body with a skeleton, face shapes, skin, hair and
//! clothes.
//!
//! The body is MakeHuman's base mesh, moved by weighted shape targets. Everything else follows its
//! vertices: each bone sits among some of them, and each vertex of a part is tied to three.

mod base_mesh;
mod figure;
mod files;
mod hands;
mod look;
mod occlusion;
mod parts;
mod person;
mod proxy;
mod skeleton;
mod surface;
mod textures;
mod trial;

pub use hands::hands;
pub use look::Look;
pub use person::person;
pub use trial::person_faults;
