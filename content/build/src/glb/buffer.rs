//! The binary chunk of a glTF file, with the views and accessors that describe its parts.

use bytemuck::Pod;
use nightcap_model::Bounds;
use serde_json::{Value, json};

/// glTF's codes for the types of numbers.
const UNSIGNED_BYTE: u32 = 5121;
const UNSIGNED_INT: u32 = 5125;
const FLOAT: u32 = 5126;

/// Every view, and every chunk of the file, starts at a multiple of this.
pub const ALIGNMENT_BYTES: usize = 4;

/// A type that an accessor can hold.
pub trait Element: Pod {
    /// The accessor's `type`.
    const SHAPE: &str;
    /// Its `componentType`.
    const COMPONENT: u32 = FLOAT;
}

impl Element for u32 {
    const SHAPE: &str = "SCALAR";
    const COMPONENT: u32 = UNSIGNED_INT;
}

impl Element for [u8; 4] {
    const SHAPE: &str = "VEC4";
    const COMPONENT: u32 = UNSIGNED_BYTE;
}

impl Element for [f32; 2] {
    const SHAPE: &str = "VEC2";
}

impl Element for [f32; 3] {
    const SHAPE: &str = "VEC3";
}

impl Element for [f32; 4] {
    const SHAPE: &str = "VEC4";
}

impl Element for [[f32; 4]; 4] {
    const SHAPE: &str = "MAT4";
}

/// The data written so far. Each `add_` method returns the index by which the document names it.
#[derive(Default)]
pub struct Buffer {
    pub bytes: Vec<u8>,
    pub views: Vec<Value>,
    pub accessors: Vec<Value>,
}

impl Buffer {
    /// Appends data that no view describes, and returns its offset in bytes.
    pub fn append<T: Pod>(&mut self, values: &[T]) -> usize {
        let offset = self.bytes.len();
        self.bytes.extend_from_slice(bytemuck::cast_slice(values));
        let padded = self.bytes.len().next_multiple_of(ALIGNMENT_BYTES);
        self.bytes.resize(padded, 0);
        offset
    }

    pub fn add_view<T: Pod>(&mut self, values: &[T]) -> usize {
        let offset = self.append(values);
        let view = json!({ "buffer": 0, "byteOffset": offset, "byteLength": size_of_val(values) });
        self.views.push(view);
        self.views.len() - 1
    }

    pub fn add_accessor<T: Element>(&mut self, values: impl Iterator<Item = T>) -> usize {
        let values: Vec<T> = values.collect();
        let view = self.add_view(&values);
        self.accessors.push(json!({
            "bufferView": view,
            "componentType": T::COMPONENT,
            "type": T::SHAPE,
            "count": values.len(),
        }));
        self.accessors.len() - 1
    }

    /// An accessor of `count` vectors, which are zero except at the given indices.
    pub fn add_sparse_accessor(
        &mut self,
        count: usize,
        indices: &[u32],
        values: &[[f32; 3]],
    ) -> usize {
        let indices_view = self.add_view(indices);
        let values_view = self.add_view(values);
        let implied_zero = (values.len() < count).then_some([0.0; 3]);
        let bounds = Bounds::of(values.iter().copied().chain(implied_zero)).unwrap_or_default();
        self.accessors.push(json!({
            "componentType": FLOAT,
            "type": "VEC3",
            "count": count,
            "min": bounds.min.coords.as_slice(),
            "max": bounds.max.coords.as_slice(),
            "sparse": {
                "count": values.len(),
                "indices": { "bufferView": indices_view, "componentType": UNSIGNED_INT },
                "values": { "bufferView": values_view },
            },
        }));
        self.accessors.len() - 1
    }

    /// States the extremes of an accessor's values, which glTF requires of positions.
    pub fn set_bounds(&mut self, accessor: usize, bounds: Bounds) {
        let accessor = &mut self.accessors[accessor];
        accessor["min"] = json!(bounds.min.coords.as_slice());
        accessor["max"] = json!(bounds.max.coords.as_slice());
    }
}
