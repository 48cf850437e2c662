//! What the visitor shows without touching anyone: nods, shakes of the head, waves, knocks and pointing.

use std::ops::Range;

use nalgebra::{Point3, Vector3};
use nightcap_drama::{Entity, ThingId, set};

use super::hand::Trace;
use super::{Setting, Tracking};
use crate::acting::spring::easing;

/// Three swings within this time are a gesture, and not a look or a reach.
const BURST_SECONDS: f32 = 1.3;
/// How large a swing must be to count. A larger one is a look or a reach.
const NOD_RADIANS: Range<f32> = 0.075..0.55;
const SHAKE_RADIANS: Range<f32> = 0.13..0.85;
const WAVE_METRES: Range<f32> = 0.06..0.6;
const RAP_METRES: Range<f32> = 0.025..0.2;
const DOOR_METRES: f32 = 0.14;
const POINTING_RADIANS: f32 = 0.2;
/// A hand that is out of view for longer than this is making no sign.
const BLINK_SECONDS: f32 = 0.3;

/// Counts how often a measure turns round.
#[derive(Clone, Copy, Default)]
struct Swings {
    /// The least and the most that it has been since it last turned.
    span: Option<[f32; 2]>,
    direction: f32,
    /// How many seconds ago each of the last three swings began.
    ages: [Option<f32>; 3],
    /// How far it has gone in this swing, and in the last.
    lengths: [f32; 2],
}

impl Swings {
    /// Returns true at the third swing of such a size.
    fn follow(&mut self, value: f32, size: Range<f32>, seconds: f32) -> bool {
        self.ages = self.ages.map(|age| {
            age.map(|age| age + seconds)
                .filter(|age| *age < BURST_SECONDS)
        });
        let [least, most] = self.span.unwrap_or([value; 2]);
        // At rest it forgets where it has been, and a swing either way is a first one.
        let (is_resting, forgotten) =
            (self.ages[0].is_none(), easing(1.0 / BURST_SECONDS, seconds));
        let drawn = |end: f32| {
            if is_resting {
                end + (value - end) * forgotten
            } else {
                end
            }
        };
        let [least, most] = [drawn(least).min(value), drawn(most).max(value)];
        let (rise, fall) = (value - least, most - value);
        let (direction, length) = if rise > fall {
            (1.0, rise)
        } else {
            (-1.0, fall)
        };
        let back = if is_resting {
            length
        } else if self.direction > 0.0 {
            fall
        } else {
            rise
        };
        self.span = Some([least, most]);
        if back > size.start {
            self.direction = if is_resting {
                direction
            } else {
                -self.direction
            };
            self.span = Some(if self.direction > 0.0 {
                [value - back, value]
            } else {
                [value, value + back]
            });
            (self.ages, self.lengths) = (
                [Some(0.0), self.ages[0], self.ages[1]],
                [back, self.lengths[0]],
            );
        } else if !is_resting {
            self.lengths[0] = most - least;
        }
        if self.lengths[0] > size.end {
            self.ages = [None; 3];
        }
        self.ages[2].is_some()
    }

