//! A run of words that is short enough to match at once, with its clauses, people and negators.

use std::ops::Range;

use nightcap_drama::{CharacterId, Pronouns, Story};

use super::word_set::{MOST_WORDS, WordSet};
use crate::understanding::text::{Break, POSSESSIVE, Word};

/// Whom a word stands for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Who {
    Character(CharacterId),
    /// Whoever is spoken to.
    You,
}

/// The words of the classes by which a passage's people and sentences are found.
pub(super) struct Landmarks {
    pub conjunctions: WordSet,
    pub not_names: WordSet,
    pub you: WordSet,
    pub she: WordSet,
    pub he: WordSet,
}

/// At most [`MOST_WORDS`] words, and what is known of each.
pub struct Passage {
    pub words: Vec<Word>,
    /// Whom each word stands for, as a name or as a pronoun.
    pub people: Vec<Option<Who>>,
    /// The words that are characters' names.
    pub names: WordSet,
    pub(super) negators: WordSet,
}

impl Passage {
    /// The first of the words, with no people or negators yet.
    pub(super) fn new(words: &[Word]) -> Passage {
        let words = &words[..words.len().min(MOST_WORDS)];
        Passage {
            words: words.to_vec(),
            people: vec![None; words.len()],
            names: WordSet::EMPTY,
            negators: WordSet::EMPTY,
        }
    }

    /// Finds the people, and makes each conjunction a sentence of its own. It is one pass, since an
    /// alias counts only at the edge of a clause, and the words before it tell where those are.
    pub(super) fn mark_people_and_sentences(&mut self, story: &Story, landmarks: &Landmarks) {
        let pronouns = [
            (landmarks.you, Some(Who::You)),
            (landmarks.she, only_bearer(story, Pronouns::She)),
            (landmarks.he, only_bearer(story, Pronouns::He)),
        ];
        for at in 0..self.words.len() {
            let named = self.character_named_at(story, at);
            if let Some(id) = named.filter(|_| !landmarks.not_names.contains(at)) {
                self.names |= WordSet::only(at);
                self.people[at] = Some(Who::Character(id));
            } else if let Some((_, who)) = pronouns.iter().find(|(words, _)| words.contains(at)) {
                self.people[at] = *who;
            }
            if landmarks.conjunctions.contains(at) {
                for this_and_next in self.words[at..].iter_mut().take(2) {
                    this_and_next.before = Break::Hard;
                }
            }
        }
    }

    fn character_named_at(&self, story: &Story, at: usize) -> Option<CharacterId> {
        let word = &self.words[at].text;
        let is_at_edge = self.is_at_edge_of_clause(at);
        story.character_ids().find(|id| {
            let character = story.character(*id);
            character.id == *word
                || character.name.to_lowercase() == *word
                || (is_at_edge && character.aliases.contains(word))
        })
    }

    pub fn len(&self) -> usize {
        self.words.len()
    }

    pub fn all(&self) -> WordSet {
        WordSet::range(0..self.len())
    }

    /// The character whom a word stands for, unless it is "you".
    pub fn character_at(&self, at: usize) -> Option<CharacterId> {
        match self.people[at]? {
            Who::Character(id) => Some(id),
            Who::You => None,
        }
    }

    /// The first character whom one of these words stands for.
    pub fn character_in(&self, words: WordSet) -> Option<CharacterId> {
        words.places().find_map(|at| self.character_at(at))
    }

    /// Whether the word is followed by `'s`.
    pub fn is_owner(&self, at: usize) -> bool {
        let next = self.words.get(at + 1);
        next.is_some_and(|next| next.text == POSSESSIVE)
    }

    pub fn is_negated(&self) -> bool {
        self.is_negated_within(self.all())
    }

    /// Whether these words hold an odd number of negators.
    pub fn is_negated_within(&self, words: WordSet) -> bool {
        (self.negators & words).len() % 2 == 1
    }

    /// The places of the clause that a word is in.
    pub fn clause(&self, at: usize) -> Range<usize> {
        self.unbroken_run(at, Break::Soft)
    }

    /// The places of the sentence that a word is in.
    pub fn sentence(&self, at: usize) -> Range<usize> {
        self.unbroken_run(at, Break::Hard)
    }

    fn unbroken_run(&self, at: usize, least_break: Break) -> Range<usize> {
        let at = at.min(self.len().saturating_sub(1));
        let follows_break = |at: &usize| self.words[*at].before >= least_break;
        let start = (0..=at).rfind(follows_break).unwrap_or(0);
        let end = (at + 1..self.len()).find(follows_break);
        start..end.unwrap_or(self.len())
    }

    /// Whether a clause starts with this word. Names before a clause are no part of it.
    pub fn starts_clause(&self, at: usize) -> bool {
        let Some(previous) = at.checked_sub(1) else {
            return true;
        };
        let word = self.words.get(at);
        word.is_some_and(|word| word.before != Break::None)
            || (self.names.contains(previous) && self.starts_clause(previous))
    }

    /// Whether a clause ends just before this place. Names after a clause are no part of it.
    pub fn ends_clause(&self, at: usize) -> bool {
        let word = self.words.get(at);
        word.is_none_or(|word| word.before != Break::None)
            || (self.names.contains(at) && self.ends_clause(at + 1))
    }

    /// Whether the word is the first or the last of its clause.
    pub fn is_at_edge_of_clause(&self, at: usize) -> bool {
        self.starts_clause(at) || self.ends_clause(at + 1)
    }

    /// Whether the word is both the first and the last of its clause.
    pub fn stands_apart(&self, at: usize) -> bool {
        self.starts_clause(at) && self.ends_clause(at + 1)
    }
}

/// The character with these pronouns, if there is just one.
fn only_bearer(story: &Story, pronouns: Pronouns) -> Option<Who> {
    let has_them = |id: &CharacterId| story.character(*id).pronouns == pronouns;
    let mut bearers = story.character_ids().filter(has_them);
    let first = bearers.next()?;
    bearers.next().is_none().then_some(Who::Character(first))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::understanding::text::split;

    #[test]
    fn a_comma_ends_a_clause_but_no_sentence() {
        let passage = Passage::new(&split("oh well, it is late. Good night"));
        assert_eq!(passage.clause(3), 2..5);
        assert_eq!(passage.sentence(3), 0..5);
        assert_eq!(passage.sentence(5), 5..7);
    }

    #[test]
    fn a_name_at_the_edge_is_no_part_of_the_clause() {
        let mut passage = Passage::new(&split("ana sit down ben"));
        assert!(!passage.starts_clause(1) && !passage.ends_clause(3));
        passage.names = WordSet::only(0) | WordSet::only(3);
        assert!(passage.starts_clause(1) && passage.ends_clause(3));
    }
}
