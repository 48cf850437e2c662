//! The first names that the hosts will say, which staff can edit.

mod file;
mod list;

pub use file::{FILE, NameFile, REMEDY};
pub use list::NameList;
