//! The thread that decodes sounds for the mixer, and opens the loudspeakers again when they are lost.

use std::sync::Arc;
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender};
use std::time::{Duration, Instant};

use nightcap_audio::{
    BEDS, CHANNELS, Clip, Desk, Loudspeakers, Output, Placement, Tap, beds, ogg_opus,
};
use nightcap_content::Shelf;

use super::health::{Device, Notes};

const RETRY: Duration = Duration::from_secs(2);

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Levels {
    pub is_paused: bool,
    pub output: Output,
    pub volume: f32,
    /// The city, the calm music and the tense music.
    pub beds: [f32; BEDS],
}

pub enum Recording {
    Shelved(Shelf, String),
    Fresh(Arc<[u8]>),
}

pub enum Order {
    /// On this channel, from this many seconds in.
    Line(usize, Recording, f32),
    Effect(usize, fn() -> Clip),
    Place(usize, Placement),
    Stop(usize),
    StopAll,
    Levels(Levels),
}

fn set(desk: &mut Desk, levels: Levels) {
    desk.pause(levels.is_paused);
    desk.master(levels.output, levels.volume);
    desk.swell(levels.beds);
}

/// Each time the loudspeakers are opened, `taps` is sent what they play.
pub fn serve(orders: &Receiver<Order>, notes: &Notes, taps: &Sender<Tap>) {
    let (mut device, mut next_try, mut has_failed) = (None::<Loudspeakers>, Instant::now(), false);
    let (mut levels, beds) = (
        Levels::default(),
        [beds::city(), beds::calm_music(), beds::tense_music()],
    );
    loop {
        if device.take_if(|device| device.is_lost()).is_some() {
            notes.failing(
                Device::Loudspeakers,
                "The loudspeakers are gone. Read the captions until they are back.",
            );
            has_failed = true;
        }
        if device.is_none() && Instant::now() >= next_try {
            next_try = Instant::now() + RETRY;
            match Loudspeakers::open() {
                Ok((opened, tap)) => {
                    let again = if std::mem::take(&mut has_failed) {
                        "The loudspeakers are back"
                    } else {
                        "Playing sound"
                    };
                    notes.working(
                        Device::Loudspeakers,
                        format!("{again}: {}.", opened.description),
                    );
                    let desk = &mut device.insert(opened).desk;
                    beds.iter()
                        .enumerate()
                        .for_each(|(bed, clip)| desk.lay(bed, clip.clone()));
                    set(desk, levels);
                    let _ = taps.send(tap);
                }
                Err(_) if std::mem::replace(&mut has_failed, true) => {}
                Err(error) => notes.failing(
                    Device::Loudspeakers,
                    format!("No loudspeakers, so read the captions: {error:#}"),
                ),
            }
        }
        let order = match orders.recv_timeout(RETRY / 4) {
            Err(RecvTimeoutError::Disconnected) => return,
            Err(RecvTimeoutError::Timeout) => continue,
            Ok(order) => order,
        };
        if let Order::Levels(latest) = order {
            levels = latest;
        }
        let Some(Loudspeakers { desk, .. }) = &mut device else {
            continue;
        };
        match order {
            Order::Line(channel, recording, from) => {
                let (samples, id) = match &recording {
                    Recording::Shelved(shelf, id) => (
                        shelf
                            .recording(id)
                            .and_then(|bytes| ogg_opus::decode(&bytes).ok()),
                        id.as_str(),
                    ),
                    Recording::Fresh(bytes) => (
                        ogg_opus::decode(bytes).ok(),
                        "a line with the visitor's name",
                    ),
                };
                match samples {
                    Some(samples) => {
                        desk.play(channel, Clip { samples: samples.into(), rate: ogg_opus::RATE }, from)
                    }
                    None => notes.tell(format!(
                        "The recording of {id} cannot be read. Delete it, and run `nightcap record`."
                    )),
                }
            }
            Order::Effect(channel, effect) => desk.play(channel, effect(), 0.0),
            Order::Place(channel, placement) => desk.place(channel, placement),
            Order::Stop(channel) => desk.stop(channel),
            Order::StopAll => (0..CHANNELS).for_each(|channel| desk.stop(channel)),
            Order::Levels(_) => set(desk, levels),
        }
    }
}
