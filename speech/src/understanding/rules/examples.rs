//! The fallback for words that no rule takes: the story's examples, compared by their embeddings.

use std::sync::Arc;

use anyhow::Result;
use nightcap_drama::Warmth;
use nightcap_drama::hearing::Example;

use super::voting::{Voter, vote};
use crate::models::embedding::{Embedding, cosine};
use crate::models::embedding_cache::EmbeddingCache;
use crate::models::minilm::MiniLm;
use crate::understanding::acts::{Finding, called, situate_in_passage};
use crate::understanding::matching::Chart;

/// How many of the nearest examples tell how crowded a place is.
const CROWD_SIZE: usize = 30;
/// What stands for any name, so that examples need none.
const ANY_NAME: &str = "she";

/// A story's examples, embedded.
pub struct Examples {
    model: Arc<MiniLm>,
    /// In the story's order.
    embedded: Vec<EmbeddedExample>,
}

struct EmbeddedExample {
    embedding: Embedding,
    is_negated: bool,
}

impl Examples {
    /// Takes a chart of each of the story's examples. `cache` gets the embeddings that it lacks.
    pub(super) fn new<'a>(
        charts: impl Iterator<Item = Chart<'a>>,
        model: Arc<MiniLm>,
        cache: &mut EmbeddingCache,
    ) -> Result<Examples> {
        let mut embedded = Vec::new();
        for chart in charts {
            embedded.push(EmbeddedExample {
                embedding: cache.embed(&gist(&chart), &model)?,
                is_negated: chart.passage.is_negated(),
            });
        }
        Ok(Examples { model, embedded })
    }

    pub(super) fn model(&self) -> &MiniLm {
        &self.model
    }

    /// The cosine to the nearest example of any act, or of none.
    pub fn nearest_cosine(&self, embedding: &Embedding) -> f32 {
        self.cosines(embedding).fold(0.0, f32::max)
    }

    /// The mean cosine to the few examples that lie nearest.
    pub fn crowding(&self, embedding: &Embedding) -> f32 {
        let mut cosines: Vec<f32> = self.cosines(embedding).collect();
        cosines.sort_by(|one, other| other.total_cmp(one));
        let sum: f32 = cosines.iter().take(CROWD_SIZE).sum();
        sum / CROWD_SIZE as f32
    }

    fn cosines(&self, embedding: &Embedding) -> impl Iterator<Item = f32> {
        let examples = self.embedded.iter();
        examples.map(move |example| cosine(&example.embedding, embedding))
    }

    /// The act that the nearest examples agree on, if they are near enough and mean one.
    pub(super) fn find_act(&self, chart: &Chart) -> Option<Finding> {
        let gist = gist(chart);
        if gist.is_empty() || self.embedded.is_empty() {
            return None;
        }
        let embedding = self.model.embed(&gist).ok()?;
        let is_negated = chart.passage.is_negated();

        let mut voters = Vec::with_capacity(self.embedded.len());
        for (example, embedded) in chart.story().hearing.examples.iter().zip(&self.embedded) {
            if embedded.is_negated == is_negated || survives_negation(example) {
                let cosine = cosine(&embedded.embedding, &embedding);
                voters.push(Voter { example, cosine });
            }
        }
        let winner = vote(voters)?;
        let Voter { example, cosine } = winner.voter;
        let mut act = example.act.clone()?;
        act.confidence = winner.confidence;
        let Example { text, at, .. } = example;
        Some(Finding {
            act: situate_in_passage(chart, act),
            reason: format!("the example \"{text}\" at {at}, with cosine {cosine:.2}"),
        })
    }
}

/// Embeddings barely notice "not", so an example that is friendly, hostile or has fields votes only
/// on words that are negated as it is.
fn survives_negation(example: &Example) -> bool {
    let act = example.act.as_ref();
    act.is_none_or(|act| act.warmth() == Warmth::Indifferent && act.fields.is_empty())
}

/// The words without names, and without those that only say who is spoken to.
fn gist(chart: &Chart) -> String {
    let passage = &chart.passage;
    let nameless = |at: usize| {
        if passage.names.contains(at) {
            ANY_NAME
        } else {
            passage.words[at].text.as_str()
        }
    };
    let kept = passage.all().without(called(chart));
    kept.places().map(nameless).collect::<Vec<_>>().join(" ")
}
