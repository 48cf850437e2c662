//! Makes discourse acts of a chart: runs the rules, settles their conflicts, and finds each act's
//! target, addressee and topic.

mod addressing;
mod advice;
mod arguments;
mod conflicts;
mod corrections;
mod findings;
mod request;
mod topics;

pub(super) use addressing::called;
pub(super) use arguments::situate_in_passage;
pub(super) use corrections::corrected_acts;
pub(super) use findings::{Finding, find_acts, has_social_act};
