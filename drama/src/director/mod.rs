//! The directors, which choose what the runtime runs.
//!
//! | Module | Chooses |
//! | --- | --- |
//! | `beats` | The next scene and beat, as Façade's drama manager does |
//! | `roles` | What each character does of their own accord, under a plot plan |
//! | `replies` | What answers the visitor |
//! | `senses` | Which of the visitor's lingering deeds counts as an act |
//! | `approach` | Who walks over to a visitor who cannot walk |

mod approach;
mod beats;
mod replies;
mod roles;
mod senses;
mod watch;

pub(crate) use approach::approach_visitor;
pub(crate) use beats::{BeatDirector, Verdict};
pub(crate) use replies::{Listening, Origin};
pub(crate) use roles::RoleDirector;
pub(crate) use senses::Senses;
pub(crate) use watch::WATCH_PERIOD;
