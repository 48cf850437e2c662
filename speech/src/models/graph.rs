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

use super::onnx::{self, runtime_error};

const OPERATOR_SET: u32 = 20;
/// In a shape, a length that differs from run to run.
pub(super) const ANY_LENGTH: i64 = -1;

/// The name of a tensor in the graph.
#[derive(Clone)]
pub(super) struct Wire(String);

/// The value of one of an operation's attributes.
pub(super) enum Setting<'a> {
    Integer(i64),
    Float(f32),
    Integers(&'a [i64]),
}

/// A graph that is being built.
pub(super) struct Graph {
    builder: SessionBuilder,
    graph: editor::Graph,
    inputs: Vec<Outlet>,
    wire_count: usize,
}

/// Describes an input or an output of the graph.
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
    /// `runtime` is the path of ONNX Runtime's library.
    pub fn new(runtime: &Path) -> Result<Graph> {
        let builder = onnx::session_builder(runtime)?;
        Ok(Graph {
            builder,
            graph: editor::Graph::new().map_err(runtime_error)?,
            inputs: Vec::new(),
            wire_count: 0,
        })
    }

    fn new_wire(&mut self) -> Wire {
        self.wire_count += 1;
        Wire(format!("wire_{}", self.wire_count))
    }

    /// A tensor that is given, by this name, each time that the graph is run.
    pub fn input(&mut self, name: &str, kind: TensorElementType, shape: &[i64]) -> Result<Wire> {
        self.inputs.push(outlet(name, kind, shape)?);
        Ok(Wire(name.to_owned()))
    }

    /// A tensor that is part of the graph.
    pub fn constant<T>(&mut self, shape: &[usize], values: &[T]) -> Result<Wire>
    where
        T: PrimitiveTensorElementType + Copy + Debug,
    {
        let mut tensor =
            Tensor::<T>::new(&Allocator::default(), shape.to_vec()).map_err(runtime_error)?;
        let (_shape, contents) = tensor.extract_tensor_mut();
        contents.copy_from_slice(values);
        let wire = self.new_wire();
        self.graph
            .add_initializer(&wire.0, tensor, false)
            .map_err(runtime_error)?;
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
                Setting::Integer(number) => Attribute::new(name, *number),
                Setting::Float(number) => Attribute::new(name, *number),
                Setting::Integers(numbers) => Attribute::new(name, numbers.to_vec()),
            };
            attributes.push(attribute.map_err(runtime_error)?);
        }
        let result = self.new_wire();
        let inputs: Vec<&str> = inputs.iter().map(|wire| wire.0.as_str()).collect();
        let name = &result.0;
        let node = Node::new(operator, ONNX_DOMAIN, name, inputs, [name], attributes);
        let node = node.map_err(runtime_error)?;
        self.graph.add_node(node).map_err(runtime_error)?;
        Ok(result)
    }

    pub fn reshape(&mut self, input: &Wire, shape: &[i64]) -> Result<Wire> {
        let shape = self.constant(&[shape.len()], shape)?;
        self.apply("Reshape", &[input, &shape], &[])
    }

    pub fn transpose(&mut self, input: &Wire, order: &[i64]) -> Result<Wire> {
        self.apply("Transpose", &[input], &[("perm", Setting::Integers(order))])
    }

    /// A session whose results are these tables of numbers.
    pub fn finish(mut self, outputs: &[Wire]) -> Result<Session> {
        let mut outlets = Vec::new();
        for Wire(name) in outputs {
            outlets.push(outlet(name, TensorElementType::Float32, &[ANY_LENGTH; 2])?);
        }
        self.graph.set_outputs(outlets).map_err(runtime_error)?;
        self.graph.set_inputs(self.inputs).map_err(runtime_error)?;
        let standard = Opset::new(ONNX_DOMAIN, OPERATOR_SET).map_err(runtime_error)?;
        // ONNX Runtime fuses operators into ones of its own, which the model must allow.
        let fused = Opset::new("com.microsoft", 1).map_err(runtime_error)?;
        let mut model = Model::new([standard, fused]).map_err(runtime_error)?;
        model.set_graph(self.graph).map_err(runtime_error)?;
        model.into_session(&self.builder).map_err(runtime_error)
    }
}
