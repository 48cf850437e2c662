//! "Tension against the arc": a chart of each visit's tension, under the tension that the story asks for.

use std::fmt::{self, Write};

use nightcap_drama::Story;

use crate::rehearsal::run::{Run, TensionPoint};
use crate::rehearsal::summary::Summary;

/// The chart draws this many visits. More would be a blur.
const MOST_CURVES: usize = 150;
/// Where the chart's origin is, in the units of a picture that is 900 wide and 320 high.
const LEFT: f32 = 40.0;
const BOTTOM: f32 = 290.0;
const WIDTH: f32 = 840.0;
/// The height of one point of tension.
const POINT_HEIGHT: f32 = 2.8;
/// A label's baseline lies this far under its rule, so that the two look level.
const LABEL_DROP: f32 = 4.0;
const RULED_TENSIONS: [f32; 5] = [0.0, 25.0, 50.0, 75.0, 100.0];
/// For each stretch of this length in the chart, the labels are one more minute apart.
const CROWDING_SECONDS: usize = 900;

pub(super) fn write(
    html: &mut String,
    story: &Story,
    summary: &Summary,
    runs: &[Run],
) -> fmt::Result {
    write_explanation(html, summary)?;
    html.push_str(
        "<div class=scrolls>\
         <svg id=tension viewBox='0 0 900 320' role=img aria-label='Tension over time'>",
    );
    let axes = Axes {
        seconds: summary.longest_seconds(),
    };
    axes.write(html)?;
    for run in runs.iter().take(MOST_CURVES) {
        axes.write_curve(html, &run.curve, "stroke='#2b6a8a' opacity='.2'")?;
    }
    let arc = arc_of(story, summary.planned_seconds);
    axes.write_curve(html, &arc, "stroke='#b3402a' stroke-width='4'")?;
    html.write_str("</svg></div>")
}

fn write_explanation(html: &mut String, summary: &Summary) -> fmt::Result {
    write!(
        html,
        "<h2>Tension against the arc</h2><p>Each thin line is a visit. The thick line is the arc: \
         the tension, from 0 to 100, that the story asks for.</p>\
         <p id=arc-error>The usual <b>arc error</b> is {}. It measures how far a visit strays from \
         the arc. Whenever a beat ends, the gap between the tension and the arc is squared, and \
         the error is the square root of their sum. So 0 is a perfect fit, and nine beats that \
         each miss by 5 make 15. It grows with the number of beats, so use it to compare drafts \
         of one story.</p>",
        summary.arc_error
    )
}

/// The tension that is wanted at each hundredth of the time.
fn arc_of(story: &Story, planned_seconds: f32) -> Vec<TensionPoint> {
    (0..=100)
        .map(|percent| percent as f32 / 100.0)
        .map(|share| TensionPoint {
            seconds: share * planned_seconds,
            tension: story.target_tension(share),
        })
        .collect()
}

/// Time runs to the right, and tension upward.
struct Axes {
    /// The time at the right edge.
    seconds: f32,
}

impl Axes {
    fn x(&self, seconds: f32) -> f32 {
        LEFT + seconds / self.seconds * WIDTH
    }

    fn y(&self, tension: f32) -> f32 {
        BOTTOM - tension * POINT_HEIGHT
    }

    fn write(&self, html: &mut String) -> fmt::Result {
        for tension in RULED_TENSIONS {
            let y = self.y(tension);
            let baseline = y + LABEL_DROP;
            write!(
                html,
                "<path d='M{LEFT} {y}H{}' stroke='#ddd' />",
                LEFT + WIDTH
            )?;
            write!(
                html,
                "<text x=32 y={baseline} text-anchor=end>{tension}</text>"
            )?;
        }
        let last_minute = (self.seconds / 60.0) as usize;
        let minutes_apart = self.seconds as usize / CROWDING_SECONDS + 1;
        for minute in (0..=last_minute).step_by(minutes_apart) {
            let x = self.x(minute as f32 * 60.0);
            write!(
                html,
                "<text x={x:.0} y=310 text-anchor=middle>{minute} min</text>"
            )?;
        }
        Ok(())
    }

    fn write_curve(&self, html: &mut String, points: &[TensionPoint], style: &str) -> fmt::Result {
        html.push_str("<polyline points='");
        for point in points {
            let x = self.x(point.seconds);
            let y = self.y(point.tension);
            write!(html, "{x:.0},{y:.0} ")?;
        }
        write!(html, "' fill=none {style} />")
    }
}
