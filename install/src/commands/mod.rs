//! The commands that are small enough for a file each.

mod audit;
mod check;
mod doctor;
mod listen;
mod record;
mod run;
mod sheets;
mod shot;
mod studio;
mod unanswered;
mod understand;

pub use audit::{Audit, audit};
pub use check::{check, write_ids};
pub use doctor::doctor;
pub use listen::listen;
pub use record::{installed_synthesiser, record, synthesiser};
pub use run::run;
pub use sheets::sheets;
pub use shot::shot;
pub use studio::studio_script;
pub use unanswered::unanswered;
pub use understand::{too_long, understand};
