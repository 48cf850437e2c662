//! Follows a program while it runs.

use std::fs::{self, File};
use std::io::Write;
use std::process::{Command, Stdio};

use serde_json::Value;
use tempfile::TempDir;

use crate::process::{Running, json_lines, succeeds, text};
use crate::waiting::eventually;

const LOG_FILE: &str = "log";
const EVENTS_FILE: &str = "events";

/// The live program, with its output being kept.
pub struct Play {
    /// Its standard input is a pipe.
    pub process: Running,
    folder: TempDir,
}

impl Play {
    /// Starts `nightcap play`, whose events are kept too.
    pub fn start(command: &mut Command) -> Play {
        let folder = tempfile::tempdir().unwrap();
        command.arg("--events").arg(folder.path().join(EVENTS_FILE));
        Play::spawn(command, folder)
    }

    /// Starts any command.
    pub fn watch(command: &mut Command) -> Play {
        Play::spawn(command, tempfile::tempdir().unwrap())
    }

    fn spawn(command: &mut Command, folder: TempDir) -> Play {
        let log = File::create(folder.path().join(LOG_FILE)).unwrap();
        command
            .stdin(Stdio::piped())
            .stdout(log.try_clone().unwrap())
            .stderr(log);
        let process = Running(command.spawn().unwrap());
        Play { process, folder }
    }

    fn read(&self, file: &str) -> String {
        text(&fs::read(self.folder.path().join(file)).unwrap_or_default())
    }

    /// Its standard output and standard error so far, together.
    pub fn log(&self) -> String {
        self.read(LOG_FILE)
    }

    /// The story's events so far.
    pub fn events(&self) -> Vec<Value> {
        json_lines(&self.read(EVENTS_FILE))
    }

    /// Waits until something is found. If it never is, the failure names `what` and shows the log.
    pub fn until<T>(&self, what: &str, found: impl FnMut() -> Option<T>) -> T {
        let Some(found) = eventually(found) else {
            panic!(
                "never saw {what}\n{}\n{}",
                self.log(),
                self.read(EVENTS_FILE)
            );
        };
        found
    }

    /// Waits until the log has said this so many times.
    pub fn says(&self, words: &str, times: usize) {
        let has_said_it = || self.log().matches(words).count() >= times;
        self.until(words, || has_said_it().then_some(()));
    }

    /// Waits until the log has some text between these two, and returns that.
    pub(crate) fn says_between(&self, what: &str, before: &str, after: char) -> String {
        self.until(what, || {
            let log = self.log();
            let (_, rest) = log.split_once(before)?;
            let (between, _) = rest.split_once(after)?;
            Some(between.to_owned())
        })
    }

    /// The first line so far whose ID starts like this.
    pub fn said(&self, id: &str) -> Option<Value> {
        self.events()
            .into_iter()
            .filter(|event| event["event"] == "line")
            .find(|line| line["id"].as_str().unwrap().starts_with(id))
    }

    /// Waits for a line whose ID starts like this.
    pub fn line(&self, id: &str) -> Value {
        self.until(id, || self.said(id))
    }

    /// Sends it the signal of this name, such as `TERM`.
    pub fn signal(&self, name: &str) {
        let process_id = self.process.0.id().to_string();
        // The shell has `kill` built in, where a small system may lack the program.
        let script = "kill -s \"$0\" \"$1\"";
        succeeds(Command::new("sh").args(["-c", script, name, &process_id]));
    }

    /// Writes a line to its standard input.
    pub fn type_line(&mut self, line: &str) {
        let input = self.process.0.stdin.as_mut().unwrap();
        writeln!(input, "{line}").unwrap();
    }

    /// Waits for it to end well, and returns its log.
    pub fn ends(mut self) -> String {
        let status = eventually(|| self.process.0.try_wait().unwrap());
        let has_succeeded = status.is_some_and(|status| status.success());
        let log = self.log();
        assert!(has_succeeded, "it ended with {status:?}\n{log}");
        log
    }
}
