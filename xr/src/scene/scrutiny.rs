//! Measures the acting from the posed skeletons and faces, frame by frame.

use std::collections::BTreeMap;

use nalgebra::{Point3, Vector3};
use nightcap_drama::{Entity, Gaze, Time, Verb};

use super::{Moment, Scene};
use crate::acting::GRIP_HEIGHT;
use crate::model::Model;

/// A gaze has settled once its target has been the same, and everyone still, for this long.
const SETTLED_SECONDS: f32 = 1.2;
const CLOSURE_SECONDS: f32 = 0.05;

/// The gap between the lips at rest, and how each face shape changes it.
struct Lips {
    rest: f32,
    by_slot: Vec<f32>,
}

impl Lips {
    /// The lips meet where two neighbours down the middle of the face part most as the jaw opens.
    fn find(model: &Model) -> Option<Lips> {
        let body = model.meshes.first()?;
        let rise = |name: &str, vertex: usize| {
            let shifts = body
                .shapes
                .iter()
                .filter(|(own, _)| own == name)
                .flat_map(|(_, shifts)| shifts);
            shifts
                .filter(|shift| shift.vertex as usize == vertex)
                .map(|shift| shift.position[1])
                .sum::<f32>()
        };
        let at = |vertex: usize| Point3::from(body.vertices[vertex].position);
        let jaw = &body.shapes.iter().find(|(name, _)| name == "jawOpen")?.1;
        let widest = jaw
            .iter()
            .map(|shift| shift.position[1])
            .fold(0.0, f32::min);
        let front = jaw
            .iter()
            .map(|shift| at(shift.vertex as usize).z)
            .fold(f32::MIN, f32::max);
        let middle: Vec<(usize, f32)> = (0..body.vertices.len())
            .filter(|vertex| at(*vertex).x.abs() < 0.001 && at(*vertex).z > front - 0.025)
            .map(|vertex| (vertex, rise("jawOpen", vertex)))
            .collect();
        let pairs = middle.iter().flat_map(|upper| {
            middle
                .iter()
                .filter(move |lower| lower.1 - upper.1 < widest * 0.4)
                .map(move |lower| (upper.0, lower.0))
        });
        let (upper, lower) = pairs.min_by(|a, b| {
            (at(a.0) - at(a.1))
                .norm()
                .total_cmp(&(at(b.0) - at(b.1)).norm())
        })?;
        let by_slot = model
            .shape_names()
            .into_iter()
            .map(|name| rise(name, upper) - rise(name, lower))
            .collect();
        Some(Lips {
            rest: at(upper).y - at(lower).y,
            by_slot,
        })
    }
}

#[derive(Default)]
struct Watch {
    lips: Option<Lips>,
    /// Where each foot was planted.
    planted: [Option<Point3<f32>>; 2],
    /// Every joint, in the last two frames.
    joints: [Vec<Point3<f32>>; 2],
    gaze: Option<(Gaze, Point3<f32>, Point3<f32>, f32)>,
    /// The phoneme that should close the lips, and the least gap so far.
    closing: Option<((Time, usize), f32)>,
    /// When the last reach that was measured began.
    reached: Option<Time>,
}

/// Each measure's samples, by a name that ends in its unit.
#[derive(Default)]
pub struct Scrutiny {
    pub samples: BTreeMap<&'static str, Vec<f32>>,
    watches: Vec<Watch>,
}

