//! Gathers what an answer says of each of a question's options.

use nightcap_drama::hearing::Alternative;
use nightcap_drama::{Act, Asked, CharacterId, Story, Warmth};

use super::naming::{character_called, character_meant, is_ruled_out, words_naming};
use super::story_reader::StoryReader;
use crate::models::pair_reader::Answer;
use crate::understanding::acts::called;
use crate::understanding::matching::{Chart, Special, WordSet};
use crate::understanding::rules::Sentence;

/// Each costs a run of the pair reader.
const MOST_OPTIONS_JUDGED: usize = 3;
/// What a mention counts for, beside the pair reader's verdict of -1 to 1.
const MENTION_WEIGHT: f32 = 0.4;
/// The score at which words fit a description: where they name no option, and where they do.
const LEAST_DESCRIBING_SCORE: f32 = 0.55;
const LEAST_DESCRIBING_SCORE_DESPITE_NAME: f32 = 0.78;
const ORDINALS: [Special; 3] = [Special::First, Special::Second, Special::Third];

/// What the words make of one option, before the pair reader is asked.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Stance {
    Unmentioned,
    Wanted,
    RuledOut,
    /// The words fit the writer's description of it, with this score.
    Described(f32),
}

/// What the words say of one option.
pub(super) struct Evidence {
    /// The words that name it.
    pub words: WordSet,
    pub stance: Stance,
    /// The pair reader's, if it was asked.
    pub answer: Option<Answer>,
}

impl Evidence {
    /// Above zero for the option, and below zero against it.
    pub fn score(&self) -> f32 {
        let stance = match self.stance {
            Stance::Unmentioned => 0.0,
            Stance::Wanted => 1.0,
            Stance::RuledOut => -1.0,
            // A description counts for more than a name that the words happen to hold.
            Stance::Described(score) => score / MENTION_WEIGHT,
        };
        match self.answer {
            Some(answer) => answer.yes + answer.yes_if - answer.no + stance * MENTION_WEIGHT,
            None => stance,
        }
    }
}

/// The evidence of names and ordinals, for each option in turn.
pub(super) fn mentions(chart: &Chart, sentence: &Sentence, asked: &Asked) -> Vec<Evidence> {
    let you = whom_you_means(sentence, asked);
    let mut namings = Vec::new();
    for (place, option) in asked.options.iter().enumerate() {
        let by_place = words_for_place(chart, place, asked.options.len());
        namings.push(by_place | words_naming(chart, &option.name, you));
    }
    // In "Ana, he's right" she is only spoken to. In "Ana, obviously" she is the answer.
    let called = called(chart);
    if namings.iter().any(|words| !words.is_within(called)) {
        for words in &mut namings {
            *words = words.without(called);
        }
    }

    let evidence = namings
        .into_iter()
        .zip(&asked.options)
        .map(|(words, option)| {
            let stance = if words.is_empty() {
                Stance::Unmentioned
            } else if sentence.acts().any(|act| blames(act, option)) || is_ruled_out(chart, words) {
                Stance::RuledOut
            } else {
                Stance::Wanted
            };
            Evidence {
                words,
                stance,
                answer: None,
            }
        });
    evidence.collect()
}

impl StoryReader {
    /// Counts the one option that the words describe best as mentioned.
    pub fn add_description(&self, sentence: &Sentence, asked: &Asked, evidence: &mut [Evidence]) {
        let least_score = if evidence.iter().all(|option| option.words.is_empty()) {
            LEAST_DESCRIBING_SCORE
        } else {
            LEAST_DESCRIBING_SCORE_DESPITE_NAME
        };
        let options = asked.options.iter().zip(evidence);
        let fits = options.filter_map(|(option, evidence)| {
            let fit = self.fit(option.description?, sentence);
            Some((fit, evidence))
        });
        let best = fits.max_by(|(one, _), (other, _)| one.score.total_cmp(&other.score));
        if let Some((fit, evidence)) = best
            && fit.score >= least_score
        {
            evidence.stance = if fit.is_opposite {
                Stance::RuledOut
            } else {
                Stance::Described(fit.score)
            };
        }
    }

    /// Puts each option to the pair reader as a yes-or-no question of its own.
    pub fn add_answers(
        &self,
        chart: &Chart,
        sentence: &Sentence,
        asked: &Asked,
        evidence: &mut [Evidence],
    ) {
        if asked.options.len() > MOST_OPTIONS_JUDGED {
            return;
        }
        let story = chart.story();
        let is_person = |option: &Alternative| character_called(story, &option.name).is_some();
        let words = if asked.options.iter().any(is_person) {
            with_names(chart, whom_you_means(sentence, asked))
        } else {
            sentence.text.clone()
        };
        for (option, evidence) in asked.options.iter().zip(evidence) {
            let question = format!("{} {}?", asked.text, spoken_name(story, option));
            let judgement = self.judge.judge(&question, &words);
            evidence.answer = judgement.map(|judgement| judgement.answer);
        }
    }
}

fn whom_you_means(sentence: &Sentence, asked: &Asked) -> Option<CharacterId> {
    sentence.addressee.or(asked.asker)
}

/// "The second one", "the last".
fn words_for_place(chart: &Chart, place: usize, option_count: usize) -> WordSet {
    let ordinal = ORDINALS.get(place).copied();
    let last = (place + 1 == option_count).then_some(Special::Last);
    WordSet::union(
        ordinal
            .into_iter()
            .chain(last)
            .map(|class| chart.covered(class)),
    )
}

/// Whether the act is hostile to the option, and is more than a "no".
fn blames(act: &Act, option: &Alternative) -> bool {
    let is_target = act
        .target
        .as_ref()
        .is_some_and(|name| name.word() == option.name);
    let is_topic = act
        .topic
        .as_ref()
        .is_some_and(|topic| topic.word() == option.name);
    (is_target || is_topic) && act.warmth() == Warmth::Hostile && !act.is_answer()
}

/// The words with a name for each "he", "she" and "you", since the pair reader does not know the
/// cast. A call is left out if anyone else is spoken of.
fn with_names(chart: &Chart, you: Option<CharacterId>) -> String {
    let passage = &chart.passage;
    let without_calls = passage.all().without(called(chart));
    let speaks_of_someone = without_calls
        .places()
        .any(|at| passage.people[at].is_some());
    let kept = if speaks_of_someone {
        without_calls
    } else {
        passage.all()
    };
    let name_or_word = |at: usize| match character_meant(chart, at, you) {
        Some(id) => chart.story().character(id).name.as_str(),
        None => passage.words[at].text.as_str(),
    };
    kept.places()
        .map(name_or_word)
        .collect::<Vec<_>>()
        .join(" ")
}

/// `red_wine` as "Red wine", and a character as captions give them.
fn spoken_name(story: &Story, option: &Alternative) -> String {
    if let Some(id) = character_called(story, &option.name) {
        return story.character(id).name.clone();
    }
    let name = option.name.replace('_', " ");
    let mut letters = name.chars();
    let capital = letters.next().into_iter().flat_map(char::to_uppercase);
    capital.chain(letters).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::understanding::test_story::rules_with;

    #[test]
    fn the_pair_reader_is_given_names_for_pronouns() {
        let rules = rules_with("");
        let named = |text: &str| {
            let sentence = rules.sentence(text);
            with_names(&rules.chart(&sentence), sentence.addressee)
        };
        assert_eq!(named("Ana, he loves you"), "Ben loves Ana");
        assert_eq!(named("Ana, obviously"), "Ana obviously");
    }
}
