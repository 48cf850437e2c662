//! Who can see whom, and what has the visitor's attention.

use nalgebra::Point2;

use super::{Stage, Visitor};
use crate::set;
use crate::story::thing::ThingKind;
use crate::story::{Entity, Story};
use crate::units::CharacterId;

const NOTICING_METRES: f32 = 4.5;
const NOTICING_RADIANS: f32 = 1.3;

impl Stage {
    pub(crate) fn notices(&self, story: &Story, viewer: Entity, seen: Entity) -> bool {
        let offset = self.position(seen) - self.position(viewer);
        let heading = match viewer {
            Entity::Character(id) => self.body(id).heading,
            _ => set::heading(self.visitor.gaze.xz()),
        };
        offset.norm() < NOTICING_METRES
            && set::turn(heading, set::heading(offset)).abs() < NOTICING_RADIANS
            && self.sees(story, viewer, seen)
    }

    /// Whether no wall or closed door stands between two points.
    pub fn is_in_sight(&self, story: &Story, from: Point2<f32>, to: Point2<f32>) -> bool {
        story
            .floor
            .is_in_sight(from, to, &|door| self.thing(door).is_open)
    }

    pub(crate) fn sees(&self, story: &Story, viewer: Entity, seen: Entity) -> bool {
        !(seen == Entity::Visitor && self.visitor.is_unseen)
            && self.is_in_sight(story, self.position(viewer), self.position(seen))
    }

    /// Whom or what the visitor's gaze is nearest to. People win over things behind them.
    pub(crate) fn attended(&self, story: &Story) -> Option<Entity> {
        const PERSON_METRES: f32 = 0.55;
        const SLACK_PER_METRE: f32 = 0.12;
        let Visitor { head, gaze, .. } = self.visitor;
        let mut best = (1.0, None);
        for entity in story.entities() {
            let radius = match entity {
                Entity::Thing(id)
                    if story.thing(id).kind == ThingKind::Room
                        || self.thing(id).holder.is_some() =>
                {
                    continue;
                }
                Entity::Thing(id) => (story.thing(id).size.max() / 2.0).min(PERSON_METRES * 0.7),
                _ => PERSON_METRES,
            };
            let offset = self.focus(story, entity) - head;
            let ahead = offset.dot(&gaze);
            let miss = (offset - gaze * ahead).norm() / (radius + ahead * SLACK_PER_METRE);
            let miss = if matches!(entity, Entity::Character(_)) && miss < 1.0 {
                miss * 0.5
            } else {
                miss
            };
            if ahead > 0.0 && miss < best.0 && self.sees(story, Entity::Visitor, entity) {
                best = (miss, Some(entity));
            }
        }
        best.1
    }

    /// The nearest other character in sight.
    pub(crate) fn companion(&self, story: &Story, who: CharacterId) -> Option<CharacterId> {
        let distance =
            |other: &CharacterId| (self.body(*other).position - self.body(who).position).norm();
        let others = story.character_ids().filter(|other| *other != who);
        let seen = others
            .filter(|other| self.sees(story, Entity::Character(who), Entity::Character(*other)));
        seen.min_by(|a, b| distance(a).total_cmp(&distance(b)))
    }

    /// The character whom the visitor most nearly faces.
    pub(crate) fn faced(&self, story: &Story) -> CharacterId {
        let squarely = |id: &CharacterId| {
            let offset = self.body(*id).position - self.visitor.head.xz();
            let in_sight = self.sees(story, Entity::Visitor, Entity::Character(*id));
            offset.dot(&self.visitor.gaze.xz()) / offset.norm().max(0.01)
                + if in_sight { 2.0 } else { 0.0 }
        };
        story
            .character_ids()
            .max_by(|a, b| squarely(a).total_cmp(&squarely(b)))
            .unwrap_or(0.into())
    }
}
