//! A running kiosk, worked through its panel's routes.

use std::process::Command;

use serde_json::{Value, json};
use tempfile::TempDir;
use ureq::http::{Method, Request};

use crate::http::agent;
use crate::play::Play;
use crate::program::program;
use crate::screen::Screen;
use crate::waiting::becomes_true;

/// `nightcap kiosk`, with its panel on a free port of this machine.
pub struct Kiosk {
    /// Its process and its output.
    pub play: Play,
    /// The panel's address. It ends in a slash.
    pub url: String,
    /// Is sent with each request. It starts empty.
    pub token: &'static str,
}

impl Kiosk {
    /// Starts a kiosk in this data folder. `program` is Nightcap with no arguments yet.
    pub fn start(mut program: Command, home: &TempDir) -> Kiosk {
        program
            .args(["kiosk", "--panel", "127.0.0.1:0"])
            .env("NIGHTCAP_HOME", home.path())
            .current_dir(home);
        let play = Play::watch(&mut program);
        let url = play.says_between("the panel's address", "The staff panel is at ", '\n');
        Kiosk {
            play,
            url,
            token: "",
        }
    }

    /// Starts a kiosk on this screen, and gives it the keyboard.
    pub fn on(screen: &Screen, home: &TempDir) -> Kiosk {
        let kiosk = Kiosk::start(screen.inside(Command::new(program())), home);
        screen.focus();
        kiosk
    }

    /// The status and the body of the panel's response. With a body to send, it is a POST.
    pub fn ask(&self, path: &str, headers: &[(&str, &str)], body: Option<&str>) -> (u16, String) {
        let method = if body.is_some() {
            Method::POST
        } else {
            Method::GET
        };
        let mut request = Request::builder()
            .method(method)
            .uri(format!("{}{path}", self.url))
            .header("Authorization", format!("Bearer {}", self.token));
        for (name, value) in headers {
            request = request.header(*name, *value);
        }
        let request = request.body(body.unwrap_or_default()).unwrap();
        let response = agent().run(request).unwrap();
        let status = response.status().as_u16();
        (status, response.into_body().read_to_string().unwrap())
    }

    /// What the panel gives at a path. It is null while the panel refuses.
    pub fn json(&self, path: &str) -> Value {
        let (_, body) = self.ask(path, &[], None);
        serde_json::from_str(&body).unwrap_or_default()
    }

    /// Sends one of the staff's commands, such as `start`.
    pub fn order(&self, command: &str) {
        self.post("command", json!({ "command": command }));
    }

    /// Sends JSON that the panel must take.
    pub fn post(&self, path: &str, body: Value) {
        let headers = [("Content-Type", "application/json")];
        let (status, answer) = self.ask(path, &headers, Some(&body.to_string()));
        assert_eq!(status, 200, "{answer}");
    }

    /// Waits until the field at a JSON pointer, such as `/totals/frames`, has this value at a path.
    pub fn gives(&self, path: &str, pointer: &str, value: impl Into<Value>) {
        let value = value.into();
        assert!(
            becomes_true(|| self.json(path).pointer(pointer) == Some(&value)),
            "{pointer} was never {value}: {}\n{}",
            self.json(path),
            self.play.log()
        );
    }

    /// Waits until the station is in this state, such as `attract`.
    pub fn reaches(&self, state: &str) {
        self.gives("status", "/state", state);
    }

    /// Waits until the station has had time to obey what was sent, and to report on it.
    pub fn catches_up(&self) {
        let frames = || self.json("status")["totals"]["frames"].as_u64();
        for _ in 0..2 {
            let before = self.play.until("the status", frames);
            let more_frames = || frames().filter(|now| *now > before + 1);
            self.play.until("more frames", more_frames);
        }
    }

    /// Waits until the status says this of a device.
    pub fn reports(&self, device: &str, is_working: bool) {
        let what = format!("the {device} at {is_working}");
        let is_so = || self.json("status")["devices"][device]["is_working"] == is_working;
        self.play.until(&what, || is_so().then_some(()));
    }

    /// Waits until today's log has this many visits, and returns them.
    pub fn logs(&self, count: usize) -> Vec<Value> {
        self.play.until(&format!("{count} visits in the log"), || {
            let day = self.json("day");
            let visits = day["visits"].as_array()?;
            (visits.len() == count).then(|| visits.clone())
        })
    }

    /// Goes from the attract loop into a story, as staff would.
    pub fn begin(&self) {
        for state in ["attract", "hallway"] {
            self.reaches(state);
            self.order("start");
        }
        self.reaches("playing");
    }
}
