//! Puts the cast on the stage, and moves them on by one step.

use nalgebra::Point2;
use rand::seq::IndexedRandom;

use super::body::{Body, Gaze, Timed};
use super::state::Stage;
use crate::set::{self, Set};
use crate::story::{Entity, Story};
use crate::units::{CharacterId, Time};
use crate::vocabulary::Role;

const EARSHOT_METRES: f32 = 2.6;
/// How often someone who has not been told where to look chooses again.
const GAZE_PERIOD: Time = Time::millis(100);

impl Stage {
    /// The stage as a story starts: each character at one of their marks, facing into the room.
    pub(crate) fn new(story: &Story, role: Role, random: &mut impl rand::Rng) -> Stage {
        let mut stage = Stage::empty(story, role);
        for id in story.character_ids() {
            let start = match story.character(id).starts.as_slice() {
                [] => story.find(Set::LIVING_ROOM),
                [only] => Some(Entity::Thing(*only)),
                several => several.choose(random).copied().map(Entity::Thing),
            };
            let origin = Point2::origin();
            let mark = start.map_or(origin, |start| stage.mark_of(story, start, origin));
            let position = stage.free_spot(story, Entity::Character(id), mark);
            let room = story.floor.room_at(position);
            let middle = room.map_or(position, |room| story.thing(room).base.xz());
            stage
                .bodies
                .push(Body::standing(position, set::heading(middle - position)));
        }
        stage
    }

    pub(crate) fn advance(&mut self, story: &Story, now: Time) {
        let speaker = story
            .character_ids()
            .find(|id| self.body(*id).speech.is_some());
        for id in story.character_ids() {
            let body = self.body(id);
            let glance = Timed::current(body.glance, now);
            let gaze = match glance.or(Timed::current(body.look, now)) {
                Some(gaze) => gaze,
                None if now.is_every(GAZE_PERIOD) => self.natural_gaze(story, id, speaker),
                None => body.gaze,
            };
            // A glance turns the whole body only if it is at the visitor.
            let interest = match gaze {
                Gaze::At(entity) if glance.is_none() || entity == Entity::Visitor => {
                    Some(self.position(entity))
                }
                _ => None,
            };
            let body = self.body_mut(id);
            body.gaze = gaze;
            body.advance(interest, now);
        }
    }

    /// Where someone looks when nothing tells them: at their task, their listener, the speaker or the guest.
    fn natural_gaze(&self, story: &Story, id: CharacterId, speaker: Option<CharacterId>) -> Gaze {
        let me = Entity::Character(id);
        let body = self.body(id);
        let handled = body.action.and_then(|action| action.object);
        let task = handled.filter(|object| self.position(*object) != body.position);
        let listener = body.speech.map(|speech| speech.to);
        // Without a guest to play to, people mind only the talk that is near them.
        let is_near =
            |speaker| self.distance(me, speaker) < EARSHOT_METRES && self.sees(story, me, speaker);
        let is_minded = |speaker: &Entity| !self.visitor.is_unseen || is_near(*speaker);
        let speaker = speaker.map(Entity::Character).filter(is_minded);
        match (task.or(listener).or(speaker), body.gaze) {
            (Some(entity), _) if entity != me => Gaze::At(entity),
            _ if self.sees(story, me, Entity::Visitor) => Gaze::At(Entity::Visitor),
            (_, gaze @ Gaze::At(Entity::Character(_))) => gaze,
            _ => Gaze::Away,
        }
    }
}
