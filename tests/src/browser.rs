//! Headless Chromium, through WebDriver.

use std::os::unix::fs::MetadataExt;
use std::process::Command;

use serde_json::{Value, json};

use crate::http::agent;
use crate::play::Play;
use crate::waiting::becomes_true;

/// The key under which WebDriver gives an element's ID.
const ELEMENT: &str = "element-6066-11e4-a52e-4f735466cecf";

const FLAGS: [&str; 6] = [
    "--headless",
    "--disable-background-networking",
    "--disable-gpu",
    "--disable-dev-shm-usage",
    "--window-size=1024,1100",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
];

/// A browser that reaches nothing but this machine's own pages.
pub struct Browser {
    _driver: Play,
    /// The address of its session with the driver.
    url: String,
}

impl Browser {
    /// Starts a browser on this page.
    pub fn at(page: &str) -> Browser {
        let driver = Play::watch(Command::new("chromedriver").arg("--port=0"));
        let port = driver.says_between("the driver's port", "successfully on port ", '.');
        let sessions_url = format!("http://127.0.0.1:{port}/session");
        let session = post(&sessions_url, capabilities());
        let Some(id) = session["sessionId"].as_str() else {
            panic!("Chromium did not start: {session}");
        };
        let browser = Browser {
            _driver: driver,
            url: format!("{sessions_url}/{id}"),
        };
        browser.post("/url", json!({ "url": page }));
        browser
    }

    fn post(&self, path: &str, body: Value) -> Value {
        post(&format!("{}{path}", self.url), body)
    }

    /// Sends a command of Chromium's own protocol, for what WebDriver cannot do.
    fn devtools(&self, command: &str, parameters: Value) {
        let request = json!({ "cmd": command, "params": parameters });
        let answer = self.post("/goog/cdp/execute", request);
        assert!(answer.get("error").is_none(), "{command}: {answer}");
    }

    /// Loads the page afresh.
    pub fn reload(&self) {
        self.post("/refresh", json!({}));
    }

    /// Loads the page afresh, with this script running before its own.
    pub fn reload_after(&self, script: &str) {
        let parameters = json!({ "source": script });
        self.devtools("Page.addScriptToEvaluateOnNewDocument", parameters);
        self.reload();
    }

    /// Gives the page a screen of this size, in CSS pixels.
    pub fn resize(&self, [width, height]: [u32; 2]) {
        let screen =
            json!({ "width": width, "height": height, "deviceScaleFactor": 1, "mobile": false });
        self.devtools("Emulation.setDeviceMetricsOverride", screen);
    }

    /// From now on, requests fail for these addresses and no others.
    pub fn block(&self, urls: &[String]) {
        self.devtools("Network.enable", json!({}));
        self.devtools("Network.setBlockedURLs", json!({ "urls": urls }));
    }

    /// Runs a function's body in the page, with the selector's first element as `it`.
    pub fn run(&self, selector: &str, body: &str) -> Value {
        let script = format!("const it = document.querySelector(arguments[0]); {body}");
        let request = json!({ "script": script, "args": [selector] });
        self.post("/execute/sync", request)
    }

    /// The ID of an element that is there and is not disabled.
    fn find_usable(&self, selector: &str) -> Option<String> {
        let usable = format!("{selector}:not(:disabled)");
        let query = json!({ "using": "css selector", "value": usable });
        let element = self.post("/element", query);
        element.get(ELEMENT)?.as_str().map(String::from)
    }

    /// Tries until the element can be used, as a person would.
    fn work(&self, selector: &str, action: &str, body: Value) {
        let attempt = || {
            let Some(id) = self.find_usable(selector) else {
                return false;
            };
            let error = self.post(&format!("/element/{id}/{action}"), body.clone());
            error.is_null()
        };
        assert!(becomes_true(attempt), "cannot {action} {selector}");
    }

    /// Waits until the element can be used, and clicks it.
    pub fn click(&self, selector: &str) {
        self.work(selector, "click", json!({}));
    }

    /// Two clicks with no time between, however slow this machine is.
    pub fn double_tap(&self, selector: &str) {
        self.holds(selector, "!it.disabled");
        self.run(selector, "it.click(); it.click()");
    }

    /// Types after what the field has.
    pub fn type_into(&self, selector: &str, text: &str) {
        self.work(selector, "value", json!({ "text": text }));
    }

    /// Types in place of what the field has.
    pub fn fill(&self, selector: &str, text: &str) {
        self.work(selector, "clear", json!({}));
        self.type_into(selector, text);
    }

    /// The text of an element, or none if it is hidden.
    pub fn text(&self, selector: &str) -> String {
        let script = "return it.checkVisibility() ? it.value || it.innerText : ''";
        let text = self.run(selector, script);
        text.as_str().unwrap_or_default().to_owned()
    }

    /// Waits until the element shows these words.
    pub fn shows(&self, selector: &str, words: &str) {
        assert!(
            becomes_true(|| self.text(selector).contains(words)),
            "{selector} shows {:?}, and not {words:?}",
            self.text(selector)
        );
    }

    /// Waits until an expression about the element, which is `it`, is true.
    pub fn holds(&self, selector: &str, condition: &str) {
        let value = || self.run(selector, &format!("return {condition}"));
        assert!(
            becomes_true(|| value() == true),
            "{selector}: {condition} is {}",
            value()
        );
    }

    /// Asserts that nothing sticks out at the side of the screen, and no text out of its button.
    pub fn fits_screen(&self) {
        let script = "const width = it.clientWidth;
            const isOutside = (part) => part.getBoundingClientRect().right > width && !part.closest('.scrolls');
            const isCramped = (part) => part.matches('button') && part.scrollWidth > part.clientWidth;
            const parts = [...it.querySelectorAll('body *')].filter((part) => part.checkVisibility());
            return parts.filter((part) => isOutside(part) || isCramped(part)).map((part) => part.outerHTML)";
        assert_eq!(self.run("html", script), json!([]));
    }
}

impl Drop for Browser {
    fn drop(&mut self) {
        let _ = agent().delete(&self.url).call();
    }
}

/// What the driver is asked for in a new session.
fn capabilities() -> Value {
    // Chromium refuses to run as root with its sandbox.
    let is_root = std::fs::metadata("/proc/self").unwrap().uid() == 0;
    let mut flags = FLAGS.to_vec();
    flags.push(if is_root {
        "--no-sandbox"
    } else {
        "--no-first-run"
    });
    let options = json!({ "goog:chromeOptions": { "args": flags } });
    json!({ "capabilities": { "alwaysMatch": options } })
}

/// Sends the driver a command, and returns the value in its answer, which may describe an error.
fn post(url: &str, body: Value) -> Value {
    let response = agent().post(url).send(body.to_string()).unwrap();
    let text = response.into_body().read_to_string().unwrap();
    let mut answer: Value = serde_json::from_str(&text).unwrap();
    answer["value"].take()
}
