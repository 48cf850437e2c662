//! A body for a visitor who has none: it walks, looks and reaches as a script or a terminal tells it.

use std::collections::VecDeque;

use nalgebra::{Point2, Point3, Vector3};

use crate::act::Act;
use crate::act_name::ActName;
use crate::event::Perception;
use crate::floor::nearest_by;
use crate::script::ScriptAction;
use crate::stage::{Stage, WALKING_METRES_A_SECOND};
use crate::story::{Entity, Story};
use crate::units::{STEP_SECONDS, ThingId, Time};
use crate::visit::Visit;

/// How often it plans its path afresh, and looks for someone who is speaking.
const REPLAN_PERIOD: Time = Time::millis(500);
/// How long it waits at a closed door, or chases someone, before giving up.
const LONGEST_ERRAND: Time = Time::millis(45_000);
/// How long a `look` holds before the eyes go back to whoever speaks.
const TOLD_LOOK: Time = Time::millis(10_000);
/// How long it looks at what it has walked to.
const ARRIVAL_LOOK: Time = Time::millis(2500);
const TOUCHING_METRES: f32 = 0.6;
const TALKING_METRES: f32 = 0.9;
/// From this near a door, it knocks without walking.
const KNOCKING_METRES: f32 = 1.4;
/// It has arrived when it is this near its spot by a character, who may move, or by a thing.
const CHARACTER_SLACK_METRES: f32 = 0.3;
const THING_SLACK_METRES: f32 = 0.15;
/// Someone is looked at this far below their eyes.
const CHIN_METRES: f32 = 0.15;
/// The share of the remaining turn that the head makes in each step.
const TURN_SHARE: f32 = 0.14;
/// A direction whose cosine to the gaze is below this is straight behind.
const BEHIND_COSINE: f32 = -0.8;
/// A visitor walks this many times as fast as the characters.
const PACE: f32 = 1.35;

/// What the puppet does in a step.
#[derive(Clone, Debug, PartialEq)]
pub enum PuppetOutput {
    /// Something to hand to the visit as it is.
    Perceive(Perception),
    /// Words, which still have to be understood.
    Say(String),
    /// It found no way to this place, thing or character.
    Blocked(String),
}

/// What the puppet looks at.
#[derive(Clone, Copy)]
struct Interest {
    entity: Entity,
    /// Until then, a speaker does not draw its eyes away.
    until: Time,
}

/// Carries out a script's actions at a human pace, and reports them as a headset would.
#[derive(Default)]
pub struct Puppet {
    /// Actions that need a walk. The first is under way.
    errands: VecDeque<ScriptAction>,
    at_once: Vec<ScriptAction>,
    /// The corners still to come, the next one last.
    path: Vec<Point2<f32>>,
    time_on_errand: Time,
    interest: Option<Interest>,
    /// What it was told to look at while on its way somewhere, and turns to on arriving.
    awaited_look: Option<Entity>,
}

impl Puppet {
    /// Words, looks and gestures happen at once. The rest wait their turn, and walk there first.
    /// Sound files are not the puppet's business: its owner listens to those.
    pub fn tell(&mut self, action: ScriptAction) {
        match &action {
            ScriptAction::Speak(_) => {}
            ScriptAction::Say(_) | ScriptAction::Look(_) => self.at_once.push(action),
            ScriptAction::Gesture(act) if act.name != ActName::Drink => self.at_once.push(action),
            _ => self.errands.push_back(action),
        }
    }

    /// Whether it has done all that it was told.
    pub fn is_idle(&self) -> bool {
        self.errands.is_empty() && self.at_once.is_empty()
    }

    /// Adds to `outputs` what it does before the visit's next step.
    pub fn step(&mut self, visit: &Visit, outputs: &mut Vec<PuppetOutput>) {
        let visitor = &visit.stage().visitor;
        self.act_at_once(visit.now(), outputs);
        let mut position = visitor.head;
        self.run_errand(visit, &mut position, outputs);
        self.follow_speakers(visit);
        let wanted = self.wanted_gaze(visit, position);
        if position != visitor.head || (wanted - visitor.gaze).norm_squared() > 1e-5 {
            let gaze = turned_toward(visitor.gaze, wanted);
            outputs.insert(
                0,
                PuppetOutput::Perceive(Perception::Head { position, gaze }),
            );
        }
    }

    fn look_at(&mut self, entity: Entity, until: Time) {
        self.interest = Some(Interest { entity, until });
    }

