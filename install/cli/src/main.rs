//! The `nightcap` program: flags in, and one call out to the crate that does the work.

mod command_line;
mod dispatch;
mod flags;

use std::process::ExitCode;

use clap::Parser;
use nightcap_studio::is_broken_pipe;

use command_line::{Cli, Command};
use flags::live::PlayArguments;

fn main() -> ExitCode {
    let loader_log = std::env::var_os("XR_LOADER_DEBUG").unwrap_or("none".into());
    // SAFETY: no other thread exists yet.
    unsafe {
        std::env::set_var("ORT_DISABLE_TELEMETRY", "1");
        // Otherwise the OpenXR loader greets anyone who has no headset with five lines of errors.
        std::env::set_var("XR_LOADER_DEBUG", loader_log);
    }
    let command = Cli::parse()
        .command
        .unwrap_or(Command::Play(PlayArguments::default()));
    match dispatch::run(command) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) if is_broken_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("nightcap: {error:#}");
            ExitCode::FAILURE
        }
    }
}
