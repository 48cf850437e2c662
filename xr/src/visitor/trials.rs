//! Synthetic movements for measuring how touches are read: gestures, and near misses that must mean nothing.

use std::collections::BTreeMap;
use std::f32::consts::TAU;

use nalgebra::{Point3, Rotation3, Vector3};
use nightcap_drama::{Entity, Stage, Story, set};

use super::{Hand, Setting, Touch, Tracking};
use crate::acting::spring::{chance, smoothstep, wander};

/// Each movement, with the act that it should make.
const MOVEMENTS: [(&str, Option<&str>); 20] = [
    ("hug", Some("hug")),
    ("hug_with_hands_lost", Some("hug")),
    ("one_armed_hug", Some("hug")),
    ("hand_on_shoulder", Some("comfort")),
    ("pat", Some("comfort")),
    ("kiss", Some("kiss")),
    ("shove", Some("inappropriate")),
    ("knock", Some("knock")),
    ("wave", Some("greet")),
    ("nod", Some("agree")),
    ("shake", Some("disagree")),
    ("point", Some("refer_to")),
    ("walk_past", None),
    ("talk_with_hands", None),
    ("reach_behind", None),
    ("lean_in_to_listen", None),
    ("look_between_hosts", None),
    ("glance_at_feet", None),
    ("hand_on_door", None),
    ("stand_close", None),
];
const SECONDS: f32 = 4.5;

/// One movement by one visitor. Places are from the feet of whom or what they face: to the visitor's
/// leading side, up, and onward.
struct Mover {
    name: &'static str,
    seed: u32,
    eyes: f32,
    host_eyes: f32,
    /// What is pointed at.
    mark: Vector3<f32>,
}

struct Posture {
    head: Vector3<f32>,
    /// To the leading side, and up.
    turn: [f32; 2],
    /// The leading hand, then the other.
    hands: [Option<Hand>; 2],
}

impl Mover {
    fn between(&self, index: u32, least: f32, most: f32) -> f32 {
        least + (most - least) * chance(self.seed, index)
    }