    fn act_at_once(&mut self, now: Time, outputs: &mut Vec<PuppetOutput>) {
        for action in std::mem::take(&mut self.at_once) {
            match action {
                ScriptAction::Say(text) => outputs.push(PuppetOutput::Say(text)),
                ScriptAction::Look(entity) => {
                    self.look_at(entity, now + TOLD_LOOK);
                    self.awaited_look = (!self.errands.is_empty()).then_some(entity);
                }
                ScriptAction::Gesture(act) => {
                    outputs.push(PuppetOutput::Perceive(Perception::Did(act)));
                }
                _ => {}
            }
        }
    }

    /// Turns to a new speaker in sight, unless something else holds its eyes.
    fn follow_speakers(&mut self, visit: &Visit) {
        let now = visit.now();
        let is_held = self.interest.is_some_and(|interest| now <= interest.until);
        if is_held || !now.is_every(REPLAN_PERIOD) {
            return;
        }
        let stage = visit.stage();
        let watched = self.interest.map(|interest| interest.entity);
        for id in visit.story().character_ids() {
            let speaker = Entity::Character(id);
            let is_new_speaker = stage.body(id).speech.is_some() && Some(speaker) != watched;
            if is_new_speaker && stage.sees(visit.story(), Entity::Visitor, speaker) {
                self.look_at(speaker, now);
                return;
            }
        }
    }

    /// The unit direction from `eyes` to the way ahead, or else to what interests it.
    fn wanted_gaze(&self, visit: &Visit, eyes: Point3<f32>) -> Vector3<f32> {
        let stage = visit.stage();
        let watched = self.interest.map(|interest| interest.entity);
        let direction = match (self.path.last(), watched) {
            (Some(next), _) => Point3::new(next.x, eyes.y, next.y) - eyes,
            (None, Some(entity @ Entity::Character(_))) => {
                stage.focus(visit.story(), entity) - Vector3::y() * CHIN_METRES - eyes
            }
            (None, Some(entity)) => stage.focus(visit.story(), entity) - eyes,
            (None, None) => stage.visitor.gaze,
        };
        direction.try_normalize(1e-3).unwrap_or(stage.visitor.gaze)
    }

    fn run_errand(
        &mut self,
        visit: &Visit,
        head: &mut Point3<f32>,
        outputs: &mut Vec<PuppetOutput>,
    ) {
        let story = visit.story();
        let stage = visit.stage();
        let Some(errand) = self.errands.front().cloned() else {
            return;
        };
        if let Some(prop) = needed_prop(&errand)
            && stage.thing(prop).holder != Some(Entity::Visitor)
        {
            self.errands.push_front(ScriptAction::Take(prop));
            return;
        }
        let target = target_of(&errand, story, stage);
        let is_time_to_plan = self.time_on_errand.is_every(REPLAN_PERIOD);
        if is_time_to_plan || self.path.is_empty() {
            let spot = target.map_or(head.xz(), |target| spot_for(&errand, target, story, stage));
            let slack = match target {
                Some(Entity::Character(_)) => CHARACTER_SLACK_METRES,
                _ => THING_SLACK_METRES,
            };
            if (spot - head.xz()).norm() < slack {
                carry_out(errand, story, stage, outputs);
                self.look_on_arrival(target, visit);
                self.next_errand();
                return;
            }
            if is_time_to_plan {
                self.path = stage
                    .route(story, Entity::Visitor, spot)
                    .unwrap_or_default();
            }
        }
        self.time_on_errand += Time::STEP;
        self.stride(head);
        if self.time_on_errand > LONGEST_ERRAND {
            let name = target.map_or("", |target| story.name_of(target));
            outputs.push(PuppetOutput::Blocked(name.to_owned()));
            self.errands.clear();
            self.awaited_look = None;
            self.next_errand();
        }
    }

    fn stride(&mut self, head: &mut Point3<f32>) {
        let Some(next) = self.path.last() else {
            return;
        };
        let longest = WALKING_METRES_A_SECOND * PACE * STEP_SECONDS;
        let stride = (next - head.xz()).cap_magnitude(longest);
        *head += Vector3::new(stride.x, 0.0, stride.y);
        self.path.pop_if(|next| (*next - head.xz()).norm() < 1e-3);
    }

    fn look_on_arrival(&mut self, target: Option<Entity>, visit: &Visit) {
        let now = visit.now();
        match (self.awaited_look.take(), target) {
            (Some(entity), _) => self.look_at(entity, now + TOLD_LOOK),
            (None, Some(Entity::Thing(id))) if visit.story().is_room(id) => {
                let host = visit.stage().faced(visit.story());
                self.look_at(Entity::Character(host), now);
            }
            (None, Some(target)) => self.look_at(target, now + ARRIVAL_LOOK),
            (None, None) => {}
        }
    }

