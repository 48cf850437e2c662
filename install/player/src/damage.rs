//! The damaged files that a live visit does without.

use std::collections::BTreeMap;

use nightcap_setup::damage::Fault;
use nightcap_setup::home::Home;

use crate::calibration;

/// The faults of the packages and the calibration, each under the name of its package or file.
pub fn faults(home: &Home) -> BTreeMap<&'static str, Fault> {
    let mut faults = nightcap_setup::damage::faults(home);
    if let Err(fault) = calibration::saved_gate_db(home) {
        faults.insert(calibration::FILE, fault);
    }
    faults
}
