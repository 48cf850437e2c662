//! Finds the few rules that could match an utterance, so that reading it does not cost more with
//! every rule that a story has.

use std::collections::HashMap;

use super::lexicon::Key;
use super::pattern::{Node, Template};

/// Each rule's number is filed under a set of keys, one of which any match of it must have.
#[derive(Default)]
pub(super) struct RuleIndex {
    by_key: HashMap<Key, Vec<usize>>,
    /// The rules that need no particular word.
    always: Vec<usize>,
}

impl RuleIndex {
    pub fn new(rules: &[Template], classes: &[Vec<Template>]) -> RuleIndex {
        let mut finder = KeyFinder {
            classes,
            needed_by_class: HashMap::new(),
            uses: HashMap::new(),
        };
        for rule in rules {
            finder.count_uses(&rule.node);
        }
        let mut index = RuleIndex::default();
        for (number, rule) in rules.iter().enumerate() {
            let Some(keys) = finder.needed(&rule.node) else {
                index.always.push(number);
                continue;
            };
            for key in keys {
                index.by_key.entry(key).or_default().push(number);
            }
        }
        index
    }

    /// The numbers of the rules that words with these keys could match, in rising order.
    pub fn candidates(&self, keys: impl IntoIterator<Item = Key>) -> Vec<usize> {
        let filed = keys.into_iter().filter_map(|key| self.by_key.get(&key));
        let mut rules: Vec<usize> = filed.flatten().chain(&self.always).copied().collect();
        rules.sort_unstable();
        rules.dedup();
        rules
    }
}

/// Chooses the keys under which to file a rule.
struct KeyFinder<'a> {
    classes: &'a [Vec<Template>],
    needed_by_class: HashMap<usize, Option<Vec<Key>>>,
    /// How often the rules spell out each key.
    uses: HashMap<Key, usize>,
}

impl KeyFinder<'_> {
    fn count_uses(&mut self, node: &Node) {
        match node {
            Node::OneOf(keys) => {
                for key in keys {
                    *self.uses.entry(*key).or_default() += 1;
                }
            }
            Node::Sequence(parts) | Node::Either(parts) => {
                for part in parts {
                    self.count_uses(part);
                }
            }
            _ => {}
        }
    }

    /// Keys of which a match needs at least one, as rare as can be found. `None` if it needs none.
    fn needed(&mut self, node: &Node) -> Option<Vec<Key>> {
        match node {
            Node::OneOf(keys) => Some(keys.clone()),
            Node::Sequence(parts) => {
                let of_parts: Vec<_> = parts.iter().filter_map(|part| self.needed(part)).collect();
                of_parts
                    .into_iter()
                    .min_by_key(|keys| self.commonness(keys))
            }
            Node::Either(alternatives) => self.needed_by_any(alternatives),
            Node::Class(class) => self.needed_by_class(*class),
            _ => None,
        }
    }

    fn needed_by_class(&mut self, class: usize) -> Option<Vec<Key>> {
        if let Some(keys) = self.needed_by_class.get(&class) {
            return keys.clone();
        }
        let forms = self.classes[class].iter().map(|form| &form.node);
        let keys = self.needed_by_any(forms);
        self.needed_by_class.insert(class, keys.clone());
        keys
    }

    fn needed_by_any<'node>(
        &mut self,
        alternatives: impl IntoIterator<Item = &'node Node>,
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
        let uses_of = |key: &Key| self.uses.get(key).copied().unwrap_or(1);
        keys.iter().map(uses_of).sum()
    }
}

#[cfg(test)]
mod tests {
    use nightcap_drama::hearing::Negation;

    use super::*;

    const SHARED: u32 = 0;

    fn word(number: u32) -> Node {
        Node::OneOf(vec![Key::Word(number)])
    }

    fn rule(node: Node) -> Template {
        Template {
            node,
            negation: Negation::default(),
            vetoes: Vec::new(),
            alone: false,
        }
    }

    #[test]
    fn a_rule_is_tried_only_for_its_rarest_word() {
        let rule_with = |own: u32| rule(Node::Sequence(vec![word(SHARED), word(own)]));
        let rules: Vec<Template> = (1..=8000).map(rule_with).collect();
        let index = RuleIndex::new(&rules, &[]);
        assert_eq!(index.candidates([Key::Word(SHARED), Key::Word(77)]), [76]);
    }

    #[test]
    fn a_rule_that_needs_no_word_is_always_tried() {
        let rules = [rule(Node::Either(vec![word(1), Node::AnyWord]))];
        assert_eq!(RuleIndex::new(&rules, &[]).candidates([]), [0]);
    }
}
