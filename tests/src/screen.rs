//! A private X server.

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

use crate::{Running, succeeds};

pub struct Screen {
    _server: Running,
    display: String,
}

impl Screen {
    pub fn open() -> Screen {
        let mut command = Command::new("Xvfb");
        command.args(["-displayfd", "1", "-nolisten", "tcp", "-noreset"]);
        let mut server = Running(
            command
                .stdout(Stdio::piped())
                .stderr(Stdio::null())
                .spawn()
                .unwrap(),
        );
        let number = BufReader::new(server.0.stdout.take().unwrap())
            .lines()
            .next()
            .unwrap()
            .unwrap();
        Screen {
            _server: server,
            display: format!(":{number}"),
        }
    }

    pub fn inside(&self, mut command: Command) -> Command {
        command
            .env("DISPLAY", &self.display)
            .env_remove("WAYLAND_DISPLAY");
        command
    }

    pub fn xdotool(&self, arguments: &[&str]) {
        succeeds(self.inside(Command::new("xdotool")).args(arguments));
    }

    /// Gives Nightcap's window the keyboard, and a size that is quick to draw.
    pub fn focus(&self) {
        let words =
            "search --sync --onlyvisible --name Nightcap windowfocus --sync windowsize 480 300";
        self.xdotool(&words.split(' ').collect::<Vec<_>>());
    }

    pub fn type_line(&self, line: &str) {
        self.xdotool(&["type", line]);
        self.xdotool(&["key", "Return"]);
    }
}
