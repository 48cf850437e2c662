//! The state of the second pass: the story as it grows, and the problems found so far.
//! The modules above add the methods that read each part of the language.

use std::collections::BTreeMap;

use super::names::Names;
use super::syntax::{Cursor, Item, Name, Parsed};
use crate::act_name::ActName;
use crate::diagnostic::{Diagnostic, Location, Severity};
use crate::floor::Floor;
use crate::names::Topic;
use crate::set::Set;
use crate::story::hearing::{Class, Hearing};
use crate::story::{
    ArcPoint, Autonomy, Condition, Fact, FuzzyMap, Goal, Quality, Step, Story, TensionArc, Thing,
    Value,
};
use crate::units::{GoalId, MapId, PromptId, StepId, Time};
use crate::vocabulary::Role;

/// Past this, more messages help nobody, and finding suggestions for them takes long.
pub(super) const MOST_PROBLEMS: usize = 200;
const DEFAULT_MINUTES: f32 = 5.0;
const DEFAULT_ARC: [ArcPoint; 3] = [
    ArcPoint {
        progress: 0.0,
        tension: 0.0,
    },
    ArcPoint {
        progress: 0.8,
        tension: 80.0,
    },
    ArcPoint {
        progress: 1.0,
        tension: 40.0,
    },
];
const DEFAULT_ARC_SCALE: f32 = 8.0;

pub(super) struct Compiler {
    pub names: Names,
    pub story: Story,
    pub problems: Vec<Diagnostic>,
    /// The line that an `overlapping` one would come in over.
    pub last_spoken: Option<StepId>,
    /// The prompt that each list of sentences has become.
    pub prompt_ids: BTreeMap<Vec<String>, PromptId>,
    /// How many sentences those prompts have in all.
    pub prompt_sentences: usize,
    pub unchecked: Unchecked,
}

/// What can be checked only once the whole story is read, with the places to report it at.
#[derive(Default)]
pub(super) struct Unchecked {
    /// The steps under `repeat`.
    pub loops: Vec<(StepId, Location)>,
    /// Where each word class is first declared.
    pub classes: BTreeMap<usize, Location>,
    pub first_topic: Option<Location>,
    pub choices: Vec<MapChoice>,
}

/// A place where a map chooses among goals.
pub(super) struct MapChoice {
    pub map: MapId,
    pub goals: Vec<GoalId>,
    pub at: Location,
}

impl Compiler {
    pub fn new(names: Names, set: Set, things: Vec<Thing>, problems: Vec<Diagnostic>) -> Compiler {
        Compiler {
            story: empty_story(&names, set, things),
            names,
            problems,
            last_spoken: None,
            prompt_ids: BTreeMap::new(),
            prompt_sentences: 0,
            unchecked: Unchecked::default(),
        }
    }

    /// Notes the problem, if there is one, so that reading can go on.
    pub fn report(&mut self, parsed: Parsed<()>) {
        self.problems.extend(parsed.err());
    }

    /// After an error, a part that seems to be missing may only have been unreadable.
    pub fn has_errors(&self) -> bool {
        let is_error = |problem: &Diagnostic| problem.severity == Severity::Error;
        self.problems.iter().any(is_error)
    }

    pub fn has_too_many_problems(&self) -> bool {
        self.problems.len() >= MOST_PROBLEMS
    }

    pub fn add(&mut self, step: Step) -> StepId {
        self.story.steps.push(step);
        (self.story.steps.len() - 1).into()
    }

    /// Hands each line under `item` to `read`, with its first word and a cursor after that word.
    pub fn each_part(
        &mut self,
        item: &Item,
        mut read: impl FnMut(&mut Self, &Item, Name, &mut Cursor) -> Parsed<()>,
    ) {
        for child in &item.children {
            let mut cursor = child.cursor();
            let keyword = cursor.name("a keyword");
            let parsed = keyword.and_then(|keyword| read(self, child, keyword, &mut cursor));
            self.report(parsed.and_then(|()| cursor.end()));
        }
    }

    /// Hands the first word of each of these lines to `read`, with a cursor after that word.
    /// `read` says whether the line was a setting. Returns those that were not, which are steps.
    pub fn take_settings<'i>(
        &mut self,
        lines: impl IntoIterator<Item = &'i Item>,
        mut read: impl FnMut(&Names, &str, &mut Cursor) -> Parsed<bool>,
    ) -> Vec<&'i Item> {
        let mut steps = Vec::new();
        for line in lines {
            let (keyword, mut cursor) = line.head();
            match read(&self.names, &keyword, &mut cursor) {
                Ok(true) => self.report(cursor.end().and(line.childless())),
                Ok(false) => steps.push(line),
                Err(problem) => self.problems.push(problem),
            }
        }
        steps
    }
}

/// A story with a blank for each name that can be declared in parts, or in any order.
fn empty_story(names: &Names, set: Set, things: Vec<Thing>) -> Story {
    let hearing = Hearing {
        classes: names.classes.map(|name| Class {
            name: name.into(),
            forms: Vec::new(),
        }),
        prompts: names.prompts.clone(),
        ..Hearing::default()
    };
    let autonomy = Autonomy {
        qualities: names.qualities.map(|name| Quality {
            name: name.into(),
            is_mood: false,
        }),
        facts: names.facts.map(|name| Fact {
            name: name.into(),
            condition: Condition::ALWAYS,
        }),
        ..Autonomy::default()
    };
    Story {
        title: String::new(),
        pitch: String::new(),
        roles: vec![Role::Guest],
        dials: Vec::new(),
        minutes: DEFAULT_MINUTES,
        after_reply: Time::ZERO,
        characters: Vec::new(),
        lines: Vec::new(),
        hearing,
        pronunciations: Vec::new(),
        conversation_tests: Vec::new(),
        floor: Floor::new(&set),
        set,
        things,
        acts: names.acts.map(ActName::from_word),
        topics: names.topics.map(Topic::from_word),
        values: names.values.map(|name| Value {
            name: name.into(),
            initial: 0.0,
        }),
        traits: names.traits.map(str::to_owned),
        arc: TensionArc {
            points: DEFAULT_ARC.to_vec(),
            scale: DEFAULT_ARC_SCALE,
        },
        steps: Vec::new(),
        goals: names.goals.map(|name| Goal {
            name: name.into(),
            behaviours: Vec::new(),
        }),
        beats: Vec::new(),
        scenes: Vec::new(),
        contexts: Vec::new(),
        mixins: Vec::new(),
        always_remembered: Vec::new(),
        senses: Vec::new(),
        notices: Vec::new(),
        shifts: Vec::new(),
        bridges: Vec::new(),
        fields: names.fields.map(str::to_owned),
        maps: names.maps.map(|name| FuzzyMap {
            name: name.into(),
            ..FuzzyMap::default()
        }),
        autonomy,
        summaries: Vec::new(),
    }
}
