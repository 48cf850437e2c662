//! "Where visits go": the endings that are reached, what is seldom played, and a timeline of each beat.

use std::fmt::{self, Write};

use super::escape::Escaped;
use crate::rehearsal::flow::{Flow, Frequency, RARE_SHARE, Row, SLICES};
use crate::rehearsal::summary::Summary;

/// A row names this many of the beats that follow.
const MOST_FOLLOWERS: usize = 2;
/// A slice in which any visit plays is drawn at least this dark.
const LEAST_OPACITY: f32 = 0.08;

pub(super) fn write(html: &mut String, flow: &Flow, summary: &Summary) -> fmt::Result {
    html.push_str("<h2>Where visits go</h2>");
    write_reached_endings(html, flow, summary)?;
    let rare = format!("Rare, in under {:.0}% of visits", RARE_SHARE * 100.0);
    write_names(html, flow, Frequency::Rare, &rare)?;
    write_names(html, flow, Frequency::Never, "Never played")?;
    html.push_str(
        "<p>Beats stand in their usual order. Each strip shows when its beat plays, and is darker \
         where more visits are in it, so the dark path down the page is the usual way through.</p>",
    );

    html.push_str("<table id=flow>");
    write_titles(html, "Beat", "Most often next", summary)?;
    for row in &flow.beats {
        write_row(html, row, summary)?;
    }
    write_titles(html, "Ending", "", summary)?;
    for row in &flow.endings {
        write_row(html, row, summary)?;
    }
    html.write_str("</table>")
}

/// What the style sheet calls a frequency.
fn class_of(frequency: Frequency) -> &'static str {
    match frequency {
        Frequency::Never => "never",
        Frequency::Rare => "rare",
        Frequency::Usual => "usual",
    }
}

fn write_reached_endings(html: &mut String, flow: &Flow, summary: &Summary) -> fmt::Result {
    html.push_str("<p id=reached><b>They end in:</b>");
    for row in flow.endings.iter().filter(|row| row.visits > 0) {
        let name = Escaped(row.name);
        let share = summary.share(row.visits);
        write!(html, " <span class='tag usual'>{name} {share}</span>")?;
    }
    html.write_str("</p>")
}

/// Names the beats and endings of one frequency.
fn write_names(html: &mut String, flow: &Flow, frequency: Frequency, label: &str) -> fmt::Result {
    let class = class_of(frequency);
    let all_rows = flow.beats.iter().chain(&flow.endings);
    let rows: Vec<&Row> = all_rows.filter(|row| row.frequency == frequency).collect();
    write!(html, "<p id={class}><b>{label}:</b>")?;
    if rows.is_empty() {
        html.push_str(" none.");
    }
    for row in rows {
        let name = Escaped(row.name);
        write!(html, " <span class='tag {class}'>{name}</span>")?;
    }
    html.write_str("</p>")
}

/// Starts a part of the table, with these titles over its first and last columns.
fn write_titles(html: &mut String, first: &str, last: &str, summary: &Summary) -> fmt::Result {
    let minutes = summary.longest_seconds() / 60.0;
    write!(
        html,
        "<tbody><tr><th>{first}<th>Visits\
         <th><div class=scale><span>Start</span><span>{minutes:.0} min</span></div>\
         <th class=next>{last}"
    )
}

fn write_row(html: &mut String, row: &Row, summary: &Summary) -> fmt::Result {
    write!(
        html,
        "<tr class={class}><td>{name}\
         <td><div class=share style='--share:{bar_percent}%'>{share}</div><td>",
        class = class_of(row.frequency),
        name = Escaped(row.name),
        bar_percent = row.visits * 100 / summary.runs,
        share = summary.share(row.visits),
    )?;
    write_timeline(html, row, summary.runs)?;
    html.push_str("<td class=next>");
    for (name, percent) in row.followers().take(MOST_FOLLOWERS) {
        let name = Escaped(name);
        write!(html, "<span>{name} <small>{percent:.0}%</small></span> ")?;
    }
    Ok(())
}

fn write_timeline(html: &mut String, row: &Row, all_visits: usize) -> fmt::Result {
    write!(
        html,
        "<svg class=timeline viewBox='0 0 {SLICES} 1' preserveAspectRatio=none aria-hidden=true>"
    )?;
    for (slice, visits) in row.slices.into_iter().enumerate() {
        if visits == 0 {
            continue;
        }
        let share = visits as f32 / all_visits as f32;
        // The root keeps a single visit visible beside a hundred.
        let opacity = share.sqrt().clamp(LEAST_OPACITY, 1.0);
        write!(
            html,
            "<rect x={slice} width=1 height=1 opacity='{opacity:.2}' />"
        )?;
    }
    html.write_str("</svg>")
}
