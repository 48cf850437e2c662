//! Sums up a rehearsal's runs.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;

use nightcap_drama::Story;
use serde::Serialize;

use super::comparison::Comparison;
use super::{Fault, FaultKind, Plan, Run};
use crate::production::counted;

/// The text report shows this many faults. JSON and the page have them all.
const MOST_SHOWN: usize = 10;

/// One fault, however many visits had it, with the shortest script that shows it.
#[derive(Serialize)]
pub(super) struct Finding {
    #[serde(flatten)]
    pub fault: Fault,
    pub count: usize,
    pub visitor: String,
    pub seed: u64,
    pub script: String,
    /// Plays the script, once it is saved as `fault.txt`.
    pub command: String,
}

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

#[derive(Serialize)]
pub(super) struct Summary {
    pub runs: usize,
    pub planned_seconds: f32,
    pub seconds: Spread,
    pub arc_error: Spread,
    pub longest_silence: Spread,
    pub endings: BTreeMap<String, usize>,
    pub endings_by_visitor: BTreeMap<String, BTreeMap<String, usize>>,
    /// How many visits played each beat.
    pub beats: BTreeMap<String, usize>,
    pub beat_orders: usize,
    pub plot_repairs: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub comparison: Option<Comparison>,
    pub lines: usize,
    pub lines_heard: usize,
    pub lines_never_heard: Vec<String>,
    /// How many visits had each kind of fault.
    pub visits_with: BTreeMap<FaultKind, usize>,
    pub faults: Vec<Finding>,
}

fn shell_quoted(text: &str) -> String {
    let is_plain = text
        .chars()
        .all(|c| c.is_ascii_alphanumeric() || "_-./".contains(c));
    if is_plain {
        text.to_owned()
    } else {
        format!("'{}'", text.replace('\'', r"'\''"))
    }
}

impl FaultKind {
    const ALL: [FaultKind; 4] = [
        FaultKind::DeadEnd,
        FaultKind::DeadAir,
        FaultKind::Repeat,
        FaultKind::Timing,
    ];

    pub fn label(self) -> &'static str {
        match self {
            FaultKind::DeadEnd => "dead end",
            FaultKind::DeadAir => "dead air",
            FaultKind::Repeat => "repeated line",
            FaultKind::Timing => "wrong length",
        }
    }
}

impl Summary {
    /// There is at least one run.
    pub fn new(story: &Story, runs: &[Run], plan: &Plan) -> Summary {
        let count = |test: &dyn Fn(&Run) -> bool| runs.iter().filter(|run| test(run)).count();
        let mut endings_by_visitor: BTreeMap<String, BTreeMap<String, usize>> = BTreeMap::new();
        for run in runs {
            *endings_by_visitor
                .entry(run.visitor.clone())
                .or_default()
                .entry(run.ending.clone())
                .or_default() += 1;
        }
        let heard: BTreeSet<usize> = runs
            .iter()
            .flat_map(|run| &run.lines)
            .map(|line| line.index())
            .collect();
        Summary {
            runs: runs.len(),
            planned_seconds: plan.minutes.unwrap_or(story.minutes) * 60.0,
            seconds: Spread::of(runs.iter().map(|run| run.seconds)),
            arc_error: Spread::of(runs.iter().map(|run| run.arc_error)),
            longest_silence: Spread::of(runs.iter().map(|run| run.longest_silence)),
            endings: story
                .ending_names()
                .map(|name| (name.into(), count(&|run| run.ending == name)))
                .collect(),
            endings_by_visitor,
            beats: story
                .beat_names()
                .chain(story.directed_scenes())
                .map(|name| {
                    (
                        name.into(),
                        count(&|run| run.beats.iter().any(|beat| beat == name)),
                    )
                })
                .collect(),
            beat_orders: runs
                .iter()
                .map(|run| &run.beats)
                .collect::<BTreeSet<_>>()
                .len(),
            plot_repairs: runs.iter().map(|run| run.repairs).sum(),
            comparison: None,
            lines: story.lines.len(),
            lines_heard: heard.len(),
            lines_never_heard: story
                .lines
                .iter()
                .enumerate()
                .filter(|(at, _)| !heard.contains(at))
                .map(|(_, line)| line.id.clone())
                .collect(),
            visits_with: FaultKind::ALL
                .map(|kind| {
                    (
                        kind,
                        count(&|run| run.faults.iter().any(|fault| fault.kind == kind)),
                    )
                })
                .into(),
            faults: findings(runs, plan),
        }
    }

