//! DeBERTa-v3 (He, Gao and Chen 2021) as an ONNX graph, with a low-rank adapter merged into its weights.
//! `speech/training/network.py` is the same network, as it is trained.

use std::fs::File;
use std::io::Cursor;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use ort::session::Session;
use ort::value::{Tensor, TensorElementType};

use super::graph::{ANY, Graph, Setting, Wire};
use super::onnx::fault;
use super::weights::{Matrix, Weights};

const WIDTH: usize = 384;
const HEADS: usize = 6;
const HEAD_WIDTH: usize = WIDTH / HEADS;
const LAYERS: usize = 12;
const NORM_EPSILON: f32 = 1e-7;
/// Up to this distance, the model gives each relative position a row of its own.
pub(super) const MOST_TOKENS: usize = 96;
/// The row of the relative embeddings that stands for a distance of zero.
const ZERO_DISTANCE: usize = 256;
/// Each token's row is read when it is needed: the table is two thirds of the file.
const WORD_TABLE: &str = "deberta.embeddings.word_embeddings.weight";

pub(super) struct Deberta {
    session: Session,
    base: Weights<File>,
}

struct Builder {
    graph: Graph,
    base: Weights<File>,
    adapter: Weights<Cursor<&'static [u8]>>,
}

/// A linear layer's weight and bias.
struct Linear(Wire, Wire);

impl Deberta {
    /// `heads` names the adapter's classifiers, whose probabilities [`Deberta::classify`] returns.
    pub fn open(
        runtime: &Path,
        base: &Path,
        adapter: &'static [u8],
        heads: &[&str],
    ) -> Result<Deberta> {
        let mut builder = Builder {
            graph: Graph::new(runtime)?,
            base: Weights::open(File::open(base)?)?,
            adapter: Weights::open(Cursor::new(adapter))?,
        };
        let pooled = builder.encoder()?;
        let outputs: Vec<Wire> = heads
            .iter()
            .map(|head| builder.head(&pooled, head))
            .collect::<Result<_>>()?;
        Ok(Deberta {
            session: builder.graph.finish(&outputs)?,
            base: builder.base,
        })
    }

    pub fn classify(&mut self, tokens: &[u32]) -> Result<Vec<Vec<f32>>> {
        let length = tokens.len();
        ensure!(
            (1..=MOST_TOKENS).contains(&length),
            "the model reads 1 to {MOST_TOKENS} tokens"
        );
        let mut words = Vec::new();
        for token in tokens {
            words.extend(self.base.rows(WORD_TABLE, *token as usize, 1)?);
        }
        let mut distances = Vec::new();
        for from in 0..length {
            distances.extend((0..length).map(|to| (from + MOST_TOKENS - 1 - to) as i64));
        }
        let inputs = ort::inputs![
            "words" => Tensor::from_array(([length, WIDTH], words)).map_err(fault)?,
            "distances" => Tensor::from_array(([HEADS, length, length], distances.repeat(HEADS))).map_err(fault)?,
        ];
        let outputs = self.session.run(inputs).map_err(fault)?;
        (0..outputs.len())
            .map(|head| {
                Ok(outputs[head]
                    .try_extract_tensor()
                    .map_err(fault)?
                    .1
                    .to_vec())
            })
            .collect()
    }
}

impl Builder {
    /// The summary of the whole input.
    fn encoder(&mut self) -> Result<Wire> {
        let words = self
            .graph
            .input("words", TensorElementType::Float32, &[ANY, WIDTH as i64])?;
        let distances = self.graph.input(
            "distances",
            TensorElementType::Int64,
            &[HEADS as i64, ANY, ANY],
        )?;
        let reach = 2 * MOST_TOKENS - 1;
        let relative = self.base.rows(
            "deberta.encoder.rel_embeddings.weight",
            ZERO_DISTANCE + 1 - MOST_TOKENS,
            reach,
        )?;
        let relative = self.graph.constant(&[reach, WIDTH], &relative)?;
        let positions = self.normalise(&relative, "deberta.encoder.LayerNorm")?;

        let mut rows = self.normalise(&words, "deberta.embeddings.LayerNorm")?;
        for layer in 0..LAYERS {
            let name = format!("deberta.encoder.layer.{layer}");
            let attended = self.attention(
                &rows,
                &positions,
                &distances,
                &format!("{name}.attention.self"),
            )?;
            rows = self.add_and_normalise(&rows, &attended, &format!("{name}.attention.output"))?;
            let widened = self.dense_gelu(&rows, &format!("{name}.intermediate.dense"))?;
            rows = self.add_and_normalise(&rows, &widened, &format!("{name}.output"))?;
        }
        let first = self.graph.constant(&[1], &[0_i64])?;
        let first_row = self.graph.apply("Gather", &[&rows, &first], &[])?;
        self.dense_gelu(&first_row, "pooler.dense")
    }

