//! Props in the visitor's hands: picked up, turned over, passed across, drunk from, given, dropped and thrown.

use nalgebra::{Isometry3, Point3, Vector3};
use nightcap_drama::{Act, ActName, CharacterId, Entity, Perception, Stage, ThingId, Verb};

use super::falling::Fall;
use super::hand::Hand;
use super::prop_poses::PropPoses;
use super::surroundings::Surroundings;
use super::trace::Trace;
use super::tracking::Tracking;
use crate::grip::grip_offset;
use crate::math::{facing, least_by};
use crate::side::{PerSide, Side};

/// A hand that has closed stays so until its grasp is down to this.
const OPEN_GRASP: f32 = 0.4;
/// A life-size hand takes what is this near.
const TAKING_METRES: f32 = 0.1;
/// A thing that is let go of this near to someone, above their waist, is handed to them.
const GIVING_METRES: f32 = 0.5;
const WAIST_BELOW_EYES_METRES: f32 = 0.85;
const THROWING_METRES_A_SECOND: f32 = 2.0;

const MOUTH_AHEAD_METRES: f32 = 0.03;
const MOUTH_BELOW_METRES: f32 = 0.08;
/// A sip is a cup's rim held this near the mouth for this long.
const SIPPING_METRES: f32 = 0.17;
const SIP_SECONDS: f32 = 0.5;

/// A prop in a hand.
#[derive(Clone, Copy)]
struct Hold {
    thing: ThingId,
    /// Its pose from the hand's grip.
    in_hand: Isometry3<f32>,
    /// What the story hands over is held by an open hand, until that has closed and opened again.
    is_gripped: bool,
}

#[derive(Default)]
struct Holder {
    trace: Option<Trace>,
    is_closed: bool,
    hold: Option<Hold>,
}

impl Holder {
    /// Returns true if the hand closes in this frame.
    fn follow_grasp(&mut self, hand: &Hand) -> bool {
        let was_closed = self.is_closed;
        self.is_closed = hand.is_closed() || (was_closed && hand.grasp > OPEN_GRASP);
        self.is_closed && !was_closed
    }
}

/// What the hands go by in one frame.
struct Frame<'a> {
    tracking: &'a Tracking,
    surroundings: &'a Surroundings<'a>,
    /// Where the scene has a prop.
    shown: &'a dyn Fn(ThingId) -> Isometry3<f32>,
}

/// Moves the props that the visitor handles, and tells the story what becomes of them.
#[derive(Default)]
pub struct Grasp {
    hands: PerSide<Holder>,
    falls: Vec<Fall>,
    poses: PropPoses,
    /// What has been let go of, until the story knows.
    loose: Vec<ThingId>,
    sipping_seconds: f32,
}

impl Grasp {
    /// Which hands have a prop.
    pub fn is_holding(&self) -> PerSide<bool> {
        PerSide::from_fn(|side| self.hands[side].hold.is_some())
    }

    /// Follows tracked hands for one frame, and returns those that have just taken hold.
    /// `shown` is where the scene has a prop.
    pub fn update(
        &mut self,
        tracking: &Tracking,
        surroundings: &Surroundings,
        shown: &dyn Fn(ThingId) -> Isometry3<f32>,
        seconds: f32,
        perceptions: &mut Vec<Perception>,
    ) -> PerSide<bool> {
        self.settle(surroundings, seconds, perceptions);
        let frame = Frame {
            tracking,
            surroundings,
            shown,
        };
        let has_taken =
            PerSide::from_fn(|side| self.follow_hand(side, &frame, seconds, perceptions));

        let was_sip = self.sipping_seconds >= SIP_SECONDS;
        let is_sipping = self.is_cup_at_mouth(tracking, surroundings);
        self.sipping_seconds = if is_sipping {
            self.sipping_seconds + seconds
        } else {
            0.0
        };
        if self.sipping_seconds >= SIP_SECONDS && !was_sip {
            perceptions.push(Perception::Did(Act::new(ActName::Drink)));
        }
        has_taken
    }

