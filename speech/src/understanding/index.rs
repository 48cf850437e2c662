//! Finds the few rules that could match an utterance, so that reading it does not cost more with every rule
//! that a story has.

use std::collections::HashMap;

use super::grammar::{Node, Template};

/// A word's number, or a stem's.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) enum Key {
    Word(u32),
    Stem(u32),
}

/// Each rule is filed under a set of keys, one of which any match of it must have.
#[derive(Default)]
pub(super) struct RuleIndex {
    by_key: HashMap<Key, Vec<usize>>,
    /// Rules that need no particular word.
    always: Vec<usize>,
}

impl RuleIndex {
    pub fn new(rules: &[Template], classes: &[Vec<Template>]) -> RuleIndex {
        let mut finder = Finder {
            classes,
            of_class: HashMap::new(),
            uses: HashMap::new(),
        };
        rules.iter().for_each(|rule| finder.count_uses(&rule.node));
        let mut index = RuleIndex::default();
        for (number, rule) in rules.iter().enumerate() {
            match finder.needed(&rule.node) {
                Some(keys) => keys
                    .into_iter()
                    .for_each(|key| index.by_key.entry(key).or_default().push(number)),
                None => index.always.push(number),
            }
        }
        index
    }

    /// In the order in which they were written.
    pub fn candidates(&self, keys: impl Iterator<Item = Key>) -> Vec<usize> {
        let filed = keys.filter_map(|key| self.by_key.get(&key)).flatten();
        let mut rules: Vec<usize> = filed.chain(&self.always).copied().collect();
        rules.sort_unstable();
        rules.dedup();
        rules
    }
}

struct Finder<'a> {
    classes: &'a [Vec<Template>],
    of_class: HashMap<usize, Option<Vec<Key>>>,
    /// How often the rules spell out each key.
    uses: HashMap<Key, usize>,
}

impl Finder<'_> {
    fn count_uses(&mut self, node: &Node) {
        match node {
            Node::OneOf { .. } => {
                for key in self.needed(node).into_iter().flatten() {
                    *self.uses.entry(key).or_default() += 1;
                }
            }
            Node::Sequence(parts) | Node::Either(parts) => {
                parts.iter().for_each(|part| self.count_uses(part))
            }
            _ => {}
        }
    }

    /// Keys of which a match needs at least one, as rare as can be found. `None` if it needs none.
    fn needed(&mut self, node: &Node) -> Option<Vec<Key>> {
        match node {
            Node::OneOf { words, stems } => {
                let words = words.iter().copied().map(Key::Word);
                Some(words.chain(stems.iter().copied().map(Key::Stem)).collect())
            }
            Node::Sequence(parts) => {
                let options: Vec<Vec<Key>> =
                    parts.iter().filter_map(|part| self.needed(part)).collect();
                options.into_iter().min_by_key(|keys| self.commonness(keys))
            }
            Node::Either(parts) => self.needed_by_any(parts),
            Node::Class(class) => {
                if !self.of_class.contains_key(class) {
                    let forms = self.classes[*class].iter().map(|form| &form.node);
                    let keys = self.needed_by_any(forms);
                    self.of_class.insert(*class, keys);
                }
                self.of_class[class].clone()
            }
            _ => None,
        }
    }

    fn needed_by_any<'n>(
        &mut self,
        alternatives: impl IntoIterator<Item = &'n Node>,
    ) -> Option<Vec<Key>> {
        let mut keys = Vec::new();
        for alternative in alternatives {
            keys.extend(self.needed(alternative)?);
        }
        keys.sort_unstable();
        keys.dedup();
        Some(keys)
    }

    fn commonness(&self, keys: &[Key]) -> usize {
        keys.iter()
            .map(|key| self.uses.get(key).copied().unwrap_or(1))
            .sum()
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use nightcap_drama::hearing::Negation;

    use super::*;

    #[test]
    fn a_rule_is_tried_only_for_its_rarest_word() {
        const SHARED: u32 = 0;
        let word = |word: u32| Node::OneOf {
            words: [word].into(),
            stems: HashSet::new(),
        };
        let rule = |own: u32| Template {
            node: Node::Sequence(vec![word(SHARED), word(own)]),
            negation: Negation::default(),
            vetoes: Vec::new(),
            alone: false,
        };
        let rules: Vec<Template> = (1..=8000).map(rule).collect();
        let index = RuleIndex::new(&rules, &[]);
        assert_eq!(
            index.candidates([Key::Word(SHARED), Key::Word(77)].into_iter()),
            [76]
        );
    }
}
