//! What one character believes and feels, which may differ from how things are.

use nalgebra::Point3;

use crate::stage::Stage;
use crate::story::{Entity, Story};
use crate::units::{CharacterId, QualityId, ThingId};

/// A prop that lies about is noticed from this near.
const FINDING_METRES: f32 = 1.0;
/// A prop is still found if it lies this far from where it was expected.
const SLACK_METRES: f32 = 0.5;
const MOOD_SECONDS: f32 = 90.0;

pub(crate) struct Mind {
    pub qualities: Vec<f32>,
    /// For each of the story's values.
    pub beliefs: Vec<f32>,
    /// Where each thing is thought to be. `None` once it has been looked for in vain.
    pub places: Vec<Option<Point3<f32>>>,
    /// What they have just failed to find.
    pub missed: Option<ThingId>,
}

fn nature(story: &Story, who: CharacterId, quality: QualityId) -> f32 {
    story
        .character(who)
        .nature
        .iter()
        .filter(|(own, _)| *own == quality)
        .map(|(_, level)| level)
        .sum()
}

impl Mind {
    pub fn new(story: &Story, who: CharacterId) -> Mind {
        let believes = |index: usize| story.character(who).believes.contains(&index.into());
        Mind {
            qualities: (0..story.troupe.qualities.len())
                .map(|index| nature(story, who, index.into()))
                .collect(),
            beliefs: (0..story.values.len())
                .map(|index| f32::from(u8::from(believes(index))))
                .collect(),
            places: story.things.iter().map(|thing| Some(thing.base)).collect(),
            missed: None,
        }
    }

    /// Takes in what can be seen, and lets moods fade.
    pub fn live(&mut self, who: CharacterId, story: &Story, stage: &Stage, seconds: f32) {
        let me = Entity::Character(who);
        for id in story.thing_ids().filter(|id| story.is_portable(*id)) {
            let (thing, at) = (stage.thing(id), stage.position(Entity::Thing(id)));
            let is_seen = match thing.holder {
                Some(holder) => holder == me || stage.notices(story, me, holder),
                None => {
                    (at - stage.position(me)).norm() < FINDING_METRES
                        && stage.sees(story, me, Entity::Thing(id))
                }
            };
            if is_seen {
                self.places[id.index()] = Some(Point3::new(at.x, thing.position.y, at.y));
            }
        }
        for (index, level) in self.qualities.iter_mut().enumerate() {
            if story.troupe.qualities[index].1 {
                *level += (nature(story, who, index.into()) - *level) * seconds / MOOD_SECONDS;
            }
        }
    }

    /// Where they would look for a prop in vain, if they would.
    pub fn mistake(&self, thing: ThingId, stage: &Stage) -> Option<Point3<f32>> {
        let is_spirited_away =
            stage.visitor.is_unseen && stage.thing(thing).holder == Some(Entity::Visitor);
        self.places[thing.index()].filter(|place| {
            is_spirited_away
                || (place.xz() - stage.position(Entity::Thing(thing))).norm() > SLACK_METRES
        })
    }

    /// They are told where a prop is. If that is true, they will find it there.
    pub fn expect(&mut self, thing: ThingId, place: ThingId, story: &Story, stage: &Stage) {
        let is_true = stage.thing(thing).holder.is_none()
            && stage.is_in(story, Entity::Thing(thing), Entity::Thing(place));
        self.places[thing.index()] = Some(if is_true {
            stage.thing(thing).position
        } else {
            story.thing(place).rest
        });
    }
}
