//! Headless Chromium, through WebDriver.

use std::os::unix::fs::MetadataExt;
use std::process::Command;

use serde_json::{Value, json};

use crate::{Play, agent, eventually};

/// The key under which WebDriver gives an element's ID.
const ELEMENT: &str = "element-6066-11e4-a52e-4f735466cecf";

/// A browser that reaches nothing but this machine's own pages.
pub struct Browser {
    _driver: Play,
    url: String,
}

impl Browser {
    /// Starts a browser on this page.
    pub fn at(page: &str) -> Browser {
        let driver = Play::watch(Command::new("chromedriver").arg("--port=0"));
        let port = || {
            driver
                .log()
                .split_once("successfully on port ")?
                .1
                .split_once('.')?
                .0
                .parse::<u16>()
                .ok()
        };
        let url = format!(
            "http://127.0.0.1:{}/session",
            driver.until("the driver's port", port)
        );
        let mut browser = Browser {
            _driver: driver,
            url,
        };
        let is_root = std::fs::metadata("/proc/self").unwrap().uid() == 0;
        let flags = [
            "--headless",
            if is_root {
                "--no-sandbox"
            } else {
                "--no-first-run"
            },
            "--disable-background-networking",
            "--disable-gpu",
            "--disable-dev-shm-usage",
            "--window-size=1024,1100",
            "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
        ];
        let wanted = json!({ "capabilities": { "alwaysMatch": { "goog:chromeOptions": { "args": flags } } } });
        let session = browser.post("", wanted);
        browser.url += &format!(
            "/{}",
            session["sessionId"]
                .as_str()
                .unwrap_or_else(|| panic!("{session}"))
        );
        browser.post("/url", json!({ "url": page }));
        browser
    }

    fn post(&self, path: &str, body: Value) -> Value {
        let response = agent()
            .post(format!("{}{path}", self.url))
            .send(body.to_string())
            .unwrap();
        let mut answer: Value =
            serde_json::from_str(&response.into_body().read_to_string().unwrap()).unwrap();
        answer["value"].take()
    }

    fn devtools(&self, command: &str, parameters: Value) {
        let answer = self.post(
            "/goog/cdp/execute",
            json!({ "cmd": command, "params": parameters }),
        );
        assert!(answer.get("error").is_none(), "{command}: {answer}");
    }

    /// Loads the page afresh.
    pub fn reload(&self) {
        self.post("/refresh", json!({}));
    }

    /// Loads the page afresh, with this script running before its own.
    pub fn reload_after(&self, script: &str) {
        self.devtools(
            "Page.addScriptToEvaluateOnNewDocument",
            json!({ "source": script }),
        );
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
        self.post(
            "/execute/sync",
            json!({ "script": script, "args": [selector] }),
        )
    }

    /// The ID of an element that is there and is not disabled.
    fn find_usable(&self, selector: &str) -> Option<String> {
        let query =
            json!({ "using": "css selector", "value": format!("{selector}:not(:disabled)") });
        Some(
            self.post("/element", query)
                .get(ELEMENT)?
                .as_str()?
                .to_owned(),
        )
    }

    /// Tries until the element can be used, as a person would.
    fn work(&self, selector: &str, action: &str, body: Value) {
        let attempt = || {
            let id = self.find_usable(selector)?;
            self.post(&format!("/element/{id}/{action}"), body.clone())
                .is_null()
                .then_some(())
        };
        assert!(eventually(attempt).is_some(), "cannot {action} {selector}");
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
        let text = self.run(
            selector,
            "return it.checkVisibility() ? it.value || it.innerText : ''",
        );
        text.as_str().unwrap_or_default().to_owned()
    }

    /// Waits until the element shows these words.
    pub fn shows(&self, selector: &str, words: &str) {
        let shown = eventually(|| self.text(selector).contains(words).then_some(()));
        assert!(
            shown.is_some(),
            "{selector} shows {:?}, and not {words:?}",
            self.text(selector)
        );
    }

    /// Waits until an expression about the element, which is `it`, is true.
    pub fn holds(&self, selector: &str, condition: &str) {
        let value = || self.run(selector, &format!("return {condition}"));
        assert!(
            eventually(|| (value() == true).then_some(())).is_some(),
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
