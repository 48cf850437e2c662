//! The data folder: packages, checksums, bundles and repair. It knows nothing of stories or devices.
//!
//! A [`Package`](packages::Package) is something that others made, such as a model or a font.
//! [`setup`] fetches each into the [`Home`](home::Home), from the network or from a [`bundle`]. Its
//! folder gets its name in one move, when it is complete, so set-up can be stopped at any moment and
//! run again. Afterwards a package is opened through `require`, which finds and names any damage.
//!
//! | Layer | Modules |
//! | --- | --- |
//! | Files | [`checksum`], [`durable`], [`home`], [`cache`], `lock`, `archive` |
//! | What a package should hold | [`packages`], `inventory` |
//! | What it does hold | `installed`, [`damage`] |
//! | Getting it | `download`, `unpack`, `replacing`, `installing`, `bundles` |
//! | Whole commands | `commands` |

#![warn(missing_docs)]

mod archive;
mod bundles;
pub mod cache;
pub mod checksum;
mod commands;
pub mod damage;
mod download;
pub mod durable;
#[cfg(test)]
mod fixtures;
pub mod home;
mod installed;
mod installing;
mod inventory;
mod lock;
pub mod packages;
mod replacing;
mod unpack;

pub use commands::{bundle, setup};
pub use installed::{REMEDY, Unusable};
pub use installing::install;
pub use inventory::Depth;
