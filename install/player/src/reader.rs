//! The one thread on which a live visitor's words are understood, so that the frame never waits
//! for a language model.

use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Instant;

use nightcap_drama::{Perception, SpeechSpan, Utterance};

use crate::session::{Reading, Replay, Replayed, Situation};

/// When spoken words began and ended.
#[derive(Clone, Copy)]
pub struct Spoken {
    /// The start of the first word.
    pub began: Instant,
    /// The end of the last.
    pub ended: Instant,
}

/// Words that have been understood, and that wait to be collected.
pub struct Understood {
    utterance: Utterance,
    spoken: Option<Spoken>,
    epoch: u64,
}

impl Understood {
    /// The words as a session takes them, with their times counted back from now.
    pub fn into_reading(self) -> Reading {
        let sounded = self.spoken.map(|spoken| SpeechSpan {
            began_ago: spoken.began.elapsed().as_secs_f32(),
            ended_ago: spoken.ended.elapsed().as_secs_f32(),
        });
        Reading {
            utterance: self.utterance.into(),
            sounded,
            epoch: self.epoch,
        }
    }

    /// The words as a story takes them.
    pub fn into_perception(self) -> Perception {
        self.into_reading().into_perception()
    }
}

enum Job {
    Follow(Box<Situation>),
    /// Words so far, and where to say whether they could be all.
    Judge(String, Sender<bool>),
    Read(String, Option<Spoken>),
    Replay(Box<Replay>, Sender<Box<Replayed>>),
}

/// A way to the thread, which ends when the last of these is dropped. Jobs are done in order.
#[derive(Clone)]
pub struct Reader(Sender<Job>);

impl Reader {
    /// Starts the thread. What it understands comes out of the receiver.
    pub fn start(situation: Situation) -> (Reader, Receiver<Understood>) {
        let (send_job, jobs) = mpsc::channel();
        let (send_result, results) = mpsc::channel();
        let worker = Worker {
            situation,
            judged: None,
            results: send_result,
        };
        std::thread::spawn(move || worker.run(jobs));
        (Reader(send_job), results)
    }

    /// Words from now on are read in this situation.
    pub fn follow(&self, situation: Situation) {
        self.queue(Job::Follow(Box::new(situation)));
    }

    /// Has a whole turn understood. `spoken` is `None` if it was typed or picked.
    pub fn read(&self, text: String, spoken: Option<Spoken>) {
        self.queue(Job::Read(text, spoken));
    }

    /// Whether these words could be a whole turn. It waits for the answer. If the turn then ends,
    /// its words are not read a second time.
    pub fn is_complete(&self, text: &str) -> bool {
        let (send_answer, answer) = mpsc::channel();
        self.queue(Job::Judge(text.to_owned(), send_answer));
        answer.recv().unwrap_or(false)
    }

    pub(crate) fn replay(&self, replay: Box<Replay>, answer: Sender<Box<Replayed>>) {
        self.queue(Job::Replay(replay, answer));
    }

    fn queue(&self, job: Job) {
        let _ = self.0.send(job);
    }
}

struct Worker {
    situation: Situation,
    /// The words that were last judged in a pause, while their reading still holds.
    judged: Option<Utterance>,
    results: Sender<Understood>,
}

impl Worker {
    fn run(mut self, jobs: Receiver<Job>) {
        self.situation.playable.interpreter.warm_up();
        for job in jobs {
            match job {
                Job::Follow(situation) => self.follow(*situation),
                Job::Judge(text, answer) => _ = answer.send(self.judge(&text)),
                Job::Read(text, spoken) => self.read(&text, spoken),
                Job::Replay(replay, answer) => _ = answer.send(replay.run()),
            }
        }
    }

    fn follow(&mut self, latest: Situation) {
        if latest.epoch != self.situation.epoch || latest.context != self.situation.context {
            self.judged = None;
        }
        self.situation = latest;
    }

    fn judge(&mut self, text: &str) -> bool {
        let utterance = self.interpret(text);
        let is_complete = self.situation.playable.interpreter.is_complete(&utterance);
        self.judged = Some(utterance);
        is_complete
    }

    fn read(&mut self, text: &str, spoken: Option<Spoken>) {
        let known = self.judged.take().filter(|judged| judged.text == text);
        let _ = self.results.send(Understood {
            utterance: known.unwrap_or_else(|| self.interpret(text)),
            spoken,
            epoch: self.situation.epoch,
        });
    }

    fn interpret(&self, text: &str) -> Utterance {
        let interpreter = &self.situation.playable.interpreter;
        interpreter.read(text, &self.situation.context)
    }
}
