//! The panel's page, which is built into the program. It holds nothing of the station, and asks for
//! the token itself.

macro_rules! files {
    ($($name:literal),* $(,)?) => {
        [$((concat!("/", $name), include_str!(concat!("../../../panel/", $name)))),*]
    };
}

/// What `/` gives.
pub const HTML: &str = include_str!("../../../panel/panel.html");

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

/// The media type and the text of the style sheet or script at this path.
pub fn file(path: &str) -> Option<(&'static str, &'static str)> {
    let (_, text) = FILES.iter().find(|(own, _)| *own == path)?;
    let kind = if path.ends_with(".css") {
        "text/css"
    } else {
        "text/javascript"
    };
    Some((kind, text))
}
