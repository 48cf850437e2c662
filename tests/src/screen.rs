//! A private X server, in place of a monitor and a keyboard.

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

use crate::process::{Running, succeeds};

/// A virtual display, which lasts until it is dropped.
pub struct Screen {
    _server: Running,
    /// The value for `DISPLAY`.
    display: String,
}

impl Screen {
    /// Starts the server, and waits until it is ready.
    pub fn open() -> Screen {
        // With `-displayfd` it picks a free display, and prints the number once it is listening.
        let child = Command::new("Xvfb")
            .args(["-displayfd", "1", "-nolisten", "tcp", "-noreset"])
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn();
        let mut server = Running(child.unwrap());
        let output = BufReader::new(server.0.stdout.take().unwrap());
        let number = output.lines().next().expect("Xvfb did not start").unwrap();
        Screen {
            _server: server,
            display: format!(":{number}"),
        }
    }

    /// Has a command open its windows on this screen.
    pub fn inside(&self, mut command: Command) -> Command {
        command
            .env("DISPLAY", &self.display)
            .env_remove("WAYLAND_DISPLAY");
        command
    }

    /// Works the keyboard, the mouse or the windows.
    pub fn xdotool(&self, arguments: &[&str]) {
        succeeds(self.inside(Command::new("xdotool")).args(arguments));
    }

    /// Gives Nightcap's window the keyboard, and a size that is quick to draw.
    pub fn focus(&self) {
        let find = ["search", "--sync", "--onlyvisible", "--name", "Nightcap"];
        let arrange = ["windowfocus", "--sync", "windowsize", "480", "300"];
        self.xdotool(&[find, arrange].concat());
    }

    /// Types a line, and presses Return.
    pub fn type_line(&self, line: &str) {
        self.xdotool(&["type", line]);
        self.xdotool(&["key", "Return"]);
    }
}
