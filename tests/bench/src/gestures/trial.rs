//! One trial: puts a synthetic visitor on the set, and shows them to a gesture reader through an
//! imperfect tracker.

use std::f32::consts::TAU;
use std::ops::Range;

use nalgebra::{Point2, Point3, Rotation3, Vector2, Vector3};
use nightcap_drama::{Act, Entity, Stage, Story, ThingId, set};
use nightcap_xr::{GestureReader, Hand, PerSide, Posture, Side, Surroundings, Tracking, chance};

use super::movement::Movement;
use super::mover::{Arm, MOVEMENT_SECONDS, Mover};

const CROWN_ABOVE_EYES_METRES: f32 = 0.11;
/// Someone whose eyes are lower than the first cannot reach a standing host's face, and so kisses
/// a seated host, whose eyes are at the second.
const SHORT_EYES_METRES: f32 = 1.5;
const SEATED_EYES_METRES: f32 = 1.15;
const EYES_AHEAD_METRES: f32 = 0.08;
/// The rest of the cast stand this far off, out of the way.
const BYSTANDER_METRES: f32 = 9.0;
/// Fixtures above this height are pointed at.
const MARK_HEIGHT_METRES: f32 = 1.0;

/// A hand drops out of view for this long at a time.
const DROPOUT_SECONDS: f32 = 0.12;
const DROPOUT_SEED: u32 = 50;
/// A head is tracked better than a hand.
const HEAD_JITTER_SHARE: f32 = 0.3;

/// What differs from one trial to the next. Each is a draw of its own, apart from the mover's.
#[derive(Clone, Copy)]
enum Condition {
    VisitorHeight = 100,
    HostEyes,
    Heading,
    HostAskew,
    LeadingSide,
    Pace,
    FramesASecond,
    JitterMetres,
    DropoutShare,
}

impl Condition {
    fn draw(self, seed: u32) -> f32 {
        let Range { start, end } = match self {
            Condition::VisitorHeight => 1.1..2.0,
            Condition::HostEyes => 1.52..1.72,
            Condition::Heading => 0.0..TAU,
            Condition::HostAskew => -0.3..0.3,
            Condition::LeadingSide => 0.0..1.0,
            Condition::Pace => 0.75..1.35,
            Condition::FramesASecond => 60.0..120.0,
            Condition::JitterMetres => 0.001..0.008,
            Condition::DropoutShare => 0.0..0.1,
        };
        start + (end - start) * chance(seed, self as u32)
    }
}

/// What the tracker reports, each with jitter of its own.
#[derive(Clone, Copy)]
enum Reading {
    Hand(Arm),
    Gaze,
    Head,
}

/// Where a mover's own space lies on the set.
struct Space {
    origin: Point3<f32>,
    rotation: Rotation3<f32>,
    leading: Side,
}

impl Space {
    fn direction_on_set(&self, direction: Vector3<f32>) -> Vector3<f32> {
        self.rotation * self.mirrored(direction)
    }

    fn point_on_set(&self, place: Vector3<f32>) -> Point3<f32> {
        self.origin + self.direction_on_set(place)
    }

    fn place_of(&self, point: Point3<f32>) -> Vector3<f32> {
        self.mirrored(self.rotation.inverse() * (point - self.origin))
    }

    fn mirrored(&self, vector: Vector3<f32>) -> Vector3<f32> {
        Vector3::new(vector.x * self.leading.sign(), vector.y, vector.z)
    }
}

/// One movement, made before the first of the cast or before a door.
pub(super) struct Trial<'a> {
    story: &'a Story,
    stage: Stage,
    cast_eyes: Vec<Point3<f32>>,
    /// What a visitor who points, points at.
    mark: Option<ThingId>,
    space: Space,
    mover: Mover,
    seed: u32,
}

impl<'a> Trial<'a> {
    /// `number` counts the trials of one run, which all have the same `run_seed`.
    pub fn new(
        movement: Movement,
        number: u32,
        run_seed: u32,
        story: &'a Story,
        stage: &Stage,
    ) -> Trial<'a> {
        let seed = run_seed.wrapping_mul(1_000_003).wrapping_add(number * 97);
        let eyes = Condition::VisitorHeight.draw(seed) - CROWN_ABOVE_EYES_METRES;
        let host_eyes = match movement {
            Movement::Kiss if eyes < SHORT_EYES_METRES => SEATED_EYES_METRES,
            _ => Condition::HostEyes.draw(seed),
        };

        let middle = story.set.living_room().centre();
        let door = story
            .thing_ids()
            .find(|thing| story.is_door(*thing))
            .filter(|_| movement.is_at_door());
        let faced = door.map_or(middle, |door| story.home_of(door).xz());
        let heading = match door {
            Some(_) => set::heading(faced - stage.visitor.head.xz()),
            None => Condition::Heading.draw(seed),
        };
        let space = Space {
            origin: at_height(faced, 0.0),
            rotation: Rotation3::from_axis_angle(&Vector3::y_axis(), heading),
            leading: if Condition::LeadingSide.draw(seed) < 0.5 {
                Side::Right
            } else {
                Side::Left
            },
        };

