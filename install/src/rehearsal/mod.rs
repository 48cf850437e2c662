//! `nightcap rehearse`: many simulated visits, and what went wrong in them.

mod comparison;
mod flow;
mod html;
mod page;
mod summary;
mod visitors;

use std::collections::BTreeSet;
use std::io::Write;
use std::path::Path;

use anyhow::Result;
use indicatif::ProgressBar;
use nightcap_content::temperaments;
use nightcap_drama::{Cause, Event, Happening, LineId, Options, Role};
use rayon::prelude::*;
use serde::Serialize;

use crate::durable;
use crate::home::Home;
use crate::production::Production;
use crate::scripted::Scripted;
use summary::Summary;
pub use visitors::Simulated;

/// Longer than this without a line is dead air.
const DEAD_AIR_SECONDS: f32 = 8.0;
/// A visit should end within this share of its time.
const TIME_TOLERANCE: f32 = 0.15;
/// A plot or a goal net takes as long as its way through, so it may fall this much short.
const DIRECTED_TOLERANCE: f32 = 0.35;
/// A story is expected to have new replies for this many utterances.
const FRESH_UTTERANCES: usize = 40;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
enum FaultKind {
    DeadEnd,
    DeadAir,
    Repeat,
    Timing,
}

#[derive(Clone, Serialize)]
struct Fault {
    kind: FaultKind,
    t: f32,
    /// The beat or line at fault. Faults are grouped by it.
    place: String,
    detail: String,
}

/// What one simulated visit came to.
struct Run {
    seed: u64,
    visitor: String,
    role: Role,
    repairs: usize,
    script: String,
    ending: String,
    seconds: f32,
    arc_error: f32,
    longest_silence: f32,
    beats: Vec<String>,
    /// The second and the tension at the start of each beat, and then at the end of the visit.
    tension: Vec<[f32; 2]>,
    lines: BTreeSet<LineId>,
    faults: Vec<Fault>,
}

pub struct Plan<'a> {
    pub story: &'a str,
    pub runs: u32,
    pub seed: u64,
    pub minutes: Option<f32>,
    pub json: bool,
    pub compare: bool,
    pub report: Option<&'a Path>,
}

/// Plays simulated visitors through one story.
pub struct Rehearser<'a> {
    production: &'a Production,
}

