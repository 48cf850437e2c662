//! Fills in a request: who is asked, and the person, thing and place that follow its verb.

use nightcap_drama::{Act, Topic};

use super::addressing::{addressee, name_of, vocatives};
use super::topics::{PLACE_FIELD, thing_of, topics_in};
use crate::understanding::matching::{Chart, Special, WordSet};

/// Holds the verb's object. A rule sets it beforehand to have even a last name taken for that.
const PERSON_FIELD: &str = "person";
/// A rule sets this to have a request dropped if it names no thing.
const THING_FIELD: &str = "thing";

/// `after_verb` has the rest of the verb's sentence. `None` if a thing is wanted and none is named.
pub(super) fn complete_request(chart: &Chart, mut act: Act, after_verb: WordSet) -> Option<Act> {
    let wants_thing = act.fields.remove(THING_FIELD).is_some();
    add_people(chart, &mut act, after_verb);
    add_things(chart, &mut act, after_verb);
    (act.topic.is_some() || !wants_thing).then_some(act)
}

/// In "hug Ana" she is the object. In "sit down Ana" and "hug him, Ana" she is asked.
fn add_people(chart: &Chart, act: &mut Act, after_verb: WordSet) {
    let passage = &chart.passage;
    let wants_person = act.fields.remove(PERSON_FIELD).is_some();
    let mut characters = after_verb.filter(|at| passage.character_at(at).is_some());
    if !wants_person {
        characters = characters.without(vocatives(chart));
    }
    let object = characters.first().map_or(WordSet::EMPTY, WordSet::only);

    act.addressee = name_of(chart, addressee(chart, object));
    act.target = act.addressee.clone();
    if let Some(person) = name_of(chart, passage.character_in(object)) {
        act.fields.insert(PERSON_FIELD.into(), person.to_string());
    }
}

fn add_things(chart: &Chart, act: &mut Act, after_verb: WordSet) {
    let story = chart.story();
    for topic in topics_in(chart, after_verb) {
        let Some(thing) = thing_of(story, topic) else {
            continue;
        };
        if !story.is_portable(thing) {
            act.fields
                .entry(PLACE_FIELD.into())
                .or_insert(topic.to_string());
        }
        act.topic.get_or_insert(topic.clone());
    }

    // "Put it on the shelf" is about "it". "Open that door" and "open the door, it's me" are about
    // the door.
    let topic = act.topic.as_ref().map(Topic::word);
    let has_prop = topic.is_some() && topic != act.field(PLACE_FIELD);
    let object_words = match (topic, after_verb.first()) {
        (Some(_), Some(first)) => WordSet::only(first),
        _ => after_verb,
    };
    if !has_prop && chart.covered(Special::It).overlaps(object_words) {
        act.topic = Some(Topic::It);
    } else if topic.is_none() && chart.covered(Special::That).overlaps(after_verb) {
        act.topic = Some(Topic::That);
    }
}

#[cfg(test)]
mod tests {
    use crate::understanding::test_story::acts_in;

    const RULES: &str = "
hear request = hug, with person wanted
hear request = sit
hear request = put, with thing wanted
";

    #[test]
    fn a_last_name_is_the_object_only_if_the_verb_wants_one() {
        assert_eq!(acts_in(RULES, "hug Ana"), ["request with person ana"]);
        assert_eq!(acts_in(RULES, "sit down Ana"), ["request(ana)"]);
        let acts = acts_in(RULES, "hug him, Ana");
        assert_eq!(acts, ["request(ana) with person ben"]);
    }

    #[test]
    fn a_pronoun_is_the_thing_where_only_a_place_is_named() {
        let acts = acts_in(RULES, "put it on the shelf");
        assert_eq!(acts[0], "request(it) with place shelf");
        let acts = acts_in(RULES, "put the shelf back, it is mine");
        assert_eq!(acts[0], "request(shelf) with place shelf");
    }

    #[test]
    fn a_request_that_lacks_its_thing_is_dropped() {
        assert!(acts_in(RULES, "put simply").is_empty());
    }
}
