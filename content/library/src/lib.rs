//! The built-in stories, voices and recipes, and story folders. It knows nothing of how a story
//! runs or looks.
//!
//! [`StoryFiles`] finds the files of one story, whether it is built in or lies in a writer's folder.
//! Where a story has no library or recipe of its own, the built-in one stands in.
//!
//! An error that has a file and a line is a [`Diagnostic`](nightcap_drama::Diagnostic) inside the
//! `anyhow` error, so a caller can list it among a story's other problems.

#![warn(missing_docs)]

mod dressing;
mod embedded;
mod file_names;
mod phrases;
mod story_files;
mod story_folder;
mod temperaments;
mod text;
mod toml_file;
mod turn_sentences;
mod visitor_names;

pub use dressing::redressed;
pub use embedded::embedded_source;
pub use file_names::{file_key, on_disk};
pub use phrases::phrases;
pub use story_files::{DEFAULT_STORY, StoryFiles, built_in_stories, named_set};
pub use temperaments::{Temperament, temperaments};
pub use text::read_source;
pub use toml_file::{parse_recipe, parse_toml};
pub use turn_sentences::turn_sentences;
pub use visitor_names::{first_names, name_pronunciations};
