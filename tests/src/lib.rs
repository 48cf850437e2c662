//! What the end-to-end tests share: running the built program, and waiting on what it does.
//! `install/test` builds the program and sets it up first.

mod browser;
mod data_copy;
mod kiosk;
mod monado;
mod room;
mod screen;

use std::ffi::OsStr;
use std::fs::File;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Output, Stdio};
use std::sync::{Mutex, MutexGuard, OnceLock};
use std::time::{Duration, Instant};

use serde_json::Value;
use tempfile::TempDir;

pub use browser::Browser;
pub use data_copy::{DataCopy, cell_story, files_under};
pub use kiosk::{BRIEF_STORY, CALL_STORY, Kiosk, agent, flat_station, station_with};
pub use monado::{Hands, Posture, START, Wearer, beside_monado, monado};
pub use room::{Room, clip};
pub use screen::Screen;

/// Only a broken program takes this long. No test measures speed.
const PATIENCE: Duration = Duration::from_secs(90);

pub fn repository() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR"))
        .parent()
        .unwrap()
        .into()
}

pub fn program() -> PathBuf {
    let path = std::env::current_exe()
        .unwrap()
        .ancestors()
        .nth(2)
        .unwrap()
        .join("nightcap");
    assert!(
        path.is_file(),
        "{} is not built; run install/test",
        path.display()
    );
    path
}

pub fn nightcap<S: AsRef<OsStr>>(arguments: impl IntoIterator<Item = S>) -> Command {
    let mut command = Command::new(program());
    command.args(arguments).stdin(Stdio::null());
    command
}

pub fn data_folder() -> PathBuf {
    static FOLDER: OnceLock<PathBuf> = OnceLock::new();
    let ask = || {
        let report = text(&nightcap(["doctor"]).output().unwrap().stdout);
        report
            .lines()
            .next()
            .unwrap()
            .strip_prefix("Data folder: ")
            .unwrap()
            .into()
    };
    FOLDER
        .get_or_init(|| std::env::var_os("NIGHTCAP_HOME").map_or_else(ask, PathBuf::from))
        .clone()
}

pub fn text(bytes: &[u8]) -> String {
    String::from_utf8_lossy(bytes).into_owned()
}

/// The standard output of a command that must succeed.
pub fn succeeds(command: &mut Command) -> String {
    let Output {
        status,
        stdout,
        stderr,
    } = command.output().unwrap();
    assert!(
        status.success(),
        "{command:?} failed:\n{}{}",
        text(&stdout),
        text(&stderr)
    );
    text(&stdout)
}

/// All the output of a command that must end with this status.
pub fn fails(command: &mut Command, code: i32) -> String {
    let Output {
        status,
        stdout,
        stderr,
    } = command.output().unwrap();
    let output = text(&stdout) + &text(&stderr);
    assert_eq!(status.code(), Some(code), "{command:?}:\n{output}");
    output
}

pub fn json_lines(text: &str) -> Vec<Value> {
    text.split_inclusive('\n')
        .filter(|line| line.ends_with('\n'))
        .map(|line| serde_json::from_str(line).unwrap())
        .collect()
}

pub fn folder_with<C: AsRef<[u8]>>(files: &[(&str, C)]) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    for (name, content) in files {
        let path = folder.path().join(name);
        std::fs::create_dir_all(path.parent().unwrap())
            .and_then(|()| std::fs::write(path, content))
            .unwrap();
    }
    folder
}

/// Tests that play in real time take turns, so that they do not starve each other.
pub fn alone() -> MutexGuard<'static, ()> {
    static TURN: Mutex<()> = Mutex::new(());
    TURN.lock().unwrap_or_else(|poisoned| poisoned.into_inner())
}

/// Goes past the test harness, which would hide it.
pub fn skipped(reason: &str) {
    std::io::stderr()
        .write_all(format!("SKIPPED: {reason}\n").as_bytes())
        .unwrap();
}

pub fn eventually<T>(mut found: impl FnMut() -> Option<T>) -> Option<T> {
    let started = Instant::now();
    while started.elapsed() < PATIENCE {
        if let Some(found) = found() {
            return Some(found);
        }
        std::thread::sleep(Duration::from_millis(50));
    }
    None
}

/// A process that is ended when this is dropped.
pub struct Running(pub Child);

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

/// The live program, with its output being kept.
pub struct Play {
    pub process: Running,
    folder: TempDir,
}

impl Play {
    /// For `nightcap play`, whose events are kept too.
    pub fn start(command: &mut Command) -> Play {
        let folder = tempfile::tempdir().unwrap();
        Play::spawn(
            command.arg("--events").arg(folder.path().join("events")),
            folder,
        )
    }

    pub fn watch(command: &mut Command) -> Play {
        Play::spawn(command, tempfile::tempdir().unwrap())
    }

    fn spawn(command: &mut Command, folder: TempDir) -> Play {
        let log = File::create(folder.path().join("log")).unwrap();
        command
            .stdin(Stdio::piped())
            .stdout(log.try_clone().unwrap())
            .stderr(log);
        Play {
            process: Running(command.spawn().unwrap()),
            folder,
        }
    }

    fn file(&self, name: &str) -> String {
        text(&std::fs::read(self.folder.path().join(name)).unwrap_or_default())
    }

    pub fn log(&self) -> String {
        self.file("log")
    }

    pub fn events(&self) -> Vec<Value> {
        json_lines(&self.file("events"))
    }

    pub fn until<T>(&self, what: &str, found: impl FnMut() -> Option<T>) -> T {
        eventually(found)
            .unwrap_or_else(|| panic!("never saw {what}\n{}\n{}", self.log(), self.file("events")))
    }

    /// Waits until the log has said this so many times.
    pub fn says(&self, words: &str, times: usize) {
        self.until(words, || {
            (self.log().matches(words).count() >= times).then_some(())
        });
    }

    /// The first line so far whose ID starts like this.
    pub fn said(&self, id: &str) -> Option<Value> {
        self.events()
            .into_iter()
            .find(|event| event["event"] == "line" && event["id"].as_str().unwrap().starts_with(id))
    }

    pub fn line(&self, id: &str) -> Value {
        self.until(id, || self.said(id))
    }

    pub fn signal(&self, name: &str) {
        succeeds(Command::new("sh").args([
            "-c",
            "kill -s \"$0\" \"$1\"",
            name,
            &self.process.0.id().to_string(),
        ]));
    }

    pub fn type_line(&mut self, line: &str) {
        writeln!(self.process.0.stdin.as_mut().unwrap(), "{line}").unwrap();
    }

    /// Waits for it to end well, and returns its log.
    pub fn ends(mut self) -> String {
        let status = eventually(|| self.process.0.try_wait().unwrap());
        assert!(
            status.is_some_and(|status| status.success()),
            "it ended with {status:?}\n{}",
            self.log()
        );
        self.log()
    }
}
