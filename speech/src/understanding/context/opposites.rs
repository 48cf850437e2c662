//! Checks what embeddings barely see: negation, and who does what to whom.

use nightcap_drama::Warmth;

use crate::understanding::rules::{Person, Sentence};

// In longer sentences, "I need you to" and "I can't see why" are mostly a frame. So only up to
// these lengths are sentences opposed by having another person, by swapping two, or by a "not".
const MOST_TWIN_WORDS: usize = 5;
const MOST_SWAPPED_WORDS: usize = 7;
const MOST_CONTRARY_WORDS: usize = 10;

/// Whether two sentences that share their words could still not mean the same.
pub(super) fn are_at_odds(one: &Sentence, other: &Sentence) -> bool {
    let length = one.words.len().max(other.words.len());
    (length <= MOST_SWAPPED_WORDS && have_other_people(&one.people, &other.people, length))
        || (length <= MOST_CONTRARY_WORDS && are_contrary(one, other))
}

fn have_other_people(one: &[Person], other: &[Person], length: usize) -> bool {
    match (one, other) {
        ([subject, object, ..], [other_subject, other_object, ..])
            if subject == other_object && object == other_subject =>
        {
            true
        }
        // "Do you like her" is not "do you like me".
        ([subject, object], [other_subject, other_object]) => {
            let is_visitor = |person: &Person| *person == Person::Visitor;
            subject == other_subject && is_visitor(object) != is_visitor(other_object)
        }
        ([Person::Visitor], [Person::You]) | ([Person::You], [Person::Visitor]) => {
            length <= MOST_TWIN_WORDS
        }
        _ => false,
    }
}

fn are_contrary(one: &Sentence, other: &Sentence) -> bool {
    match (one.warmth(), other.warmth()) {
        (Warmth::Indifferent, _) | (_, Warmth::Indifferent) => {
            // "Don't you love her?" asks what "do you love her?" does.
            let both_ask = one.is_question() && other.is_question();
            one.is_negated != other.is_negated && !both_ask
        }
        (warmth, other_warmth) => warmth.is_opposite_of(other_warmth),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::understanding::test_story::rules_with;

    fn at_odds(one: &str, other: &str) -> bool {
        let rules = rules_with("hear praise = lovely | not bad\nhear criticize = awful");
        are_at_odds(&rules.sentence(one), &rules.sentence(other))
    }

    #[test]
    fn other_people_make_another_meaning() {
        assert!(at_odds("do you love her", "does she love you"));
        assert!(at_odds("do you love her", "do you love me"));
        assert!(!at_odds("do you love her", "do you love Ana"));
    }

    #[test]
    fn a_negation_opposes_statements_but_not_questions() {
        assert!(at_odds("I smoke", "I never smoke"));
        assert!(!at_odds("why go", "why not go"));
    }

    #[test]
    fn warmth_counts_for_more_than_negation() {
        assert!(at_odds("it is lovely", "it is awful"));
        assert!(!at_odds("it is lovely", "it is not bad"));
    }
}
