//! `nightcap rehearse`: many simulated visits, and what went wrong in them.
//!
//! A [`Plan`] gives each visit a seed and a [`SimulatedVisitor`], and a [`Rehearser`] plays it. Its
//! events are boiled down to a `Run`, and all the runs to one `Summary`, which is printed as text,
//! as JSON or as a page.

mod comparison;
mod fault;
mod findings;
mod flow;
mod page;
mod plan;
mod rehearser;
mod run;
mod summary;
mod text;
mod visitor;

use std::io::Write;

use anyhow::Result;
use indicatif::ProgressBar;
use nightcap_library::temperaments;
use nightcap_playable::story::PlayableStory;
use nightcap_setup::durable;
use nightcap_setup::home::Home;
use rayon::prelude::*;

use comparison::Comparison;
pub use plan::Plan;
use plan::Visits;
pub use rehearser::Rehearser;
use run::Run;
use summary::Summary;
pub use visitor::SimulatedVisitor;

/// Plays the visits on every core, and prints their summary. A fault in the story is no error.
pub fn rehearse(plan: &Plan, home: &Home) -> Result<()> {
    let playable = PlayableStory::open(plan.story, home)?;
    let story = &playable.story;
    let temperaments = temperaments(&playable.story_files)?;
    let visits = Visits {
        plan,
        story,
        temperaments: &temperaments,
    };
    let rehearser = Rehearser::new(&playable);
    let runs = play_all(&rehearser, &visits)?;

    let mut summary = Summary::new(story, &runs, plan);
    if plan.compare {
        summary.comparison = Some(Comparison::measure(&rehearser, &visits, &runs)?);
    }
    if let Some(path) = plan.report {
        let page = page::render(story, &summary, &runs)?;
        durable::write(path, page.as_bytes())?;
        eprintln!("wrote {}", path.display());
    }
    let text = if plan.json {
        serde_json::to_string(&summary)?
    } else {
        summary.to_string()
    };
    Ok(writeln!(std::io::stdout(), "{text}")?)
}

fn play_all(rehearser: &Rehearser, visits: &Visits) -> Result<Vec<Run>> {
    let count = visits.plan.runs;
    let progress = ProgressBar::new(count.into());
    let play = |index| {
        let run = rehearser.run(visits.visitor(index), visits.options(index))?;
        progress.inc(1);
        Ok(run)
    };
    let runs = (0..count)
        .into_par_iter()
        .map(play)
        .collect::<Result<_>>()?;
    progress.finish_and_clear();
    Ok(runs)
}
