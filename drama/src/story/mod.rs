//! A compiled story: everything that the language declares, with its names resolved.

pub(crate) mod behaviour;
pub(crate) mod condition;
pub(crate) mod conversation_test;
pub mod hearing;
mod line;
pub(crate) mod net;
pub(crate) mod plot;
pub(crate) mod thing;
pub(crate) mod troupe;

use crate::diagnostic::Location;
use crate::set::Set;
use crate::stage::Floor;
use crate::units::{CharacterId, LineId, MixinId, PromptId, QualityId, StepId, ThingId, ValueId};
use crate::vocabulary::Role;
use behaviour::{Goal, Step};
use conversation_test::ConversationTest;
use hearing::Hearing;
pub use line::{Line, Timing};
use plot::{Arc, Beat, Context, Mixin, Notice, Scene, Sense, Shift};
use thing::{Thing, ThingKind};

/// Anyone or anything on the stage.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Entity {
    Visitor,
    Character(CharacterId),
    Thing(ThingId),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Pronouns {
    She,
    He,
    #[default]
    They,
}

impl Pronouns {
    pub fn from_word(word: &str) -> Option<Pronouns> {
        match word {
            "she" => Some(Pronouns::She),
            "he" => Some(Pronouns::He),
            "they" => Some(Pronouns::They),
            _ => None,
        }
    }
}

#[derive(Clone, Debug)]
pub struct Character {
    /// In lower case, as acts and events give it.
    pub id: String,
    /// As captions give it.
    pub name: String,
    pub pronouns: Pronouns,
    /// The name of the cast recipe.
    pub look: String,
    /// The name of the synthesiser's voice.
    pub voice: String,
    /// Other words by which a visitor may call them, misheard ones included.
    pub aliases: Vec<String>,
    pub at: Location,
    /// One of these is drawn.
    pub(crate) starts: Vec<ThingId>,
    pub(crate) nature: Vec<(QualityId, f32)>,
    pub(crate) believes: Vec<ValueId>,
}

/// A part of the context that a director can change, from 0 to 1.
#[derive(Clone, Debug)]
pub struct Dial {
    pub name: String,
    pub label: String,
    pub(crate) value: ValueId,
}

#[derive(Debug)]
pub(crate) struct Value {
    pub name: String,
    pub initial: f32,
}

#[derive(Debug)]
pub struct Story {
    pub title: String,
    /// A sentence that tells a visitor what they are choosing.
    pub pitch: String,
    /// The parts that a visitor can play, the usual one first.
    pub roles: Vec<Role>,
    pub dials: Vec<Dial>,
    /// How long it plays unless told otherwise.
    pub minutes: f32,
    pub characters: Vec<Character>,
    pub lines: Vec<Line>,
    pub hearing: Hearing,
    /// Words that the synthesiser gets wrong, with their phonemes.
    pub pronunciations: Vec<(String, String)>,
    pub conversation_tests: Vec<ConversationTest>,
    pub set: Set,
    pub floor: Floor,
    pub(crate) things: Vec<Thing>,
    pub(crate) acts: Vec<String>,
    /// The things come first, so that a thing's index is its topic's too.
    pub(crate) topics: Vec<String>,
    pub(crate) values: Vec<Value>,
    pub(crate) traits: Vec<String>,
    pub(crate) arc: Arc,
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
    pub(crate) maps: Vec<net::Map>,
    pub(crate) troupe: troupe::Troupe,
    /// For each step.
    pub(crate) summaries: Vec<troupe::Summary>,
}

impl Story {
    pub fn character(&self, id: CharacterId) -> &Character {
        &self.characters[id.index()]
    }

    pub fn line(&self, id: LineId) -> &Line {
        &self.lines[id.index()]
    }

    pub(crate) fn step(&self, id: StepId) -> &Step {
        &self.steps[id.index()]
    }

    pub(crate) fn mixin(&self, id: MixinId) -> &Mixin {
        &self.mixins[id.index()]
    }

    /// The groups of prompts that are sure to be on offer together at some moment: those of mix-ins with no
    /// `when`, those with each beat's or context's own, each question's, and each line's follow-ups.
    pub fn rival_prompts(&self) -> Vec<Vec<PromptId>> {
        let unconditional = |home: plot::Home| {
            let is_offered = move |mixin: &&Mixin| {
                let is_here = mixin.home == home || mixin.home == plot::Home::Story;
                is_here && mixin.occasion == plot::Occasion::Anything && mixin.condition.is_always()
            };
            self.mixins
                .iter()
                .filter(is_offered)
                .flat_map(|mixin| mixin.trigger.prompts.clone())
                .collect()
        };
        let mut homes: Vec<plot::Home> = self
            .mixins
            .iter()
            .filter(|mixin| !mixin.trigger.prompts.is_empty())
            .map(|mixin| mixin.home)
            .collect();
        homes.dedup();
        let mut groups: Vec<Vec<PromptId>> = homes.into_iter().map(unconditional).collect();
        for step in &self.steps {
            groups.push(match step {
                Step::Question(question) => {
                    let of_answers = question
                        .answers
                        .iter()
                        .flat_map(|answer| answer.trigger.prompts.clone());
                    of_answers
                        .chain(
                            question
                                .options
                                .iter()
                                .filter_map(|option| option.description),
                        )
                        .collect()
                }
                Step::Speak(speak) => speak
                    .follow_ups
                    .iter()
                    .flat_map(|id| self.mixin(*id).trigger.prompts.clone())
                    .collect(),
                _ => Vec::new(),
            });
        }
        groups.retain(|group| group.len() > 1);
        groups
    }

