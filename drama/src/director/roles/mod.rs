//! Runs the characters' roles side by side under a plot plan, whenever no beat has the stage.

mod agent;
mod director;
mod plotter;

pub(crate) use director::RoleDirector;
