//! Adds up the face's layers: expression, lips, blinks, brows, and lids that follow the eyes.

use nightcap_drama::{Expression, Face};

use super::blink::Blinks;
use super::face_shapes::{Slots, Weights};
use super::gaze::Look;
use super::lip_sync::LipSync;
use super::situation::Situation;
use crate::assets::SHAPE_SLOTS;
use crate::math::{Spring, one_if};
use crate::repertoire::Repertoire;
use crate::side::Side;

const EXPRESSION_RATE: f32 = 11.0;
const LIP_RATE: f32 = 70.0;
const LAYER_RATE: f32 = 18.0;
/// The lips are read this far ahead, to make up for their own smoothing.
const LIP_LEAD_SECONDS: f32 = 2.0 / LIP_RATE;

/// The strength at which an expression is as the repertoire gives it.
const WRITTEN_STRENGTH: f32 = 0.8;
/// Each of two mixed expressions has this share of its own strength.
const MIXED_SHARE: f32 = 0.7;
/// The shapes are mild, and read well some way past their own full strength.
const MOST_WEIGHT: f32 = 1.6;
/// The brows rise this much on a stressed word.
const STRESS_BROWS: f32 = 0.3;
/// The lids have followed the eyes as far as they can at this angle.
const FULL_LIDS_RADIANS: f32 = 0.6;

/// Speech takes these shapes from the expression altogether.
const NEEDED_FOR_SPEECH: [&str; 8] = [
    "jawOpen",
    "mouthPress",
    "mouthUpperUp",
    "mouthLowerDown",
    "mouthShrugLower",
    "mouthRollLower",
    "mouthPucker",
    "mouthFunnel",
];
/// It takes only a share of these, so that someone can talk through a smile.
const SHARED_WITH_SPEECH: [&str; 2] = ["mouthSmile", "mouthStretch"];
const SPEECH_SHARE: f32 = 0.35;

/// The shapes that the layers are made of, in one model's slots.
struct Palette {
    /// In the order of [`Expression`].
    expressions: Vec<Weights>,
    /// The share of each shape that speech takes from the expression.
    taken_by_speech: Weights,
    blink: Weights,
    brows_up: Weights,
    lids_up: Weights,
    lids_down: Weights,
}

impl Palette {
    fn new(repertoire: &Repertoire, slots: Slots, weaker: Side) -> Palette {
        let expressions = Expression::words().map(|word| match repertoire.faces.get(word) {
            Some(shapes) => slots.lopsided(shapes, weaker),
            None => Weights::zeros(),
        });
        Palette {
            expressions: expressions.collect(),
            taken_by_speech: slots.only(&NEEDED_FOR_SPEECH)
                + slots.only(&SHARED_WITH_SPEECH) * SPEECH_SHARE,
            blink: slots.only(&["eyeBlink"]),
            brows_up: slots.only(&["browInnerUp", "browOuterUp"]),
            lids_up: slots.only(&["eyeLookUp"]),
            lids_down: slots.only(&["eyeLookDown"]),
        }
    }

    fn expression(&self, face: Face) -> Weights {
        let main = self.expressions[face.main as usize];
        let whole = match face.mixed {
            Some(mixed) => (main + self.expressions[mixed as usize]) * MIXED_SHARE,
            None => main,
        };
        whole * face.strength / WRITTEN_STRENGTH
    }

    /// For eyes that are turned this many radians upward.
    fn lids(&self, eye_pitch: f32) -> Weights {
        let lids = if eye_pitch < 0.0 {
            self.lids_down
        } else {
            self.lids_up
        };
        lids * (eye_pitch.abs() / FULL_LIDS_RADIANS).min(1.0)
    }
}

/// One actor's face in motion.
pub(super) struct FaceLayers {
    palette: Palette,
    lip_sync: LipSync,
    blinks: Blinks,
    expression: Spring<SHAPE_SLOTS>,
    lips: Spring<SHAPE_SLOTS>,
    // Each of these eases between 0 and 1.
    speaking: Spring<1>,
    stressing: Spring<1>,
    eyes_shut: Spring<1>,
}

impl FaceLayers {
    pub fn new(repertoire: &Repertoire, slots: Slots, seed: u32) -> FaceLayers {
        let weaker = if seed.is_multiple_of(2) {
            Side::Left
        } else {
            Side::Right
        };
        FaceLayers {
            palette: Palette::new(repertoire, slots, weaker),
            lip_sync: LipSync::new(&repertoire.visemes, slots),
            blinks: Blinks::new(seed),
            expression: Spring::default(),
            lips: Spring::default(),
            speaking: Spring::default(),
            stressing: Spring::default(),
            eyes_shut: Spring::default(),
        }
    }

    /// Returns the weight of each face shape.
    pub fn update(
        &mut self,
        situation: &Situation,
        look: &Look,
        has_eyes_shut: bool,
        seconds: f32,
    ) -> Weights {
        let wanted = self.palette.expression(situation.body.face);
        let expression = self.expression.chase(wanted, EXPRESSION_RATE, seconds);
        let lips = self.lips.chase(self.mouth(situation), LIP_RATE, seconds);

        let ease =
            |layer: &mut Spring<1>, is_on| layer.chase_scalar(one_if(is_on), LAYER_RATE, seconds);
        let speaking = ease(&mut self.speaking, situation.line.is_some());
        let stressing = ease(&mut self.stressing, situation.is_stressing());
        let shut = ease(&mut self.eyes_shut, has_eyes_shut);
        let closed = self
            .blinks
            .update(situation.time, look.has_jumped)
            .max(shut);

        // The expression gives way where speech and closing eyes need the same shapes.
        let palette = &self.palette;
        let expression = expression
            - expression.component_mul(&palette.taken_by_speech) * speaking
            - expression.component_mul(&palette.blink) * closed;
        let lids = palette.lids(look.eye_pitch) * (1.0 - closed);
        let blink = palette.blink * closed;
        let brows = palette.brows_up * stressing * STRESS_BROWS;
        (expression + lips + lids + blink + brows).map(|weight| weight.clamp(0.0, MOST_WEIGHT))
    }

    fn mouth(&self, situation: &Situation) -> Weights {
        let Some(line) = situation.line else {
            return Weights::zeros();
        };
        let elapsed = situation.time - line.speech.started.seconds();
        let force = situation.story.line(line.speech.line).manner.force();
        // A whisper still moves the lips most of the way.
        let size = 0.6 + 0.4 * force;
        self.lip_sync
            .mouth_at(line.phonemes, elapsed + LIP_LEAD_SECONDS)
            * size
    }
}
