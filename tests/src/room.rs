//! A private PulseAudio.

use std::path::PathBuf;
use std::process::{Command, Stdio};

use tempfile::TempDir;

use crate::{Running, eventually, folder_with, repository, succeeds};

pub fn clip(name: &str) -> PathBuf {
    repository().join(format!("tests/clips/{name}.flac"))
}

/// A virtual microphone and loudspeaker.
pub struct Room {
    server: Option<Running>,
    pub folder: TempDir,
}

impl Room {
    pub fn open() -> Room {
        let mut room = Room {
            server: None,
            folder: folder_with(&[(
                "alsa.conf",
                "pcm.!default { type pulse }\nctl.!default { type pulse }\n",
            )]),
        };
        room.plug_in();
        room
    }

    pub fn inside(&self, mut command: Command) -> Command {
        let folder = self.folder.path();
        command
            .env("PULSE_SERVER", format!("unix:{}/socket", folder.display()))
            .env("PULSE_COOKIE", folder.join("cookie"))
            .env("ALSA_CONFIG_PATH", folder.join("alsa.conf"));
        command
    }

    pub fn tool(&self, line: &str) -> Command {
        let mut command = self.inside(Command::new(line.split(' ').next().unwrap()));
        command
            .args(line.split(' ').skip(1))
            .current_dir(&self.folder)
            .env("HOME", self.folder.path())
            .env("XDG_RUNTIME_DIR", self.folder.path());
        command
    }

    pub fn plug_in(&mut self) {
        let socket = format!(
            "module-native-protocol-unix socket={}/socket auth-anonymous=1",
            self.folder.path().display()
        );
        let mut server = self.tool("pulseaudio -n --daemonize=no --exit-idle-time=-1 --use-pid-file=no --realtime=no --high-priority=no --disable-shm");
        for module in [
            "module-null-sink sink_name=spk rate=48000 norewinds=1",
            "module-null-sink sink_name=mic rate=48000 norewinds=1",
            &socket,
        ] {
            server.args(["-L", module]);
        }
        self.server = Some(Running(server.stderr(Stdio::null()).spawn().unwrap()));
        eventually(|| {
            self.tool("pactl set-default-source mic.monitor")
                .output()
                .unwrap()
                .status
                .success()
                .then_some(())
        })
        .unwrap();
        succeeds(&mut self.tool("pactl set-default-sink spk"));
    }

    pub fn say(&self, name: &str) {
        succeeds(
            self.tool("paplay -d mic --latency-msec=100")
                .arg(clip(name)),
        );
    }

    pub fn unplug(&mut self) {
        self.server = None;
    }
}
