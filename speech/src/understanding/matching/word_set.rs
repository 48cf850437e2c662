//! A set of places in a run of words.

use std::ops::{BitAnd, BitOr, BitOrAssign, Range};

/// The longest run of words that is matched at once. A [`WordSet`] has room for the place after it.
pub const MOST_WORDS: usize = 63;

/// Some of the words of one run, as a bit for each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct WordSet(u64);

impl WordSet {
    pub const EMPTY: WordSet = WordSet(0);

    /// The word at this place, and no other.
    pub fn only(at: usize) -> WordSet {
        WordSet(1 << at)
    }

    /// Every word in a range of places.
    pub fn range(places: Range<usize>) -> WordSet {
        let before = |at: usize| WordSet((1 << at) - 1);
        before(places.end).without(before(places.start))
    }

    /// Every word that is in any of the sets.
    pub fn union(sets: impl IntoIterator<Item = WordSet>) -> WordSet {
        sets.into_iter().fold(WordSet::EMPTY, BitOr::bitor)
    }

    pub fn without(self, other: WordSet) -> WordSet {
        WordSet(self.0 & !other.0)
    }

    pub fn contains(self, at: usize) -> bool {
        self.overlaps(WordSet::only(at))
    }

    pub fn overlaps(self, other: WordSet) -> bool {
        !(self & other).is_empty()
    }

    pub fn is_within(self, other: WordSet) -> bool {
        self.without(other).is_empty()
    }

    pub fn is_empty(self) -> bool {
        self == WordSet::EMPTY
    }

    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub fn first(self) -> Option<usize> {
        (!self.is_empty()).then_some(self.0.trailing_zeros() as usize)
    }

    pub fn last(self) -> Option<usize> {
        self.0.checked_ilog2().map(|at| at as usize)
    }

    /// The places of its words, in order.
    pub fn places(self) -> impl Iterator<Item = usize> {
        let mut rest = self;
        std::iter::from_fn(move || {
            let at = rest.first()?;
            rest = rest.without(WordSet::only(at));
            Some(at)
        })
    }

    /// Those of its words whose places pass the test.
    pub fn filter(self, test: impl Fn(usize) -> bool) -> WordSet {
        WordSet::union(self.places().filter(|at| test(*at)).map(WordSet::only))
    }
}

impl BitOr for WordSet {
    type Output = WordSet;

    fn bitor(self, other: WordSet) -> WordSet {
        WordSet(self.0 | other.0)
    }
}

impl BitOrAssign for WordSet {
    fn bitor_assign(&mut self, other: WordSet) {
        self.0 |= other.0;
    }
}

impl BitAnd for WordSet {
    type Output = WordSet;

    fn bitand(self, other: WordSet) -> WordSet {
        WordSet(self.0 & other.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_set_gives_its_places_in_order() {
        let set = WordSet::range(2..6).without(WordSet::only(4));
        assert_eq!(set.places().collect::<Vec<_>>(), [2, 3, 5]);
        assert_eq!(set.first(), Some(2));
        assert_eq!(set.last(), Some(5));
        assert_eq!(WordSet::EMPTY.first(), None);
    }

    #[test]
    fn the_longest_run_fits() {
        let all = WordSet::range(0..MOST_WORDS);
        assert_eq!(all.len(), MOST_WORDS);
        assert!(!all.contains(MOST_WORDS));
    }
}
