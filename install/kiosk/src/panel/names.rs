//! The route `/names`.

use serde::Deserialize;
use serde_json::json;

use super::reply::{Refusal, Reply};
use super::station_handle::StationHandle;
use crate::names::NameList;
use crate::order::Order;

/// A whole list, or changes to the one that is saved. The page sends changes, so that it cannot
/// undo what another page has saved meanwhile.
#[derive(Deserialize)]
struct Request {
    names: Option<String>,
    add: Option<String>,
    remove: Option<String>,
}

/// The list as it is saved.
pub fn get(station: &StationHandle) -> Result<Reply, Refusal> {
    Ok(reply_with(&saved(station)?))
}

/// Saves the list, hands it to the station, and returns it.
pub fn post(body: &[u8], station: &StationHandle) -> Result<Reply, Refusal> {
    let request: Request = serde_json::from_slice(body).map_err(Refusal::bad_request)?;
    let has_changes = request.add.is_some() || request.remove.is_some();
    let before = match &request.names {
        Some(names) => parse(names)?,
        None if has_changes => saved(station)?,
        None => return Err(Refusal::bad_request("Send `names`, `add` or `remove`.")),
    };
    let added = parse(&request.add.unwrap_or_default())?;
    let removed = parse(&request.remove.unwrap_or_default())?;
    let list = before
        .changed(added, &removed)
        .map_err(Refusal::bad_request)?;
    station.names.save(&list).map_err(Refusal::internal)?;
    station.send(Order::Names(list.names()))?;
    Ok(reply_with(&list))
}

fn saved(station: &StationHandle) -> Result<NameList, Refusal> {
    station.names.load().map_err(Refusal::internal)
}

fn parse(text: &str) -> Result<NameList, Refusal> {
    NameList::parse(text).map_err(Refusal::bad_request)
}

fn reply_with(list: &NameList) -> Reply {
    Reply::json(json!({ "names": list.text() }))
}
