//! What each staging verb needs, where it is done, and what it changes.

use nalgebra::{Point2, Point3, Vector3};

use super::spots::{TALKING_METRES, mark_for};
use super::state::Stage;
use crate::set;
use crate::story::{Entity, Story, Thing, ThingKind};
use crate::units::{CharacterId, ThingId};
use crate::vocabulary::Verb;

const GIVING_METRES: f32 = 0.85;
const HUGGING_METRES: f32 = 0.42;
const COMFORTING_METRES: f32 = 0.62;
const BLOCKING_METRES: f32 = 0.6;
const STEP_BACK_METRES: f32 = 0.55;
/// A thing changes hands at this height, and this share of the way from the taker to the giver.
const HANDOVER_HEIGHT_METRES: f32 = 1.15;
const HANDOVER_SHARE: f32 = 0.45;
const HANDLE_HEIGHT_METRES: f32 = 1.0;
/// From the door's edge.
const HANDLE_INSET_METRES: f32 = 0.08;

/// A verb, with everyone and everything in it known.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Task {
    pub who: CharacterId,
    pub verb: Verb,
    pub object: Option<Entity>,
    /// Where a thing is put, or to whom it is given.
    pub to: Option<Entity>,
    /// Where the actor wrongly takes the object to be.
    pub mistake: Option<Point3<f32>>,
}

/// Where an actor must be for a task. What is `None` does not matter.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Stance {
    pub spot: Option<Point2<f32>>,
    pub facing: Option<Point2<f32>>,
}

impl Stance {
    fn at(spot: Point2<f32>, facing: Point2<f32>) -> Stance {
        Stance {
            spot: Some(spot),
            facing: Some(facing),
        }
    }
}

impl Task {
    pub fn actor(&self) -> Entity {
        Entity::Character(self.who)
    }

    /// The thing that is handled. Whoever drinks, drinks from a cup they hold.
    pub fn thing(&self, story: &Story, stage: &Stage) -> Option<ThingId> {
        match self.object {
            None if self.verb == Verb::Drink => stage.cup_of(story, self.actor()),
            object => object?.thing(),
        }
    }

    /// The seat, if the task is to sit down.
    pub fn seat(&self) -> Option<ThingId> {
        self.object?.thing().filter(|_| self.verb == Verb::Sit)
    }

    /// Whom or what the actor walks to, and must follow if it moves.
    pub fn destination(&self) -> Option<Entity> {
        match self.verb {
            _ if self.mistake.is_some() => None,
            Verb::Give | Verb::Put => self.to,
            _ => self.object,
        }
    }

    /// Whether the world is already as the verb would leave it.
    pub fn is_needless(&self, story: &Story, stage: &Stage) -> bool {
        let thing = self.thing(story, stage);
        let state = thing.map(|id| stage.thing(id));
        let seat = stage.body(self.who).seat;
        match self.verb {
            Verb::Take => state.is_some_and(|state| state.holder == Some(self.actor())),
            Verb::Open => state.is_some_and(|state| state.is_open),
            Verb::Close => state.is_some_and(|state| !state.is_open),
            Verb::Sit => thing.is_some() && seat == thing,
            Verb::Stand => seat.is_none(),
            _ => false,
        }
    }

    /// The verb's precondition.
    pub fn is_possible(&self, story: &Story, stage: &Stage) -> bool {
        let thing = self.thing(story, stage);
        let kind = thing.map(|id| story.thing(id).kind);
        let holder = thing.and_then(|id| stage.thing(id).holder);
        let is_in_hand = holder == Some(self.actor());
        let is_someone_else = |who: Entity| who != self.actor() && who.thing().is_none();
        match self.verb {
            Verb::Go | Verb::Turn | Verb::Block | Verb::StepBack | Verb::Stand => true,
            Verb::Take => {
                let is_portable = thing.is_some_and(|id| story.is_portable(id));
                is_portable && holder.is_none() && stage.has_free_hand(self.actor())
            }
            Verb::Put | Verb::Drink => is_in_hand,
            Verb::Give => {
                is_in_hand
                    && self
                        .to
                        .is_some_and(|to| is_someone_else(to) && stage.has_free_hand(to))
            }
            Verb::Open | Verb::Close => kind == Some(ThingKind::Door),
            Verb::Pour => kind == Some(ThingKind::Cup) && (holder.is_none() || is_in_hand),
            Verb::Sit => {
                kind == Some(ThingKind::Seat) && stage.bodies.iter().all(|body| body.seat != thing)
            }
            Verb::Hug | Verb::Comfort => self.object.is_some_and(is_someone_else),
        }
    }

