//! An upright rectangle.

/// A rectangle on a canvas or in the atlas, where y grows downward.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Rect {
    pub left: f32,
    pub top: f32,
    pub right: f32,
    pub bottom: f32,
}

impl Rect {
    /// Converts each edge, as from one unit to another.
    pub fn map(self, convert: impl Fn(f32) -> f32) -> Rect {
        Rect {
            left: convert(self.left),
            top: convert(self.top),
            right: convert(self.right),
            bottom: convert(self.bottom),
        }
    }

    /// The same rectangle, moved right by `x` and down by `y`.
    pub fn moved(self, x: f32, y: f32) -> Rect {
        Rect {
            left: x + self.left,
            top: y + self.top,
            right: x + self.right,
            bottom: y + self.bottom,
        }
    }

    /// The same rectangle, with a margin on every side.
    pub fn grown(self, margin: f32) -> Rect {
        Rect {
            left: self.left - margin,
            top: self.top - margin,
            right: self.right + margin,
            bottom: self.bottom + margin,
        }
    }

    /// The right and bottom edges are outside it.
    pub fn contains(&self, x: f32, y: f32) -> bool {
        (self.left..self.right).contains(&x) && (self.top..self.bottom).contains(&y)
    }
}

impl From<[f32; 4]> for Rect {
    fn from([left, top, right, bottom]: [f32; 4]) -> Rect {
        Rect {
            left,
            top,
            right,
            bottom,
        }
    }
}

impl From<Rect> for [f32; 4] {
    fn from(rect: Rect) -> [f32; 4] {
        [rect.left, rect.top, rect.right, rect.bottom]
    }
}
