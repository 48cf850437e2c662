//! The face's layers: expression, lips, blinks, and lids that follow the eyes.

use nalgebra::SVector;
use nightcap_drama::{Expression, Face};

use super::repertoire::{Repertoire, Shapes};
use super::spring::{Spring, chance, smoothstep};
use crate::picture::SHAPE_SLOTS;

pub(super) type Weights = SVector<f32, SHAPE_SLOTS>;

/// Each phoneme, with the second at which it starts.
type Phonemes = [(char, f32)];

const BLINK_SECONDS: f32 = 0.2;
/// The lips start toward a phoneme this long before it, and leave it as slowly.
const GLIDE_SECONDS: f32 = 0.07;
/// One side of a face always moves a little less.
const ASYMMETRY: f32 = 0.82;
/// The shapes are mild, and read well some way past their own full strength.
const MOST_WEIGHT: f32 = 1.6;

pub(super) struct FaceLayers {
    expressions: Vec<Weights>,
    /// Each viseme's phonemes, shape and dominance.
    visemes: Vec<(String, Weights, f32)>,
    /// 1 for the shapes that speech needs for itself.
    of_the_lips: Weights,
    blink: Weights,
    brows: Weights,
    /// For looking up, and down.
    lids: [Weights; 2],
    expression: Spring<SHAPE_SLOTS>,
    lips: Spring<SHAPE_SLOTS>,
    /// How much is being said, how far the brows are raised, and how far the eyes are shut.
    speaking: Spring<3>,
    seed: u32,
    blinked: f32,
    next_blink: f32,
}

/// What the face is to show just now.
pub(super) struct Showing<'a> {
    pub face: Face,
    /// The phonemes being spoken, the seconds into them, and their force.
    pub speech: Option<(&'a Phonemes, f32, f32)>,
    pub is_stressing: bool,
    /// In radians, upward.
    pub eye_pitch: f32,
    /// The eyes have just jumped a long way, which usually brings a blink.
    pub has_turned: bool,
    pub has_eyes_shut: bool,
}

impl FaceLayers {
    pub fn new(repertoire: &Repertoire, slots: &[&str], seed: u32) -> FaceLayers {
        let weaker = if seed.is_multiple_of(2) {
            "Left"
        } else {
            "Right"
        };
        let resolve = |shapes: &Shapes, asymmetry: f32| {
            Weights::from_fn(|slot, _| {
                let name = slots.get(slot).copied().unwrap_or_default();
                let both = shapes
                    .get(name.trim_end_matches("Left").trim_end_matches("Right"))
                    .map(|weight| {
                        weight
                            * if name.ends_with(weaker) {
                                asymmetry
                            } else {
                                1.0
                            }
                    });
                shapes.get(name).copied().or(both).unwrap_or(0.0)
            })
        };
        let only = |names: &[&str]| {
            resolve(
                &names.iter().map(|name| ((*name).to_owned(), 1.0)).collect(),
                1.0,
            )
        };
        FaceLayers {
            expressions: Expression::words()
                .map(|word| {
                    repertoire
                        .faces
                        .get(word)
                        .map_or(Weights::zeros(), |shapes| resolve(shapes, ASYMMETRY))
                })
                .collect(),
            visemes: repertoire
                .visemes
                .iter()
                .map(|viseme| {
                    (
                        viseme.phonemes.clone(),
                        resolve(&viseme.shapes, 1.0),
                        viseme.dominance,
                    )
                })
                .collect(),
            of_the_lips: only(&[
                "jawOpen",
                "mouthPress",
                "mouthUpperUp",
                "mouthLowerDown",
                "mouthShrugLower",
                "mouthRollLower",
                "mouthPucker",
                "mouthFunnel",
            ]) + only(&["mouthSmile", "mouthStretch"]) * 0.35,
            blink: only(&["eyeBlink"]),
            brows: only(&["browInnerUp", "browOuterUp"]),
            lids: [only(&["eyeLookUp"]), only(&["eyeLookDown"])],
            expression: Spring::at(Weights::zeros()),
            lips: Spring::at(Weights::zeros()),
            speaking: Spring::at([0.0; 3]),
            seed,
            blinked: -1.0,
            next_blink: chance(seed, 0) * 3.0,
        }
    }

    /// Each phoneme pulls the lips its way while it is near, as hard as it is dominant.
    fn mouth(&self, phonemes: &[(char, f32)], seconds: f32) -> Weights {
        let (mut sum, mut total) = (Weights::zeros(), 0.05);
        let first = phonemes
            .partition_point(|(_, start)| *start < seconds - GLIDE_SECONDS)
            .saturating_sub(1);
        for (index, (sign, start)) in phonemes
            .iter()
            .enumerate()
            .skip(first)
            .take_while(|(_, (_, start))| *start < seconds + GLIDE_SECONDS)
        {
            let end = phonemes
                .get(index + 1)
                .map_or(start + 0.15, |(_, next)| *next);
            let nearness = smoothstep(1.0 - (start - seconds).max(seconds - end) / GLIDE_SECONDS);
            let viseme = self
                .visemes
                .iter()
                .find(|(signs, ..)| signs.contains(*sign));
            let pull = viseme.map_or(1.0, |(.., dominance)| *dominance) * nearness * nearness;
            sum += viseme.map_or(Weights::zeros(), |(_, shape, _)| shape * pull);
            total += pull;
        }
        sum / total
    }

    pub fn update(&mut self, showing: &Showing, time: f32, seconds: f32) -> Weights {
        const LIP_RATE: f32 = 70.0;
        let Face {
            main,
            mixed,
            strength,
        } = showing.face;
        let main = self.expressions[main as usize];
        let wanted = mixed.map_or(main, |mixed| {
            (main + self.expressions[mixed as usize]) * 0.7
        }) * strength
            / 0.8;
        let expression = self.expression.chase(wanted, 11.0, seconds);
        // The lips are read a little ahead, to make up for their own smoothing.
        let mouth = showing
            .speech
            .map_or(Weights::zeros(), |(phonemes, at, force)| {
                self.mouth(phonemes, at + 2.0 / LIP_RATE) * (0.6 + 0.4 * force)
            });
        let lips = self.lips.chase(mouth, LIP_RATE, seconds);
        let speaking = self.speaking.chase(
            [
                showing.speech.is_some(),
                showing.is_stressing,
                showing.has_eyes_shut,
            ]
            .map(|is| f32::from(u8::from(is))),
            18.0,
            seconds,
        );
        if time >= self.next_blink || (showing.has_turned && time - self.blinked > 1.2) {
            (self.blinked, self.next_blink) =
                (time, time + 1.6 + 3.6 * chance(self.seed, time as u32));
        }
        let through = (time - self.blinked) / BLINK_SECONDS;
        let closed = smoothstep(through / 0.35)
            .min(smoothstep((1.0 - through) / 0.6))
            .max(speaking.z);
        let lids = self.lids[usize::from(showing.eye_pitch < 0.0)]
            * (showing.eye_pitch.abs() / 0.6).min(1.0)
            * (1.0 - closed);
        let open = expression
            - expression.component_mul(&self.of_the_lips) * speaking.x
            - expression.component_mul(&self.blink) * closed;
        (open + lips + lids + self.blink * closed + self.brows * speaking.y * 0.3)
            .map(|weight| weight.clamp(0.0, MOST_WEIGHT))
    }
}
