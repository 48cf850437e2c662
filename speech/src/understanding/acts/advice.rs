//! Fills in a spectator's advice: whom it is for, and the people, thing and place that it names.

use std::cmp::Reverse;

use nightcap_drama::{Act, CharacterId, CharacterName};

use super::addressing::name_of;
use super::topics::{PLACE_FIELD, thing_of, topics_in};
use crate::understanding::matching::{Chart, Passage, WordSet};

/// The fields for the other people whom the advice names, in order.
const PERSON_FIELDS: [&str; 2] = ["person", "second_person"];

/// `spoken_of` has the words that the rule took for someone other than the one advised.
pub(super) fn complete_advice(chart: &Chart, mut act: Act, spoken_of: WordSet) -> Act {
    let story = chart.story();
    let passage = &chart.passage;
    act.target = name_of(chart, advised(passage, spoken_of)).or(act.target);

    let named = passage
        .names
        .places()
        .filter_map(|at| passage.character_at(at));
    let mut others: Vec<CharacterName> = named.map(|id| story.character_name(id)).collect();
    others.retain(|other| Some(other) != act.target.as_ref());
    others.dedup();
    for (field, other) in PERSON_FIELDS.into_iter().zip(others) {
        act.fields.entry(field.into()).or_insert(other.to_string());
    }

    for topic in topics_in(chart, passage.all()) {
        if topic.is_pronoun() {
            continue;
        }
        if thing_of(story, topic).is_some_and(|thing| !story.is_portable(thing)) {
            act.fields
                .entry(PLACE_FIELD.into())
                .or_insert(topic.to_string());
        } else {
            act.topic.get_or_insert(topic.clone());
        }
    }
    act
}

/// The character whose name is most like a call.
fn advised(passage: &Passage, spoken_of: WordSet) -> Option<CharacterId> {
    let names = passage.names.filter(|at| !passage.is_owner(at));
    let likeliest = names.places().max_by_key(|at| {
        let stands_apart = passage.stands_apart(*at);
        let is_free = !spoken_of.contains(*at);
        let starts_clause = passage.starts_clause(*at);
        (stands_apart, is_free, starts_clause, Reverse(*at))
    })?;
    if spoken_of.contains(likeliest) && !passage.stands_apart(likeliest) {
        return None;
    }
    passage.character_at(likeliest)
}

#[cfg(test)]
mod tests {
    use crate::understanding::test_story::acts_in;

    const RULE: &str = "hear advise = show <person> | hide";

    #[test]
    fn advice_is_for_the_one_called_and_about_the_other() {
        let acts = acts_in(RULE, "show Ben the book, Ana");
        assert_eq!(acts[0], "advise(ana, book) with person ben");
    }

    #[test]
    fn a_fixed_thing_is_the_place_of_advice() {
        let acts = acts_in(RULE, "hide the book on the shelf");
        assert_eq!(acts[0], "advise(book) with place shelf");
    }
}
