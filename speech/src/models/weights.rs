//! Reads tensors from a safetensors file, each when it is wanted, so that a large table can stay on the disk.

use std::io::{Read, Seek, SeekFrom};

use anyhow::{Context, Result, bail, ensure};
use half::f16;
use safetensors::Dtype;
use safetensors::tensor::{Metadata, TensorInfo};

/// No model that we use has a longer list of tensors.
const MOST_HEADER_BYTES: u64 = 1 << 20;

/// A tensor's numbers, row by row.
pub(super) struct Matrix {
    pub shape: Vec<usize>,
    pub values: Vec<f32>,
}

pub(super) struct Weights<Source> {
    source: Source,
    metadata: Metadata,
    data_start: u64,
}

impl<Source: Read + Seek> Weights<Source> {
    pub fn open(mut source: Source) -> Result<Weights<Source>> {
        let mut length = [0; 8];
        source.read_exact(&mut length)?;
        let header_bytes = u64::from_le_bytes(length);
        ensure!(
            header_bytes <= MOST_HEADER_BYTES,
            "it is not a safetensors file"
        );
        let mut header = vec![0; header_bytes as usize];
        source.read_exact(&mut header)?;
        let metadata = serde_json::from_slice(&header)?;
        Ok(Weights {
            source,
            metadata,
            data_start: length.len() as u64 + header_bytes,
        })
    }

    pub fn whole(&mut self, name: &str) -> Result<Matrix> {
        let shape = self.info(name)?.shape.clone();
        let values = self.read(name, 0, shape.iter().product())?;
        Ok(Matrix { shape, values })
    }

    /// Some rows of a table, one after another.
    pub fn rows(&mut self, name: &str, first: usize, count: usize) -> Result<Vec<f32>> {
        let &[height, width] = self.info(name)?.shape.as_slice() else {
            bail!("{name} is not a table");
        };
        ensure!(first + count <= height, "{name} has only {height} rows");
        self.read(name, first * width, count * width)
    }

    fn info(&self, name: &str) -> Result<&TensorInfo> {
        self.metadata
            .info(name)
            .with_context(|| format!("it has no tensor {name}"))
    }

    fn read(&mut self, name: &str, skipped: usize, count: usize) -> Result<Vec<f32>> {
        let info = self.info(name)?;
        let kind = info.dtype;
        let size = kind.bitsize() / 8;
        let start = self.data_start + (info.data_offsets.0 + skipped * size) as u64;
        let mut bytes = vec![0; count * size];
        self.source.seek(SeekFrom::Start(start))?;
        self.source.read_exact(&mut bytes)?;
        Ok(match kind {
            Dtype::F32 => bytes
                .as_chunks()
                .0
                .iter()
                .map(|value| f32::from_le_bytes(*value))
                .collect(),
            Dtype::F16 => bytes
                .as_chunks()
                .0
                .iter()
                .map(|value| f16::from_le_bytes(*value).to_f32())
                .collect(),
            other => bail!("{name} holds numbers of the kind {other:?}"),
        })
    }
}
