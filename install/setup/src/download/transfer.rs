//! What each way of downloading is told of the file that it is to fill.

use std::path::Path;

use indicatif::ProgressBar;

/// One file on its way in.
pub(super) struct Transfer<'a> {
    /// The unfinished file. It may hold the start of the download already.
    pub into: &'a Path,
    /// The size of the whole file.
    pub bytes: u64,
    pub progress: &'a ProgressBar,
}
