//! Decides what each hand makes for. From the least claim to the greatest: rest or what it holds,
//! the mood's posture, talk, a gesture, a hug, and an action.

use nalgebra::Vector3;
use nightcap_drama::{Entity, Gesture, Verb};

use super::action::{reach_point, reaching};
use super::arm::HandGoal;
use super::hands::Hands;
use super::hug::Hug;
use super::keys::{Gesturing, Keys};
use super::locomotion::Locomotion;
use super::pouring::TIPPED;
use super::situation::Situation;
use crate::math::{chance, wander};
use crate::repertoire::{HandKey, Repertoire, StockHand};
use crate::side::{PerSide, Side};
use crate::skeleton::Skeleton;

const RESTING_RATE: f32 = 7.0;
const POSTURE_RATE: f32 = 4.5;
const TALKING_RATE: f32 = 7.5;
/// A gesture's manner makes it slower or quicker, up to a limit.
const GESTURE_RATE: f32 = 9.0;
const FASTEST_GESTURE_RATE: f32 = 10.5;
const DRINKING_RATE: f32 = 6.0;
const REACHING_RATE: f32 = 9.0;

/// For each metre of stride, a free hand swings this far forward, and rises this far.
const SWING_METRES: f32 = 0.42;
const SWING_RISE_METRES: f32 = 0.04;
/// No hand is ever quite still.
const FIDGET_METRES: f32 = 0.012;
const FIDGET_SECONDS: f32 = 3.0;
const FIDGET_SEED: u32 = 7;
/// A hanging arm undoes this share of the chest's lean.
const HANGING_SHARE: f32 = 0.8;
const STANDING_METRES_A_SECOND: f32 = 0.1;

/// The share of lines, of those that are long enough, in which a free hand talks too.
const TALKING_SHARE: f32 = 0.6;
const SHORTEST_TALK_SECONDS: f32 = 1.2;
/// Of those, the share in which it is the hand that does not lead.
const OFF_HAND_SHARE: f32 = TALKING_SHARE / 3.0;
/// A talking hand bobs, and comes down on a stressed word.
const BOBS_A_SECOND: f32 = 3.0;
const STRESS_DROP_METRES: f32 = 0.04;
const WIDENING_SEED: u32 = 3;
const BOBBING_SEED: u32 = 4;

/// A pointing wrist is this far from about the shoulder.
const POINTING_METRES: f32 = 0.42;
const POINTING_FROM: Vector3<f32> = Vector3::new(0.16, -0.08, 0.0);
/// It points a little low, and never behind.
const POINTING_DROOP: f32 = 0.1;
const LEAST_POINTING_AHEAD: f32 = 0.15;

/// All that has a claim on an actor's hands.
pub(super) struct Claims<'a> {
    pub repertoire: &'a Repertoire,
    pub situation: &'a Situation<'a>,
    pub keys: &'a Keys<'a>,
    pub hands: &'a Hands,
    pub locomotion: &'a Locomotion,
    /// With its spine posed for this frame.
    pub skeleton: &'a Skeleton,
    pub lean_degrees: f32,
    /// A hug in which the hands are on the other's back.
    pub clasp: Option<Hug>,
}

