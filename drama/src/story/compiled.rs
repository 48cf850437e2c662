//! The whole of a compiled story, and the look-ups from its identifiers and names.

use nalgebra::{Point3, Vector3};

use super::autonomy::Autonomy;
use super::beat::{Beat, Scene, Shift, TensionArc};
use super::behaviour::{Goal, Question, Step};
use super::character::Character;
use super::conversation_test::ConversationTest;
use super::entity::Entity;
use super::fuzzy_map::FuzzyMap;
use super::hearing::Hearing;
use super::line::Line;
use super::net::Net;
use super::plot::{Atom, Fact, Literal};
use super::reaction::{Context, Mixin, Notice, Sense};
use super::summary::Summary;
use super::thing::{Thing, ThingKind};
use crate::act_name::ActName;
use crate::floor::Floor;
use crate::names::{CharacterName, Topic};
use crate::set::Set;
use crate::units::{
    ActId, BeatId, CharacterId, FactId, GoalId, LineId, MixinId, PromptId, SceneId, StepId,
    ThingId, Time, TopicId, ValueId,
};
use crate::vocabulary::Role;

/// A value, from 0 to 1, that a visitor who plays the director can change.
#[derive(Clone, Debug)]
pub struct Dial {
    /// What acts and scripts call it.
    pub name: String,
    /// What menus call it.
    pub label: String,
    pub(crate) value: ValueId,
}

impl Dial {
    /// The level that `up`, `down` or a number from 0 to 1 stands for.
    pub(crate) fn parse_level(word: &str) -> Option<f32> {
        match word {
            "up" => Some(1.0),
            "down" => Some(0.0),
            number => number
                .parse()
                .ok()
                .filter(|level| (0.0..=1.0).contains(level)),
        }
    }
}

/// A number that a story declares. Flags, dials and memories are kept as values too.
#[derive(Debug)]
pub(crate) struct Value {
    pub name: String,
    pub initial: f32,
}

/// A story that has been compiled and checked. Any number of visits can share one.
#[derive(Debug)]
pub struct Story {
    /// As menus and the ending card show it.
    pub title: String,
    /// A sentence that tells a visitor what they are choosing.
    pub pitch: String,
    /// The parts that a visitor can play, the usual one first.
    pub roles: Vec<Role>,
    /// What a visitor who plays the director can change.
    pub dials: Vec<Dial>,
    /// How long it plays unless told otherwise.
    pub minutes: f32,
    /// How long the beats wait, after a reply to the visitor's words, for more of them.
    pub after_reply: Time,
    /// The cast, by [`CharacterId`].
    pub characters: Vec<Character>,
    /// All that can be said, by [`LineId`].
    pub lines: Vec<Line>,
    /// Its rules for understanding words.
    pub hearing: Hearing,
    /// Words that the synthesiser gets wrong, each with its phonemes.
    pub pronunciations: Vec<(String, String)>,
    /// The writer's own tests of what is said in reply to what.
    pub conversation_tests: Vec<ConversationTest>,
    /// The recipe of the place where it is played.
    pub set: Set,
    /// Where bodies fit on that set.
    pub floor: Floor,
    pub(crate) things: Vec<Thing>,
    pub(crate) acts: Vec<ActName>,
    /// The things come first, so that a thing's index is its topic's too.
    pub(crate) topics: Vec<Topic>,
    pub(crate) values: Vec<Value>,
    pub(crate) traits: Vec<String>,
    pub(crate) arc: TensionArc,
    /// A step is stored after the steps inside it.
    pub(crate) steps: Vec<Step>,
    pub(crate) goals: Vec<Goal>,
    pub(crate) beats: Vec<Beat>,
    pub(crate) scenes: Vec<Scene>,
    pub(crate) contexts: Vec<Context>,
    pub(crate) mixins: Vec<Mixin>,
    /// The prompts of the memories that listen whether or not a question asks for them.
    pub(crate) always_remembered: Vec<PromptId>,
    pub(crate) senses: Vec<Sense>,
    pub(crate) notices: Vec<Notice>,
    pub(crate) shifts: Vec<Shift>,
    /// Lines such as "Where was I?", which lead back into a line that was cut.
    pub(crate) bridges: Vec<LineId>,
    /// Each `field=value` that an act can have.
    pub(crate) fields: Vec<String>,
    pub(crate) maps: Vec<FuzzyMap>,
    pub(crate) autonomy: Autonomy,
    /// For each step.
    pub(crate) summaries: Vec<Summary>,
}

/// Look-ups by identifier. Each panics if the identifier is from a larger story.
impl Story {
    /// One of the cast.
    pub fn character(&self, id: CharacterId) -> &Character {
        &self.characters[id.index()]
    }

    /// One line of dialogue.
    pub fn line(&self, id: LineId) -> &Line {
        &self.lines[id.index()]
    }

    pub(crate) fn act(&self, id: ActId) -> &ActName {
        &self.acts[id.index()]
    }

    pub(crate) fn beat(&self, id: BeatId) -> &Beat {
        &self.beats[id.index()]
    }

    pub(crate) fn fact(&self, id: FactId) -> &Fact {
        &self.autonomy.facts[id.index()]
    }

    pub(crate) fn goal(&self, id: GoalId) -> &Goal {
        &self.goals[id.index()]
    }

    pub(crate) fn mixin(&self, id: MixinId) -> &Mixin {
        &self.mixins[id.index()]
    }

    pub(crate) fn scene(&self, id: SceneId) -> &Scene {
        &self.scenes[id.index()]
    }

    pub(crate) fn step(&self, id: StepId) -> &Step {
        &self.steps[id.index()]
    }

