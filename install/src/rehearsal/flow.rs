//! Where a rehearsal's visits go: for each beat, how many visits play it, when, and what comes next.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::fmt::{self, Write};

use super::Run;
use super::html::Text;
use super::summary::Summary;

/// A beat that a smaller share of visits play is rare.
const RARE: f32 = 0.1;
/// The story's time is cut into this many slices.
const SLICES: usize = 40;
/// A row names this many of the beats that follow.
const MOST_NEXT: usize = 2;

#[derive(Clone, Copy, PartialEq)]
enum Frequency {
    Never,
    Rare,
    Usual,
}

/// One beat or ending, over all the visits.
struct Row<'a> {
    name: &'a str,
    is_ending: bool,
    /// How many visits played it.
    visits: usize,
    frequency: Frequency,
    /// The second at which it started, each time.
    starts: Vec<f32>,
    /// For each slice of time, how many visits were playing it.
    slices: [usize; SLICES],
    /// How often each beat came straight after it.
    next: BTreeMap<&'a str, usize>,
}

impl<'a> Row<'a> {
    fn new(name: &'a str, visits: usize, summary: &Summary) -> Row<'a> {
        let frequency = match visits {
            0 => Frequency::Never,
            _ if (visits as f32) < RARE * summary.runs as f32 => Frequency::Rare,
            _ => Frequency::Usual,
        };
        let is_ending = summary.endings.contains_key(name);
        Row {
            name,
            is_ending,
            visits,
            frequency,
            starts: Vec::new(),
            slices: [0; SLICES],
            next: BTreeMap::new(),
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

/// The beats in their usual order, and then the endings, the commonest first.
pub(super) struct Flow<'a> {
    rows: Vec<Row<'a>>,
    summary: &'a Summary,
}

impl<'a> Flow<'a> {
    pub fn new(summary: &'a Summary, runs: &'a [Run]) -> Flow<'a> {
        let counts = summary.beats.iter().chain(&summary.endings);
        let mut rows: BTreeMap<&str, Row> = counts
            .map(|(name, visits)| (name.as_str(), Row::new(name, *visits, summary)))
            .collect();
        let slice_seconds = summary.longest_seconds() / SLICES as f32;
        let slice_of = |seconds: f32| ((seconds / slice_seconds) as usize).min(SLICES - 1);
        for run in runs {
            for (index, beat) in run.beats.iter().enumerate() {
                let Some(row) = rows.get_mut(beat.as_str()) else {
                    continue;
                };
                let [start, _] = run.tension[index];
                let [end, _] = run.tension[index + 1];
                row.starts.push(start);
                row.slices[slice_of(start)..=slice_of(end)]
                    .iter_mut()
                    .for_each(|count| *count += 1);
                if let Some(next) = run.beats.get(index + 1) {
                    *row.next.entry(next).or_default() += 1;
                }
            }
        }
        let (mut endings, mut rows): (Vec<Row>, Vec<Row>) =
            rows.into_values().partition(|row| row.is_ending);
        rows.sort_by(|a, b| a.usual_start().total_cmp(&b.usual_start()));
        endings.sort_by_key(|row| Reverse(row.visits));
        rows.append(&mut endings);
        Flow { rows, summary }
    }

    /// Names the endings that visits reach, with their shares.
    pub fn write_endings(&self, html: &mut String) -> fmt::Result {
        html.push_str("<p id=reached><b>They end in:</b>");
        for row in self
            .rows
            .iter()
            .filter(|row| row.is_ending && row.visits > 0)
        {
            write!(
                html,
                " <span class='tag usual'>{} {}</span>",
                Text(row.name),
                self.summary.share(row.visits)
            )?;
        }
        html.write_str("</p>")
    }

    /// Names the beats and endings that few visits reach, and those that none does.
    pub fn write_rarities(&self, html: &mut String) -> fmt::Result {
        let rare = format!("Rare, in under {:.0}% of visits", RARE * 100.0);
        for (frequency, class, label) in [
            (Frequency::Rare, "rare", rare.as_str()),
            (Frequency::Never, "never", "Never played"),
        ] {
            let mut rows = self
                .rows
                .iter()
                .filter(|row| row.frequency == frequency)
                .peekable();
            write!(html, "<p id={class}><b>{label}:</b>")?;
            if rows.peek().is_none() {
                html.push_str(" none.");
            }
            for row in rows {
                write!(html, " <span class='tag {class}'>{}</span>", Text(row.name))?;
            }
            html.push_str("</p>");
        }
        Ok(())
    }

    /// A row for each beat and ending.
    pub fn write_table(&self, html: &mut String) -> fmt::Result {
        let minutes = self.summary.longest_seconds() / 60.0;
        html.push_str("<table id=flow>");
        for (is_ending, heading) in [(false, "Beat"), (true, "Ending")] {
            let next = if is_ending { "" } else { "Most often next" };
            write!(
                html,
                "<tbody><tr><th>{heading}<th>Visits\
                 <th><div class=scale><span>Start</span><span>{minutes:.0} min</span></div><th class=next>{next}"
            )?;
            for row in self.rows.iter().filter(|row| row.is_ending == is_ending) {
                self.write_row(html, row)?;
            }
        }
        html.write_str("</table>")
    }

    fn write_row(&self, html: &mut String, row: &Row) -> fmt::Result {
        let class = match row.frequency {
            Frequency::Never => "never",
            Frequency::Rare => "rare",
            Frequency::Usual => "usual",
        };
        let share = self.summary.share(row.visits);
        let percent = row.visits * 100 / self.summary.runs;
        write!(html, "<tr class={class}><td>{}", Text(row.name))?;
        write!(
            html,
            "<td><div class=share style='--share:{percent}%'>{share}</div><td>"
        )?;
        self.write_timeline(html, row)?;
        html.push_str("<td class=next>");
        let mut next: Vec<(&&str, &usize)> = row.next.iter().collect();
        next.sort_by_key(|(_, count)| Reverse(**count));
        for (name, count) in next.into_iter().take(MOST_NEXT) {
            let percent = *count as f32 * 100.0 / row.starts.len() as f32;
            write!(
                html,
                "<span>{} <small>{percent:.0}%</small></span> ",
                Text(name)
            )?;
        }
        Ok(())
    }

    fn write_timeline(&self, html: &mut String, row: &Row) -> fmt::Result {
        write!(
            html,
            "<svg class=timeline viewBox='0 0 {SLICES} 1' preserveAspectRatio=none aria-hidden=true>"
        )?;
        for (slice, count) in row
            .slices
            .iter()
            .enumerate()
            .filter(|(_, count)| **count > 0)
        {
            // The root keeps a single visit visible beside a hundred.
            let shade = (*count as f32 / self.summary.runs as f32)
                .sqrt()
                .clamp(0.08, 1.0);
            write!(
                html,
                "<rect x={slice} width=1 height=1 opacity='{shade:.2}' />"
            )?;
        }
        html.write_str("</svg>")
    }
}