    fn size(&self) -> f32 {
        self.ages[0].map_or(0.0, |_| self.lengths[0].max(self.lengths[1]))
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Sign {
    Nod,
    Shake,
    Wave,
    Knock,
    Point(ThingId),
}

#[derive(Default)]
pub(super) struct Signs {
    /// The heading, counted on past a full turn.
    heading: Option<f32>,
    head: [Swings; 2],
    waves: [Swings; 2],
    raps: [Swings; 2],
}

impl Signs {
    /// The sign that is being made in this frame, and with which hand.
    pub fn read(
        &mut self,
        tracking: &Tracking,
        traces: &[Option<Trace>; 2],
        setting: &Setting,
        seconds: f32,
    ) -> Option<(Sign, Option<usize>)> {
        let facing = set::heading(tracking.gaze.xz());
        let heading = *self.heading.insert(
            self.heading
                .map_or(facing, |last| last + set::turn(last, facing)),
        );
        let nods = self.head[0].follow(tracking.gaze.y.asin(), NOD_RADIANS, seconds);
        let shakes = self.head[1].follow(heading, SHAKE_RADIANS, seconds);
        let is_nod = nods && (!shakes || self.head[0].size() > self.head[1].size());
        let mut sign = is_nod
            .then_some(Sign::Nod)
            .or(shakes.then_some(Sign::Shake))
            .zip(Some(None));
        for (side, trace) in traces.iter().enumerate() {
            let Some(trace) = trace.filter(|trace| trace.lost < BLINK_SECONDS) else {
                (self.waves[side], self.raps[side]) = Default::default();
                continue;
            };
            let made = match door_gap(trace.at, setting) {
                // A fist that meets the door is a knock. Any other hand must rap.
                Some(gap) => {
                    let has_rapped = self.raps[side].follow(gap, RAP_METRES, seconds);
                    (gap < DOOR_METRES && (has_rapped || trace.hand.is_closed()))
                        .then_some(Sign::Knock)
                }
                None => None,
            };
            let ahead = set::forward(facing);
            let is_raised = trace.at.y > tracking.head.y - 0.38
                && trace.hand.normal.xz().dot(&ahead) > 0.45
                && trace.hand.grasp < 0.5;
            if !is_raised {
                self.waves[side] = Swings::default();
            }
            let waves = is_raised
                && self.waves[side].follow(
                    (trace.at - tracking.head).xz().perp(&ahead),
                    WAVE_METRES,
                    seconds,
                );
            let made = made
                .or(waves.then_some(Sign::Wave))
                .or_else(|| pointed_at(&trace, tracking, setting).map(Sign::Point));
            sign = made.zip(Some(Some(side))).or(sign);
        }
        sign
    }
}

/// How far a point is from a closed door that it is in front of.
fn door_gap(point: Point3<f32>, Setting { story, stage, .. }: &Setting) -> Option<f32> {
    let doors = story
        .thing_ids()
        .filter(|id| story.is_door(*id) && !stage.thing(*id).is_open);
    let mut gaps = doors.filter_map(|door| {
        let (offset, size) = (
            (point - stage.focus(story, Entity::Thing(door))).abs(),
            story.size_of(door),
        );
        let (along, through, width) = if size.x > size.z {
            (offset.x, offset.z, size.x)
        } else {
            (offset.z, offset.x, size.z)
        };
        (along < width / 2.0 && offset.y < size.y / 2.0 && through < DOOR_METRES * 3.0)
            .then_some(through)
    });
    gaps.next()
}

/// People aim partly along the finger, and partly along the line from the eye to its tip.
fn pointed_at(
    trace: &Trace,
    tracking: &Tracking,
    Setting { story, stage, .. }: &Setting,
) -> Option<ThingId> {
    let tip = trace.hand.tip();
    if !trace.hand.is_pointing
        || trace.velocity.norm() > 0.35
        || (tip - tracking.head).xz().norm() < 0.25
    {
        return None;
    }
    let ways: [Vector3<f32>; 2] = [trace.hand.aim(), tip - tracking.head];
    let is_room = |id: ThingId| id.index() < story.set.rooms.len();
    let misses = story
        .thing_ids()
        .filter(|id| !is_room(*id) && stage.thing(*id).holder.is_none())
        .filter_map(|id| {
            let offset = stage.focus(story, Entity::Thing(id)) - tip;
            let miss = ways
                .iter()
                .map(|way| way.angle(&offset))
                .fold(f32::MAX, f32::min);
            // Pointing down and far is for stepping there, so what lies flat on the floor is left out.
            let is_flat = stage.thing(id).position.y + story.size_of(id).y < 0.03;
            (miss < POINTING_RADIANS
                && !is_flat
                && stage.is_in_sight(story, tracking.head.xz(), (tip + offset).xz()))
            .then_some((miss, id))
        });
    misses.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, id)| id)
}
