//! DeBERTa-v3 (He, Gao and Chen 2021) as an ONNX graph, with a low-rank adapter merged into its
//! weights. `speech/training/network.py` is the same network, as it is trained.

use std::fs::File;
use std::io::Cursor;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use ort::session::Session;
use ort::value::TensorElementType;

use super::graph::{ANY_LENGTH, Graph, Setting, Wire};
use super::onnx::{floats_in, runtime_error, tensor};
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
/// How rows of the shape [token, head, feature] are turned for each head's matrix products.
const HEADS_OF_ROWS: [i64; 3] = [1, 0, 2];
const HEADS_OF_COLUMNS: [i64; 3] = [1, 2, 0];

pub(super) struct Deberta {
    session: Session,
    base: Weights<File>,
}

/// Builds the graph from the base model's weights and the adapter's.
struct Builder {
    graph: Graph,
    base: Weights<File>,
    adapter: Weights<Cursor<&'static [u8]>>,
}

struct Linear {
    weight: Wire,
    bias: Wire,
}

/// What the attention of every layer knows of the tokens' positions.
struct Positions {
    /// A row for each distance between two tokens.
    embeddings: Wire,
    /// For each head and each two tokens, the index of their row.
    distances: Wire,
}

impl Deberta {
    /// `heads` names the adapter's classifiers.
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
        let mut outputs = Vec::new();
        for head in heads {
            outputs.push(builder.classifier(&pooled, head)?);
        }
        Ok(Deberta {
            session: builder.graph.finish(&outputs)?,
            base: builder.base,
        })
    }

    /// The probabilities of each classifier's classes, one classifier after another.
    pub fn classify(&mut self, tokens: &[u32]) -> Result<Vec<f32>> {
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
            "words" => tensor(&[length, WIDTH], words)?,
            "distances" => tensor(&[HEADS, length, length], distances.repeat(HEADS))?,
        ];
        let outputs = self.session.run(inputs).map_err(runtime_error)?;
        let mut probabilities = Vec::new();
        for head in 0..outputs.len() {
            probabilities.extend(floats_in(&outputs[head])?);
        }
        Ok(probabilities)
    }
}

impl Builder {
    /// The summary of the whole input.
    fn encoder(&mut self) -> Result<Wire> {
        let shape = [ANY_LENGTH, WIDTH as i64];
        let words = self
            .graph
            .input("words", TensorElementType::Float32, &shape)?;
        let positions = self.positions()?;
        let mut rows = self.normalise(&words, "deberta.embeddings.LayerNorm")?;
        for layer in 0..LAYERS {
            rows = self.layer(&rows, &positions, &format!("deberta.encoder.layer.{layer}"))?;
        }
        let first = self.graph.constant(&[1], &[0_i64])?;
        let first_row = self.graph.apply("Gather", &[&rows, &first], &[])?;
        self.dense_gelu(&first_row, "pooler.dense")
    }

    fn positions(&mut self) -> Result<Positions> {
        const TABLE: &str = "deberta.encoder.rel_embeddings.weight";
        let shape = [HEADS as i64, ANY_LENGTH, ANY_LENGTH];
        let distances = self
            .graph
            .input("distances", TensorElementType::Int64, &shape)?;
        let first_row = ZERO_DISTANCE + 1 - MOST_TOKENS;
        let row_count = 2 * MOST_TOKENS - 1;
        let rows = self.base.rows(TABLE, first_row, row_count)?;
        let table = self.graph.constant(&[row_count, WIDTH], &rows)?;
        Ok(Positions {
            embeddings: self.normalise(&table, "deberta.encoder.LayerNorm")?,
            distances,
        })
    }

    fn layer(&mut self, rows: &Wire, positions: &Positions, name: &str) -> Result<Wire> {
        let attended = self.attention(rows, positions, &format!("{name}.attention.self"))?;
        let rows = self.add_and_normalise(rows, &attended, &format!("{name}.attention.output"))?;
        let widened = self.dense_gelu(&rows, &format!("{name}.intermediate.dense"))?;
        self.add_and_normalise(&rows, &widened, &format!("{name}.output"))
    }

