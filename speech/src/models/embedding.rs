//! A sentence's meaning as a vector, and the arithmetic on such vectors.

pub(super) const WIDTH: usize = 384;
/// Separate sums let the compiler work on this many products at once.
const LANES: usize = 8;

pub(crate) type Embedding = [f32; WIDTH];

/// How alike two unit vectors are, from -1 to 1.
pub(crate) fn cosine(one: &Embedding, other: &Embedding) -> f32 {
    let (ones, _) = one.as_chunks::<LANES>();
    let (others, _) = other.as_chunks::<LANES>();
    let mut sums = [0.0; LANES];
    for (one, other) in ones.iter().zip(others) {
        for lane in 0..LANES {
            sums[lane] += one[lane] * other[lane];
        }
    }
    sums.iter().sum()
}

/// The unit vector in the direction of the vectors' mean.
pub(crate) fn mean_direction<'a>(vectors: impl IntoIterator<Item = &'a Embedding>) -> Embedding {
    let mut sum = [0.0; WIDTH];
    for vector in vectors {
        for (total, value) in sum.iter_mut().zip(vector) {
            *total += value;
        }
    }
    let length = cosine(&sum, &sum).sqrt().max(f32::MIN_POSITIVE);
    sum.map(|value| value / length)
}

/// For tests: a unit vector whose cosine to another is the cosine of the angle between them.
#[cfg(test)]
pub(crate) fn at_angle(degrees: f32) -> Embedding {
    let mut vector = [0.0; WIDTH];
    vector[0] = degrees.to_radians().cos();
    vector[WIDTH - 1] = degrees.to_radians().sin();
    vector
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_mean_direction_lies_between_its_vectors() {
        let mean = mean_direction(&[at_angle(0.0), at_angle(120.0)]);
        assert!((cosine(&mean, &at_angle(60.0)) - 1.0).abs() < 1e-6);
        assert!((cosine(&mean, &at_angle(0.0)) - 0.5).abs() < 1e-6);
    }
}
