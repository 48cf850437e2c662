//! Takes in what the visitor says and does, and chooses and plays the reply.

mod answers;
mod candidates;
mod context;
mod dispatch;
mod listening;
mod meaning;
mod noticing;
mod reactions;
mod references;
mod repair;
mod take_back;

pub(crate) use dispatch::Origin;
pub(crate) use listening::Listening;