impl<'a> Rehearser<'a> {
    pub fn new(production: &'a Production) -> Rehearser<'a> {
        // The visitors say the same few hundred sentences over and over.
        production.interpreter.remember_readings();
        Rehearser { production }
    }

    /// Plays one visit to its end.
    pub fn play(
        &self,
        visitor: &mut Simulated,
        options: &Options,
    ) -> Result<(Scripted, Vec<Event>)> {
        let (mut scripted, mut events) =
            (Scripted::new(self.production.visit(options)?), Vec::new());
        let mut perceptions = Vec::new();
        while scripted.visit.ending().is_none() {
            visitor
                .act(&scripted.visit)?
                .into_iter()
                .for_each(|deed| scripted.puppet.tell(deed));
            let seen = events.len();
            scripted.step(self.production, &mut perceptions, &mut events);
            events[seen..]
                .iter()
                .for_each(|event| visitor.notice(&event.what));
        }
        Ok((scripted, events))
    }
}

fn rehearse_once(rehearser: &Rehearser, mut visitor: Simulated, options: &Options) -> Result<Run> {
    let temperament = visitor.temperament;
    let options = &Options {
        role: temperament.role()?,
        ..options.clone()
    };
    let (Scripted { visit, .. }, events) = rehearser.play(&mut visitor, options)?;
    let mut run = Run {
        seed: options.seed,
        visitor: temperament.name.clone(),
        role: visit.role(),
        repairs: events
            .iter()
            .filter(|event| matches!(event.what, Happening::PlotRepaired { .. }))
            .count(),
        script: visitor.script,
        ending: visit.ending().unwrap_or_default().to_owned(),
        seconds: visit.now().seconds(),
        arc_error: visit.arc_error(),
        longest_silence: 0.0,
        beats: Vec::new(),
        tension: Vec::new(),
        lines: BTreeSet::new(),
        faults: Vec::new(),
    };
    let (mut quiet_from, mut was_sent_away, mut utterances) = (0.0_f32, false, 0);
    let directed = visit.story().directed_scenes();
    for event in &events {
        let (t, beat) = (
            event.t.seconds(),
            run.beats.last().cloned().unwrap_or_default(),
        );
        match &event.what {
            Happening::Beat {
                name,
                tension,
                scene,
                ..
            } if !scene || directed.contains(&name.as_str()) => {
                run.beats.push(name.clone());
                run.tension.push([t, *tension]);
                was_sent_away = visit.story().is_sudden_ending(name);
            }
            Happening::Line {
                id,
                text,
                seconds,
                cause,
                line,
                ..
            } => {
                let silence = t - quiet_from;
                run.longest_silence = run.longest_silence.max(silence);
                if silence > DEAD_AIR_SECONDS {
                    run.faults.push(Fault {
                        kind: FaultKind::DeadAir,
                        t,
                        place: beat,
                        detail: format!("{silence:.1} s without a word"),
                    });
                }
                if !run.lines.insert(*line)
                    && *cause != Cause::Repeat
                    && utterances <= FRESH_UTTERANCES
                {
                    run.faults.push(Fault {
                        kind: FaultKind::Repeat,
                        t,
                        place: id.clone(),
                        detail: text.clone(),
                    });
                }
                quiet_from = quiet_from.max(t + seconds);
            }
            Happening::Cut { .. } => quiet_from = t,
            Happening::PlainLine { seconds, .. } => quiet_from = t + seconds,
            Happening::Visitor { text: Some(_), .. } => {
                (quiet_from, utterances) = (quiet_from.max(t), utterances + 1)
            }
            Happening::Fault { because } => run.faults.push(Fault {
                kind: FaultKind::DeadEnd,
                t,
                place: beat,
                detail: because.clone(),
            }),
            _ => {}
        }
    }
    run.tension.push([run.seconds, visit.tension()]);
    let planned = visit.length().seconds();
    let shortfall = if directed.is_empty() {
        TIME_TOLERANCE
    } else {
        DIRECTED_TOLERANCE
    };
    if run.seconds > planned * (1.0 + TIME_TOLERANCE)
        || (run.seconds < planned * (1.0 - shortfall) && !was_sent_away)
    {
        let detail = format!(
            "it took {:.0} s, and should take {planned:.0} s",
            run.seconds
        );
        run.faults.push(Fault {
            kind: FaultKind::Timing,
            t: run.seconds,
            place: run.ending.clone(),
            detail,
        });
    }
    Ok(run)
}

pub fn rehearse(plan: &Plan, home: &Home) -> Result<()> {
    let production = Production::open(plan.story, home)?;
    let temperaments = temperaments(&production.shelf)?;
    let (rehearser, progress) = (
        Rehearser::new(&production),
        ProgressBar::new(plan.runs.into()),
    );
    let casting = |index: u32| {
        let options = Options {
            seed: plan.seed.wrapping_add(index.into()),
            minutes: plan.minutes,
            ..Options::default()
        };
        (
            Simulated::new(
                &temperaments[index as usize % temperaments.len()],
                &production.story,
                options.seed,
            ),
            options,
        )
    };
    let runs = (0..plan.runs).into_par_iter().map(|index| {
        let (visitor, options) = casting(index);
        rehearse_once(&rehearser, visitor, &options).inspect(|_| progress.inc(1))
    });
    let runs: Vec<Run> = runs.collect::<Result<_>>()?;
    progress.finish_and_clear();
    let mut summary = Summary::new(&production.story, &runs, plan);
    summary.comparison = plan
        .compare
        .then(|| comparison::compare(&rehearser, &runs, &casting))
        .transpose()?;
    if let Some(path) = plan.report {
        durable::write(
            path,
            page::page(&production.story, &summary, &runs)?.as_bytes(),
        )?;
        eprintln!("wrote {}", path.display());
    }
    let text = if plan.json {
        serde_json::to_string(&summary)?
    } else {
        summary.to_string()
    };
    Ok(writeln!(std::io::stdout(), "{text}")?)
}
