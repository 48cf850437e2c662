//! Everything that a visit knows, apart from its behaviours: values, history and the stage.

mod board;
mod deed;
mod logic;
mod mind;
mod state;
mod talk;
mod visitor_model;

pub(crate) use board::{Floor, GivenAnswer, Lease, OpenQuestion};
pub(crate) use deed::Deed;
pub(crate) use state::{BeatRecord, Errand, LastReply, SpokenLine, World};
pub(crate) use visitor_model::VisitorModel;
