//! Downloads a file from Hugging Face, or from a mirror of it.

use std::fs::{self, File};
use std::io::{self, Read};
use std::time::Duration;

use anyhow::{Context, Result};
use ureq::Agent;
use ureq::http::StatusCode;
use ureq::tls::{RootCerts, TlsConfig};

use super::transfer::Transfer;
use crate::packages::Repository;

const HUGGING_FACE: &str = "https://huggingface.co";
const TRIES: usize = 4;
const CONNECT_TIMEOUT: Duration = Duration::from_secs(30);
const BODY_TIMEOUT: Duration = Duration::from_secs(600);

/// Where the files come from.
pub(super) enum Hub {
    HuggingFace,
    /// At this address.
    Mirror(String),
}

impl Hub {
    /// The mirror that `HF_ENDPOINT` names, if it names one.
    pub fn chosen() -> Hub {
        std::env::var("HF_ENDPOINT").map_or(Hub::HuggingFace, Hub::Mirror)
    }

    /// Gets a file of the repository's pinned revision. The caller verifies it.
    pub fn download(&self, repository: Repository, file: &str, transfer: &Transfer) -> Result<()> {
        let download_at = |revision: &str| {
            let url = format!(
                "{}/{}/resolve/{revision}/{file}",
                self.address(),
                repository.name
            );
            download_with_retries(&url, transfer).with_context(|| format!("cannot download {url}"))
        };
        let is_not_found = |error| status_of(error) == Some(StatusCode::NOT_FOUND);
        let outcome = download_at(repository.revision);
        // A mirror can be a plain copy of the files, which knows of no revisions.
        if matches!(self, Hub::Mirror(_)) && outcome.as_ref().is_err_and(is_not_found) {
            return download_at("main");
        }
        outcome
    }

    fn address(&self) -> &str {
        match self {
            Hub::HuggingFace => HUGGING_FACE,
            Hub::Mirror(address) => address.trim_end_matches('/'),
        }
    }
}

fn download_with_retries(url: &str, transfer: &Transfer) -> Result<()> {
    let agent = agent();
    for _ in 1..TRIES {
        match resume(&agent, url, transfer) {
            Err(error) if !is_refusal(&error) => continue,
            settled => return settled,
        }
    }
    resume(&agent, url, transfer)
}

/// It trusts the system's certificates, among which a venue may have put its proxy's.
fn agent() -> Agent {
    let tls = TlsConfig::builder()
        .root_certs(RootCerts::PlatformVerifier)
        .build();
    Agent::config_builder()
        .tls_config(tls)
        .timeout_connect(Some(CONNECT_TIMEOUT))
        .timeout_recv_body(Some(BODY_TIMEOUT))
        .build()
        .into()
}

/// Asks for what the file still lacks. A server may send all of it instead.
fn resume(agent: &Agent, url: &str, transfer: &Transfer) -> Result<()> {
    let bytes_held = fs::metadata(transfer.into).map_or(0, |metadata| metadata.len());
    if bytes_held >= transfer.bytes {
        return Ok(());
    }
    let mut request = agent.get(url);
    if bytes_held > 0 {
        request = request.header("Range", format!("bytes={bytes_held}-"));
    }
    let response = request.call()?;

    let is_resumed = response.status() == StatusCode::PARTIAL_CONTENT;
    let mut output = File::options()
        .create(true)
        .write(true)
        .append(is_resumed)
        .truncate(!is_resumed)
        .open(transfer.into)?;
    let bytes_kept = if is_resumed { bytes_held } else { 0 };
    transfer.progress.set_position(bytes_kept);
    let body = response.into_body().into_reader().take(transfer.bytes);
    io::copy(&mut transfer.progress.wrap_read(body), &mut output)?;
    Ok(())
}

/// Whether the server said no, so that asking again would not help.
fn is_refusal(error: &anyhow::Error) -> bool {
    status_of(error).is_some_and(|status| status.is_client_error())
}

fn status_of(error: &anyhow::Error) -> Option<StatusCode> {
    match error.downcast_ref()? {
        ureq::Error::StatusCode(status) => StatusCode::from_u16(*status).ok(),
        _ => None,
    }
}
