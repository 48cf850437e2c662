//! Chooses among the replies on offer by the meaning of their prompts.
//!
//! A prompt's score is mostly the cosine to the mean of its sentences, which is steadier than the cosine to
//! any one of them. That holds for subjects that lie far from everyday talk, such as a train's times. Among
//! short, personal remarks everything is somewhat near everything, and "I like the clock" is halfway to "who gave
//! you the clock?". So the nearer a story's prompts lie to the library's examples of everyday talk, the more its
//! words must match one sentence, and the higher the bar.
//!
//! Embeddings barely see negation, or who does what to whom, so the rules check those.

use std::ops::Range;

use anyhow::Result;
use nightcap_drama::{Diagnostic, PromptId};

use super::Understander;
use super::sentence::{Person, Sentence};
use super::words::normalise;
use crate::models::embedding_cache::EmbeddingCache;
use crate::models::minilm::{Embedding, cosine, unit};

/// Each of these goes from its start to its end as the prompts' mean cosine to everyday talk goes through `CROWDED`.
const CROWDED: Range<f32> = 0.40..0.46;
const BAR: Range<f32> = 0.41..0.67;
const NEAREST_SHARE: Range<f32> = 0.2..0.8;
const MOST_SAMPLED_PROMPTS: usize = 64;
/// Sentences that have little in common have a poor mean, so one that is near enough counts alone, less this.
const LONE_SENTENCE_COST: f32 = 0.15;
/// What is taken off where the words ask and all of the prompt's sentences tell, or the other way round.
/// Speech has no question marks, so that cannot be told of fewer words than these.
const OTHER_MOOD_COST: Range<f32> = 0.05..0.2;
const LEAST_SENTENCE_WORDS: usize = 3;
/// What is taken off where the words ask "why" and none of the prompt's sentences does, and so on.
const OTHER_QUESTION_COST: Range<f32> = 0.05..0.12;
/// What is taken off where the rules are sure that the words praise, soothe and so on, and no sentence does.
const OTHER_ACT_COST: Range<f32> = 0.0..0.12;
/// What is taken off where the words are about the visitor, and no sentence is.
const OWN_AFFAIR_COST: Range<f32> = 0.0..0.06;
/// The score of "how come?" for the prompt "why".
pub(super) const SAME_KIND: f32 = 0.9;
/// A sentence at least this near, which says the opposite, is what made the prompt seem to fit...
const MISLEADING: Range<f32> = 0.75..0.6;
/// ...unless one that agrees is within this of it.
const AGREEING_SLACK: f32 = 0.12;
/// Up to these lengths, sentences are opposed by having another person, by swapping two, or by a "not".
const MOST_TWIN_WORDS: usize = 5;
const MOST_SWAPPED_WORDS: usize = 7;
const MOST_CONTRARY_WORDS: usize = 10;
/// Prompts whose means are nearer than this cannot be told apart.
const TOO_ALIKE: f32 = 0.9;

struct Group {
    sentences: Vec<Sentence>,
    mean: Option<Embedding>,
}

/// The prompts of one story, read and embedded.
#[derive(Default)]
pub(super) struct Prompts {
    groups: Vec<Group>,
    /// From 0 to 1: how near they lie to everyday talk.
    crowding: f32,
}

/// How well words fit one prompt.
#[derive(Clone, Copy)]
pub(super) struct Fit {
    pub prompt: PromptId,
    pub score: f32,
    /// The cosine to its nearest sentence.
    pub nearest: f32,
    /// The words say the opposite of that sentence, or say it of other people.
    pub is_opposite: bool,
}

