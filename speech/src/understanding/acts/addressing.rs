//! Tells the names that call to someone from those that speak of them.

use nightcap_drama::{CharacterId, CharacterName};

use crate::understanding::matching::{Chart, Special, WordSet};
use crate::understanding::text::Break;

/// A name before one of these is the subject of its sentence.
const VERBS_AFTER_A_SUBJECT: [&str; 4] = ["is", "was", "has", "does"];

/// The names that stand where one calls to someone: at the edge of a clause.
pub(super) fn vocatives(chart: &Chart) -> WordSet {
    let passage = &chart.passage;
    if passage.names.is_empty() {
        return WordSet::EMPTY;
    }
    // Speech has no commas to set off the name in "wow Ana you look well".
    let openers = chart.covered(Special::Opener);
    let follows_openers = |name: usize| {
        let mut before = (0..name).rev().take_while(|at| openers.contains(*at));
        before.any(|at| passage.starts_clause(at))
    };
    passage.names.filter(|at| {
        !passage.is_owner(at) && (passage.is_at_edge_of_clause(at) || follows_openers(at))
    })
}

/// The names that only say who is spoken to, whatever the rules make of the rest.
pub fn called(chart: &Chart) -> WordSet {
    let words = &chart.passage.words;
    let is_subject = |at: usize| {
        let next = words.get(at + 1);
        next.is_some_and(|next| VERBS_AFTER_A_SUBJECT.contains(&next.text.as_str()))
    };
    // "Do you love Ana" is about her. "Do you love, Ana?" is not.
    let is_object = |at: usize| {
        let follows_directly = at > 0 && words[at].before == Break::None;
        follows_directly && chart.covered(Special::BeforeAName).contains(at - 1)
    };
    vocatives(chart).filter(|at| !is_subject(at) && !is_object(at))
}

/// The character who is called first, by a name that is not among the `spoken_of` words.
pub(super) fn addressee(chart: &Chart, spoken_of: WordSet) -> Option<CharacterId> {
    let calls = vocatives(chart).without(spoken_of);
    chart.passage.character_in(calls)
}

/// How an act names the character, if there is one.
pub(super) fn name_of(chart: &Chart, who: Option<CharacterId>) -> Option<CharacterName> {
    who.map(|id| chart.story().character_name(id))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::understanding::matching::Grammar;
    use crate::understanding::test_story::story_with;
    use crate::understanding::text::split;

    fn calls_someone(text: &str) -> bool {
        let grammar = Grammar::new(story_with(""));
        !called(&Chart::new(&grammar, &split(text))).is_empty()
    }

    #[test]
    fn a_name_at_the_edge_of_a_clause_is_a_call() {
        assert!(calls_someone("Ana come here"));
        assert!(calls_someone("oh Ana come here"));
        assert!(calls_someone("do you love, Ana?"));
    }

    #[test]
    fn a_name_within_the_grammar_of_a_clause_is_no_call() {
        assert!(!calls_someone("Ana is late"));
        assert!(!calls_someone("do you love Ana"));
        assert!(!calls_someone("I saw Ana there"));
    }
}
