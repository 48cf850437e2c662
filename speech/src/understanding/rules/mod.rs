//! What words mean by themselves: by a story's rules, and failing those by its nearest examples.

mod cleaning;
mod examples;
mod reading;
mod rule_tests;
mod sentence;
mod understander;
mod voting;

pub use reading::Reading;
pub(super) use reading::to_hundredths;
pub(super) use sentence::{Person, Sentence};
pub use understander::Understander;
