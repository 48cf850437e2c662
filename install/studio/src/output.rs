//! Printing to a reader who may stop reading.

use std::io::ErrorKind;

/// Whether the error only means that the reader has had enough, as `head` does. That is no failure.
pub fn is_broken_pipe(error: &anyhow::Error) -> bool {
    error
        .downcast_ref::<std::io::Error>()
        .is_some_and(|error| error.kind() == ErrorKind::BrokenPipe)
}
