//! Lets the visitor take an answer back, by keeping the story as it stood before they gave it.

use super::Plot;
use super::answers::Answers;
use super::model::VisitorModel;
use super::offers;
use super::reactions::{Reactions, Reply};
use crate::conversation::{Asked, Polarity, Responder, Utterance};
use crate::event::Happening;
use crate::runtime::OpenQuestion;
use crate::story::Story;
use crate::story::hearing::Choice;
use crate::units::{BeatId, StepId, Time, TopicId};
use crate::world::{BeatRecord, World};

/// For how long an answer can be taken back, if its beat lasts that long.
const WINDOW: Time = Time::millis(15_000);
/// The next beat waits until this long after the answer.
const LEAST_WINDOW: Time = Time::millis(6_000);

/// All that an answer and its reply can change in the course of the story. Where people stand and what
/// they hold stay as they are.
pub(super) struct Bookmark {
    pub asked: Asked,
    open: OpenQuestion,
    /// What is played when the answer is taken back.
    acknowledgement: StepId,
    given: (Option<Choice>, Option<Polarity>),
    at: Time,
    plot: Plot,
    reactions: Reactions,
    beat: BeatId,
    beats: Vec<BeatRecord>,
    tension: f32,
    values: Vec<f32>,
    affinity: Vec<f32>,
    regard: Vec<f32>,
    model: VisitorModel,
    topic: Option<TopicId>,
    deeds: usize,
}

impl Bookmark {
    /// `None` unless a question is open in a beat, and has a `taken back`.
    pub fn before(
        answer: &Utterance,
        plot: &Plot,
        reactions: &Reactions,
        story: &Story,
        world: &World,
    ) -> Option<Bookmark> {
        let open = world.board.question?;
        let acknowledgement = Answers::to(open, story, world)?.question.taken_back?;
        Some(Bookmark {
            beat: world.beat?,
            asked: offers::asked(open, story, world)?,
            open,
            acknowledgement,
            given: (answer.choice.clone(), answer.polarity()),
            at: world.now,
            plot: plot.clone(),
            reactions: reactions.clone(),
            beats: world.beats.clone(),
            tension: world.tension,
            values: world.values.clone(),
            affinity: world.affinity.clone(),
            regard: world.regard.clone(),
            model: world.model.clone(),
            topic: world.topic,
            deeds: world.deeds.len(),
        })
    }

    pub fn is_open(&self, world: &World) -> bool {
        let started =
            |records: &[BeatRecord]| records.iter().map(|record| record.started).sum::<u32>();
        let is_same_beat = started(&self.beats) == started(&world.beats);
        // Once another question is put, "sorry, no" answers that one.
        let is_last_question =
            world.spoken.iter().rev().find_map(|line| line.asks) == Some(self.open.ticket);
        world.now <= self.at + WINDOW && is_same_beat && is_last_question && !world.board.is_closing
    }

    /// Whether the next beat should wait, in case the visitor thinks again.
    pub fn holds_next_beat(&self, world: &World) -> bool {
        let is_early = world.now <= self.at + LEAST_WINDOW;
        self.is_open(world) && (is_early || world.board.visitor_is_busy(world.now))
    }

    /// Whether these words withdraw the answer. "I mean it, Ana" after "Ana" does not.
    pub fn is_withdrawn_by(&self, utterance: &Utterance) -> bool {
        let now_given = (utterance.choice.clone(), utterance.polarity());
        utterance.takes_back && (now_given != self.given || now_given == (None, None))
    }

    /// Opens the question again, and returns the reply that acknowledges the change.
    pub fn restore(
        self,
        plot: &mut Plot,
        reactions: &mut Reactions,
        story: &Story,
        world: &mut World,
    ) -> Reply {
        let has_ended = world.beat.is_none();
        *plot = self.plot;
        *reactions = self.reactions;
        world.beat = Some(self.beat);
        world.beats = self.beats;
        world.tension = self.tension;
        world.values = self.values;
        world.affinity = self.affinity;
        world.regard = self.regard;
        world.model = self.model;
        world.topic = self.topic;
        world.deeds.truncate(self.deeds);
        world.abort_wanted = false;
        world.ending_wanted = None;
        world.board.question = Some(self.open);
        world.emit(Happening::TakenBack { since: self.at });
        if has_ended {
            world.announce(story, &story.beats[self.beat.index()].name, false);
        }
        Reply::new(
            self.acknowledgement,
            self.open.arguments,
            Responder::Clarification,
            world,
        )
    }
}
