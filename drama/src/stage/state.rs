//! The state of the stage, and the plain questions that it can answer.

use nalgebra::{Point2, Point3, Vector3};

use super::body::Body;
use crate::set;
use crate::story::{Entity, Story};
use crate::units::{CharacterId, ThingId};
use crate::vocabulary::{Light, Role, Shot};

const HANDS: usize = 2;
const STANDING_EYES_METRES: f32 = 1.6;
const SEATED_EYES_METRES: f32 = 1.15;
const CARRYING_METRES: f32 = 1.1;
/// At rest, eyes fall this far below the horizon for each metre ahead.
const RESTING_GAZE_DROP: f32 = 0.12;
/// The share of a cup that one sip takes.
const SIP: f32 = 0.25;

/// All that can be seen of a visit at one moment.
#[derive(Clone, Debug)]
pub struct Stage {
    /// By [`CharacterId`].
    pub bodies: Vec<Body>,
    /// By [`ThingId`].
    pub things: Vec<ThingState>,
    /// As the story last perceived them.
    pub visitor: Visitor,
    /// The lighting that the story last asked for.
    pub light: LightCue,
    /// The framing that the story last asked for.
    pub camera: CameraCue,
}

/// How the set is lit.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct LightCue {
    /// The kind of light.
    pub mood: Light,
    /// Whom or what it picks out.
    pub focus: Option<Entity>,
}

/// What the onlookers' camera frames.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct CameraCue {
    /// The kind of framing.
    pub shot: Shot,
    /// Whom or what it is of.
    pub focus: Option<Entity>,
}

/// What a visit can change about a thing.
#[derive(Clone, Debug)]
pub struct ThingState {
    /// The middle of its base, unless it is held.
    pub position: Point3<f32>,
    /// Who has it in hand.
    pub holder: Option<Entity>,
    /// For a door.
    pub is_open: bool,
    /// From 0 to 1, for a cup.
    pub fill: f32,
    /// Someone is about to want it, or the plot depends on it.
    pub matters: bool,
}

/// The visitor's presence on the stage.
#[derive(Clone, Debug)]
pub struct Visitor {
    /// Where their eyes are.
    pub head: Point3<f32>,
    /// A unit direction.
    pub gaze: Vector3<f32>,
    /// Whom or what they are looking at.
    pub attention: Option<Entity>,
    /// A spectator or a director, whom nobody sees or walks round.
    pub is_unseen: bool,
}

impl Stage {
    /// The set as its recipe has it, with the visitor at the start and none of the cast yet.
    pub(super) fn empty(story: &Story, role: Role) -> Stage {
        let [x, z] = story.set.visitor.at;
        let ahead = set::forward(story.set.visitor.facing.to_radians());
        let things = story.things.iter().map(|thing| ThingState {
            position: thing.base,
            holder: None,
            is_open: false,
            fill: 0.0,
            matters: false,
        });
        Stage {
            bodies: Vec::new(),
            things: things.collect(),
            visitor: Visitor {
                head: Point3::new(x, STANDING_EYES_METRES, z),
                gaze: Vector3::new(ahead.x, -RESTING_GAZE_DROP, ahead.y).normalize(),
                attention: None,
                is_unseen: role != Role::Guest,
            },
            light: LightCue {
                mood: Light::Normal,
                focus: None,
            },
            camera: CameraCue {
                shot: Shot::Wide,
                focus: None,
            },
        }
    }

    /// One character's body.
    pub fn body(&self, id: CharacterId) -> &Body {
        &self.bodies[id.index()]
    }

    pub(crate) fn body_mut(&mut self, id: CharacterId) -> &mut Body {
        &mut self.bodies[id.index()]
    }

    /// One thing's state.
    pub fn thing(&self, id: ThingId) -> &ThingState {
        &self.things[id.index()]
    }

    pub(crate) fn thing_mut(&mut self, id: ThingId) -> &mut ThingState {
        &mut self.things[id.index()]
    }

    /// Where it stands on the floor. What is held is where its holder is.
    pub fn position(&self, entity: Entity) -> Point2<f32> {
        match entity {
            Entity::Visitor => self.visitor.head.xz(),
            Entity::Character(id) => self.body(id).position,
            Entity::Thing(id) => match self.thing(id).holder {
                Some(holder) => self.position(holder),
                None => self.thing(id).position.xz(),
            },
        }
    }

    /// In metres, across the floor.
    pub(crate) fn distance(&self, one: Entity, other: Entity) -> f32 {
        (self.position(other) - self.position(one)).norm()
    }

    /// The point that one looks at to look at it.
    pub fn focus(&self, story: &Story, entity: Entity) -> Point3<f32> {
        let height = match entity {
            Entity::Visitor => self.visitor.head.y,
            Entity::Character(id) if self.body(id).seat.is_some() => SEATED_EYES_METRES,
            Entity::Character(_) => STANDING_EYES_METRES,
            Entity::Thing(id) if self.thing(id).holder.is_some() => CARRYING_METRES,
            Entity::Thing(id) => self.thing(id).position.y + story.thing(id).size.y / 2.0,
        };
        let position = self.position(entity);
        Point3::new(position.x, height, position.y)
    }

    /// What someone has in their hands.
    pub fn held_by(&self, holder: Entity) -> impl Iterator<Item = ThingId> {
        let ids = (0..self.things.len()).map(ThingId::from);
        ids.filter(move |id| self.thing(*id).holder == Some(holder))
    }

    /// A cup that someone has in their hands.
    pub(crate) fn cup_of(&self, story: &Story, holder: Entity) -> Option<ThingId> {
        self.held_by(holder).find(|id| story.is_cup(*id))
    }

    /// Whether they hold fewer things than they have hands.
    pub fn has_free_hand(&self, who: Entity) -> bool {
        self.held_by(who).count() < HANDS
    }

    /// Whether walls, furniture and closed doors leave room for a body here.
    pub fn has_room_at(&self, story: &Story, point: Point2<f32>) -> bool {
        story.floor.fits(point, &|door| self.thing(door).is_open)
    }

    /// Whether no character is speaking.
    pub fn is_silent(&self) -> bool {
        self.bodies.iter().all(|body| body.speech.is_none())
    }

    pub(crate) fn sip(&mut self, cup: ThingId) {
        let cup = self.thing_mut(cup);
        cup.fill = (cup.fill - SIP).max(0.0);
    }
}