    /// Moves what is falling, and forgets what the story has moved on from. Without tracked hands,
    /// call this in each frame in place of [`Grasp::update`].
    pub fn settle(
        &mut self,
        surroundings: &Surroundings,
        seconds: f32,
        perceptions: &mut Vec<Perception>,
    ) {
        let Surroundings { story, stage, .. } = *surroundings;
        self.loose.retain(|thing| {
            let is_falling = self.falls.iter().any(|fall| fall.thing == *thing);
            is_falling || stage.thing(*thing).holder == Some(Entity::Visitor)
        });
        self.poses.forget_moved(stage, &self.loose);

        for fall in &mut self.falls {
            fall.advance(seconds);
            if !fall.is_over() {
                self.poses.set_moving(fall.thing, fall.pose());
            } else if let Some(place) = fall.resting_place(surroundings) {
                self.poses.set_resting(fall.thing, fall.pose(), place);
                perceptions.push(Perception::Placed(fall.thing, place));
            } else {
                // What could not be reached goes back to where it belongs.
                self.poses.forget(fall.thing);
                perceptions.push(Perception::Placed(fall.thing, story.home_of(fall.thing)));
            }
        }
        self.falls.retain(|fall| !fall.is_over());
    }

    /// Where a prop is to be shown, if that is for the visitor's hands to say.
    pub(crate) fn pose_of(&self, thing: ThingId) -> Option<Isometry3<f32>> {
        self.poses.get(thing)
    }

    /// What the story has the visitor holding, less what they have let go of.
    pub(super) fn carried(&self, stage: &Stage) -> impl Iterator<Item = ThingId> {
        stage
            .held_by(Entity::Visitor)
            .filter(|thing| !self.loose.contains(thing))
    }

    /// Lets a prop fall or fly.
    pub(super) fn release(
        &mut self,
        thing: ThingId,
        pose: Isometry3<f32>,
        velocity: Vector3<f32>,
        surroundings: &Surroundings,
        perceptions: &mut Vec<Perception>,
    ) {
        if velocity.norm() >= THROWING_METRES_A_SECOND {
            perceptions.push(Perception::Threw(thing));
        }
        self.loose.push(thing);
        self.falls
            .push(Fall::new(thing, pose, velocity, surroundings));
    }

    /// Returns true if the hand takes hold of something.
    fn follow_hand(
        &mut self,
        side: Side,
        frame: &Frame,
        seconds: f32,
        perceptions: &mut Vec<Perception>,
    ) -> bool {
        let tracking = frame.tracking;
        let holder = &mut self.hands[side];
        if tracking.has_jumped {
            holder.trace = None;
        }
        Trace::follow(&mut holder.trace, tracking.hands[side], seconds);
        // A hand that is lost from view keeps what it holds.
        let Some(hand) = &tracking.hands[side] else {
            return false;
        };
        let has_closed = holder.follow_grasp(hand);
        let is_empty = holder.hold.is_none();
        let grip = Isometry3::from_parts(
            tracking.on_set(hand.grip()).into(),
            facing(hand.fingers, hand.normal),
        );

        if is_empty
            && has_closed
            && let Some(thing) = within_reach(grip, frame)
        {
            perceptions.push(Perception::Took(thing));
            self.take_hold(side, thing, grip.inverse() * (frame.shown)(thing));
        } else if is_empty && let Some(thing) = self.handed_to(side, frame) {
            let base = grip.translation.vector - grip_offset(frame.surroundings.story, thing);
            let upright = Isometry3::translation(base.x, base.y, base.z);
            self.take_hold(side, thing, grip.inverse() * upright);
        }
        let has_taken = is_empty && self.hands[side].hold.is_some();
        self.carry(side, grip, frame.surroundings, perceptions);
        has_taken
    }

    /// Takes a prop from wherever it is, which may be the other hand or the air.
    fn take_hold(&mut self, side: Side, thing: ThingId, in_hand: Isometry3<f32>) {
        self.hands[side.other()]
            .hold
            .take_if(|hold| hold.thing == thing);
        self.falls.retain(|fall| fall.thing != thing);
        self.loose.retain(|loose| *loose != thing);
        self.hands[side].hold = Some(Hold {
            thing,
            in_hand,
            is_gripped: false,
        });
    }

