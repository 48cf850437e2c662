//! Everything that a visit knows, apart from its behaviours: values, history and the stage.

mod logic;
mod talk;

use std::collections::BTreeMap;
use std::sync::Arc;

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

use crate::act::Strength;
use crate::conversation::Responder;
use crate::director::model::VisitorModel;
use crate::event::{Event, Happening};
use crate::mind::Mind;
use crate::runtime::Board;
use crate::stage::Stage;
use crate::story::condition::{ActPattern, Arguments, Fields};
use crate::story::troupe::Literal;
use crate::story::{Entity, Story, Timing};
use crate::units::{ActId, BeatId, CharacterId, ClosingId, LineId, SceneId, StepId, Time, TopicId};
use crate::visit::Options;
use crate::vocabulary::Role;
pub(crate) use talk::SpokenLine;

/// An act of the visitor's, in the story's own terms.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Deed {
    pub act: ActId,
    pub target: Option<CharacterId>,
    pub topic: Option<TopicId>,
    pub strength: Option<Strength>,
    pub fields: Fields,
    pub confidence: f32,
    pub when: Time,
}

impl Deed {
    pub fn fits(&self, pattern: &ActPattern, arguments: &Arguments) -> bool {
        pattern.act.is_none_or(|act| act == self.act)
            && pattern.target.is_none_or(|target| {
                self.target.is_some() && target.character(arguments) == self.target
            })
            && pattern.topic.is_none_or(|topic| self.topic == Some(topic))
            && pattern
                .fields
                .iter()
                .all(|field| field.is_none() || self.fields.contains(field))
            && pattern
                .strength
                .is_none_or(|strength| self.strength.unwrap_or(Strength::Light) == strength)
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct BeatRecord {
    pub started: u32,
    pub succeeded: bool,
    pub closing: Option<ClosingId>,
}

pub(crate) struct World {
    pub now: Time,
    pub length: Time,
    timings: Arc<[Timing]>,
    /// The lines with the visitor's name in them that are ready to be said.
    pub named: BTreeMap<LineId, Timing>,
    /// Which lines have been begun.
    pub heard: Vec<bool>,
    /// The same lines, in order.
    pub spoken: Vec<SpokenLine>,
    /// How often each mix-in has played.
    pub mixin_uses: Vec<usize>,
    pub options: Options,
    /// The audience is young by the options, or the visitor has said so.
    pub is_young: bool,
    pub random: Xoshiro256PlusPlus,
    pub events: Vec<Event>,
    pub stage: Stage,
    pub board: Board,
    pub tension: f32,
    pub values: Vec<f32>,
    pub affinity: Vec<f32>,
    /// Row by row, what each character thinks of each.
    pub regard: Vec<f32>,
    pub model: VisitorModel,
    pub topic: Option<TopicId>,
    pub deeds: Vec<Deed>,
    /// What last took up an act of the visitor's, and when.
    pub last_reply: Option<(Responder, Time)>,
    /// When the visitor last said or did anything of their own accord.
    pub last_heard: Time,
    /// When the visitor last looked at each character, and then at each thing.
    pub last_looked: Vec<Option<Time>>,
    pub beats: Vec<BeatRecord>,
    pub beat: Option<BeatId>,
    pub scene: Option<SceneId>,
    pub abort_wanted: bool,
    pub ending_wanted: Option<BeatId>,
    pub role: Role,
    pub minds: Vec<Mind>,
    /// What the plot depends on just now, which no character may make false.
    pub protected: Vec<Literal>,
    /// Calls that characters have been sent on, and have yet to take up.
    pub errands: Vec<(CharacterId, StepId, Arguments)>,
    /// Roles or a plot have more to play, so the ending waits.
    pub is_directed: bool,
}

impl World {
    pub fn new(story: &Story, timings: Arc<[Timing]>, options: &Options) -> World {
        let cast = story.characters.len();
        let (mut random, role) = (
            Xoshiro256PlusPlus::seed_from_u64(options.seed),
            options.role.unwrap_or(story.roles[0]),
        );
        World {
            now: Time::ZERO,
            length: Time::from_seconds(options.minutes.unwrap_or(story.minutes) * 60.0)
                .max(Time::STEP),
            timings,
            named: BTreeMap::new(),
            heard: vec![false; story.lines.len()],
            spoken: Vec::new(),
            mixin_uses: vec![0; story.mixins.len()],
            options: options.clone(),
            is_young: options.is_audience_young,
            events: Vec::new(),
            stage: Stage::new(story, role, &mut random),
            random,
            board: Board::new(story),
            tension: story.arc.at(0.0),
            values: story.values.iter().map(|value| value.initial).collect(),
            affinity: vec![0.0; cast],
            regard: vec![0.0; cast * cast],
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
            role,
            minds: story
                .character_ids()
                .map(|who| Mind::new(story, who))
                .collect(),
            protected: Vec::new(),
            errands: Vec::new(),
            is_directed: false,
        }
    }

    pub fn emit(&mut self, what: Happening) {
        self.events.push(Event { t: self.now, what });
    }

    pub fn timing(&self, line: LineId) -> &Timing {
        self.named.get(&line).unwrap_or(&self.timings[line.index()])
    }

    /// The share of the time that has passed.
    pub fn progress(&self) -> f32 {
        self.now.seconds() / self.length.seconds()
    }

    pub fn look_slot(&self, entity: Entity) -> Option<usize> {
        match entity {
            Entity::Visitor => None,
            Entity::Character(id) => Some(id.index()),
            Entity::Thing(id) => Some(self.affinity.len() + id.index()),
        }
    }

    /// Announces a beat, a scene, a plot point or a goal of a net.
    pub fn announce(&mut self, story: &Story, name: &str, scene: bool) {
        self.emit(Happening::Beat {
            name: name.into(),
            tension: self.tension,
            target: self.target(story),
            scene,
        });
    }

    /// The tension that the arc wants now.
    pub fn target(&self, story: &Story) -> f32 {
        (story.arc.at(self.progress()) * 10.0).round() / 10.0
    }
}
