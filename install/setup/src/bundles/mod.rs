//! A bundle: the installed packages in one folder, with checksums and credits, for a machine with
//! no network.

mod layout;
mod reading;
mod writing;

pub(crate) use layout::is_bundle;
pub(crate) use reading::install;
pub(crate) use writing::write;
