//! Notices that a device has gone, whether or not it says so.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering};
use std::time::{Duration, Instant};

use anyhow::Result;
use cpal::traits::StreamTrait;
use cpal::{ErrorKind, Stream};

/// A device that has not called back for this long is gone.
const LONGEST_STALL: Duration = Duration::from_secs(3);

/// The signs of life that a stream's callbacks give.
#[derive(Default)]
pub(super) struct Heartbeat {
    callbacks: AtomicU32,
    has_failed: AtomicBool,
}

impl Heartbeat {
    /// The callback for data calls this each time.
    pub fn beat(&self) {
        self.callbacks.fetch_add(1, Ordering::Relaxed);
    }

    /// The callback for errors. It ignores those from which a stream recovers.
    pub fn error_callback(self: Arc<Self>) -> impl FnMut(cpal::Error) {
        move |error| {
            let is_fatal = matches!(
                error.kind(),
                ErrorKind::DeviceNotAvailable
                    | ErrorKind::HostUnavailable
                    | ErrorKind::StreamInvalidated
            );
            if is_fatal {
                self.has_failed.store(true, Ordering::Relaxed);
            }
        }
    }
}

/// A stream that runs until it is dropped.
pub(super) struct WatchedStream {
    _stream: Stream,
    heartbeat: Arc<Heartbeat>,
    callbacks_seen: u32,
    last_seen_alive: Instant,
}

impl WatchedStream {
    pub fn start(stream: Stream, heartbeat: Arc<Heartbeat>) -> Result<WatchedStream> {
        stream.play()?;
        Ok(WatchedStream {
            _stream: stream,
            heartbeat,
            callbacks_seen: 0,
            last_seen_alive: Instant::now(),
        })
    }

    pub fn is_lost(&mut self) -> bool {
        let callbacks = self.heartbeat.callbacks.load(Ordering::Relaxed);
        if callbacks != self.callbacks_seen {
            self.callbacks_seen = callbacks;
            self.last_seen_alive = Instant::now();
        }
        let has_failed = self.heartbeat.has_failed.load(Ordering::Relaxed);
        has_failed || self.last_seen_alive.elapsed() > LONGEST_STALL
    }
}
