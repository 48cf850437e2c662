//! Decodes sounds for the mixer on a thread of its own, and opens the loudspeakers again when they
//! are lost.

use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender, SyncSender};
use std::time::{Duration, Instant};

use nightcap_audio::{BEDS, CHANNELS, Clip, Loudspeakers, MixerControls, Tap, beds, ogg_opus};

use crate::health::{Device, Reporter};
use crate::session::{Levels, Recording, SoundOrder};

const RETRY: Duration = Duration::from_secs(2);
/// How often the loudspeakers are checked while no order comes.
const POLL: Duration = Duration::from_millis(500);
const MOST_WAITING_ORDERS: usize = 1024;

/// Plays until it is dropped.
pub struct SoundOutput {
    orders: SyncSender<SoundOrder>,
    /// The latest that got into the queue.
    sent_levels: Levels,
}

impl SoundOutput {
    /// Each time that the loudspeakers are opened, the receiver is sent a tap of what they play.
    pub fn start(reporter: Reporter) -> (SoundOutput, Receiver<Tap>) {
        let (send_order, orders) = mpsc::sync_channel(MOST_WAITING_ORDERS);
        let (send_tap, taps) = mpsc::channel();
        std::thread::spawn(move || PlayingThread::new(reporter, send_tap).run(&orders));
        let output = SoundOutput {
            orders: send_order,
            sent_levels: Levels::default(),
        };
        (output, taps)
    }

    /// The frame never waits for sound, so an order is dropped if the queue is full. Levels come
    /// with every frame, and are passed on only when they differ.
    pub fn send(&mut self, order: SoundOrder) {
        let SoundOrder::SetLevels(levels) = order else {
            let _ = self.orders.try_send(order);
            return;
        };
        if levels != self.sent_levels && self.orders.try_send(order).is_ok() {
            self.sent_levels = levels;
        }
    }
}

struct PlayingThread {
    reporter: Reporter,
    taps: Sender<Tap>,
    loudspeakers: Option<Loudspeakers>,
    next_try: Instant,
    has_failed: bool,
    /// The beds and the levels are kept, since new loudspeakers come with a new mixer.
    beds: [Clip; BEDS],
    levels: Levels,
}

impl PlayingThread {
    fn new(reporter: Reporter, taps: Sender<Tap>) -> PlayingThread {
        PlayingThread {
            reporter,
            taps,
            loudspeakers: None,
            next_try: Instant::now(),
            has_failed: false,
            beds: [beds::city(), beds::calm_music(), beds::tense_music()],
            levels: Levels::default(),
        }
    }

    fn run(mut self, orders: &Receiver<SoundOrder>) {
        loop {
            self.keep_open();
            match orders.recv_timeout(POLL) {
                Ok(order) => self.obey(order),
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => return,
            }
        }
    }

    fn keep_open(&mut self) {
        if self.loudspeakers.take_if(Loudspeakers::is_lost).is_some() {
            self.fail("The loudspeakers are gone. Read the captions until they are back.".into());
        }
        if self.loudspeakers.is_some() || Instant::now() < self.next_try {
            return;
        }
        self.next_try = Instant::now() + RETRY;
        match Loudspeakers::open() {
            Ok((loudspeakers, tap)) => self.adopt(loudspeakers, tap),
            Err(_) if self.has_failed => {}
            Err(error) => self.fail(format!("No loudspeakers, so read the captions: {error:#}")),
        }
    }

    fn fail(&mut self, detail: String) {
        self.has_failed = true;
        self.reporter.failing(Device::Loudspeakers, detail);
    }

    fn adopt(&mut self, mut loudspeakers: Loudspeakers, tap: Tap) {
        let news = if std::mem::take(&mut self.has_failed) {
            "The loudspeakers are back"
        } else {
            "Playing sound"
        };
        let detail = format!("{news}: {}.", loudspeakers.description);
        self.reporter.working(Device::Loudspeakers, detail);
        for (bed, clip) in self.beds.iter().enumerate() {
            loudspeakers.controls.start_bed(bed, clip.clone());
        }
        set_levels(&mut loudspeakers.controls, self.levels);
        self.loudspeakers = Some(loudspeakers);
        let _ = self.taps.send(tap);
    }

    fn obey(&mut self, order: SoundOrder) {
        if let SoundOrder::SetLevels(levels) = order {
            self.levels = levels;
        }
        let Some(Loudspeakers { controls, .. }) = &mut self.loudspeakers else {
            return;
        };
        match order {
            SoundOrder::PlayLine {
                channel,
                recording,
                skipped_seconds,
            } => match decode(&recording) {
                Some(clip) => controls.play(channel, clip, skipped_seconds),
                None => self.reporter.tell(unreadable(&recording)),
            },
            SoundOrder::PlayEffect(channel, make_clip) => controls.play(channel, make_clip(), 0.0),
            SoundOrder::Place(channel, placement) => controls.place(channel, placement),
            SoundOrder::Stop(channel) => controls.stop(channel),
            SoundOrder::StopAll => (0..CHANNELS).for_each(|channel| controls.stop(channel)),
            SoundOrder::SetLevels(levels) => set_levels(controls, levels),
        }
    }
}

fn set_levels(controls: &mut MixerControls, levels: Levels) {
    controls.pause(levels.is_paused);
    controls.set_output(levels.output, levels.volume);
    controls.set_bed_levels(levels.beds);
}

fn decode(recording: &Recording) -> Option<Clip> {
    let samples = match recording {
        Recording::Stored(story_files, id) => ogg_opus::decode(&story_files.recording(id)?),
        Recording::Named(bytes) => ogg_opus::decode(bytes),
    };
    Some(Clip {
        samples: samples.ok()?.into(),
        rate: ogg_opus::RATE,
    })
}

fn unreadable(recording: &Recording) -> String {
    let line = match recording {
        Recording::Stored(_, id) => id,
        Recording::Named(_) => "a line with the visitor's name",
    };
    format!("The recording of {line} cannot be read. Delete it, and run `nightcap record`.")
}
