//! The spatial mixer. It fills a buffer and knows no device; it never locks, allocates or frees.

use std::sync::Arc;

use rtrb::{Consumer, Producer, RingBuffer};

use crate::reverb::Reverb;

/// How many sounds can play at once. Each has a channel, which its owner chooses.
pub const CHANNELS: usize = 24;
/// How many sounds can go round and round beneath the rest, coming from nowhere.
pub const BEDS: usize = 3;
/// A bed follows its level this slowly.
const SWELL_SECONDS: f32 = 2.5;
const QUEUE: usize = 512;
const FADE_SECONDS: f32 = 0.025;
/// How quickly a sound follows its source, and the head, without clicks.
const GLIDE_SECONDS: f32 = 0.02;
const EAR_DELAY_SECONDS: f32 = 0.00065;
const REVERB_SEND: f32 = 0.11;
const OPEN_HERTZ: f32 = 16_000.0;
const SHADOWED_HERTZ: f32 = 2_600.0;
const MUFFLED_HERTZ: f32 = 1_100.0;

#[derive(Clone)]
pub struct Clip {
    pub samples: Arc<[f32]>,
    pub rate: u32,
}

/// Where a sound is, as the listener has it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Placement {
    /// In metres: to the right, above, and ahead.
    pub offset: [f32; 3],
    /// A wall or a closed door is in the way.
    pub is_muffled: bool,
}

/// What the sound is heard through.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Output {
    /// Binaural: each ear gets its own delay and its own shadow of the head.
    #[default]
    Headphones,
    /// Panned, since a listener's own head does the rest.
    Loudspeakers,
    Mono,
}

enum Command {
    Lay(usize, Clip),
    Swell([f32; BEDS]),
    Master(Output, f32),
    Play(usize, Clip, f32),
    Place(usize, Placement),
    Stop(usize),
    Pause(bool),
}

/// The mixer's controls, for another thread. A command is dropped if the mixer has stopped running.
pub struct Desk {
    commands: Producer<Command>,
    finished: Consumer<Clip>,
}

impl Desk {
    fn send(&mut self, command: Command) {
        while self.finished.pop().is_ok() {}
        let _ = self.commands.push(command);
    }

    /// Starts this many seconds into the clip. Place the channel first.
    pub fn play(&mut self, channel: usize, clip: Clip, from_seconds: f32) {
        self.send(Command::Play(channel % CHANNELS, clip, from_seconds));
    }

    pub fn place(&mut self, channel: usize, placement: Placement) {
        // Half of the queue is kept for commands that are not sent again every frame.
        if self.commands.slots() > QUEUE / 2 {
            self.send(Command::Place(channel % CHANNELS, placement));
        }
    }

    /// Starts a bed, which is silent until it is given a level.
    pub fn lay(&mut self, bed: usize, clip: Clip) {
        self.send(Command::Lay(bed % BEDS, clip));
    }

    pub fn swell(&mut self, levels: [f32; BEDS]) {
        self.send(Command::Swell(levels));
    }

    /// `volume` is 1 for the level at which things were recorded.
    pub fn master(&mut self, output: Output, volume: f32) {
        self.send(Command::Master(output, volume));
    }

    /// Fades out quickly.
    pub fn stop(&mut self, channel: usize) {
        self.send(Command::Stop(channel % CHANNELS));
    }

    pub fn pause(&mut self, is_paused: bool) {
        self.send(Command::Pause(is_paused));
    }
}

/// What one ear gets of a sound: its gain, its delay in seconds, and how much treble.
#[derive(Clone, Copy, Default)]
struct Ear([f32; 3]);

#[derive(Default)]
struct Channel {
    clip: Option<Clip>,
    seconds: f64,
    fade: f32,
    is_stopping: bool,
    ears: [Ear; 2],
    wanted: [Ear; 2],
    send: f32,
    filters: [[f32; 2]; 2],
}

#[derive(Default)]
struct Bed {
    clip: Option<Clip>,
    at: f64,
    level: f32,
    wanted: f32,
}

