//! What each staging verb needs, where it is done, how long it takes and what it changes.

use nalgebra::{Point2, Point3, Vector2, Vector3};

use super::Stage;
pub(crate) use super::motion::{FACING_RADIANS, WALKING_METRES_A_SECOND};
use super::spots::TALKING_METRES;
use crate::set;
use crate::story::thing::ThingKind;
use crate::story::{Entity, Story};
use crate::units::{CharacterId, ThingId, Time};
use crate::vocabulary::Verb;

const SIP: f32 = 0.25;
const HANDLE_METRES: f32 = 1.0;

/// A verb, with everyone and everything in it known.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Task {
    pub who: CharacterId,
    pub verb: Verb,
    pub object: Option<Entity>,
    pub to: Option<Entity>,
    /// Where the actor wrongly takes the object to be.
    pub mistake: Option<Point3<f32>>,
}

impl Verb {
    /// How long it takes, once the actor is in place.
    pub(crate) fn length(self) -> Time {
        Time::millis(match self {
            Verb::Go | Verb::Turn | Verb::Block | Verb::StepBack => 0,
            Verb::Sit | Verb::Stand => 1100,
            Verb::Take | Verb::Put | Verb::Open | Verb::Close => 1400,
            Verb::Give => 1600,
            Verb::Drink | Verb::Comfort => 2200,
            Verb::Hug => 2600,
            Verb::Pour => 3600,
        })
    }

    pub(crate) fn needs_legs(self) -> bool {
        self != Verb::Drink
    }

    pub(crate) fn needs_hands(self) -> bool {
        !matches!(
            self,
            Verb::Go | Verb::Turn | Verb::Block | Verb::StepBack | Verb::Sit | Verb::Stand
        )
    }
}

impl Task {
    fn actor(&self) -> Entity {
        Entity::Character(self.who)
    }

    /// The thing that is handled. Whoever drinks, drinks from a cup they hold.
    pub fn thing(&self, story: &Story, stage: &Stage) -> Option<ThingId> {
        match self.object {
            Some(Entity::Thing(id)) => Some(id),
            None if self.verb == Verb::Drink => {
                stage.held_by(self.actor()).find(|id| story.is_cup(*id))
            }
            _ => None,
        }
    }

    /// Whether the world is already as the verb would leave it.
    pub fn is_needless(&self, story: &Story, stage: &Stage) -> bool {
        let thing = self.thing(story, stage);
        let state = thing.map(|id| stage.thing(id));
        match self.verb {
            Verb::Take => state.is_some_and(|state| state.holder == Some(self.actor())),
            Verb::Open | Verb::Close => {
                state.is_some_and(|state| state.is_open == (self.verb == Verb::Open))
            }
            Verb::Sit => thing.is_some() && stage.body(self.who).seat == thing,
            Verb::Stand => stage.body(self.who).seat.is_none(),
            _ => false,
        }
    }

    /// The verb's precondition.
    pub fn is_possible(&self, story: &Story, stage: &Stage) -> bool {
        let thing = self.thing(story, stage);
        let kind = thing.map(|id| story.thing(id).kind);
        let holder = thing.and_then(|id| stage.thing(id).holder);
        let has_a_hand = |who: Entity| stage.has_free_hand(who);
        let is_someone_else = |who: Option<Entity>| {
            who.is_some_and(|who| who != self.actor() && !matches!(who, Entity::Thing(_)))
        };
        match self.verb {
            Verb::Go | Verb::Turn | Verb::Block | Verb::StepBack | Verb::Stand => true,
            Verb::Take => {
                thing.is_some_and(|id| story.is_portable(id))
                    && holder.is_none()
                    && has_a_hand(self.actor())
            }
            Verb::Put | Verb::Drink => holder == Some(self.actor()),
            Verb::Give => {
                holder == Some(self.actor())
                    && is_someone_else(self.to)
                    && self.to.is_some_and(has_a_hand)
            }
            Verb::Open | Verb::Close => kind == Some(ThingKind::Door),
            Verb::Pour => {
                kind == Some(ThingKind::Cup) && holder.is_none_or(|holder| holder == self.actor())
            }
            Verb::Sit => {
                kind == Some(ThingKind::Seat) && stage.bodies.iter().all(|body| body.seat != thing)
            }
            Verb::Hug | Verb::Comfort => is_someone_else(self.object),
        }
    }

