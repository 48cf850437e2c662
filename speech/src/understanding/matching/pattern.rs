//! A story's patterns, with their words turned into numbers for quick matching.

use nightcap_drama::hearing::{self, Negation, Pattern};

use super::lexicon::{Key, Lexicon};
use crate::understanding::text::{Break, Rewrites, Word};

/// A compiled [`Pattern`]. The variants mean what they do there.
pub(super) enum Node {
    /// One word that has any of these keys, which are sorted.
    OneOf(Vec<Key>),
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

impl Node {
    fn one_of(mut keys: Vec<Key>) -> Node {
        keys.sort_unstable();
        keys.dedup();
        Node::OneOf(keys)
    }
}

/// A compiled [`hearing::Template`]. The fields mean what they do there.
pub(super) struct Template {
    pub node: Node,
    pub negation: Negation,
    pub vetoes: Vec<Node>,
    pub alone: bool,
}

/// Compiles patterns, and adds their words to a lexicon.
pub(super) struct PatternCompiler<'a> {
    pub rewrites: &'a Rewrites,
    pub lexicon: &'a mut Lexicon,
}

impl PatternCompiler<'_> {
    pub fn template(&mut self, template: &hearing::Template) -> Template {
        Template {
            vetoes: self.nodes(&template.vetoes),
            node: self.node(&template.pattern),
            negation: template.negation,
            alone: template.alone,
        }
    }

    pub fn node(&mut self, pattern: &Pattern) -> Node {
        match pattern {
            Pattern::Word(word) => self.rewritten_word(word),
            Pattern::Inflected(word) => {
                let exact = self.lexicon.add_word(word);
                let stem = self.lexicon.add_stem_of(word);
                Node::one_of(vec![exact, stem])
            }
            Pattern::Class(class) => Node::Class(*class),
            Pattern::Sequence(parts) => Node::Sequence(self.nodes(parts)),
            Pattern::Either(alternatives) => self.either(alternatives),
            Pattern::Optional(inner) => {
                let no_words = Node::Sequence(Vec::new());
                Node::Either(vec![self.node(inner), no_words])
            }
            Pattern::Unless(inner) => Node::Unless(self.node(inner).into()),
            Pattern::Gap => Node::Gap,
            Pattern::AnyWord => Node::AnyWord,
            Pattern::ClauseStart => Node::ClauseStart,
            Pattern::ClauseEnd => Node::ClauseEnd,
            Pattern::Asked => Node::Asked,
            &Pattern::Person { captured } => Node::Person { captured },
            &Pattern::Topic { captured } => Node::Topic { captured },
        }
    }

    fn nodes(&mut self, patterns: &[Pattern]) -> Vec<Node> {
        patterns.iter().map(|pattern| self.node(pattern)).collect()
    }

    /// A rule may say "don't", although the matcher will have read "do not".
    fn rewritten_word(&mut self, word: &str) -> Node {
        let written = Word::new(word.to_owned(), Break::None);
        let mut nodes = Vec::new();
        for read in self.rewrites.apply(&[written]) {
            nodes.push(Node::OneOf(vec![self.lexicon.add_word(&read.text)]));
        }
        if nodes.len() == 1 {
            nodes.remove(0)
        } else {
            Node::Sequence(nodes)
        }
    }

    /// The alternatives of one word each become one node, so that a long list is one look-up.
    fn either(&mut self, alternatives: &[Pattern]) -> Node {
        let mut keys = Vec::new();
        let mut others = Vec::new();
        for node in self.nodes(alternatives) {
            match node {
                Node::OneOf(more) => keys.extend(more),
                other => others.push(other),
            }
        }
        let single_words = Node::one_of(keys);
        if others.is_empty() {
            return single_words;
        }
        others.insert(0, single_words);
        Node::Either(others)
    }
}
