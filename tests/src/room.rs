//! A private PulseAudio server, in place of a room's microphone and loudspeaker.

use std::path::PathBuf;
use std::process::{Command, Stdio};

use tempfile::TempDir;

use crate::folders::{folder_with, repository};
use crate::process::{Running, succeeds};
use crate::waiting::becomes_true;

/// Sends all that is played or recorded through ALSA to the server.
const ALSA_SETTINGS: &str = "pcm.!default { type pulse }\nctl.!default { type pulse }\n";
const SERVER: &str = "pulseaudio -n --daemonize=no --exit-idle-time=-1 --use-pid-file=no \
    --realtime=no --high-priority=no --disable-shm";
const LOUDSPEAKER_MODULE: &str = "module-null-sink sink_name=spk rate=48000 norewinds=1";
/// What is played into this sink comes out of its monitor, which serves as the microphone.
const MICROPHONE_MODULE: &str = "module-null-sink sink_name=mic rate=48000 norewinds=1";

/// The path of one of the recordings in `tests/clips`.
pub fn clip(name: &str) -> PathBuf {
    repository().join(format!("tests/clips/{name}.flac"))
}

/// A virtual microphone and loudspeaker.
pub struct Room {
    server: Option<Running>,
    /// Holds the server's socket and settings. The tools run in it.
    pub folder: TempDir,
}

impl Room {
    /// A room with its devices plugged in.
    pub fn open() -> Room {
        let mut room = Room {
            server: None,
            folder: folder_with(&[("alsa.conf", ALSA_SETTINGS)]),
        };
        room.plug_in();
        room
    }

    /// Gives a command this room's devices as its default ones.
    pub fn inside(&self, mut command: Command) -> Command {
        let folder = self.folder.path();
        command
            .env("PULSE_SERVER", format!("unix:{}", self.socket().display()))
            .env("PULSE_COOKIE", folder.join("cookie"))
            .env("ALSA_CONFIG_PATH", folder.join("alsa.conf"));
        command
    }

    /// One of PulseAudio's programs, from a command line whose words have no spaces in them.
    pub fn tool(&self, line: &str) -> Command {
        let mut words = line.split(' ');
        let program = words.next().unwrap();
        let mut command = self.inside(Command::new(program));
        command
            .args(words)
            .current_dir(&self.folder)
            .env("HOME", self.folder.path())
            .env("XDG_RUNTIME_DIR", self.folder.path());
        command
    }

    /// Starts the server, and waits until its devices can be used.
    pub fn plug_in(&mut self) {
        let socket_module = format!(
            "module-native-protocol-unix socket={} auth-anonymous=1",
            self.socket().display()
        );
        let mut server = self.tool(SERVER);
        for module in [LOUDSPEAKER_MODULE, MICROPHONE_MODULE, &socket_module] {
            server.args(["-L", module]);
        }
        self.server = Some(Running(server.stderr(Stdio::null()).spawn().unwrap()));

        let mut choose_microphone = self.tool("pactl set-default-source mic.monitor");
        let is_up = becomes_true(|| choose_microphone.output().unwrap().status.success());
        assert!(is_up, "PulseAudio did not start");
        succeeds(&mut self.tool("pactl set-default-sink spk"));
    }

    /// Plays the [`clip`] of this name into the microphone, to its end.
    pub fn say(&self, name: &str) {
        let mut play = self.tool("paplay -d mic --latency-msec=100");
        succeeds(play.arg(clip(name)));
    }

    /// Takes both devices away at once.
    pub fn unplug(&mut self) {
        self.server = None;
    }

    fn socket(&self) -> PathBuf {
        self.folder.path().join("socket")
    }
}
