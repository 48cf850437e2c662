//! A story's hearing rules, with their words turned into numbers for quick matching.

use std::collections::{HashMap, HashSet};

use nightcap_drama::hearing::{self, Negation, Pattern};
use nightcap_drama::{Entity, Story};
use rust_stemmers::{Algorithm, Stemmer};

use super::index::RuleIndex;
use super::words::{Break, Rewrites, Word};

pub(super) enum Node {
    /// Any one of these words, or any word with one of these stems.
    OneOf {
        words: HashSet<u32>,
        stems: HashSet<u32>,
    },
    Class(usize),
    Sequence(Vec<Node>),
    Either(Vec<Node>),
    Unless(Box<Node>),
    Gap,
    AnyWord,
    ClauseStart,
    ClauseEnd,
    Asked,
    Person {
        captured: bool,
    },
    Topic {
        captured: bool,
    },
}

pub(super) struct Template {
    pub node: Node,
    pub negation: Negation,
    pub vetoes: Vec<Node>,
    pub alone: bool,
}

macro_rules! special_classes {
    ($($variant:ident = $name:literal),* $(,)?) => {
        /// The word classes that the matcher itself consults, where a story or its library defines them.
        #[derive(Clone, Copy, PartialEq)]
        pub(super) enum Special { $($variant),* }

        const SPECIAL_NAMES: &[&str] = &[$($name),*];
    };
}

special_classes! {
    Filler = "filler",
    Conjunction = "conjunction",
    Correction = "correction",
    Negator = "negator",
    NotNegation = "not_negation",
    NotAName = "not_a_name",
    I = "i_words",
    You = "you_words",
    She = "she_words",
    He = "he_words",
    It = "it_words",
    That = "that_words",
    Unfinished = "unfinished",
    Backchannel = "backchannel",
    Opener = "opener",
    SomeoneElseIs = "someone_else_is",
    Copula = "copula",
    BeforeAName = "before_a_name",
    QuestionWord = "wh",
    PlainAnswer = "plain_answer",
    Proviso = "proviso",
    TackedOnQuestion = "tacked_on_question",
    Joiner = "joiner",
    Retraction = "retraction",
    SecondThought = "second_thought",
    Choosing = "choosing_words",
    PassedOver = "passed_over",
    First = "first_option",
    Second = "second_option",
    Third = "third_option",
    Last = "last_option",
    Either = "either_option",
    Both = "both_options",
    Neither = "neither_option",
}

pub(super) struct Grammar {
    pub rewrites: Rewrites,
    pub classes: Vec<Vec<Template>>,
    pub rules: Vec<Template>,
    pub topics: Vec<(String, Node)>,
    pub words: HashMap<String, u32>,
    pub stems: HashMap<String, u32>,
    pub index: RuleIndex,
    specials: Vec<Option<usize>>,
    stemmer: Stemmer,
}

impl Grammar {
    pub fn new(story: &Story) -> Grammar {
        let hearing = &story.hearing;
        let mut grammar = Grammar {
            rewrites: Rewrites::new(&hearing.rewrites),
            classes: Vec::new(),
            rules: Vec::new(),
            topics: Vec::new(),
            words: HashMap::new(),
            stems: HashMap::new(),
            index: RuleIndex::default(),
            specials: SPECIAL_NAMES
                .iter()
                .map(|name| hearing.classes.iter().position(|class| class.name == *name))
                .collect(),
            stemmer: Stemmer::create(Algorithm::English),
        };
        grammar.classes = hearing
            .classes
            .iter()
            .map(|class| {
                class
                    .forms
                    .iter()
                    .map(|form| grammar.template(form))
                    .collect()
            })
            .collect();
        grammar.rules = hearing
            .rules
            .iter()
            .map(|rule| grammar.template(&rule.template))
            .collect();
        grammar.index = RuleIndex::new(&grammar.rules, &grammar.classes);
        // A thing that the story gives no words is raised by its own name.
        let things = story.thing_ids().map(|id| story.name_of(Entity::Thing(id)));
        let unworded = things.filter(|name| hearing.topics.iter().all(|(topic, _)| topic != name));
        let by_name = unworded.map(|name| (name.to_owned(), Pattern::of_name(name)));
        grammar.topics = hearing
            .topics
            .iter()
            .cloned()
            .chain(by_name)
            .map(|(name, pattern)| (name, grammar.node(&pattern)))
            .collect();
        grammar
    }

    pub fn special(&self, special: Special) -> Option<usize> {
        self.specials[special as usize]
    }

    pub fn stem(&self, word: &str) -> String {
        self.stemmer.stem(word).into_owned()
    }

    pub fn stem_of(&self, word: &str) -> Option<u32> {
        self.stems.get(&*self.stemmer.stem(word)).copied()
    }

    fn template(&mut self, template: &hearing::Template) -> Template {
        let vetoes = template.vetoes.iter().map(|veto| self.node(veto)).collect();
        Template {
            node: self.node(&template.pattern),
            negation: template.negation,
            vetoes,
            alone: template.alone,
        }
    }

    fn word(&mut self, word: &str, inflected: bool) -> Node {
        let number = |table: &mut HashMap<String, u32>, key: &str| {
            let next = table.len() as u32;
            *table.entry(key.to_owned()).or_insert(next)
        };
        let stems = inflected.then(|| number(&mut self.stems, &self.stemmer.stem(word)));
        Node::OneOf {
            words: [number(&mut self.words, word)].into(),
            stems: stems.into_iter().collect(),
        }
    }

    fn node(&mut self, pattern: &Pattern) -> Node {
        match pattern {
            // A rule may say "don't", although the matcher will have read "do not".
            Pattern::Word(word) => {
                let read = self.rewrites.apply(&[Word {
                    text: word.clone(),
                    before: Break::None,
                    is_asked: false,
                }]);
                let mut nodes: Vec<Node> = read
                    .iter()
                    .map(|word| self.word(&word.text, false))
                    .collect();
                if nodes.len() == 1 {
                    nodes.remove(0)
                } else {
                    Node::Sequence(nodes)
                }
            }
            Pattern::Inflected(word) => self.word(word, true),
            Pattern::Class(class) => Node::Class(*class),
            Pattern::Sequence(parts) => {
                Node::Sequence(parts.iter().map(|part| self.node(part)).collect())
            }
            Pattern::Either(parts) => {
                let (mut words, mut stems, mut others) =
                    (HashSet::new(), HashSet::new(), Vec::new());
                for part in parts {
                    match self.node(part) {
                        Node::OneOf {
                            words: more,
                            stems: more_stems,
                        } => {
                            words.extend(more);
                            stems.extend(more_stems);
                        }
                        other => others.push(other),
                    }
                }
                let single = Node::OneOf { words, stems };
                if others.is_empty() {
                    single
                } else {
                    Node::Either([single].into_iter().chain(others).collect())
                }
            }
            Pattern::Optional(inner) => {
                Node::Either(vec![self.node(inner), Node::Sequence(Vec::new())])
            }
            Pattern::Unless(inner) => Node::Unless(self.node(inner).into()),
            Pattern::Gap => Node::Gap,
            Pattern::AnyWord => Node::AnyWord,
            Pattern::ClauseStart => Node::ClauseStart,
            Pattern::ClauseEnd => Node::ClauseEnd,
            Pattern::Asked => Node::Asked,
            Pattern::Person { captured } => Node::Person {
                captured: *captured,
            },
            Pattern::Topic { captured } => Node::Topic {
                captured: *captured,
            },
        }
    }
}
