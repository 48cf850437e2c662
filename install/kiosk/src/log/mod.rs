//! The visit log: a SQLite file in the data folder.
//!
//! | Module | Job |
//! | --- | --- |
//! | `record` | What may be kept of one visit |
//! | `schema`, `store` | The tables, and how a record goes into them |
//! | `day`, `unanswered` | What is read back |
//! | `file` | The file's privacy, and setting it aside if it is damaged |
//! | `writer` | The thread that writes, so that no frame waits for the disk |

mod day;
mod file;
mod record;
mod schema;
mod store;
mod unanswered;
mod writer;

pub use day::Day;
pub use file::{LogFile, count_logged_visits, path_in};
pub use record::Record;
pub use store::{examine, is_damage};
pub use unanswered::unanswered_words;
pub use writer::Log;
