//! Lists the topics that some words raise.

use std::cmp::Reverse;

use nightcap_drama::{Entity, Story, ThingId, Topic};

use crate::understanding::matching::{Chart, WordSet};

/// The field of an act that holds a fixed thing, such as a shelf or a room.
pub(super) const PLACE_FIELD: &str = "place";

/// The topics raised within these words, in order. Of two that overlap, the longer counts.
pub(super) fn topics_in<'a>(chart: &Chart<'a>, within: WordSet) -> Vec<&'a Topic> {
    let mut mentions: Vec<(WordSet, &Topic)> = chart.topic_mentions().collect();
    mentions.retain(|(words, _)| words.is_within(within));
    mentions.sort_by_key(|(words, _)| Reverse(words.len()));

    let mut taken = WordSet::EMPTY;
    mentions.retain(|(words, _)| {
        let is_free = !words.overlaps(taken);
        if is_free {
            taken |= *words;
        }
        is_free
    });
    mentions.sort_by_key(|(words, _)| words.first());
    mentions.into_iter().map(|(_, topic)| topic).collect()
}

/// The thing of the set that a topic is, if it is one.
pub(super) fn thing_of(story: &Story, topic: &Topic) -> Option<ThingId> {
    match story.find(topic.word())? {
        Entity::Thing(id) => Some(id),
        Entity::Visitor | Entity::Character(_) => None,
    }
}
