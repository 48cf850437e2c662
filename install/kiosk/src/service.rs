//! Being a service: stopping on a signal, and showing systemd's watchdog that the frames go on.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use anyhow::Result;
use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::flag;

const HEARTBEAT_INTERVAL: Duration = Duration::from_secs(1);
/// The exit status if a second signal comes before the program has stopped in good order.
const FORCED_EXIT_STATUS: i32 = 1;

/// The program's ties to whatever started it.
pub struct Service {
    is_stopping: Arc<AtomicBool>,
    last_heartbeat: Option<Instant>,
}

impl Service {
    /// From now on a first signal asks the program to stop, and a second ends it at once.
    pub fn start() -> Result<Service> {
        let is_stopping = Arc::<AtomicBool>::default();
        for signal in [SIGTERM, SIGINT] {
            flag::register_conditional_shutdown(signal, FORCED_EXIT_STATUS, is_stopping.clone())?;
            flag::register(signal, is_stopping.clone())?;
        }
        Ok(Service {
            is_stopping,
            last_heartbeat: None,
        })
    }

    /// Feeds the watchdog. Call it once a frame, from the thread that would hang.
    pub fn show_life(&mut self) {
        let is_due = self
            .last_heartbeat
            .is_none_or(|last| last.elapsed() > HEARTBEAT_INTERVAL);
        if is_due {
            self.last_heartbeat = Some(Instant::now());
            #[cfg(unix)]
            let _ = sd_notify::notify(&[
                sd_notify::NotifyState::Ready,
                sd_notify::NotifyState::Watchdog,
            ]);
        }
    }

    /// Whether a signal has asked the program to stop.
    pub fn is_stopping(&self) -> bool {
        self.is_stopping.load(Ordering::Relaxed)
    }
}
