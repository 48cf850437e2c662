//! Opens and runs ONNX models, with the runtime library loaded on first use.

use std::fmt::{Debug, Display};
use std::path::Path;
use std::sync::{Mutex, PoisonError};

use anyhow::{Result, anyhow};
use ort::environment::Environment;
use ort::session::Session;
use ort::session::builder::SessionBuilder;
use ort::value::{DynValue, PrimitiveTensorElementType, Tensor};

static ENVIRONMENT: Mutex<Option<Environment>> = Mutex::new(None);

/// A session for the contents of an ONNX file.
pub(crate) fn open(library: &Path, model: &[u8]) -> Result<Session> {
    session_builder(library)?
        .commit_from_memory(model)
        .map_err(runtime_error)
}

/// For a session that runs on the calling thread alone.
pub(super) fn session_builder(library: &Path) -> Result<SessionBuilder> {
    let mut slot = ENVIRONMENT.lock().unwrap_or_else(PoisonError::into_inner);
    let environment = match &mut *slot {
        Some(environment) => environment,
        empty => empty.insert(load(library)?),
    };
    let builder = Session::builder(environment).map_err(runtime_error)?;
    builder.with_intra_threads(1).map_err(runtime_error)
}

fn load(library: &Path) -> Result<Environment> {
    let builder = ort::init_from(library)
        .map_err(|error| anyhow!("cannot load {}: {error}", library.display()))?;
    builder.with_telemetry(false).build().map_err(runtime_error)
}

/// An input for a model.
pub(crate) fn tensor<T>(shape: &[usize], values: Vec<T>) -> Result<Tensor<T>>
where
    T: PrimitiveTensorElementType + Clone + Debug + 'static,
{
    Tensor::from_array((shape.to_vec(), values)).map_err(runtime_error)
}

/// The numbers of a model's output, row by row.
pub(crate) fn floats_in(output: &DynValue) -> Result<&[f32]> {
    let (_shape, values) = output.try_extract_tensor().map_err(runtime_error)?;
    Ok(values)
}

pub(crate) fn runtime_error(error: impl Display) -> anyhow::Error {
    anyhow!("ONNX Runtime: {error}")
}