    fn next_errand(&mut self) {
        self.errands.pop_front();
        self.path.clear();
        self.time_on_errand = Time::ZERO;
    }
}

/// The gaze after one step's turn.
fn turned_toward(gaze: Vector3<f32>, wanted: Vector3<f32>) -> Vector3<f32> {
    // Straight behind, a blend of the two directions would never turn.
    let aside = if wanted.dot(&gaze) < BEHIND_COSINE {
        gaze.cross(&Vector3::y())
    } else {
        Vector3::zeros()
    };
    gaze.lerp(&(wanted + aside), TURN_SHARE)
}

/// What must be in hand before the errand can start.
fn needed_prop(errand: &ScriptAction) -> Option<ThingId> {
    match *errand {
        ScriptAction::Put(prop, _) | ScriptAction::Throw(prop, _) | ScriptAction::Give(prop, _) => {
            Some(prop)
        }
        _ => None,
    }
}

/// Whom or what the errand walks to.
fn target_of(errand: &ScriptAction, story: &Story, stage: &Stage) -> Option<Entity> {
    match *errand {
        ScriptAction::Go(entity) => Some(entity),
        ScriptAction::Touch(_, who) | ScriptAction::Give(_, who) => Some(Entity::Character(who)),
        ScriptAction::Take(prop) => match stage.thing(prop).holder {
            Some(Entity::Visitor) => None,
            Some(holder) => Some(holder),
            None => Some(Entity::Thing(prop)),
        },
        ScriptAction::Put(_, place) => Some(Entity::Thing(place)),
        ScriptAction::Knock => nearest_door(story, stage),
        _ => None,
    }
}

fn nearest_door(story: &Story, stage: &Stage) -> Option<Entity> {
    let distance = |door| (stage.position(door) - stage.visitor.head.xz()).norm();
    let doors = story.thing_ids().filter(|id| story.is_door(*id));
    nearest_by(doors.map(Entity::Thing), distance)
}

/// Where to stand to carry the errand out.
fn spot_for(errand: &ScriptAction, target: Entity, story: &Story, stage: &Stage) -> Point2<f32> {
    let here = stage.visitor.head.xz();
    let facing_from = |metres| stage.spot_facing(story, Entity::Visitor, target, metres);
    match (errand, target) {
        (ScriptAction::Knock, _) if (stage.position(target) - here).norm() < KNOCKING_METRES => {
            here
        }
        (ScriptAction::Go(_), Entity::Character(_)) => facing_from(TALKING_METRES),
        (_, Entity::Character(_)) => facing_from(TOUCHING_METRES),
        _ => stage.free_spot(story, Entity::Visitor, stage.mark_of(story, target, here)),
    }
}

/// Does what the errand came for.
fn carry_out(errand: ScriptAction, story: &Story, stage: &Stage, outputs: &mut Vec<PuppetOutput>) {
    let mut perceive = |perception| outputs.push(PuppetOutput::Perceive(perception));
    let placed = |prop, place| Perception::Placed(prop, stage.resting_place(story, prop, place));
    match errand {
        ScriptAction::Knock => perceive(Perception::Did(Act::new(ActName::Knock))),
        ScriptAction::Gesture(act) => perceive(Perception::Did(act)),
        ScriptAction::Touch(name, who) => {
            perceive(Perception::Did(
                Act::new(name).toward(story.character_name(who)),
            ));
        }
        ScriptAction::Take(prop) => {
            if let Some(put_down) = free_a_hand(prop, stage) {
                perceive(put_down);
            }
            perceive(Perception::Took(prop));
        }
        ScriptAction::Put(prop, place) => perceive(placed(prop, place)),
        ScriptAction::Throw(prop, place) => {
            perceive(Perception::Threw(prop));
            perceive(placed(prop, place));
        }
        ScriptAction::Give(prop, who) => perceive(Perception::Gave(prop, who)),
        ScriptAction::Say(_)
        | ScriptAction::Speak(_)
        | ScriptAction::Go(_)
        | ScriptAction::Look(_) => {}
    }
}

/// With both hands full, the visitor puts one thing down at their feet before they take another.
fn free_a_hand(wanted: ThingId, stage: &Stage) -> Option<Perception> {
    let is_in_hand = stage.thing(wanted).holder == Some(Entity::Visitor);
    if is_in_hand || stage.has_free_hand(Entity::Visitor) {
        return None;
    }
    let held = stage.held_by(Entity::Visitor).next()?;
    let head = stage.visitor.head;
    Some(Perception::Placed(held, Point3::new(head.x, 0.0, head.z)))
}
