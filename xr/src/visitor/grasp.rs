//! Props in the visitor's hands: picked up, turned over, passed across, drunk from, given, dropped and thrown.

use nalgebra::{Isometry3, Point3, Vector3};
use nightcap_drama::{Act, Entity, Perception, ThingId, Verb};

use super::falling::Fall;
use super::hand::Trace;
use super::{Setting, Tracking};
use crate::acting::GRIP_HEIGHT;
use crate::acting::rig::frame;

const OPEN: f32 = 0.4;
const GRASP_METRES: f32 = 0.1;
/// A thing that is let go of this near to someone, above their waist, is handed to them.
const GIVING_METRES: f32 = 0.5;
const THROWING_METRES_A_SECOND: f32 = 2.0;
const SIPPING_METRES: f32 = 0.17;
const SIP_SECONDS: f32 = 0.5;

/// What the story hands over is held by an open hand, until that has closed and opened again.
#[derive(Clone, Copy)]
struct Hold {
    thing: ThingId,
    in_hand: Isometry3<f32>,
    is_gripped: bool,
}

#[derive(Default)]
pub struct Grasp {
    traces: [Option<Trace>; 2],
    was_closed: [bool; 2],
    holds: [Option<Hold>; 2],
    falls: Vec<Fall>,
    /// Where each prop that the visitor has handled is shown, with where the story has it if it lies still.
    poses: Vec<(ThingId, Isometry3<f32>, Option<Point3<f32>>)>,
    /// What has been let go of, until the story knows.
    parted: Vec<ThingId>,
    sipping: f32,
}

impl Grasp {
    pub fn is_holding(&self) -> [bool; 2] {
        self.holds.map(|hold| hold.is_some())
    }

    /// Where a prop is to be shown, if that is for the visitor's hands to say.
    pub(crate) fn pose_of(&self, thing: ThingId) -> Option<Isometry3<f32>> {
        self.poses
            .iter()
            .find(|(own, ..)| *own == thing)
            .map(|(_, pose, _)| *pose)
    }

    pub(super) fn is_loose(&self, thing: ThingId) -> bool {
        self.parted.contains(&thing)
    }

    fn show(&mut self, thing: ThingId, pose: Isometry3<f32>, lies_at: Option<Point3<f32>>) {
        self.poses.retain(|(own, ..)| *own != thing);
        self.poses.push((thing, pose, lies_at));
    }

    /// `shown` is where the scene has a prop. Returns the hands that have just taken hold.
    pub fn update(
        &mut self,
        tracking: &Tracking,
        setting: &Setting,
        shown: &dyn Fn(ThingId) -> Isometry3<f32>,
        seconds: f32,
        perceptions: &mut Vec<Perception>,
    ) -> [bool; 2] {
        self.settle(setting, seconds, perceptions);
        if tracking.has_jumped {
            self.traces = [None; 2];
        }
        let mut has_taken = [false; 2];
        for (side, hand) in tracking.hands.into_iter().enumerate() {
            Trace::follow(&mut self.traces[side], hand, seconds);
            // A hand that is lost from view keeps what it holds.
            let Some(hand) = hand else { continue };
            let grip = Isometry3::from_parts(
                tracking.on_set(hand.grip()).into(),
                frame(hand.fingers, hand.normal),
            );
            let is_closed = hand.is_closed() || (self.was_closed[side] && hand.grasp > OPEN);
            let has_closed = !std::mem::replace(&mut self.was_closed[side], is_closed) && is_closed;
            let taken = match self.holds[side] {
                None if has_closed => self
                    .within_reach(grip, tracking.scale, setting, shown)
                    .map(|thing| (thing, shown(thing))),
                _ => None,
            };
            perceptions.extend(taken.map(|(thing, _)| Perception::Took(thing)));
            if let Some((thing, pose)) =
                taken.or_else(|| self.handed_over(side, grip, tracking, setting, shown))
            {
                self.holds[1 - side].take_if(|hold| hold.thing == thing);
                self.falls.retain(|fall| fall.thing != thing);
                self.parted.retain(|parted| *parted != thing);
                (self.holds[side], has_taken[side]) = (
                    Some(Hold {
                        thing,
                        in_hand: grip.inverse() * pose,
                        is_gripped: false,
                    }),
                    true,
                );
            }
            let Some(hold) = &mut self.holds[side] else {
                continue;
            };
            hold.is_gripped |= is_closed;
            let (thing, pose) = (hold.thing, grip * hold.in_hand);
            if self.holds[side]
                .take_if(|hold| hold.is_gripped && !is_closed)
                .is_some()
            {
                let velocity = self.traces[side].map_or(Vector3::zeros(), |trace| trace.velocity);
                self.let_go(thing, pose, velocity, setting, perceptions);
            } else {
                self.show(thing, pose, None);
            }
        }
        self.sip(tracking, setting, seconds, perceptions);
        has_taken
    }

    /// Moves what is falling, and forgets what the story has moved on from.
    pub fn settle(&mut self, setting: &Setting, seconds: f32, perceptions: &mut Vec<Perception>) {
        let stage = setting.stage;
        let holder = |thing: ThingId| stage.thing(thing).holder;
        self.parted.retain(|thing| {
            holder(*thing) == Some(Entity::Visitor)
                || self.falls.iter().any(|fall| fall.thing == *thing)
        });
        self.poses.retain(|(thing, _, lies_at)| match lies_at {
            Some(place) => {
                self.parted.contains(thing)
                    || (holder(*thing).is_none() && stage.thing(*thing).position == *place)
            }
            None => true,
        });
        for mut fall in std::mem::take(&mut self.falls) {
            if !fall.advance(seconds) {
                self.show(fall.thing, fall.pose(), None);
                self.falls.push(fall);
                continue;
            }
            // What could not be reached goes back to where it belongs.
            let place = fall.resting_place(setting);
            self.poses.retain(|(thing, ..)| *thing != fall.thing);
            self.poses
                .extend(place.map(|place| (fall.thing, fall.pose(), Some(place))));
            perceptions.push(Perception::Placed(
                fall.thing,
                place.unwrap_or(setting.story.home_of(fall.thing)),
            ));
        }
    }