    /// Moves what a hand holds. Once the hand opens, the prop goes to whoever is close, or falls.
    fn carry(
        &mut self,
        side: Side,
        grip: Isometry3<f32>,
        surroundings: &Surroundings,
        perceptions: &mut Vec<Perception>,
    ) {
        let holder = &mut self.hands[side];
        let Some(hold) = &mut holder.hold else {
            return;
        };
        hold.is_gripped |= holder.is_closed;
        let thing = hold.thing;
        let pose = grip * hold.in_hand;
        if holder.is_closed || !hold.is_gripped {
            self.poses.set_moving(thing, pose);
            return;
        }

        holder.hold = None;
        let velocity = holder
            .trace
            .map_or(Vector3::zeros(), |trace| trace.velocity);
        let is_offered =
            !surroundings.stage.visitor.is_unseen && velocity.norm() < THROWING_METRES_A_SECOND;
        if is_offered && let Some(taker) = taker_at(pose.translation.vector.into(), surroundings) {
            self.poses.forget(thing);
            self.loose.push(thing);
            perceptions.push(Perception::Gave(thing, taker));
        } else {
            self.release(thing, pose, velocity, surroundings, perceptions);
        }
    }

    fn held_things(&self) -> impl Iterator<Item = ThingId> {
        self.hands
            .values()
            .filter_map(|holder| Some(holder.hold?.thing))
    }

    /// What a character has given the visitor goes to the empty hand that is nearer to it.
    fn handed_to(&self, side: Side, frame: &Frame) -> Option<ThingId> {
        let is_new = |thing: &ThingId| self.held_things().all(|held| held != *thing);
        let thing = self.carried(frame.surroundings.stage).find(is_new)?;
        let distance = |side: Side| {
            let hand = frame.tracking.hands[side].filter(|_| self.hands[side].hold.is_none())?;
            Some((hand.palm.coords - (frame.shown)(thing).translation.vector).norm())
        };
        let own = distance(side)?;
        distance(side.other())
            .is_none_or(|other| own <= other)
            .then_some(thing)
    }

    fn is_cup_at_mouth(&self, tracking: &Tracking, surroundings: &Surroundings) -> bool {
        let mouth =
            tracking.head + tracking.gaze * MOUTH_AHEAD_METRES - Vector3::y() * MOUTH_BELOW_METRES;
        let mut cups = self
            .held_things()
            .filter(|thing| surroundings.stage.thing(*thing).fill > 0.0);
        cups.any(|cup| {
            let rim = Point3::new(0.0, surroundings.story.size_of(cup).y, 0.0);
            self.pose_of(cup)
                .is_some_and(|pose| (pose * rim - mouth).norm() < SIPPING_METRES)
        })
    }
}

/// The prop that a closing hand takes. A character's can be taken only while they hold it out.
fn within_reach(grip: Isometry3<f32>, frame: &Frame) -> Option<ThingId> {
    let Surroundings { story, stage, .. } = *frame.surroundings;
    let is_free = |thing: &ThingId| match stage.thing(*thing).holder {
        Some(Entity::Character(who)) => stage
            .body(who)
            .action
            .is_some_and(|action| action.what == Verb::Give),
        _ => true,
    };
    let reach = TAKING_METRES * frame.tracking.scale.sqrt();
    let props = story.thing_ids().filter(|thing| story.is_portable(*thing));
    let near = props.filter(is_free).filter_map(|prop| {
        let half_size = story.size_of(prop) / 2.0;
        let from_base = ((frame.shown)(prop).inverse() * grip).translation.vector;
        let from_middle = from_base - Vector3::y() * half_size.y;
        let gap = (from_middle.abs() - half_size)
            .sup(&Vector3::zeros())
            .norm();
        (gap < reach).then(|| (prop, gap + from_middle.norm()))
    });
    least_by(near, |(_, remoteness)| *remoteness).map(|(prop, _)| prop)
}

/// Whoever would take a prop that is let go of here.
fn taker_at(point: Point3<f32>, surroundings: &Surroundings) -> Option<CharacterId> {
    let Surroundings {
        story, stage, eyes, ..
    } = *surroundings;
    story.character_ids().find(|who| {
        let is_near = (stage.body(*who).position - point.xz()).norm() < GIVING_METRES;
        let is_above_waist = point.y > eyes[who.index()].y - WAIST_BELOW_EYES_METRES;
        is_near && is_above_waist && stage.has_free_hand(Entity::Character(*who))
    })
}