    fn posture(&self, time: f32) -> Posture {
        let (at, size) = (Vector3::new, self.eyes / 1.6);
        let (ease, held) = (
            |from: f32, length: f32| smoothstep((time - from) / length),
            (time - 1.7).clamp(0.0, 1.8),
        );
        let (arrived, swing) = (
            ease(0.5, 1.1) * (1.0 - ease(3.6, 0.8)),
            (held * TAU * self.between(1, 1.8, 2.8)).sin() * (held < 1.5) as u8 as f32,
        );
        let near = match self.name {
            "hug" | "hug_with_hands_lost" | "one_armed_hug" => self.between(2, 0.24, 0.42),
            "kiss" => self.between(2, 0.2, 0.28),
            "lean_in_to_listen" | "stand_close" | "reach_behind" => self.between(2, 0.4, 0.55),
            "hand_on_shoulder" | "pat" | "shove" | "knock" | "hand_on_door" => {
                self.between(2, 0.4, 0.62) * size.min(1.0)
            }
            _ => self.between(2, 0.7, 1.2),
        };
        let mut head = at(
            self.between(3, -0.06, 0.06),
            self.eyes,
            -1.2 + (1.2 - near) * arrived,
        );
        let mut turn = [
            0.0,
            ((self.host_eyes - self.eyes) / near.max(0.6)).atan() * 0.6 * arrived,
        ];
        let hanging = [1.0, -1.0].map(|side| head + at(side * 0.22, -0.8, 0.03) * size);
        let shoulder = self.host_eyes
            - self
                .between(4, 0.17, 0.42)
                .max(self.host_eyes - self.eyes - 0.2);
        let back =
            (self.eyes - self.between(5, 0.25, 0.5) * size).clamp(0.75, self.host_eyes - 0.15);
        // Arms go out wide, and then close behind.
        let round = |side: f32| {
            at(
                side * (0.4 - self.between(6, 0.15, 0.33) * ease(1.3, 0.5)),
                back + side * 0.05,
                self.between(7, 0.0, 0.14) * size,
            )
        };
        let (inward, onward) = (-Vector3::x(), Vector3::z());
        let (goals, normal) = match self.name {
            "hug" | "hug_with_hands_lost" => ([Some(round(1.0)), Some(round(-1.0))], inward),
            "one_armed_hug" => (
                [
                    Some(round(1.0).lerp(&at(0.06, back, 0.15), ease(1.4, 0.5))),
                    None,
                ],
                inward,
            ),
            "hand_on_shoulder" => (
                [
                    Some(at(
                        self.between(6, 0.16, 0.26),
                        shoulder,
                        self.between(7, -0.08, 0.03),
                    )),
                    None,
                ],
                inward,
            ),
            "pat" => (
                [
                    Some(at(
                        self.between(6, 0.16, 0.25),
                        shoulder + 0.04 * (1.0 + swing),
                        -0.03,
                    )),
                    None,
                ],
                -Vector3::y(),
            ),
            "shove" => (
                [
                    Some(at(
                        0.05,
                        back,
                        -0.42 + 0.36 * ease(1.9, self.between(6, 0.18, 0.28)),
                    )),
                    None,
                ],
                onward,
            ),
            "knock" => (
                [
                    Some(at(0.1, self.eyes - 0.25, -0.09 - 0.04 * (1.0 + swing))),
                    None,
                ],
                onward,
            ),
            "hand_on_door" => ([Some(at(0.1, self.eyes - 0.3, -0.07)), None], onward),
            "wave" => (
                [
                    Some(
                        head + at(
                            0.28 + swing * self.between(6, 0.05, 0.13),
                            self.between(7, -0.25, 0.05),
                            0.3,
                        ) * size,
                    ),
                    None,
                ],
                onward,
            ),
            "point" => (
                [
                    Some(head + at(0.12, -0.2, 0.0) + (self.mark - head).normalize() * 0.5 * size),
                    None,
                ],
                inward,
            ),
            "reach_behind" => (
                [
                    Some(at(
                        self.between(6, 0.3, 0.42),
                        self.between(7, 0.85, 1.25).min(self.eyes),
                        0.75 * size - near,
                    )),
                    None,
                ],
                inward,
            ),
            "talk_with_hands" => {
                let flourish = |side: u32| {
                    Vector3::from(
                        [0, 1, 2]
                            .map(|axis| wander(self.seed + side * 3 + axis, time * 2.5) * 0.12),
                    )
                };
                (
                    [(1.0, 0), (-1.0, 1)].map(|(side, index)| {
                        Some(head + (at(side * 0.2, -0.45, 0.3) + flourish(index)) * size)
                    }),
                    inward + Vector3::y(),
                )
            }
            _ => ([None; 2], inward),
        };
        match self.name {
            "hug" | "hug_with_hands_lost" | "one_armed_hug" => {
                (head.x, turn[0]) = (head.x - 0.14 * arrived, -0.4 * arrived)
            }
            // Tall visitors stoop, and short ones stretch as far as they can.
            "kiss" => head.y += (self.host_eyes - self.eyes).min(0.12) * arrived,
            "lean_in_to_listen" => (head.x, turn[0]) = (0.2 * arrived, 0.7 * arrived),
            "nod" => turn[1] += swing * self.between(6, 0.05, 0.16),
            "shake" => turn[0] += swing * self.between(6, 0.1, 0.3),
            "look_between_hosts" => {
                turn[0] += 0.5 * (time * TAU * self.between(6, 0.25, 0.6)).sin()
            }
            "glance_at_feet" => turn[1] -= 0.9 * ease(1.6, 0.4) * (1.0 - ease(2.3, 0.4)),
            "walk_past" => {
                head = at(
                    self.between(6, 0.38, 0.6),
                    self.eyes,
                    -1.6 + time * self.between(7, 0.6, 1.2),
                )
            }
            _ => {}
        }
        let hands = [0, 1].map(|hand| {
            let idle = if self.name == "walk_past" {
                head + at(
                    if hand == 0 { 0.22 } else { -0.22 },
                    -0.8,
                    0.15 * (time * 5.5 + hand as f32 * 3.1).sin(),
                ) * size
            } else {
                hanging[hand]
            };
            let palm = goals[hand].map_or(idle, |goal| idle.lerp(&goal, arrived));
            let is_lost = match self.name {
                "hug_with_hands_lost" => {
                    palm.z > self.between(8, -0.25, 0.0) || (1.6..3.6).contains(&time)
                }
                "one_armed_hug" => hand == 1,
                _ => false,
            };
            let is_busy = hand == 0 && arrived > 0.6;
            let fingers = if self.name == "point" {
                self.mark - palm
                    + at(
                        self.between(9, -0.12, 0.12),
                        self.between(10, -0.12, 0.12),
                        0.0,
                    )
            } else {
                onward
            };
            let grasp = if self.name == "knock" && is_busy {
                self.between(9, 0.3, 1.0)
            } else {
                0.1
            };
            (!is_lost).then(|| Hand {
                grasp,
                is_pointing: self.name == "point" && is_busy,
                ..Hand::open(palm.into(), fingers, normal)
            })
        });
        Posture { head, turn, hands }
    }
}

