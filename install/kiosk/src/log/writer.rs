//! Writes the log on a thread of its own. A visit waits in memory while the disk will not take it.

use std::collections::VecDeque;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread::JoinHandle;
use std::time::Duration;

use anyhow::Result;
use nightcap_player::health::{Device, Reporter};

use super::file::LogFile;
use super::record::Record;
use crate::clock::UnixTime;
use crate::settings::LogSettings;

const RETRY_INTERVAL: Duration = Duration::from_secs(5);
/// Beyond this many entries, the oldest that waits is dropped.
const MOST_WAITING: usize = 500;
const BYTES_IN_A_MEGABYTE: f64 = 1e6;

enum Entry {
    Visit(Box<Record>),
    Distress { time: UnixTime, count: u32 },
}

/// The station's end of the log. Nothing here waits for the disk, apart from [`Log::finish`].
pub struct Log {
    entries: Sender<Entry>,
    thread: JoinHandle<()>,
}

impl Log {
    /// The log's health goes to `reporter`, starting with a check of the whole file.
    pub fn start(file: Arc<LogFile>, settings: LogSettings, reporter: Reporter) -> Log {
        let (entries, inbox) = mpsc::channel();
        let writer = Writer {
            file,
            most_bytes: (f64::from(settings.megabytes.0) * BYTES_IN_A_MEGABYTE) as i64,
            reporter,
            waiting: VecDeque::new(),
            is_checked: false,
        };
        let thread = std::thread::spawn(move || writer.run(&inbox));
        Log { entries, thread }
    }

    /// Logs a visit that is over.
    pub fn add(&self, record: Record) {
        let _ = self.entries.send(Entry::Visit(record.into()));
    }

    /// Adds to the day's count of distress, which belongs to no visit.
    pub fn count_distress(&self, time: UnixTime, count: u32) {
        let _ = self.entries.send(Entry::Distress { time, count });
    }

    /// Returns once all is written, or has been tried one last time.
    pub fn finish(self) {
        drop(self.entries);
        let _ = self.thread.join();
    }
}

struct Writer {
    file: Arc<LogFile>,
    most_bytes: i64,
    reporter: Reporter,
    waiting: VecDeque<Entry>,
    /// Whether the whole file has been read, and found sound.
    is_checked: bool,
}

impl Writer {
    fn run(mut self, inbox: &Receiver<Entry>) {
        loop {
            self.catch_up();
            match inbox.recv_timeout(RETRY_INTERVAL) {
                Ok(entry) => self.queue(entry),
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => return self.catch_up(),
            }
        }
    }

    fn queue(&mut self, mut entry: Entry) {
        if let Entry::Visit(record) = &mut entry {
            record.encode_sound();
        }
        if self.waiting.len() >= MOST_WAITING {
            self.waiting.pop_front();
        }
        self.waiting.push_back(entry);
    }

    /// Tries whatever is still to be done, and reports how it went.
    fn catch_up(&mut self) {
        self.file.report_copies_set_aside();
        if self.is_checked && self.waiting.is_empty() {
            return;
        }
        match self.write() {
            Ok(()) => self
                .reporter
                .working(Device::Log, "Visits are being logged."),
            Err(error) => {
                let detail =
                    format!("The log cannot be written, so visits wait in memory: {error:#}.");
                self.reporter.failing(Device::Log, detail);
            }
        }
    }

    fn write(&mut self) -> Result<()> {
        self.file.with_store(|store| {
            if !self.is_checked {
                store.check()?;
                self.is_checked = true;
            }
            while let Some(entry) = self.waiting.front() {
                match entry {
                    Entry::Visit(record) => store.add(record, self.most_bytes)?,
                    Entry::Distress { time, count } => store.count_distress(*time, *count)?,
                }
                self.waiting.pop_front();
            }
            Ok(())
        })
    }
}
