//! The one thread on which a live visitor's words are understood, so that the frame never waits for a model.

use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Instant;

use nightcap_drama::{Context, Perception, Sounded, Utterance};

use crate::production::Production;

/// How the conversation stands.
pub struct Situation {
    pub production: Arc<Production>,
    pub context: Context,
    /// Changes with the visitor and with the story, so that late words reach neither of the next.
    pub epoch: u64,
}

/// When spoken words began and ended.
#[derive(Clone, Copy)]
pub struct Spoken {
    pub began: Instant,
    pub ended: Instant,
}

/// Words that have been understood.
pub struct Understood {
    pub utterance: Utterance,
    /// `None` if they were typed or picked.
    pub spoken: Option<Spoken>,
    pub epoch: u64,
}

impl Understood {
    pub fn into_perception(self) -> Perception {
        let Some(Spoken { began, ended }) = self.spoken else {
            return Perception::Typed(self.utterance.into());
        };
        let sounded = Sounded {
            began_ago: began.elapsed().as_secs_f32(),
            ended_ago: ended.elapsed().as_secs_f32(),
        };
        Perception::Heard(self.utterance.into(), sounded)
    }
}

enum Request {
    Follow(Box<Situation>),
    /// Words so far, and where to say whether they could be all.
    Judge(String, Sender<bool>),
    Read(String, Option<Spoken>),
}

/// A way to the thread, which ends when the last of these is dropped.
#[derive(Clone)]
pub struct Reader(Sender<Request>);

impl Reader {
    pub fn start(situation: Situation) -> (Reader, Receiver<Understood>) {
        let (send_request, requests) = mpsc::channel();
        let (send_result, results) = mpsc::channel();
        std::thread::spawn(move || serve(situation, &requests, &send_result));
        (Reader(send_request), results)
    }

    /// Words from now on are read in this situation.
    pub fn follow(&self, situation: Situation) {
        let _ = self.0.send(Request::Follow(Box::new(situation)));
    }

    pub fn read(&self, text: String, spoken: Option<Spoken>) {
        let _ = self.0.send(Request::Read(text, spoken));
    }

    /// Waits for the answer. If the turn then ends, its words are not read a second time.
    pub fn is_complete(&self, text: &str) -> bool {
        let (send, answer) = mpsc::channel();
        let _ = self.0.send(Request::Judge(text.to_owned(), send));
        answer.recv().unwrap_or(false)
    }
}

fn serve(mut situation: Situation, requests: &Receiver<Request>, results: &Sender<Understood>) {
    situation.production.interpreter.warm_up();
    let mut in_pause: Option<Utterance> = None;
    for request in requests {
        let interpreter = &situation.production.interpreter;
        match request {
            Request::Follow(latest) => {
                in_pause.take_if(|_| {
                    latest.epoch != situation.epoch || latest.context != situation.context
                });
                situation = *latest;
            }
            Request::Judge(text, answer) => {
                let utterance = in_pause.insert(interpreter.read(&text, &situation.context));
                let _ = answer.send(interpreter.is_complete(utterance));
            }
            Request::Read(text, spoken) => {
                let known = in_pause.take().filter(|utterance| utterance.text == text);
                let utterance =
                    known.unwrap_or_else(|| interpreter.read(&text, &situation.context));
                let _ = results.send(Understood {
                    utterance,
                    spoken,
                    epoch: situation.epoch,
                });
            }
        }
    }
}
