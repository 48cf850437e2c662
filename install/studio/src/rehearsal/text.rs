//! A rehearsal's summary as text for a terminal.

use std::fmt;

use nightcap_playable::story::counted;

use super::findings::Finding;
use super::summary::{Counts, Summary};

/// The text shows this many faults. JSON and the page have them all.
const MOST_SHOWN: usize = 10;

impl fmt::Display for Summary {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write_figures(f, self)?;
        write_beats_and_endings(f, self)?;
        write_faults(f, self)
    }
}

fn write_figures(f: &mut fmt::Formatter, summary: &Summary) -> fmt::Result {
    let visits = counted(summary.runs, "visit");
    let orders = counted(summary.beat_orders, "order");
    writeln!(f, "{visits}, with {orders} of beats")?;
    let planned = summary.planned_seconds;
    writeln!(f, "seconds          {}; planned {planned}", summary.seconds)?;
    writeln!(f, "arc error        {}", summary.arc_error)?;
    if let Some(comparison) = &summary.comparison {
        write!(f, "{comparison}")?;
    }
    if summary.plot_repairs > 0 {
        writeln!(f, "plot repairs     {}", summary.plot_repairs)?;
    }
    writeln!(f, "longest silence  {}", summary.longest_silence)?;
    let heard = summary.lines_heard;
    writeln!(f, "lines heard      {heard} of {}", summary.lines)
}

fn write_beats_and_endings(f: &mut fmt::Formatter, summary: &Summary) -> fmt::Result {
    let shares = |counts: &Counts| {
        let entries = counts.iter();
        listed(entries.map(|(name, visits)| (name, summary.share(*visits))))
    };
    writeln!(f, "beats            {}", shares(&summary.beats))?;
    writeln!(f, "endings          {}", shares(&summary.endings))?;
    for (visitor, endings) in &summary.endings_by_visitor {
        writeln!(f, "  {visitor:<14} {}", listed(endings.iter()))?;
    }
    Ok(())
}

fn write_faults(f: &mut fmt::Formatter, summary: &Summary) -> fmt::Result {
    let kinds = summary.visits_with.iter();
    let kinds = listed(kinds.map(|(kind, visits)| (kind.label(), visits)));
    write!(f, "visits with      {kinds}")?;
    for finding in summary.faults.iter().take(MOST_SHOWN) {
        write!(f, "\n  {}", in_one_line(finding))?;
    }
    if !summary.faults.is_empty() {
        f.write_str("\n--report or --json gives every fault with the script that reproduces it.")?;
    }
    Ok(())
}

fn in_one_line(finding: &Finding) -> String {
    let fault = &finding.fault;
    let place = match fault.place.as_str() {
        "" => "the start",
        place => place,
    };
    let what = format!("{} at {place}: {}", fault.kind.label(), fault.detail);
    let example = format!("{}, seed {}", finding.visitor, finding.seed);
    format!(
        "{} x {what} ({example}, {:.0} s)",
        finding.count, fault.seconds
    )
}

/// Names with their figures, as in `stay 3, leave 1`.
fn listed(entries: impl Iterator<Item = (impl fmt::Display, impl fmt::Display)>) -> String {
    let entries: Vec<String> = entries
        .map(|(name, figure)| format!("{name} {figure}"))
        .collect();
    entries.join(", ")
}
