//! The weighted random draw that every choice by odds goes through.

use std::iter::Sum;
use std::ops::{Mul, SubAssign};

use rand::distr::{Distribution, StandardUniform};
use rand::{Rng, RngExt};

/// Draws one of the items, each with a chance in proportion to the weight beside it.
///
/// It takes exactly one number from `random`, even when there are no items, and does its sums in
/// `Weight`, which is `f32` or `f64`. Replays depend on both, which is why `rand`'s own weighted
/// choice is not used. If rounding leaves the number past every item, the last one is drawn.
pub fn draw_weighted<Item, Weight>(
    items: impl Iterator<Item = (Item, Weight)> + Clone,
    random: &mut impl Rng,
) -> Option<Item>
where
    Weight: Default + PartialOrd + Sum + SubAssign + Mul<Output = Weight>,
    StandardUniform: Distribution<Weight>,
{
    let total: Weight = items.clone().map(|(_, weight)| weight).sum();
    let mut left = random.random::<Weight>() * total;
    let mut last = None;
    for (item, weight) in items {
        left -= weight;
        if left < Weight::default() {
            return Some(item);
        }
        last = Some(item);
    }
    last
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;
    use rand::rngs::Xoshiro256PlusPlus;

    use super::*;

    #[test]
    fn items_are_drawn_in_proportion_to_their_weights() {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
        let mut counts = [0_u32; 3];
        for _ in 0..4000 {
            let items = [(0, 1.0_f32), (1, 0.0), (2, 3.0)].into_iter();
            counts[draw_weighted(items, &mut random).unwrap()] += 1;
        }
        assert_eq!(counts[1], 0);
        assert!(counts[0].abs_diff(1000) < 100, "{counts:?}");
    }

    #[test]
    fn an_empty_draw_still_takes_one_number() {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
        let mut expected = random.clone();
        expected.random::<f64>();
        assert_eq!(
            draw_weighted(std::iter::empty::<((), f64)>(), &mut random),
            None
        );
        assert_eq!(random, expected);
    }
}
