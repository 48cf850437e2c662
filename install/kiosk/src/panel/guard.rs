//! Decides who may use the panel, and how often.

use std::net::IpAddr;
use std::time::Instant;

use hyper::header::{AUTHORIZATION, CONTENT_TYPE, HOST, HeaderName, ORIGIN};
use hyper::{HeaderMap, Method, StatusCode};
use sha2::{Digest, Sha256};

use super::rate::{Caller, RateLimit};
use super::reply::Refusal;

/// Digests are compared, so that the time taken says nothing of the token.
type TokenDigest = [u8; 32];

/// The checks that stand before every route.
pub struct Guard {
    token: Option<TokenDigest>,
    rate: RateLimit,
}

impl Guard {
    /// An empty token lets in everyone who can reach the panel.
    pub fn new(token: &str) -> Guard {
        Guard {
            token: (!token.is_empty()).then(|| digest(token.as_bytes())),
            rate: RateLimit::default(),
        }
    }

    /// What every request must pass, with the token or without.
    pub fn screen(
        &self,
        address: IpAddr,
        method: &Method,
        headers: &HeaderMap,
    ) -> Result<(), Refusal> {
        self.check_rate(address, headers)?;
        self.check_host(headers)?;
        let only_reads = method == Method::GET || method == Method::HEAD;
        if !only_reads {
            check_origin(headers)?;
            check_media_type(headers)?;
        }
        Ok(())
    }

    /// Whether a request has the token, or needs none.
    pub fn is_trusted(&self, headers: &HeaderMap) -> bool {
        let Some(token) = self.token else {
            return true;
        };
        let authorization = headers.get(AUTHORIZATION);
        let given = authorization.and_then(|value| value.as_bytes().strip_prefix(b"Bearer "));
        given.is_some_and(|given| digest(given) == token)
    }

    fn check_rate(&self, address: IpAddr, headers: &HeaderMap) -> Result<(), Refusal> {
        let caller = Caller {
            address,
            is_trusted: self.is_trusted(headers),
        };
        if self.rate.allows(caller, Instant::now()) {
            return Ok(());
        }
        let reason = "Too many requests. Wait a moment.";
        Err(Refusal::new(StatusCode::TOO_MANY_REQUESTS, reason))
    }

    /// Another site can point its own name at this machine, but cannot make that name loopback's.
    fn check_host(&self, headers: &HeaderMap) -> Result<(), Refusal> {
        if self.token.is_some() || text_of(headers, HOST).is_none_or(is_loopback) {
            return Ok(());
        }
        let reason = "Without a token, the panel answers only as localhost.";
        Err(Refusal::new(StatusCode::FORBIDDEN, reason))
    }
}

/// A browser says which site's page sends a request. A script need not.
fn check_origin(headers: &HeaderMap) -> Result<(), Refusal> {
    let Some(origin) = text_of(headers, ORIGIN) else {
        return Ok(());
    };
    let origin_host = origin.split_once("://").map(|(_scheme, host)| host);
    if origin_host == text_of(headers, HOST) {
        return Ok(());
    }
    let reason = "Other pages cannot send commands.";
    Err(Refusal::new(StatusCode::FORBIDDEN, reason))
}

/// A browser sends JSON to another site only if that site agrees first, and this one never does.
fn check_media_type(headers: &HeaderMap) -> Result<(), Refusal> {
    let content_type = text_of(headers, CONTENT_TYPE).unwrap_or_default();
    let media_type = content_type.split(';').next().unwrap_or_default();
    if media_type.trim().eq_ignore_ascii_case("application/json") {
        return Ok(());
    }
    let reason = "Send application/json.";
    Err(Refusal::new(StatusCode::UNSUPPORTED_MEDIA_TYPE, reason))
}

/// A header that is not plain text counts as empty, not as missing.
fn text_of(headers: &HeaderMap, name: HeaderName) -> Option<&str> {
    let value = headers.get(name)?;
    Some(value.to_str().unwrap_or_default())
}

fn is_loopback(host: &str) -> bool {
    let name = match host.rsplit_once(':') {
        Some((name, port)) if port.parse::<u16>().is_ok() => name,
        _ => host,
    };
    let address = name.trim_matches(['[', ']']).parse::<IpAddr>();
    name.eq_ignore_ascii_case("localhost") || address.is_ok_and(|address| address.is_loopback())
}

fn digest(token: &[u8]) -> TokenDigest {
    Sha256::digest(token).into()
}

#[cfg(test)]
mod tests {
    use std::net::Ipv4Addr;

    use hyper::header::HeaderValue;

    use super::*;

    fn headers(pairs: &[(HeaderName, &'static str)]) -> HeaderMap {
        let mut headers = HeaderMap::new();
        for (name, value) in pairs {
            headers.insert(name, HeaderValue::from_static(value));
        }
        headers
    }

    /// The status with which a panel that has no token refuses this request.
    fn refusal(method: Method, pairs: &[(HeaderName, &'static str)]) -> Option<StatusCode> {
        let screened = Guard::new("").screen(Ipv4Addr::LOCALHOST.into(), &method, &headers(pairs));
        screened.err().map(|refusal| refusal.status)
    }

    #[test]
    fn only_the_right_token_is_trusted() {
        let guard = Guard::new("right");
        assert!(guard.is_trusted(&headers(&[(AUTHORIZATION, "Bearer right")])));
        assert!(!guard.is_trusted(&headers(&[(AUTHORIZATION, "Bearer wrong")])));
        assert!(!guard.is_trusted(&headers(&[])));
    }

    #[test]
    fn without_a_token_only_loopback_names_are_answered() {
        for host in ["localhost", "127.0.0.1:8470", "[::1]:8470"] {
            assert_eq!(refusal(Method::GET, &[(HOST, host)]), None, "{host}");
        }
        let other = refusal(Method::GET, &[(HOST, "other.example")]);
        assert_eq!(other, Some(StatusCode::FORBIDDEN));
    }

    #[test]
    fn a_command_is_json_from_the_panels_own_page() {
        let post = |origin, media_type| {
            let pairs = [
                (HOST, "localhost"),
                (ORIGIN, origin),
                (CONTENT_TYPE, media_type),
            ];
            refusal(Method::POST, &pairs)
        };
        assert_eq!(post("http://localhost", "application/json"), None);
        assert_eq!(
            post("http://other.example", "application/json"),
            Some(StatusCode::FORBIDDEN)
        );
        assert_eq!(
            post("http://localhost", "text/plain"),
            Some(StatusCode::UNSUPPORTED_MEDIA_TYPE)
        );
    }
}
