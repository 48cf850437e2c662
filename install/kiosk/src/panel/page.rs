//! The panel's page, which is built into the program from `install/panel`. It holds nothing of the
//! station, and asks for the token itself.

use super::reply::Reply;

/// Pairs the path at which each file is served with its text.
macro_rules! files {
    ($($name:literal),* $(,)?) => {
        [$((concat!("/", $name), include_str!(concat!("../../../panel/", $name)))),*]
    };
}

const HTML: &str = include_str!("../../../panel/panel.html");
const FILES: [(&str, &str); 9] = files![
    "panel.css",
    "panel.js",
    "api.js",
    "controls.js",
    "day.js",
    "dom.js",
    "names.js",
    "sign-in.js",
    "status.js",
];

/// The page itself.
pub fn html() -> Reply {
    Reply::new("text/html; charset=utf-8", HTML)
}

/// The style sheet or the script at this path.
pub fn file(path: &str) -> Option<Reply> {
    let (_, text) = FILES
        .into_iter()
        .find(|(served_at, _)| *served_at == path)?;
    let media_type = if path.ends_with(".css") {
        "text/css"
    } else {
        "text/javascript"
    };
    Some(Reply::new(media_type, text))
}
