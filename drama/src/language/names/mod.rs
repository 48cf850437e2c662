//! The first pass, which gathers every declared name so that order in the files does not matter.

mod gather;
mod lookup;
mod memory;
mod prompt;
mod scope;
mod table;

pub(super) use gather::gather;
pub(super) use lookup::Names;
pub(super) use memory::is_remembering;
pub(super) use prompt::read_sentence;
pub(super) use scope::{Scope, read_parameters};
