//! A human skeleton, and the ways of posing it: bone by bone, by a limb's end, or by a hand's curl.

mod hand;
mod limb;
mod pose;
mod rig;

pub(crate) use hand::Curl;
pub(crate) use limb::Reach;
pub(crate) use pose::{Joint, Skeleton};
