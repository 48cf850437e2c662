//! Finds where words name an option or a remembered value, and whether they rule it out.

use nightcap_drama::{CharacterId, Entity, Story};

use crate::understanding::matching::{Chart, Special, Who, WordSet};

/// In "wine is not bad", the name and the two words after it hold the negator.
const SUBJECT_REACH_WORDS: usize = 3;

/// The character whom an option's name stands for, if it is one.
pub(super) fn character_called(story: &Story, name: &str) -> Option<CharacterId> {
    match story.find(name)? {
        Entity::Character(id) => Some(id),
        Entity::Visitor | Entity::Thing(_) => None,
    }
}

/// The character whom a word stands for. `you` is the one who is spoken to.
pub(super) fn character_meant(
    chart: &Chart,
    at: usize,
    you: Option<CharacterId>,
) -> Option<CharacterId> {
    match chart.passage.people[at]? {
        Who::Character(id) => Some(id),
        Who::You => you,
    }
}

/// The words that stand for the character, raise the topic, or spell the name itself.
pub(super) fn words_naming(chart: &Chart, name: &str, you: Option<CharacterId>) -> WordSet {
    if let Some(id) = character_called(chart.story(), name) {
        let stands_for_them = |at: usize| character_meant(chart, at, you) == Some(id);
        return chart.passage.all().filter(stands_for_them);
    }
    let of_topic = chart
        .topic_mentions()
        .filter(|(_, topic)| topic.word() == name);
    WordSet::union(of_topic.map(|(words, _)| words)) | words_spelling(chart, name)
}

/// The words of a name such as `red_wine`, in any inflection.
fn words_spelling(chart: &Chart, name: &str) -> WordSet {
    let lexicon = &chart.grammar.lexicon;
    let wanted: Vec<_> = name.split('_').map(|word| lexicon.stem(word)).collect();
    let words = chart.passage.words.iter();
    let stems: Vec<_> = words.map(|word| lexicon.stem(&word.text)).collect();
    let starts = (0..stems.len()).filter(|start| stems[*start..].starts_with(&wanted));
    WordSet::union(starts.map(|start| WordSet::range(start..start + wanted.len())))
}

/// Whether what these words name is not wanted: "not the wine", "anything but wine".
pub(super) fn is_ruled_out(chart: &Chart, words: WordSet) -> bool {
    let Some(first) = words.first() else {
        return false;
    };
    if chart
        .find(Special::PassedOver)
        .any(|(_, span)| span.end == first)
    {
        return true;
    }
    // In "wine not whisky", the negator belongs to what follows it.
    let clause = chart.passage.clause(first);
    let is_subject = chart.covered(Special::Copula).contains(first + 1);
    let reach_end = if is_subject {
        clause.end.min(first + SUBJECT_REACH_WORDS)
    } else {
        first
    };
    chart
        .passage
        .is_negated_within(WordSet::range(clause.start..reach_end))
}
