//! Being a service: stopping when told to, and showing systemd's watchdog that the frames go on.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use anyhow::Result;
use signal_hook::consts::{SIGINT, SIGTERM};

const HEARTBEAT: Duration = Duration::from_secs(1);

pub struct Service {
    is_stopping: Arc<AtomicBool>,
    last_beat: Option<Instant>,
}

impl Service {
    pub fn start() -> Result<Service> {
        let is_stopping = Arc::<AtomicBool>::default();
        for signal in [SIGTERM, SIGINT] {
            // A second signal ends it at once.
            signal_hook::flag::register_conditional_shutdown(signal, 1, is_stopping.clone())?;
            signal_hook::flag::register(signal, is_stopping.clone())?;
        }
        Ok(Service {
            is_stopping,
            last_beat: None,
        })
    }

    /// Call once a frame, from the thread that would hang.
    pub fn goes_on(&mut self) -> bool {
        if self.last_beat.is_none_or(|last| last.elapsed() > HEARTBEAT) {
            self.last_beat = Some(Instant::now());
            #[cfg(unix)]
            let _ = sd_notify::notify(&[
                sd_notify::NotifyState::Ready,
                sd_notify::NotifyState::Watchdog,
            ]);
        }
        !self.is_stopping.load(Ordering::Relaxed)
    }
}
