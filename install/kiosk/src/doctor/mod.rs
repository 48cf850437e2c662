//! `nightcap doctor`: tries each part of the machine, reads every file that Nightcap depends on,
//! and says how to mend what does not work.

mod data_files;
mod devices;
mod finding;
mod packages;

use anyhow::{Result, ensure};
use nightcap_library::{StoryFiles, built_in_stories};
use nightcap_playable::story::compile;
use nightcap_setup::home::Home;

use finding::Report;

/// Prints the report. It fails only if something is lacking that Nightcap cannot play without.
pub fn doctor(home: &Home) -> Result<()> {
    let story = compile(&StoryFiles::open(built_in_stories()[0])?)?;
    let mut report = Report::default();
    devices::examine(&mut report);
    packages::examine(&mut report, &story, home);
    data_files::examine(&mut report, home)?;

    println!("Data folder: {}", home.path().display());
    report.print();
    ensure!(!report.has_failure(), "set-up is not complete");
    Ok(())
}
