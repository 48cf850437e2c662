//! A body for a visitor who has none: it walks, looks and reaches as a script or a terminal tells it.

use std::collections::VecDeque;

use nalgebra::{Point2, Point3, Vector3};

use crate::act::Act;
use crate::event::Perception;
use crate::script::Deed;
use crate::stage::Stage;
use crate::stage::actions::WALKING_METRES_A_SECOND;
use crate::story::thing::ThingKind;
use crate::story::{Entity, Story};
use crate::units::{STEP_SECONDS, ThingId, Time};
use crate::visit::Visit;

const REPLAN: Time = Time::millis(500);
/// How long it waits at a closed door, or chases someone, before giving up.
const PATIENCE: Time = Time::millis(45_000);
/// How long a `look` holds before the eyes go back to whoever speaks.
const STARE: Time = Time::millis(10_000);
const TOUCHING_METRES: f32 = 0.6;
/// Someone is looked at this far below their eyes.
const CHIN_METRES: f32 = 0.15;
const TURN_SHARE: f32 = 0.14;
/// A visitor is brisker than the hosts.
const PACE: f32 = 1.35;

/// What the puppet does in a step. Words still have to be understood.
#[derive(Clone, Debug, PartialEq)]
pub enum Move {
    Perceive(Perception),
    Say(String),
    /// It found no way to this place, thing or character.
    Stumble(String),
}

#[derive(Default)]
pub struct Puppet {
    errands: VecDeque<Deed>,
    at_once: Vec<Deed>,
    path: Vec<Point2<f32>>,
    spent: Time,
    /// What it looks at, and until when it will not be drawn away.
    interest: Option<(Entity, Time)>,
    /// What it was told to look at while on its way somewhere, and turns to on arriving.
    awaited_look: Option<Entity>,
}

impl Puppet {
    /// Words, looks and gestures happen at once. The rest wait their turn, and walk there first.
    /// Sound files are not the puppet's business: its owner listens to those.
    pub fn tell(&mut self, deed: Deed) {
        match deed {
            Deed::Speak(_) => {}
            Deed::Say(_) | Deed::Look(_) => self.at_once.push(deed),
            Deed::Gesture(ref act) if act.act != "drink" => self.at_once.push(deed),
            _ => self.errands.push_back(deed),
        }
    }

    pub fn is_idle(&self) -> bool {
        self.errands.is_empty() && self.at_once.is_empty()
    }

    pub fn step(&mut self, visit: &Visit, moves: &mut Vec<Move>) {
        let (story, stage, now) = (&**visit.story(), visit.stage(), visit.now());
        for deed in self.at_once.drain(..) {
            match deed {
                Deed::Say(text) => moves.push(Move::Say(text)),
                Deed::Look(entity) => {
                    self.interest = Some((entity, now + STARE));
                    self.awaited_look = (!self.errands.is_empty()).then_some(entity);
                }
                Deed::Gesture(act) => moves.push(Move::Perceive(Perception::Did(act))),
                _ => {}
            }
        }
        let mut position = stage.visitor.head;
        self.run_errand(story, stage, now, &mut position, moves);
        if self.interest.is_none_or(|(_, until)| until < now) {
            let speakers = story
                .character_ids()
                .filter(|id| stage.body(*id).speech.is_some())
                .map(Entity::Character);
            let mut speakers = speakers
                .filter(|speaker| Some(*speaker) != self.interest.map(|(entity, _)| entity));
            if let Some(speaker) = speakers.find(|speaker| {
                now.is_every(REPLAN) && stage.sees(story, Entity::Visitor, *speaker)
            }) {
                self.interest = Some((speaker, now));
            }
        }
        let wanted = match (self.path.last(), self.interest) {
            (Some(next), _) => Point3::new(next.x, position.y, next.y) - position,
            (None, Some((entity @ Entity::Character(_), _))) => {
                stage.focus(story, entity) - Vector3::y() * CHIN_METRES - position
            }
            (None, Some((entity, _))) => stage.focus(story, entity) - position,
            (None, None) => stage.visitor.gaze,
        };
        let wanted = wanted.try_normalize(1e-3).unwrap_or(stage.visitor.gaze);
        if position != stage.visitor.head || (wanted - stage.visitor.gaze).norm_squared() > 1e-5 {
            // Straight behind, a blend of the two directions would never turn.
            let aside = if wanted.dot(&stage.visitor.gaze) < -0.8 {
                stage.visitor.gaze.cross(&Vector3::y())
            } else {
                Vector3::zeros()
            };
            let gaze = stage.visitor.gaze.lerp(&(wanted + aside), TURN_SHARE);
            moves.insert(0, Move::Perceive(Perception::Head { position, gaze }));
        }
    }

