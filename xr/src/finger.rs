//! The five fingers, and a value for each.

use std::ops::{Index, IndexMut};

/// One finger of either hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Finger {
    Thumb,
    Index,
    Middle,
    Ring,
    Little,
}

impl Finger {
    /// From the thumb outward.
    pub const ALL: [Finger; 5] = [
        Finger::Thumb,
        Finger::Index,
        Finger::Middle,
        Finger::Ring,
        Finger::Little,
    ];
}

/// A value for each [`Finger`], which can be indexed by one.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct PerFinger<T>([T; 5]);

impl<T> Index<Finger> for PerFinger<T> {
    type Output = T;

    fn index(&self, finger: Finger) -> &T {
        &self.0[finger as usize]
    }
}

impl<T> IndexMut<Finger> for PerFinger<T> {
    fn index_mut(&mut self, finger: Finger) -> &mut T {
        &mut self.0[finger as usize]
    }
}
