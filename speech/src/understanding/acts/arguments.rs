//! Makes an act of a match: finds its target, its addressee and its topic.

use nightcap_drama::{Act, ActName};

use super::addressing::{addressee, name_of, vocatives};
use super::advice::complete_advice;
use super::conflicts::Hit;
use super::request::complete_request;
use super::topics::topics_in;
use crate::understanding::matching::{Chart, Who, WordSet};

/// The words among which an act that captured nobody looks for its target and its topic.
struct Surroundings {
    sentence: WordSet,
    /// The words that its rule spelled out, which are no topic of it.
    own: WordSet,
    /// The words that any rule captured, which call nobody.
    captured: WordSet,
}

/// The act that a match makes, if any. `captured` has the words that rules took for their targets.
pub(super) fn act_of(chart: &Chart, hit: &Hit, captured: WordSet) -> Option<Act> {
    let Hit { rule, span, start } = hit;
    let mut act = Act {
        name: rule.act.clone()?,
        target: rule.target.clone(),
        addressee: None,
        strength: rule.strength,
        topic: rule.topic.clone(),
        confidence: rule.confidence,
        fields: rule.fields.clone(),
    };
    let sentence = WordSet::range(chart.passage.sentence(*start));
    if act.name == ActName::Advise {
        return Some(complete_advice(chart, act, span.referring));
    }
    if act.name == ActName::Request {
        let after_verb = sentence.without(WordSet::range(0..span.end));
        return complete_request(chart, act, after_verb);
    }

    act.topic = act.topic.or_else(|| chart.captured_topic(span).cloned());
    let Some(who) = span.who else {
        let surroundings = Surroundings {
            sentence,
            own: span.literal,
            captured,
        };
        return Some(situate(chart, act, &surroundings));
    };
    let addressee = addressee(chart, captured);
    let mut target = match who {
        Who::Character(id) => Some(id),
        Who::You => addressee,
    };
    if rule.targets_other {
        let mut cast = chart.story().character_ids();
        target = target.and_then(|captured| cast.find(|other| *other != captured));
    }
    act.target = act.target.or_else(|| name_of(chart, target));
    act.addressee = name_of(chart, addressee);
    Some(act)
}

/// Gives an act that no rule made its target, addressee and topic, from all the words.
pub fn situate_in_passage(chart: &Chart, act: Act) -> Act {
    if act.name == ActName::Advise {
        return complete_advice(chart, act, WordSet::EMPTY);
    }
    let surroundings = Surroundings {
        sentence: chart.passage.all(),
        own: WordSet::EMPTY,
        captured: WordSet::EMPTY,
    };
    situate(chart, act, &surroundings)
}

fn situate(chart: &Chart, mut act: Act, surroundings: &Surroundings) -> Act {
    let passage = &chart.passage;
    if act.topic.is_none() {
        let other_words = surroundings.sentence.without(surroundings.own);
        act.topic = topics_in(chart, other_words).into_iter().next().cloned();
    }

    let calls = vocatives(chart).without(surroundings.captured);
    let addressee = passage.character_in(calls);
    let mentioned = passage.character_in(surroundings.sentence.without(calls));
    let spoken_of = mentioned.filter(|_| act.is_personal() || act.is_neutral());
    // "Ana, this sofa is awful" is said to her, but is not about her.
    let spoken_to = addressee.filter(|_| act.topic.is_none() || !act.is_personal());
    act.target = act
        .target
        .or_else(|| name_of(chart, spoken_of.or(spoken_to)));
    act.addressee = name_of(chart, addressee);
    act
}

#[cfg(test)]
mod tests {
    use crate::understanding::test_story::acts_in;

    const RULES: &str = "
hear praise(who) = {who: person} (is | are) kind
hear ally(other) = {who: person} is wrong
hear criticize = awful
";

    #[test]
    fn the_captured_person_is_the_target() {
        assert_eq!(acts_in(RULES, "Ana, he is kind"), ["praise(ben)"]);
        assert_eq!(acts_in(RULES, "you are kind, Ana"), ["praise(ana)"]);
    }

    #[test]
    fn a_rule_can_aim_at_the_other_character() {
        assert_eq!(acts_in(RULES, "Ben is wrong"), ["ally(ana)"]);
    }

    #[test]
    fn the_addressee_is_the_target_unless_a_topic_is() {
        assert_eq!(acts_in(RULES, "Ana, how awful"), ["criticize(ana)"]);
        let acts = acts_in(RULES, "Ana, the book is awful");
        assert_eq!(acts, ["criticize(book)", "refer_to(book)"]);
    }
}