    /// Disentangled attention, which scores content against content and against relative position.
    /// The projections of the positions depend on no input, so ONNX Runtime works them out once.
    fn attention(&mut self, rows: &Wire, positions: &Positions, name: &str) -> Result<Wire> {
        let Positions {
            embeddings,
            distances,
        } = positions;
        let query = self.linear(&format!("{name}.query_proj"))?;
        let key = self.linear(&format!("{name}.key_proj"))?;
        let value = self.linear(&format!("{name}.value_proj"))?;
        let queries = self.by_head(rows, &query, &HEADS_OF_ROWS)?;
        let keys = self.by_head(rows, &key, &HEADS_OF_ROWS)?;
        let values = self.by_head(rows, &value, &HEADS_OF_ROWS)?;
        let position_queries = self.by_head(embeddings, &query, &HEADS_OF_COLUMNS)?;
        let position_keys = self.by_head(embeddings, &key, &HEADS_OF_COLUMNS)?;

        let key_columns = self.flip(&keys)?;
        let to_content = self.graph.apply("MatMul", &[&queries, &key_columns], &[])?;
        let to_position = self.at_distances(&queries, &position_keys, distances)?;
        let distances_back = self.flip(distances)?;
        let from_position = self.at_distances(&keys, &position_queries, &distances_back)?;
        let from_position = self.flip(&from_position)?;

        let graph = &mut self.graph;
        let scores = graph.apply("Sum", &[&to_content, &to_position, &from_position], &[])?;
        let scale = (3.0 * HEAD_WIDTH as f32).sqrt().recip();
        let scale = graph.constant(&[1], &[scale])?;
        let scores = graph.apply("Mul", &[&scores, &scale], &[])?;
        let attention = graph.apply("Softmax", &[&scores], &[])?;
        let attended = graph.apply("MatMul", &[&attention, &values], &[])?;
        let attended = graph.transpose(&attended, &HEADS_OF_ROWS)?;
        graph.reshape(&attended, &[ANY_LENGTH, WIDTH as i64])
    }

    /// Transposes each head's matrix.
    fn flip(&mut self, matrices: &Wire) -> Result<Wire> {
        self.graph.transpose(matrices, &[0, 2, 1])
    }

    /// Scores each token against every distance, and picks the score for its distance to each
    /// other.
    fn at_distances(&mut self, content: &Wire, positions: &Wire, distances: &Wire) -> Result<Wire> {
        let scores = self.graph.apply("MatMul", &[content, positions], &[])?;
        let last_axis = [("axis", Setting::Integer(-1))];
        self.graph
            .apply("GatherElements", &[&scores, distances], &last_axis)
    }

    /// Projects rows, and divides the result among the heads.
    fn by_head(&mut self, rows: &Wire, linear: &Linear, order: &[i64]) -> Result<Wire> {
        let projected = self.project(rows, linear)?;
        let shape = [ANY_LENGTH, HEADS as i64, HEAD_WIDTH as i64];
        let split = self.graph.reshape(&projected, &shape)?;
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

    fn classifier(&mut self, pooled: &Wire, name: &str) -> Result<Wire> {
        let weight = self.adapter.whole(&format!("{name}.weight"))?;
        let bias = self.adapter.whole(&format!("{name}.bias"))?;
        let linear = Linear {
            weight: self.constant(weight)?,
            bias: self.constant(bias)?,
        };
        let scores = self.project(pooled, &linear)?;
        self.graph.apply("Softmax", &[&scores], &[])
    }

    fn normalise(&mut self, rows: &Wire, name: &str) -> Result<Wire> {
        let scale = self.frozen(&format!("{name}.weight"))?;
        let shift = self.frozen(&format!("{name}.bias"))?;
        let epsilon = [("epsilon", Setting::Float(NORM_EPSILON))];
        self.graph
            .apply("LayerNormalization", &[rows, &scale, &shift], &epsilon)
    }

    fn project(&mut self, rows: &Wire, linear: &Linear) -> Result<Wire> {
        let inputs = [rows, &linear.weight, &linear.bias];
        self.graph
            .apply("Gemm", &inputs, &[("transB", Setting::Integer(1))])
    }

    /// The base model's layer, with the adapter's change to it.
    fn linear(&mut self, name: &str) -> Result<Linear> {
        let mut weight = self.base.whole(&format!("{name}.weight"))?;
        let up = self.adapter.whole(&format!("{name}.up"))?;
        let down = self.adapter.whole(&format!("{name}.down"))?;
        let &[rank, width] = down
            .shape
            .as_array()
            .context("the adapter is not made of tables")?;
        let height = up.values.len() / rank;
        ensure!(
            weight.shape == [height, width],
            "the adapter does not fit {name}"
        );
        // The change is the product of `up` and `down`.
        for (row, shares) in weight.values.chunks_mut(width).zip(up.values.chunks(rank)) {
            for (share, direction) in shares.iter().zip(down.values.chunks(width)) {
                for (value, step) in row.iter_mut().zip(direction) {
                    *value += share * step;
                }
            }
        }
        Ok(Linear {
            weight: self.constant(weight)?,
            bias: self.frozen(&format!("{name}.bias"))?,
        })
    }

    /// One of the base model's tensors, which training has left alone.
    fn frozen(&mut self, name: &str) -> Result<Wire> {
        let matrix = self.base.whole(name)?;
        self.constant(matrix)
    }

    fn constant(&mut self, matrix: Matrix) -> Result<Wire> {
        self.graph.constant(&matrix.shape, &matrix.values)
    }
}
