//! Keeps the number of open connections down without ever turning a new one away.
//!
//! A limit that refuses newcomers would let clients that never finish a request keep staff out. So
//! when the panel is full, it closes a connection that has been keeping it waiting.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use tokio::task::AbortHandle;

/// Well under the 1,024 files that a process may usually have open.
const MOST_CONNECTIONS: usize = 128;

/// The other end of a connection.
pub struct Client {
    pub address: IpAddr,
    has_sent_request: AtomicBool,
}

impl Client {
    /// One that has sent nothing yet.
    pub fn new(address: IpAddr) -> Client {
        Client {
            address,
            has_sent_request: AtomicBool::new(false),
        }
    }

    /// The whole request is here, so from now on it is the client that waits.
    pub fn note_whole_request(&self) {
        self.has_sent_request.store(true, Ordering::Relaxed);
    }
}

struct Connection {
    client: Arc<Client>,
    task: AbortHandle,
}

/// The open connections, oldest first.
#[derive(Default)]
pub struct Connections(Vec<Connection>);

impl Connections {
    /// Adds one, with the task that serves it. Closes another if there would be too many.
    pub fn add(&mut self, client: Arc<Client>, task: AbortHandle) {
        self.0.retain(|open| !open.task.is_finished());
        if self.0.len() >= MOST_CONNECTIONS {
            let closed = self.0.remove(self.least_deserving());
            closed.task.abort();
        }
        self.0.push(Connection { client, task });
    }

    /// Of the address with the most connections, the oldest whose request is not whole, or else
    /// its oldest.
    fn least_deserving(&self) -> usize {
        let mut counts: HashMap<IpAddr, usize> = HashMap::new();
        for open in &self.0 {
            *counts.entry(open.client.address).or_default() += 1;
        }
        let claim = |index: &usize| {
            let client = &self.0[*index].client;
            let has_sent_request = client.has_sent_request.load(Ordering::Relaxed);
            (Reverse(counts[&client.address]), has_sent_request)
        };
        (0..self.0.len()).min_by_key(claim).unwrap_or_default()
    }
}
