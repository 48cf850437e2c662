//! The `nightcap` program, which wires the story, the voices and the picture together.

mod accuracy;
mod bench;
mod cache;
mod calibration;
mod captions;
mod checksum;
mod cli;
mod commands;
mod damage;
mod durable;
mod home;
mod keepsake;
mod kiosk;
mod names;
mod own_program;
mod performances;
mod play;
mod production;
mod readiness;
mod recognition;
mod rehearsal;
mod scenery;
mod scripted;
mod setup;
mod table;
mod takes;
mod transcript;
mod understanding;

use std::io::ErrorKind;
use std::process::ExitCode;

use anyhow::Result;
use clap::Parser;
use nightcap_content::Shelf;

use cli::{Cli, Command, PlayArguments};
use home::Home;

fn main() -> ExitCode {
    let loader_log = std::env::var_os("XR_LOADER_DEBUG").unwrap_or("none".into());
    // SAFETY: no other thread exists yet.
    unsafe {
        std::env::set_var("ORT_DISABLE_TELEMETRY", "1");
        // Otherwise the OpenXR loader greets everyone who has no headset with five lines of errors.
        std::env::set_var("XR_LOADER_DEBUG", loader_log);
    }
    let command = Cli::parse()
        .command
        .unwrap_or(Command::Play(PlayArguments::default()));
    match dispatch(command) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) if is_broken_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("nightcap: {error:#}");
            ExitCode::FAILURE
        }
    }
}

/// Whoever reads the output has seen enough of it.
fn is_broken_pipe(error: &anyhow::Error) -> bool {
    error
        .downcast_ref::<std::io::Error>()
        .is_some_and(|error| error.kind() == ErrorKind::BrokenPipe)
}

fn dispatch(command: Command) -> Result<()> {
    let home = &Home::find()?;
    match command {
        Command::Run {
            script,
            story,
            visit,
            transcript,
        } => commands::run(&script, &story, &visit, transcript, home),
        Command::Understand(arguments) => commands::understand(&arguments, home),
        Command::Unanswered { log, json } => commands::unanswered(log.as_deref(), json, home),
        Command::Check { story, json } => commands::check(&story, json, home),
        Command::Ids { story } => commands::write_ids(&Shelf::open(&story)?).map(drop),
        Command::Rehearse {
            story,
            runs,
            seed,
            minutes,
            json,
            compare,
            report,
        } => rehearsal::rehearse(
            &rehearsal::Plan {
                story: &story,
                runs,
                seed,
                minutes,
                json,
                compare,
                report: report.as_deref(),
            },
            home,
        ),
        Command::Listen(arguments) => commands::listen(&arguments, home),
        Command::Record {
            story,
            script: Some(path),
            ..
        } => commands::studio_script(&story, &path),
        Command::Record {
            story,
            audit: Some(depth),
            ..
        } => commands::audit(&story, depth, home),
        Command::Record { story, .. } => commands::record(&story, home),
        Command::Setup { from, if_needed } => setup::setup(from.as_deref(), if_needed, home),
        Command::Bundle { folder } => setup::bundle(&folder, home),
        Command::Recogniser { engine, prompt } => recognition::serve(engine, &prompt, home),
        Command::Play(arguments) => play::play(&arguments, home),
        Command::Shot(arguments) => commands::shot(&arguments, home),
        Command::Sheets { story, out } => commands::sheets(&story, &out, home),
        Command::Kiosk(arguments) => kiosk::kiosk(&arguments, home),
        Command::Soak { visits } => kiosk::soak(visits, home),
        Command::Namer { story } => play::serve_names(&story, home),
        Command::Bench {
            what,
            engine,
            seed,
            json,
        } => bench::bench(what, engine, seed, json, home),
        Command::Calibrate => calibration::calibrate(home),
        Command::Doctor => commands::doctor(home),
    }
}