impl Scrutiny {
    /// Call after each update of the scene, at a steady rate.
    pub fn observe(&mut self, scene: &Scene, moment: &Moment, seconds: f32) {
        let (story, stage) = (moment.story, moment.stage);
        if self.watches.is_empty() {
            self.watches = scene
                .assets
                .cast
                .iter()
                .map(|model| Watch {
                    lips: Lips::find(model),
                    ..Watch::default()
                })
                .collect();
        }
        let mut note = |name, value: f32| self.samples.entry(name).or_default().push(value);
        for ((actor, body), watch) in scene
            .actors
            .iter()
            .zip(&stage.bodies)
            .zip(&mut self.watches)
        {
            for (side, planted) in watch.planted.iter_mut().enumerate() {
                let ankle = actor.pose.0[actor.rig.sides[side].leg[2]].0;
                *planted = actor.is_planted(side).then(|| planted.unwrap_or(ankle));
                planted
                    .iter()
                    .for_each(|at| note("foot_slide_cm", (at - ankle).xz().norm() * 100.0));
            }
            // A jump is how far a joint lands from where its own speed was taking it.
            let joints: Vec<Point3<f32>> = actor.pose.0.iter().map(|(head, _)| *head).collect();
            let jumps = joints
                .iter()
                .zip(&watch.joints[0])
                .zip(&watch.joints[1])
                .map(|((now, last), before)| (now - last - (last - before)).norm());
            jumps
                .reduce(f32::max)
                .into_iter()
                .for_each(|jump| note("joint_jump_cm", jump * 100.0));
            watch.joints.swap(0, 1);
            watch.joints[0] = joints;
            let pelvis = actor.pose.0[actor.rig.pelvis].0;
            if body.seat.is_none() {
                let pieces = story.set.pieces.iter().filter(|piece| piece.is_solid());
                pieces
                    .map(|piece| piece.distance_to(pelvis.xz()))
                    .reduce(f32::min)
                    .into_iter()
                    .for_each(|gap| note("furniture_clearance_cm", gap * 100.0));
            }
            let visitor = stage.visitor.head;
            let is_steady = |(gaze, at, own, _): &(Gaze, Point3<f32>, Point3<f32>, f32)| {
                let is_gesturing = body
                    .gestures
                    .iter()
                    .flatten()
                    .any(|doing| doing.ends.seconds() > moment.time);
                *gaze == body.gaze
                    && (at - visitor).norm() < 0.03
                    && (own - pelvis).norm() < 0.06
                    && !is_gesturing
                    && body.speech.is_none()
                    && body.action.is_none()
            };
            let (.., steady) = *watch.gaze.insert(watch.gaze.filter(is_steady).map_or(
                (body.gaze, visitor, pelvis, 0.0),
                |(gaze, at, own, steady)| (gaze, at, own, steady + seconds),
            ));
            if body.gaze == Gaze::At(Entity::Visitor)
                && steady > SETTLED_SECONDS
                && body.seat.is_none()
            {
                for (at, turn) in actor.rig.sides.iter().map(|side| actor.pose.0[side.eye]) {
                    note(
                        "gaze_error_degrees",
                        (turn * Vector3::z()).angle(&(visitor - at)).to_degrees(),
                    );
                }
            }
            let gap = watch.lips.as_ref().map(|lips| {
                (lips.rest
                    + lips
                        .by_slot
                        .iter()
                        .zip(&actor.weights)
                        .map(|(by, weight)| by * weight)
                        .sum::<f32>())
                .max(0.0)
                    * 1000.0
            });
            let speech = body.speech.filter(|speech| !speech.is_cut);
            let near = |signs: &str, margin: f32| {
                let (speech, phonemes) = (speech?, (moment.lines)(speech?.line).1);
                let elapsed = moment.time - speech.started.seconds();
                let is_near = |pair: &[(char, f32)]| {
                    signs.contains(pair[0].0)
                        && (pair[0].1 - margin..pair[1].1 + margin).contains(&elapsed)
                };
                Some((speech.started, phonemes.windows(2).position(is_near)?))
            };
            let closure = near("pbm", CLOSURE_SECONDS);
            if let Some((_, least)) = watch
                .closing
                .take_if(|(which, _)| Some(*which) != closure)
                .filter(|_| speech.is_some())
            {
                note("lips_on_p_b_m_mm", least);
            }
            watch.closing = closure.zip(gap).map(|(which, gap)| {
                (
                    which,
                    watch.closing.map_or(gap, |(_, least)| least.min(gap)),
                )
            });
            near("aɑæ", 0.0)
                .and(gap)
                .into_iter()
                .for_each(|gap| note("lips_on_open_vowels_mm", gap));
            let reach = body
                .action
                .filter(|action| action.what == Verb::Take)
                .and_then(|action| {
                    let Entity::Thing(thing) = action.object? else {
                        return None;
                    };
                    let mark = action.point? + Vector3::y() * story.size_of(thing).y * GRIP_HEIGHT;
                    // Only the moment counts at which the story puts the prop in the hand.
                    (stage.thing(thing).holder.is_some()).then_some((
                        action.started,
                        (actor.grip(actor.acting_side()?) - mark).norm(),
                    ))
                });
            if let Some((started, miss)) =
                reach.filter(|(started, _)| watch.reached != Some(*started))
            {
                watch.reached = Some(started);
                note("reach_error_cm", miss * 100.0);
            }
        }
    }
}
