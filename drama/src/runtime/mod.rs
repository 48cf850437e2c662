//! The behaviour runtime: a tree of running steps, walked once in each step of the story.
//!
//! It follows ABL, Façade's behaviour language: goals that try their behaviours, steps in sequence or side
//! by side, and joint behaviours that characters enter and leave together.

mod action;
mod cutting;
mod estimate;
mod frame;
mod fuzzy_choice;
mod lookahead;
mod pose;
mod protection;
mod speak;
mod tree;

pub(crate) use cutting::cut_unwanted_lines;
pub(crate) use estimate::Estimates;
pub(crate) use frame::{Frame, Status};
pub(crate) use lookahead::Lookahead;
pub(crate) use tree::{JOINED, Node, Pursuit, State, draw_excuse};
