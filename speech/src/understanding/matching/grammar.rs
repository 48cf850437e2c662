//! All of one story's patterns, compiled and indexed.

use std::sync::Arc;

use nightcap_drama::hearing::{Pattern, TopicWords};
use nightcap_drama::{Story, Topic};

use super::lexicon::Lexicon;
use super::pattern::{Node, PatternCompiler, Template};
use super::rule_index::RuleIndex;
use super::span::About;
use super::special::Special;
use crate::understanding::text::Rewrites;

/// A story, with its patterns ready for matching.
pub struct Grammar {
    pub story: Arc<Story>,
    pub rewrites: Rewrites,
    pub lexicon: Lexicon,
    /// The forms of each of the story's classes, in its order.
    pub(super) classes: Vec<Vec<Template>>,
    /// The template of each of the story's rules, in its order.
    pub(super) rules: Vec<Template>,
    pub(super) rule_index: RuleIndex,
    /// Each topic, with words that raise it.
    pub(super) topics: Vec<(Topic, Node)>,
    /// For each [`Special`], its place among the classes.
    special_classes: Vec<Option<usize>>,
}

impl Grammar {
    pub fn new(story: Arc<Story>) -> Grammar {
        let hearing = &story.hearing;
        let rewrites = Rewrites::new(&hearing.rewrites);
        let mut lexicon = Lexicon::new();
        let mut compiler = PatternCompiler {
            rewrites: &rewrites,
            lexicon: &mut lexicon,
        };

        let mut classes = Vec::new();
        for class in &hearing.classes {
            let forms = class.forms.iter().map(|form| compiler.template(form));
            classes.push(forms.collect());
        }
        let mut rules = Vec::new();
        for rule in &hearing.rules {
            rules.push(compiler.template(&rule.template));
        }
        let mut topics = Vec::new();
        for words in hearing.topics.iter().chain(&things_by_name(&story)) {
            topics.push((words.topic.clone(), compiler.node(&words.pattern)));
        }
        let class_named =
            |name: &&str| hearing.classes.iter().position(|class| class.name == *name);

        Grammar {
            special_classes: Special::NAMES.iter().map(class_named).collect(),
            rule_index: RuleIndex::new(&rules, &classes),
            story,
            rewrites,
            lexicon,
            classes,
            rules,
            topics,
        }
    }

    /// Its place among the classes, if the story defines it.
    pub(super) fn class_of(&self, special: Special) -> Option<usize> {
        self.special_classes[special as usize]
    }

    pub(super) fn topic(&self, about: About) -> &Topic {
        match about {
            About::Topic(index) => &self.topics[index].0,
            About::It => &Topic::It,
            About::That => &Topic::That,
        }
    }
}

/// A thing that the story gives no words is raised by its own name.
fn things_by_name(story: &Story) -> Vec<TopicWords> {
    let worded = &story.hearing.topics;
    let things = story.thing_ids().map(|thing| story.topic_of(thing));
    let unworded = things.filter(|topic| worded.iter().all(|words| words.topic != *topic));
    let by_name = |topic: Topic| TopicWords {
        pattern: Pattern::of_name(topic.word()),
        topic,
    };
    unworded.map(by_name).collect()
}
