//! Reads tensors from a safetensors file, each when it is wanted, so that a large table can stay
//! on the disk.

use std::io::{Read, Seek, SeekFrom};

use anyhow::{Context, Result, bail, ensure};
use half::f16;
use safetensors::Dtype;
use safetensors::tensor::{Metadata, TensorInfo};

use super::files::floats_of;

/// No model that we use has a longer list of tensors.
const MOST_HEADER_BYTES: u64 = 1 << 20;

/// A tensor's numbers, row by row.
pub(super) struct Matrix {
    pub shape: Vec<usize>,
    pub values: Vec<f32>,
}

/// An open safetensors file.
pub(super) struct Weights<Source> {
    source: Source,
    metadata: Metadata,
    /// The offset from which the tensors' own offsets count.
    data_start: u64,
}

impl<Source: Read + Seek> Weights<Source> {
    /// Reads only the list of tensors.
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

    /// All of one tensor.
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

    /// `count` of a tensor's numbers, after the first `skipped`.
    fn read(&mut self, name: &str, skipped: usize, count: usize) -> Result<Vec<f32>> {
        let info = self.info(name)?;
        let kind = info.dtype;
        let bytes_each = kind.bitsize() / 8;
        let (tensor_start, _) = info.data_offsets;
        let start = self.data_start + (tensor_start + skipped * bytes_each) as u64;
        let mut bytes = vec![0; count * bytes_each];
        self.source.seek(SeekFrom::Start(start))?;
        self.source.read_exact(&mut bytes)?;
        match kind {
            Dtype::F32 => Ok(floats_of(&bytes)),
            Dtype::F16 => Ok(floats_of_halves(&bytes)),
            other => bail!("{name} holds numbers of the kind {other:?}"),
        }
    }
}

fn floats_of_halves(bytes: &[u8]) -> Vec<f32> {
    let (pairs, _) = bytes.as_chunks();
    let halves = pairs.iter().copied().map(f16::from_le_bytes);
    halves.map(f16::to_f32).collect()
}

#[cfg(test)]
mod tests {
    use std::io::Cursor;

    use super::*;

    /// Holds one table, whose three rows count from 0 to 5.
    fn small_file() -> Weights<Cursor<Vec<u8>>> {
        let header = r#"{"table": {"dtype": "F16", "shape": [3, 2], "data_offsets": [0, 12]}}"#;
        let mut bytes = (header.len() as u64).to_le_bytes().to_vec();
        bytes.extend(header.as_bytes());
        bytes.extend((0..6_u8).flat_map(|value| f16::from(value).to_le_bytes()));
        Weights::open(Cursor::new(bytes)).unwrap()
    }

    #[test]
    fn rows_are_read_from_the_middle_of_a_table() {
        let mut weights = small_file();
        assert_eq!(weights.rows("table", 1, 2).unwrap(), [2.0, 3.0, 4.0, 5.0]);
        assert!(weights.rows("table", 2, 2).is_err());
        assert!(weights.whole("chair").is_err());
    }
}
