//! What the visitor moves among.

use nalgebra::{Point2, Point3};
use nightcap_drama::{Entity, Stage, Story, ThingId};

/// How the visitor is in their own room.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Posture {
    /// On their feet.
    Standing,
    /// In a chair, from which they cannot reach the floor.
    Seated,
}

/// The set and the cast, as the visitor meets them in one frame.
#[derive(Clone, Copy)]
pub struct Surroundings<'a> {
    /// The story that is being played.
    pub story: &'a Story,
    /// Where it has everyone and everything.
    pub stage: &'a Stage,
    /// Where each character's eyes really are, from [`Scene::eyes`](crate::Scene::eyes).
    pub eyes: &'a [Point3<f32>],
    /// It limits what the visitor can reach.
    pub posture: Posture,
}

impl Surroundings<'_> {
    /// The point that one looks at to look at a thing.
    pub(super) fn middle_of(&self, thing: ThingId) -> Point3<f32> {
        self.stage.focus(self.story, Entity::Thing(thing))
    }

    pub(super) fn is_in_sight(&self, from: Point2<f32>, to: Point2<f32>) -> bool {
        self.stage.is_in_sight(self.story, from, to)
    }

    pub(super) fn is_closed_door(&self, thing: ThingId) -> bool {
        self.story.is_door(thing) && !self.stage.thing(thing).is_open
    }

    /// The props that nobody holds.
    pub(super) fn lying_props(&self) -> impl Iterator<Item = ThingId> {
        let props = self
            .story
            .thing_ids()
            .filter(|thing| self.story.is_portable(*thing));
        props.filter(|prop| self.stage.thing(*prop).holder.is_none())
    }
}
