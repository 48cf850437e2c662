//! Chooses where to stand and where to put things down, and finds the way there.

use std::f32::consts::TAU;

use nalgebra::{Point2, Point3, Vector2, Vector3};

use super::state::Stage;
use crate::floor::{ALL_CLOSED, Obstacles, nearest_by};
use crate::set;
use crate::story::{Entity, Story, ThingKind};
use crate::units::ThingId;

pub(super) const TALKING_METRES: f32 = 1.2;
const ELBOW_ROOM_METRES: f32 = 0.75;
const SHOULDER_ROOM_METRES: f32 = 0.55;
const REACHING_METRES: f32 = 0.5;
/// Two people whose directions from the visitor have a cosine above this are in line.
const IN_LINE_COSINE: f32 = 0.96;
/// A crowded spot is as bad as one that is this many metres further off.
const CROWDING_COST: f32 = 10.0;
/// The same, for a spot that is in line with someone.
const UPSTAGING_COST: f32 = 2.0;
const SPOTS_IN_A_RING: usize = 16;
/// Between props that are put down on one piece of furniture.
const PROP_SPACING_METRES: f32 = 0.17;

/// Someone who must be kept clear of.
struct Bystander {
    position: Point2<f32>,
    /// Where they are going, or else where they are.
    destination: Point2<f32>,
}

impl Bystander {
    fn leaves_room(&self, spot: Point2<f32>, metres: f32) -> bool {
        (self.destination - spot).norm() >= metres
    }
}

impl Stage {
    fn bystanders(&self, who: Entity) -> impl Iterator<Item = Bystander> {
        let cast = self.bodies.iter().enumerate();
        let others = cast.filter(move |(index, _)| Entity::Character((*index).into()) != who);
        let others = others.map(|(_, body)| Bystander {
            position: body.position,
            destination: body.walk.path.first().copied().unwrap_or(body.position),
        });
        let visitor = Bystander {
            position: self.visitor.head.xz(),
            destination: self.visitor.head.xz(),
        };
        others.chain(self.minds_visitor(who).then_some(visitor))
    }

    fn minds_visitor(&self, who: Entity) -> bool {
        who != Entity::Visitor && !self.visitor.is_unseen
    }

    /// Where someone coming from `from` would like to stand to be at `target`.
    pub(crate) fn mark_of(&self, story: &Story, target: Entity, from: Point2<f32>) -> Point2<f32> {
        let centre = self.position(target);
        let Entity::Thing(id) = target else {
            return centre + direction(centre, from) * TALKING_METRES;
        };
        let thing = story.thing(id);
        let (ThingKind::Door, Some(area)) = (thing.kind, thing.area) else {
            return mark_for(story, id, centre, from);
        };
        // The recipe's mark is on one side of the door; mirror it for someone on the other.
        let side = |point: Point2<f32>| (point - centre).dot(&area.across());
        if side(thing.stand) * side(from) > 0.0 {
            thing.stand
        } else {
            centre + area.across() * REACHING_METRES * 1.4 * side(from).signum()
        }
    }

    /// Whether a body fits there, this far from other people, and on the same side of any wall as `mark`.
    fn is_free(
        &self,
        story: &Story,
        who: Entity,
        spot: Point2<f32>,
        mark: Point2<f32>,
        room: f32,
    ) -> bool {
        story.floor.fits(spot, ALL_CLOSED)
            && self
                .bystanders(who)
                .all(|other| other.leaves_room(spot, room))
            && story.floor.is_in_sight(spot, mark, ALL_CLOSED)
    }

    /// The best free spot near `wanted`.
    pub(crate) fn free_spot(&self, story: &Story, who: Entity, wanted: Point2<f32>) -> Point2<f32> {
        let nearby = rings(wanted, &[0.3, 0.55, 0.8, 1.1]);
        let candidates = std::iter::once(wanted).chain(nearby);
        let mut free =
            candidates.filter(|spot| self.is_free(story, who, *spot, wanted, ELBOW_ROOM_METRES));
        let Some(nearest) = free.next() else {
            return story.floor.nearest_free(wanted);
        };
        if nearest == wanted || !self.upstages(who, nearest) {
            return nearest;
        }
        // Whoever cannot have their mark may as well stand where they hide nobody.
        free.find(|spot| !self.upstages(who, *spot))
            .unwrap_or(nearest)
    }

    /// A spot by a mark from which a hand gets to a point. For that, people stand shoulder to shoulder.
    pub(super) fn spot_to_reach(
        &self,
        story: &Story,
        who: Entity,
        mark: Point2<f32>,
        point: Point2<f32>,
    ) -> Point2<f32> {
        let is_free =
            |spot: &Point2<f32>| self.is_free(story, who, *spot, mark, SHOULDER_ROOM_METRES);
        if is_free(&mark) {
            return mark;
        }
        let free = rings(mark, &[0.3, 0.55]).filter(is_free);
        let nearest = nearest_by(free, |spot| (spot - point).norm());
        nearest.unwrap_or_else(|| self.free_spot(story, who, mark))
    }

