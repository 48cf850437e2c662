//! Gets one download into the downloads folder. A file has its final name only once it is verified.

mod client;
mod hub;
mod transfer;

use std::fs::{self, File};
use std::path::{Path, PathBuf};

use anyhow::Result;
use indicatif::{ProgressBar, ProgressStyle};

use self::client::Client;
use self::hub::Hub;
use self::transfer::Transfer;
use crate::checksum::verify;
use crate::durable::{self, UNFINISHED};
use crate::packages::{Download, Origin};

const PROGRESS_TEMPLATE: &str = "{msg:34} {wide_bar} {decimal_bytes:>10} of {decimal_total_bytes}";

/// Gets the file unless the folder has it already, and returns its path. It shows its progress.
pub(crate) fn fetch(download: &Download, folder: &Path) -> Result<PathBuf> {
    let path = folder.join(download.file);
    // A file with no checksum of its own cannot be told from a damaged one.
    if download.sha256.is_some() && verify(&path, download.sha256).is_ok() {
        return Ok(path);
    }
    let partial = folder.join(format!("{}{UNFINISHED}", download.file));
    let progress = ProgressBar::new(download.bytes)
        .with_style(ProgressStyle::with_template(PROGRESS_TEMPLATE)?)
        .with_message(download.file);
    let transfer = Transfer {
        into: &partial,
        bytes: download.bytes,
        progress: &progress,
    };
    let completed = complete(download, &transfer);
    progress.finish_and_clear();
    completed?;

    File::options().append(true).open(&partial)?.sync_all()?;
    durable::rename(&partial, &path)?;
    Ok(path)
}

/// After a power cut, what an earlier try left can be anything. So a resumed file that turns out
/// wrong is fetched once more, from its start.
fn complete(download: &Download, transfer: &Transfer) -> Result<()> {
    let is_resumed = transfer.into.exists();
    match attempt(download, transfer) {
        Err(_) if is_resumed && !transfer.into.exists() => attempt(download, transfer),
        outcome => outcome,
    }
}

/// A transfer that breaks off leaves its file, to be resumed. One with a wrong checksum does not.
fn attempt(download: &Download, transfer: &Transfer) -> Result<()> {
    match download.origin {
        Origin::Hub(repository, file) => Hub::chosen().download(repository, file, transfer)?,
        Origin::Pip(wheel) => Client::pip(wheel).download(transfer)?,
        Origin::Npm(package) => Client::npm(package).download(transfer)?,
        Origin::Apt(package) => Client::apt(package).download(transfer)?,
    }
    let verified = verify(transfer.into, download.sha256);
    if verified.is_err() {
        let _ = fs::remove_file(transfer.into);
    }
    verified
}
