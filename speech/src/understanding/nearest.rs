//! The fallback for words that no rule takes: the nearest of the story's examples.

use std::sync::Arc;

use anyhow::Result;
use nightcap_drama::Act;

use super::Understander;
use super::acts::{Found, Reader};
use super::sentence::Sentence;
use super::words::normalise;
use crate::models::embedding_cache::EmbeddingCache;
use crate::models::minilm::{self, Embedding, MiniLm};

const CROWD: usize = 30;
/// Below this cosine, no example is near enough.
const THRESHOLD: f32 = 0.5;
const VOTERS: usize = 9;
/// A voter this much further off than the nearest counts for 1/e of it.
const VOTE_FALLOFF: f32 = 0.06;
/// Always below the confidence that sets off an urgent mix-in.
const MOST_CONFIDENCE: f32 = 0.7;

pub(super) struct Neighbours {
    model: Arc<MiniLm>,
    /// For each example, its embedding and whether it is negated.
    examples: Vec<(Embedding, bool)>,
}

/// The words without those that only say who is spoken to.
fn gist(reader: &Reader) -> String {
    let chart = &reader.chart;
    let called = reader.called();
    let kept = chart
        .words
        .iter()
        .enumerate()
        .filter(|(at, _)| called >> at & 1 == 0);
    kept.map(|(at, word)| {
        if chart.names >> at & 1 == 1 {
            "she"
        } else {
            &word.text
        }
    })
    .collect::<Vec<_>>()
    .join(" ")
}

impl Understander {
    /// Adds the fallback. The examples' embeddings come from `cache`, which gets those that it lacks.
    pub(super) fn learn_examples(
        &mut self,
        model: Arc<MiniLm>,
        cache: &mut EmbeddingCache,
    ) -> Result<()> {
        self.speller.dictionary = model.words().collect();
        let readers = self
            .story
            .hearing
            .examples
            .iter()
            .map(|example| self.reader(&self.clean(&normalise(&example.text))));
        let (texts, negations): (Vec<String>, Vec<bool>) = readers
            .map(|reader| (gist(&reader), reader.chart.is_negated()))
            .unzip();
        let embeddings: Vec<Embedding> = texts
            .iter()
            .map(|text| cache.embed(text, &model))
            .collect::<Result<_>>()?;
        let examples = embeddings.into_iter().zip(negations).collect();
        self.neighbours = Some(Neighbours { model, examples });
        Ok(())
    }

    pub(super) fn model(&self) -> Option<&MiniLm> {
        self.neighbours
            .as_ref()
            .map(|neighbours| &*neighbours.model)
    }

    /// `None` without the sentence model.
    pub(super) fn embedding<'a>(&self, sentence: &'a Sentence) -> Option<&'a Embedding> {
        sentence
            .embedding
            .get_or_init(|| self.model()?.embed(&sentence.gist).ok())
            .as_ref()
    }

    /// The cosine to the nearest example of any act, or of none.
    pub(super) fn nearest_example(&self, sentence: &Sentence) -> f32 {
        let Some((neighbours, embedding)) = self.neighbours.as_ref().zip(self.embedding(sentence))
        else {
            return 0.0;
        };
        neighbours
            .examples
            .iter()
            .map(|(example, _)| minilm::cosine(example, embedding))
            .fold(0.0, f32::max)
    }
}

impl Neighbours {
    /// The mean cosine to the few examples that lie nearest.
    pub fn crowding(&self, embedding: &Embedding) -> f32 {
        let mut cosines: Vec<f32> = self
            .examples
            .iter()
            .map(|(example, _)| minilm::cosine(example, embedding))
            .collect();
        cosines.sort_by(|one, other| other.total_cmp(one));
        cosines.iter().take(CROWD).sum::<f32>() / CROWD as f32
    }

    pub fn nearest(&self, reader: &Reader) -> Option<Found> {
        let text =
            Some(gist(reader)).filter(|text| !text.is_empty() && !self.examples.is_empty())?;
        let embedding = self.model.embed(&text).ok()?;
        // Embeddings barely notice "not", so an example that is friendly, hostile or has fields must agree on it.
        let usable = reader
            .story
            .hearing
            .examples
            .iter()
            .zip(&self.examples)
            .filter(|(example, (_, is_negated))| {
                *is_negated == reader.chart.is_negated()
                    || example
                        .act
                        .as_ref()
                        .is_none_or(|act| act.warmth() == 0 && act.fields.is_empty())
            });
        let cosine = |other: &Embedding| minilm::cosine(other, &embedding);
        let mut voters: Vec<_> = usable
            .map(|(example, (other, _))| (cosine(other), example))
            .collect();
        voters.sort_by(|a, b| b.0.total_cmp(&a.0));
        voters.truncate(VOTERS);
        let closest = voters.first()?.0;
        let weight = |cosine: f32| ((cosine - closest) / VOTE_FALLOFF).exp();
        let votes = |act: &Option<Act>| -> f32 {
            let agree = |other: &Option<Act>| {
                other.as_ref().map(|act| (&act.act, &act.fields))
                    == act.as_ref().map(|act| (&act.act, &act.fields))
            };
            voters
                .iter()
                .filter(|(_, example)| agree(&example.act))
                .map(|(cosine, _)| weight(*cosine))
                .sum()
        };
        let (cosine, example) = voters
            .iter()
            .rev()
            .max_by(|a, b| votes(&a.1.act).total_cmp(&votes(&b.1.act)))?;
        let act = example.act.clone().filter(|_| *cosine >= THRESHOLD)?;
        let share = votes(&example.act)
            / voters
                .iter()
                .map(|(cosine, _)| weight(*cosine))
                .sum::<f32>();
        let confidence =
            ((cosine * 0.6 + share * 0.25).min(MOST_CONFIDENCE) * 100.0).round() / 100.0;
        let reason = format!(
            "the example \"{}\" at {}, with cosine {cosine:.2}",
            example.text, example.at
        );
        Some((
            reader.situate(Act { confidence, ..act }, reader.chart.all(), 0, 0),
            reason,
        ))
    }
}
