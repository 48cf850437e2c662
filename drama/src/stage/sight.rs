//! Who can see whom, who is near whom, and what has the visitor's attention.

use nalgebra::Point2;

use super::state::Stage;
use crate::floor::nearest_by;
use crate::set;
use crate::story::{Entity, Story};
use crate::units::CharacterId;

const NOTICING_METRES: f32 = 4.5;
const NOTICING_RADIANS: f32 = 1.3;
const NEAR_METRES: f32 = 1.1;
/// Someone this near the spot where one stands to use a fixture is near the fixture.
const BY_MARK_METRES: f32 = NEAR_METRES * 0.7;
/// Two characters who stand to talk are near each other.
const COMPANY_METRES: f32 = 1.4;
/// A gaze that passes this near a person's eyes is on them.
const PERSON_RADIUS_METRES: f32 = 0.55;
const LARGEST_THING_RADIUS_METRES: f32 = PERSON_RADIUS_METRES * 0.7;
/// How much wider a gaze may miss for each metre of distance.
const SLACK_PER_METRE: f32 = 0.12;

impl Stage {
    /// Whether no wall or closed door stands between two points.
    pub fn is_in_sight(&self, story: &Story, from: Point2<f32>, to: Point2<f32>) -> bool {
        story
            .floor
            .is_in_sight(from, to, &|door| self.thing(door).is_open)
    }

    /// Whether one could see the other by turning round.
    pub(crate) fn sees(&self, story: &Story, viewer: Entity, seen: Entity) -> bool {
        let is_invisible = seen == Entity::Visitor && self.visitor.is_unseen;
        !is_invisible && self.is_in_sight(story, self.position(viewer), self.position(seen))
    }

    /// Whether it is in sight, not far off, and not behind the viewer.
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

    pub(crate) fn is_near(&self, story: &Story, one: Entity, other: Entity) -> bool {
        let fixture = other.thing().filter(|id| !story.is_portable(*id));
        let mark = fixture.map(|id| story.thing(id).stand);
        let is_by_mark =
            mark.is_some_and(|mark| (mark - self.position(one)).norm() < BY_MARK_METRES);
        let reach = match (one, other) {
            (Entity::Character(_), Entity::Character(_)) => COMPANY_METRES,
            _ => NEAR_METRES,
        };
        (is_by_mark || self.distance(one, other) < reach) && self.sees(story, one, other)
    }

    /// Inside a room, or near anything else.
    pub(crate) fn is_in(&self, story: &Story, one: Entity, place: Entity) -> bool {
        match place {
            Entity::Thing(id) if story.is_room(id) => {
                let area = story.thing(id).area;
                area.is_some_and(|area| area.contains(self.position(one)))
            }
            _ => self.is_near(story, one, place),
        }
    }

    /// Whom or what the visitor's gaze is nearest to.
    pub(crate) fn attended(&self, story: &Story) -> Option<Entity> {
        let mut least_miss = 1.0;
        let mut attended = None;
        for entity in story.entities() {
            if let Some(miss) = self.gaze_miss(story, entity)
                && miss < least_miss
                && self.sees(story, Entity::Visitor, entity)
            {
                least_miss = miss;
                attended = Some(entity);
            }
        }
        attended
    }

    /// How far the visitor's gaze passes from something, where 1 is its edge. `None` for what cannot be
    /// attended to.
    fn gaze_miss(&self, story: &Story, entity: Entity) -> Option<f32> {
        let radius = match entity {
            Entity::Thing(id) if story.is_room(id) || self.thing(id).holder.is_some() => {
                return None;
            }
            Entity::Thing(id) => {
                (story.thing(id).size.max() / 2.0).min(LARGEST_THING_RADIUS_METRES)
            }
            _ => PERSON_RADIUS_METRES,
        };
        let gaze = self.visitor.gaze;
        let offset = self.focus(story, entity) - self.visitor.head;
        let ahead = offset.dot(&gaze);
        let aside = (offset - gaze * ahead).norm();
        let mut miss = aside / (radius + ahead * SLACK_PER_METRE);
        if entity.character().is_some() && miss < 1.0 {
            // People win over the things behind them.
            miss *= 0.5;
        }
        (ahead > 0.0).then_some(miss)
    }

    /// The nearest other character in sight.
    pub(crate) fn companion(&self, story: &Story, who: CharacterId) -> Option<CharacterId> {
        let me = Entity::Character(who);
        let others = story.character_ids().filter(|other| *other != who);
        let seen = others.filter(|other| self.sees(story, me, Entity::Character(*other)));
        nearest_by(seen, |other| self.distance(me, Entity::Character(other)))
    }

    /// The character whom the visitor most nearly faces. Anyone in sight comes before anyone out of it.
    pub(crate) fn faced(&self, story: &Story) -> CharacterId {
        let squareness = |id: &CharacterId| {
            let offset = self.body(*id).position - self.visitor.head.xz();
            let cosine = offset.dot(&self.visitor.gaze.xz()) / offset.norm().max(0.01);
            let is_seen = self.sees(story, Entity::Visitor, Entity::Character(*id));
            if is_seen { cosine + 2.0 } else { cosine }
        };
        let faced = story
            .character_ids()
            .max_by(|a, b| squareness(a).total_cmp(&squareness(b)));
        faced.unwrap_or(0.into())
    }
}
