//! Brings whoever speaks to a visitor who cannot come to them.

use nalgebra::Point2;

use crate::stage::Stage;
use crate::story::{Entity, Resource, Story};
use crate::units::{CharacterId, Time};
use crate::world::World;

/// Near enough to be touched from a chair.
const WITHIN_REACH_METRES: f32 = 0.75;
const TOO_FAR_METRES: f32 = 1.1;
const REVIEW_PERIOD: Time = Time::millis(500);

/// Any staging that wants their legs comes first.
pub(crate) fn approach_visitor(world: &mut World, story: &Story) {
    let now = world.now;
    let visitor = world.stage.position(Entity::Visitor);
    for who in story.character_ids() {
        let is_seated = world.stage.body(who).seat.is_some();
        if is_seated || world.board.lease(who, Resource::Legs, now).is_some() {
            continue;
        }
        let new_path = now
            .is_every(REVIEW_PERIOD)
            .then(|| path_to_visitor(who, &world.stage, story));
        let walk = &mut world.stage.body_mut(who).walk;
        if let Some(path) = new_path.flatten() {
            walk.path = path;
            walk.facing = Some(visitor);
            walk.pace = 1.0;
            walk.is_backward = false;
        }
        if !walk.path.is_empty() {
            walk.last_wanted = now;
        }
    }
}

/// `None` unless they stand across the room from the visitor, and are speaking to them.
fn path_to_visitor(who: CharacterId, stage: &Stage, story: &Story) -> Option<Vec<Point2<f32>>> {
    let me = Entity::Character(who);
    let body = stage.body(who);
    let visitor = stage.position(Entity::Visitor);
    let should_come = body.walk.path.is_empty()
        && body.speech?.to == Entity::Visitor
        && (body.position - visitor).norm() > TOO_FAR_METRES
        && story.floor.room_at(body.position) == story.floor.room_at(visitor);
    if !should_come {
        return None;
    }
    let spot = stage.spot_facing(story, me, Entity::Visitor, WITHIN_REACH_METRES);
    stage.route(story, me, spot)
}