    /// Scores content against content and against relative position. The projections of the positions
    /// depend on no input, so ONNX Runtime works them out once.
    fn attention(
        &mut self,
        rows: &Wire,
        positions: &Wire,
        distances: &Wire,
        name: &str,
    ) -> Result<Wire> {
        const BY_ROW: [i64; 3] = [1, 0, 2];
        const BY_COLUMN: [i64; 3] = [1, 2, 0];
        let query = self.linear(&format!("{name}.query_proj"))?;
        let key = self.linear(&format!("{name}.key_proj"))?;
        let value = self.linear(&format!("{name}.value_proj"))?;
        let queries = self.by_head(rows, &query, &BY_ROW)?;
        let keys = self.by_head(rows, &key, &BY_ROW)?;
        let values = self.by_head(rows, &value, &BY_ROW)?;
        let position_queries = self.by_head(positions, &query, &BY_COLUMN)?;
        let position_keys = self.by_head(positions, &key, &BY_COLUMN)?;

        let graph = &mut self.graph;
        let flip = |graph: &mut Graph, wire: &Wire| graph.transpose(wire, &[0, 2, 1]);
        let at_distance =
            |graph: &mut Graph, content: &Wire, positions: &Wire, distances: &Wire| {
                let scores = graph.apply("MatMul", &[content, positions], &[])?;
                graph.apply(
                    "GatherElements",
                    &[&scores, distances],
                    &[("axis", Setting::Whole(-1))],
                )
            };
        let key_columns = flip(graph, &keys)?;
        let to_content = graph.apply("MatMul", &[&queries, &key_columns], &[])?;
        let to_position = at_distance(graph, &queries, &position_keys, distances)?;
        let distances_back = flip(graph, distances)?;
        let from_position = at_distance(graph, &keys, &position_queries, &distances_back)?;
        let from_position = flip(graph, &from_position)?;

        let scores = graph.apply("Sum", &[&to_content, &to_position, &from_position], &[])?;
        let scale = graph.constant(&[1], &[(3.0 * HEAD_WIDTH as f32).sqrt().recip()])?;
        let scores = graph.apply("Mul", &[&scores, &scale], &[])?;
        let attention = graph.apply("Softmax", &[&scores], &[])?;
        let attended = graph.apply("MatMul", &[&attention, &values], &[])?;
        let attended = graph.transpose(&attended, &BY_ROW)?;
        graph.reshape(&attended, &[ANY, WIDTH as i64])
    }

    fn by_head(&mut self, rows: &Wire, linear: &Linear, order: &[i64]) -> Result<Wire> {
        let projected = self.project(rows, linear)?;
        let split = self
            .graph
            .reshape(&projected, &[ANY, HEADS as i64, HEAD_WIDTH as i64])?;
        self.graph.transpose(&split, order)
    }

    fn add_and_normalise(&mut self, rows: &Wire, change: &Wire, name: &str) -> Result<Wire> {
        let dense = self.linear(&format!("{name}.dense"))?;
        let change = self.project(change, &dense)?;
        let sum = self.graph.apply("Add", &[rows, &change], &[])?;
        self.normalise(&sum, &format!("{name}.LayerNorm"))
    }

    fn dense_gelu(&mut self, rows: &Wire, name: &str) -> Result<Wire> {
        let dense = self.linear(name)?;
        let projected = self.project(rows, &dense)?;
        self.graph.apply("Gelu", &[&projected], &[])
    }

    fn head(&mut self, pooled: &Wire, name: &str) -> Result<Wire> {
        let weight = self.adapter.whole(&format!("{name}.weight"))?;
        let bias = self.adapter.whole(&format!("{name}.bias"))?;
        let linear = Linear(self.constant(weight)?, self.constant(bias)?);
        let scores = self.project(pooled, &linear)?;
        self.graph.apply("Softmax", &[&scores], &[])
    }

    fn normalise(&mut self, rows: &Wire, name: &str) -> Result<Wire> {
        let scale = self.frozen(&format!("{name}.weight"))?;
        let shift = self.frozen(&format!("{name}.bias"))?;
        self.graph.apply(
            "LayerNormalization",
            &[rows, &scale, &shift],
            &[("epsilon", Setting::Real(NORM_EPSILON))],
        )
    }

    fn project(&mut self, rows: &Wire, Linear(weight, bias): &Linear) -> Result<Wire> {
        self.graph.apply(
            "Gemm",
            &[rows, weight, bias],
            &[("transB", Setting::Whole(1))],
        )
    }

    /// The frozen layer, plus the adapter's `up` times its `down`.
    fn linear(&mut self, name: &str) -> Result<Linear> {
        let mut weight = self.base.whole(&format!("{name}.weight"))?;
        let up = self.adapter.whole(&format!("{name}.up"))?;
        let down = self.adapter.whole(&format!("{name}.down"))?;
        let &[rank, width] = down
            .shape
            .as_array()
            .context("the adapter is not made of tables")?;
        ensure!(
            weight.shape == [up.values.len() / rank, width],
            "the adapter does not fit {name}"
        );
        for (row, shares) in weight.values.chunks_mut(width).zip(up.values.chunks(rank)) {
            for (share, direction) in shares.iter().zip(down.values.chunks(width)) {
                row.iter_mut()
                    .zip(direction)
                    .for_each(|(value, step)| *value += share * step);
            }
        }
        Ok(Linear(
            self.constant(weight)?,
            self.frozen(&format!("{name}.bias"))?,
        ))
    }

    fn frozen(&mut self, name: &str) -> Result<Wire> {
        let matrix = self.base.whole(name)?;
        self.constant(matrix)
    }

    fn constant(&mut self, matrix: Matrix) -> Result<Wire> {
        self.graph.constant(&matrix.shape, &matrix.values)
    }
}