/// For each movement, how many were tried and how many were read rightly. The flag says whether it is a gesture.
pub fn try_gestures(
    story: &Story,
    stage: &Stage,
    seed: u32,
    count: u32,
) -> BTreeMap<&'static str, (bool, u32, u32)> {
    let mut scores = BTreeMap::new();
    let door = story.thing_ids().find(|id| story.is_door(*id));
    let marks: Vec<_> = story
        .thing_ids()
        .filter(|id| !story.is_portable(*id) && story.home_of(*id).y > 1.0)
        .collect();
    for (trial, (name, wanted)) in (0..count).zip(MOVEMENTS.into_iter().cycle()) {
        let seed = seed.wrapping_mul(1_000_003).wrapping_add(trial * 97);
        let draw =
            |index: u32, least: f32, most: f32| least + (most - least) * chance(seed, 100 + index);
        let (mut stage, at_door) = (
            stage.clone(),
            door.filter(|_| ["knock", "hand_on_door"].contains(&name)),
        );
        // Someone too short to reach a standing host's face kisses a seated one.
        let eyes = draw(0, 1.1, 2.0) - 0.11;
        let host_eyes = if name == "kiss" && eyes < 1.5 {
            1.15
        } else {
            draw(1, 1.52, 1.72)
        };
        let middle = story.set.living_room().centre();
        let (origin, heading) = match at_door {
            Some(door) => (
                story.home_of(door).xz(),
                set::heading(story.home_of(door).xz() - stage.visitor.head.xz()),
            ),
            None => (middle, draw(2, 0.0, TAU)),
        };
        for (index, body) in stage.bodies.iter_mut().enumerate() {
            (body.position, body.heading) = (
                middle + nalgebra::Vector2::x() * 9.0 * index as f32,
                heading + TAU / 2.0 + draw(3, -0.3, 0.3),
            );
        }
        let host_eyes: Vec<_> = stage
            .bodies
            .iter()
            .map(|body| body.position + set::forward(body.heading) * 0.08)
            .map(|at| Point3::new(at.x, host_eyes, at.y))
            .collect();
        let (turned, side) = (
            Rotation3::from_axis_angle(&Vector3::y_axis(), heading),
            usize::from(draw(4, 0.0, 1.0) < 0.5),
        );
        let mirrored = |vector: Vector3<f32>| {
            Vector3::new(
                vector.x * if side == 0 { 1.0 } else { -1.0 },
                vector.y,
                vector.z,
            )
        };
        let (way, origin) = (
            |vector| turned * mirrored(vector),
            Point3::new(origin.x, 0.0, origin.y),
        );
        let pointed = marks
            .get(trial as usize / MOVEMENTS.len() % marks.len().max(1))
            .map(|id| Entity::Thing(*id));
        let mark = pointed.map_or(Vector3::z(), |thing| {
            mirrored(turned.inverse() * (stage.focus(story, thing) - origin))
        });
        let mover = Mover {
            name,
            seed,
            eyes,
            host_eyes: host_eyes[0].y,
            mark,
        };
        let (pace, rate, jitter, dropouts) = (
            draw(5, 0.75, 1.35),
            draw(6, 60.0, 120.0),
            draw(7, 0.001, 0.008),
            draw(8, 0.0, 0.1),
        );
        let (mut touch, mut acts) = (Touch::default(), Vec::new());
        for frame in 0..(SECONDS / pace * rate) as u32 {
            let Posture {
                head,
                turn: [yaw, pitch],
                hands,
            } = mover.posture(frame as f32 / rate * pace);
            let noise = |part: u32| {
                Vector3::from(
                    [0, 1, 2]
                        .map(|axis| (chance(seed + part * 3 + axis, frame) - 0.5) * 2.0 * jitter),
                )
            };
            let hands = [side, 1 - side].map(|hand| {
                let is_dropped =
                    chance(seed + 50 + hand as u32, (frame as f32 / rate / 0.12) as u32) < dropouts;
                let Hand {
                    palm,
                    fingers,
                    normal,
                    ..
                } = hands[hand].filter(|_| !is_dropped)?;
                Some(Hand {
                    palm: origin + way(palm.coords) + noise(hand as u32),
                    fingers: way(fingers),
                    normal: way(normal),
                    ..hands[hand]?
                })
            });
            let gaze = way(Vector3::new(
                yaw.sin() * pitch.cos(),
                pitch.sin(),
                yaw.cos() * pitch.cos(),
            )) + noise(2);
            let tracking =
                Tracking::at(origin + way(head) + noise(3) * 0.3, gaze.normalize(), hands);
            let setting = Setting {
                story,
                stage: &stage,
                eyes: &host_eyes,
                is_seated: false,
            };
            acts.extend(
                touch
                    .update(&tracking, [false; 2], &setting, 1.0 / rate)
                    .map(|(act, _)| act),
            );
        }
        let is_meant = |act: &nightcap_drama::Act| {
            Some(act.act.as_str()) == wanted
                && (name != "point"
                    || act.topic.as_deref() == pointed.map(|thing| story.name_of(thing)))
        };
        let (_, tried, right) = scores.entry(name).or_insert((wanted.is_some(), 0, 0));
        (*tried, *right) = (
            *tried + 1,
            *right + u32::from(acts.iter().all(is_meant) && acts.is_empty() == wanted.is_none()),
        );
    }
    scores
}
