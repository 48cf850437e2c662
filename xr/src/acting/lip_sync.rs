//! The shape of the mouth at a moment of a line.
//!
//! Each phoneme pulls the lips its way while it is near, as hard as it is dominant, and the pulls
//! are averaged. This is the dominance model of coarticulation, after Cohen and Massaro.

use super::face_shapes::{Slots, Weights};
use crate::math::smoothstep;
use crate::repertoire::Viseme;

/// The lips start toward a phoneme this long before it, and leave it as slowly.
const GLIDE_SECONDS: f32 = 0.07;
/// No next phoneme says when the last one ends.
const LAST_PHONEME_SECONDS: f32 = 0.15;
/// A mouth at rest always pulls this hard, and so wins where nothing is near.
const REST_DOMINANCE: f32 = 0.05;
/// A phoneme that has no shape pulls toward rest this hard.
const SHAPELESS_DOMINANCE: f32 = 1.0;

struct MouthShape {
    phonemes: String,
    weights: Weights,
    dominance: f32,
}

/// The visemes, fitted to one face.
pub(super) struct LipSync {
    shapes: Vec<MouthShape>,
}

impl LipSync {
    pub fn new(visemes: &[Viseme], slots: Slots) -> LipSync {
        let shapes = visemes.iter().map(|viseme| MouthShape {
            phonemes: viseme.phonemes.clone(),
            weights: slots.even(&viseme.shapes),
            dominance: viseme.dominance,
        });
        LipSync {
            shapes: shapes.collect(),
        }
    }

    /// Each phoneme comes with the second at which it starts.
    pub fn mouth_at(&self, phonemes: &[(char, f32)], time: f32) -> Weights {
        let long_begun = phonemes.partition_point(|(_, start)| *start < time - GLIDE_SECONDS);
        let near = (phonemes.iter().enumerate())
            .skip(long_begun.saturating_sub(1))
            .take_while(|(_, (_, start))| *start < time + GLIDE_SECONDS);

        let mut sum = Weights::zeros();
        let mut total_pull = REST_DOMINANCE;
        for (index, &(phoneme, start)) in near {
            let end = match phonemes.get(index + 1) {
                Some(&(_, next_start)) => next_start,
                None => start + LAST_PHONEME_SECONDS,
            };
            let seconds_off = (start - time).max(time - end);
            let nearness = smoothstep(1.0 - seconds_off / GLIDE_SECONDS);
            let shape = self
                .shapes
                .iter()
                .find(|shape| shape.phonemes.contains(phoneme));
            let dominance = shape.map_or(SHAPELESS_DOMINANCE, |shape| shape.dominance);
            let pull = dominance * nearness * nearness;
            if let Some(shape) = shape {
                sum += shape.weights * pull;
            }
            total_pull += pull;
        }
        sum / total_pull
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// How far the jaw is open at a moment of "ama".
    fn jaw_at(time: f32) -> f32 {
        let viseme = |phonemes: &str, jaw: f32, dominance: f32| Viseme {
            phonemes: phonemes.to_owned(),
            shapes: [("jawOpen".to_owned(), jaw)].into(),
            dominance,
        };
        let visemes = [viseme("a", 1.0, 1.0), viseme("pbm", 0.0, 20.0)];
        let lip_sync = LipSync::new(&visemes, Slots(&["jawOpen"]));
        lip_sync.mouth_at(&[('a', 0.0), ('m', 0.3), ('a', 0.34)], time)[0]
    }

    #[test]
    fn a_brief_dominant_consonant_closes_the_mouth_between_vowels() {
        assert!(jaw_at(0.15) > 0.9);
        assert!(jaw_at(0.32) < 0.1);
    }

    #[test]
    fn the_mouth_rests_after_the_line() {
        assert_eq!(jaw_at(1.0), 0.0);
    }
}