    /// The time that a plot of the visits must cover.
    pub fn longest_seconds(&self) -> f32 {
        self.seconds.most.max(self.planned_seconds)
    }

    /// So many visits, as a percentage of all.
    pub fn share(&self, count: usize) -> String {
        format!("{:.0}%", count as f32 * 100.0 / self.runs as f32)
    }
}

fn findings(runs: &[Run], plan: &Plan) -> Vec<Finding> {
    let mut groups: BTreeMap<(FaultKind, &str), Vec<(&Run, &Fault)>> = BTreeMap::new();
    for run in runs {
        run.faults.iter().for_each(|fault| {
            groups
                .entry((fault.kind, &fault.place))
                .or_default()
                .push((run, fault))
        });
    }
    let minutes = plan
        .minutes
        .map_or(String::new(), |minutes| format!(" --minutes {minutes}"));
    let findings = groups.values().filter_map(|group| {
        let (run, fault) = group.iter().min_by_key(|(run, _)| run.script.len())?;
        let command = format!(
            "nightcap run fault.txt --story {} --seed {}{minutes} --role {} --transcript",
            shell_quoted(plan.story),
            run.seed,
            run.role.word()
        );
        Some(Finding {
            fault: (*fault).clone(),
            count: group.len(),
            visitor: run.visitor.clone(),
            seed: run.seed,
            script: run.script.clone(),
            command,
        })
    });
    let mut findings: Vec<Finding> = findings.collect();
    findings.sort_by_key(|finding| {
        (
            finding.fault.kind == FaultKind::Repeat,
            finding.fault.kind,
            std::cmp::Reverse(finding.count),
        )
    });
    findings
}

impl fmt::Display for Summary {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let shares = |counts: &BTreeMap<String, usize>| {
            counts
                .iter()
                .map(|(name, count)| format!("{name} {}", self.share(*count)))
                .collect::<Vec<_>>()
                .join(", ")
        };
        writeln!(
            f,
            "{}, with {} of beats",
            counted(self.runs, "visit"),
            counted(self.beat_orders, "order")
        )?;
        writeln!(
            f,
            "seconds          {}; planned {}",
            self.seconds, self.planned_seconds
        )?;
        writeln!(f, "arc error        {}", self.arc_error)?;
        self.comparison
            .iter()
            .try_for_each(|comparison| write!(f, "{comparison}"))?;
        if self.plot_repairs > 0 {
            writeln!(f, "plot repairs     {}", self.plot_repairs)?;
        }
        writeln!(f, "longest silence  {}", self.longest_silence)?;
        writeln!(f, "lines heard      {} of {}", self.lines_heard, self.lines)?;
        writeln!(f, "beats            {}", shares(&self.beats))?;
        writeln!(f, "endings          {}", shares(&self.endings))?;
        for (visitor, endings) in &self.endings_by_visitor {
            let endings: Vec<String> = endings
                .iter()
                .map(|(name, count)| format!("{name} {count}"))
                .collect();
            writeln!(f, "  {visitor:<14} {}", endings.join(", "))?;
        }
        let faults: Vec<String> = self
            .visits_with
            .iter()
            .map(|(kind, count)| format!("{} {count}", kind.label()))
            .collect();
        write!(f, "visits with      {}", faults.join(", "))?;
        for Finding {
            fault,
            count,
            visitor,
            seed,
            ..
        } in self.faults.iter().take(MOST_SHOWN)
        {
            write!(
                f,
                "\n  {count} x {} at {}: {} ({visitor}, seed {seed}, {:.0} s)",
                fault.kind.label(),
                if fault.place.is_empty() {
                    "the start"
                } else {
                    &fault.place
                },
                fault.detail,
                fault.t
            )?;
        }
        if !self.faults.is_empty() {
            write!(
                f,
                "\n--report or --json gives every fault with the script that reproduces it."
            )?;
        }
        Ok(())
    }
}
