//! Scores how well words fit a prompt.
//!
//! A prompt's score is mostly the cosine to the mean of its sentences, which is steadier than the
//! cosine to any one of them. That holds for subjects that lie far from everyday talk, such as a
//! train's times. Among short, personal remarks everything is somewhat near everything, and "I like
//! the clock" is halfway to "who gave you the clock?". So the nearer a story's prompts lie to the
//! library's examples of everyday talk, the more its words must match one sentence, and the higher
//! the bar.

use std::ops::Range;

use anyhow::Result;
use nightcap_drama::hearing::Prompt;
use nightcap_drama::{ActName, PromptId};
use rayon::prelude::*;

use super::opposites::are_at_odds;
use crate::models::embedding::{Embedding, cosine, mean_direction};
use crate::models::embedding_cache::EmbeddingCache;
use crate::understanding::rules::{Sentence, Understander};
use crate::understanding::text::normalise;

/// A number that depends on how near a story's prompts lie to everyday talk.
#[derive(Clone, Copy)]
pub(super) struct ByCrowding {
    sparse: f32,
    crowded: f32,
}

impl ByCrowding {
    pub const fn new(sparse: f32, crowded: f32) -> ByCrowding {
        ByCrowding { sparse, crowded }
    }
}

/// The prompts' mean cosine to everyday talk, from where they are sparse to where they are crowded.
const CROWDING_COSINES: Range<f32> = 0.40..0.46;
const MOST_SAMPLED_PROMPTS: usize = 64;

/// The nearness of a sentence to the very same words.
pub(super) const EXACT: f32 = 1.0;
/// The nearness of "how come?" to "why".
pub(super) const PARAPHRASE: f32 = 0.9;
/// How much of a score comes from the nearest sentence, and not from the mean.
const NEAREST_SHARE: ByCrowding = ByCrowding::new(0.2, 0.8);
/// Sentences that have little in common have a poor mean, so the nearest counts alone, less this.
const LONE_SENTENCE_COST: f32 = 0.15;

/// Taken off where the words ask and all of the prompt's sentences tell, or the other way round.
const OTHER_MOOD_COST: ByCrowding = ByCrowding::new(0.05, 0.2);
/// Speech has no question marks, so the mood of fewer words cannot be told.
const LEAST_MOOD_WORDS: usize = 3;
/// Taken off where the words ask "why" and none of the prompt's sentences does, and so on.
const OTHER_QUESTION_COST: ByCrowding = ByCrowding::new(0.05, 0.12);
/// Taken off where the rules are sure that the words praise, or the like, and no sentence does.
const OTHER_ACT_COST: ByCrowding = ByCrowding::new(0.0, 0.12);
/// Taken off where the words surely ask for something to be done, and no sentence asks for that:
/// "let me hold the vase" is near to "do you like the vase", and must not get its reply.
const NO_REQUEST_COST: f32 = 0.15;
/// Taken off where the words are about the visitor, and no sentence is.
const OWN_AFFAIR_COST: ByCrowding = ByCrowding::new(0.0, 0.06);

/// A sentence at least this near, which says the opposite, is what made the prompt seem to fit...
const MISLEADING_NEARNESS: ByCrowding = ByCrowding::new(0.75, 0.6);
/// ...unless one that agrees is within this of it.
const AGREEING_SLACK: f32 = 0.12;

/// The prompts of one story, read and embedded.
pub(super) struct Prompts {
    /// By [`PromptId`].
    groups: Vec<Group>,
    /// From 0 to 1: how near they lie to everyday talk.
    crowding: f32,
}

/// The sentences of one prompt.
pub(super) struct Group {
    pub sentences: Vec<Sentence>,
    /// One for each sentence, or none without the sentence model.
    embeddings: Vec<Embedding>,
    pub mean: Option<Embedding>,
}

/// How well words fit one prompt.
#[derive(Clone, Copy)]
pub(super) struct Fit {
    pub prompt: PromptId,
    pub score: f32,
    /// The nearness of its nearest sentence.
    pub nearest: f32,
    /// The words say the opposite of that sentence, or say it of other people.
    pub is_opposite: bool,
}

