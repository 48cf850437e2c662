//! Sums up a rehearsal's runs.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;

use nightcap_drama::{LineId, Story};
use serde::Serialize;

use super::comparison::Comparison;
use super::fault::FaultKind;
use super::findings::{Finding, findings};
use super::plan::Plan;
use super::run::Run;

/// A number of visits for each name.
pub(super) type Counts = BTreeMap<String, usize>;

/// All that a rehearsal found. This is the shape of `--json`.
#[derive(Serialize)]
pub(super) struct Summary {
    pub runs: usize,
    pub planned_seconds: f32,
    pub seconds: Spread,
    pub arc_error: Spread,
    pub longest_silence: Spread,
    /// How many visits reached each ending.
    pub endings: Counts,
    /// The same for each kind of visitor, without the endings that they never reached.
    pub endings_by_visitor: BTreeMap<String, Counts>,
    /// How many visits played each beat.
    pub beats: Counts,
    /// In how many different orders the beats were played.
    pub beat_orders: usize,
    pub plot_repairs: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub comparison: Option<Comparison>,
    pub lines: usize,
    pub lines_heard: usize,
    /// Their IDs.
    pub lines_never_heard: Vec<String>,
    /// How many visits had each kind of fault.
    pub visits_with: BTreeMap<FaultKind, usize>,
    pub faults: Vec<Finding>,
}

impl Summary {
    /// There must be at least one run.
    pub fn new(story: &Story, runs: &[Run], plan: &Plan) -> Summary {
        let heard: BTreeSet<LineId> = runs.iter().flat_map(|run| &run.lines).copied().collect();
        let beat_orders: BTreeSet<_> = runs.iter().map(|run| &run.beats).collect();
        Summary {
            runs: runs.len(),
            planned_seconds: plan.minutes.unwrap_or(story.minutes) * 60.0,
            seconds: Spread::of(runs.iter().map(|run| run.seconds)),
            arc_error: Spread::of(runs.iter().map(|run| run.arc_error)),
            longest_silence: Spread::of(runs.iter().map(|run| run.longest_silence)),
            endings: visits_by_ending(story, runs),
            endings_by_visitor: endings_by_visitor(runs),
            beats: visits_by_beat(story, runs),
            beat_orders: beat_orders.len(),
            plot_repairs: runs.iter().map(|run| run.plot_repairs).sum(),
            comparison: None,
            lines: story.lines.len(),
            lines_heard: heard.len(),
            lines_never_heard: ids_of_other_lines(story, &heard),
            visits_with: visits_by_fault(runs),
            faults: findings(runs, plan),
        }
    }

    /// The time that a chart of the visits must cover.
    pub fn longest_seconds(&self) -> f32 {
        self.seconds.most.max(self.planned_seconds)
    }

    /// So many visits, as a percentage of all.
    pub fn share(&self, visits: usize) -> String {
        format!("{:.0}%", visits as f32 * 100.0 / self.runs as f32)
    }
}

fn count(runs: &[Run], test: impl Fn(&Run) -> bool) -> usize {
    runs.iter().filter(|run| test(run)).count()
}

fn visits_by_ending(story: &Story, runs: &[Run]) -> Counts {
    story
        .ending_names()
        .map(|name| (name.to_owned(), count(runs, |run| run.ending == name)))
        .collect()
}

fn endings_by_visitor(runs: &[Run]) -> BTreeMap<String, Counts> {
    let mut by_visitor: BTreeMap<String, Counts> = BTreeMap::new();
    for run in runs {
        let endings = by_visitor.entry(run.visitor.clone()).or_default();
        *endings.entry(run.ending.clone()).or_default() += 1;
    }
    by_visitor
}

fn visits_by_beat(story: &Story, runs: &[Run]) -> Counts {
    let mut counts = Counts::new();
    for name in story.beat_names().chain(story.directed_scenes()) {
        let visits = count(runs, |run| run.beats.iter().any(|beat| beat == name));
        counts.insert(name.to_owned(), visits);
    }
    counts
}

fn visits_by_fault(runs: &[Run]) -> BTreeMap<FaultKind, usize> {
    let visits_with = |kind| {
        count(runs, |run| {
            run.faults.iter().any(|fault| fault.kind == kind)
        })
    };
    FaultKind::ALL.map(|kind| (kind, visits_with(kind))).into()
}

fn ids_of_other_lines(story: &Story, lines: &BTreeSet<LineId>) -> Vec<String> {
    (0..story.lines.len())
        .map(LineId::from)
        .filter(|line| !lines.contains(line))
        .map(|line| story.line(line).id.clone())
        .collect()
}

/// How a figure varies from visit to visit, to one decimal.
#[derive(Serialize)]
pub(super) struct Spread {
    pub least: f32,
    pub median: f32,
    pub most: f32,
}

impl Spread {
    fn of(values: impl Iterator<Item = f32>) -> Spread {
        let mut values: Vec<f32> = values.map(|value| (value * 10.0).round() / 10.0).collect();
        values.sort_by(f32::total_cmp);
        Spread {
            least: values[0],
            median: values[values.len() / 2],
            most: values[values.len() - 1],
        }
    }
}

impl fmt::Display for Spread {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} (from {} to {})", self.median, self.least, self.most)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_spread_is_the_median_and_the_extremes_rounded() {
        let spread = Spread::of([9.0, 1.26, 2.04].into_iter());
        assert_eq!(spread.to_string(), "2 (from 1.3 to 9)");
    }
}
