//! Sums up samples.

/// The value below which this share of the values lie, to two decimals. `None` if there are none.
pub fn quantile(values: &[f64], share: f64) -> Option<f64> {
    let last = values.len().checked_sub(1)?;
    let mut sorted = values.to_vec();
    sorted.sort_by(f64::total_cmp);
    let rank = (values.len() as f64 * share) as usize;
    let value = sorted[rank.min(last)];
    Some((value * 100.0).round() / 100.0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_quantile_is_one_of_the_values_rounded() {
        let values = [3.0, 1.004, 2.0];
        let quantiles = [0.0, 0.5, 1.0].map(|share| quantile(&values, share));
        assert_eq!(quantiles, [Some(1.0), Some(2.0), Some(3.0)]);
        assert_eq!(quantile(&[], 0.5), None);
    }
}
