//! The key poses from which all acting is made. They are data, which `content` holds.

use std::collections::BTreeMap;

use nightcap_drama::{Expression, Gesture};
use serde::Deserialize;

use crate::side::Side;

/// Face shapes by name, with their weights. A name without `Left` or `Right` stands for both.
pub(crate) type Shapes = BTreeMap<String, f32>;

/// The faces, mouth shapes, hand poses and gestures that every actor knows.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Repertoire {
    pub(crate) faces: BTreeMap<String, Shapes>,
    pub(crate) visemes: Vec<Viseme>,
    hands: BTreeMap<String, HandKey>,
    gestures: BTreeMap<String, Vec<BodyKey>>,
    /// How someone stands with each expression, when no gesture says otherwise.
    postures: BTreeMap<String, BodyKey>,
}

/// The shape of the mouth for a group of phonemes that look alike.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Viseme {
    pub phonemes: String,
    pub shapes: Shapes,
    /// How strongly it holds its own against its neighbours.
    pub dominance: f32,
}

/// A hand, from between the shoulders: outward, up and forward, in metres for an arm of 0.5 m.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct HandKey {
    pub wrist: [f32; 3],
    /// The way that the fingers point.
    pub fingers: [f32; 3],
    /// The way that the palm faces.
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
pub(crate) struct BodyKey {
    /// A share of the gesture's length.
    at: f32,
    /// The name of the leading hand's pose.
    main: Option<String>,
    /// The name of the other hand's pose.
    off: Option<String>,
    /// The name of the pose for either hand that has none of its own.
    both: Option<String>,
    /// In degrees: nodding down, turning, and tilting.
    pub head: [f32; 3],
    /// How far the shoulders are raised, in degrees.
    pub shoulders: f32,
    /// In degrees, forward.
    pub lean: f32,
    /// Where the eyes go instead, in degrees up.
    pub eyes: Option<f32>,
}

impl BodyKey {
    /// The pose that it names for each side, if it names one.
    pub fn hands(&self, leading: Side) -> impl Iterator<Item = (Side, &str)> {
        [(leading, &self.main), (leading.other(), &self.off)]
            .into_iter()
            .filter_map(|(side, name)| {
                let name = name.as_deref().or(self.both.as_deref())?;
                Some((side, name))
            })
    }
}

/// The hand poses that the animation itself uses, and so every repertoire must have.
#[derive(Clone, Copy)]
pub(crate) enum StockHand {
    Pour,
    Rest,
    Lap,
    Carry,
    Drink,
    Reach,
    Talk,
    TalkWide,
}

impl StockHand {
    const ALL: [StockHand; 8] = [
        StockHand::Pour,
        StockHand::Rest,
        StockHand::Lap,
        StockHand::Carry,
        StockHand::Drink,
        StockHand::Reach,
        StockHand::Talk,
        StockHand::TalkWide,
    ];

    pub fn name(self) -> &'static str {
        match self {
            StockHand::Pour => "pour",
            StockHand::Rest => "rest",
            StockHand::Lap => "lap",
            StockHand::Carry => "carry",
            StockHand::Drink => "drink",
            StockHand::Reach => "reach",
            StockHand::Talk => "talk",
            StockHand::TalkWide => "talk_wide",
        }
    }
}

impl Repertoire {
    /// Says what is missing, if anything is. Only a repertoire that passes may be acted from.
    pub fn validate(&self) -> Result<(), String> {
        let keys = self
            .gestures
            .values()
            .flatten()
            .chain(self.postures.values());
        let named_hands = keys
            .flat_map(|key| [&key.main, &key.off, &key.both])
            .flatten();
        let missing_hand = named_hands
            .map(String::as_str)
            .chain(StockHand::ALL.map(StockHand::name))
            .find(|name| !self.hands.contains_key(*name));
        let missing_face = Expression::words().find(|word| !self.faces.contains_key(*word));
        let missing_gesture = Gesture::words().find(|word| !self.gestures.contains_key(*word));
        match missing_hand.or(missing_face).or(missing_gesture) {
            Some(name) => Err(format!("there is no pose for `{name}`")),
            None => Ok(()),
        }
    }

    /// The name must be a [`StockHand`]'s, or come from one of this repertoire's keys.
    pub(crate) fn hand(&self, name: &str) -> HandKey {
        self.hands[name]
    }

    /// How someone stands with this expression, if it shows in their stance.
    pub(crate) fn posture(&self, expression: Expression) -> Option<&BodyKey> {
        self.postures.get(expression.word())
    }

    /// The key that holds at this share of a gesture. A finished gesture has none.
    pub(crate) fn key(&self, gesture: Gesture, progress: f32) -> Option<&BodyKey> {
        let keys = self.gestures.get(gesture.word())?;
        let latest = keys.iter().rfind(|key| key.at <= progress);
        latest.filter(|_| progress < 1.0)
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    fn only_pointing() -> Repertoire {
        let keys = json!([{ "at": 0.2, "main": "aim", "both": "fist" }, { "at": 0.6, "lean": 5 }]);
        let repertoire = json!({
            "faces": {}, "visemes": [], "hands": {}, "postures": {},
            "gestures": { (Gesture::Point.word()): keys },
        });
        serde_json::from_value(repertoire).unwrap()
    }

    #[test]
    fn a_key_holds_until_the_next_or_the_end() {
        let repertoire = only_pointing();
        let start_of_key = |progress| Some(repertoire.key(Gesture::Point, progress)?.at);
        let starts = [0.1, 0.5, 0.9, 1.0].map(start_of_key);
        assert_eq!(starts, [None, Some(0.2), Some(0.6), None]);
    }

    #[test]
    fn a_hand_without_a_pose_of_its_own_takes_the_shared_one() {
        let repertoire = only_pointing();
        let key = repertoire.key(Gesture::Point, 0.3).unwrap();
        let hands: Vec<_> = key.hands(Side::Right).collect();
        assert_eq!(hands, [(Side::Right, "aim"), (Side::Left, "fist")]);
    }

    #[test]
    fn a_missing_pose_is_named() {
        let refusal = only_pointing().validate().unwrap_err();
        assert_eq!(refusal, "there is no pose for `aim`");
    }
}