impl Bed {
    /// The two ears hear places a little apart in it, which spreads it round the head.
    fn next(&mut self, step: f32, is_paused: bool) -> [f32; 2] {
        // The speck keeps a silent bed off denormal numbers, which are slow.
        self.level +=
            (if is_paused { 0.0 } else { self.wanted } + 1e-20 - self.level) * step / SWELL_SECONDS;
        let Some(Clip { samples, rate }) = self.clip.as_ref().filter(|_| self.level > 1e-5) else {
            return [0.0; 2];
        };
        self.at = (self.at + f64::from(step) * f64::from(*rate)) % samples.len() as f64;
        [0, *rate as usize / 70].map(|offset| {
            let [this, next] =
                [0, 1].map(|ahead| samples[(self.at as usize + offset + ahead) % samples.len()]);
            (this + (next - this) * self.at.fract() as f32) * self.level
        })
    }
}

pub struct Mixer {
    rate: u32,
    commands: Consumer<Command>,
    finished: Producer<Clip>,
    /// The last one lets a sound that has been replaced fade out.
    channels: [Channel; CHANNELS + 1],
    beds: [Bed; BEDS],
    output: Output,
    /// As it is, and as it is wanted.
    volume: [f32; 2],
    reverb: Reverb,
    is_paused: bool,
}

pub fn mixer(rate: u32) -> (Desk, Mixer) {
    // Every clip that can be in the mixer or on its way has room to come back.
    let ((send, commands), (finished, collect)) = (
        RingBuffer::new(QUEUE),
        RingBuffer::new(QUEUE + CHANNELS + BEDS + 2),
    );
    let mixer = Mixer {
        rate,
        commands,
        finished,
        channels: Default::default(),
        beds: Default::default(),
        output: Output::default(),
        volume: [1.0; 2],
        reverb: Reverb::new(rate),
        is_paused: false,
    };
    (
        Desk {
            commands: send,
            finished: collect,
        },
        mixer,
    )
}

impl Channel {
    fn place(
        &mut self,
        Placement {
            offset: [right, up, ahead],
            is_muffled,
        }: Placement,
        output: Output,
        rate: u32,
    ) {
        let distance = (right * right + up * up + ahead * ahead).sqrt().max(0.05);
        let loudness =
            (1.0 / (0.55 + 0.45 * distance)).min(1.3) * if is_muffled { 0.8 } else { 1.0 };
        let (head, width) = match output {
            Output::Headphones => (1.0, 0.35),
            Output::Loudspeakers => (0.0, 0.7),
            Output::Mono => (0.0, 0.0),
        };
        let behind = (-ahead / distance).max(0.0) * head;
        self.send = REVERB_SEND * if is_muffled { 0.3 } else { 1.0 };
        self.wanted = [-1.0, 1.0].map(|side: f32| {
            let shadow = (-side * right / distance).max(0.0) * head;
            let open =
                OPEN_HERTZ * (SHADOWED_HERTZ / OPEN_HERTZ).powf((shadow + behind * 0.5).min(1.0));
            let hertz = if is_muffled { MUFFLED_HERTZ } else { open };
            let treble = 1.0 - (-std::f32::consts::TAU * hertz * 1.5 / rate as f32).exp();
            Ear([
                loudness * (1.0 + width * side * right / distance),
                shadow * EAR_DELAY_SECONDS,
                treble,
            ])
        });
    }

