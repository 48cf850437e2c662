//! Limits how often each caller may ask.

use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::{Mutex, PoisonError};
use std::time::Instant;

const REQUESTS_A_SECOND: f32 = 20.0;
const BURST: f32 = 80.0;
const MOST_CALLERS: usize = 256;

/// Requests without the token are counted apart, so they do not use up the share of staff at the same address.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Caller {
    pub address: IpAddr,
    pub is_trusted: bool,
}

struct Allowance {
    requests: f32,
    at: Instant,
}

/// What each recent caller has left.
#[derive(Default)]
pub struct RateLimit(Mutex<HashMap<Caller, Allowance>>);

impl RateLimit {
    /// Takes one request from the caller's allowance, if it has one.
    pub fn allows(&self, caller: Caller) -> bool {
        let mut callers = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if callers.len() >= MOST_CALLERS && !callers.contains_key(&caller) {
            let idlest = callers
                .iter()
                .min_by_key(|(_, allowance)| allowance.at)
                .map(|(caller, _)| *caller);
            callers.retain(|caller, _| Some(*caller) != idlest);
        }
        let now = Instant::now();
        let allowance = callers.entry(caller).or_insert(Allowance {
            requests: BURST,
            at: now,
        });
        let earned = (now - allowance.at).as_secs_f32() * REQUESTS_A_SECOND;
        *allowance = Allowance {
            requests: (allowance.requests + earned).min(BURST),
            at: now,
        };
        let is_allowed = allowance.requests >= 1.0;
        if is_allowed {
            allowance.requests -= 1.0;
        }
        is_allowed
    }
}
