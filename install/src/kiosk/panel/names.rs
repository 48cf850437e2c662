//! The route `/names`.

use serde::Deserialize;
use serde_json::json;

use super::Backstage;
use super::guard::{Refusal, fault, mistake};
use crate::kiosk::name_list::NameList;
use crate::kiosk::order::Order;

/// A whole list, or changes to the one that is saved. The page sends changes, so that it cannot undo
/// what another page has saved meanwhile.
#[derive(Deserialize)]
struct Request {
    names: Option<String>,
    add: Option<String>,
    remove: Option<String>,
}

fn as_json(list: &NameList) -> String {
    json!({ "names": list.text() }).to_string()
}

/// The list as it is saved.
pub fn get(backstage: &Backstage) -> Result<String, Refusal> {
    Ok(as_json(&backstage.names.load().map_err(fault)?))
}

/// Saves the list, hands it to the station, and returns it.
pub fn post(body: &[u8], backstage: &Backstage) -> Result<String, Refusal> {
    let Request { names, add, remove } = serde_json::from_slice(body).map_err(mistake)?;
    let start = match names {
        Some(names) => NameList::parse(&names).map_err(mistake)?,
        None if add.is_some() || remove.is_some() => backstage.names.load().map_err(fault)?,
        None => return Err(mistake("Send `names`, `add` or `remove`.")),
    };
    let added = NameList::parse(&add.unwrap_or_default()).map_err(mistake)?;
    let removed = NameList::parse(&remove.unwrap_or_default()).map_err(mistake)?;
    let list = start.changed(added, &removed).map_err(mistake)?;
    backstage.names.save(&list).map_err(fault)?;
    backstage.order(Order::Names(list.names()))?;
    Ok(as_json(&list))
}
