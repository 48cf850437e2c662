//! Choosing among candidates by a measure.

/// The item with the least measure. Of equals, the first wins.
pub(crate) fn least_by<T>(
    items: impl IntoIterator<Item = T>,
    measure: impl Fn(&T) -> f32,
) -> Option<T> {
    items
        .into_iter()
        .min_by(|a, b| measure(a).total_cmp(&measure(b)))
}
