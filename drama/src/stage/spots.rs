//! Chooses where to stand, and finds the way there.

use nalgebra::{Point2, Vector2};

use super::Stage;
use super::floor::Obstacles;
use crate::set;
use crate::story::thing::ThingKind;
use crate::story::{Entity, Story};
use crate::units::ThingId;

pub(crate) const TALKING_METRES: f32 = 1.2;
const ELBOW_ROOM_METRES: f32 = 0.75;
const SHOULDER_ROOM_METRES: f32 = 0.55;
const IN_LINE_COSINE: f32 = 0.96;
const REACHING_METRES: f32 = 0.5;

impl Stage {
    /// Where everyone else stands, and where they are going.
    fn others(&self, who: Entity) -> impl Iterator<Item = (Point2<f32>, Point2<f32>)> {
        let cast = self
            .bodies
            .iter()
            .enumerate()
            .filter(move |(index, _)| Entity::Character((*index).into()) != who);
        let cast = cast.map(|(_, body)| {
            (
                body.position,
                body.walk.path.first().copied().unwrap_or(body.position),
            )
        });
        cast.chain(
            (who != Entity::Visitor && !self.visitor.is_unseen)
                .then(|| (self.visitor.head.xz(), self.visitor.head.xz())),
        )
    }

    /// Where someone coming from `from` would like to stand to be at `target`.
    pub(crate) fn mark_of(&self, story: &Story, target: Entity, from: Point2<f32>) -> Point2<f32> {
        let centre = self.position(target);
        let toward = (from - centre).try_normalize(1e-4).unwrap_or(Vector2::x());
        let Entity::Thing(id) = target else {
            return centre + toward * TALKING_METRES;
        };
        let thing = story.thing(id);
        match (thing.kind, thing.area) {
            (ThingKind::Door, Some(area)) => {
                // The recipe's mark is on one side of the door; mirror it for someone on the other.
                let side = |point: Point2<f32>| (point - centre).dot(&area.across());
                if side(thing.stand) * side(from) > 0.0 {
                    thing.stand
                } else {
                    centre + area.across() * REACHING_METRES * 1.4 * side(from).signum()
                }
            }
            _ => Stage::mark_for(story, id, centre, from),
        }
    }

    /// Where to stand to reach a thing that lies here.
    pub(crate) fn mark_for(
        story: &Story,
        thing: ThingId,
        at: Point2<f32>,
        from: Point2<f32>,
    ) -> Point2<f32> {
        if at == story.thing(thing).base.xz() {
            return story.thing(thing).stand;
        }
        let toward = (from - at).try_normalize(1e-4).unwrap_or(Vector2::x());
        story
            .floor
            .nearest_free(at + toward * REACHING_METRES * 0.6)
    }

    /// The best spot near `wanted`: one that a body fits, clear of other people, and this side of any wall.
    pub(crate) fn free_spot(&self, story: &Story, who: Entity, wanted: Point2<f32>) -> Point2<f32> {
        let rings = [0.3, 0.55, 0.8, 1.1]
            .into_iter()
            .flat_map(|radius| ring(wanted, radius));
        let mut spots = [wanted].into_iter().chain(rings).filter(|spot| {
            story.floor.fits(*spot, &|_| false)
                && self
                    .others(who)
                    .all(|(_, bound)| (bound - spot).norm() >= ELBOW_ROOM_METRES)
                && story.floor.is_in_sight(*spot, wanted, &|_| false)
        });
        let Some(nearest) = spots.next() else {
            return story.floor.nearest_free(wanted);
        };
        // Whoever cannot have their mark may as well stand where they hide nobody.
        if nearest == wanted || !self.upstages(who, nearest) {
            nearest
        } else {
            spots
                .find(|spot| !self.upstages(who, *spot))
                .unwrap_or(nearest)
        }
    }

    /// A spot by a mark from which a hand gets to a point. For that, people stand shoulder to shoulder.
    pub(crate) fn spot_to_reach(
        &self,
        story: &Story,
        who: Entity,
        mark: Point2<f32>,
        point: Point2<f32>,
    ) -> Point2<f32> {
        let is_free = |spot: &Point2<f32>| {
            self.others(who)
                .all(|(_, bound)| (bound - spot).norm() >= SHOULDER_ROOM_METRES)
                && story.floor.fits(*spot, &|_| false)
                && story.floor.is_in_sight(*spot, mark, &|_| false)
        };
        if is_free(&mark) {
            return mark;
        }
        let spots = [0.3, 0.55]
            .into_iter()
            .flat_map(|radius| ring(mark, radius))
            .filter(is_free);
        spots
            .min_by(|a, b| (a - point).norm().total_cmp(&(b - point).norm()))
            .unwrap_or_else(|| self.free_spot(story, who, mark))
    }

    /// Whether the visitor would see this spot in line with another character.
    fn upstages(&self, who: Entity, spot: Point2<f32>) -> bool {
        let eye = self.visitor.head.xz();
        let is_in_line = |other: Point2<f32>| {
            (other - eye).normalize().dot(&(spot - eye).normalize()) > IN_LINE_COSINE
        };
        who != Entity::Visitor
            && !self.visitor.is_unseen
            && self
                .others(who)
                .any(|(_, bound)| bound != eye && is_in_line(bound))
    }

    /// The nearest spot from which to face a person at this distance.
    pub(crate) fn spot_facing(
        &self,
        story: &Story,
        who: Entity,
        person: Entity,
        metres: f32,
    ) -> Point2<f32> {
        let (here, centre) = (self.position(who), self.position(person));
        let direct = centre + (here - centre).try_normalize(1e-4).unwrap_or(Vector2::x()) * metres;
        let cost = |spot: &Point2<f32>| {
            let crowded = self
                .others(who)
                .any(|(at, bound)| at != centre && (bound - spot).norm() < ELBOW_ROOM_METRES);
            (spot - here).norm()
                + if crowded { 10.0 } else { 0.0 }
                + if self.upstages(who, *spot) { 2.0 } else { 0.0 }
        };
        let spots = [direct].into_iter().chain(ring(centre, metres));
        let usable = spots.filter(|spot| {
            self.has_room_at(story, *spot) && self.is_in_sight(story, *spot, centre)
        });
        usable
            .min_by(|a, b| cost(a).total_cmp(&cost(b)))
            .unwrap_or_else(|| story.floor.nearest_free(direct))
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
        let in_the_way = |at: &Point2<f32>| (at - to).norm() > 0.6 && (at - from).norm() > 0.35;
        let people: Vec<_> = self
            .others(who)
            .map(|(at, _)| at)
            .filter(in_the_way)
            .collect();
        story.floor.path(
            from,
            to,
            Obstacles {
                is_open: &|door| self.thing(door).is_open,
                people: &people,
            },
        )
    }

    /// Whether someone stands right in front of a walker.
    pub(crate) fn is_obstructed(&self, who: Entity, next: Point2<f32>) -> bool {
        let here = self.position(who);
        let ahead = here + (next - here).cap_magnitude(0.5);
        self.others(who).any(|(at, _)| (at - ahead).norm() < 0.42)
    }
}

fn ring(centre: Point2<f32>, radius: f32) -> impl Iterator<Item = Point2<f32>> {
    (0..16).map(move |index| {
        centre + set::forward(index as f32 * std::f32::consts::TAU / 16.0) * radius
    })
}
