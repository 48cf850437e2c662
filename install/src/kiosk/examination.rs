//! What `doctor` says of the kiosk's own files. Mending them is left to the kiosk.

use anyhow::Result;

use super::faults::Faults;
use super::log;
use super::name_list::{self, NameFile};
use super::settings::Settings;
use crate::damage::Fault;
use crate::home::Home;
use crate::production::counted;

/// For each file, its part in the report, and a description or what is wrong.
pub fn examine_files(home: &Home) -> Result<[(&'static str, Result<String, Fault>); 3]> {
    Ok([
        ("Settings", settings(home)),
        ("Names", names(home)?),
        ("Visit log", visits(home)),
    ])
}

fn settings(home: &Home) -> Result<String, Fault> {
    match Settings::find(None, home) {
        Ok(_) => Ok("the kiosk can read them".into()),
        Err(error) => Err(Fault {
            problem: format!("{error:#}"),
            remedy:
                "Mend that line, or delete the file to get the defaults. Until then the kiosk does not start."
                    .into(),
        }),
    }
}

fn names(home: &Home) -> Result<Result<String, Fault>> {
    let (list, damage) = NameFile::open(home.path(), Faults::default()).read()?;
    let Some(damage) = damage else {
        return Ok(Ok(counted(list.names().len(), "name")));
    };
    Ok(Err(Fault {
        problem: format!("{} is damaged", home.path().join(name_list::FILE).display()),
        remedy: format!("{damage} {}", name_list::REMEDY),
    }))
}

fn visits(home: &Home) -> Result<String, Fault> {
    let path = log::path_in(home.path());
    if !path.exists() {
        return Ok("there is none yet".into());
    }
    match log::examine(&path) {
        Ok(()) => Ok("it is whole".into()),
        Err(error) if log::is_damage(&error) => Err(Fault {
            problem: format!("{} is damaged", path.display()),
            remedy: "Start the kiosk, which keeps this file aside and begins a new log.".into(),
        }),
        Err(error) => Err(Fault {
            problem: format!("cannot read {}: {error:#}", path.display()),
            remedy: "Run `doctor` as the kiosk's user, who must own this file.".into(),
        }),
    }
}
