//! Hands each command to the crate that does its work.

use std::path::Path;

use anyhow::Result;
use nightcap_library::StoryFiles;
use nightcap_playable::{recognition, scenery};
use nightcap_setup::home::Home;
use nightcap_studio::rehearsal::{self, Plan};

use crate::command_line::Command;

/// Returns when the command is done.
pub fn run(command: Command) -> Result<()> {
    let home = &Home::find()?;
    match command {
        // Playing.
        Command::Play(flags) => nightcap_player::play(&flags.into(), home),
        Command::Kiosk(flags) => nightcap_kiosk::kiosk(&flags.into(), home),

        // A writer's tools.
        Command::Run {
            script,
            story,
            visit,
            transcript,
        } => nightcap_studio::run(&script, &story, &visit.into(), transcript, home),
        Command::Talk { story, visit, save } => {
            nightcap_studio::talk(&story, &visit.into(), save.as_deref(), home)
        }
        Command::Shot(flags) => nightcap_studio::shot(&flags.into(), home),
        Command::Sheets { story, out } => nightcap_studio::sheets(&story, &out, home),
        Command::Understand(flags) => nightcap_studio::understand(&flags.into(), home),
        Command::Unanswered { log, json } => nightcap_kiosk::unanswered(log.as_deref(), json, home),
        Command::Listen(flags) => nightcap_studio::listen(&flags.into(), home),
        Command::Check { story, json } => nightcap_studio::check(&story, json, home),
        Command::Ids { story } => nightcap_studio::write_ids(&StoryFiles::open(&story)?).map(drop),
        Command::Rehearse(flags) => rehearsal::rehearse(&Plan::from(&flags), home),
        Command::Record {
            story,
            script,
            audit,
        } => match (script, audit) {
            (Some(path), _) => nightcap_studio::studio_script(&story, &path),
            (None, Some(depth)) => nightcap_studio::audit(&story, depth.into(), home),
            (None, None) => nightcap_studio::record(&story, home),
        },

        // Measuring.
        Command::Soak { visits } => nightcap_bench::soak(visits, home),
        Command::Bench {
            what,
            engine,
            seed,
            json,
        } => nightcap_bench::bench(what.into(), engine.map(Into::into), seed, json, home),

        // Looking after the machine.
        Command::Setup { from, if_needed } => set_up(from.as_deref(), if_needed, home),
        Command::Bundle { folder } => nightcap_setup::bundle(&folder, home),
        Command::Doctor => nightcap_kiosk::doctor(home),
        Command::Calibrate => nightcap_player::calibration::calibrate(home),

        // Workers that the program starts for itself.
        Command::Recogniser { engine, prompt } => recognition::serve(engine.into(), &prompt, home),
        Command::Namer { story } => nightcap_player::serve_names(&story, home),
    }
}

/// Fetches the dependencies, and then builds the built-in stories' casts and sets.
fn set_up(from: Option<&Path>, if_needed: bool, home: &Home) -> Result<()> {
    nightcap_setup::setup(from, if_needed, home)?;
    scenery::build_built_in(home)?;
    if !if_needed {
        let folder = home.path().display();
        eprintln!("Nightcap is set up in {folder}. `nightcap play` starts it.");
    }
    Ok(())
}