    pub(crate) fn thing(&self, id: ThingId) -> &Thing {
        &self.things[id.index()]
    }

    pub fn character_ids(&self) -> impl Iterator<Item = CharacterId> + use<> {
        (0..self.characters.len()).map(CharacterId::from)
    }

    /// The rooms, openings and named pieces of the set.
    pub fn thing_ids(&self) -> impl Iterator<Item = ThingId> + use<> {
        (0..self.things.len()).map(ThingId::from)
    }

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

    pub(crate) fn entities(&self) -> impl Iterator<Item = Entity> + use<> {
        self.character_ids()
            .map(Entity::Character)
            .chain(self.thing_ids().map(Entity::Thing))
    }

    pub fn is_portable(&self, id: ThingId) -> bool {
        matches!(self.thing(id).kind, ThingKind::Prop | ThingKind::Cup)
    }

    pub fn is_cup(&self, id: ThingId) -> bool {
        self.thing(id).kind == ThingKind::Cup
    }

    pub fn is_door(&self, id: ThingId) -> bool {
        self.thing(id).kind == ThingKind::Door
    }

    /// Where things are put down on it, or where one sits.
    pub fn rest_of(&self, id: ThingId) -> nalgebra::Point3<f32> {
        self.thing(id).rest
    }

    /// The middle of its base when the story starts.
    pub fn home_of(&self, id: ThingId) -> nalgebra::Point3<f32> {
        self.thing(id).base
    }

    /// Width, height and depth.
    pub fn size_of(&self, id: ThingId) -> nalgebra::Vector3<f32> {
        self.thing(id).size
    }

    /// How many mix-ins there are, deflections included.
    pub fn mixin_count(&self) -> usize {
        self.mixins.len()
    }

    pub fn act_names(&self) -> &[String] {
        &self.acts
    }

    /// The names of the beats, endings apart.
    pub fn beat_names(&self) -> impl Iterator<Item = &str> {
        self.beats
            .iter()
            .filter(|beat| !beat.is_ending)
            .map(|beat| beat.name.as_str())
    }

    /// The plot points and the atomic goals of nets, which events announce as scenes.
    pub fn directed_scenes(&self) -> Vec<&str> {
        let atomic = self
            .nets()
            .flat_map(|(_, net)| net.goals())
            .filter(|goal| self.net_of(*goal).is_none());
        let goals = atomic.map(|goal| self.goals[goal.index()].name.as_str());
        let mut names: Vec<&str> = self
            .troupe
            .points
            .iter()
            .map(|point| point.name.as_str())
            .chain(goals)
            .collect();
        names.sort_unstable();
        names.dedup();
        names
    }

    pub fn ending_names(&self) -> impl Iterator<Item = &str> {
        self.beats
            .iter()
            .filter(|beat| beat.is_ending)
            .map(|beat| beat.name.as_str())
    }

    /// Whether an `end with` leads to this ending, so that it can come before its time.
    pub fn is_sudden_ending(&self, ending: &str) -> bool {
        let of_steps = self.steps.iter().filter_map(|step| {
            if let Step::Effect(effect) = step {
                Some(effect)
            } else {
                None
            }
        });
        let mut effects = of_steps
            .chain(self.notices.iter().flat_map(|notice| &notice.effects))
            .chain(self.shifts.iter().flat_map(|shift| &shift.effects))
            .chain(
                self.beats
                    .iter()
                    .flat_map(|beat| beat.on_select.iter().chain(&beat.effects)),
            )
            .chain(
                self.scenes
                    .iter()
                    .flat_map(|scene| scene.on_start.iter().chain(&scene.on_success)),
            )
            .chain(self.steps.iter().flat_map(|step| match step {
                Step::Guarded(guard, _) => &guard.on_failure[..],
                _ => &[],
            }));
        effects.any(|effect| matches!(effect, condition::Effect::EndWith(id) if self.beats[id.index()].name == ending))
    }

    /// What the visitor is told of an ending once it is over.
    pub fn epilogue(&self, ending: &str) -> Option<&str> {
        self.beats
            .iter()
            .find(|beat| beat.name == ending)?
            .epilogue
            .as_deref()
    }

    /// The tension that the arc wants when this share, from 0 to 1, of the time has passed.
    pub fn target_tension(&self, progress: f32) -> f32 {
        self.arc.at(progress)
    }
}