    fn run_errand(
        &mut self,
        story: &Story,
        stage: &Stage,
        now: Time,
        head: &mut Point3<f32>,
        moves: &mut Vec<Move>,
    ) {
        let Some(deed) = self.errands.front().cloned() else {
            return;
        };
        if let Deed::Put(thing, _) | Deed::Throw(thing, _) | Deed::Give(thing, _) = deed
            && stage.thing(thing).holder != Some(Entity::Visitor)
        {
            self.errands.push_front(Deed::Take(thing));
            return;
        }
        let target = target_of(&deed, story, stage);
        if self.spent.is_every(REPLAN) || self.path.is_empty() {
            let spot = target.map_or(head.xz(), |target| spot_for(&deed, target, story, stage));
            let slack = if matches!(target, Some(Entity::Character(_))) {
                0.3
            } else {
                0.15
            };
            if (spot - head.xz()).norm() < slack {
                if let Deed::Throw(thing, _) = deed {
                    moves.push(Move::Perceive(Perception::Threw(thing)));
                }
                if let Deed::Take(thing) = deed {
                    moves.extend(free_a_hand(thing, stage).map(Move::Perceive));
                }
                moves.extend(arrive(&deed, story, stage).map(Move::Perceive));
                let is_room = |entity: &Entity| matches!(entity, Entity::Thing(id) if story.thing(*id).kind == ThingKind::Room);
                let host = Entity::Character(stage.faced(story));
                self.interest = target
                    .map(|target| {
                        if is_room(&target) {
                            (host, now)
                        } else {
                            (target, now + Time::millis(2500))
                        }
                    })
                    .or(self.interest);
                if let Some(entity) = self.awaited_look.take() {
                    self.interest = Some((entity, now + STARE));
                }
                return self.next_errand();
            }
            if self.spent.is_every(REPLAN) {
                self.path = stage
                    .route(story, Entity::Visitor, spot)
                    .unwrap_or_default();
            }
        }
        self.spent = self.spent + Time::STEP;
        if let Some(next) = self.path.last() {
            let stride =
                (next - head.xz()).cap_magnitude(WALKING_METRES_A_SECOND * PACE * STEP_SECONDS);
            *head += Vector3::new(stride.x, 0.0, stride.y);
            self.path.pop_if(|next| (*next - head.xz()).norm() < 1e-3);
        }
        if self.spent > PATIENCE {
            moves.push(Move::Stumble(
                target.map_or("", |target| story.name_of(target)).to_owned(),
            ));
            self.errands.clear();
            self.awaited_look = None;
            self.next_errand();
        }
    }

    fn next_errand(&mut self) {
        self.errands.pop_front();
        self.path.clear();
        self.spent = Time::ZERO;
    }
}

fn target_of(deed: &Deed, story: &Story, stage: &Stage) -> Option<Entity> {
    match *deed {
        Deed::Go(entity) => Some(entity),
        Deed::Touch(_, who) | Deed::Give(_, who) => Some(Entity::Character(who)),
        Deed::Take(thing) => Some(stage.thing(thing).holder.unwrap_or(Entity::Thing(thing)))
            .filter(|at| *at != Entity::Visitor),
        Deed::Put(_, place) => Some(Entity::Thing(place)),
        Deed::Knock => {
            let distance = |door: &Entity| (stage.position(*door) - stage.visitor.head.xz()).norm();
            story
                .thing_ids()
                .filter(|id| story.is_door(*id))
                .map(Entity::Thing)
                .min_by(|a, b| distance(a).total_cmp(&distance(b)))
        }
        _ => None,
    }
}

fn spot_for(deed: &Deed, target: Entity, story: &Story, stage: &Stage) -> Point2<f32> {
    let here = stage.visitor.head.xz();
    match (deed, target) {
        (Deed::Knock, _) if (stage.position(target) - here).norm() < 1.4 => here,
        (Deed::Go(_), Entity::Character(_)) => {
            stage.spot_facing(story, Entity::Visitor, target, 0.9)
        }
        (_, Entity::Character(_)) => {
            stage.spot_facing(story, Entity::Visitor, target, TOUCHING_METRES)
        }
        _ => stage.free_spot(story, Entity::Visitor, stage.mark_of(story, target, here)),
    }
}

/// With both hands full, the visitor puts one thing down at their feet before they take another.
fn free_a_hand(wanted: ThingId, stage: &Stage) -> Option<Perception> {
    let needs_a_hand = stage.thing(wanted).holder != Some(Entity::Visitor)
        && !stage.has_free_hand(Entity::Visitor);
    let held = stage
        .held_by(Entity::Visitor)
        .next()
        .filter(|_| needs_a_hand)?;
    let feet = stage.visitor.head;
    Some(Perception::Placed(held, Point3::new(feet.x, 0.0, feet.z)))
}

fn arrive(deed: &Deed, story: &Story, stage: &Stage) -> Option<Perception> {
    Some(match *deed {
        Deed::Knock => Perception::Did(Act::new("knock")),
        Deed::Gesture(ref act) => Perception::Did(act.clone()),
        Deed::Touch(act, who) => Perception::Did(Act::new(act).toward(&story.character(who).id)),
        Deed::Take(thing) => Perception::Took(thing),
        Deed::Put(thing, place) | Deed::Throw(thing, place) => {
            Perception::Placed(thing, stage.resting_place(story, thing, place))
        }
        Deed::Give(thing, who) => Perception::Gave(thing, who),
        _ => return None,
    })
}