    /// Where the actor must stand, if it matters, and what to face from there.
    pub fn place(
        &self,
        story: &Story,
        stage: &Stage,
    ) -> (Option<Point2<f32>>, Option<Point2<f32>>) {
        let (actor, here) = (self.actor(), stage.position(self.actor()));
        let beside = |target: Entity, metres: f32| {
            let spot = match target {
                Entity::Thing(_) if self.verb.needs_hands() => stage.spot_to_reach(
                    story,
                    actor,
                    stage.mark_of(story, target, here),
                    stage.position(target),
                ),
                Entity::Thing(_) => {
                    stage.free_spot(story, actor, stage.mark_of(story, target, here))
                }
                _ => stage.spot_facing(story, actor, target, metres),
            };
            let is_room =
                matches!(target, Entity::Thing(id) if story.thing(id).kind == ThingKind::Room);
            (Some(spot), (!is_room).then(|| stage.position(target)))
        };
        let Some(object) = self.object else {
            let ahead = set::forward(stage.body(self.who).heading);
            return match self.verb {
                Verb::StepBack => (
                    Some(stage.free_spot(story, actor, here - ahead * 0.55)),
                    Some(here + ahead),
                ),
                _ => (None, None),
            };
        };
        if let (Some(at), Entity::Thing(id)) = (self.mistake, object) {
            return (
                Some(stage.free_spot(story, actor, Stage::mark_for(story, id, at.xz(), here))),
                Some(at.xz()),
            );
        }
        match (self.verb, object) {
            (Verb::Turn, _) => (None, Some(stage.position(object))),
            (Verb::Pour, Entity::Thing(cup)) if stage.thing(cup).holder == Some(actor) => {
                (None, None)
            }
            (Verb::Put, Entity::Thing(id)) => match self.to {
                Some(place) => beside(place, TALKING_METRES),
                None => (
                    Some(stage.spot_to_reach(
                        story,
                        actor,
                        story.thing(id).stand,
                        story.thing(id).base.xz(),
                    )),
                    Some(story.thing(id).base.xz()),
                ),
            },
            (Verb::Give, _) => beside(self.to.unwrap_or(actor), 0.85),
            (Verb::Hug, _) => beside(object, 0.42),
            (Verb::Comfort, _) => beside(object, 0.62),
            (Verb::Block, _) => {
                let (behind, visitor) = (stage.position(object), stage.visitor.head.xz());
                (
                    Some(stage.free_spot(
                        story,
                        actor,
                        behind + (visitor - behind).cap_magnitude(0.6),
                    )),
                    Some(visitor),
                )
            }
            (Verb::Sit, Entity::Thing(seat)) => {
                let seat = story.thing(seat);
                (
                    Some(seat.stand),
                    Some(seat.stand + set::forward(seat.heading)),
                )
            }
            _ => beside(object, TALKING_METRES),
        }
    }

    /// Where the hand goes.
    pub fn reach(&self, story: &Story, stage: &Stage) -> Option<Point3<f32>> {
        match (self.verb, self.object?) {
            _ if self.mistake.is_some() => self.mistake,
            (Verb::Put, Entity::Thing(id)) => Some(match self.to {
                Some(Entity::Thing(place)) => stage.resting_place(story, id, place),
                _ => story.thing(id).base,
            }),
            (Verb::Give, _) => {
                let between = stage
                    .position(self.to?)
                    .lerp(&stage.position(self.actor()), 0.45);
                Some(Point3::new(between.x, 1.15, between.y))
            }
            (Verb::Open | Verb::Close, Entity::Thing(door)) => {
                let door = story.thing(door);
                let along = if door.size.x > door.size.z {
                    Vector3::x()
                } else {
                    Vector3::z()
                };
                Some(
                    door.base
                        + along * (door.size.dot(&along) / 2.0 - 0.08)
                        + Vector3::y() * HANDLE_METRES,
                )
            }
            (Verb::Sit, Entity::Thing(seat)) => Some(story.thing(seat).rest),
            (Verb::Take | Verb::Pour, Entity::Thing(id)) if stage.thing(id).holder.is_none() => {
                Some(stage.thing(id).position)
            }
            (_, object) => Some(stage.focus(story, object)),
        }
    }

    /// The verb's effect.
    pub fn apply(&self, story: &Story, stage: &mut Stage) {
        let point = self.reach(story, stage);
        let Some(id) = self.thing(story, stage) else {
            return;
        };
        let thing = &mut stage.things[id.index()];
        match self.verb {
            Verb::Take => thing.holder = Some(self.actor()),
            Verb::Give => thing.holder = self.to,
            Verb::Put => (thing.holder, thing.position) = (None, point.unwrap_or(thing.position)),
            Verb::Open | Verb::Close => thing.is_open = self.verb == Verb::Open,
            Verb::Pour => thing.fill = 1.0,
            Verb::Drink => stage.sip(id),
            _ => {}
        }
    }
}

impl Stage {
    pub(crate) fn sip(&mut self, cup: ThingId) {
        let fill = &mut self.things[cup.index()].fill;
        *fill = (*fill - SIP).max(0.0);
    }

    /// A free spot for a thing on a piece of furniture, or on a room's floor.
    pub fn resting_place(&self, story: &Story, thing: ThingId, place: ThingId) -> Point3<f32> {
        const SPACING_METRES: f32 = 0.17;
        let place = story.thing(place);
        let ahead = set::forward(place.heading);
        let along = Vector2::new(ahead.y, -ahead.x) * SPACING_METRES;
        let spots = [0.0, 1.0, -1.0, 2.0, -2.0]
            .map(|slot| place.rest + Vector3::new(along.x, 0.0, along.y) * slot);
        let is_taken = |spot: &Point3<f32>| {
            story
                .thing_ids()
                .filter(|other| *other != thing && story.is_portable(*other))
                .any(|other| {
                    self.thing(other).holder.is_none()
                        && (self.thing(other).position - spot).norm() < SPACING_METRES * 0.8
                })
        };
        spots
            .into_iter()
            .find(|spot| !is_taken(spot))
            .unwrap_or(place.rest)
    }
}
