//! Where a rehearsal's visits go: for each beat, how many visits play it, when, and what comes next.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::run::Run;
use super::summary::Summary;

/// A beat that a smaller share of visits play is rare.
pub(super) const RARE_SHARE: f32 = 0.1;
/// The story's time is cut into this many slices.
pub(super) const SLICES: usize = 40;

/// How commonly a beat is played.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Frequency {
    Never,
    Rare,
    Usual,
}

impl Frequency {
    fn of(visits: usize, all_visits: usize) -> Frequency {
        if visits == 0 {
            Frequency::Never
        } else if (visits as f32) < RARE_SHARE * all_visits as f32 {
            Frequency::Rare
        } else {
            Frequency::Usual
        }
    }
}

/// One beat or ending, over all the visits.
pub(super) struct Row<'a> {
    pub name: &'a str,
    /// How many visits played it.
    pub visits: usize,
    pub frequency: Frequency,
    /// For each slice of time, how many visits were playing it.
    pub slices: [usize; SLICES],
    /// The second at which it started, each time.
    starts: Vec<f32>,
    /// How often each beat came straight after it.
    next: BTreeMap<&'a str, usize>,
}

impl<'a> Row<'a> {
    fn new(name: &'a str, visits: usize, all_visits: usize) -> Row<'a> {
        Row {
            name,
            visits,
            frequency: Frequency::of(visits, all_visits),
            slices: [0; SLICES],
            starts: Vec::new(),
            next: BTreeMap::new(),
        }
    }

    /// The beats that came straight after it, the commonest first, each with its percentage.
    pub fn followers(&self) -> impl Iterator<Item = (&'a str, f32)> {
        let mut counts = Vec::from_iter(&self.next);
        counts.sort_by_key(|(_, count)| Reverse(**count));
        let plays = self.starts.len() as f32;
        counts
            .into_iter()
            .map(move |(name, count)| (*name, *count as f32 * 100.0 / plays))
    }

    /// Counts the beat at this place in a run.
    fn add(&mut self, run: &'a Run, index: usize, slice_seconds: f32) {
        let slice_of = |seconds: f32| ((seconds / slice_seconds) as usize).min(SLICES - 1);
        let start = run.curve[index].seconds;
        let end = run.curve[index + 1].seconds;
        self.starts.push(start);
        for count in &mut self.slices[slice_of(start)..=slice_of(end)] {
            *count += 1;
        }
        if let Some(next) = run.beats.get(index + 1) {
            *self.next.entry(next).or_default() += 1;
        }
    }

    /// A beat that was never played goes last.
    fn usual_start(&self) -> f32 {
        if self.starts.is_empty() {
            return f32::INFINITY;
        }
        self.starts.iter().sum::<f32>() / self.starts.len() as f32
    }
}

/// A row for everything that a story could play.
pub(super) struct Flow<'a> {
    /// In their usual order.
    pub beats: Vec<Row<'a>>,
    /// The commonest first.
    pub endings: Vec<Row<'a>>,
}

impl<'a> Flow<'a> {
    pub fn new(summary: &'a Summary, runs: &'a [Run]) -> Flow<'a> {
        let mut rows = BTreeMap::new();
        for (name, visits) in summary.beats.iter().chain(&summary.endings) {
            rows.insert(name, Row::new(name, *visits, summary.runs));
        }
        let slice_seconds = summary.longest_seconds() / SLICES as f32;
        for run in runs {
            for (index, beat) in run.beats.iter().enumerate() {
                if let Some(row) = rows.get_mut(beat) {
                    row.add(run, index, slice_seconds);
                }
            }
        }
        let is_ending = |row: &Row| summary.endings.contains_key(row.name);
        let (mut endings, mut beats): (Vec<Row>, Vec<Row>) =
            rows.into_values().partition(is_ending);
        beats.sort_by(|one, other| one.usual_start().total_cmp(&other.usual_start()));
        endings.sort_by_key(|row| Reverse(row.visits));
        Flow { beats, endings }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_beat_in_under_a_tenth_of_the_visits_is_rare() {
        let frequencies = [0, 9, 10].map(|visits| Frequency::of(visits, 100));
        let expected = [Frequency::Never, Frequency::Rare, Frequency::Usual];
        assert_eq!(frequencies, expected);
    }
}