impl Prompts {
    /// `cache` gets the embeddings that it lacks.
    pub fn new(rules: &Understander, cache: &mut EmbeddingCache) -> Result<Prompts> {
        // Tens of thousands of sentences take seconds of one core.
        let prompts = rules.story().hearing.prompts.par_iter();
        let read: Vec<_> = prompts.map(|prompt| sentences_of(prompt, rules)).collect();
        let mut groups = Vec::new();
        for sentences in read {
            groups.push(Group::new(sentences, rules, cache)?);
        }
        let crowding = crowding_of(&groups, rules);
        Ok(Prompts { groups, crowding })
    }

    /// It panics on a prompt of a larger story.
    pub fn group(&self, prompt: PromptId) -> &Group {
        &self.groups[prompt.index()]
    }

    /// The value that suits this story's prompts.
    pub fn scaled(&self, number: ByCrowding) -> f32 {
        number.sparse + (number.crowded - number.sparse) * self.crowding
    }

    /// Without an embedding of the words, only the very words of a prompt fit it.
    pub fn fit(&self, prompt: PromptId, words: &Sentence, embedding: Option<&Embedding>) -> Fit {
        let Some(group) = self.groups.get(prompt.index()) else {
            return Fit {
                prompt,
                score: 0.0,
                nearest: 0.0,
                is_opposite: false,
            };
        };
        let mut nearest: f32 = 0.0;
        let mut nearest_agreeing: f32 = 0.0;
        for (index, sentence) in group.sentences.iter().enumerate() {
            let cosine = cosine_or_zero(embedding, group.embeddings.get(index));
            let nearness = nearness(sentence, words, cosine);
            nearest = nearest.max(nearness);
            if !are_at_odds(sentence, words) {
                nearest_agreeing = nearest_agreeing.max(nearness);
            }
        }
        let to_mean = cosine_or_zero(embedding, group.mean.as_ref());
        let mut score = self.blend(to_mean, nearest);
        if nearest < EXACT {
            score -= self.cost_of_differences(group, words, nearest);
        }
        let could_mislead = nearest >= self.scaled(MISLEADING_NEARNESS);
        Fit {
            prompt,
            score,
            nearest,
            is_opposite: could_mislead && nearest_agreeing < nearest - AGREEING_SLACK,
        }
    }

    fn blend(&self, to_mean: f32, nearest: f32) -> f32 {
        if nearest == EXACT {
            return EXACT;
        }
        let blend = to_mean + (nearest - to_mean) * self.scaled(NEAREST_SHARE);
        blend.max(nearest - LONE_SENTENCE_COST)
    }

    /// What is taken off for the ways in which the words differ from all of a prompt's sentences.
    fn cost_of_differences(&self, group: &Group, words: &Sentence, nearest: f32) -> f32 {
        let is_paraphrase = nearest >= PARAPHRASE;
        let has_other_mood = words.words.len() >= LEAST_MOOD_WORDS
            && group.has_none(|own| own.is_question() == words.is_question());
        let asks_otherwise = group.has_none(|own| own.question_word == words.question_word);
        let lacks = |name: &ActName| group.has_none(|own| own.acts().any(|act| act.name == *name));

        let mut cost = 0.0;
        if has_other_mood {
            cost += self.scaled(OTHER_MOOD_COST);
        } else if !is_paraphrase && asks_otherwise {
            cost += self.scaled(OTHER_QUESTION_COST);
        }
        if !is_paraphrase && words.firm_act().is_some_and(lacks) {
            cost += self.scaled(OTHER_ACT_COST);
        }
        let is_not_asked = |verb: &str| group.has_none(|own| own.requested_verb() == Some(verb));
        if !is_paraphrase && words.requested_verb().is_some_and(is_not_asked) {
            cost += NO_REQUEST_COST;
        }
        if words.speaks_of_visitor() && group.has_none(Sentence::speaks_of_visitor) {
            cost += self.scaled(OWN_AFFAIR_COST);
        }
        cost
    }
}

