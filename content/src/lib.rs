//! The built-in stories and recipes, and the code that builds a cast and a set from recipes.

mod cast;
mod dressing;
mod files;
mod glb;
mod offers;
mod paint;
mod pictures;
mod rays;
mod recipe_faults;
mod recipes;
mod set;
mod shelf;
mod simplify;
mod text;
mod visitors;

pub use files::{file_key, on_disk};
pub use offers::{first_names, name_pronunciations, phrases};
pub use recipes::{Materials, Recipe, Recipes, repertoire};
pub use shelf::{DEFAULT_STORY, Shelf, built_in_stories};
pub use text::{parse_toml, read_source};
pub use visitors::{Temperament, temperaments, turn_sentences};
