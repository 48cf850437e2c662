//! `nightcap run`: plays a script faster than real time, and prints the events.

use std::io::{BufWriter, Write};
use std::path::Path;

use anyhow::Result;

use crate::cli::VisitArguments;
use crate::home::Home;
use crate::production::Production;
use crate::scripted::Performance;
use crate::transcript::Transcript;

pub fn run(
    script: &Path,
    story: &str,
    visit: &VisitArguments,
    as_transcript: bool,
    home: &Home,
) -> Result<()> {
    let production = Production::open(story, home)?;
    let mut performance = Performance::open(script, &production, &visit.options(0), home)?;
    let transcript = Transcript {
        story: &production.story,
        visitor: visit.name(),
        annotated: true,
    };
    let (mut out, mut events) = (BufWriter::new(std::io::stdout().lock()), Vec::new());
    while performance.scripted.visit.ending().is_none() {
        performance.step(&mut events);
        for event in events.drain(..) {
            if !as_transcript {
                writeln!(out, "{}", serde_json::to_string(&event)?)?;
            } else if let Some(line) = transcript.line(&event) {
                writeln!(out, "{line}")?;
            }
        }
    }
    Ok(out.flush()?)
}
