//! The damaged files in the data folder that Nightcap is doing without, for whoever can mend them.

use std::collections::BTreeMap;
use std::fmt;

use crate::home::Home;
use crate::installed::{REMEDY, Unusable};
use crate::inventory::Depth;
use crate::packages::{ALL, Need, Package};

/// Something that is wrong with a file.
pub struct Fault {
    /// Names the file, and has no full stop.
    pub problem: String,
    /// Whole sentences: what to do, and what is lost until then.
    pub remedy: String,
}

impl Fault {
    /// For a package that is missing or damaged.
    pub fn of_package(package: &Package, unusable: &Unusable) -> Fault {
        let remedy = format!("Run {REMEDY}. Until then {}.", package.without_it);
        Fault {
            problem: unusable.to_string(),
            remedy,
        }
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{}. {}", self.problem, self.remedy)
    }
}

/// The faults of the packages, by a look that is quick enough for each start. Each is under
/// the name of its package. It is no fault that an optional package was never installed.
pub fn faults(home: &Home) -> BTreeMap<&'static str, Fault> {
    let mut faults = BTreeMap::new();
    let has_been_set_up = ALL.iter().any(|package| package.is_installed(home));
    let is_expected = |package: &Package| match package.need {
        Need::Always => has_been_set_up,
        Need::IfAvailable | Need::ForCare => package.is_installed(home),
    };
    for package in ALL.iter().filter(|package| is_expected(package)) {
        if let Err(unusable) = package.check(Depth::Sizes, home) {
            faults.insert(package.name, Fault::of_package(package, &unusable));
        }
    }
    faults
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::fixtures::temporary_home;
    use crate::packages::{BODY, FONT, VOICES};

    #[test]
    fn a_required_package_is_missed_only_once_set_up_has_been_run() {
        let (_folder, home) = temporary_home();
        assert!(faults(&home).is_empty());

        std::fs::create_dir_all(FONT.folder(&home)).unwrap();

        let faults = faults(&home);
        assert!(faults[FONT.name].problem.ends_with("is damaged"));
        assert!(faults[BODY.name].problem.ends_with("is not installed"));
        assert!(!faults.contains_key(VOICES.name));
    }
}