/// Whether two sentences that share their words could still not mean the same.
fn are_at_odds(one: &Sentence, other: &Sentence) -> bool {
    let length = one.words.len().max(other.words.len());
    let has_swapped_people = match (one.people.as_slice(), other.people.as_slice()) {
        ([first, second, ..], [third, fourth, ..]) if first == fourth && second == third => true,
        // "Do you like her" is not "do you like me".
        ([first, second], [third, fourth]) => {
            first == third && (*second == Person::Visitor) != (*fourth == Person::Visitor)
        }
        ([Person::Visitor], [Person::You]) | ([Person::You], [Person::Visitor]) => {
            length <= MOST_TWIN_WORDS
        }
        _ => false,
    };
    let is_contrary = match one.warmth() * other.warmth() {
        // "Don't you love her?" asks what "do you love her?" does.
        0 => one.is_negated != other.is_negated && !(one.is_question() && other.is_question()),
        agreement => agreement < 0,
    };
    // In longer sentences, "I need you to" and "I can't see why" are mostly a frame.
    (has_swapped_people && length <= MOST_SWAPPED_WORDS)
        || (is_contrary && length <= MOST_CONTRARY_WORDS)
}

impl Prompts {
    pub fn new(understander: &Understander, cache: &mut EmbeddingCache) -> Result<Prompts> {
        let mut groups = Vec::new();
        for prompt in &understander.story.hearing.prompts {
            let sentences: Vec<Sentence> = prompt
                .sentences
                .iter()
                .map(|text| understander.sentence_by_rules(&normalise(text)))
                .collect();
            let mut sum = None;
            for sentence in &sentences {
                let embedding = understander
                    .model()
                    .map(|model| cache.embed(&sentence.gist, model))
                    .transpose()?;
                sentence.embedding.get_or_init(|| embedding);
                if let Some(embedding) = embedding {
                    let sum: &mut Embedding = sum.get_or_insert([0.0; _]);
                    sum.iter_mut()
                        .zip(embedding)
                        .for_each(|(total, value)| *total += value);
                }
            }
            groups.push(Group {
                sentences,
                mean: sum.map(unit),
            });
        }
        let sampled = groups
            .iter()
            .step_by(groups.len().div_ceil(MOST_SAMPLED_PROMPTS).max(1));
        let cosines: Vec<f32> = sampled
            .filter_map(|group| {
                Some(
                    understander
                        .neighbours
                        .as_ref()?
                        .crowding(group.mean.as_ref()?),
                )
            })
            .collect();
        let mean = cosines.iter().sum::<f32>() / cosines.len().max(1) as f32;
        let crowding = ((mean - CROWDED.start) / (CROWDED.end - CROWDED.start)).clamp(0.0, 1.0);
        Ok(Prompts { groups, crowding })
    }

    /// The value that suits this story's prompts.
    pub fn scaled(&self, range: Range<f32>) -> f32 {
        range.start + (range.end - range.start) * self.crowding
    }

    /// The score at which a prompt is chosen.
    pub fn bar(&self) -> f32 {
        self.scaled(BAR)
    }

    /// Without an embedding, only the very words of a prompt fit it.
    pub fn fit(&self, prompt: PromptId, words: &Sentence, embedding: Option<&Embedding>) -> Fit {
        let mut fit = Fit {
            prompt,
            score: 0.0,
            nearest: 0.0,
            is_opposite: false,
        };
        let Some(group) = self.groups.get(prompt.index()) else {
            return fit;
        };
        let mut agreeing: f32 = 0.0;
        for sentence in &group.sentences {
            let own = sentence.embedding.get().and_then(Option::as_ref);
            let mut nearness = embedding
                .zip(own)
                .map_or(0.0, |(one, other)| cosine(one, other));
            if sentence.gist == words.gist {
                nearness = 1.0;
            } else if sentence
                .bare_kind()
                .is_some_and(|kind| words.bare_kind() == Some(kind))
            {
                nearness = nearness.max(SAME_KIND);
            }
            fit.nearest = fit.nearest.max(nearness);
            if !are_at_odds(sentence, words) {
                agreeing = agreeing.max(nearness);
            }
        }
        let to_mean = embedding
            .zip(group.mean.as_ref())
            .map_or(0.0, |(one, mean)| cosine(one, mean));
        let blend = to_mean + (fit.nearest - to_mean) * self.scaled(NEAREST_SHARE);
        fit.score = if fit.nearest == 1.0 {
            1.0
        } else {
            blend.max(fit.nearest - LONE_SENTENCE_COST)
        };
        if fit.nearest < 1.0 {
            fit.score -= self.cost_of_differences(group, words, fit.nearest);
        }
        fit.is_opposite =
            fit.nearest >= self.scaled(MISLEADING) && agreeing < fit.nearest - AGREEING_SLACK;
        fit
    }