    /// Gives a prop to whoever is close to it, or else lets it fall or fly.
    fn let_go(
        &mut self,
        thing: ThingId,
        pose: Isometry3<f32>,
        velocity: Vector3<f32>,
        setting: &Setting,
        perceptions: &mut Vec<Perception>,
    ) {
        let (at, stage) = (Point3::from(pose.translation.vector), setting.stage);
        let is_offered = !stage.visitor.is_unseen && velocity.norm() < THROWING_METRES_A_SECOND;
        let is_near = |who: &_| {
            (stage.body(*who).position - at.xz()).norm() < GIVING_METRES
                && at.y > setting.eyes[who.index()].y - 0.85
                && stage.has_free_hand(Entity::Character(*who))
        };
        match setting
            .story
            .character_ids()
            .find(is_near)
            .filter(|_| is_offered)
        {
            Some(taker) => {
                self.poses.retain(|(own, ..)| *own != thing);
                self.parted.push(thing);
                perceptions.push(Perception::Gave(thing, taker));
            }
            None => self.release(thing, pose, velocity, setting, perceptions),
        }
    }

    pub(super) fn release(
        &mut self,
        thing: ThingId,
        pose: Isometry3<f32>,
        velocity: Vector3<f32>,
        setting: &Setting,
        perceptions: &mut Vec<Perception>,
    ) {
        perceptions.extend(
            (velocity.norm() >= THROWING_METRES_A_SECOND).then_some(Perception::Threw(thing)),
        );
        self.parted.push(thing);
        self.falls.push(Fall::new(thing, pose, velocity, setting));
    }

    /// What a character has given the visitor goes upright into the free hand that is nearer to it.
    fn handed_over(
        &self,
        side: usize,
        grip: Isometry3<f32>,
        tracking: &Tracking,
        setting: &Setting,
        shown: &dyn Fn(ThingId) -> Isometry3<f32>,
    ) -> Option<(ThingId, Isometry3<f32>)> {
        let is_new = |thing: &ThingId| {
            !self.is_loose(*thing) && self.holds.iter().flatten().all(|hold| hold.thing != *thing)
        };
        let thing = setting
            .stage
            .held_by(Entity::Visitor)
            .find(is_new)
            .filter(|_| self.holds[side].is_none())?;
        let distance = |side: usize| {
            Some(
                (tracking.hands[side]
                    .filter(|_| self.holds[side].is_none())?
                    .palm
                    .coords
                    - shown(thing).translation.vector)
                    .norm(),
            )
        };
        let base =
            grip.translation.vector - Vector3::y() * setting.story.size_of(thing).y * GRIP_HEIGHT;
        distance(1 - side)
            .is_none_or(|other| distance(side) <= Some(other))
            .then(|| (thing, Isometry3::translation(base.x, base.y, base.z)))
    }

    /// A character's prop can be taken only while they hold it out.
    fn within_reach(
        &self,
        grip: Isometry3<f32>,
        scale: f32,
        Setting { story, stage, .. }: &Setting,
        shown: &dyn Fn(ThingId) -> Isometry3<f32>,
    ) -> Option<ThingId> {
        let is_free = |id: &ThingId| match stage.thing(*id).holder {
            Some(Entity::Character(who)) => stage
                .body(who)
                .action
                .is_some_and(|action| action.what == Verb::Give),
            _ => true,
        };
        let gaps = story
            .thing_ids()
            .filter(|id| story.is_portable(*id))
            .filter(is_free)
            .map(|id| {
                let half = story.size_of(id) / 2.0;
                let offset =
                    (shown(id).inverse() * grip).translation.vector - Vector3::y() * half.y;
                (
                    (offset.abs() - half).sup(&Vector3::zeros()).norm(),
                    offset.norm(),
                    id,
                )
            });
        let near = gaps.filter(|(gap, ..)| *gap < GRASP_METRES * scale.sqrt());
        near.min_by(|a, b| (a.0 + a.1).total_cmp(&(b.0 + b.1)))
            .map(|(.., id)| id)
    }

    fn sip(
        &mut self,
        tracking: &Tracking,
        Setting { story, stage, .. }: &Setting,
        seconds: f32,
        perceptions: &mut Vec<Perception>,
    ) {
        let mouth = tracking.head + tracking.gaze * 0.03 - Vector3::y() * 0.08;
        let mut cups = self
            .holds
            .iter()
            .flatten()
            .map(|hold| hold.thing)
            .filter(|thing| stage.thing(*thing).fill > 0.0);
        let is_sipping = cups.any(|cup| {
            self.pose_of(cup).is_some_and(|pose| {
                (pose * Point3::new(0.0, story.size_of(cup).y, 0.0) - mouth).norm() < SIPPING_METRES
            })
        });
        let before = self.sipping;
        self.sipping = if is_sipping { before + seconds } else { 0.0 };
        perceptions.extend(
            (before < SIP_SECONDS && self.sipping >= SIP_SECONDS)
                .then(|| Perception::Did(Act::new("drink"))),
        );
    }
}
