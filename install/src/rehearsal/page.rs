//! The rehearsal report: one HTML page with no scripts and nothing to fetch.

use std::fmt::{self, Write};

use nightcap_drama::Story;

use super::Run;
use super::flow::Flow;
use super::html::Text;
use super::summary::Summary;

const MOST_CURVES: usize = 150;
const STYLE: &str = include_str!("page.css");

pub(super) fn page(story: &Story, summary: &Summary, runs: &[Run]) -> Result<String, fmt::Error> {
    let mut html = String::new();
    let title = Text(&story.title);
    write!(
        html,
        "<!doctype html><html lang=en><meta charset=utf-8><meta name=viewport content='width=device-width'>\
         <meta http-equiv=Content-Security-Policy content=\"default-src 'none'; style-src 'unsafe-inline'\">\
         <title>Rehearsal of {title}</title><style>{STYLE}</style><h1>Rehearsal of {title}</h1>"
    )?;
    figures(&mut html, summary)?;
    where_visits_go(&mut html, &Flow::new(summary, runs))?;
    arc(&mut html, summary)?;
    tension(&mut html, story, summary, runs)?;
    endings(&mut html, summary)?;
    faults(&mut html, summary)?;
    lines_never_heard(&mut html, story, summary)?;
    Ok(html + "</html>\n")
}

fn minutes_and_seconds(seconds: f32) -> String {
    let seconds = seconds.round() as u32;
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

fn figures(html: &mut String, summary: &Summary) -> fmt::Result {
    let usual = minutes_and_seconds(summary.seconds.median);
    let shortest = minutes_and_seconds(summary.seconds.least);
    let longest = minutes_and_seconds(summary.seconds.most);
    html.push_str("<ul class=figures>");
    write!(html, "<li><b>{}</b> simulated visits", summary.runs)?;
    write!(
        html,
        "<li><b>{}</b> different orders of beats",
        summary.beat_orders
    )?;
    write!(
        html,
        "<li><b>{usual}</b> usual length, from {shortest} to {longest}"
    )?;
    write!(
        html,
        "<li><b>{} of {}</b> lines heard",
        summary.lines_heard, summary.lines
    )?;
    write!(html, "<li><b>{}</b> faults</ul>", summary.faults.len())
}

fn where_visits_go(html: &mut String, flow: &Flow) -> fmt::Result {
    html.push_str("<h2>Where visits go</h2>");
    flow.write_endings(html)?;
    flow.write_rarities(html)?;
    html.push_str(
        "<p>Beats stand in their usual order. Each strip shows when its beat plays, and is darker where \
         more visits are in it, so the dark path down the page is the usual way through.</p>",
    );
    flow.write_table(html)
}

fn arc(html: &mut String, summary: &Summary) -> fmt::Result {
    write!(
        html,
        "<h2>Tension against the arc</h2><p>Each thin line is a visit. The thick line is the arc: the tension, \
         from 0 to 100, that the story asks for.</p>\
         <p id=arc-error>The usual <b>arc error</b> is {}. It measures how far a visit strays from the arc. \
         Whenever a beat ends, the gap between the tension and the arc is squared, and the error is the square \
         root of their sum. So 0 is a perfect fit, and nine beats that each miss by 5 make 15. It grows with \
         the number of beats, so use it to compare drafts of one story.</p>",
        summary.arc_error
    )
}

fn endings(html: &mut String, summary: &Summary) -> fmt::Result {
    html.push_str("<h2>Endings, by kind of visitor</h2><div class=scrolls><table><tr><th>Visitor");
    for name in summary.endings.keys() {
        write!(html, "<th>{}", Text(name))?;
    }
    for (visitor, endings) in &summary.endings_by_visitor {
        write!(html, "<tr><td>{}", Text(visitor))?;
        for name in summary.endings.keys() {
            write!(
                html,
                "<td>{}",
                endings.get(name).map_or("·".to_owned(), usize::to_string)
            )?;
        }
    }
    html.write_str("</table></div>")
}

fn faults(html: &mut String, summary: &Summary) -> fmt::Result {
    write!(html, "<h2>Faults ({})</h2>", summary.faults.len())?;
    for finding in &summary.faults {
        let fault = &finding.fault;
        write!(
            html,
            "<details><summary>{} × {} at <b>{}</b>: {}</summary><p>At {:.0} s. Save the script as fault.txt.<pre>{}</pre><pre>{}</pre></details>",
            finding.count,
            fault.kind.label(),
            Text(&fault.place),
            Text(&fault.detail),
            fault.t,
            Text(&finding.command),
            Text(&finding.script)
        )?;
    }
    Ok(())
}

fn lines_never_heard(html: &mut String, story: &Story, summary: &Summary) -> fmt::Result {
    write!(
        html,
        "<h2>Lines never heard ({})</h2><details><summary>Show them</summary><table>",
        summary.lines_never_heard.len()
    )?;
    for line in story
        .lines
        .iter()
        .filter(|line| summary.lines_never_heard.contains(&line.id))
    {
        write!(
            html,
            "<tr><td>{}<td>{}",
            Text(&line.at.to_string()),
            Text(&line.text)
        )?;
    }
    html.write_str("</table></details>")
}

fn tension(html: &mut String, story: &Story, summary: &Summary, runs: &[Run]) -> fmt::Result {
    let longest = summary.longest_seconds();
    let place =
        |[seconds, tension]: [f32; 2]| (40.0 + seconds / longest * 840.0, 290.0 - tension * 2.8);
    let points = |points: &mut dyn Iterator<Item = [f32; 2]>| {
        points
            .map(place)
            .map(|(x, y)| format!("{x:.0},{y:.0} "))
            .collect::<String>()
    };
    html.push_str(
        "<div class=scrolls><svg id=tension viewBox='0 0 900 320' role=img aria-label='Tension over time'>",
    );
    for tension in [0.0, 25.0, 50.0, 75.0, 100.0] {
        let y = place([0.0, tension]).1;
        write!(
            html,
            "<path d='M40 {y}H880' stroke='#ddd' /><text x=32 y={} text-anchor=end>{tension}</text>",
            y + 4.0
        )?;
    }
    for minute in (0..=(longest / 60.0) as usize).step_by(longest as usize / 900 + 1) {
        write!(
            html,
            "<text x={:.0} y=310 text-anchor=middle>{minute} min</text>",
            place([minute as f32 * 60.0, 0.0]).0
        )?;
    }
    for run in runs.iter().take(MOST_CURVES) {
        write!(
            html,
            "<polyline points='{}' fill=none stroke='#2b6a8a' opacity='.2' />",
            points(&mut run.tension.iter().copied())
        )?;
    }
    let mut arc = (0..=100)
        .map(|percent| percent as f32 / 100.0)
        .map(|share| [share * summary.planned_seconds, story.target_tension(share)]);
    write!(
        html,
        "<polyline points='{}' fill=none stroke='#b3402a' stroke-width='4' /></svg></div>",
        points(&mut arc)
    )
}