    /// The next sample for each ear, and for the room. `None` once the clip is over.
    fn next(&mut self, step: f32, is_paused: bool) -> Option<[f32; 3]> {
        let clip = self.clip.as_ref()?;
        let fading = if self.is_stopping || is_paused {
            -step
        } else {
            step * 8.0
        };
        self.fade = (self.fade + fading / FADE_SECONDS).clamp(0.0, 1.0);
        if (self.is_stopping && self.fade == 0.0)
            || self.seconds * f64::from(clip.rate) > clip.samples.len() as f64
        {
            return None;
        }
        let mut output = [0.0; 3];
        for side in 0..2 {
            let ear = &mut self.ears[side].0;
            ear.iter_mut()
                .zip(self.wanted[side].0)
                .for_each(|(now, wanted)| *now += (wanted - *now) * step / GLIDE_SECONDS);
            let [gain, delay, treble] = *ear;
            let at = (self.seconds - f64::from(delay)).max(0.0) * f64::from(clip.rate);
            let [this, next] = [0, 1].map(|ahead| {
                clip.samples
                    .get(at as usize + ahead)
                    .copied()
                    .unwrap_or(0.0)
            });
            let [first, second] = &mut self.filters[side];
            *first +=
                ((this + (next - this) * at.fract() as f32) * self.fade - *first) * treble + 1e-20;
            *second += (*first - *second) * treble;
            output[side] = *second * gain;
            output[2] += *second * self.send;
        }
        if self.fade > 0.0 {
            self.seconds += f64::from(step);
        }
        Some(output)
    }
}

impl Mixer {
    fn obey(&mut self) {
        while let Ok(command) = self.commands.pop() {
            match command {
                Command::Play(index, clip, from_seconds) => {
                    let Channel { wanted, send, .. } = self.channels[index];
                    if self.channels[index].clip.is_some() {
                        self.channels.swap(index, CHANNELS);
                        self.channels[CHANNELS].is_stopping = true;
                    }
                    let channel = &mut self.channels[index];
                    if let Some(old) = channel.clip.replace(clip) {
                        let _ = self.finished.push(old);
                    }
                    (channel.wanted, channel.send, channel.filters) =
                        (wanted, send, Default::default());
                    (
                        channel.seconds,
                        channel.fade,
                        channel.is_stopping,
                        channel.ears,
                    ) = (from_seconds.into(), 0.0, false, channel.wanted);
                }
                Command::Place(index, placement) => {
                    self.channels[index].place(placement, self.output, self.rate)
                }
                Command::Lay(index, clip) => drop(
                    self.beds[index]
                        .clip
                        .replace(clip)
                        .map(|old| self.finished.push(old)),
                ),
                Command::Swell(levels) => self
                    .beds
                    .iter_mut()
                    .zip(levels)
                    .for_each(|(bed, level)| bed.wanted = level),
                Command::Master(output, volume) => (self.output, self.volume[1]) = (output, volume),
                Command::Stop(index) => self.channels[index].is_stopping = true,
                Command::Pause(is_paused) => self.is_paused = is_paused,
            }
        }
    }

    /// Fills frames of left and right.
    pub fn fill(&mut self, frames: &mut [[f32; 2]]) {
        self.obey();
        let step = 1.0 / self.rate as f32;
        for frame in frames {
            let mut sum = [0.0; 3];
            for channel in &mut self.channels {
                match channel.next(step, self.is_paused) {
                    Some(output) => sum
                        .iter_mut()
                        .zip(output)
                        .for_each(|(total, part)| *total += part),
                    // The desk frees it.
                    None => drop(channel.clip.take().map(|clip| self.finished.push(clip))),
                }
            }
            let room = self.reverb.next(sum[2]);
            let beds = self
                .beds
                .each_mut()
                .map(|bed| bed.next(step, self.is_paused));
            let [left, right] = [0, 1]
                .map(|side| sum[side] + room[side] + beds.iter().map(|bed| bed[side]).sum::<f32>());
            self.volume[0] += (self.volume[1] - self.volume[0]) * step / GLIDE_SECONDS;
            let mixed = if self.output == Output::Mono {
                [(left + right) / 2.0; 2]
            } else {
                [left, right]
            };
            *frame = mixed.map(|sample| limit(sample * self.volume[0]));
        }
    }
}

/// Leaves quiet samples alone, and bends loud ones to stay within 1.
fn limit(sample: f32) -> f32 {
    const KNEE: f32 = 0.7;
    let excess = sample.abs() - KNEE;
    if excess <= 0.0 {
        sample
    } else {
        (KNEE + (1.0 - KNEE) * (excess / (1.0 - KNEE)).tanh()).copysign(sample)
    }
}