impl Group {
    fn new(
        sentences: Vec<Sentence>,
        rules: &Understander,
        cache: &mut EmbeddingCache,
    ) -> Result<Group> {
        let mut embeddings = Vec::new();
        if let Some(model) = rules.model() {
            for sentence in &sentences {
                embeddings.push(cache.embed(&sentence.gist, model)?);
            }
        }
        let mean = (!embeddings.is_empty()).then(|| mean_direction(&embeddings));
        Ok(Group {
            sentences,
            embeddings,
            mean,
        })
    }

    fn has_none(&self, test: impl Fn(&Sentence) -> bool) -> bool {
        !self.sentences.iter().any(test)
    }
}

fn sentences_of(prompt: &Prompt, rules: &Understander) -> Vec<Sentence> {
    let read = |text: &String| rules.sentence_by_rules(&normalise(text));
    prompt.sentences.iter().map(read).collect()
}

/// From 0 to 1: how near an even sample of the prompts lies to the story's examples.
fn crowding_of(groups: &[Group], rules: &Understander) -> f32 {
    let Some(examples) = rules.examples() else {
        return 0.0;
    };
    let stride = groups.len().div_ceil(MOST_SAMPLED_PROMPTS).max(1);
    let sampled = groups.iter().step_by(stride);
    let means = sampled.filter_map(|group| group.mean.as_ref());
    let cosines: Vec<f32> = means.map(|mean| examples.crowding(mean)).collect();
    let mean_cosine = cosines.iter().sum::<f32>() / cosines.len().max(1) as f32;
    let Range { start, end } = CROWDING_COSINES;
    ((mean_cosine - start) / (end - start)).clamp(0.0, 1.0)
}

/// The cosine of two sentences, or more where the rules know them to mean the same.
fn nearness(one: &Sentence, other: &Sentence, cosine: f32) -> f32 {
    if one.gist == other.gist {
        return EXACT;
    }
    let bare_question = one.bare_question();
    if bare_question.is_some() && bare_question == other.bare_question() {
        cosine.max(PARAPHRASE)
    } else {
        cosine
    }
}

fn cosine_or_zero(one: Option<&Embedding>, other: Option<&Embedding>) -> f32 {
    one.zip(other)
        .map_or(0.0, |(one, other)| cosine(one, other))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::models::embedding::at_angle;
    use crate::understanding::test_story::rules_with;

    /// How words at this angle fit a prompt that has the one sentence "I like the rain".
    fn fit(text: &str, degrees: f32) -> Fit {
        let rules = rules_with("hear request = fetch, with verb give");
        let group = Group {
            sentences: vec![rules.sentence("I like the rain")],
            embeddings: vec![at_angle(0.0)],
            mean: Some(at_angle(0.0)),
        };
        let prompts = Prompts {
            groups: vec![group],
            crowding: 0.0,
        };
        let words = rules.sentence(text);
        prompts.fit(PromptId::from(0), &words, Some(&at_angle(degrees)))
    }

    #[test]
    fn the_very_words_fit_whatever_the_model_says() {
        assert_eq!(fit("i like the RAIN!", 90.0).score, EXACT);
    }

    #[test]
    fn a_question_fits_a_statement_less_well() {
        let told = fit("wet days are best", 60.0).score;
        let asked = fit("why are wet days best", 60.0).score;
        assert!((told - 0.5).abs() < 1e-6);
        assert!((told - asked - OTHER_MOOD_COST.sparse).abs() < 1e-6);
    }

    #[test]
    fn a_request_fits_a_remark_less_well() {
        let remark = fit("rain is best", 60.0).score;
        let request = fit("fetch some rain", 60.0).score;
        assert!((remark - request - NO_REQUEST_COST).abs() < 1e-6);
    }

    #[test]
    fn near_words_that_are_negated_are_its_opposite() {
        assert!(fit("I do not like the rain", 10.0).is_opposite);
        assert!(!fit("I do like the rain", 10.0).is_opposite);
    }
}