impl Claims<'_> {
    pub fn goals(&self) -> PerSide<HandGoal> {
        let mut goals = PerSide::from_fn(|side| self.at_rest(side));
        self.hold_posture(&mut goals);
        self.talk(&mut goals);
        self.gesture(&mut goals);
        self.clasp(&mut goals);
        self.act(&mut goals);
        goals
    }

    fn goal(&self, name: &str, rate: f32) -> HandGoal {
        HandGoal::new(self.repertoire.hand(name), rate)
    }

    fn at_rest(&self, side: Side) -> HandGoal {
        let pose = if self.hands.is_full(side) {
            StockHand::Carry
        } else if self.situation.body.seat.is_some() {
            StockHand::Lap
        } else {
            StockHand::Rest
        };
        let mut goal = self.goal(pose.name(), RESTING_RATE);
        let seed = self.situation.seed() + FIDGET_SEED + side as u32;
        goal.nudge.z = wander(seed, self.situation.time / FIDGET_SECONDS) * FIDGET_METRES;
        if let StockHand::Rest = pose {
            // An arm swings against its own leg.
            let swing = self.locomotion.stride() * -side.sign();
            goal.nudge += Vector3::new(0.0, swing.abs() * SWING_RISE_METRES, swing * SWING_METRES);
            // It hangs straight down, however far the chest leans.
            let lean = self.lean_degrees.max(0.0).to_radians() * HANGING_SHARE;
            let [_, wrist_height, _] = goal.key.wrist;
            goal.nudge += Vector3::new(0.0, 1.0 - lean.cos(), lean.sin()) * -wrist_height;
        }
        goal
    }

    /// Someone who only stands and listens may fold their arms, or wring their hands.
    fn hold_posture(&self, goals: &mut PerSide<HandGoal>) {
        let body = self.situation.body;
        let is_idle = body.speech.is_none()
            && body.seat.is_none()
            && self.hands.full_side().is_none()
            && self.locomotion.speed() < STANDING_METRES_A_SECOND;
        if is_idle && let Some(posture) = self.keys.posture {
            for (side, name) in posture.hands(self.hands.leading_side()) {
                goals[side] = self.goal(name, POSTURE_RATE);
            }
        }
    }

    fn talk(&self, goals: &mut PerSide<HandGoal>) {
        let Some(side) = self.talking_side() else {
            return;
        };
        let seed = self.situation.seed();
        let time = self.situation.time;
        let is_narrow = wander(seed + WIDENING_SEED, time) > 0.0;
        let pose = if is_narrow {
            StockHand::Talk
        } else {
            StockHand::TalkWide
        };
        goals[side] = self.goal(pose.name(), TALKING_RATE);
        goals[side].nudge.y = if self.situation.is_stressing() {
            -STRESS_DROP_METRES
        } else {
            FIDGET_METRES * wander(seed + BOBBING_SEED, time * BOBS_A_SECOND)
        };
    }

    /// The hand that goes with the line being spoken, if one does.
    fn talking_side(&self) -> Option<Side> {
        let speech = self.situation.body.speech.filter(|speech| !speech.is_cut)?;
        let is_long = (speech.ends - speech.started).seconds() > SHORTEST_TALK_SECONDS;
        let luck = chance(self.situation.seed(), speech.line.index() as u32);
        let mut side = self.hands.leading_side();
        if self.hands.full_side().is_none() && luck < OFF_HAND_SHARE {
            side = side.other();
        }
        (is_long && luck < TALKING_SHARE && !self.hands.is_full(side)).then_some(side)
    }

    /// A full hand takes no part, unless the gesture is made with what it holds.
    fn gesture(&self, goals: &mut PerSide<HandGoal>) {
        let Some(Gesturing { activity, key }) = self.keys.arms else {
            return;
        };
        let with_prop = match activity.what {
            Gesture::RaiseGlass | Gesture::ToEar => self.hands.full_side(),
            _ => None,
        };
        let leading = with_prop.unwrap_or(self.hands.leading_side());
        let rate = GESTURE_RATE * activity.manner.pace() * activity.manner.force().sqrt();
        for (side, name) in key.hands(leading) {
            if !self.hands.is_full(side) || with_prop == Some(side) {
                goals[side] = self.goal(name, rate.min(FASTEST_GESTURE_RATE));
            }
        }
        if let (Gesture::Point, Some(object)) = (activity.what, activity.object) {
            self.point(&mut goals[leading].key, leading, object);
        }
    }

    fn point(&self, key: &mut HandKey, side: Side, object: Entity) {
        let chest = self.skeleton.joint(self.skeleton.rig.chest());
        let target = self.situation.stage.focus(self.situation.story, object);
        let from_chest = (chest.rotation.inverse() * (target - chest.position)).normalize();
        let direction = Vector3::new(
            from_chest.x * side.sign(),
            from_chest.y - POINTING_DROOP,
            from_chest.z.max(LEAST_POINTING_AHEAD),
        );
        key.wrist = (direction * POINTING_METRES + POINTING_FROM).into();
        key.fingers = direction.into();
    }

    fn clasp(&self, goals: &mut PerSide<HandGoal>) {
        if let Some(hug) = self.clasp {
            for side in Side::BOTH {
                goals[side].grip = Some(hug.grip(side, self.situation));
            }
        }
    }

    fn act(&self, goals: &mut PerSide<HandGoal>) {
        let Some((side, action)) = self.hands.acting_side().zip(reaching(self.situation)) else {
            return;
        };
        if action.what == Verb::Drink {
            goals[side] = self.goal(StockHand::Drink.name(), DRINKING_RATE);
            return;
        }
        let pose = match action.what {
            Verb::Pour if TIPPED.contains(&self.situation.progress(&action)) => StockHand::Pour,
            Verb::Pour => StockHand::Carry,
            _ if self.hands.side_with_object(&action).is_some() => StockHand::Carry,
            _ => StockHand::Reach,
        };
        goals[side] = self.goal(pose.name(), REACHING_RATE);
        goals[side].grip = reach_point(&action, self.situation);
    }
}
