//! The panel's only ways to the station.

use std::sync::mpsc::SyncSender;
use std::sync::{Arc, Mutex};

use hyper::StatusCode;

use super::reply::Refusal;
use crate::log::LogFile;
use crate::names::NameFile;
use crate::order::Order;
use crate::status::Status;

/// All that the panel has of the station.
pub struct StationHandle {
    /// The station replaces it several times a second.
    pub status: Arc<Mutex<Status>>,
    /// The station takes them after each frame.
    pub orders: SyncSender<Order>,
    pub log: Arc<LogFile>,
    pub names: NameFile,
}

impl StationHandle {
    /// A copy, so that the lock is held only for a moment.
    pub(super) fn latest_status(&self) -> Result<Status, Refusal> {
        let status = self.status.lock().map_err(Refusal::internal)?;
        Ok(status.clone())
    }

    /// Refuses if the queue is full, as it soon is when the station has hung.
    pub(super) fn send(&self, order: Order) -> Result<(), Refusal> {
        self.orders.try_send(order).map_err(|_| {
            let reason = "The station is not taking orders.";
            Refusal::new(StatusCode::SERVICE_UNAVAILABLE, reason)
        })
    }
}
