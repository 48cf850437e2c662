//! What one character believes and feels, which may differ from how things are.

use nalgebra::Point3;

use crate::stage::Stage;
use crate::story::{Entity, Story};
use crate::units::{CharacterId, QualityId, ThingId, ValueId};

/// A prop that lies about is noticed from this near.
const FINDING_METRES: f32 = 1.0;
/// A prop is still found if it lies this far from where it was expected.
const SLACK_METRES: f32 = 0.5;
/// In this long, a mood fades to about a third.
const MOOD_SECONDS: f32 = 90.0;

pub(crate) struct Mind {
    who: CharacterId,
    pub qualities: Vec<f32>,
    /// For each of the story's values.
    pub beliefs: Vec<f32>,
    /// Where each thing is thought to be. `None` once it has been looked for in vain.
    places: Vec<Option<Point3<f32>>>,
    /// What they have just failed to find.
    pub missed: Option<ThingId>,
    /// They have been seen to start something since they last explained themselves.
    pub owes_reason: bool,
    /// The visitor has taken something out of their hands since they began to mend the plot.
    pub was_robbed: bool,
}

impl Mind {
    pub fn new(story: &Story, who: CharacterId) -> Mind {
        let character = story.character(who);
        let qualities = (0..story.autonomy.qualities.len()).map(QualityId::from);
        let values = (0..story.values.len()).map(ValueId::from);
        Mind {
            who,
            qualities: qualities
                .map(|quality| character.natural_level(quality))
                .collect(),
            beliefs: values
                .map(|value| f32::from(character.believes.contains(&value)))
                .collect(),
            places: story.things.iter().map(|thing| Some(thing.base)).collect(),
            missed: None,
            owes_reason: false,
            was_robbed: false,
        }
    }

    /// Learns where the props are that can be seen.
    pub fn look_around(&mut self, story: &Story, stage: &Stage) {
        let me = Entity::Character(self.who);
        for id in story.thing_ids().filter(|id| story.is_portable(*id)) {
            let prop = Entity::Thing(id);
            let is_seen = match stage.thing(id).holder {
                Some(holder) => holder == me || stage.notices(story, me, holder),
                None => stage.distance(me, prop) < FINDING_METRES && stage.sees(story, me, prop),
            };
            if is_seen {
                let at = stage.position(prop);
                let height = stage.thing(id).position.y;
                self.places[id.index()] = Some(Point3::new(at.x, height, at.y));
            }
        }
    }

    /// Moves each mood back toward the character's nature.
    pub fn fade_moods(&mut self, story: &Story, seconds: f32) {
        for (index, level) in self.qualities.iter_mut().enumerate() {
            if story.autonomy.qualities[index].is_mood {
                let natural = story.character(self.who).natural_level(index.into());
                *level += (natural - *level) * seconds / MOOD_SECONDS;
            }
        }
    }

    /// Whether they have looked for it in vain, and have not learnt since where it is.
    pub fn has_lost(&self, thing: ThingId) -> bool {
        self.places[thing.index()].is_none()
    }

    pub fn lose(&mut self, thing: ThingId) {
        self.places[thing.index()] = None;
    }

    /// Where they would look for a prop in vain, if they would.
    pub fn mistake(&self, thing: ThingId, stage: &Stage) -> Option<Point3<f32>> {
        let supposed = self.places[thing.index()]?;
        let is_spirited_away =
            stage.visitor.is_unseen && stage.thing(thing).holder == Some(Entity::Visitor);
        let error = (supposed.xz() - stage.position(Entity::Thing(thing))).norm();
        (is_spirited_away || error > SLACK_METRES).then_some(supposed)
    }

    /// They are told where a prop is. If that is true, they will find it there.
    pub fn expect(&mut self, thing: ThingId, place: ThingId, story: &Story, stage: &Stage) {
        let state = stage.thing(thing);
        let is_true = state.holder.is_none()
            && stage.is_in(story, Entity::Thing(thing), Entity::Thing(place));
        let supposed = if is_true {
            state.position
        } else {
            story.thing(place).rest
        };
        self.places[thing.index()] = Some(supposed);
    }
}
