//! What is measured of the acting, and the spread of each measure.

use std::collections::BTreeMap;

use nightcap_playable::statistics::quantile;
use serde_json::{Value, json};

/// One thing that is measured. Lengths are noted in metres, and angles in degrees.
#[derive(Clone, Copy)]
pub(super) enum Measure {
    /// How far a planted foot is from where it landed.
    FootSlide,
    /// In one frame, the furthest that any joint lands from where its own speed was taking it.
    JointJump,
    /// From a standing pelvis to the nearest furniture.
    FurnitureClearance,
    /// By how much an eye that has settled on the visitor misses them.
    GazeError,
    /// The least gap between the lips round a p, a b or an m.
    LipsOnClosures,
    /// The gap between the lips on an open vowel.
    LipsOnOpenVowels,
    /// From the hand to a prop, as the story puts the prop in it.
    ReachError,
}

impl Measure {
    /// It ends in the unit in which the figure is given.
    fn name(self) -> &'static str {
        match self {
            Measure::FootSlide => "foot_slide_cm",
            Measure::JointJump => "joint_jump_cm",
            Measure::FurnitureClearance => "furniture_clearance_cm",
            Measure::GazeError => "gaze_error_degrees",
            Measure::LipsOnClosures => "lips_on_p_b_m_mm",
            Measure::LipsOnOpenVowels => "lips_on_open_vowels_mm",
            Measure::ReachError => "reach_error_cm",
        }
    }

    fn in_own_unit(self, value: f32) -> f32 {
        match self {
            Measure::GazeError => value,
            Measure::LipsOnClosures | Measure::LipsOnOpenVowels => value * 1000.0,
            Measure::FootSlide
            | Measure::JointJump
            | Measure::FurnitureClearance
            | Measure::ReachError => value * 100.0,
        }
    }
}

/// Every value that has been noted, by the name of its measure.
#[derive(Default)]
pub(super) struct Samples(BTreeMap<&'static str, Vec<f64>>);

impl Samples {
    pub fn note(&mut self, measure: Measure, value: f32) {
        let values = self.0.entry(measure.name()).or_default();
        values.push(measure.in_own_unit(value).into());
    }

    pub fn figures(&self) -> Value {
        self.0
            .iter()
            .map(|(name, values)| (*name, spread(values)))
            .collect()
    }
}

fn spread(values: &[f64]) -> Value {
    json!({
        "samples": values.len(),
        "least": quantile(values, 0.0),
        "median": quantile(values, 0.5),
        "p99": quantile(values, 0.99),
        "most": quantile(values, 1.0),
    })
}