    /// What the rules take off for ways in which the words differ from all of a prompt's sentences.
    fn cost_of_differences(&self, group: &Group, words: &Sentence, nearest: f32) -> f32 {
        let no_sentence = |test: &dyn Fn(&Sentence) -> bool| !group.sentences.iter().any(test);
        let is_whole_sentence = words.words.len() >= LEAST_SENTENCE_WORDS;
        let has_other_mood =
            is_whole_sentence && no_sentence(&|own| own.is_question() == words.is_question());
        let asks_otherwise = no_sentence(&|own| own.question_word == words.question_word);
        let lacks_act =
            |act: &str| no_sentence(&|own| own.reading.acts.iter().any(|other| other.act == act));
        let is_of_visitor = |sentence: &Sentence| sentence.people.contains(&Person::Visitor);
        let is_paraphrase = nearest >= SAME_KIND;
        let differences = [
            (has_other_mood, OTHER_MOOD_COST),
            (
                !has_other_mood && !is_paraphrase && asks_otherwise,
                OTHER_QUESTION_COST,
            ),
            (
                !is_paraphrase && words.firm_act().is_some_and(lacks_act),
                OTHER_ACT_COST,
            ),
            (
                is_of_visitor(words) && no_sentence(&is_of_visitor),
                OWN_AFFAIR_COST,
            ),
        ];
        differences
            .into_iter()
            .filter(|(differs, _)| *differs)
            .map(|(_, cost)| self.scaled(cost))
            .sum()
    }

    /// A warning for each two prompts that are on offer together, and too alike to tell apart.
    pub fn clashes(&self, understander: &Understander) -> Vec<Diagnostic> {
        let written = &understander.story.hearing.prompts;
        let mut pairs = std::collections::BTreeSet::new();
        for rivals in understander.story.rival_prompts() {
            for one in &rivals {
                pairs.extend(
                    rivals
                        .iter()
                        .filter(|other| one < *other)
                        .map(|other| (one.index(), other.index())),
                );
            }
        }
        let clashes = pairs.into_iter().filter_map(|(one, other)| {
            let (sentence, rival) = self.groups[other].twin_in(&self.groups[one])?;
            let message = format!("the prompt \"{sentence}\" is too like \"{rival}\" at {}", written[one].at);
            let help = "join the two replies, give one a `when`, or reword the prompts toward what differs";
            Some(written[other].at.warning(message, help))
        });
        clashes.collect()
    }
}

impl Group {
    /// A sentence of each, where the two groups share one or mean the same as wholes.
    fn twin_in<'a>(&'a self, rival: &'a Group) -> Option<(&'a str, &'a str)> {
        let means = self.mean.as_ref().zip(rival.mean.as_ref());
        let are_alike = means.is_some_and(|(one, other)| cosine(one, other) > TOO_ALIKE);
        let pairs = || {
            self.sentences
                .iter()
                .flat_map(|one| rival.sentences.iter().map(move |other| (one, other)))
        };
        let shared = pairs().find(|(one, other)| one.gist == other.gist);
        let first = pairs()
            .next()
            .filter(|(one, other)| are_alike && !are_at_odds(one, other));
        shared
            .or(first)
            .map(|(one, other)| (one.text.as_str(), other.text.as_str()))
    }
}
