//! One telling of a story to one visitor. All that is known of them is in here, and goes with it.

use std::sync::Arc;

use anyhow::Result;
use nightcap_drama::{
    Event, Happening, LineId, Options, Perception, STEP_SECONDS, Time, Timing, Visit,
};
use nightcap_xr::Moment;

use super::naming::Naming;
use super::reload;
use crate::captions::Captions;
use crate::keepsake::Keepsake;
use crate::production::Production;
use crate::scripted::Scripted;

/// After this many misunderstandings in a row, phrases are offered.
const MOST_MISSES: usize = 3;
/// A line that starts later than this after the visitor's words is no reply to them.
const LATEST_REPLY_SECONDS: f32 = 10.0;

pub struct Telling {
    pub production: Arc<Production>,
    pub scripted: Scripted,
    /// The events of the last advance.
    pub events: Vec<Event>,
    pub perceptions: Vec<Perception>,
    pub captions: Captions,
    pub keepsake: Keepsake,
    pub naming: Naming,
    /// From the end of each spoken utterance to its reply, in seconds.
    pub delays: Vec<f32>,
    /// Whether the latest few things that the visitor said were all misunderstood.
    pub is_struggling: bool,
    /// The story time at which the last spoken utterance ended, until the story takes it for the visitor's.
    speech_ended: Option<f32>,
    /// The same from then on, until it has its reply.
    unanswered: Option<f32>,
    /// Seconds of the clock that the story has yet to play.
    owed: f32,
    /// All that was perceived, where the story may be edited and replayed.
    log: Option<Vec<(Time, Perception)>>,
}

impl Telling {
    pub fn new(production: Arc<Production>, options: &Options) -> Result<Telling> {
        Ok(Telling {
            scripted: Scripted::new(production.visit(options)?),
            events: Vec::new(),
            perceptions: Vec::new(),
            captions: Captions::default(),
            keepsake: Keepsake::default(),
            naming: Naming::start(&production, &options.name),
            delays: Vec::new(),
            is_struggling: false,
            speech_ended: None,
            unanswered: None,
            owed: 0.0,
            log: production.shelf.folder().map(|_| Vec::new()),
            production,
        })
    }

    pub fn visit(&self) -> &Visit {
        &self.scripted.visit
    }

    /// Story time in seconds, between two steps.
    pub fn time(&self) -> f32 {
        self.visit().now().seconds() + self.owed
    }

    pub fn line(&self, line: LineId) -> (&Timing, &[(char, f32)]) {
        self.naming.take(line).map_or_else(
            || self.production.line(line),
            |(take, _)| (&take.timing, &take.phonemes),
        )
    }

    pub fn moment(&self, with: impl FnOnce(Moment)) {
        self.production.moment(self.visit(), self.time(), |moment| {
            with(Moment {
                lines: &|line| self.line(line),
                ..moment
            })
        });
    }

    pub fn perceive(&mut self, perception: Perception) {
        if matches!(perception, Perception::Head { .. }) {
            self.perceptions
                .retain(|waiting| !matches!(waiting, Perception::Head { .. }));
        }
        if let Perception::Heard(_, sounded) = &perception {
            self.speech_ended = Some(self.time() - sounded.ended_ago);
        }
        self.perceptions.push(perception);
    }

    /// `has_body` is true where something other than the puppet moves the visitor's head.
    pub fn advance(&mut self, seconds: f32, has_body: bool) {
        self.events.clear();
        self.naming.collect(&mut self.perceptions);
        self.owed += if self.visit().ending().is_some() {
            0.0
        } else {
            seconds
        };
        while self.owed >= STEP_SECONDS {
            self.owed -= STEP_SECONDS;
            if !has_body || !self.scripted.puppet.is_idle() {
                self.scripted.move_puppet(
                    &self.production,
                    &mut self.perceptions,
                    &mut self.events,
                );
            }
            let now = self.visit().now();
            self.log.iter_mut().for_each(|log| {
                log.extend(
                    self.perceptions
                        .iter()
                        .map(|perception| (now, perception.clone())),
                )
            });
            self.scripted
                .visit
                .step(self.perceptions.drain(..), &mut self.events);
        }
        self.keepsake.follow(&self.events, &self.scripted.visit);
        for event in &self.events {
            self.captions.note(event, &self.scripted.visit);
            match &event.what {
                Happening::Line { .. } => {
                    let delay = self
                        .unanswered
                        .take()
                        .map(|ended| event.t.seconds() - ended);
                    self.delays
                        .extend(delay.filter(|delay| (0.0..LATEST_REPLY_SECONDS).contains(delay)));
                }
                Happening::Visitor { text: Some(_), .. } => {
                    self.unanswered = self.speech_ended.take();
                    self.is_struggling = self
                        .keepsake
                        .utterances()
                        .rev()
                        .take_while(|was_understood| !was_understood)
                        .count()
                        >= MOST_MISSES;
                }
                _ => {}
            }
        }
    }

    /// Changes to an edited story, and plays it up to this moment.
    pub fn replay(&mut self, production: Arc<Production>) -> Result<()> {
        let (options, log) = (
            self.visit().options().clone(),
            self.log.get_or_insert_default(),
        );
        // Its lines have other numbers now.
        log.retain(|(_, perception)| !matches!(perception, Perception::Named(..)));
        self.scripted.visit =
            reload::replay(&production, &options, log, self.scripted.visit.now())?;
        self.perceptions.clear();
        (self.naming, self.production) = (Naming::start(&production, &options.name), production);
        Ok(())
    }
}
