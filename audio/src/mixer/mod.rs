//! The spatial mixer. It fills a buffer and knows no device; it never locks, allocates or frees.
//!
//! Another thread drives it through [`MixerControls`]. Commands go to it on one queue, and clips
//! that it has finished with come back on another, to be freed.

mod bed;
mod channel;
mod controls;
mod placement;
mod reverb;
mod sample;

use rtrb::{Consumer, Producer, RingBuffer};

use crate::clip::Clip;
use bed::Bed;
use channel::Channel;
pub use controls::{BEDS, CHANNELS, MixerControls};
use controls::{Command, MOST_COMMANDS};
use placement::Propagation;
pub use placement::{Output, Placement};
use reverb::Reverb;
use sample::{Stereo, Tick, glide, soft_limit};

/// The extra channel on which a sound that has been replaced fades out.
const SPARE_CHANNEL: usize = CHANNELS;

/// The end of the mixer that runs in a device's callback.
pub struct Mixer {
    rate: u32,
    commands: Consumer<Command>,
    finished: Producer<Clip>,
    channels: [Channel; CHANNELS + 1],
    beds: [Bed; BEDS],
    reverb: Reverb,
    output: Output,
    volume: f32,
    wanted_volume: f32,
    is_paused: bool,
}

/// Makes a mixer that gives this many frames a second, and its controls.
pub fn mixer(rate: u32) -> (MixerControls, Mixer) {
    let (command_sender, commands) = RingBuffer::new(MOST_COMMANDS);
    // Every clip that can be in the mixer or on its way has room to come back.
    let (finished, finished_receiver) = RingBuffer::new(MOST_COMMANDS + CHANNELS + BEDS + 2);
    let controls = MixerControls::new(command_sender, finished_receiver);
    let mixer = Mixer {
        rate,
        commands,
        finished,
        channels: Default::default(),
        beds: Default::default(),
        reverb: Reverb::new(rate),
        output: Output::default(),
        volume: 1.0,
        wanted_volume: 1.0,
        is_paused: false,
    };
    (controls, mixer)
}

impl Mixer {
    /// Carries out the commands that have come, and then fills frames of left and right.
    pub fn fill(&mut self, frames: &mut [[f32; 2]]) {
        while let Ok(command) = self.commands.pop() {
            self.obey(command);
        }
        let tick = Tick {
            seconds: 1.0 / self.rate as f32,
            is_paused: self.is_paused,
        };
        for frame in frames {
            let mixed = self.mix_frame(tick);
            glide(&mut self.volume, self.wanted_volume, tick);
            *frame = [
                soft_limit(mixed.left * self.volume),
                soft_limit(mixed.right * self.volume),
            ];
        }
    }

    fn obey(&mut self, command: Command) {
        match command {
            Command::Play {
                channel,
                clip,
                from_seconds,
            } => self.play(channel, clip, from_seconds),
            Command::Place { channel, placement } => {
                self.channels[channel].wanted = Propagation::of(placement, self.output, self.rate);
            }
            Command::Stop { channel } => self.channels[channel].stop(),
            Command::StartBed { bed, clip } => {
                let old = self.beds[bed].clip.replace(clip);
                hand_back(old, &mut self.finished);
            }
            Command::SetBedLevels(levels) => {
                for (bed, level) in self.beds.iter_mut().zip(levels) {
                    bed.wanted_level = level;
                }
            }
            Command::SetOutput { output, volume } => {
                self.output = output;
                self.wanted_volume = volume;
            }
            Command::SetPaused(is_paused) => self.is_paused = is_paused,
        }
    }

    fn play(&mut self, channel: usize, clip: Clip, from_seconds: f32) {
        let propagation = self.channels[channel].wanted;
        if self.channels[channel].clip.is_some() {
            self.channels.swap(channel, SPARE_CHANNEL);
            self.channels[SPARE_CHANNEL].stop();
        }
        let started = Channel::playing(clip, from_seconds, propagation);
        let old = std::mem::replace(&mut self.channels[channel], started);
        hand_back(old.clip, &mut self.finished);
    }

    /// The channels, their reverberation and the beds, before the volume is applied.
    fn mix_frame(&mut self, tick: Tick) -> Stereo<f32> {
        let mut direct = Stereo::both(0.0);
        let mut to_room = 0.0;
        for channel in &mut self.channels {
            match channel.next(tick) {
                Some(frame) => {
                    direct = direct + frame.direct;
                    to_room += frame.to_room;
                }
                None => hand_back(channel.clip.take(), &mut self.finished),
            }
        }
        let room = self.reverb.next(to_room);
        let mut beds = Stereo::both(0.0);
        for bed in &mut self.beds {
            beds = beds + bed.next(tick);
        }
        let mixed = direct + room + beds;
        match self.output {
            Output::Mono => Stereo::both((mixed.left + mixed.right) / 2.0),
            Output::Headphones | Output::Loudspeakers => mixed,
        }
    }
}

/// Sends a clip to the controls' thread, which may free it.
fn hand_back(clip: Option<Clip>, finished: &mut Producer<Clip>) {
    if let Some(clip) = clip {
        let _ = finished.push(clip);
    }
}
