//! Gets about in a space smaller than the set, and fades the picture where a head should not be.
//! The view moves only when the visitor asks, and only while it is black.

use nalgebra::{Isometry3, Point2, Point3, Vector3};
use nightcap_drama::set::{self, OpeningKind};
use nightcap_drama::{Entity, Story};

use super::{Setting, Tracking};
use crate::acting::rig::about;
use crate::overlay::Overlay;

const SNAP_RADIANS: f32 = std::f32::consts::FRAC_PI_6;
const STICK_PUSHED: f32 = 0.7;
const STICK_RELEASED: f32 = 0.3;
const FADE_SECONDS: f32 = 0.2;
/// Pointing at the floor for this long goes there.
const DWELL_SECONDS: f32 = 1.2;
const FURTHEST_METRES: f32 = 4.0;
const ELBOW_ROOM_METRES: f32 = 0.55;
/// Inside this distance of someone's middle, a head is in them.
const BODY_METRES: f32 = 0.12;
/// A director is this many times life-size.
const DOLLS_HOUSE: f32 = 8.0;

/// Where a director's eyes are, where they look, and their scale.
pub fn overlook(story: &Story) -> (Point3<f32>, Vector3<f32>, f32) {
    let middle = story.set.living_room().centre();
    let eyes = Point3::new(
        middle.x + 0.6,
        0.8 * DOLLS_HOUSE,
        middle.y + 0.42 * DOLLS_HOUSE,
    );
    (
        eyes,
        (Point3::new(eyes.x, 0.6, middle.y + 0.1) - eyes).normalize(),
        DOLLS_HOUSE,
    )
}

#[derive(Default)]
pub struct Travel {
    /// The spot being aimed at, and for how long.
    aim: Option<(Point2<f32>, f32)>,
    /// Where to go and which way to face, once the picture is black.
    leaving: Option<(Point2<f32>, f32)>,
    is_stick_pushed: bool,
    /// After a step, the finger must stop pointing before the next.
    is_resting: bool,
    brightness: f32,
}

impl Travel {
    pub fn brightness(&self) -> f32 {
        self.brightness
    }

    fn go(&mut self, to: Point2<f32>, heading: f32) {
        self.leaving = Some((to, heading));
    }

    /// `way` is 1 for right, and -1 for left.
    pub fn turn(&mut self, tracking: &Tracking, way: f32) {
        self.go(
            tracking.head.xz(),
            set::heading(tracking.gaze.xz()) - SNAP_RADIANS * way,
        );
    }

    /// To the nearest place where someone can stand, facing the nearest of the cast who is in sight.
    pub fn recentre(&mut self, tracking: &Tracking, Setting { story, stage, .. }: &Setting) {
        let spot = story.floor.nearest_free(tracking.head.xz());
        let ways = stage
            .bodies
            .iter()
            .filter(|body| stage.is_in_sight(story, spot, body.position))
            .map(|body| body.position - spot);
        self.go(
            spot,
            ways.min_by(|a, b| a.norm().total_cmp(&b.norm()))
                .map_or(story.set.visitor.facing.to_radians(), set::heading),
        );
    }

    pub fn step(&mut self, tracking: &Tracking, setting: &Setting) {
        self.leaving = stride(tracking, setting).zip(Some(set::heading(tracking.gaze.xz())));
    }

    /// Returns where to put the visitor now, if anywhere.
    pub fn update(
        &mut self,
        tracking: &Tracking,
        setting: &Setting,
        seconds: f32,
    ) -> Option<(Point2<f32>, f32)> {
        let is_life_size = tracking.scale == 1.0;
        if is_life_size {
            self.steer(tracking, setting, seconds);
        }
        let is_dark =
            self.leaving.is_some() || (is_life_size && is_inside_something(tracking.head, setting));
        self.brightness = (self.brightness
            + seconds / FADE_SECONDS * if is_dark { -1.0 } else { 1.0 })
        .clamp(0.0, 1.0);
        self.leaving.take_if(|_| self.brightness == 0.0)
    }

