//! What the panel answers at each path.

use hyper::http::request::Parts;
use hyper::{Method, StatusCode};
use serde_json::json;

use super::reply::{Refusal, Reply};
use super::station_handle::StationHandle;
use super::{metrics, names};
use crate::log::Day;
use crate::status::Status;

/// A path that needs the token.
#[derive(Clone, Copy)]
pub enum Route {
    Health,
    Metrics,
    Status,
    Command,
    Day,
    VisitsTable,
    Names,
}

impl Route {
    /// The route at this path.
    pub fn at(path: &str) -> Result<Route, Refusal> {
        match path {
            "/healthz" => Ok(Route::Health),
            "/metrics" => Ok(Route::Metrics),
            "/status" => Ok(Route::Status),
            "/command" => Ok(Route::Command),
            "/day" => Ok(Route::Day),
            "/visits.csv" => Ok(Route::VisitsTable),
            "/names" => Ok(Route::Names),
            _ => Err(Refusal::new(
                StatusCode::NOT_FOUND,
                "There is nothing here.",
            )),
        }
    }

    /// Whether its answer may have to wait for the disk.
    pub fn uses_disk(self) -> bool {
        matches!(self, Route::Day | Route::VisitsTable | Route::Names)
    }

    /// Does what a request for this route asks.
    pub fn answer(
        self,
        head: &Parts,
        body: &[u8],
        station: &StationHandle,
    ) -> Result<Reply, Refusal> {
        // Hyper leaves the body out of the answer to HEAD.
        match (self, &head.method) {
            (Route::Health, &Method::GET | &Method::HEAD) => Ok(health(&station.latest_status()?)),
            (Route::Metrics, &Method::GET | &Method::HEAD) => {
                let text = metrics::text(&station.latest_status()?);
                Ok(Reply::new(metrics::MEDIA_TYPE, text))
            }
            (Route::Status, &Method::GET | &Method::HEAD) => Ok(status(&station.latest_status()?)),
            (Route::Day, &Method::GET | &Method::HEAD) => {
                let day = day_asked_for(head, station)?;
                Ok(Reply::json(json!(day)))
            }
            (Route::VisitsTable, &Method::GET | &Method::HEAD) => {
                let day = day_asked_for(head, station)?;
                Ok(Reply::new("text/csv; charset=utf-8", day.csv()))
            }
            (Route::Names, &Method::GET | &Method::HEAD) => names::get(station),
            (Route::Names, &Method::POST) => names::post(body, station),
            (Route::Command, &Method::POST) => command(body, station),
            _ => {
                let reason = "That method is not for this path.";
                Err(Refusal::new(StatusCode::METHOD_NOT_ALLOWED, reason))
            }
        }
    }
}

fn health(status: &Status) -> Reply {
    let verdict = status.verdict();
    let code = if verdict.is_healthy() {
        StatusCode::OK
    } else {
        StatusCode::SERVICE_UNAVAILABLE
    };
    let body = json!({ "status": verdict, "devices": status.devices, "faults": status.faults });
    Reply::json(body).with_status(code)
}

/// The verdict is reached here, since a station that has hung cannot say so itself.
fn status(status: &Status) -> Reply {
    let mut fields = json!(status);
    fields["verdict"] = json!(status.verdict());
    Reply::json(fields)
}

fn command(body: &[u8], station: &StationHandle) -> Result<Reply, Refusal> {
    let order = serde_json::from_slice(body).map_err(Refusal::bad_request)?;
    station.send(order)?;
    Ok(Reply::json(json!({})))
}

/// The day that the query names, or else today.
fn day_asked_for(head: &Parts, station: &StationHandle) -> Result<Day, Refusal> {
    let query = head.uri.query().unwrap_or_default();
    let date = query.split('&').find_map(|pair| pair.strip_prefix("date="));
    let day = station.log.day(date).map_err(Refusal::internal)?;
    day.ok_or_else(|| Refusal::bad_request("Give a date like 2027-03-14."))
}
