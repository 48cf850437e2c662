//! The time of day, as the log and the alert keep it.

use std::time::SystemTime;

use serde::{Deserialize, Serialize};

/// Seconds since 1970.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct UnixTime(pub i64);

impl UnixTime {
    /// By the station's clock.
    pub fn now() -> UnixTime {
        SystemTime::now().into()
    }
}

impl From<SystemTime> for UnixTime {
    fn from(time: SystemTime) -> UnixTime {
        let since = time
            .duration_since(SystemTime::UNIX_EPOCH)
            .unwrap_or_default();
        UnixTime(since.as_secs() as i64)
    }
}
