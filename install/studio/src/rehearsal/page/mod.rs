//! The rehearsal report: one HTML page with no scripts and nothing to fetch.

mod escape;
mod flow_section;
mod tension_section;

use std::fmt::{self, Write};

use nightcap_drama::Story;

use super::findings::Finding;
use super::flow::Flow;
use super::run::Run;
use super::summary::Summary;
use escape::Escaped;

const STYLE: &str = include_str!("style.css");

/// The whole page.
pub(super) fn render(story: &Story, summary: &Summary, runs: &[Run]) -> Result<String, fmt::Error> {
    let mut html = String::new();
    write_head(&mut html, story)?;
    write_figures(&mut html, summary)?;
    flow_section::write(&mut html, &Flow::new(summary, runs), summary)?;
    tension_section::write(&mut html, story, summary, runs)?;
    write_endings(&mut html, summary)?;
    write!(html, "<h2>Faults ({})</h2>", summary.faults.len())?;
    for finding in &summary.faults {
        write_finding(&mut html, finding)?;
    }
    write_lines_never_heard(&mut html, story, summary)?;
    Ok(html + "</html>\n")
}

fn write_head(html: &mut String, story: &Story) -> fmt::Result {
    let title = Escaped(&story.title);
    write!(
        html,
        "<!doctype html><html lang=en><meta charset=utf-8>\
         <meta name=viewport content='width=device-width'>\
         <meta http-equiv=Content-Security-Policy \
         content=\"default-src 'none'; style-src 'unsafe-inline'\">\
         <title>Rehearsal of {title}</title><style>{STYLE}</style><h1>Rehearsal of {title}</h1>"
    )
}

fn write_figures(html: &mut String, summary: &Summary) -> fmt::Result {
    write!(
        html,
        "<ul class=figures>\
         <li><b>{visits}</b> simulated visits\
         <li><b>{orders}</b> different orders of beats\
         <li><b>{usual}</b> usual length, from {shortest} to {longest}\
         <li><b>{heard} of {lines}</b> lines heard\
         <li><b>{faults}</b> faults</ul>",
        visits = summary.runs,
        orders = summary.beat_orders,
        usual = minutes_and_seconds(summary.seconds.median),
        shortest = minutes_and_seconds(summary.seconds.least),
        longest = minutes_and_seconds(summary.seconds.most),
        heard = summary.lines_heard,
        lines = summary.lines,
        faults = summary.faults.len(),
    )
}

fn minutes_and_seconds(seconds: f32) -> String {
    let seconds = seconds.round() as u32;
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

fn write_endings(html: &mut String, summary: &Summary) -> fmt::Result {
    html.push_str("<h2>Endings, by kind of visitor</h2><div class=scrolls><table><tr><th>Visitor");
    for ending in summary.endings.keys() {
        write!(html, "<th>{}", Escaped(ending))?;
    }
    for (visitor, reached) in &summary.endings_by_visitor {
        write!(html, "<tr><td>{}", Escaped(visitor))?;
        for ending in summary.endings.keys() {
            match reached.get(ending) {
                Some(visits) => write!(html, "<td>{visits}")?,
                None => html.push_str("<td>·"),
            }
        }
    }
    html.write_str("</table></div>")
}

fn write_finding(html: &mut String, finding: &Finding) -> fmt::Result {
    let fault = &finding.fault;
    write!(
        html,
        "<details><summary>{count} × {kind} at <b>{place}</b>: {detail}</summary>\
         <p>At {seconds:.0} s. Save the script as fault.txt.\
         <pre>{command}</pre><pre>{script}</pre></details>",
        count = finding.count,
        kind = fault.kind.label(),
        place = Escaped(&fault.place),
        detail = Escaped(&fault.detail),
        seconds = fault.seconds,
        command = Escaped(&finding.command),
        script = Escaped(&finding.script),
    )
}

fn write_lines_never_heard(html: &mut String, story: &Story, summary: &Summary) -> fmt::Result {
    let ids = &summary.lines_never_heard;
    write!(html, "<h2>Lines never heard ({})</h2>", ids.len())?;
    html.push_str("<details><summary>Show them</summary><table>");
    for line in story.lines.iter().filter(|line| ids.contains(&line.id)) {
        let at = line.at.to_string();
        write!(html, "<tr><td>{}<td>{}", Escaped(&at), Escaped(&line.text))?;
    }
    html.write_str("</table></details>")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn seconds_that_round_up_carry_into_the_minutes() {
        assert_eq!(minutes_and_seconds(119.6), "2:00");
    }
}
