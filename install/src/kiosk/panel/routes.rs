//! What the panel answers at each path.

use std::convert::Infallible;
use std::sync::Arc;

use http_body_util::{BodyExt, Full, LengthLimitError, Limited};
use hyper::body::{Bytes, Incoming};
use hyper::header::{self, HeaderValue};
use hyper::http::request::Parts;
use hyper::{Method, Request, Response, StatusCode};
use serde_json::json;

use super::connections::Client;
use super::guard::{Guard, Refusal, fault, mistake, refusal};
use super::{Backstage, names, page};
use crate::kiosk::metrics::Metrics;
use crate::kiosk::status::Status;

const MOST_BODY_BYTES: usize = 64 * 1024;
const TEXT: &str = "text/plain; charset=utf-8";
const JSON: &str = "application/json";
const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; img-src data:; \
    frame-ancestors 'none'; form-action 'none'; base-uri 'none'";
const MEMORY_PATHS: [&str; 4] = ["/healthz", "/metrics", "/status", "/command"];
/// These are answered on another thread, so that a slow disk does not hold up the rest.
const DISK_PATHS: [&str; 3] = ["/day", "/visits.csv", "/names"];

/// A status, a media type and a body.
type Reply = (StatusCode, &'static str, String);

/// Every response, a refusal too, carries the headers that keep a browser from misusing it.
pub async fn answer(
    request: Request<Incoming>,
    client: &Client,
    guard: &Guard,
    backstage: &Arc<Backstage>,
) -> Result<Response<Full<Bytes>>, Infallible> {
    let (status, kind, body) = reply(request, client, guard, backstage)
        .await
        .unwrap_or_else(|(status, words)| (status, TEXT, words + "\n"));
    let mut response = Response::new(body.into());
    *response.status_mut() = status;
    let always = [
        (header::CONTENT_TYPE, kind),
        (header::CONTENT_SECURITY_POLICY, POLICY),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::CACHE_CONTROL, "no-store"),
    ];
    let challenge =
        (status == StatusCode::UNAUTHORIZED).then_some((header::WWW_AUTHENTICATE, "Bearer"));
    response.headers_mut().extend(
        always
            .into_iter()
            .chain(challenge)
            .map(|(name, value)| (name, HeaderValue::from_static(value))),
    );
    Ok(response)
}

async fn reply(
    request: Request<Incoming>,
    client: &Client,
    guard: &Guard,
    backstage: &Arc<Backstage>,
) -> Result<Reply, Refusal> {
    let (head, body) = request.into_parts();
    // The body is read first, so that a request that is never finished costs its address nothing.
    let body = match Limited::new(body, MOST_BODY_BYTES).collect().await {
        Ok(body) => Some(body.to_bytes()),
        Err(error) if error.is::<LengthLimitError>() => None,
        Err(_) => return Err(mistake("The request broke off.")),
    };
    client.note_whole_request();
    guard.screen(client.address, &head.method, &head.headers)?;
    let trust = if guard.is_trusted(&head.headers) {
        StatusCode::OK
    } else {
        StatusCode::UNAUTHORIZED
    };
    let path = head.uri.path();
    if path == "/" {
        return Ok((trust, "text/html; charset=utf-8", page::HTML.into()));
    }
    if let Some((kind, text)) = page::file(path) {
        return Ok((StatusCode::OK, kind, text.into()));
    }
    if trust != StatusCode::OK {
        return Err(refusal(trust, "This panel needs its token."));
    }
    let too_long = || {
        refusal(
            StatusCode::PAYLOAD_TOO_LARGE,
            format!("Send at most {MOST_BODY_BYTES} bytes."),
        )
    };
    let body = body.ok_or_else(too_long)?;
    if DISK_PATHS.contains(&path) {
        let backstage = backstage.clone();
        return tokio::task::spawn_blocking(move || route(&head, &body, &backstage))
            .await
            .map_err(fault)?;
    }
    route(&head, &body, backstage)
}

fn route(head: &Parts, body: &[u8], backstage: &Backstage) -> Result<Reply, Refusal> {
    let status = || {
        backstage
            .status
            .lock()
            .map(|status| status.clone())
            .map_err(fault)
    };
    let day = || {
        let date = head
            .uri
            .query()
            .and_then(|query| query.split('&').find_map(|pair| pair.strip_prefix("date=")));
        backstage
            .log
            .day(date)
            .map_err(fault)?
            .ok_or_else(|| mistake("Give a date like 2027-03-14."))
    };
    let method = if head.method == Method::HEAD {
        "GET"
    } else {
        head.method.as_str()
    };
    let (kind, body) = match (method, head.uri.path()) {
        ("GET", "/healthz") => return Ok(health(&status()?)),
        ("GET", "/metrics") => ("text/plain; version=0.0.4", Metrics(&status()?).to_string()),
        ("GET", "/status") => {
            let status = status()?;
            let mut fields = json!(status);
            fields["verdict"] = json!(status.verdict());
            (JSON, fields.to_string())
        }
        ("GET", "/day") => (JSON, json!(day()?).to_string()),
        ("GET", "/visits.csv") => ("text/csv; charset=utf-8", day()?.csv()),
        ("GET", "/names") => (JSON, names::get(backstage)?),
        ("POST", "/names") => (JSON, names::post(body, backstage)?),
        ("POST", "/command") => {
            backstage.order(serde_json::from_slice(body).map_err(mistake)?)?;
            (JSON, "{}".into())
        }
        (_, path) if DISK_PATHS.contains(&path) || MEMORY_PATHS.contains(&path) => {
            return Err(refusal(
                StatusCode::METHOD_NOT_ALLOWED,
                "That method is not for this path.",
            ));
        }
        _ => return Err(refusal(StatusCode::NOT_FOUND, "There is nothing here.")),
    };
    Ok((StatusCode::OK, kind, body))
}

fn health(status: &Status) -> Reply {
    let verdict = status.verdict();
    let code = if verdict.is_healthy() {
        StatusCode::OK
    } else {
        StatusCode::SERVICE_UNAVAILABLE
    };
    let body = json!({ "status": verdict, "devices": status.devices, "faults": status.faults });
    (code, JSON, body.to_string())
}
