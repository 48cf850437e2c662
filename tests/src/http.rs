//! Talks to the servers that a test has started.

use ureq::Agent;

/// A client that uses no proxy, and gives back a refusal like any other response.
pub fn agent() -> Agent {
    Agent::config_builder()
        .proxy(None)
        .http_status_as_error(false)
        .build()
        .new_agent()
}
