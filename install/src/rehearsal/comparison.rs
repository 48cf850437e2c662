//! Plays each visit again with one thing changed, to measure what the sequencer and the visitor are worth.

use std::fmt;

use anyhow::Result;
use nightcap_drama::Options;
use rayon::prelude::*;
use serde::Serialize;

use super::{Rehearser, Run, Simulated, rehearse_once};

/// The "later" beats of a visit are those after this share of them.
const EARLY: f32 = 1.0 / 3.0;

#[derive(Serialize)]
pub(super) struct Comparison {
    /// The mean arc error, over that of drawing among the eligible beats by chance.
    arc_error_over_chance: f32,
    /// The share of a visit's lines that the next visit by the same kind of visitor has too.
    lines_shared: Option<f32>,
    /// The share of a partisan's later beats that are not played when they take the other side.
    later_beats_changed_by_side: Option<f32>,
}

fn mean(values: impl Iterator<Item = f32>) -> Option<f32> {
    let (sum, count) = values.fold((0.0, 0.0), |(sum, count), value| (sum + value, count + 1.0));
    (count > 0.0).then(|| sum / count)
}

pub(super) fn compare<'a>(
    rehearser: &Rehearser,
    runs: &[Run],
    casting: &(impl Fn(u32) -> (Simulated<'a>, Options) + Sync),
) -> Result<Comparison> {
    let again = runs.par_iter().enumerate().map(|(index, run)| {
        let (visitor, options) = casting(index as u32);
        let by_chance = rehearse_once(
            rehearser,
            visitor,
            &Options {
                draws_by_chance: true,
                ..options.clone()
            },
        )?;
        let turncoat = casting(index as u32).0.on_the_other_side();
        let changed = turncoat
            .map(|visitor| rehearse_once(rehearser, visitor, &options))
            .transpose()?
            .map(|other| {
                let later = &run.beats[(run.beats.len() as f32 * EARLY) as usize..];
                later
                    .iter()
                    .filter(|beat| !other.beats.contains(beat))
                    .count() as f32
                    / later.len() as f32
            });
        Ok((by_chance.arc_error, changed))
    });
    let again: Vec<(f32, Option<f32>)> = again.collect::<Result<_>>()?;
    let shared = runs.iter().enumerate().filter_map(|(index, run)| {
        let next = runs[index + 1..]
            .iter()
            .find(|other| other.visitor == run.visitor)?;
        Some(run.lines.intersection(&next.lines).count() as f32 / run.lines.len().max(1) as f32)
    });
    let by_chance: f32 = again.iter().map(|(error, _)| error).sum();
    Ok(Comparison {
        arc_error_over_chance: runs.iter().map(|run| run.arc_error).sum::<f32>()
            / by_chance.max(1e-6),
        lines_shared: mean(shared),
        later_beats_changed_by_side: mean(again.iter().filter_map(|(_, changed)| *changed)),
    })
}

impl fmt::Display for Comparison {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let percent = |share: Option<f32>| {
            share.map_or("not measured".into(), |share| {
                format!("{:.0}%", share * 100.0)
            })
        };
        writeln!(
            f,
            "against chance   {:.2} of its arc error",
            self.arc_error_over_chance
        )?;
        writeln!(f, "lines shared     {}", percent(self.lines_shared))?;
        writeln!(
            f,
            "other side       {} of later beats change",
            percent(self.later_beats_changed_by_side)
        )
    }
}
