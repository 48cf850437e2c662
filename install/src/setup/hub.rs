//! Downloads a file from Hugging Face, or from a mirror of it.

use std::fs::{self, OpenOptions};
use std::io::{self, Read};
use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result};
use indicatif::ProgressBar;
use ureq::Agent;
use ureq::tls::{RootCerts, TlsConfig};

use super::packages::Repository;

const HUGGING_FACE: &str = "https://huggingface.co";
const TRIES: usize = 4;

/// Where the files come from.
pub enum Hub {
    HuggingFace,
    /// At this address.
    Mirror(String),
}

/// A download that goes on from whatever is in its file already.
pub struct Transfer<'a> {
    pub into: &'a Path,
    /// The size of the whole file.
    pub bytes: u64,
    pub progress: &'a ProgressBar,
}

impl Hub {
    /// The mirror that `HF_ENDPOINT` names, if it names one.
    pub fn chosen() -> Hub {
        std::env::var("HF_ENDPOINT").map_or(Hub::HuggingFace, Hub::Mirror)
    }

    /// Gets a file of the repository's pinned revision. The caller verifies it.
    pub fn download(&self, repository: Repository, file: &str, transfer: &Transfer) -> Result<()> {
        let address = match self {
            Hub::HuggingFace => HUGGING_FACE,
            Hub::Mirror(address) => address.trim_end_matches('/'),
        };
        let at = |revision: &str| {
            let url = format!("{address}/{}/resolve/{revision}/{file}", repository.name);
            transfer
                .finish(&url)
                .with_context(|| format!("cannot download {url}"))
        };
        match (self, at(repository.revision)) {
            // A mirror can be a plain copy of the files, which knows of no revisions.
            (Hub::Mirror(_), Err(error)) if status_of(&error) == Some(404) => at("main"),
            (_, result) => result,
        }
    }
}

impl Transfer<'_> {
    fn finish(&self, url: &str) -> Result<()> {
        let agent: Agent = Agent::config_builder()
            .tls_config(
                TlsConfig::builder()
                    .root_certs(RootCerts::PlatformVerifier)
                    .build(),
            )
            .timeout_connect(Some(Duration::from_secs(30)))
            .timeout_recv_body(Some(Duration::from_secs(600)))
            .build()
            .into();
        for _ in 1..TRIES {
            match self.resume(&agent, url) {
                Err(error) if !matches!(status_of(&error), Some(400..500)) => continue,
                settled => return settled,
            }
        }
        self.resume(&agent, url)
    }

    fn resume(&self, agent: &Agent, url: &str) -> Result<()> {
        let had = fs::metadata(self.into).map_or(0, |metadata| metadata.len());
        if had >= self.bytes {
            return Ok(());
        }
        let mut request = agent.get(url);
        if had > 0 {
            request = request.header("Range", format!("bytes={had}-"));
        }
        let response = request.call()?;
        let is_resumed = response.status() == 206;
        let mut output = OpenOptions::new()
            .create(true)
            .write(true)
            .append(is_resumed)
            .truncate(!is_resumed)
            .open(self.into)?;
        self.progress.set_position(if is_resumed { had } else { 0 });
        let body = response.into_body().into_reader().take(self.bytes);
        io::copy(&mut self.progress.wrap_read(body), &mut output)?;
        Ok(())
    }
}

fn status_of(error: &anyhow::Error) -> Option<u16> {
    match error.downcast_ref()? {
        ureq::Error::StatusCode(status) => Some(*status),
        _ => None,
    }
}