        let mut stage = stage.clone();
        let mut cast_eyes = Vec::new();
        for (index, body) in stage.bodies.iter_mut().enumerate() {
            body.position = middle + Vector2::x() * BYSTANDER_METRES * index as f32;
            body.heading = heading + TAU / 2.0 + Condition::HostAskew.draw(seed);
            let face = body.position + set::forward(body.heading) * EYES_AHEAD_METRES;
            cast_eyes.push(at_height(face, host_eyes));
        }

        let mark = mark_for(number, story);
        let mark_place = mark.map(|thing| space.place_of(stage.focus(story, Entity::Thing(thing))));
        let mover = Mover {
            movement,
            seed,
            eyes,
            host_eyes,
            mark: mark_place.unwrap_or(Vector3::z()),
        };
        Trial {
            story,
            stage,
            cast_eyes,
            mark,
            space,
            mover,
            seed,
        }
    }

    /// A gesture must make its own act and no other. A near miss must make none.
    pub fn is_read_rightly(&self) -> bool {
        let acts = self.acts();
        let Some(meaning) = self.mover.movement.meaning() else {
            return acts.is_empty();
        };
        let mark = self.mark.map(|thing| self.story.topic_of(thing));
        let is_meant = |act: &Act| {
            act.name == meaning && (self.mover.movement != Movement::Point || act.topic == mark)
        };
        !acts.is_empty() && acts.iter().all(is_meant)
    }

    fn acts(&self) -> Vec<Act> {
        let surroundings = Surroundings {
            story: self.story,
            stage: &self.stage,
            eyes: &self.cast_eyes,
            posture: Posture::Standing,
        };
        let pace = Condition::Pace.draw(self.seed);
        let frames_a_second = Condition::FramesASecond.draw(self.seed);
        let frames = (MOVEMENT_SECONDS / pace * frames_a_second) as u32;

        let mut reader = GestureReader::default();
        let recognised = (0..frames).filter_map(|frame| {
            let tracking = self.track(frame, frame as f32 / frames_a_second, pace);
            reader.update(
                &tracking,
                PerSide::both(false),
                &surroundings,
                1.0 / frames_a_second,
            )
        });
        recognised.map(|recognised| recognised.act).collect()
    }

    /// What the tracker reports in a frame that comes so many seconds into the trial.
    fn track(&self, frame: u32, seconds: f32, pace: f32) -> Tracking {
        let time = seconds * pace;
        let hands = PerSide::from_fn(|side| {
            let arm = if side == self.space.leading {
                Arm::Leading
            } else {
                Arm::Other
            };
            let hand = self
                .mover
                .hand(arm, time)
                .filter(|_| !self.is_dropped(arm, seconds))?;
            Some(self.hand_on_set(hand, self.jitter(Reading::Hand(arm), frame)))
        });
        let head = self.mover.head(time);
        let position = self.space.point_on_set(head.position)
            + self.jitter(Reading::Head, frame) * HEAD_JITTER_SHARE;
        let gaze = self.space.direction_on_set(head.gaze()) + self.jitter(Reading::Gaze, frame);
        Tracking::new(position, gaze.normalize(), hands)
    }

    fn hand_on_set(&self, mut hand: Hand, jitter: Vector3<f32>) -> Hand {
        hand.palm = self.space.point_on_set(hand.palm.coords) + jitter;
        hand.fingers = self.space.direction_on_set(hand.fingers);
        hand.normal = self.space.direction_on_set(hand.normal);
        hand
    }

    fn is_dropped(&self, arm: Arm, seconds: f32) -> bool {
        let spell = (seconds / DROPOUT_SECONDS) as u32;
        chance(self.seed + DROPOUT_SEED + arm as u32, spell)
            < Condition::DropoutShare.draw(self.seed)
    }

    fn jitter(&self, reading: Reading, frame: u32) -> Vector3<f32> {
        let stream = match reading {
            Reading::Hand(arm) => arm as u32,
            Reading::Gaze => 2,
            Reading::Head => 3,
        };
        let metres = Condition::JitterMetres.draw(self.seed);
        Vector3::from_fn(|axis, _| {
            let seed = self.seed + stream * 3 + axis as u32;
            (chance(seed, frame) - 0.5) * 2.0 * metres
        })
    }
}

/// Each round of the movements points at the next of the set's high fixtures.
fn mark_for(trial: u32, story: &Story) -> Option<ThingId> {
    let is_mark = |thing: &ThingId| {
        !story.is_portable(*thing) && story.home_of(*thing).y > MARK_HEIGHT_METRES
    };
    let round = trial as usize / Movement::ALL.len();
    let marks: Vec<ThingId> = story.thing_ids().filter(is_mark).collect();
    marks.into_iter().cycle().nth(round)
}

fn at_height(place: Point2<f32>, height: f32) -> Point3<f32> {
    Point3::new(place.x, height, place.y)
}
