//! The light that changes as a story plays: on what moves, and over the whole picture.

use nalgebra::{Point3, Vector3};
use nightcap_drama::Light;
use nightcap_model::Lighting;

use super::moment::{Moment, speaker};
use crate::math::{Spring, easing, one_if};
use crate::picture::{Grading, LocalLight};

/// How quickly a lamp's light comes and goes, as something passes in and out of its sight.
const LAMP_RATE: f32 = 5.0;
const MOOD_RATE: f32 = 1.4;
/// For each colour. Eyes adapt to lamplight, so some of its warmth is taken out.
const EXPOSURE: Vector3<f32> = Vector3::new(0.56, 0.64, 0.8);

const FULL_TENSION: f32 = 100.0;
/// Tension moves this much of the light from red to blue. A calm room is a little warm.
const TENSE_CHILL: f32 = 0.12;
const CALM_WARMTH: f32 = 0.03;
const CALM_CONTRAST: f32 = 0.15;
const TENSE_CONTRAST: f32 = 0.6;
/// Where the story names no focus, a room that is tenser than this closes in on whoever speaks.
const CLOSING_IN_STRAIN: f32 = 0.45;
const CLOSING_IN_DIMMING: f32 = 0.5;

/// Brings the light on something that moves up to date with its place.
pub(super) fn relight(
    light: &mut LocalLight,
    place: Point3<f32>,
    baked: &Lighting,
    moment: &Moment,
    seconds: f32,
) {
    [light.from_above, light.from_below] = baked.probes.at(place.xz());
    let eased = easing(LAMP_RATE, seconds);
    for (share, lamp) in light.lamp_shares.iter_mut().zip(&baked.lamps) {
        let lamp_place = Point3::from(lamp.position).xz();
        let is_lit = moment
            .stage
            .is_in_sight(moment.story, lamp_place, place.xz());
        *share += (one_if(is_lit) - *share) * eased;
    }
}

/// The picture's grading, on its way to what the story's cue and its tension ask for.
pub(super) struct Mood {
    colour: Spring<3>,
    contrast: Spring<1>,
    focus: Spring<3>,
    dimming: Spring<1>,
}

impl Mood {
    pub fn neutral() -> Mood {
        Mood {
            colour: Spring::at([1.0; 3]),
            contrast: Spring::default(),
            focus: Spring::default(),
            dimming: Spring::default(),
        }
    }

    pub fn grading(&self) -> Grading {
        Grading {
            tint: self.colour.value.component_mul(&EXPOSURE),
            contrast: self.contrast.scalar(),
            focus: self.focus.value.into(),
            dimming: self.dimming.scalar(),
        }
    }

    /// `eyes` are the characters'.
    pub fn update(&mut self, moment: &Moment, eyes: &[Point3<f32>], seconds: f32) {
        let Moment { story, stage, .. } = *moment;
        let cue = stage.light;
        let strain = moment.tension / FULL_TENSION;

        let [red, green, blue] = colour_of(cue.mood);
        let chill = strain * TENSE_CHILL - CALM_WARMTH;
        let focus = match (cue.focus, speaker(stage)) {
            (Some(entity), _) => stage.focus(story, entity).coords,
            (None, Some(who)) => eyes[who.index()].coords,
            (None, None) => self.focus.value,
        };
        let dimming = match cue.focus {
            Some(_) => dimming_of(cue.mood),
            None => (strain - CLOSING_IN_STRAIN).max(0.0) * CLOSING_IN_DIMMING,
        };

        self.colour
            .chase([red - chill, green, blue + chill], MOOD_RATE, seconds);
        self.contrast
            .chase_scalar(CALM_CONTRAST + strain * TENSE_CONTRAST, MOOD_RATE, seconds);
        self.focus.chase(focus, MOOD_RATE, seconds);
        self.dimming.chase_scalar(dimming, MOOD_RATE, seconds);
    }
}

fn colour_of(light: Light) -> [f32; 3] {
    match light {
        Light::Normal => [1.0, 1.0, 1.0],
        Light::Warm => [1.06, 0.98, 0.88],
        Light::Cold => [0.84, 0.94, 1.14],
        Light::Dim => [0.68, 0.66, 0.7],
        Light::Stark => [1.0, 1.07, 1.22],
    }
}

/// The share of the light that is taken from what is far from the cue's focus.
fn dimming_of(light: Light) -> f32 {
    match light {
        Light::Normal => 0.15,
        Light::Warm => 0.2,
        Light::Cold => 0.25,
        Light::Dim => 0.4,
        Light::Stark => 0.55,
    }
}
