//! The end of the mixer that another thread holds, and the commands that it sends.

use rtrb::{Consumer, Producer};

use super::placement::{Output, Placement};
use crate::clip::Clip;

/// How many sounds can play at once. Each has a channel, which its owner chooses.
pub const CHANNELS: usize = 24;
/// How many sounds can loop beneath the rest, coming from nowhere.
pub const BEDS: usize = 3;
/// How many commands can wait for the mixer.
pub(super) const MOST_COMMANDS: usize = 512;

pub(super) enum Command {
    Play {
        channel: usize,
        clip: Clip,
        from_seconds: f32,
    },
    Place {
        channel: usize,
        placement: Placement,
    },
    Stop {
        channel: usize,
    },
    StartBed {
        bed: usize,
        clip: Clip,
    },
    SetBedLevels([f32; BEDS]),
    SetOutput {
        output: Output,
        volume: f32,
    },
    SetPaused(bool),
}

/// Drives a mixer from another thread. A command is dropped if the mixer has stopped running.
pub struct MixerControls {
    commands: Producer<Command>,
    finished: Consumer<Clip>,
}

impl MixerControls {
    pub(super) fn new(commands: Producer<Command>, finished: Consumer<Clip>) -> MixerControls {
        MixerControls { commands, finished }
    }

    /// Starts this many seconds into the clip, while whatever the channel was playing fades out.
    /// Place the channel first.
    pub fn play(&mut self, channel: usize, clip: Clip, from_seconds: f32) {
        self.send(Command::Play {
            channel: channel % CHANNELS,
            clip,
            from_seconds,
        });
    }

    /// Says where a channel's sound comes from. It glides there, so this may be sent every frame.
    pub fn place(&mut self, channel: usize, placement: Placement) {
        // Half of the queue is kept for commands that are not sent again every frame.
        if self.commands.slots() > MOST_COMMANDS / 2 {
            self.send(Command::Place {
                channel: channel % CHANNELS,
                placement,
            });
        }
    }

    /// Fades a channel out quickly.
    pub fn stop(&mut self, channel: usize) {
        self.send(Command::Stop {
            channel: channel % CHANNELS,
        });
    }

    /// Starts a loop, which is silent until it is given a level.
    pub fn start_bed(&mut self, bed: usize, clip: Clip) {
        self.send(Command::StartBed {
            bed: bed % BEDS,
            clip,
        });
    }

    /// Gives each bed the gain that it will reach over a few seconds.
    pub fn set_bed_levels(&mut self, levels: [f32; BEDS]) {
        self.send(Command::SetBedLevels(levels));
    }

    /// Says what the mix is heard through. `volume` is 1 for the level of the recordings.
    pub fn set_output(&mut self, output: Output, volume: f32) {
        self.send(Command::SetOutput { output, volume });
    }

    /// While it is paused, everything fades out, and each channel keeps its place in its clip.
    pub fn pause(&mut self, is_paused: bool) {
        self.send(Command::SetPaused(is_paused));
    }

    fn send(&mut self, command: Command) {
        // The mixer may not free the clips that it has finished with, so that is done here.
        while self.finished.pop().is_ok() {}
        let _ = self.commands.push(command);
    }
}
