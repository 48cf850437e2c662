//! The facts of one visit.

use std::collections::BTreeMap;
use std::sync::Arc;

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

use super::board::Board;
use super::deed::Deed;
use super::mind::Mind;
use super::visitor_model::VisitorModel;
use crate::event::{Event, Happening};
use crate::options::Options;
use crate::responder::Responder;
use crate::stage::Stage;
use crate::story::{Arguments, Entity, Literal, Story, Timing};
use crate::units::{BeatId, CharacterId, ClosingId, LineId, RunId, SceneId, StepId, Time, TopicId};
use crate::vocabulary::Role;

/// What has become of a beat so far.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct BeatRecord {
    pub starts: u32,
    pub succeeded: bool,
    pub closing: Option<ClosingId>,
}

/// A line that was begun.
#[derive(Clone, Copy, Debug)]
pub(crate) struct SpokenLine {
    pub step: StepId,
    pub arguments: Arguments,
    pub line: LineId,
    pub who: CharacterId,
    pub to: Entity,
    pub started: Time,
    /// Moves earlier if the line is cut.
    pub ends: Time,
    /// The question whose asking it is part of.
    pub asks: Option<RunId>,
}

/// A call that a character has been sent on, and has yet to take up.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Errand {
    pub who: CharacterId,
    pub call: StepId,
    pub arguments: Arguments,
}

/// What last took up an act of the visitor's.
#[derive(Clone, Copy, Debug)]
pub(crate) struct LastReply {
    pub responder: Responder,
    pub when: Time,
}

pub(crate) struct World {
    pub options: Options,
    pub role: Role,
    /// The audience is young by the options, or the visitor has said so.
    pub is_young: bool,
    pub now: Time,
    /// How long the story is meant to take.
    pub length: Time,
    pub random: Xoshiro256PlusPlus,
    /// What has happened in this step.
    pub events: Vec<Event>,
    pub stage: Stage,
    pub board: Board,

    timings: Arc<[Timing]>,
    /// The lines with the visitor's name in them that are ready to be said.
    pub named: BTreeMap<LineId, Timing>,
    /// Which lines have been begun.
    pub heard: Vec<bool>,
    /// The same lines, in order.
    pub spoken: Vec<SpokenLine>,
    /// How often each mix-in has played.
    pub mixin_uses: Vec<usize>,

    /// From 0 to 100.
    pub tension: f32,
    pub values: Vec<f32>,
    /// How far the visitor leans toward each character.
    pub affinity: Vec<f32>,
    /// Row by row, what each character thinks of each.
    pub regard: Vec<f32>,
    pub minds: Vec<Mind>,
    pub model: VisitorModel,
    /// What "it" means.
    pub topic: Option<TopicId>,

    pub deeds: Vec<Deed>,
    pub last_reply: Option<LastReply>,
    /// When the visitor last said or did anything of their own accord.
    pub last_heard: Time,
    /// When the visitor last looked at each character, and then at each thing.
    last_looked: Vec<Option<Time>>,

    pub beats: Vec<BeatRecord>,
    pub beat: Option<BeatId>,
    pub scene: Option<SceneId>,
    pub abort_wanted: bool,
    pub ending_wanted: Option<BeatId>,
    /// What the plot depends on just now, which no character may make false.
    pub protected: Vec<Literal>,
    pub errands: Vec<Errand>,
    /// Roles or a plot have more to play, so the ending waits.
    pub is_directed: bool,
}

impl World {
    pub fn new(story: &Story, timings: Arc<[Timing]>, options: &Options) -> World {
        let cast = story.characters.len();
        let role = options.role.unwrap_or(story.roles[0]);
        let minutes = options.minutes.unwrap_or(story.minutes);
        let mut random = Xoshiro256PlusPlus::seed_from_u64(options.seed);
        let stage = Stage::new(story, role, &mut random);
        World {
            options: options.clone(),
            role,
            is_young: options.is_audience_young,
            now: Time::ZERO,
            length: Time::from_seconds(minutes * 60.0).max(Time::STEP),
            random,
            events: Vec::new(),
            stage,
            board: Board::new(story),
            timings,
            named: BTreeMap::new(),
            heard: vec![false; story.lines.len()],
            spoken: Vec::new(),
            mixin_uses: vec![0; story.mixins.len()],
            tension: story.arc.at(0.0),
            values: story.values.iter().map(|value| value.initial).collect(),
            affinity: vec![0.0; cast],
            regard: vec![0.0; cast * cast],
            minds: story
                .character_ids()
                .map(|who| Mind::new(story, who))
                .collect(),
            model: VisitorModel::new(story.traits.len()),
            topic: None,
            deeds: Vec::new(),
            last_reply: None,
            last_heard: Time::ZERO,
            last_looked: vec![None; cast + story.things.len()],
            beats: vec![BeatRecord::default(); story.beats.len()],
            beat: None,
            scene: None,
            abort_wanted: false,
            ending_wanted: None,
            protected: Vec::new(),
            errands: Vec::new(),
            is_directed: false,
        }
    }

    pub fn emit(&mut self, what: Happening) {
        self.events.push(Event { t: self.now, what });
    }

    /// Reports that the story has gone wrong.
    pub fn fault(&mut self, because: String) {
        self.emit(Happening::Fault { because });
    }

    pub fn announce_beat(&mut self, story: &Story, beat: BeatId) {
        self.announce(story, &story.beat(beat).name, false);
    }

    /// Announces a scene, a plot point or a goal of a net.
    pub fn announce_scene(&mut self, story: &Story, name: &str) {
        self.announce(story, name, true);
    }

    fn announce(&mut self, story: &Story, name: &str, scene: bool) {
        self.emit(Happening::Beat {
            name: name.into(),
            tension: self.tension,
            target: self.target_tension(story),
            scene,
        });
    }

    pub fn timing(&self, line: LineId) -> &Timing {
        self.named.get(&line).unwrap_or(&self.timings[line.index()])
    }

    pub fn mind(&self, who: CharacterId) -> &Mind {
        &self.minds[who.index()]
    }

    pub fn mind_mut(&mut self, who: CharacterId) -> &mut Mind {
        &mut self.minds[who.index()]
    }

    pub fn has_started(&self, beat: BeatId) -> bool {
        self.beats[beat.index()].starts > 0
    }

    /// The share of the time that has passed.
    pub fn progress(&self) -> f32 {
        self.now.seconds() / self.length.seconds()
    }

    /// The tension that the arc wants now, to one decimal place.
    pub fn target_tension(&self, story: &Story) -> f32 {
        (story.arc.at(self.progress()) * 10.0).round() / 10.0
    }

    /// Finds what the visitor is looking at, and remembers when.
    pub fn follow_attention(&mut self, story: &Story) {
        let attention = self.stage.attended(story);
        self.stage.visitor.attention = attention;
        if let Some(slot) = attention.and_then(|entity| self.look_slot(entity)) {
            self.last_looked[slot] = Some(self.now);
        }
    }

    /// Whether the visitor looks at it now, or did within that time.
    pub fn has_looked_at(&self, entity: Entity, within: Time) -> bool {
        let last = self
            .look_slot(entity)
            .and_then(|slot| self.last_looked[slot]);
        self.stage.visitor.attention == Some(entity)
            || last.is_some_and(|last| self.now - last < within)
    }

    fn look_slot(&self, entity: Entity) -> Option<usize> {
        match entity {
            Entity::Visitor => None,
            Entity::Character(id) => Some(id.index()),
            Entity::Thing(id) => Some(self.minds.len() + id.index()),
        }
    }
}