    /// Whether the visitor would see this spot in line with another character.
    fn upstages(&self, who: Entity, spot: Point2<f32>) -> bool {
        let eye = self.visitor.head.xz();
        let line_of_sight = (spot - eye).normalize();
        let is_in_line = |other: Bystander| {
            let toward_other = (other.destination - eye).normalize();
            other.destination != eye && toward_other.dot(&line_of_sight) > IN_LINE_COSINE
        };
        self.minds_visitor(who) && self.bystanders(who).any(is_in_line)
    }

    /// The nearest spot from which to face a person at this distance.
    pub(crate) fn spot_facing(
        &self,
        story: &Story,
        who: Entity,
        person: Entity,
        metres: f32,
    ) -> Point2<f32> {
        let here = self.position(who);
        let centre = self.position(person);
        let direct = centre + direction(centre, here) * metres;
        let cost = |spot: Point2<f32>| {
            let mut cost = (spot - here).norm();
            let mut others = self
                .bystanders(who)
                .filter(|other| other.position != centre);
            if others.any(|other| !other.leaves_room(spot, ELBOW_ROOM_METRES)) {
                cost += CROWDING_COST;
            }
            if self.upstages(who, spot) {
                cost += UPSTAGING_COST;
            }
            cost
        };
        let is_usable = |spot: &Point2<f32>| {
            self.has_room_at(story, *spot) && self.is_in_sight(story, *spot, centre)
        };
        let candidates = std::iter::once(direct).chain(ring(centre, metres));
        let best = nearest_by(candidates.filter(is_usable), cost);
        best.unwrap_or_else(|| story.floor.nearest_free(direct))
    }

    /// The corners of a walk, the next one last.
    pub(crate) fn route(
        &self,
        story: &Story,
        who: Entity,
        to: Point2<f32>,
    ) -> Option<Vec<Point2<f32>>> {
        let from = self.position(who);
        // Whoever is close to either end cannot be given a wide berth.
        let can_be_avoided = |at: &Point2<f32>| (at - to).norm() > 0.6 && (at - from).norm() > 0.35;
        let positions = self.bystanders(who).map(|other| other.position);
        let people: Vec<_> = positions.filter(can_be_avoided).collect();
        let obstacles = Obstacles {
            is_open: &|door| self.thing(door).is_open,
            people: &people,
        };
        story.floor.path(from, to, obstacles)
    }

    /// Whether someone stands right in front of a walker.
    pub(crate) fn is_obstructed(&self, who: Entity, corner: Point2<f32>) -> bool {
        let here = self.position(who);
        let ahead = here + (corner - here).cap_magnitude(0.5);
        self.bystanders(who)
            .any(|other| (other.position - ahead).norm() < 0.42)
    }

    /// A free spot for a thing on a piece of furniture, or on a room's floor.
    pub fn resting_place(&self, story: &Story, thing: ThingId, place: ThingId) -> Point3<f32> {
        let place = story.thing(place);
        let ahead = set::forward(place.heading);
        let along = Vector3::new(ahead.y, 0.0, -ahead.x) * PROP_SPACING_METRES;
        let is_taken = |spot: &Point3<f32>| {
            let props = story
                .thing_ids()
                .filter(|other| *other != thing && story.is_portable(*other));
            let mut lying = props
                .map(|other| self.thing(other))
                .filter(|other| other.holder.is_none());
            lying.any(|other| (other.position - spot).norm() < PROP_SPACING_METRES * 0.8)
        };
        let spots = [0.0, 1.0, -1.0, 2.0, -2.0].map(|slot| place.rest + along * slot);
        spots
            .into_iter()
            .find(|spot| !is_taken(spot))
            .unwrap_or(place.rest)
    }
}

/// Where someone coming from `from` stands to reach a thing that lies `at` a point.
pub(super) fn mark_for(
    story: &Story,
    thing: ThingId,
    at: Point2<f32>,
    from: Point2<f32>,
) -> Point2<f32> {
    let thing = story.thing(thing);
    if at == thing.base.xz() {
        return thing.stand;
    }
    story
        .floor
        .nearest_free(at + direction(at, from) * REACHING_METRES * 0.6)
}

/// A unit vector, even between two points that are the same.
fn direction(from: Point2<f32>, to: Point2<f32>) -> Vector2<f32> {
    (to - from).try_normalize(1e-4).unwrap_or(Vector2::x())
}

fn ring(centre: Point2<f32>, radius: f32) -> impl Iterator<Item = Point2<f32>> {
    (0..SPOTS_IN_A_RING).map(move |index| {
        let heading = index as f32 * TAU / SPOTS_IN_A_RING as f32;
        centre + set::forward(heading) * radius
    })
}

fn rings(centre: Point2<f32>, radii: &[f32]) -> impl Iterator<Item = Point2<f32>> {
    radii.iter().flat_map(move |radius| ring(centre, *radius))
}
