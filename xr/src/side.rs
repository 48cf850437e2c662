//! Left and right, and a value for each: hands, eyes, arms and feet.

use std::ops::{Index, IndexMut};

/// One side of a body, as its owner would name it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    /// Toward +x, for a body that faces +z.
    Left,
    /// Toward -x, for a body that faces +z.
    Right,
}

impl Side {
    /// Left and then right, which is also how OpenXR orders eyes and hands.
    pub const BOTH: [Side; 2] = [Side::Left, Side::Right];

    /// The opposite side.
    pub fn other(self) -> Side {
        match self {
            Side::Left => Side::Right,
            Side::Right => Side::Left,
        }
    }

    /// 1 for the left and -1 for the right. It mirrors an offset that was given for the left.
    pub fn sign(self) -> f32 {
        match self {
            Side::Left => 1.0,
            Side::Right => -1.0,
        }
    }
}

/// A value for each [`Side`], which can be indexed by one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PerSide<T> {
    /// The value for [`Side::Left`].
    pub left: T,
    /// The value for [`Side::Right`].
    pub right: T,
}

impl<T> PerSide<T> {
    /// The same value on both sides.
    pub const fn both(value: T) -> PerSide<T>
    where
        T: Copy,
    {
        PerSide {
            left: value,
            right: value,
        }
    }

    /// Makes the left value and then the right.
    pub fn from_fn(mut make: impl FnMut(Side) -> T) -> PerSide<T> {
        PerSide {
            left: make(Side::Left),
            right: make(Side::Right),
        }
    }

    /// Like [`PerSide::from_fn`], but stops at the first error.
    pub(crate) fn try_from_fn<E>(
        mut make: impl FnMut(Side) -> Result<T, E>,
    ) -> Result<PerSide<T>, E> {
        Ok(PerSide {
            left: make(Side::Left)?,
            right: make(Side::Right)?,
        })
    }

    /// Converts the left value and then the right.
    pub fn map<U>(self, mut convert: impl FnMut(T) -> U) -> PerSide<U> {
        PerSide {
            left: convert(self.left),
            right: convert(self.right),
        }
    }

    /// The left value and then the right.
    pub fn values(&self) -> impl Iterator<Item = &T> {
        [&self.left, &self.right].into_iter()
    }

    /// The first side, left before right, whose value passes the test.
    pub(crate) fn side_where(&self, test: impl Fn(&T) -> bool) -> Option<Side> {
        Side::BOTH.into_iter().find(|side| test(&self[*side]))
    }
}

impl PerSide<bool> {
    /// True on this side, and false on the other.
    pub fn only(side: Side) -> PerSide<bool> {
        PerSide::from_fn(|each| each == side)
    }
}

impl<T> Index<Side> for PerSide<T> {
    type Output = T;

    fn index(&self, side: Side) -> &T {
        match side {
            Side::Left => &self.left,
            Side::Right => &self.right,
        }
    }
}

impl<T> IndexMut<Side> for PerSide<T> {
    fn index_mut(&mut self, side: Side) -> &mut T {
        match side {
            Side::Left => &mut self.left,
            Side::Right => &mut self.right,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_left_comes_first() {
        let mut visited = Vec::new();
        let signs = PerSide::from_fn(|side| {
            visited.push(side);
            side.sign()
        });
        assert_eq!(visited, Side::BOTH);
        assert!(signs.values().eq(&[1.0, -1.0]));
        assert_eq!(signs.side_where(|_| true), Some(Side::Left));
    }

    #[test]
    fn an_index_reaches_only_its_own_side() {
        let mut flags = PerSide::both(false);
        flags[Side::Left.other()] = true;
        assert_eq!(flags, PerSide::only(Side::Right));
    }
}
