//! Builds people, hands and sets from their parsed recipes, as binary glTF. It knows nothing of
//! Vulkan, OpenXR, or where recipes are kept.
//!
//! Building takes seconds. [`person_faults`] and [`set_faults`] try a recipe without the slow work.

#![warn(missing_docs)]

mod cast;
mod export;
mod glb;
mod package_folders;
mod paint;
mod pictures;
mod rays;
mod set;
mod simplify;

pub use cast::{Look, person_faults};
pub use export::{FINGERPRINT, build_hands, build_person, build_set};
pub use package_folders::PackageFolders;
pub use pictures::Pictures;
pub use set::set_faults;
