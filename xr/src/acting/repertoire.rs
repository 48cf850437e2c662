//! The key poses from which all acting is made. They are data, which `content` holds.

use std::collections::BTreeMap;

use nightcap_drama::{Expression, Gesture};
use serde::Deserialize;

/// Face shapes by name, with their weights. A name without `Left` or `Right` stands for both.
pub(super) type Shapes = BTreeMap<String, f32>;

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Repertoire {
    pub(super) faces: BTreeMap<String, Shapes>,
    pub(super) visemes: Vec<Viseme>,
    pub(super) hands: BTreeMap<String, HandKey>,
    pub(super) gestures: BTreeMap<String, Vec<Key>>,
    /// How someone stands with each expression, when no gesture says otherwise.
    pub(super) postures: BTreeMap<String, Key>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Viseme {
    pub phonemes: String,
    pub shapes: Shapes,
    /// How strongly it holds its own against its neighbours.
    pub dominance: f32,
}

/// A hand, from between the shoulders: outward, up and forward, in metres for an arm of 0.5 m.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct HandKey {
    pub wrist: [f32; 3],
    pub fingers: [f32; 3],
    pub palm: [f32; 3],
    /// Of the index finger, and of the other three, from 0, straight, to 1.
    pub curl: [f32; 2],
    /// The way that the elbow points.
    #[serde(default = "usual_elbow")]
    pub elbow: [f32; 3],
}

fn usual_elbow() -> [f32; 3] {
    [0.35, -0.6, -0.7]
}

/// What the body makes for from one moment of a gesture until the next key.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub(super) struct Key {
    /// A share of the gesture's length.
    pub at: f32,
    /// Names among the hands: for the leading hand, for the other, or for both.
    pub main: Option<String>,
    pub off: Option<String>,
    pub both: Option<String>,
    /// In degrees: nodding down, turning, and tilting.
    pub head: [f32; 3],
    /// In degrees: raising the shoulders, and leaning forward.
    pub shoulders: f32,
    pub lean: f32,
    /// Where the eyes go instead, in degrees up.
    pub eyes: Option<f32>,
}

impl Key {
    /// The hand that it names for each side, given which side leads.
    pub fn hands(&self, main: usize) -> impl Iterator<Item = (usize, &str)> {
        [(main, &self.main), (1 - main, &self.off)]
            .into_iter()
            .filter_map(|(side, name)| Some((side, name.as_deref().or(self.both.as_deref())?)))
    }
}

/// The hands that the animation itself uses.
const BUILT_IN_HANDS: [&str; 8] = [
    "pour",
    "rest",
    "lap",
    "carry",
    "drink",
    "reach",
    "talk",
    "talk_wide",
];

impl Repertoire {
    /// Says what is missing, if anything is.
    pub fn validate(&self) -> Result<(), String> {
        let named = self
            .gestures
            .values()
            .flatten()
            .chain(self.postures.values())
            .flat_map(|key| [&key.main, &key.off, &key.both])
            .flatten();
        let hand = named
            .map(String::as_str)
            .chain(BUILT_IN_HANDS)
            .find(|name| !self.hands.contains_key(*name));
        let face = Expression::words().find(|word| !self.faces.contains_key(*word));
        let gesture = Gesture::words().find(|word| !self.gestures.contains_key(*word));
        hand.or(face)
            .or(gesture)
            .map_or(Ok(()), |name| Err(format!("there is no pose for `{name}`")))
    }

    /// The key that holds at this share of a gesture.
    pub(super) fn key(&self, gesture: Gesture, progress: f32) -> Option<&Key> {
        self.gestures
            .get(gesture.word())?
            .iter()
            .rfind(|key| key.at <= progress)
            .filter(|_| progress < 1.0)
    }
}
