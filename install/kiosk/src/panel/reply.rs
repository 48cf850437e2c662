//! What the panel answers with, and how that becomes an HTTP response.

use std::fmt::Display;

use http_body_util::Full;
use hyper::body::Bytes;
use hyper::header::{self, HeaderValue};
use hyper::{Response, StatusCode};

const CONTENT_SECURITY_POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; \
    connect-src 'self'; img-src data:; frame-ancestors 'none'; form-action 'none'; base-uri 'none'";

/// The answer to one request.
pub struct Reply {
    status: StatusCode,
    media_type: &'static str,
    body: String,
}

impl Reply {
    /// With the status 200.
    pub fn new(media_type: &'static str, body: impl Into<String>) -> Reply {
        Reply {
            status: StatusCode::OK,
            media_type,
            body: body.into(),
        }
    }

    /// JSON, with the status 200.
    pub fn json(value: serde_json::Value) -> Reply {
        Reply::new("application/json", value.to_string())
    }

    /// The same body with another status.
    pub fn with_status(self, status: StatusCode) -> Reply {
        Reply { status, ..self }
    }

    /// Every response, a refusal too, carries the headers that keep a browser from misusing it.
    pub fn into_response(self) -> Response<Full<Bytes>> {
        let mut response = Response::new(self.body.into());
        *response.status_mut() = self.status;
        let headers = response.headers_mut();
        let mut set = |name, value| headers.insert(name, HeaderValue::from_static(value));
        set(header::CONTENT_TYPE, self.media_type);
        set(header::CONTENT_SECURITY_POLICY, CONTENT_SECURITY_POLICY);
        set(header::X_CONTENT_TYPE_OPTIONS, "nosniff");
        set(header::CACHE_CONTROL, "no-store");
        if self.status == StatusCode::UNAUTHORIZED {
            set(header::WWW_AUTHENTICATE, "Bearer");
        }
        response
    }
}

/// Why a request is not met.
#[derive(Debug)]
pub struct Refusal {
    pub status: StatusCode,
    reason: String,
}

impl Refusal {
    /// `reason` is a sentence for whoever sent the request.
    pub fn new(status: StatusCode, reason: impl Display) -> Refusal {
        Refusal {
            status,
            reason: reason.to_string(),
        }
    }

    /// The request is to blame.
    pub fn bad_request(reason: impl Display) -> Refusal {
        Refusal::new(StatusCode::BAD_REQUEST, reason)
    }

    /// The station is to blame.
    pub fn internal(error: impl Display) -> Refusal {
        Refusal::new(StatusCode::INTERNAL_SERVER_ERROR, format!("{error:#}"))
    }
}

impl From<Refusal> for Reply {
    fn from(refusal: Refusal) -> Reply {
        let text = refusal.reason + "\n";
        Reply::new("text/plain; charset=utf-8", text).with_status(refusal.status)
    }
}