    fn steer(&mut self, tracking: &Tracking, setting: &Setting, seconds: f32) {
        let ([right, ahead], heading) = (tracking.stick, set::heading(tracking.gaze.xz()));
        let push = right.hypot(ahead);
        let was_pushed = self.is_stick_pushed;
        self.is_stick_pushed = push
            > if was_pushed {
                STICK_RELEASED
            } else {
                STICK_PUSHED
            };
        if self.is_stick_pushed && !was_pushed && right.abs() > ahead.abs() {
            return self.turn(tracking, right.signum());
        }
        if self.is_stick_pushed {
            let step = || stride(tracking, setting);
            self.aim = (ahead > STICK_RELEASED)
                .then(|| landing(tracking.head, tracking.gaze, setting).or_else(step))
                .flatten()
                .zip(Some(0.0));
            return;
        }
        let pointer = tracking
            .hands
            .iter()
            .flatten()
            .find(|hand| hand.is_pointing && (-0.92..-0.3).contains(&hand.aim().y));
        let pointer = pointer.filter(|hand| {
            (hand.palm - tracking.head).xz().norm() > 0.22 && hand.aim().dot(&tracking.gaze) > 0.75
        });
        self.is_resting &= pointer.is_some();
        let spot = pointer
            .filter(|_| !self.is_resting)
            .and_then(|hand| landing(hand.tip(), hand.aim(), setting));
        let chosen = self
            .aim
            .filter(|(_, dwell)| was_pushed || *dwell > DWELL_SECONDS);
        self.aim = spot.map(|spot| match self.aim {
            Some((was, dwell)) if (was - spot).norm() < 0.5 => {
                (was.lerp(&spot, (seconds * 6.0).min(1.0)), dwell + seconds)
            }
            _ => (spot, 0.0),
        });
        if let Some((to, _)) = chosen {
            (self.aim, self.is_resting) = (None, true);
            self.go(to, heading);
        }
    }

    /// A ring on the floor, which fills as the visitor goes on pointing.
    pub fn draw(&self, overlay: &mut Overlay) {
        let Some((spot, dwell)) = self.aim else {
            return;
        };
        overlay.add_sheet(
            Isometry3::from_parts(
                [spot.x, 0.02, spot.y].into(),
                about(Vector3::x_axis(), -90.0),
            ),
            0.001,
        );
        overlay.ring([0.0; 2], [200.0, 230.0], [1.0, 0.72, 0.3, 0.9]);
        overlay.ring(
            [0.0; 2],
            [0.0, 200.0 * dwell / DWELL_SECONDS],
            [1.0, 0.72, 0.3, 0.4],
        );
    }
}

/// A free spot about a pace ahead.
fn stride(tracking: &Tracking, setting: &Setting) -> Option<Point2<f32>> {
    let ahead = set::forward(set::heading(tracking.gaze.xz()));
    [1.0, 1.4, 0.6].into_iter().find_map(|metres| {
        landing(
            tracking.head,
            (ahead * metres).push(-tracking.head.y).xzy(),
            setting,
        )
    })
}

/// Where a ray meets the floor, if someone can stand there.
fn landing(
    from: Point3<f32>,
    way: Vector3<f32>,
    Setting { story, stage, .. }: &Setting,
) -> Option<Point2<f32>> {
    let spot = from.xz() + (way.xz() * from.y / (-way.y).max(0.01)).cap_magnitude(FURTHEST_METRES);
    let is_free = stage.has_room_at(story, spot)
        && stage
            .bodies
            .iter()
            .all(|body| (body.position - spot).norm() > ELBOW_ROOM_METRES);
    (way.y < -0.2 && is_free && stage.is_in_sight(story, from.xz(), spot)).then_some(spot)
}

fn is_inside_something(
    head: Point3<f32>,
    Setting {
        story, stage, eyes, ..
    }: &Setting,
) -> bool {
    let is_open = |name: &str| !matches!(story.find(&name.to_lowercase()), Some(Entity::Thing(id)) if story.is_door(id) && !stage.thing(id).is_open);
    let mut ways = story
        .set
        .openings
        .iter()
        .filter(|opening| opening.kind != OpeningKind::Window);
    let is_indoors = story
        .set
        .rooms
        .iter()
        .any(|room| room.area.grown(-0.04).contains(head.xz()))
        || ways
            .any(|opening| opening.area.grown(0.05).contains(head.xz()) && is_open(&opening.name));
    let is_in_someone = stage.bodies.iter().zip(*eyes).any(|(body, eyes)| {
        (head - eyes).norm() < 0.1
            || ((body.position - head.xz()).norm() < BODY_METRES && head.y < eyes.y + 0.12)
    });
    !is_indoors || is_in_someone
}
