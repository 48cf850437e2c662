//! The stage: where everyone and everything is, and what each body is doing.

pub(crate) mod actions;
mod floor;
mod motion;
mod sight;
mod spots;

use nalgebra::{Point2, Point3, Vector3};
use rand::seq::IndexedRandom;

use crate::event::Cause;
use crate::runtime::Ticket;
use crate::set;
use crate::story::thing::ThingKind;
use crate::story::{Entity, Story};
use crate::units::{CharacterId, LineId, ThingId, Time};
use crate::vocabulary::{Expression, Face, Gesture, Light, Manner, Role, Shot, Verb};
pub use floor::Floor;

const HANDS: usize = 2;
const STANDING_EYES_METRES: f32 = 1.6;
const SEATED_EYES_METRES: f32 = 1.15;
const CARRYING_METRES: f32 = 1.1;
const NEAR_METRES: f32 = 1.1;
/// Two characters who stand to talk are near each other.
const COMPANY_METRES: f32 = 1.4;

#[derive(Clone, Debug)]
pub struct Stage {
    pub bodies: Vec<Body>,
    pub things: Vec<ThingState>,
    pub visitor: Visitor,
    pub light: (Light, Option<Entity>),
    pub camera: (Shot, Option<Entity>),
}

#[derive(Clone, Debug)]
pub struct Body {
    pub position: Point2<f32>,
    /// In radians; see [`set::forward`].
    pub heading: f32,
    pub seat: Option<ThingId>,
    pub gaze: Gaze,
    pub face: Face,
    /// The latest gesture of the head, and of the arms.
    pub gestures: [Option<Doing<Gesture>>; 2],
    pub action: Option<Doing<Verb>>,
    pub speech: Option<Speech>,
    pub(crate) walk: Walk,
    pub(crate) look: Option<(Gaze, Time)>,
    /// Over the look, which comes back afterwards.
    pub(crate) glance: Option<(Gaze, Time)>,
    pub(crate) mood: Option<(Face, Time)>,
    /// Over the mood, likewise.
    pub(crate) reflex: Option<(Face, Time)>,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Walk {
    /// The corners still to come, the next one last.
    pub path: Vec<Point2<f32>>,
    pub pace: f32,
    pub speed: f32,
    /// Where to face once there, or all the way when going backward.
    pub facing: Option<Point2<f32>>,
    pub backward: bool,
    /// The last step in which a behaviour wanted this walk.
    pub wanted: Time,
    pub is_turning: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Gaze {
    At(Entity),
    Away,
    Floor,
}

/// A gesture or an action under way.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Doing<What> {
    pub what: What,
    pub object: Option<Entity>,
    /// Where the hand goes.
    pub point: Option<Point3<f32>>,
    pub manner: Manner,
    pub started: Time,
    pub ends: Time,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Speech {
    pub line: LineId,
    pub started: Time,
    /// Moves earlier when the line is cut.
    pub ends: Time,
    pub is_cut: bool,
    pub to: Entity,
    pub(crate) cause: Cause,
    pub(crate) owner: Ticket,
    pub(crate) turn: u32,
    pub(crate) wanted: Time,
    /// It is said to its end even if nothing wants it any more.
    pub(crate) runs_on: bool,
}

#[derive(Clone, Debug)]
pub struct ThingState {
    /// The middle of its base, unless it is held.
    pub position: Point3<f32>,
    pub holder: Option<Entity>,
    pub is_open: bool,
    /// From 0 to 1, for a cup.
    pub fill: f32,
    /// Someone is about to want it, or the plot depends on it.
    pub matters: bool,
}

#[derive(Clone, Debug)]
pub struct Visitor {
    pub head: Point3<f32>,
    pub gaze: Vector3<f32>,
    /// Whom or what they are looking at.
    pub attention: Option<Entity>,
    /// A spectator or a director, whom nobody sees or walks round.
    pub is_unseen: bool,
}

impl Stage {
    pub(crate) fn new(story: &Story, role: Role, random: &mut impl rand::Rng) -> Stage {
        let (start, gaze) = (
            story.set.visitor.at,
            set::forward(story.set.visitor.facing.to_radians()),
        );
        let things = story.things.iter().map(|thing| ThingState {
            position: thing.base,
            holder: None,
            is_open: false,
            fill: 0.0,
            matters: false,
        });
        let mut stage = Stage {
            bodies: Vec::new(),
            things: things.collect(),
            visitor: Visitor {
                head: Point3::new(start[0], STANDING_EYES_METRES, start[1]),
                // At rest, eyes fall a little below the horizon.
                gaze: Vector3::new(gaze.x, -0.12, gaze.y).normalize(),
                attention: None,
                is_unseen: role != Role::Guest,
            },
            light: (Light::Normal, None),
            camera: (Shot::Wide, None),
        };
        for (id, character) in story.character_ids().zip(&story.characters) {
            let start = if character.starts.len() > 1 {
                character.starts.choose(random)
            } else {
                character.starts.first()
            };
            let mark = start
                .copied()
                .map(Entity::Thing)
                .or_else(|| story.find(set::Set::LIVING_ROOM));
            let wanted = mark.map_or(Point2::origin(), |mark| {
                stage.mark_of(story, mark, Point2::origin())
            });
            let position = stage.free_spot(story, Entity::Character(id), wanted);
            let middle = story
                .floor
                .room_at(position)
                .map_or(position, |room| story.thing(room).base.xz());
            stage.bodies.push(Body {
                position,
                heading: set::heading(middle - position),
                seat: None,
                gaze: Gaze::Away,
                face: Face::of(Expression::Neutral),
                gestures: [None; 2],
                action: None,
                speech: None,
                walk: Walk::default(),
                look: None,
                glance: None,
                mood: None,
                reflex: None,
            });
        }
        stage
    }

    pub fn body(&self, id: CharacterId) -> &Body {
        &self.bodies[id.index()]
    }

    pub(crate) fn body_mut(&mut self, id: CharacterId) -> &mut Body {
        &mut self.bodies[id.index()]
    }

    pub fn thing(&self, id: ThingId) -> &ThingState {
        &self.things[id.index()]
    }

    /// Where it stands on the floor.
    pub fn position(&self, entity: Entity) -> Point2<f32> {
        match entity {
            Entity::Visitor => self.visitor.head.xz(),
            Entity::Character(id) => self.body(id).position,
            Entity::Thing(id) => self
                .thing(id)
                .holder
                .map_or(self.thing(id).position.xz(), |holder| self.position(holder)),
        }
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

    pub fn held_by(&self, holder: Entity) -> impl Iterator<Item = ThingId> {
        let held = self
            .things
            .iter()
            .enumerate()
            .filter(move |(_, thing)| thing.holder == Some(holder));
        held.map(|(index, _)| index.into())
    }

    /// Whether they hold fewer things than they have hands.
    pub fn has_free_hand(&self, who: Entity) -> bool {
        self.held_by(who).count() < HANDS
    }

    /// Whether walls, furniture and closed doors leave room for a body here.
    pub fn has_room_at(&self, story: &Story, point: Point2<f32>) -> bool {
        story.floor.fits(point, &|door| self.thing(door).is_open)
    }

    pub(crate) fn is_near(&self, story: &Story, one: Entity, other: Entity) -> bool {
        let here = self.position(one);
        let by_its_mark = match other {
            Entity::Thing(id) if !story.is_portable(id) => {
                (story.thing(id).stand - here).norm() < NEAR_METRES * 0.7
            }
            _ => false,
        };
        let reach = if matches!((one, other), (Entity::Character(_), Entity::Character(_))) {
            COMPANY_METRES
        } else {
            NEAR_METRES
        };
        (by_its_mark || (self.position(other) - here).norm() < reach)
            && self.sees(story, one, other)
    }

    pub(crate) fn is_in(&self, story: &Story, one: Entity, place: Entity) -> bool {
        match place {
            Entity::Thing(id) if story.thing(id).kind == ThingKind::Room => story
                .thing(id)
                .area
                .is_some_and(|area| area.contains(self.position(one))),
            _ => self.is_near(story, one, place),
        }
    }

    /// Whether no character is speaking.
    pub(crate) fn is_silent(&self) -> bool {
        self.bodies.iter().all(|body| body.speech.is_none())
    }
}