    /// Where the actor must stand, and what they face from there.
    pub fn stance(&self, story: &Story, stage: &Stage) -> Stance {
        let actor = self.actor();
        let here = stage.position(actor);
        let free_spot = |wanted| stage.free_spot(story, actor, wanted);
        let beside = |target, metres| self.stance_beside(target, metres, story, stage);
        let Some(object) = self.object else {
            if self.verb != Verb::StepBack {
                return Stance::default();
            }
            let ahead = set::forward(stage.body(self.who).heading);
            return Stance::at(free_spot(here - ahead * STEP_BACK_METRES), here + ahead);
        };
        if let (Some(supposed), Entity::Thing(id)) = (self.mistake, object) {
            let mark = mark_for(story, id, supposed.xz(), here);
            return Stance::at(free_spot(mark), supposed.xz());
        }
        match (self.verb, object, self.to) {
            (Verb::Turn, ..) => Stance {
                spot: None,
                facing: Some(stage.position(object)),
            },
            (Verb::Pour, Entity::Thing(cup), _) if stage.thing(cup).holder == Some(actor) => {
                Stance::default()
            }
            (Verb::Put, Entity::Thing(_), Some(place)) => beside(place, TALKING_METRES),
            (Verb::Put, Entity::Thing(prop), None) => {
                let home = story.thing(prop).base.xz();
                let spot = stage.spot_to_reach(story, actor, story.thing(prop).stand, home);
                Stance::at(spot, home)
            }
            (Verb::Give, _, to) => beside(to.unwrap_or(actor), GIVING_METRES),
            (Verb::Hug, ..) => beside(object, HUGGING_METRES),
            (Verb::Comfort, ..) => beside(object, COMFORTING_METRES),
            (Verb::Block, ..) => {
                let guarded = stage.position(object);
                let visitor = stage.position(Entity::Visitor);
                let between = guarded + (visitor - guarded).cap_magnitude(BLOCKING_METRES);
                Stance::at(free_spot(between), visitor)
            }
            (Verb::Sit, Entity::Thing(seat), _) => {
                let seat = story.thing(seat);
                Stance::at(seat.stand, seat.stand + set::forward(seat.heading))
            }
            _ => beside(object, TALKING_METRES),
        }
    }

    /// By a thing, or this far from a person.
    fn stance_beside(&self, target: Entity, metres: f32, story: &Story, stage: &Stage) -> Stance {
        let actor = self.actor();
        let there = stage.position(target);
        let Entity::Thing(thing) = target else {
            return Stance::at(stage.spot_facing(story, actor, target, metres), there);
        };
        let mark = stage.mark_of(story, target, stage.position(actor));
        let spot = if self.verb.needs_hands() {
            stage.spot_to_reach(story, actor, mark, there)
        } else {
            stage.free_spot(story, actor, mark)
        };
        Stance {
            spot: Some(spot),
            facing: (!story.is_room(thing)).then_some(there),
        }
    }

    /// Where the hand goes.
    pub fn reach(&self, story: &Story, stage: &Stage) -> Option<Point3<f32>> {
        let point = match (self.verb, self.object?) {
            _ if self.mistake.is_some() => return self.mistake,
            (Verb::Put, Entity::Thing(prop)) => match self.to {
                Some(Entity::Thing(place)) => stage.resting_place(story, prop, place),
                _ => story.thing(prop).base,
            },
            (Verb::Give, _) => {
                let taker = stage.position(self.to?);
                let between = taker.lerp(&stage.position(self.actor()), HANDOVER_SHARE);
                Point3::new(between.x, HANDOVER_HEIGHT_METRES, between.y)
            }
            (Verb::Open | Verb::Close, Entity::Thing(door)) => handle_of(story.thing(door)),
            (Verb::Sit, Entity::Thing(seat)) => story.thing(seat).rest,
            (Verb::Take | Verb::Pour, Entity::Thing(prop))
                if stage.thing(prop).holder.is_none() =>
            {
                stage.thing(prop).position
            }
            (_, object) => stage.focus(story, object),
        };
        Some(point)
    }

    /// The verb's effect.
    pub fn apply(&self, story: &Story, stage: &mut Stage) {
        let point = self.reach(story, stage);
        let Some(id) = self.thing(story, stage) else {
            return;
        };
        let thing = stage.thing_mut(id);
        match self.verb {
            Verb::Take => thing.holder = Some(self.actor()),
            Verb::Give => thing.holder = self.to,
            Verb::Put => {
                thing.holder = None;
                thing.position = point.unwrap_or(thing.position);
            }
            Verb::Open => thing.is_open = true,
            Verb::Close => thing.is_open = false,
            Verb::Pour => thing.fill = 1.0,
            Verb::Drink => stage.sip(id),
            _ => {}
        }
    }
}

fn handle_of(door: &Thing) -> Point3<f32> {
    let along = if door.size.x > door.size.z {
        Vector3::x()
    } else {
        Vector3::z()
    };
    let from_middle = door.size.dot(&along) / 2.0 - HANDLE_INSET_METRES;
    door.base + along * from_middle + Vector3::y() * HANDLE_HEIGHT_METRES
}
