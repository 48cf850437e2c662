//! Opens ONNX models, with the runtime library loaded on first use.

use std::path::Path;
use std::sync::Mutex;

use anyhow::{Result, anyhow};
use ort::environment::Environment;
use ort::session::Session;
use ort::session::builder::SessionBuilder;

static ENVIRONMENT: Mutex<Option<Environment>> = Mutex::new(None);

pub(crate) fn open(library: &Path, model: &[u8]) -> Result<Session> {
    session_builder(library)?
        .commit_from_memory(model)
        .map_err(fault)
}

/// For a session that runs on the calling thread alone.
pub(super) fn session_builder(library: &Path) -> Result<SessionBuilder> {
    let mut slot = ENVIRONMENT
        .lock()
        .unwrap_or_else(|poisoned| poisoned.into_inner());
    let environment = match &mut *slot {
        Some(environment) => environment,
        empty => {
            let builder = ort::init_from(library)
                .map_err(|error| anyhow!("cannot load {}: {error}", library.display()))?;
            empty.insert(builder.with_telemetry(false).build().map_err(fault)?)
        }
    };
    Session::builder(environment)
        .map_err(fault)?
        .with_intra_threads(1)
        .map_err(fault)
}

pub(crate) fn fault(error: impl std::fmt::Display) -> anyhow::Error {
    anyhow!("ONNX Runtime: {error}")
}
