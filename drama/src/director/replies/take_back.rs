//! Lets the visitor take an answer back, by keeping the story as it stood before they gave it.

use super::context;
use super::reactions::{Reactions, Reply};
use crate::conversation::{Asked, Polarity, Utterance};
use crate::director::beats::BeatDirector;
use crate::event::Happening;
use crate::story::Story;
use crate::story::hearing::Choice;
use crate::units::{BeatId, StepId, Time, TopicId};
use crate::world::{BeatRecord, OpenQuestion, VisitorModel, World};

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
    choice: Option<Choice>,
    polarity: Option<Polarity>,
    answered: Time,
    director: BeatDirector,
    reactions: Reactions,
    beat: BeatId,
    beats: Vec<BeatRecord>,
    tension: f32,
    values: Vec<f32>,
    affinity: Vec<f32>,
    regard: Vec<f32>,
    model: VisitorModel,
    topic: Option<TopicId>,
    deed_count: usize,
}

impl Bookmark {
    /// `None` unless a question is open in a beat, and has a `taken back`.
    pub fn before(
        answer: &Utterance,
        director: &BeatDirector,
        reactions: &Reactions,
        story: &Story,
        world: &World,
    ) -> Option<Bookmark> {
        let open = world.board.question?;
        Some(Bookmark {
            acknowledgement: story.question(open.step)?.taken_back?,
            beat: world.beat?,
            asked: context::open_question(story, world)?,
            open,
            choice: answer.choice.clone(),
            polarity: answer.polarity(),
            answered: world.now,
            director: director.clone(),
            reactions: reactions.clone(),
            beats: world.beats.clone(),
            tension: world.tension,
            values: world.values.clone(),
            affinity: world.affinity.clone(),
            regard: world.regard.clone(),
            model: world.model.clone(),
            topic: world.topic,
            deed_count: world.deeds.len(),
        })
    }

    /// Whether the answer can still be taken back.
    pub fn is_open(&self, world: &World) -> bool {
        let starts =
            |records: &[BeatRecord]| records.iter().map(|record| record.starts).sum::<u32>();
        let is_same_beat = starts(&self.beats) == starts(&world.beats);
        // Once another question is put, "sorry, no" answers that one.
        let last_question = world.spoken.iter().rev().find_map(|line| line.asks);
        world.now <= self.answered + WINDOW
            && is_same_beat
            && last_question == Some(self.open.run)
            && !world.board.is_closing
    }

    /// Whether the next beat should wait, in case the visitor thinks again.
    pub fn holds_next_beat(&self, world: &World) -> bool {
        let is_early = world.now <= self.answered + LEAST_WINDOW;
        self.is_open(world) && (is_early || world.board.visitor_is_busy(world.now))
    }

    /// Whether these words withdraw the answer. "I mean it, Ana" after "Ana" does not.
    pub fn is_withdrawn_by(&self, utterance: &Utterance) -> bool {
        let gives_an_answer = utterance.choice.is_some() || utterance.polarity().is_some();
        let is_same = utterance.choice == self.choice && utterance.polarity() == self.polarity;
        utterance.takes_back && !(gives_an_answer && is_same)
    }

    /// Opens the question again, and returns the reply that acknowledges the change.
    pub fn restore(
        self,
        director: &mut BeatDirector,
        reactions: &mut Reactions,
        story: &Story,
        world: &mut World,
    ) -> Reply {
        let has_ended = world.beat.is_none();
        *director = self.director;
        *reactions = self.reactions;
        world.beat = Some(self.beat);
        world.beats = self.beats;
        world.tension = self.tension;
        world.values = self.values;
        world.affinity = self.affinity;
        world.regard = self.regard;
        world.model = self.model;
        world.topic = self.topic;
        world.deeds.truncate(self.deed_count);
        world.abort_wanted = false;
        world.ending_wanted = None;
        world.board.question = Some(self.open);
        world.emit(Happening::TakenBack {
            since: self.answered,
        });
        if has_ended {
            world.announce_beat(story, self.beat);
        }
        Reply::clarification(self.acknowledgement, self.open.arguments, world)
    }
}
