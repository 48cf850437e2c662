//! Finds what the words tell of the visitor, among the values that the story can remember.

use std::collections::BTreeMap;

use nightcap_drama::{Context, PromptId, Utterance};

use super::naming::{is_ruled_out, words_naming};
use super::prompts::Fit;
use super::story_reader::StoryReader;
use crate::understanding::matching::{Chart, Special};
use crate::understanding::rules::{Person, Sentence};

/// The score at which something is remembered when it was asked for, and when it was not.
const LEAST_ASKED_SCORE: f32 = 0.4;
const LEAST_UNASKED_SCORE: f32 = 0.62;
/// What naming a value adds to its score.
const NAMING_BONUS: f32 = 0.4;

/// A value that the words may tell.
struct Candidate {
    prompt: PromptId,
    least_score: f32,
}

impl StoryReader {
    /// Gives the utterance, for each memory, the one value that the words fit best.
    pub fn read_memories(&self, sentence: &Sentence, context: &Context, utterance: &mut Utterance) {
        let candidates = self.memory_candidates(sentence, context);
        let speaks_only_of_others = !sentence.people.is_empty() && !sentence.speaks_of_visitor();
        if candidates.is_empty() || speaks_only_of_others {
            return;
        }
        let chart = self.rules.chart(sentence);
        if chart.has(Special::SomeoneElseIs) {
            return;
        }

        let mut best_by_memory: BTreeMap<&str, Fit> = BTreeMap::new();
        for candidate in candidates {
            let Some(fit) = self.fit_of_value(candidate.prompt, sentence, &chart) else {
                continue;
            };
            let memory = self.prompt(fit.prompt).owner.as_str();
            let rival = best_by_memory.get(memory);
            let is_best = rival.is_none_or(|rival| fit.score > rival.score);
            if is_best && fit.score >= candidate.least_score && !fit.is_opposite {
                best_by_memory.insert(memory, fit);
            }
        }
        for fit in best_by_memory.values() {
            utterance
                .reasons
                .push(format!("remembered: {}", self.describe(fit)));
            utterance.told.push(fit.prompt);
        }
    }

    /// The values that were asked for, and any on offer if the visitor tells of themselves.
    fn memory_candidates(&self, sentence: &Sentence, context: &Context) -> Vec<Candidate> {
        let mut candidates = Vec::new();
        if let Some(asked) = &context.asked {
            candidates.extend(asked.memories.iter().map(|&prompt| Candidate {
                prompt,
                least_score: LEAST_ASKED_SCORE,
            }));
        }
        if sentence.people.first() == Some(&Person::Visitor) && !sentence.is_question() {
            let on_offer = context
                .offers
                .iter()
                .filter(|prompt| self.is_memory(**prompt));
            candidates.extend(on_offer.map(|&prompt| Candidate {
                prompt,
                least_score: LEAST_UNASKED_SCORE,
            }));
        }
        candidates
    }

    /// `None` if the prompt is no memory's.
    fn fit_of_value(&self, prompt: PromptId, sentence: &Sentence, chart: &Chart) -> Option<Fit> {
        let value = self.prompt(prompt).memory.as_ref()?;
        let mut fit = self.fit(prompt, sentence);
        let naming = words_naming(chart, &value.name, None);
        if is_ruled_out(chart, naming) {
            fit.is_opposite = true;
        } else if !naming.is_empty() {
            fit.score += NAMING_BONUS;
        }
        Some(fit)
    }
}

#[cfg(test)]
mod tests {
    use nightcap_drama::Asked;

    use super::*;
    use crate::understanding::test_story::interpreter_with;

    const JOBS: &str = r#"
words someone_else_is = my sister is
remember job as nurse "I work on a ward", teacher "I teach"
"#;

    /// The places of the values that are remembered, when a question asks for either.
    fn told(text: &str) -> Vec<usize> {
        let asked = Asked {
            memories: vec![PromptId::from(0), PromptId::from(1)],
            ..Asked::default()
        };
        let context = Context {
            asked: Some(asked),
            ..Context::default()
        };
        let utterance = interpreter_with(JOBS).read(text, &context);
        utterance.told.into_iter().map(PromptId::index).collect()
    }

    #[test]
    fn a_value_is_told_by_its_name_or_its_sentence() {
        assert_eq!(told("I am a nurse"), [0]);
        assert_eq!(told("I teach"), [1]);
    }

    #[test]
    fn what_is_denied_or_said_of_others_is_not_remembered() {
        assert!(told("I am not a nurse").is_empty());
        assert!(told("she is a nurse").is_empty());
        assert!(told("my sister is a nurse").is_empty());
    }
}
