//! What the visitor shows without touching anyone: nods, shakes of the head, waves, knocks and pointing.

use std::ops::Range;

use nightcap_drama::{ThingId, set};

use super::contact::{Contact, Sighting};
use super::surroundings::Surroundings;
use super::swings::Swings;
use super::trace::Trace;
use super::tracking::Tracking;
use crate::math::least_by;
use crate::side::{PerSide, Side};

/// How large a swing must be to count. A larger one is a look or a reach.
const NOD_RADIANS: Range<f32> = 0.075..0.55;
const SHAKE_RADIANS: Range<f32> = 0.13..0.85;
const WAVE_METRES: Range<f32> = 0.06..0.6;
const RAP_METRES: Range<f32> = 0.025..0.2;
/// A hand that is out of view for longer than this is making no sign.
const LONGEST_LOSS_SECONDS: f32 = 0.3;

/// A hand this near the middle of a door meets it. Its raps are counted from further off.
const DOOR_METRES: f32 = 0.14;
const BEFORE_DOOR_METRES: f32 = DOOR_METRES * 3.0;

/// A waving hand is at most this far below the eyes, faces ahead, and is open.
const WAVING_BELOW_METRES: f32 = 0.38;
const WAVING_AHEAD_COSINE: f32 = 0.45;
const WAVING_GRASP: f32 = 0.5;

/// A pointing hand is steady, is held away from the body, and misses by less than this angle.
const POINTING_METRES_A_SECOND: f32 = 0.35;
const POINTING_AWAY_METRES: f32 = 0.25;
const POINTING_RADIANS: f32 = 0.2;
/// Pointing down and far is for stepping there, so what is lower than this is left out.
const FLAT_METRES: f32 = 0.03;

/// Watches the head and both hands for signs.
#[derive(Default)]
pub(super) struct Signs {
    head: HeadSigns,
    hands: PerSide<HandSigns>,
}

impl Signs {
    /// The sign that is being made in this frame. A hand's comes before the head's, and the right
    /// hand's before the left's.
    pub fn read(
        &mut self,
        tracking: &Tracking,
        free_hands: &PerSide<Option<Trace>>,
        surroundings: &Surroundings,
        seconds: f32,
    ) -> Option<Sighting> {
        let mut sighting = self
            .head
            .read(tracking, seconds)
            .map(Sighting::without_hand);
        for side in Side::BOTH {
            let signs = &mut self.hands[side];
            match &free_hands[side] {
                Some(trace) if trace.lost_seconds < LONGEST_LOSS_SECONDS => {
                    if let Some(sign) = signs.read(trace, tracking, surroundings, seconds) {
                        sighting = Some(Sighting::by_hand(sign, side));
                    }
                }
                _ => *signs = HandSigns::default(),
            }
        }
        sighting
    }
}

#[derive(Default)]
struct HeadSigns {
    /// Counted on past a full turn.
    heading: Option<f32>,
    nods: Swings,
    shakes: Swings,
}

impl HeadSigns {
    fn read(&mut self, tracking: &Tracking, seconds: f32) -> Option<Contact> {
        let heading = match self.heading {
            Some(last) => last + set::turn(last, tracking.heading()),
            None => tracking.heading(),
        };
        self.heading = Some(heading);
        let is_nodding = self
            .nods
            .follow(tracking.gaze.y.asin(), NOD_RADIANS, seconds);
        let is_shaking = self.shakes.follow(heading, SHAKE_RADIANS, seconds);
        if is_nodding && (!is_shaking || self.nods.size() > self.shakes.size()) {
            Some(Contact::Nod)
        } else {
            is_shaking.then_some(Contact::Shake)
        }
    }
}

#[derive(Default)]
struct HandSigns {
    raps: Swings,
    waves: Swings,
}

impl HandSigns {
    fn read(
        &mut self,
        trace: &Trace,
        tracking: &Tracking,
        surroundings: &Surroundings,
        seconds: f32,
    ) -> Option<Contact> {
        let is_knocking = self.follow_raps(trace, surroundings, seconds);
        let is_waving = self.follow_waves(trace, tracking, seconds);
        if is_knocking {
            Some(Contact::Knock)
        } else if is_waving {
            Some(Contact::Wave)
        } else {
            pointed_at(trace, tracking, surroundings).map(Contact::Point)
        }
    }

    /// A fist that meets a door is a knock. Any other hand must rap.
    fn follow_raps(&mut self, trace: &Trace, surroundings: &Surroundings, seconds: f32) -> bool {
        let Some(gap) = gap_to_door(trace, surroundings) else {
            return false;
        };
        let has_rapped = self.raps.follow(gap, RAP_METRES, seconds);
        gap < DOOR_METRES && (has_rapped || trace.hand.is_closed())
    }

    fn follow_waves(&mut self, trace: &Trace, tracking: &Tracking, seconds: f32) -> bool {
        let ahead = set::forward(tracking.heading());
        let is_raised = trace.position.y > tracking.head.y - WAVING_BELOW_METRES
            && trace.hand.normal.xz().dot(&ahead) > WAVING_AHEAD_COSINE
            && trace.hand.grasp < WAVING_GRASP;
        if !is_raised {
            self.waves = Swings::default();
            return false;
        }
        let aside = (trace.position - tracking.head).xz().perp(&ahead);
        self.waves.follow(aside, WAVE_METRES, seconds)
    }
}

/// How far a hand is from a closed door that it is in front of.
fn gap_to_door(trace: &Trace, surroundings: &Surroundings) -> Option<f32> {
    let story = surroundings.story;
    let mut doors = story
        .thing_ids()
        .filter(|thing| surroundings.is_closed_door(*thing));
    doors.find_map(|door| {
        let mut offset = (trace.position - surroundings.middle_of(door)).abs();
        let mut size = story.size_of(door);
        if size.x <= size.z {
            // From here on, x runs along the door and z through it.
            offset = offset.zyx();
            size = size.zyx();
        }
        let is_in_front = offset.x < size.x / 2.0 && offset.y < size.y / 2.0;
        (is_in_front && offset.z < BEFORE_DOOR_METRES).then_some(offset.z)
    })
}

/// People aim partly along the finger, and partly along the line from the eye to its tip.
fn pointed_at(trace: &Trace, tracking: &Tracking, surroundings: &Surroundings) -> Option<ThingId> {
    let Surroundings { story, stage, .. } = *surroundings;
    let tip = trace.hand.tip();
    let eye_to_tip = tip - tracking.head;
    if !trace.hand.is_pointing
        || trace.velocity.norm() > POINTING_METRES_A_SECOND
        || eye_to_tip.xz().norm() < POINTING_AWAY_METRES
    {
        return None;
    }
    let along_finger = trace.hand.aim();
    // The rooms come first among a story's things.
    let things = story.thing_ids().skip(story.set.rooms.len());
    let unheld = things.filter(|thing| stage.thing(*thing).holder.is_none());
    let hits = unheld.filter_map(|thing| {
        let offset = surroundings.middle_of(thing) - tip;
        let miss = along_finger.angle(&offset).min(eye_to_tip.angle(&offset));
        let is_flat = stage.thing(thing).position.y + story.size_of(thing).y < FLAT_METRES;
        let is_hit = miss < POINTING_RADIANS
            && !is_flat
            && surroundings.is_in_sight(tracking.head.xz(), (tip + offset).xz());
        is_hit.then_some((thing, miss))
    });
    least_by(hits, |(_, miss)| *miss).map(|(thing, _)| thing)
}
