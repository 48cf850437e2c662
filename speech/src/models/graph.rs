//! Puts an ONNX graph together in memory, one operation at a time.

use std::fmt::Debug;
use std::path::Path;

use anyhow::Result;
use ort::editor::{self, Model, Node, ONNX_DOMAIN, Opset};
use ort::memory::Allocator;
use ort::operator::Attribute;
use ort::session::Session;
use ort::session::builder::SessionBuilder;
use ort::value::{
    Outlet, PrimitiveTensorElementType, Shape, SymbolicDimensions, Tensor, TensorElementType,
    ValueType,
};

use super::onnx::{self, fault};

const OPERATOR_SET: u32 = 20;
/// In a shape, a length that differs from run to run.
pub(super) const ANY: i64 = -1;

/// The name of a tensor in the graph.
#[derive(Clone)]
pub(super) struct Wire(String);

/// The value of one of an operation's attributes.
pub(super) enum Setting<'a> {
    Whole(i64),
    Real(f32),
    List(&'a [i64]),
}

pub(super) struct Graph {
    builder: SessionBuilder,
    graph: editor::Graph,
    inputs: Vec<Outlet>,
    wires: usize,
}

fn outlet(name: &str, kind: TensorElementType, shape: &[i64]) -> Result<Outlet> {
    let dimension_symbols = SymbolicDimensions::empty(shape.len());
    let tensor = ValueType::Tensor {
        ty: kind,
        shape: Shape::new(shape.iter().copied()),
        dimension_symbols,
    };
    Ok(Outlet::new(name, tensor))
}

impl Graph {
    pub fn new(runtime: &Path) -> Result<Graph> {
        let builder = onnx::session_builder(runtime)?;
        Ok(Graph {
            builder,
            graph: editor::Graph::new().map_err(fault)?,
            inputs: Vec::new(),
            wires: 0,
        })
    }

    fn wire(&mut self) -> Wire {
        self.wires += 1;
        Wire(format!("wire_{}", self.wires))
    }

    pub fn input(&mut self, name: &str, kind: TensorElementType, shape: &[i64]) -> Result<Wire> {
        self.inputs.push(outlet(name, kind, shape)?);
        Ok(Wire(name.to_owned()))
    }

    pub fn constant<T>(&mut self, shape: &[usize], values: &[T]) -> Result<Wire>
    where
        T: PrimitiveTensorElementType + Copy + Debug,
    {
        let mut tensor = Tensor::<T>::new(&Allocator::default(), shape.to_vec()).map_err(fault)?;
        tensor.extract_tensor_mut().1.copy_from_slice(values);
        let wire = self.wire();
        self.graph
            .add_initializer(&wire.0, tensor, false)
            .map_err(fault)?;
        Ok(wire)
    }

    /// Adds one of ONNX's operators, and returns its result.
    pub fn apply(
        &mut self,
        operator: &str,
        inputs: &[&Wire],
        settings: &[(&str, Setting)],
    ) -> Result<Wire> {
        let mut attributes = Vec::new();
        for (name, setting) in settings {
            let attribute = match setting {
                Setting::Whole(number) => Attribute::new(name, *number),
                Setting::Real(number) => Attribute::new(name, *number),
                Setting::List(numbers) => Attribute::new(name, numbers.to_vec()),
            };
            attributes.push(attribute.map_err(fault)?);
        }
        let result = self.wire();
        let inputs: Vec<&str> = inputs.iter().map(|wire| wire.0.as_str()).collect();
        let node = Node::new(
            operator,
            ONNX_DOMAIN,
            &result.0,
            inputs,
            [&result.0],
            attributes,
        )
        .map_err(fault)?;
        self.graph.add_node(node).map_err(fault)?;
        Ok(result)
    }

    pub fn reshape(&mut self, input: &Wire, shape: &[i64]) -> Result<Wire> {
        let shape = self.constant(&[shape.len()], shape)?;
        self.apply("Reshape", &[input, &shape], &[])
    }

    pub fn transpose(&mut self, input: &Wire, order: &[i64]) -> Result<Wire> {
        self.apply("Transpose", &[input], &[("perm", Setting::List(order))])
    }

    /// A session whose results are these tables of numbers.
    pub fn finish(mut self, outputs: &[Wire]) -> Result<Session> {
        let outputs = outputs
            .iter()
            .map(|wire| outlet(&wire.0, TensorElementType::Float32, &[ANY, ANY]));
        self.graph
            .set_outputs(outputs.collect::<Result<Vec<_>>>()?)
            .map_err(fault)?;
        self.graph.set_inputs(self.inputs).map_err(fault)?;
        let standard = Opset::new(ONNX_DOMAIN, OPERATOR_SET).map_err(fault)?;
        // ONNX Runtime fuses operators into ones of its own, which the model must allow.
        let fused = Opset::new("com.microsoft", 1).map_err(fault)?;
        let mut model = Model::new([standard, fused]).map_err(fault)?;
        model.set_graph(self.graph).map_err(fault)?;
        model.into_session(&self.builder).map_err(fault)
    }
}
