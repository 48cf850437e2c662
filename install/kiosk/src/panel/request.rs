//! Takes one request past the guard, to the page or to its route.

use std::sync::Arc;

use http_body_util::{BodyExt, LengthLimitError, Limited};
use hyper::body::{Bytes, Incoming};
use hyper::{Request, StatusCode};

use super::connections::Client;
use super::guard::Guard;
use super::page;
use super::reply::{Refusal, Reply};
use super::routes::Route;
use super::station_handle::StationHandle;

const MOST_BODY_BYTES: usize = 64 * 1024;

/// The page's own files need no token. All else does.
pub async fn answer(
    request: Request<Incoming>,
    client: &Client,
    guard: &Guard,
    station: &Arc<StationHandle>,
) -> Result<Reply, Refusal> {
    let (head, body) = request.into_parts();
    // The body is read first, so that a request that is never finished costs its address nothing.
    let body = read_body(body).await?;
    client.note_whole_request();
    guard.screen(client.address, &head.method, &head.headers)?;

    let is_trusted = guard.is_trusted(&head.headers);
    let path = head.uri.path();
    match path {
        "/" if is_trusted => return Ok(page::html()),
        "/" => return Ok(page::html().with_status(StatusCode::UNAUTHORIZED)),
        _ => {}
    }
    if let Some(file) = page::file(path) {
        return Ok(file);
    }
    if !is_trusted {
        let reason = "This panel needs its token.";
        return Err(Refusal::new(StatusCode::UNAUTHORIZED, reason));
    }
    let Some(body) = body else {
        let reason = format!("Send at most {MOST_BODY_BYTES} bytes.");
        return Err(Refusal::new(StatusCode::PAYLOAD_TOO_LARGE, reason));
    };

    let route = Route::at(path)?;
    if !route.uses_disk() {
        return route.answer(&head, &body, station);
    }
    // On another thread, a slow disk does not hold up the other routes.
    let station = station.clone();
    let work = tokio::task::spawn_blocking(move || route.answer(&head, &body, &station));
    work.await.map_err(Refusal::internal)?
}

/// `None` if it is too long.
async fn read_body(body: Incoming) -> Result<Option<Bytes>, Refusal> {
    match Limited::new(body, MOST_BODY_BYTES).collect().await {
        Ok(body) => Ok(Some(body.to_bytes())),
        Err(error) if error.is::<LengthLimitError>() => Ok(None),
        Err(_) => Err(Refusal::bad_request("The request broke off.")),
    }
}
