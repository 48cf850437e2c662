//! A kiosk with a data folder of its own, and its panel's routes.

use std::process::Command;

use serde_json::{Value, json};
use tempfile::TempDir;
use ureq::Agent;

use crate::{Play, Screen, data_folder, eventually, folder_with, program};

/// It ends when the visitor types "bye", and its title tries to be markup and a formula.
pub const BRIEF_STORY: &str = include_str!("../stories/brief.story");
/// It understands English, and has a beat before its endings.
pub const CALL_STORY: &str = include_str!("../stories/call.story");

pub fn agent() -> Agent {
    Agent::config_builder()
        .proxy(None)
        .http_status_as_error(false)
        .build()
        .new_agent()
}

/// A data folder with these files, which shares the real one's packages. `{home}` in a file stands for the folder.
pub fn station_with(files: &[(&str, &str)]) -> TempDir {
    let (home, real) = (folder_with::<&str>(&[]), data_folder());
    for (name, text) in files {
        let text = text.replace("{home}", home.path().to_str().unwrap());
        std::fs::write(home.path().join(name), text).unwrap();
    }
    for name in ["packages", "cache"] {
        std::os::unix::fs::symlink(real.join(name), home.path().join(name)).unwrap();
    }
    home
}

/// A data folder for a kiosk that plays this story in a window, with no microphone and these further settings.
pub fn flat_station(story: &str, more: &str) -> TempDir {
    let settings = format!("stories = ['{{home}}']\ndisplay = 'flat'\nmicrophone = false\n{more}");
    station_with(&[("nightcap.toml", &settings), ("a.story", story)])
}

pub struct Kiosk {
    pub play: Play,
    /// It ends in a slash.
    pub url: String,
    pub token: &'static str,
}

impl Kiosk {
    /// `program` is Nightcap with no arguments yet.
    pub fn start(mut program: Command, home: &TempDir) -> Kiosk {
        program
            .args(["kiosk", "--panel", "127.0.0.1:0"])
            .env("NIGHTCAP_HOME", home.path())
            .current_dir(home);
        let play = Play::watch(&mut program);
        let address = || {
            Some(
                play.log()
                    .split_once("The staff panel is at ")?
                    .1
                    .split_once('\n')?
                    .0
                    .into(),
            )
        };
        Kiosk {
            url: play.until("the panel's address", address),
            play,
            token: "",
        }
    }

    /// Starts a kiosk on this screen, and gives it the keyboard.
    pub fn on(screen: &Screen, home: &TempDir) -> Kiosk {
        let kiosk = Kiosk::start(screen.inside(Command::new(program())), home);
        screen.focus();
        kiosk
    }

    /// A status and a body. With a body to send, it is a POST.
    pub fn ask(&self, path: &str, headers: &[(&str, &str)], body: Option<&str>) -> (u16, String) {
        let mut request = ureq::http::Request::builder()
            .method(if body.is_some() { "POST" } else { "GET" })
            .uri(format!("{}{path}", self.url))
            .header("Authorization", format!("Bearer {}", self.token));
        for (name, value) in headers {
            request = request.header(*name, *value);
        }
        let response = agent()
            .run(request.body(body.unwrap_or_default()).unwrap())
            .unwrap();
        (
            response.status().as_u16(),
            response.into_body().read_to_string().unwrap(),
        )
    }

    /// Null while the panel refuses.
    pub fn json(&self, path: &str) -> Value {
        serde_json::from_str(&self.ask(path, &[], None).1).unwrap_or_default()
    }

    pub fn order(&self, command: &str) {
        self.post("command", json!({ "command": command }));
    }

    /// Sends JSON that the panel must take.
    pub fn post(&self, path: &str, body: Value) {
        let (status, answer) = self.ask(
            path,
            &[("Content-Type", "application/json")],
            Some(&body.to_string()),
        );
        assert_eq!(status, 200, "{answer}");
    }

    /// Waits until the field at a JSON pointer, such as `/totals/frames`, has this value at a path.
    pub fn gives(&self, path: &str, pointer: &str, value: impl Into<Value>) {
        let value = value.into();
        let given = eventually(|| (self.json(path).pointer(pointer) == Some(&value)).then_some(()));
        assert!(
            given.is_some(),
            "{pointer} was never {value}: {}\n{}",
            self.json(path),
            self.play.log()
        );
    }

    pub fn reaches(&self, state: &str) {
        self.gives("status", "/state", state);
    }

    /// Waits until the station has had time to obey what was sent, and to report on it.
    pub fn catches_up(&self) {
        for _ in 0..2 {
            let frames = || self.json("status")["totals"]["frames"].as_u64();
            let before = self.play.until("the status", frames);
            self.play
                .until("more frames", || frames().filter(|now| *now > before + 1));
        }
    }

    pub fn reports(&self, device: &str, is_working: bool) {
        let is_so = || self.json("status")["devices"][device]["is_working"] == is_working;
        self.play
            .until(&format!("the {device} at {is_working}"), || {
                is_so().then_some(())
            });
    }

    /// Waits until today's log has this many visits, and returns them.
    pub fn logs(&self, count: usize) -> Vec<Value> {
        let visits = || {
            self.json("day")["visits"]
                .as_array()
                .filter(|visits| visits.len() == count)
                .cloned()
        };
        self.play
            .until(&format!("{count} visits in the log"), visits)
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