    pub(crate) fn summary(&self, id: StepId) -> &Summary {
        &self.summaries[id.index()]
    }

    pub(crate) fn thing(&self, id: ThingId) -> &Thing {
        &self.things[id.index()]
    }

    pub(crate) fn topic(&self, id: TopicId) -> &Topic {
        &self.topics[id.index()]
    }

    /// The question that a step is, if it is one.
    pub(crate) fn question(&self, id: StepId) -> Option<&Question> {
        match self.step(id) {
            Step::Question(question) => Some(question),
            _ => None,
        }
    }

    /// The net that a goal is, unless it is atomic.
    pub(crate) fn net_of(&self, goal: GoalId) -> Option<&Net> {
        match self.step(self.goal(goal).behaviours.first()?.body) {
            Step::Net(net) => Some(net),
            _ => None,
        }
    }
}

/// Lists of identifiers.
impl Story {
    /// The cast, in the order of their declaration.
    pub fn character_ids(&self) -> impl Iterator<Item = CharacterId> + use<> {
        (0..self.characters.len()).map(CharacterId::from)
    }

    /// The rooms, openings and named pieces of the set.
    pub fn thing_ids(&self) -> impl Iterator<Item = ThingId> + use<> {
        (0..self.things.len()).map(ThingId::from)
    }

    /// The characters, and then the things.
    pub(crate) fn entities(&self) -> impl Iterator<Item = Entity> + use<> {
        let characters = self.character_ids().map(Entity::Character);
        characters.chain(self.thing_ids().map(Entity::Thing))
    }

    /// Endings included.
    pub(crate) fn beats_with_ids(&self) -> impl Iterator<Item = (BeatId, &Beat)> + Clone {
        let beats = self.beats.iter().enumerate();
        beats.map(|(index, beat)| (index.into(), beat))
    }

    pub(crate) fn scene_ids(&self) -> impl Iterator<Item = SceneId> + use<> {
        (0..self.scenes.len()).map(SceneId::from)
    }

    pub(crate) fn nets(&self) -> impl Iterator<Item = (GoalId, &Net)> {
        let goals = (0..self.goals.len()).map(GoalId::from);
        goals.filter_map(|goal| Some((goal, self.net_of(goal)?)))
    }
}

/// Between identifiers and names.
impl Story {
    /// The lower-case name that events and scripts use.
    pub fn name_of(&self, entity: Entity) -> &str {
        match entity {
            Entity::Visitor => "visitor",
            Entity::Character(id) => &self.character(id).id,
            Entity::Thing(id) => &self.thing(id).name,
        }
    }

    /// The character or thing with this lower-case name.
    pub fn find(&self, name: &str) -> Option<Entity> {
        self.entities().find(|entity| self.name_of(*entity) == name)
    }

    /// How an act names this character.
    pub fn character_name(&self, id: CharacterId) -> CharacterName {
        CharacterName::from_word(&self.character(id).id)
    }

    /// The character whom an act names, if they are in this story.
    pub fn character_named(&self, name: &CharacterName) -> Option<CharacterId> {
        self.character_ids()
            .find(|id| self.character(*id).id == name.word())
    }

    /// The topic of an act that is about this thing.
    pub fn topic_of(&self, thing: ThingId) -> Topic {
        self.topics[thing.index()].clone()
    }

    /// The thing that a topic is, if it is one of this story's.
    pub fn thing_named(&self, topic: &Topic) -> Option<ThingId> {
        self.thing_ids()
            .find(|id| self.topics[id.index()] == *topic)
    }

    /// Every act that this story can speak of: the engine's, and then its own.
    pub fn act_names(&self) -> &[ActName] {
        &self.acts
    }

    pub(crate) fn act_id(&self, name: &ActName) -> Option<ActId> {
        let index = self.acts.iter().position(|known| known == name)?;
        Some(index.into())
    }

    pub(crate) fn topic_id(&self, topic: &Topic) -> Option<TopicId> {
        let index = self.topics.iter().position(|known| known == topic)?;
        Some(index.into())
    }

    /// A literal as a story writes it: `not keys_there`.
    pub(crate) fn describe(&self, literal: Literal) -> String {
        let name = match literal.atom {
            Atom::Flag(id) => &self.values[id.index()].name,
            Atom::Fact(id) => &self.fact(id).name,
        };
        let negation = if literal.holds { "" } else { "not " };
        format!("{negation}{name}")
    }
}

/// What is known of a thing before any visit.
impl Story {
    /// Whether it can be picked up.
    pub fn is_portable(&self, id: ThingId) -> bool {
        matches!(self.thing(id).kind, ThingKind::Prop | ThingKind::Cup)
    }

    /// Whether it can be poured into and drunk from.
    pub fn is_cup(&self, id: ThingId) -> bool {
        self.thing(id).kind == ThingKind::Cup
    }

    /// Whether it can be opened and closed.
    pub fn is_door(&self, id: ThingId) -> bool {
        self.thing(id).kind == ThingKind::Door
    }

    pub(crate) fn is_room(&self, id: ThingId) -> bool {
        self.thing(id).kind == ThingKind::Room
    }

    /// Where things are put down on it, or where one sits.
    pub fn rest_of(&self, id: ThingId) -> Point3<f32> {
        self.thing(id).rest
    }

    /// The middle of its base when the story starts.
    pub fn home_of(&self, id: ThingId) -> Point3<f32> {
        self.thing(id).base
    }

    /// Width, height and depth.
    pub fn size_of(&self, id: ThingId) -> Vector3<f32> {
        self.thing(id).size
    }
}
