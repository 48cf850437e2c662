//! What a click does at a desk, which depends on what the visitor looks at and what they carry.

use std::f32::consts::FRAC_PI_2;

use nalgebra::{Point3, Vector3};
use nightcap_drama::set::{self, Piece};
use nightcap_drama::{ActName, CharacterId, Entity, Story, ThingId};

use super::grasp::Grasp;
use super::surroundings::Surroundings;
use crate::math::least_by;

const HANDS: usize = 2;
const REACH_METRES: f32 = 1.45;
/// By this much the line of sight may miss a prop, from close by and from overhead.
const SLACK_METRES: f32 = 0.05;
const OVERHEAD_SLACK_METRES: f32 = 0.3;
/// Someone who looks further down than this puts a full cup down, and does not drink from it.
const DRINKING_PITCH_RADIANS: f32 = -0.3;

/// The parts of a person that can be clicked: where each is from the eyes, and its radius.
const LIPS_BELOW_METRES: f32 = 0.065;
const LIPS_RADIUS_METRES: f32 = 0.035;
const SHOULDER_ASIDE_METRES: f32 = 0.19;
const SHOULDER_BELOW_METRES: f32 = 0.24;
const SHOULDER_RADIUS_METRES: f32 = 0.1;
const FACE_RADIUS_METRES: f32 = 0.16;
const KISSING_METRES: f32 = 0.9;
/// From arm's length a hand on the shoulder comforts. From this near it becomes a hug.
const HUGGING_METRES: f32 = 0.62;

/// A place to put a prop is sought along the line of sight, in fewer than so many steps.
const PROBE_METRES: f32 = 0.05;
const PROBES: u16 = 24;
const OVERHEAD_PROBES: u16 = 300;

/// What a click would do.
#[derive(Clone, PartialEq)]
pub(super) enum Click {
    Knock,
    Take(ThingId),
    Put(ThingId),
    Drink,
    Give(ThingId, CharacterId),
    Touch(ActName, CharacterId),
}

impl Click {
    /// A few words that say it to the visitor.
    pub fn label(&self, story: &Story) -> String {
        let name_of = |thing: &ThingId| story.name_of(Entity::Thing(*thing)).replace('_', " ");
        match self {
            Click::Knock => "knock".to_owned(),
            Click::Drink => "drink".to_owned(),
            Click::Take(thing) => format!("pick up the {}", name_of(thing)),
            Click::Put(thing) => format!("put the {} down", name_of(thing)),
            Click::Give(thing, who) => format!(
                "give the {} to {}",
                name_of(thing),
                story.character(*who).name
            ),
            Click::Touch(act, who) => format!("{} {}", act.word(), story.character(*who).name),
        }
    }
}

/// The ray through the middle of the window.
pub(super) struct LineOfSight {
    pub head: Point3<f32>,
    pub gaze: Vector3<f32>,
    /// In radians, upward.
    pub pitch: f32,
    /// A director reaches everything, through any wall.
    pub is_overhead: bool,
}

impl LineOfSight {
    pub fn click(&self, surroundings: &Surroundings, grasp: &Grasp) -> Option<Click> {
        let Surroundings { story, stage, .. } = *surroundings;
        if grasp.carried(stage).count() < HANDS
            && let Some(prop) = self.prop(surroundings)
        {
            return Some(Click::Take(prop));
        }
        let carried = grasp.carried(stage).next();
        let is_usable =
            |seen: &Entity| !stage.visitor.is_unseen && self.reaches(stage.focus(story, *seen));
        match (stage.visitor.attention.filter(is_usable), carried) {
            (Some(Entity::Character(who)), _) => self.click_on_person(who, carried, surroundings),
            (Some(Entity::Thing(thing)), _) if surroundings.is_closed_door(thing) => {
                Some(Click::Knock)
            }
            (_, Some(cup))
                if stage.thing(cup).fill > 0.0 && self.pitch > DRINKING_PITCH_RADIANS =>
            {
                Some(Click::Drink)
            }
            _ => carried.map(Click::Put),
        }
    }

    /// Where it meets furniture or the floor, or else ends at arm's length.
    pub fn end(&self, story: &Story) -> Point3<f32> {
        let probes = if self.is_overhead {
            OVERHEAD_PROBES
        } else {
            PROBES
        };
        let points =
            (1..probes).map(|probe| self.head + self.gaze * f32::from(probe) * PROBE_METRES);
        let is_in_the_air = |point: &Point3<f32>| {
            let mut solids = story.set.pieces.iter().filter(|piece| piece.is_solid());
            point.y > 0.0 && solids.all(|piece| is_clear_of(piece, *point))
        };
        points.take_while(is_in_the_air).last().unwrap_or(self.head)
    }

    /// By how many metres it passes a point.
    fn miss(&self, point: Point3<f32>) -> f32 {
        (point - self.head).cross(&self.gaze).norm()
    }

    fn reaches(&self, point: Point3<f32>) -> bool {
        let offset = point - self.head;
        offset.dot(&self.gaze) > 0.0 && (self.is_overhead || offset.xz().norm() < REACH_METRES)
    }

    /// The prop within reach that it passes most nearly.
    fn prop(&self, surroundings: &Surroundings) -> Option<ThingId> {
        let slack = if self.is_overhead {
            OVERHEAD_SLACK_METRES
        } else {
            SLACK_METRES
        };
        let hits = surroundings.lying_props().filter(|prop| {
            let middle = surroundings.middle_of(*prop);
            let radius = surroundings.story.size_of(*prop).max() / 2.0;
            self.reaches(middle)
                && self.miss(middle) < radius + slack
                && (self.is_overhead || surroundings.is_in_sight(self.head.xz(), middle.xz()))
        });
        least_by(hits, |prop| self.miss(surroundings.middle_of(*prop)))
    }

    fn click_on_person(
        &self,
        who: CharacterId,
        carried: Option<ThingId>,
        surroundings: &Surroundings,
    ) -> Option<Click> {
        let stage = surroundings.stage;
        let eyes = surroundings.eyes[who.index()];
        let to_eyes = eyes - self.head;
        let lips = eyes - Vector3::y() * LIPS_BELOW_METRES;
        if self.miss(lips) < LIPS_RADIUS_METRES && to_eyes.norm() < KISSING_METRES {
            return Some(Click::Touch(ActName::Kiss, who));
        }

        let aside = set::forward(stage.body(who).heading + FRAC_PI_2) * SHOULDER_ASIDE_METRES;
        let shoulders = [aside, -aside]
            .map(|aside| eyes + Vector3::new(aside.x, -SHOULDER_BELOW_METRES, aside.y));
        if shoulders
            .into_iter()
            .any(|shoulder| self.miss(shoulder) < SHOULDER_RADIUS_METRES)
        {
            let is_close = to_eyes.xz().norm() < HUGGING_METRES;
            let act = if is_close {
                ActName::Hug
            } else {
                ActName::Comfort
            };
            return Some(Click::Touch(act, who));
        }

        if self.miss(eyes) < FACE_RADIUS_METRES {
            return None;
        }
        match carried {
            Some(thing) => stage
                .has_free_hand(Entity::Character(who))
                .then_some(Click::Give(thing, who)),
            None => Some(Click::Touch(ActName::Hug, who)),
        }
    }
}

fn is_clear_of(piece: &Piece, point: Point3<f32>) -> bool {
    let [_, base, _] = piece.at;
    let [_, height, _] = piece.size;
    piece.distance_to(point.xz()) > 0.0 || point.y > base + height
}
