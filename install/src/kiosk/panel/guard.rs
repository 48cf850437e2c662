//! Decides who may use the panel, and how often.

use std::net::IpAddr;

use hyper::header::{AUTHORIZATION, CONTENT_TYPE, HOST, ORIGIN};
use hyper::{HeaderMap, Method, StatusCode};
use sha2::{Digest, Sha256};

use super::rate::{Caller, RateLimit};

/// A status, and a sentence on why.
pub type Refusal = (StatusCode, String);

/// The checks that stand before every route.
pub struct Guard {
    /// Digests are compared, so that the time taken says nothing of the token.
    token: Option<[u8; 32]>,
    rate: RateLimit,
}

/// Makes a [`Refusal`].
pub fn refusal(status: StatusCode, words: impl ToString) -> Refusal {
    (status, words.to_string())
}

/// The station is to blame.
pub fn fault(error: impl std::fmt::Display) -> Refusal {
    refusal(StatusCode::INTERNAL_SERVER_ERROR, format!("{error:#}"))
}

/// The request is to blame.
pub fn mistake(error: impl std::fmt::Display) -> Refusal {
    refusal(StatusCode::BAD_REQUEST, error)
}

fn is_loopback(host: &str) -> bool {
    let name = host
        .rsplit_once(':')
        .filter(|(_, port)| port.parse::<u16>().is_ok())
        .map_or(host, |(name, _)| name);
    name.eq_ignore_ascii_case("localhost")
        || name
            .trim_matches(['[', ']'])
            .parse::<IpAddr>()
            .is_ok_and(|address| address.is_loopback())
}

impl Guard {
    /// An empty token lets in everyone who can reach the panel.
    pub fn new(token: &str) -> Guard {
        Guard {
            token: (!token.is_empty()).then(|| Sha256::digest(token).into()),
            rate: RateLimit::default(),
        }
    }

    /// What every request must pass.
    pub fn screen(
        &self,
        peer: IpAddr,
        method: &Method,
        headers: &HeaderMap,
    ) -> Result<(), Refusal> {
        let header = |name| {
            headers
                .get(name)
                .map(|value| value.to_str().unwrap_or_default())
        };
        if !self.rate.allows(Caller {
            address: peer,
            is_trusted: self.is_trusted(headers),
        }) {
            return Err(refusal(
                StatusCode::TOO_MANY_REQUESTS,
                "Too many requests. Wait a moment.",
            ));
        }
        // Another site can point its own name at this machine, but cannot make that name loopback's.
        if self.token.is_none() && !header(HOST).is_none_or(is_loopback) {
            return Err(refusal(
                StatusCode::FORBIDDEN,
                "Without a token, the panel answers only as localhost.",
            ));
        }
        if [Method::GET, Method::HEAD].contains(method) {
            return Ok(());
        }
        if header(ORIGIN)
            .is_some_and(|origin| origin.split_once("://").map(|(_, host)| host) != header(HOST))
        {
            return Err(refusal(
                StatusCode::FORBIDDEN,
                "Other pages cannot send commands.",
            ));
        }
        // A browser sends JSON to another site only if that site agrees first, and this one never does.
        let is_json = header(CONTENT_TYPE)
            .and_then(|kind| kind.split(';').next())
            .is_some_and(|kind| kind.trim().eq_ignore_ascii_case("application/json"));
        is_json
            .then_some(())
            .ok_or_else(|| refusal(StatusCode::UNSUPPORTED_MEDIA_TYPE, "Send application/json."))
    }

    /// Whether a request has the token, or needs none.
    pub fn is_trusted(&self, headers: &HeaderMap) -> bool {
        let given = headers
            .get(AUTHORIZATION)
            .and_then(|value| value.as_bytes().strip_prefix(b"Bearer "));
        self.token.is_none_or(|token| {
            given.is_some_and(|given| <[u8; 32]>::from(Sha256::digest(given)) == token)
        })
    }
}
