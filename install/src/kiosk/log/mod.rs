//! The visit log. It is written on a thread of its own, and a visit waits in memory while the disk will not take it.

mod day;
mod file;
mod record;
mod store;
pub mod unanswered;

use std::collections::VecDeque;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread::JoinHandle;
use std::time::Duration;

use anyhow::Result;

use super::clock::UnixTime;
use super::settings::LogSettings;
use crate::play::health::{Device, Notes};
pub use file::{LogFile, path_in};
pub use record::{Outcome, Record};
pub use store::{examine, is_damage};

const RETRY: Duration = Duration::from_secs(5);
const MOST_WAITING: usize = 500;

enum Entry {
    Visit(Box<Record>),
    Distress(UnixTime, u32),
}

/// The station's end of the log. Nothing here waits for the disk, apart from [`Log::finish`].
pub struct Log {
    entries: Sender<Entry>,
    writer: JoinHandle<()>,
}

impl Log {
    /// The log's health goes to `notes`, starting with a check of the whole file.
    pub fn start(file: Arc<LogFile>, settings: LogSettings, notes: Notes) -> Log {
        let (entries, inbox) = mpsc::channel();
        let most_bytes = (f64::from(settings.megabytes.0) * 1e6) as i64;
        let writer = Writer {
            file,
            most_bytes,
            notes,
            waiting: VecDeque::new(),
            is_checked: false,
        };
        Log {
            entries,
            writer: std::thread::spawn(move || writer.run(&inbox)),
        }
    }

    /// Logs a visit that is over.
    pub fn add(&self, record: Record) {
        let _ = self.entries.send(Entry::Visit(record.into()));
    }

    /// Adds to the day's count of distress, which belongs to no visit.
    pub fn count_distress(&self, time: UnixTime, count: u32) {
        let _ = self.entries.send(Entry::Distress(time, count));
    }

    /// Returns once all is written, or has been tried one last time.
    pub fn finish(self) {
        drop(self.entries);
        let _ = self.writer.join();
    }
}

struct Writer {
    file: Arc<LogFile>,
    most_bytes: i64,
    notes: Notes,
    waiting: VecDeque<Entry>,
    is_checked: bool,
}

impl Writer {
    fn run(mut self, inbox: &Receiver<Entry>) {
        let mut is_open = true;
        loop {
            self.file.report_copies_set_aside();
            if !self.is_checked || !self.waiting.is_empty() {
                self.write_and_report();
            }
            if !is_open {
                return;
            }
            match inbox.recv_timeout(RETRY) {
                Ok(entry) => self.queue(entry),
                Err(RecvTimeoutError::Disconnected) => is_open = false,
                Err(RecvTimeoutError::Timeout) => {}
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

    fn write_and_report(&mut self) {
        match self.write() {
            Ok(()) => self.notes.working(Device::Log, "Visits are being logged."),
            Err(error) => {
                let detail =
                    format!("The log cannot be written, so visits wait in memory: {error:#}.");
                self.notes.failing(Device::Log, detail);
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
                    Entry::Distress(time, count) => store.count_distress(*time, *count)?,
                }
                self.waiting.pop_front();
            }
            Ok(())
        })
    }
}
