//! Brings whoever speaks to a visitor who cannot come to them.

use crate::runtime::Resource;
use crate::story::{Entity, Story};
use crate::units::Time;
use crate::world::World;

/// Near enough to be touched from a chair.
const WITHIN_REACH_METRES: f32 = 0.75;
const TOO_FAR_METRES: f32 = 1.1;
const RETHINK: Time = Time::millis(500);

/// Any staging that wants their legs comes first.
pub(crate) fn approach(world: &mut World, story: &Story) {
    let (now, visitor) = (world.now, world.stage.position(Entity::Visitor));
    for who in story.character_ids() {
        let (stage, me) = (&world.stage, Entity::Character(who));
        let body = stage.body(who);
        if body.seat.is_some() || world.board.lease(who, Resource::Legs, now).is_some() {
            continue;
        }
        let sets_out = now.is_every(RETHINK)
            && body.walk.path.is_empty()
            && body
                .speech
                .is_some_and(|speech| speech.to == Entity::Visitor)
            && (body.position - visitor).norm() > TOO_FAR_METRES
            && story.floor.room_at(body.position) == story.floor.room_at(visitor);
        let spot =
            sets_out.then(|| stage.spot_facing(story, me, Entity::Visitor, WITHIN_REACH_METRES));
        let path = spot.and_then(|spot| stage.route(story, me, spot));
        let walk = &mut world.stage.body_mut(who).walk;
        if let Some(path) = path {
            (walk.path, walk.facing, walk.pace, walk.backward) = (path, Some(visitor), 1.0, false);
        }
        if !walk.path.is_empty() {
            walk.wanted = now;
        }
    }
}
