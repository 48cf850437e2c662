//! Turns face shapes that are given by name into weights in one model's slots.

use nalgebra::SVector;

use crate::assets::SHAPE_SLOTS;
use crate::repertoire::Shapes;
use crate::side::Side;

/// In an expression, one side of the face moves only this share as far as the other.
const ASYMMETRY: f32 = 0.82;

/// A weight for each of a model's face shapes.
pub(super) type Weights = SVector<f32, SHAPE_SLOTS>;

/// The names of a model's face shapes, in the order of their weights.
#[derive(Clone, Copy)]
pub(super) struct Slots<'a>(pub &'a [&'a str]);

impl Slots<'_> {
    /// Both sides alike. A shape that the model lacks is left out.
    pub fn even(self, shapes: &Shapes) -> Weights {
        self.resolve(shapes, |_| 1.0)
    }

    /// With one side weaker, in those shapes that are not given side by side.
    pub fn lopsided(self, shapes: &Shapes, weaker: Side) -> Weights {
        let strength = |name: &str| {
            if name.ends_with(suffix(weaker)) {
                ASYMMETRY
            } else {
                1.0
            }
        };
        self.resolve(shapes, strength)
    }

    /// 1 for these shapes, and 0 for the rest.
    pub fn only(self, names: &[&str]) -> Weights {
        let shapes = names.iter().map(|name| ((*name).to_owned(), 1.0));
        self.even(&shapes.collect())
    }

    fn resolve(self, shapes: &Shapes, strength: impl Fn(&str) -> f32) -> Weights {
        Weights::from_fn(|slot, _| {
            let name = self.0.get(slot).copied().unwrap_or_default();
            let pair = name
                .trim_end_matches(suffix(Side::Left))
                .trim_end_matches(suffix(Side::Right));
            let of_pair = shapes.get(pair).map(|weight| weight * strength(name));
            shapes.get(name).copied().or(of_pair).unwrap_or(0.0)
        })
    }
}

fn suffix(side: Side) -> &'static str {
    match side {
        Side::Left => "Left",
        Side::Right => "Right",
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_pair_is_lopsided_unless_a_side_is_named() {
        let slots = Slots(&[
            "browLeft",
            "browRight",
            "smileLeft",
            "smileRight",
            "jawOpen",
        ]);
        let given = [
            ("brow", 1.0),
            ("browLeft", 0.5),
            ("smile", 1.0),
            ("unknown", 1.0),
        ];
        let shapes = given.map(|(name, weight)| (name.to_owned(), weight)).into();
        let weights = slots.lopsided(&shapes, Side::Left);
        assert_eq!(weights.as_slice()[..5], [0.5, 1.0, ASYMMETRY, 1.0, 0.0]);
    }
}
