//! Limits how often each caller may ask, with a token bucket for each.

use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::{Mutex, PoisonError};
use std::time::Instant;

const REQUESTS_A_SECOND: f32 = 20.0;
/// How many requests a caller can save up.
const BURST_REQUESTS: f32 = 80.0;
const MOST_CALLERS: usize = 256;

/// Requests without the panel's token are counted apart, so that they do not use up the share of
/// staff at the same address.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Caller {
    pub address: IpAddr,
    pub is_trusted: bool,
}

/// What each recent caller has left.
#[derive(Default)]
pub struct RateLimit(Mutex<HashMap<Caller, Allowance>>);

impl RateLimit {
    /// Takes one request from the caller's allowance, if it has one.
    pub fn allows(&self, caller: Caller, now: Instant) -> bool {
        let mut callers = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if callers.len() >= MOST_CALLERS && !callers.contains_key(&caller) {
            forget_idlest(&mut callers);
        }
        let allowance = callers.entry(caller).or_insert(Allowance {
            requests: BURST_REQUESTS,
            last_asked: now,
        });
        allowance.take_one(now)
    }
}

fn forget_idlest(callers: &mut HashMap<Caller, Allowance>) {
    let idlest = callers
        .iter()
        .min_by_key(|(_, allowance)| allowance.last_asked);
    if let Some((&caller, _)) = idlest {
        callers.remove(&caller);
    }
}

struct Allowance {
    requests: f32,
    last_asked: Instant,
}

impl Allowance {
    fn take_one(&mut self, now: Instant) -> bool {
        let earned = (now - self.last_asked).as_secs_f32() * REQUESTS_A_SECOND;
        self.requests = (self.requests + earned).min(BURST_REQUESTS);
        self.last_asked = now;
        let has_one = self.requests >= 1.0;
        if has_one {
            self.requests -= 1.0;
        }
        has_one
    }
}

#[cfg(test)]
mod tests {
    use std::net::Ipv4Addr;
    use std::time::Duration;

    use super::*;

    fn allowed_of_a_hundred(limit: &RateLimit, is_trusted: bool, now: Instant) -> usize {
        let caller = Caller {
            address: Ipv4Addr::LOCALHOST.into(),
            is_trusted,
        };
        (0..100).filter(|_| limit.allows(caller, now)).count()
    }

    #[test]
    fn a_burst_is_followed_by_a_steady_rate() {
        let limit = RateLimit::default();
        let start = Instant::now();
        let a_second_later = start + Duration::from_secs(1);
        assert_eq!(allowed_of_a_hundred(&limit, true, start), 80);
        assert_eq!(allowed_of_a_hundred(&limit, true, a_second_later), 20);
    }

    #[test]
    fn strangers_do_not_use_up_the_share_of_staff() {
        let limit = RateLimit::default();
        let now = Instant::now();
        allowed_of_a_hundred(&limit, false, now);
        assert_eq!(allowed_of_a_hundred(&limit, true, now), 80);
    }
}
