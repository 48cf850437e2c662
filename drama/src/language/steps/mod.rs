//! Reads what is played, and lowers it to steps. Like the grammar, this is recursive: a block holds
//! questions and follow-ups, which hold blocks.

mod blocks;
mod dialogue;
mod directions;
mod goals;
mod guards;
mod leaves;
mod question;
mod replies;
mod triggers;
mod wording;

pub(super) use dialogue::is_dialogue;
